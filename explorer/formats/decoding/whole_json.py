"""A file that is one JSON document, and the readable start of one that was cut off."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import reduce
from io import BytesIO
from json import JSONDecodeError
from typing import Any

from explorer.formats.decoding import limits
from explorer.formats.decoding.file_report import FileReport
from explorer.formats.decoding.json_text import NestingError, complaint, is_cut, parse_json
from explorer.formats.decoding.limits import CutShortError
from explorer.formats.decoding.pointers import pointer_to

_TOKEN = re.compile(rb'"[^"\\]*+(?:\\.[^"\\]*+)*+"?|[\[\]{},]')


@dataclass(slots=True)
class _Open:
    """A list or an object that the text never closes."""

    closer: bytes
    good_until: int  # The end of its last whole member.
    holds_records: bool = False  # Whether a list within it has a whole list or object.


def whole(chunks: Iterator[bytes]) -> bytes:
    data = BytesIO()
    with suppress(CutShortError):  # The parser finds the early end for itself.
        for chunk in chunks:
            data.write(chunk)
            limits.check_document(data.tell())
    return data.getvalue()


def read_document(data: bytes, report: FileReport) -> Any:
    """None, with the report's `flaw` set, if the text is damaged and not just cut."""
    try:
        try:
            return parse_json(data)
        except UnicodeDecodeError:
            return parse_json(data := report.decode(data, 1).encode())
    except NestingError:
        raise
    except JSONDecodeError as failure:
        if is_cut(failure):
            return _readable_start(data, report)
        report.flaw = report.error(complaint(failure), str(failure.lineno))
    except ValueError as failure:
        report.flaw = report.error(complaint(failure))
    return None


def _readable_start(text: bytes, report: FileReport) -> Any:
    """Drops the record in which the text stops, since half a record could be misread."""
    stack = _left_open(text)
    for depth in range(1, len(stack)):
        is_item = stack[depth - 1].closer == b"]"
        if is_item and not any(inner.holds_records for inner in stack[depth:]):
            del stack[depth:]
            break
    closers = b"".join(container.closer for container in reversed(stack))
    value = parse_json(b"".join((memoryview(text)[: stack[-1].good_until], closers)))
    report.mark_cut(_pointer_to_end(value, len(stack)))
    return value


def _left_open(text: bytes) -> list[_Open]:
    stack: list[_Open] = []
    for token in _TOKEN.finditer(text):
        mark = chr(text[token.start()])
        if mark == ",":
            stack[-1].good_until = token.start()
        elif mark in "[{":
            stack.append(_Open(b"]" if mark == "[" else b"}", token.end()))
        elif mark in "]}":
            closed = stack.pop()
            stack[-1].good_until = token.end()
            stack[-1].holds_records |= closed.holds_records or stack[-1].closer == b"]"
    return stack


def _pointer_to_end(value: Any, depth: int) -> str:
    steps: list[Any] = []
    for _ in range(depth - 1):
        if not value or not isinstance(value, (dict, list)):  # A repeated key can hide the path.
            break
        steps.append(len(value) - 1 if isinstance(value, list) else next(reversed(value)))
        value = value[steps[-1]]
    if isinstance(value, list):
        steps.append(len(value))
    return reduce(pointer_to, steps, "") or "/"
