"""POST /files, the PUT and the message, with a folder and with moto's S3."""

import asyncio
import json
import os
import subprocess
import sys
import time
from contextlib import ExitStack
from dataclasses import dataclass
from urllib.parse import parse_qs, urlsplit
from uuid import uuid4

import httpx2
import pytest
from fastapi.testclient import TestClient
from mangum import Mangum

from chat_fn import App
from chat_fn.adapters.s3 import Bucket
from chat_fn.api import create_api
from chat_fn.engine.files import MAX_BYTES
from chat_fn.engine.files.keeping import KEPT_SECONDS, UPLOAD_SECONDS, Files, place_of
from chat_fn.functions import create_handler
from chat_fn.settings import Settings, SettingsError
from chat_fn.wiring import wire
from frontdesk import sam_local
from frontdesk.server import Server
from frontdesk.sqlite import SqliteStore
from frontdesk.testing import MemoryStore
from harness.dynamodb import REGION
from harness.gateway import CONTEXT, http_event
from tests.support.client import environment, refusal
from tests.support.files import Plain, Post, pdf, picture

APP = App([Post, Plain])
BILL = pdf("Total 88")
SIZE = len(BILL)


@dataclass
class Sender:
    api: httpx2.Client
    bare: httpx2.Client | None = None  # with no key
    files: Files | None = None

    def declare(self, name="a.pdf", size=SIZE, kind="application/pdf"):
        return self.api.post("/files", json={"name": name, "size": size, "contentType": kind})

    def put(self, target, data):
        return self.bare.put(target["url"], content=data, headers=target["headers"])

    def upload(self, name="a.pdf", data=BILL):
        target = self.declare(name, len(data)).json()
        assert self.put(target, data).status_code == 200
        return target["file"]

    def send(self, *files, key=None, **fields):
        return self.api.post("/chat", json={"files": files, **fields}, headers={"Idempotency-Key": key} if key else {})


@pytest.fixture
def start(tmp_path):
    with ExitStack() as stack:

        def start(**given):
            settings = Settings.read(environ=environment(access_key="k", turn_seconds=600, **given))
            server = Server(settings, SqliteStore(tmp_path / "x.db"), app=APP)
            options = {"base_url": stack.enter_context(server.in_background()), "trust_env": False, "timeout": 60}
            api = stack.enter_context(httpx2.Client(headers={"Authorization": "Bearer k"}, **options))
            return Sender(api, stack.enter_context(httpx2.Client(**options)), server.desk.conversations.host.files)

        yield start


@pytest.fixture(params=["folder", "s3"])
def sender(request, start):
    return start(bucket=request.getfixturevalue("bucket")) if request.param == "s3" else start()


def in_process(address="192.0.2.1", store=None, app=APP, **given):
    desk = wire(app, Settings.read(environ=environment(access="public", **given)), store or MemoryStore())
    api = TestClient(create_api(desk), client=(address, 1))
    return Sender(api, api, desk.conversations.host.files)


def test_files_arrive_in_order_with_or_without_words(sender):
    large = picture() + bytes(200_000)  # past the limit of any other body
    ids = sender.upload("März 1.pdf"), sender.upload("photo.pdf", large)
    opened = sender.send(*ids).json()
    assert opened["message"] == "März 1.pdf: application/pdf Total 88\nphoto.pdf: image/png"
    later = sender.send(ids[1], message="And this", session=opened["session"]).json()
    assert later["message"] == "photo.pdf: image/png"
    transcript = sender.api.get(f"/sessions/{opened['session']}").json()["transcript"]
    assert [it["text"] for it in transcript[::2]] == [
        "Attached: März 1.pdf, photo.pdf",
        "And this\nAttached: photo.pdf",
    ]


def test_a_file_cannot_be_replaced(sender):
    target = sender.declare().json()
    assert [sender.put(target, data).status_code for data in (BILL, bytes(len(BILL)))] == [200, 412]
    assert "Total 88" in sender.send(target["file"]).json()["message"]


def test_an_empty_file_and_one_never_uploaded_fail_alone(sender):
    reply = sender.send(sender.upload("e.pdf", b""), sender.declare("n.pdf").json()["file"], sender.upload()).json()
    assert reply["message"].splitlines() == [
        "e.pdf is empty.",
        "n.pdf was not uploaded, or has been deleted.",
        "a.pdf: application/pdf Total 88",
    ]


def test_deleting_a_session_removes_its_files(sender):
    file, other = sender.upload(), sender.upload()
    assert sender.api.delete(f"/sessions/{sender.send(file).json()['session']}").status_code == 204
    assert refusal(sender.send(file)) == (404, "unknown_file")
    assert [asyncio.run(sender.files.shelf.read(place_of(it), 5)) for it in (file, other)] == [None, b"%PDF-"]


def test_the_page_may_upload_to_where_files_go_only_for_a_flow_that_takes_them(sender):
    def allowed(flow):
        policy = sender.bare.get("/", params={"flow": flow}).headers["content-security-policy"]
        return policy.partition("connect-src ")[2].partition(";")[0].replace("'self'", str(sender.api.base_url)).split()

    assert "{}://{}".format(*urlsplit(sender.declare().json()["url"])) in allowed("post")
    assert len(allowed("plain")) == 1


def test_s3s_url_is_regional_and_signs_the_size_the_type_and_that_nothing_is_replaced(bucket, monkeypatch):
    monkeypatch.delenv("AWS_ENDPOINT_URL_S3")  # signing sends nothing
    url = urlsplit(Bucket("files").target("place", 5, "image/png").url)
    assert (url.scheme, url.netloc, url.path) == ("https", f"files.s3.{REGION}.amazonaws.com", "/place")
    query = parse_qs(url.query)
    assert query["X-Amz-SignedHeaders"] == ["content-length;content-type;host;if-none-match"]
    assert query["X-Amz-Expires"] == [str(UPLOAD_SECONDS)]


def test_bytes_of_another_size_are_refused_even_if_the_bucket_took_them(start, bucket):
    sender = start(bucket=bucket)  # moto checks no signature
    target = sender.declare(size=10).json()
    sender.put(target, BILL)
    assert sender.send(target["file"]).json()["message"] == "a.pdf is not of the 10 bytes that were declared."


def test_the_folder_takes_only_the_declared_size_and_only_for_a_while(start, tmp_path):
    sender = start()
    target = sender.declare().json()
    assert target["file"] not in target["url"]
    assert refusal(sender.put(target, iter([BILL, b"more"]))) == (413, "too_large")
    assert refusal(sender.put(target, BILL[:-1])) == (422, "invalid_request")
    assert refusal(sender.bare.put(f"/uploads/{'0' * 40}", content=BILL)) == (403, "forbidden")
    assert refusal(sender.bare.get(target["url"])) == (401, "unauthorized")
    sender.files.clock = lambda: time.time() + UPLOAD_SECONDS
    assert refusal(sender.put(target, BILL)) == (403, "forbidden")
    assert [*(tmp_path / "x.db-files").iterdir()] == []


def test_the_folder_outlasts_a_restart_and_its_files_expire(start, tmp_path):
    old, new = (start().upload() for _ in range(2))
    sender = start()
    assert "Total 88" in sender.send(old).json()["message"]
    os.utime(tmp_path / "x.db-files" / place_of(old), (0, time.time() - KEPT_SECONDS - 1))
    sender.files.shelf.sweep()
    assert [it.name for it in (tmp_path / "x.db-files").iterdir()] == [place_of(new)]
    sender.files.clock = lambda: time.time() + KEPT_SECONDS
    assert refusal(sender.send(new)) == (404, "unknown_file")


def test_what_cannot_be_taken_is_refused_at_once():
    sender = in_process()
    assert sender.declare(size=MAX_BYTES).status_code == 200
    assert refusal(sender.declare(size=MAX_BYTES + 1)) == (413, "too_large")
    for wrong in {"size": -1}, {"kind": "text/html"}, {"name": ""}, {"name": "x" * 256}:
        assert refusal(sender.declare(**wrong)) == (422, "invalid_request")
    file = sender.upload()
    assert refusal(sender.send(*[file] * 101)) == refusal(sender.send(file, flow="plain")) == (422, "invalid_request")
    assert sender.send(flow="plain").status_code == 200
    assert sender.send(file, "guess").json()["detail"].startswith("files.1: there is no such file")


def test_a_name_is_only_ever_a_line_of_text():
    sender = in_process()
    assert sender.send(sender.upload("../a\n\x1b\u202eb.pdf")).json()["message"].startswith("../a   b.pdf: ")


def test_files_count_in_idempotency():
    sender, key = in_process(), str(uuid4())
    one, other = sender.upload(), sender.upload()
    first, again, different = (sender.send(file, key=key).json() for file in (one, one, other))
    assert first == again
    assert different["session"] != first["session"]
    assert refusal(sender.send(other, key=key, session=first["session"])) == (422, "idempotency_key_reused")


def test_a_hundred_files_are_found_with_one_read(monkeypatch):
    sender, reads = in_process(), []
    ids = [asyncio.run(sender.files.expect("a", 1, "image/png", None))[0] for _ in range(100)]
    read_many = sender.files.store.read_many
    monkeypatch.setattr(sender.files.store, "read_many", lambda keys: reads.append(len(keys)) or read_many(keys))
    assert len(sender.send(*ids).json()["message"].splitlines()) == 100
    assert reads == [100]


def test_public_uploads_are_limited_for_each_visitor_and_for_the_day():
    store = MemoryStore()
    ann, bob = (in_process(address, store, visitor_files=2, daily_files=3) for address in ("192.0.2.1", "192.0.2.2"))
    assert [it.declare().status_code for it in (ann, ann, ann, bob, bob)] == [200, 200, 429, 200, 429]
    assert refusal(bob.declare()) == (429, "upload_limit")


def test_an_app_that_takes_no_files_offers_no_storage():
    sender = in_process(app=App([Plain]), bucket="files")
    assert refusal(sender.declare()) == refusal(sender.api.put(f"/uploads/{'0' * 40}")) == (404, "not_found")


def test_on_lambda_a_file_is_its_uploaders_alone(bucket):
    with pytest.raises(SettingsError, match="FRONTDESK_BUCKET"):
        create_handler(APP, Settings.read())
    with asyncio.Runner():
        handler = create_handler(APP, Settings.read({"FRONTDESK_BUCKET": bucket, "FRONTDESK_ACCESS": "jwt"}))

        def post(user, path, **body):
            return json.loads(handler(http_event("POST", path, body, claims={"sub": user}), CONTEXT)["body"])

        target = post("ann", "/files", name="a.pdf", size=len(BILL), contentType="application/pdf")
        httpx2.put(target["url"], content=BILL, headers=target["headers"], trust_env=False, timeout=60)
        assert post("bob", "/chat", files=[target["file"]])["code"] == "unknown_file"
        assert "Total 88" in post("ann", "/chat", files=[target["file"]])["message"]


def test_plain_sam_local_takes_the_upload_itself(monkeypatch, tmp_path):
    monkeypatch.setattr(sam_local, "gettempdir", lambda: tmp_path)
    for variable, placeholder in sam_local.LOGICAL_IDS.items():
        monkeypatch.setenv(variable, placeholder)
    with asyncio.Runner():
        handler = Mangum(sam_local.create_app(APP), lifespan="off")

        def ask(method, path, body):
            event = http_event(method, path, body, {"host": "127.0.0.1:3000", "x-forwarded-proto": "http"})
            event["requestContext"]["http"]["sourceIp"] = "127.0.0.1"
            return json.loads(handler(event, CONTEXT)["body"] or "null")

        target = ask("POST", "/files", {"name": "a.pdf", "size": len(BILL), "contentType": "application/pdf"})
        ask("PUT", target["url"].removeprefix("http://127.0.0.1:3000"), BILL)
        assert "Total 88" in ask("POST", "/chat", {"files": [target["file"]]})["message"]


def test_a_hotel_function_loads_nothing_for_files(table_env):
    program = """
import sys
from chat_fn.app import handler
from harness.gateway import CONTEXT, http_event
assert handler(http_event("POST", "/chat", {"message": "Hi"}), CONTEXT)["statusCode"] == 200
ours = ("PIL", "pypdf", "chat_fn.engine.files", "chat_fn.adapters.s3", "chat_fn.adapters.folder", "chat_fn.api.files")
assert not [name for name in ours if name in sys.modules]
"""
    env = os.environ | table_env | environment(access="public", bucket="files")
    done = subprocess.run([sys.executable, "-c", program], env=env, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
