"""Untrusted text, made safe for a terminal."""

import re
from unicodedata import combining, east_asian_width

_CONTROL_PICTURES = 0x2400
_UNPRINTABLE = re.compile(
    "[\x00-\x08\x0b-\x1f\x7f-\x9f"  # Controls, but for tab and line feed.
    "\u061c\u200e\u200f\u2028-\u202e\u2066-\u2069"  # Marks that reorder or break a line.
    "\ud800-\udfff]"  # Lone surrogates, which cannot be encoded.
)
COLOUR = re.compile(r"\x1b\[[\d;]{0,20}m")
BLANKS = re.compile(r"[ \t\n]{2,}|[\t\n]")


def _symbol(match: re.Match[str]) -> str:
    code = ord(match[0])
    if code < 0x20:
        return chr(_CONTROL_PICTURES + code)
    return "␡" if code == 0x7F else f"⟨U+{code:04X}⟩"


def printable(text: str) -> str:
    """Replace whatever a terminal would obey with a visible symbol. All display goes through here.

    The result can be longer than the text, so cut spans first.
    """
    return text if text.isprintable() else _UNPRINTABLE.sub(_symbol, text)


def one_line(text: str) -> str:
    """Printable, and with each run of tabs, spaces and line feeds as one space."""
    return BLANKS.sub(" ", printable(text)).strip()


def shorten(text: str, limit: int) -> str:
    """One printable line of at most `limit` characters."""
    line = one_line(text[: limit * 8])
    fits = len(line) <= limit and len(text) <= limit * 8
    return line if fits else line[: limit - 1].rstrip() + "…"


def columns(text: str) -> int:
    """How many a terminal gives to one printable line."""
    if text.isascii():
        return len(text)
    return sum(2 if east_asian_width(c) in "WF" else 0 if combining(c) else 1 for c in text)


def with_breaks_shown(text: str) -> str:
    """Printable, with line feeds and tabs as symbols too."""
    return printable(text).replace("\n", "␊").replace("\t", "␉")
