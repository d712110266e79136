"""The desk's page and routes. The API's guard lets only the staff key through to anything under /staff/."""

from datetime import date
from pathlib import Path

from fastapi import APIRouter, FastAPI
from pydantic import Field

from chat_fn.engine import Flow, Host
from chat_fn.flows.hotel.services import Hotels
from chat_fn.flows.hotel.staff import availability, bookings, guests, waiting
from shared.wire import Wire


class Status(Wire):
    today: date
    waiting: int = Field(description="How many guests have asked for a person, and are not yet marked as done.")


class Hotel(Wire):
    id: str
    name: str
    city: str | None
    room_types: list[str]


class Desk(Status):
    hotels: list[Hotel]
    time_zone: str
    has_outbox: bool


def add_routes(api: FastAPI, host: Host, flow: Flow[Hotels]) -> None:
    staff, hotels = APIRouter(prefix="/staff", tags=["staff"]), flow.services

    @staff.get("/status")
    async def show_status() -> Status:
        """What changes while the desk stays open."""
        still_waiting = sum(not handoff.is_done for handoff in await waiting.listed(host))
        return Status(today=host.now(flow.time_zone).date(), waiting=still_waiting)

    @staff.get("/desk")
    async def show_desk() -> Desk:
        """What the desk's page starts from."""
        return Desk(
            **dict(await show_status()),
            hotels=[
                Hotel(id=key, name=name, city=hotels.city_of.get(key), room_types=[*hotels.allotments[key]])
                for key, name in hotels.names.items()
            ],
            time_zone=str(flow.time_zone),
            has_outbox=host.outbox is not None and host.outbox.is_open,
        )

    for routes in (bookings, availability, guests):
        routes.add_routes(staff, host, flow)
    api.include_router(staff)
    api.state.add_page("/staff", name="staff", folder=Path(__file__).parent / "web", beside=flow.name)
