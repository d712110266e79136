"""The wheel, installed away from the checkout, and a project that its `frontdesk new` writes.

These share a file so that they share one installation.
"""

import json
import re
import subprocess
import sys
import time
from contextlib import suppress

import httpx2
import pytest

from frontdesk.testing import call
from harness import ROOT
from harness.environment import clean_env
from harness.gateway import http_event
from harness.responses import responses_server
from scripts.invoke import BOOKING, SAMPLE_SETTINGS
from tests.aws.serving import free_port
from tests.aws.stack import Stack
from tests.aws.tools import START_API, UV, files_in, run
from tests.docs.guide import write_guide
from tests.support.client import using

CALLBACK = ["Hi", "Ann Lee", "503 555 0142", "tomorrow", "yes"]


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    """The programs of an environment with the wheel, the dependencies that it declares, and pytest."""
    folder = tmp_path_factory.mktemp("wheel")
    run(UV, "build", "--wheel", "--python", sys.executable, "--out-dir", folder, ROOT)
    run(UV, "venv", "--python", sys.executable, "venv", cwd=folder)
    install = ["pip", "install", "--python", "venv", "-c", ROOT / "requirements" / "dev.txt"]
    run(UV, *install, *folder.glob("*.whl"), "pytest", cwd=folder)
    return folder / "venv" / "bin"


@pytest.fixture(scope="module")
def project(installed, tmp_path_factory):
    folder = tmp_path_factory.mktemp("an author")
    run(installed / "frontdesk", "new", "My-Clinic", cwd=folder)
    return folder / "My-Clinic"


@pytest.fixture(scope="module")
def build(sam, python, project):
    """The author has added an AWS service."""
    settings = project / "pyproject.toml"
    settings.write_text(settings.read_text().replace("aws-services = []", 'aws-services = ["ses"]'))
    sam("build", cwd=project, PYTHON=sys.executable, VENV=".venv")
    return project / ".aws-sam" / "build"


@pytest.fixture(scope="module")
def layers():
    return {}


def wait_for(server, http, log):
    for _ in range(600):
        assert server.poll() is None, log.read_text()
        with suppress(httpx2.ConnectError):
            return http.get("/health").raise_for_status()
        time.sleep(0.1)
    raise AssertionError(f"It did not start: {log.read_text()}")


def test_the_wheel_has_every_file_of_the_engine_and_the_flows(installed):
    [packages] = installed.parent.glob("lib/*/site-packages")
    assert files_in(packages / "chat_fn") == files_in(ROOT / "src" / "chat_fn")


def test_an_installed_wheel_books_a_hotel_and_serves_a_team_s_own_flow(installed, tmp_path):
    port, log = free_port(), tmp_path / "log"
    command = [installed / "frontdesk", "serve", "--port", str(port), "--db", "frontdesk.db"]
    write_guide(tmp_path)
    env = clean_env(**SAMPLE_SETTINGS, FRONTDESK_FLOWS="cafe.flow:Cafe")
    with (
        responses_server(call("choose", drink="latte"), "When?") as model,
        log.open("w") as output,
        subprocess.Popen(command, cwd=tmp_path, env=env | using(model), stdout=output, stderr=output) as server,
        httpx2.Client(base_url=f"http://127.0.0.1:{port}", timeout=60, trust_env=False) as http,
    ):
        try:
            wait_for(server, http, log)
            assert "<html" in http.get("/").text
            reply = {}
            for message in BOOKING:
                request = {"message": message, "session": reply.get("session")}
                reply = http.post("/chat", json=request).raise_for_status().json()
            booking = http.get(f"/bookings/{reply['view']['booking']['confirmation']}").json()
            assert (booking["status"], booking["checkIn"]) == ("confirmed", "2027-08-01")
            assert http.post("/chat", json={"flow": "cafe", "message": "A latte"}).json()["step"] == "pickup"
        finally:
            server.kill()


def test_a_new_project_has_no_hotel_in_it_and_names_the_wheel(installed, tmp_path):
    run(installed / "frontdesk", "new", "cafe", cwd=tmp_path)
    texts = {str(path): (tmp_path / "cafe" / path).read_text() for path in files_in(tmp_path / "cafe")}
    [wheel] = installed.parents[1].glob("*.whl")
    assert f"frontdesk @ {wheel.as_uri()}\n" in texts["requirements/frontdesk.txt"]
    assert not [path for path, text in texts.items() if re.search("hotel|pricing|guest|my.project", text, re.I)]


def test_a_new_project_passes_its_own_tests_and_checks(installed, project, sam):
    assert "3 passed" in run(installed / "python", "-m", "pytest", cwd=project)
    assert "(callback)" in run(installed / "frontdesk", "check", cwd=project)
    assert "Your reference is" in run(installed / "frontdesk", "chat", cwd=project, input="\n".join(CALLBACK))
    assert "is a valid SAM Template" in sam("validate", "--lint", cwd=project)


def test_a_new_projects_package_has_its_aws_service_and_no_sample(build):
    package = build / "ChatFunction"
    assert (package / "botocore" / "data" / "ses").is_dir()
    samples = ["chat_fn/flows", "shared/data", "shared/prompts", "pricing_fn", "holidays"]
    assert not [path for path in samples if (package / path).exists()]


def test_a_new_project_completes_its_flow_and_its_job_on_lambda(start, moto):
    stack, reply = Stack(moto), {}
    with start("ChatFunction", stack.settings, **stack.on_lambda) as chat:
        for message in CALLBACK:
            response = chat(http_event("POST", "/chat", {"message": message, "session": reply.get("session")}))
            reply = json.loads(response["body"])
    assert reply["completed"]
    [request] = stack.keys("request#")
    with start("WorkerFunction", stack.settings, **stack.on_lambda) as worker:
        assert stack.run_jobs(worker) == 1
    assert (stack.keys("job#"), stack.keys("note#")) == ([], [request.replace("request", "note")])


def test_a_new_project_runs_under_plain_sam_local(start_api):
    with start_api(*START_API) as client:
        assert "My Clinic" in client.get("/assets/site.json").text
        reply = {}
        for message in CALLBACK:
            reply = client.post("/chat", json={"message": message, "session": reply.get("session")}).json()
        assert reply["completed"]
        assert re.search('"job": ?"notify_team".*"outcome": ?"done"', client.logs())
