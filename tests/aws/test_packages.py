"""What `sam build` makes, run under Lambda's runtime client with the settings of `make local-api`."""

import json
import platform
import shutil
import subprocess
import sys
from contextlib import contextmanager

import pytest

from scripts import invoke, local_api, package
from tests.aws.runtime import running
from tests.aws.tools import EVENTS, ROOT, UV, allowed_actions, clean_env, recorded_actions, run
from tests.support.dynamodb import moto_server, template
from tests.support.gateway import http_event, serve_handler
from tests.support.needs import need
from tests.support.reference import MESSAGES, MODEL_SCRIPT
from tests.support.responses import responses_server

KEY = "a-key-that-only-these-tests-use"
BEARER = {"authorization": f"Bearer {KEY}"}
PROJECT = ["Makefile", "samconfig.toml", "template.yaml", "data", "prompts", "requirements", "scripts", "src"]
OWN_FLOW = {
    "valet_rates.py": "PER_NIGHT = 35\n",
    "valet/__init__.py": """
from chat_fn.engine import Flow, Step, direct
from valet_rates import PER_NIGHT

class Quote(Step):
    async def on_crossing(self, turn, message, prior):
        return direct(turn.say("quote", price=PER_NIGHT))

class Valet(Flow):
    name = "valet"
    steps = (Quote,)
""",
    "valet/prompts/replies.toml": 'quote = "Valet parking is ${{ price }} a night."\n',
}


@pytest.fixture(scope="module")
def python():
    need((sys.platform, platform.machine()) == ("linux", "x86_64"), "the packages run on x86 Linux only")
    version = package.runtime_version()
    return need(package.find_python(version), f"the packages need Python {version}")


@pytest.fixture(scope="module")
def build(sam, python, tmp_path_factory):
    """A build of a copy of the project, to which a team has added a flow."""
    copy = tmp_path_factory.mktemp("a project")
    for name in PROJECT:
        (shutil.copytree if (ROOT / name).is_dir() else shutil.copy)(ROOT / name, copy / name)
    file = copy / "template.yaml"
    file.write_text(file.read_text().replace("Architectures: [arm64]", "Architectures: [x86_64]"))
    for name, text in OWN_FLOW.items():
        (copy / "src" / name).parent.mkdir(exist_ok=True)
        (copy / "src" / name).write_text(text)
    sam("build", cwd=copy)
    shutil.rmtree(copy / "src")
    return copy / ".aws-sam" / "build"


@pytest.fixture(scope="module")
def moto():
    with moto_server() as endpoint:
        yield endpoint


@pytest.fixture(scope="module")
def start(sam, build, python, tmp_path_factory):
    """Start a function with the handler and variables that `sam local` would give it."""
    client = tmp_path_factory.mktemp("client")
    lock = ROOT / "requirements" / "runtime-client.txt"
    run(UV, "pip", "install", "--python", python, "--target", client, "-r", lock)
    layers = {  # Lambda would unpack both into /opt
        "FRONTDESK_PROMPTS_DIR": str(build / "PromptsLayer" / "prompts"),
        "FRONTDESK_DATA_DIR": str(build / "DataLayer" / "data"),
    }

    def start(name, overrides=None, **extra):
        [local] = sam.ask("local", {"file": str(build / "template.yaml"), "overrides": {name: overrides or {}}})
        function = local["functions"][name]
        assert {*local["routes"].values()} == local["functions"].keys()
        return running(python, client, build / name, function["handler"], function["variables"] | layers | extra)

    return start


@pytest.fixture(scope="module")
def pricing(start):
    with start("PricingFunction") as function:
        yield function


@pytest.fixture(scope="module")
def start_chat(start, pricing, moto):
    @contextmanager
    def start_chat(openai_key=None, extra=None, **overrides):
        with serve_handler(pricing) as gateway:
            local = local_api.prepare(moto, KEY, openai_key) | local_api.addresses(moto, gateway)
            with start("ChatFunction", local | invoke.SAMPLE_SETTINGS | overrides, **extra or {}) as function:
                yield function

    return start_chat


@pytest.fixture(scope="module")
def chat(start_chat):
    with start_chat(FRONTDESK_FLOWS="valet:Valet") as function:
        yield function


def post(chat, **request):
    response = chat(http_event("POST", "/chat", request, BEARER))
    assert response["statusCode"] == 200, response["body"] + chat.log.read_text()
    return json.loads(response["body"])


def book(chat):
    replies = [{}]
    with recorded_actions() as called:
        for message in MESSAGES:
            replies.append(post(chat, message=message, session=replies[-1].get("session")))
    assert [reply["completed"] for reply in replies[1:]] == [False] * 13 + [True]
    eighth, booking = replies[-2]["view"]["hotels"][7], replies[-1]["view"]["booking"]
    assert (booking["hotelId"], booking["total"]) == (eighth["hotelId"], eighth["total"])
    assert booking["confirmation"] in replies[-1]["message"]
    assert called <= allowed_actions()


def test_the_reference_conversation_books_a_hotel(chat, pricing):
    book(chat)

    def correlation_ids(function):
        return {line["correlation_id"] for line in function.logged() if line.get("correlation_id")}

    assert correlation_ids(chat) & correlation_ids(pricing)


def test_it_books_through_the_model_too_with_a_key_from_secrets_manager(start_chat):
    snapstart = {"AWS_LAMBDA_INITIALIZATION_TYPE": "snap-start"}  # so that preloading runs as well
    with responses_server(*MODEL_SCRIPT) as model:
        settings = {"OPENAI_BASE_URL": model.url, "FRONTDESK_READERS": "off"}
        with start_chat("the-models-key", snapstart, **settings) as chat:
            book(chat)
    assert set(model.keys) == {"Bearer the-models-key"}


def test_outages_send_the_metrics_that_the_alarms_watch(start_chat):
    with serve_handler(lambda event, context: {"statusCode": 503}) as down:
        settings = {"OPENAI_BASE_URL": down, "FRONTDESK_PRICING_URL": f"{down}/mcp"}
        with start_chat("a-key", **settings) as chat:
            session = None
            for message in [*invoke.BOOKING[:-1], "what would my aunt make of all this?"]:
                session = post(chat, message=message, session=session)["session"]
    sent = {
        (group["Namespace"], metric["Name"], *((name, line[name]) for name in dimensions))
        for line in chat.logged()
        for group in line.get("_aws", {}).get("CloudWatchMetrics", [])
        for dimensions in group["Dimensions"]
        for metric in group["Metrics"]
    }
    for name in "ModelAlarm", "PricingAlarm":
        alarm = template()["Resources"][name]["Properties"]
        [dimension] = alarm["Dimensions"]
        value = dimension["Value"]["Sub"].replace("${AWS::StackName}", "local")  # sam local's stack
        assert (alarm["Namespace"], alarm["MetricName"], (dimension["Name"], value)) in sent


def test_chat_is_closed_without_the_key(chat):
    for headers in {}, {"authorization": "Bearer another"}:
        assert chat(http_event("POST", "/chat", {}, headers))["statusCode"] == 401


def test_a_teams_own_flow_is_served_with_its_prompts(chat):
    assert post(chat, flow="valet")["message"] == "Valet parking is $35 a night."


@pytest.mark.parametrize("file", EVENTS, ids=lambda file: file.name)
def test_sample_event(chat, pricing, file):
    def with_key(event):
        return chat(event | {"headers": event["headers"] | BEARER})

    event = invoke.with_booking(file.read_text(), with_key)
    with recorded_actions() as called:
        response = (pricing if event["rawPath"] == "/mcp" else with_key)(event)
    assert response["statusCode"] in {200, 204}, response
    assert called <= allowed_actions()
    if event["rawPath"] == "/mcp":
        result = json.loads(response["body"])["result"]
        assert result.get("tools") or result["structuredContent"]["hotels"]


def test_packages_hold_only_what_their_function_uses(build):
    chat, pricing = ({path.name for path in (build / name).iterdir()} for name in ("ChatFunction", "PricingFunction"))
    assert not chat & {"frontdesk", "pricing_fn", "holidays", "typer", "rich", "yaml"}
    assert not pricing & {"frontdesk", "chat_fn", "valet", "botocore", "fastapi", "jinja2", "openai"}
    models = {path.name for path in (build / "ChatFunction" / "botocore" / "data").iterdir() if path.is_dir()}
    assert models == package.AWS_SERVICES


def test_every_module_has_bytecode_that_survives_the_zip(build):
    tag = f"cpython-{package.runtime_version().replace('.', '')}"
    compiled = [file.parent / "__pycache__" / f"{file.stem}.{tag}.pyc" for file in build.rglob("*.py")]
    assert {file.read_bytes()[4] for file in compiled} == {0b01}  # by hash, and unchecked


def test_a_build_without_the_runtimes_python_says_so(tmp_path):
    shutil.copytree(ROOT / "scripts", tmp_path / "scripts")
    (tmp_path / "template.yaml").write_text("Runtime: python3.99")
    command = [sys.executable, "scripts/package.py", "chat", "out"]
    done = subprocess.run(command, cwd=tmp_path, env=clean_env(), capture_output=True, text=True)
    assert done.returncode == 1
    assert done.stderr.startswith("Building needs Python 3.99")
