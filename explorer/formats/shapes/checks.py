"""What every reader takes for a whole number, and what it says of a wrong shape."""

import re
from typing import Any

from explorer.trace.json_values import as_text
from explorer.trace.text import shorten

_WHOLE_NUMBER = re.compile(r"(-?\d{1,18})(?:\.0)?")


class ShapeError(ValueError):
    """A record that does not have its format's shape. Its reader leaves a gap in its place."""

    def __init__(self, reason: str, source: str = "") -> None:
        super().__init__(reason)
        self.source = source  # Where the one who catches it cannot know the place.


def wrong_shape(what: str, wanted: str, value: Any, source: str = "") -> ShapeError:
    return ShapeError(f"{what} {must_be(wanted, value)}", source)


def must_be(wanted: str, value: Any) -> str:
    found = "null" if value is None else shorten(as_text(value), 40) or "empty"
    return f"must be {wanted}, not {found}"


def whole_number(value: Any) -> int | None:
    """Data frames and templates turn 2 into 2.0 or "2". None if the value is no whole number."""
    if type(value) is int:
        return value
    if type(value) is float and value.is_integer():
        return int(value)
    written = _WHOLE_NUMBER.fullmatch(value) if type(value) is str else None
    return int(written[1]) if written else None
