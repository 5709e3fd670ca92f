"""Which of many speeches a search needs to see, asked of a whole lot at once."""

import re
from collections import defaultdict
from collections.abc import Iterable

from explorer.search.hits import Scope
from explorer.search.nearest import Shortlist
from explorer.search.query import Query, quoted_pieces
from explorer.search.skimming.parsed_lot import ParsedLot
from explorer.trace.folding import fold_letters


class Sieve:
    """Wants each match and, until there is one, whatever may turn out to be the nearest passage."""

    def __init__(self, query: Query, scope: Scope, *, for_nearest: bool) -> None:
        self._query, self._scope = query, scope
        self.alphabet = set("".join(quoted_pieces(query.pattern)) + " ")
        self._words = list(map(_needle, query.words))
        self._near = _NearSieve(query, scope) if for_nearest else None

    def wanted(self, lot: ParsedLot) -> set[int]:
        """The indexes of the lines to keep."""
        if len(self._words) > 1:
            self._words = [min(self._words, key=lot.letters.count)]
        suspects = lot.holding(self._words) if self._words else range(len(lot.values))
        found = {index for index in suspects if self._query.matches(lot.speech(index))}
        if any(self._is_in_scope(lot.values[index].get("actor")) for index in found):
            self._near = None
        return found | self._near.wanted(lot) if self._near else found

    def _is_in_scope(self, speaker: object) -> bool:
        """Errs towards False, which only costs time."""
        speakers = self._scope.speakers
        return "said" in self._scope.parts and (not speakers or speaker in speakers)


class _NearSieve:
    def __init__(self, query: Query, scope: Scope) -> None:
        self._by_speaker = bool(scope.speakers)  # Those out of scope must not crowd out the rest.
        self._shortlists: dict[str | None, Shortlist] = defaultdict(lambda: Shortlist(query))
        self._needles = list(map(_needle, Shortlist(query).fragments))
        self._is_rarest_first = False

    def wanted(self, lot: ParsedLot) -> set[int]:
        found = set()
        for index in range(len(lot.values)) if "cell" in lot.types else self._suspects(lot):
            if text := lot.speech(index):
                speaker = str(lot.values[index].get("actor")) if self._by_speaker else None
                if self._shortlists[speaker].admits(fold_letters(text)):
                    found.add(index)
            elif lot.types[index] == "cell":
                self._shortlists.clear()
        return found

    def _suspects(self, lot: ParsedLot) -> Iterable[int]:
        """A text that may lack only two fragments must hold one of the three rarest."""
        needles, spare = self._needles, self._shortlists[None].spare
        if not self._is_rarest_first:
            needles.sort(key=lot.letters.count)
            self._is_rarest_first = True
        return (
            index
            for index, line in lot.holding(needles[: spare + 1]).items()
            if sum(map(line.__contains__, needles)) >= len(needles) - spare
        )


def _needle(text: str) -> bytes:
    """The longest stretch in which JSON escapes nothing."""
    return max(re.split(r'[\\/"\x00-\x1f]', text), key=len).encode("utf-8", "surrogatepass")
