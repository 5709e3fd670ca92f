"""Tables of ballots, and deaths that count only if the rest of the log bears them out."""

from collections.abc import Iterator

from explorer.formats.field_map.company import Company
from explorer.formats.field_map.outcomes import Doubt, Outcome, ballots_in, cause_in
from explorer.formats.field_map.paths import Place
from explorer.formats.field_map.spec import FieldMap
from explorer.formats.narration.ballots import abstains
from explorer.formats.narration.chronicle import Chronicle
from explorer.formats.narration.departures import departures
from explorer.formats.narration.tidings import ToldBallot
from explorer.trace import events as ev
from explorer.trace.json_values import as_text, leaves


class Fates:
    def __init__(self, field_map: FieldMap, company: Company, chronicle: Chronicle) -> None:
        self._map = field_map
        self._find = company.find
        self._chronicle = chronicle
        self._last_records: dict[str | None, Place] = {}  # Of those who have yet to act.
        self._doubts: dict[str, str] = {}
        self._held_vote: ev.Phase | None = None  # The phase that a table of ballots opened.

    def look_ahead(self, rows: list[Place]) -> None:
        self._last_records = {self._find(self._map.word("actor", row)): row for row in rows}

    def before(self, row: Place) -> Iterator[ev.Event]:
        """In a log that marks no phases, a player's next record is no part of the vote."""
        if self._held_vote is not None and self._held_vote is self._chronicle.phase:
            talk = ev.Phase(source=row.pointer, name="discussion", day=self._chronicle.day)
            yield from self._chronicle.enter(talk)

    def after(self, row: Place, actor: str) -> Iterator[ev.Gap]:
        """One who speaks after a reported death was saved, or else these were last words."""
        if self._last_records.get(actor) is row:
            del self._last_records[actor]
            if reason := self._doubts.get(actor):
                yield ev.Gap(source=row.pointer, reason=reason, actor=actor)

    def deaths(self, row: Outcome) -> Iterator[ev.Event]:
        [(key, value)] = row.value.items()
        words = [as_text(self._map.translated("actor", leaf)) for _, leaf in leaves(value)]
        told = (left.player for word in words for left in departures(word, self._find))
        players = dict.fromkeys(filter(None, (*map(self._find, words), *told)))
        for player in [player for player in players if player in self._chronicle.living]:
            if len(players) > 1 or player in self._last_records or isinstance(row, Doubt):
                self._doubts[player] = f"whether or when {key} put {player} out is not known"
                yield ev.Gap(source=row.pointer, reason=self._doubts[player], actor=player)
            else:
                cause = cause_in(key) or ("vote" if self._chronicle.is_ahead(player) else None)
                yield from self._chronicle.put_out(row.pointer, player, cause)

    def ballots(self, row: Place) -> Iterator[ev.Event]:
        table = ballots_in(self._map.get("votes", row))
        if not table or self._chronicle.is_night:
            yield ev.Unknown(source=row.pointer, type="votes", raw=row.value)
            return
        ballots = []
        for pair in table:
            voter, target = (self._find(as_text(self._map.translated("actor", n))) for n in pair)
            if voter and (target or abstains(pair[1])):
                ballots.append(ToldBallot(voter, target))
            else:
                yield ev.Gap(source=row.pointer, reason="a ballot names no player", actor=voter)
        phase = self._chronicle.phase
        yield from self._chronicle.count(row.pointer, ballots)
        if self._chronicle.phase is not phase:
            self._held_vote = self._chronicle.phase
