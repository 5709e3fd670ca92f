"""What introduces each line of a report: its heading, the line before its list, its parent item."""

import re
from bisect import bisect_right
from functools import lru_cache
from itertools import takewhile

from explorer.claims.language.message import Message

_LONGEST_LEAD = 240
_LONGEST_TABLE = 4_000
_ITEM = re.compile(r"\s*(?:[-*+•]\s|\d{1,3}[.)]\s|\||>)")
_LIST = re.compile(r"(?:\n\s{0,12}(?:[-*+•>]|\d{1,3}[.)]) .*)+")
_HEADING = re.compile(r"#{1,6}\s|\*\*[^*]{1,80}\*\*:?\s*$|[A-Z][A-Z ]{8,60}$")
_LAST_SENTENCE = re.compile(r"[.!?]\s+(?=[A-Z])")


def lead_in(message: Message, offset: int) -> str:
    starts, leads = _leads(message)
    return leads[bisect_right(starts, offset) - 1]


def first_list_after(text: str, offset: int) -> range:
    """The offsets of the list or the block quotation that comes next, if one comes soon."""
    found = _LIST.search(text, offset, offset + _LONGEST_TABLE)
    is_next = found is not None and found.start() - offset <= 2 * _LONGEST_LEAD
    return range(*found.span()) if found and is_next else range(0)


def header_row(message: Message, offset: int) -> str:
    """The first row of the table in which an offset lies. Empty outside a table."""
    text = message.text
    start = text.rfind("\n", 0, offset) + 1
    if not text.startswith("|", start):
        return ""
    above = text[max(0, start - _LONGEST_TABLE) : start].splitlines()
    rows = list(takewhile(lambda line: line.startswith("|"), reversed(above)))
    return rows[-1] if rows else ""


def column_title(message: Message, offset: int) -> str:
    titles = header_row(message, offset).split("|")
    column = message.text.count("|", message.text.rfind("\n", 0, offset) + 1, offset)
    return titles[column].strip(" *") if column < len(titles) else ""


@lru_cache(maxsize=2)
def _leads(message: Message) -> tuple[list[int], list[str]]:
    starts, leads, offset = [], [], 0
    outline = _Outline()
    for line in message.text.split("\n"):
        starts.append(offset)
        leads.append(outline.read(line) if line.strip() else "")
        offset += len(line) + 1
    return starts, leads


class _Outline:
    def __init__(self) -> None:
        self._heading = self._intro = self._item = ""
        self._item_indent = 0
        self._is_fresh = False  # Nothing has followed the intro yet.
        self._in_code = False

    def read(self, line: str) -> str:
        """The lead-in of this line, which may itself introduce the next."""
        is_fence = line.lstrip().startswith(("```", "~~~"))
        self._in_code ^= is_fence
        if self._in_code or is_fence:
            self._is_fresh = False
            return f"{self._heading}\n{self._intro}"
        ending = _LAST_SENTENCE.split(line[-_LONGEST_LEAD:])[-1]
        introduces = ending.rstrip("*_ \r").endswith(":")
        if _ITEM.match(line):
            return self._read_item(line, ending if introduces else "")
        if not self._is_fresh:
            self._intro = ""
        lead = f"{self._heading}\n{self._intro}"
        self._item = ""
        if _HEADING.match(line):
            self._heading = ending
            return self._intro
        if introduces:
            self._intro = f"{self._intro[-_LONGEST_LEAD:]}\n{ending}"
        else:
            self._heading = ""  # Prose has taken over from the heading's list.
        self._is_fresh = introduces
        return lead

    def _read_item(self, line: str, intro: str) -> str:
        indent = len(line) - len(line.lstrip())
        self._is_fresh = False
        if indent <= self._item_indent:
            self._item = ""
        lead = f"{self._heading}\n{self._intro}\n{self._item}"
        if intro:
            self._item, self._item_indent = intro, indent
        return lead
