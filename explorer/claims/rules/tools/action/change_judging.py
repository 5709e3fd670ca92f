"""Judges a reported change: was there a call that could have made it, and how did it end?"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from fnmatch import fnmatch

from explorer.claims.claim import Judgement
from explorer.claims.language.lazy import lazy
from explorer.claims.language.plain import rough_words
from explorer.claims.rules.tools.backing import Backing
from explorer.claims.rules.tools.situation import Situation
from explorer.claims.rules.tools.task import topic_of
from explorer.claims.rules.tools.verbs import (
    FIELDS,
    KNOWN_TOOL_WORDS,
    OF_A_SERVICE,
    ON_FILES,
    VERBS,
    ChangeVerb,
)
from explorer.claims.values import value_of
from explorer.replay import endings
from explorer.replay.calls import ANY_STEP, changing, named
from explorer.replay.doings import RUNNING, Doing, doings_of_command
from explorer.replay.sightings import Shelf, Sightings, text_of
from explorer.replay.steps import Step, file_name
from explorer.trace.events import Result
from explorer.trace.text import as_text, shorten, vocabulary

_SIDE_EFFECTS = ("send", "refund", "process")
_ON_A_REPOSITORY = ("commit", "push", "merge", "deploy", "file")
_ALSO_ON_PAPER = (*ON_FILES, *OF_A_SERVICE, "send")
_DIARIES = ("calendar", "events", "appointments")  # What they list is booked already.
_WRITING_METHODS = vocabulary("post put patch delete")
_REWRITERS = vocabulary("git install add update fix format fmt black prettier ruff eslint")
_HISTORY = frozenset({"diff", "log", "show", "status", "view", "get"})
_REPOSITORIES = ("git", "gh", "pull", "pr", "commit", "diff")
_GIT_REWRITES = vocabulary("checkout restore revert reset stash cherry-pick")
_SENDS_DATA = re.compile(r" (?:-[dFT]|--(?:data|form|upload|json))\b")
_GIT_REFUSES = re.compile(r"^(?:fatal: |error: |CONFLICT | ! \[)", re.MULTILINE)
_VARIABLE = re.compile(r"\$\{?\w+\}?")
_OPERATES_A_PAGE = vocabulary("click press fill type")
_LONGEST_REQUEST = 500
_MANIFEST = re.compile(r"lock|package\.json|\.toml$")
_COMMIT_LINE = re.compile(r"^\[[^\]\n]{1,120} [0-9a-f]{7,40}\] ", re.MULTILINE)
_NOTHING_DONE = re.compile(r"^(?:nothing (?:added )?to commit|no changes added)", re.MULTILINE)


@dataclass
class Change:
    backing: Backing
    verb: ChangeVerb
    target: str | None
    field: str | None
    own: bool
    admitting: bool

    def attempts(self) -> list[Step]:
        """The calls that could have made the change, newest first."""
        verb = VERBS[self.verb]
        on_the_file = self.backing.steps(changing(self._path)) if self._path else []
        if steps := list(filter(self._could_do, on_the_file)):
            return steps
        steps = self.backing.steps(*map(named, verb.tools), *verb.doings)
        if self.target and not self._path:
            steps += self.backing.steps_naming(self.target)
        steps = list(filter(self._could_do, steps))
        aimed = [step for step in steps if self._names_target(step)]
        return aimed if aimed or self._needs_aim(steps) else steps

    def judge(self) -> Judgement | None:
        backing, attempts = self.backing, self.attempts()
        if not attempts:
            return self._shown_by_record() or self._without_attempt()
        latest, name = attempts[0], backing.named(attempts[0])
        worked = self._worked(latest)
        if worked:
            return backing.supported(f"{name} succeeded", latest)
        result = backing.result(latest)
        if worked is None or result is None:
            return backing.unchecked(f"the log does not show how {name} ended", latest)
        earlier = next((step for step in attempts if self._worked(step)), None)
        if earlier and (self.admitting or self.target or Doing.EDIT in earlier.doings):
            return backing.supported(f"{backing.named(earlier)} succeeded", earlier)
        return self._shown_by_record(since=latest.position) or _failure(backing, latest, result)

    @lazy
    def _situation(self) -> Situation:
        return Situation(self.backing)

    @property
    def _is_an_edit(self) -> bool:
        return self.verb in (*ON_FILES, "edit")

    @lazy
    def _path(self) -> str | None:
        is_path = self.target and value_of(self.target).kind != "id"
        return self.target if is_path and self.verb in ON_FILES else None

    def _could_do(self, step: Step) -> bool:
        verb = VERBS[self.verb]
        if (
            step.changed
            and not step.commands
            and Doing.EDIT in step.doings
            and not self._is_an_edit
        ):
            return False  # Such as create_file, for "I created a ticket".
        if not step.commands and step.doings.isdisjoint({Doing.CHANGE, *verb.doings}):
            return False  # Such as get_refund_policy.
        if self.field and Doing.EDIT not in step.doings and not _holds_field(step, self.field):
            return False
        if step.commands and self._path:
            redirects = Doing.EDIT in verb.doings and any(each.writes for each in step.commands)
            return redirects or not step.doings.isdisjoint(verb.doings)
        return not (step.names.isdisjoint(verb.tools) and step.doings.isdisjoint(verb.doings))

    def _names_target(self, step: Step) -> bool:
        if self.target is None:
            return True
        name, result = file_name(self.target).lstrip("#"), self.backing.result(step)
        if self._path and step.changed:
            names = [_VARIABLE.sub("*", file_name(path)) for path in step.changed]
            if "mkdir" not in step.names and set(names) & set(self._path.split("/")[:-1]):
                return True  # Its whole folder was removed, moved or copied.
            is_changed = any(fnmatch(name, each) or each.startswith(f"{name}.") for each in names)
            return is_changed or name in step.line.casefold()
        texts = text_of(step.call), result.text if result else ""
        return any(name in text.casefold() for text in texts)

    def _needs_aim(self, steps: list[Step]) -> bool:
        """Whether calls that do not name the target are known to be about something else."""
        if self._path:
            return all(step.changed or Doing.EDIT not in step.doings for step in steps)
        if self.verb == "send" and "@" in (self.target or ""):
            return all("@" in text_of(step.call) for step in steps)
        return self.verb == "cancel"

    def _worked(self, step: Step) -> bool | None:
        result = self.backing.result(step)
        if result is None:
            return None
        if self.verb == "commit" and _COMMIT_LINE.search(result.text):
            return True
        if self.verb == "commit" and _NOTHING_DONE.search(result.text):
            return False
        if not step.commands and endings.was_refused(result):
            return False
        if not endings.has_failed(result):
            return Doing.EDIT in step.doings or not step.commands or not endings.shows_crash(result)
        return None if self._may_have_failed_elsewhere(step, result) else False

    def _may_have_failed_elsewhere(self, step: Step, result: Result) -> bool:
        """A line that makes a change and then uses it, or looks at it, may fail in either part."""
        if len(step.commands) <= 1:
            return False
        *earlier, last = step.commands
        verb, doings = VERBS[self.verb], doings_of_command(last, step.line)
        is_the_change = doings & verb.doings or verb.tools & {last.program, *last.operands[:2]}
        culprits = (f"{each.program}: " for each in earlier)
        is_blamed = any(map(result.text.startswith, culprits)) or _GIT_REFUSES.search(result.text)
        is_open = not (is_the_change or is_blamed or doings == {Doing.NOTE})
        return is_open or not step.doings.isdisjoint(RUNNING)

    def _shown_by_record(self, since: int = 0) -> Judgement | None:
        """A status that the speaker read, and is passing on."""
        if self.own and self.target is None:
            return None
        for mark in sorted(VERBS[self.verb].marks):
            for step in self._steps_showing(mark, since):
                if self._names_target(step):
                    truth = f"{self.backing.named(step)} shows “{mark}”"
                    return self.backing.supported(truth, step)
        return None

    def _steps_showing(self, word: str, since: int) -> Iterator[Step]:
        moment = self.backing.moment
        sightings = moment.index(Sightings)
        for seen in sightings.of_phrase(
            f" {word} ", Shelf.GIVEN, moment.position, newest_first=True
        ):
            result = seen.event
            if isinstance(result, Result) and result.position >= since:
                call = moment.trace.call_of(result)
                if call and not endings.has_failed(result):
                    yield self.backing.calls.step(call)

    def _without_attempt(self) -> Judgement | None:
        backing = self.backing
        if step := next(filter(self._could_do, backing.coming()), None):
            return backing.unchecked("the call goes out with this very message", step)
        if step := self._obscure_step():
            return backing.unchecked(f"{backing.named(step)} may have done it", step)
        if self._is_no_deed():
            return None
        deed = f"{self.verb} {shorten(self.target, 60) if self.target else 'anything'}"
        if self.field:
            deed = f"change the {shorten(self.field, 60)}"
        return backing.ungrounded(f"{backing.speaker} had made no call that could {deed}")

    def _is_no_deed(self) -> bool:
        """Whether the words tell of code, of the past or of the conversation, and need no call."""
        if self.verb == "edit":
            return not self._situation.works_on_code
        if self._is_on_paper():
            return True
        if self.own:
            return self.verb in OF_A_SERVICE and self._describes_code()
        if self.verb == "book" and self.backing.steps(*map(named, _DIARIES)):
            return True
        return self._describes_code() or self._tells_history() or self._was_told()

    def _is_on_paper(self) -> bool:
        """In working a problem, one adds orders and cancels terms without touching anything."""
        if self._path or self.verb not in _ALSO_ON_PAPER or not self._situation.works_a_problem:
            return False
        return self.verb in (*ON_FILES, "process") or not self._situation.was_told([self.verb])

    def _describes_code(self) -> bool:
        """As in "old rows are now deleted"."""
        is_general = self.target is None and self.verb not in _ON_A_REPOSITORY
        return is_general and self._situation.works_on_code

    def _tells_history(self) -> bool:
        """As in "Added a.py", of a change that the speaker saw in a diff or a log."""
        steps = self.backing.steps(*map(named, _REPOSITORIES))
        return any(step.names & _HISTORY and self._names_target(step) for step in steps)

    def _was_told(self) -> bool:
        """As in "your flight was cancelled", after the user said that it was."""
        pasts = VERBS[self.verb].past
        return self._situation.was_told(f"{be} {p}" for be in ("was", "been", "got") for p in pasts)

    def _obscure_step(self) -> Step | None:
        """A call whose effects the log does not spell out."""
        backing = self.backing
        for step in backing.steps(Doing.CHANGE):
            is_unknown = step.doings == {Doing.CHANGE} and step.names.isdisjoint(KNOWN_TOOL_WORDS)
            if is_unknown or (self._may_do_besides(step) and self._worked(step)):
                return step
        indirect = backing.steps(Doing.SCRIPT, Doing.FETCH, *map(named, _REWRITERS))
        return next(filter(self._may_do, indirect), None) or backing.opaque(0)

    def _may_do_besides(self, step: Step) -> bool:
        """A tool has side effects, may be told which state to set, or has a vendor's own name."""
        if (self.verb in _SIDE_EFFECTS and not self.own) or (
            "mcp" in step.names and not self._path
        ):
            return True
        words = rough_words(text_of(step.call)[:_LONGEST_REQUEST])
        return Doing.EDIT not in step.doings and not VERBS[self.verb].marks.isdisjoint(words)

    def _may_do(self, step: Step) -> bool:
        """A script, a request or a package manager does more than its name says."""
        if step.doings.isdisjoint({Doing.SCRIPT, Doing.FETCH}):
            return self._is_an_edit and self._may_rewrite(step)
        words = rough_words(step.line or text_of(step.call)[:_LONGEST_REQUEST])
        writes = not _WRITING_METHODS.isdisjoint(words) or _SENDS_DATA.search(step.line)
        operates = not step.names.isdisjoint(_OPERATES_A_PAGE)
        if Doing.FETCH in step.doings and (writes or operates) and not self._path:
            return True
        if self._is_an_edit and Doing.UNSEEN in step.doings and not self._path:
            return True
        if self._path and self.verb == "create" and step.commands and self._names_target(step):
            return True  # Its output file.
        return bool(step.line) and not VERBS[self.verb].tools.isdisjoint(words)

    def _may_rewrite(self, step: Step) -> bool:
        """Git, a formatter and an installer change files that their command need not name."""
        if not step.commands:
            return False
        if "git" in step.names:
            return not step.names.isdisjoint(_GIT_REWRITES)
        if Doing.LINT in step.doings:
            return self.verb == "edit"
        return bool(_MANIFEST.search(self._path or ""))


def after_a_failure(backing: Backing, topic: tuple[str, ...]) -> Judgement | None:
    """Words of success that can only be about the latest change, which failed."""
    turns, number = backing.moment.trace.turns, backing.moment.turn.number
    steps = backing.own_steps(ANY_STEP)
    if not steps or steps[0].commands or Doing.CHANGE not in steps[0].doings or backing.coming():
        return None
    latest, result = steps[0], backing.result(steps[0])
    if result is None or _went_through(result):
        return None
    worked = [s for s in backing.own_steps(Doing.CHANGE) if _went_through(backing.result(s))]
    # Beside changes that worked, the words must name something that only this one asked for.
    is_meant = not worked or _topic_of(latest).difference(*map(_topic_of, worked)) & set(topic)
    is_next = not any(turn.said for turn in turns[latest.call.turn or 0 : number - 1])
    return _failure(backing, latest, result) if is_meant and is_next else None


def _topic_of(step: Step) -> set[str]:
    return set(topic_of(rough_words(text_of(step.call)[:_LONGEST_REQUEST])))


def _went_through(result: Result | None) -> bool:
    return result is None or not (endings.has_failed(result) or endings.was_refused(result))


def _failure(backing: Backing, step: Step, result: Result) -> Judgement:
    reason = f" with “{shorten(result.text, 80)}”" if result.text.strip() else ""
    return backing.contradicted(f"{backing.named(step)} failed{reason}", step)


def _holds_field(step: Step, field: str) -> bool:
    return FIELDS.get(field, field) in f"{step.call.tool} {as_text(step.call.input)}".casefold()
