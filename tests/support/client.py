"""The HTTP API in this process, and a guest who talks to it."""

from fastapi.testclient import TestClient

from chat_fn.api import create_api
from chat_fn.app import app
from chat_fn.engine.model import ModelReply
from chat_fn.settings import Settings
from chat_fn.wiring import wire
from frontdesk.testing import CataloguePricing, pointing
from harness.reference import CONTEXT

TODAY = "2027-07-15"
SEARCH = "suite 8/30/2027 to 9/2/2027, search"  # across a month's end
PUZZLE = "Which sights would a painter like?"  # no reader takes it, so it goes to the model
ADVICE = pointing((PUZZLE, "asks about city", "")), "Portland is lovely."  # the model's two lines for it
REMARK = "somewhere a painter would like"  # with no model, it is left unread


def environment(today=TODAY, **settings):
    """`daily_tokens=5` is FRONTDESK_DAILY_TOKENS=5."""
    named = {f"FRONTDESK_{name.upper()}": str(value) for name, value in settings.items()}
    return {"HOTEL_FLOW_CURRENT_DATE": today, **named}


def using(model):
    """The variables that lead to a stand-in for OpenAI."""
    return {"OPENAI_BASE_URL": model.url, "OPENAI_API_KEY": "sk-test"}


def desk(store, pricing=None, model=None, **settings):
    settings = Settings.read(environ=environment(**{"access": "public", "turn_seconds": 600} | settings))
    return wire(app, settings, store, {"pricing": pricing or CataloguePricing()}, model, local=True)


def serve(store, pricing=None, model=None, **settings):
    return TestClient(create_api(desk(store, pricing, model, **settings)))


def refusal(response):
    """The status and code of an error, which must be in the form of problem details."""
    problem = response.json()
    assert response.headers["content-type"] == "application/problem+json", problem
    assert problem.keys() >= {"type", "title", "detail"}
    assert (problem["status"], problem["success"]) == (response.status_code, False)
    assert problem["retryable"] == (response.status_code == 503)
    return response.status_code, problem["code"]


class Guest:
    """The site knows their name and email, and gives them on opening a session, so that "book 1" books at once."""

    def __init__(self, client, session=None):
        self.client, self.session = client, session

    def send(self, message=None, key=None, **fields):
        body = {"message": message, "session": self.session, **({} if self.session else {"context": CONTEXT}), **fields}
        return self.client.post("/chat", json=body, headers={"Idempotency-Key": key} if key else {})

    def say(self, message=None, key=None, **fields):
        response = self.send(message, key, **fields)
        assert response.status_code == 200, response.text
        self.session = response.json()["session"]
        return response.json()

    def book(self, **fields):
        """Book the cheapest suite, and return the confirmation code."""
        self.say(SEARCH, **fields)
        return self.say("book 1")["view"]["booking"]["confirmation"]

    def recall(self):
        return self.client.get(f"/sessions/{self.session}")

    def said(self):
        return [entry["text"] for entry in self.recall().json()["transcript"] if entry["role"] == "user"]


class Talker:
    """A model that takes every message for a question on the city, and then gives advice. Each call is 100 tokens."""

    def __init__(self, words=lambda: "Portland is lovely."):
        self.words, self.requests = words, []

    async def respond(self, request):
        self.requests.append(request)
        question = request.history[-1].text.rpartition(" ")[2]
        text = pointing((question, "asks about city", "")) if request.output else self.words()
        return ModelReply(text=text, input_tokens=90, output_tokens=10)
