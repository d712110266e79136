"""`make local-api`: the built packages under `sam local start-api`, with the table and secrets in moto."""

import json
import os
import secrets
import subprocess
import sys
from contextlib import suppress
from tempfile import NamedTemporaryFile

from harness.dynamodb import REGION, aws_env, client, create_table, moto_server

HOST = "host.docker.internal"  # this machine, as a container sees it


def prepare(endpoint: str, access_key: str, openai_key: str | None) -> dict[str, str]:
    """Create in moto what the stack would create on AWS, and return the settings that name it."""
    name = f"frontdesk-{secrets.token_hex(4)}"
    create_table(endpoint, name)

    def secret(use: str, value: str) -> str:
        return str(client(endpoint, "secretsmanager").create_secret(Name=f"{name}-{use}", SecretString=value)["ARN"])

    return {
        "FRONTDESK_TABLE": name,
        "FRONTDESK_ACCESS": "key",
        "FRONTDESK_ACCESS_KEY_SECRET": secret("access", access_key),
        "FRONTDESK_STAFF_KEY_SECRET": "",
        "FRONTDESK_OPENAI_SECRET": secret("openai", openai_key) if openai_key else "",
        # As on a stack, the keys come from the secrets, whatever the shell holds.
        "FRONTDESK_ACCESS_KEY": "",
        "OPENAI_API_KEY": "",
        # The shell's folders do not exist in a container, which has the layers.
        "FRONTDESK_DATA_DIR": "",
        "FRONTDESK_PROMPTS_DIR": "",
    }


def addresses(moto: str, gateway: str) -> dict[str, str]:
    """The settings that lead the chat function to moto and to pricing."""
    return {
        "AWS_ENDPOINT_URL_DYNAMODB": moto,
        "AWS_ENDPOINT_URL_SECRETS_MANAGER": moto,
        "FRONTDESK_PRICING_URL": f"{gateway}/mcp",
    }


def bind_address() -> str:
    """Docker Desktop passes containers' calls on to loopback. On Linux they arrive on the bridge."""
    command = ["docker", "network", "inspect", "bridge", "--format", "{{(index .IPAM.Config 0).Gateway}}"]
    try:
        bridge = subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout.strip()
    except (OSError, subprocess.CalledProcessError):
        sys.exit("`make local-api` needs a running Docker engine. `make run` and `make invoke` do not.")
    return bridge if sys.platform == "linux" else "127.0.0.1"


def main(sam: str, *options: str) -> None:
    address, port, key = bind_address(), os.environ.get("PORT", "3000"), secrets.token_urlsafe(24)
    with moto_server(address) as endpoint, NamedTemporaryFile("w", suffix=".json") as overrides:
        settings = prepare(endpoint, key, os.environ.get("OPENAI_API_KEY"))
        settings |= addresses(endpoint.replace(address, HOST), f"http://{HOST}:{port}")
        settings["FRONTDESK_STAFF_KEY"] = staff_key = secrets.token_urlsafe(24)
        # Under `Parameters`, each function takes the settings that it declares.
        json.dump({"Parameters": settings}, overrides)
        overrides.flush()
        print(f"The chat page will be at http://{address}:{port}, with the key {key}", flush=True)
        print(f"The staff's desk will be at http://{address}:{port}/staff#key={staff_key}", flush=True)
        command = [sam, "local", "start-api", "--host", address, "--port", port, "--region", REGION]
        command += ["--env-vars", overrides.name, "--add-host", f"{HOST}:host-gateway", *options]
        # sam hands its credentials to the containers, so it gets moto's and never yours.
        environment = os.environ | aws_env(endpoint, settings["FRONTDESK_TABLE"])
        environment["AWS_ENDPOINT_URL_STS"] = endpoint  # sam asks whose they are
        with suppress(KeyboardInterrupt):
            sys.exit(subprocess.run(command, env=environment).returncode)


if __name__ == "__main__":
    main(*sys.argv[1:])
