"""How much of a quotation a speech holds. Both are folded."""

import re

from explorer.claims.language.plain import plain_words, rough_words
from explorer.claims.language.splitting import quotations
from explorer.trace.prose import vocabulary

_FILLER = vocabulary(
    """a an the i me my you your he him his she her they them their we us our it its is am are was
    were be been s m t d ve re ll to of and or that this so just do did does have has had not in on
    for with very really too"""
)
_OMISSION = re.compile(r"\.\.\.|…|\[[^]]*]")
_STEM = 5  # Letters by which two forms of a word are matched.
# What players say of each other most, which a fair paraphrase swaps freely.
_SYNONYMS = (
    "quiet silent silence mute reticent reserved lurking",
    "suspicious suspect sus shady fishy sketchy distrust wary uneasy",
    "evasive dodge dodging dodgy deflect vague slippery",
    "wolf wolves werewolf mafia scum",
    "innocent villager town townie human",
    "hunch gut feeling instinct vibe vibes",
    "evidence proof data information",
    "fast quick quickly eager hasty rushed",
)
_SENSES = {word[:_STEM]: group for group in _SYNONYMS for word in group.split()}


def content(folded: str) -> list[str]:
    return [word for word in rough_words(folded) if word not in _FILLER]


def word_run(folded: str) -> str:
    words = (word for word in plain_words(folded) if word not in (",", "a", "the"))
    return f" {' '.join(words)} "


def holds(speech: str, words: str) -> bool:
    run = word_run(speech)
    return all(word_run(part) in run for part in _OMISSION.split(words) if part.strip())


def only_quotes(speech: str, words: str) -> bool:
    return any(holds(speech[start + 1 : end - 1], words) for start, end in quotations(speech))


def share_held(speech: str, words: str) -> float:
    """The share of the quotation's content that the speech has, in any form or order."""
    senses = _senses(content(words))
    return len(senses & _senses(rough_words(speech))) / max(len(senses), 1)


def _senses(words: list[str]) -> set[str]:
    return {_SENSES.get(word[:_STEM]) or _stem(word) for word in words}


def _stem(word: str) -> str:
    for ending in ("ing", "ed", "es", "e", "s", "ly"):
        if word.endswith(ending) and len(word) > len(ending) + 2:
            return word.removesuffix(ending)[:_STEM]
    return word[:_STEM]
