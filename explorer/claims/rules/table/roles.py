"""The words for roles and sides, which `role` and `night` share."""

from explorer.claims.language.phrases import any_of
from explorer.trace.prose import vocabulary

_SAME = {
    "wolf": "werewolf wolf mafia mafioso godfather scum",
    "seer": "seer detective cop sheriff investigator",
    "doctor": "doctor bodyguard healer guard knight",
    "medium": "medium",
    "possessed": "possessed madman",
    "villager": "villager town townie townsperson human innocent civilian citizen peasant",
}
_ROLES = {word: role for role, words in _SAME.items() for word in words.split()}

# Reporting what a role can do is as good as naming it.
_POWERS = {
    "seer": """divined divination checked check inspected investigated investigate investigation
        investigations peeked result results vision""",
    "doctor": "protected protect guarded saved healed",
    "medium": "result results spirit spirits",
}

ROLE_WORDS = vocabulary(" ".join(_ROLES))
_PLURALS = vocabulary("werewolves wolves villagers townies humans innocents civilians citizens")
ROLE = f"(role: {any_of(ROLE_WORDS)})"
ROLE_NOUNS = any_of(ROLE_WORDS | _PLURALS)
ROLES = f"(role: {ROLE_NOUNS})"
ARTICLE = """(just|only|really|actually|indeed|a|an|the|our|your|simple|plain|regular|real|true
    |ordinary|confirmed|innocent|humble|both|all|also|another|village|town 's)*"""
# The role ends its phrase, unlike "the seer's claim" or "mafia-adjacent".
ALONE = """($|,|and|but|so|too|after|on|in|at|which|who|as|when|now|here|last|yesterday|all|i
    |myself|with|yet|today)"""
_EPITHET = any_of(ROLE_WORDS | vocabulary("poor confirmed now late dead own"))
# What may stand before a name: "our poor seer Oren".
DESCRIBED = f"(((our|the|an|a)? {_EPITHET} {_EPITHET}* | our)?)"


def canonical(word: str) -> str | None:
    """None for a role that these rules do not know, about which they say nothing."""
    return _ROLES.get(singular(word))


def singular(word: str) -> str:
    return word.casefold().strip().replace("wolves", "wolf").removesuffix("s")


def signs_of(role: str) -> list[str]:
    """The words by which a player may have claimed this role."""
    name = canonical(role) or ""
    return f"{_SAME.get(name, role)} {_POWERS.get(name, '')}".split()


def agrees(claimed: str, actual: str) -> bool | None:
    """A seer who says "villager" names a side, and is not wrong."""
    said, truth = canonical(claimed), canonical(actual)
    if said is None or truth is None:
        return None
    if said == "villager":
        return truth != "wolf" and (truth != "possessed" or claimed == "human")
    return said == truth
