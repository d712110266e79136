import pytest

from tests.chat_fn.flows.hotel.mail.hotel import SENDER, WEBHOOK_KEY, Hotel
from tests.support.receivers import smtp_server, webhook_receiver


@pytest.fixture
def inbox():
    with smtp_server() as inbox:
        yield inbox


@pytest.fixture
def receiver():
    with webhook_receiver() as receiver:
        yield receiver


@pytest.fixture
def hotel(inbox, receiver):
    return Hotel(smtp_url=inbox.url, mail_from=SENDER, webhook_url=receiver.url, webhook_key=WEBHOOK_KEY)
