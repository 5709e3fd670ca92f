"""The state of a game: days, chances to speak, ballots, night actions and who is out.

It answers as of the last event that it was fed, so it serves a reader that moves forward.
"""

import re
from collections import Counter, defaultdict
from dataclasses import dataclass, field
from typing import Literal

from explorer.replay.days import Days, is_night
from explorer.trace.events import Act, Block, Deed, Event, Fact, Out, Pass, Phase, Say, Vote
from explorer.trace.trace import Trace

Day = int | Literal["today", "yesterday"] | None  # None: at some time.
Chance = Say | Pass

_TIME_PASSING = re.compile(r"\b(?:night|dawn|day [2-9])\b", re.IGNORECASE)
_OPENING = 200  # Characters of a block, in which a narrator tells the time.
_STAGE_DIRECTION = re.compile(r"\s*[*(\[][^*()\[\]]{1,60}[*)\]]\s*")


@dataclass(slots=True)
class Election:
    """One round of binding ballots."""

    day: int
    ballots: dict[str, Vote] = field(default_factory=dict)

    def against(self, target: str) -> list[Vote]:
        return [ballot for ballot in self.ballots.values() if ballot.target == target]


class Table:
    def __init__(self, trace: Trace) -> None:
        self._trace = trace
        self._calendar = Days()
        self.phase: Phase | None = None
        self.rounds: dict[int, Phase] = {}  # Today's numbered rounds.
        self.first_night: Phase | None = None
        self.facts: dict[str, Fact] = {}
        self.saves: list[Fact] = []
        self.outs: dict[str, Out] = {}
        self.acts: dict[str, list[Act]] = defaultdict(list)
        self.first_public_deed: dict[str, Deed] = {}
        # A chance is a turn to speak in public. Ballots and night actions are none.
        self.chances: dict[str, list[Chance]] = defaultdict(list)
        self.chances_on: dict[int, dict[str, list[Chance]]] = defaultdict(dict)
        self.words: Counter[str] = Counter()
        self.words_on: dict[int, Counter[str]] = defaultdict(Counter)
        self.elections_on: dict[int, list[Election]] = defaultdict(list)
        self.last_election: Election | None = None
        self.elections_against: dict[str, list[Election]] = defaultdict(list)
        self.last_ballot: dict[str, Vote] = {}
        self.last_ballot_for: dict[tuple[str, str | None], Vote] = {}
        self.last_poll_for: dict[tuple[str, str | None], Vote] = {}
        self._days: dict[int, int] = {}  # By position, for the events that are kept here.
        self.open_election: Election | None = None  # More ballots may yet be cast in it.
        self._recast: Election | None = None  # The one that a second ballot broke into.
        self._openers: set[tuple[str, int]] = set()
        self._phase_is_open = False
        self._has_told_of_a_night = False  # In narration, once the talk had begun.
        self._has_skipped_a_day = False
        self._day_of_last_kill: int | None = None  # Of those that followed some talk.
        self._long_names: tuple[int, list[str]] = -1, []  # With the roster's revision.

    def add(self, event: Event) -> None:
        if isinstance(event, Deed):
            self._add_deed(event)
        elif isinstance(event, Phase):
            self._add_phase(event)
        elif isinstance(event, Out):
            self.outs[event.target] = event
            self._days[event.position] = self.day
            self._close_election()
            if event.cause == "night" and self.chances_on[self.day]:
                self._day_of_last_kill = self.day
        elif isinstance(event, Block) and self.words and not self._calendar.are_counted:
            self._has_told_of_a_night |= bool(_TIME_PASSING.search(event.text, 0, _OPENING))
        elif isinstance(event, Fact):
            self.facts[event.name] = event
            if event.name == "saved":
                self.saves.append(event)

    def day_of(self, event: Event) -> int:
        return self._days[event.position]

    def has_opened_a_phase(self, actor: str, day: int) -> bool:
        return (actor, day) in self._openers

    def resolve(self, day: Day) -> int | None:
        if day == "today":
            return self.day
        if day == "yesterday":
            return self.day - 1
        return day if self.counts_days else None

    def other_reading(self, day: Day) -> Day:
        """Another day that a speaker may fairly mean. None if there is no doubt."""
        if day == "yesterday":
            return "today" if self.elections_on[self.day] else None
        if day == "today":
            is_over = self.phase and is_night(self.phase) and not self.elections_on[self.day]
            return "yesterday" if is_over else None
        # Players count from 1 even where the log counts from 0, or from the night before the talk.
        if day and self.elections_on[0]:
            return day - 1
        had_talk = self.chances_on[0] or self.chances_on[1] or self.elections_on[1]
        return 2 if day == self.starts_on == 1 and self.day > 1 and not had_talk else None

    @property
    def starts_on(self) -> int:
        """Past 1, the log is an excerpt, unless the numbering began after the talk did."""
        return 1 if self.chances_on[0] else max(1, self._calendar.first or 1)

    @property
    def counts_days(self) -> bool:
        return self._calendar.are_numbered

    @property
    def day(self) -> int:
        return self._calendar.today

    @property
    def is_first_day(self) -> bool:
        return self.day <= 1 and not any(
            spoke for day, spoke in self.chances_on.items() if day < self.day
        )

    @property
    def may_have_unmarked_days(self) -> bool:
        """Its rounds may be days, or the talk has gone on past something that ends a day."""
        if not self._calendar.are_counted:
            return bool(self.outs) or len(self.rounds) > 1 or self._has_told_of_a_night
        is_by_day = not (self.phase and is_night(self.phase))
        return self._has_skipped_a_day or (is_by_day and self._day_of_last_kill == self.day)

    @property
    def turns_are_offered(self) -> bool:
        """False where players bid to speak, which makes silence partly their own choice."""
        order = self.facts.get("speaking_order")
        return order is None or order.owner == "operator"

    def _add_phase(self, phase: Phase) -> None:
        day_before, was_numbered = self.day, self.counts_days
        self._calendar.enter(phase)
        is_numbered_late = self.counts_days and not was_numbered and self.outs and self.words
        if is_numbered_late or (self.day > day_before + 1 and self.chances_on[day_before]):
            self._has_skipped_a_day = True
        if self.day != day_before:
            self.rounds = {}
        if phase.round is not None:
            self.rounds.setdefault(phase.round, phase)
        if is_night(phase):
            self.first_night = self.first_night or phase
        self._close_election()
        self.phase, self._phase_is_open = phase, False

    def _add_deed(self, deed: Deed) -> None:
        if isinstance(deed, Vote):
            self._add_vote(deed)
        elif isinstance(deed, Act):
            if deed.verb == "bid":
                return
            self.acts[deed.actor].append(deed)
        elif not isinstance(deed, (Say, Pass)):
            return
        self._days[deed.position] = self.day
        if self._trace.audience(deed) is None:
            self.first_public_deed.setdefault(deed.actor, deed)
            if isinstance(deed, (Say, Pass)) and not self._trace.turn(deed.turn or 0).first(Vote):
                self._add_chance(deed)

    def _add_chance(self, chance: Chance) -> None:
        if not self._phase_is_open:
            self._openers.add((chance.actor, self.day))
            self._phase_is_open = True
        self.chances[chance.actor].append(chance)
        self.chances_on[self.day].setdefault(chance.actor, []).append(chance)
        words = self._words_in(chance)
        self.words[chance.actor] += words
        self.words_on[self.day][chance.actor] += words

    def _words_in(self, chance: Chance) -> int:
        """A name counts as one word, so that no verdict depends on what the players are called."""
        if not isinstance(chance, Say) or is_wordless(chance):
            return 0
        roster, text = self._trace.roster, chance.text
        if self._long_names[0] != roster.revision:
            names = (actor.name for actor in roster if " " in actor.name)
            self._long_names = roster.revision, sorted(names, key=len, reverse=True)
        for name in self._long_names[1]:
            text = text.replace(name, "name")
        return len(text.split())

    def _add_vote(self, vote: Vote) -> None:
        if not vote.binding:
            self.last_poll_for[vote.actor, vote.target] = vote
            return
        if self._repeats_last_ballot(vote):
            return
        if self.open_election is None or vote.actor in self.open_election.ballots:
            self._let_ballots_stand()
            self._recast = self.open_election
            self.open_election = self.last_election = Election(self.day)
            self.elections_on[self.day].append(self.open_election)
        self._count(vote, self.open_election)
        self.last_ballot[vote.actor] = self.last_ballot_for[vote.actor, vote.target] = vote

    def _repeats_last_ballot(self, vote: Vote) -> bool:
        """A ballot that is logged twice in a row opens no second round."""
        ballots = self.open_election.ballots.values() if self.open_election else ()
        last = next(reversed(ballots), None)
        return last is not None and (last.actor, last.target) == (vote.actor, vote.target)

    def _count(self, vote: Vote, election: Election) -> None:
        if vote.target and not election.against(vote.target):
            self.elections_against[vote.target].append(election)
        election.ballots[vote.actor] = vote

    def _close_election(self) -> None:
        self._let_ballots_stand()
        self.open_election = self._recast = None

    def _let_ballots_stand(self) -> None:
        """If most did not vote again, it was no second round: a few changed their ballots."""
        if self._recast and (election := self.open_election):
            earlier = self._recast.ballots
            standing = [vote for actor, vote in earlier.items() if actor not in election.ballots]
            for vote in standing if 2 * len(standing) > len(earlier) else ():
                self._count(vote, election)


def is_wordless(chance: Chance) -> bool:
    """A pass, a speech such as "...", or only a stage direction such as "*remains silent*"."""
    if not isinstance(chance, Say) or not any(map(str.isalnum, chance.text)):
        return True
    return _STAGE_DIRECTION.fullmatch(chance.text) is not None
