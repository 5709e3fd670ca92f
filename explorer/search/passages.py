"""The text that each record holds, as search reads it."""

from typing import Literal, get_args

from explorer.trace import events as ev
from explorer.trace.blocks import as_block, call_text
from explorer.trace.json_values import as_lines
from explorer.trace.trace import Trace

Part = Literal["said", "thought", "call", "result", "block"]
PARTS: tuple[Part, ...] = get_args(Part)

_PARTS: dict[type[ev.Event], Part] = {
    ev.Say: "said",
    ev.Think: "thought",
    ev.Call: "call",
    ev.Result: "result",
}


def part_of(event: ev.Event) -> Part:
    return _PARTS.get(type(event), "block")


def text_of(event: ev.Event, trace: Trace) -> str:
    """Only what was logged: nothing for a ballot or a phase, whose words are ours."""
    match event:
        case ev.Say() | ev.Think() | ev.Result():
            return event.text
        case ev.Block():
            return "" if event.missing else event.text
        case ev.Call():
            return call_text(event)
        case ev.Unknown():
            return "\n".join(as_lines(event.raw))
        case ev.Pass() | ev.Row() | ev.Audit() | ev.Assign() | ev.Fact(value=str()):
            return as_block(event, trace).text
        case ev.Act(result=str()):
            return as_block(event, trace).text
    return ""
