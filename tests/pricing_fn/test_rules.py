"""Prices worked out by hand, for a hotel with its own prices, dated rules, taxes and fees."""

import json
from datetime import date, timedelta
from decimal import Decimal

import pytest

from pricing_fn.catalogue import load_catalogue
from shared.layers import DataError
from shared.pricing import Search

TEJO = {"id": "tejo", "name": "Casa Tejo", "city": "Lisbon", "address": "Rua Um 1", "sleeps": {"suite": 3}}
TEJO |= {"rooms": {"one bed": 6, "suite": 2}, "prices": {"one bed": 90, "suite": 130}}
DOURO = {"id": "douro", "name": "Casa Douro", "city": "Porto", "address": "Rua Dois 2"}
DOURO |= {"rooms": {"suite": 1}, "prices": {"suite": 135}}
SUMMER = {"room": "suite", "from": "2027-06-15", "to": "2027-09-15", "price": 180}


@pytest.fixture
def search(data):
    def search(start, nights, dates=(), charges=(), hotels=(TEJO, DOURO), **criteria):
        for name, content in {"hotels": hotels, "dates": {"tejo": dates}, "charges": charges}.items():
            (data / f"{name}.json").write_text(json.dumps(content))
        end = date.fromisoformat(start) + timedelta(nights)
        return load_catalogue(data).search(Search(start_date=start, end_date=end, **criteria))

    return search


@pytest.fixture
def suite(search):
    return lambda *stay, **rules: search(*stay, room_types=["suite"], city="lisbon", **rules)


def test_a_price_of_its_own_takes_no_factor(suite):
    assert suite("2027-07-02", 3).hotels[0].prices == [130, 130, 130]  # a summer weekend, and the Fourth of July


def test_a_seasonal_price_takes_the_factors_of_the_date_alone(suite):
    [quote] = suite("2027-06-13", 3, hotels=[TEJO | {"seasonal": ["suite"]}], dates=[SUMMER]).hotels
    assert quote.prices == [169, 169, 180]  # 130 * 1.3, and then the dated price as it stands


@pytest.mark.parametrize(("start", "prices"), [("2027-06-14", [130, 180]), ("2027-09-15", [180, 130])])
def test_a_dated_price_holds_from_its_first_night_to_its_last(suite, start, prices):
    [quote] = suite(start, 2, dates=[SUMMER]).hotels
    assert (quote.prices, quote.total) == (prices, 310)


def test_the_later_rule_wins_in_what_it_states(suite):
    festival = {"from": "2027-07-10", "to": "2027-07-10", "price": 250.5}
    two_nights = {"from": "2027-07-01", "to": "2027-07-31", "minStay": 2}
    assert suite("2027-07-09", 3, dates=[SUMMER, festival, two_nights]).hotels[0].prices == [180, Decimal("250.5"), 180]
    assert suite("2027-07-09", 3, dates=[festival, SUMMER]).hotels[0].prices == [180, 180, 180]


@pytest.mark.parametrize(
    ("start", "nights", "night"),
    [("2027-08-10", 2, "2027-08-10"), ("2027-07-31", 2, "2027-08-01"), ("2027-08-10", 3, ""), ("2027-07-30", 2, "")],
)
def test_a_minimum_stay_binds_any_stay_that_has_one_of_its_nights(suite, start, nights, night):
    results = suite(start, nights, dates=[{"from": "2027-08-01", "to": "2027-08-31", "minStay": 3}])
    said = [(it.hotel_name, it.room_type, it.rule, it.min_stay, str(it.night)) for it in results.restrictions]
    assert (results.matches, said) == ((0, [("Casa Tejo", "suite", "minStay", 3, night)]) if night else (1, []))


def test_a_closed_night_is_named_and_guests_may_leave_on_it(search):
    closed = [{"from": "2027-03-05", "to": "2027-03-06", "closed": True}]
    reopened = [*closed, {"room": "suite", "from": "2027-03-05", "to": "2027-03-06", "closed": False}]
    results = search("2027-03-04", 2, dates=closed)
    assert [quote.hotel_id for quote in results.hotels] == ["douro"]
    assert {(it.rule, it.night) for it in results.restrictions} == {("closed", date(2027, 3, 5))}
    assert search("2027-03-03", 2, dates=closed).matches == search("2027-03-07", 1, dates=closed).matches == 2
    assert search("2027-03-04", 2, dates=reopened).hotels[0].total == 260


@pytest.mark.parametrize(
    ("charge", "amount"),
    [
        pytest.param({"percent": 6}, "140.40", id="6% of 2 rooms * 9 nights * 130"),
        pytest.param({"percent": 0.125}, "2.93", id="2.925 rounds up"),
        pytest.param({"amount": 5, "per": "night"}, "90", id="2 rooms * 9 nights"),
        pytest.param({"amount": 7.5, "per": "guest"}, "22.50", id="3 guests"),
        pytest.param({"amount": 4, "per": "guest night"}, "108", id="3 guests * 9 nights"),
        pytest.param({"amount": 4, "per": "guest night", "maxNights": 7}, "84", id="3 guests * 7 of the nights"),
        pytest.param({"amount": 25, "per": "stay"}, "25", id="once"),
    ],
)
def test_a_charge_is_itemised_and_in_the_total(suite, charge, amount):
    [quote] = suite("2027-03-01", 9, charges=[{"label": "Tax", **charge}], rooms=2, guests=3).hotels
    assert [(it.label, it.amount) for it in quote.charges] == [("Tax", Decimal(amount))]
    assert (quote.prices, quote.total) == ([130] * 9, 2340 + Decimal(amount))


def test_hotels_are_ordered_by_their_totals_and_a_budget_is_on_the_night(search):
    tax = {"label": "City tax", "amount": 4, "per": "guest night", "hotels": ["tejo"]}
    results = search("2027-03-01", 1, charges=[tax], guests=2, room_types=["suite"], budget={"max": 135})
    assert [(quote.hotel_id, quote.total) for quote in results.hotels] == [("douro", 135), ("tejo", 138)]


def test_a_room_sleeps_what_its_hotel_says(search):
    assert [quote.hotel_id for quote in search("2027-03-01", 1, sleeps=4).hotels] == ["douro"]


def test_an_unknown_city_matches_nothing_and_says_so(search):
    assert [(it.criterion, it.hotels) for it in search("2027-03-01", 1, city="Faro").relaxations] == [("city", 2)]


@pytest.mark.parametrize(
    ("files", "message"),
    [
        ({"dates": [SUMMER | {"to": "2027-06-01"}]}, "dates.json: tejo: entry 1: to: 2027-06-01 is before from"),
        ({"dates": [SUMMER | {"from": 0}]}, "dates.json: tejo: entry 1: from: "),
        ({"dates": [SUMMER | {"room": "loft"}]}, "dates.json: tejo: room: 'loft' is not one of"),
        ({"hotels": [DOURO]}, "dates.json: no hotel in hotels.json has the id 'tejo'"),
        ({"hotels": [TEJO, DOURO | {"city": "LISBON"}]}, "douro: city: 'LISBON' is written 'Lisbon'"),
        ({"charges": [{"label": "Tax", "percent": 4}] * 2}, "charges.json: Tax: douro would charge it twice"),
        ({"charges": [{"label": "Tax", "amount": 4}]}, "charges.json: entry 1: an amount needs a per"),
        ({"charges": [{"label": "Tax", "percent": 4, "hotels": ["faro"]}]}, "charges.json: Tax: no hotel"),
    ],
)
def test_a_slip_in_a_rule_is_named(search, files, message):
    with pytest.raises(DataError, match=message):
        search("2027-03-01", 1, **files)
