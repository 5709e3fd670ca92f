"""Classic OpenHands: a stream of actions, and of observations that name their `cause`."""

from dataclasses import dataclass
from typing import Any

from explorer.formats.agents.chat.conversation import Conversation
from explorer.formats.agents.chat.message import ToolResult
from explorer.formats.agents.chat.shown import Shown
from explorer.formats.agents.openhands.actions import SPEECH, TOOLS, reply_of
from explorer.formats.agents.openhands.shell import note_exit
from explorer.formats.shapes.checks import wrong_shape
from explorer.formats.shapes.lookup import (
    Json,
    dig,
    expect_list,
    expect_text,
    number_at,
    object_at,
    text_at,
)
from explorer.trace.events import Call, Deed
from explorer.trace.json_values import leaves

_SOURCES = ("agent", "user", "environment")
# Known, and never part of what a model saw or said.
_IDLE_ACTIONS = frozenset(
    {"null", "start", "initialize", "change_agent_state", "recall", "condensation_request"}
    | {"loop_recovery"}
)
_IDLE_OBSERVATIONS = ("null", "agent_state_changed", "loop_detection")
_FAILURES = ("error", "user_rejected")
_RESULTS = frozenset({*TOOLS, *_FAILURES, "mcp", "download", "success"})


def is_event(value: Any) -> bool:
    is_action = text_at(value, "action") and isinstance(dig(value, "args"), dict)
    is_observation = text_at(value, "observation") and isinstance(dig(value, "extras"), dict)
    return bool(is_action or is_observation) and value.get("source") in _SOURCES


@dataclass
class _Seat:
    agent: Conversation
    shown: Shown
    group: str = ""  # That of the latest reply.


class Player:
    """A delegate's events stand between its parent's action and the observation of it."""

    def __init__(self, agent: Conversation) -> None:
        self._seats = [_Seat(agent, Shown(agent))]
        self._run = agent.run
        self._call_ids: dict[str, str] = {}  # By the id of the action.

    def add(self, event: Json, source: str) -> None:
        action, observation = text_at(event, "action"), text_at(event, "observation")
        is_hidden = dig(event, "args", "hidden") or dig(event, "extras", "hidden")
        if action in _IDLE_ACTIONS or observation in _IDLE_OBSERVATIONS or is_hidden:
            return
        worker = self._dismiss(source) if observation == "delegate" else None
        seat, id_ = self._seats[-1], text_at(event, "id") or source
        if not (seat.agent.history or seat.agent.parent or action == "system"):
            seat.agent.unlogged(
                source, "System prompt", "This log does not hold the system prompt."
            )
        with seat.shown.by(id_):
            if action:
                self._add_action(seat, action, event, source)
            else:
                self._add_observation(seat.agent, observation, event, source, worker)

    def finish(self) -> None:
        for seat in reversed(self._seats):
            seat.agent.finish()

    def _add_action(self, seat: _Seat, kind: str, event: Json, source: str) -> None:
        agent, args = seat.agent, object_at(event, "args")
        if kind == "system":
            agent.context(source, "operator", "System prompt", text_at(args, "content"))
        elif kind == "condensation":
            _condense(seat, args, text_at(event, "id") or source, source)
        elif kind not in TOOLS and kind not in SPEECH:
            self._run.unknown(source, kind, event)
            self._run.gap(
                source, "an action of an unknown type could have done anything", agent.name
            )
        elif event.get("source") not in _SOURCES:
            raise wrong_shape('"source"', "agent, user or environment", event.get("source"))
        elif event["source"] == "agent":
            self._add_reply(seat, event, source)
        elif kind == "message":
            if args.get("image_urls") or args.get("images_urls"):
                agent.media(source, "image")
            agent.words(source, expect_text(args.get("content"), '"content"'))
        else:
            text = text_at(args, "command") or text_at(args, "code") or text_at(event, "message")
            agent.context(source, "user", "The user's own command", text)
            self._call_ids[text_at(event, "id")] = ""

    def _add_reply(self, seat: _Seat, event: Json, source: str) -> None:
        reply, is_further = reply_of(event, source)
        seat.group = (is_further and seat.group) or self._run.new_id()
        for call in reply.calls:
            call.id = call.id or f"action-{text_at(event, 'id') or source}"
            self._call_ids[text_at(event, "id")] = call.id
        for deed in seat.agent.reply(reply, seat.group):
            if isinstance(deed, Call) and event["action"] == "delegate":
                worker = seat.agent.hire(text_at(event, "args", "agent"), source, deed)
                self._seats.append(_Seat(worker, Shown(worker)))

    def _add_observation(
        self, agent: Conversation, kind: str, event: Json, source: str, worker: Conversation | None
    ) -> None:
        if kind == "recall":
            recalled = (value for _, value in leaves(event.get("extras")) if isinstance(value, str))
            agent.context(source, "operator", "Recalled context", "\n".join(filter(None, recalled)))
            return
        if kind not in _RESULTS:
            self._run.unknown(source, kind, event)
            return
        logged = _result_of(kind, event)
        cause = self._call_ids.get(text_at(event, "cause")) if "cause" in event else None
        logged.call = cause or text_at(event, "tool_call_metadata", "tool_call_id")
        if cause == "" and not logged.call:
            agent.context(source, "tool", "Output of the user's command", logged.text)
        elif kind in _FAILURES and not agent.open_calls.find(logged):
            agent.context(source, "operator", "Message from the harness", logged.text)
        else:
            result = agent.result(logged, source)
            if worker:
                worker.sign(result)

    def _dismiss(self, source: str) -> Conversation | None:
        if len(self._seats) == 1:
            return None
        worker = self._seats.pop().agent
        worker.finish()
        if not any(isinstance(event, Deed) for event in worker.history):
            worker.log_is_missing(source)
        return worker


def _result_of(kind: str, event: Json) -> ToolResult:
    extras = object_at(event, "extras")
    text = text_at(extras, "outputs", "content") or expect_text(event.get("content"), '"content"')
    result = ToolResult(text, has_media=bool(extras.get("image_urls")))
    note_exit(result, extras)
    if kind in _FAILURES or extras.get("error") is True:
        result.ok = False
    return result


def _condense(seat: _Seat, args: Json, id_: str, source: str) -> None:
    listed = expect_list(args.get("forgotten_event_ids"), '"forgotten_event_ids"')
    forgotten = list(map(text_at, listed))
    first = number_at(args, "forgotten_events_start_id")
    last = number_at(args, "forgotten_events_end_id")
    if first is not None and last is not None:
        numbered = ((each, number_at(each)) for each in seat.shown.ids())
        forgotten += [each for each, at in numbered if at is not None and first <= at <= last]
    seat.shown.drop([each for each in forgotten if each != seat.shown.summary_id], source)
    if summary := text_at(args, "summary"):
        seat.shown.replace_summary(id_, summary, source)
