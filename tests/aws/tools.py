import json
import subprocess
import sys
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from unittest.mock import patch

from moto.dynamodb.responses import DynamoHandler

from harness import ROOT
from harness.dynamodb import template
from harness.environment import clean_env

START_API = ["sam", "local", "start-api"]
UV = Path(sys.executable).with_name("uv")
EVENTS = sorted((ROOT / "events").iterdir())


def run(*command, cwd=ROOT, env=None, input=None):
    done = subprocess.run(command, cwd=cwd, env=env or clean_env(), input=input, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def files_in(folder):
    return {path.relative_to(folder) for path in folder.rglob("*") if path.is_file() and path.suffix != ".pyc"}


def program(path, script):
    path.write_text(f"#!/bin/sh\n{script}\n")
    path.chmod(0o700)
    return path


@dataclass
class Sam:
    folder: Path
    home: Path

    def __call__(self, *arguments, cwd=ROOT, **variables):
        env = clean_env(__SAM_CLI_APP_DIR=str(self.home), **variables)
        return run(self.folder / "sam", *arguments, cwd=cwd, env=env)

    def ask(self, question, *cases):
        """One answer from inside_sam.py for each case."""
        script = Path(__file__).with_name("inside_sam.py")
        return json.loads(run(self.folder / "python", "-I", script, question, input=json.dumps(cases)))


def allowed_actions():
    """What both functions' roles may do to the table."""
    statements = template()["Resources"]["ChatRole"]["Properties"]["Policies"][0]["PolicyDocument"]["Statement"]
    table_and_index = {"GetAtt": "Table.Arn"}, {"Sub": "${Table.Arn}/index/entries"}
    return {action for it in statements if it.get("Resource") in table_and_index for action in it["Action"]}


@contextmanager
def recorded_actions():
    """The IAM actions that the requests to moto's DynamoDB would need."""
    actions, call_action = set(), DynamoHandler.call_action

    def record(handler):
        items = json.loads(handler.body).get("TransactItems", [])
        names = [f"{kind}Item" for item in items for kind in item] or [handler.headers["X-Amz-Target"].split(".")[1]]
        actions.update(f"dynamodb:{name}" for name in names)
        return call_action(handler)

    with patch.object(DynamoHandler, "call_action", record):
        yield actions
