"""A scripted Chat Completions API on loopback. It refuses, with a 400, the requests that the real one refuses."""

import json
from itertools import count

from chat_fn.engine import Call
from harness.responses import (
    NOT_REASONING,
    ScriptedServer,
    Unsupported,
    check_image,
    check_named,
    check_pdf,
    filled,
    require,
    serving,
)

_ids = count(1)
PARAMETERS = {
    *("model", "messages", "tools", "parallel_tool_calls", "temperature", "response_format"),
    *("max_tokens", "max_completion_tokens", "reasoning_effort"),
}
NO_TOOLS_WHILE_REASONING = ("gpt-5.4", "gpt-5.6")
ALWAYS_REASONING = ("o3", "o4")


def check_parts(parts):
    for part in parts:
        require(part["type"] in ("text", "image_url", "file") and part["type"] in part, "invalid type of content")
        if part["type"] == "image_url":
            check_image(part["image_url"]["url"])
        elif part["type"] == "file":
            check_pdf(part["file"])


def check_request(body):
    require(body.keys() <= PARAMETERS, f"unrecognized arguments: {body.keys() - PARAMETERS}")
    require(body.get("model") and body.get("messages"), "model and messages are required")
    require(not {"max_tokens", "max_completion_tokens"} <= body.keys(), "only one limit may be set")
    require(body.get("tools") or not body.keys() & {"tools", "parallel_tool_calls"}, "there must be a tool")
    for tool in body.get("tools", ()):
        require(tool.keys() == {"type", "function"}, "missing required parameter: 'tools[].function'")
        check_named(tool["function"])
    if output := body.get("response_format"):
        require(output.keys() == {"type", "json_schema"}, "missing required parameter: 'response_format.json_schema'")
        check_named(output["json_schema"])
    waiting = []
    for message in body["messages"]:
        if message["role"] == "user" and isinstance(message["content"], list):
            check_parts(message["content"])
        else:
            require(isinstance(message.get("content"), str) or message.get("tool_calls"), "content must be a string")
        if message["role"] == "tool":
            require(message["tool_call_id"] in waiting, "a tool message must answer a preceding tool call")
            waiting.remove(message["tool_call_id"])
        else:
            require(not waiting, "tool calls must be followed by a tool message for each")
            waiting = [call["id"] for call in message.get("tool_calls", ())]
            require(len({*waiting}) == len(waiting) and all(len(it) <= 40 for it in waiting), "invalid tool call id")
    require(not waiting, "tool calls must be followed by a tool message for each")


def check_for_model(body, can_reason):
    model, effort = body["model"], body.get("reasoning_effort")
    if effort and not can_reason:
        raise Unsupported("Unrecognized request argument supplied: reasoning_effort")
    if can_reason and "max_tokens" in body:
        raise Unsupported("Unsupported parameter. Use 'max_completion_tokens' instead.", "max_tokens")
    if model.startswith(NO_TOOLS_WHILE_REASONING) and "tools" in body and effort != "none":
        raise Unsupported("To use function tools, use /v1/responses or set it to 'none'.", "reasoning_effort")
    if model.startswith(ALWAYS_REASONING) and effort in ("none", "minimal"):
        raise Unsupported(f"Unsupported value: this model does not support '{effort}'.", "reasoning_effort")
    if model.startswith(ALWAYS_REASONING) and "parallel_tool_calls" in body:
        raise Unsupported("Unsupported parameter: it is not supported with this model.", "parallel_tool_calls")


def completion(line, body, reasoning=False):
    """A line is text, a Call or a list of Calls. Omitted arguments are filled in, as strict mode does."""
    message = {"role": "assistant", "content": line if isinstance(line, str) else None, "refusal": None}
    if not isinstance(line, str):
        tools = [tool["function"] for tool in body.get("tools", ())]
        message["tool_calls"] = [
            {"id": f"c{next(_ids)}", "type": "function", "function": {"name": it.name, "arguments": filled(it, tools)}}
            for it in ([line] if isinstance(line, Call) else line)
        ]
    ending = "tool_calls" if "tool_calls" in message else "stop"
    tokens = {"prompt_tokens": len(json.dumps(body)) // 4, "completion_tokens": len(json.dumps(message)) // 4}
    details = {"reasoning_tokens": int(reasoning and body.get("reasoning_effort") != "none")}
    return {
        "id": f"chatcmpl-{next(_ids)}",
        "object": "chat.completion",
        "created": 0,
        "model": body["model"],
        "choices": [{"index": 0, "message": message, "finish_reason": ending}],
        "usage": tokens | {"total_tokens": sum(tokens.values()), "completion_tokens_details": details},
    }


class ChatServer(ScriptedServer):
    api, path = "chat", "/v1/chat/completions"
    reply = staticmethod(completion)

    def check(self, body):
        check_request(body)
        check_for_model(body, self.can_reason(body))


def chat_server(*script, reasoning=False, not_reasoning=NOT_REASONING):
    return serving(ChatServer(script, reasoning, not_reasoning))
