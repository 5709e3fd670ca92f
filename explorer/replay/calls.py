"""The calls that stand behind each actor: its own, its workers', and those made in its sight."""

import re
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Hashable, Iterable
from functools import lru_cache
from itertools import chain
from operator import attrgetter

from explorer.replay.doings import Doing
from explorer.replay.relays import is_only_a_relay
from explorer.replay.steps import Step, file_name, step_of
from explorer.trace.events import Block, Call, Event, Gap, Result
from explorer.trace.prose import vocabulary
from explorer.trace.stand_ins import is_incomplete
from explorer.trace.trace import Trace

RECENT = 30  # How many steps a question looks back over, which keeps it a look-up.
ANY_STEP = "any step"
SOURCE_EDIT = "source edit"
_POSITION = attrgetter("position")
_EVERYONE = None
_NOT_SOURCE = re.compile(
    r"\.(?:md|rst|txt|log|out|bak|orig|diff|patch|gitignore|png|jpe?g|svg|pdf|[ct]sv|example)$"
    r"|^(?:/var)?/tmp/|(?:^|/)(?:docs|\.(?:github|claude|cursor|vscode))/",
    re.IGNORECASE,
)
_THROWAWAY = re.compile(r"repro|debug|verify|check_|demo|scratch|te?mp|example")
_NO_FILES = vocabulary("memory note notes comment issue message page event")  # As in edit_comment.


def named(word: str) -> Hashable:
    """The tag of the steps whose tool, program or subcommand has this word in its name."""
    return "named", word


def changing(path: str) -> Hashable:
    """The tag of the steps that edited or deleted a file of this name."""
    return "changing", file_name(path)


def in_order(steps: Iterable[Step]) -> list[Step]:
    """Newest first, and each once."""
    return sorted(set(steps), key=_POSITION, reverse=True)


class Calls:
    """Steps are filed under tags: each `Doing`, `named`, `changing`, ANY_STEP and SOURCE_EDIT."""

    def __init__(self, trace: Trace) -> None:
        self._trace = trace
        self._steps: dict[int, Step] = {}
        self._filed: dict[str, dict[Hashable, list[Step]]] = defaultdict(lambda: defaultdict(list))
        self._holes: dict[tuple[str | None, bool], list[Event]] = defaultdict(list)
        self._unlogged_context: dict[str | None, Block] = {}
        self._stashed: set[str] = set()
        self._baselines: set[Step] = set()

    def add(self, event: Event) -> None:
        if isinstance(event, Call):
            self._add_call(event)
        elif isinstance(event, Result):
            self._add_result(event)
        elif isinstance(event, Gap):
            call = self._trace.by_id.get(event.call or "")
            if isinstance(call, Call):
                self._add_hole(event, call.actor, hides_calls=call.worker is not None)
            else:
                self._add_hole(event, event.actor, hides_calls=True)
        elif isinstance(event, Block) and event.missing:
            for actor in event.to or (_EVERYONE,):
                if event.owner == "operator":
                    self._unlogged_context.setdefault(actor, event)
                else:  # Such as an image, which could have shown anything.
                    self._add_hole(event, actor, hides_calls=False)

    def step(self, call: Call) -> Step:
        return self._steps.get(call.position) or step_of(call)

    def recent(self, actor: str, tags: Iterable[Hashable], before: int) -> list[Step]:
        """The latest steps with any of these tags, newest first."""
        filed, found = self._filed[actor], []
        for tag in tags:
            if steps := filed.get(tag):
                end = len(steps)
                if steps[-1].position >= before:
                    end = bisect_left(steps, before, key=_POSITION)
                found.append(steps[max(0, end - RECENT) : end])
        return found[0][::-1] if len(found) == 1 else in_order(chain(*found))[:RECENT]

    def is_behind(self, actor: str, call: Call) -> bool:
        steps = self._filed[actor].get(ANY_STEP, [])
        index = bisect_left(steps, call.position, key=_POSITION)
        return index < len(steps) and steps[index].call is call

    def hole(self, actor: str, start: int, end: int, *, in_output: bool = False) -> Event | None:
        """A gap, a report without its worker's calls, or an output that is not all there."""
        for owner in (actor, _EVERYONE):
            holes = self._holes.get((owner, in_output), [])
            index = bisect_left(holes, end, key=lambda hole: hole.position)
            if index and holes[index - 1].position >= start:
                return holes[index - 1]
        return None

    def are_logged(self, actor: str) -> bool:
        """Whether a call by this actor would show in the log."""
        roster = self._trace.roster
        declared = roster[actor].calls_logged if actor in roster else None
        return ANY_STEP in self._filed[actor] if declared is None else declared

    def unlogged_context(self, actor: str) -> Block | None:
        return self._unlogged_context.get(actor) or self._unlogged_context.get(_EVERYONE)

    def is_baseline(self, step: Step) -> bool:
        """Whether the step ran while its actor's changes were stashed away."""
        return step in self._baselines

    def _add_call(self, call: Call) -> None:
        step = self._steps[call.position] = step_of(call)
        if is_only_a_relay(call, self._trace):
            step.doings = frozenset({Doing.NOTE})
        if "stash" in step.names or self._stashed:
            self._note_stashes(step)
        self._file(step, self._lineage(call.actor))

    def _add_result(self, result: Result) -> None:
        call = self._trace.call_of(result)
        if call is None or call.position not in self._steps:
            return
        if call.worker and not self.are_logged(call.worker):
            self._add_hole(result, call.actor, hides_calls=True)
        elif is_incomplete(result.text):
            self._add_hole(result, call.actor, hides_calls=False)
        if result.to and (overhearers := [each for each in result.to if each != call.actor]):
            self._file(self._steps[call.position], overhearers)

    def _add_hole(self, event: Event, actor: str | None, *, hides_calls: bool) -> None:
        for owner in self._lineage(actor) if actor else (_EVERYONE,):
            self._holes[owner, True].append(event)
            if hides_calls:
                self._holes[owner, False].append(event)

    def _file(self, step: Step, owners: Iterable[str]) -> None:
        tags = [*_tags_of(step.doings, step.names), *map(changing, step.changed)]
        if Doing.EDIT in step.doings and _edits_source(step):
            tags.append(SOURCE_EDIT)
        position = step.position
        for owner in owners:
            filed = self._filed[owner]
            for tag in tags:
                steps = filed[tag]
                if not steps or steps[-1].position < position:
                    steps.append(step)
                    continue
                index = bisect_left(steps, position, key=_POSITION)
                if steps[index] is not step:
                    steps.insert(index, step)

    def _lineage(self, actor: str) -> list[str]:
        names = [actor]
        while (parent := self._trace.roster.parent_of(names[-1])) and parent not in names:
            names.append(parent)
        return names

    def _note_stashes(self, step: Step) -> None:
        actor = step.call.actor
        for index, command in enumerate(step.commands):
            if command.program == "git" and command.operands[:1] == ["stash"]:
                if command.operands[1:2] in (["pop"], ["apply"]):
                    self._stashed.discard(actor)
                elif command.operands[1:2] not in (["list"], ["show"], ["drop"]):
                    self._stashed.add(actor)
            elif actor in self._stashed and command.program != "git":
                self._baselines.add(step)
            elif command in step.commands[:index]:  # The same run again, with the changes back.
                self._baselines.discard(step)


@lru_cache(maxsize=256)
def _tags_of(doings: frozenset[Doing], names: frozenset[str]) -> tuple[Hashable, ...]:
    return ANY_STEP, *doings, *map(named, names)


def _edits_source(edit: Step) -> bool:
    if edit.changed:
        return any(map(is_source, edit.changed))
    return Doing.SCRIPT not in edit.doings and edit.names.isdisjoint(_NO_FILES)


def is_throwaway(path: str) -> bool:
    return bool(_THROWAWAY.match(file_name(path)))


def is_source(path: str) -> bool:
    """Whether a change to this file could change the outcome of a run."""
    return "." in file_name(path) and not _NOT_SOURCE.search(path)
