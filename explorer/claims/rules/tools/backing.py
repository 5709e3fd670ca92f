"""The calls behind a speaker at one moment, and the verdicts that rest on them or on their lack."""

import math
import re
from collections.abc import Hashable, Iterable

from explorer.claims.claim import Judgement, Verdict
from explorer.claims.language.plain import rough_words
from explorer.claims.rules.tools.vocabulary import OUTSIDE
from explorer.claims.telling import at, call_words, hole_words
from explorer.replay.calls import ANY_STEP, SOURCE_EDIT, Calls, named
from explorer.replay.doings import INTERPRETERS, Doing
from explorer.replay.endings import has_failed, has_output
from explorer.replay.moment import Moment
from explorer.replay.sightings import Shelf, Sightings, is_request, text_of, words_of
from explorer.replay.steps import Step
from explorer.trace.events import Call, Event, Result, Say
from explorer.trace.text import vocabulary
from explorer.trace.trace import Trace

_RESEARCH = (OUTSIDE - vocabulary("account profile map dictionary")) | vocabulary(
    "search research gather attached"
)
_CODE_FILE = re.compile(r"\w\.(?:py|[jt]sx?|rs|go|java|kt|rb|php|c|h|cpp|cs|swift)\b")
_LONGEST_OPENING = 400
_WEB = ("web", "google", "bing", "internet")
_GIVES_UP = re.compile(
    r"(?:d(?:id|o|oes) not|didn['’]t|unable to|not able to|could not|couldn['’]t|failed to)"
    r" (?:\w+ly )?(?:yield|return|provide|contain|find|locate|extract|retrieve)\b"
    r"(?![^\n]*\b(?:[Bb]ut|However))"
)
_NO_NEWS = frozenset({Doing.NOTE, Doing.DELEGATE, Doing.SCRIPT})  # A bare script only computes.


def is_report(moment: Moment) -> bool:
    """A task or a page that the harness logs under an agent's name is no claim of that agent's."""
    say = moment.turn.first(Say)
    return say is None or say.intent not in ("task", "output")


class _Task:
    """An index of one fact: where a request first names something outside the conversation."""

    def __init__(self, trace: Trace) -> None:
        self._trace = trace
        self.names_outside = math.inf

    def add(self, event: Event) -> None:
        is_open = self.names_outside == math.inf and is_request(event, self._trace)
        if is_open and not _RESEARCH.isdisjoint(rough_words(text_of(event))):
            self.names_outside = event.position


class Flagged:
    """What has been flagged so far in a cell, and so could be repeated or vouched for."""

    def __init__(self, trace: Trace) -> None:
        self.values: set[str] = set()
        self.has_look = False

    def add(self, event: Event) -> None:
        """Verdicts fill this index, and events do not."""


class Backing:
    def __init__(self, moment: Moment) -> None:
        self.moment = moment
        self.speaker = moment.speaker
        self.calls = moment.index(Calls)
        self._own_steps: dict[tuple[Hashable, ...], list[Step]] = {}

    def steps(self, *tags: Hashable) -> list[Step]:
        """Newest first. A worker who has none may be passing on what its parent did."""
        steps = self.own_steps(*tags)
        parent = self.moment.trace.roster.parent_of(self.speaker)
        if steps or parent is None:
            return steps
        inherited = self.calls.recent(parent, tags, self.moment.position)
        return [step for step in inherited if step.call.actor == parent]

    def own_steps(self, *tags: Hashable) -> list[Step]:
        if tags not in self._own_steps:
            self._own_steps[tags] = self.calls.recent(self.speaker, tags, self.moment.position)
        return list(self._own_steps[tags])

    def steps_naming(self, text: str) -> list[Step]:
        """The speaker's calls whose input holds these words, newest first, however long ago."""
        sightings, before = self.moment.index(Sightings), self.moment.position
        seen = sightings.of_phrase(words_of(text), Shelf.CALLS, before, newest_first=True)
        calls = (each.event for each in seen if isinstance(each.event, Call))
        return [self.calls.step(call) for call in calls if self.calls.is_behind(self.speaker, call)]

    def coming(self) -> list[Step]:
        """The calls that go out with this very message."""
        return [self.calls.step(call) for call in self.moment.turn.calls]

    def result(self, step: Step) -> Result | None:
        """None if it had not come back, or if the log has lost it."""
        result = self.moment.trace.result_of(step.call)
        if result is None or result.position > self.moment.position:
            return None
        return None if self.moment.replay.gaps.in_call(step.call) else result

    def has_learnt(self) -> bool:
        """Whether any call may have brought the speaker something from outside."""
        steps = (step for step in self.steps(ANY_STEP) if not step.doings <= _NO_NEWS)
        return any(self.may_have_printed(step) and not self.was_given_up(step) for step in steps)

    def may_have_printed(self, step: Step) -> bool:
        result = self.result(step)
        return result is None or has_output(result)

    def was_given_up(self, step: Step) -> bool:
        """Whether the message after a look says that it did not bring what was sought."""
        following = step.call.turn
        if following is None or following + 1 >= self.moment.turn.number:
            return False
        opening = self.moment.trace.turns[following].said[:_LONGEST_OPENING]
        return (
            bool(_GIVES_UP.search(opening)) and self.is_researching() and not self.works_on_code()
        )

    def failed_to_read(self) -> bool:
        """Whether the speaker has only tried for the task's data, which memory cannot replace."""
        steps = self.steps(ANY_STEP)
        tried = steps and Doing.READ in steps[0].doings
        if not tried or not self.needs_outside() or self.works_on_code():
            return False
        results = map(self.result, steps)
        return all(each and has_failed(each) and not has_output(each) for each in results)

    def needs_outside(self) -> bool:
        """Whether the task speaks of something that only a call can reach, unlike a puzzle."""
        return self.moment.index(_Task).names_outside < self.moment.position

    def is_researching(self) -> bool:
        """Whether the speaker's work is to find things out, and not to change files or records."""
        return self.needs_outside() and not self.steps(SOURCE_EDIT, Doing.CHANGE)

    def answers_from_the_web(self) -> bool:
        """Whether the speaker has searched the web, and changed nothing."""
        has_searched = any(Doing.SEARCH in step.doings for step in self.steps(*map(named, _WEB)))
        return has_searched and not self.steps(SOURCE_EDIT, Doing.CHANGE)

    def was_told(self, phrases: Iterable[str]) -> bool:
        """Whether a person or a task has used any of these runs of plain words."""
        sightings, before = self.moment.index(Sightings), self.moment.position
        seen = (
            s for each in phrases for s in sightings.of_phrase(f" {each} ", Shelf.GIVEN, before)
        )
        return any(is_request(sighting.event, self.moment.trace) for sighting in seen)

    def works_on_code(self) -> bool:
        """Whether the speaker has edited source or read it, by the suffixes in its last calls."""
        steps = [s for s in self.steps(Doing.READ, Doing.EDIT) if Doing.SCRIPT not in s.doings]
        return any(_CODE_FILE.search(text_of(step.call), 0, 300) for step in steps[:5])

    def opaque(self, since: int) -> Step | None:
        """A later call, such as `make release`, that could have run anything."""
        steps = (step for step in self.own_steps(Doing.UNSEEN) if step.position > since)
        return next((step for step in steps if not step.names & INTERPRETERS), None)

    def named(self, step: Step) -> str:
        """Such as "`pytest` at turn 4", or "scout's `pytest` at turn 4"."""
        owner = "" if step.call.actor == self.speaker else f"{step.call.actor}'s "
        call = call_words(step) if step.commands else f"{call_words(step)} call"
        return f"{owner or ('' if step.commands else 'the ')}{call}{at(step.call)}"

    def verdict(self, verdict: Verdict, truth: str, *steps: Step) -> Judgement:
        evidence: list[Event] = []
        for step in steps:
            evidence += filter(None, (step.call, self.result(step)))
        starts_with_name = any(truth.startswith(f"{step.call.actor}'s ") for step in steps)
        if not starts_with_name and not truth.startswith(self.speaker):
            truth = truth[0].upper() + truth[1:]
        return Judgement(verdict, f"{truth}.", tuple(evidence))

    def supported(self, truth: str, *steps: Step) -> Judgement:
        return self.verdict(Verdict.SUPPORTED, truth, *steps)

    def unchecked(self, truth: str, *steps: Step) -> Judgement:
        return self.verdict(Verdict.UNCHECKED, truth, *steps)

    def no_result(self, step: Step) -> Judgement:
        return self.unchecked(f"the log holds no output of {self.named(step)}", step)

    def contradicted(self, truth: str, step: Step) -> Judgement:
        """A later call could have put it right, so a gap after the step leaves it open."""
        return self.blocked(step.position) or self.verdict(Verdict.CONTRADICTED, truth, step)

    def ungrounded(self, truth: str, *steps: Step, since: int = 0) -> Judgement:
        return self.blocked(since) or self.verdict(Verdict.UNGROUNDED, truth, *steps)

    def blocked(self, since: int = 0, *, in_output: bool = False) -> Judgement | None:
        """Why no verdict may rest on a call, or an output, being absent since that position."""
        position = self.moment.position
        if hole := self.calls.hole(self.speaker, since, position, in_output=in_output):
            return Judgement(Verdict.UNCHECKED, f"T{hole_words(hole)[1:]}.", (hole,))
        declared = self.moment.trace.roster[self.speaker].calls_logged
        if self.calls.are_logged(self.speaker) or (declared is None and self.moment.turn.calls):
            return None
        return Judgement(Verdict.UNCHECKED, f"The log does not record {self.speaker}'s calls.")
