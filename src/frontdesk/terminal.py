"""`frontdesk chat`: the conversation in a terminal."""

import re
import sys
from collections.abc import Iterator
from contextlib import suppress
from itertools import groupby
from typing import Any

from rich import box
from rich.console import Console, RenderableType
from rich.json import JSON
from rich.table import Table
from rich.text import Text

from chat_fn.engine.messages import Reply
from frontdesk.client import Client, Refused
from frontdesk.errors import CommandError, inert

PROMPT = "> "
_SYMBOL = re.compile(r"([^\s\d]*)\d[\d,]*\.\d\d")


def converse(client: Client, session: str | None, flow: str | None) -> None:
    """Talk until the session is complete or the input ends."""
    console, aside = Console(highlight=False), Console(stderr=True, highlight=False)
    with aside.status(""):
        reply = client.recall(session).reply if session else client.say(None, None, flow)
    if flow not in (None, reply.flow):
        raise CommandError(f"--flow: that session belongs to the flow {reply.flow}")
    show(console, reply)
    try:
        while not reply.completed and (message := _listen(console)):
            try:
                with aside.status(""):
                    reply = client.say(message, reply)
            except Refused as refusal:
                # A script's later lines would answer questions that were never asked.
                if not sys.stdin.isatty() or refusal.code in ("unknown_session", "session_limit"):
                    raise
                aside.print(_text(str(refusal), "red"))
                reply = client.recall(reply.session).reply
            show(console, reply)
    finally:
        if not reply.completed:
            aside.print(_text(f"\nTo resume, add --session={reply.session}", "dim"), soft_wrap=True)


def _listen(console: Console) -> str | None:
    """The next line that is not blank."""
    is_typed = sys.stdin.isatty()
    if is_typed:
        with suppress(ImportError):  # Windows has its own line editing
            import readline  # noqa: F401
    with suppress(EOFError):
        while not (line := input(PROMPT if is_typed else "").strip("\ufeff \t\r")):
            pass
        if not is_typed:
            console.print(_text(PROMPT + line, "bold"))
        return line
    return None


def show(console: Console, reply: Reply) -> None:
    console.print()
    for part in _parts(reply):
        console.print(part, soft_wrap=not console.is_terminal and not isinstance(part, Table))
    if reply.suggestions:
        console.print(_text(f"Try: {' · '.join(reply.suggestions)}", "dim"))
    console.print()


def _parts(reply: Reply) -> Iterator[RenderableType]:
    """The message, with a table from `view` in place of the lines that spell the same thing out."""
    if reply.content_type == "application/json":
        with suppress(ValueError):
            yield JSON(inert(reply.message), ensure_ascii=not reply.message.isprintable())
            return
    view = reply.view if reply.flow == "hotel" else {}
    by_number = {offer["number"]: offer for offer in view.get("hotels", ())}
    offers = [by_number[number] for number in view["shown"]] if view.get("asking") == "list" else []
    starts = tuple(f"{offer['number']}. {offer['hotelName']}, " for offer in offers)
    comparison = view.get("comparison")
    for is_table, group in groupby(
        reply.message.split("\n"), lambda line: line.startswith("| " if comparison else starts)
    ):
        lines = [*group]
        if is_table:
            # Only the message knows the currency.
            symbol = next(reversed(_SYMBOL.findall(lines[-1].partition(" in total")[0])), "")
            yield _comparison(comparison, symbol) if comparison else _offers(offers, symbol)
        else:
            text = _text("\n".join(lines))
            text.highlight_words([view["booking"]["confirmation"]] if view.get("booking") else [], "bold green")
            yield text


def _offers(offers: list[dict[str, Any]], symbol: str) -> Table:
    rows = [
        [
            str(offer["number"]),
            offer["hotelName"],
            offer["roomType"],
            f"{symbol}{offer['total']:,.2f}",
            *(f"{offer['distanceMiles'][place]:.1f} mi" for place in ("airport", "cityCenter")),
        ]
        for offer in offers
    ]
    return table(["#", "Hotel", "Room", "Total", "Airport", "Center"], rows, left={"Hotel", "Room"})


def _comparison(comparison: dict[str, Any], symbol: str) -> Table:
    def cell(value: bool | float | None) -> str:
        if value is None or isinstance(value, bool):
            return "yes" if value else "no"
        return f"{symbol}{value:,.2f}" if comparison["feature"] == "price" else f"{value:g} mi"

    heads = [f"{n}. {name}" for n, name in zip(comparison["numbers"], comparison["names"], strict=True)]
    rows = [[row["label"], *map(cell, row["values"])] for row in comparison["rows"]]
    return table(["", *heads], rows, left={""})


def table(heads: list[str], rows: list[list[str]], left: set[str]) -> Table:
    """A table of plain text. A cell that does not fit is folded, never cut."""
    grid = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
    for head in heads:
        grid.add_column(_text(head), justify="left" if head in left else "right", overflow="fold")
    for row in rows:
        grid.add_row(*map(_text, row))
    return grid


def _text(text: str, style: str = "") -> Text:
    return Text(inert(text), style)
