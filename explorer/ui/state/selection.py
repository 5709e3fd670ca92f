"""The turns that a filter keeps, worked out behind the screen."""

from explorer.search.filter import Filter
from explorer.trace.turn import Turn
from explorer.ui.state.reading import Reading

_TURNS_A_STEP = 200


class Selection:
    def __init__(self, keep: Filter, reading: Reading) -> None:
        self.keep = keep
        self.turns: list[Turn] = []
        self.leads = True
        self._reading = reading
        self.origin = reading.here
        self._rechecks = self.origin.opened.rechecks
        self._tested = 0

    def afresh(self) -> "Selection":
        """The same filter, for whatever the reader has before them now."""
        selection = Selection(self.keep, self._reading)
        selection.leads = False
        return selection

    @property
    def is_done(self) -> bool:
        return self._tested == len(self.origin.opened.cell.turns)

    def step(self) -> bool:
        """False if there was nothing to do."""
        opened = self.origin.opened
        cell = opened.cell
        if self._rechecks != opened.rechecks:
            self.turns, self._tested, self._rechecks = [], 0, opened.rechecks
        ready = cell.checked if self.keep.needs_claims else len(cell.turns)
        untested = cell.turns[self._tested : min(ready, self._tested + _TURNS_A_STEP)]
        self._tested += len(untested)
        shown = (turn for turn in untested if not self._reading.hides_turn(turn))
        kept = [turn for turn in shown if self.keep.keeps_turn(cell, turn)]
        self.turns += kept
        if self.leads:
            self._lead(kept)
        return bool(untested)

    def _lead(self, kept: list[Turn]) -> None:
        later = [turn for turn in kept if turn.number >= self.origin.turn.number]
        for turn in (later or (self.turns if self.is_done else []))[:1]:
            claims = self._reading.claims_in(turn) if self.keep.needs_claims else []
            fitting = [c for c in claims if self.keep.keeps_claim(self._reading.cell, c)]
            self._reading.move(
                self._reading.at_claim(fitting[0]) if fitting else self._reading.at_turn(turn)
            )
            self.leads = False
