"""Which phrases a text may hold. One pass over its words answers for all phrases at once.

The pass steps through the phrases' outlines. Each step is worked out once and then kept, so a word
costs a few look-ups, however many phrases there are.
"""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import reduce
from operator import or_
from typing import TypeVar

from explorer.claims.language.lazy import lazy
from explorer.claims.language.outlines import Outlines
from explorer.claims.language.plain import NAME, SPELT_OUT

T = TypeVar("T")

# What is kept is dropped at these sizes, which bounds its memory.
_MOST_STATES = 8_000
_MOST_WORDS = 30_000
_MOST_CASTS = 3

_EVERYWHERE = -1  # As a set of places. Outlines have no commas, so a comma leaves all as it was.


class Cues:
    """What a text must hold to be worth a closer look. It joins the pass when first asked for."""

    def __init__(self, bits: Callable[[], int]) -> None:
        self._bits = bits

    @classmethod
    def among(cls, words: frozenset[str]) -> "Cues":
        return cls(lambda: _SCANNER.add(Outlines.add_words, [words])[0])

    @lazy
    def bits(self) -> int:
        return self._bits()


def outlined(choices: list[Iterator[re.Match[str]]]) -> list[int]:
    """Add the choices of a phrase to the pass, and give the bit that stands for each."""
    return _SCANNER.add(Outlines.add, choices)


class Text:
    """Words in order, which are scanned when first asked about."""

    _found = 0

    def cue_words(self) -> tuple[list[str], frozenset[str]]:
        """Its plain or rough words, and the words that may be part of a name."""
        raise NotImplementedError

    def cued(self, bits: int) -> int:
        """Those of these `Cues.bits` that it holds."""
        if self._found < bits:
            self._found = _SCANNER.scan(*self.cue_words())
        return self._found & bits


@dataclass(slots=True, eq=False)
class _Sort:
    """Words that fit the same places."""

    fitting: int
    lasting: int  # The places that such a word need not leave.


@dataclass(slots=True, eq=False)
class _State:
    places: int  # Those that the last word has reached.
    following: int  # Those that the next word can reach.
    found: int  # The tags of the phrases that end here.
    after: dict[_Sort, "_State"] = field(default_factory=dict)


class _Scanner:
    def __init__(self) -> None:
        self._outlines = Outlines()
        self._top = 1  # Above every tag. It dates a result: later tags are greater still.
        self._sorts: dict[tuple[int, int], _Sort] = {}
        self._words: dict[frozenset[str], dict[str, _Sort]] = {}  # For each set of names.
        self._states: dict[int, _State] = {}
        self._forget()

    def add(self, draw: Callable[[Outlines, T, int], None], choices: list[T]) -> list[int]:
        tags = [self._top << 1 + index for index in range(len(choices))]
        self._top = tags[-1] << 1
        for choice, tag in zip(choices, tags, strict=True):
            draw(self._outlines, choice, tag)
        self._forget()
        return tags

    def scan(self, words: list[str], names: frozenset[str]) -> int:
        if len(self._states) > _MOST_STATES:
            self._forget()
        sorts = self._words.get(names)
        if sorts is None or len(sorts) > _MOST_WORDS:
            if len(self._words) > _MOST_CASTS:
                self._words.clear()
            sorts = self._words[names] = {}
        state, found = self._start, self._start.found
        for word in words:
            sort = sorts.get(word) or sorts.setdefault(word, self._sort_of(word, word in names))
            state = state.after.get(sort) or self._step(state, sort)
            if state.found:
                found |= state.found
        return found

    def _step(self, state: _State, sort: _Sort) -> _State:
        places = state.following & sort.fitting | state.places & sort.lasting
        if places not in self._states:
            # Most of them are where the word starts a phrase, which is worked out only once.
            subset = self._states[0] if state is self._start else self._step(self._start, sort)
            self._states[places] = self._widened(subset, places)
        return state.after.setdefault(sort, self._states[places])

    def _widened(self, subset: _State, places: int) -> _State:
        following, found, left = subset.following, subset.found, places ^ subset.places
        while left:
            place = left.bit_length() - 1
            left ^= 1 << place
            following |= self._outlines.next[place]
            found |= self._outlines.ends[place]
        return _State(places, following, found)

    def _sort_of(self, word: str, may_be_name: bool) -> _Sort:
        places_of = self._outlines.places_of
        # A name is one plain word, however many rough ones it has.
        as_name = places_of(NAME) if may_be_name else 0
        fitting = reduce(or_, map(places_of, [word, *SPELT_OUT.get(word, ())]), as_name)
        key = (0, _EVERYWHERE) if word == "," else (fitting, as_name)
        return self._sorts.setdefault(key, _Sort(*key))

    def _forget(self) -> None:
        for state in self._states.values():
            state.after.clear()  # They point at each other.
        self._sorts, self._words = {}, {}
        self._states = {0: _State(0, self._outlines.first, 0)}
        # The same, but that it finds what every text holds.
        self._start = _State(0, self._outlines.first, self._top | self._outlines.always)


_SCANNER = _Scanner()
