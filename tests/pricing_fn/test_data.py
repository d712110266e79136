import json

import pytest

from pricing_fn.catalogue import load_catalogue
from shared.layers import DataError
from shared.pricing import Search

HOTEL = {
    "id": "only-inn",
    "name": "Only Inn",
    "address": "1 Sample Street",
    "basePrice": 100,
    "rooms": {"one bed": 0, "suite": 2},
    "amenities": ["freeWiFi"],
    "distanceMiles": {"airport": 1, "cityCenter": 2},
}
NIGHT = Search(start_date="2027-04-06", end_date="2027-04-07")


def fault(data):
    with pytest.raises(DataError) as raised:
        load_catalogue(data)
    return str(raised.value)


def test_replacing_the_hotels_is_enough_and_no_rooms_means_not_offered(data):
    (data / "hotels.json").write_text(json.dumps([HOTEL]))
    [offer] = load_catalogue(data).search(NIGHT).hotels
    assert (offer.room_type, offer.total, offer.rooms, offer.alternatives) == ("suite", 190, {"suite": 2}, [])


def test_a_file_as_people_save_it_reads_like_a_clean_one(data):
    untidy = HOTEL | {"name": " Cafe\u0301\u00a0 Inn ", "basePrice": "100.00", "amenities": ["tennis", " tennis "]}
    text = json.dumps([untidy], indent=2, ensure_ascii=False)
    (data / "hotels.json").write_text(text, "utf-8-sig", newline="\r\n")
    [offer] = load_catalogue(data).search(NIGHT).hotels
    assert (offer.hotel_name, offer.total, offer.amenities) == ("Café Inn", 190, ["tennis"])


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"id": "first"}, "first: id: duplicate"),
        ({"name": "FIRST  inn"}, "only-inn: name: duplicate"),
        ({"id": "a#b"}, "a#b: id: "),
        ({"id": "a\n"}, "entry 2: id: "),
        ({"id": "a" * 65}, "id: String should have at most 64"),
        ({"name": "Only\nInn"}, "only-inn: name: must not hold line breaks"),
        ({"name": "First\u200b \u202eInn"}, "only-inn: name: duplicate"),
        ({"name": " "}, "only-inn: name: must not be blank"),
        ({"address": "\x1b[2J"}, "only-inn: address: must not hold"),
        ({"amenities": ["wifi"]}, "only-inn: amenities: 'wifi' is not one of freeWiFi"),
        ({"rooms": {"loft": 1}}, "only-inn: rooms: 'loft' is not one of"),
        ({"rooms": {"suite": -1}}, "only-inn: rooms: suite: "),
        ({"rooms": {"suite": 1.5}}, "only-inn: rooms: suite: "),
        ({"rooms": {"suite": True}}, "only-inn: rooms: suite: "),
        *(
            ({"basePrice": price}, "only-inn: basePrice: ")
            for price in (-1, 0, float("nan"), float("inf"), 1e300, 1.234, "1,200", True, None)
        ),
        ({"prices": {"suite": 130.555}}, "only-inn: prices: suite: 130.555 has more than two decimals"),
        ({"prices": {"two beds": 130}}, "only-inn: prices: 'two beds' is not one of one bed, suite"),
        ({"prices": {"suite": 0}}, "only-inn: prices: suite: "),
        ({"sleeps": {"suite": 0}}, "only-inn: sleeps: suite: "),
        ({"distanceMiles": {"airport": -1, "cityCenter": 1}}, "only-inn: distanceMiles: airport: "),
        ({"distanceMiles": {"airport": float("inf"), "cityCenter": 1}}, "only-inn: distanceMiles: airport: "),
        ({"stars": 4}, "only-inn: stars: Extra"),
    ],
)
def test_a_bad_hotel_is_named_with_its_field(data, change, message):
    hotels = [HOTEL | {"id": "first", "name": "First Inn"}, HOTEL | change]
    (data / "hotels.json").write_text(json.dumps(hotels))
    assert any("hotels.json: " in line and message in line for line in fault(data).splitlines())


@pytest.mark.parametrize(
    ("file", "old", "new", "message"),
    [
        ("rates.json", "[1, 2]", "[1]", "month 2 is listed 0 times"),
        ("rates.json", "[1, 2]", "[1, 2, 3]", "month 3 is listed 2 times"),
        ("rates.json", "0.85", "-0.85", "seasons: winter: factor: "),
        ("rates.json", "0.85", "85", "seasons: winter: factor: "),
        ("rates.json", "0.85", "NaN", "seasons: winter: factor: "),
        ("rates.json", ', "suite": 1.9', "", "roomTypes: 'suite' is in brand.json but has no rate"),
        ("rates.json", '"suite": 1.9', '"suite": 1.9, "loft": 2', "roomTypes: 'loft' is not in brand.json"),
        ("rates.json", '"US"', '"Oregon"', "holidays: country: "),
        ("rates.json", '"Friday"', '"Fri"', "weekend: nights: 0: "),
        ("rates.json", '"observed"', '"observe"', "holidays: observe: Extra"),
        ("hotels.json", '"Alder House",', '"Alder House"', "line 5, column 5: bad JSON"),
        ("hotels.json", "120,", '120, "basePrice": 12,', "alder-house: basePrice: is given twice"),
        ("brand.json", "Fernhollow Hotels", "Fern\\u0000hollow", "name: must not hold"),
        ("brand.json", "free WiFi", "free\\u001bWiFi", "label: must not hold control characters"),
        ("brand.json", '"timeZone"', '"locale": "English", "timeZone"', "locale: must be a language and a country"),
        ("brand.json", '"timeZone"', '"distanceUnit": "m", "timeZone"', "distanceUnit: "),
        ("brand.json", "America/Los_Angeles", "Pacific", "timeZone: "),
    ],
)
def test_a_slip_in_a_file_is_named(data, file, old, new, message):
    (data / file).write_text((data / file).read_text().replace(old, new, 1))
    assert fault(data).startswith(str(data / file))
    assert message in fault(data)


@pytest.mark.parametrize(
    "content",
    [b"", b"[]", b"{}", b"[1]", b"null", b"[" * 100_000, "[]".encode("utf-16")],
    ids=lambda content: repr(content[:4]),
)
def test_a_file_with_no_hotels_is_refused(data, content):
    (data / "hotels.json").write_bytes(content)
    assert fault(data).startswith(str(data / "hotels.json"))


def test_a_missing_file_is_named(data):
    (data / "rates.json").unlink()
    assert "rates.json" in fault(data)


def test_a_fault_in_every_hotel_is_cut_short(data):
    (data / "hotels.json").write_text(json.dumps([HOTEL | {"stars": 4}] * 500))
    assert fault(data).splitlines()[20].endswith("and 480 more")
