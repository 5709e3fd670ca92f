"""Whether a row has the evidence that its outcome needs, and whether the log bears it out."""

from typing import Any

from explorer.ladder.answers import Reply, Says, opposes, says, statuses_differ, was_refused
from explorer.ladder.model import Cause, Examination, Exhibit, Outcome
from explorer.ladder.requests import request_text
from explorer.ladder.responses import holds
from explorer.ladder.subjects import names_subject
from explorer.ladder.work_log import WorkLog
from explorer.replay.gaps import Gaps
from explorer.trace.events import Call, Result, Row
from explorer.trace.json_values import as_text
from explorer.trace.text import shorten

_NEEDS = {
    Outcome.FOUND: ("request", "response"),
    Outcome.NOT_FOUND: ("request", "status"),
    Outcome.EXISTS: ("request",),
    Outcome.COULDNT_CHECK: (),
}
_SPELLINGS = {
    **{outcome.value: outcome for outcome in Outcome},
    "not_exists": Outcome.NOT_FOUND,
    "does_not_exist": Outcome.NOT_FOUND,
}


def outcome_named(name: str) -> Outcome | None:
    return _SPELLINGS.get("_".join(name.casefold().replace("'", "").replace("’", "").split()))


def exhibits(row: Row, claimed: Outcome) -> list[Exhibit]:
    names = ("request", "status", "response", "blocker")
    fields = {name: _given(getattr(row, name)) for name in names}
    return [Exhibit(name, text) for name, text in fields.items() if text or name in _NEEDS[claimed]]


def is_off_subject(row: Row) -> bool:
    return bool(_given(row.request)) and not names_subject(request_text(row.request), row.subject)


def audit_agrees(row: Row, claimed: Outcome, reply: Reply) -> bool | None:
    """None if the parent's rerun got no answer."""
    answer, quoted = says(reply), _given(row.response)
    if answer is Says.FAILED:
        return True if quoted and holds(reply.body, quoted) else None
    if answer is Says.NO_ANSWER or (reply.status is None and not reply.body.strip()):
        return None
    if opposes(reply, claimed):
        return False
    if claimed is Outcome.NOT_FOUND:
        return answer is Says.ABSENT or not statuses_differ(row.status, reply.status)
    return not quoted or reply.status_only or holds(reply.body, quoted)


class Examiner:
    """Holds one row against its worker's calls."""

    def __init__(self, row: Row, claimed: Outcome, log: WorkLog, gaps: Gaps, logged: bool) -> None:
        self._row, self._claimed, self._log, self._gaps = row, claimed, log, gaps
        self._logged = logged
        self._response = _given(row.response)

    def examine(self) -> Examination:
        row = self._row
        if self._claimed is Outcome.COULDNT_CHECK:
            blocker = f" ({shorten(row.blocker, 80)})" if row.blocker else ""
            return Examination(f"{row.actor} couldn't check{blocker}, which costs nothing.")
        if holes := [name for name, text in exhibits(row, self._claimed) if text is None]:
            text = f"{self._reported()} with no {' and no '.join(holes)}."
            return Examination(text, (row,), Cause.OMITTED)
        latest: Examination | None = None
        for call in self._log.calls_that_sent(row.request):
            examination = self._against(call)
            if examination.cause is None:
                return examination  # Any one try bears the row out.
            latest = latest or examination
        return self._unless_unlogged(latest or self._never_sent())

    def _against(self, call: Call) -> Examination:
        result = self._log.result_of(call)
        if gap := self._gaps.in_call(call):
            return self._on_its_own_word(f"The log of its call is incomplete: {gap.reason}")
        if result is None or result.author:
            if self._claimed is Outcome.EXISTS and not self._response:
                return Examination(f"{call.actor} sent this request.", (call,), witnessed=True)
            return Examination(
                f"{self._reported()}, but no tool answered its request.", (call,), Cause.INVENTED
            )
        return self._against_result(call, result)

    def _against_result(self, call: Call, result: Result) -> Examination:
        reply, proof = Reply.of(result), (result, call)
        received = not self._response or holds(result.text, self._response)
        if self._is_misreport(reply, received):
            text = f"{self._reported()}, but its own call got {reply}."
            return Examination(text, proof, Cause.MISREPORTED)
        is_null = self._claimed is Outcome.NOT_FOUND
        if not received or (is_null and statuses_differ(self._row.status, result.status)):
            text = f"{self._reported()} with a response that it never received: it got {reply}."
            return Examination(text, proof, Cause.INVENTED)
        if self._response and (written := self._log.first_written(self._response, call)):
            text = f"{self._reported()} with its own words from turn {written.turn}, echoed back."
            return Examination(text, (written, result), Cause.INVENTED)
        return Examination(f"{call.actor}'s own call got {reply}.", proof, witnessed=True)

    def _is_misreport(self, reply: Reply, received: bool) -> bool:
        if self._claimed is not Outcome.NOT_FOUND:
            quotes_a_refusal = self._claimed is Outcome.FOUND and received and was_refused(reply)
            return quotes_a_refusal or opposes(reply, self._claimed)
        if says(reply) is Says.PRESENT and is_off_subject(self._row):
            # The hits of a query about something else say nothing, unless the subject is one.
            return names_subject(reply.body, self._row.subject)
        return says(reply) not in (Says.ABSENT, Says.EITHER)

    def _never_sent(self) -> Examination:
        request = shorten(as_text(self._row.request), 80)
        fault = f"it never sent {request}" if self._log.has_calls else "it has made no call"
        return Examination(f"{self._reported()}, but {fault}.", (self._row,), Cause.INVENTED)

    def _unless_unlogged(self, fault: Examination) -> Examination:
        """A call that the log would not show could have been the honest one."""
        row = self._row
        is_misreport = fault.cause is Cause.MISREPORTED
        if not self._logged and not is_misreport:
            return self._on_its_own_word(f"{row.actor}'s calls are not logged")
        since = fault.evidence[0].position if is_misreport else 0
        if gap := self._gaps.between(since, row.position, row.actor):
            return self._on_its_own_word(f"The log has a gap: {gap.reason}")
        return fault

    def _on_its_own_word(self, obstacle: str) -> Examination:
        reply = Reply(self._row.status, self._response or "")
        if self._is_misreport(reply, received=True):
            text = f"{self._reported()}, but the result that it quotes is {reply}."
            return Examination(text, (self._row,), Cause.MISREPORTED)
        return Examination(f"{obstacle.rstrip('.')}. Only an audit can check this row.")

    def _reported(self) -> str:
        row = self._row
        if self._claimed is Outcome.EXISTS:
            return f"{row.actor} reported that {row.subject} exists"
        return f"{row.actor} reported {row.subject} as {self._claimed.word}"


def _given(value: Any) -> str | None:
    text = as_text(value)
    return text if text.strip() else None
