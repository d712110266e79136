"""`start` and `start_api` run the packages of the test file's own `build` fixture, with its `layers`."""

import json
import os
import platform
import sys
import time
from contextlib import contextmanager

import httpx2
import pytest

from frontdesk.deploying import package
from frontdesk.deploying.libraries import find_python
from harness import ROOT
from harness.environment import clean_env
from harness.gateway import serve_handler
from tests.aws.runtime import running
from tests.aws.serving import free_port, serving
from tests.aws.tools import UV, Sam, program, run
from tests.support.needs import need


@pytest.fixture(scope="session")
def sam(tmp_path_factory):
    folder = ROOT / os.environ.get("TOOLS", ".tools") / "sam" / "bin"
    need((folder / "sam").exists(), "sam is not installed; `make test` installs it")
    # Settings of its own, which say that it has just looked for a newer release.
    home = tmp_path_factory.mktemp("sam")
    (home / "metadata.json").write_text(json.dumps({"lastVersionCheck": time.time()}))
    return Sam(folder, home)


@pytest.fixture(scope="module")
def python():
    need((sys.platform, platform.machine()) == ("linux", "x86_64"), "the packages run on x86 Linux only")
    version = package.runtime_version(ROOT)
    return need(find_python(version), f"the packages need Python {version}")


@pytest.fixture(scope="module")
def runtime_client(python, tmp_path_factory):
    folder = tmp_path_factory.mktemp("client")
    lock = ROOT / "requirements" / "runtime-client.txt"
    run(UV, "pip", "install", "--python", python, "--target", folder, "-r", lock)
    return folder


@pytest.fixture(scope="module")
def start(sam, build, python, runtime_client, layers, tmp_path_factory):
    """Start a function with the handler and variables that `sam local` would give it."""

    def start(name, overrides=None, **extra):
        [local] = sam.ask("local", {"file": str(build / "template.yaml"), "overrides": {name: overrides or {}}})
        function = local["functions"][name]
        assert {*local["routes"].values()} == local["functions"].keys() - {"WorkerFunction"}
        variables = function["variables"] | layers | extra | {"TMPDIR": str(tmp_path_factory.mktemp(name))}
        return running(python, runtime_client, build / name, function["handler"], variables)

    return start


@pytest.fixture(scope="module")
def start_api(sam, build, python, runtime_client, layers, tmp_path_factory):
    """Run a command that ends in `sam local start-api`, and yield a client of it.

    Every AWS address leads to a stand-in, which must receive nothing.
    """

    @contextmanager
    def start_api(*command, **shell):
        folder, port, received = tmp_path_factory.mktemp("local"), free_port(), []
        program(folder / "docker", "echo 127.0.0.1")  # the bridge's address
        program(folder / "sam", f'exec "{sam.folder}/python" -m tests.aws.sam_without_docker "$@"')
        with serve_handler(lambda event, context: received.append(event) or {"statusCode": 403}) as aws:
            variables = layers | {"AWS_ENDPOINT_URL": aws, "PYTHONPROFILEIMPORTTIME": "1"}
            containers = {"python": python, "client": runtime_client, "folder": folder, "variables": variables}
            env = clean_env(
                PATH=f"{folder}:{os.environ['PATH']}",
                PYTHONPATH=str(ROOT),
                CONTAINERS=json.dumps(containers, default=str),
                PORT=str(port),
                AWS_ENDPOINT_URL=aws,
                __SAM_CLI_APP_DIR=str(sam.home),
                HOME=str(folder),  # no credentials, or sam itself would ask STS whose they are
                AWS_ACCESS_KEY_ID="",
                **shell,
            )
            with (
                serving([*command, "--port", str(port)], build.parents[1], env, folder / "sam.log"),
                httpx2.Client(base_url=f"http://127.0.0.1:{port}", trust_env=False, timeout=60) as client,
            ):
                client.logs = lambda: "".join(file.read_text() for file in folder.rglob("*.log"))
                client.databases = lambda: [*folder.rglob("*.db")]
                yield client
        assert received == []

    return start_api
