"""The model port on any server that speaks OpenAI's Responses or Chat Completions API."""

import logging
from collections.abc import Callable
from dataclasses import replace
from functools import partial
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
    temperature: float | None
    plain: bool = False

    def after(self, refused: str, body: Json) -> "Manner | None":
        """What to try once this body is refused. `refused` is the parameter at fault, if the server names one."""
        without_temperature = self._replace(temperature=None) if "temperature" in body else None
        if refused == "temperature" and without_temperature:
            return without_temperature
        if refused == "reasoning_effort" and body.get("tools") and self.effort not in (None, "none"):
            return self._replace(effort="none")  # on Chat Completions, newer models either reason or call tools
        if self.effort:
            return self._replace(effort=None, plain=True)
        if refused == "max_tokens" and self.plain:
            return self._replace(plain=False)  # it does reason, so it had refused something else
        return without_temperature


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
        usual = Manner(request.effort, request.temperature)
        case = model, usual, bool(request.tools)
        manner = self._learned.get(case, usual)
        refused: list[str] = []
        while True:
            body = self._body(request, model, manner)
            try:
                response = await self._with_second_try(partial(self._send, body))
                break
            except ErrorReply as refusal:
                if refusal.status not in REFUSALS or not (plainer := manner.after(refusal.param, body)):
                    raise
                manner = plainer
                refused.append(refusal.param or "a request")
        if refused:
            logger.warning("%s refused %s, and answered a plain request", model, refused[0])
            if not manner.effort and self._format.has_reasoned(response):  # it refused something else, and needs room
                manner = usual._replace(temperature=manner.temperature)
            self._learned[case] = manner
        return body, response

    def _body(self, request: ModelRequest, model: str | None, manner: Manner) -> Json:
        request = replace(request, effort=manner.effort, temperature=manner.temperature)
        return self._format.request_body(request, model, strict=self._options.strict_tools, plain=manner.plain)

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
