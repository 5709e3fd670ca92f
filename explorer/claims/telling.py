"""How a truth or a hop names a call, a value or a place in the log."""

from explorer.claims.values import QUOTATION_MARKS, Value
from explorer.replay.steps import Step
from explorer.trace.events import Block, Event, Gap, Result
from explorer.trace.stand_ins import is_incomplete
from explorer.trace.text import shorten

_LONGEST_NAME = 60


def at(event: Event) -> str:
    """The words " at turn 7", or none for an event that belongs to no turn."""
    return "" if event.turn is None else f" at turn {event.turn}"


def call_words(step: Step) -> str:
    """A shell line as it was typed, or else the tool's name."""
    if step.commands:
        return f"`{shorten(step.line, _LONGEST_NAME)}`"
    return shorten(step.call.tool, _LONGEST_NAME)


def hole_words(hole: Event) -> str:
    reason = "a worker's calls are missing"
    if isinstance(hole, (Gap, Block)):
        reason = hole.reason if isinstance(hole, Gap) else hole.text
    elif isinstance(hole, Result) and is_incomplete(hole.text):
        reason = "an output is cut short or left out"
    return f"the log is incomplete ({shorten(reason.rstrip('.'), 2 * _LONGEST_NAME)})"


def shown(value: Value) -> str:
    if value.kind == "quotation":
        return f"“{shorten(value.text.strip(QUOTATION_MARKS), _LONGEST_NAME)}”"
    if value.is_rough:
        return "~" + value.text.partition(" ")[2] if value.text[0].isalpha() else value.text
    return shorten(value.text, 2 * _LONGEST_NAME)
