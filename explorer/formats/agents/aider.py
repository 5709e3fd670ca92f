"""Aider's `.aider.chat.history.md`: the user after `####`, Aider after `>`, and the model bare."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from explorer.formats.agents.chat.conversation import Conversation
from explorer.formats.agents.chat.message import Message, ToolCall, ToolResult
from explorer.formats.agents.chat.run import Run
from explorer.formats.document import Document
from explorer.formats.format import Format
from explorer.trace.events import Actor, Deed, Event

_START = r"# aider chat started at (\d{4}-\d\d-\d\d \d\d:\d\d:\d\d)"
_SESSION = re.compile(_START)
_OPENING = re.compile(rf"^{_START}\n+(?:> |#### )", re.MULTILINE)
_MARK = re.compile(r"(>|####)(?: |$)")
_BREAK = "  "  # Markdown's line break ends each line of Aider's, and few of a model's.
_HAS_BREAKS = re.compile(rf"^(?:>|####) .*{_BREAK}$", re.MULTILINE)
_MODEL = re.compile(r"^(?:Main model|Models?): (\S+)", re.MULTILINE)
_REASONING = re.compile(r"<(thinking-content-\w+|think)>(.*?)</\1>", re.DOTALL)
_APPLIED = re.compile(r"^Applied edit to (.+)", re.MULTILINE)
_NOT_APPLIED = re.compile(r"^The LLM did not conform to the edit format.*", re.M | re.S)
# What Aider sends to the model in the user's name.
_HARNESS_OPENINGS = ("# Fix any errors below", "I ran this command:", "# Question: ")


@dataclass
class _Passage:
    source: str
    mark: str  # Empty for a model's reply.
    lines: list[str]


def recognises(document: Document) -> bool:
    return bool(_OPENING.search(document.head))


def read(document: Document) -> Iterator[Event]:
    """Aider logs a session each time that it starts, even to print its version."""
    for name, passages in _sessions(document):
        session = _Session(name, passages[0].source if passages else "")
        for passage in passages:
            session.add(passage)
        events = session.run.take()
        if any(isinstance(event, Deed) for event in events):
            yield from events


def _sessions(document: Document) -> Iterator[tuple[str, list[_Passage]]]:
    ending = _BREAK if _HAS_BREAKS.search(document.head) else ""
    if not ending:
        document.warn("trailing spaces were stripped, so a heading or a quote may end a reply")
    name, after_blank, is_open = "", True, False
    passages: list[_Passage] = []
    for number, line in document.lines():
        last = passages[-1] if passages else None
        marked = _MARK.match(line)
        # The usage report is the one notice of several lines that may follow a reply.
        is_aiders = line.endswith(ending) or line.startswith("> Tokens: ")
        if marked and last and not last.mark and not (after_blank and is_aiders):
            marked = None
        if started := _SESSION.fullmatch(line):
            yield name, passages
            name, passages, is_open = started[1], [], False
        elif marked:
            if not last or last.mark != marked[1] or after_blank:
                passages.append(_Passage(document.source(number), marked[1], []))
            passages[-1].lines.append(line[marked.end() :].rstrip())
            is_open = not line.endswith(ending)
        elif last and (is_open or not (last.mark and after_blank)):
            last.lines.append(line)
            is_open = is_open and not (line.strip() and line == line.rstrip() + ending)
        elif line.strip():  # In a file that has lost its start, nothing says whose line is first.
            passages.append(_Passage(document.source(number), "" if name or last else ">", [line]))
        after_blank = not line
    yield name, passages


class _Session:
    def __init__(self, name: str, source: str) -> None:
        self.run = Run(source, name, harness="aider")
        # A reply is the edit that it tells of, and what commands printed is mostly not logged.
        actor = Actor(name="assistant", role="assistant", calls_logged=False)
        self._agent = Conversation(self.run, actor, source)
        note = "Aider logs neither its system prompt nor the files in the chat."
        self._agent.unlogged(source, "System prompt", note)
        self._group = ""  # That of the reply whose edits Aider may yet report.

    def add(self, passage: _Passage) -> None:
        source, text = passage.source, "\n".join(passage.lines).strip()
        if passage.mark == ">":
            self._add_notice(text, source)
        elif passage.mark:
            self._group = ""
            self._add_input(text, source)
        else:
            reasoning = _REASONING.match(text)
            thought, said = (reasoning[2], text[reasoning.end() :]) if reasoning else ("", text)
            self._group = self.run.new_id()
            reply = Message("assistant", source, [said.strip()], [thought.strip()])
            self._agent.reply(reply, self._group)

    def _add_notice(self, text: str, source: str) -> None:
        agent = self._agent
        if model := _MODEL.search(text):
            self.run.learn_model(agent.name, model[1], source)
        edits = [({"path": found[1]}, found[0], True) for found in _APPLIED.finditer(text)]
        edits += [({}, words, False) for words in _NOT_APPLIED.findall(text)]
        for arguments, words, ok in edits if self._group else ():
            call = agent.call(ToolCall("edit", arguments), source, self._group)
            agent.answer(call, ToolResult(words, ok=ok), source)
        if text:
            agent.context(source, "tool", "Printed by Aider", text)

    def _add_input(self, text: str, source: str) -> None:
        """The question of `/ask` is logged again, without the command."""
        if text in ("/clear", "/reset"):
            self._agent.forget(source)
        elif text.startswith(("/", "!")):
            self._agent.context(source, "user", "Command", text)
        elif text.startswith(_HARNESS_OPENINGS):
            self._agent.context(source, "operator", "Message from the harness", text)
        elif text not in ("", "<blank>"):
            self._agent.words(source, text)


FORMAT = Format(
    name="aider",
    summary="Aider's chat history (`.aider.chat.history.md`)",
    recognised_by="a `# aider chat started at` line",
    recognises=recognises,
    read=read,
)
