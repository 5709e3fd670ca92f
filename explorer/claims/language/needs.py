"""The words without which a phrase cannot match, read from its notation."""

import re
from collections.abc import Iterator

from explorer.claims.language.plain import NUMBERS
from explorer.trace.text import vocabulary

# A text must hold one word of a need. "dodg-" and "-ing" stand for the words that start or end so.
Need = frozenset[str]
# One way to match: all of these needs are met. With none, any text may match.
Needs = frozenset[Need]

DIGITS = "#"  # Stands for any number in digits.

_SLOT_NEEDS = {"'s": vocabulary("'s my your his her their"), "#": frozenset([DIGITS, *NUMBERS])}
_MOST_WAYS = 12  # For one choice. Past this its brackets are not multiplied out.
_EVERYDAY = vocabulary(
    """a an the to of on in at for with from by as about against before after until where why what
    that this is was were has had did i you we us my your his her their still much everyone mafia
    not have are am will would can 's and it"""
)


def needs_of(elements: Iterator[re.Match[str]]) -> list[Needs]:
    """The ways to match the notation up to the closing bracket."""
    choices: list[list[list[Needs]]] = [[]]  # For each choice, the ways to match each of its parts.
    for element in elements:
        sign, parts = element["sign"], choices[-1]
        if sign == ")":
            break
        if sign == "|":
            choices.append([])
        elif sign in ("?", "*"):
            parts[-1:] = [[]]
        elif element["group"] or sign in ("(", "!("):
            inner = needs_of(elements)
            parts.append([] if sign == "!(" or not all(inner) else inner)
        elif not element[0].isspace():
            need = _need_of(element)
            parts.append([frozenset([need])] if need else [])
    ways = [way for parts in choices for way in _in_sequence(parts)]
    simple = [way for way in ways if len(way) == 1]
    return [way for way in ways if len(way) != 1] + (_as_one(simple) if simple else [])


def _need_of(element: re.Match[str]) -> Need | None:
    word = element["word"] or element["ending"] or ""
    if word == "'s" or (word.isascii() and word.isalnum()):
        return frozenset([element[0]])
    return _SLOT_NEEDS.get(element["shape"])


def _in_sequence(parts: list[list[Needs]]) -> list[Needs]:
    ways: list[Needs] = [frozenset()]
    for part in filter(None, parts):
        options = part if len(ways) * len(part) <= _MOST_WAYS else _as_one(part)
        ways = [way | option for way in ways for option in options]
    return ways


def _as_one(ways: list[Needs]) -> list[Needs]:
    """A single need that is met whichever way is taken: the rarest of each."""
    rarest = (min(way, key=_commonness) for way in ways)
    return [frozenset([frozenset[str]().union(*rarest)])]


def _commonness(need: Need) -> tuple[float, list[str]]:
    """A guess that serves: after the everyday words, short ones are the more common."""
    words = sorted(need)  # So that no tie is settled by the order of a set.
    return sum(1 if word in _EVERYDAY else len(word) ** -4 for word in words), words
