"""a new process's first request, of each kind"""

from collections import defaultdict
from collections.abc import Callable, Iterator
from statistics import median

from bench.contestants import BARE, FRONTDESK, READERS_OFF, Contestant
from bench.cues import SEARCHES_AND_BOOKING, Cue
from bench.findings import Figures, Findings, Table, Target, best_peer, ratio, spread
from bench.function import BenchError
from bench.options import Options
from bench.rig import Rig, Sample

FIRST, MODEL, ON_FASTAPI, SEARCH = "first reply", "model turn", "first reply, on FastAPI", "search"
BOOKING, PAGE, SESSION = "booking", "GET /", "GET /sessions/{id}"


def measure(rig: Rig, options: Options) -> Findings:
    runs: dict[str, dict[Contestant, list[Sample]]] = defaultdict(lambda: defaultdict(list))
    for who in options.interleaved():
        rig.empty_tables()
        for case, sample in _starts(rig, who):
            runs[case][who].append(sample)

    def wall(case: str, who: Contestant) -> str:
        return spread(it.wall_ms for it in runs[case][who]) if who in runs[case] else ""

    def medians(case: str, figure: Callable[[Sample], float] = lambda it: it.wall_ms) -> Figures:
        return {who: median(map(figure, samples)) for who, samples in runs[case].items()}

    rows = [[who.label, *_cells(runs[FIRST][who]), wall(MODEL, who), wall(ON_FASTAPI, who)] for who in runs[FIRST]]
    others = [
        [f"{who.label}: {case}", *_cells(samples)]
        for case in (SEARCH, BOOKING, PAGE, SESSION)
        for who, samples in runs[case].items()
    ]
    first, model, on_fastapi = medians(FIRST), medians(MODEL), medians(ON_FASTAPI)

    def judged(name: str, ours: float | None, theirs: Callable[[Figures], float | None], bound: float) -> list[Target]:
        return [
            Target(name, ratio(ours, theirs(first)), bound, "×"),
            Target("The same, with theirs on FastAPI", ratio(ours, theirs(on_fastapi)), bound, "×"),
        ]

    def bare(figures: Figures) -> float | None:
        return figures.get(BARE)  # its first reply is a model turn

    return Findings(
        {case: {who.name: [it.figures() for it in each] for who, each in runs[case].items()} for case in runs},
        [
            Table(
                "Cold start",
                ["", "First reply, ms", "CPU, ms", "Peak MiB", "Into a model turn, ms", "On FastAPI, ms"],
                rows,
            ),
            Table("Cold start into other requests", ["", "ms", "CPU, ms", "Peak MiB"], others),
        ],
        [
            *judged("Cold start ÷ best peer", first.get(FRONTDESK), best_peer, 0.35),
            Target("Memory at the first reply", medians(FIRST, lambda it: it.peak_mib).get(FRONTDESK), 75, " MiB"),
            *judged("Cold start into a model turn ÷ bare SDK", model.get(FRONTDESK), bare, 1),
            *judged("Cold start into a model turn ÷ bare SDK, readers off", model.get(READERS_OFF), bare, 1),
            *judged("Cold start into a search ÷ best peer's plain one", medians(SEARCH).get(FRONTDESK), best_peer, 0.5),
            Target("Into a booking", ratio(medians(BOOKING).get(FRONTDESK), best_peer(first)), None, "×"),
            Target("Into a route on FastAPI", ratio(medians(SESSION).get(FRONTDESK), best_peer(first)), None, "×"),
        ],
        {"Cold start, ms": first},
    )


def _starts(rig: Rig, who: Contestant) -> Iterator[tuple[str, Sample]]:
    greeting = _cold(rig, who, who.reference[0])
    asking = greeting if greeting.prompts else _cold(rig, who, who.question)
    if not asking.prompts:
        raise BenchError(f"{who.label} answered {who.question.message!r} with no model: choose another")
    yield FIRST, greeting
    yield MODEL, asking
    if not who.is_frontdesk:
        yield ON_FASTAPI, _cold(rig, who.having(FASTAPI="1"), who.reference[0])
    elif who is not READERS_OFF:
        yield from _later_starts(rig, who, greeting.body["session"])


def _later_starts(rig: Rig, who: Contestant, greeted: str) -> Iterator[tuple[str, Sample]]:
    """Another process takes the guest through the turns between. The pricing function is warm."""
    search_turn, *_, booking_turn = SEARCHES_AND_BOOKING
    expected = {search_turn: (SEARCH, "hotels"), booking_turn: (BOOKING, "booking")}
    with rig.start(who) as guest:
        for turn, cue in enumerate(who.reference, 1):
            if turn not in expected:
                guest.say(cue)
                continue
            (case, shown), sample = expected[turn], _cold(rig, who, cue, guest.session)
            if not sample.body["view"][shown]:
                raise BenchError(f"{who.label} showed no {shown}: {sample.body['message']}")
            yield case, sample
    for case, path in (PAGE, "/"), (SESSION, f"/sessions/{greeted}"):
        with rig.start(who) as guest:
            yield case, guest.request("GET", path)


def _cold(rig: Rig, who: Contestant, cue: Cue, session: str | None = None) -> Sample:
    with rig.start(who) as guest:
        guest.session = session
        return guest.say(cue)


def _cells(samples: list[Sample]) -> list[str]:
    return [*map(spread, zip(*((it.wall_ms, it.cpu_ms, it.peak_mib) for it in samples), strict=True))]
