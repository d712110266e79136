"""`frontdesk check`, and the part of it that a local server runs before it starts."""

import sys
from dataclasses import replace
from pathlib import Path

from chat_fn.engine import Host
from chat_fn.settings import Settings
from chat_fn.wiring import Desk, local_server, stand_ins
from frontdesk.check import check_flows
from frontdesk.errors import CommandError, inert
from frontdesk.local import offline_desk
from frontdesk.project import has_hotel
from frontdesk.storage import existing
from shared.layers import layer
from shared.startup import loading


def check_app(db: Path | None, allow_oversold: bool) -> str:
    """Raise for the faults, or say what was found sound."""
    settings = Settings.read()
    with loading():
        desk = offline_desk(settings)
        check_flows(desk.conversations)
        for name, path in stand_ins(desk.app, settings).items():
            local_server(name, path)
    flows = ", ".join(flow.name for flow in desk.conversations.flows)
    if not has_hotel(desk):
        return f"No faults in the flows ({flows}) or prompts."
    verdict, host = f"No faults in the flows ({flows}), prompts or data.", desk.conversations.host
    if not (db or settings.table):
        _check_data(host, allow_oversold)  # against an empty store
        return verdict
    with existing(settings, db or Path()) as store:
        _check_data(replace(host, store=store), allow_oversold)
    return f"{verdict} The data was compared with the bookings in {settings.table or db}."


def check_new_data(data: Path, db: Path | None) -> list[str]:
    """Raise unless this data could take the place of the data layer, and give what its operator should know."""
    from frontdesk.inventory import audit
    from pricing_fn.catalogue import load_catalogue
    from shared.answers import check_answers

    settings = Settings.read()
    if not (db or settings.table):
        check_answers(data, {hotel.id for hotel in load_catalogue(data).hotels})
        no_bookings = "There were no bookings to compare with. If you have some, run `frontdesk check` on them."
        return [*_sample_answers(data), no_bookings]
    with existing(settings, db or Path()) as store:
        findings = audit(replace(offline_desk(settings).conversations.host, store=store), data)
    if findings.gone:
        advice = (
            f"The bookings are in {settings.table or db}. In the Hotels sheet, the column Id gives a hotel its id,"
            " and a row with 0 Rooms keeps a room type without selling it. If they were only trials, remove them first."
        )
        raise CommandError("\n".join([*findings.gone, advice]))
    return [*_sample_answers(data), *(f"Warning: {it}".replace(f"{data}/", "") for it in findings.oversold)]


def _sample_answers(data: Path) -> list[str]:
    from shared.answers import load_answers
    from shared.brand import load_brand

    name = load_brand(data).name
    if all(answer.is_true_of(name) for answer in load_answers(data)):
        return []
    return ["Warning: answers.json: guests are not given the sample's answers. To adopt one, remove its sampleOf."]


def check_rooms_sold(desk: Desk) -> None:
    """Before a server sells rooms from the data layer. With pricing at a URL, that data is not what it sells from."""
    if has_hotel(desk) and "pricing" in stand_ins(desk.app, desk.settings):
        _check_data(desk.conversations.host, allow_oversold=True)


def _check_data(host: Host, allow_oversold: bool) -> None:
    from frontdesk.inventory import audit  # no other app loads the hotel
    from shared.brand import load_brand

    if (look := load_brand(layer("data")).look) and not (folder := layer("data") / look).is_dir():
        print(inert(f"Warning: brand.json: look: there is no folder {folder}, so the page is plain"), file=sys.stderr)
    findings = audit(host)
    for warning in _sample_answers(layer("data")):
        print(warning, file=sys.stderr)
    warnings, faults = (findings.oversold, findings.gone) if allow_oversold else ([], findings.gone + findings.oversold)
    for warning in warnings:
        print(inert(f"Warning: {warning}"), file=sys.stderr)
    if faults:
        raise CommandError("\n".join(faults))
