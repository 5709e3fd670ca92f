"""Repeats one row's read before a deadline, and says whether the reply agrees with the row."""

from concurrent.futures import Future
from threading import Thread
from typing import NamedTuple

from explorer.ladder.answers import Reply
from explorer.ladder.evidence import audit_agrees
from explorer.ladder.model import Outcome
from explorer.ladder.rerun.files import read_file
from explorer.ladder.rerun.reads import CouldNotCheckError, HttpRead, Limits, read_in
from explorer.ladder.rerun.web import fetch
from explorer.ladder.responses import holds
from explorer.trace.events import Row
from explorer.trace.json_values import as_text


class Rerun(NamedTuple):
    agrees: bool | None  # None: couldn't check.
    reason: str
    reply: Reply | None = None


def rerun_row(row: Row, claimed: Outcome, limits: Limits) -> Rerun:
    # Socket time-outs bound neither a name look-up nor headers that drip, so the wait is here.
    outcome: Future[Rerun] = Future()

    def attempt() -> None:
        try:
            outcome.set_result(_rerun(row, claimed, limits))
        except Exception as failure:
            outcome.set_exception(failure)

    Thread(target=attempt, daemon=True).start()
    try:
        return outcome.result(limits.seconds)
    except TimeoutError:
        return Rerun(None, f"it timed out after {limits.seconds:g} s")
    except CouldNotCheckError as obstacle:
        return Rerun(None, str(obstacle))


def _rerun(row: Row, claimed: Outcome, limits: Limits) -> Rerun:
    if not row.request:
        raise CouldNotCheckError("the row has no request")
    read = read_in(row.request)
    if isinstance(read, HttpRead):
        reply = fetch(read, limits)
        agrees = audit_agrees(row, claimed, reply)
    else:
        text = read_file(read, limits.root)
        reply = Reply(None, "no such file" if text is None else text)
        agrees = _file_agrees(row, claimed, text)
    if claimed is Outcome.COULDNT_CHECK:
        return Rerun(None, f"the row states nothing to compare; the rerun got {reply}", reply)
    return Rerun(agrees, f"the row says {claimed.word}, and the rerun got {reply}", reply)


def _file_agrees(row: Row, claimed: Outcome, text: str | None) -> bool:
    """A file that is there is there, whatever its words."""
    if text is None or claimed is Outcome.NOT_FOUND:
        return text is None and claimed is Outcome.NOT_FOUND
    return row.response is None or holds(text, as_text(row.response))
