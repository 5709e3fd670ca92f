"""The passage that a misremembered quote most likely stands for."""

from collections.abc import Iterator
from heapq import heappush, heappushpop
from typing import NamedTuple

from explorer.search.copies import may_be_copy
from explorer.search.hits import EVERYTHING, Hit, Placer, Scope, passage_steps
from explorer.search.query import Query, Span, quoted_pieces
from explorer.trace.folding import Unfolding, fold, fold_letters
from explorer.trace.trace import Trace

_SHORTLIST = 8  # Texts that get a close look.
_FRAGMENTS = 12
_LEAST_SHARE = 0.3  # Of the quote's fragments that a text must hold.
_LEAST_LIKENESS = 0.55
_LONGEST_QUOTE = 200
_TRIMS = 3
_PLACES = 200  # Occurrences of one fragment that are tried in one text.


class Near(NamedTuple):
    likeness: float
    hit: Hit


class Shortlist:
    """Admits a text that holds more of the quote's fragments than the best few before it."""

    def __init__(self, query: Query) -> None:
        self.quote = " ".join(quoted_pieces(query.pattern))[:_LONGEST_QUOTE]
        size = 3 if len(self.quote) < 16 else 5
        starts = range(max(len(self.quote) - size, 0) + 1)
        stride = -(-len(starts) // _FRAGMENTS)
        self.fragments = {self.quote[start : start + size]: start for start in starts[::stride]}
        self._best: list[int] = []
        self.spare = int(len(self.fragments) * (1 - _LEAST_SHARE))  # How many a text may lack.

    def admits(self, letters: str) -> int:
        """How many fragments `fold_letters(text)` holds, or 0 if that is too few."""
        if self.spare < 0:
            return 0
        missing = 0
        for fragment in self.fragments:
            if fragment not in letters:
                missing += 1
                if missing > self.spare:
                    return 0
        held = len(self.fragments) - missing
        if len(self._best) < _SHORTLIST:
            heappush(self._best, held)
        else:
            heappushpop(self._best, held)
        if len(self._best) == _SHORTLIST:
            self.spare = len(self.fragments) - self._best[0] - 1
        return held


def nearest_steps(trace: Trace, query: Query, scope: Scope = EVERYTHING) -> Iterator[Hit | None]:
    """None while it works. The last value is the answer, and None if nothing comes close."""
    for near in _steps(trace, query, scope):
        yield near.hit if near else None


def nearest(trace: Trace, query: Query, scope: Scope = EVERYTHING) -> Near | None:
    *_, answer = _steps(trace, query, scope)
    return answer


def _steps(trace: Trace, query: Query, scope: Scope) -> Iterator[Near | None]:
    if query.is_regex:
        yield None
        return
    shortlist = Shortlist(query)
    admitted = []
    for passages in passage_steps(trace):
        for event, text in passages:
            if scope.holds(event, trace) and (held := shortlist.admits(fold_letters(text))):
                admitted.append((held, event, text))
        yield None
    found = []
    for _, event, text in sorted(admitted, key=lambda entry: -entry[0])[:_SHORTLIST]:
        likeness, span = _closest_span(shortlist, fold(text))
        if likeness >= _LEAST_LIKENESS:
            [hit] = Placer(trace).hits(event, text, [Unfolding(text).span(*span)])
            found.append(Near(likeness, hit))
        yield None
    yield max(
        found, key=lambda near: (near.likeness, not may_be_copy(near.hit.event)), default=None
    )


def _closest_span(shortlist: Shortlist, folded: str) -> tuple[float, Span]:
    from difflib import SequenceMatcher  # A search with hits does not pay for this import.

    quote = shortlist.quote
    slack = len(quote) // 2
    start = max(_likeliest_start(shortlist, folded) - slack, 0)
    window = folded[start : start + len(quote) + 2 * slack]
    shared = SequenceMatcher(None, window, quote, autojunk=False).get_matching_blocks()
    shared = [block for block in shared if block.size >= min(3, len(quote))]
    # A few letters at either end may be shared by chance, so the span is tried without them.
    starts = [start + block.a for block in shared[:_TRIMS]]
    ends = [start + block.a + block.size for block in shared[-_TRIMS:]]
    spans = [_whole_words(folded, first, last) for first in starts for last in ends if first < last]
    matcher = SequenceMatcher(None, b=quote, autojunk=False)
    best = 0.0, (0, 0)
    for first, last in spans:
        matcher.set_seq1(folded[first:last])
        if matcher.quick_ratio() > max(best[0], _LEAST_LIKENESS):
            best = max(best, (matcher.ratio(), (first, last)))
    return best


def _likeliest_start(shortlist: Shortlist, folded: str) -> int:
    """Each occurrence of a fragment suggests a start. Most fragments agree on this one."""
    width = max(len(shortlist.quote) // 4, 1)
    backers: dict[int, set[str]] = {}
    for fragment, offset in shortlist.fragments.items():
        place = -1
        for _ in range(_PLACES):
            if (place := folded.find(fragment, place + 1)) < 0:
                break
            slot = (place - offset) // width
            for near in (slot, slot + 1):
                backers.setdefault(near, set()).add(fragment)
    return width * max(backers, key=lambda slot: len(backers[slot]), default=0)


def _whole_words(folded: str, start: int, end: int) -> Span:
    start += folded[start] == " "
    end -= folded[end - 1] == " "
    while start > 0 and _is_letter(folded[start - 1]) and _is_letter(folded[start]):
        start -= 1
    while end < len(folded) and _is_letter(folded[end]) and _is_letter(folded[end - 1]):
        end += 1
    return start, end


def _is_letter(character: str) -> bool:
    """Of a script that puts spaces between its words."""
    return character.isalpha() and character < "\u0e00"
