"""Recorded prompts, cut into blocks that are stored once.

Each prompt repeats most of the one before it. So a turn keeps only ids, in `saw`: the id of the
record itself where the prompt repeats one, and otherwise that of a block cut from the prompt.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from explorer.trace.events import Block, CellStart, Deed, Event, Owner, Say, Think
from explorer.trace.json_values import as_text

LONGEST_LABEL = 80  # What may stand before a repeated speech, such as "[12] Ada (to Ben): ".
SHORTEST_UNLABELLED = 20  # A shorter line may equal a speech by chance.
MOST_TWINS = 20  # How many records with the same first line are tried.

_LABEL_END = re.compile(r"[:\]>][*_]{0,2}\s+")
_HEADING = re.compile(r"#{1,6} .{1,80}|[=\-*]{2,} ?\w.{0,80}[=\-*]{2,}|\w[^:.?!]{0,50}:")
_PRIVATE = re.compile(r"\b(?:private|secret|your (?:role|notes|memory|team))\b", re.I)
_PUBLIC = re.compile(r"\b(?:public|transcript|discussion|debate|conversation|chat)\b", re.I)


class Piece(NamedTuple):
    """A stretch of a prompt that is no record of its own."""

    text: str
    owner: Owner = "operator"
    title: str | None = None
    author: str | None = None
    shows: tuple[str, ...] = ()


class Prompts:
    """The pieces and the records that one cell's prompts are made of."""

    def __init__(self) -> None:
        self._ids: dict[Piece, str] = {}
        self._by_first_line: dict[str, list[Say | Think | Block]] = defaultdict(list)

    def remember(self, record: Say | Think | Block) -> None:
        """Let later prompts name this record. Call it before yielding the record."""
        if text := record.text.strip():
            record.id = record.id or f"at:{record.source}"
            self._by_first_line[_unquoted(text.partition("\n")[0])].append(record)

    def attach(self, deed: Deed, parts: Iterable[Piece | str], source: str) -> Iterator[Block]:
        """Set what the deed saw from pieces and ids. Yields the blocks that are new."""
        saw = list(deed.saw or ())
        for part in parts:
            if isinstance(part, Piece) and part not in self._ids:
                self._ids[part] = f"prompt:{len(self._ids) + 1}"
                yield Block(source=source, id=self._ids[part], in_prompt=True, **part._asdict())
            saw.append(self._ids[part] if isinstance(part, Piece) else part)
        deed.saw = tuple(saw)

    def split(self, prompt: str) -> Iterator[Piece | str]:
        """Cut any prompt: at the records that it repeats, at headings and at blank lines."""
        title, lines = None, list[str]()
        for line, id_ in self._lines(prompt):
            is_heading = id_ is None and bool(_HEADING.fullmatch(line.strip()))
            if id_ or is_heading or not line.strip() or _owner(title, "") == "public":
                yield from _piece(lines, title)
                lines = []
            if is_heading:
                title = line.strip("#=-*: ")
            if id_:
                yield id_
            elif line.strip():
                lines.append(line)
        yield from _piece(lines, title)

    def _lines(self, prompt: str) -> Iterator[tuple[str, str | None]]:
        """Each line, with the id of the record that starts on it. Its other lines are skipped."""
        lines, index = prompt.split("\n"), 0
        used: set[str | None] = set()
        while index < len(lines):
            repeats = (record for record in self._repeats(lines, index) if record.id not in used)
            record = next(repeats, None)
            yield lines[index], record.id if record else None
            if record:
                used.add(record.id)
                index += record.text.strip().count("\n")
            index += 1

    def _repeats(self, lines: list[str], index: int) -> Iterator[Say | Think | Block]:
        """The records whose whole text stands here, after a label or without one. Latest first."""
        line = lines[index].strip()
        for start in (0, *(found.end() for found in _LABEL_END.finditer(line, 0, LONGEST_LABEL))):
            label, first_line = line[:start], _unquoted(line[start:])
            for record in reversed(self._by_first_line.get(first_line, [])[-MOST_TWINS:]):
                own_lines = record.text.strip().split("\n")[1:]
                shown = lines[index + 1 : index + 1 + len(own_lines)]
                is_whole = list(map(_unquoted, shown)) == list(map(_unquoted, own_lines))
                if is_whole and _is_labelled_as(record, label):
                    yield record


def _unquoted(line: str) -> str:
    return line.strip().strip('"“”')


def _is_labelled_as(record: Say | Think | Block, label: str) -> bool:
    if isinstance(record, Say) and label:
        return record.actor.casefold() in label.casefold() or "you" in label.casefold()
    return len(record.text) >= SHORTEST_UNLABELLED


def _piece(lines: list[str], title: str | None) -> Iterator[Piece]:
    if lines:
        yield Piece("\n".join(lines), _owner(title, lines[0]), title or "Prompt")


def _owner(title: str | None, first_line: str) -> Owner:
    if _PRIVATE.search(title or "") or _PRIVATE.match(first_line):
        return "private"
    is_public = _PUBLIC.search(title or "") and not _HEADING.fullmatch(first_line.strip())
    return "public" if is_public else "operator"


def with_prompts(events: Iterable[Event], *, expected: bool) -> Iterator[Event]:
    """Native events, with each raw `prompt` field turned into blocks and `saw`.

    Records are remembered from the first prompt on, or from the start if prompts are `expected`.
    """
    prompts = Prompts()
    for event in events:
        if isinstance(event, CellStart):
            prompts = Prompts()
        elif isinstance(event, Deed) and event.extra and event.extra.get("prompt"):
            expected = True
            parts = prompts.split(_prompt_text(event.extra.pop("prompt")))
            yield from prompts.attach(event, parts, event.source)
        if expected and isinstance(event, (Say, Think, Block)):
            prompts.remember(event)
        yield event


def _prompt_text(prompt: Any) -> str:
    """A prompt is text, or a list of chat messages whose content is text or a list of parts."""
    if isinstance(prompt, list):
        return "\n\n".join(map(_prompt_text, prompt))
    if isinstance(prompt, dict) and (content := prompt.get("content") or prompt.get("text")):
        return _prompt_text(content)
    return as_text(prompt)
