"""What the words that harnesses use for a record's type or channel mean."""

import re
from functools import lru_cache

from explorer.formats.field_map.spec import TYPES

_SYNONYMS = {
    "say": "speech speak message msg talk chat statement utterance discussion discuss dialogue "
    "debate accusation defense defence question answer reply response text last_words",
    "think": "thought thoughts thinking reasoning reflection monologue",
    "vote": "ballot voted voting",
    "out": "eliminated elimination death died execution executed lynched exiled",
    "block": "announcement narration system moderator narrator",
}
_MEANINGS = {word: kind for kind, words in _SYNONYMS.items() for word in words.split()}
_TEAMS = r"(?:were)?wol(?:f|ves)|mafia|traitors?|impostors?|faction"
_SECRETS = r"private|secret|whisper|dm|direct|self|hidden"
_QUALIFIER = re.compile(rf"player|agent|day|night|public|cast|inner|{_TEAMS}|{_SECRETS}")
_TEAM = re.compile(rf"(?<![a-z])(?:{_TEAMS})(?![a-z])", re.I)
_SECRET = re.compile(rf"(?<![a-z])(?:{_SECRETS})(?![a-z])", re.I)
_FATEFUL = re.compile(r"kill|attack|elimin|death|dead|lynch|execut|exil|vot|ballot", re.I)


@lru_cache
def kind_of(logged: str) -> str | None:
    """One of `TYPES`, or None for a word that is not known."""
    if logged.lower() in TYPES:
        return logged.lower()
    words = [word.lower() for word in re.findall(r"[A-Z]?[a-z]+|[A-Z]+", logged)]
    core = "_".join(word for word in words if not _QUALIFIER.fullmatch(word))
    if not core and (is_team(logged) or is_secret(logged)):
        return "say"
    return core if core in ("say", "vote") else _MEANINGS.get(core)


def is_team(word: str) -> bool:
    return bool(_TEAM.search(word))


def is_secret(word: str) -> bool:
    return bool(_SECRET.search(word))


def may_decide_a_fate(logged: str) -> bool:
    """Whether a record of this type could be a ballot or a death."""
    return bool(_FATEFUL.search(logged))
