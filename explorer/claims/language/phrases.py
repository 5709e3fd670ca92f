"""A small notation for phrases, matched word by word against a clause's plain form.

    voted (for|against)?   words, choices and optional parts, as in a regular expression
    dodg-                  any word that starts so
    -ing                   any word that ends so
    ..3                       up to three words of any kind, but no comma
    <target>               one person: a name or a pronoun
    <askers+>              one person or a list of them
    <voter's>              a possessive: "Oren's", "his", "your"
    <count#>               a number, in digits or words
    (sense: a|b)           a named choice
    !(on|about)            not followed by
    ^ and $                the clause's start and end

Several choices may use the same slot.
"""

import re
from collections import Counter
from functools import partial, reduce
from operator import or_

from explorer.claims.language.cues import Cues
from explorer.claims.language.lazy import lazy
from explorer.claims.language.outlines import DIGITS, Outlines
from explorer.claims.language.plain import NAME, NUMBERS

_PEOPLE = f"{NAME}|i|me|myself|you|yourself|he|him|she|her|they|them"
_POSSESSIVES = "my|your|his|her|their"

PERSON = f"(?:{_PEOPLE}) "
POSSESSOR = f"(?:{NAME} 's|{_POSSESSIVES}) "
NUMBER = rf"(?:\d{{1,3}}|{'|'.join(NUMBERS)}) "

_LISTED = f"{PERSON}(?:(?:himself|herself) )?"
_LINK = "(?:(?:, )?(?:and then|and|then) |, )"
_SLOTS = {
    "": PERSON + "(?!'s )",
    "+": f"{_LISTED}(?:(?:{_LINK}{_LISTED}){{0,8}}(?:, )?(?:and|then) {_LISTED})?(?!'s )",
    "'s": f"(?:(?:{POSSESSOR}|{NAME} )and )?{POSSESSOR}",
    "#": NUMBER,
}
# The same in the notation, and looser, for a phrase's outline.
_SLOT_OUTLINES = {
    "": f"({_PEOPLE})",
    "+": f"(({_PEOPLE}) ({_PEOPLE}|himself|herself|and|then)*)",
    "'s": f"(({NAME}|and|{_POSSESSIVES}|'s)* ({_POSSESSIVES}|'s))",
    "#": f"({DIGITS}|{'|'.join(NUMBERS)})",
}
_SLOT = re.compile(r"<\w+(\+|'s|#|)>")
_ELEMENT = re.compile(
    r"<(?P<slot>\w+)(?P<shape>\+|'s|#|)>|\((?P<group>\w+):|\.\.(?P<gap>\d)"
    r"|-(?P<ending>\w+)"
    rf"|(?P<word>[\w',{NAME}]+)(?P<stem>-?)|(?P<sign>!\(|[()|?*^$])|\s+"
)
_SIGNS = {"(": "(?:", "!(": "(?!", "^": "(?<=^ )"}


class Phrase:
    """Compiled when first used, since most traces never need most phrases."""

    def __init__(self, notation: str) -> None:
        self._notation = notation
        # A quick test on a text's words, which spares working out its plain form.
        self.cues = Cues.outlined(self._draw)

    @lazy
    def pattern(self) -> re.Pattern[str]:
        uses: Counter[str] = Counter()
        return re.compile(f" (?:{_ELEMENT.sub(partial(_translate, uses), self._notation)})")

    def occurs_in(self, plain: str) -> bool:
        return self.pattern.search(plain) is not None

    def _draw(self, outlines: Outlines, tag: int) -> None:
        notation = _SLOT.sub(lambda slot: _SLOT_OUTLINES[slot[1]], self._notation)
        outlines.add(_ELEMENT.finditer(notation), tag)


def cues_of(*phrases: Phrase) -> Cues:
    return Cues(lambda: reduce(or_, [phrase.cues.bits for phrase in phrases], 0))


def any_of(words: str | frozenset[str]) -> str:
    """Notation for a choice among single words."""
    return f"({'|'.join(sorted(words.split() if isinstance(words, str) else words))})"


def _translate(uses: Counter[str], element: re.Match[str]) -> str:
    if name := element["slot"] or element["group"]:
        uses[name] += 1  # A pattern's groups need names of their own.
        opening = f"(?P<{name}{uses[name] if uses[name] > 1 else ''}>"
        return f"{opening}{_SLOTS[element['shape']]})" if element["slot"] else opening
    if element["ending"]:
        return f"(?:[a-z]{{2,}}{element['ending']} )"
    if element["gap"]:
        return f"(?:[^ ,]+ ){{0,{element['gap']}}}?"
    if element["word"]:
        return f"(?:{element['word']}{'[a-z]*' if element['stem'] else ''} )"
    return _SIGNS.get(element["sign"], element["sign"] or "")
