"""The model port on any server that speaks OpenAI's Responses or Chat Completions API."""

import logging
from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple, Protocol

from chat_fn.adapters import chat_completions, responses
from chat_fn.adapters.hosted_model import Fault, HostedModel, ModelOptions
from chat_fn.adapters.model_json import Format, Json
from chat_fn.adapters.openai_http import ErrorReply, OpenAIServer, Unreachable
from chat_fn.engine.model import Effort, ModelRequest
from chat_fn.engine.trace import Diagnosis

REFUSALS = (400, 422)

logger = logging.getLogger(__name__)


class OpenAIFormat(Format, Protocol):
    PATH: str

    def request_body(self, request: ModelRequest, model: str | None, *, strict: bool, plain: bool) -> Json: ...

    def has_reasoned(self, response: Json) -> bool: ...


class Manner(NamedTuple):
    """How a model is asked."""

    effort: Effort | None
    plain: bool = False

    def after(self, refused: str | None, has_tools: bool) -> "Manner | None":
        """What to try once this manner is refused. `refused` is the parameter at fault, if the server names one."""
        if refused == "reasoning_effort" and has_tools and self.effort not in (None, "none"):
            return Manner("none")  # on Chat Completions, newer models either reason or call tools
        if self.effort:
            return Manner(None, plain=True)
        if refused == "max_tokens" and self.plain:
            return Manner(None)  # it does reason, so it had refused something else
        return None


class OpenAIModel(HostedModel):
    max_image_bytes = 20_000_000
    max_pdf_bytes = 50_000_000
    _format: OpenAIFormat

    def __init__(self, options: ModelOptions, api: str, base_url: str | None, key: Callable[[], str]) -> None:
        super().__init__(options, chat_completions if api == "chat" else responses)
        self._server = OpenAIServer(base_url or "https://api.openai.com/v1", self._format.PATH, key)
        self._learned: dict[tuple[str | None, Manner, bool], Manner] = {}  # what works where the usual is refused

    async def _ask(self, request: ModelRequest, model: str | None) -> tuple[Json, Json]:
        """Neither a model's name nor the wording of a refusal tells whether it reasons. Asking plainly does."""
        usual, has_tools = Manner(request.effort), bool(request.tools)
        manner = self._learned.get((model, usual, has_tools), usual)
        refused: list[str] = []
        while True:
            try:
                body, response = await self._post(request, model, manner)
                break
            except ErrorReply as refusal:
                if refusal.status not in REFUSALS or not (plainer := manner.after(refusal.param, has_tools)):
                    raise
                manner = plainer
                refused.append(refusal.param or "a request")
        if refused:
            logger.warning("%s refused %s, and answered a plain request", model, refused[0])
            if not self._format.has_reasoned(response):  # one that reasons refused something else, and needs its room
                self._learned[model, usual, has_tools] = manner
        return body, response

    async def _post(self, request: ModelRequest, model: str | None, manner: Manner) -> tuple[Json, Json]:
        request = replace(request, effort=manner.effort)
        body = self._format.request_body(request, model, strict=self._options.strict_tools, plain=manner.plain)
        return body, await self._with_second_try(lambda: self._send(body))

    async def _send(self, body: Json) -> Json:
        response = await self._server.post(body)
        if not response.keys() & {"output", "choices", "error", "status"}:
            raise Diagnosis("reply malformed")  # such as a web page, from a mistyped OPENAI_BASE_URL
        return response

    def _fault(self, error: Exception) -> Fault:
        if not isinstance(error, ErrorReply):
            return Fault("passing" if isinstance(error, Unreachable) else "other")
        if error.status == 500 and "image input" in error.message:  # llama.cpp's answer if the model cannot see
            return Fault("refused")
        if "Request too large" in error.message:  # a 429, but it is more than a whole minute's tokens
            return Fault("refused")
        if error.code == "insufficient_quota":  # a 429, but no wait will add credit
            return Fault("other")
        return Fault.of(error.status, error.headers)
