"""Keys from Secrets Manager."""

from functools import cache
from typing import TYPE_CHECKING

from chat_fn.engine.errors import Refusal
from chat_fn.engine.trace import timed

if TYPE_CHECKING:
    from aws_lambda_powertools.utilities.parameters import SecretsProvider

CACHE_SECONDS = 300  # how long a rotated key takes to be noticed


class SecretUnavailable(Refusal):
    """The service cannot read its keys just now. Nothing was applied."""

    code = "secret_unavailable"


def read_secret(arn: str) -> str:
    try:
        with timed("secrets"):
            return str(_provider().get(arn, max_age=CACHE_SECONDS)).strip()
    except Exception as error:  # Powertools wraps a failed read, but not a client that cannot be made
        raise SecretUnavailable from error


@cache
def _provider() -> "SecretsProvider":
    from aws_lambda_powertools.utilities.parameters import SecretsProvider
    from botocore.config import Config

    return SecretsProvider(boto_config=Config(connect_timeout=1, read_timeout=1, retries={"total_max_attempts": 2}))
