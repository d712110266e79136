"""One room type's dated rules, flattened into periods, so that a stay is looked up without visiting each night."""

from array import array
from bisect import bisect_right
from collections.abc import Iterator
from datetime import date
from decimal import Decimal
from itertools import chain

from shared.dates import DateRule

UNPRICED = Decimal(0)
CLOSED = 10_000  # a closed night is one whose minimum stay no one can meet
_END_OF_TIME = date.max.toordinal() + 1


class Calendar:
    """A period ends on the day after its last night, and the next begins there. Days are ordinals, and prices cents.

    A search may visit every room's calendar, and spends most of its time waiting for memory. So one array holds it
    all: the periods' ends, then their prices, then their minimum stays.
    """

    __slots__ = ("_count", "_table")

    def __init__(self, rules: list[DateRule], usual_price: Decimal) -> None:
        spans = [(rule["first"].toordinal(), rule["last"].toordinal() + 1) for rule in rules]
        ends = sorted({*chain.from_iterable(spans), _END_OF_TIME})
        prices, min_stays, closed = [to_cents(usual_price)] * len(ends), [1] * len(ends), [False] * len(ends)
        for rule, (start, end) in zip(rules, spans, strict=True):
            low, high = bisect_right(ends, start), bisect_right(ends, end)
            if "price" in rule:
                prices[low:high] = [to_cents(rule["price"])] * (high - low)
            if "min_stay" in rule:
                min_stays[low:high] = [rule["min_stay"]] * (high - low)
            if "closed" in rule:
                closed[low:high] = [rule["closed"]] * (high - low)
        min_stays = [CLOSED if is_closed else least for is_closed, least in zip(closed, min_stays, strict=True)]
        self._count, self._table = len(ends), array("q", ends + prices + min_stays)

    def look_up(self, check_in: int, check_out: int) -> tuple[int, int, int, int]:
        """The sum of the nights, the lowest and the highest of their prices, and their longest minimum stay.

        This is a search's inner loop, so it walks the periods itself, and calls neither min() nor max().
        """
        table, to_price, to_min_stay = self._table, self._count, 2 * self._count
        period = bisect_right(table, check_in, 0, self._count)
        lowest = highest = price = table[period + to_price]
        longest = table[period + to_min_stay]
        cost, start = 0, check_in
        while (end := table[period]) < check_out:
            cost += price * (end - start)
            start, period = end, period + 1
            if (price := table[period + to_price]) < lowest:
                lowest = price
            elif price > highest:
                highest = price
            if (min_stay := table[period + to_min_stay]) > longest:
                longest = min_stay
        return cost + price * (check_out - start), lowest, highest, longest

    def prices(self, check_in: int, check_out: int) -> list[Decimal]:
        nightly: list[Decimal] = []
        for nights, cents, _ in self._periods(check_in, check_out):
            nightly += [from_cents(cents)] * len(nights)
        return nightly

    def strictest(self, check_in: int, check_out: int) -> tuple[int, int]:
        """The longest minimum stay among these nights, and the first night that has it."""
        nights, _, min_stay = max(self._periods(check_in, check_out), key=lambda period: period[2])
        return min_stay, nights.start

    def _periods(self, check_in: int, check_out: int) -> Iterator[tuple[range, int, int]]:
        """For each that the stay touches: the stay's nights in it, its price and its minimum stay."""
        period, start = bisect_right(self._table, check_in, 0, self._count), check_in
        while start < check_out:
            end, price, min_stay = self._table[period :: self._count]
            yield range(start, min(end, check_out)), price, min_stay
            start, period = end, period + 1


def to_cents(amount: Decimal) -> int:
    return int(amount * 100)


def from_cents(cents: int) -> Decimal:
    return Decimal(cents).scaleb(-2)
