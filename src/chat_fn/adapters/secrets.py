"""Keys from Secrets Manager."""

from chat_fn.engine.errors import Refusal
from chat_fn.engine.trace import timed

CACHE_SECONDS = 300  # how long a rotated key takes to be noticed


class SecretUnavailable(Refusal):
    """The service cannot read its keys just now. Nothing was applied."""

    code = "secret_unavailable"


def read_secret(arn: str) -> str:
    from aws_lambda_powertools.utilities import parameters

    try:
        with timed("secrets"):
            return str(parameters.get_secret(arn, max_age=CACHE_SECONDS)).strip()
    except parameters.GetParameterError as error:
        raise SecretUnavailable from error
