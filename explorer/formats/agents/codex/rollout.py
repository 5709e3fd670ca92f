"""One thread's records, in the order of its file."""

import re

from explorer.formats.agents.chat.conversation import Conversation
from explorer.formats.agents.chat.dialects import parse_content, parse_message
from explorer.formats.agents.chat.message import Message
from explorer.formats.agents.codex.crew import Crew
from explorer.formats.agents.codex.items import call_in, result_in
from explorer.formats.agents.codex.outputs import read_outcome
from explorer.formats.agents.codex.thread_files import ThreadFiles
from explorer.formats.document import Record
from explorer.formats.shapes.lookup import Json, expect_object, number_at, objects_at, text_at
from explorer.trace.events import Call, Gap, Owner, Think

# Events for the terminal, which repeat the items or say nothing of the conversation.
_BOOKKEEPING = re.compile(
    r"token_count|(task|turn)_(started|complete|aborted)|item_completed|context_compacted"
    r"|thread_settings_applied|agent_reasoning\w*|\w+_(begin|end|delta)"
)
# What a model is told of these is logged again as a message.
_STATE = ("world_state", "token_usage_record", "inter_agent_communication_metadata")
_ECHOES = {
    **dict.fromkeys(("user_message", "UserMessage"), "user"),
    **dict.fromkeys(("agent_message", "AgentMessage"), "assistant"),
}
_FROM_HARNESS = re.compile(
    r"\s*(# AGENTS\.md instructions|</?(environment_context|user_instructions|user_shell_command"
    r"|user_action|turn_aborted|subagent_notification|skill|image|goal_context)\b)"
)
_SUMMARY = "Another language model started to solve this problem"
_HOSTED_TOOLS = ("web_search", "image_generation")


class Rollout:
    def __init__(self, agent: Conversation, files: ThreadFiles) -> None:
        self.agent, self._run = agent, agent.run
        self._crew = Crew(agent, files, lambda worker: Rollout(worker, files))
        self._group = ""  # The model call that is being read.
        self._prompts: list[int] = []  # Where in the history each of the user's turns begins.
        self._exit_codes: dict[str, int | None] = {}
        # A message is logged as an item and as an event, in either order, or as only one of them.
        self._logs_items: set[str] = set()
        self._echoed: dict[str, str] = {}

    def is_followed_by(self, record: Json) -> bool:
        """Whether the record starts another session, in a file that joins several."""
        is_new = text_at(record, "payload", "id") != self._crew.thread_id
        return record.get("type") == "session_meta" and is_new and bool(self._prompts)

    def add(self, item: Record | Gap) -> None:
        self._run.read(item, self._add)

    def finish(self) -> None:
        self._crew.finish()
        self.agent.finish()

    def _add(self, record: Json, source: str) -> None:
        kind = text_at(record, "type")
        payload = expect_object(record.get("payload", record), '"payload"')
        if kind == "session_meta" or (not kind and "id" in record):
            self._add_meta(payload, source)
        elif kind == "turn_context":
            self._run.learn_model(self.agent.name, text_at(payload, "model"), source)
        elif kind == "event_msg":
            self._add_event(payload, record, source)
        elif kind == "compacted":
            self._compact(payload, source)
        elif kind == "response_item" or (kind and "payload" not in record):
            self._add_item(payload, source)
        elif kind == "inter_agent_communication" and "author" in payload:
            self._add_mail(payload, source)
        elif "record_type" not in record and kind not in _STATE:
            self._run.unknown(source, kind, record)

    def _add_meta(self, meta: Json, source: str) -> None:
        self._crew.thread_id = self._crew.thread_id or text_at(meta, "id")
        if self.agent.history:
            return
        instructions = text_at(meta, "base_instructions", "text")
        if instructions:
            self.agent.context(source, "operator", "System prompt", instructions)
        else:
            self._note_missing_instructions(source)
        if own := text_at(meta, "instructions"):
            self.agent.context(source, "operator", "Instructions", own)

    def _note_missing_instructions(self, source: str) -> None:
        if not self.agent.history:
            self.agent.unlogged(source, "System prompt", "This rollout does not hold it.")

    def _add_event(self, event: Json, record: Json, source: str) -> None:
        kind = text_at(event, "type")
        if role := _ECHOES.get(text_at(event, "item", "type") or kind):
            if role not in self._logs_items:
                parts = [text_at(part, "text") for part in objects_at(event, "item", "content")]
                message = Message(role, source, parts or [text_at(event, "message")])
                self._echoed[role] = message.text.strip()
                self._add_message(message)
        elif kind == "item_completed" and text_at(event, "item", "id").startswith("exec-"):
            self._add_scripted_call(event["item"], source)
        elif kind == "exec_command_end":
            self._exit_codes[text_at(event, "call_id")] = number_at(event, "exit_code")
        elif kind == "thread_rolled_back":
            kept = max(0, len(self._prompts) - (number_at(event, "num_turns") or 0))
            if dropped := self._prompts[kept:]:
                self.agent.forget(source, since=dropped[0])
                del self._prompts[kept:]
        elif not _BOOKKEEPING.fullmatch(kind):
            self._run.unknown(source, kind, record)

    def _add_scripted_call(self, item: Json, source: str) -> None:
        """A call made by the model's `exec` script. The model sees only what the script prints."""
        if logged := call_in(item):
            call = self.agent.call(logged, source, self._group or self._run.new_id())
            self.agent.drop(source, [self.agent.answer(call, result_in(item), source)])

    def _add_item(self, item: Json, source: str) -> None:
        if item.get("type") == "agent_message":
            self._add_mail(item, source)
            return
        message = parse_message(item, source)
        words = [text.strip() for text in message.texts if not _FROM_HARNESS.match(text)]
        if words:
            self._logs_items.add(message.role)
            if self._echoed.pop(message.role, None) in ("\n\n".join(words), "".join(words)):
                return
        self._add_message(message)

    def _add_message(self, message: Message) -> None:
        self._note_missing_instructions(message.source)
        if message.role == "assistant":
            self._add_reply(message)
            return
        self._group = ""
        if message.role == "user":
            self._add_user_text(message)
        elif message.results:
            self._add_results(message)
        else:
            self.agent.add(message)

    def _add_reply(self, message: Message) -> None:
        """A model call is logged as its reasoning, then its message, then its calls."""
        if not self._group or (
            (message.text or message.thought) and not isinstance(self.agent.history[-1], Think)
        ):
            self._group = self._run.new_id()
        for deed in self.agent.reply(message, self._group):
            if isinstance(deed, Call):
                self._crew.notice_call(deed)
                if deed.tool in _HOSTED_TOOLS:
                    self.agent.open_calls.close(deed)
                    self.agent.call_gap(deed, deed.source, f"Codex logs no result of {deed.tool}")

    def _add_results(self, message: Message) -> None:
        for logged in message.results:
            logged.exited(self._exit_codes.pop(logged.call, None))
            read_outcome(logged)
            call = self.agent.open_calls.find(logged)
            workers = self._crew.before_result(call, logged, message.source) if call else []
            result = self.agent.result(logged, message.source)
            for worker in workers:
                worker.sign(result)

    def _add_user_text(self, message: Message) -> None:
        source, words = message.source, []
        for text in message.texts:
            if worker := self._crew.before_notice(text, source):
                worker.sign(self.agent.context(source, "private", f"From {worker.name}", text))
            elif _FROM_HARNESS.match(text):
                self.agent.context(source, "operator", "Message from the harness", text)
            elif text.startswith(_SUMMARY):
                self.agent.summary(source, text)
            else:
                words.append(text)
        if words:
            self._prompts.append(len(self.agent.history))
        message.texts = words
        self.agent.add(message)

    def _add_mail(self, item: Json, source: str) -> None:
        """A message from another agent: a worker, or else the one that gave the task."""
        text = parse_content(item.get("content"), "user", source).text
        author = text_at(item, "author") or "another agent"
        worker = self._crew.hear_from(author, source)
        author = worker.name if worker else self.agent.parent or author
        block = self.agent.context(source, "private", f"From {author}", text, author)
        if worker:
            worker.sign(block)
        self._group = ""

    def _compact(self, payload: Json, source: str) -> None:
        self.agent.forget(source)
        self._group = ""
        summary = text_at(payload, "message")
        for item in objects_at(payload, "replacement_history"):
            kept = parse_message(item, source)
            if kept.unknown:
                self.agent.unlogged(source, "Summary of earlier turns", "It is encrypted.")
            elif kept.text.startswith(_SUMMARY) or kept.role == "assistant":
                self.agent.summary(source, kept.text)
            elif kept.text and kept.text != summary:
                owner: Owner = "user" if kept.role == "user" else "operator"
                self.agent.context(source, owner, "Kept through compaction", kept.text)
            summary = "" if kept.text.startswith(_SUMMARY) else summary
        if summary:
            self.agent.summary(source, summary)
