"""JSON values of any shape, as text."""

import json
from collections.abc import Iterator
from typing import Any


def as_text(value: Any) -> str:
    """A string as it is, None as nothing, and any other JSON value as JSON."""
    if value is None:
        return ""
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False, default=str)


def leaves(value: Any) -> Iterator[tuple[str, Any]]:
    """Each scalar in a JSON value but null, in order, with the nearest key above it."""
    pending: list[tuple[str, Any]] = [("", value)]  # No recursion: a log may nest deeply.
    while pending:
        key, item = pending.pop()
        if isinstance(item, dict):
            pending += reversed(item.items())
        elif isinstance(item, list):
            pending += [(key, member) for member in reversed(item)]
        elif item is not None:
            yield key, item


def as_lines(value: Any) -> list[str]:
    """A line for each scalar in a JSON value, after its key and free of JSON's escapes."""
    return [f"{key}: {as_text(item)}" if key else as_text(item) for key, item in leaves(value)]
