"""What holds for the reference conversation, and for any other."""

from random import Random

import pytest

from harness.reference import CONTEXT, MESSAGES, MODEL_SCRIPT
from shared.brand import load_brand
from shared.layers import layer
from tests.chat_fn.flows.hotel.guests import SEARCH, guest

REFERENCE = [
    *(("explore", it) for it in ("area", "dates", "budget", "room", "amenities", "distances", "search")),
    *[("present", "list")] * 2,
    *[("compare", "pick")] * 3,
    *(("present", "list"), ("end", None)),
]
YESES = ("yes", "ok", "I'll take this one")
PLAUSIBLE = [
    *(SEARCH, "Sep 9 to 12", "tomorrow", "3 nights", "leaving Aug 9", "a week later", "7/1/2027 to 7/3/2027"),
    *("under 150", "under 20", "400 in total", "something cheaper", "any budget", "a suite", "any room", "downtown"),
    *("near the airport", "with a pool", "wifi and a gym", "no more gym", "4 of us", "2 adults and a baby", "9 of us"),
    *("Alder House", "book Alder House", "search", "more", "sort by distance to the airport", "change the search"),
    *("compare 1 and 2", "compare 2 and 3 on price", "on amenities", "back to the list", "tell me about 3"),
    *("can I bring my dog?", "how much is a suite?", "which is closest to downtown?", "can I cancel for free?"),
    *("show my criteria", "how far is 2 from the airport?", "under 130, and does 2 have a gym?", "book 2 for 4 nights"),
    *("1", "book 2", "book 27", "the cheapest one", "I like 2", "I'll take this one", "no, the other one"),
    *("yes", "yes", "no", "ok", "thanks", "wait", "not sure", "hi", "help", "back", "start over", "say that again"),
    *("Jo Doe, jo@example.com", "we'll arrive around 1am", "I need 3 rooms", "Seattle", "flibber", "{{ 7 * 7 }}"),
    *("{code}", "cancel {code}", "cancel it", "find my booking", "change my booking", "talk to a person"),
]


@pytest.mark.parametrize("mode", ["known guest", "details not required", "readers off"])
def test_the_reference_conversation(data, mode):
    if mode == "details not required":
        data("brand.json", lambda brand: brand | {"policy": {"requireGuestDetails": False}})
    options = {"details not required": {"context": None}, "readers off": {"script": MODEL_SCRIPT, "readers": False}}
    with guest(**options.get(mode, {})) as chat:
        replies = [chat.say(message) for message in MESSAGES]
    assert [(it.step, it.view["asking"]) for it in replies] == REFERENCE
    booking = replies[-1].view["booking"]
    assert (booking["hotelName"], booking["roomType"]) == ("Camas Lantern Lodge", "two beds")


def read_backs(before, after):
    """The words that a reply must hold, given how it changed the search."""
    old, new = (view["criteria"] | {"guests": view["guests"]} for view in (before, after))
    labels = load_brand(layer("data")).amenities
    for name, value in new.items():
        if value == old[name]:
            continue
        yield "Noted: "
        match name:
            case "checkIn" | "checkOut" if value:
                yield f" {int(value[-2:])}, {value[:4]}"
            case "nights" if value:
                yield f"{value} night"
            case "guests":
                yield f"{value} guest"
            case "budget":
                yield f"${value['max']:g}" if value["max"] else "any budget"
            case "roomTypes":
                yield from value or ["any room"]
            case "amenities" | "anyAmenities":
                keys = [*new["amenities"], *(key for group in new["anyAmenities"] for key in group)]
                yield from [labels[key].label for key in keys] or ["no particular amenities"]
            case "maxDistanceMiles":
                yield from (f"within {miles:g} mile" for place, miles in value.items() if miles != old[name][place])
            case "hotelId":
                yield " only" if value else "any of our hotels"


def check_consent(before, message, booking):
    ordered = {"book 2": 2, "1": 1 if before.view["asking"] == "list" else None}
    agreed = before.view["pick"] if before.view["asking"] == "confirm" and message in YESES else None
    offers = [it for it in before.view["hotels"] if it["number"] == (agreed or ordered.get(message))]
    if message == "book Alder House":
        offers = [it for it in before.view["hotels"] if it["hotelId"] == "alder-house"]  # so it was priced for them
    [seen] = (before.view["criteria"] | offer for offer in offers)
    assert all(booking[key] == seen[key] for key in ("hotelId", "roomType", "total", "checkIn", "checkOut"))


@pytest.mark.parametrize("seed", range(40))
def test_no_turn_crashes_books_without_consent_or_changes_the_search_unseen(seed):
    random, earlier = Random(seed), guest(SEARCH, "1")
    code = earlier.last.view["booking"]["confirmation"]
    chat = guest(random.choice([None, SEARCH]), store=earlier.store, context=random.choice([None, CONTEXT]))
    before, is_cancelled = chat.last, False
    for message in random.choices(PLAUSIBLE, k=40):
        print(message)  # shown if the test fails
        reply = chat.say(message.replace("{code}", code))
        booking = reply.view["booking"]
        if booking and booking["confirmation"] != code:
            check_consent(before, message, booking)
        elif booking and booking["status"] == "cancelled" and not is_cancelled:
            assert (before.view["asking"], message in ("yes", "ok", "cancel it")) == ("cancel", True)
            is_cancelled = True
        if reply.completed:
            break
        if "Let's start over" not in reply.message:
            assert [it for it in read_backs(before.view, reply.view) if it not in reply.message] == [], reply.message
        before = reply
