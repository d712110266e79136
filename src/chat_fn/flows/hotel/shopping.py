"""The moves open to a guest who has offers: Present, Compare and Confirm all take them."""

from __future__ import annotations

from chat_fn.engine import Call, Direct, End, Go, Memory, Options, Turn, go, tool
from chat_fn.flows.hotel.meaning import (
    Browse,
    Choices,
    Comparing,
    Details,
    Doubt,
    Feature,
    Meaning,
    Pick,
    PickBest,
    Question,
    Say,
)
from chat_fn.flows.hotel.offers import rank
from chat_fn.flows.hotel.services import Hotels
from chat_fn.flows.hotel.step import HISTORY_BYTES, HotelStep
from shared.pricing import Order


class Shopping(HotelStep):
    options = Options(memory=Memory("offers", HISTORY_BYTES))

    def pending(self, turn: Turn[Hotels]) -> Question:
        return "pick"

    def read(self, turn: Turn[Hotels]) -> Call | Direct | None:
        return self.react(turn, guest.meaning(turn))

    def react(self, turn: Turn[Hotels], meaning: Meaning | None) -> Call | Direct | None:
        match meaning:
            case Pick(number):
                return self.chosen_hotel.call(number)
            case PickBest(by):
                best = min(turn.state(present.Present).offers, key=lambda offer: rank(offer, by))
                return self.chosen_hotel.call(best.number)
            case Choices() | Say("change") | Doubt("amenity"):
                return self.search_again.call()
            case Comparing(numbers, feature):
                return self.go_compare.call([*numbers], feature)
            case Details(number):
                return self.hotel_details.call(number)
            case Browse(more, order) if more or order:
                return self.list_hotels.call(order)
            case Browse():
                return self.resume_booking.call()
        return None

    @tool
    async def chosen_hotel(
        self, turn: Turn[Hotels], hotel: int | str
    ) -> Go[End | confirm.Confirm | present.Present | explore.Explore] | Direct:
        """The guest asks to book one listed hotel, given by its number or name."""
        listing = turn.state(present.Present)
        match guest.meaning(turn):
            case Pick(number, "ordered" | "named"):  # the guest's own words outrank the model's reading of them
                hotel = number
        offer = listing.find(hotel)
        return await booking.choose(turn, offer) if offer else self.ask(turn, turn.say("not_listed"))

    @tool
    async def search_again(self, turn: Turn[Hotels]) -> Go[explore.Explore]:
        """The guest wants other dates, budget, room, amenities or distance."""
        return go(explore.Explore).with_message(turn.text)

    @tool
    async def go_compare(
        self, turn: Turn[Hotels], hotels: list[int] | None = None, feature: Feature | None = None
    ) -> Go[compare.Compare]:
        """Compare listed hotels, by number. null for what the guest did not say."""
        turn.state(compare.Compare).choose(turn, hotels, feature)
        return go(compare.Compare)

    @tool
    async def hotel_details(self, turn: Turn[Hotels], hotel: int | None = None) -> Direct:
        """Answer a question on one hotel: address, amenities, distances, prices."""
        listing = turn.state(present.Present)
        offer = listing.discussed if hotel is None else listing.find(hotel)
        if offer is None:
            return self.ask(turn, turn.say("which_details" if hotel is None else "not_listed"))
        listing.focus = offer.number
        return self.ask(turn, turn.say("details", offer=offer))

    @tool
    async def list_hotels(self, turn: Turn[Hotels], sort_by: Order | None = None) -> Go[present.Present] | Direct:
        """Sort the list, or with null show more hotels."""
        return go(present.Present) if await turn.state(present.Present).browse(turn, sort_by) else self.ask(turn)

    @tool
    async def resume_booking(self, turn: Turn[Hotels]) -> Go[present.Present]:
        """Go back to the list."""
        return go(present.Present)


# These come last because Present, Compare and Confirm, which the tools lead to, are built on Shopping.
from chat_fn.flows.hotel import booking, compare, confirm, explore, guest, present  # noqa: E402
