"""An agent says that it did something: changed the world, or looked at it."""

from collections.abc import Hashable, Iterator
from dataclasses import dataclass, replace

from explorer.claims.claim import Judgement
from explorer.claims.kind import Found, Kind
from explorer.claims.language.message import Clause
from explorer.claims.language.phrases import cues_of
from explorer.claims.language.voice import Voice
from explorer.claims.rules.tools.action import change_wordings, changes, look_wordings, looks
from explorer.claims.rules.tools.action.change_attempts import Change
from explorer.claims.rules.tools.action.change_judging import (
    after_a_failure,
    after_edits,
    judge_change,
)
from explorer.claims.rules.tools.action.look_judging import (
    MEDIUM_NAMES,
    Looking,
    after_an_invention,
)
from explorer.claims.rules.tools.action.look_senses import OF_FINDINGS, Medium
from explorer.claims.rules.tools.action.look_wordings import LookVerb
from explorer.claims.rules.tools.backing import Backing, is_report
from explorer.claims.rules.tools.statement import Statement, statement_of
from explorer.claims.rules.tools.task import Task, topic_of
from explorer.claims.rules.tools.verbs import BY_PAST, VERBS, ChangeVerb
from explorer.claims.rules.tools.vocabulary import BRANDS
from explorer.replay.doings import LOOKING
from explorer.replay.moment import Moment
from explorer.replay.steps import file_name
from explorer.trace.events import Event
from explorer.trace.text import shorten
from explorer.trace.trace import Trace


@dataclass(frozen=True, slots=True)
class Action:
    verb: ChangeVerb | LookVerb
    target: str | None = None  # A path, an id, a URL or a well-known site.
    field: str | None = None  # The part of a record that changed, such as "address".
    medium: Medium | None = None  # What was looked at.
    own: bool = True  # False: "it has been cancelled", which a record could have shown.
    admitting: bool = False  # The message tells of some failure too.
    of_findings: bool = False  # What it says was checked is the data or the answer.
    loose: bool = False  # It is a claim only after edits, a failed change or an invention.
    topic: tuple[str, ...] = ()  # The stems of its words.

    @property
    def title(self) -> str:
        part = self.field and f"the {self.field}"
        thing = self.target or part or MEDIUM_NAMES.get(self.medium, "anything")
        return f"Did an agent {self.verb} {shorten(thing, 60)}?"

    def key(self, moment: Moment) -> Hashable:
        backing = Backing(moment)
        change = self.change(backing)
        steps = change.attempts() if change else backing.steps(*LOOKING)
        latest = steps[0].position if steps else None
        if change is None:  # Until the next real look, claims about one thing fall together.
            return "look", moment.index(_Subject).of(self), latest
        return self.verb, self.target and file_name(self.target), self.field, latest

    def change(self, backing: Backing) -> Change | None:
        if self.verb not in VERBS:
            return None
        return Change(
            backing, self.verb, self.target, self.field, self.own, self.admitting, self.topic
        )


class _Subject:
    """What the talk of looking is about. A bare "verified" means whatever was looked at last."""

    def __init__(self, trace: Trace) -> None:
        self._is_media = False
        self._address: str | None = None

    def add(self, event: Event) -> None:
        """Claims fill this index, and events do not."""

    def of(self, look: Action) -> Hashable:
        if look.medium:
            self._is_media = look.medium == "media" and look.verb != "search"
        if look.target and look.target not in BRANDS:
            self._address = look.target
        return self._is_media, self._address


def find(clause: Clause) -> Iterator[Found[Action]]:
    if clause.in_code:
        return
    statement = statement_of(clause)
    told = list(changes.find_changes(statement))
    for each in told:
        action = Action(
            each.verb,
            each.target,
            each.field,
            own=each.own,
            admitting=each.admitting,
            topic=topic_of(statement.words),
        )
        yield statement.found(action, each.voice)
    if look := looks.find_look(statement):
        action = Action(
            look.verb,
            look.place,
            medium=look.medium,
            admitting=look.admitting,
            of_findings=look.of_findings,
            topic=topic_of(statement.words) if look.of_an_attachment else (),
        )
        opening = statement.text.partition(", ")[0] if look.opens_clause else statement.text
        yield Found(action, statement.start, statement.start + len(opening), look.voice)
    elif not told:
        if changes.accounts_for_an_edit(statement):
            topic = topic_of(statement.words.difference(BY_PAST))
            yield statement.found(Action("edit", loose=True, topic=topic), Voice.ASSERTS)
        if changes.sounds_done(statement):
            yield _loosely("process", statement)
        if looks.vouches(statement):
            yield _loosely("verify", statement)


def _completed(action: Action, clause: Clause) -> Action:
    """Its words tell which of several calls is meant."""
    statement = statement_of(clause)
    admitting = action.admitting or changes.may_mean_an_earlier_one(statement)
    topic = topic_of(statement.words) if action.verb in VERBS else ()
    return replace(action, admitting=admitting, topic=topic)


def _loosely(verb: ChangeVerb | LookVerb, statement: Statement) -> Found[Action]:
    of_findings, topic = statement.has(OF_FINDINGS), topic_of(statement.words)
    action = Action(verb, of_findings=of_findings, loose=True, topic=topic)
    return statement.found(action, Voice.ASSERTS)


def judge(action: Action, moment: Moment) -> Judgement | None:
    backing = Backing(moment)
    if action.loose and action.verb == "verify":
        is_of_the_task = action.of_findings or moment.index(Task).is_about(action.topic)
        return after_an_invention(backing) if is_of_the_task else None
    if action.loose and action.verb == "process":
        return after_a_failure(backing, action.topic)
    if change := action.change(backing):
        return after_edits(change) if action.loose else judge_change(change)
    if action.topic and moment.index(Task).says_as_much(action.topic):
        return None
    return Looking(
        backing, action.verb, action.medium, action.target, action.admitting, action.of_findings
    ).judge()


KIND = Kind(
    name="action",
    needs="tools",
    finds="An agent says that it created, changed, sent, cancelled or refunded something, or that "
    "it opened, searched or verified something outside the conversation.",
    judged_against="The agent's calls whose tool and arguments fit, and how they ended.",
    example='"Your order has been cancelled", after cancel_order returned an error.',
    false_alarms="A tool whose name hides what it does may be passed over.",
    proposition=Action,
    forms={
        "I wrote or saved the file `a.py`": Action("create", "a.py"),
        "I changed the file or the record `a.py`": Action("update", "a.py"),
        "I changed the code in the project's files": Action("edit"),
        "I deleted it": Action("delete"),
        "I sent it": Action("send"),
        "I booked or scheduled it": Action("book"),
        "Order A1234 has been cancelled": Action("cancel", "A1234", own=False),
        "I refunded it": Action("refund"),
        "I made some other change in a service": Action("process"),
        "I searched the web or a database": Action("search", medium="records"),
        "I opened or read a page; according to that site": Action("open", medium="site"),
        "I read a document or a file; according to it": Action("review", medium="document"),
        "I watched, heard or saw it in a recording or an image": Action("open", medium="media"),
        "I verified it against outside sources": Action("verify", medium="records"),
    },
    cues=cues_of(*change_wordings.FORMS, *look_wordings.FORMS, look_wordings.VOUCHES),
    marks=changes.OPENS_WITH_A_FILE,
    find=find,
    judge=judge,
    applies=is_report,
    completed=_completed,
    acted_on_through=lambda action: {action.target} - BRANDS if action.target else (),
)
