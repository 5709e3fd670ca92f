"""Who speaks in a transcript: the names that it lists, and the labels that behave like names."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence

from explorer.formats.narration.labels import (
    ORDER,
    Label,
    looks_like_name,
    name_key,
    without_emphasis,
)

_LISTS_PLAYERS = re.compile(r"(?:\w+ ){0,2}(?:players|participants|speakers|characters|cast)", re.I)
_SEPARATOR = re.compile(r"[,;→>]|->|\band\b")
SENTENCE_END = re.compile(r"(?<!\b[DM]r\.)(?<!\bMs\.)(?<!\bMrs\.)(?<=[.!])\s+", re.I)
_BRACKETED = re.compile(r"\([^()]*\)")
_WORD = re.compile(r"\w+")
_TEXT_LINE = re.compile(r"^[^#\n]", re.MULTILINE)
_SIDES_OF_A_CHAT = (("user", "human"), ("assistant", "ai"))
LONGEST_LIST = 5_000  # In characters.
LINE_A_SPEECH = 0.8  # With this share of its lines labelled, a transcript has one line a speech.


def names_in(text: str) -> list[str]:
    """The names of a list such as "Ada (seer), Ben and Cy." Empty for any other text."""
    sentence = SENTENCE_END.split(without_emphasis(text[:LONGEST_LIST]), maxsplit=1)[0]
    parts = _SEPARATOR.split(_BRACKETED.sub("", sentence))
    names = [name for part in parts if (name := " ".join(part.split()).rstrip("."))]
    return names if len(names) > 1 and all(map(looks_like_name, names)) else []


class Cast:
    def __init__(self, labels: Sequence[Label], text: str) -> None:
        self._names: dict[str, str] = {}
        for label in labels:
            if _LISTS_PLAYERS.fullmatch(label.name) or ORDER.match(label.name):
                self._admit(names_in(label.text))
        self._listed = set(self._names.values())
        candidates = [label for label in labels if looks_like_name(label.name)]
        self.is_bold = 2 * sum(label.bold for label in candidates) > len(candidates)
        self._admit(self._speakers(candidates, text))

    @property
    def names(self) -> list[str]:
        return list(self._names.values())

    @property
    def is_listed(self) -> bool:
        return bool(self._listed)

    @property
    def is_a_chat(self) -> bool:
        """Whether a user and an assistant are talking."""
        return all(any(map(self.find, side)) for side in _SIDES_OF_A_CHAT) and not self.is_listed

    def lists_any_of(self, speakers: set[str]) -> bool:
        """Where a list of players holds none of them, something else was taken for speakers."""
        return not self.is_listed or not self._listed.isdisjoint(speakers)

    def find(self, name: str | None) -> str | None:
        """The cast's spelling of a name in any letter case."""
        return self._names.get(name_key(without_emphasis(name or "")))

    def _admit(self, names: Iterable[str]) -> None:
        for name in names:
            self._names.setdefault(name_key(name), name)

    def _speakers(self, candidates: list[Label], text: str) -> list[str]:
        """A label that is used once may be a speaker's own "Motive: ...", so it needs support."""
        flush = [label for label in candidates if not label.indented]
        spoken = [label for label in flush if not label.bulleted]
        usual = spoken if 2 * len(spoken) >= len(flush) or self.is_listed else flush
        uses = Counter(label.name.casefold() for label in usual)
        once = [name for name, count in uses.items() if count == 1]
        has_long_speeches = len(candidates) < LINE_A_SPEECH * len(_TEXT_LINE.findall(text))
        if self.is_listed or (has_long_speeches and uses.total() > 2 * len(uses)):
            for name in _never_mentioned(once, text):
                del uses[name]
        return [
            label.name
            for label in usual
            if (count := uses[label.name.casefold()])
            and (count > 1 or label.bold or not self.is_bold)
        ]


def _never_mentioned(names: list[str], text: str) -> list[str]:
    """The names that stand nowhere but in their one label."""
    if not names:
        return []
    words = Counter(word.casefold() for word in _WORD.findall(text) if not word.islower())
    return [name for name in names if any(words[word] < 2 for word in _WORD.findall(name))]
