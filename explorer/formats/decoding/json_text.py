"""JSON as real logs write it: with NaN, lone surrogates and integers of any length."""

import json
import re
from typing import Any

import orjson

from explorer.formats.decoding import limits
from explorer.formats.decoding.large_json import parse_in_windows
from explorer.formats.decoding.limits import DecodingError

LARGE = 8 * limits.MEGABYTE  # Past this, memory matters more than orjson's speed.

# One pass through this table lets plain searches find long numbers and count brackets.
_OUTLINE = bytes.maketrans(b"123456789{", b"000000000[")
_LONG_NUMBER = b"0" * 19
_ALL_BUT_OPENERS = bytes(set(range(256)) - set(b"[\n"))
_TRAILING_COMMA = re.compile(r",\s*[\]}]")
_UNFINISHED_VALUE = re.compile(r"[\w.+\-\\]{0,12}\s*")  # Such as `tru`, `1e` or `\u00`.


class NestingError(DecodingError, ValueError):
    def __init__(self) -> None:
        super().__init__(f"over the limit on nesting ({limits.NESTING} levels)")


def parse_json(text: str | bytes) -> Any:
    """Raises ValueError."""
    data = text.encode("utf-8", "surrogatepass") if isinstance(text, str) else text
    if len(data) > LARGE:
        try:
            return _not_too_deep(parse_in_windows(data))
        except (ValueError, RecursionError) as failure:
            # For any other flaw, only the whole text can give the place.
            if isinstance(failure, json.JSONDecodeError) and is_cut(failure):
                raise
    outline = data.translate(_OUTLINE)
    has_long_number, may_be_deep = _may_pass_64_bits(outline), outline.count(b"[") > limits.NESTING
    if has_long_number:
        value = _parse_slowly(text)  # orjson would round it without a word.
    else:
        try:
            value = orjson.loads(data)
        except orjson.JSONDecodeError:
            value = _parse_slowly(text)
    return _not_too_deep(value) if may_be_deep else value


def parse_plain_objects(lines: list[bytes]) -> list[dict[str, Any]] | None:
    """At orjson's own speed, if each line is an object that needs none of `parse_json`'s care."""
    outline = b"\n".join(lines).translate(_OUTLINE)
    may_be_deep = b"[" * limits.NESTING in outline.translate(None, _ALL_BUT_OPENERS)
    if may_be_deep or _may_pass_64_bits(outline):
        return None
    try:
        values = list(map(orjson.loads, lines))
    except orjson.JSONDecodeError:
        return None
    return values if set(map(type, values)) == {dict} else None


def complaint(failure: ValueError) -> str:
    if not isinstance(failure, json.JSONDecodeError):
        return "invalid JSON (a number is too long)"
    cause = failure.msg.removesuffix(" at").removesuffix(" starting")
    comma = _TRAILING_COMMA.match(failure.doc, failure.doc.rfind(",", 0, failure.pos + 1))
    if comma and failure.pos < comma.end():
        cause = "a trailing comma"
    return f"invalid JSON ({cause[0].lower()}{cause[1:]} at column {failure.colno})"


def is_cut(failure: json.JSONDecodeError) -> bool:
    """Whether the parser's only complaint is that the text stops."""
    if failure.msg.startswith("Unterminated string"):
        return True
    stops = _UNFINISHED_VALUE.fullmatch(failure.doc, failure.pos) is not None
    return stops and failure.msg != "Extra data"


def is_json(text: bytes) -> bool:
    try:
        parse_json(text)
    except ValueError:
        return False
    return True


def _may_pass_64_bits(outline: bytes) -> bool:
    if _LONG_NUMBER not in outline:
        return False
    return b"0" + _LONG_NUMBER in outline or b"-" + _LONG_NUMBER in outline


def _parse_slowly(text: str | bytes) -> Any:
    try:
        return json.loads(text if isinstance(text, str) else text.decode())
    except RecursionError:
        raise NestingError from None


def _not_too_deep(value: Any) -> Any:
    level = [value] if isinstance(value, (dict, list)) else []
    for _ in range(limits.NESTING):
        level = [
            child
            for parent in level
            for child in (parent.values() if type(parent) is dict else parent)
            if type(child) is dict or type(child) is list
        ]
        if not level:
            return value
    raise NestingError
