"""The records of one mapped cell, as events."""

import re
from collections.abc import Iterator
from functools import cached_property
from typing import Any

from explorer.formats.field_map.clock import Clock
from explorer.formats.field_map.company import Company
from explorer.formats.field_map.fates import Fates
from explorer.formats.field_map.kinds import kind_of, may_decide_a_fate
from explorer.formats.field_map.outcomes import Outcome
from explorer.formats.field_map.paths import Place
from explorer.formats.field_map.spec import ACTS, TYPES, FieldMap
from explorer.formats.narration.ballots import abstains, choice_in, declared_choice
from explorer.formats.narration.chronicle import Chronicle
from explorer.formats.narration.tidings import Cue, Tiding, ToldBallot, tidings_in
from explorer.formats.table import not_logged, untold_order
from explorer.trace import events as ev
from explorer.trace.json_values import as_text, leaves
from explorer.trace.text import shorten

_RESULT = re.compile(r"(?:day_)?vot(?:e|ing)[ _]?(?:results?|tally)", re.I)


class MappedCell:
    def __init__(self, field_map: FieldMap) -> None:
        self._map = field_map
        self._clock = Clock()
        self._company = Company(field_map)
        self._chronicle = Chronicle()
        self._fates = Fates(field_map, self._company, self._chronicle)
        self._first_rows: list[Place] = []
        self._logs_ballots = False
        self._has_single_ballots = False  # A table of votes then only repeats them.

    def start(self, name: str | None, rows: list[Place]) -> Iterator[ev.Event]:
        self._company.gather(rows)
        actors, source = self._company.actors, rows[0].pointer
        self._chronicle.living = dict.fromkeys(actor.name for actor in actors)
        self._first_rows = rows
        self._fates.look_ahead(rows)
        self._logs_ballots = bool(self._map.path("votes")) or any(
            self._map.word("vote", row) or self._kind(row) == "vote" for row in rows
        )
        yield ev.CellStart(source=source, name=name, actors=actors)
        yield not_logged(source, "Prompt", "Views are worked out from each record's recipients.")
        yield untold_order(source, "as logged")

    def events(self, row: Place) -> Iterator[ev.Event]:
        times = (self._map.get(field, row) for field in ("day", "round", "phase"))
        phase = self._clock.advance(row.pointer, *times)
        if phase and not self._is_misfiled(phase, row):
            yield from self._chronicle.enter(phase)
        if isinstance(row, Outcome):
            is_table = self._map.get("votes", row) is not None
            yield from self._table_of_votes(row) if is_table else self._fates.deaths(row)
            return
        if newcomer := self._company.admit_speaker(row):
            self._chronicle.living[newcomer.name] = None
            yield ev.Join(source=row.pointer, actors=(newcomer,))
        if actor := self._player("actor", row):
            yield from self._fates.before(row)
        events = [*self._table_of_votes(row), *self._content(row)]
        if not events and (not phase or actor):
            kind = self._map.word("type", row) or "unmapped"
            yield ev.Unknown(source=row.pointer, type=kind, raw=row.value)
        yield from events
        yield from self._doubts(row)
        if actor:
            yield from self._fates.after(row, actor)

    def _kind(self, row: Place) -> str | None:
        """None for a type that the map leaves out, or that is not known."""
        logged = self._map.word("type", row)
        if "type" in self._map.values:
            return logged.lower() if logged.lower() in TYPES else None
        return kind_of(logged) if logged else "say"

    def _player(self, field: str, row: Place) -> str | None:
        return self._company.find(self._map.word(field, row))

    def _is_misfiled(self, phase: ev.Phase, row: Place) -> bool:
        """Where the phase is also the type, `day_elimination` starts no new talk."""
        if phase.name == "night":
            return self._calls_everyone_to_vote(row)
        is_type = self._map.path("type") == self._map.path("phase")
        return is_type and self._kind(row) == "out" and phase.day == self._chronicle.day

    def _table_of_votes(self, row: Place) -> Iterator[ev.Event]:
        """On a record of another type it may be a poll, or a copy of the game's state."""
        logged = self._map.word("type", row)
        is_result = self._kind(row) in ("vote", "out") or not logged or _RESULT.fullmatch(logged)
        is_open = not (self._player("actor", row) or self._company.is_among_a_team(row))
        if is_result and is_open and self._map.get("votes", row) and not self._has_single_ballots:
            yield from self._fates.ballots(row)

    def _calls_everyone_to_vote(self, row: Place) -> bool:
        """That is the day's vote, even in a log that counts it as part of the night."""
        named = self._company.listeners(row)
        if self._player("actor", row) or not self._chronicle.living.keys() <= set(named or ()):
            return False
        tidings = self._tidings(_text(self._map.get("text", row)) or "")
        return Cue("vote") in tidings and Cue("night") not in tidings

    def _content(self, row: Place) -> Iterator[ev.Event]:
        kind, text = self._kind(row), _text(self._map.get("text", row))
        if kind is None and "type" in self._map.values:
            return
        actor, to = self._player("actor", row), self._company.listeners(row)
        if to is not None and self._chronicle.living.keys() <= {*to, actor}:
            to = None  # All the living heard it.
        if kind == "out":
            if player := self._player("target", row) or actor:
                yield from self._chronicle.put_out(row.pointer, player, self._chronicle.way_out)
        elif actor and kind != "block":
            for deed in self._deeds(row, actor, kind or "say", text):
                deed.group = row.pointer
                deed.to = None if isinstance(deed, (ev.Think, ev.Act)) else to
                if kind == "say" and not self._map.word("vote", row):
                    self._chronicle.note_from_prose(deed)
                else:
                    self._chronicle.note(deed)
                    self._has_single_ballots |= isinstance(deed, ev.Vote) and deed.binding
                yield deed
        if text and (kind in ("out", "block") or not actor):
            yield from self._narration(row, text, to)

    def _deeds(self, row: Place, actor: str, kind: str, text: str | None) -> Iterator[ev.Deed]:
        source, target = row.pointer, self._map.word("target", row) or None
        choice = self._choice(row)
        if thought := _text(self._map.get("thought", row)):
            yield ev.Think(source=source, actor=actor, text=thought)
        if kind == "pass" or (self._kind(row) == "say" and text == "" and not (choice or thought)):
            yield ev.Pass(source=source, actor=actor, reason=text or None)
        elif text and kind in ("think", *ACTS):
            yield ev.Think(source=source, actor=actor, text=text)
        elif text and not (kind == "vote" and self._company.find(text)):
            addressee = self._company.find(target) if kind == "say" else None
            yield ev.Say(source=source, actor=actor, text=text, target=addressee)
        if kind in ACTS:
            result = self._map.word("result", row).lower() or None
            yield ev.Act(source=source, actor=actor, verb=kind, target=target, result=result)
        elif choice:
            yield self._vote(row, actor, choice)

    def _choice(self, row: Place) -> str | None:
        """None if the record is no ballot, or one whose choice cannot be read."""
        choice = self._map.word("vote", row)
        if choice or self._kind(row) != "vote":
            return choice or self._spoken_choice(row)
        if target := self._map.word("target", row):
            return target
        if text := _text(self._map.get("text", row)):
            answer = text.removeprefix(f"{self._map.word('actor', row)} ")
            return choice_in(answer, self._company.find) or declared_choice(
                text, self._company.find
            )
        return "abstain" if self._map.path("vote") or self._map.path("target") else None

    def _spoken_choice(self, row: Place) -> str | None:
        if self._chronicle.awaits_ballots and self._kind(row) == "say":
            choice = declared_choice(_text(self._map.get("text", row)) or "", self._company.find)
            is_team_talk = self._company.is_among_a_team(row)
            return None if is_team_talk or self._gives_ballots_otherwise else choice
        return None

    @cached_property
    def _gives_ballots_otherwise(self) -> bool:
        """If so, those are the ones that counted, whatever the players said."""
        if self._logs_ballots:
            return True
        narration = (row for row in self._first_rows if not self._player("actor", row))
        texts = (_text(self._map.get("text", row)) or "" for row in narration)
        tidings = (each for text in texts for each in tidings_in(text, self._company.find))
        return any(type(tiding) is ToldBallot for tiding in tidings)

    def _vote(self, row: Place, actor: str, choice: str) -> ev.Vote:
        """A vote for a plan, or one among the wolves, puts nobody out."""
        player = self._company.find(choice)
        target = player or (None if abstains(choice) else choice)
        is_logged_night = self._chronicle.is_night and self._clock.phase.name == "night"
        is_for_a_victim = is_logged_night or self._company.is_among_a_team(row)
        binding = target == player and not is_for_a_victim
        return ev.Vote(source=row.pointer, actor=actor, target=target, binding=binding)

    def _doubts(self, row: Place) -> Iterator[ev.Gap]:
        """A ballot or a death that is logged in some unknown way must not count as absent."""
        kind, logged = self._kind(row), self._map.word("type", row)
        actor, target = self._player("actor", row), self._player("target", row)
        if kind == "vote" and actor and not self._choice(row):
            reason = "this ballot names no player; add target=KEY to the map"
            yield ev.Gap(source=row.pointer, reason=reason, actor=actor, damaged=True)
        elif (
            "type" not in self._map.values and kind in (None, "kill") and may_decide_a_fate(logged)
        ):
            reason = f"what came of a record of type {shorten(logged, 40)} is not known"
            is_ballot = "vot" in logged.lower()
            about = actor if is_ballot else target or actor
            named = (self._company.find(as_text(leaf)) for _, leaf in leaves(row.value))
            for player in [about] if about else dict.fromkeys(filter(None, named)):
                yield ev.Gap(source=row.pointer, reason=reason, actor=player)

    def _narration(self, row: Place, text: str, to: tuple[str, ...] | None) -> Iterator[ev.Event]:
        title = self._map.word("actor", row) or "Narration"
        owner: ev.Owner = "operator" if to is None else "private"
        block = ev.Block(source=row.pointer, owner=owner, title=title, text=text, to=to)
        return self._chronicle.hear(block, self._tidings(text))

    def _tidings(self, text: str) -> list[Tiding]:
        tidings = tidings_in(text, self._company.find, self._chronicle.day)
        return [each for each in tidings if not (self._logs_ballots and type(each) is ToldBallot)]


def _text(value: Any) -> str | None:
    """Text, or the parts into which chat interfaces divide it."""
    if isinstance(value, list):
        parts = (part.get("text", part) if isinstance(part, dict) else part for part in value)
        return "\n".join(map(as_text, parts))
    return None if value is None else as_text(value)
