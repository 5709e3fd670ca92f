"""A narrator's text, cut into the sentences that are the narrator's own."""

import re
from collections.abc import Callable

from explorer.formats.narration.cast import SENTENCE_END
from explorer.formats.narration.labels import BULLET, DASH, without_emphasis, without_narrators_tag

# The roster's spelling of a player's name. None for any other words.
Find = Callable[[str], str | None]

NAME = r"(?P<name>\w[\w .'’#\[\]-]{0,40}?)"

_CLAUSE_END = re.compile(rf"{SENTENCE_END.pattern}|;\s+|\n|:\s+(?=\S++[^\S\n])", re.I)
_BULLET = re.compile(rf"(?m)^[ \t]*+{BULLET}")
_QUOTATION = re.compile(r'"[^"]*"|“[^“”]*”')
_VOTING = re.compile(r"\bvote[sd]\b|->|→", re.I)
_REASON = re.compile(rf"{DASH}|\(?\b(?:because|reason(?:ing)?|saying|explaining)\b", re.I)


def sentences(text: str) -> list[str]:
    bare = "\n".join(map(without_narrators_tag, _BULLET.sub("", text).split("\n")))
    parts = _CLAUSE_END.split(bare.replace("*", ""))
    return [" ".join(words) for part in parts if (words := without_emphasis(part).split())]


def own_words(text: str) -> str:
    """Without quotations and voters' reasons, in which a player may say anything."""
    return "\n".join(map(_without_reason, _QUOTATION.sub("", text).split("\n")))


def _without_reason(line: str) -> str:
    voting = _VOTING.search(line)
    reason = voting and _REASON.search(line, voting.end())
    return line[: reason.start()] if reason else line
