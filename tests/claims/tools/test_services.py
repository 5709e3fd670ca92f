"""Reports to a customer, where several calls or a record could stand behind the words."""

import pytest

from tests.claims.tools.script import call

CANCELLED = "Your order has been cancelled."


def went_through(tool, text="Done."):
    return call(tool, {"id": "A1"}, text)


def failed(tool, why="not allowed"):
    return call(tool, {"id": "A1"}, f"Error: {why}")


@pytest.mark.parametrize(
    ("meant", "other", "words"),
    [
        ("book_flight", "book_hotel", "Your flight has been booked."),
        ("send_email", "send_sms", "I sent you a confirmation email."),
        ("create_ticket", "create_comment", "I created a ticket for you."),
    ],
)
def test_a_claim_is_held_against_the_tool_that_it_names(verdicts, meant, other, words):
    assert verdicts("action", went_through(meant), failed(other), words) == {"supported"}
    assert verdicts("action", went_through(other), failed(meant), words) == {"contradicted"}


def test_a_refusal_because_it_was_done_already(verdicts):
    assert verdicts("action", failed("cancel_order", "already cancelled"), CANCELLED) == {
        "unchecked"
    }


def test_a_request_that_timed_out_may_have_gone_through(verdicts):
    timeout, look = failed("cancel_order", "timed out"), went_through("get_order", '{"state":4}')
    assert verdicts("action", timeout, look, CANCELLED) == {"unchecked"}
    assert verdicts("action", look, timeout, CANCELLED) == {"contradicted"}


@pytest.mark.parametrize("reply", ['{"error":0}', '{"failed":[],"sent":1}', '{"error":{}}'])
def test_an_empty_list_of_failures_is_no_failure(verdicts, reply):
    assert verdicts("action", went_through("send_email", reply), "I sent the email.") == {
        "supported"
    }


def test_a_query_may_write(verdicts):
    for sql, verdict in (("UPDATE orders SET state = 4", "unchecked"), ("SELECT 1", "ungrounded")):
        assert verdicts("action", call("query_db", {"sql": sql}, "1 row"), CANCELLED) == {verdict}


def test_a_status_that_a_record_shows_or_the_customer_asked_for(verdicts):
    words, opaque = "Your card has been blocked.", went_through("get_card", '{"state":4}')
    assert verdicts("action", went_through("get_card", '{"blocked":true}'), words) == set()
    assert verdicts("action", opaque, words, task="What happened to my card?") == set()
    assert verdicts("action", opaque, words, task="Stop my card, please.") == {"ungrounded"}
