"""What the hotel's staff see of a guest's details, and what pricing makes of a choice of amenities."""

import csv
import io

import pytest
from typer.testing import CliRunner

from frontdesk.cli import app
from frontdesk.sqlite import SqliteStore
from frontdesk.testing import CataloguePricing
from pricing_fn.catalogue import InvalidSearch
from shared.pricing import Search
from tests.chat_fn.flows.hotel.guests import SEARCH, guest

WEEK = {"start_date": "2027-08-01", "end_date": "2027-08-08"}
POOLS = ["indoorPool", "outdoorPool"]


def test_the_phone_and_requests_are_listed_as_text(tmp_path):
    db = str(tmp_path / "bookings.db")
    guest(SEARCH, "my phone is +1 503 555 0100", "note: =A1+A2", "book 1", store=SqliteStore(db))
    table = CliRunner().invoke(app, ["bookings", "--db", db, "--csv"]).stdout_bytes.decode("utf-8-sig")
    [row] = csv.DictReader(io.StringIO(table))
    assert (row["guestPhone"], row["requests"]) == ("'+1 503 555 0100", "'=A1+A2")
    listed = CliRunner().invoke(app, ["bookings", "--db", db]).stdout
    assert listed.endswith("Ann Lee  +1 503 555 0100  =A1+A2\n")


def test_pricing_wants_one_amenity_of_each_group():
    catalogue, groups = CataloguePricing().catalogue, [POOLS, ["petFriendly", "fitnessCenter"]]
    every = catalogue.search(Search(**WEEK)).hotels
    expected = [it for it in every if all({*group} & {*it.amenities} for group in groups)]
    assert 0 < len(expected) < len(every)
    assert catalogue.search(Search(**WEEK, any_amenities=groups)).hotels == expected


def test_pricing_s_relaxations_drop_the_groups_too():
    search = Search(**WEEK, any_amenities=[POOLS], hotel_ids=["alder-house"])
    [relaxation] = CataloguePricing().catalogue.search(search).relaxations
    assert (relaxation.criterion, relaxation.amenity, relaxation.hotels) == ("amenities", None, 1)


def test_pricing_names_an_unknown_amenity_in_a_group():
    with pytest.raises(InvalidSearch, match=r"anyAmenities.*moat"):
        CataloguePricing().catalogue.search(Search(**WEEK, any_amenities=[["moat"]]))
