"""Whom a predicate is about, found by walking left from it."""

import re
from dataclasses import dataclass, field
from itertools import pairwise

from explorer.claims.language.ellipsis import (
    COORDINATORS,
    JOINERS,
    hosts,
    is_subordinate,
    last_subject,
    opens_statement,
)
from explorer.claims.language.message import Clause
from explorer.claims.language.phrases import Phrase
from explorer.claims.language.plain import NAME
from explorer.claims.language.referents import (
    PEOPLE,
    POSSESSIVES,
    addressee,
    may_be_addressed_in,
    refer,
    refer_to_all,
    starts_clause,
    words_of,
)
from explorer.claims.language.voice import MODALS
from explorer.trace.text import vocabulary

COPULAS = vocabulary(
    """is was were are am be been being 's seem seems seemed seeming look looks looked sound sounds
    sounded feels felt appear appears appeared stay stays stayed staying remain remains remained
    remaining keep keeps kept keeping become became becoming acting acted acts got gotten getting"""
)
AUXILIARIES = vocabulary("is was were are am have has had having do does did") | MODALS
_ADVERBS = vocabulary(
    """also just still already even now then again too very so quite rather pretty way far much
    more most both all each alone yourself himself herself myself themselves always ever yet only
    somewhat almost indeed once twice first later earlier soon last instead often kinda super bit
    little tad awful near yesterday today hard counter together straight"""
)
_DENIALS = vocabulary("not never neither nor hardly scarcely rarely seldom")
_MERELY = vocabulary("only just merely simply")
_BRIDGES = (
    *(("strikes", "me", "as"), ("strike", "me", "as"), ("struck", "me", "as")),
    *(("comes", "across", "as"), ("come", "across", "as"), ("came", "across", "as")),
    *((verb, "to") for verb in ("seem", "seems", "seemed", "appear", "appears", "continues")),
    *(("kind", "of"), ("sort", "of"), ("a", "bit"), ("a", "little"), ("a", "tad"), ("a", "lot")),
    *(("in", "fact"), ("so", "far"), ("at", "least"), ("last", "round"), ("last", "night")),
)
_BRIDGE_ENDS = {bridge[-1] for bridge in _BRIDGES}
_PERSONS = PEOPLE - POSSESSIVES
_ORDERS = vocabulary("stay keep be remain")
_GREETINGS = vocabulary("thanks sorry hey hi okay ok well yes no look listen")
_ONE = "(one|ones|player|players|person|people|voice|voter|voters|villager|outlier|two|three)"
_TURN = "(pivot|shift|switch|flip|move|swing|jump|turn)"
_TURNED = "(pivoted|shifted|switched|flipped|moved|swung|jumped|turned|went|pivoting|shifting)"
_FROM_TO = "(-ly|straight|right|back|hard)? (to | into | from | from ..6 to)"
# These say whose deed the gerund after them is, and that it was done.
_OWN_DOING = Phrase(
    f"""<owner's> (..2 ((pattern|habit|history|record|mistake) of | {_TURN} {_FROM_TO}
            | (reason|reasons|reasoning|justification|explanation|logic|excuse) for)
        | ..3 ((combined|coupled) with|followed by)) $"""
)
_SUBJECTS_DOING = Phrase(
    f"""(admitted (to)? | admits (to)? | justified | regretted | continued
    | (opened|started|began) (the day|today|day ..1|off|out)? (by|with)?
    | (joined|followed) <other+> in | ended up
    | (spent|spends|spend) !(..5 {NAME}) ..5 | {_TURNED} {_FROM_TO}) $"""
)
# "After stalling, Oren voted". Before a verb that is not past, the gerund may be a plan.
_FRONTED = Phrase(
    f"""^ (having | (after|by|despite) -ing) ..8 , (who: {NAME}|i|you) (then|now|-ly)?
    (-ed|was|were|went|made|gave|took|kept|got|had)"""
)
_OWN_CONDUCT = Phrase(f"^ <owner's> !(..4 {NAME}) ..4 $")
# After these, a person and a gerund make a statement: "with Oren naming Kofi".
_BEFORE_SMALL_CLAUSE = vocabulary("with about despite is was")
_DONE = vocabulary("having already all both")
_PAST_DAY = Phrase("yesterday | day <number#>")
_APPOSITION = Phrase(
    f"""{NAME} (aside: , (our|the|a|an) !(..3 {NAME}) ..3 , | our ..2
        | , who !(..7 {NAME}) ..7 ,) $"""
)
# What may be slipped in between a subject and its verb, and changes neither.
_PARENTHESIS = Phrase(
    """<who> (aside: , (however|though|too|meanwhile|remember|again|notably|interestingly
        |conveniently|at least|for one|in fact|of course|of all people|after all|by contrast
        |on the other hand|for the record
        |(like|unlike|along with|together with) <other+>|yesterday|on day ..1) ,) $"""
)
_NAMED_AFTER_ROLE = Phrase(f"(^|and|but|,) (our|the) ..2 , {NAME} , $")
# What a player is said to be, which hands on to "who": "Oren was the only one who".
_DESCRIPTION = f"""((one of|among) (those | the ..2 {_ONE})
        | the ((only|lone|sole|single|one|first|last) ..2)? {_ONE})
    (here|left)? ((besides|except) <other>)? $"""
_DESCRIBED = Phrase(_DESCRIPTION)
_DESCRIBED_FREELY = Phrase(
    f"{_DESCRIPTION} | (the|a|an) !(..3 (of|to|for|type|kind|sort|{NAME})) ..3 $"
)
# In "Mara blamed Oren for talking without naming anyone", it is Oren who named nobody.
_REASON_GOES_ON = Phrase("<other> (out)? (for|of) -ing ..9 (and|while|before|after|by|without) $")
_EACH_OF_YOU = Phrase("(both | each | the two | (neither: neither)) of you $")
_OCCASIONS = vocabulary("when once until")


@dataclass(slots=True)
class Subject:
    people: list[str] = field(default_factory=list)
    crossed: list[str] = field(default_factory=list)  # The words between it and the predicate.
    before: list[str] = field(default_factory=list)  # The clause's words before it.
    presupposed: bool = False
    is_reason: bool = False  # As in "I suspect Oren for being quiet".

    @property
    def negated(self) -> bool:
        in_front = [] if self.presupposed else self.before[-1:]
        leftward = pairwise(["", *self.crossed, *in_front])
        # "Did not just vote" and "not the only one who voted" say that they did.
        return any(word in _DENIALS and right not in _MERELY for right, word in leftward)

    @property
    def inverted(self) -> bool:
        """As in a question: "have you been"."""
        before = [word for word in self.before[-2:] if word != "not"]
        return bool(before) and before[-1] in AUXILIARIES

    @property
    def has_copula(self) -> bool:
        in_front = self.before[-1:] if self.inverted else []
        return not COPULAS.isdisjoint([*self.crossed, *in_front])


def subject_before(clause: Clause, offset: int) -> Subject:
    placed = words_of(clause, end=offset)
    words = [word for _, word in placed]
    subject, verb = Subject(), clause.plain[offset:].split()[0]
    end = _skip_modifiers(words, len(words), subject.crossed)
    if end > 3 and words[end - 1] == "," and _NAMED_AFTER_ROLE.occurs_in(_joined(words[:end])):
        end -= 1
    elif end > 2 and (aside := _aside(_joined(words[:end]), verb)):
        end -= len(aside["aside"].split())
    left = words[:end]
    is_gerund = any(word.endswith("ing") for word in (*subject.crossed, verb))
    if is_gerund and (owned := _owner_of_gerund(clause, left, subject)):
        return owned
    fronted = _FRONTED.pattern.match(clause.plain) if is_gerund and end <= 1 else None
    if fronted and offset < fronted.start("who"):
        person = refer(clause, fronted.start("who"), fronted["who"].strip())
        return Subject(list(filter(None, [person])), subject.crossed, presupposed=True)
    if not left or left[-1] in (JOINERS if is_gerund else COORDINATORS):
        return _elided(clause, placed[:end], subject)
    if left[-1] not in _PERSONS:
        if implied := _implied(clause, placed[:end], offset, subject, is_gerund=is_gerund):
            return implied
        end = _past_connective(left, subject, is_gerund=is_gerund)
    if end and words[end - 1] in _PERSONS:
        _take_people(clause, placed[:end], subject)
        subject.presupposed |= is_gerund and _opens_small_clause(clause, subject)
        if not (subject.presupposed or starts_clause(subject.before)):
            subject.people = []
    return subject


def _aside(left: str, verb: str) -> re.Match[str] | None:
    """In "Oren, remember, stalling is costly", Oren is only spoken to."""
    is_finite = left.endswith(", ") and not verb.endswith("ing")
    return (_PARENTHESIS.pattern.search(left) if is_finite else None) or _APPOSITION.pattern.search(
        left
    )


def _implied(
    clause: Clause, placed: list[tuple[int, str]], offset: int, subject: Subject, *, is_gerund: bool
) -> Subject | None:
    """For a predicate that has no subject of its own, but takes one from its sentence."""
    left = [word for _, word in placed]
    if left[-2:] in (["instead", "of"], ["rather", "than"]):
        subject.crossed.append("not")
        return _elided(clause, placed[:-2], subject)
    if left in (["why"], [NAME, "why"], [NAME, ",", "why"]):  # "Why so quiet?"
        people = list(filter(None, [addressee(clause, offset)]))
        return Subject(people, ["being", *subject.crossed], presupposed=True)
    if is_gerund and (found := _SUBJECTS_DOING.pattern.search(_joined(left))):
        host = subject_before(clause, found.start() + 1)
        host.crossed = [*subject.crossed, *host.crossed]
        return host
    if left[-1] in _OCCASIONS and clause.plain[offset:].split()[0].endswith("ed"):
        subject.crossed.append("being")  # "When pressed by Mara, he ...", "he balked when pressed".
        if not COORDINATORS.issuperset(left[-2:-1]) and left[-2] != "then":
            return _elided(clause, placed[:-1], subject)
        later = words_of(clause, offset)
        for (_, last), (at, word) in pairwise(later):
            if word in ("you", "he", "she", "i") or (word, last) == (NAME, ","):
                is_listed = word == NAME and clause.plain.startswith((", ", "and "), at + 2)
                subject.people = [] if is_listed else list(filter(None, [refer(clause, at, word)]))
                break
        return subject
    return None


def _past_connective(left: list[str], subject: Subject, *, is_gerund: bool) -> int:
    """Where the person ends in "Oren, who", "Oren was the one who" and "suspect Oren for"."""
    end = len(left)
    if left[-1] in ("for", "of") and is_gerund:
        subject.presupposed = subject.is_reason = True
        return _skip_modifiers(left, end - 1, [])
    is_relative = left[-1] in ("who", "that")
    if not (is_relative or is_gerund):
        return end
    end -= is_relative + (is_relative and left[-2:-1] == [","])
    phrase = _DESCRIBED_FREELY if left[-1] == "who" else _DESCRIBED
    if described := phrase.pattern.search(_joined(left[:end])):
        crossed = ["only"] if " only " in described[0] else []
        start = _skip_modifiers(left, end - len(described[0].split()), crossed)
        if COPULAS.isdisjoint(crossed):
            return 0
        if "only" in crossed:  # "The only one who ever voted" did vote.
            subject.crossed = [word for word in subject.crossed if word != "ever"]
        # "Was the one who" does not make a passive of what follows.
        subject.crossed += (word for word in crossed if is_gerund or word not in COPULAS)
        return start
    subject.presupposed = is_relative
    return end


def _opens_small_clause(clause: Clause, subject: Subject) -> bool:
    """Without a sign that it is past, "with Oren naming Kofi" may be a plan."""
    is_past = _DONE.intersection(subject.crossed) or _PAST_DAY.occurs_in(clause.plain)
    is_finite = not (AUXILIARIES - {"having"}).isdisjoint(subject.crossed)
    return (
        bool(is_past)
        and not is_finite
        and not _BEFORE_SMALL_CLAUSE.isdisjoint(subject.before[1:][-1:])
    )


def _joined(words: list[str]) -> str:
    return f" {' '.join(words)} "


def _owner_of_gerund(clause: Clause, left: list[str], subject: Subject) -> Subject | None:
    """As in "Oren's habit of stalling", or "Oren's tactic - stalling"."""
    if left:
        host, found = clause, _OWN_DOING.pattern.search(_joined(left))
    elif clause.earlier:
        host = clause.earlier[-1]
        found = _OWN_CONDUCT.pattern.search(host.plain)
    else:
        return None
    if found is None:
        return None
    person = refer(host, found.start("owner"), found["owner"].split()[0])
    before = host.plain[: found.start("owner")].split()
    return Subject(list(filter(None, [person])), subject.crossed, before, presupposed=True)


def _take_people(clause: Clause, placed: list[tuple[int, str]], subject: Subject) -> None:
    """Make the person or list that these words end with the subject."""
    words = [word for _, word in placed]
    start = _start_of_list(clause, words, len(words))
    listed = [(at, word) for at, word in placed[start:] if word in PEOPLE]
    subject.people = [who for at, word in listed for who in refer_to_all(clause, at, word)]
    subject.before = words[:start]
    if words[-2:] == ["of", "you"] and (each := _EACH_OF_YOU.pattern.search(_joined(words))):
        addressed = list(dict.fromkeys(may_be_addressed_in(clause.sentence)))
        subject.people = addressed if len(addressed) == 2 else []
        subject.before = clause.plain[: each.start()].split()
        subject.crossed += ["not"] if each["neither"] else []


def subject_of_statement(clause: Clause, offset: int) -> Subject:
    """The subject of the statement that is under way at this offset."""
    return _elided(clause, words_of(clause, end=offset), Subject())


def _skip_modifiers(words: list[str], end: int, crossed: list[str]) -> int:
    while end:
        word = words[end - 1]
        bridge = word in _BRIDGE_ENDS and next(
            (b for b in _BRIDGES if tuple(words[:end][-len(b) :]) == b), None
        )
        if bridge:
            crossed.append("seems" if bridge[-1] in ("as", "to") else word)
            end -= len(bridge)
        elif end > 2 and words[end - 3 : end - 1] == ["on", "day"]:
            end -= 3
        elif end > 2 and words[end - 3 : end - 1] == [NAME, "the"]:  # "Oren the seer voted".
            end -= 2
        elif _is_modifier(word) or words[:end][-2:] == ["you", "two"]:
            crossed.append(word)
            end -= 1
        else:
            break
    return end


def _is_modifier(word: str) -> bool:
    known = word in AUXILIARIES or word in COPULAS or word in _ADVERBS or word in _DENIALS
    return known or word.endswith("ly")


def _start_of_list(clause: Clause, words: list[str], end: int) -> int:
    """Where "Mara, Oren and I" starts. A list that may be an object or an address is cut short."""
    start = end - 1
    if start > 2 and words[start - 3 : start] == ["neither", NAME, "nor"]:
        return start - 2
    link = 2 if words[max(0, start - 2) : start] == [",", "and"] else 1
    if start <= link or words[start - 1] != "and" or words[start - link - 1] not in PEOPLE:
        return start
    first = start - link - 1
    while first > 1 and words[first - 1] in (",", "and") and words[first - 2] in PEOPLE:
        first -= 2
    is_exception = words[first - 1 : first] in (["but"], ["except"], ["besides"])
    if not starts_clause(words[:first]):
        return first if is_exception or first < start - 3 else start
    if link == 2 and first == start - 3:
        return start
    is_set_off = first and (words[first - 1] in (",", *_GREETINGS) or "unlike" in words[:first])
    if words[first + 1] == "," and is_set_off:
        return first + 2  # "Thanks, Mara, Oren and Ilse voted": Mara is spoken to.
    may_be_address = first == 0 and words[1] == "," and clause.index == 0
    if may_be_address and (link == 1 or clause.named[0] == clause.message.addressee):
        return 2
    return first


def _elided(clause: Clause, placed: list[tuple[int, str]], subject: Subject) -> Subject:
    """In "you asked one question and then went quiet", the subject is an earlier verb's."""
    if placed and placed[-1][1] == "without":
        subject.crossed.append("not")
    earlier = list(hosts(clause))
    if not earlier and not placed and (previous := clause.sentence.neighbour(-1)):
        earlier = [each for each in previous.clauses[-1:] if each.plain == f" {NAME} "]
    for each in [clause, *earlier]:
        each_placed = placed if each is clause else words_of(each)
        if each.quoted:
            each_placed = [(at, word) for at, word in each_placed if not each.is_quoted(at, at + 1)]
        words = [word for _, word in each_placed]
        index = last_subject(words, may_continue_it=each is clause and not earlier)
        if index is None:
            continue
        if each is clause and _REASON_GOES_ON.occurs_in(_joined(words[index + 1 :])):
            break
        if opens_statement(words, index) and not is_subordinate(words, index):
            _take_people(each, each_placed[: index + 1], subject)
            if each.plain == f" {NAME} " and each is not clause:
                # "Oren: very quiet" is a note, and "Oren: stay quiet" an order.
                subject.crossed.append("should" if _ORDERS & set(subject.crossed) else "is")
            carried = MODALS | COPULAS if each is clause else MODALS
            subject.crossed += [word for word in words[index : index + 4] if word in carried]
        break
    return subject
