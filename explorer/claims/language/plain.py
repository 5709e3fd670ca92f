"""The plain form of a clause, which is what phrases are matched against.

It is lower-case words with one space around each. Contractions are spelt out, commas and "'s" are
words, and every name is the word NAME, so that no rule can depend on who is playing.
"""

import re

from explorer.trace.prose import vocabulary

NAME = "§"

_WORD = re.compile(rf"\w+|'s\b|,|{NAME}")
_HELPERS = vocabulary("has have had did does do is was are were")
# The letters come before the look back, since a pattern that starts with letters is found fast.
_AFTER_A_HELPER = "|".join(rf"(?<=\b{verb}nt)" for verb in _HELPERS)
_NO_APOSTROPHE = re.compile(rf"nt\b(?:{_AFTER_A_HELPER})")
_BEYOND_ASCII = re.compile("[^\0-\x7f‘’“”–—…•]")
_CONTRACTIONS = (
    ("can't", "can not"),
    ("won't", "will not"),
    ("n't", " not"),
    ("'ve", " have"),
    ("'re", " are"),
    ("i'm", "i am"),
    ("'ll", " will"),
    ("'d", " would"),
)
# The plain words that a rough word may stand for, as a piece of a contraction.
SPELT_OUT = {
    **{f"{verb}n": [verb] for verb in _HELPERS | vocabulary("could would should might must need")},
    **{f"{verb}nt": [verb, "not"] for verb in _HELPERS},
    **{short.partition("'")[2]: long.split()[-1:] for short, long in _CONTRACTIONS},
    "won": ["will"],
    "s": ["'s"],
}
_TO_ROUGH = bytes(code if bytes([code]).isalnum() else ord(" ") for code in range(256)).lower()

_COUNTING = "zero one two three four five six seven eight nine ten eleven twelve thirteen"
NUMBERS = {word: number for number, word in enumerate(_COUNTING.split())}


def plain_words(text: str) -> list[str]:
    text = text.lower().replace("’", "'")
    if "nt" in text:
        text = _NO_APOSTROPHE.sub("n't", text)
    if "'" in text:
        for short, long in _CONTRACTIONS:
            text = text.replace(short, long)
    return _WORD.findall(text.replace("_", " "))


def rough_text(text: str) -> str:
    """In lower case, with a space in the place of each mark and of each letter beyond ASCII."""
    return text.encode("ascii", "replace").translate(_TO_ROUGH).decode()


def reads_roughly(text: str) -> bool:
    """Whether its rough words stand one for one for its plain words, commas and names aside."""
    if not text.isascii() and _BEYOND_ASCII.search(text):
        return False
    return not _NO_APOSTROPHE.search(text.lower())


def rough_words(text: str) -> list[str]:
    """Runs of ASCII letters and digits, in lower case: several times faster than a pattern."""
    return rough_text(text).split()


def number_of(word: str) -> int | None:
    word = word.strip()
    return int(word) if word.isdecimal() and len(word) < 6 else NUMBERS.get(word)
