"""Times of day."""

import re
from datetime import time
from typing import NamedTuple

from chat_fn.grammar.reading import nothing_else, tagged
from chat_fn.grammar.rules import Rule, rewrite
from chat_fn.grammar.tokens import Token, values

EARLIEST_PLAIN_HOUR = 8  # "9:30" is in the morning, but "2:30" and "7:30" may well not be


class Clock(NamedTuple):
    """A time as it was said: "ten to three" is hour 3 and minute -10."""

    hour: int
    minute: int = 0
    half: str | None = None  # "am" or "pm"
    is_digital: bool = False

    def face(self) -> str:
        """As a 12-hour clock shows it."""
        hour, minute = divmod(self.hour * 60 + self.minute, 60)
        return f"{hour % 12}:{minute:02}"


def _clock(hour: int, minute: int = 0) -> Clock | None:
    if hour > 23 or abs(minute) > 59:
        return None
    if 1 <= hour <= 12:  # it could be in either half of the day
        return Clock(hour, minute)
    return Clock(hour, minute, "am" if hour == 0 else "pm")


def _digital(hour: int, minute: int, padded: bool = False) -> Clock | None:
    clock = _clock(hour, minute)
    return clock and clock._replace(half="am" if padded else clock.half, is_digital=True)


def _offset(it: Clock | int, minutes: int | str, way: str) -> Clock | None:
    clock = it if isinstance(it, Clock) else _clock(it)
    count = minutes if isinstance(minutes, int) else {"half": 30, "quarter": 15}[minutes]
    if clock is None or clock.minute or not 0 < count <= 30:
        return None
    if way not in ("past", "after") and isinstance(minutes, int) and count not in (20, 25):
        return None  # "5 to 7 pm" and "10 to 12" are as often ranges
    return clock._replace(minute=count if way in ("past", "after") else -count)


def _in_half(it: Clock | int, part: str) -> Clock | None:
    clock = it if isinstance(it, Clock) else _clock(it)
    if clock is None:
        return None
    is_small_hours = part.endswith("night") and (clock.hour == 12 or clock.hour < 5)
    half = "am" if part in ("am", "morning") or is_small_hours else "pm"
    return None if clock.hour > 12 and half == "am" else clock._replace(half=half)


_PART = "morning|afternoon|evening|night|tonight|this_afternoon|this_evening"
_RULES = (
    Rule("MINUTE", "<: it=PADDED"),
    Rule("MINUTE", "<: it=COUNT", build=lambda it: it if it >= 10 else None),
    Rule("MINUTE", "oh it=COUNT", build=lambda it: it if it < 10 else None),
    Rule("CLOCK", "hour=PADDED : minute=MINUTE", build=lambda **said: _digital(**said, padded=True)),
    Rule("CLOCK", "hour=COUNT : minute=MINUTE", build=_digital),
    Rule("CLOCK", "hour=COUNT oclock", "hour=COUNT o clock", "hour=SPELLED minute=MINUTE|SPELLED", build=_clock),
    Rule("CLOCK", "12? noon|midday", build=lambda: Clock(12, half="pm")),
    Rule("CLOCK", "12? midnight", build=lambda: Clock(12, half="am")),
    Rule("CLOCK", "a? minutes=half|quarter|COUNT minutes? way=past|after|to|before it=CLOCK|COUNT", build=_offset),
    Rule("CLOCK", "it=CLOCK|COUNT part=am|pm", build=_in_half),
    Rule("CLOCK", f"it=CLOCK|COUNT in|at|this? the? part={_PART}", f"part={_PART} at it=CLOCK|COUNT", build=_in_half),
    Rule("CLOCK", "<at hour=COUNT", build=_clock),
)


def clock_time(text: str) -> time | None:
    """One time of day, unless it could as well be before noon as after."""
    tokens = with_clocks(tagged(standard_times(text)))
    clocks: list[Clock] = values(tokens, "CLOCK")
    if len(clocks) != 1 or not nothing_else(tokens, "CLOCK ARRIVE time around about sharp"):
        return None
    hour, minute, half, is_digital = clocks[0]
    if half:
        hour = hour % 12 + (12 if half == "pm" else 0)
    elif not is_digital or hour < EARLIEST_PLAIN_HOUR:
        return None
    hour, minute = divmod(hour * 60 + minute, 60)
    return time(hour % 24, minute)


def standard_times(text: str) -> str:
    """The text with "9.30 a.m." and "930am" as "9:30 am"."""
    text = re.sub(r"(?i)(?<![a-z])([ap])\.m\b\.?", r"\1m", text)
    text = re.sub(r"(?i)(?<![\d.:])(\d\d?)[.h]?(\d\d)(?= ?[ap]m\b)", r"\1:\2", text)
    return re.sub(r"(?i)(?<=\bat )(\d\d?)[.h](\d\d)\b", r"\1:\2", text)


def with_clocks(tokens: list[Token]) -> list[Token]:
    """The tokens, with each time as one CLOCK."""
    return rewrite(tokens, _RULES)
