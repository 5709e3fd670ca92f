"""Which phrases a text may hold, by its words alone. One pass answers for all phrases at once.

Each way to match a phrase has a run of bits in one long number: a bit for each of its needs, and a
spare one on top. A word sets the bits of the needs that it meets. Adding one to every run then
carries into the spare bit of just those runs that are full.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable
from functools import lru_cache, reduce
from operator import or_

from explorer.claims.language.lazy import lazy
from explorer.claims.language.needs import DIGITS, Needs
from explorer.claims.language.plain import SPELT_OUT

_MOST_WORDS_KEPT = 50_000
_TEXTS_KEPT = 64


class Cues:
    """Combinations of words. They join the index when first asked for."""

    def __init__(self, ways: Callable[[], list[Needs]]) -> None:
        self._ways = ways

    @classmethod
    def among(cls, words: frozenset[str]) -> "Cues":
        return cls(lambda: [frozenset([words])])

    @lazy
    def bits(self) -> int:
        """Those of `cues_in` that stand for these combinations."""
        return _INDEX.bits_of(self._ways())

    def isdisjoint(self, words: frozenset[str]) -> bool:
        """As for a set of cue words: whether no combination is complete among these."""
        return not self.bits & _cues_in_set(words)


ANY_TEXT = Cues(lambda: [frozenset()])


class _Index(dict[str, int]):
    """For each word seen lately, the bits that it sets."""

    def __init__(self) -> None:
        self.ones = 1  # The lowest bit of each run, and of the next to come.
        self._width = 0
        self._spare_bits: dict[Needs, int] = {}
        self._meets: dict[str, int] = defaultdict(int)
        self._stems: tuple[str, ...] = ()
        self._endings: tuple[str, ...] = ()

    def bits_of(self, ways: Iterable[Needs]) -> int:
        return reduce(or_, [self._spare_bits.get(way) or self._add(way) for way in ways], 0)

    def _add(self, way: Needs) -> int:
        for place, need in enumerate(way, self._width):
            for word in need:
                if word.endswith("-") and word not in self._meets:
                    self._stems += (word[:-1],)
                elif word.startswith("-") and word not in self._meets:
                    self._endings += (word[1:],)
                self._meets[word] |= 1 << place
        self._width += len(way) + 1
        self.ones |= 1 << self._width
        spare = self._spare_bits[way] = 1 << self._width - 1
        self.clear()
        _cues_in_set.cache_clear()
        return spare

    def __missing__(self, word: str) -> int:
        forms = [word, *SPELT_OUT.get(word, ())]
        if word.isdecimal():
            forms.append(DIGITS)
        if word.startswith(self._stems):
            forms += [f"{stem}-" for stem in self._stems if word.startswith(stem)]
        if word.endswith(self._endings):
            forms += [f"-{ending}" for ending in self._endings if word.endswith(ending)]
        if len(self) >= _MOST_WORDS_KEPT:
            self.clear()
        bits = self[word] = reduce(or_, filter(None, map(self._meets.get, forms)), 0)
        return bits


_INDEX = _Index()
_bits_set_by = _INDEX.__getitem__


def cues_in(words: Iterable[str]) -> int:
    """Shares a bit with the `bits` of each of the cues that these words complete.

    It is greater than the `bits` of all cues so far, and less than those that join later.
    """
    return reduce(or_, filter(None, map(_bits_set_by, words)), 0) + _INDEX.ones


_cues_in_set = lru_cache(maxsize=_TEXTS_KEPT)(cues_in)
