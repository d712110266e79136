import csv
import io
import json

import pytest

from chat_fn.engine import McpUnavailable
from chat_fn.flows.hotel.staff import bookings
from tests.chat_fn.flows.hotel.staff.hotel import ANN, Hotel, reservation, store_all, write_data
from tests.support.client import Guest, refusal


def test_a_booking_from_the_chat_is_found_by_day_code_email_and_surname(hotel):
    guest = Guest(hotel.public)
    guest.say("suite 8/30/2027 to 9/2/2027 for 2 adults, search", context={"guest": ANN})
    reply = guest.say("book 1")
    shown = reply["view"]["booking"] or guest.say("yes")["view"]["booking"]
    hotel.book("2027-08-31", guest={"name": "Rui Matos", "email": "rui@example.com"})
    [listed] = hotel.get("bookings", arriving="2027-08-30")["bookings"]
    assert listed.items() >= (shown | {"guestEmail": ANN["email"]}).items()
    code = shown["confirmation"]
    for q in (code.lower().replace("-", ""), " ANN@example.com ", "lee"):
        assert hotel.codes(q=q) == [code]
    assert hotel.get("bookings", q="Nobody") == {"bookings": [], "next": None}


def test_a_long_day_comes_in_pages(hotel):
    codes = hotel.hold([reservation() for _ in range(55)])
    first = hotel.get("bookings", arriving="2027-08-05")
    rest = hotel.codes(arriving="2027-08-05", after=first["next"])
    assert [it["confirmation"] for it in first["bookings"]] + rest == sorted(codes)


def test_bad_queries_name_their_cause(hotel):
    for query, cause in [
        ("bookings", "either arriving"),
        ("bookings?arriving=2027-08-05&q=lee", "either arriving"),
        ("bookings?arriving=5/8/2027", "arriving: "),
        ("bookings?arriving=2027-02-30", "arriving: "),
        ("bookings?arriving=0", "such as 2027-03-05"),
        ("bookings?q=%00", "q: "),
        ("bookings?q=lee&after=x", "after: "),
        ("export?from=2027-08-05&to=2027-08-04", "before the first"),
    ]:
        response = hotel.staff.get(f"/staff/{query}")
        assert refusal(response) == (422, "invalid_request") and cause in response.json()["detail"], query
    assert refusal(hotel.staff.post("/staff/bookings/2346-2346-234C/cancel")) == (404, "unknown_booking")


def test_a_no_shows_room_is_freed_past_the_deadline_and_the_guest_is_told_once(hotel):
    code = hotel.book("2027-07-14", nights=3, rooms=2, owner="someone")
    assert hotel.sold(month="2027-07") == {14: 2, 15: 2, 16: 2}
    for _ in range(2):
        assert hotel.post(f"bookings/{code}/cancel")["status"] == "cancelled"
    assert hotel.sold(month="2027-07") == {}
    assert [mail["to"] for mail in hotel.mail()].count(ANN["email"]) == 1


def test_a_change_is_priced_first_and_then_moves_the_rooms_under_the_same_code(hotel):
    code = hotel.book()
    change = {"checkIn": "2027-08-06", "checkOut": "2027-08-09", "roomType": "suite", "rooms": 2, "guests": 5}
    preview = hotel.post(f"bookings/{code}/preview", **change)
    assert (preview["before"]["total"], preview["after"]["total"]) == (208, 2 * 3 * 250 + 5 * 3 * 2)
    for unseen in ({}, {"total": 1529}):
        response = hotel.staff.post(f"/staff/bookings/{code}/change", json=change | unseen)
        assert refusal(response) == (409, "terms_changed") and "$1,530.00" in response.json()["detail"]
    assert (hotel.sold(), hotel.mail()) == ({5: 1, 6: 1}, [])

    for _ in range(2):  # the second is a retry
        changed = hotel.post(f"bookings/{code}/change", **change, total=1530, version=preview["before"]["version"])
        assert changed == hotel.get(f"bookings/{code}")
    assert (hotel.sold(), hotel.sold("suite")) == ({}, {6: 2, 7: 2, 8: 2})
    assert (hotel.codes(arriving="2027-08-05"), hotel.codes(arriving="2027-08-06")) == ([], [code])
    assert [mail["to"] for mail in hotel.mail()].count(ANN["email"]) == 1


def test_a_guest_who_has_arrived_can_stay_on_in_the_last_room(hotel):
    code = hotel.book("2027-07-14", room_type="suite")
    hotel.allot("2027-07-14", "2027-07-20", 1, "suite")
    hotel.post(f"bookings/{code}/change", checkOut="2027-07-17", total=3 * 250 + 12)
    assert hotel.sold("suite", "2027-07") == {14: 1, 15: 1, 16: 1}


class PricingDown:
    async def call(self, tool, arguments):
        raise McpUnavailable


def test_details_alone_keep_their_price_and_need_no_pricing(store):
    hotel = Hotel(store, PricingDown())
    code = hotel.book(total=150, guest=ANN | {"phone": "+1 503 555 0100"})
    changed = hotel.post(f"bookings/{code}/change", guestName="Ann Ito", guestPhone=None, requests=["A cot"])
    assert changed.items() >= {"total": 150, "guestPhone": None, "guestEmail": ANN["email"]}.items()
    assert (hotel.codes(q="Lee"), hotel.codes(q="Ito"), changed["requests"]) == ([], [code], ["A cot"])
    response = hotel.staff.post(f"/staff/bookings/{code}/preview", json={"rooms": 2})
    assert refusal(response) == (503, "mcp_unavailable")


def test_a_refused_change_names_its_cause_and_leaves_the_booking(hotel):
    code = hotel.book()
    hotel.book(room_type="suite", rooms=4)
    hotel.allot("2027-08-20", "2027-08-20", 0)
    before = hotel.get(f"bookings/{code}")
    for change, status, cause in [
        ({"roomType": "suite"}, 409, "Too few rooms"),
        ({"checkOut": "2027-08-22"}, 409, "Staff have closed Friday, August 20"),
        ({"checkIn": "2027-09-10", "checkOut": "2027-09-12"}, 409, "at least 3 nights"),
        ({"checkIn": "2027-09-19", "checkOut": "2027-09-22"}, 409, "rates close Monday, September 20"),
        ({"rooms": 2, "version": 99}, 409, "Someone has changed"),
        ({"checkOut": "2027-08-05"}, 422, "1 to 30 nights"),
        ({"checkIn": "2027-07-14"}, 422, "has passed"),
        ({"roomType": "attic"}, 422, "one bed, two beds, suite"),
        ({"guests": 3}, 422, "sleeps 2"),
        ({"rooms": 6}, 422, "rooms: "),
        ({"rooms": True}, 422, "rooms: "),
        ({"guestEmail": "ann@example.com\nBcc: x@example.com"}, 422, "guestEmail: "),
        ({"guestName": "\ud800"}, 422, "guestName: "),
        ({"checkin": "2027-08-04"}, 422, "checkin: "),
    ]:
        for action in ("preview", "change"):
            response = hotel.staff.post(f"/staff/bookings/{code}/{action}", content=json.dumps(change))
            assert refusal(response)[0] == status and cause in response.json()["detail"], response.text
    assert (hotel.get(f"bookings/{code}"), hotel.sold()) == (before, {5: 1, 6: 1})
    hotel.post(f"bookings/{code}/cancel")
    assert "cancelled" in hotel.staff.post(f"/staff/bookings/{code}/change", json={"rooms": 2}).json()["detail"]


def test_the_last_room_sold_during_a_change_is_not_sold_twice(hotel, store, monkeypatch):
    code = hotel.book()
    hotel.book(room_type="suite", rooms=3)
    commit = store.commit

    async def lose_the_race(writes):
        monkeypatch.setattr(store, "commit", commit)
        await store_all(store, [reservation(room_type="suite")])
        await commit(writes)

    monkeypatch.setattr(store, "commit", lose_the_race)
    response = hotel.staff.post(f"/staff/bookings/{code}/change", json={"roomType": "suite", "total": 508})
    assert refusal(response) == (409, "rooms_unavailable")
    assert (hotel.sold(), hotel.sold("suite")) == ({5: 1, 6: 1}, {5: 4, 6: 4})


def test_an_export_holds_its_days_and_guests_words_stay_text(hotel):
    guest = {"name": '=HYPERLINK("http://example.com";+1)', "email": "josé@example.com", "phone": "+1 503 555 0100"}
    code = hotel.book(guest=guest, requests=['@home,\r\n"late"', '"=1'])
    hotel.book("2027-08-06")
    response = hotel.staff.get("/staff/export?from=2027-08-01&to=2027-08-05")
    assert response.headers["content-type"] == "text/csv; charset=utf-8" and "x-next" not in response.headers
    assert response.content.startswith(b"\xef\xbb\xbf")
    [row] = csv.DictReader(io.StringIO(response.content.decode("utf-8-sig")))
    assert row.items() >= {"confirmation": code, "total": "208.00", "charges": "City tax 8.00"}.items()
    assert [row[name] for name in ("guestName", "guestEmail", "guestPhone", "requests")] == [
        "'=HYPERLINK(\"http://example.com\";'+1)",
        "josé@example.com",
        "'+1 503 555 0100",
        '\'@home, "late"; "\'=1',
    ]


def test_an_export_opens_in_the_brands_locale(store, tmp_path, monkeypatch):
    monkeypatch.setenv("FRONTDESK_DATA_DIR", str(data := write_data(tmp_path / "german")))
    (data / "brand.json").write_text(json.dumps(json.loads((data / "brand.json").read_text()) | {"locale": "de-DE"}))
    hotel = Hotel(store)
    hotel.book(requests=["a,=1"])
    [row] = csv.DictReader(io.StringIO(hotel.staff.get("/staff/export").content.decode("utf-8-sig")), delimiter=";")
    assert (row["total"], row["requests"]) == ("208,00", "a,'=1")


def test_an_umlaut_is_found_however_it_is_spelt(hotel):
    codes = [hotel.book(guest={"name": name}) for name in ("Jürgen Müller", "Eva Schroeder")]
    assert hotel.codes(q="Mueller") + hotel.codes(q="Schröder") == codes


@pytest.mark.parametrize(("limit", "value"), [("EXPORT_ROWS", 3), ("EXPORT_BYTES", 700)])
def test_the_parts_of_a_long_export_join_into_one_sheet(hotel, monkeypatch, limit, value):
    monkeypatch.setattr(bookings, limit, value)
    codes = hotel.hold([reservation(f"2027-08-{day:02}") for day in range(1, 9)])
    parts = [hotel.staff.get("/staff/export")]
    while after := parts[-1].headers.get("x-next"):
        parts.append(hotel.staff.get("/staff/export", params={"after": after}))
    rows = csv.DictReader(io.StringIO(b"".join(part.content for part in parts).decode("utf-8-sig")))
    assert len(parts) > 2 and [row["confirmation"] for row in rows] == codes


def test_a_surname_is_found_with_or_without_a_space_after_its_prefix(hotel):
    names = ("Mary Mc Carthy", "Tom McCarthy", "Seán Ó Briain", "Mac Miller")
    mary, tom, sean, mac = (hotel.book(guest={"name": name, "email": "a@example.com"}) for name in names)
    for words, codes in {
        "McCarthy": {mary, tom},
        "Mc Carthy": {mary, tom},
        "Mary McCarthy": {mary},
        "O'Briain": {sean},
        "Briain": {sean},
        "Mac Miller": {mac},
        "Miller": {mac},
    }.items():
        assert {*hotel.codes(q=words)} == codes, words
