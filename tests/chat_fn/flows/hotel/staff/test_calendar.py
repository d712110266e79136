from tests.support.client import refusal

SEARCH = "suite 8/5/2027 to 8/7/2027 for 2 adults, search"


def offered(hotel):
    return {offer["hotelId"] for offer in hotel.chat(SEARCH).reply["view"]["hotels"]}


def test_the_calendar_gives_rooms_sold_and_left_and_what_the_rates_close(hotel):
    hotel.book("2027-08-31", rooms=3)
    assert (hotel.sold(), hotel.sold(month="2027-09")) == ({31: 3}, {1: 3})
    left = hotel.nights("left", month="2027-09")
    assert (len(left), left[1], left[2], left[20]) == (30, 37, 40, 0)
    assert hotel.nights("isClosedByRates", month="2027-09")[20]


def test_a_closed_night_is_not_offered_until_it_is_restored(hotel):
    assert "alder-house" in offered(hotel)
    hotel.allot("2027-08-06", "2027-08-06", 0)
    assert "alder-house" not in offered(hotel)
    assert [hotel.nights("left")[day] for day in (5, 6, 7)] == [40, 0, 40]
    hotel.allot("2027-08-06", "2027-08-06", None)
    assert "alder-house" in offered(hotel)


def test_an_allotment_below_what_is_sold_keeps_the_bookings_and_says_so(hotel):
    hotel.book(room_type="suite", rooms=3)
    assert hotel.allot("2027-08-06", "2027-08-07", 2, "suite") == {"oversold": ["2027-08-06"]}
    assert [hotel.nights("left", "suite")[day] for day in (5, 6, 7, 8)] == [1, 0, 2, 4]
    assert (hotel.sold("suite"), hotel.nights("left")[6]) == ({5: 3, 6: 3}, 40)


def test_a_bad_allotment_names_its_cause_and_changes_nothing(hotel):
    good = {"hotelId": "alder-house", "roomType": None, "from": "2027-08-05", "to": "2027-08-06", "rooms": 0}
    without_rooms = {name: value for name, value in good.items() if name != "rooms"}
    for body, cause in [
        (good | {"hotelId": "alder"}, 'hotelId: no hotel has the id "alder"'),
        (good | {"roomType": "attic"}, "one bed, two beds, suite"),
        (good | {"to": "2027-08-04"}, "before the first"),
        (good | {"to": "2031-01-01"}, "at most 731 nights"),
        (good | {"from": 0}, "from: "),
        (good | {"rooms": -1}, "rooms: "),
        (good | {"rooms": 1.5}, "rooms: "),
        (good | {"rooms": False}, "rooms: "),
        (without_rooms, "rooms: "),
    ]:
        response = hotel.staff.put("/staff/availability", json=body)
        assert refusal(response) == (422, "invalid_request") and cause in response.json()["detail"], response.text
    assert set(hotel.nights("left").values()) == {40}
    assert refusal(hotel.staff.get("/staff/availability?hotelId=alder-house&month=2027-13"))[0] == 422
