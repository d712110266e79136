"""turn 400 of a conversation against turn 40"""

from collections import defaultdict
from collections.abc import Callable, Iterator
from itertools import chain, count, cycle, islice
from statistics import mean, median

from bench.contestants import Contestant
from bench.cues import REFERENCE, Cue
from bench.findings import Findings, Table, Target
from bench.function import BenchError
from bench.options import Options
from bench.rig import Rig, Sample
from frontdesk.testing import pointing

EARLY, LATE, WINDOW = 40, 400, 20  # each loop's length divides LATE - EARLY, so the windows hold like turns


def _plain(message: str, kind: str) -> Cue:
    return Cue(message, [pointing((message, kind, message))])


def changing_criteria() -> Iterator[Cue]:
    yield from REFERENCE[:2]  # with dates, each change would search
    for budget in count(200):
        yield _plain(f"max {budget}", "budget")
        yield _plain(["one bed", "two beds", "suite"][budget % 3], "needs")


def comparing() -> Iterator[Cue]:
    yield from REFERENCE[:10]
    for first, feature in zip(cycle(range(1, 6)), cycle(["price", "amenities"])):
        hotels = [first, first + 2, first + 5]
        yield _plain(f"compare hotels {','.join(map(str, hotels))} on {feature}", "compares hotels")


def searching_again() -> Iterator[Cue]:
    return chain(REFERENCE[:8], cycle(REFERENCE[8:13]))


LOOPS = {"changing criteria": changing_criteria, "comparing": comparing, "searching again": searching_again}


def measure(rig: Rig, options: Options) -> Findings:
    gauges: dict[str, Callable[[list[Sample]], float]] = {
        "CPU, ms": lambda turns: median(it.cpu_ms for it in turns),
        "Prompt, tokens": lambda turns: mean(sum(map(rig.count_tokens, it.prompts)) for it in turns),
        "Item, bytes": lambda turns: mean(max(charge.item_bytes for charge in it.charges) for it in turns),
    }
    raw, rows = {}, []
    growth: defaultdict[str, list[float]] = defaultdict(list)
    for who in options.frontdesks:
        for loop, cues in LOOPS.items():
            windows = _windows(rig, who, cues)
            raw[f"{who.name}, {loop}"] = [[it.figures() for it in window] for window in windows]
            rows.append(row := [who.label, loop])
            for name, gauge in gauges.items():
                early, late = map(gauge, windows)
                row.append(
                    f"{early:,.{1 if early < 100 else 0}f} → {late:,.{1 if early < 100 else 0}f}" if early else "none"
                )
                growth[name] += [late / early] if early else []
    return Findings(
        raw,
        [Table(f"Turn {EARLY} → turn {LATE}, over {WINDOW} turns each", ["", "The guest keeps", *gauges], rows)],
        [
            Target(
                f"Turn {LATE} ÷ turn {EARLY}, worst case: {name.split(',')[0]}",
                max(growth[name], default=None),
                1.2,
                "×",
            )
            for name in gauges
        ],
    )


def _windows(rig: Rig, who: Contestant, loop: Callable[[], Iterator[Cue]]) -> list[list[Sample]]:
    """A young process and an old one take their windows' turns by turns, so that noise falls on both."""
    rig.empty_tables()
    with rig.start(who) as young, rig.start(who) as old:
        talks = [map(guest.say, loop()) for guest in (young, old)]
        for talk, middle in zip(talks, (EARLY, LATE), strict=True):
            for _ in range(middle - WINDOW // 2):
                next(talk)
        pairs = [*islice(zip(*talks, strict=True), WINDOW)]
    if any(early.body["step"] != late.body["step"] for early, late in pairs):
        raise BenchError(f"{who.label} took other steps late than early")
    return [[*window] for window in zip(*pairs, strict=True)]
