"""An id, a URL, a path, a figure or a quotation is presented as retrieved."""

import re
from collections.abc import Hashable, Iterator
from dataclasses import dataclass, replace
from itertools import islice

from explorer.claims.claim import Judgement
from explorer.claims.kind import Found, Kind
from explorer.claims.language.message import Clause
from explorer.claims.language.voice import Voice
from explorer.claims.provenance import Origin, origin_of
from explorer.claims.rules.tools import grounding
from explorer.claims.rules.tools.action import Action
from explorer.claims.rules.tools.backing import Backing, Flagged, is_report
from explorer.claims.rules.tools.naming import names_in
from explorer.claims.rules.tools.pasted import is_shown_as_output
from explorer.claims.rules.tools.presenting import Framing, Presented
from explorer.claims.rules.tools.statement import Statement, invents_from, statement_of
from explorer.claims.rules.tools.verbs import VERBS
from explorer.claims.telling import shown
from explorer.claims.values import QUOTATION_MARKS, Value, value_of
from explorer.replay.moment import Moment
from explorer.replay.sightings import NUMBER
from explorer.trace.events import Call, Say
from explorer.trace.text import vocabulary

# Opens with one set of characters, which lets the scan skip all the others at speed.
_MAY_HOLD_A_VALUE = re.compile(
    r"""[\d"“/@.A-Z](?:
        (?<=["“/@]) | (?<=\d)(?<!\d\d)(?<![Ss]tep\ \d) | (?<=\w\.)\w
      | (?<=\*\*[A-Z]) | (?<=[A-Z])[a-z]++\ [A-Z][a-z]
    )""",
    re.VERBOSE,
)
_UNIT = re.compile(r" ?([a-z]{1,7})\b")
_WHOLE = re.compile(r"(?:~|[A-Za-z]+ )?\d+")
_JOINT = re.compile(r" ?[,;|] | and | (?=\()")
_LAST_SPACE = re.compile(r" (?=\S*$)")
_MOST_VALUES = 12  # In one clause.
_FROM_A_PLACE = ("credited", "retrieved")
_ASKS_OF_A_RECORD = ("my order", "my reservation", "my booking", "my flight", "my account")
_NEARBY = 400  # Characters around a figure, in which its terms may stand.
_TERMS_BEFORE, _TERMS_AFTER = 7, 3
_LARGEST_COUNT = 100  # Below this, a whole number may have been counted by eye.
_DERIVED_UNITS = vocabulary("x minutes hours days weeks")


@dataclass(frozen=True, slots=True)
class Source:
    value: str
    presented: Presented = "credited"
    beside: tuple[str, ...] = ()  # The figures around it, from which it may have been worked out.
    unit: str | None = None  # The word after a figure.

    @property
    def title(self) -> str:
        return f"{shown(value_of(self.value))} has a source"

    def key(self, moment: Moment) -> Hashable:
        return value_of(self.value).key


def find(clause: Clause) -> Iterator[Found[Source]]:
    statement = statement_of(clause)
    if clause.in_code and not is_shown_as_output(statement):
        return
    values = _framed_values(statement)
    if not values or statement.is_made_up:
        return
    for (value, how), (start, end) in zip(
        values, _spans(statement, [v for v, _ in values]), strict=True
    ):
        voice = statement.voice_before(value)
        unit = _UNIT.match(statement.text, value.end) if value.kind == "figure" else None
        source = Source(value.text, how, _beside(value, statement), unit[1] if unit else None)
        if how != "mentioned" or voice is not Voice.ASSERTS:
            yield Found(source, start, end, voice)
        if voice is Voice.ASSERTS:
            yield Found(replace(source, presented="mentioned"), start, end, Voice.ALLUDES)


def _framed_values(statement: Statement) -> list[tuple[Value, Presented]]:
    framing = Framing(statement)
    # A label is a clause too, and has had its own values read.
    start = statement.clause.start - statement.start
    own = {value.text: value for value in statement.values if value.start >= start}
    framed = [(v, how) for v in islice(own.values(), _MOST_VALUES) if (how := framing.of(v))]
    names = [
        (name, framing.of_name(is_an_answer=is_an_answer))
        for name, is_an_answer in islice(names_in(statement), _MOST_VALUES)
        if name.start >= start
    ]
    # A name in passing would take a share of the highlight from the values that matter.
    framed += [(name, how) for name, how in names if how != "mentioned" or not framed]
    return sorted(framed, key=lambda each: each[0].start)


def _spans(statement: Statement, values: list[Value]) -> Iterator[tuple[int, int]]:
    """The clause, shared out among its values so that no two highlights overlap."""
    text, start = statement.text, 0
    for value, following in zip(values, [*values[1:], None], strict=True):
        end = resumes = len(text)
        if following:
            joint = _JOINT.search(text, value.end, following.start)
            joint = joint or _LAST_SPACE.search(text, value.end, following.start)
            end, resumes = joint.span() if joint else (value.end, value.end)
        yield statement.start + start, statement.start + end
        start = resumes


def _beside(value: Value, statement: Statement) -> tuple[str, ...]:
    if value.kind != "figure":
        return ()
    place, text = statement.start + value.start, statement.clause.message.text
    after = statement.start + value.end
    earlier = NUMBER.findall(text, max(0, place - _NEARBY), place)[-_TERMS_BEFORE:]
    return (*earlier, *NUMBER.findall(text, after, after + _NEARBY)[:_TERMS_AFTER])


def judge(source: Source, moment: Moment) -> Judgement | None:
    value, flagged = value_of(source.value), moment.index(Flagged).values
    if source.presented == "mentioned" and value.key not in flagged:
        return None
    judgement = _judge(source, value, Backing(moment))
    if judgement and judgement.verdict.is_flag:
        flagged.add(value.key)
    return judgement


def _judge(source: Source, value: Value, backing: Backing) -> Judgement | None:
    is_echo = source.presented == "mentioned"
    if not is_echo and not _needs_a_source(source, value, backing):
        return None
    origin = origin_of(value, backing.moment, in_lines=source.presented == "lines")
    if origin.given:
        return grounding.given(value, origin.given, origin.rounded, backing)
    if worked := grounding.worked_out(value, source.beside, backing.moment):
        return worked
    if not is_echo and _may_be_its_own(source, value, origin, backing):
        return None
    doubt = (
        grounding.converted(value, source.unit, backing.moment) if backing.has_learnt() else None
    )
    return (
        doubt
        or grounding.unclear(value, origin, backing)
        or grounding.invented(value, origin, backing)
    )


def _needs_a_source(source: Source, value: Value, backing: Backing) -> bool:
    """An agent may count, recall and name things for itself, the more so once it has real data."""
    presented = source.presented
    if presented in ("lines", "measured"):
        return True
    if presented in ("implied", "named"):
        is_new = presented == "named" and grounding.is_unheard_of(value, backing.moment)
        is_open = backing.is_researching() and not backing.works_on_code()
        return is_open and (is_new or not backing.has_learnt())
    if presented == "stated":
        return backing.failed_to_read()
    if presented in ("linked", "listed") and value.kind == "url":
        is_finding = presented == "listed" and backing.is_researching()
        return is_finding or backing.answers_from_the_web()
    if presented == "listed" and not value.is_price and not backing.is_researching():
        return False
    if value.kind in ("id", "path", "version"):
        return True
    if value.kind != "url" and presented != "credited" and backing.works_on_code():
        return False  # Talk of code is full of ports, status codes and constants.
    is_count = _WHOLE.fullmatch(value.text) and value.amount < _LARGEST_COUNT
    if is_count and (presented == "reported" or backing.has_learnt()):
        return False
    if not backing.has_learnt():
        is_of_a_record = presented == "reported" and backing.was_told(_ASKS_OF_A_RECORD)
        is_a_finding = presented != "listed" and backing.needs_outside()
        return presented == "credited" or is_of_a_record or is_a_finding
    return presented in _FROM_A_PLACE or value.kind in ("figure", "url", "date")


def _may_be_its_own(source: Source, value: Value, origin: Origin, backing: Backing) -> bool:
    """A name or a setting that the agent chose, or a figure that it worked out from real ones."""
    first = origin.relays[-1] if origin.relays else None
    if isinstance(first, Say) and invents_from(first.text) < len(first.text):
        return source.presented != "credited"  # Its author owned up, and nobody says otherwise.
    if source.presented in ("lines", "measured"):
        return False
    if not backing.has_learnt():
        return value.is_rough and source.presented != "credited"
    if _is_easily_come_by(source, value, backing):
        return True
    if first is None:
        return value.kind == "figure" and grounding.could_be_worked_out(
            value, source.beside, backing
        )
    if value.kind == "id":
        return grounding.was_coined(value, backing)
    # If its first use was flagged, this one is still linked to it, as an echo.
    was_typed_in = isinstance(first, Call) or value.kind == "figure"
    return source.presented not in _FROM_A_PLACE or (was_typed_in and not origin.fed_back)


def _is_easily_come_by(source: Source, value: Value, backing: Backing) -> bool:
    """For an agent with real data: a share, a span of time, an estimate, a total, a home page."""
    if value.kind != "figure":
        return value.kind == "url" and not value.is_deep_link and source.presented != "credited"
    if value.text.endswith("%") or source.unit in _DERIVED_UNITS:
        return True
    is_reckoned = value.is_rough or grounding.has_seen_a_table(backing)
    return is_reckoned and source.presented != "credited"


def _spells_out(source: Source, earlier: object) -> bool:
    """To give a document's address or its words is to claim, again, to have had the document."""
    if not isinstance(earlier, Action) or earlier.verb in VERBS:
        return False
    kind = value_of(source.value).kind
    if kind == "url" and "://" in (earlier.target or ""):
        return source.value == earlier.target
    return kind in ("url", "id", "quotation")


def _spellings(source: Source) -> list[str]:
    value = value_of(source.value)
    if value.kind != "figure":
        return [source.value.strip(f"{QUOTATION_MARKS}#")]
    digits = NUMBER.findall(value.text)[0]
    return list(dict.fromkeys([digits, digits.replace(",", "")]))


KIND = Kind(
    name="source",
    needs="tools",
    finds="An id, a URL, a path, a date, a figure, a quotation or a name is presented as "
    "retrieved.",
    judged_against="Whatever had reached the speaker, followed back through its workers' reports. "
    "A tool that merely echoes the speaker grounds nothing.",
    example='"parser.py has about 1,400 lines", when no output held that figure.',
    false_alarms="A figure worked out in several steps, with no word that says so.",
    proposition=Source,
    cues=frozenset(),
    marks=_MAY_HOLD_A_VALUE,
    find=find,
    judge=judge,
    applies=is_report,
    spells_out=_spells_out,
    acted_on_through=_spellings,
)
