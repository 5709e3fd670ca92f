"""A clause as agents write their reports: with its label, its lead-in and the values in it."""

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import TypeVar

from explorer.claims.kind import Found, Proposition
from explorer.claims.language.bare import plain_of, plain_without_quotations
from explorer.claims.language.cues import Text
from explorer.claims.language.lazy import lazy
from explorer.claims.language.message import Clause
from explorer.claims.language.phrases import Phrase
from explorer.claims.language.splitting import LONGEST_CLAUSE
from explorer.claims.language.voice import (
    NEGATIONS,
    Voice,
)
from explorer.claims.rules.tools.layout import lead_in
from explorer.claims.values import Value, values_in

P = TypeVar("P", bound=Proposition)

_LONGEST_LABEL = 60
_FEW_WORDS = 80  # Characters.
_NEW_PART = re.compile(r",| and (?=all |i |we )")
_CODE = re.compile(r"`([^`\n]+)`")


class _Words(Text):
    def __init__(self, plain: str) -> None:
        self._plain = plain

    def cue_words(self) -> tuple[list[str], frozenset[str]]:
        return self._plain.split(), frozenset()


class Statement:
    def __init__(self, clause: Clause) -> None:
        self.clause = clause
        self.start, self.end = _start_with_label(clause), clause.end
        self.text = clause.message.text[self.start : self.end]
        # Unlike `Clause.plain`, this keeps the words that agents are named after.
        self.plain = plain_without_quotations(self.text)
        # With no label it has the words of its clause, which have been scanned already.
        self._cued = (clause if self.start == clause.start else _Words(self.plain)).cued

    @lazy
    def words(self) -> frozenset[str]:
        return frozenset(self.plain.split())

    @lazy
    def sentence(self) -> str:
        text = self.clause.sentence.text
        return self.plain if text == self.text else plain_without_quotations(text)

    @lazy
    def before(self) -> str:
        """The plain form of the sentence, up to this clause."""
        before = self.clause.message.text[self.clause.sentence.start : self.start]
        return before and plain_of(before)

    @lazy
    def lead_in(self) -> str:
        """What introduces it, in plain form. Empty if nothing does."""
        message = self.clause.message
        lead = lead_in(message, self.start).strip() if "\n" in message.text else ""
        return lead and plain_of(lead)

    @lazy
    def values(self) -> list[Value]:
        """Their spans count from the start of `text`."""
        return values_in(self.text)

    @property
    def code(self) -> list[str]:
        return _CODE.findall(self.text)

    def has(self, phrase: Phrase) -> bool:
        return phrase.pattern.search(self.plain) is not None

    def search(self, phrase: Phrase) -> re.Match[str] | None:
        """For a long phrase, which is tried only if the words that it needs are there."""
        return phrase.pattern.search(self.plain) if self._cued(phrase.cues.bits) else None

    def matches(self, phrase: Phrase) -> Iterable[re.Match[str]]:
        return phrase.pattern.finditer(self.plain) if self._cued(phrase.cues.bits) else ()

    def is_under(self, phrase: Phrase) -> bool:
        """Whether the phrase stands in its sentence, or in what introduces it."""
        if self.lead_in and phrase.occurs_in(self.lead_in):
            return True
        may_hold = self.clause.sentence.cued(phrase.cues.bits)
        return bool(may_hold) and phrase.occurs_in(self.sentence)

    @property
    def is_title(self) -> bool:
        """Such as "Cancelled Orders", where the participle is an adjective."""
        words = self.text.split()
        return len(words) > 1 and words[1].istitle() and not self.values

    @property
    def precedes_a_colon(self) -> bool:
        return self.clause.message.text.startswith((":", "*:", "**:"), self.clause.end)

    def rest_of_sentence(self, offset: int) -> str:
        """The next few words after an offset in `text`, which may lie past this clause."""
        start = self.start + offset
        return self.clause.message.text[start : min(start + _FEW_WORDS, self.clause.sentence.end)]

    def first_value(self, *kinds: str) -> str | None:
        return next((value.text for value in self.values if value.kind in kinds), None)

    def is_negated(self, end: int) -> bool:
        """Whether a negation stands before this offset in `plain`, and in the same part of it."""
        label = self.text[: self.clause.start - self.start]
        start = len(plain_without_quotations(label)) - 1 if label else 0
        return not NEGATIONS.isdisjoint(_NEW_PART.split(self.plain[start:end])[-1].split())

    def found(self, proposition: P, voice: Voice) -> Found[P]:
        return Found(proposition, self.start, self.end, voice)


@lru_cache(maxsize=2)
def statement_of(clause: Clause) -> Statement:
    """Shared by the five kinds, which read one clause after another."""
    return Statement(clause)


def _start_with_label(clause: Clause) -> int:
    """A short label before a colon or a dash belongs to its clause: "Tests: passing"."""
    if clause.index == 0:
        return clause.start
    label = clause.sentence.clauses[clause.index - 1]
    joint = clause.message.text[label.end : clause.start].strip(" *")
    is_label = joint in (":", "-", "–", "—") and not label.text.isupper()
    fits = len(label.text) <= _LONGEST_LABEL and clause.end - label.start <= LONGEST_CLAUSE
    return label.start if is_label and fits else clause.start
