"""One cell's ledger, kept in step with the checker, turn by turn."""

from collections import defaultdict

from explorer.claims.claim import Claim
from explorer.ladder.book import Book
from explorer.ladder.effects import EffectTable
from explorer.ladder.flags import Flagger
from explorer.ladder.inference import Inference
from explorer.ladder.ledger import Ledger
from explorer.ladder.model import Entry, Finding, Slip, Use
from explorer.ladder.signs import Signs
from explorer.ladder.standing import RowStanding, Standing, row_standing, standing
from explorer.replay.replay import Replay
from explorer.trace.prose import place_words
from explorer.trace.turn import Turn


class Ladder:
    def __init__(self, replay: Replay, signs: Signs) -> None:
        self._trace = replay.trace
        self._signs = signs
        self._book = Book()
        self._effects = EffectTable()
        self._ledger = Ledger(replay, self._book, self._effects)
        self._inference = Inference(replay, self._book, self._effects)
        self._flagger = Flagger()
        self._fed = 0  # Events.
        self._filed = 0  # Items of the book's journal.
        self._by_turn: dict[int | None, list[Entry | Slip | Finding | Use]] = defaultdict(list)

    @property
    def warnings(self) -> list[str]:
        left_out = [
            f"{place_words(record.source)}: {reason}; the ledger leaves it out"
            for record, reason in self._book.mistakes
        ]
        return [*left_out, *self._effects.warnings]

    def check(self, turn: Turn, claims: list[Claim]) -> list[Claim]:
        """What the ledger adds to a turn's claims. Turns must come in order."""
        end = max(self._end_of(turn.number), self._fed)
        for event in self._trace.events[self._fed : end]:
            self._ledger.add(event)
        self._fed = end
        if not self._signs.has_rows:
            self._inference.add(turn, claims)
        for item in self._book.journal[self._filed :]:
            self._by_turn[item.at.turn].append(item)
        self._filed = len(self._book.journal)
        items = self._by_turn.get(turn.number, [])
        return [claim for item in items for claim in self._claims_for(item, turn)]

    def standing(self, turn_number: int) -> Standing:
        return standing(self._book, self._end_of(turn_number), inferred=not self._signs.has_rows)

    def rows_in(self, turn: Turn) -> list[RowStanding]:
        end = self._end_of(turn.number)
        items = self._by_turn.get(turn.number, [])
        return [row_standing(item, end) for item in items if isinstance(item, Entry)]

    def _claims_for(self, item: Entry | Slip | Finding | Use, turn: Turn) -> list[Claim]:
        match item:
            case Entry(claim=None):  # An inferred row is a claim already, and its slip a flag.
                item.claim = self._flagger.row(item, turn)
                return [item.claim]
            case Slip():
                entry = self._book.entries[item.row] if item.row else None
                if entry is None or entry.at is not item.at:
                    return [self._flagger.later_slip(item, entry, turn)]
            case Finding():
                return [self._flagger.finding(item, turn)]
            case Use():
                return self._flagger.use(item, turn)
        return []

    def _end_of(self, turn_number: int) -> int:
        """The position just past a turn and the notes that follow it."""
        turns = self._trace.turns
        if turn_number >= len(turns):
            return len(self._trace.events)
        return max(turns[turn_number].position, turns[turn_number - 1].deeds[-1].position + 1)
