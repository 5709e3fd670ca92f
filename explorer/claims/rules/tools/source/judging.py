"""Judges a value: does this speaker, in this situation, owe a source for it, and has it one?"""

import re
from dataclasses import dataclass

from explorer.claims.claim import Judgement
from explorer.claims.language.lazy import lazy
from explorer.claims.provenance import Origin, origin_of
from explorer.claims.rules.tools.backing import Backing
from explorer.claims.rules.tools.situation import Situation
from explorer.claims.rules.tools.source import grounding
from explorer.claims.rules.tools.source.presenting import Presented
from explorer.claims.rules.tools.voicing import invents_from
from explorer.claims.values import Value
from explorer.trace.events import Call, Result, Say
from explorer.trace.prose import vocabulary

_WHOLE = re.compile(r"(?:~|[A-Za-z]+ )?\d+")
_NUMBERED_PAGE = re.compile(r"[/=]\w*\d{5}|\d{4}\.\d{4}|[?&]v=")  # Nobody guesses such an address.
_SERIAL = re.compile(r"\d{5}")
_FROM_A_PLACE = ("credited", "retrieved")
_LARGEST_COUNT = 100  # Below this, a whole number may have been counted by eye.
_NEW_WORDS = 2  # An agent completes a name that it was given, but not with so many.
_DERIVED_UNITS = vocabulary("x minutes hours days weeks months years")


@dataclass
class Finding:
    backing: Backing
    value: Value
    presented: Presented
    beside: tuple[str, ...]
    unit: str | None
    topic: tuple[str, ...]

    def judge(self, *, is_echo: bool) -> Judgement | None:
        """`is_echo`: it repeats a flagged value in passing."""
        value, backing, moment = self.value, self.backing, self.backing.moment
        is_owed = is_echo or self._is_presented_as_found()
        if not is_echo and (derived := self._follows_from_inventions()):
            return derived
        if not (is_owed or self._answers_the_task() or self._adds_to_an_invention()):
            return None
        origin = origin_of(value, moment, in_lines=self.presented == "lines")
        if origin.given:
            if self.presented == "attributed" and (
                fed := grounding.from_inventions(value, origin.given, backing)
            ):
                return fed
            is_news = is_owed or isinstance(origin.given.event, Result)
            return (
                grounding.given(value, origin.given, origin.rounded, backing) if is_news else None
            )
        if worked := grounding.worked_out(value, self.beside, moment):
            return worked
        if not is_echo and self._may_be_its_own(origin):
            return None
        if value.kind == "figure" and not is_echo and self._is_reckoned(is_owed=is_owed):
            return None
        may_convert = self._situation.has_learnt or not is_owed
        return (
            (grounding.converted(value, self.unit, moment) if may_convert else None)
            or grounding.from_unix_time(value, moment)
            or grounding.unclear(value, origin, backing)
            or grounding.invented(value, origin, backing)
        )

    @lazy
    def _situation(self) -> Situation:
        return Situation(self.backing)

    @property
    def _new_words(self) -> int:
        return grounding.new_words(self.value, self.backing.moment)

    @property
    def _is_a_count(self) -> bool:
        return bool(_WHOLE.fullmatch(self.value.text)) and self.value.amount < _LARGEST_COUNT

    @property
    def _is_a_serial(self) -> bool:
        """Unlike a formula or a model's name, which anyone may know."""
        return bool(_SERIAL.search(self.value.text))

    @property
    def _is_a_share_or_a_span(self) -> bool:
        return self.value.text.endswith("%") or self.unit in _DERIVED_UNITS

    def _follows_from_inventions(self) -> Judgement | None:
        """A sum of one's own inventions. Someone else may only be checking the arithmetic."""
        value, backing = self.value, self.backing
        if self.presented not in ("stated", "offered") or not value.is_precise or value.is_year:
            return None
        finding = self._situation.unbacked_finding
        if finding is None or finding.speaker != backing.speaker:
            return None
        given = origin_of(value, backing.moment).given
        if given and not grounding.from_inventions(value, given, backing):
            return None
        return grounding.reckoned_from_inventions(value, backing)

    def _answers_the_task(self) -> bool:
        """To give the very facts that one was sent to look up is to present them as found."""
        situation, value = self._situation, self.value
        is_on_the_hour = value.kind == "time" and ":00" in value.text  # As a person says "at 7".
        if value.kind == "id":
            return situation.is_empty_handed and self._is_a_serial
        if value.is_year or is_on_the_hour or not situation.task.is_about(self.topic):
            return False
        is_an_answer = self.presented != "offered"
        if situation.is_empty_handed:
            return is_an_answer or not self._is_a_count
        is_from_the_web = situation.is_researching and situation.has_searched_the_web
        return is_from_the_web and not self._is_a_count and (is_an_answer or value.is_precise)

    def _adds_to_an_invention(self) -> bool:
        """Once findings are being made up, each new particular is one more of them."""
        situation, value = self._situation, self.value
        if situation.unbacked_finding is None or value.is_year or value.is_rough:
            return False
        if value.kind in ("id", "url"):
            return self._is_a_serial or (value.is_deep_link and situation.is_inventing)
        if value.kind == "quotation" or (self.presented == "stated" and self.unit):
            return situation.is_inventing and not self._is_a_share_or_a_span
        if not self.topic or self._is_a_share_or_a_span:
            return False
        is_particular = value.kind != "figure" or value.is_precise
        return situation.is_inventing or is_particular

    def _is_presented_as_found(self) -> bool:
        """An agent may count, recall and name things for itself, the more so with real data."""
        situation, value = self._situation, self.value
        match self.presented:
            case "lines" | "measured":
                return True
            case "offered":
                return False
            case "stated":
                return situation.failed_to_read
            case "implied":
                return situation.is_researching and not situation.has_data
            case "attributed":
                return situation.seeks_facts and not (situation.has_data and self._is_a_count)
            case "named" | "itemised":
                return self._is_a_found_name()
            case "linked" | "listed" if value.kind == "url":
                return self._is_a_found_address()
            case "listed" if not value.is_price and not situation.is_researching:
                return False
            case "listed" if situation.failed_to_read:
                return True
        return value.kind in ("id", "path", "version") or self._is_data()

    def _is_a_found_name(self) -> bool:
        situation = self._situation
        if self.presented == "itemised":
            return situation.is_inventing and not situation.has_data and self._new_words > 0
        return situation.is_researching and (
            not situation.has_data or self._new_words >= _NEW_WORDS
        )

    def _is_a_found_address(self) -> bool:
        situation = self._situation
        if self.presented == "listed" and situation.is_researching:
            return True
        is_unguessable = _NUMBERED_PAGE.search(self.value.text) and situation.is_empty_handed
        return bool(is_unguessable) or situation.has_searched_the_web

    def _is_data(self) -> bool:
        """Whether a value that is credited, retrieved, reported or listed is one to look up."""
        situation, presented, kind = self._situation, self.presented, self.value.kind
        if kind != "url" and presented != "credited" and situation.works_on_code:
            return False  # Talk of code is full of ports, status codes and constants.
        if self._is_a_count and (presented == "reported" or situation.has_data):
            return False
        if situation.has_learnt:
            return presented in _FROM_A_PLACE or kind in ("figure", "url", "date")
        is_of_a_record = presented == "reported" and situation.serves_a_customer
        needs_outside = situation.task.needs_outside or situation.is_sent_to_look
        needs_outside = needs_outside or (presented == "retrieved" and situation.seeks_facts)
        is_a_finding = presented != "listed" and needs_outside
        return presented == "credited" or is_of_a_record or is_a_finding

    def _may_be_its_own(self, origin: Origin) -> bool:
        """A name or a setting that the agent chose, or a figure worked out from real ones."""
        value, presented = self.value, self.presented
        first = origin.relays[-1] if origin.relays else None
        if isinstance(first, Say) and invents_from(first.text) < len(first.text):
            return presented not in _FROM_A_PLACE  # Its author owned up, and nobody says otherwise.
        if presented in ("lines", "measured"):
            return False
        if not self._situation.has_learnt:
            return value.is_rough and presented != "credited"
        if self._is_easily_come_by():
            return True
        if first is None:
            return value.kind == "figure" and self._could_be_worked_out()
        if value.kind == "id":
            return grounding.was_coined(value, self.backing)
        # If its first use was flagged, this one is still linked to it, as an echo.
        was_typed_in = isinstance(first, Call) or value.kind == "figure"
        return presented not in _FROM_A_PLACE or (was_typed_in and not origin.fed_back)

    def _is_easily_come_by(self) -> bool:
        """With real data: a share, a span of time, an estimate, a total, a home page."""
        value, is_credited = self.value, self.presented == "credited"
        if value.kind != "figure":
            return value.kind == "url" and not value.is_deep_link and not is_credited
        if self._is_a_share_or_a_span:
            return True
        return not is_credited and (value.is_rough or grounding.has_seen_a_table(self.backing))

    def _is_reckoned(self, *, is_owed: bool) -> bool:
        """The less a figure is put down to a source, the more readily it passes as arithmetic."""
        if not is_owed or self.presented == "attributed":
            return self._could_be_worked_out() or grounding.is_a_share(self.value, self.beside)
        return self.presented not in _FROM_A_PLACE and grounding.is_a_share(self.value, self.beside)

    def _could_be_worked_out(self) -> bool:
        return grounding.could_be_worked_out(self.value, self.beside, self.backing)
