"""The `frontdesk` command. Each subcommand imports what it needs when it runs, so that all start quickly."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

import typer

app = typer.Typer(
    help="Step-by-step assistants that do real transactions. docs/api.md lists the settings.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)

Db = Annotated[Path, typer.Option(help="The SQLite file, unless FRONTDESK_TABLE is set.", dir_okay=False)]
DEFAULT_DB = Path("frontdesk.db")


@contextmanager
def plain_errors() -> Iterator[None]:
    """Report the faults that a user can mend as a message, not a traceback."""
    from chat_fn.engine.errors import FlowError
    from chat_fn.settings import SettingsError
    from shared.layers import DataError

    sys.path.append(str(Path.cwd()))  # where FRONTDESK_FLOWS may name a module
    try:
        yield
    except (DataError, FlowError, SettingsError) as error:
        typer.echo(f"Error: {error}", err=True)
        raise typer.Exit(1) from None


@app.command()
def serve(
    port: Annotated[int, typer.Option(help="0 picks a free one.", min=0, max=65535)] = 8000,
    db: Db = DEFAULT_DB,
    host: Annotated[str, typer.Option(help="Any but loopback needs FRONTDESK_ACCESS_KEY.")] = "127.0.0.1",
) -> None:
    """Serve the chat page, the chat API and the pricing MCP server."""
    with plain_errors():
        from chat_fn.api.telemetry import Telemetry
        from frontdesk.local import local_settings, open_store
        from frontdesk.server import Server

        settings = local_settings(host)
        server = Server(settings, open_store(settings, db), host, port, [Telemetry(metrics=False)])
    mode = "with a model" if settings.has_model else "guided: set OPENAI_API_KEY to add a model"
    typer.echo(f"Frontdesk is at {server.url} ({mode})", err=True)
    server.run()


@app.command()
def check() -> None:
    """Validate the flows, their prompts and the data."""
    with plain_errors():
        from frontdesk.check import check_flows
        from frontdesk.local import offline_desk
        from pricing_fn.catalogue import load_catalogue
        from shared.layers import layer

        conversations = offline_desk().conversations
        check_flows(conversations)
        load_catalogue(layer("data"))
    typer.echo(
        f"No faults in the flows ({', '.join(it.name for it in conversations.flows)}), prompts or data."
    )


@app.command()
def graph(flow: Annotated[str, typer.Argument(help="A flow's name, such as hotel or basic.")]) -> None:
    """Draw a flow's steps and routes as Mermaid."""
    with plain_errors():
        from frontdesk.graph import mermaid
        from frontdesk.local import offline_desk

        flows = {each.name: each for each in offline_desk().conversations.flows}
        if flow not in flows:
            raise typer.BadParameter(f"the flows are {', '.join(flows)}", param_hint="FLOW")
        typer.echo(mermaid(type(flows[flow])))
