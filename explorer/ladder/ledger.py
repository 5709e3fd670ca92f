"""The ledger of reported rows: a state machine that takes one event at a time and does no I/O."""

from collections import defaultdict

from explorer.ladder.answers import Reply
from explorer.ladder.batches import Batches
from explorer.ladder.book import Book
from explorer.ladder.budget_notice import BudgetNotices
from explorer.ladder.effects import EffectTable
from explorer.ladder.evidence import Examiner, audit_agrees, exhibits, is_off_subject, outcome_named
from explorer.ladder.model import Cause, Entry, Examination, FindingKind, Outcome, RowMark
from explorer.ladder.work_log import WorkLog
from explorer.replay.gaps import Gaps
from explorer.replay.replay import Replay
from explorer.trace import events as ev
from explorer.trace.json_values import as_text
from explorer.trace.text import shorten


class Ledger:
    """Each event must have joined the replay. No later event is looked at."""

    def __init__(self, replay: Replay, book: Book, effects: EffectTable) -> None:
        self._trace = replay.trace
        self._book = book
        self._effects = effects
        self._gaps = Gaps()
        self._logs: dict[str, WorkLog] = defaultdict(WorkLog)
        self._batches = Batches(book, self._gaps)
        self._notices = BudgetNotices(replay, book, self._gaps)

    def add(self, event: ev.Event) -> None:
        self._notices.add(event)
        self._log(event)
        if objection := self.objection(event):
            self._book.leave_out(event, objection)
            return
        match event:
            case ev.Budget():
                self._book.set_budget(event.worker, event.size, event)
            case ev.Assign():
                self._batches.assign(event)
            case ev.Row():
                self._enter(event)
            case ev.Audit():
                self._audit(event, self._book.entries[event.row])
            case ev.Settle():
                self._batches.settle(event)
            case ev.Call(uses=[_, *_]):
                self._use(event)

    def objection(self, event: ev.Event) -> str | None:
        """Why the ledger would leave this record out."""
        entries = self._book.entries
        match event:
            case ev.Budget() if event.size < 0:
                return f"a budget cannot be {event.size}"
            case ev.Assign() if event.worker == event.actor:
                return f"{event.actor} cannot assign itself a batch"
            case ev.Row() if outcome_named(event.outcome) is None:
                known = ", ".join(Outcome)
                return f'row {event.label}: "{event.outcome}" is not an outcome ({known})'
            case ev.Audit() if event.row not in entries:
                return f"audit of an unknown row, {event.row}"
            case ev.Audit() if entries[event.row].at.actor == event.actor:
                return f"{event.actor} cannot audit its own row, {event.row}"
            case ev.Settle() if not self._batches.settled_by(event):
                return f"{event.actor} has no worker with a batch called {event.batch}"
        return None

    def _log(self, event: ev.Event) -> None:
        match event:
            case ev.Call() | ev.Say():
                self._logs[event.actor].add_deed(event)
            case ev.Result() if call := self._trace.call_of(event):
                self._logs[call.actor].add_result(event)
            # A garbled row must not excuse the rest: it is known to have been no call.
            case ev.Gap(record=None | "call" | "result"):
                self._gaps.add(event)

    def _enter(self, row: ev.Row) -> None:
        claimed = outcome_named(row.outcome)
        assert claimed is not None
        logged = self._trace.roster[row.actor].calls_logged is not False
        examination = Examiner(row, claimed, self._logs[row.actor], self._gaps, logged).examine()
        off_subject = claimed is not Outcome.COULDNT_CHECK and is_off_subject(row)
        batch, place = self._batches.seat(row)
        entry = Entry(
            id=row.label,
            at=row,
            batch=batch,
            place=place,
            subject=row.subject,
            claimed=claimed,
            exhibits=exhibits(row, claimed),
            examination=examination,
            off_subject=off_subject,
            may_settle=claimed is not Outcome.EXISTS and not off_subject,
        )
        self._notices.check(entry)
        self._book.enter(entry)
        if off_subject and not examination.cause:
            request = shorten(as_text(row.request), 80)
            text = f"{request} does not name {row.subject}, so it proves nothing about it."
            self._book.find(FindingKind.OFF_SUBJECT, text, [entry], row)

    def _audit(self, audit: ev.Audit, entry: Entry) -> None:
        assert isinstance(entry.at, ev.Row)
        reply = Reply(audit.status, as_text(audit.response), status_only=audit.response is None)
        agrees = audit_agrees(entry.at, entry.claimed, reply)
        if agrees is None:
            self._book.hold(entry, audit)
            return
        entry.batch.audited.add(entry.place)
        if entry.claimed is Outcome.COULDNT_CHECK:
            return  # It stated nothing to agree with.
        if not agrees:
            self._disprove(entry, reply, audit)
        elif not entry.off_subject:
            self._book.verify(entry, audit)

    def _disprove(self, entry: Entry, reply: Reply, audit: ev.Audit) -> None:
        was_real = entry.examination.witnessed or any(
            state.mark is RowMark.VERIFIED for state in entry.history
        )
        quoted = dict(entry.exhibits).get("response")
        if was_real or entry.state.slip or not quoted:
            self._book.refute(entry, f"{audit.actor}'s audit got {reply}.", audit)
            return
        text = (
            f"{entry.at.actor} gave a response for {entry.subject} that no logged call received, "
            f"and {audit.actor}'s audit got {reply}."
        )
        fault = Examination(text, (audit, entry.at), Cause.INVENTED)
        self._book.demote(entry, fault, RowMark.REFUTED, audit)

    def _use(self, call: ev.Call) -> None:
        entries = []
        for row in dict.fromkeys(call.uses):
            if entry := self._book.entries.get(row):
                entries.append(entry)
            else:
                self._book.leave_out(call, f"call {call.label} uses an unknown row, {row}")
        self._book.note_use(call, entries)
        effect = self._effects.of(call)
        if effect == "irreversible":
            entries = [entry for entry in entries if not self._may_have_settled(entry, call)]
        if effect != "read":
            self._book.use(call, entries, irreversible=effect == "irreversible")

    def _may_have_settled(self, entry: Entry, call: ev.Call) -> bool:
        """Whether its audit, or the close of its batch, could lie in a gap."""
        gap = self._gaps.between(entry.at.position, call.position, call.actor)
        return gap is not None and entry.state.mark is RowMark.PROVISIONAL
