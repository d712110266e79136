"""What `sam build` makes, run under Lambda's runtime client: alone, and behind `sam local start-api`.

These share a file so that they share one build.
"""

import json
import shutil
import subprocess
import sys
from contextlib import contextmanager
from datetime import date, timedelta

import pytest

from frontdesk.deploying import package
from harness import ROOT
from harness.dynamodb import template
from harness.environment import clean_env
from harness.gateway import http_event, serve_handler
from harness.reference import CONTEXT, MESSAGES, MODEL_SCRIPT
from harness.responses import responses_server
from scripts import invoke, local_api
from tests.aws.stack import Stack
from tests.aws.tools import EVENTS, START_API, allowed_actions, files_in, program, recorded_actions, run
from tests.support.client import ADVICE, PUZZLE, TODAY, Guest, refusal

KEY = "a-key-that-only-these-tests-use"
BEARER = {"authorization": f"Bearer {KEY}"}
PROJECT = [
    ".gitignore", "Makefile", "README.md", "project.mk", "pyproject.toml", "samconfig.toml", "template.yaml",
    "data", "prompts", "requirements", "scripts", "src",
]  # fmt: skip
OWN_FLOW = {
    "valet_rates.py": "PER_NIGHT = 35\n",
    "valet/__init__.py": """
from chat_fn.engine import Flow, Put, Step, direct
from valet_rates import PER_NIGHT

async def tell_garage(job, price: int):
    job.stage(Put(f"garage#{job.key}", {"text": job.say("quote", price=price)}))

class Quote(Step):
    async def on_crossing(self, turn, message, prior):
        turn.later(tell_garage, price=PER_NIGHT)
        return direct(turn.say("quote", price=PER_NIGHT))

class Valet(Flow):
    name = "valet"
    steps = (Quote,)
    jobs = (tell_garage,)
""",
    "valet/prompts/replies.toml": 'quote = "Valet parking is ${{ price }} a night."\n',
}


@pytest.fixture(scope="module")
def build(sam, python, tmp_path_factory):
    """A build of a fresh copy of the project, with no .venv, to which a team has added a flow."""
    copy = tmp_path_factory.mktemp("a project")
    for name in PROJECT:
        (shutil.copytree if (ROOT / name).is_dir() else shutil.copy)(ROOT / name, copy / name)
    file = copy / "template.yaml"
    file.write_text(file.read_text().replace("Architectures: [arm64]", "Architectures: [x86_64]"))
    for name, text in OWN_FLOW.items():
        (copy / "src" / name).parent.mkdir(exist_ok=True)
        (copy / "src" / name).write_text(text)
    recording = program(tmp_path_factory.mktemp("bin") / "python", f'echo "$*" >> python.log; {sys.executable} "$@"')
    sam("build", cwd=copy, PYTHON=str(recording), VENV=".venv")
    (copy / "src").rename(copy / "moved")
    return copy / ".aws-sam" / "build"


@pytest.fixture(scope="module")
def layers(build):
    """Lambda would unpack both into /opt."""
    return {
        "FRONTDESK_PROMPTS_DIR": str(build / "PromptsLayer" / "prompts"),
        "FRONTDESK_DATA_DIR": str(build / "DataLayer" / "data"),
    }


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
            local["FRONTDESK_QUEUE_URL"] = f"{moto}/unused"
            on_lambda = {"AWS_SAM_LOCAL": "", **(extra or {})}
            with start("ChatFunction", local | invoke.SAMPLE_SETTINGS | overrides, **on_lambda) as function:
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
            replies.append(post(chat, message=message, session=replies[-1].get("session"), context=CONTEXT))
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
            for message in [*invoke.BOOKING[:4], "what would my aunt make of all this?"]:
                session = post(chat, message=message, session=session)["session"]
    sent = {
        (group["Namespace"], metric["Name"], *((name, line[name]) for name in dimensions))
        for line in chat.logged()
        for group in line.get("_aws", {}).get("CloudWatchMetrics", [])
        for dimensions in group["Dimensions"]
        for metric in group["Metrics"]
    }
    for name in "ModelAlarm", "McpAlarm", "PricingAlarm":
        alarm = template()["Resources"][name]["Properties"]
        [dimension] = alarm["Dimensions"]
        value = dimension["Value"]["Sub"].replace("${AWS::StackName}", "local")  # sam local's stack
        assert (alarm["Namespace"], alarm["MetricName"], (dimension["Name"], value)) in sent


@pytest.mark.parametrize(("sam_local", "table"), [("", "frontdesk-Table-1A2B"), ("true", "frontdesk-1"), ("", "Table")])
def test_a_deployed_stack_stays_closed_even_with_one_sign_of_sam_local(start, moto, sam_local, table):
    stack = local_api.prepare(moto, KEY, None) | local_api.addresses(moto, moto) | {"FRONTDESK_TABLE": table}
    stack["FRONTDESK_QUEUE_URL"] = f"{moto}/unused"
    del stack["FRONTDESK_ACCESS"]  # the template's own default
    with start("ChatFunction", stack, AWS_SAM_LOCAL=sam_local) as chat:
        event = json.loads((ROOT / "events" / "chat.json").read_text())  # from loopback
        for headers in {}, {"authorization": "Bearer another"}:
            assert chat(event | {"headers": event["headers"] | headers})["statusCode"] == 401
    assert not [*chat.log.parent.glob("*.db")]


def test_a_teams_own_flow_is_served_with_its_prompts(chat):
    assert post(chat, flow="valet")["message"] == "Valet parking is $35 a night."


def test_the_worker_runs_a_job_from_the_stream_through_the_queue(start, moto):
    stack = Stack(moto)
    settings = stack.settings | {"FRONTDESK_FLOWS": "valet:Valet", "FRONTDESK_PRICING_URL": f"{moto}/mcp"}
    with start("ChatFunction", settings, **stack.on_lambda) as chat:
        post(chat, flow="valet")
    assert (len(stack.keys("job#")), stack.keys("garage#")) == (1, [])
    with start("WorkerFunction", settings, **stack.on_lambda) as worker:
        assert stack.run_jobs(worker) == 1
    assert (stack.keys("job#"), len(stack.keys("garage#"))) == ([], 1)


def test_a_deployed_stack_serves_basic_only_where_it_is_named(chat, start_chat):
    def flows(function):
        return function(http_event("GET", "/flows", headers=BEARER))["body"]

    refused = chat(http_event("POST", "/chat", {"flow": "basic"}, BEARER))
    assert "unknown_flow" in refused["body"]
    assert '"basic"' not in flows(chat)
    with start_chat(FRONTDESK_FLOWS="basic") as named:
        assert '"basic"' in flows(named)


def test_the_package_has_all_that_the_shipped_flows_import(build, python):
    check = ROOT / "src" / "frontdesk" / "deploying" / "imports.py"
    assert run(python, "-I", check, build / "ChatFunction", "chat_fn.app", "chat_fn.flows.basic.flow") == ""


def test_the_package_has_every_file_of_the_engine_and_the_flows(build):
    assert files_in(build / "ChatFunction" / "chat_fn") == files_in(build.parents[1] / "moved" / "chat_fn")
    assert files_in(build / "WorkerFunction") == files_in(build / "ChatFunction")


@pytest.mark.parametrize("file", EVENTS, ids=lambda file: file.name)
def test_sample_event(chat, pricing, file):
    def with_key(event):
        return chat(event | {"headers": BEARER | event["headers"]})

    event = invoke.with_booking(file.read_text(), with_key)
    with recorded_actions() as called:
        response = (pricing if event["rawPath"] == "/mcp" else with_key)(event)
    assert response["statusCode"] in {200, 204}, response
    assert called <= allowed_actions()
    if event["rawPath"] == "/mcp":
        result = json.loads(response["body"])["result"]
        assert result.get("tools") or result["structuredContent"]["hotels"]


def test_parallel_builds_in_a_fresh_clone_create_one_environment(build):
    assert (build.parents[1] / "python.log").read_text().count("-m venv") == 1


def test_chat_and_the_worker_share_one_build_of_their_libraries(build):
    chat, worker = (build / name / "boto3" / "__pycache__" for name in ("ChatFunction", "WorkerFunction"))
    assert chat.stat().st_mtime_ns == worker.stat().st_mtime_ns


def test_packages_hold_only_what_their_function_uses(build):
    chat, pricing = ({path.name for path in (build / name).iterdir()} for name in ("ChatFunction", "PricingFunction"))
    assert not chat & {"typer", "rich", "yaml"}
    assert not pricing & {"frontdesk", "chat_fn", "valet", "botocore", "fastapi", "jinja2"}
    models = {path.name for path in (build / "ChatFunction" / "botocore" / "data").iterdir() if path.is_dir()}
    assert models == package.AWS_SERVICES


def test_every_module_has_bytecode_that_survives_the_zip(build):
    tag = f"cpython-{package.runtime_version(ROOT).replace('.', '')}"
    compiled = [file.parent / "__pycache__" / f"{file.stem}.{tag}.pyc" for file in build.rglob("*.py")]
    assert {file.read_bytes()[4] for file in compiled} == {0b01}  # by hash, and unchecked


def test_a_build_without_the_runtimes_python_says_so(tmp_path):
    (tmp_path / "template.yaml").write_text("Runtime: python3.99")
    command = [sys.executable, "-m", "frontdesk.deploying.package", "chat", "out"]
    done = subprocess.run(command, cwd=tmp_path, env=clean_env(), capture_output=True, text=True)
    assert done.returncode == 1
    assert done.stderr.startswith("Error: building needs Python 3.99")


# `sam local start-api`: SAM's own command, with a process in place of each container


@pytest.fixture(scope="module")
def plain(start_api):
    with start_api(*START_API) as client:
        yield client


def test_plain_sam_local_serves_the_page_and_books_a_hotel(plain):
    assert plain.get("/").headers["content-type"].startswith("text/html")
    assert plain.get("/assets/chat.js").headers["content-type"].startswith("text/javascript")
    assert plain.get("/assets/site.json").json()["access"] == "public"
    guest = Guest(plain)
    guest.say(f"{date.today() + timedelta(9)} for 2 nights, search")
    code = guest.say("book 1")["view"]["booking"]["confirmation"]
    assert plain.post(f"/bookings/{code}/cancel").json()["status"] == "cancelled"
    imported = set(plain.logs().split())
    assert "frontdesk.sam_local" in imported and "boto3" not in imported


@pytest.mark.parametrize("headers", [{"host": "other.example.test"}, {"origin": "https://other.example.test"}])
def test_plain_sam_local_keeps_out_other_sites(plain, headers):
    assert refusal(plain.post("/chat", headers=headers)) == (403, "forbidden")


@pytest.mark.parametrize(("address", "status"), [("127.0.0.1", 200), ("192.0.2.1", 403)])
def test_plain_sam_local_answers_the_sample_event_from_this_machine_alone(start, moto, address, status):
    event = json.loads((ROOT / "events" / "chat.json").read_text())
    event["requestContext"]["http"]["sourceIp"] = address
    with start("ChatFunction", AWS_ENDPOINT_URL=moto) as chat:
        assert chat(event)["statusCode"] == status


def test_the_gateway_leaves_404_and_405_to_the_functions(plain):
    assert refusal(plain.get("/no/such/route")) == (404, "not_found")
    for method, path in ("GET", "/chat"), ("POST", "/"), ("PUT", "/sessions/any"):
        assert refusal(plain.request(method, path)) == (405, "method_not_allowed")
    assert [plain.head(path).status_code for path in ("/health", "/", "/assets/chat.js", "/flows")] == [200] * 4
    stream = plain.get("/mcp")
    assert (stream.status_code, stream.headers["allow"]) == (405, "POST")


def test_settings_reach_plain_sam_local_in_each_of_sams_ways(start_api, tmp_path):
    site, file = "https://www.example.com", tmp_path / "env.json"
    with responses_server(*ADVICE) as model:
        file.write_text(json.dumps({"ChatFunction": {"OPENAI_BASE_URL": model.url}}))
        options = ["--env-vars", file, "--parameter-overrides", f"Origins={site.upper()}", "Effort=high"]
        with start_api(*START_API, *options, OPENAI_API_KEY="sk-shell", FRONTDESK_ACCESS_KEY=KEY) as client:
            assert refusal(client.post("/chat")) == (401, "unauthorized")
            preflight = client.options("/chat", headers={"origin": site, "access-control-request-method": "POST"})
            assert preflight.headers["access-control-allow-origin"] == site
            client.headers.update(BEARER | {"host": "laptop.example.test"})
            assert "Portland is lovely." in Guest(client).say(PUZZLE)["message"]
    assert (model.keys, model.requests[0]["reasoning"]["effort"]) == (["Bearer sk-shell"] * 2, "high")


@pytest.mark.parametrize(
    ("setting", "cause"),
    [
        ({"FRONTDESK_ACCESS": "key"}, "key needs a key"),
        ({"FRONTDESK_OPENAI_SECRET": "an-arn"}, "Set OPENAI_API_KEY"),
        ({"FRONTDESK_ACCESS_KEY_SECRET": "an-arn"}, "Set FRONTDESK_ACCESS_KEY"),
    ],
)
def test_plain_sam_local_names_a_setting_that_cannot_work(start, moto, setting, cause):
    with start("ChatFunction", setting, AWS_ENDPOINT_URL=moto) as chat:
        started, error = chat.attempt(http_event("GET", "/health"))
    assert not started and cause in error["errorMessage"]


def test_make_local_api_books_on_a_table_with_pricing_over_http(start_api):
    command = [sys.executable, "-P", "-m", "scripts.local_api", "sam"]
    with start_api(*command, HOTEL_FLOW_CURRENT_DATE=TODAY, FRONTDESK_ACCESS_KEY="not-the-printed-one") as client:
        assert refusal(client.post("/chat")) == (401, "unauthorized")
        key = client.logs().partition("with the key ")[2].split()[0]
        client.headers["authorization"] = f"Bearer {key}"
        assert client.get(f"/bookings/{Guest(client).book()}").json()["status"] == "confirmed"
        logs = client.logs()
    assert "Invoking pricing_fn.app.handler" in logs
    assert "chat_fn.adapters.dynamodb" in logs and not client.databases()
