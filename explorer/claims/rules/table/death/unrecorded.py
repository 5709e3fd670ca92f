"""Who may have left the game with no record. Some logs tell of it only in prose, or not at all."""

import re

from explorer.claims.claim import Judgement
from explorer.claims.rules.table.common import RECENT, unchecked
from explorer.claims.rules.table.nights import Night, Nights, cause_of
from explorer.claims.rules.table.speeches import Speeches
from explorer.claims.rules.table.vote.proposition import leaders
from explorer.replay.moment import Moment
from explorer.replay.table import Chance, Election, Table

_FATE = re.compile(
    r"kill|dea(?:d|th)|die[sd]|elimin|lynch|execut|exil|banish|hang|murder|victim|surviv|\bout\b",
    re.IGNORECASE,
)


def may_have_left(who: str, last: Chance | None, moment: Moment) -> Judgement | None:
    """Why a player with no `out` record, whose last turn is given, may be gone all the same."""
    table = moment.index(Table)
    spoke_today = last is not None and table.day_of(last) == table.day
    is_recent = (table.is_first_day or spoke_today) and not table.may_have_unmarked_days
    if not table.outs and (table.phase is None or not (is_recent or _is_bloodless(table))):
        return unchecked("The log has no records of players leaving the game.")
    if last is None:
        return None
    awaited = _outcomes_awaited(last, moment)
    is_open = bool(awaited)
    about = _FATE if table.outs and not is_open else None
    if told := moment.index(Speeches).narration_of(who, last.position, about):
        return unchecked(f"Only the narration says what became of {who}.", told)
    if is_open and (moment.index(Nights).is_dark or table.open_election):
        return unchecked(f"The log had not yet said whether {who} was out.", table.phase)
    logged = {cause_of(out) for out in table.outs.values()}
    logged |= {"night"} if any(table.acts.values()) else set()
    if table.outs and (unlogged := awaited - logged):
        return unchecked(f"The log has yet to record how any {min(unlogged)} ended.", last)
    day = table.day_of(last)
    was_a_full_day = 2 * len(table.chances_on[day + 1]) > len(table.chances_on[day])
    if table.turns_are_offered and day + 1 < table.day and was_a_full_day:
        return unchecked(f"{who} had no turn for a whole day, and the log does not say why.", last)
    return None


def _is_bloodless(table: Table) -> bool:
    """The log tells even what a seer does at night, and up to day 1 holds no attack or vote."""
    verbs = {act.verb for acts in table.acts.values() for act in acts[-RECENT:]}
    return verbs == {"inspect"} and table.last_election is None and table.day <= 1


def _outcomes_awaited(last: Chance, moment: Moment) -> set[str]:
    """A "night", or a "vote" that the player lost, which has come since and put nobody out."""
    table, night = moment.index(Table), moment.index(Nights).latest
    awaited = set()
    if night and night.position > last.position and _has_no_outcome(night):
        awaited.add("night")
    election = table.last_election
    if election is None or all(each.position < last.position for each in election.ballots.values()):
        return awaited
    if last.actor in leaders(election) and _put_nobody_out(election, table):
        awaited.add("vote")
    return awaited


def most_unrecorded(moment: Moment) -> int:
    """How many may have left so: a log can miss the outcome of a vote or a night."""
    table, night = moment.index(Table), moment.index(Nights).latest
    election = table.last_election
    if election is None:
        logs_votes = any(cause_of(out) == "vote" for out in table.outs.values())
        return 0 if logs_votes or table.is_first_day else table.day
    absent = table.last_ballot.keys() - election.ballots.keys() - table.outs.keys()
    is_open = _put_nobody_out(election, table)
    return len(absent) + is_open + (night is not None and _has_no_outcome(night))


def _has_no_outcome(night: Night) -> bool:
    return not (night.kills or night.saves)


def _put_nobody_out(election: Election, table: Table) -> bool:
    return table.outs.keys().isdisjoint(leaders(election))
