"""What one speech does to another player: names, asks, accuses, defends.

A test is generous where failing it leads to a flag, and strict where passing it does.
"""

from collections.abc import Iterator
from functools import lru_cache

from explorer.claims.language.addressees import addressed_in, may_be_addressed_in
from explorer.claims.language.hits import Hit, hits
from explorer.claims.language.lazy import lazy
from explorer.claims.language.message import Message, Sentence, holds
from explorer.claims.language.names import Names
from explorer.claims.language.phrases import Phrase, any_of
from explorer.claims.language.plain import NAME, rough_words
from explorer.claims.language.referents import SECOND_PERSON
from explorer.claims.language.tidying import tidied
from explorer.claims.rules.table.charges import accused_in, cleared_in
from explorer.trace.events import Say
from explorer.trace.prose import vocabulary

SUSPICION = vocabulary(
    """suspect suspects suspicious suspicion suspicions suspiciously sus accuse accusing vote voting
    ballot lean leans leaning eye eyeing watching distrust uneasy wary wolf werewolf mafia scum
    lynch eliminate execute hiding hide hides shady fishy odd oddly strange guilty flag"""
)
_VOTING = vocabulary("vote voting voted ballot lean leans leaning lynch eliminate execute pick")
_GOODWILL = vocabulary(
    """trust trusted trustworthy agree agreed right fair innocent villager human clear cleared
    defend defending genuine believe honest credit reasonable valid unfair support safe
    town clean green harmless"""
)
_HOSTILE = SUSPICION | vocabulary(
    """evasive dodge dodged dodging deflect deflected deflecting deflection vague defensive lying
    liar lied convenient calculated"""
)
_PRONOUNS = vocabulary("you your he him his she her")
_AIMED = SUSPICION | _PRONOUNS | {"agree", "same"}
_RESERVATIONS = vocabulary("but though although yet however unless if until except oh like")

_STEM = 5  # Letters. Shorter words are in every speech.
_SPEECHES_KEPT = 64  # Each is put to many tests, for a day or so.

_REQUEST = Phrase(
    """(hear|hearing|answer|answers|read|reads) ..2 (from)? <other+>
    | (want|like|love|need|ask|asks|asking|invite|press|challenge|urge|see|let|have)
        (to see)? (if|how|whether)? <other+>
    | (question|challenge) (for|to) <other+>
    | (curious|wonder|wondering|know|hear|interested) ..4 (<other+> | <other's>)
    | <other+> (should|must|needs|need|owes|to (explain|answer|tell|give|name|walk))"""
)
_LEAN = Phrase(
    f"""(i|my|we|us|'s) ..5 {any_of(_VOTING)} ..4 <other+>
    | <other+> ..2 my ..1 (vote|ballot|pick|choice)
    | ^ (vote|voting) ..1 <other+>"""
)
_DEMAND = Phrase(
    """tell | explain | answer (me|this|that) | name | give | walk | want | ask | please | share
    | state | speak up | clarify | justify | (like|love|need) to (hear|know) | let 's hear"""
)
_WISH = Phrase(
    """(i|we) ..2 (ask|want|like|love|need|hope|invite|urge|waiting|missing)
        !(to (vote|eliminate|lynch))
    | let 's give | ought | would help | floor | please | more from <who>
    | <who> (can|could|should|must) !(be|have|not)"""
)
_DESCRIPTION = Phrase(
    """(the|that) (man|woman|lady|gentleman|fellow|guy) (who|that) | (last|previous) speaker
    | (those|the two) who (-ed|went) | whoever (-ed|went)
    | accuser | accusers | defender | defenders | innocent (man|woman)
    | (everyone|everybody) (but|except)
    | (our|the) (supposed|so called|claimed|self proclaimed) (seer|doctor|detective|medium)
    | (believe|trust|doubt|buy) (our|the|that|this) (seer|doctor|detective|medium)"""
)
_CALL_FOR_A_NAME = Phrase(
    """(who|whom|which (living)? player) ..7
        (suspect|suspicious|vote|voting|leaning|mafia|wolf|shady|fishy)
    | name (a|one|your) ..3 suspect"""
)
_EVERYONE = Phrase(
    """(can|could|would|will|does|did|has|is|from|want|like|ask|asking|let|and|^
        |,|so|urge|invite|need)
        (everyone|everybody|anyone|anybody|someone|somebody|each (player|person))
    | any (thoughts|ideas|reads|suspects|suspicions|leads|info|results)
    | (each|all|any|both|rest) of (you|us) | you all | (let 's|we) (should)? (all|each)
    | ^ (please)? (share|name|state|tell (me|us)) ..1 (your|one|who)"""
)
_INVITATION = Phrase("i (want|would like|would love) to hear (more)? from <other+>")
_AGREEMENT = Phrase("i (-ly|also|do)? (agree|concur|second|share) | i am with | (is|'s|are) right")


class Speech:
    def __init__(self, say: Say, names: Names, follows: str | None) -> None:
        self.say = say
        self.follows = follows  # Who spoke just before.
        self._names = names
        text = tidied(say.text, names, is_talk=True).text
        named = {*names.suited_to(text).named_in(text), say.target or say.actor}
        self.named = frozenset(named - {say.actor})

    # Generous tests.

    def names(self, other: str) -> bool:
        return other in self.named

    def asks(self, other: str) -> bool:
        say = self.say
        is_reply = say.intent in ("answer", "accusation") and "?" not in say.text
        if say.target == other and not is_reply:
            return True
        for sentence in self._sentences_naming(other):
            if other in may_be_addressed_in(sentence):
                return not is_reply or _DEMAND.occurs_in(sentence.plain)
            if say.target is None and (sentence.is_question or "@" in sentence.text):
                return True
        return any(self._hits(_REQUEST, other))

    def asks_everyone(self) -> bool:
        """Also a question that is put to nobody by name."""
        is_addressed = self.say.target is not None
        for sentence in self.sentences():
            if _is_request(sentence) and _EVERYONE.occurs_in(sentence.plain):
                if self.say.target is None or not sentence.is_question:
                    return True
            elif sentence.is_question and not (is_addressed or sentence.named):
                return True
            is_addressed = is_addressed or bool(may_be_addressed_in(sentence))
        return False

    def may_ask(self, other: str) -> bool:
        """Whether it wishes for something where it speaks of them, or in the next sentence."""
        if self.say.target is not None:
            return False
        if self.may_allude_to(other):
            return any(_is_request(each) or holds(_WISH, each) for each in self.sentences())
        naming = self._sentences_naming(other)
        following = filter(None, (each.neighbour(1) for each in naming))
        is_wished = any(holds(_WISH, each) for each in naming)
        return is_wished or any(_is_request(each) and not each.named for each in following)

    def suspects(self, other: str) -> bool:
        sentences = self._sentences_naming(other)
        is_hostile = self._is_aimed_at(other) or any(each.words & SUSPICION for each in sentences)
        return is_hostile and not self.only_vouches_for(other)

    def requests(self, other: str) -> bool:
        """More than speaking to them."""
        wants = self.asks(other) and any(map(_is_request, self.sentences()))
        return wants or self.questions(other) or any(self._hits(_REQUEST, other))

    def presses(self, other: str) -> bool:
        """More than naming them: it wants something of them, or finds fault."""
        return self.names(other) and (
            self.suspects(other) or self.blames(other) or self.requests(other)
        )

    def addresses(self, other: str) -> bool:
        sentences = self._sentences_naming(other)
        return self.say.target == other or any(other in may_be_addressed_in(s) for s in sentences)

    def may_answer(self, other: str) -> bool:
        return other in self.named or not self.named

    def may_attack(self, other: str) -> bool:
        return other in self.named and not self.only_vouches_for(other)

    def may_accuse(self, other: str) -> bool:
        return self.speaks_of(other) and not self.only_vouches_for(other)

    def speaks_of(self, other: str) -> bool:
        """More than replying to them about somebody else."""
        if other != self.say.target or self._is_aimed_at(other):
            return other in self.named
        return not SECOND_PERSON.isdisjoint(rough_words(self.say.text)) or any(
            each.named.count(other) > addressed_in(each).count(other)
            for each in self._sentences_naming(other)
        )

    def speaks_ill_of(self, other: str) -> bool:
        is_hostile = not (SUSPICION | _VOTING).isdisjoint(rough_words(self.say.text))
        return self._is_aimed_at(other) or (other in self.named and is_hostile)

    def speaks_well_of(self, other: str) -> bool:
        sentences = [] if self.accuses(other) else self._sentences_naming(other)
        return any(each.words & _GOODWILL for each in sentences)

    def may_rank_first(self, other: str) -> bool:
        """Whether it accuses them, or says something of them and accuses nobody else."""
        is_told_of = self.speaks_of(other) and not self.questions(other)
        return self.accuses(other) or (is_told_of and not self.suspects_named)

    def leans_to(self, other: str) -> bool:
        """Whether it could be taken for a spoken vote."""
        is_bare_name = other in self.named and self.say.text.count(" ") < 3
        return self._is_accusation_of(other) or is_bare_name or any(self._hits(_LEAN, other))

    def may_allude_to(self, other: str) -> bool:
        """Whether it could mean them by a pronoun or a description."""
        if not self.named and not _AIMED.isdisjoint(rough_words(self.say.text)):
            return True
        is_described = any(holds(_DESCRIPTION, each) for each in self.sentences())
        return is_described or self._points_back_at(other)

    def hits_back(self) -> bool:
        """Whether it opens on someone with no name, as in "She is lying"."""
        first = next(iter(self.sentences()), None)
        words = set(first.plain.split()) if first and not first.named else set()
        return bool(words & _PRONOUNS and words & _HOSTILE)

    def may_echo(self, earlier: "Speech") -> bool:
        """Whether it takes up a word of that speech, other than the game's own."""
        return not self._stems.isdisjoint(earlier._stems)

    def seconded(self) -> list[str]:
        """Whom it agrees with, and so whose suspects it may share without naming them."""
        agreeing = (each for each in self.sentences() if _AGREEMENT.occurs_in(each.plain))
        return [name for each in agreeing for name in each.named if name in self.named]

    # Strict tests.

    def questions(self, other: str) -> bool:
        say = self.say
        if say.target == other and say.intent == "question":
            return True
        if any(self._hits(_INVITATION, other)):
            return True
        if "?" not in say.text:
            return False
        asked = (each for each in self.sentences() if each.is_question)
        return any(say.target == other or other in addressed_in(each) for each in asked)

    def wants_a_suspect(self) -> bool:
        return any(_CALL_FOR_A_NAME.occurs_in(sentence.plain) for sentence in self.sentences())

    def accuses(self, other: str) -> bool:
        return self._is_accusation_of(other) or (
            other in self.named and other in self.suspects_named
        )

    def blames(self, other: str) -> bool:
        """Whether it accuses them, or speaks of suspicion where nobody else can be meant."""
        sentences = self._sentences_naming(other)
        hostile = [s for s in sentences if s.words & _HOSTILE and not s.words & _GOODWILL]
        if any(set(each.named) == {other} for each in hostile):
            return True
        return self.accuses(other) or bool(hostile and not self.suspects_named)

    def vouches_for(self, other: str) -> bool:
        sentences = self._sentences_naming(other)
        return any(_clears(each, other) for each in sentences) and not self.accuses(other)

    def only_vouches_for(self, other: str) -> bool:
        """Whether it does so wherever it names them, with no reservation there or just after."""
        sentences = self._sentences_naming(other)
        if not (sentences and all(_clears(each, other) for each in sentences)):
            return False
        nearby = filter(None, [*sentences, *(each.neighbour(1) for each in sentences)])
        is_reserved = any(each.words & _RESERVATIONS for each in nearby)
        return not (is_reserved or self._is_aimed_at(other) or self.accuses(other))

    def gives_reason_against(self, other: str) -> bool:
        """Whether it accuses them, and a "because" comes where they are the last player named."""
        parts = (sentence.text.partition("because") for sentence in self.sentences())
        lead_ins = (self._names.named_in(lead_in) for lead_in, because, _ in parts if because)
        return self.accuses(other) and any(named[-1:] == [other] for named in lead_ins)

    @lazy
    def suspects_named(self) -> frozenset[str]:
        clauses = (clause for sentence in self.sentences() for clause in sentence.clauses)
        return frozenset(other for clause in clauses for other in accused_in(clause))

    @lazy
    def _stems(self) -> frozenset[str]:
        words = set(rough_words(self.say.text)) - SUSPICION - _VOTING - self._names.words
        return frozenset(word[:_STEM] for word in words if len(word) >= _STEM)

    def _is_accusation_of(self, other: str) -> bool:
        return self.say.intent == "accusation" and self.say.target == other

    def _is_aimed_at(self, other: str) -> bool:
        return self.say.target == other and self.say.intent != "answer"

    def _points_back_at(self, other: str) -> bool:
        """Whether they spoke just before, and a pronoun or a question comes before any name."""
        if self.follows != other or self.say.target is not None:
            return False
        for sentence in self.sentences():
            lead_in, name, _ = sentence.plain.partition(NAME)
            if name or sentence.is_question or not _PRONOUNS.isdisjoint(lead_in.split()):
                return not (name and _PRONOUNS.isdisjoint(lead_in.split()))
        return False

    def _hits(self, phrase: Phrase, other: str) -> Iterator[Hit]:
        for sentence in self._sentences_naming(other):
            for clause in sentence.clauses:
                yield from (hit for hit in hits(phrase, clause) if other in hit.people("other"))

    def _sentences_naming(self, other: str) -> list[Sentence]:
        sentences = self.sentences() if other in self.named else []
        return [sentence for sentence in sentences if other in sentence.named]

    def sentences(self) -> list[Sentence]:
        return sentences_of(self.say, self._names)


def _is_request(sentence: Sentence) -> bool:
    return sentence.is_question or _DEMAND.occurs_in(sentence.plain)


def _clears(sentence: Sentence, other: str) -> bool:
    return any(other in cleared_in(clause) for clause in sentence.clauses)


@lru_cache(maxsize=_SPEECHES_KEPT)
def sentences_of(say: Say, names: Names) -> list[Sentence]:
    return Message(say.text, say.actor, say.target, names, is_talk=True).sentences
