"""Routes for the holder of a confirmation code."""

from fastapi import FastAPI, Request

from chat_fn.flows.hotel.codes import find_code
from chat_fn.flows.hotel.ledger import Booking, Ledger


def add_routes(api: FastAPI, ledger: Ledger) -> None:
    @api.get("/bookings/{confirmation}")
    async def read_booking(request: Request, confirmation: str) -> Booking:
        """Look a booking up. The code's case and hyphens do not matter."""
        return await ledger.find(find_code(confirmation), request.state.owner)

    @api.post("/bookings/{confirmation}/cancel")
    async def cancel_booking(request: Request, confirmation: str) -> Booking:
        """Cancel, until the deadline in the terms. Doing it again changes nothing."""
        return await ledger.cancel(find_code(confirmation), request.state.owner)
