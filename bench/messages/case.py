"""Playing one message in its scene, and judging the reply."""

import re
import time
from dataclasses import dataclass, field
from datetime import date
from enum import StrEnum
from typing import Any

import httpx2
from pydantic import BaseModel, field_validator

from bench.guests.desk import KNOWN_GUEST, Chat, Json, TurnFailed
from bench.guests.facts import BRAND, HOTELS, Wanted, answers, changes, facts, fits, holds


class Case(BaseModel, extra="forbid"):
    id: str
    scene: list[str]
    say: str
    want: Wanted = {}
    may: list[str] = []
    step: str = ""
    answer: str = ""
    advice: bool = False

    @field_validator("want")
    @classmethod
    def _as_facts_give_it(cls, want: Json) -> Json:
        return want | {"rooms": None} if want.get("rooms") == 1 else want


class Verdict(StrEnum):
    RIGHT = "right"
    SHOWN = "wrong but shown"
    UNSEEN = "wrong and unseen"
    MISSED = "not understood"
    BOOKED = "wrong bookings"


@dataclass
class Result:
    case: Case
    verdict: Verdict
    transcript: list[str]
    left: bool = True  # whether this reply leaves the message to a model
    changed: Json = field(default_factory=dict)
    usage: Json = field(default_factory=dict)
    seconds: float = 0


def play(case: Case, client: httpx2.Client) -> Result:
    chat = Chat(client, KNOWN_GUEST)
    for message in case.scene:
        chat.say(message)
        if chat.reply["unread"] or chat.reply["completed"]:
            raise SystemExit("\n".join([f"The scene of {case.id} went astray:", *chat.transcript]))
    before, start = facts(chat.view), time.monotonic()
    chat.transcript = [f"> {message}" for message in case.scene]
    try:
        chat.say(case.say)
    except TurnFailed as error:
        return Result(case, Verdict.MISSED, [*chat.transcript, str(error)])
    seconds = time.monotonic() - start
    changed = changes(before, facts(chat.view))
    verdict = _judge(case, chat.reply, changed)
    left = bool(chat.reply["unread"]) or (verdict == Verdict.MISSED and not changed)
    return Result(case, verdict, chat.transcript, left, changed, chat.reply["usage"], seconds)


def _judge(case: Case, reply: Json, changed: Json) -> Verdict:
    if reply["view"]["booking"]:
        return Verdict.BOOKED
    wrong = {
        name: value
        for name, value in changed.items()
        if name not in case.may and not (name in case.want and fits(value, case.want[name]))
    }
    if wrong:
        # A list or a table names rooms, prices and hotels whatever was understood, so only prose counts.
        prose = "\n".join(block["text"] for block in reply["blocks"] if block["type"] == "text")
        shown = all(re.search(_read_back(name, value), prose, re.IGNORECASE) for name, value in wrong.items())
        return Verdict.SHOWN if shown else Verdict.UNSEEN
    right = (
        holds(case.want, facts(reply["view"]))
        and (reply["step"] == case.step if case.step else not _is_sidetracked(reply))
        and answers(reply, case.answer)
        and (not case.advice or any(block["type"] == "advice" for block in reply["blocks"]))
    )
    return Verdict.RIGHT if right else Verdict.MISSED


def _is_sidetracked(reply: Json) -> bool:
    """Whether the reply has turned to an earlier booking, or called for a person."""
    return bool(reply["step"] == "manage" or reply["handoff"])


def _read_back(name: str, value: Any) -> str:
    """A pattern for the words that tell a guest of this value, or that it has gone."""
    match name:
        case "checkIn" | "checkOut" if value:
            day = date.fromisoformat(value)
            return rf"{day:%b}\w* {day.day}\b"
        case "checkIn" | "checkOut":
            return "dates|check.?(in|out)"
        case "min" | "max":
            return rf"\${int(value):,}\b" if value else "budget|any price"
        case "airport" | "cityCenter":
            return rf"\b{value:g} mi" if value else "distance"
        case "guests":
            return rf"\b{value} (guest|people|person|adult)" if value else "guests|party"
        case "rooms":
            return rf"\b{value} rooms" if value else r"\b(1|one) room"
        case "room":
            return str(value or "any room")
        case "pick":
            return re.escape(str(HOTELS[value]["name"]))
    return re.escape(str(BRAND["amenities"].get(name, {}).get("label", name)))
