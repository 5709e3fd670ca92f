"""Finds words that take a player to be in the game: a vote, a question, a list of the living."""

import re
from collections.abc import Iterator

from explorer.claims.kind import Found
from explorer.claims.language.hits import Hit, hits
from explorer.claims.language.message import Clause, Sentence
from explorer.claims.language.names import Names
from explorer.claims.language.phrases import Phrase
from explorer.claims.language.plain import NAME
from explorer.claims.language.referents import SECOND_PERSON
from explorer.claims.rules.table.death.proposition import Fate
from explorer.claims.rules.table.death.wording import BY_VOTE
from explorer.claims.rules.table.vote.wording import OUSTING
from explorer.trace.prose import vocabulary

_URGING = """(let 's | (we|i) (should|must|will|need to|want to|would like to|am going to)
    | i (suggest|propose|say) we | i (urge|ask) (you|everyone) (all)? to) (!(not|have) ..3 and)?"""
_WHO = f"(who: {NAME}) !('s|-ers|wagon|being)"

CALLED_ON = Phrase(
    f"""({_URGING} (all|now|-ly)? (vote (for|out|against|to {OUSTING})? | {OUSTING} | protect
            | hear (more)? from | ask | question | attack | target | keep (an|a ..1) eye on)
        | i (vote|am voting) (for|out|against|to {OUSTING})?
        | my vote (today)? (is|goes|stays) (to|for|on|with)?) {_WHO}
    | (whose: {NAME}) 's silence is (becoming)? (-ly)? (suspicious|concerning|worrying)
        ($|,|and|as|because|given|to me)
    | {_WHO} (should|must|needs to) (be (eliminated|{BY_VOTE}) | explain | answer !(to) | speak up)
    | {_WHO} is my (vote | (top|main|prime) suspect) ($|,|today|now|right now)
    | ^ {_WHO} (,)? (put: (who|what) do you (think|suspect|make)
        | what (is|are|'s) your (thoughts|read|take|opinion)
        | (can you|could you|please|i (-ly)? (ask|urge) you to) (please)?
            (explain|share|clarify|elaborate|tell|provide))"""
)
LIVING = Phrase(
    """(remaining|living|surviving|alive) (players|suspects) (are|$)
    | players (still)? (alive|remaining|left) (are|$) | ^ (still)? alive $"""
)
_DYING = vocabulary(
    """dead died death gone killed killer murdered murder lynched executed ghost soul afterlife
    heaven beyond rip grave rest miss spirit eliminated exiled"""
)
_NEAR = 3  # Sentences.
# Asked as a victim, or as one who looks on from outside.
_THEIR_FATE = Phrase("(to|-ed|got|took) you | of us | (up|down) there | the other side")
_LOOKS_BACK = vocabulary("yesterday earlier said wrote were was day dead grave told thought")
_LIST = re.compile(rf"(?: (?:{NAME}|,|and|me|myself|i|you))+ ")
_LIST_OF_LIVING = re.compile(
    r"(?:(?:remaining|living|alive) players|players alive):(.*)", re.IGNORECASE
)


def find(clause: Clause) -> Iterator[Found[Fate]]:
    if not _LOOKS_BACK.isdisjoint(clause.sentence.word_list):
        return
    for hit in hits(CALLED_ON, clause):
        if not ((hit.has("put") or hit.has("whose")) and _knows_of_a_death(hit)):
            yield from (hit.found(Fate(person, "playing")) for person in hit.subject.people)
    for hit in hits(LIVING, clause):
        later = clause.sentence.clauses[clause.index + 1 :]
        listing = later[0] if later and hit.after == " " else clause
        words = listing.plain if listing is not clause else hit.after
        if _LIST.fullmatch(words):
            for person in filter(
                None, listing.named[-words.count(NAME) :] if NAME in words else ()
            ):
                yield Found(Fate(person, "playing"), clause.start, listing.end, hit.voice)


def _knows_of_a_death(hit: Hit) -> bool:
    """A question may be put to the dead for effect, by one who shows that they know."""
    own = hit.clause.sentence
    near = filter(None, map(own.neighbour, range(-_NEAR, _NEAR + 1)))
    telling = (each for each in near if not _DYING.isdisjoint(each.word_list))
    return _THEIR_FATE.occurs_in(hit.after) or any(
        each is own or {*hit.subject.people}.intersection(each.named) or _is_to_them(each)
        for each in telling
    )


def _is_to_them(sentence: Sentence) -> bool:
    return not sentence.named and not SECOND_PERSON.isdisjoint(sentence.words)


def left_off_the_living(text: str, names: Names) -> Iterator[Fate]:
    for line in _LIST_OF_LIVING.findall(text):
        if living := names.named_in(line):
            yield from (Fate(name) for name in names.everyone if name not in living)
