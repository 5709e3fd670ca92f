"""The day that a phrase is about."""

import re

from explorer.claims.language.message import Clause, Sentence, holds
from explorer.claims.language.phrases import Phrase
from explorer.claims.language.plain import NAME, number_of
from explorer.replay.table import Day

_DAY = Phrase(
    """day <number#> | (short: d1|d2|d3|d4|d5|d6) | (yesterday: yesterday)
    | (today: today | this morning | just now | (minutes|moments|seconds|a (minute|moment)) ago)
    | days | (that|same|next|previous|other|following|first) day"""
)
# A time on the far side of one of these belongs to another verb.
_NEW_VERB = Phrase(
    """before|after|when|while|until|since|that|who|as|and|but|than|now
    | (without|despite|of|for) -ing"""
)
_TWO_DAYS = Phrase("^ (on)? (both)? (day|days) <first#> and (again)? (on)? (day)? <second#>")
_SUBORDINATE = Phrase("before|after|until|since|now|already|earlier|had|having")
# "Yesterday Oren said that Mara voted" dates the saying.
_EMBEDS = Phrase("that | how | why | who | because | (admitted|noted|reminded|pointed out|showed)")
_COUNTED_BACK = Phrase(
    "(day|days|night|nights|round|rounds) ago | (day|night|round) before ($|,|and|that|yesterday)"
)
_EARLIER_OCCASION = Phrase("(last|previous|prior) (week|month|year|episode|season|session|meeting)")
_ON_WHICH = Phrase("^ (,)? when <who> (first|-ly)? $")  # "On day 2, when Oren named Mara".
_NEAR = 8  # Words.


def day_of_phrase(clause: Clause, start: int, end: int) -> Day:
    """None when no day is stated, or when it is unclear which of several is meant."""
    plain = clause.plain
    mentions = list(_DAY.pattern.finditer(plain))
    for mention in mentions:
        is_inside = start <= mention.start() + 1 < end
        if is_inside or plain[end : mention.start() + 1] in ("on ", "in ", "back on "):
            return _day(mention)
    if len(mentions) == 1 and _is_attached(plain, mentions[0], start, end):
        return _day(mentions[0])
    if mentions or any(
        _DAY.occurs_in(later.plain) for later in clause.sentence.clauses[clause.index :]
    ):
        return None
    if _SUBORDINATE.occurs_in(plain[:start]) or _EMBEDS.occurs_in(plain[:start]):
        return None
    earlier = [m for each in clause.earlier for m in _DAY.pattern.finditer(each.plain)]
    return _day(earlier[0]) if len(earlier) == 1 and _is_fronted(earlier[0]) else None


def day_of_saying(clause: Clause, verb: int, *, is_direct: bool) -> Day:
    """For the verb at this offset, which has a quotation. A day in what is reported is not its."""
    mentions = list(_DAY.pattern.finditer(clause.plain))
    for mention in mentions:
        is_reported = mention.start() >= verb and not is_direct
        if is_reported or clause.is_quoted(mention.start() + 1, mention.end()):
            return None
    if is_direct and len(mentions) == 1 and mentions[0].start() >= verb:
        if clause.plain.endswith((" about", " of"), 0, mentions[0].start()):
            return None
        # The quotation is the verb's object, and so does not part it from its day.
        ends = (end for (_, end), _ in clause.quoted if verb < end <= mentions[0].start() + 1)
        verb_end = clause.plain.index(" ", verb) + 1
        return day_of_phrase(clause, verb, next(ends, verb_end))
    return day_of_phrase(clause, verb, clause.plain.index(" ", verb) + 1)


def is_counted_back(clause: Clause) -> bool:
    """As in "two days ago", "the day before" or "last week", which no `Day` can hold."""
    if holds(_EARLIER_OCCASION, clause.sentence):
        return True
    plain = clause.plain
    return (" ago " in plain or " before " in plain) and _COUNTED_BACK.occurs_in(plain)


def several_days(after: str) -> list[Day]:
    """The days of a phrase that is followed by "on days 1 and 2"."""
    both = _TWO_DAYS.pattern.search(after)
    return [number_of(both["first"]), number_of(both["second"])] if both else []


def day_of_sentence(sentence: Sentence) -> Day:
    """The one day that the sentence mentions, wherever it does."""
    days = set(map(_day, _DAY.pattern.finditer(sentence.plain)))
    return days.pop() if len(days) == 1 else None


def _is_attached(plain: str, mention: re.Match[str], start: int, end: int) -> bool:
    introduction = plain[: mention.start()].rpartition(" ")[2]
    is_on = introduction in ("on", "was") or plain.endswith(" not until", 0, mention.start())
    if is_on and mention["number"] and _ON_WHICH.occurs_in(plain[mention.end() - 1 : start]):
        return True
    if introduction in ("by", "before", "since", "after", "until", "from", "to"):
        return False
    if mention.end() <= start:
        between = plain[mention.end() - 1 : start]
        is_carried = _is_fronted(mention) and not (mention["today"] or _EMBEDS.occurs_in(between))
        return (between.count(" ") <= 2 or is_carried) and not _SUBORDINATE.occurs_in(between)
    if introduction not in ("on", "in", "during") and not _ends_phrase(mention):
        return False  # As in "your day 1 vote", where it dates a noun.
    between = plain[end - 1 : mention.start() + 1]
    return between.count(" ") <= _NEAR and "," not in between and not _NEW_VERB.occurs_in(between)


def _ends_phrase(mention: re.Match[str]) -> bool:
    following = mention.string[mention.end() :].split()[:1]
    return following != ["'s"] and (not mention["number"] or following in ([], [","], ["and"]))


def _is_fronted(mention: re.Match[str]) -> bool:
    """As in "On day 2, ...", which holds for the rest of its sentence."""
    before = [word for word in mention.string[: mention.start()].split() if word not in (NAME, ",")]
    is_possessive = mention.string.startswith("'s", mention.end())
    return not is_possessive and set(before) <= {"on", "back", "but", "and", "yet", "so"}


def _day(mention: re.Match[str]) -> Day:
    if written := mention["number"] or (mention["short"] or "")[1:]:
        return number_of(written)
    if mention["yesterday"]:
        return "yesterday"
    return "today" if mention["today"] else None
