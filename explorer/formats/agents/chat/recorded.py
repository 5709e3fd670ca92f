"""Recorded model input. Each prompt repeats the history, so its pieces are traced to events."""

from collections import Counter
from collections.abc import Callable, Hashable
from functools import partial

from explorer.formats.agents.chat.conversation import Conversation
from explorer.formats.agents.chat.message import Message, Prompt, ToolCall, ToolResult
from explorer.formats.agents.chat.run import logged_id
from explorer.formats.agents.chat.views import RecordedView
from explorer.trace import events as ev
from explorer.trace.json_values import as_text

_TITLES = {"system": "System prompt", "assistant": "Earlier reply", "user": "Message"}
_QUOTED_LENGTH = 12  # A shorter text turns up in others by chance.


class RecordedAgent:
    """One agent's model calls. What a prompt adds to the history becomes an event, once."""

    def __init__(self, agent: Conversation, parent: "RecordedAgent | None" = None) -> None:
        self.agent = agent
        self._parent = parent
        self._known: dict[Hashable, list[ev.Event]] = {}
        self._ranks: dict[ev.Event, int] = {}  # Each event's index in the agent's history.
        self._unseen_results: list[ev.Result] = []  # Returned since the last prompt.
        self._reports: list[tuple[str, ev.Say | None]] = []  # From workers, since the last prompt.
        self._prompt: Prompt | None = None
        self._uses: Counter[Hashable] = Counter()
        self._view = RecordedView(self._ranks)
        self._compaction: str | None = None
        self._awaits_summary = False
        self._awaits_user = True

    def model_call(self, prompt: Prompt, output: Message) -> list[ev.Deed]:
        saw = self._trace(prompt) if prompt.added or prompt.extends else None
        deeds = self.agent.reply(output)
        if deeds:
            deeds[0].saw = saw
        self._awaits_user = not output.calls
        return deeds

    def compacted(self, source: str, summarises: bool) -> None:
        """The next prompt shows what went, and what a model wrote in its place."""
        self._compaction, self._awaits_summary = source, summarises

    def expect_words(self, author: str, say: ev.Say | None) -> None:
        """Another agent's words may turn up in the next prompt, wrapped in the harness's own."""
        self._reports.append((author, say))

    def also_known_as(self, text: str, event: ev.Event) -> None:
        self._known.setdefault(text.strip(), []).append(event)

    def _trace(self, prompt: Prompt) -> tuple[str, ...]:
        self._index_history()
        before, unseen = self._view, prompt.added
        if prompt.extends is None or prompt.extends is not self._prompt:
            self._uses, self._view, unseen = Counter(), RecordedView(self._ranks), prompt.messages()
        for message in unseen:
            self._trace_message(message)
        if self._compaction and (dropped := before.without(self._view)):
            self.agent.run.add(
                ev.Forget(source=self._compaction, actor=self.agent.name, ids=dropped)
            )
        self._prompt, self._compaction, self._awaits_summary = prompt, None, False
        self._unseen_results, self._reports = [], []
        return self._view.references()

    def _trace_message(self, message: Message) -> None:
        for result in message.results:
            key = ("result", result.call, result.text)
            self._see(key, partial(self._new_result, result, message.source))
        if thought := message.thought.strip():
            author = self.agent.name
            self._see(thought, lambda: self._block(message, "Earlier reasoning", thought, author))
        if text := message.text.strip():
            self._see(text, partial(self._new_text, message))
        for kind in message.media:
            self._see(("media", kind), partial(self.agent.media, message.source, kind))
        for call in message.calls:
            self._see(_call_key(call), partial(self._new_call, call, message))

    def _see(self, key: Hashable, make: Callable[[], ev.Event]) -> None:
        """The third "go on" in a prompt is the third in the history."""
        use = self._uses[key]
        self._uses[key] += 1
        candidates = self._known.get(key) or self._inherited(key)
        if use < len(candidates):
            event = candidates[use]
        else:
            event = make()
            self._known[key] = [*candidates, event]
            self._index_history(by_content=False)
        self._view.add(event)

    def _inherited(self, key: Hashable) -> list[ev.Event]:
        """A worker that takes over a conversation is shown its parent's messages."""
        if self._parent is None:
            return []
        self._parent._index_history()
        return self._parent._known.get(key) or self._parent._inherited(key)

    def _index_history(self, *, by_content: bool = True) -> None:
        for event in self.agent.history[len(self._ranks) :]:
            self._ranks[event] = len(self._ranks)
            if not by_content:
                continue
            if isinstance(event, ev.Result):
                self._unseen_results.append(event)
            elif isinstance(event, ev.Call):
                self._known.setdefault(_call_key(event), []).append(event)
            elif isinstance(event, (ev.Say, ev.Think, ev.Block)):
                self.also_known_as(event.text, event)

    def _new_result(self, logged: ToolResult, source: str) -> ev.Event:
        unseen = self._unseen_results
        candidates = (
            [result for result in unseen if logged.call and logged_id(result.call) == logged.call]
            or [result for result in unseen if result.text == logged.text]
            or [result for result in unseen if not (logged.call and logged_id(result.call))]
        )
        message = Message("tool", source, [logged.text])
        if candidates:
            return self._copy_of(candidates[0], message)
        if self.agent.open_calls.find(logged):
            return self.agent.result(logged, source)
        if logged.call and self._parent and self._parent._hands_over(logged):
            return self._parent.agent.result(logged, source)
        return self._block(message, "Result", logged.text)

    def _hands_over(self, logged: ToolResult) -> bool:
        """A call that delegates is answered by its worker's report, and not here."""
        call = self.agent.open_calls.find(logged)
        return call is not None and not call.worker and logged_id(call.label) == logged.call

    def _copy_of(self, result: ev.Result, message: Message) -> ev.Event:
        """A harness may trim or wrap a result before the model gets it."""
        self._unseen_results.remove(result)
        if result.text.strip() == message.text.strip():
            return result
        if self._compaction and not _quotes(message.text, result.text):
            return self._block(message, "Result, cleared by compaction", message.text)
        title = "Result, as given" if message.role == "tool" else "Message that holds a result"
        block = self._block(message, title, message.text, result.author)
        block.shows = (result.label, *result.shows)
        return block

    def _new_text(self, message: Message) -> ev.Event:
        text, title = message.text, _TITLES.get(message.role, "Message from the harness")
        for author, say in self._reports:
            if say and _quotes(text, say.text):
                block = self._block(message, f"From {author}", text, author)
                block.shows = (say.label,)
                return block
            if text.startswith(f"[{author}]"):
                return self._block(message, f"From {author}", text, author)
        if message.role == "assistant":
            return self._block(message, title, text, self.agent.name)
        for result in self._unseen_results:
            if message.role != "system" and _quotes(text, result.text):
                return self._copy_of(result, message)
        if message.role == "summary" or (self._awaits_summary and message.role != "system"):
            return self.agent.summary(message.source, text)
        if message.role == "user" and self._awaits_user:
            return self.agent.words(message.source, text)
        if message.role == "harness" or not self.agent.history:
            return self.agent.context(message.source, "operator", title, text)
        return self._block(message, title, text)

    def _new_call(self, call: ToolCall, message: Message) -> ev.Event:
        reason = f"a call to {call.tool} is recorded only in a later prompt"
        self.agent.run.gap(message.source, reason, self.agent.name)
        title = f"Earlier call to {call.tool}"
        return self._block(message, title, as_text(call.input), self.agent.name)

    def _block(
        self, message: Message, title: str, text: str, author: str | None = None
    ) -> ev.Block:
        owners: dict[str, ev.Owner] = {"user": "user", "tool": "tool"}
        owner = "private" if author else owners.get(message.role, "operator")
        block = ev.Block(source=message.source, owner=owner, title=title, text=text, author=author)
        block.id, block.in_prompt = self.agent.run.new_id(), True
        self.agent.run.add(block)
        return block


def _call_key(call: ToolCall | ev.Call) -> Hashable:
    return "call", call.tool, as_text(call.input)


def _quotes(text: str, words: str) -> bool:
    words = words.strip()
    return words == text.strip() or (len(words) >= _QUOTED_LENGTH and words in text)
