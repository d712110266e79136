"""An earlier commit of this repository as a contestant, with its own packaging, prompts, data and model script."""

import json
import os
import subprocess
import sys
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from bench import packages
from bench.contestants import Contestant
from bench.cues import Cue
from chat_fn.engine import Call
from harness import ROOT

PRINT_CUES = """
import json
from bench.cues import QUESTION, REFERENCE
print(json.dumps([QUESTION, *REFERENCE], default=vars))
"""


@dataclass(frozen=True, eq=False)
class Earlier(Contestant):
    """Its `name` is the commit."""

    @classmethod
    def at(cls, revision: str) -> "Earlier":
        command = ["git", "rev-parse", "--quiet", "--verify", "--short", "--end-of-options", f"{revision}^{{commit}}"]
        if not (commit := subprocess.run(command, cwd=ROOT, capture_output=True, text=True).stdout.strip()):
            sys.exit(f"--against: this repository has no commit {revision}")
        return cls(commit, f"Frontdesk at {commit}", "frontdesk")

    @cached_property
    def checkout(self) -> Path:
        def extract(folder: Path) -> None:
            archive = subprocess.run(["git", "archive", self.name], cwd=ROOT, stdout=subprocess.PIPE, check=True)
            subprocess.run(["tar", "-x", "-C", folder], input=archive.stdout, check=True)

        return packages.built(f"{self.name}-source", [], extract)

    @cached_property
    def package(self) -> Path:
        """By the make target that `sam build` calls."""
        return packages.built(
            f"{self.name}-chat", [], lambda folder: self._make("build-ChatFunction", f"ARTIFACTS_DIR={folder}")
        )

    @property
    def question(self) -> Cue:
        return self._cues[0]

    @property
    def reference(self) -> list[Cue]:
        return self._cues[1:]

    @cached_property
    def command(self) -> str:
        """In an environment of its own, on the same Python as today's."""
        self._make(".venv/.dev")
        return str(self.checkout / ".venv" / "bin" / "frontdesk")

    @cached_property
    def _cues(self) -> list[Cue]:
        printed = self._run(str(Path(self.command).with_name("python")), "-c", PRINT_CUES)
        return [
            Cue(message, [line if isinstance(line, str) else Call(**line) for line in lines])
            for message, lines in json.loads(printed)
        ]

    def _make(self, *arguments: str) -> None:
        self._run("make", "--silent", f"PYTHON={sys.executable}", *arguments)

    def _run(self, *command: str) -> str:
        """In its own checkout, with nothing that would lead it back to this one."""
        env = {name: it for name, it in os.environ.items() if not name.startswith(("MAKE", "PYTHONPATH", "VENV"))}
        return subprocess.run(command, cwd=self.checkout, env=env, stdout=subprocess.PIPE, text=True, check=True).stdout
