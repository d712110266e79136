"""Faults that a command's user can mend, reported as a message rather than a traceback."""

import logging
import re
import sys
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from io import TextIOWrapper
from pathlib import Path

import typer

# Control characters but for the line feed, the marks that reorder a line, and halves of characters.
_UNSAFE = re.compile(r"[\x00-\x09\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


class CommandError(Exception):
    """The message names the cause."""


def inert(text: str) -> str:
    """The text with nothing in it that a terminal would obey."""
    return _UNSAFE.sub(lambda match: " " if match[0].isspace() else "\N{REPLACEMENT CHARACTER}", text)


def print_crash(error: Exception | None) -> None:
    """Show the author what a server inside this command would only call an internal error."""
    if error:
        print(inert("".join(traceback.format_exception(error, limit=-6, chain=False))), file=sys.stderr)


@contextmanager
def plain_errors() -> Iterator[None]:
    from chat_fn.engine.errors import FlowError, Refusal
    from chat_fn.settings import SettingsError
    from shared.layers import DataError

    # Only the first `basicConfig` counts. Left to an MCP server's constructor, every library would log at INFO.
    logging.basicConfig(level=logging.WARNING, format="%(message)s")
    sys.path += [str(Path.cwd()), str(Path.cwd() / "src")]  # where a project keeps its app and its flows
    for stream in (sys.stdin, sys.stdout):
        if isinstance(stream, TextIOWrapper):
            stream.reconfigure(errors="replace")  # a character that the locale lacks is no fault
    try:
        yield
    except (CommandError, DataError, FlowError, Refusal, SettingsError) as error:
        typer.echo(inert(f"Error: {str(error) or error.__cause__ or error.__doc__}"), err=True)
        raise typer.Exit(1) from None
