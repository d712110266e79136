"""Score the readers on a folder of labelled messages: `python -m bench.utterances FOLDER [--show]`.

everyday/README.md describes the files. A message is abstained on when the readers give nothing that could be scored.
"""

import json
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from dataclasses import replace
from datetime import date, timedelta
from pathlib import Path
from time import perf_counter
from typing import Annotated, Any

import typer

from chat_fn.flows.hotel.language import Language
from chat_fn.flows.hotel.language.vocabulary import THINGS
from chat_fn.flows.hotel.meaning import Ask, Booked, Choices, Doubt, Pick, Say, Scene, Understanding
from chat_fn.grammar import consent
from shared.brand import load_brand

Row = dict[str, Any]
Case = tuple[str, Scene | None, Callable[[Any], str]]  # a group, a scene, and the verdict on what was read

DATA = Path(__file__).parent.parent / "data"
TODAY = date(2027, 7, 15)
OFFERS = {number: f"Sample Hotel {name}" for number, name in enumerate(["Ash", "Birch", "Cedar", "Fir", "Oak"], 1)}
READ_BACK = None  # in place of a scene: the message is read by `consent` alone
VERDICTS = ("right", "abstained", "wrong")
AMENITIES = {
    "parking": "freeParking",
    "wifi": "freeWiFi",
    "pets": "petFriendly",
    "breakfast": "freeBreakfast",
    "gym": "fitnessCenter",
    "pool": "indoorPool",
    "restaurant": "onSiteRestaurant",
    "room_service": "roomService",
    "shuttle": "airportShuttle",
}


def verdict(right: bool) -> str:
    return "right" if right else "wrong"


def choices_in(read: Understanding) -> Choices:
    return next((act for act in read.acts if isinstance(act, Choices)), Choices())


def completed(start: date | None, end: date | None, nights: int | None) -> tuple[object, ...]:
    """A stay with whichever part follows from the other two."""
    if start and end:
        return start, end, nights or (end - start).days
    if start and nights:
        return start, start + timedelta(nights), nights
    return start, end, nights


def stays(row: Row) -> Iterator[Case]:
    if "starts_today" in row["tags"]:
        return
    start, end = (row[name] and date.fromisoformat(row[name]) for name in ("check_in", "check_out"))

    def judge(read: Understanding) -> str:
        choices = choices_in(read)
        stay = completed(choices.check_in, choices.check_out, choices.nights)
        return verdict(stay == completed(start, end, row["nights"])) if any(stay) else "abstained"

    group = "only dates" if row["only_dates"] else "dates and more"
    yield group, Scene(date.fromisoformat(row["today"]), "dates"), judge


def offered(asked: str) -> Scene:
    stay = TODAY + timedelta(10), TODAY + timedelta(12)
    return Scene(TODAY, asked, *stay, nights=2, hotels=OFFERS, shown=tuple(OFFERS))


def confirmations(row: Row) -> Iterator[Case]:
    consents = row["label"] == "affirm"
    yield row["label"], READ_BACK, lambda answer: verdict((answer != "no") == consents) if answer else "abstained"


def not_booking(row: Row) -> Iterator[Case]:
    def judge(read: Understanding) -> str:
        books = any(isinstance(act, Pick) and act.how != "inferred" for act in read.acts)
        return verdict(not books and Say("goodbye") not in read.acts) if read.acts else "abstained"

    yield "after the list", offered("list"), judge
    yield "after a read-back", READ_BACK, lambda answer: verdict(answer == "no") if answer else "abstained"


def parties(row: Row) -> Iterator[Case]:
    def judge(read: Understanding) -> str:
        guests = choices_in(read).guests
        return "abstained" if guests is None and row["guests"] else verdict(guests == row["guests"])

    yield "with a size" if row["guests"] else "with none", Scene(TODAY, "dates"), judge

    def judge_rooms(read: Understanding) -> str:
        rooms = choices_in(read).rooms
        return "abstained" if rooms is None and row["rooms"] > 1 else verdict((rooms or 1) == row["rooms"])

    if row.get("rooms"):
        yield "rooms", Scene(TODAY, "dates"), judge_rooms


def openers(row: Row) -> Iterator[Case]:
    def judge(read: Understanding) -> str:
        is_misread = row["guests"] and choices_in(read).guests not in (None, row["guests"])
        is_misread = is_misread or any(isinstance(act, Booked) for act in read.acts)
        return verdict(not is_misread) if read.acts else "abstained"

    yield "all", Scene(TODAY), judge


def questions(row: Row) -> Iterator[Case]:
    def judge(read: Understanding) -> str:
        asks = [ask for ask in read.acts if isinstance(ask, Ask) and ask.topic]
        topics = {ask.topic for ask in asks} | {key for ask in asks for key in ask.keys}
        if choices_in(read) != Choices():
            return "wrong"  # a question never alters the search
        return verdict(AMENITIES.get(row["topic"], row["topic"]) in topics) if asks else "abstained"

    yield "all", replace(offered("pick"), discussed=1), judge


def changes(row: Row) -> Iterator[Case]:
    def judge(read: Understanding) -> str:
        wants = [act.wants for act in read.acts if isinstance(act, Booked)]
        return verdict(wants == [row["wants"]]) if wants else "abstained"

    yield "all", Scene(TODAY), judge


def everyday(row: Row) -> Iterator[Case]:
    def unordered(choices: Choices) -> Row:
        fields = choices.model_dump(exclude_defaults=True)
        return {name: sorted(value) if isinstance(value, list) else value for name, value in fields.items()}

    def judge(read: Understanding) -> str:
        if doubts := [act.kind for act in read.acts if isinstance(act, Doubt)]:
            return "right" if doubts == [row.get("doubt")] else "abstained"
        given, expected = unordered(choices_in(read)), unordered(Choices(**row.get("choices", {})))
        is_part = all(expected.get(name) == value for name, value in given.items())
        return (
            "abstained" if not given or (is_part and given != expected and read.unread) else verdict(given == expected)
        )

    yield row.get("set", "all"), Scene(TODAY, row["asked"]), judge


FILES = {
    "stays": stays,
    "ranges": stays,
    "confirmations": confirmations,
    "not_booking": not_booking,
    "parties": parties,
    "openers": openers,
    "questions": questions,
    "changes": changes,
    "everyday": everyday,
}


def main(folder: Path, show: Annotated[bool, typer.Option(help="Print each miss.")] = False) -> None:
    paths = [path for name in FILES if (path := folder / f"{name}.jsonl").exists()]
    if not paths:
        raise typer.BadParameter(f"{folder} holds none of {', '.join(f'{name}.jsonl' for name in FILES)}")
    language = Language(load_brand(DATA))
    scores: defaultdict[str, Counter[str]] = defaultdict(Counter)
    seconds = 0.0
    for path in paths:
        for row in map(json.loads, path.read_text(encoding="utf-8").splitlines()):
            for group, scene, judge in FILES[path.stem](row):
                started = perf_counter()
                read = language.read(row["text"], scene) if scene else consent(row["text"], "book", THINGS)
                seconds += perf_counter() - started
                result = judge(read)
                scores[f"{path.stem}, {group}"][result] += 1
                if show and result != "right":
                    print(f"{result}\t{path.stem}, {group}\t{row['text']}\t{described(read)}")
    report(scores, seconds)


def described(read: Understanding | str | None) -> object:
    if not isinstance(read, Understanding):
        return read
    acts = [
        act.model_dump(mode="json", exclude_defaults=True) if isinstance(act, Choices) else act for act in read.acts
    ]
    return *acts, *read.unread


def report(scores: dict[str, Counter[str]], seconds: float) -> None:
    print(f"{'':40}{'rows':>6}" + "".join(f"{name:>15}" for name in VERDICTS))
    for group, score in sorted(scores.items()):
        cells = "".join(f"{score[name]:>8}{score[name] / score.total():>7.1%}" for name in VERDICTS)
        print(f"{group:40}{score.total():>6}{cells}")
    overall = sum(scores.values(), Counter())
    print(f"Mean time to read one: {1000 * seconds / overall.total():.2f} ms")


if __name__ == "__main__":
    typer.run(main)
