"""`frontdesk eval`: play each scenario several times, and sum up."""

import json
import math
from collections import Counter
from collections.abc import Mapping, Sequence
from datetime import date
from typing import Any

import typer
from rich.console import Console
from rich.text import Text

from frontdesk.client import Client
from frontdesk.errors import CommandError, inert
from frontdesk.evaluation import Run
from frontdesk.scenarios import Scenario

STYLES = {"passed": "green", "did not finish": "yellow", "wrong booking": "bold red"}


def evaluate(client: Client, scenarios: Mapping[str, Scenario], repeat: int, today: date) -> dict[str, Any]:
    """The report. Progress goes to standard error as each run ends."""
    progress = Console(stderr=True, highlight=False, soft_wrap=True)
    has_model = client.has_model()
    runs: dict[str, list[Run]] = {name: [] for name, it in scenarios.items() if has_model or not it.needs_model}
    if not runs:
        raise CommandError("Every scenario needs a model, and the server has none: set OPENAI_API_KEY there.")
    queue = [name for name in runs for _ in range(repeat)]
    for done, name in enumerate(queue, 1):
        run = Run(client, scenarios[name], today)
        place = inert(f"[{done}/{len(queue)}] {name}")
        runs[name].append(run)
        try:
            with progress.status(Text(place)):
                run.play()
        finally:
            for left in run.not_cancelled:
                progress.print(Text(inert(f"Could not cancel {left}"), "bold red"))
        progress.print(Text.assemble(place, " ", (run.outcome, STYLES[run.outcome])))
        if run.reason:
            progress.print(Text(inert(f"    {run.reason}"), "dim"))
    return _report(runs, repeat, skipped=[name for name in scenarios if name not in runs])


def _report(runs: Mapping[str, Sequence[Run]], repeat: int, skipped: Sequence[str]) -> dict[str, Any]:
    every = [run for each in runs.values() for run in each]
    turns = [turn for run in every for turn in run.turns]
    outcomes = Counter(run.outcome for run in every)
    steady = sum(all(run.outcome == "passed" for run in each) for each in runs.values())
    calls = sum(turn.usage.model_calls for turn in turns)
    seconds = sorted(turn.seconds for turn in turns) or [0]
    not_cancelled = [left for run in every for left in run.not_cancelled]
    return {
        "success": steady == len(runs) and not not_cancelled,
        "k": repeat,
        "passK": steady / len(runs),
        "scenarios": len(runs),
        "scenariosPassed": steady,
        "skipped": skipped,
        "runs": len(every),
        "passed": outcomes["passed"],
        "didNotFinish": outcomes["did not finish"],
        "wrongBookings": outcomes["wrong booking"],
        "bookings": sum(len(run.booked) for run in every),
        "notCancelled": not_cancelled,
        "turns": len(turns),
        "modelCalls": calls,
        "modelCallsPerTurn": calls / max(len(turns), 1),
        "inputTokens": sum(turn.usage.input_tokens for turn in turns),
        "outputTokens": sum(turn.usage.output_tokens for turn in turns),
        "turnSeconds": {
            name: seconds[math.ceil(share * len(seconds)) - 1]
            for name, share in {"median": 0.5, "p95": 0.95, "max": 1}.items()
        },
        "results": [
            {
                "scenario": name,
                "outcome": run.outcome,
                "reason": run.reason,
                "turns": [vars(turn) | {"usage": turn.usage.model_dump()} for turn in run.turns],
            }
            for name, each in runs.items()
            for run in each
        ],
    }


def print_report(report: Mapping[str, Any], as_json: bool) -> None:
    if as_json:
        return typer.echo(json.dumps(report, indent=2))
    lines = {
        f"pass^{report['k']}": "{passK:.0%}: {scenariosPassed} of {scenarios} scenarios passed every run",
        "Runs": "{passed} passed, {didNotFinish} did not finish",
        "Wrong bookings": "{wrongBookings} ({bookings} made in all)",
        "Model calls": "{modelCalls} in {turns} turns, {modelCallsPerTurn:.2f} a turn",
        "Tokens": "{inputTokens:,} in, {outputTokens:,} out",
        "Seconds a turn": "{turnSeconds[median]:.3f} median, {turnSeconds[p95]:.3f} at the 95th percentile",
    }
    if report["skipped"]:
        lines["Skipped"] = f"{len(report['skipped'])}, since the server has no model"
    if report["notCancelled"]:
        lines["Not cancelled"] = f"{len(report['notCancelled'])}: see above"
    for label, line in lines.items():
        typer.echo(f"{label:<16}{line.format_map(report)}")
