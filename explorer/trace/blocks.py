"""Any event as a block: who owns it, what to call it, and its text."""

from typing import Any, NamedTuple

from explorer.trace import events as ev
from explorer.trace.json_values import as_lines, as_text
from explorer.trace.trace import Trace

_COMMAND_FIELDS = ("command", "cmd", "argv")


class Shown(NamedTuple):
    owner: ev.Owner
    title: str
    text: str


def phase_title(phase: ev.Phase) -> str:
    """Such as "Day 2, discussion, round 1"."""
    parts = [] if phase.day is None else [f"Day {phase.day}"]
    if phase.name.casefold() not in ("day", "round") or (phase.day, phase.round) == (None, None):
        parts.append(phase.name)
    if phase.round is not None:
        parts.append(f"round {phase.round}")
    title = ", ".join(parts)
    return title[:1].upper() + title[1:]


def call_line(call: ev.Call) -> str:
    return f"{call.tool} {as_text(call.input)}"


def call_text(call: ev.Call) -> str:
    """The tool, then a line for each argument, without JSON's escapes."""
    given = call.input
    if isinstance(given, dict):
        given = given | {key: _command_line(given[key]) for key in _COMMAND_FIELDS if key in given}
    return "\n".join([call.tool, *as_lines(given)])


def _command_line(words: Any) -> Any:
    """A list of words as it would be typed. Nothing is escaped, since search reads this too."""
    if not (isinstance(words, list) and all(isinstance(word, str) for word in words)):
        return words
    if len(words) == 3 and words[0].endswith("sh") and words[1] in ("-c", "-lc"):
        return words[2]
    return words[0] if len(words) == 1 else " ".join(map(_quoted, words))


def _quoted(word: str) -> str:
    mark = '"' if "'" in word else "'"
    return word if word.split() == [word] else f"{mark}{word}{mark}"


def as_block(event: ev.Event, trace: Trace) -> Shown:
    match event:
        case ev.Block():
            return Shown(event.owner, event.title or "Context", event.text)
        case ev.Result():
            call = trace.call_of(event)
            return Shown("tool", f"Result of {call.tool}" if call else "Result", event.text)
        case ev.Call():
            return Shown("tool", f"{event.actor} calls {event.tool}", as_text(event.input))
        case ev.Deed():
            return Shown(_owner_of(event, trace), *_deed_words(event))
        case _:
            return Shown("operator", *_note_words(event))


def _owner_of(deed: ev.Deed, trace: Trace) -> ev.Owner:
    if trace.roster[deed.actor].human:
        return "user"
    return "public" if trace.audience(deed) is None else "private"


def _deed_words(deed: ev.Deed) -> tuple[str, str]:
    actor = deed.actor
    match deed:
        case ev.Say():
            return (f"{actor} → {deed.target}" if deed.target else actor), deed.text
        case ev.Think():
            return f"{actor} thinks", deed.text
        case ev.Pass():
            return f"{actor} passes", deed.reason or ""
        case ev.Vote():
            choice = f"{actor} votes for {deed.target}" if deed.target else f"{actor} abstains"
            return ("Ballot" if deed.binding else "Poll, not binding"), choice
        case ev.Act():
            outcome = "" if deed.result is None else f" → {as_text(deed.result)}"
            return f"{actor} acts", f"{deed.verb} {deed.target or ''}".rstrip() + outcome
        case _:
            return _ladder_words(deed)


def _ladder_words(deed: ev.Deed) -> tuple[str, str]:
    match deed:
        case ev.Assign():
            return f"Batch {deed.batch} for {deed.worker}", "\n".join(deed.subjects)
        case ev.Row():
            lines = _fields(deed, "request", "status", "response", "blocker")
            return f"Row {deed.label}", "\n".join([f"{deed.subject}: {deed.outcome}", *lines])
        case ev.Audit():
            return f"Audit of {deed.row}", "\n".join(_fields(deed, "status", "response"))
        case ev.Settle():
            return f"Batch {deed.batch} settled", ""
    raise TypeError(f"no words for {type(deed).__name__}")


def _fields(deed: ev.Deed, *names: str) -> list[str]:
    values = {name: getattr(deed, name) for name in names}
    return [f"{name}: {as_text(value)}" for name, value in values.items() if value is not None]


def _note_words(event: ev.Event) -> tuple[str, str]:
    match event:
        case ev.Phase():
            return "Phase", phase_title(event)
        case ev.Fact():
            values = event.value if isinstance(event.value, list) else [event.value]
            return event.name.replace("_", " ").capitalize(), ", ".join(map(as_text, values))
        case ev.Out():
            cause = f" ({event.cause})" if event.cause else ""
            role = f" Role revealed: {event.role}." if event.role else ""
            return "Out", f"{event.target} is out{cause}.{role}"
        case ev.Budget():
            return "Budget", f"{event.worker} has a budget of {event.size}."
        case ev.Gap():
            return "Gap in the log", event.reason
        case ev.Unknown():
            return f"Unknown record: {event.type}", as_text(event.raw)
        case ev.CellStart() | ev.Join():
            return "Actors", ", ".join(actor.name for actor in event.actors)
        case _:
            return type(event).__name__, ""
