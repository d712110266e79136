"""Answering a question from facts: of the hotel under discussion, the list, the terms or the operator's answers."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import timedelta
from typing import Any

from chat_fn.engine import Turn
from chat_fn.flows.hotel import booking, guest, searching, wishing
from chat_fn.flows.hotel.listing import Offer, rank
from chat_fn.flows.hotel.meaning import Act, Ask, Pick
from chat_fn.flows.hotel.pricing import search_hotels
from chat_fn.flows.hotel.services import Hotels
from chat_fn.flows.hotel.staff import unanswered
from chat_fn.flows.hotel.state import Trip
from shared.pricing import Order, Results, Search

UNLISTED = 0  # the number of a hotel that was looked up only to answer a question
LONGEST_QUESTION = 200  # of those that are remembered
_FOLLOWS_UP = re.compile(r"(?:(?:ok|so)\W+)?(?:and|(?:what|how) about)\b", re.IGNORECASE)
_SAYS_FREE = re.compile(r"\b(?:free|incl(?:uded?|udes)?|complimentary|gratis|without|at no|for nothing)\b", re.I)


class PricingDown(Exception):
    """The guest has been told."""


def with_follow_up(turn: Turn[Hotels], acts: tuple[Act, ...]) -> tuple[Act, ...]:
    """Straight after a question on one hotel, "what about 3?" asks the same of another, and picks none."""
    trip = turn.state(Trip)
    match acts:
        case (Pick(number, "inferred"),) if trip.last_question and _FOLLOWS_UP.match(turn.text):
            earlier = turn.services.language.read(trip.last_question, guest.scene_of(turn)).acts
            asks = (replace(act, hotels=(number,), of_list=False) for act in earlier if isinstance(act, Ask))
            acts = tuple(asks) or acts
    on_one = (act.words for act in acts if isinstance(act, Ask) and act.topic and len(act.hotels) == 1)
    trip.last_question = next((words for words in on_one if len(words) <= LONGEST_QUESTION), None)
    return acts


async def answer(turn: Turn[Hotels], ask: Ask, named: Sequence[Offer]) -> str:
    """One paragraph, with yes or no first where that fits. `named` are the offers that the question points to."""
    listing = turn.state(Trip).listing
    if len(named) < len(ask.hotels):
        return turn.say("not_listed")
    try:
        hotels = [it for offer in named for it in await _as_of_now(turn, offer)] or await _subject(turn, ask)
        if ask.best and ask.topic == "distance" and hotels:  # of those named
            hotels = [min(hotels, key=lambda offer: rank(offer, _order(ask)))]
        if listing.by_room and ask.topic != "price" and len(hotels) > 1:  # they are rooms of one hotel, so answer once
            hotels = [hotels[0].model_copy(update={"number": UNLISTED})]
        text = " ".join(filter(None, await Answer(turn, ask, hotels).sentences()))
    except PricingDown:
        return ""
    if len(hotels) == 1 and hotels[0] in listing.offers:
        listing.focus = hotels[0].number
    return text


@dataclass
class Answer:
    turn: Turn[Hotels]
    ask: Ask
    hotels: Sequence[Offer]  # with none, the question is about the brand

    async def sentences(self) -> list[str]:
        turn, ask = self.turn, self.ask
        own = self._operators_answer()  # the operator's own words, or ""
        wishes = turn.state(Trip).wishes
        match ask.topic:
            case None:
                return [own or await self._unknown("unknown")]
            case "amenity":
                return await self._on_amenity(own)
            case "smoking" if ask.keys:
                return await self._on_amenity(own)
            case "smoking":
                return [own or await self._on_smoking()]
            case "room":
                having = [hotel for hotel in self.hotels if {*ask.keys} & {*hotel.room_types}]
                sleeps = wishing.room_sizes(turn, [hotel.hotel_id for hotel in self.hotels])
                return [turn.say("on_room", keys=ask.keys, hotels=self.hotels, having=having, sleeps=sleeps), own]
            case "price":
                return [await self._on_price(), own or turn.services.brand.terms.total]
            case "tax":
                example = next((hotel for hotel in self.hotels if hotel.charges), None)
                return [turn.say("on_tax", hotels=self.hotels, example=example), own]
            case "minimum_stay":
                return [own or turn.say("on_minimum_stay", hotels=[it for it in self.hotels if it.number != UNLISTED])]
            case "notes":  # an operator's "yes, pets are welcome" would pass for "yes, they know"
                return [turn.say("on_notes")]
            case "confirmation":
                return [turn.say("on_confirmation", can_mail=turn.host.can_mail), own]
            case "cancellation" if wishes.has_dates and not turn.state(Trip).reservation:
                deadline, is_final = booking.cancel_by(turn), booking.is_final(turn)
                return [turn.say("on_cancelling_this_stay", deadline=deadline, is_final=is_final), own]
        return [turn.say(f"on_{ask.topic}", hotels=self.hotels, keys=ask.keys, best=ask.best), own]

    async def _on_amenity(self, own: str) -> list[str]:
        turn, ask, trip = self.turn, self.ask, self.turn.state(Trip)
        count, fact = await self._who_has(ask.keys)
        is_free = all(turn.services.brand.amenities[key].label.lower().startswith("free ") for key in ask.keys)
        if is_free and not count and (instead := await self._at_an_unknown_price()):
            return [own or await self._unknown("unknown_aspect", opening=_capitalized(instead), aspect="cost")]
        asks_the_charge = ask.aspect == "cost" and not (_SAYS_FREE.search(ask.words) and (is_free or not count))
        can_narrow = trip.listing.offers and not (trip.reservation or trip.listing.by_room)
        if can_narrow and count < len(self.hotels) and not turn.services.amenities_on_offer.isdisjoint(ask.keys):
            trip.proposal = [*ask.keys]
        # To "is there a fee?", a yes or a no would say the opposite of what is meant.
        # To "is the pool heated?", a yes would claim more than is known.
        is_yes_or_no = not asks_the_charge and ask.aspect != "hours" and not (count and ask.aspect == "other")
        opening = turn.say("yes" if count else "no", fact=fact) if is_yes_or_no else _capitalized(fact)
        if not count:
            may_be_paid_for = is_free and len(self.hotels) == 1
            return [f"{opening}.", await self._unknown("unknown_if_paid") if may_be_paid_for else ""]
        if ask.aspect and not own and not (is_free and ask.aspect == "cost"):
            return [await self._unknown("unknown_aspect", opening=opening, aspect=ask.aspect)]
        if own and not is_yes_or_no:
            return [own, f"{opening}."]
        if own or self.hotels or ask.aspect:
            return [f"{opening}.", own]
        return [f"{opening}.", turn.say("tell_me_if_needed")]

    async def _at_an_unknown_price(self) -> str | None:
        """A hotel that lists "WiFi" has not said that it lacks "free WiFi". This gives who has it, as a clause."""
        labels = {key: it.label.lower() for key, it in self.turn.services.brand.amenities.items()}
        asked = {labels[key] for key in self.ask.keys}
        plain = [key for key, label in labels.items() if f"free {label}" in asked]
        count, fact = await self._who_has(plain) if plain else (0, "")
        return fact if count else None

    async def _on_smoking(self) -> str:
        if "nonSmoking" not in self.turn.services.brand.amenities:
            return await self._unknown("unknown")
        count, fact = await self._who_has(["nonSmoking"])
        if self.hotels and count == len(self.hotels):
            return self.turn.say("no", fact=fact) + "."
        return await self._unknown("unknown_smoking", fact=fact)

    async def _unknown(self, template: str, **facts: object) -> str:
        """Say that we do not know, and keep the question for the desk."""
        await unanswered.note(self.turn, self.ask.words, self.hotels[0].hotel_id if len(self.hotels) == 1 else None)
        return self.turn.say(template, **facts)

    async def _who_has(self, keys: Sequence[str]) -> tuple[int, str]:
        """How many of the hotels have any of these amenities, and that as a clause."""
        if not self.hotels:
            count = (await _look_around(self.turn, any_amenities=[[*keys]])).matches
            return count, self.turn.say("brand_has", count=count, keys=keys)
        having = [hotel for hotel in self.hotels if {*keys} & {*hotel.amenities}]
        if len(self.hotels) == 1:
            return len(having), self.turn.say("hotel_has", hotel=self.hotels[0], keys=keys)
        return len(having), self.turn.say("list_has", having=having, hotels=self.hotels, keys=keys)

    async def _on_price(self) -> str:
        turn, trip = self.turn, self.turn.state(Trip)
        if trip.reservation and not self.ask.hotel_id:
            return turn.say("price_of_booking")
        rooms = [key for key in self.ask.keys if key in turn.services.brand.room_types]
        if listed := [offer for offer in trip.listing.offers if trip.listing.by_room and offer.room_type in rooms]:
            self.hotels = listed
        if rooms and not any(hotel.room_type in rooms for hotel in self.hotels):  # the list prices another room
            ids = [hotel.hotel_id for hotel in self.hotels] or None
            cheapest = await _unlisted(turn, room_types=rooms, hotel_ids=ids)
            return turn.say("price_from", offer=cheapest[0]) if cheapest else turn.say("no_such_room", rooms=rooms)
        if len(self.hotels) > 3:
            return turn.say("price_of_list", offer=min(self.hotels, key=lambda it: it.total), hotels=self.hotels)
        if self.hotels and self.hotels[0].number != UNLISTED:
            return " ".join(turn.say("price_of_offer", offer=offer, best=self.ask.best) for offer in self.hotels)
        cheapest = [*self.hotels] or await _unlisted(turn)
        return turn.say("price_from", offer=cheapest[0]) if cheapest else turn.say("unknown")

    def _operators_answer(self) -> str:
        """Hotel by hotel, where their answers differ."""
        faq, words = self.turn.services.faq, self.ask.words
        if len(self.hotels) == 1:
            return faq.find(words, self.hotels[0].hotel_id) or ""
        general = faq.find(words, None)
        own = {hotel.hotel_name: faq.find(words, hotel.hotel_id) for hotel in self.hotels}
        return " ".join(filter(None, [general, *(f"{name}: {it}" for name, it in own.items() if it != general)]))


def _capitalized(clause: str) -> str:
    return clause[:1].upper() + clause[1:]


def _order(ask: Ask) -> Order:
    if ask.topic == "price":
        return "price"
    return "airport" if "airport" in ask.keys else "cityCenter"


async def _subject(turn: Turn[Hotels], ask: Ask) -> list[Offer]:
    """The hotels that a question with no number is about."""
    trip = turn.state(Trip)
    listing = trip.listing
    if hotel_id := ask.hotel_id or (trip.reservation.hotel_id if trip.reservation else None):
        return await _unlisted(turn, hotel_ids=[hotel_id])
    if ask.best and ask.topic in ("price", "distance"):
        order = _order(ask)
        if not listing.offers:
            return await _unlisted(turn, order=order)
        if best := await searching.best_of_all(turn, order):
            return [best]
        raise PricingDown
    if turn.services.only_hotel and not listing.offers:
        return await _unlisted(turn, hotel_ids=[turn.services.only_hotel])
    if listing.discussed and not ask.of_list:
        return [listing.discussed]
    return listing.numbered(trip.compared if trip.is_comparing and not ask.of_list else listing.shown)


async def _as_of_now(turn: Turn[Hotels], offer: Offer) -> list[Offer]:
    """The message that names an offer may also have changed the search, and so its number and its price."""
    listed = turn.state(Trip).listing.successor(offer)
    return [listed] if listed else await _unlisted(turn, hotel_ids=[offer.hotel_id])


async def _unlisted(turn: Turn[Hotels], **criteria: Any) -> list[Offer]:
    return [Offer.of(quote, UNLISTED) for quote in (await _look_around(turn, **criteria)).hotels]


async def _look_around(turn: Turn[Hotels], **criteria: Any) -> Results:
    """The first of the hotels that fit, in the guest's city, priced for their dates or else for tomorrow night."""
    wishes, tomorrow = turn.state(Trip).wishes, turn.today + timedelta(1)
    start, end = wishes.stay if wishes.has_dates else (tomorrow, tomorrow + timedelta(1))
    city = None if criteria.get("hotel_ids") else wishes.city
    if results := await search_hotels(turn, Search(start_date=start, end_date=end, city=city, limit=1, **criteria)):
        return results
    raise PricingDown
