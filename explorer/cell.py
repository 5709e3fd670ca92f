"""One opened cell, with all its answers."""

from typing import TYPE_CHECKING

from explorer.ladder.signs import Signs
from explorer.replay.replay import Replay
from explorer.replay.visibility import View
from explorer.trace.json_values import as_text
from explorer.trace.sources import record_at
from explorer.trace.turn import Turn

# The rules and the ledger load at the first check, so that a screen can paint before they do.
if TYPE_CHECKING:
    from explorer.claims.checker import Checker
    from explorer.claims.claim import Claim, Family
    from explorer.ladder.ladder import Ladder
    from explorer.ladder.standing import RowStanding, Standing


class Cell:
    """Events are added first and turns are checked after, in steps, so a screen never waits."""

    def __init__(self, file: str, name: str) -> None:
        self.file = file
        self.name = name
        self.replay = Replay()
        self.trace = self.replay.trace
        self._signs = Signs(self.trace)
        self.forget_claims()

    def forget_claims(self) -> None:
        """Start checking afresh, as when a growing trace has added to turns already checked."""
        self.claims: list[Claim] = []  # In turn order, as are the flags.
        self.flags: list[Claim] = []
        self.families: list[Family] = []
        self.checked = 0  # The number of turns checked so far.
        self._claims_by_turn: dict[int, list[Claim]] = {}
        self._checker: Checker | None = None
        self._ladder: Ladder | None = None

    @property
    def turns(self) -> list[Turn]:
        return self.trace.turns

    @property
    def warnings(self) -> list[str]:
        """What checking could not do, such as read another language or place an audit."""
        return [text for part in (self._checker, self._ladder) if part for text in part.warnings]

    @property
    def is_partly_checked(self) -> bool:
        """Whether the rules passed over some of the text, so that no flag is no assurance."""
        return bool(self._checker and self._checker.warnings)

    @property
    def is_foreign(self) -> bool:
        """Whether so much is in another language that the cell counts as not checked."""
        return bool(self._checker and self._checker.is_foreign)

    @property
    def has_ledger(self) -> bool:
        return self._signs.has_ledger

    def check(self, through: int | None = None) -> None:
        """Check the turns up to this number, or all of them. Each is checked once."""
        checker = self._open_checker()
        ladder = self._open_ladder() if self.has_ledger else None
        for turn in self.turns[self.checked : through]:
            claims = checker.check(turn)
            if ladder:
                claims += ladder.check(turn, claims)
            if claims:
                self._claims_by_turn[turn.number] = claims
                self.claims += claims
                self.flags += [claim for claim in claims if claim.is_flag]
                self.families += [c.family for c in claims if c.family.members[0] is c]
            self.checked = turn.number

    def claims_in(self, turn: Turn) -> "list[Claim]":
        return self._claims_by_turn.get(turn.number, [])

    def ledger(self, turn_number: int | None = None) -> "Standing":
        """The ledger as it stood after that turn, or after the last."""
        self.check(turn_number)
        return self._open_ladder().standing(turn_number or len(self.turns))

    def rows_in(self, turn: Turn) -> "list[RowStanding]":
        """The rows that a checked turn reported, as they stood after it."""
        return self._ladder.rows_in(turn) if self._ladder else []

    def model_of(self, speaker: str) -> str | None:
        """The speaker's own model, or else the one that the cell is labelled with."""
        return self.trace.roster[speaker].model or as_text(self.trace.labels.get("model")) or None

    def view(self, turn: Turn) -> View:
        return self.replay.visibility.view(turn)

    def turn_at(self, source: str) -> Turn | None:
        """The turn that holds the record at this source, or else the first turn after it."""
        record = record_at(self.trace.events, source)
        if record is None or not self.turns:
            return None
        onward = (event.turn for event in self.trace.events[record.position :] if event.turn)
        return self.trace.turn(next(onward, len(self.turns)))

    def _open_checker(self) -> "Checker":
        from explorer.claims.checker import Checker

        self._checker = self._checker or Checker(self.replay)
        return self._checker

    def _open_ladder(self) -> "Ladder":
        from explorer.ladder.ladder import Ladder

        self._ladder = self._ladder or Ladder(self.replay, self._signs)
        return self._ladder
