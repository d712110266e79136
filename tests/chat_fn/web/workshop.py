"""A flow that is no hotel and has no `web` folder. Its replies hold every type of block."""

import asyncio
from contextlib import contextmanager
from datetime import time
from threading import Semaphore
from typing import Literal

from chat_fn import App
from chat_fn.engine import (
    Advice,
    Confirm,
    Email,
    End,
    Flow,
    Form,
    FutureDate,
    Items,
    Job,
    Menu,
    PersonName,
    Phone,
    Table,
    direct,
    go,
)
from chat_fn.settings import Settings
from frontdesk.server import Server
from frontdesk.sqlite import SqliteStore

MARKUP = "<img src=x onerror=alert(1)>"
PARTS = ("Chain", MARKUP)
ENVIRON = {"FRONTDESK_ACCESS": "public", "FRONTDESK_CURRENT_DATE": "2027-07-15", "FRONTDESK_TURN_SECONDS": "60"}


async def order_part(job: Job, part: str) -> str:
    """It waits until the test releases one of the flow's deliveries."""
    while not job.services.acquire(blocking=False):  # noqa: ASYNC110 (the test is on another thread)
        await asyncio.sleep(0.02)
    return part


class Details(Form):
    name: PersonName
    email: Email
    day: FutureDate
    arrival: time
    bikes: int
    frame: Literal["steel", "carbon_fibre"]
    fault: str
    phone: Phone | None = None

    async def submitted(self, turn):
        turn.show(Advice(f"Keep the chain dry until then. {MARKUP}"))
        return go(Service)


class Service(Menu[str]):
    async def choices(self, turn):
        return ["Safety check, 30 minutes", "Full service, with new cables and brake pads", MARKUP]

    async def chosen(self, turn, item):
        return go(Order).with_state(service=item)


class Order(Confirm):
    action = "order"

    service: str

    def terms(self, turn):
        details = turn.state(Details)
        return super().terms(turn) | {name.title(): str(value) for name, value in details if value}

    async def confirmed(self, turn):
        for part in PARTS:
            turn.wait_for(order_part, part)
        return direct("I'm ordering the parts.")

    async def on_results(self, turn, results):
        parts = Table(["Part", "Status"], [[part, "ordered"] for part in results])
        bring = Items(["Your lock's key", MARKUP], title="Please bring:")
        return go(End).with_state(reply=direct("All is ready.", parts, bring))


class Workshop(Flow):
    """Arrange a repair for your bicycle."""

    name, steps, jobs = "workshop", (Details, Service, Order), (order_part,)


@contextmanager
def workshop(**options):
    """Yield the server's URL, and the deliveries that its jobs wait for."""
    deliveries = Semaphore(0)
    app = App([Workshop(deliveries)], **{"title": "Spoke & Chain", **options})
    with Server(Settings.read(environ=ENVIRON), SqliteStore(":memory:"), app=app).in_background() as url:
        yield url, deliveries
