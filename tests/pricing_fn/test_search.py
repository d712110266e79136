from datetime import date, timedelta
from random import Random

import pytest

from harness.plain_pricing import CITIES, made_up_catalogue, plain_search, with_every_rule
from shared.pricing import MAX_RESTRICTIONS, Search

WEEK = {"start_date": "2027-08-01", "end_date": "2027-08-08"}


def any_search(catalogue, random, days=1500):
    def maybe(value):
        return value if random.random() < 0.3 else None

    start = date(2027, 1, 1) + timedelta(random.randrange(days))
    return Search(
        start_date=start,
        end_date=start + timedelta(random.randint(1, 30)),
        amenities=random.sample(list(catalogue.brand.amenities), random.choice([0, 0, 1, 2, 6])),
        room_types=random.sample(list(catalogue.brand.room_types), random.randint(0, 3)),
        budget={"min": maybe(random.randint(0, 150)), "max": maybe(random.randint(150, 400))},
        max_distance_miles={"airport": maybe(random.randint(0, 30)), "cityCenter": maybe(random.randint(0, 9))},
        hotel_ids=maybe([f"hotel-{random.randrange(80)}" for _ in range(random.randrange(30))]),
        order=random.choice(["price", "price", "airport", "cityCenter"]),
        limit=maybe(random.randint(1, 20)),
        offset=maybe(random.randrange(30)) or 0,
    )


@pytest.mark.parametrize("cents", [range(6_000, 40_000), range(10_000, 10_010), range(10_000, 20_000, 2_000)])
def test_search_equals_a_plain_loop(catalogue, cents):
    random = Random(len(cents))
    hotels = made_up_catalogue(catalogue, 60, random, cents)
    empty = 0
    for _ in range(300):
        search = any_search(hotels, random)
        results = hotels.search(search)
        assert results == plain_search(hotels, search), search
        empty += not results.matches
    assert 20 < empty < 200


def test_search_equals_a_plain_loop_under_every_rule(catalogue):
    random = Random(2)
    hotels = with_every_rule(made_up_catalogue(catalogue, 50, random), random)
    rules = set()
    for _ in range(250):
        party = {"rooms": random.randint(1, 5), "guests": random.choice([None, 3, 7])}
        party |= {"sleeps": random.choice([None, 2, 4]), "city": random.choice([None, None, *CITIES])}
        search = any_search(hotels, random, days=365).model_copy(update=party)
        results, expected = hotels.search(search), plain_search(hotels, search)
        assert (results.hotels, results.matches) == (expected.hotels, expected.matches), search
        assert results.relaxations == expected.relaxations
        assert len(results.restrictions) == min(len(expected.restrictions), MAX_RESTRICTIONS)
        assert all(restriction in expected.restrictions for restriction in results.restrictions)
        rules |= {restriction.rule for restriction in results.restrictions}
    assert rules == {"closed", "minStay"}


@pytest.mark.parametrize("order", ["price", "airport", "cityCenter"])
def test_pages_join_up_among_ties(catalogue, order):
    hotels = made_up_catalogue(catalogue, 60, Random(1), cents=[10_000, 12_000])
    pages = [hotels.search(Search(**WEEK, order=order, limit=7, offset=n)) for n in range(0, 70, 7)]
    joined = [hotel for page in pages for hotel in page.hotels]
    assert joined == hotels.search(Search(**WEEK, order=order)).hotels


def test_a_page_past_the_end_is_empty_but_still_counts(catalogue):
    results = catalogue.search(Search(**WEEK, offset=10**30, limit=10**30))
    assert (results.hotels, results.matches, results.relaxations) == ([], 36, [])


def test_an_empty_result_says_what_each_dropped_criterion_would_give(catalogue):
    # Three hotels have tennis, and none is within 1 mile of the airport. One other hotel is.
    search = Search(**WEEK, amenities=["tennis", "freeWiFi"], max_distance_miles={"airport": 1})
    assert [(r.criterion, r.amenity, r.hotels) for r in catalogue.search(search).relaxations] == [
        ("amenities", "tennis", 1),
        ("amenities", "freeWiFi", 0),
        ("amenities", None, 1),
        ("airport", None, 3),
    ]


def test_the_sample_uses_every_amenity_and_can_fill_a_list(catalogue):
    assert {key for hotel in catalogue.hotels for key in hotel.amenities} == set(catalogue.brand.amenities)
    for room in catalogue.brand.room_types:
        search = Search(**WEEK, room_types=[room], amenities=["freeWiFi", "freeParking"], budget={"max": 700})
        assert catalogue.search(search).matches >= 8
