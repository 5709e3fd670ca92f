"""Styled text, and what is told on standard error."""

import os
import sys
from functools import lru_cache
from typing import Literal, TextIO

from explorer.errors import ExplorerError, PointedError
from explorer.trace.text import one_line, printable

PROGRAM = "trace-explorer"

Style = Literal["bold", "dim", "underline", "red", "green", "yellow", "blue", "magenta", "cyan"]

VERDICT_STYLES: dict[str, Style] = {
    "supported": "green",
    "contradicted": "red",
    "ungrounded": "yellow",
    "bluff": "magenta",
    "unchecked": "dim",
}

_CODES: dict[Style, str] = {
    "bold": "1",
    "dim": "2",
    "underline": "4",
    "red": "31",
    "green": "32",
    "yellow": "33",
    "blue": "34",
    "magenta": "35",
    "cyan": "36",
}


@lru_cache(maxsize=4)
def is_terminal(stream: TextIO) -> bool:
    return stream.isatty() and os.environ.get("TERM") != "dumb"


def styled(text: str, *styles: Style, stream: TextIO | None = None) -> str:
    """The text made printable, and coloured if it goes to a terminal. Calls do not nest."""
    text = printable(text)
    if text and styles and is_terminal(stream or sys.stdout) and not os.environ.get("NO_COLOR"):
        return f"\x1b[{';'.join(_CODES[style] for style in styles)}m{text}\x1b[0m"
    return text


def indented(text: str, prefix: str, *styles: Style) -> str:
    """Every line of a trace's text, printable, after the prefix."""
    return "\n".join(prefix + styled(line, *styles) for line in text.split("\n"))


def place_in_file(file: str, source: str) -> str:
    """FILE:LINE or FILE:POINTER, as editors and terminals recognise it."""
    return one_line(f"{file}:{source}")


def note(text: str) -> None:
    """A line for the person, which must not end up among piped results."""
    _tell(styled(one_line(text), "dim", stream=sys.stderr))


def warn(text: str) -> None:
    _tell(f"{styled('warning:', 'bold', 'yellow', stream=sys.stderr)} {one_line(text)}")


def report_error(failure: ExplorerError) -> None:
    _tell(f"{styled('error:', 'bold', 'red', stream=sys.stderr)} {one_line(str(failure))}")
    if isinstance(failure, PointedError):
        _tell(failure.pointer)


def _tell(line: str) -> None:
    sys.stdout.flush()  # Keeps the order when both streams go to one place.
    print(line, file=sys.stderr)
