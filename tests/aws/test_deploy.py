"""`make deploy`, with CloudFormation in moto and a stand-in for sam that prints what it is given."""

import json
import shutil
import subprocess
import sys

import pytest

from chat_fn.adapters.dynamodb import DynamoStore
from frontdesk.testing import Conversation
from harness import ROOT
from harness.dynamodb import aws_env, client, create_table
from harness.environment import clean_env
from tests.aws.tools import program

FLOW = """
from chat_fn.engine import Flow, Step

class Order(Step): ...

class Cafe(Flow):
    name = "cafe"
    steps = (Order,)
"""
TILL = """
import json
from typing import TYPE_CHECKING
import yaml
if TYPE_CHECKING:
    import mypy
try:
    import rich
except ImportError:
    pass

def send():
    import cgi
    import boto3
    boto3.client("ses")
"""
# Its package holds src/ and Frontdesk, and no library.
SAM = f"""
echo "sam $*"
mkdir -p .aws-sam/build/ChatFunction
cp -R src/* "{ROOT}/src/chat_fn" .aws-sam/build/ChatFunction
"""


@pytest.fixture
def project(tmp_path):
    for name in "template.yaml", "samconfig.toml":
        shutil.copy(ROOT / name, tmp_path)
    (tmp_path / "src").mkdir()
    (tmp_path / "src" / "cafe.py").write_text(FLOW)
    (tmp_path / "src" / "prompts").mkdir()
    (tmp_path / "src" / "prompts" / "order.md").write_text("Take the order.")
    return tmp_path


@pytest.fixture
def deploy(sam, moto, project):
    def deploy(*options, **shell):
        programs = sam.folder / "python", program(project / "sam", SAM)
        command = [sys.executable, "-P", "-m", "frontdesk.deploying.deploy", *programs, *options]
        env = clean_env(AWS_ENDPOINT_URL=moto, __SAM_CLI_APP_DIR=str(sam.home), **shell)
        return subprocess.run(command, cwd=project, env=env, capture_output=True, text=True)

    return deploy


def refusal(done):
    assert (done.returncode, done.stdout) == (1, ""), done.stderr
    assert "Traceback" not in done.stderr
    return done.stderr


def refusal_after_the_build(done):
    assert (done.returncode, done.stdout.splitlines()[-1:]) == (1, ["sam build"]), done.stderr
    assert "Traceback" not in done.stderr
    return done.stderr


def test_it_checks_the_parameters_not_the_shell_and_gives_the_stack_its_own_prefix(deploy):
    options = ["--stack-name", "staging", "--parameter-overrides", "Flows=cafe:Cafe", "Origins=HTTPS://Example.com"]
    options += ["MailFrom=desk@example.com", "WebhookUrl=https://example.com/events"]
    done = deploy(*options, FRONTDESK_FLOWS="gone:Gone")
    assert done.stdout.splitlines() == [
        "No faults in the flows (hotel, basic, invoice, cafe), prompts or data.",
        "sam build",
        f"sam deploy --s3-prefix staging {' '.join(options)}",
    ], done.stderr


def test_a_model_that_bedrock_cannot_have_is_refused(deploy):
    faults = refusal(deploy("--parameter-overrides", "ModelApi=bedrock", "Model=gpt-6-luna"))
    assert "Model: Bedrock needs the id or ARN" in faults


def test_a_mistyped_parameter_name_is_refused(deploy):
    assert "no parameter Orgins" in refusal(deploy("--parameter-overrides", "Orgins=https://example.com"))


def test_a_flow_in_samconfig_that_would_not_be_packaged_is_refused(deploy, project):
    (project / "src" / "cafe.py").rename(project / "cafe.py")
    config = project / "samconfig.toml"
    config.write_text(config.read_text().replace("# parameter_overrides", 'parameter_overrides = "Flows=cafe:Cafe" #'))
    (project / "src" / "prompts").rename(project / "prompts")
    (project / "src" / "unused.py").touch()
    assert "cannot load cafe: it is not in src/" in refusal_after_the_build(deploy())


def test_what_a_flow_needs_and_the_package_lacks_is_refused(deploy, project):
    (project / "src" / "cafe.py").write_text("import till\n" + FLOW)
    (project / "src" / "till.py").write_text(TILL)
    (project / "src" / "unused.py").write_text("import pytest")
    faults = refusal_after_the_build(deploy("--parameter-overrides", "Flows=cafe:Cafe")).splitlines()
    assert [fault.partition(",")[0] for fault in faults] == [
        "Error: src/till.py imports yaml",
        "Error: src/till.py imports cgi",  # which Python 3.13 no longer has
        "Error: src/till.py imports boto3",
        "Error: src/till.py calls ses",
    ]


@pytest.mark.parametrize("options", [["--guided"], ["--template-file", "template.yaml"]])
def test_an_option_that_would_escape_the_checks_is_refused(deploy, options):
    assert options[0] in refusal(deploy(*options))


def test_the_templates_constraints_and_rules_apply_before_the_build(deploy):
    values = ["Access=jwt", "TurnSeconds=60", "OpenAiSecretArn=sk-fake", "LogDays=10", "Effort=High"]
    values += ["SmtpSecretArn=smtp://desk:sk-fake@example.com", "WebhookUrl=http://example.com"]
    faults = refusal(deploy("--parameter-overrides", *values, "OpenAiBaseUrl=http://127.0.0.1:8089/v1"))
    assert "sk-fake" not in faults
    for name in "TurnSeconds", "OpenAiSecretArn", "LogDays", "Effort", "OpenAiBaseUrl", "SmtpSecretArn", "WebhookUrl":
        assert f"Error: {name}: must be" in faults
    assert "needs JwtIssuer" in faults and "needs JwtAudience" in faults and "needs MailFrom" in faults
    assert "Readers=off needs a model" in refusal(deploy("--parameter-overrides", "Readers=off"))


def test_a_parameter_that_the_stack_keeps_is_checked_too(deploy, moto):
    old = {"Parameters": {"Flows": {"Type": "String"}}, "Resources": {"Topic": {"Type": "AWS::SNS::Topic"}}}
    client(moto, "cloudformation").create_stack(
        StackName="kept",
        TemplateBody=json.dumps(old),
        Parameters=[{"ParameterKey": "Flows", "ParameterValue": "cafe:Renamed"}],
    )
    assert "Flows (as the stack has it): cannot load cafe:Renamed" in refusal(deploy("--stack-name", "kept"))


def test_the_data_is_checked_against_the_stacks_bookings(deploy, moto, project, monkeypatch):
    create_table(moto, "live-table")
    for name, value in aws_env(moto, "live-table").items():
        monkeypatch.setenv(name, value)
    guest = Conversation(store=DynamoStore("live-table", timeout=20))
    for message in "Hi", "yes", "tomorrow for 2 nights, search", "book 1", "Ann Lee, ann@example.com", "yes":
        reply = guest.say(message)
    booked = reply.view["booking"]["hotelId"]
    live = {"Resources": {"Topic": {"Type": "AWS::SNS::Topic"}}, "Outputs": {"TableName": {"Value": "live-table"}}}
    client(moto, "cloudformation").create_stack(StackName="live", TemplateBody=json.dumps(live))
    assert deploy("--stack-name", "live").returncode == 0

    # A copy of the checkout, whose data has lost that hotel.
    for folder in "data", "prompts", "src":
        shutil.copytree(ROOT / folder, project / folder, dirs_exist_ok=True)
    hotels = project / "data" / "hotels.json"
    hotels.write_text(json.dumps([it for it in json.loads(hotels.read_text()) if it["id"] != booked]))
    assert booked in refusal(deploy("--stack-name", "live", PYTHONPATH=str(project / "src")))
