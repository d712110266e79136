"""The requests that the store sends, and DynamoDB's faults, which moto never produces."""

import asyncio
import json

import pytest
from botocore.exceptions import ConnectionClosedError, ReadTimeoutError
from botocore.stub import Stubber

from chat_fn.engine.store import Conflict, Count, Delete, Put, Record, StoreUnavailable
from chat_fn.engine.trace import Trace, tracing
from frontdesk.testing import Conversation

pytestmark = pytest.mark.anyio

BOOKING = [Put("booking#A", {}), Count("rooms#a", {"01": 1}, limit=3)]


@pytest.fixture
def stub(dynamodb):
    with Stubber(dynamodb.client) as stubber:
        yield stubber
        stubber.assert_no_pending_responses()


def cancel(stub, *codes):
    reasons = {"CancellationReasons": [{"Code": code} for code in codes]}
    stub.add_client_error("transact_write_items", "TransactionCanceledException", modeled_fields=reasons)


def fail_once(store, event, error):
    errors = [error]

    def fail(**_):
        if errors:
            raise errors.pop()

    store.client.meta.events.register(event, fail)


async def test_only_several_writes_pay_for_a_transaction(dynamodb):
    sent = []
    dynamodb.client.meta.events.register("before-call", lambda model, **_: sent.append(model.name))
    for writes in [Put("a", {})], [Count("b", {"n": 1})], [Delete("a")], BOOKING:
        await dynamodb.commit(writes)
    assert sent == ["PutItem", "UpdateItem", "DeleteItem", "TransactWriteItems"]


async def test_items_are_plain(dynamodb):
    await dynamodb.commit([Put("a", {"total": 8.5}, expires=99), Count("b", {"01": 2}, expires=98)])
    assert sorted(dynamodb.client.scan(TableName=dynamodb.table)["Items"], key=len) == [
        {"pk": {"S": "a"}, "version": {"N": "1"}, "expires": {"N": "99"}, "total": {"N": "8.5"}},
        {"pk": {"S": "b"}, "version": {"N": "1"}, "expires": {"N": "98"}, "format": {"N": "1"}, "01": {"N": "2"}},
    ]


async def test_reads_are_consistent(dynamodb):
    sent = []
    dynamodb.client.meta.events.register("before-call", lambda params, **_: sent.append(params["body"]))
    await dynamodb.read("a")
    await dynamodb.read_many(["a"])
    await anext(dynamodb.scan("a"), None)
    assert [b'"ConsistentRead":true' in body.replace(b" ", b"") for body in sent] == [True] * 3


async def test_a_transaction_conflict_or_throttle_is_retried(dynamodb, stub):
    cancel(stub, "None", "TransactionConflict")
    cancel(stub, "ThrottlingError", "None")
    stub.add_client_error("transact_write_items", "ThrottlingException")
    stub.add_client_error("transact_write_items", "TransactionInProgressException")
    stub.add_response("transact_write_items", {})
    stub.add_client_error("put_item", "TransactionConflictException")
    stub.add_response("put_item", {})
    with tracing(Trace()) as trace:
        await dynamodb.commit(BOOKING)
        await dynamodb.commit([Put("a", {})])
    assert trace.failures == {}


async def test_endless_contention_is_an_outage_and_never_sold_out(dynamodb, stub):
    dynamodb.patience = 0
    cancel(stub, "None", "TransactionConflict")
    with tracing(Trace()) as trace, pytest.raises(StoreUnavailable):
        await dynamodb.commit(BOOKING)
    assert trace.failures == {"store": "TransactionCanceledException"}


async def test_a_failed_condition_settles_a_contended_transaction(dynamodb, stub):
    cancel(stub, "TransactionConflict", "ConditionalCheckFailed")
    with pytest.raises(Conflict):
        await dynamodb.commit(BOOKING)


async def test_a_server_error_is_retried_and_a_denial_is_not(dynamodb, stub):
    stub.add_client_error("put_item", "InternalServerError", http_status_code=500)
    stub.add_client_error("put_item", "AccessDeniedException")
    with pytest.raises(StoreUnavailable) as raised:
        await dynamodb.commit([Put("a", {})])
    assert "AccessDeniedException" in str(raised.value.__cause__)


async def test_a_count_whose_acknowledgement_is_lost_counts_once(dynamodb):
    fail_once(dynamodb, "before-parse.dynamodb.UpdateItem", ReadTimeoutError(endpoint_url="moto"))
    with pytest.raises(StoreUnavailable):
        await dynamodb.commit([Count("a", {"n": 1})])
    assert (await dynamodb.read("a")).data["n"] == 1


@pytest.mark.parametrize("moment", ["before-send", "before-parse"], ids=["request lost", "acknowledgement lost"])
def test_a_first_turn_survives_a_dropped_connection(dynamodb, moment):
    fail_once(dynamodb, f"{moment}.dynamodb.PutItem", ConnectionClosedError(endpoint_url="moto"))
    chat = Conversation(store=dynamodb)
    assert chat.say("Hi").revision == 1
    assert chat.trace.failures == {}
    assert chat.say("Hi").revision == 2


@pytest.mark.parametrize("moment", ["before-send", "before-parse"])
async def test_a_put_or_delete_that_is_sent_again_lands_once(dynamodb, moment):
    for version in (0, 1):
        fail_once(dynamodb, f"{moment}.dynamodb.PutItem", ReadTimeoutError(endpoint_url="moto"))
        await dynamodb.commit([Put("a", {"n": 1}, version)])
    assert await dynamodb.read("a") == Record("a", 2, {"n": 1})
    fail_once(dynamodb, f"{moment}.dynamodb.DeleteItem", ReadTimeoutError(endpoint_url="moto"))
    await dynamodb.commit([Delete("a")])
    assert await dynamodb.read("a") is None


async def test_a_put_that_is_sent_again_does_not_take_an_equal_one_for_its_own(dynamodb):
    await dynamodb.commit([Put("lock", {})])
    fail_once(dynamodb, "before-send.dynamodb.PutItem", ConnectionClosedError(endpoint_url="moto"))
    with pytest.raises(StoreUnavailable):
        await dynamodb.commit([Put("lock", {})])


async def test_a_put_that_is_sent_again_does_not_undo_a_later_write(dynamodb):
    counts = [Count("a", {"n": 1})]

    def count_and_lose_the_acknowledgement(**_):
        if counts:
            asyncio.run(dynamodb.commit([counts.pop()]))
            raise ReadTimeoutError(endpoint_url="moto")

    dynamodb.client.meta.events.register("before-parse.dynamodb.PutItem", count_and_lose_the_acknowledgement)
    with pytest.raises(StoreUnavailable):  # and not Conflict, which would say that it did not land
        await dynamodb.commit([Put("a", {"n": 1})])
    assert (await dynamodb.read("a")).data["n"] == 2


async def test_a_transaction_is_sent_again_with_its_token(dynamodb):
    """DynamoDB applies a token once. moto ignores it, so only the requests can be checked."""
    tokens = []
    dynamodb.client.meta.events.register(
        "before-call", lambda params, **_: tokens.append(json.loads(params["body"])["ClientRequestToken"])
    )
    fail_once(dynamodb, "before-send.dynamodb.TransactWriteItems", ConnectionClosedError(endpoint_url="moto"))
    await dynamodb.commit(BOOKING)
    with pytest.raises(Conflict):
        await dynamodb.commit(BOOKING)
    first, again, other = tokens
    assert first == again != other


async def test_a_read_survives_a_stale_connection(dynamodb):
    await dynamodb.commit([Put("a", {})])
    fail_once(dynamodb, "before-send.dynamodb.GetItem", ConnectionClosedError(endpoint_url="moto"))
    assert (await dynamodb.read("a")).version == 1


def batch(table, *, found, left=()):
    items = [{"pk": {"S": key}, "version": {"N": "1"}} for key in found]
    return {"Responses": {table: items}, "UnprocessedKeys": wanted(table, left) if left else {}}


def wanted(table, keys):
    return {table: {"Keys": [{"pk": {"S": key}} for key in keys], "ConsistentRead": True}}


async def test_unprocessed_keys_are_asked_for_again(dynamodb, stub):
    table = dynamodb.table
    stub.add_response("batch_get_item", batch(table, found="a", left="bc"))
    stub.add_response("batch_get_item", batch(table, found="c"), {"RequestItems": wanted(table, "bc")})
    assert [*await dynamodb.read_many(["a", "b", "c"])] == ["a", "c"]


async def test_keys_that_stay_unprocessed_are_not_taken_for_missing(dynamodb, stub):
    dynamodb.patience = 0
    stub.add_response("batch_get_item", batch(dynamodb.table, found="a", left="b"))
    with pytest.raises(StoreUnavailable):
        await dynamodb.read_many(["a", "b"])
