"""The environment for a child process."""

import os

from harness.dynamodb import REGION


def clean_env(**extra):
    """This machine's variables, less any that would lead to a real account, model or outer make."""
    foreign = ("AWS_", "FRONTDESK_", "HOTEL_", "MAKE", "OPENAI_", "PYTHONPATH")
    kept = {name: value for name, value in os.environ.items() if not name.startswith(foreign)}
    aws = {"AWS_ACCESS_KEY_ID": "testing", "AWS_SECRET_ACCESS_KEY": "testing", "AWS_DEFAULT_REGION": REGION}
    return kept | aws | {"AWS_EC2_METADATA_DISABLED": "true", "SAM_CLI_TELEMETRY": "0"} | extra
