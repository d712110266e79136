"""CPU a turn of the reference conversation, in a process that has held it once"""

from collections import defaultdict
from contextlib import ExitStack
from dataclasses import replace
from statistics import mean, median

from bench.contestants import FRONTDESK, READERS_OFF, Contestant
from bench.cues import REFERENCE
from bench.findings import Findings, Table, Target, best_peer, ratio, spread
from bench.options import Options
from bench.rig import Rig, Sample


def measure(rig: Rig, options: Options) -> Findings:
    held: defaultdict[Contestant, list[list[Sample]]] = defaultdict(list)
    with ExitStack() as stack:
        guests = {who: stack.enter_context(rig.start(who)) for who in options.contestants}
        for guest in guests.values():
            guest.book()
        for who in replace(options, runs=3 * options.runs).interleaved():  # quick, and noisy
            rig.empty_tables()
            held[who].append(guests[who].book())

    medians = {who: [median(it.cpu_ms for it in turns) for turns in runs] for who, runs in held.items()}
    means = {who: [mean(it.cpu_ms for it in turns) for turns in runs] for who, runs in held.items()}
    rows = [
        [
            who.label,
            spread(medians[who], 1),
            spread(means[who], 1),
            spread((mean(it.pricing_cpu_ms for it in turns) for turns in runs), 1),
            f"{runs[-1][-1].peak_mib:.0f}",
        ]
        for who, runs in held.items()
    ]
    by_turn = [
        [f"{n + 1}. {cue.message}", *(f"{median(turns[n].cpu_ms for turns in runs):.1f}" for runs in held.values())]
        for n, cue in enumerate(REFERENCE)
    ]
    cpu, mean_cpu = ({who: median(values) for who, values in it.items()} for it in (medians, means))
    return Findings(
        {who.name: [[it.figures() for it in turns] for turns in runs] for who, runs in held.items()},
        [
            Table(
                "Warm CPU a turn, ms, without the pricing function's",
                ["", "Median", "Mean", "The pricing function's, mean", "Peak MiB"],
                rows,
            ),
            Table("Warm CPU by turn, ms", ["", *(who.name for who in held)], by_turn),
        ],
        [
            Target("Warm CPU ÷ best peer", ratio(cpu.get(FRONTDESK), best_peer(cpu)), 0.4, "×"),
            Target("The same by the mean turn", ratio(mean_cpu.get(FRONTDESK), best_peer(mean_cpu)), None, "×"),
            Target("Warm CPU ÷ best peer, readers off", ratio(cpu.get(READERS_OFF), best_peer(cpu)), 0.6, "×"),
        ],
        {"CPU a turn, ms": cpu},
    )
