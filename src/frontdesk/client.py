"""The chat API's HTTP client, for `frontdesk chat` and `frontdesk eval`."""

import logging
import secrets
import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar
from urllib.parse import quote

import httpx2
from pydantic import BaseModel, ValidationError

from chat_fn.engine.messages import Recollection, Reply
from chat_fn.engine.sending import NotSent
from chat_fn.settings import Settings
from frontdesk.errors import CommandError, inert, print_crash
from shared.wire import Wire

if TYPE_CHECKING:
    from chat_fn.jobs import Attempt

M = TypeVar("M", bound=BaseModel)

PAUSES = (0, 0.25, 1)  # seconds before each attempt
WORTH_RETRYING = {502, 503, 504}
ALREADY_THERE = 412  # an earlier attempt landed, and its answer was lost
TIMEOUT = httpx2.Timeout(300, connect=5)  # the server keeps the turn's deadline, which may be minutes


class Refused(CommandError):
    """One request was refused, and another may do better."""

    def __init__(self, code: str, detail: str) -> None:
        super().__init__(f"{detail} ({code})")
        self.code = code


class _Problem(BaseModel):
    code: str
    detail: str


class _Flow(Wire):
    name: str
    takes_files: bool = False


class _Upload(BaseModel):
    file: str
    url: str
    headers: dict[str, str]


class _Flows(BaseModel):
    flows: list[_Flow]
    guided: bool


class _Booking(BaseModel):
    status: str


class Client:
    def __init__(self, url: str, key: str | None = None, *, proxies: bool = True) -> None:
        self.url = url.strip().rstrip("/").removesuffix("/chat")
        key = (key or "").strip()
        if not (key.isascii() and key.isprintable()):
            raise CommandError("--key: an access key is one line of ASCII")
        if not self.url.lower().startswith(("http://", "https://")):
            raise CommandError(f"--url: {url} must begin with http:// or https://")
        headers = {"Authorization": f"Bearer {key}"} if key else {}
        try:
            self._http = httpx2.Client(base_url=self.url, headers=headers, timeout=TIMEOUT, trust_env=proxies)
        except httpx2.InvalidURL as error:
            raise CommandError(f"--url: {error}") from error

    def close(self) -> None:
        self._http.close()

    def say(
        self,
        message: str | None,
        after: Reply | None,
        flow: str | None = None,
        context: dict[str, Any] | None = None,
        files: Sequence[str] = (),
    ) -> Reply:
        """Answer the reply `after`, or with None start a session. One that is complete is followed by a new one."""
        place: dict[str, object] = {"revision": 0}
        if after and after.completed:
            place["after"] = after.session
        elif after:
            place = {"session": after.session, "revision": after.revision}
        body = {"message": message, "flow": flow, "context": context, "files": files or None, **place}
        return self._ask(Reply, "POST", "chat", json=body, headers={"Idempotency-Key": secrets.token_hex(16)})

    def upload(self, name: str, data: bytes, media_type: str) -> str:
        """Give the id by which a message sends the file."""
        upload = self._ask(_Upload, "POST", "files", json={"name": name, "size": len(data), "contentType": media_type})
        request = self._http.build_request("PUT", upload.url, content=data, headers=upload.headers)
        request.headers.pop("Authorization", None)  # the key is not for S3's eyes
        response = self._send(request)
        if not (response.is_success or response.status_code == ALREADY_THERE):
            raise Refused("upload_failed", f"{name}: {response.url.host} answered {response.status_code}")
        return upload.file

    def takes_files(self, flow: str) -> bool:
        return any(it.takes_files for it in self._flows.flows if it.name == flow)

    @cached_property
    def _flows(self) -> _Flows:
        return self._ask(_Flows, "GET", "flows")

    def recall(self, session: str) -> Recollection:
        return self._ask(Recollection, "GET", f"sessions/{quote(session, safe='')}")

    def cancel(self, confirmation: str) -> None:
        self._ask(_Booking, "POST", f"bookings/{quote(confirmation, safe='')}/cancel")

    def has_model(self) -> bool:
        return not self._flows.guided

    def _ask(self, shape: type[M], method: str, path: str, **options: Any) -> M:
        response = self._send(self._http.build_request(method, path, **options))
        if response.status_code == 401:
            raise CommandError(f"{self.url} needs a valid access key: give --key or set FRONTDESK_ACCESS_KEY")
        try:
            if response.is_success:
                return shape.model_validate_json(response.content)
            problem = _Problem.model_validate_json(response.content)
        except ValidationError:
            status = f"{response.status_code} {response.reason_phrase}"
            raise CommandError(f"{response.url.host} answered {status}, but not as Frontdesk does") from None
        raise Refused(problem.code, problem.detail)

    def _send(self, request: httpx2.Request) -> httpx2.Response:
        """Every attempt is the same request, with the same Idempotency-Key, so it is applied once."""
        outcome: httpx2.Response | httpx2.RequestError
        for pause in PAUSES:
            time.sleep(pause)
            try:
                outcome = self._http.send(request)
            except httpx2.RequestError as error:
                outcome = error
            else:
                if outcome.status_code not in WORTH_RETRYING:
                    break
        if isinstance(outcome, httpx2.RequestError):
            raise CommandError(f"No answer from {self.url}: {str(outcome) or type(outcome).__name__}")
        return outcome


def _report_job(attempt: "Attempt") -> None:
    """Mail that has to wait is tried again, which is no crash."""
    if isinstance(attempt.error, NotSent):
        if attempt.number > 1:
            print(inert(f"A notice is not sent yet: {attempt.error}"), file=sys.stderr)
    else:
        print_crash(attempt.error)


@contextmanager
def connect(url: str | None, key: str | None, db: Path | None) -> Iterator[Client]:
    """A client of the server at `url`, or of one in this process that answers nobody else.

    With no `db` that one keeps nothing, and never touches FRONTDESK_TABLE.
    """
    if url is not None:
        with closing(Client(url, key)) as client:
            yield client
        return
    from frontdesk.checkup import check_rooms_sold
    from frontdesk.server import Server  # slow to import
    from frontdesk.sqlite import SqliteStore
    from frontdesk.storage import working_store

    key = secrets.token_urlsafe(32)
    settings = Settings.read().model_copy(update={"access": "key", "access_key": key})
    server = Server(
        settings,
        working_store(settings, db) if db else SqliteStore(":memory:"),
        observers=[lambda exchange: print_crash(exchange.crash)],
        job_observers=[_report_job],
    )
    check_rooms_sold(server.desk)
    with server.in_background() as own_url, closing(Client(own_url, key, proxies=False)) as client:
        try:
            yield client
        except KeyboardInterrupt:
            logging.getLogger("uvicorn.error").disabled = True  # or it logs the turn that it abandons
            raise
