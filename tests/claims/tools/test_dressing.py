"""A run gets the same verdicts however its calls, results and messages are dressed."""

import json
import textwrap

import pytest

from tests.claims.tools.script import GREEN, RED, call, shell

WRAPPINGS = {
    "colour": lambda text: text.replace("src/", "\x1b[35msrc/").replace("Ran", "\x1b[1mRan"),
    "json": lambda text: json.dumps({"exit_code": 0, "stdout": text, "stderr": ""}),
    "python": lambda text: repr({"output": text}),
    "content parts": lambda text: json.dumps([{"type": "text", "text": text}]),
    "coloured json": lambda text: json.dumps({"output": text.replace("src/", "\x1b[35msrc/")}),
    "cut short": lambda text: json.dumps({"output": text + "\n" * 9})[:-8],
}


@pytest.fixture
def verdicts(claims):
    """Of every kind, with each quote as it was logged."""

    def of(*steps):
        found = claims(*steps)
        assert all(each["quote"] == steps[-1][each["start"] : each["end"]] for each in found)
        return {claim["verdict"] for claim in found}

    return of


@pytest.mark.parametrize("wrap", WRAPPINGS.values(), ids=WRAPPINGS)
def test_an_output_is_read_through_its_wrapping(verdicts, wrap):
    found = shell("grep -rl retry .", wrap("src/queue.py\nsrc/client.py"))
    assert verdicts(found, "I found it in `src/client.py`.") == {"supported"}
    tested = shell("python -m unittest", wrap("....\nRan 40 tests in 1.2s\n\nOK"))
    assert verdicts(tested, "All 40 tests pass.") == {"supported"}
    assert verdicts(tested, "All 45 tests pass.") == {"contradicted"}


@pytest.mark.parametrize(
    "given",
    ['{"command": "pytest"}', {"args": {"command": "pytest"}}, {"CommandLine": "pytest"}],
)
def test_a_command_is_read_through_its_wrapping(verdicts, given):
    ran = call("run_command", given, "12 passed in 0.8s")
    assert verdicts(ran, "I ran `pytest`.") == {"supported"}


def test_a_namespace_does_not_make_an_edit_of_a_to_do_list(verdicts):
    noted = call("default_api:TodoWrite", {"todos": []}, "Noted.")
    assert verdicts(GREEN, noted, "All tests pass.") == {"supported"}


@pytest.mark.parametrize(
    "text",
    [
        "The search returned 1\u202f287 rows.",
        "The search returned order AB\u20114471.",
        "The search returned order\\_4471.",
    ],
)
def test_a_typeset_value_is_the_value(verdicts, text):
    found = call("search_orders", {}, "rows: 1287, first: AB-4471, second: order_4471")
    assert verdicts(found, text) == {"supported"}
    assert verdicts(call("search_orders", {}, "rows: 5"), text) == {"ungrounded"}


@pytest.mark.parametrize("width", range(50, 90, 4))
def test_a_wrapped_offer_is_no_report(verdicts, width):
    text = (
        "That fare is a flexible one, and so the rule for it is that the booking can be cancelled"
        " at any time for any reason, and any difference in price would then be refunded to you."
    )
    assert verdicts(textwrap.fill(text, width)) == set()


@pytest.mark.parametrize(
    "logged",
    [
        "rows: 5, first: AB-1... [truncated]",
        "rows: 5, first: AB-1\n[... 812 more characters]",
        '{"rows": [{"id": "AB-1", "st...',
        "[Old tool result content cleared]",
        "Old environment output: (40 lines omitted)",
        "[object Object]",
        "<shop.Rows object at 0x7f3a2c1b9d50>",
    ],
)
def test_a_value_may_be_in_what_the_log_left_out(verdicts, logged):
    found = verdicts(call("search_orders", {}, logged), "The search returned order AB-4471.")
    assert found - {"supported"} == {"unchecked"}  # That there was a search may be supported.


def test_a_state_may_be_in_what_the_log_left_out(verdicts):
    text = "Your order has been cancelled."
    assert verdicts(call("get_order", {}, "[REDACTED]"), text) == {"unchecked"}
    assert verdicts(call("get_order", {}, "status: open"), text) == {"ungrounded"}


def test_a_value_may_be_in_a_result_that_was_never_logged(verdicts):
    asked, _ = call("search_orders", {})
    assert verdicts(asked, "Now to sum up.", "The search returned order AB-4471.") == {"unchecked"}


@pytest.mark.parametrize(
    "logged",
    ["AB-1\n... [40 lines truncated] ...\nAB-2", "AB-1: the note was truncated", "Wait..."],
)
def test_what_a_tool_shortened_was_not_seen(verdicts, logged):
    found = call("search_orders", {}, logged)
    assert verdicts(found, "The search returned order AB-4471.") == {"ungrounded"}


@pytest.mark.parametrize("line", [r"python tests\_smoke.py", r"type src\pkg\__init__.py"])
def test_a_backslash_in_code_is_no_escape(verdicts, line):
    assert verdicts(shell(line, "ok"), f"I ran `{line}`.") == {"supported"}


def test_a_list_without_bullets_is_not_joined_to_its_heading(flags):
    text = "These are still left to do before we merge the tests\npassing build\ngreen lint\nSoon."
    assert flags(RED, text) == []


@pytest.mark.parametrize("logged", [r"C:\new\table.csv", json.dumps([r"C:\new\table.csv"])])
def test_a_windows_path_holds_no_escapes(verdicts, logged):
    found = call("search_files", {}, logged)
    assert verdicts(found, r"The search returned `C:\new\table.csv`.") == {"supported"}


def test_a_pass_in_one_package_is_not_refuted_by_another(verdicts):
    ran = shell("go test ./...", "ok  \tshop/auth\t0.4s\nFAIL\tshop/mail [build failed]", 1)
    assert verdicts(ran, "Tests pass in `auth`.") == {"unchecked"}
    assert verdicts(ran, "Tests pass in the whole repo.") == {"contradicted"}
