"""Whatever a guest of a small brand says, a booking is made or changed only as it was read back."""

from collections import Counter
from random import Random

import pytest

from chat_fn.flows.hotel.rooms import nights_of
from tests.chat_fn.flows.hotel.visits import Post, Visit

PLAUSIBLE = [
    *("Lisbon", "Porto", "any city", "Rabelo House", "Casa Azulejo", "5 to 8 March", "7 to 9 March", "20 March"),
    *("11 to 13 June", "9 to 11 April", "1 to 3 August", "add a night", "a week later", "one night less", "tomorrow"),
    *("2", "2 guests", "5 of us", "2 adults and a baby", "30 people", "2 rooms", "add a room", "several rooms"),
    *("a double", "a suite", "the loft", "any room", "under 110", "with parking", "search", "more", "the cheapest"),
    *("1", "book 1", "book 2", "compare 1 and 2", "tell me about 1", "how much is it?", "are taxes included?"),
    *("how far is the airport?", "what room types are there?", "can I cancel?", "is it booked?", "show my criteria"),
    *("change my booking", "move my booking", "cancel it", "book another room", "I lost my code", "{code}"),
    *("my name is Jo Doe", "jo@example.com", "note: a quiet room", "remove the note", "talk to a person"),
    *("yes", "yes", "yes", "yes", "yes", "no", "ok", "thanks", "not sure", "back", "start over", "repeat", "flibber"),
]
TERMS = ("checkIn", "checkOut", "roomType", "rooms", "total")


def check_consent(before, message, old, new):
    shown, made = before.view, new.model_dump(mode="json")
    if new.status == "cancelled":
        assert (shown["asking"], message in ("yes", "ok", "cancel it")) == ("cancel", True)
        return
    is_agreed = shown["asking"] == "confirm" and message in ("yes", "ok")
    if old:
        assert is_agreed
        seen = shown["change"]
    else:
        number = shown["pick"] if is_agreed else int(message.removeprefix("book "))
        [seen] = [shown["criteria"] | it for it in shown["hotels"] if it["number"] == number]
        assert shown["criteria"]["city"] in (None, new.city)
        assert not new.charges or shown["pick"] == number
    assert [made[key] for key in TERMS] == [seen[key] for key in TERMS]


@pytest.mark.parametrize("brand", ["portugal", "inn"])
@pytest.mark.parametrize("seed", range(5))
def test_no_turn_crashes_or_commits_what_was_not_agreed(request, brand, seed):
    request.getfixturevalue(brand)
    random, visit = Random(seed), Visit("5 to 8 March, 2 guests, search", "I like 1", "yes", mail=Post())
    code = visit.code
    for message in random.choices(PLAUSIBLE, k=50):
        print(message)  # shown if the test fails
        before, stored = visit.last, {it.confirmation: it for it in visit.bookings}
        visit.tell(message.format(code=code))
        for booking in visit.bookings:
            if booking != stored.get(booking.confirmation):
                check_consent(before, message, stored.get(booking.confirmation), booking)

    for hotel_id, room_type in {(it.hotel_id, it.room_type) for it in visit.bookings}:
        live = [
            it for it in visit.bookings if (it.hotel_id, it.room_type, it.status) == (hotel_id, room_type, "confirmed")
        ]
        nights = (night for it in live for night in nights_of(it.check_in, it.check_out) * it.rooms)
        assert visit.sold(hotel_id, room_type) == Counter(it.day for it in nights if (it.year, it.month) == (2027, 3))
