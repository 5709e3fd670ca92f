"""Which phrases a text may hold. One pass over its words answers for all phrases at once.

From each word, the pass walks through the phrases' outlines for as long as any fits. Each step is
worked out once and then kept, so a word costs a few look-ups, however many phrases there are.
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
_MOST_STATES = 12_000
_MOST_WORDS = 30_000
_MOST_CASTS = 3

_ANY_NUMBER = "999"  # No phrase tells longer ones apart, and a log has no end of them.
_LONG_WALK = 48  # Words.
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
    opening: "_State | None" = None  # Where the phrases that can start with it then are.


@dataclass(slots=True, eq=False)
class _State:
    """How far the phrases that start at one word have come."""

    places: int  # Those that the last word has reached.
    following: int  # Those that the next word can reach.
    found: int  # The tags of the phrases that end here.
    after: dict[_Sort, "_State | None"] = field(default_factory=dict)


_END = _Sort(0, 0)


class _Lexicon(dict[str, _Sort]):
    """The sort of each word met so far, for one set of names."""

    def __init__(self, sort_of: Callable[[str, bool], _Sort], names: frozenset[str]) -> None:
        self._sort_of, self._names = sort_of, names

    def __missing__(self, word: str) -> _Sort:
        if word.isdecimal() and len(word) > len(_ANY_NUMBER) and word not in self._names:
            return self[_ANY_NUMBER]
        return self.setdefault(word, self._sort_of(word, word in self._names))


class _Scanner:
    """Walks on from each word apart. States for all starts at once are too many to keep."""

    def __init__(self) -> None:
        self._outlines = Outlines()
        self._top = 1  # Above every tag. It dates a result: later tags are greater still.
        self._sorts: dict[tuple[int, int], _Sort] = {}
        self._words: dict[frozenset[str], _Lexicon] = {}
        self._states: dict[int, _State] = {}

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
        known = self._words.get(names)
        if known is None or len(known) > _MOST_WORDS:
            if len(self._words) > _MOST_CASTS:
                self._words.clear()
            known = self._words[names] = _Lexicon(self._sort_of, names)
        sorts = [*map(known.__getitem__, words), _END]
        found = self._top | self._outlines.always
        for start, sort in enumerate(sorts):
            state, index = sort.opening, start
            while state:
                if state.found:
                    found |= state.found
                index += 1
                try:
                    reached = state.after[sorts[index]]
                except KeyError:
                    reached = self._step(state, sorts[index])
                state = reached
            if index - start > _LONG_WALK:
                return found | self._found_in_one_walk(sorts[start:])
        return found

    def _found_in_one_walk(self, sorts: list[_Sort]) -> int:
        """For words that go round in a loop, where a walk from each would take quadratic time."""
        found, state = 0, None
        for sort in sorts:
            reached = filter(None, [sort.opening, state and self._step(state, sort)])
            if state := self._state_at(reduce(or_, [each.places for each in reached], 0)):
                found |= state.found
        return found

    def _step(self, state: _State, sort: _Sort) -> _State | None:
        places = state.following & sort.fitting | state.places & sort.lasting
        return state.after.setdefault(sort, self._state_at(places))

    def _state_at(self, places: int) -> _State | None:
        if places and places not in self._states:
            self._states[places] = _State(places, *self._outlines.beyond(places))
        return self._states.get(places)

    def _sort_of(self, word: str, may_be_name: bool) -> _Sort:
        places_of = self._outlines.places_of
        # A name is one plain word, however many rough ones it has.
        as_name = places_of(NAME) if may_be_name else 0
        fitting = reduce(or_, map(places_of, [word, *SPELT_OUT.get(word, ())]), as_name)
        key = (0, _EVERYWHERE) if word == "," else (fitting, as_name)
        if key not in self._sorts:
            self._sorts[key] = _Sort(*key, self._state_at(self._outlines.first & key[0]))
        return self._sorts[key]

    def _forget(self) -> None:
        for state in self._states.values():
            state.after.clear()  # They point at each other.
        self._sorts, self._words, self._states = {}, {}, {}


_SCANNER = _Scanner()
