"""Whether a text is JSON Lines, one JSON document or neither, told from its first lines."""

import re
from contextlib import suppress
from itertools import pairwise
from typing import Any, NamedTuple

from explorer.formats.decoding.json_text import LARGE, NestingError, parse_json
from explorer.formats.decoding.limits import MEGABYTE
from explorer.formats.decoding.text import Lines, RecordSizeError

HEAD_LINES = 50
_ENOUGH = 2 * MEGABYTE
_OBJECT = re.compile(rb"\s*\{")
_TAGGED_LINE = re.compile(r'\s*\[[^\[\]{}",\n]+\] +\S')  # Such as "[20:15] Ada: Hello."
_WRAPPED = re.compile(r'(?:(?:```|//|#).*+\s*+)++(?:\{\s*"|\[\s*[{\["])')


class Layout(NamedTuple):
    records: list[dict[str, Any]]  # The first objects of JSON Lines.
    may_be_document: bool  # A file of one line can be both.
    is_parsed: bool = False  # Whether its one record is that document, and needs no mending.


def layout_of(head: str, lines: Lines) -> Layout:
    opens_as_json = head.lstrip().startswith(("{", "[")) and not _TAGGED_LINE.match(head)
    first_lines = _first_lines(lines)
    if len(first_lines) == 1 and (only := _object_in(first_lines[0])) is not None:
        return Layout([only], may_be_document=True, is_parsed=True)
    objects = [_object_in(_mended(line)) for line in first_lines]
    records = [found for found in objects if found is not None]
    if records and objects[0] is not None:
        return Layout(records, may_be_document=len(objects) == 1)
    # The first line is no record. No document has two objects running without a comma.
    running = any(None not in pair for pair in pairwise(objects))
    mostly = 2 * len(records) >= len(objects)
    is_json_lines = running if opens_as_json else mostly
    if is_json_lines:
        return Layout(records, may_be_document=False)
    return Layout([], opens_as_json)


def is_wrapped_json(head: str) -> bool:
    """Whether a document stands below a comment, or in a code fence as a chat hands it over."""
    return bool(_WRAPPED.match(head))


def _first_lines(lines: Lines) -> list[bytes]:
    found: list[bytes] = []
    size = 0
    with suppress(RecordSizeError):  # A document on one line may be longer than any record.
        for line in (line for _, batch in lines.batches() for line in filter(None, batch)):
            size += len(line) + 1
            if line.strip():
                found.append(line)
            if len(found) == HEAD_LINES or (size > _ENOUGH and len(found) != 1):
                break
    return found


def _mended(line: bytes) -> bytes:
    """A large line, which may be the whole file, is not worth the copies."""
    return line if len(line) > LARGE else line.decode(errors="replace").encode()


def _object_in(line: bytes) -> dict[str, Any] | None:
    if not _OBJECT.match(line):
        return None
    try:
        found: dict[str, Any] = parse_json(line)
    except NestingError:
        raise
    except ValueError:
        return None
    return found
