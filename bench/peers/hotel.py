"""The prompt and the tools that every peer uses. Prices come from the pricing function, as Frontdesk's do."""

import json
import os
import secrets
from functools import cache
from typing import Any, Literal

import httpx2

from peers import table

MODEL = os.environ["MODEL"]
INSTRUCTIONS = """\
You are the warm, brief front desk of Fernhollow Hotels, which books hotels in Portland, Oregon only.
Help with trip questions about the area, and decline other topics. Today is Thursday, July 15, 2027.
Ask, one at a time, whether Portland suits, then for dates, nightly budget, room type, amenities, and
distances to the airport and the city center. Skip what is answered. Then sum up and offer to search.
Check-in is after today, and a stay is 1 to 30 nights. Read dates back with weekday and year.
List the hotels found: numbered, cheapest first, with room type and total. The guest may then book one,
compare some in a table, or change the search. Book only when they ask to. Never make up a price or a code.
"""

Room = Literal["one bed", "two beds", "suite"]
Amenity = Literal[
    "freeWiFi", "nonSmoking", "freeBreakfast", "freeParking", "airportShuttle", "roomService",
    "fitnessCenter", "petFriendly", "digitalKey", "boutique", "onSiteRestaurant", "indoorPool",
    "businessCenter", "meetingRoom", "evCharging", "connectingRooms", "eveningReception", "concierge",
    "streaming", "kitchen", "tennis", "outdoorPool", "newHotel",
]  # fmt: skip

_http = cache(httpx2.Client)


def _quotes(check_in: str, check_out: str, room: Room, **criteria: Any) -> list[dict[str, Any]]:
    """One plain POST: a peer does not pay for an MCP client."""
    arguments = {"startDate": check_in, "endDate": check_out, "roomTypes": [room], "limit": 10, **criteria}
    params = {"name": "search_hotels", "arguments": arguments}
    call = {"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": params}
    reply = _http().post(os.environ["PRICING_URL"], json=call, headers={"accept": "application/json"})
    return list(reply.json()["result"]["structuredContent"]["hotels"])


def _only(fields: list[str], quotes: list[dict[str, Any]]) -> str:
    return json.dumps([{name: quote[name] for name in fields} for quote in quotes], separators=(",", ":"))


def search_hotels(
    check_in: str,
    check_out: str,
    room: Room,
    amenities: list[Amenity],
    max_budget: float | None,
    airport_miles: float | None,
    center_miles: float | None,
) -> str:
    """Find the ten cheapest hotels that fit. Dates are YYYY-MM-DD, and the budget is for a night."""
    miles = {"airport": airport_miles, "cityCenter": center_miles}
    criteria = {"amenities": amenities, "budget": {"max": max_budget}, "maxDistanceMiles": miles}
    return _only(["hotelId", "hotelName", "total"], _quotes(check_in, check_out, room, **criteria))


def compare_hotels(
    check_in: str,
    check_out: str,
    room: Room,
    hotel_ids: list[str],
    feature: Literal["prices", "amenities", "rooms", "distanceMiles"],
) -> str:
    """Get one feature of several hotels, to compare them on."""
    return _only(["hotelName", feature], _quotes(check_in, check_out, room, hotelIds=hotel_ids))


def book_hotel(check_in: str, check_out: str, room: Room, hotel_id: str) -> str:
    """Book a room at today's price, and get its confirmation code."""
    [quote] = _quotes(check_in, check_out, room, hotelIds=[hotel_id])
    code = secrets.token_hex(6).upper()
    stay = {"hotel": hotel_id, "room": room, "checkIn": check_in, "checkOut": check_out}
    booking = json.dumps({"confirmation": code, "address": quote["address"], "total": quote["total"], **stay})
    table.save(f"booking#{code}", booking)
    return booking


TOOLS = (search_hotels, compare_hotels, book_hotel)
