"""Whom a predicate is about, found by walking left from it."""

from dataclasses import dataclass, field
from itertools import pairwise

from explorer.claims.language.message import Clause
from explorer.claims.language.phrases import Phrase
from explorer.claims.language.plain import NAME
from explorer.claims.language.referents import PEOPLE, addressee, refer, starts_clause, words_of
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
    little tad awful way near yesterday today"""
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
_COORDINATORS = vocabulary("and but yet ,")
_JOINERS = _COORDINATORS | vocabulary("while before after by without")
_OTHER_SUBJECTS = vocabulary(
    "who which that we everyone everybody someone nobody anyone people others it there us"
)
_ONE = vocabulary("one ones player players person voice voter villager")
_SUBJECT_FORMS = vocabulary(f"{NAME} i you he she they")
_POSSESSIVES = vocabulary("my mine your yours his hers their theirs")
_PERSONS = PEOPLE - _POSSESSIVES
_SUBORDINATORS = vocabulary("after before when once until if moment instant")
_AFTER_HAS = vocabulary("been never not just already still")
_ORDERS = vocabulary("stay keep be remain")
_OWN_DOING = Phrase(
    "<owner's> (..2 (pattern|habit|history) of | ..3 ((combined|coupled) with|followed by)) $"
)
_OWN_CONDUCT = Phrase(f"^ <owner's> !(..4 {NAME}) ..4 $")
_APPOSITION = Phrase(f"{NAME} (aside: , (our|the|a|an) !(..3 {NAME}) ..3 , | our ..2) $")
_AMONG = Phrase("(one of|among) (those|the ..2 (people|players|voters|ones)) $")
_NO_PREDICATE = vocabulary(", and or when for as with in on at to")
_CLAUSES_BACK = 3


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
    subject = Subject()
    end = _skip_modifiers(words, len(words), subject.crossed)
    if end > 2 and (aside := _APPOSITION.pattern.search(f" {' '.join(words[:end])} ")):
        end -= len(aside["aside"].split())
    left = words[:end]
    is_gerund = _is_gerund(clause, offset, subject)
    if is_gerund and (owned := _owner_of_gerund(clause, left, subject)):
        return owned
    if not left or left[-1] in (_JOINERS if is_gerund else _COORDINATORS):
        return _elided(clause, placed[:end], subject)
    if left[-2:] in (["instead", "of"], ["rather", "than"]):
        subject.crossed.append("not")
        return _elided(clause, placed[: end - 2], subject)
    if left in (["why"], [NAME, "why"], [NAME, ",", "why"]):  # "Why so quiet?"
        people = list(filter(None, [addressee(clause, offset)]))
        return Subject(people, ["being", *subject.crossed], presupposed=True)
    if left[-1] in ("who", "that"):
        end = _head_of_relative(words, end - 1, subject)
    elif left[-1] in ("for", "of") and is_gerund:
        end = _skip_modifiers(words, end - 1, [])
        subject.presupposed = subject.is_reason = True
    if end and words[end - 1] in _PERSONS:
        _take_people(clause, placed[:end], subject)
        if not (subject.presupposed or starts_clause(subject.before)):
            subject.people = []
    return subject


def _owner_of_gerund(clause: Clause, left: list[str], subject: Subject) -> Subject | None:
    """As in "Oren's habit of stalling", or "Oren's tactic - stalling"."""
    if left:
        host, found = clause, _OWN_DOING.pattern.search(f" {' '.join(left)} ")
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
    people = (refer(clause, at, word) for at, word in placed[start:] if word in PEOPLE)
    subject.people, subject.before = list(filter(None, people)), words[:start]


def subject_of_statement(clause: Clause, offset: int) -> Subject:
    """The subject of the statement that is under way at this offset."""
    return _elided(clause, words_of(clause, end=offset), Subject())


def _is_gerund(clause: Clause, offset: int, subject: Subject) -> bool:
    return "ing " in " ".join([*subject.crossed, clause.plain[offset:].split()[0], ""])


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
        elif _is_modifier(word):
            crossed.append(word)
            end -= 1
        else:
            break
    return end


def _is_modifier(word: str) -> bool:
    known = word in AUXILIARIES or word in COPULAS or word in _ADVERBS or word in _DENIALS
    return known or word.endswith("ly")


def _head_of_relative(words: list[str], end: int, subject: Subject) -> int:
    """Past "Oren, who", "it was Oren who" and "you were the only one besides Mara who"."""
    if words[end - 1 : end] == [","]:
        end -= 1
    if end > 2 and words[end - 2] in ("besides", "except") and words[end - 3] in _ONE:
        end -= 2
    if among := _AMONG.pattern.search(f" {' '.join(words[:end])} "):
        return _skip_modifiers(words, end - len(among[0].split()), subject.crossed)
    if end and words[end - 1] in _ONE and "the" in words[max(0, end - 4) : end]:
        article = max(index for index in range(end) if words[index] == "the")
        subject.crossed += ["only"] if "only" in words[article:end] else []
        return _skip_modifiers(words, article, subject.crossed)
    subject.presupposed = True
    return end


def _start_of_list(clause: Clause, words: list[str], end: int) -> int:
    """Where "Mara, Oren and I" starts. A list that may be an object or an address is cut short."""
    start = end - 1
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
    if words[first + 1] == "," and first and (words[first - 1] == "," or "unlike" in words[:first]):
        return first + 2  # "Thanks, Mara, Oren and Ilse voted": Mara is spoken to.
    may_be_address = first == 0 and words[1] == "," and clause.index == 0
    if may_be_address and (link == 1 or clause.named[0] == clause.message.addressee):
        return 2
    return first


def _elided(clause: Clause, placed: list[tuple[int, str]], subject: Subject) -> Subject:
    """In "you asked one question and then went quiet", the subject is an earlier verb's."""
    if placed and placed[-1][1] == "without":
        subject.crossed.append("not")
    earlier = clause.earlier[-_CLAUSES_BACK:]
    if not earlier and not placed and (previous := clause.sentence.neighbour(-1)):
        earlier = [each for each in previous.clauses[-1:] if each.plain == f" {NAME} "]
    for each in [clause, *reversed(earlier)]:
        each_placed = placed if each is clause else words_of(each)
        words = [word for _, word in each_placed]
        index = _last_subject(words, may_continue_it=each is clause and not earlier)
        if index is None:
            continue
        if _opens_statement(words, index) and _SUBORDINATORS.isdisjoint(words[index - 1 : index]):
            _take_people(each, each_placed[: index + 1], subject)
            if each.plain == f" {NAME} " and each is not clause:
                # "Oren: very quiet" is a note, and "Oren: stay quiet" an order.
                subject.crossed.append("should" if _ORDERS & set(subject.crossed) else "is")
            carried = MODALS | COPULAS if each is clause else MODALS
            subject.crossed += [word for word in words[index : index + 4] if word in carried]
        break
    return subject


def _last_subject(words: list[str], *, may_continue_it: bool) -> int | None:
    """Where the last subject of any kind stands, passing over a finished "after Mara spoke,"."""
    for index in reversed(range(len(words))):
        if _opens_statement(words, index):
            is_subordinate = not _SUBORDINATORS.isdisjoint(words[index - 1 : index])
            if not is_subordinate or (may_continue_it and "," not in words[index:]):
                return index
        elif _opens_other_statement(words, index):
            return index
    return None


def _opens_statement(words: list[str], index: int) -> bool:
    following = words[index + 1 : index + 2]
    return (
        words[index] in _SUBJECT_FORMS
        and _NO_PREDICATE.isdisjoint(following)
        and (
            following != ["'s"]
            or words[index] != NAME
            or _AFTER_HAS.issuperset(words[index + 2 : index + 3])
        )
        and (bool(following) or index == 0)
        and starts_clause(words[max(0, index - 3) : index])
    )


def _opens_other_statement(words: list[str], index: int) -> bool:
    after_break = index == 0 or words[index - 1] in _JOINERS
    starts_noun = words[index] in ("the", "this", "those", "our", *_POSSESSIVES, NAME)
    return words[index] in _OTHER_SUBJECTS or (after_break and starts_noun)
