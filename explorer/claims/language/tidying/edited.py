"""A text that has been edited, with the way between its offsets and those of the text as logged."""

from bisect import bisect_right
from typing import NamedTuple

from explorer.claims.language.splitting import Span


class Edit(NamedTuple):
    start: int
    end: int
    words: str


class Edited:
    def __init__(self, logged: str) -> None:
        self.logged = self.text = logged
        # For each round of edits, their edges before it and after it.
        self._edges: list[tuple[list[int], list[int]]] = []

    def apply(self, edits: list[Edit]) -> None:
        """They come in order, and do not overlap."""
        pieces, before, after = [], [0], [0]
        for start, end, words in edits:
            pieces += [self.text[before[-1] : start], words]
            moved = after[-1] + start - before[-1]
            before += [start, end]
            after += [moved, moved + len(words)]
        self.text = "".join([*pieces, self.text[before[-1] :]])
        self._edges.append((before, after))

    def as_logged(self, span: Span) -> Span:
        for before, after in reversed(self._edges):
            span = _moved(span, after, before)
        return span

    def as_edited(self, span: Span) -> Span:
        for before, after in self._edges:
            span = _moved(span, before, after)
        return span

    def logged_words(self, span: Span) -> str:
        return self.logged[slice(*self.as_logged(span))]


def _moved(span: Span, edges: list[int], other_edges: list[int]) -> Span:
    """Even edges start a stretch that is unchanged, and odd ones an edit, which counts whole."""
    start, end = span
    if start == end:
        return span
    first, last = bisect_right(edges, start) - 1, bisect_right(edges, end - 1) - 1
    start = other_edges[first] + (0 if first % 2 else start - edges[first])
    end = other_edges[last + 1] if last % 2 else other_edges[last] + end - edges[last]
    # What has no counterpart, such as a mark that was cut, takes the character beside it.
    return (start, end) if start < end else (max(0, end - 1), max(1, end))
