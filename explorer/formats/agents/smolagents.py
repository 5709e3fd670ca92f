"""The steps in a smolagents agent's memory."""

import re
from collections.abc import Iterator
from functools import partial

from explorer.formats.agents.chat import reading
from explorer.formats.agents.chat.conversation import Conversation
from explorer.formats.agents.chat.dialects import parse_call, parse_output
from explorer.formats.agents.chat.message import Message, ToolCall, ToolResult
from explorer.formats.agents.chat.run import Run
from explorer.formats.document import Document
from explorer.formats.format import Format
from explorer.formats.shapes import lookup
from explorer.formats.shapes.lookup import Json, decoded, dig, text_at
from explorer.trace.events import Call, Event
from explorer.trace.json_values import as_text

_CODE = re.compile(r"(?:^Code: *\n)?(?:<code>|```py).*?(?:</code>|\n```|\Z)", re.M | re.S)
_CLOSING_TAG = re.compile(r"</code>|<end_code>")  # The harness adds one to every reply.
_LAST_VALUE = "Last output from code snippet:\n"
_STRING = re.compile(r"""("{3}|'{3}|"|')(?:\\.|(?!\1)[^\\])*+(?:\1|\\?\Z)""", re.S)
_QUOTING = re.compile(r"""\\[nt]|["'\\\s]""")
_REPORT = re.compile(r"Here is the final answer from your managed agent '([^'\n]{1,100})'")


def recognises(document: Document) -> bool:
    steps = reading.first_records(document, "steps")
    return any({"model_output_message", "observations"} <= step.keys() for step in steps)


def read(document: Document) -> Iterator[Event]:
    head, agent = reading.first_records(document, "steps"), None
    for item in reading.all_records(document, "steps"):
        agent = agent or _start(head, item.source)
        agent.run.read(item, partial(_add, agent))
        if agent.last_say:  # Until then, the cell's model may not be known.
            yield from agent.run.take()
    if agent:
        agent.finish()
        yield from agent.run.take()


def _start(head: list[Json], source: str) -> Conversation:
    agent = Conversation.start(Run(source, harness="smolagents"), source)
    # A planning step has a system prompt of its own.
    opening = next((dig(s, "model_input_messages", 0) for s in head if "observations" in s), None)
    if dig(opening, "role") == "system":
        agent.context(source, "operator", "System prompt", _text(dig(opening, "content")))
    else:
        agent.unlogged(source, "System prompt", "These steps do not hold it.")
    if not any("task" in step for step in head):
        agent.unlogged_prompt(source)
    return agent


def _add(agent: Conversation, step: Json, source: str) -> None:
    if "observations" in step:
        _add_action(agent, step, source)
    elif "task" in step:
        agent.words(source, lookup.expect_text(step["task"], '"task"'))
        if step.get("task_images"):
            agent.media(source, "image")
    elif "plan" in step:
        plan = lookup.expect_text(step["plan"], '"plan"')
        agent.reply(Message("assistant", source, thoughts=[plan]))
    else:
        agent.run.unknown(source, "step", step)


def _add_action(agent: Conversation, step: Json, source: str) -> None:
    # A call that raised is left out of the step's own list.
    logged = step.get("tool_calls") or dig(step, "model_output_message", "tool_calls")
    calls = list(map(parse_call, lookup.expect_list(logged, '"tool_calls"')))
    code = _code_in(calls)
    reply = Message("assistant", source, [_words(_text(step.get("model_output")), code)])
    reply.model = text_at(step, "model_output_message", "raw", "model")
    output, answer = _text(step["observations"]), ""
    if [call.tool for call in calls] == ["final_answer"] and not step.get("error"):
        reply.texts.append(output or _text(dig(calls[0].input, "answer")))
        calls, output = [], ""
    elif dig(step, "error", "type") == "AgentMaxStepsError":
        answer = _text(step.get("action_output"))
    elif code and step.get("is_final_answer"):
        answer = _text(step.get("action_output"))
        if (rest := _without(answer, code)) != code:  # Its own words must not vouch for it.
            calls[0].input, output = rest, output.partition(_LAST_VALUE)[0].strip()
            if "(" not in rest.replace("final_answer(", ""):
                reply.texts.append(answer)
                calls, output, answer = [], "", ""
    reply.calls = calls
    made = [deed for deed in agent.reply(reply) if isinstance(deed, Call)]
    _add_outcome(agent, made, output, step, source)
    if answer:
        agent.reply(Message("assistant", source, [answer]))


def _add_outcome(
    agent: Conversation, calls: list[Call], output: str, step: Json, source: str
) -> None:
    text = "\n".join(filter(None, (output, text_at(step, "error", "message"))))
    if text and not calls:
        agent.context(source, "operator", "Message from the harness", text)
    for call in calls:
        result = ToolResult(text if call is calls[-1] else "", tool=call.tool)
        result.has_media = bool(step.get("observations_images"))
        if len(calls) > 1:
            agent.call_gap(call, source, "smolagents logs one output for all the calls of a step")
        elif step.get("error"):
            result.ok = False
        for name in dict.fromkeys(_REPORT.findall(result.text)):
            agent.hire_unlogged(name, call)
        agent.result(result, source)


def _text(content: object) -> str:
    return parse_output(content).text if content is not None else ""


def _code_in(calls: list[ToolCall]) -> str:
    """A `CodeAgent` logs the code of its reply as its one call."""
    is_code = len(calls) == 1 and calls[0].tool == "python_interpreter"
    return as_text(calls[0].input) if is_code and not isinstance(calls[0].input, dict) else ""


def _words(reply: str, code: str) -> str:
    if code and isinstance(structured := decoded(reply), dict):
        return text_at(structured, "thought")
    words = _CLOSING_TAG.sub("", _CODE.sub("", reply) if code else reply).strip()
    if words.count("```") % 2:
        words = words.removesuffix("```").strip()
    return "" if words == code.strip() else words


def _without(answer: str, code: str) -> str:
    """The code, with `...` for a string that spells out the answer. A computed one stays."""
    bare = _QUOTING.sub("", answer)
    return _STRING.sub(lambda text: "..." if _QUOTING.sub("", text[0]) == bare else text[0], code)


FORMAT = Format(
    name="smolagents",
    summary="The steps of a smolagents run",
    recognised_by="steps with `model_output_message` and `observations`",
    recognises=recognises,
    read=read,
)
