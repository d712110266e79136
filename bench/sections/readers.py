"""how often a message needs the model, outside the reference conversation"""

import json
from collections import deque
from pathlib import Path
from typing import Any

from bench import local, utterances
from bench.findings import Findings, Table
from bench.function import BenchError
from bench.options import Options
from bench.packages import BENCH
from bench.rig import Rig
from chat_fn.flows.hotel.language import Language
from chat_fn.flows.hotel.meaning import Ask
from frontdesk import scenarios
from frontdesk.testing import pointing
from harness import ROOT
from shared.brand import load_brand

COLUMNS = ["Scenarios", "Turns", "Played", "Asked the model", "Share of turns that need it"]


def measure(rig: Rig, options: Options) -> Findings:
    played = {f"scenarios/{name}": _play(rig, ROOT / "scenarios" / name) for name in ("plain", "model")}
    scored = {folder.name: _score(folder) for folder in [BENCH / "everyday", *options.utterances]}
    return Findings(
        played | scored,
        [
            Table("Turns that need the model", ["", *COLUMNS], [[name, *it] for name, it in played.items()]),
            Table(
                "Labelled messages that need the model",
                ["", "Messages", "Share"],
                [[name, *it] for name, it in scored.items()],
            ),
        ],
    )


def _play(rig: Rig, folder: Path) -> list[object]:
    """The stand-in points at nothing, so a scenario may stop where it is asked. Unplayed turns give the range."""
    written = scenarios.load([folder])
    total = sum(len(it.turns) for it in written.values())
    rig.model.script = deque([pointing()] * total * 2)
    done = local.run(["eval", "--json", str(folder)], ROOT, OPENAI_BASE_URL=rig.model.url, OPENAI_API_KEY=rig.key)
    if not done.stdout:
        raise BenchError(f"`frontdesk eval` gave no report:\n{done.stderr}")
    turns: list[dict[str, Any]] = [turn for run in json.loads(done.stdout)["results"] for turn in run["turns"]]
    asked = sum(bool(turn["usage"]["modelCalls"]) for turn in turns)
    shares = dict.fromkeys(f"{count / total:.0%}" for count in (asked, asked + total - len(turns)))
    return [len(written), total, len(turns), asked, " to ".join(shares)]


def _score(folder: Path) -> list[str]:
    """Those with words left unread, or a question on no known topic. `python -m bench.utterances FOLDER` gives more."""
    language = Language(load_brand(utterances.DATA))
    readings = [
        language.read(row["text"], scene)
        for name, cases in utterances.FILES.items()
        if (path := folder / f"{name}.jsonl").exists()
        for row in map(json.loads, path.read_text(encoding="utf-8").splitlines())
        for _, scene, _ in cases(row)
        if scene
    ]
    if not readings:
        raise BenchError(f"{folder} holds no labelled messages")
    left = [it for it in readings if it.unread or any(isinstance(act, Ask) and not act.topic for act in it.acts)]
    return [f"{len(readings):,}", f"{len(left) / len(readings):.1%}"]
