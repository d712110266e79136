"""The three access modes, through the Lambda handler."""

import json
from uuid import uuid4

import pytest

from chat_fn.adapters import secrets as kept_secrets
from chat_fn.settings import SettingsError
from frontdesk.testing import pointing
from harness import dynamodb
from harness.responses import responses_server
from tests.support.client import ADVICE, PUZZLE, REMARK, SEARCH, Guest, refusal, using

UNAUTHORIZED = (401, "unauthorized")
SITE = "https://hotel.example.test"
GUARDED = [
    ("POST", "/chat"),
    ("GET", "/flows"),
    ("GET", "/openapi.json"),
    ("GET", "/sessions/any"),
    ("DELETE", "/sessions/any"),
    ("GET", "/bookings/any"),
    ("POST", "/bookings/any/cancel"),
    ("GET", "/health/"),
    ("GET", "/nowhere"),
]


def bearer(key):
    return {"authorization": f"Bearer {key}"}


def signed_in(client, subject):
    client.headers["claims"] = json.dumps({"sub": subject})
    return client


@pytest.fixture
def secret(moto):
    kept_secrets._client.cache_clear()  # it keeps the endpoint that it first saw
    secrets = dynamodb.client(moto, "secretsmanager")
    yield lambda value: secrets.create_secret(Name=uuid4().hex, SecretString=value)["ARN"]
    kept_secrets._client.cache_clear()


@pytest.mark.parametrize("settings", [{}, {"access_key": "right"}, {"access": "jwt"}], ids=str)
def test_only_the_page_and_health_are_open(deploy, settings):
    client = deploy(**settings)
    assert {refusal(client.request(method, path)) for method, path in GUARDED} == {UNAUTHORIZED}
    assert client.post("/chat").headers["www-authenticate"] == "Bearer"
    assert client.get("/health").is_success
    assert client.get("/").headers["content-type"].startswith("text/html")


def test_only_the_whole_key_as_a_bearer_gets_in(deploy):
    client = deploy(access_key="right")
    for wrong in "", "Bearer", "Bearer righ", "Bearer right2", "Bearer RIGHT", "right", "Basic right":
        assert refusal(client.post("/chat", headers={"authorization": wrong})) == UNAUTHORIZED
    assert refusal(client.post("/chat", headers={"authorization": "Bearer ríght🔑".encode()})) == UNAUTHORIZED
    assert refusal(signed_in(client, "ada").post("/chat?key=right")) == UNAUTHORIZED
    assert client.post("/chat", headers={"authorization": "bearer right"}).is_success


def test_with_no_key_set_nothing_gets_in(deploy):
    client = deploy(access_key=" ")
    assert {refusal(client.post("/chat", headers=bearer(it))) for it in ("", " ", "None")} == {UNAUTHORIZED}


@pytest.mark.parametrize(("name", "value"), [("access", "open"), ("origins", "*"), ("table", "")])
def test_a_doubtful_setting_stops_the_function_from_starting(deploy, name, value):
    with pytest.raises(SettingsError, match=f"FRONTDESK_{name.upper()}"):
        deploy(**{name: value})


def test_the_access_key_comes_from_secrets_manager(deploy, secret):
    arn = secret("right\n")
    client = deploy(access_key_secret=arn)
    assert client.post("/chat", headers=bearer("right")).is_success
    assert refusal(client.post("/chat", headers=bearer(arn))) == UNAUTHORIZED


def test_a_blank_or_missing_secret_lets_nobody_in(deploy, secret):
    assert refusal(deploy(access_key_secret=secret(" ")).post("/chat", headers=bearer(""))) == UNAUTHORIZED
    response = deploy(access_key_secret="missing").post("/chat", headers=bearer("missing"))
    assert refusal(response) == (503, "secret_unavailable")


def test_the_models_key_comes_from_secrets_manager(deploy, secret):
    with responses_server(*ADVICE) as model:
        client = deploy({"OPENAI_BASE_URL": model.url}, access="public", openai_secret=secret("sk-kept"))
        assert "Portland is lovely." in Guest(client).say(PUZZLE)["message"]
    assert model.keys == ["Bearer sk-kept"] * 2


def test_without_the_models_key_the_flow_goes_on_guided(deploy, secret):
    with responses_server() as model:
        client = deploy({"OPENAI_BASE_URL": model.url}, access="public", openai_secret="missing")
        guest = Guest(client)
        guest.say("Hi")  # an opening remark gets no apology
        assert "isn't answering" in guest.say(REMARK)["message"]


@pytest.mark.parametrize("claims", [None, {}, {"sub": ""}, {"sub": None}, {"email": "ada@example.test"}])
def test_jwt_needs_a_subject_from_the_gateway(deploy, claims):
    client = deploy(access="jwt", access_key="right")
    headers = bearer("right") | {"claims": json.dumps(claims)}
    assert refusal(client.post("/chat", headers=headers)) == UNAUTHORIZED


def test_a_session_belongs_to_its_subject(deploy):
    ada = Guest(signed_in(deploy(access="jwt"), "ada"))
    ada.say(SEARCH, "key")
    for client in signed_in(deploy(access="jwt"), "bob"), deploy(access="public"):
        other = Guest(client, ada.session)
        responses = other.recall(), other.send(SEARCH, "key"), client.delete(f"/sessions/{ada.session}")
        assert {*map(refusal, responses)} == {(404, "unknown_session")}
    assert ada.say("book 1")["completed"]


def test_a_booking_belongs_to_its_subject(deploy):
    ada, bob = (signed_in(deploy(access="jwt"), subject) for subject in ("ada", "bob"))
    code = Guest(ada).book()
    responses = bob.get(f"/bookings/{code}"), bob.post(f"/bookings/{code}/cancel")
    assert {*map(refusal, responses)} == {(404, "unknown_booking")}

    chat = Guest(bob)
    assert "can't find a booking" in chat.say(f"cancel {code}")["message"]
    assert chat.say("yes")["view"]["booking"] is None
    assert ada.get(f"/bookings/{code}").json()["status"] == "confirmed"

    chat = Guest(ada)
    chat.say(f"cancel {code}")
    assert chat.say("yes")["view"]["booking"]["status"] == "cancelled"


def test_public_caps_the_days_bookings(deploy):
    client = deploy(access="public", daily_bookings=1)
    client.post(f"/bookings/{Guest(client).book()}/cancel")  # which does not give the day's booking back
    guest = Guest(client)
    guest.say(SEARCH)
    reply = guest.say("book 1")
    assert "can't take more bookings" in reply["message"] and reply["view"]["booking"] is None


def test_public_goes_on_guided_past_the_days_tokens(deploy):
    with responses_server(pointing()) as model:
        client = deploy(using(model), access="public", daily_tokens=1, flows="basic")
        assert Guest(client).say(PUZZLE)["usage"]["modelCalls"] == 1
        guest = Guest(client)
        assert guest.say(PUZZLE)["usage"]["modelCalls"] == 0
        assert guest.book()
        assert refusal(Guest(client).send(flow="basic")) == (503, "model_unavailable")


def test_callers_with_a_key_are_not_capped(deploy):
    with responses_server(*ADVICE) as model:
        client = deploy(using(model), access_key="right", daily_bookings=0, daily_tokens=0)
        client.headers.update(bearer("right"))
        assert Guest(client).say(PUZZLE)["usage"]["modelCalls"] == 2
        assert Guest(client).book()


def test_cors_is_for_named_origins_only(deploy):
    def allowed(client, origin):
        asks = {"access-control-request-method": "POST"}
        asks["access-control-request-headers"] = "authorization, content-type, idempotency-key"
        preflight = client.options("/chat", headers={"origin": origin, **asks})
        refused = client.post("/chat", headers={"origin": origin})  # a page must be able to read its 401
        return preflight.is_success, *(it.headers.get("access-control-allow-origin") for it in (preflight, refused))

    client = deploy(access_key="right", origins=f"{SITE}/, http://localhost:3000")
    assert allowed(client, SITE) == (True, SITE, SITE)
    for other in f"{SITE}.example.test", SITE.replace("https", "http"), "null":
        assert allowed(client, other) == (False, None, None)
    assert allowed(deploy(access="public"), SITE) == (False, None, None)


def test_a_page_on_a_named_origin_may_read_the_correlation_id(deploy):
    headers = deploy(access="public", origins=SITE).post("/chat", headers={"origin": SITE}).headers
    assert headers[headers["access-control-expose-headers"]] == headers["x-correlation-id"]


def test_the_staff_key_comes_from_secrets_manager(deploy, secret):
    client = deploy(access_key_secret=secret("guest"), staff_key_secret=secret("staff"))
    assert refusal(client.get("/staff/nowhere", headers=bearer("guest"))) == UNAUTHORIZED
    assert refusal(client.get("/staff/nowhere", headers=bearer("staff"))) == (404, "not_found")
