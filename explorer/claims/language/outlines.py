"""The outline of each phrase: which words may follow which, and no more.

An outline leaves out commas, look-aheads and the ends of the clause, so it fits every text that its
phrase matches, and a few more. All outlines are one automaton, Glushkov's, with a place for each
word or choice of words. A set of places is a number with their bits set.
"""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import reduce
from itertools import dropwhile
from operator import or_
from typing import NamedTuple

# These stand among the words of a place, as do "dodg-" and "-ing".
ANY_WORD, DIGITS = "_any", "_digits"


class _Run(NamedTuple):
    first: int  # The places at which it can start.
    last: list[int]  # Those at which it can end, by index.
    is_optional: bool


# A choice among single words gets its place late, so that it can still join other such choices.
_Part = _Run | list[str]


class Outlines:
    def __init__(self) -> None:
        self.first = 0  # The places at which a phrase can start.
        self.next: list[int] = []  # For each place, those that can follow it.
        self.ends: list[int] = []  # For each place, the tags of the phrases that it completes.
        self.always = 0  # The tags of the phrases that need no word at all.
        self._places: dict[str, int] = defaultdict(int)  # By word.
        self._stems: tuple[str, ...] = ()
        self._endings: tuple[str, ...] = ()

    def add(self, elements: Iterator[re.Match[str]], tag: int) -> None:
        """One choice of a phrase."""
        (parts,) = self._choices(elements)
        # A search can start anywhere, so optional words at the start tell nothing.
        run = self._sequence(list(dropwhile(_is_optional, parts)))
        self._finish(run, tag)

    def add_words(self, words: frozenset[str], tag: int) -> None:
        self._finish(self._placed(list(words)), tag)

    def places_of(self, word: str) -> int:
        forms = [word, ANY_WORD]
        if word.isdecimal():
            forms.append(DIGITS)
        if word.startswith(self._stems):
            forms += [f"{stem}-" for stem in self._stems if word.startswith(stem)]
        if word.endswith(self._endings):
            forms += [f"-{ending}" for ending in self._endings if word.endswith(ending)]
        return reduce(or_, filter(None, map(self._places.get, forms)), 0)

    def beyond(self, places: int) -> tuple[int, int]:
        """The places that can follow these, and the tags of the phrases that they complete."""
        following = tags = 0
        while places:
            place = places.bit_length() - 1
            places ^= 1 << place
            following |= self.next[place]
            tags |= self.ends[place]
        return following, tags

    def _finish(self, run: _Run, tag: int) -> None:
        self.first |= run.first
        self.always |= tag if run.is_optional else 0
        for place in run.last:
            self.ends[place] |= tag

    def _choices(self, elements: Iterator[re.Match[str]]) -> list[list[_Part]]:
        """The parts of each choice, up to the closing bracket."""
        parts: list[_Part] = []
        choices = [parts]
        for element in elements:
            word, sign = element.group("word", "sign")
            if word == "," or sign in ("^", "$"):
                parts.append(_NOTHING)
            elif words := word or element["words"]:
                parts.append(words.split("|"))
            elif sign == "|":
                choices.append(parts := [])
            elif sign == ")":
                break
            elif sign in ("?", "*"):
                parts[-1] = self._optional(parts[-1], repeats=sign == "*")
            elif sign == "!(":
                _skip_to_closing_bracket(elements)
                parts.append(_NOTHING)
            elif sign or element["group"]:
                parts.append(self._either(self._choices(elements)))
            else:
                parts.append(self._gap(int(element["gap"])))
        return choices

    def _either(self, choices: list[list[_Part]]) -> _Part:
        words: list[str] = []
        runs: list[_Run] = []
        for parts in choices:
            if len(parts) == 1 and isinstance(parts[0], list):
                words += parts[0]
            else:
                runs.append(self._sequence(parts))
        if not runs:
            return words
        firsts, lasts, optional = zip(*runs, *([self._placed(words)] if words else []), strict=True)
        return _Run(reduce(or_, firsts), [place for last in lasts for place in last], any(optional))

    def _sequence(self, parts: list[_Part]) -> _Run:
        first, last, is_optional = _NOTHING
        for run in map(self._placed, parts):
            self._link(last, run.first)
            first |= run.first if is_optional else 0
            last = last + run.last if run.is_optional else run.last
            is_optional = is_optional and run.is_optional
        return _Run(first, last, is_optional)

    def _optional(self, part: _Part, *, repeats: bool) -> _Run:
        first, last, _ = self._placed(part)
        if repeats:
            self._link(last, first)
        return _Run(first, last, True)

    def _gap(self, length: int) -> _Run:
        rest = self._gap(length - 1) if length > 1 else _NOTHING
        return self._optional(self._sequence([[ANY_WORD], rest]), repeats=False)

    def _placed(self, part: _Part) -> _Run:
        if isinstance(part, _Run):
            return part
        place = len(self.next)
        self.next.append(0)
        self.ends.append(0)
        bit = 1 << place
        for word in part:
            if "-" in word and word not in self._places:
                self._stems += (word[:-1],) if word.endswith("-") else ()
                self._endings += (word[1:],) if word.startswith("-") else ()
            self._places[word] |= bit
        return _Run(bit, [place], False)

    def _link(self, last: list[int], first: int) -> None:
        for place in last:
            self.next[place] |= first


_NOTHING = _Run(0, [], True)


def _is_optional(part: _Part) -> bool:
    return isinstance(part, _Run) and part.is_optional


def _skip_to_closing_bracket(elements: Iterator[re.Match[str]]) -> None:
    for element in elements:
        if element["sign"] == ")":
            return
        if element["group"] or element["sign"] in ("(", "!("):
            _skip_to_closing_bracket(elements)
