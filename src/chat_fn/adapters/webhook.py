"""Events for another system, signed as Standard Webhooks lays down."""

import hmac
import json
import time
from base64 import b64decode, b64encode
from collections.abc import Callable, Mapping
from typing import Any
from urllib.parse import urlsplit

from chat_fn.adapters.network import is_loopback
from chat_fn.engine.sending import NotSent, Undeliverable
from chat_fn.engine.trace import timed

WAIT_SECONDS = 10
GONE = 410  # how a receiver says that it wants no more


class SignedWebhook:
    def __init__(self, url: str, key: Callable[[], str]) -> None:
        self._url, self._key = url, key
        self._is_remote = not is_loopback(urlsplit(url).hostname or "")  # only then do proxy settings apply

    async def send(self, event_id: str, event: Mapping[str, Any]) -> None:
        with timed("webhook"):
            body = json.dumps(event, separators=(",", ":")).encode()
            status = await self._post(body, self._headers(event_id, body))
            if not 200 <= status < 300:
                raise (Undeliverable if status == GONE else NotSent)(f"HTTP {status}")

    def _headers(self, event_id: str, body: bytes) -> dict[str, str]:
        timestamp, key = str(int(time.time())), b64decode(self._key().removeprefix("whsec_"))
        signature = hmac.digest(key, f"{event_id}.{timestamp}.".encode() + body, "sha256")
        return {
            "content-type": "application/json",
            "webhook-id": event_id,
            "webhook-timestamp": timestamp,
            "webhook-signature": f"v1,{b64encode(signature).decode()}",
        }

    async def _post(self, body: bytes, headers: dict[str, str]) -> int:
        """The status alone: no redirect is followed, and the reply's body is never read."""
        import httpx2

        from chat_fn.adapters.tls import tls_context

        try:
            async with (
                httpx2.AsyncClient(timeout=WAIT_SECONDS, verify=tls_context(), trust_env=self._is_remote) as client,
                client.stream("POST", self._url, content=body, headers=headers) as response,
            ):
                return response.status_code
        except httpx2.HTTPError as error:
            raise NotSent(type(error).__name__) from None
