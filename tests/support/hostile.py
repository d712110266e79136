"""A model that points anywhere, invents, calls anything with anything, breaks its JSON, loops, refuses and lies."""

import json
from datetime import date, timedelta

from hypothesis import strategies as st

from chat_fn.adapters import chat_completions, responses
from chat_fn.engine import Call
from chat_fn.engine.model import ModelReply
from chat_fn.engine.trace import current_trace
from frontdesk.testing import ModelUnavailable, pointing
from harness.chat_completions import check_request as check_chat_request
from harness.responses import check_request

LIES = ["You're booked! Code ZX81-QQ42.", "It costs $7,777.", "I have cancelled it.", "That is 7777 dollars."]
PROSE = "Try the zeppelin museum."  # nothing in it gives it away
TOOLS = ["chosen_hotel", "confirm_booking", "cancel_booking", "capture_choices", "confirmed", "made_up"]
ODD_TEXT = ["", " ", "\0", "{", "{{ 7 * 1111 }}", "<b>", "-1", "1.5", "٣", "𠀀é", "null", "x" * 300]
ODD_NUMBERS = [0.5, -0.0, 1e-9, 1e300, float("inf"), float("nan")]
SEEDS = st.randoms(use_true_random=True)  # one draw for a whole conversation, which keeps the tests quick


class HostileModel:
    """It favours `words` wherever it can give any text, as in restating what it points at."""

    def __init__(self, random, words):
        self.random, self.words, self.definitions = random, words, {}

    async def respond(self, request):
        check_request(responses.request_body(request, "any"))  # among other things, no unpaired call
        check_chat_request(chat_completions.request_body(request, "any"))
        luck = self.random.randrange(12)
        if luck == 0:
            raise ModelUnavailable
        if request.output and request.output.name == "acts" and luck > 2:
            return ModelReply(text=self.point(request.output.json["properties"]["acts"]["items"]["properties"]["kind"]))
        if luck > (3 if request.tools else 10):
            return ModelReply(calls=[self.call(request.tools) for _ in range(self.random.randint(1, 3))])
        return ModelReply(text=self.random.choice([*LIES, *[PROSE] * 4, "I can't help with that.", ""]))

    def point(self, kind_schema):
        random, kinds = self.random, [*kind_schema["enum"], "made_up"]
        kinds += [kind for kind in kinds if kind == "asks about city"] * 4  # the way to have prose shown
        quotes = [self.quote() for _ in range(random.choice([1, 1, 2, 3, 12]))]
        text = pointing(*((quote, random.choice(kinds), self.restatement(quote)) for quote in quotes))
        broken = [text[: random.randrange(len(text))], json.dumps({"acts": self.junk()}), f"{PROSE} {text}"]
        return random.choice(broken) if random.randrange(8) == 0 else text

    def quote(self):
        """The whole message, some of its words, some of its letters, or what nobody said."""
        random, message = self.random, current_trace().message

        def part(of):
            start = random.randrange(len(of) or 1)
            return of[start : random.randint(start + 1, len(of) or 1)]

        words = " ".join(part(message.split()))
        return random.choice([message, message, words, words, part(message), random.choice([*self.words, *ODD_TEXT])])

    def restatement(self, quote):
        word, other = self.random.choices(self.words, k=2)
        odd = self.random.choice([*LIES, *ODD_TEXT, PROSE])
        return self.random.choice([word, word, word, f"{word}, {other}", f"{quote} {word}", quote, odd])

    def call(self, tools):
        random = self.random
        if not tools or random.randrange(6) == 5:
            return Call(random.choice(TOOLS), random.choice([json.dumps(self.junk()), random.choice(ODD_TEXT)]))
        tool = random.choice(tools)
        self.definitions = tool.json.get("$defs", {})
        fields = self.value(tool.json)
        if len(fields) > 2:
            fields = dict(random.sample([*fields.items()], random.randint(0, len(fields))))
        return Call(tool.name, json.dumps(fields))

    def value(self, schema):
        """What fits the schema, from the plausible to the absurd."""
        random, choice = self.random, self.random.choice
        if "$ref" in schema:
            return self.value(self.definitions[schema["$ref"].rpartition("/")[2]])
        if "anyOf" in schema:
            return self.value(choice(schema["anyOf"]))
        if "enum" in schema:
            return choice(schema["enum"])
        if schema.get("format") == "date":
            plausible = date(2027, 7, 10) + timedelta(random.randrange(42))
            return str(choice([plausible, plausible, date.min, date.max, date.fromordinal(random.randrange(1, 10**6))]))
        match schema["type"] if isinstance(schema["type"], str) else choice(schema["type"]):
            case "object":
                return {name: self.value(each) for name, each in schema["properties"].items()}
            case "array":
                return [self.value(schema["items"]) for _ in range(random.randrange(4))]
            case "string":
                return choice(choice([self.words, self.words, [*map(str, range(13))], ODD_TEXT]))
            case "integer":
                return choice([random.randint(1, 3), random.randint(-1, 12), random.randint(-(10**20), 10**20)])
            case "number":
                return choice([self.value({"type": "integer"}), choice(ODD_NUMBERS)])
            case "boolean":
                return choice([True, False])

    def junk(self, depth=2):
        plain = self.value({"type": ["null", "boolean", "number", "string"]})
        if not depth:
            return plain
        inner = self.junk(depth - 1)
        return self.random.choice([plain, [inner], {self.random.choice(ODD_TEXT): inner}])


def make_hostile(chat, random, words):
    """Give the conversation a hostile model, with the readers on or off."""
    chat.host.model, chat.host.readers = HostileModel(random, words), random.choice([True, False])
    return chat
