"""A scripted Bedrock Converse API on loopback. It refuses, with a 400, the requests that the real one refuses."""

import json
import re
from base64 import b64decode
from functools import cache
from itertools import count
from urllib.parse import unquote

from botocore.session import Session
from botocore.validate import ParamValidator

from chat_fn.engine import Call
from harness.responses import ScriptedServer, Unsupported, require, serving

_ids = count(1)
ERRORS = {400: "ValidationException", 403: "AccessDeniedException", 429: "ThrottlingException"}
REFUSALS = {  # of what a model may lack
    "effort": "This model does not support the effort parameter.",
    "toolChoice": "This model doesn't support the toolConfig.toolChoice.tool field.",
    "citations": "This model doesn't support citations.",
    "maxTokens": "The maximum tokens you requested exceeds the model limit of 8192.",
}


@cache
def _shape():
    return Session().get_service_model("bedrock-runtime").operation_model("Converse").input_shape


def check_strings(value, shape):
    """botocore's validator leaves patterns, choices and longest lengths to the service."""
    if shape.type_name == "structure" and not shape.is_document_type:
        for name, member in value.items():
            check_strings(member, shape.members[name])
    elif shape.type_name == "list":
        for item in value:
            check_strings(item, shape.member)
    elif shape.type_name == "string":
        rules = shape.metadata
        fits = value in rules.get("enum", [value]) and len(value) <= rules.get("max", len(value))
        require(fits and re.fullmatch(rules.get("pattern", "(?s).*"), value), f"invalid {shape.name}: {value}")


def blocks(message, kind):
    return [block[kind] for block in message["content"] if kind in block]


def check_files(message):
    images, documents = blocks(message, "image"), blocks(message, "document")
    require(message["role"] == "user" or not (images or documents), "only the user may send files")
    require(not documents or blocks(message, "text"), "a text block must be included when using documents")
    names = [document["name"] for document in documents]
    require(len({*names}) == len(names), "duplicate document names")
    require(all(re.fullmatch(r"([A-Za-z0-9()\[\]-] ?)+", name) for name in names), "invalid document name")
    for files, most, largest in (images, 20, 3_750_000), (documents, 5, 4_500_000):
        require(len(files) <= most, "too many files")
        require(all(len(b64decode(file["source"]["bytes"])) <= largest for file in files), "a file is too large")


def check_request(body):
    report = ParamValidator().validate(body, _shape())
    require(not report.has_errors(), report.generate_report())
    check_strings(body, _shape())
    roles = [message["role"] for message in body["messages"]]
    require(roles == ["user", "assistant"] * (len(roles) // 2) + ["user"], "roles must alternate, from and to the user")
    specs = [tool["toolSpec"] for tool in body.get("toolConfig", {}).get("tools", ())]
    require(all(spec["inputSchema"]["json"].get("type") == "object" for spec in specs), "a tool must take an object")
    for schema in (spec["inputSchema"]["json"] for spec in specs):  # as Nova demands
        is_plain = schema.keys() <= {"type", "properties", "required"} and '"$ref"' not in json.dumps(schema)
        require(is_plain, "a tool's schema may have only type, properties and required at its top")
    waiting = []
    for message in body["messages"]:
        texts, uses, results = (blocks(message, kind) for kind in ("text", "toolUse", "toolResult"))
        require(message["content"] and all(result["content"] for result in results), "the content field is empty")
        outputs = [text for result in results for text in blocks(result, "text")]
        require(all(text.strip() for text in [*texts, *outputs]), "the text field is blank")
        require(specs or not (uses or results), "toolConfig must be defined when using toolUse and toolResult")
        require(not (texts and (uses or results)), "conversation blocks and tool blocks cannot be in the same turn")
        require(all(isinstance(use["input"], dict) for use in uses), "toolUse.input must be an object")
        require([result["toolUseId"] for result in results] == waiting, "each toolUse needs its toolResult next")
        waiting = [use["toolUseId"] for use in uses]
        check_files(message)


def converse_response(line, body, reasoning=False):
    """A line is text, a Call or a list of Calls. A model that must call a tool gives its JSON to the last one."""
    tools = body.get("toolConfig", {})
    if isinstance(line, str) and line.startswith("{") and "toolChoice" in tools:
        line = Call(tools["tools"][-1]["toolSpec"]["name"], line)
    if isinstance(line, str):
        content = [{"text": line}]
    else:
        content = [
            {"toolUse": {"toolUseId": f"tooluse_{next(_ids)}", "name": it.name, "input": json.loads(it.arguments)}}
            for it in ([line] if isinstance(line, Call) else line)
        ]
    if reasoning:
        content.insert(0, {"reasoningContent": {"reasoningText": {"text": "Hmm.", "signature": "opaque"}}})
    tokens = {"inputTokens": len(json.dumps(body)) // 4, "outputTokens": len(json.dumps(content)) // 4}
    return {
        "output": {"message": {"role": "assistant", "content": content}},
        "stopReason": "end_turn" if isinstance(line, str) else "tool_use",
        "usage": tokens | {"totalTokens": sum(tokens.values())},
        "metrics": {"latencyMs": 1},
    }


class ConverseServer(ScriptedServer):
    api, path = "bedrock", r"/model/([^/]+)/converse"
    reply = staticmethod(converse_response)

    def __init__(self, script, reasoning, lacking):
        super().__init__(script, reasoning, not_reasoning=())
        self.lacking = lacking

    @property
    def environment(self):
        return {
            "FRONTDESK_MODEL_API": "bedrock",
            "FRONTDESK_MODEL": "us.maker.usual-v1:0",
            "AWS_ENDPOINT_URL_BEDROCK_RUNTIME": self.url.removesuffix("/v1"),
            "AWS_DEFAULT_REGION": "us-west-2",
            "AWS_ACCESS_KEY_ID": "testing",
            "AWS_SECRET_ACCESS_KEY": "testing",
        }

    def answer(self, path, body):
        body["modelId"] = unquote(path.split("/")[2])
        return super().answer(path, body)

    def can_reason(self, body):
        return True

    def check(self, body):
        check_request(body)
        for field in self.lacking:
            if f'"{field}":' in json.dumps(body):
                raise Unsupported(REFUSALS[field])

    def error(self, status, message, **_):
        return {"__type": ERRORS.get(status, "InternalServerException"), "message": message}


def converse_server(*script, reasoning=False, lacking=()):
    return serving(ConverseServer(script, reasoning, lacking))
