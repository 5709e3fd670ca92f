"""Which phrases a text may hold. One pass over its words answers for all phrases at once.

The pass steps through the phrases' outlines. Each step is worked out once and then kept, so a word
costs a few look-ups, however many phrases there are.
"""

import re
from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache, reduce
from itertools import accumulate
from operator import attrgetter, getitem, or_
from typing import TypeVar

from explorer.claims.language.lazy import lazy
from explorer.claims.language.outlines import Outlines
from explorer.claims.language.plain import NAME, SPELT_OUT

T = TypeVar("T")

# What is kept is dropped at these sizes, which bounds its memory to some 20 MB.
_MOST_STATES = 8_000
_MOST_WORDS = 50_000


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

    def isdisjoint(self, words: frozenset[str]) -> bool:
        """Whether no order of these words could hold it. `Text.cued` is quicker and stricter."""
        return not self.bits & _in_any_order(words, _SCANNER.top)


def outlined(choices: list[Iterator[re.Match[str]]]) -> list[int]:
    """Add the choices of a phrase to the pass, and give the bit that stands for each."""
    return _SCANNER.add(Outlines.add, choices)


class Text:
    """Words in order, which are scanned when first asked about."""

    _found = 0

    def cue_words(self) -> Iterable[str]:
        """Plain or rough words. NAME goes before each one that may be part of a name."""
        raise NotImplementedError

    def cued(self, bits: int) -> int:
        """Those of these `Cues.bits` that it holds."""
        if self._found < bits:
            self._found = _SCANNER.scan(self.cue_words())
        return self._found & bits


class _State(dict[int, "_State"]):
    """The places that the last word has reached, and the state that each sort of word leads to."""

    __slots__ = ("following", "found", "places")

    def __init__(self, places: int, following: int, found: int) -> None:
        self.places, self.following, self.found = places, following, found

    def __missing__(self, sort: int) -> "_State":
        state = self[sort] = _SCANNER.step(self, sort)
        return state


class _Scanner(dict[str, int]):
    """Gives the sort of each word. Words of one sort fit the same places."""

    def __init__(self) -> None:
        self._outlines = Outlines()
        self.top = 1  # Above every tag. It dates a result: later tags are greater still.
        self._states: dict[int, _State] = {}
        self._forget()

    def add(self, draw: Callable[[Outlines, T, int], None], choices: list[T]) -> list[int]:
        tags = [self.top << 1 + index for index in range(len(choices))]
        self.top = tags[-1] << 1
        for choice, tag in zip(choices, tags, strict=True):
            draw(self._outlines, choice, tag)
        self._forget()
        return tags

    def scan(self, words: Iterable[str]) -> int:
        if len(self._states) > _MOST_STATES or len(self) > _MOST_WORDS:
            self._forget()
        states = accumulate(map(self.__getitem__, words), getitem, initial=self._start)
        return reduce(or_, filter(None, map(_FOUND, states)), self._given)

    def scan_in_any_order(self, words: Iterable[str]) -> int:
        fitting = reduce(or_, [self._sorts[self[word]][0] for word in words])
        state, seen, found = self._start, 0, self._given
        while fresh := state.following & fitting & ~seen:
            state = self._new_state(fresh, self._start)
            seen, found = seen | fresh, found | state.found
        return found

    def step(self, state: _State, sort: int) -> _State:
        fitting, lasting = self._sorts[sort]
        places = state.following & fitting | state.places & lasting
        if (known := self._states.get(places)) is not None:
            return known
        # Most of its places are where the word starts a phrase, which is worked out only once.
        subset = state if state is self._start else self._start[sort]
        return subset if subset.places == places else self._new_state(places, subset)

    def __missing__(self, word: str) -> int:
        places_of, bare = self._outlines.places_of, word.removeprefix(NAME)
        if word == ",":
            sort = 0, -1
        else:
            # A name is one plain word, however many rough ones it has.
            as_name = places_of(NAME) if word != bare else 0
            sort = reduce(or_, map(places_of, [bare, *SPELT_OUT.get(bare, ())]), as_name), as_name
        if sort not in self._numbers:
            self._numbers[sort] = len(self._sorts)
            self._sorts.append(sort)
        number = self[word] = self._numbers[sort]
        return number

    def _new_state(self, places: int, subset: _State) -> _State:
        outlines = self._outlines
        following, found, left = subset.following, subset.found, places ^ subset.places
        while left:
            place = left.bit_length() - 1
            left ^= 1 << place
            following |= outlines.next[place]
            found |= outlines.ends[place]
        state = self._states[places] = _State(places, following, found)
        return state

    def _forget(self) -> None:
        for state in self._states.values():
            state.clear()  # They point at each other.
        self._states.clear()
        self.clear()
        self._sorts: list[tuple[int, int]] = []  # The places it fits, and those it may stay in.
        self._numbers: dict[tuple[int, int], int] = {}
        self._start = self._states[0] = _State(0, self._outlines.first, 0)
        self._given = self.top | self._outlines.always


_FOUND = attrgetter("found")
_SCANNER = _Scanner()


@lru_cache(maxsize=64)
def _in_any_order(words: frozenset[str], top: int) -> int:
    return _SCANNER.scan_in_any_order([NAME, *words])
