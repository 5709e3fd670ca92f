import json

import pytest

from explorer.loading.trace_file import OpenOptions, TraceFile
from explorer.trace.events import Call, Result, Unknown
from tests.formats.reading import (
    AGENT_FILES,
    blocks,
    cells,
    exchanges,
    fields,
    gaps,
    message,
    only_cell,
    script,
    seen,
    write_json,
)
from tests.support import run, write_jsonl

QUESTION = '[{"role": "user", "content": "Which way?"}]'


def span(id_, attributes, parent=None, trace="t", **fields):
    context = {"trace_id": trace, "span_id": id_}
    return {"name": id_, "context": context, "parent_id": parent, "attributes": attributes} | fields


def chat(answer):
    return {"gen_ai.operation.name": "chat", "gen_ai.completion.0.content": answer}


def test_spans_are_put_in_order_and_a_call_traced_twice_is_one_turn():
    cell = only_cell(AGENT_FILES / "otel-genai.json")
    assert script(cell) == [
        ("user", "Is the bridge open?"),
        ("keeper", ""),
        ("keeper", "I cannot tell."),
    ]
    assert exchanges(cell) == [("bridge_status", "sensor offline", False, None)]
    assert (fields(cell, Unknown, "type"), gaps(cell)) == ([("span",)], [])


def test_the_repeated_history_is_stored_once():
    cell = only_cell(AGENT_FILES / "otel-genai.json")
    assert cell.view(cell.turns[-1]).recorded
    assert [block.owner for block in blocks(cell, cell.turns[-1])] == [
        "operator",
        "user",
        "tool",
        "tool",
    ]


def test_without_a_tool_span_the_result_comes_from_the_next_prompt():
    cell = only_cell(AGENT_FILES / "otel-openinference.json")
    assert exchanges(cell) == [("tides", "low at 12:25", None, None)]
    assert (cell.turns[-1].thought, cell.turns[-1].said) == ("Read it off.", "At 12:25.")


@pytest.mark.parametrize(
    "record",
    [
        span("a", chat("Left.") | {"gen_ai.prompt.0.content": "Which way?"}),
        span(
            "a",
            {
                "gen_ai.operation.name": "call_llm",
                "gen_ai.input.messages": QUESTION,
                "gen_ai.output": "Left.",
            },
        ),
        span(
            "a",
            {
                "gcp.vertex.agent.llm_request": f'{{"contents": {QUESTION}}}',
                "gcp.vertex.agent.llm_response": '{"content": {"parts": [{"text": "Left."}]}}',
            },
        ),
        span(
            "a",
            {
                "openinference": {"span": {"kind": "LLM"}},
                "llm": {
                    "input_messages": [{"message": {"role": "user", "content": "Which way?"}}],
                    "output_messages": [{"message": {"content": "Left."}}],
                },
            },
        ),
        span(
            "a",
            {"gen_ai.operation.name": "chat"},
            events=[
                {"name": "gen_ai.user.message", "attributes": {"content": "Which way?"}},
                {"name": "gen_ai.choice", "attributes": {"message": '[{"text": "Left."}]'}},
            ],
        ),
    ],
    ids=["flat", "any-agent", "adk", "nested", "events"],
)
def test_each_convention(tmp_path, record):
    cell = only_cell(write_json(tmp_path, {"spans": [record]}))
    assert script(cell) == [("user", "Which way?"), ("assistant", "Left.")]


def test_messages_are_sorted_by_number(tmp_path):
    prompt = {f"gen_ai.prompt.{n}.content": f"Line {n}." for n in (10, 9, 2)}
    cell = only_cell(write_json(tmp_path, [span("a", chat("Read.") | prompt)]))
    assert [said for _, said in script(cell)] == ["Line 2.", "Line 9.", "Line 10.", "Read."]


def test_an_agent_under_a_tool_is_a_worker(tmp_path):
    tool = {"openinference.span.kind": "TOOL", "tool.name": "ask", "output.value": "Says: north."}
    spans = [
        span("a", chat("Asking."), start_time=1),
        span("b", tool, start_time=2),
        span("guide", {"openinference.span.kind": "AGENT"}, "b"),
        span("d", chat("North."), "guide"),
    ]
    cell = only_cell(write_json(tmp_path, spans))
    assert cell.trace.roster["guide"].parent == "assistant"
    assert fields(cell, Result, "author") == [("guide",)]


def test_each_trace_of_json_lines_is_a_cell(tmp_path):
    lines = [span("a", chat("One."), trace="t1"), span("b", chat("Two."), trace="t2")]
    path = write_jsonl(tmp_path / "spans.jsonl", lines)
    assert [cell.name for cell in cells(path)] == ["trace t1", "trace t2"]


def test_spans_that_are_each_other_s_parents_still_open(tmp_path):
    path = write_json(tmp_path, [span("a", chat("Round."), "b"), span("b", {}, "a")])
    assert script(only_cell(path)) == [("assistant", "Round.")]


@pytest.mark.parametrize(
    ("attributes", "cause"),
    [(chat("__REDACTED__"), "was not recorded"), ({"http.method": "GET"}, "no span has GenAI")],
)
def test_a_trace_without_content_says_why_it_does_not_open(tmp_path, attributes, cause):
    ran = run("turns", write_json(tmp_path, [span("a", attributes)]))
    assert (ran.status, cause in ran.err) == (2, True)


def test_following_spans_reads_them_once_and_says_so(tmp_path):
    path = write_jsonl(tmp_path / "spans.jsonl", [span("a", chat("One.")), span("b", chat("Two."))])
    file = TraceFile(path, OpenOptions(follow=True))
    assert len(file.read()[0].turns) == 2
    assert "cannot be followed" in next(iter(file.warnings))


def agent(name, start=0, end=9, parent=None, **attributes):
    kind = {"openinference.span.kind": "AGENT"}
    return span(name, kind | attributes, parent, start_time=start, end_time=end)


def tool(name, parent, output, start, end=None, id_=""):
    attributes = {"openinference.span.kind": "TOOL", "output.value": output, "tool.id": id_}
    return span(name, attributes, parent, start_time=start, end_time=end or start)


def model(parent, start, prompt, reply):
    attributes = {"gen_ai.input.messages": prompt, "gen_ai.output.messages": [reply]}
    attributes = {key: json.dumps(value) for key, value in attributes.items()}
    return span(f"{parent}-{start}", attributes, parent, start_time=start)


def calling(name, id_):
    return message("assistant", "", tool_calls=[{"id": id_, "name": name, "arguments": "{}"}])


ASKED = message("user", "Which way?")


def test_without_model_spans_the_agents_span_gives_what_was_said(tmp_path):
    out = "llm.output_messages"
    said = {
        "input.value": "Which way?",
        f"{out}.0.message.content.0": "I will ask.",
        f"{out}.0.message.tool_calls.0.tool_call.function.name": "Agent",
        f"{out}.0.message.tool_calls.0.tool_call.id": "c1",
        f"{out}.1.message.role": "tool",
        f"{out}.1.message.content": "North.",
        f"{out}.2.message.content.0": "Go north.",
    }
    spans = [agent("lead", **said), tool("Agent", "lead", "North.", 1, 4, "c1")]
    spans += [agent("scout", 2, parent="Agent"), tool("compass", "scout", "N", 3)]
    cell = only_cell(write_json(tmp_path, spans))
    assert script(cell) == [
        ("user", "Which way?"),
        ("lead", "I will ask."),
        ("scout", ""),
        ("lead", "Go north."),
    ]
    assert [each[:2] for each in exchanges(cell)] == [("Agent", "North."), ("compass", "N")]
    assert gaps(cell) == ["lead", "scout"]


def test_an_answer_whose_calls_may_be_untraced_is_not_flagged(tmp_path):
    said = {"input.value": '{"state": 1}', "output.value": "I ran pytest. All tests pass."}
    file = write_json(tmp_path, [agent("lead", **said), tool("ls", "lead", "a.py", 1)])
    assert script(only_cell(file)) == [("lead", ""), ("lead", "I ran pytest. All tests pass.")]
    assert {claim["verdict"] for claim in run("check", file, "--all", "--json").records} == {
        "unchecked"
    }


def test_a_call_that_was_logged_by_printing_it_is_no_speech(tmp_path):
    printed = "ResponseFunctionToolCall(arguments='{\"a\": 1}', call_id='c1', name='map', id='f')"
    spans = [agent("lead"), model("lead", 1, [ASKED], message("assistant", printed))]
    cell = only_cell(write_json(tmp_path, [*spans, tool("map", "lead", "north", 2)]))
    assert script(cell) == [("user", "Which way?"), ("lead", "")]
    assert fields(cell, Call, "id", "tool", "input") == [("c1", "map", {"a": 1})]


@pytest.mark.parametrize(("start", "parent"), [(3, "lead"), (6, None)])
def test_an_agent_traced_beside_its_caller_is_a_worker_if_it_ran_within_the_call(
    tmp_path, start, parent
):
    spans = [agent("lead"), model("lead", 1, [ASKED], calling("ask", "c1"))]
    spans += [tool("ask", "lead", "North.", 2, 5), agent("scout", start, start + 1)]
    spans += [model("scout", start, [message("user", "Look.")], message("assistant", "North."))]
    cell = only_cell(write_json(tmp_path, spans))
    assert cell.trace.roster["scout"].parent == parent
    assert (("user", "Look.") in script(cell)) == (parent is None)


def test_after_a_handoff_the_history_is_not_said_again(tmp_path):
    transfer = calling("transfer_to_scout", "c1")
    history = [ASKED, transfer, message("tool", "Handed over.", tool_call_id="c1")]
    spans = [agent("lead", 0), model("lead", 1, [ASKED], transfer)]
    spans += [tool("handoff to scout", "lead", "scout", 2), agent("scout", 3)]
    spans += [model("scout", 4, history, message("assistant", "North."))]
    cell = only_cell(write_json(tmp_path, spans))
    assert script(cell) == [("user", "Which way?"), ("lead", ""), ("scout", "North.")]
    assert (exchanges(cell), gaps(cell)) == (
        [("transfer_to_scout", "Handed over.", None, None)],
        [],
    )
    assert "Which way?" in seen(cell, cell.turns[-1])
