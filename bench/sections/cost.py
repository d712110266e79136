"""model calls, input tokens and table units of the reference conversation"""

from collections.abc import Callable

from bench.contestants import FRONTDESK, READERS_OFF, Contestant
from bench.cues import REFERENCE, SEARCHES_AND_BOOKING
from bench.findings import Findings, Table, Target
from bench.function import BenchError
from bench.options import Options
from bench.rig import Rig, Sample


def measure(rig: Rig, options: Options) -> Findings:
    """These are counts, so one run is enough."""
    held: dict[Contestant, list[Sample]] = {}
    for who in options.contestants:
        rig.empty_tables()
        with rig.start(who) as guest:
            held[who] = guest.book()
        if who in options.frontdesks and not rig.jobs():
            raise BenchError(f"{who.label} stored no job with its booking")

    counters: dict[str, Callable[[Sample], float]] = {
        "Model calls": lambda turn: len(turn.prompts),
        "Input tokens": lambda turn: sum(map(rig.count_tokens, turn.prompts)),
        "Table requests": lambda turn: len(turn.charges),
        "Write units": lambda turn: sum(it.write_units for it in turn.charges),
        "Read units": lambda turn: sum(it.read_units for it in turn.charges),
    }
    by_turn = {name: {who: [*map(count, held[who])] for who in held} for name, count in counters.items()}
    totals = {name: {who: sum(turns) for who, turns in counts.items()} for name, counts in by_turn.items()}
    plain_requests = [
        count
        for who in options.frontdesks
        for turn, count in enumerate(by_turn["Table requests"][who], 1)
        if turn not in SEARCHES_AND_BOOKING
    ]
    turns = ["", *(str(n + 1) for n in range(len(REFERENCE)))]
    return Findings(
        {
            who.name: [
                it.figures() | {"input_tokens": by_turn["Input tokens"][who][n]} for n, it in enumerate(held[who])
            ]
            for who in held
        },
        [
            Table(
                "One booking: the reference conversation",
                ["", *totals],
                [[who.label, *(f"{total[who]:,g}" for total in totals.values())] for who in held],
            ),
            *(
                Table(f"{name} by turn", turns, [[who.label, *by_turn[name][who]] for who in held])
                for name in ("Table requests", "Write units")
            ),
        ],
        [
            Target("Model calls", totals["Model calls"].get(FRONTDESK), 0),
            Target("Model calls, readers off", totals["Model calls"].get(READERS_OFF), 16),
            Target("Input tokens, readers off", totals["Input tokens"].get(READERS_OFF), 10_000),
            Target("Table requests a turn, but for searching and booking", max(plain_requests, default=None), 2),
            Target(
                "Write units, with the booking, its index entries and its job", totals["Write units"].get(FRONTDESK), 40
            ),
            Target("Write units, readers off", totals["Write units"].get(READERS_OFF), 40),
        ],
        {name: totals[name] for name in ("Input tokens", "Write units")},
    )
