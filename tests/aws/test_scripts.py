"""`make invoke` and `make local-api`."""

import json
import subprocess
import sys

import pytest

from harness import ROOT
from harness.environment import clean_env
from tests.aws.tools import program, run


def refusal(*arguments, **env):
    command = [sys.executable, "-m", *arguments]
    done = subprocess.run(command, cwd=ROOT, env=clean_env(**env), capture_output=True, text=True)
    assert done.returncode == 1
    assert "Traceback" not in done.stderr
    return done.stderr


def invoke(file):
    response = json.loads(run(sys.executable, "-m", "scripts.invoke", file))
    return json.loads(response["body"])


def test_invoke_makes_the_booking_that_an_event_needs():
    assert invoke("events/booking-cancel.json")["status"] == "cancelled"


def test_invoke_gives_an_mcp_event_to_pricing():
    assert [tool["name"] for tool in invoke("events/mcp-list.json")["result"]["tools"]] == ["search_hotels"]


@pytest.mark.parametrize(("file", "cause"), [("nothing.json", "No such file"), ("data/brand.json", "payload 2.0")])
def test_invoke_names_what_is_wrong_with_a_file(file, cause):
    assert cause in refusal("scripts.invoke", file)


def test_local_api_without_docker_says_so(tmp_path):
    assert "needs a running Docker engine" in refusal("scripts.local_api", "sam", PATH=str(tmp_path))


def test_local_api_points_sam_at_a_table_that_containers_can_reach(tmp_path):
    """Stand-ins for docker, which names the bridge's address, and for sam, which prints what it is given."""
    program(tmp_path / "docker", "echo 127.0.0.1")
    program(tmp_path / "sam", 'echo "$AWS_ACCESS_KEY_ID $*"; until [ "$1" = --env-vars ]; do shift; done; cat "$2"')
    env = clean_env(PATH=f"{tmp_path}:/usr/bin:/bin", PORT="3456", AWS_ACCESS_KEY_ID="the-developers-own")
    *_, command, overrides = run(sys.executable, "-m", "scripts.local_api", tmp_path / "sam", env=env).splitlines()

    assert command.startswith("testing local start-api --host 127.0.0.1 --port 3456 ")
    assert "--add-host host.docker.internal:host-gateway" in command
    settings = json.loads(overrides)["Parameters"]
    assert settings["FRONTDESK_DATA_DIR"] == settings["FRONTDESK_PROMPTS_DIR"] == ""
    assert settings["FRONTDESK_PRICING_URL"] == "http://host.docker.internal:3456/mcp"
    assert settings["AWS_ENDPOINT_URL_DYNAMODB"].startswith("http://host.docker.internal:")
