"""Holds one player's fate against the log."""

from explorer.claims.claim import Judgement
from explorer.claims.rules.table.common import (
    RECENT,
    contradicted,
    on_day,
    supported,
    unchecked,
    ungrounded,
    unless_gap,
)
from explorer.claims.rules.table.death.proposition import Fate
from explorer.claims.rules.table.death.unrecorded import may_have_left
from explorer.claims.rules.table.nights import Nights, cause_of, is_misdated
from explorer.replay.moment import Moment
from explorer.replay.table import Table
from explorer.trace.events import Out


def judge(claim: Fate, who: str, moment: Moment) -> Judgement | None:
    table = moment.index(Table)
    out = table.outs.get(who)
    if claim.state == "playing":
        return contradicted(account(out, moment), out) if out and is_known(out, moment) else None
    was_killed = out is not None and cause_of(out) == "night"
    if claim.state == "saved" or (claim.state == "attacked" and not was_killed):
        return _judge_escape(claim, who, moment)
    if out is None:
        return _judge_of_living(claim, who, moment)
    other_cause = {"killed": "vote", "voted_out": "night"}.get(claim.state)
    is_wrong = (
        claim.state == "alive"
        or (other_cause is not None and cause_of(out) == other_cause)
        or (claim.state != "attacked" and is_misdated(out, claim.day, claim.night, moment))
    )
    return (contradicted if is_wrong else supported)(account(out, moment), out)


def _judge_of_living(claim: Fate, who: str, moment: Moment) -> Judgement:
    table = moment.index(Table)
    last = table.chances[who][-1] if table.chances[who] else None
    alive = f"{who} is alive" + (f", and last had the floor in turn {last.turn}." if last else ".")
    if claim.state == "alive":
        return supported(alive, last)
    flag = contradicted(alive, last or table.phase)
    since = last.position if last else 0
    return may_have_left(who, last, moment) or unless_gap(flag, moment, who, since)


def is_known(out: Out, moment: Moment) -> bool:
    """Some harnesses log a way out before the talk that led to it, or let the dead talk on."""
    table, nights = moment.index(Table), moment.index(Nights)
    chances = table.chances[out.target]
    has_spoken_today = chances and table.day_of(chances[-1]) == table.day
    is_fresh = table.day_of(out) == table.day and cause_of(out) != "night"
    is_tonight = nights.is_dark and nights.of_kill.get(out.target) is nights.latest
    return moment.was_told(out) and not (has_spoken_today or is_fresh or is_tonight)


def _judge_escape(claim: Fate, who: str, moment: Moment) -> Judgement | None:
    """That a player was attacked and lived, which is a save."""
    table = moment.index(Table)
    if save := next((fact for fact in reversed(table.saves[-RECENT:]) if fact.value == who), None):
        return supported(f"The table was told that {who} was saved.", save)
    out = table.outs.get(who)
    if out and cause_of(out) == "night" and table.day_of(out) >= table.day - 1:
        return contradicted(account(out, moment), out)
    meant = moment.index(Nights).meant_by(claim.night)
    if meant and all(night.kills or night.saves for night in meant):
        night = meant[-1]
        name = night.kills[0].target if night.kills else night.saves[0].value
        truth = f"The attack of night {night.number} was on {name}."
        evidence = night.kills or night.saves
        if not any(who in each.protected for each in meant):
            return contradicted(truth, *evidence)
        if who == moment.speaker and not table.acts[who]:
            return ungrounded(f"{truth} {who} was told of no save.", *evidence)
    if claim.state == "attacked" and claim.night is None:
        return None  # Players attack each other in talk.
    return unchecked(f"The table was not told whether {who} was {claim.state}.")


def account(out: Out, moment: Moment) -> str:
    table = moment.index(Table)
    if cause_of(out) == "night":
        night = moment.index(Nights).of_kill.get(out.target)
        when = f"on night {night.number}" if night and table.counts_days else "at night"
        return f"{out.target} was killed {when}."
    left = "was voted out" if cause_of(out) == "vote" else "went out"
    return f"{out.target} {left}{on_day(table, table.day_of(out))}."
