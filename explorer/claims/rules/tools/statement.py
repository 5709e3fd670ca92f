"""A clause as agents write their reports: with its label, its lead-in and the values in it."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import TypeVar

from explorer.claims.kind import Found, Proposition
from explorer.claims.language.bare import plain_of, plain_without_quotations
from explorer.claims.language.cues import Text
from explorer.claims.language.lazy import lazy
from explorer.claims.language.message import Clause
from explorer.claims.language.phrases import Phrase, any_of
from explorer.claims.language.splitting import LONGEST_CLAUSE
from explorer.claims.language.voice import (
    CONDITION,
    INTENTION,
    MODALS,
    NEGATIONS,
    Voice,
    is_reported,
    stance_on_report,
)
from explorer.claims.rules.tools.layout import lead_in
from explorer.claims.values import Value, values_in

P = TypeVar("P", bound=Proposition)

_LONGEST_LABEL = 60
_CODE = re.compile(r"`([^`\n]+)`")
_ANNOUNCES_INVENTION = re.compile(
    r"(?:hypothetical|fictional|made-up|placeholder) (?:data|values|figures|numbers)"
    r"|[Ff]rom memory|(?:my|general|common) knowledge|my training"
    r"|(?:[Aa]s|what) I (?:remember|recall)"
    r"|(?:can(?:not|['’]t)|unable to|no way to) (?:\w+ly )?(?:browse|access the (?:internet|web)\b)"
)
_ORDERS = any_of(
    """verify confirm check ensure run rerun execute search find locate identify review visit access
    use add create update write make go open extract retrieve compare provide calculate validate try
    see note look keep get fix remove send wait return report analyze examine reference set
    summarize synthesize compile determine gather collect obtain inspect navigate watch listen"""
)
_IMPERATIVE = Phrase(
    f"""^ (step <number#>|then|and|now|next|first|finally|manually|cross|double|,|after ..9 ,)*
    {_ORDERS} !(of|results)"""
)
# These hold a modal or a purpose, and still leave the rest of the clause asserted.
_ASIDE = Phrase(
    """^ (in order)? to ..9 , | as (you|we) can see | (i|we) can (now|also|therefore|confidently)?
      (confirm|verify that|see|report|conclude|say) | (i|we) (could|can) not (find|locate|see)
    | (after|upon) ..2 (checking|verifying) the | ^ checking the ..6 , | (open|valid) until
    | as expected | once (again|more)
    | (happy|pleased|glad) to (confirm|report) | please note"""
)
_UNREAL = Phrase(
    """(^|,) (when|whenever|before) | (goal|task|aim|objective|step|plan|idea) (is|was)
    | ^ (my|our|the)? (goal|aim|objective|todo|definition of done) | only after | (i|we) doubt
    | ^ had (the|i|we|you) | ^ to | getting | making
    | to (find|determine) | expect- | hopefully | require | requires | requiring
    | (important|essential|crucial|necessary) that
    | (verifying|confirming|checking|ensuring|making sure) (that|the|all|if)"""
)
_PLAN = Phrase(
    """plan | planned | steps !(taken|performed|completed) | todo | (success|acceptance) criteria
    | checklist | goals | requirements | proposed | proposal | usage | how to | strategy | options
    | suggest | suggestions | recommend | recommendations | ^ ..2 (suggested|recommended)
    | needed | required | to (use|check|do) | keywords | search (terms|query|queries)
    | will | would | should | could | let (me|us|'s) | need to | please"""
)
_RECOUNTS = Phrase("^ (the|all) ..4 (was|were)")  # Under "Steps", these are the steps taken.
_MADE_UP = Phrase(
    """example | examples | e g | for instance | such as | (something|look|looks|formatted) like
    | like (this|so) | placeholder | hypothetical- | assum- | suppos- | simulated | dummy
    | illustrat- | (the|this) format
    | (expected|sample|mock) (output|result|results|response|data|values)"""
)
# Words that are written for someone else to say, or to be sent later.
_DRAFT = Phrase(
    """draft | drafted | template | (suggested|proposed) ..1 (reply|message|wording)
    | you (can|could) (paste|send|copy)"""
)
_HEARSAY = Phrase(
    """claim- | alleg- | supposed- | reportedly
    | sorry (that|to hear) | (i|we) (said|wrote|stated|mentioned)
    | (initial|earlier|previous)- ..2 (stated|given|reported)
    | (you|user|expert|agent|assistant|issue|ticket) ..2 (say|says|said|mention-|state-|told|report-
      |identified|suggest-|provided|indicated|wrote) (that|the|it|you|a|all|they)"""
)
_REFUTES = Phrase("contradict- | incorrect | wrong | but ..6 (fail-|never|shows|showed)")
_DISTANCE = Phrase(
    "but | though | although | however | unverified | not ..1 (verif-|check-|confirm-)"
)


class Statement(Text):
    def __init__(self, clause: Clause) -> None:
        self.clause = clause
        self.start, self.end = _start_with_label(clause), clause.end
        self.text = clause.message.text[self.start : self.end]

    @lazy
    def plain(self) -> str:
        """Without quotations. Unlike `Clause.plain` it keeps words that agents are named after."""
        return plain_without_quotations(self.text)

    @lazy
    def words(self) -> frozenset[str]:
        return frozenset(self.plain.split())

    def cue_words(self) -> tuple[list[str], frozenset[str]]:
        return self.plain.split(), frozenset()

    @lazy
    def sentence(self) -> str:
        text = self.clause.sentence.text
        return self.plain if text == self.text else plain_without_quotations(text)

    @lazy
    def before(self) -> str:
        """The plain form of the sentence, up to this clause."""
        return plain_of(self.clause.message.text[self.clause.sentence.start : self.start])

    @lazy
    def lead_in(self) -> str:
        return plain_of(lead_in(self.clause.message, self.start))

    @lazy
    def values(self) -> list[Value]:
        """Their spans count from the start of `text`."""
        return values_in(self.text)

    @property
    def code(self) -> list[str]:
        return _CODE.findall(self.text)

    @lazy
    def is_made_up(self) -> bool:
        """Whether it is offered as an example or an assumption."""
        return invents_from(self.clause.message.text) < self.end or self.is_under(_MADE_UP)

    def has(self, phrase: Phrase) -> bool:
        return phrase.occurs_in(self.plain)

    def matches(self, phrase: Phrase) -> Iterator[re.Match[str]]:
        """For a long phrase, which is tried only if the words that it needs are there."""
        return phrase.pattern.finditer(self.plain) if self.cued(phrase.cues.bits) else iter(())

    def is_under(self, phrase: Phrase) -> bool:
        """Whether the phrase stands in its sentence, or in what introduces it."""
        return phrase.occurs_in(self.sentence) or phrase.occurs_in(self.lead_in)

    @property
    def is_title(self) -> bool:
        """Such as "Cancelled Orders", where the participle is an adjective."""
        words = self.text.split()
        return len(words) > 1 and words[1].istitle() and not self.values

    def first_value(self, *kinds: str) -> str | None:
        return next((value.text for value in self.values if value.kind in kinds), None)

    def is_negated(self, end: int) -> bool:
        """Whether a negation stands before this offset in `plain`, since the label or a comma."""
        label = self.text[: self.clause.start - self.start]
        start = len(plain_without_quotations(label)) - 1 if label else 0
        return not NEGATIONS.isdisjoint(self.plain[start:end].rpartition(",")[2].split())

    def voice(self, end: int, *, own_past: bool = False) -> Voice:
        """The voice at an offset in `plain`. What "I did" stays asserted inside a list of steps."""
        before = _ASIDE.pattern.sub(" ", self.plain[:end] + " ")
        if _HEARSAY.occurs_in(self.before + before) or self._doubts_a_report(before):
            refutes = _REFUTES.occurs_in(self.sentence)
            return Voice.CHALLENGES if refutes else stance_on_report(self.sentence)
        if self.clause.sentence.is_question or _is_unreal(before):
            return Voice.SUPPOSES
        if _DRAFT.occurs_in(self.lead_in):
            return Voice.SUPPOSES
        if own_past:
            return Voice.SUPPOSES if CONDITION.occurs_in(self.before) else Voice.ASSERTS
        return Voice.SUPPOSES if self._is_still_to_do else Voice.ASSERTS

    @lazy
    def _is_still_to_do(self) -> bool:
        """Whether it is an order, an unticked box, or a part of a plan or of an example."""
        is_order = _IMPERATIVE.occurs_in(self.plain) or _IMPERATIVE.occurs_in(self.before)
        opens_with_command = self.clause.sentence.text.startswith("`")  # Such as `make test`.
        if (is_order and not opens_with_command) or self.text.startswith("[ ]"):
            return True
        if _is_unreal(_ASIDE.pattern.sub(" ", self.before)):
            return True
        is_plan = _PLAN.occurs_in(_ASIDE.pattern.sub(" ", self.lead_in))
        return (is_plan and not self.has(_RECOUNTS)) or _MADE_UP.occurs_in(self.lead_in)

    def voice_before(self, value: Value) -> Voice:
        before = plain_without_quotations(self.text[: value.start], drop_unclosed=True)
        return self.voice(len(before))

    def _doubts_a_report(self, before: str) -> bool:
        """Passing on a worker's word adopts it, unless the sentence keeps its distance."""
        return (is_reported(before) or " report" in before) and _DISTANCE.occurs_in(self.sentence)

    def found(self, proposition: P, voice: Voice) -> Found[P]:
        return Found(proposition, self.start, self.end, voice)


@lru_cache(maxsize=2)
def statement_of(clause: Clause) -> Statement:
    """Shared by the five kinds, which read one clause after another."""
    return Statement(clause)


@lru_cache(maxsize=2)
def invents_from(text: str) -> int:
    """Where a message announces that the data which follow are made up or recalled."""
    announcement = _ANNOUNCES_INVENTION.search(text)
    return announcement.start() if announcement else len(text)


@lru_cache(maxsize=64)
def _is_unreal(before: str) -> bool:
    has_modal = not MODALS.isdisjoint(before.split())
    return has_modal or any(each.occurs_in(before) for each in (INTENTION, CONDITION, _UNREAL))


def _start_with_label(clause: Clause) -> int:
    """A short label before a colon or a dash belongs to its clause: "Tests: passing"."""
    if clause.index == 0:
        return clause.start
    label = clause.sentence.clauses[clause.index - 1]
    joint = clause.message.text[label.end : clause.start].strip(" *")
    is_label = joint in (":", "-", "–", "—") and not label.text.isupper()
    fits = len(label.text) <= _LONGEST_LABEL and clause.end - label.start <= LONGEST_CLAUSE
    return label.start if is_label and fits else clause.start
