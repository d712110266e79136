"""What the hotel flow is given to work with."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import date, datetime
from functools import cached_property

from chat_fn.engine.allowance import Allowance
from chat_fn.engine.store import Store
from chat_fn.flows.hotel.language import Language
from chat_fn.flows.hotel.ledger import Ledger
from shared.brand import Brand
from shared.pricing import Pricing


@dataclass
class Hotels:
    brand: Brand
    pricing: Pricing
    store: Store
    now: Callable[[], datetime]
    pricing_seconds: float = 8
    daily_bookings: Allowance | None = None

    @property
    def today(self) -> date:
        return self.now().astimezone(self.brand.time_zone).date()

    @cached_property
    def language(self) -> Language:
        return Language(self.brand)

    @cached_property
    def ledger(self) -> Ledger:
        return Ledger(self.store, self.now)
