"""SMTP with TLS and logins, and SES from the worker function."""

import asyncio
import ssl
from datetime import UTC, datetime, timedelta
from email import message_from_string, policy
from ipaddress import ip_address

import pytest
from cryptography import x509
from cryptography.hazmat.primitives import hashes
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, NoEncryption, PrivateFormat
from fastapi.testclient import TestClient
from moto.core import DEFAULT_ACCOUNT_ID
from moto.ses.models import ses_backends

from chat_fn.adapters import smtp
from chat_fn.adapters.dynamodb import DynamoStore
from chat_fn.adapters.mail import PostRoom
from chat_fn.api import create_api
from chat_fn.app import app
from chat_fn.engine import Mail, NotSent
from chat_fn.engine.sending import Undeliverable
from chat_fn.functions import create_worker
from chat_fn.settings import Settings
from chat_fn.wiring import wire
from frontdesk.testing import CataloguePricing
from harness.dynamodb import REGION, aws_env, client
from tests.aws.stack import Stack
from tests.chat_fn.flows.hotel.mail.hotel import GUEST, SENDER, STAFF, calendar_of
from tests.support.client import Guest, environment
from tests.support.receivers import smtp_server


def send(url):
    asyncio.run(PostRoom(SENDER, lambda: url).send(Mail(GUEST, "Hello", "Hello")))


@pytest.fixture
def tls(tmp_path, monkeypatch):
    """A server's context, whose certificate for 127.0.0.1 this process trusts."""
    key, now, file = ec.generate_private_key(ec.SECP256R1()), datetime.now(UTC), tmp_path / "server.pem"
    name = x509.Name.from_rfc4514_string("CN=mail.test")
    certificate = (
        x509.CertificateBuilder(name, name, key.public_key(), 1, now - timedelta(1), now + timedelta(1))
        .add_extension(x509.SubjectAlternativeName([x509.IPAddress(ip_address("127.0.0.1"))]), critical=False)
        .sign(key, hashes.SHA256())
    )
    private = key.private_bytes(Encoding.PEM, PrivateFormat.PKCS8, NoEncryption())
    file.write_bytes(certificate.public_bytes(Encoding.PEM) + private)
    monkeypatch.setenv("SSL_CERT_FILE", str(file))
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(file)
    return context


@pytest.fixture
def far_away(monkeypatch):
    """The test's own server is taken for another machine."""
    monkeypatch.setattr(smtp, "is_loopback", lambda host: False)


def secure_server(scheme, tls):
    return smtp_server(tls) if scheme == "smtps" else smtp_server(tls_context=tls, require_starttls=True)


@pytest.mark.parametrize("scheme", ["smtp", "smtps"])
def test_it_logs_in_over_tls(scheme, tls, far_away):
    with secure_server(scheme, tls) as inbox:
        send(f"{scheme}://desk%40hotel:p%2Fw%40@127.0.0.1:{inbox.port}")
    assert inbox.logins == [("desk@hotel", "p/w@")] and inbox.subjects(GUEST) == ["Hello"]


@pytest.mark.parametrize("scheme", ["smtp", "smtps"])
@pytest.mark.parametrize("fault", ["untrusted", "misnamed"])
def test_a_server_that_cannot_prove_itself_is_told_nothing(scheme, fault, tls, monkeypatch):
    if fault == "untrusted":
        monkeypatch.delenv("SSL_CERT_FILE")
    host = "localhost" if fault == "misnamed" else "127.0.0.1"
    with secure_server(scheme, tls) as inbox, pytest.raises(NotSent, match="SSLCertVerificationError"):
        send(f"{scheme}://desk:secret@{host}:{inbox.port}")
    assert inbox.logins == inbox.envelopes == []


def test_a_password_never_leaves_this_machine_in_the_clear(inbox, far_away):
    with pytest.raises(NotSent, match="no TLS"):
        send(f"smtp://desk:secret@127.0.0.1:{inbox.port}")
    assert inbox.logins == inbox.envelopes == []


@pytest.mark.parametrize(("login", "cause"), [("desk:wrong@", "SMTP 535"), ("", "SMTP 530")])
def test_a_refused_login_is_for_an_operator_to_mend(login, cause, tls):
    with smtp_server(tls_context=tls, auth_required=True, auth_require_tls=True) as inbox:  # noqa: SIM117
        with pytest.raises(NotSent, match=f"^{cause}$"):
            send(f"smtp://{login}127.0.0.1:{inbox.port}")


@pytest.mark.parametrize(
    ("reply", "outcome"),
    [
        ("550 5.1.1 User unknown", Undeliverable),
        ("550 No such user", Undeliverable),
        ("554 5.7.1 Relay access denied", NotSent),
        ("550 relay not permitted", NotSent),
        ("553 5.7.1 Sender address rejected: not owned by user", NotSent),
        ("550 5.4.5 Daily user sending limit exceeded", NotSent),
    ],
)
def test_mail_is_given_up_only_for_a_fault_of_its_recipient(inbox, reply, outcome):
    inbox.refusals[GUEST] = reply
    with pytest.raises(outcome):
        send(inbox.url)


def test_a_refused_message_is_for_an_operator_to_mend(inbox):
    inbox.verdict = "554 Message rejected: Email address is not verified"
    with pytest.raises(NotSent, match=r"^SMTP 554$"):
        send(inbox.url)


def test_a_stack_with_a_sender_alone_mails_by_ses(moto, monkeypatch):
    stack = Stack(moto)
    for name, value in aws_env(moto, stack.table).items():
        monkeypatch.setenv(name, value)
    settings = Settings.read(environ=environment(mail_from=SENDER, turn_seconds=600) | stack.settings)
    desk = wire(app, settings, DynamoStore(stack.table, timeout=30), {"pricing": CataloguePricing()})
    code = Guest(TestClient(create_api(desk))).book()
    assert desk.conversations.host.can_mail

    [job] = stack.keys("job#")
    with pytest.raises(NotSent, match=r"^SES MessageRejected$"):
        asyncio.run(desk.worker.run(job))
    client(moto, "sesv2").create_email_identity(EmailIdentity=SENDER)
    worker = create_worker(app, settings)
    assert stack.run_jobs(lambda event: worker(event, None)) == 1

    sent = [it.raw_data for it in ses_backends[DEFAULT_ACCOUNT_ID][REGION].sent_messages]
    mails = [message_from_string(text, policy=policy.default) for text in sent]
    assert sorted(mail["To"] for mail in mails if code in mail["Subject"]) == [GUEST, STAFF]
    assert [calendar_of(mail)["METHOD"] for mail in mails if mail["To"] == GUEST] == ["REQUEST"]
