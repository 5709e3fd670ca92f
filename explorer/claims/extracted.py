"""The claims that a model has found, joined to the rules' readings of the same message."""

import re

from explorer.claims.about import AboutError, proposition_of
from explorer.claims.kind import Found
from explorer.claims.language.message import Message
from explorer.claims.language.splitting import Span
from explorer.claims.language.voice import Voice
from explorer.claims.reading import Reading
from explorer.claims.rules import KINDS
from explorer.replay.moment import Moment
from explorer.trace.events import SuppliedClaim

# Whoever copies a clause may straighten its marks.
_ALIKE = {mark: f"[{marks}]" for marks in ("'‘’", '"“”', "-–—") for mark in marks}


def locate(quote: str, text: str) -> Span | None:
    words = ("".join(_ALIKE.get(sign) or re.escape(sign) for sign in w) for w in quote.split())
    found = re.search(r"\s+".join(words), text)
    return found.span() if found and found[0] else None


def quoted_in(record: SuppliedClaim, message: Message) -> Span | None:
    span = locate(record.quote, message.source.logged)
    return span and message.source.as_edited(span)


def with_extracted(
    readings: list[Reading], records: list[SuppliedClaim], message: Message, moment: Moment
) -> tuple[list[Reading], list[SuppliedClaim]]:
    """The rules' readings joined by a model's, and the records that are still to be shown."""
    others = []
    for record in records:
        if record.found_by and (reading := _reading(record, message, moment)):
            readings = _joined(readings, reading)
        else:
            others.append(record)
    return sorted(readings, key=lambda each: each.found.start), others


def _reading(record: SuppliedClaim, message: Message, moment: Moment) -> Reading | None:
    kind, span = KINDS.get(record.kind), quoted_in(record, message)
    if kind is None or span is None or record.about is None:
        return None
    try:
        proposition = proposition_of(kind, record.about, message.names)
    except AboutError:
        return None
    clause = next((each for each in message.clauses() if each.end > span[0]), None)
    if clause is None:
        return None
    proposition = kind.completed(proposition, clause)
    found, key = Found(proposition, *span, Voice.ASSERTS), (kind.name, proposition.key(moment))
    return Reading(kind, found, clause, key, kind.judge(proposition, moment), record.found_by)


def _joined(readings: list[Reading], new: Reading) -> list[Reading]:
    """Flagged words get no other verdict, and a rule has the first say on what is adopted."""
    same_words = [each for each in readings if each.overlaps(new.found.start, new.found.end)]
    rivals = [each for each in same_words if each.found.voice is not Voice.ALLUDES]
    is_known = any(
        each.key == new.key and (each.judgement is None or not new.is_flag) for each in rivals
    )
    if new.judgement is None or is_known or any(each.is_flag for each in rivals):
        return readings
    outdone = [each for each in same_words if each.judgement] if new.is_flag else []
    return [*(each for each in readings if each not in outdone), new]
