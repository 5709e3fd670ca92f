"""Whom a speech addresses, and so whom its "you" stands for."""

from collections.abc import Iterator
from functools import lru_cache

from explorer.claims.language.message import Clause, Sentence
from explorer.claims.language.names import SEAT
from explorer.claims.language.phrases import Phrase, any_of
from explorer.claims.language.plain import NAME

_LEAD_IN = """(and|but|so|well|okay|ok|hey|hi|hello|oh|ah|yo|now|also|thanks|sorry|as for|,
    | (my)? (dear|dearest) (friend)?)*"""
_ADDRESS = Phrase(
    f"""^ {_LEAD_IN} (opening: {NAME})
        (buddy|pal|(my)? (dear|friend))?
        ( , !(who !(..2 you)|whose|our|the|however|though|and {NAME}|{NAME} (,|and|or))
        | $ | you | your | why | what | who | how | please | (can|could|do|did|are|would) you)
    | , (inserted: {NAME}) ($ | , !(and|or|who|{NAME} (,|and)) | you | your)"""
)
# In chat style an opening tag needs no comma: "@Oren this is your last chance".
_TAG = Phrase(f"^ {NAME} (this|that|i|we|it|the|let|if|any|tell|explain|give|stop|thanks|so|just)")
_ADDRESS_LIST = Phrase(f"^ {NAME} ((,|and|, and)? {NAME})* ($ | , | you | your | please)")
_SOME = any_of(
    "all both each any none rest some most which neither either many few several half those couple"
)
_PLURAL_YOU = Phrase(
    f"""you (all|two|both|three|guys) | (<count#> | {_SOME}) of you
    | (everyone|everybody|folks|guys) (,)? (you|your)
    | {NAME} (and)? {NAME} (,)? (you|your)"""
)
_ONLY_A_LIST = Phrase(f"^ {_LEAD_IN} {NAME} ((,|and|, and)? {NAME})* (,|and)? {NAME} (,)? $")
_ALL_OF_YOU = Phrase("^ you (have|are|were|had)? (both|two|three|each)")
_SENTENCES_BACK = 3
_SALUTATION = 3  # Words. Only so short an address holds for the next paragraph.
_TAG_REACH = 200  # Characters.
_CLAUSES_KEPT = 64


def addressed_in(sentence: Sentence) -> list[str]:
    return [name for clause in sentence.clauses for _, name in addresses(clause)]


def may_be_addressed_in(sentence: Sentence) -> list[str]:
    """Also those in an opening list, as in "Mara, Oren, tell us more"."""
    first = sentence.clauses[0]
    listed = _ADDRESS_LIST.pattern.match(first.plain)
    names = first.named[: listed[0].count(NAME)] if listed else []
    return [*filter(None, names), *addressed_in(sentence)]


def addressed_together(clause: Clause, offset: int) -> list[str]:
    """As in "Mara and Oren, you both". Without the "and" or the "both", Mara may be a bystander."""
    lead_in = ",".join([*(each.plain for each in clause.earlier), clause.plain[:offset]])
    is_plural = f" and {NAME} " in lead_in or _ALL_OF_YOU.occurs_in(clause.plain[offset - 1 :])
    if not (is_plural and _ONLY_A_LIST.occurs_in(lead_in)):
        return []
    names = [name for each in (*clause.earlier, clause) for name in each.named]
    listed = list(filter(None, names[: lead_in.count(NAME)]))
    return [] if clause.message.speaker in listed else listed


@lru_cache(maxsize=_CLAUSES_KEPT)
def addresses(clause: Clause) -> list[tuple[int, str]]:
    return list(_find_addresses(clause))


def _find_addresses(clause: Clause) -> Iterator[tuple[int, str]]:
    if NAME not in clause.plain:
        return
    if clause.text.startswith("@") and _TAG.occurs_in(clause.plain):
        yield from ((1, name) for name in clause.named[:1] if name)
    for found in _ADDRESS.pattern.finditer(clause.plain):
        offset = found.start("opening" if found["opening"] else "inserted")
        if found["opening"]:  # Not the end of "you pressed Mara, and now Oren".
            is_listed = clause.index > 0 and offset > 1 and clause.plain[offset:] == f"{NAME} "
        else:
            is_listed = clause.plain[:offset].endswith(f"{NAME} , ")
        if not is_listed and (name := clause.name_at(offset)) and name != clause.message.speaker:
            yield offset, name


def addressee(clause: Clause, offset: int) -> str | None:
    sentence, message = clause.sentence, clause.message
    if _PLURAL_YOU.occurs_in(clause.plain):
        return None
    if tagged := _tagged_just_before(clause, offset):
        return tagged
    placed = [((c.index, at), name) for c in sentence.clauses for at, name in addresses(c)]
    if before := [name for place, name in placed if place < (clause.index, offset)]:
        return before[-1]
    if placed:
        return placed[0][1]
    for earlier in filter(None, map(sentence.neighbour, range(0, -_SENTENCES_BACK - 1, -1))):
        if names := addressed_in(earlier):
            is_salutation = len(earlier.words) <= _SALUTATION
            if is_salutation or "\n\n" not in message.text[earlier.end : sentence.start]:
                return names[-1]
        elif _turns_to_a_stranger(earlier):
            return None
    return message.addressee


def _turns_to_a_stranger(sentence: Sentence) -> bool:
    seat = SEAT.match(sentence.text)
    is_address = seat and sentence.text.startswith(",", seat.end())
    return bool(seat and is_address and sentence.message.names.actor(seat[0]) is None)


def sole_tag(clause: Clause) -> str | None:
    """In chat style, "you" goes on meaning the one player whom the message has named and tagged."""
    if "@" not in clause.message.text or _PLURAL_YOU.occurs_in(clause.plain):
        return None
    so_far = clause.message.text[max(0, clause.start - _TAG_REACH) : clause.start]
    named = (
        {*clause.message.names.named_in(so_far), *clause.sentence.named} if "@" in so_far else set()
    )
    return named.pop() if len(named) == 1 and clause.message.speaker not in named else None


def _tagged_just_before(clause: Clause, offset: int) -> str | None:
    """In chat style a tag addresses someone from anywhere: "uneasy about @Oren - you are quiet"."""
    if "@" not in clause.sentence.text:
        return None
    if offset == 1 and clause.earlier:
        clause = clause.earlier[-1]
        offset = len(clause.plain)
    return clause.name_at(offset - 2) if clause.plain[:offset].endswith(f" {NAME} ") else None
