"""Present: list the offers, and take the guest's next move."""

from typing import Any

from pydantic import Field

from chat_fn.engine import Call, Direct, Step, Turn
from chat_fn.flows.hotel import explore
from chat_fn.flows.hotel.meaning import Meaning, Yes
from chat_fn.flows.hotel.offers import MAX_OFFERS, PAGE, Offer, Page, find_page
from chat_fn.flows.hotel.services import Hotels
from chat_fn.flows.hotel.shopping import Shopping
from chat_fn.flows.hotel.step import tell_of_outage
from shared.pricing import Order, PricingUnavailable


class Present(Shopping):
    offers: list[Offer] = Field(default_factory=list)  # all that a number can refer to
    sold_out: dict[str, int] = Field(default_factory=dict)  # their numbers, which no other hotel may take
    order: Order = "price"
    pages: list[list[int]] = Field(default_factory=list)  # those shown so far in this order
    has_more: bool = False
    focus: int | None = None

    @property
    def numbers(self) -> dict[str, int]:
        """By hotel id. They hold until the next search."""
        return self.sold_out | {offer.hotel_id: offer.number for offer in self.offers}

    @property
    def shown(self) -> list[int]:
        """The last page that still has offers, or else whichever offers are left."""
        live = [offer.number for offer in self.offers]
        pages = ([number for number in page if number in live] for page in reversed(self.pages))
        return next(filter(None, pages), live[:PAGE])

    @property
    def discussed(self) -> Offer | None:
        """The hotel that "it" means."""
        return self.offers[0] if len(self.offers) == 1 else self.find(self.focus or 0)

    async def on_enter(self, turn: Turn[Hotels]) -> None:
        turn.history.clear()
        self.focus = None

    async def on_crossing(self, turn: Turn[Hotels], message: str | None, prior: Step[Any] | None) -> str | Direct:
        return message or self.ask(turn, question="list")

    def react(self, turn: Turn[Hotels], meaning: Meaning | None) -> Call | Direct | None:
        if isinstance(meaning, Yes) and meaning.to != "cancel" and self.discussed:
            return self.chosen_hotel.call(self.discussed.number)
        return super().react(turn, meaning)

    def find(self, hotel: int | str) -> Offer | None:
        """The offer with this number or name, or with both, as in "2. Alder House"."""
        wanted = str(hotel).strip(" #.").casefold()
        spellings = ["{0}"] if isinstance(hotel, int) else ["{0}", "{1}", "the {1}", "hotel {0}", "{0}. {1}"]
        for spelling in spellings:
            for offer in self.offers:
                if wanted == spelling.format(offer.number, offer.hotel_name).casefold():
                    return offer
        return None

    def add(self, page: Page) -> None:
        """Number the page's hotels. One that was listed before keeps its number, at its price now."""
        listed = [number for earlier in self.pages for number in earlier]
        numbers = self.numbers
        fresh = [Offer.of(it, numbers.setdefault(it.hotel_id, len(numbers) + 1)) for it in page.quotes]
        self.pages.append([offer.number for offer in fresh])
        by_number = {offer.number: offer for offer in [*self.offers, *fresh]}
        self.offers = [by_number[n] for n in dict.fromkeys([*listed, *self.pages[-1], *by_number]) if n in by_number]
        self.has_more = page.has_more

    def withdraw(self, offer: Offer) -> None:
        self.offers = [each for each in self.offers if each.number != offer.number]
        self.sold_out[offer.hotel_id] = offer.number

    async def browse(self, turn: Turn[Hotels], order: Order | None) -> bool:
        """Fetch the first page in a new order, or the next in this one. If there is none, say why."""
        if len(self.numbers) >= MAX_OFFERS:
            turn.tell("too_many")
            return False
        listed = set() if order else {number for page in self.pages for number in page}
        skip = {hotel_id for hotel_id, number in self.numbers.items() if number in listed}
        try:
            page = await find_page(turn, turn.state(explore.Explore).wishes, order or self.order, skip)
        except PricingUnavailable as error:
            tell_of_outage(turn, error)
            return False
        if not page.quotes:
            turn.tell("no_more")
            return False
        if order:
            self.order, self.pages = order, []
        self.add(page)
        return True
