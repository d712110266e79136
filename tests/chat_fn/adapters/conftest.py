import os
from unittest.mock import patch

import pytest
from botocore.loaders import create_loader

from chat_fn.adapters import aws, hosted_model

SERVICE_MODELS = create_loader()  # reading them again for each test would take most of its time


@pytest.fixture(autouse=True)
def own_environment(own_aws_session):
    """`model_at` sets a server's variables, and none of a developer's may choose another endpoint or account."""
    kept = {name: value for name, value in os.environ.items() if not name.startswith(("AWS_", "SSL_CERT_"))}
    no_profile = {"AWS_CONFIG_FILE": os.devnull, "AWS_SHARED_CREDENTIALS_FILE": os.devnull}
    no_certificates = {"SSL_CERT_DIR": os.devnull}  # the servers speak no TLS, and each client would load them all
    with patch.dict(
        os.environ, kept | no_profile | no_certificates | {"AWS_EC2_METADATA_DISABLED": "true"}, clear=True
    ):
        aws._session().register_component("data_loader", SERVICE_MODELS)
        yield


@pytest.fixture(autouse=True)
def no_pause_before_a_second_try(monkeypatch):
    monkeypatch.setattr(hosted_model, "RETRY_AFTER_SECONDS", 0)
