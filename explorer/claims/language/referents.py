"""Whom a name or a pronoun stands for. When several people could be meant, nobody is."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from explorer.claims.language.addressees import addressed_together, addressee, addresses, sole_tag
from explorer.claims.language.message import Clause
from explorer.claims.language.phrases import Phrase
from explorer.claims.language.plain import NAME
from explorer.trace.prose import vocabulary

FIRST_PERSON = vocabulary("i me my mine myself")
SECOND_PERSON = vocabulary("you your yours yourself")
_GENDERS = (vocabulary("he him his"), vocabulary("she her hers"))
_GENDERED = frozenset().union(*_GENDERS)
_ACTING = {"he": "him", "she": "her"}
_NEUTRAL = vocabulary("they them their theirs")
PEOPLE = frozenset({NAME}).union(FIRST_PERSON, SECOND_PERSON, _NEUTRAL, _GENDERED)

POSSESSIVES = vocabulary("my mine your yours his hers their theirs")

PREPOSITIONS = vocabulary(
    """on onto of against for to with at about from than like besides except toward towards by
    behind over between among around into in without beyond unlike alongside including"""
)
_BEFORE_OBJECT = PREPOSITIONS | vocabulary(
    "my your his their our the a an told gave wrote hit put sent took threw cost"
)
# After these, a name starts a clause. After any other verb, it is an object.
_CLAUSE_TAKERS = vocabulary(
    """noticed noted observed noticing noting claimed claiming said saying argued insisted mentioned
    admitted suggested remembered realized realised showed proved confirmed stated believed
    considering seeing interesting telling morning evening thing indeed agreed"""
)
_AIMING = vocabulary("vote target name accuse press push ask attack defend eliminate lynch flag")
# Whom the speaker has just brought up is as good as a subject: "I am voting for Oren".
_TOPIC = Phrase(f"^ (and|but|so|as)? (for | (i|my) !(..6 {NAME} | ..1 agree) ..6) $")
_COLLECTIVES = vocabulary("mafia town village table room group pack rest")
_GROUPS = vocabulary(
    """wolves werewolves villagers players people those both others everyone anyone someone somebody
    whoever two three votes ballots words questions"""
)
_ENDS_OBJECT = PREPOSITIONS | vocabulary("a an the , and but first too when why what out today")
# After "Mara, I ..." or "Mara, fair point - my vote ...", Mara is no "she".
_THEN_OWN_WORDS = Phrase(f"^ {NAME} , (!(..3 ({NAME}|he|she|his|her)) ..3 ,)? (i|my)")
# Either player may go on to act: "when Mara pressed him, he stalled", "when Mara spoke, she lied".
_OCCASION = Phrase(
    f"""(^|,|and|but|then|because|since) (when|after|once|the (moment|second)) (actor: {NAME})
    !(..6 (and|{NAME})) (..3 (object: him|her) ..5 | ..6) (,)? $"""
)
_SENTENCES_BACK = 3
_WORDS_BACK = 12
_CLAUSES_KEPT = 64


class _Mention(NamedTuple):
    name: str
    offset: int
    is_subject: bool
    pronoun: str | None  # The next person in its clause, if that is "he", "his", "she" or "her".


def refer(clause: Clause, offset: int, word: str, other_than: Iterable[str] = ()) -> str | None:
    """The person meant by the word at this offset in the clause's plain form."""
    if word == NAME:
        return clause.name_at(offset)
    if word in FIRST_PERSON:
        return clause.message.speaker
    if word in SECOND_PERSON:
        return addressee(clause, offset) or sole_tag(clause)
    return _antecedent(clause, offset, word, tuple(other_than))


def refer_to_all(clause: Clause, offset: int, word: str) -> list[str]:
    """As `refer`, but a plural "you" or "they" stands for each name in the list before it."""
    if word == "you" and (listed := addressed_together(clause, offset)):
        return listed
    person = refer(clause, offset, word)
    if person is None and word == "they":
        return _named_together(clause, offset)
    return [person] if person else []


def _named_together(clause: Clause, offset: int) -> list[str]:
    """The pair that is all that this sentence, or else the one before, has named."""
    clauses, lead_in = [*clause.earlier, clause], clause.plain[:offset]
    lead_in = ",".join([*(each.plain for each in clause.earlier), lead_in])
    if NAME not in lead_in and (previous := clause.sentence.neighbour(-1)):
        clauses, lead_in = previous.clauses, previous.plain + lead_in
    words = lead_in.split()
    if words.count(NAME) != 2 or f" {NAME} and {NAME} " not in lead_in or "'s" in words:
        return []
    has_rival = any(word in _GROUPS or word in _COLLECTIVES for word in words)
    names = [name for each in clauses for name in each.named][:2]
    return [] if has_rival or clause.message.speaker in names else list(filter(None, names))


def words_of(clause: Clause, start: int = 1, end: int | None = None) -> list[tuple[int, str]]:
    """The plain form's words, each with its offset."""
    placed = []
    for word in clause.plain[start:end].split():
        placed.append((start, word))
        start += len(word) + 1
    return placed


def starts_clause(before: list[str]) -> bool:
    """Whether a person who follows these words can be a subject, rather than an object."""
    if not before:
        return True
    last = before[-1]
    if last == "but":
        return not {"everyone", "everybody", "all", "anyone", "nobody", "one"} & set(before[-3:])
    is_verb = last.endswith(("ed", "ing")) and last not in _CLAUSE_TAKERS
    is_verb = is_verb or (before[-2:-1] == ["to"] and last in _AIMING)
    is_choice = last == "or" and not PEOPLE.isdisjoint(before[-2:])
    return not (is_verb or is_choice or last in _BEFORE_OBJECT or "who" in before[-2:])


def sole_person_named(clause: Clause, offset: int) -> str | None:
    """The one other player whom the sentence has named so far: "Oren - that silence is odd"."""
    names = {each.name for each in _mentions_before(clause, offset)} - {clause.message.speaker}
    return names.pop() if len(names) == 1 else None


@lru_cache(maxsize=_CLAUSES_KEPT)
def _antecedent(
    clause: Clause, offset: int, pronoun: str, other_than: tuple[str, ...]
) -> str | None:
    """The only person in reach, or else the one in focus."""
    taken = {clause.message.speaker, *other_than, _of_other_gender(clause, offset, pronoun)}
    if not SECOND_PERSON.isdisjoint(clause.sentence.words):
        taken.add(addressee(clause, offset))
    mentions = [each for each in _mentions_before(clause, offset) if each.name not in taken]
    gender = _gender_of(pronoun)
    words = set(clause.plain[:offset].split()).union(*(each.words for each in clause.earlier))
    for step in range(1, _SENTENCES_BACK):
        earlier = clause.sentence.neighbour(-step)
        if earlier is None or any(each.is_subject for each in mentions) or (mentions and step > 1):
            break
        opener = earlier.plain[1:].partition(" ")[0]
        if not mentions and earlier.named and opener in _ACTING and opener in gender:
            # In "He doubts Oren. His tone is odd", either could be meant.
            carried = _antecedent(earlier.clauses[0], 1, opener, ())
            return carried if pronoun in _ACTING and carried not in taken else None
        if not mentions and any(_acts_on_another(each, gender) for each in earlier.clauses):
            return None
        further = (mention for each in earlier.clauses for mention in _mentions(each))
        mentions[:0] = [each for each in further if each.name not in taken]
        words |= earlier.words
    if pronoun in _NEUTRAL and (words & _GROUPS or " the mafia " in clause.sentence.plain):
        return None
    if len({each.name for each in mentions}) == 1:
        return mentions[0].name
    if pronoun in _ACTING and (occasion := _OCCASION.pattern.search(clause.plain, 0, offset)):
        is_acted_on = (occasion["object"] or "").strip() == _ACTING[pronoun]
        focus = _last_called_so(clause, occasion.start("actor"), pronoun) if is_acted_on else None
        return None if focus in taken else focus
    if pronoun in _NEUTRAL or _is_object(clause, offset, pronoun):
        return None
    # After an opening "he", a later subject is a rival for the next "he", and not its sure owner.
    opening = clause.sentence.plain.split()[0]
    has_rival = opening == pronoun and (clause.index > 0 or offset > 1)
    focus = None if has_rival else _in_focus(mentions, pronoun)
    focus = focus or _last_called_so(clause, offset, pronoun)
    return None if focus in taken else focus


def _acts_on_another(clause: Clause, gender: frozenset[str]) -> bool:
    """After "Oren pointed him out", the next "he" is as likely to be the other."""
    placed = words_of(clause)
    return any(
        subject == NAME and word in gender and _is_object(clause, at, word)
        for (_, subject), (at, word) in zip(placed, placed[2:], strict=False)
    )


def _gender_of(pronoun: str) -> frozenset[str]:
    return next((gender for gender in _GENDERS if pronoun in gender), _NEUTRAL)


def _last_called_so(clause: Clause, offset: int, pronoun: str) -> str | None:
    """Whom the speaker last called "he" or "she", unless another subject has come between."""
    gender = _gender_of(pronoun)
    previous = clause.sentence.neighbour(-1)
    is_opening = previous and not _mentions_before(clause, offset)
    carried = previous.clauses[::-1] if previous and is_opening else []
    for each in [clause, *reversed(clause.earlier), *carried]:
        # Across a full stop, anyone who was named later may have taken over.
        subjects = {m.offset for m in _mentions(each) if m.is_subject or each in carried}
        for at, word in reversed(words_of(each, end=offset if each is clause else None)):
            if at in subjects:
                return None
            if word in gender and not _is_object(each, at, word):
                return _antecedent(each, at, word, ())
    return None


def _in_focus(mentions: list[_Mention], pronoun: str) -> str | None:
    """The one subject, if named last or already called by a pronoun of this gender."""
    subjects = [each for each in mentions if each.is_subject]
    if len({each.name for each in subjects}) != 1:
        return None
    gender = _gender_of(pronoun)
    is_held = mentions[-1].is_subject or any(each.pronoun in gender for each in subjects)
    return subjects[0].name if is_held else None


def _is_object(clause: Clause, offset: int, pronoun: str) -> bool:
    following = clause.plain[offset:].split()[1:2]
    return pronoun == "him" or (pronoun == "her" and _ENDS_OBJECT.issuperset(following))


def _mentions_before(clause: Clause, offset: int) -> list[_Mention]:
    earlier = [mention for each in clause.earlier for mention in _mentions(each)]
    return [*earlier, *(each for each in _mentions(clause) if each.offset < offset)]


def _of_other_gender(clause: Clause, offset: int, pronoun: str) -> str | None:
    """In "his vote went where she pointed", she is not he."""
    others = frozenset().union(*(gender for gender in _GENDERS if pronoun not in gender))
    if pronoun not in _NEUTRAL:
        for at, word in words_of(clause, end=offset)[-_WORDS_BACK:]:
            if word in others:
                return _antecedent(clause, at, word, ())
    return None


def _is_later_in_a_list(words: list[str], index: int) -> bool:
    """As Oren is in "towards Mara and Oren, and", where he can start no statement."""
    before = words[max(0, index - 5) : index]
    if before == [NAME, ",", NAME, ",", "and"]:
        return True
    follows_a_name = before[-2:] in ([NAME, "and"], [NAME, ","])
    return follows_a_name and _ENDS_OBJECT.issuperset(words[index + 1 : index + 2])


@lru_cache(maxsize=_CLAUSES_KEPT)
def _mentions(clause: Clause) -> list[_Mention]:
    placed = words_of(clause)
    words = [word for _, word in placed]
    onward = ",".join(each.plain for each in clause.sentence.clauses[clause.index :][:3])
    is_own_turn = words[1:2] == [","] and _THEN_OWN_WORDS.occurs_in(onward)
    spoken_to = {at for at, _ in addresses(clause) if at == 1 and is_own_turn}
    mentions: list[_Mention] = []
    for index, (at, word) in enumerate(placed):
        is_farewell = words[index - 1 :] == [",", NAME]  # "Good point, Mara."
        if (
            word == NAME
            and not (is_farewell or at in spoken_to)
            and not clause.is_quoted(at, at + 1)
            and (name := clause.name_at(at))
        ):
            is_topic = index < _WORDS_BACK and _TOPIC.occurs_in(clause.plain[:at])
            is_subject = is_topic or starts_clause(words[max(0, index - 3) : index])
            if _is_later_in_a_list(words, index) and mentions:
                is_subject = is_subject and mentions[-1].is_subject
            following = next((each for each in placed[index + 1 :] if each[1] in PEOPLE), (0, NAME))
            is_own = following[1] in _GENDERED and not _is_object(clause, *following)
            mentions.append(_Mention(name, at, is_subject, following[1] if is_own else None))
    return mentions
