"""Prices worked out by hand, for Alder House: base price 120."""

import json
from datetime import date, timedelta
from decimal import Decimal

import pytest

from pricing_fn.catalogue import load_catalogue
from shared.pricing import Search


def alder_house(catalogue, start, nights=1, **criteria):
    end = date.fromisoformat(start) + timedelta(nights)
    search = Search(start_date=start, end_date=end, hotel_ids=["alder-house"], **criteria)
    return next(iter(catalogue.search(search).hotels), None)


@pytest.mark.parametrize(
    ("start", "prices"),
    [
        pytest.param("2027-04-06", "120", id="one night in spring"),
        pytest.param("2027-08-05", "156 179.40 179.40 156", id="Friday and Saturday: 120 * 1.3 * 1.15"),
        pytest.param("2027-11-24", "114 142.50", id="Thanksgiving 2027: 120 * 0.95 * 1.25"),
        pytest.param("2028-11-22", "114 142.50", id="Thanksgiving 2028"),
        pytest.param("2029-11-21", "114 142.50", id="Thanksgiving 2029"),
        pytest.param("2127-11-26", "114 142.50", id="Thanksgiving 2127"),
        pytest.param("2028-02-28", "102 102 120", id="a leap day, then spring"),
        pytest.param("2027-03-13", "138 120 120", id="clocks go forward"),
        pytest.param("2027-11-06", "131.10 114 114", id="clocks go back"),
        pytest.param("2027-12-24", "131.10 163.88", id="Christmas on a Saturday: 163.875"),
        pytest.param("2028-01-01", "146.63", id="half a cent rounds up, not to even: 146.625"),
        pytest.param("2027-07-04", "195 156", id="the holiday itself, not the Monday off"),
        pytest.param("9999-12-30", "114", id="the last date there is"),
    ],
)
def test_each_night_is_priced_and_the_total_is_their_sum(catalogue, start, prices):
    expected = [Decimal(price) for price in prices.split()]
    offer = alder_house(catalogue, start, len(expected))
    assert (offer.room_type, offer.prices, offer.total) == ("one bed", expected, sum(expected))


def test_observed_days_cost_more_when_the_rules_say_so(data):
    rates = json.loads((data / "rates.json").read_text())
    rates["holidays"]["observed"] = True
    (data / "rates.json").write_text(json.dumps(rates))
    assert alder_house(load_catalogue(data), "2027-07-04", 3).prices == [195, 195, 156]


def test_other_room_types_are_alternatives_cheapest_first(catalogue):
    offer = alder_house(catalogue, "2027-04-06", room_types=["suite", "two beds", "one bed"])
    rates = [(rate.room_type, rate.total) for rate in (offer, *offer.alternatives)]
    assert rates == [("one bed", 120), ("two beds", 144), ("suite", 228)]


@pytest.mark.parametrize(
    ("criteria", "room_type"),
    [
        ({"budget": {"max": "179.40"}}, "one bed"),
        ({"budget": {"max": "179.39"}}, None),
        ({"budget": {"min": "156"}}, "one bed"),
        ({"budget": {"min": "156.01"}}, "two beds"),
        ({"max_distance_miles": {"airport": 12.4, "cityCenter": 0.5}}, "one bed"),
        ({"max_distance_miles": {"airport": 12.39}}, None),
        ({"max_distance_miles": {"cityCenter": 0}}, None),
    ],
)
def test_limits_are_inclusive_and_hold_for_every_night(catalogue, criteria, room_type):
    offer = alder_house(catalogue, "2027-08-05", 2, **criteria)  # 156.00 and 179.40
    assert (offer and offer.room_type) == room_type
