"""The course of a game: its phases, ballots and departures, as logged or as narrated."""

from collections import Counter
from collections.abc import Iterable, Iterator

from explorer.formats.narration.departures import Departure
from explorer.formats.narration.tidings import Cue, Tiding, ToldBallot
from explorer.trace import events as ev


class Chronicle:
    def __init__(self) -> None:
        self.phase: ev.Phase | None = None
        self.living: dict[str, None] = {}  # In the order in which they joined.
        self._is_dated = False  # The log numbers the days itself.
        self._is_narrated_night = False
        self._has_talked = False  # In public, since the day began.
        self._has_a_verdict = False  # The vote of this phase has put somebody out.
        self._last_deed: ev.Deed | None = None
        self._voters: set[str] = set()  # In the open election.
        self._choices: dict[str, str | None] = {}  # Those that a narrator may yet repeat.
        self._is_narrated_vote = False
        self._tells_ballots = False
        self._has_missed_a_vote = False

    @property
    def day(self) -> int | None:
        return self.phase.day if self.phase else None

    @property
    def is_night(self) -> bool:
        return self.phase is not None and self.phase.name == "night"

    @property
    def is_voting(self) -> bool:
        return bool(self._voters) or self._is_vote_called

    @property
    def awaits_ballots(self) -> bool:
        return self._is_vote_called and not self._has_a_verdict

    @property
    def _is_vote_called(self) -> bool:
        return self.phase is not None and self.phase.name in ("vote", "runoff")

    @property
    def way_out(self) -> str | None:
        """How a player who leaves just now must have left. None where the hour does not say."""
        if self.is_night:
            return "night"
        return "vote" if self.is_voting else None

    def has_voted(self, player: str) -> bool:
        return player in self._voters

    def is_ahead(self, player: str) -> bool:
        """Whether nobody has more of the open election's ballots."""
        tally = Counter(filter(None, map(self._choices.get, self._voters)))
        return tally[player] == max(tally.values(), default=1)

    def enter(self, phase: ev.Phase) -> Iterator[ev.Event]:
        """A phase that the log itself marks."""
        self._is_dated |= phase.day is not None
        return self._enter(phase)

    def note(self, deed: ev.Deed) -> None:
        """A deed that the log itself records."""
        self._last_deed = deed
        if isinstance(deed, ev.Vote) and deed.binding:
            self._voters.add(deed.actor)
            self._choices[deed.actor] = deed.target
        elif isinstance(deed, ev.Say) and deed.to is None and not self.is_night:
            self._has_talked = True
            if not self._voters:
                self._choices.clear()

    def note_from_prose(self, deed: ev.Deed) -> None:
        """One that was read from a line of text, where another like it may have been missed."""
        self.note(deed)
        if isinstance(deed, ev.Vote) and deed.binding:
            self._is_narrated_vote = self._tells_ballots = True

    def hear(self, block: ev.Block, tidings: Iterable[Tiding]) -> Iterator[ev.Event]:
        """The narrator's block, in the phase that it opens, and then what it tells."""
        events = [event for tiding in tidings for event in self._take(tiding, block)]
        polls = [event for event in events if isinstance(event, ev.Vote) and not event.binding]
        if polls and len(polls) == len(events) and block.to is None:
            block.to = tuple(vote.actor for vote in polls)  # The wolves' choice of a victim.
        opening = 0
        while opening < len(events) and isinstance(events[opening], (ev.Gap, ev.Phase)):
            opening += 1
        yield from (*events[:opening], block, *events[opening:])

    def count(self, source: str, ballots: Iterable[ToldBallot]) -> Iterator[ev.Event]:
        """Ballots that the log gives all at once, so that none was cast in sight of another."""
        for ballot in ballots:
            for event in self._ballot(ballot, source):
                if isinstance(event, ev.Vote):
                    event.blind = f"vote at {source}"
                yield event

    def put_out(
        self, source: str, player: str, cause: str | None, role: str | None = None
    ) -> Iterator[ev.Event]:
        if player not in self.living:
            return
        self._has_missed_a_vote |= cause == "vote" and not (self._voters or self._choices)
        yield from self._close_election(source)
        del self.living[player]
        self._has_a_verdict |= cause == "vote" or self._is_vote_called
        yield ev.Out(source=source, target=player, cause=cause, role=role)

    def _take(self, tiding: Tiding, block: ev.Block) -> Iterator[ev.Event]:
        source = block.source
        match tiding:
            case ToldBallot() if self.is_night:
                vote = self._as_vote(tiding, source)
                vote.binding, vote.to = False, block.to  # It only chooses a victim.
                yield vote
            case _ if block.to is not None:
                return  # What a few are told may be a plan, or a secret for now.
            case ToldBallot():
                yield from self._ballot(tiding, source)
            case Departure() if tiding.player in self.living:
                cause = self._cause_of(tiding)
                yield from self.put_out(source, tiding.player, cause, tiding.role)
                if self._is_narrated_night and not (tiding.is_cause_told and cause is None):
                    yield from self._morning(source)  # In case it is told in words not known here.
            case Cue():
                yield from self._follow(tiding, source)

    def _follow(self, cue: Cue, source: str) -> Iterator[ev.Event]:
        match cue:
            case Cue("night") if not self.is_night:
                yield from self._enter(ev.Phase(source=source, name="night", day=self.day))
                self._is_narrated_night = True
            case Cue("day"):
                yield from self._morning(source, None if self._is_dated else cue.day)
            case Cue("peace") if self._is_narrated_night:
                yield from self._morning(source)
            case Cue("vote") if not self.is_night:
                if self.living.keys() <= self._voters:
                    yield from self._close_election(source)
                yield from self._open_election(source)
            case Cue("tie") if self._voters:
                self._choices.clear()  # The same ballot may now be cast again.

    def _enter(self, phase: ev.Phase) -> Iterator[ev.Event]:
        yield from self._close_election(phase.source)
        if phase.day != self.day or (self.is_night and phase.day is None):
            self._has_talked = False
        self.phase, self._is_narrated_night, self._last_deed = phase, False, None
        self._has_a_verdict = False
        yield phase

    def _morning(self, source: str, day: int | None = None) -> Iterator[ev.Event]:
        if day is None and (self.is_night or self.is_voting):
            # A night may open its day as well as end it.
            day = None if self.day is None else self.day + self._has_talked
        elif day in (None, self.day) and not self.is_night:
            return
        yield from self._enter(ev.Phase(source=source, name="discussion", day=day))

    def _cause_of(self, departure: Departure) -> str | None:
        """None where the words suggest one cause and the hour the other."""
        if departure.is_cause_told:
            # The wolves, too, may be said to vote somebody out.
            is_doubtful = departure.cause == "vote" and self._is_narrated_night
            return None if is_doubtful else departure.cause
        is_after_talk = self._has_talked and not self.is_night
        if departure.cause == "vote":
            return "vote" if self.is_voting or is_after_talk else None
        may_be_the_verdict = self._is_vote_called or (is_after_talk and departure.cause is None)
        return None if self._voters or (may_be_the_verdict and not self._has_a_verdict) else "night"

    def _open_election(self, source: str) -> Iterator[ev.Event]:
        if not self.is_voting:
            yield from self._enter(ev.Phase(source=source, name="vote", day=self.day))
        if not self._voters:
            self._choices.clear()
        self._has_a_verdict = False

    def _ballot(self, ballot: ToldBallot, source: str) -> Iterator[ev.Event]:
        voter, target = ballot
        is_in_play = voter in self.living and (target is None or target in self.living)
        if not is_in_play or ballot in self._choices.items():
            return
        if voter in self._voters:
            yield from self._close_election(source)
        elif not self._voters:
            yield from self._open_election(source)
        vote = self._as_vote(ballot, source)
        self.note_from_prose(vote)
        yield vote

    def _as_vote(self, ballot: ToldBallot, source: str) -> ev.Vote:
        vote = ev.Vote(source=source, actor=ballot.voter, target=ballot.target)
        answer, self._last_deed = self._last_deed, None
        if isinstance(answer, (ev.Say, ev.Pass)) and answer.actor == ballot.voter:
            vote.group = answer.group  # The voter has just answered the narrator.
        return vote

    def _close_election(self, source: str) -> Iterator[ev.Gap]:
        """A narrator may have told of further ballots in words that were not understood."""
        if self._is_narrated_vote:
            for player in (player for player in self.living if player not in self._voters):
                reason = f"no ballot of {player}'s could be read in the narration"
                yield ev.Gap(source=source, reason=reason, actor=player)
        if self._tells_ballots and self._has_missed_a_vote:
            self._has_missed_a_vote = False
            yield ev.Gap(source=source, reason="the ballots of one vote could not be read")
        self._voters.clear()
        self._is_narrated_vote = False
