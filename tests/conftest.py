import gc
import os
import re
import shutil
import uuid
from unittest.mock import patch

import pytest
from hypothesis import HealthCheck, settings

from chat_fn.adapters import aws
from chat_fn.engine import prompts
from frontdesk.sqlite import SqliteStore
from harness import DATA

settings.register_profile("seeded", derandomize=True, database=None, deadline=None, suppress_health_check=HealthCheck)
settings.load_profile("seeded")

# A developer's own keys and settings must not reach the tests, nor boto3 ask for credentials.
for name in [*os.environ]:
    if name.startswith(("OPENAI_", "FRONTDESK_", "HOTEL_FLOW_")) and name != "FRONTDESK_SIMULATED":
        del os.environ[name]
os.environ |= {"AWS_EC2_METADATA_DISABLED": "true", "SAM_CLI_TELEMETRY": "0"}


def pytest_collection_finish():
    """What has been imported stays, so the collector need not walk through it again and again."""
    gc.collect()
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.fixture(autouse=True, scope="session")
def templates_compiled_once():
    """Each test's app would compile the same replies again, which took a third of a conversation's time."""
    compile_template, compiled = prompts._Environment.compile, {}

    def compile_once(jinja, source, name=None, filename=None, **options):
        key = source, name, filename, frozenset(jinja.filters)
        # Jinja works out `150 | money` as it compiles, and the result depends on the brand.
        if key not in compiled or re.search(r"""[\d"'] *\|""", source):
            compiled[key] = compile_template(jinja, source, name, filename, **options)
        return compiled[key]

    with patch.object(prompts._Environment, "compile", compile_once):
        yield


@pytest.fixture(autouse=True)
def own_aws_session():
    """A session keeps the credentials that it first finds."""
    aws._session.cache_clear()


@pytest.fixture
def data(tmp_path):
    """A copy of the sample data, to edit."""
    return shutil.copytree(DATA, tmp_path / "data")


@pytest.fixture(scope="session")
def moto():
    from harness.dynamodb import moto_server

    with moto_server() as endpoint:
        yield endpoint


@pytest.fixture
def table_env(moto):
    """The environment of a function with a new, empty table."""
    from harness.dynamodb import aws_env, create_table

    table = f"t{uuid.uuid4().hex}"
    create_table(moto, table)
    return aws_env(moto, table)


@pytest.fixture
def bucket(moto, table_env, monkeypatch):
    """The name of a new, empty bucket, to which this test's environment leads."""
    from harness.dynamodb import REGION, client

    for variable, value in table_env.items():
        monkeypatch.setenv(variable, value)
    name = uuid.uuid4().hex
    client(moto, "s3").create_bucket(Bucket=name, CreateBucketConfiguration={"LocationConstraint": REGION})
    return name


@pytest.fixture(params=["sqlite", "dynamodb"])
def any_store(request, tmp_path, monkeypatch):
    if request.param == "sqlite":
        return SqliteStore(tmp_path / "frontdesk.db")
    from chat_fn.adapters.dynamodb import DynamoStore

    env = request.getfixturevalue("table_env")
    for name, value in env.items():
        monkeypatch.setenv(name, value)
    return DynamoStore(env["FRONTDESK_TABLE"], timeout=30)  # moto is slow on a busy machine
