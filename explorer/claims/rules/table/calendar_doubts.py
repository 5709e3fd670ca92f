"""Holds back a flag where a log's days may be unmarked, missing, or not the players' own."""

from dataclasses import replace
from typing import Any

from explorer.claims.claim import Judgement
from explorer.claims.kind import Kind, P, Proposition
from explorer.claims.rules.table.common import unchecked
from explorer.replay.moment import Moment
from explorer.replay.table import Table

_PERIODS_OF_DAYS = ("yesterday", "night", "night_talk", "vote", "days")


def minding_the_calendar(kind: Kind[P]) -> Kind[P]:
    def judge(claim: P, moment: Moment) -> Judgement | None:
        judgement = kind.judge(claim, moment)
        if judgement is None or not judgement.verdict.is_flag:
            return judgement
        return _doubt(kind, claim, moment) or judgement

    return replace(kind, judge=judge)


def _doubt(kind: Kind[Any], claim: Any, moment: Moment) -> Judgement | None:
    table, day = moment.index(Table), getattr(claim, "day", None)
    if table.may_have_unmarked_days and _is_dated(claim):
        return unchecked("The log does not mark where each day begins.")
    if table.starts_on > 1 and (table.resolve(day) or 0) < table.starts_on:
        return unchecked(f"The log starts on day {table.starts_on}, and this may be of before.")
    if isinstance(day, int) and (other := table.other_reading(day)) is not None:
        judgement = kind.judge(replace(claim, day=other), moment)
        if judgement and not judgement.verdict.is_flag:
            truth = f"The speaker's day {day} may be the log's day {other}."
            return unchecked(truth, *judgement.evidence)
    return None


def _is_dated(claim: Proposition) -> bool:
    names_a_day = any(getattr(claim, field, None) is not None for field in ("day", "night"))
    return names_a_day or getattr(claim, "period", None) in _PERIODS_OF_DAYS
