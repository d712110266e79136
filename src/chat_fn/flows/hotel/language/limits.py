"""What an amount limits, the price or a distance, and the loose wishes for either."""

from datetime import date
from decimal import Decimal

from chat_fn.flows.hotel.language.amounts import FARTHEST, Amount
from chat_fn.flows.hotel.language.fields import Fields, Stock, Unclear, flat, given
from chat_fn.flows.hotel.language.parties import PARTY_TAGS
from chat_fn.flows.hotel.meaning import NEAR_MILES, Doubt, Scene
from chat_fn.grammar import number
from chat_fn.grammar.stays import STAY_TAGS
from chat_fn.grammar.tokens import Token, has, values
from shared.formats import miles_from_km

LOWEST_BUDGET = 10  # "under 5", with no unit, is more likely miles or nights
LOWEST_BARE_BUDGET = 50  # a bare number as high as this can be nothing else
HIGHEST_BARE_BUDGET = 999
LAST_DAY = 31
LOWEST_SURE_SHARE = 150  # "$450 for 3 nights" is surely a total, as it leaves this much for each night


def amount_fields(tokens: list[Token], scene: Scene, stock: Stock) -> Fields:
    fields: Fields = {}
    for amount in values(tokens, "AMOUNT"):
        found = _amount(_totalled(amount, tokens), scene, stock, is_correction=has(tokens, "meant mean said make_it"))
        if found.keys() & fields.keys():
            raise Unclear
        fields |= found
    return fields


def _totalled(amount: Amount, tokens: list[Token]) -> Amount:
    """ "$600 for 3 nights" is a total, but "$150 for 2 nights" may be for each night."""
    covered = values(tokens, "COVERED")
    is_money = amount.unit != "length" and (amount.high or 0) >= LOWEST_BARE_BUDGET
    if not is_money or amount.nightly or amount.total or not has(tokens, "COVERED OVERALL"):
        return amount
    if covered == [1]:
        return amount._replace(unit="money", nightly=True)
    if not covered or has(tokens, "IN_ALL") or (amount.high or 0) >= LOWEST_SURE_SHARE * covered[0]:
        return amount._replace(unit="money", total=True)
    raise Unclear(Doubt("stay_budget"))


def _amount(amount: Amount, scene: Scene, stock: Stock, *, is_correction: bool) -> Fields:
    """What an amount is for: its unit says, or else the question that it answers."""
    high, low, unit, asked = amount.high, amount.low, amount.unit, scene.asked
    size = high or low or 0
    if amount.doubt:
        raise Unclear(amount.doubt)
    answers_how_far = unit is None and asked == "distances" and size < LOWEST_BARE_BUDGET
    if high is not None and (unit == "length" or answers_how_far):
        is_km = amount.length_unit == "km" or (amount.length_unit is None and stock.has_km)
        miles = miles_from_km(float(high)) if is_km else float(high)
        if not amount.places:
            is_a_journey = high > FARTHEST and not amount.bounded and asked != "distances"  # "I'm driving 300 miles"
            raise Unclear(None if is_a_journey else Doubt("place", {"miles": miles}))
        return {f"{place}_miles": miles for place in amount.places} | given(city=amount.city)
    may_be_days = unit is None and is_correction
    if may_be_days and scene.check_in and low and high and low < high <= LAST_DAY:
        return _days_of_the_month(int(low), int(high), scene.check_in)
    least = LOWEST_BUDGET if asked == "budget" else LOWEST_BARE_BUDGET
    is_a_year = not amount.bounded and asked != "budget" and size > HIGHEST_BARE_BUDGET
    if unit == "money" or (unit is None and size >= least and not is_a_year):
        if amount.total and low is not None:
            raise Unclear(Doubt("stay_budget"))
        return given(total_budget=high) if amount.total else given(min_budget=low, max_budget=high)
    if high is not None and amount == Amount(Decimal(int(high))):  # a bare whole number
        corrects_nights = is_correction and asked == "budget" and scene.nights and not scene.guests
        if asked == "check_out" or corrects_nights:
            return {"nights": int(high)}
        if asked in ("guests", "rooms") and high > 0:
            return {asked: int(high)}
        if asked == "room" and (rooms := [room for room in stock.room_types if number(room.split()[0]) == high]):
            return {"room_types": rooms}
    raise Unclear


def _days_of_the_month(first: int, last: int, chosen: date) -> Fields:
    """As in "make it 9-12", once a month has been chosen."""
    try:
        return {"check_in": chosen.replace(day=first), "check_out": chosen.replace(day=last)}
    except ValueError:
        raise Unclear from None


def cheaper_fields(tokens: list[Token], scene: Scene, _: Stock) -> Fields:
    if scene.asked == "room" and has(tokens, "CHEAPEST"):
        return {"drop": ["room"]}  # each hotel is offered at its cheapest room
    if scene.hotels and has(tokens, "CHEAPEST") and has(tokens, f"AMENITY ROOM NEAR {STAY_TAGS} {PARTY_TAGS}"):
        return {}  # the new list starts with its cheapest, and the old one's prices say nothing of it
    has_budget = any(
        amount.unit != "length" and (amount.high or 0) >= LOWEST_BUDGET for amount in values(tokens, "AMOUNT")
    )
    return {} if has_budget else {"cheaper": True}


def near_fields(tokens: list[Token], scene: Scene, _: Stock) -> Fields:
    if has(tokens, "SITE") and scene.asked != "distances":
        raise Unclear
    return {f"{place}_miles": NEAR_MILES[place] for place in flat(values(tokens, "NEAR") + values(tokens, "SITE"))}
