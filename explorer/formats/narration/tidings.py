"""What one message from a narrator tells: the time, ballots and departures.

A wrong ballot accuses an honest player, so a sentence counts only if it says nothing else.
"""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from explorer.formats.narration.ballots import abstains
from explorer.formats.narration.departures import Departure, departure_in, spelt_out
from explorer.formats.narration.headings import Heading, heading_text
from explorer.formats.narration.labels import ARROW, is_narrator, label_of, without_emphasis
from explorer.formats.narration.sentences import Find, own_words, sentences

LONGEST_CUE = 500  # A longer message that speaks of night and day is explaining the rules.
LONGEST_BALLOT = 300

_IT_IS = r"(?:now )?it(?: is|['’]s) (?:now )?"
_NUMBER = r"(?: #?\d+)?"
_BEGINS = r"(?: phase)? (?:begins|starts|comes|arrives|has (?:begun|started|come|arrived))"
_CUES = {
    name: re.compile(rf"(?:(?:everyone|players|villagers|now), |\W+)?(?:{words})", re.I)
    for name, words in {
        "night": rf"{_IT_IS}night|(?:the )?night{_NUMBER}(?:{_BEGINS}| falls| has fallen|\W*$)"
        r"|the sun (?:sets|has set)",
        "day": rf"{_IT_IS}(?:day|morning|dawn)|good morning|the sun (?:rises|has risen)"
        rf"|(?:the |a new )?(?:day|morning){_NUMBER}(?:{_BEGINS}| breaks| dawns|\W*$)"
        r"|dawn breaks|the (?:village|town) (?:wakes|awakens)",
        "vote": rf"(?:[^,]{{1,30}} has ended, )?(?:{_IT_IS})?time (?:to|for the) vote"
        rf"|(?:the )?(?:vote|voting){_BEGINS}|(?:please )?cast your votes|please vote\b",
        "tie": r".{0,40}\b(?:tied?|run-?off|re-?vote|vote again)\b",
        "peace": r".{0,30}\b(?:nobody|no one) (?:died|was killed|was eliminated)",
    }.items()
}
_CUES_BY_PHASE = {"night": "night", "discussion": "day", "vote": "vote"}
_OUST = r"eliminate|kill|lynch|exile|execute|banish|eject|hang|remove"
_VOTED = (
    r"(?:(?:has |have )?voted|votes?|(?:has )?casts? (?:a|his|her|their) (?:vote|ballot))"
    rf"(?: for| against| out| to (?:{_OUST}))?:?"
    r"|(?:has )?(?:changed|switched) (?:his|her|their) vote to"
)
_BALLOT = re.compile(
    rf"(?P<voters>.+?)(?: (?:(?P<verb>{_VOTED}) |(?:has |have )?abstain(?:s|ed)?"
    rf"(?: from voting)?$|(?:did not|chooses not to) (?:cast a )?vote$)"
    rf"| ?(?P<arrow>{ARROW}) ?)(?P<target>.*)",
    re.I,
)
_TALLY = re.compile(
    r"(?:- )?(?P<target>[^:()]+?)(?:: | \()(?P<count>\d{1,3})(?: votes?)?(?: \(|\): )"
    r"(?P<voters>[^()]+)\)?"
)
_ASIDE = re.compile(r" \([^()]*\)")
_AND = re.compile(r",? and |, ")
_ABOUT_VOTES = re.compile(r"\b(?:votes?|voting|ballots?)\b", re.I)
_NOT_BEING_CAST = re.compile(
    r"\b(?:yesterday|previous(?:ly)?|earlier|last (?:day|round|time)|recap|history|reminder"
    r"|example|e\.g|if|suppose|invalid|void|straw|poll|non-?binding|not (?:be )?count(?:ed)?)\b",
    re.I,
)


class Cue(NamedTuple):
    name: str  # A key of `_CUES`.
    day: int | None = None


class ToldBallot(NamedTuple):
    voter: str
    target: str | None  # None abstains.


Tiding = Cue | ToldBallot | Departure


def tidings_in(text: str, find: Find, today: int | None = None) -> Iterator[Tiding]:
    if cue := _banner(text):
        yield cue
        return
    words = own_words(spelt_out(text))
    is_today = today is None or Heading(0, words).number("day") in (None, today)
    tells_ballots = is_today and not _NOT_BEING_CAST.search(words)
    for line in words.split("\n") if tells_ballots else ():
        yield from _tallied(line, find)
    reads_arrows = bool(_ABOUT_VOTES.search(words))
    for sentence, following in pairwise([*sentences(words), ""]):
        if ballots := _ballots(sentence, find, reads_arrows):
            yield from ballots if tells_ballots else ()
            continue
        if len(words) <= LONGEST_CUE and (cue := _cue(sentence)):
            yield cue
        if departure := departure_in(sentence, following, find):
            yield departure


def _banner(text: str) -> Cue | None:
    """A message that is only a heading, such as "--- Day 2 Voting ---"."""
    label = None if "\n" in text else label_of(text)
    bare = label.text if label and is_narrator(label.name) else text
    heading = Heading(0, "" if "\n" in text else heading_text(bare) or "")
    is_timed = heading.number("day") is not None or heading.number("night") is not None
    if not (is_timed and heading.says_only_the_phase) or "result" in heading.text.lower():
        return None
    name = _CUES_BY_PHASE.get(heading.phase_name or "")
    return Cue(name, heading.number("day")) if name else None


def _tallied(line: str, find: Find) -> list[ToldBallot]:
    """Of "Ben: 2 votes (Ada, Cy)" or "Ben (2): Ada, Cy", if the count fits the names."""
    found = len(line) <= LONGEST_BALLOT and _TALLY.fullmatch(without_emphasis(line))
    if not found or not (target := find(found["target"])):
        return []
    voters = [find(name) for name in _AND.split(found["voters"])]
    is_whole = all(voters) and len(voters) == int(found["count"])
    return [ToldBallot(voter, target) for voter in voters if voter and is_whole]


def _cue(sentence: str) -> Cue | None:
    name = next((name for name, words in _CUES.items() if words.match(sentence)), None)
    return Cue(name, Heading(0, sentence).number("day")) if name else None


def _ballots(sentence: str, find: Find, reads_arrows: bool) -> list[ToldBallot]:
    """Of one clause, or of a list in which each clause is a ballot."""
    if len(sentence) > LONGEST_BALLOT:
        return []
    sentence = _ASIDE.sub("", sentence).rstrip(".!,: ")
    if ballots := _clause(sentence, find, reads_arrows):
        return ballots
    clauses = [_clause(clause, find, reads_arrows) for clause in _AND.split(sentence)]
    return [ballot for ballots in clauses for ballot in ballots] if all(clauses) else []


def _clause(clause: str, find: Find, reads_arrows: bool) -> list[ToldBallot]:
    found = _BALLOT.fullmatch(clause)
    if not found or (found["arrow"] and not reads_arrows):
        return []
    voters = [find(name) for name in _AND.split(found["voters"])]
    target = find(found["target"]) if found["target"] else None
    is_unread = target is None and found["target"] and not abstains(found["target"])
    if None in voters or is_unread:
        return []
    return [ToldBallot(voter, target) for voter in voters if voter]
