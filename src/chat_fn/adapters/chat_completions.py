"""The engine's requests and replies as the JSON of the Chat Completions API."""

from collections.abc import Iterator, Sequence

from chat_fn.adapters.model_json import (
    Json,
    UnusableReply,
    call_id,
    checked_reply,
    data_url,
    entries_with_files,
    function_of,
    inline_pdf,
    output_limit,
    storable,
)
from chat_fn.engine.memory import Acted, Said
from chat_fn.engine.model import Attachment, Call, ModelReply, ModelRequest
from chat_fn.engine.trace import Diagnosis

PATH = "/chat/completions"


def request_body(request: ModelRequest, model: str | None, *, strict: bool = True, plain: bool = False) -> Json:
    """A `plain` body has nothing that a model which does not reason, or its server, may refuse."""
    body: Json = {
        "model": model,
        "messages": [{"role": "system", "content": request.instructions}, *_messages(request, model)],
        "temperature": request.temperature,
    }
    if plain:
        body["max_tokens"] = output_limit(plain)  # the older name, which every server knows
    else:
        body |= {"max_completion_tokens": output_limit(plain), "reasoning_effort": request.effort}
    if request.tools and (plain or request.effort):  # the last try goes without, as older reasoning models refuse it
        body["parallel_tool_calls"] = request.several_calls
    if request.tools:
        body["tools"] = [{"type": "function", "function": function_of(tool, strict)} for tool in request.tools]
    if output := request.output:
        schema = {"name": output.name, "schema": output.json, "strict": True}
        body["response_format"] = {"type": "json_schema", "json_schema": schema}
    return {name: value for name, value in body.items() if value is not None}


def _messages(request: ModelRequest, model: str | None) -> Iterator[Json]:
    for position, (entry, files) in enumerate(entries_with_files(request)):
        if isinstance(entry, Said):  # many chat templates know no developer, and no system message but the first
            yield {"role": "assistant" if entry.role == "assistant" else "user", "content": _content(entry.text, files)}
        else:
            yield from _calls_and_results(entry, position, model)


def _content(text: str, files: Sequence[Attachment]) -> str | list[Json]:
    parts = [
        {"type": "image_url", "image_url": {"url": data_url(file)}}
        if file.is_image
        else {"type": "file", "file": inline_pdf(file, number)}
        for number, file in enumerate(files, 1)
    ]
    return [*parts, {"type": "text", "text": text}] if parts else text


def _calls_and_results(entry: Acted, position: int, model: str | None) -> Iterator[Json]:
    results = {call_id(position, index): result for index, result in enumerate(entry.results)}
    calls: list[Json] = [
        {"id": id, "type": "function", "function": {"name": result.tool, "arguments": result.arguments}}
        for id, result in results.items()
    ]
    for call, (author, extra) in zip(calls, entry.replay, strict=False):
        if extra and author == model:  # Gemini wants the signature of its reasoning back
            call["extra_content"] = extra
    yield {"role": "assistant", "content": None, "tool_calls": calls}
    yield from ({"role": "tool", "tool_call_id": id, "content": result.output} for id, result in results.items())


def tokens_used(response: Json) -> tuple[int, int]:
    """Those of the input, and those of the output. Gemini counts reasoning only in the total."""
    if not (usage := response.get("usage")):
        return 0, 0
    read, written = int(usage["prompt_tokens"]), int(usage["completion_tokens"])
    return read, max(written, int(usage.get("total_tokens") or 0) - read)


def has_reasoned(response: Json) -> bool:
    details = (response.get("usage") or {}).get("completion_tokens_details") or {}
    return bool(details.get("reasoning_tokens"))


def model_reply(response: Json, body: Json) -> ModelReply:
    """The answer to the request `body`. Nothing is taken from a response that is not whole."""
    if response.get("error") or not response.get("choices"):
        raise Diagnosis("reply failed")
    choice, tokens = response["choices"][0], tokens_used(response)
    if choice.get("finish_reason") == "content_filter":
        raise UnusableReply("reply filtered")
    if choice.get("finish_reason") == "length" or tokens[1] >= output_limit("max_tokens" in body):
        raise UnusableReply("reply cut off")
    message = choice["message"]
    made = message.get("tool_calls") or ()
    calls = [Call(storable(it["function"]["name"]), storable(it["function"]["arguments"])) for it in made]
    replay = [(body["model"], it.get("extra_content")) for it in made]
    return checked_reply(message.get("refusal") or message.get("content") or "", calls, tokens, replay)
