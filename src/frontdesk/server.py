"""The local server: the chat API, its page and inspector, and the jobs that its turns ask for."""

import asyncio
import secrets
import socket
import threading
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

import uvicorn
from starlette.types import ASGIApp

from chat_fn import App
from chat_fn.adapters.folder import Folder
from chat_fn.adapters.network import is_loopback
from chat_fn.api import create_api
from chat_fn.api.observing import Observer
from chat_fn.engine.store import Store
from chat_fn.jobs import JobObserver
from chat_fn.settings import Settings, SettingsError
from chat_fn.wiring import stand_ins, wire
from frontdesk.background import BackgroundJobs
from frontdesk.check import check_flows
from frontdesk.inspector import Inspector
from frontdesk.local import files_folder, leave_mail_to_the_stack
from frontdesk.project import current_app, has_hotel
from frontdesk.screen import Screen

SWEEP_SECONDS = 600


class Server:
    """With no `app`, it serves the one that the commands would."""

    def __init__(
        self,
        settings: Settings,
        store: Store,
        host: str = "127.0.0.1",
        port: int = 0,
        observers: Sequence[Observer] = (),
        *,
        app: App | None = None,
        job_observers: Sequence[JobObserver] = (),
    ) -> None:
        app = app or current_app()
        has_staff_key = settings.staff_key or settings.staff_key_secret
        made_key = None if has_staff_key else secrets.token_urlsafe(24)
        settings = settings.model_copy(update={"staff_key": settings.staff_key or made_key})
        self.desk = wire(app, settings, store, local=True, folder=files_folder(store))
        leave_mail_to_the_stack(self.desk)
        check_flows(self.desk.conversations)
        inspector = Inspector()
        api = create_api(self.desk, [*observers, inspector])
        inspector.add_routes(api, self.desk)
        served: ASGIApp = api
        if has_hotel(self.desk):
            from frontdesk.hotel import WithPricing

            served = WithPricing(api, self.desk)
        config = uvicorn.Config(
            Screen(served, settings.origins, is_loopback(host)),
            interface="asgi3",
            lifespan="off",
            ws="none",
            proxy_headers=False,  # the screen goes by the connection's own address
            access_log=False,  # it would hold paths, and so codes and session ids
            log_level="warning",
        )
        # A table's old jobs may be a stack's, which must not be marked done against a stand-in.
        resumes = not (settings.table and stand_ins(app, settings))
        self._uvicorn = _WithJobs(config, BackgroundJobs(self.desk.worker, job_observers), resumes)
        if (files := self.desk.conversations.host.files) and isinstance(files.shelf, Folder):
            self._uvicorn.folder = files.shelf
        self._socket = _listen(host, port)
        reachable = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
        self.url = f"http://{f'[{reachable}]' if ':' in reachable else reachable}:{self._socket.getsockname()[1]}"
        # A browser never sends the fragment. A key that the operator chose is not ours to print.
        fragment = f"#key={made_key}" if made_key else ""
        self.staff_url = f"{self.url}/staff{fragment}" if has_hotel(self.desk) else None

    def run(self) -> None:
        """Serve until stopped. Only a server that stays, as this one does, does the flows' chores."""
        self._uvicorn.does_chores = True
        self._uvicorn.run([self._socket])

    @contextmanager
    def in_background(self) -> Iterator[str]:
        """Yield the server's URL. The socket is listening already, so there is nothing to wait for."""
        thread = threading.Thread(target=self._uvicorn.run, args=([self._socket],), daemon=True)
        thread.start()
        try:
            yield self.url
        finally:
            self._uvicorn.should_exit = self._uvicorn.force_exit = True
            thread.join()


class _WithJobs(uvicorn.Server):
    """A lifespan would do, but uvicorn skips its end on a forced exit."""

    def __init__(self, config: uvicorn.Config, jobs: BackgroundJobs, resumes: bool) -> None:
        super().__init__(config)
        self._jobs, self._resumes = jobs, resumes
        self._chores: asyncio.Task[None] | None = None
        self.does_chores = False
        self.folder: Folder | None = None
        self._next_sweep = 0.0

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        if self._resumes:
            await self._jobs.resume()
            self._chores = asyncio.create_task(self._jobs.keep_up_chores()) if self.does_chores else None
        await super().startup(sockets)

    async def on_tick(self, counter: int) -> bool:
        if self.folder and time.monotonic() >= self._next_sweep:
            self._next_sweep = time.monotonic() + SWEEP_SECONDS
            await asyncio.to_thread(self.folder.sweep)
        return await super().on_tick(counter)

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        await super().shutdown(sockets)
        if self._chores:
            self._chores.cancel()
        await self._jobs.stop()


def _listen(host: str, port: int) -> socket.socket:
    try:
        listener = socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except OSError as error:
        raise SettingsError(f"Cannot listen on {host}:{port}: {error.strerror}. Try another --port.") from error
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)  # or each reply waits 40 ms
    return listener
