"""The services around a contestant, and the measuring of one request to it."""

import json
import secrets
import time
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from queue import SimpleQueue
from typing import Any

from bench import packages
from bench.contestants import Contestant
from bench.cues import Cue
from bench.function import Function, started
from bench.metering import Charge, metered
from bench.model import instant_model
from bench.tokens import token_counter
from chat_fn.engine.host import JOBS
from chat_fn.wiring import DEFAULT_MODEL
from harness import DATA, ROOT
from harness.dynamodb import aws_env, client, create_table, moto_server
from harness.gateway import http_event, serve_handler
from harness.reference import CONTEXT, TODAY

TABLE, PEERS_TABLE = "frontdesk", "peers"
PRICING_EVENT = json.loads((ROOT / "events" / "mcp-call.json").read_text())
ON_LAMBDA = {
    "AWS_LAMBDA_FUNCTION_NAME": "bench",
    "AWS_LAMBDA_INITIALIZATION_TYPE": "on-demand",
    "POWERTOOLS_SERVICE_NAME": "bench",  # for `--against` a commit that logs through Powertools
}


@dataclass
class Sample:
    """One request. If it was its process's first, the times include the start."""

    wall_ms: float
    cpu_ms: float
    pricing_cpu_ms: float
    peak_mib: float
    charges: list[Charge]
    prompts: list[dict[str, Any]]
    response: dict[str, Any]

    @property
    def body(self) -> Any:
        return json.loads(self.response["body"])

    def figures(self) -> dict[str, Any]:
        numbers = {name: value for name, value in vars(self).items() if isinstance(value, float)}
        return numbers | {"model_calls": len(self.prompts), "table": [vars(it) for it in self.charges]}


def layers(checkout: Path) -> dict[str, str]:
    """A layer is a plain copy of its folder."""
    return {"FRONTDESK_PROMPTS_DIR": str(checkout / "prompts"), "FRONTDESK_DATA_DIR": str(checkout / "data")}


def start_pricing(data: Path = DATA) -> AbstractContextManager[Function]:
    variables = ON_LAMBDA | {"FRONTDESK_DATA_DIR": str(data)}
    return started(packages.frontdesk("pricing"), "pricing_fn.app.handler", variables)


def new_guest() -> dict[str, Any]:
    """With an address of their own, since a guest who books the same nights twice is asked about it."""
    return {"guest": CONTEXT["guest"] | {"email": f"ann.{secrets.token_hex(3)}@example.com"}}


class Rig:
    """moto, the model and the gateway run on this process's threads, and so are charged to no contestant."""

    def __init__(self, stack: ExitStack) -> None:
        self._stack = stack
        self.charges = stack.enter_context(metered())
        self.aws = stack.enter_context(moto_server())
        self.model = stack.enter_context(instant_model())
        self.pricing = stack.enter_context(start_pricing())
        self.pricing_url = stack.enter_context(serve_handler(self.pricing)) + "/mcp"
        self.pricing(PRICING_EVENT)
        self.deliveries: SimpleQueue[float] = SimpleQueue()  # when each event reached the webhook
        self.webhook_url = stack.enter_context(serve_handler(self._receive))
        self.key, self.staff_key = secrets.token_hex(24), secrets.token_hex(24)
        keys = {"ACCESS_KEY": self.key, "OPENAI": self.key, "WEBHOOK": self.key, "STAFF_KEY": self.staff_key}
        vault = client(self.aws, "secretsmanager")
        self._secrets = {
            f"FRONTDESK_{name}_SECRET": vault.create_secret(Name=name, SecretString=key)["ARN"]
            for name, key in keys.items()
        }
        self._create_tables()

    @cached_property
    def count_tokens(self) -> Callable[[dict[str, Any]], int]:
        return self._stack.enter_context(token_counter())

    def _receive(self, event: object, context: object) -> dict[str, int]:
        self.deliveries.put(time.perf_counter())
        return {"statusCode": 200}

    def jobs(self) -> list[str]:
        """The keys of those that are stored."""
        keys = (item["pk"]["S"] for item in client(self.aws).scan(TableName=TABLE)["Items"])
        return [key for key in keys if key.startswith(JOBS)]

    def empty_tables(self) -> None:
        """Or hotels would sell out, and moto's queries slow down."""
        for name in TABLE, PEERS_TABLE:
            client(self.aws).delete_table(TableName=name)
        self._create_tables()

    def _create_tables(self) -> None:
        create_table(self.aws, TABLE)
        client(self.aws).create_table(
            TableName=PEERS_TABLE,
            BillingMode="PAY_PER_REQUEST",
            KeySchema=[{"AttributeName": "PK", "KeyType": "HASH"}, {"AttributeName": "SK", "KeyType": "RANGE"}],
            AttributeDefinitions=[{"AttributeName": name, "AttributeType": "S"} for name in ("PK", "SK")],
        )

    @contextmanager
    def start(self, contestant: Contestant, handler: str | None = None) -> Iterator["Guest"]:
        """A guest of a process that has only just begun."""
        if contestant.is_frontdesk:
            own = self._secrets | {
                "FRONTDESK_ACCESS": "key",
                "FRONTDESK_PRICING_URL": self.pricing_url,
                "FRONTDESK_WEBHOOK_URL": self.webhook_url,  # so that a booking stores its job
                "HOTEL_FLOW_CURRENT_DATE": str(TODAY),
            }
        else:
            own = {"TABLE": PEERS_TABLE, "PRICING_URL": self.pricing_url, "MODEL": DEFAULT_MODEL}
            own["OPENAI_API_KEY"] = self.key
        shared = (
            ON_LAMBDA | layers(contestant.checkout) | aws_env(self.aws, TABLE) | {"OPENAI_BASE_URL": self.model.url}
        )
        variables = {**shared, **own, **contestant.variables}
        with started(contestant.package, handler or contestant.handler, variables) as it:
            yield Guest(self, contestant, it)


@dataclass
class Guest:
    rig: Rig
    contestant: Contestant
    function: Function
    session: str | None = None

    def request(self, method: str, path: str, body: object = None, **headers: str) -> Sample:
        key = self.rig.staff_key if path.startswith("/staff/") else self.rig.key
        sample = self.invoke(http_event(method, path, body, {"authorization": f"Bearer {key}", **headers}))
        if sample.response["statusCode"] >= 300:
            raise self.function.failure(f"{self.contestant.label} answered {method} {path} with {sample.response}")
        return sample

    def invoke(self, event: object) -> Sample:
        rig, function = self.rig, self.function
        rig.charges.clear()
        rig.model.requests.clear()
        cpu, pricing_cpu = function.cpu_ms, rig.pricing.cpu_ms
        response = function(event)
        spent = function.wall_ms, function.cpu_ms - cpu, rig.pricing.cpu_ms - pricing_cpu
        return Sample(*spent, function.peak_mib(), [*rig.charges], [*rig.model.requests], response)

    def say(self, cue: Cue) -> Sample:
        """Fails unless the model was asked for all of its lines, or a reader made all of them needless."""
        self.rig.model.script = deque(cue.lines)
        opening = {"context": new_guest()} if self.contestant.is_frontdesk and not self.session else {}
        sample = self.request("POST", "/chat", {"message": cue.message, "session": self.session, **opening})
        self.session = sample.body["session"]
        if len(sample.prompts) not in (0, len(cue.lines)):
            problem = f"made {len(sample.prompts)} model calls, not {len(cue.lines)}, on {cue.message!r}"
            raise self.function.failure(f"{self.contestant.label} {problem}")
        return sample

    def book(self) -> list[Sample]:
        """Hold the reference conversation in a new session, and check that it did its work."""
        self.session = None
        samples = [self.say(cue) for cue in self.contestant.reference]
        if self.contestant.is_frontdesk:
            worked = bool(samples[-1].body["view"]["booking"])
        else:  # a framework hands a tool's exception to the model, and the script would carry on
            results = [it["output"] for it in samples[-1].prompts[-1]["input"] if "output" in it]
            worked = "confirmation" in str(results[-1]) and all("hotelName" in str(it) for it in results[:-1])
        if not worked:
            raise self.function.failure(f"{self.contestant.label} did not search, compare and book")
        return samples
