"""The ways in which a transcript writes a ballot."""

import re
from typing import NamedTuple

from explorer.formats.narration.cast import SENTENCE_END, Cast
from explorer.formats.narration.labels import (
    ARROW,
    BULLET,
    DASH,
    Label,
    table_cells,
    without_emphasis,
)
from explorer.formats.narration.sentences import Find

_VOTES = r"(?:votes?|voted|voting)(?: is)?(?: for| against| out| to (?:eliminate|lynch|exile))?"
_CUE = re.compile(rf"[*_]*(?:(?:I|I'm|I’m|I am|my|final) )?{_VOTES}\b[:*\s]*", re.I)
_REASON = re.compile(rf"{DASH}|\||\n")
_ABSTAINS = re.compile(
    r"(?:I )?(?:abstains?|abstained|no vote|nobody|no ?one|none|skip|pass)", re.I
)
_DECLARED = re.compile(
    r"(?:(?:my )?(?:final )?vote(?::| is(?: for)?| goes to)|I(?: vote|(?:['’]m| am) voting"
    r"| cast my vote)(?: for| against| out| to (?:eliminate|lynch|exile))?)"
    rf" ?\[?(?P<choice>[^,]{{1,40}}?)\]?(?:[.!]*|(?:,? because| ?{DASH}) ?.*)",
    re.I,
)
_SECOND_THOUGHT = re.compile(r"\b(?:actually|instead|wait|unless|chang\w+|switch\w*)\b", re.I)
_RECOLLECTION = re.compile(r"[*_]*I voted\b.*\b(?:yesterday|earlier|last|day \d|before)\b", re.I)
_BARE = re.compile(
    rf"(?P<bullet>{BULLET})?(?P<voter>\w[\w .'’-]{{0,40}}?)"
    rf"(?:\s?{ARROW}\s?| {_VOTES}:? | (?=abstain))(?P<choice>.+)",
    re.I,
)
_VOTERS_NOTE = re.compile(r"^([^()]{1,40}?) \([^()]{1,40}\)")  # As in "Ada (seer) → Ben".
_TALLY = re.compile(r"\d+(?: votes?)?(?: \([^()]*\))?\.?", re.I)
LONGEST_NAME = 3  # In words.
LONGEST_OPTION = 80  # In characters: a plan, or a list of things to pack.


class Ballot(NamedTuple):
    choice: str | None  # None abstains.
    reason: str
    binding: bool = True  # A vote on a plan puts nobody out.


def is_tally(text: str) -> bool:
    """What follows a name that received votes, such as "3 votes (Ada, Ben, Cy)"."""
    return bool(_TALLY.fullmatch(without_emphasis(text)))


def abstains(choice: str) -> bool:
    return bool(_ABSTAINS.fullmatch(choice.rstrip(".")))


def choice_in(text: str, find: Find) -> str | None:
    """The player, or the word for none, in an answer such as "I vote for Ben." and no more."""
    cue = _CUE.match(text)
    choice = without_emphasis(_REASON.split(text[cue.end() :] if cue else text)[0]).rstrip(".")
    return find(choice) or (choice if abstains(choice) else None)


def declared_choice(text: str, find: Find) -> str | None:
    """Of a speech that is a name, or opens or ends with "VOTE: Ben" or "I vote for Ben"."""
    parts = (part for line in text.split("\n") for part in SENTENCE_END.split(line))
    sentences = list(filter(None, map(without_emphasis, parts)))
    if len(sentences) == 1 and (player := find(sentences[0].rstrip("."))):
        return player
    choices = [found and found["choice"] for found in map(_DECLARED.fullmatch, sentences)]
    named = {find(choice) or choice for choice in choices if choice}
    if len(named) != 1 or not (choices[-1] or (choices[0] and not _SECOND_THOUGHT.search(text))):
        return None
    choice = named.pop()
    return choice if find(choice) or abstains(choice) else None


def spoken_ballot(text: str, find: Find) -> Ballot | None:
    choice = declared_choice(text, find)
    return Ballot(find(choice), text) if choice else None


def bare_ballot(line: str, cast: Cast) -> Label | None:
    """ "Ada votes for Ben" or a table's row, as the label that "Ada: Ben" would have."""
    if len(cells := table_cells(line)) > 1 and cast.find(cells[0]):
        text = " — ".join(filter(None, cells[1:]))
        label = Label(cells[0], None, "", text, bold=False, bulleted=True, indented=False)
        return None if is_tally(cells[1]) else label
    found = _BARE.fullmatch(_VOTERS_NOTE.sub(r"\1", without_emphasis(line)))
    if not found or not cast.find(found["voter"]):
        return None
    bulleted = bool(found["bullet"])
    label = Label(found["voter"], None, "", found["choice"], False, bulleted, indented=False)
    ballot = ballot_in(label, label.text, cast)
    return label if ballot and ballot.binding else None


def ballot_in(label: Label, text: str, cast: Cast) -> Ballot | None:
    """The ballot that a speaker's line casts while a vote is open. None for a mere speech."""
    if target := cast.find(label.target):
        return None if text.endswith("?") and not label.bulleted else Ballot(target, text)
    cue = _CUE.match(text)
    choice, *rest = _REASON.split(text[cue.end() :] if cue else text, maxsplit=1)
    choice, reason = without_emphasis(choice), "".join(rest).strip()
    if target := cast.find(choice.rstrip(".")):
        return Ballot(target, reason)
    if abstains(choice):
        return Ballot(None, reason)
    is_cued = (cue or label.bulleted) and not _RECOLLECTION.match(text)
    if is_cued and (target := _leading_name(choice, cast)):
        return Ballot(target, text)
    if ballot := spoken_ballot(text, cast.find):
        return ballot
    is_option = 0 < len(choice) <= LONGEST_OPTION and not choice.endswith((".", "?", "!"))
    return Ballot(choice, reason, binding=False) if label.bulleted and is_option else None


def _leading_name(text: str, cast: Cast) -> str | None:
    words = text.split(maxsplit=LONGEST_NAME)
    starts = (" ".join(words[:count]).rstrip(".,;:!") for count in range(LONGEST_NAME, 0, -1))
    return next(filter(None, map(cast.find, starts)), None)
