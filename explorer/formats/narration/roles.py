"""The roles that narration names."""

import re
from collections.abc import Iterator

from explorer.formats.narration.labels import DASH, without_emphasis
from explorer.formats.narration.sentences import NAME, Find, sentences

_ROLE = (
    r"(?P<role>werewolf|wolf|villager|seer|doctor|detective|mafia|mafioso|medium|bodyguard|guard"
    r"|witch|hunter|sheriff|cop|citizen|civilian|townsperson|traitor|faithful|impostor|crewmate)\b"
)
_ANY_ROLE = re.compile(rf"\b{_ROLE}", re.I)
_WAS = re.compile(
    rf"{NAME} (?:was|were|is) (?:revealed (?:as|to be) )?(?:an? |the )?{_ROLE}(?!['’])", re.I
)
_STATEMENTS = (
    _WAS,
    re.compile(rf"the {_ROLE} (?:was|is) {NAME}[.!]?$", re.I),
    re.compile(rf"\|? ?{NAME}\s?(?:{DASH}|[:(|])\s?{_ROLE}", re.I),
)


def is_role(text: str) -> bool:
    return bool(_ANY_ROLE.fullmatch(without_emphasis(text).rstrip(".")))


def wakes_alone(role: str | None) -> bool:
    return role in ("seer", "doctor", "detective", "bodyguard", "guard", "witch", "sheriff", "cop")


def role_in(text: str) -> str | None:
    found = _ANY_ROLE.search(text)
    return found["role"].lower() if found else None


def role_stated(player: str, sentence: str) -> str | None:
    """Such as "She was the seer", of a player who has just been named."""
    found = _WAS.match(sentence)
    is_about = found and found["name"].casefold() in (player.casefold(), "he", "she", "they")
    return found["role"].lower() if found and is_about else None


def roles_stated(text: str, find: Find) -> Iterator[tuple[str, str]]:
    for clause in (part for sentence in sentences(text) for part in sentence.split(", ")):
        for pattern in _STATEMENTS:
            if (found := pattern.match(clause)) and (player := find(found["name"])):
                yield player, found["role"].lower()
