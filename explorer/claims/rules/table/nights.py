"""An index of the nights: who was killed or saved in each, and what players may call it."""

from dataclasses import dataclass, field
from typing import Literal

from explorer.claims.language.plain import rough_words
from explorer.claims.rules.table.common import RECENT
from explorer.replay.days import Days, is_night
from explorer.replay.moment import Moment
from explorer.replay.table import Day, Table
from explorer.trace.events import Act, Event, Fact, Out, Phase, Vote
from explorer.trace.prose import vocabulary
from explorer.trace.trace import Trace

NightMeant = int | Literal["last", "some"] | None

_CAUSES = {
    "vote": vocabulary("vote voted lynch lynched executed execution exiled"),
    "night": vocabulary("night kill killed attack attacked wolves werewolf werewolves mafia"),
}


@dataclass(slots=True, eq=False)
class Night:
    eve: int  # The day before it.
    number: int
    position: int
    kills: list[Out] = field(default_factory=list)
    saves: list[Fact] = field(default_factory=list)
    protected: set[str | None] = field(default_factory=set)


class Nights:
    def __init__(self, trace: Trace) -> None:
        self.is_dark = False
        self.latest: Night | None = None
        self._all: list[Night] = []
        self.of_kill: dict[str, Night] = {}
        self.are_reported = False  # The log tells what becomes of a night's victim.
        self._days = Days()
        self._by_number: dict[int, list[Night]] = {}
        self._has_dawned = False
        self._has_voted = False  # Since the latest night.

    def add(self, event: Event) -> None:
        if type(event) is Phase:
            self._enter(event)
        elif type(event) is Vote:
            self._has_voted = not self.is_dark
        elif type(event) is Out and cause_of(event) == "night":
            self._add_kill(event)
        elif self.latest is None:
            return
        elif type(event) is Fact and event.name == "saved":
            self.latest.saves.append(event)
            self.are_reported = True
        elif type(event) is Act and event.verb == "protect":
            self.latest.protected.add(event.target)

    def meant_by(self, night: NightMeant) -> list[Night]:
        """Empty when unclear, as "last night" is while another is under way."""
        if night == "some":
            return self._all[-RECENT:]
        if night == "last":
            return [self.latest] if self.latest and not self.is_dark else []
        return [] if night is None else self._by_number.get(night, [])

    def _add_kill(self, out: Out) -> None:
        if self._has_voted:  # Some logs tell of the night at the end of the day, with no phase.
            self._fall(self._days.today, None, out.position)
            self.is_dark = True
        if self.latest:
            self.latest.kills.append(out)
            self.of_kill[out.target] = self.latest
            self.are_reported = True

    def _enter(self, phase: Phase) -> None:
        eve = self._days.today
        self._days.enter(phase)
        # Some logs go from day to day, and tell of the night in the morning.
        is_skipped = self._has_dawned and self._days.today != eve
        if not self.is_dark and (is_night(phase) or is_skipped):
            self._fall(eve, phase.day if is_night(phase) else None, phase.position)
        self.is_dark = is_night(phase)
        self._has_dawned = self._has_dawned or (not self.is_dark and self._days.are_counted)

    def _fall(self, eve: int, label: int | None, position: int) -> None:
        self.latest = Night(eve, eve if label is None else label, position)
        self._all.append(self.latest)
        self._has_voted = False
        # Players number a night as the log does, by the day before it, or by counting.
        for number in {self.latest.number, eve, len(self._all)}:
            self._by_number.setdefault(number, []).append(self.latest)


def cause_of(out: Out) -> str | None:
    """Harnesses have their own words for the two ways out."""
    words = set(rough_words(out.cause or ""))
    return next((cause for cause, known in _CAUSES.items() if words & known), None)


def is_misdated(out: Out, day: Day, night: NightMeant, moment: Moment) -> bool:
    """A vote may be dated by the night that follows it, and a kill by the day on either side."""
    if night == "some" or (night is None and day in (None, "today")):
        return False
    table, nights = moment.index(Table), moment.index(Nights)
    killed_in = nights.of_kill.get(out.target)
    if killed_in is None and cause_of(out) != "vote":
        return False
    if night is not None:
        meant = nights.meant_by(night)
        if killed_in:
            return bool(meant) and killed_in not in meant
        return bool(meant) and all(each.eve != table.day_of(out) for each in meant)
    days = {table.resolve(each) for each in (day, table.other_reading(day))} - {None}
    fitting = {killed_in.eve, killed_in.eve + 1} if killed_in else {table.day_of(out)}
    return bool(days) and days.isdisjoint(fitting)
