"""The stack that template.yaml describes, as SAM translates it."""

import asyncio
import json
import re
import sys
from pathlib import Path
from uuid import uuid4

import pytest

from chat_fn.adapters.dynamodb import DynamoStore
from chat_fn.engine.files.keeping import KEPT_SECONDS
from chat_fn.engine.runtime.worker import JOB_DELIVERIES
from chat_fn.engine.store import Check, Count, Delete, Put
from chat_fn.settings import GATEWAY_TURN_SECONDS, Settings
from harness import ROOT
from harness.dynamodb import aws_env, create_table, moto_server, template
from tests.aws.tools import EVENTS, allowed_actions, recorded_actions, run

TEXT = (ROOT / "template.yaml").read_text()
SECRET = "arn:aws:secretsmanager:us-west-2:123456789012:secret:openai-AbCdEf"
PROFILE = "arn:aws:bedrock:us-west-2:123456789012:application-inference-profile/a1b2"
MODES = {
    "key": {},
    "jwt": {"Access": "jwt", "JwtIssuer": "https://id.example.com", "JwtAudience": "web,app"},
    "public": {"Access": "public", "AlarmTopicArn": "arn:aws:sns:us-west-2:123456789012:ops"},
    "model": {"OpenAiSecretArn": SECRET},
    "bedrock": {"ModelApi": "bedrock", "Model": "us.amazon.nova-pro-v1:0"},
    "bedrock-strong": {"ModelApi": "bedrock", "Model": "amazon.nova-lite-v1:0", "StrongModel": PROFILE},
    "mcp": {"McpServers": "slots=https://slots.example.com/mcp", "McpSecretArn": SECRET},
    "ses": {"MailFrom": "desk@example.com"},
    "smtp": {"MailFrom": "desk@example.com", "SmtpSecretArn": SECRET, "WebhookUrl": "https://example.com/events"},
    "origins": {"Origins": "https://a.example/ , http://b.example:81/,"},
    "jobs": {"JobsPerWorker": "10"},
    "snapstart": {"SnapStart": "PublishedVersions"},
}
UPLOADS = ["ChatFunction", "PromptsLayer", "DataLayer"]
OPEN = {"ANY /", "ANY /health", "ANY /assets/{proxy+}", "OPTIONS /{proxy+}"}
STAFF = {"ANY /staff", "ANY /staff/{proxy+}"}  # which the function guards


@pytest.fixture(scope="module")
def stacks(sam):
    """The resources in each mode, and after each upload."""
    cases = {mode: {"parameters": parameters} for mode, parameters in MODES.items()}
    cases |= {name: {"parameters": {}, "uploads": [name]} for name in UPLOADS}
    translated = sam.ask("translate", *({"text": TEXT, "fill_in": True, **case} for case in cases.values()))
    return {name: stack["Resources"] for name, stack in zip(cases, translated, strict=True)}


def routes(api):
    """Each route's security requirement."""
    paths = api["Properties"]["Body"]["paths"]
    return {
        f"{verb.replace('x-amazon-apigateway-any-method', 'any').upper()} {path}": operation.get("security")
        for path in paths
        for verb, operation in paths[path].items()
    }


def statements(role):
    return [it for policy in role["Properties"]["Policies"] for it in policy["PolicyDocument"]["Statement"] if it]


def test_sam_finds_it_valid(sam):
    assert "is a valid SAM Template" in sam("validate", "--lint")


def test_cfn_lint_passes_the_translation_in_every_mode(sam, tmp_path):
    translated = sam.ask("translate", *({"text": TEXT, "parameters": values} for values in MODES.values()))
    for mode, stack in zip(MODES, translated, strict=True):
        (tmp_path / f"{mode}.json").write_text(json.dumps(stack, indent=1))
    cfn_lint = Path(sys.executable).with_name("cfn-lint")
    assert run(cfn_lint, "--regions", "us-west-2", "--template", *tmp_path.iterdir()) == ""


def test_by_default_chat_needs_a_generated_key_and_pricing_a_signature(stacks):
    stack = stacks["key"]
    variables = stack["ChatFunction"]["Properties"]["Environment"]["Variables"]
    assert Settings.read(environ={"FRONTDESK_ACCESS": variables["FRONTDESK_ACCESS"]}).access == "key"
    assert variables["FRONTDESK_ACCESS_KEY_SECRET"] == {"Ref": "AccessKey"}
    assert variables["OPENAI_API_KEY"] == variables["FRONTDESK_ACCESS_KEY"] == ""
    assert "GenerateSecretString" in stack["AccessKey"]["Properties"]
    assert routes(stack["PricingApi"]) == {"ANY /mcp": [{"AWS_IAM": []}]}


def test_jwt_guards_all_but_the_page_health_and_staffs_routes(stacks):
    api = stacks["jwt"]["ChatApi"]
    assert routes(api) == dict.fromkeys(OPEN | STAFF) | {"POST /chat": [{"Jwt": []}], "ANY /{proxy+}": [{"Jwt": []}]}
    scheme = api["Properties"]["Body"]["components"]["securitySchemes"]["Jwt"]
    expected = {"issuer": "https://id.example.com", "audience": ["web", "app"]}
    assert scheme["x-amazon-apigateway-authorizer"]["jwtConfiguration"] == expected
    assert "Jwt" not in json.dumps([stacks["key"]["ChatApi"], stacks["public"]["ChatApi"]])


def test_every_route_of_the_gateways_has_a_sample_event(stacks):
    served = {*routes(stacks["key"]["ChatApi"]), *routes(stacks["key"]["PricingApi"])}
    assert {json.loads(file.read_text())["routeKey"] for file in EVENTS} == served


def test_every_route_of_the_api_has_a_sample_event():
    invoke = [sys.executable, "-m", "scripts.invoke", "events/openapi.json"]
    paths = json.loads(json.loads(run(*invoke))["body"])["paths"]
    samples = [json.loads(file.read_text())["requestContext"]["http"] for file in EVENTS]
    sampled = {(it["method"], re.sub("[A-Z_]+", "{}", it["path"])) for it in samples}
    documented = {(verb.upper(), re.sub(r"{\w+}", "{}", path)) for path in paths for verb in paths[path]}
    need_the_worker = {route for route in documented if route[1].startswith("/staff/handoffs/")}  # to make one
    assert {("POST", "/chat")} <= documented - need_the_worker <= sampled


@pytest.mark.parametrize("change", ["jwt", "public", "model", "mcp", "snapstart", *UPLOADS])
def test_a_changed_parameter_or_layer_reaches_the_live_alias(stacks, change):
    def live(stack):
        return stack["ChatFunctionAliaslive"]["Properties"]["FunctionVersion"]

    assert live(stacks[change]) != live(stacks["key"])


@pytest.mark.parametrize("change", ["model", "mcp", "PromptsLayer"])
def test_the_worker_has_chats_settings_and_follows_their_changes(stacks, change):
    chat, worker = (stacks[change][name]["Properties"] for name in ("ChatFunction", "WorkerFunction"))
    assert (worker["Environment"], worker["Layers"]) == (chat["Environment"], chat["Layers"])
    assert stacks[change]["WorkerFunctionAliaslive"] != stacks["key"]["WorkerFunctionAliaslive"]


def test_each_role_reads_only_the_secrets_that_it_uses(stacks):
    def readable(mode, role):
        allowed = statements(stacks[mode][role])
        return [it["Resource"] for it in allowed if it["Action"] == "secretsmanager:GetSecretValue"]

    assert readable("public", "ChatRole") == [{"Ref": "StaffKey"}]
    assert readable("key", "WorkerRole") == []
    assert readable("smtp", "WorkerRole") == [SECRET, {"Ref": "WebhookKey"}]
    assert readable("smtp", "ChatRole") == readable("key", "ChatRole")
    for mode in "model", "mcp":
        assert readable(mode, "ChatRole") == [SECRET, {"Ref": "AccessKey"}, {"Ref": "StaffKey"}]
        assert readable(mode, "WorkerRole") == [SECRET]


@pytest.mark.parametrize("role", ["ChatRole", "WorkerRole"])
def test_bedrock_is_granted_for_the_named_models_alone(stacks, role):
    def grants(mode):
        return [it for it in statements(stacks[mode][role]) if it["Action"] == "bedrock:InvokeModel"]

    assert grants("key") == grants("model") == []
    named, through_profile = grants("bedrock")
    project, model, profile = named["Resource"]
    assert project.endswith(":project/default")
    assert model.endswith("::foundation-model/us.amazon.nova-pro-v1:0")
    assert profile.endswith(":inference-profile/us.amazon.nova-pro-v1:0")
    assert [*filter(None, through_profile["Condition"]["StringEquals"]["bedrock:InferenceProfileArn"])] == [profile]
    _, strong, through_profile = grants("bedrock-strong")
    assert PROFILE in strong["Resource"]
    assert PROFILE in through_profile["Condition"]["StringEquals"]["bedrock:InferenceProfileArn"]


def test_only_the_worker_may_use_ses_and_only_as_the_sender(stacks):
    def conditions(mode, role):
        return [it["Condition"] for it in statements(stacks[mode][role]) if "ses:SendEmail" in it["Action"]]

    assert conditions("ses", "WorkerRole") == [{"StringEquals": {"ses:FromAddress": "desk@example.com"}}]
    assert conditions("ses", "ChatRole") == conditions("smtp", "WorkerRole") == conditions("key", "WorkerRole") == []


def test_a_failed_job_is_tried_as_often_as_the_engine_expects_and_then_set_aside(stacks):
    stack = {name: resource["Properties"] for name, resource in stacks["key"].items()}
    worker, queue, dead = stack["WorkerFunction"], stack["JobQueue"], {"Fn::GetAtt": ["DeadJobs", "Arn"]}
    assert queue["RedrivePolicy"] == {"deadLetterTargetArn": dead, "maxReceiveCount": JOB_DELIVERIES}
    assert queue["VisibilityTimeout"] >= 6 * worker["Timeout"]
    assert worker["Timeout"] > float(worker["Environment"]["Variables"]["FRONTDESK_JOB_SECONDS"]) + GATEWAY_TURN_SECONDS
    assert stack["WorkerFunctionNewJobs"]["DestinationConfig"] == {"OnFailure": {"Destination": dead}}
    # Without this, Lambda would take the worker's list of failures for a success.
    for source in "WorkerFunctionNewJobs", "WorkerFunctionQueuedJobs":
        assert stack[source]["FunctionResponseTypes"] == ["ReportBatchItemFailures"]


def test_a_worker_takes_as_many_jobs_as_the_parameter_says(stacks):
    assert [stacks[mode]["WorkerFunctionQueuedJobs"]["Properties"]["BatchSize"] for mode in ("key", "jobs")] == [3, 10]


def test_every_setting_is_declared_for_sam_local():
    declared = template()["Resources"]["ChatFunction"]["Properties"]["Environment"]["Variables"]
    assert {field.alias for field in Settings.model_fields.values()} <= declared.keys()


def test_the_chat_role_allows_exactly_what_the_store_calls(monkeypatch):
    async def every_call(store):
        await store.listed("a")
        assert [record async for record in store.scan("a")] == []
        await store.read("a")
        await store.read_many(["a", "b"])
        writes = [Put("a", {}), Count("b", {"n": 1}), Delete("c")]
        await store.commit([*writes, Check("e", 0)])
        for write in [Put("d", {}), *writes[1:]]:
            await store.commit([write])

    with moto_server() as endpoint:
        create_table(endpoint, table := uuid4().hex)
        for name, value in aws_env(endpoint, table).items():
            monkeypatch.setenv(name, value)
        with recorded_actions() as called:
            asyncio.run(every_call(DynamoStore(table, timeout=20)))
    assert called == allowed_actions()


def test_access_logs_hold_no_path_or_address():
    fields = json.loads(template()["Globals"]["HttpApi"]["AccessLogSettings"]["Format"]).values()
    assert "$context.routeKey" in fields
    assert not [field for field in fields if "path" in field.lower() or "identity" in field]


def test_access_logs_go_where_the_accounts_log_policy_need_not_grow():
    assert template()["Resources"]["AccessLogs"]["Properties"]["LogGroupName"]["Sub"].startswith("/aws/vendedlogs/")


def test_the_bucket_is_private_and_expires_files_and_only_chat_may_change_it(stacks):
    def allowed(role):
        return set(re.findall(r"s3:\w+", json.dumps(statements(stacks["key"][role]))))

    bucket = stacks["key"]["FileBucket"]["Properties"]
    assert [*bucket["PublicAccessBlockConfiguration"].values()] == [True] * 4
    assert bucket["LifecycleConfiguration"]["Rules"][0]["ExpirationInDays"] * 24 * 3600 == KEPT_SECONDS
    assert allowed("WorkerRole") == {"s3:GetObject", "s3:ListBucket"}
    assert allowed("ChatRole") - allowed("WorkerRole") == {"s3:PutObject", "s3:DeleteObject"}


@pytest.mark.parametrize(("mode", "others"), [("key", []), ("origins", ["https://a.example", "http://b.example:81"])])
def test_the_bucket_takes_uploads_from_the_stacks_page_and_from_its_origins(stacks, mode, others):
    [rule] = stacks[mode]["FileBucket"]["Properties"]["CorsConfiguration"]["CorsRules"]
    *listed, own = rule["AllowedOrigins"]
    assert listed == others
    assert "https://*.execute-api." in str(own)
