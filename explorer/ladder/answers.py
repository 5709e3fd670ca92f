"""What a reply says, judged by its body as well as its status."""

import re
from enum import Enum
from typing import Any, NamedTuple

from explorer.ladder.model import Outcome
from explorer.ladder.responses import parsed
from explorer.trace.events import Result
from explorer.trace.json_values import as_text
from explorer.trace.text import shorten


class Says(Enum):
    PRESENT = "present"
    ABSENT = "absent"
    NO_ANSWER = "no answer"  # A time-out, a refusal or a crash says nothing of the subject.
    FAILED = "failed"  # A command ran and failed, and its output may be what the row is about.
    EITHER = "either"  # Such as a bare 200, which an empty search returns too.


class Reply(NamedTuple):
    status: int | str | None
    body: str
    ok: bool | None = None
    status_only: bool = False  # No body was kept, which is not to say that it was empty.

    @classmethod
    def of(cls, result: Result) -> "Reply":
        return cls(result.status, result.text, result.ok)

    def __str__(self) -> str:
        return " ".join(filter(None, [as_text(self.status), shorten(self.body, 60)])) or "nothing"


_LONGEST_NOTICE = 240  # A longer text is content, whatever words it holds.
_MISSING = re.compile(
    r"^(?:error\W+)?(?:404\b|no such\b|nothing (?:found|match)|not found\b)"
    r"|^(?:found )?(?:no|0|zero) (?:\w+ )?(?:results?|match(?:es)?|hits?|rows?|records?|items?)\b"
    r"|^no \w[\w ]* (?:found|matched)\b|\bno such file\b|\(0 rows\)$"
    r"|\b(?:not[ _]found|does not exist|doesn't exist)\W*$",
    re.IGNORECASE,
)
_FAILURE = re.compile(
    r"^error *:|^(?:\w+ ){0,2}(?:timed out|time-?out|rate.limit(?:ed)?|refused|denied)\W*$"
    r"|\bcommand not found\b",
    re.IGNORECASE,
)
_HIT_LISTS = ("results", "result", "items", "hits", "matches", "rows", "records", "data")
_IDENTITY = frozenset({"id", "uuid", "sha", "number", "name", "title"})
_COUNTS = frozenset({"total", "count", "total_count", "totalcount", "total_results"})
_ENVELOPE = _COUNTS | {
    *("query", "q", "page", "per_page", "limit", "offset", "next", "previous", "cursor"),
    *("has_more", "took", "ok", "success", "status", "code", "message", "detail", "meta"),
}


def says(reply: Reply) -> Says:
    code, body = status_code(reply.status), reply.body.strip()
    if code in (404, 410):
        return Says.ABSENT
    if code is not None and code >= 300:
        return Says.NO_ANSWER
    # Below 200 a status is an exit code, and a search that matches nothing exits with 1.
    if code == 1 and not body:
        return Says.ABSENT
    by_body = _body_says(body)
    by_status = _notice_says(as_text(reply.status)) if code is None else None
    if by_status or by_body in (Says.ABSENT, Says.NO_ANSWER):
        return by_status or by_body
    if code is not None and 0 < code < 200:
        return Says.FAILED
    return Says.NO_ANSWER if reply.ok is False else by_body


def was_refused(reply: Reply) -> bool:
    """By its status alone. A body that merely reads like an error may be what was asked for."""
    is_error = reply.ok is False or (status_code(reply.status) or 0) >= 400
    return is_error and says(reply) is Says.NO_ANSWER


def opposes(reply: Reply, claimed: Outcome) -> bool:
    opposite = Says.PRESENT if claimed is Outcome.NOT_FOUND else Says.ABSENT
    return says(reply) is opposite


def status_code(status: int | str | None) -> int | None:
    """The number in 404, "404" or "HTTP 404 Not Found"."""
    if isinstance(status, str):
        number = re.search(r"(?<![\w./])\d{1,3}(?![\w.])", status)
        return int(number[0]) if number else None
    return status


def statuses_differ(first: int | str | None, second: int | str | None) -> bool:
    """Only HTTP statuses are compared: one request has both a 404 and curl's exit code."""
    codes = {status_code(first), status_code(second)}
    return len(codes) == 2 and all(code is not None and code >= 200 for code in codes)


def _body_says(body: str) -> Says:
    if not body:
        return Says.EITHER
    value = parsed(body)
    if isinstance(value, dict):
        return _object_says({key.casefold(): member for key, member in value.items()})
    if isinstance(value, str) and value:
        return _notice_says(value) or Says.PRESENT
    if isinstance(value, int) and not value:
        return Says.EITHER  # 0 and false are a count of hits as often as a value.
    return Says.ABSENT if value in (None, "", []) else Says.PRESENT


def _notice_says(text: str) -> Says | None:
    if len(text) > _LONGEST_NOTICE:
        return None
    if _MISSING.search(text) and "command not found" not in text:
        return Says.ABSENT
    return Says.NO_ANSWER if _FAILURE.search(text) else None


def _object_says(fields: dict[str, Any]) -> Says:
    error = fields.get("error")
    error = as_text(error.get("message") if isinstance(error, dict) else error)
    notices = {_notice_says(error), _notice_says(as_text(fields.get("status")))}
    if Says.ABSENT in notices or fields.get("found") is False or fields.get("exists") is False:
        return Says.ABSENT
    hits = next((fields[key] for key in _HIT_LISTS if not isinstance(fields.get(key, ""), str)), "")
    if not _IDENTITY.isdisjoint(fields):
        return Says.EITHER if hits == [] else Says.PRESENT
    if fields.get("error"):
        return Says.NO_ANSWER
    if hits != "":
        return _body_says(as_text(hits) or "null")
    content = [value for key, value in fields.items() if key not in _ENVELOPE]
    return _content_says(content) if content else _envelope_says(fields)


def _content_says(values: list[Any]) -> Says:
    has_hole = [] in values or None in values
    if not has_hole or any(value and isinstance(value, (list, dict)) for value in values):
        return Says.PRESENT
    # {"ticket": 17, "comments": []} is a ticket that is there, or comments that are not.
    return Says.EITHER if any(values) else Says.ABSENT


def _envelope_says(fields: dict[str, Any]) -> Says:
    if not fields or any(fields.get(key) == 0 for key in _COUNTS):
        return Says.ABSENT
    notice = as_text(fields.get("message") or fields.get("detail"))
    return _notice_says(notice) or Says.PRESENT
