"""How facts are spelled in prompts and replies."""

from collections.abc import Callable, Iterable
from datetime import date, datetime, time
from decimal import Decimal
from typing import Any

from shared.brand import Brand


def money(brand: Brand, amount: Decimal | float) -> str:
    return f"{brand.currency.symbol}{amount:,.2f}"


def day(when: date) -> str:
    return f"{when:%A, %B} {when.day}, {when.year}"


def clock(when: time | datetime) -> str:
    return f"{when:%I:%M %p}".lstrip("0")


def count(number: float, noun: str) -> str:
    return f"{number:g} {noun}{'' if number == 1 else 's'}"


def series(items: Iterable[object], last: str = "and") -> str:
    words = [*map(str, items)]
    return f" {last} ".join(filter(None, [", ".join(words[:-1]), *words[-1:]]))


def filters(brand: Brand) -> dict[str, Callable[..., Any]]:
    def moment(when: datetime) -> str:
        local = when.astimezone(brand.time_zone)
        return f"{clock(local)} {local:%Z} on {day(local)}"

    return {
        "money": lambda amount: money(brand, amount),
        "limit": lambda amount: money(brand, amount).removesuffix(".00"),
        "label": lambda key: brand.amenities[key].label if key in brand.amenities else key,
        "day": day,
        "clock": clock,
        "moment": moment,
        "counted": count,
        "series": series,
    }
