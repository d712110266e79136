import asyncio
import re
from datetime import datetime

import pytest

from tests.chat_fn.flows.hotel.mail.hotel import GUEST, WEBHOOK_KEY
from tests.docs.guide import DOCS


def test_each_event_is_signed_and_holds_the_booking(hotel, receiver):
    code = hotel.book()
    hotel.run_jobs()
    hotel.change(code, guests=2)
    hotel.run_jobs()
    hotel.cancel(code)
    hotel.run_jobs()
    assert [(it["type"], it["data"]["revision"], it["data"]["status"]) for it in receiver.events] == [
        ("booking.created", 0, "confirmed"),
        ("booking.changed", 1, "confirmed"),
        ("booking.cancelled", 2, "cancelled"),
    ]
    data = receiver.events[-1]["data"]
    assert data.items() >= hotel.client.get(f"/bookings/{code}").json().items()
    assert data["guest"]["email"] == GUEST and "owner" not in data
    assert len({headers["webhook-id"] for headers, _ in receiver.requests}) == 3
    manual = {}
    exec(re.search(r"```python\n(.*?)```", (DOCS / "mail.md").read_text(), re.S)[1], manual)
    for headers, body in receiver.requests:
        assert manual["is_genuine"](headers, body, WEBHOOK_KEY)
        assert not manual["is_genuine"](headers, body + b" ", WEBHOOK_KEY)


@pytest.mark.parametrize("status", [307, 404, 500])
def test_an_event_that_is_not_taken_comes_again_as_the_same(hotel, receiver, status):
    receiver.status = status
    hotel.book()
    assert hotel.run_jobs() == ["failed"]
    receiver.status = 200
    assert hotel.run_jobs() == ["done"]
    (first, body), (second, same_body) = receiver.requests
    assert (first["webhook-id"], body) == (second["webhook-id"], same_body)


def test_a_receiver_that_is_gone_is_not_asked_again(hotel, receiver):
    receiver.status = 410
    hotel.book()
    assert (hotel.run_jobs(), hotel.run_jobs()) == (["given_up"], [])


def erase(hotel):
    assert hotel.client.post(
        "/staff/erase", json={"email": GUEST}, headers={"Authorization": "Bearer staff"}
    ).is_success


def let_a_year_pass(hotel):
    hotel.host.pinned_time = datetime(2029, 1, 1)
    asyncio.run(hotel.desk.worker.ask_for_chores())


@pytest.mark.usefixtures("years_on")
@pytest.mark.parametrize("remove_the_guest", [erase, let_a_year_pass])
def test_the_receiver_hears_that_a_guests_data_has_gone_and_no_mail_is_sent(hotel, inbox, receiver, remove_the_guest):
    code = hotel.book()
    hotel.run_jobs()
    remove_the_guest(hotel)
    hotel.run_jobs()
    _, erased = receiver.events
    assert erased["type"] == "booking.erased"
    assert erased["data"].items() >= {"confirmation": code, "guest": None, "guestName": None}.items()
    assert len({headers["webhook-id"] for headers, _ in receiver.requests}) == 2
    assert len(inbox.to(GUEST)) == 1
