"""The `frontdesk` command. Each subcommand imports what it needs when it runs, so that all start quickly."""

import shlex
import signal
from pathlib import Path
from typing import Annotated

import typer

from frontdesk.errors import inert, plain_errors

app = typer.Typer(
    help="Step-by-step assistants that do real transactions. docs/api.md lists the settings.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)

Db = Annotated[Path, typer.Option(help="The SQLite file, unless FRONTDESK_TABLE is set.", dir_okay=False)]
DEFAULT_DB = Path("frontdesk.db")
OptionalDb = Annotated[
    Path | None,
    typer.Option(help="The SQLite file, unless FRONTDESK_TABLE is set.", show_default="frontdesk.db, if any"),
]
Data = Annotated[Path, typer.Option(help="The folder that holds brand.json.", envvar="FRONTDESK_DATA_DIR")]
DEFAULT_DATA = Path("data")
Url = Annotated[str | None, typer.Option(help="A server's address. Without it, one runs inside this command.")]
Key = Annotated[str | None, typer.Option(envvar="FRONTDESK_ACCESS_KEY", help="The access key, or a JWT, for --url.")]
AsJson = Annotated[bool, typer.Option("--json", help="Print every detail, as JSON.")]


@app.command()
def new(name: Annotated[str, typer.Argument(help="The folder to write, such as clinic.")]) -> None:
    """Write a small working project: a flow, its tests and prompts, and a SAM template."""
    with plain_errors():
        from frontdesk.new import write_project

        folder = write_project(name)
    typer.echo(f"Wrote {folder}. Next:\n\n  cd {shlex.quote(str(folder))}\n  python -m pytest\n  frontdesk serve")


@app.command()
def serve(
    port: Annotated[int, typer.Option(help="0 picks a free one.", min=0, max=65535)] = 8000,
    db: Db = DEFAULT_DB,
    host: Annotated[str, typer.Option(help="Any but loopback needs FRONTDESK_ACCESS_KEY.")] = "127.0.0.1",
) -> None:
    """Serve the app's page and API, and run its jobs."""
    with plain_errors():
        from chat_fn.telemetry import Telemetry
        from frontdesk.checkup import check_rooms_sold
        from frontdesk.local import local_settings
        from frontdesk.server import Server
        from frontdesk.storage import working_store
        from shared.brand import load_brand
        from shared.layers import layer

        settings = local_settings(host)
        store, log = working_store(settings, db), Telemetry(metrics=False)
        server = Server(settings, store, host, port, [log], job_observers=[log.job])
        check_rooms_sold(server.desk)
    mode = "with a model" if settings.has_model else "guided: set OPENAI_API_KEY to add a model"
    typer.echo(f"Frontdesk is at {server.url} ({mode})", err=True)
    if server.staff_url:
        typer.echo(inert(f"It serves {load_brand(layer('data')).name}, from {layer('data')}"), err=True)
        typer.echo(f"The staff's desk is at {server.staff_url}", err=True)
    server.run()


@app.command()
def chat(
    url: Url = None,
    key: Key = None,
    session: Annotated[str | None, typer.Option(help="Resume this session.")] = None,
    flow: Annotated[str | None, typer.Option(help="The flow to start.", show_default="the app's first")] = None,
    db: Db = DEFAULT_DB,
) -> None:
    """Hold a conversation in the terminal, typed or piped in. Ctrl-D leaves it."""
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that a commit under way finishes
    with plain_errors():
        from frontdesk.client import connect
        from frontdesk.terminal import converse

        with connect(url, key, db) as client:
            converse(client, session, flow)


@app.command()
def bookings(
    db: Db = DEFAULT_DB,
    as_json: AsJson = False,
    as_csv: Annotated[bool, typer.Option("--csv", help="Print CSV, safe to open in a spreadsheet.")] = False,
) -> None:
    """List the bookings, cancelled ones too, by arrival date."""
    if as_json and as_csv:
        raise typer.BadParameter("give --json or --csv, not both")
    with plain_errors():
        from frontdesk.bookings import print_csv, print_json, print_list

        if as_json:
            print_json(db)
        elif as_csv:
            print_csv(db)
        else:
            print_list(db)


@app.command("eval")
def evaluate(
    files: Annotated[list[Path], typer.Argument(metavar="FILE", help="YAML scenarios, or folders of them.")],
    url: Url = None,
    key: Key = None,
    repeat: Annotated[int, typer.Option(help="Runs of each scenario: the k of pass^k.", min=1, max=1000)] = 1,
    as_json: AsJson = False,
) -> None:
    """Play scenarios, and cancel whatever they book. Exits with 1 unless all pass.

    With no --url they run on a throwaway store. docs/evaluation.md describes the files.
    """
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that a job that is stopped cancels too
    with plain_errors():
        from datetime import date

        from chat_fn.settings import Settings
        from frontdesk import report, scenarios
        from frontdesk.client import connect

        loaded, pinned = scenarios.load(files), Settings.read().current_date
        with connect(url, key, db=None) as client:
            results = report.evaluate(client, loaded, repeat, pinned.date() if pinned else date.today())
    report.print_report(results, as_json)
    raise typer.Exit(0 if results["success"] else 1)


@app.command()
def jobs(
    db: Db = DEFAULT_DB,
    run: Annotated[bool, typer.Option("--run", help="Run them here, or queue them at FRONTDESK_QUEUE_URL.")] = False,
) -> None:
    """List the jobs that are stored and not done, such as those that a queue has set aside."""
    with plain_errors():
        from frontdesk.jobs import show_jobs

        show_jobs(db, run)


@app.command()
def check(
    db: OptionalDb = None,
    allow_oversold: Annotated[
        bool, typer.Option("--allow-oversold", help="Only warn of nights with more sold than the data now allows.")
    ] = False,
) -> None:
    """Validate the app's flows and their prompts, and any data against what is already booked."""
    with plain_errors():
        from frontdesk.checkup import check_app

        typer.echo(check_app(_if_any(db), allow_oversold))


@app.command("import")
def import_(
    files: Annotated[list[Path], typer.Argument(metavar="FILE", help="Sheets, as .csv or .xlsx.")],
    data: Data = DEFAULT_DATA,
    db: OptionalDb = None,
) -> None:
    """Read hotels, rates and charges from spreadsheets. Nothing changes unless all is valid.

    docs/catalogue.md describes the sheets.
    """
    with plain_errors():
        from frontdesk.sheets.importing import import_sheets

        typer.echo(inert("\n".join(import_sheets(files, data, _if_any(db)))))


@app.command()
def export(
    to: Annotated[Path, typer.Option(help="The folder to write to.")],
    data: Data = DEFAULT_DATA,
    as_workbook: Annotated[bool, typer.Option("--xlsx", help="Write one workbook, in place of CSV files.")] = False,
) -> None:
    """Write the hotels, rates and charges as sheets that `import` takes back."""
    with plain_errors():
        from frontdesk.sheets.exporting import export_sheets

        for line in export_sheets(data, to, as_workbook):
            typer.echo(line)


@app.command()
def graph(flow: Annotated[str, typer.Argument(help="The name of one of the app's flows.")]) -> None:
    """Draw a flow's steps and routes as Mermaid."""
    with plain_errors():
        from chat_fn.settings import Settings
        from frontdesk.graph import mermaid
        from frontdesk.local import offline_desk

        flows = {each.name: each for each in offline_desk(Settings.read().without_model()).conversations.flows}
        if flow not in flows:
            raise typer.BadParameter(f"the flows are {', '.join(flows)}", param_hint="FLOW")
        typer.echo(mermaid(type(flows[flow])))


def _if_any(db: Path | None) -> Path | None:
    return db or (DEFAULT_DB if DEFAULT_DB.is_file() else None)
