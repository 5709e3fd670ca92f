"""The sentences that put a player out of the game."""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from explorer.formats.narration.roles import role_in, role_stated
from explorer.formats.narration.sentences import NAME, Find, sentences

_BY_VOTE = r"voted (?:out|off)|executed|lynched|exiled|banished|ejected|hanged"
_REMOVED = rf"(?P<verb>{_BY_VOTE}|eliminated|killed|murdered|eaten)"
_VILLAGE = r"village|villagers|town|townsfolk|players|group"
_KILLERS = r"(?:were)?wol(?:f|ves)|mafia|traitors?|impostors?"
_OPENING = r"(?:(?:[^,]{1,40},|last night|overnight|during the night) )?"
_NOTE = r"(?: \([^()]*\))?"
_FORMS = [
    re.compile(_OPENING + pattern, re.I)
    for pattern in (
        rf"@?{NAME}{_NOTE}(?: (?:received|got) the most votes{_NOTE} and)? "
        rf"(?:(?:is|was|has been) (?:found )?(?:{_REMOVED}|dead|out(?=\W*$))|(?:has )?died|dies"
        r"|did not survive the night)\b(?P<rest>.*)",
        rf"{NAME} (?:{_BY_VOTE}|eliminated|found dead)[.!]?$",
        rf"(?:the )?(?:{_VILLAGE}|{_KILLERS}) (?:has |have )?"
        rf"(?:{_REMOVED}|devoured|(?:(?:decided|voted) to )?(?:eliminate|lynch|exile)e?s?) {NAME}"
        r"(?P<rest>(?:[.!,]| \(| last night| during the night| with \d+ votes).*|$)",
    )
]
_LISTED = re.compile(
    r"(?m)^(?:- )?[*_]*(?:(eliminated|voted out)|killed(?: tonight)?|deaths?)"
    r"[*_]*:[*_]* ([^(\n]*[^(\n. *_])",
    re.I,
)
_HINTS = {
    "vote": re.compile(r"\b(?:eliminated|out)\b", re.I),
    "night": re.compile(r"\b(?:killed|eaten|devoured)\b", re.I),
}
_IN_DOUBT = re.compile(r"\b(?:if|unless|when|once|suppose|example|says?|said|claims?)\b", re.I)
_CAUSES = {
    "night": re.compile(rf"night|murdered|found dead|(?:by the|^the|^) ?(?:{_KILLERS})\b", re.I),
    "vote": re.compile(rf"\b(?:{_BY_VOTE}|votes?)\b|(?:by the|^the|^) ?(?:{_VILLAGE})\b", re.I),
}


class Departure(NamedTuple):
    player: str
    cause: str | None  # "vote" or "night". None for a bare "died".
    is_cause_told: bool  # "Eliminated" and "killed" only suggest theirs.
    role: str | None


def departures(text: str, find: Find) -> Iterator[Departure]:
    for sentence, following in pairwise([*sentences(spelt_out(text)), ""]):
        if departure := departure_in(sentence, following, find):
            yield departure


def spelt_out(text: str) -> str:
    """With "Eliminated: Ben" as a sentence."""
    return _LISTED.sub(lambda found: f"{found[2]} was {found[1] or 'killed'}", text)


def departure_in(sentence: str, following: str, find: Find) -> Departure | None:
    """The following sentence may reveal the role."""
    for found in filter(None, (form.match(sentence) for form in _FORMS)):
        player = find(found["name"]) or find(found["name"].removeprefix("Player "))
        if player is None or _IN_DOUBT.search(sentence, 0, found.start("name")):
            continue
        about = sentence[found.end("name") :]
        role = role_in(about.partition(" by ")[0]) or role_stated(player, following)
        nameless = sentence[: found.start("name")] + about
        told = [cause for cause, words in _CAUSES.items() if words.search(nameless)]
        usual = next((cause for cause, words in _HINTS.items() if words.search(nameless)), None)
        return Departure(player, told[0] if told else usual, len(told) == 1, role)
    return None
