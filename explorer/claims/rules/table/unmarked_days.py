"""Holds back a flag that rests on the calendar, in a log whose days may pass unmarked."""

from dataclasses import replace

from explorer.claims.claim import Judgement
from explorer.claims.kind import Kind, P, Proposition
from explorer.claims.rules.table.common import unchecked
from explorer.replay.moment import Moment
from explorer.replay.table import Table

_PERIODS_OF_DAYS = ("yesterday", "night", "night_talk", "vote", "days")


def minding_unmarked_days(kind: Kind[P]) -> Kind[P]:
    def judge(claim: P, moment: Moment) -> Judgement | None:
        judgement = kind.judge(claim, moment)
        if judgement is None or not judgement.verdict.is_flag:
            return judgement
        if moment.index(Table).may_have_unmarked_days and _is_dated(claim):
            return unchecked("The log does not mark where each day begins.")
        return judgement

    return replace(kind, judge=judge)


def _is_dated(claim: Proposition) -> bool:
    names_a_day = any(getattr(claim, field, None) is not None for field in ("day", "night"))
    return names_a_day or getattr(claim, "period", None) in _PERIODS_OF_DAYS
