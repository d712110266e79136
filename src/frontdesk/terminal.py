"""`frontdesk chat`: the conversation in a terminal."""

import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import suppress

from rich import box
from rich.console import Console, RenderableType
from rich.json import JSON
from rich.table import Table as Grid
from rich.text import Text

from chat_fn.engine.blocks import Advice, Block, Button, Buttons, Card, Inputs, Items, Progress, Table
from chat_fn.engine.messages import Reply
from frontdesk.attaching import attach
from frontdesk.client import Client, Refused
from frontdesk.errors import CommandError, inert

PROMPT = "> "
POLL_SECONDS = 0.5


def converse(client: Client, session: str | None, flow: str | None) -> None:
    """Talk until the conversation is over or the input ends."""
    console, aside = Console(highlight=False), Console(stderr=True, highlight=False)
    with aside.status(""):
        reply = client.recall(session).reply if session else client.say(None, None, flow)
    if flow not in (None, reply.flow):
        raise CommandError(f"--flow: that session belongs to the flow {reply.flow}")
    show(console, reply)
    try:
        while not _is_over(reply):
            before = reply
            if reply.pending:
                reply = _wait_for_jobs(client, reply, aside)
            elif message := _listen(console):
                reply = _answer(client, reply, message, aside)
            else:
                break
            show(console, reply, before)
    finally:
        if not reply.completed:
            aside.print(_text(f"\nTo resume, add --session={reply.session}", "dim"), soft_wrap=True)


def _is_over(reply: Reply) -> bool:
    """A booking completes its session, but the guest may go on to speak of it."""
    return reply.completed and not reply.view.get("booking")


def _listen(console: Console) -> str | None:
    """The next line that is not blank."""
    is_typed = sys.stdin.isatty()
    if is_typed:
        with suppress(ImportError):  # importing it gives `input` line editing, which Windows has without it
            import readline  # noqa: F401
    with suppress(EOFError):
        while not (line := input(PROMPT if is_typed else "").strip("\ufeff \t\r")):
            pass
        if not is_typed:
            console.print(_text(PROMPT + line, "bold"))
        return line
    return None


def _answer(client: Client, reply: Reply, message: str, aside: Console) -> Reply:
    def warn(text: str) -> None:
        aside.print(_text(text, "red"))

    try:
        with aside.status("") as status:
            words, files = attach(client, reply.flow, message, status.update, warn)
            return client.say(words, reply, files=files)
    except Refused as refusal:
        # A script's later lines would answer questions that were never asked.
        if not sys.stdin.isatty() or refusal.code in ("unknown_session", "session_limit"):
            raise
        warn(str(refusal))
        return client.recall(reply.session).reply


def _wait_for_jobs(client: Client, reply: Reply, aside: Console) -> Reply:
    """The reply that follows this one, once the jobs that work on it are done."""
    waiting = reply.revision
    with aside.status("") as status:
        while reply.pending and reply.revision == waiting:
            status.update(str(Progress(reply.pending.done, reply.pending.total)))
            time.sleep(POLL_SECONDS)
            reply = client.recall(reply.session).reply
    return reply


def show(console: Console, reply: Reply, before: Reply | None = None) -> None:
    has_seen_form = before is not None and any(isinstance(block, Inputs) for block in before.blocks)
    for part in _parts(reply, has_seen_form):
        console.print()
        console.print(part, soft_wrap=not console.is_terminal and not isinstance(part, Grid))
    console.print()


def _parts(reply: Reply, has_seen_form: bool) -> Iterator[RenderableType]:
    blocks = reply.blocks
    if reply.content_type == "application/json":
        with suppress(ValueError):
            document = str(blocks[0])
            yield JSON(inert(document), ensure_ascii=not document.isprintable())
            blocks = blocks[1:]
    lists = [block for block in blocks if isinstance(block, Items) and block.numbers]
    listed = {Button(item, str(n)) for it in lists for n, item in zip(it.numbers, it.items, strict=True)}
    for block in blocks:
        if isinstance(block, Inputs) and (has_seen_form or len(block.fields) < 2):
            continue
        if not (isinstance(block, Buttons) and listed.issuperset(block.buttons)):  # a menu's list shows them already
            yield _drawn(block)


def _drawn(block: Block) -> RenderableType:
    match block:
        case Advice(text, label=label):
            return Text.assemble(_text(f"{label}:\n", "dim"), _text(text, "italic"))
        case Table(columns, rows):
            return _table(columns, rows)
        case Card(title, facts):
            width = max(map(len, facts), default=0)
            lines = [Text.assemble(_text(f"  {label:{width}}  ", "dim"), _text(it)) for label, it in facts.items()]
            return Text("\n").join([_text(title, "bold"), *lines])
        case Buttons(buttons):
            return _text(f"Try: {' · '.join(map(_to_type, buttons))}", "dim")
        case Inputs(fields):
            example = "; ".join(f"{each.label}: {each.value or '…'}" for each in fields)
            return _text(f'You can give several at once, on one line: "{example}"', "dim")
    return _text(str(block))


def _to_type(button: Button) -> str:
    return button.message if button.message == button.label else f"{button.message} ({button.label})"


def _table(columns: Sequence[str], rows: Sequence[Sequence[str]]) -> Grid:
    """The first column names the rows. A cell that does not fit is folded, never cut."""
    grid = Grid(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
    for place, head in enumerate(columns):
        grid.add_column(_text(head), justify="right" if place else "left", overflow="fold")
    for row in rows:
        grid.add_row(*map(_text, row))
    return grid


def _text(text: str, style: str = "") -> Text:
    return Text(inert(text), style)
