"""What a sheet takes off sale or out of a price by leaving it out."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from pathlib import Path

from chat_fn.engine.wording import counted, series
from shared.charges import ChargeRule, load_charges
from shared.dates import DateRule, load_dates
from shared.layers import DataError


def lost_dates(data: Path, dates: Mapping[str, Sequence[DateRule]]) -> Iterator[str]:
    with suppress(DataError):  # an import is also the way to replace a faulty file
        lost: list[DateRule] = []
        for hotel_id, earlier in load_dates(data).items():
            staying = {frozenset(rule.items()) for rule in dates.get(hotel_id, ())}
            lost += (rule for rule in earlier if frozenset(rule.items()) not in staying)
        closures = sum(rule.get("closed", False) for rule in lost)
        if lost:
            among_them = f", including {counted(closures, 'closure')}" if closures else ""
            yield f"Removed {counted(len(lost), 'earlier dated rule')}{among_them}, which these sheets do not have."


def lost_charges(data: Path, charges: Sequence[ChargeRule]) -> Iterator[str]:
    with suppress(DataError):
        staying = {rule.model_dump_json() for rule in _by_hotel(charges)}
        if lost := [rule.label for rule in _by_hotel(load_charges(data)) if rule.model_dump_json() not in staying]:
            labels = series(dict.fromkeys(lost))
            yield f"Removed {counted(len(lost), 'earlier charge')}, which these sheets do not have: {labels:.200}."


def _by_hotel(charges: Sequence[ChargeRule]) -> Iterator[ChargeRule]:
    """As a sheet has them, with a row for each hotel."""
    for rule in charges:
        yield from [rule.model_copy(update={"hotels": [hotel_id]}) for hotel_id in rule.hotels] or [rule]
