import re

import pytest

from tests.chat_fn.flows.hotel.staff.hotel import KEY, Hotel
from tests.support.client import refusal

GUESTS_KEY = "the-key-that-every-guest-is-given"


@pytest.mark.parametrize("access", ["public", "key", "jwt"])
def test_every_route_takes_the_staff_key_alone(store, access):
    hotel = Hotel(store, access=access, **({"access_key": GUESTS_KEY} if access == "key" else {}))
    code = hotel.book()
    paths = hotel.public.get("/openapi.json", headers={"Authorization": f"Bearer {GUESTS_KEY}"})
    documented = (paths if paths.is_success else Hotel(store).public.get("/openapi.json")).json()["paths"]
    routes = [(method, path) for path in documented for method in documented[path] if path.startswith("/staff/")]
    assert len(routes) >= 15
    for method, path in routes:
        url = re.sub("{.*}", code, path)
        for headers in ({}, {"Authorization": f"Bearer {GUESTS_KEY}"}, {"Authorization": f"Bearer {KEY[:-1]}"}):
            assert refusal(hotel.public.request(method, url, headers=headers)) == (401, "unauthorized"), path
    assert hotel.get(f"bookings/{code}")["status"] == "confirmed"
    for method, path in routes:
        response = hotel.staff.request(method, re.sub("{.*}", code, path))
        assert response.status_code in (200, 404, 422), path
        assert response.headers["cache-control"] == "no-store"


def test_the_page_is_open_holds_no_key_and_cannot_be_framed(store):
    page = Hotel(store, access="key", access_key=GUESTS_KEY, origins="https://www.example.com").public.get("/staff")
    assert page.status_code == 200 and KEY not in page.text
    assert "default-src 'none'" in page.headers["content-security-policy"]
    assert "frame-ancestors 'none'" in page.headers["content-security-policy"]
