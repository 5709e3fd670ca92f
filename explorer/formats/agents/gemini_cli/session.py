"""One agent's messages, each read once however often the journal repeats it."""

from explorer.formats.agents.chat.conversation import Conversation
from explorer.formats.agents.chat.dialects import parse_call
from explorer.formats.agents.chat.message import Message
from explorer.formats.agents.chat.shown import Shown
from explorer.formats.agents.gemini_cli import records
from explorer.formats.agents.gemini_cli.calls import Calls
from explorer.formats.shapes.lookup import Json, expect_list, text_at


class Session:
    def __init__(self, agent: Conversation, calls: Calls) -> None:
        self.shown = Shown(agent)
        self._agent, self._calls = agent, calls
        self._awaiting_calls: dict[str, str] = {}  # By message id: a reply's group.
        self._last_role = ""

    def add(self, message: Message, id_: str) -> None:
        """What a message says, the first time that it is logged."""
        with self.shown.by(id_):
            if message.role == "assistant":
                self._add_reply(message, id_)
            else:
                self._add_prompt(message)
        self._last_role = message.role

    def add_calls(self, message: Message, record: Json, id_: str) -> None:
        """The calls and results that a message holds by now."""
        listed = expect_list(record.get("toolCalls"), '"toolCalls"')
        pairs = [(parse_call(each), each) for each in listed] + [(c, {}) for c in message.calls]
        group = ""
        with self.shown.by(id_):
            for index, (call, logged) in enumerate(pairs):
                call.id = call.id or f"{id_}-{index}"
                if self._calls.message_of(call.id) is None:
                    # Calls that join a message which already has some come from a later reply.
                    group = group or self._awaiting_calls.pop(id_, "") or self._agent.run.new_id()
                    self._calls.make(call, logged, id_, message.source, group)
            for call, logged in pairs:
                if result := records.result_of_call(logged):
                    result.call = call.id
                    self._calls.answer(result, message.source, text_at(logged, "agentId"))
        self.add_results(record, message.source)

    def add_results(self, record: Json, source: str) -> None:
        """A result stays in view as long as its call does."""
        for result in records.results_in(record.get("content")):
            if result.call or self._agent.open_calls:
                with self.shown.by(self._calls.message_of(result.call) or text_at(record, "id")):
                    self._calls.answer(result, source)

    def _add_reply(self, message: Message, id_: str) -> None:
        agent = self._agent
        if self._last_role != "user" and message.text and not self._calls:
            # Early versions log no calls when headless, and start a new file upon compression.
            agent.run.gap(message.source, "what led to this reply is not in the log", agent.name)
        self._awaiting_calls = {id_: agent.run.new_id()}
        words = Message("assistant", message.source, message.texts, message.thoughts)
        words.model, words.unknown = message.model, message.unknown
        agent.reply(words, self._awaiting_calls[id_])

    def _add_prompt(self, message: Message) -> None:
        agent, source = self._agent, message.source
        if records.is_summary(message):
            agent.keep_unknown_parts(message)
            if not self._calls and agent.last_say is None:
                agent.run.gap(source, "the turns that this sums up are not in the log", agent.name)
            agent.summary(source, message.text)
        else:
            records.add_prompt(agent, message)
