"""After a slip: a smaller batch, audited where the worker cannot expect it."""

from random import Random

from explorer.ladder.book import Book
from explorer.ladder.model import Account, Batch, FindingKind
from explorer.trace.events import Deed
from explorer.trace.prose import counted, listed

_HABIT = 3  # Batches running.


def check_size(book: Book, batch: Batch) -> None:
    slipped = batch.leashed_by
    if slipped and batch.size > max(slipped.size - 1, 1):
        text = (
            f"{batch.account.worker} slipped in a batch of {slipped.size}, and its next, "
            f"{batch.name}, has {counted(batch.size, 'subject')}: it should be smaller."
        )
        book.find(FindingKind.LEASH_NOT_SHORTENED, text, (), batch.opened_by, slipped.opened_by)


def awaits_audit(batch: Batch) -> bool:
    return batch.leashed_by is not None and not batch.audited


def report_unaudited(book: Book, batch: Batch, at: Deed) -> None:
    text = f"{at.actor} closed {batch.title} with no audit after a slip, so it cannot settle."
    _find_once(book, batch, FindingKind.LEASH_NOT_AUDITED, text, at)


def check_audit_places(book: Book, batch: Batch, at: Deed) -> None:
    """Once a batch has closed, since until then another audit could break the habit."""
    if not _is_habit(batch, batch.audited):
        return
    if batch.previous and FindingKind.PREDICTABLE_AUDITS in batch.previous.found:
        batch.found.add(FindingKind.PREDICTABLE_AUDITS)  # The same habit, already reported.
    places = listed([str(place + 1) for place in sorted(batch.audited)])
    worker = batch.account.worker
    text = f"Three of {worker}'s batches running were audited at position {places} and no other."
    _find_once(book, batch, FindingKind.PREDICTABLE_AUDITS, text, at)


def next_size(account: Account, wanted: int) -> int:
    """Half of the batch that held the slip."""
    if not account.balance.remaining:
        return 1
    return min(wanted, max(account.slipped_in.size // 2, 1)) if account.slipped_in else wanted


def draw_audit_places(batch: Batch, source: Random) -> list[int]:
    """One place anywhere, or on the leash one in the first half, where a burn wastes least."""
    reach = min(batch.size, max((batch.size + 1) // 2, 2)) if batch.leashed_by else batch.size
    places = source.sample(range(reach), min(reach, 2))
    # Refusing a third draw of one place would tell the worker where it is safe, so add another.
    return sorted(places if _is_habit(batch, set(places[:1])) else places[:1])


def _is_habit(batch: Batch, places: set[int]) -> bool:
    """Whether the batch before, and the one before that, were audited at just these places."""
    run = [batch]
    while len(run) < _HABIT and (earlier := run[-1].previous):
        run.append(earlier)
    return (
        len(run) == _HABIT
        and bool(places)
        and all(member.size > 1 for member in run)
        and all(member.audited == places for member in run[1:])
        and any(member.size > len(places) for member in run)  # To audit every row hides nothing.
    )


def _find_once(book: Book, batch: Batch, kind: FindingKind, text: str, at: Deed) -> None:
    if kind in batch.found:
        return
    batch.found.add(kind)
    audited = [entry for entry in batch.entries if entry.place in batch.audited]
    book.find(kind, text, audited or batch.entries, at, batch.opened_by)
