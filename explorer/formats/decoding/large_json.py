"""Large JSON, parsed a window at a time.

Parsed at one go, a text costs several times its size on top of the value that it holds.
"""

import codecs
import json
import re
from collections.abc import Iterator
from typing import Any, NoReturn

# Characters. A longer list or object is parsed member by member. Larger windows fragment the heap.
WINDOW = 1 << 17
_SHARED_TEXTS = 50_000

_BLANKS = re.compile(r"[ \t\n\r]*")
_AFTER_A_VALUE = frozenset(" \t\n\r,:]}")


def parse_in_windows(data: bytes) -> Any:
    """Raises ValueError or RecursionError, whose place counts from the start of a window."""
    parser = _Parser(data)
    value = parser.value()
    if parser.next_mark():
        parser.fail("Extra data")
    return value


class _Parser:
    def __init__(self, data: bytes) -> None:
        self._data, self._taken = data, 0
        self._decoder = codecs.getincrementaldecoder("utf-8")()
        self._text, self._at = "", 0
        self._parse = json.JSONDecoder(object_pairs_hook=_Sharing().object).raw_decode

    def next_mark(self) -> str:
        """The next character that is not blank, or none at the end."""
        while True:
            blanks = _BLANKS.match(self._text, self._at)
            self._at = blanks.end() if blanks else self._at
            if self._at < len(self._text) or not self._read_more():
                return self._text[self._at : self._at + 1]

    def value(self) -> Any:
        mark = self.next_mark()
        while True:
            is_last_window = self._taken >= len(self._data)
            try:
                value, end = self._parse(self._text, self._at)
            except json.JSONDecodeError:
                if is_last_window:
                    raise
            else:
                # The window may end within a number.
                if self._text[end : end + 1] in _AFTER_A_VALUE or is_last_window:
                    self._at = end
                    return value
            if mark in ("[", "{") and len(self._text) - self._at >= WINDOW:
                return self._list() if mark == "[" else self._object()
            self._read_more()

    def fail(self, cause: str) -> NoReturn:
        self._read_more()  # So that the end of the window does not pass for that of the text.
        raise json.JSONDecodeError(cause, self._text, self._at)

    def _list(self) -> list[Any]:
        return [self.value() for _ in self._members("]")]

    def _object(self) -> dict[str, Any]:
        return {self._key(): self.value() for _ in self._members("}")}

    def _key(self) -> str:
        key = self.value()
        if type(key) is not str or not self._skip(":"):
            self.fail("Expecting a key")
        return key

    def _members(self, closer: str) -> Iterator[None]:
        """Stops at the start of each member."""
        self._at += 1
        if self._skip(closer):
            return
        yield
        while self._skip(","):
            yield
        if not self._skip(closer):
            self.fail("Expecting a comma")

    def _skip(self, mark: str) -> bool:
        is_next = self.next_mark() == mark
        self._at += is_next
        return is_next

    def _read_more(self) -> bool:
        """At least doubles what is left, so that one long text is not parsed over and over."""
        rest = self._text[self._at :]
        piece = self._data[self._taken : self._taken + max(WINDOW, len(rest))]
        self._taken += len(piece)
        self._text, self._at = rest + self._decoder.decode(piece), 0
        return bool(piece)


class _Sharing:
    """Logs repeat their keys, their roles and whole prompts. One copy of each will do."""

    def __init__(self) -> None:
        self._texts: dict[str, str] = {}

    def object(self, pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        if len(self._texts) > _SHARED_TEXTS:
            self._texts.clear()
        one = self._texts.setdefault
        return {
            one(key, key): one(value, value) if type(value) is str else value
            for key, value in pairs
        }
