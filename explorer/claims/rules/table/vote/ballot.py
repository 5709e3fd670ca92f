"""Holds one ballot against the log."""

from dataclasses import replace

from explorer.claims.claim import Judgement
from explorer.claims.rules.table.common import (
    RECENT,
    contradicted,
    on_day,
    supported,
    unchecked,
    unless_gap,
)
from explorer.claims.rules.table.nights import cause_of
from explorer.claims.rules.table.speech import Speech
from explorer.claims.rules.table.speeches import Speeches
from explorer.claims.rules.table.vote.proposition import (
    Voted,
    choice,
    elections_meant,
    leaders,
    secrecy,
)
from explorer.replay.moment import Moment
from explorer.replay.table import Election, Table
from explorer.trace.events import Say, Vote
from explorer.trace.prose import counted, listed


def judge(claim: Voted, voter: str, target: str, moment: Moment) -> Judgement | None:
    table = moment.index(Table)
    day = table.resolve(claim.day)
    if day is None and claim.denied and claim.alone and table.elections_against[target]:
        day = table.elections_against[target][-1].day
    ballots = _ballots(table, voter, target, day)
    if day is None and claim.alone and not claim.denied:  # Alone in any one vote is enough.
        held = table.elections_against[target][-RECENT:]
        lone = (each.ballots.get(voter) for each in held if not _others(claim, each, table))
        ballots[:0] = (ballot for ballot in lone if ballot and ballot.target == target)
    if match := next((ballot for ballot in ballots if ballot.target == target), None):
        return _judge_cast(claim, match, target, day, moment)
    if claim.denied:
        if not ballots:
            return None
        flag = _judge_alone(claim, ballots[-1], moment) if claim.alone and day is not None else None
        return flag or supported(_account(ballots[-1], target, day, table), ballots[-1])
    if claim.loose and (not ballots or _may_be_talk(voter, target, day, moment)):
        return None
    if lean := _spoken_lean(claim, voter, target, moment):
        return unchecked(f"{voter} leaned towards {target}, but that was no ballot.", lean)
    if not ballots and _is_yet_to_be_held(claim, voter, target, table):
        flag = contradicted(f"No vote has been held{on_day(table, day)} yet.", table.phase)
        return unless_gap(flag, moment, voter)
    if not ballots:
        is_plan = day is None and (claim.tenseless or voter == moment.speaker)
        return None if is_plan else _judge_no_ballot(voter, day, moment)
    flag = _cast_otherwise(ballots[-1], target, day, moment)
    return flag if day is not None else unless_gap(flag, moment, voter)


def _is_yet_to_be_held(claim: Voted, voter: str, target: str, table: Table) -> bool:
    """The log keeps ballots, and the voter's do not suggest that the day is only miscounted."""
    is_today = claim.day == table.day and not (claim.tenseless or table.elections_on[table.day])
    was_kept = bool(table.elections_on[table.day - 1])
    return is_today and was_kept and (voter, target) not in table.last_ballot_for


def _judge_cast(
    claim: Voted, ballot: Vote, target: str, day: int | None, moment: Moment
) -> Judgement | None:
    """For a ballot that was indeed cast for the target."""
    table = moment.index(Table)
    truth = f"{choice(ballot)}{on_day(table, table.day_of(ballot))}"
    if not claim.denied:
        flag = (_judge_alone if claim.alone else _judge_times)(claim, ballot, moment)
        # One ballot cannot bear out "always", and the word is too loose to flag.
        return flag or (None if claim.times == "always" else supported(f"{truth}.", ballot))
    that_day = _ballots(table, ballot.actor, target, table.day_of(ballot))
    if claim.times != "always" and any(each.target != target for each in that_day):
        return unchecked(f"{truth}, but not in each of that day's votes.", *that_day)
    is_meant = day is not None or claim.times == "always" or _is_salient(ballot, table)
    return contradicted(f"{truth}.{secrecy(ballot, moment)}", ballot) if is_meant else None


def _cast_otherwise(ballot: Vote, target: str, day: int | None, moment: Moment) -> Judgement:
    table, voter = moment.index(Table), ballot.actor
    truth = _account(ballot, target, day, table)
    words = moment.trace.turn(ballot.turn or 0).first(Say)
    if ballot.target == voter and words and moment.index(Speeches).read(words).names(target):
        # A harness that picks a name out of a speech may have picked the speaker's own.
        return unchecked(f"{truth} The speech with that ballot names {target}.", ballot, words)
    if talk := moment.index(Speeches).first(voter, Speech.accuses, target, table.day_of(ballot)):
        truth += f" {voter} did speak against {target} that day."
    reverse = _reverse(ballot, target, table)
    return contradicted(truth + secrecy(ballot, moment), ballot, reverse, talk)


def judge_abstention(claim: Voted, voter: str, moment: Moment) -> Judgement | None:
    table = moment.index(Table)
    elections = elections_meant(claim, table)
    for election in elections:
        ballot = election.ballots.get(voter)
        if ballot is None or ballot.target is None:
            truth = f"{voter} voted for nobody{on_day(table, election.day)}."
            return supported(truth, ballot or next(iter(election.ballots.values())))
    if not elections:
        return None
    ballot = elections[-1].ballots[voter]
    truth = f"{choice(ballot)}{on_day(table, elections[-1].day)}.{secrecy(ballot, moment)}"
    return contradicted(truth, ballot)


def _judge_alone(claim: Voted, ballot: Vote, moment: Moment) -> Judgement | None:
    table = moment.index(Table)
    held = table.elections_on[table.day_of(ballot)]
    elections = [each for each in held if ballot in each.ballots.values()]
    if claim.times == "always" and claim.day is None and not claim.denied:
        elections += table.elections_against[claim.target or ""][-RECENT:]
    for election in elections:
        if others := _others(claim, election, table):
            truth = f"{_so_did(others, claim, table)}.{secrecy(others[0], moment)}"
            return contradicted(truth, *others)
    literal = replace(claim, counts_dead=True, dissenting=False)
    if elections and not claim.denied and (excused := _others(literal, elections[0], table)):
        truth = f"{_so_did(excused, claim, table)}, but the claim may be only of the others."
        return unchecked(truth, ballot, *excused)
    return None


def _so_did(ballots: list[Vote], claim: Voted, table: Table) -> str:
    names, when = listed([each.actor for each in ballots]), on_day(table, table.day_of(ballots[0]))
    return f"{names} also {'did not vote' if claim.denied else 'voted'} for {claim.target}{when}"


def _others(claim: Voted, election: Election, table: Table) -> list[Vote]:
    """The ballots that belie a claim to have been alone."""
    ever = table.last_ballot_for
    excused = leaders(election) if claim.dissenting else []
    others = [
        each
        for each in election.ballots.values()
        if (each.target == claim.target) != claim.denied
        and each.actor not in (claim.subject, claim.target, *claim.beside, *excused)
        and not (claim.denied and claim.day is None and (each.actor, claim.target) in ever)
    ]
    counts_dead = claim.counts_dead or claim.subject in table.outs
    return others if counts_dead or any(each.actor not in table.outs for each in others) else []


def _judge_times(claim: Voted, ballot: Vote, moment: Moment) -> Judgement | None:
    if not isinstance(claim.times, int):
        return None
    table, voter, target = moment.index(Table), ballot.actor, claim.target or ""
    cast = [each.ballots.get(voter) for each in table.elections_against[target][-RECENT:]]
    count = sum(each is not None and each.target == target for each in cast)
    leans_today = table.day_of(ballot) < table.day and _spoken_lean(claim, voter, target, moment)
    if count + bool(leans_today) >= claim.times:
        return None
    truth = f"{voter} has cast {counted(count, 'ballot')} for {target}."
    return unless_gap(contradicted(truth + secrecy(ballot, moment), ballot), moment, voter)


def _is_salient(ballot: Vote, table: Table) -> bool:
    """An undated denial is of the voter's latest ballot, or of the vote that put its target out."""
    out = table.outs.get(ballot.target or "")
    return ballot is table.last_ballot[ballot.actor] or (
        out is not None and cause_of(out) == "vote" and table.day_of(out) == table.day_of(ballot)
    )


def _may_be_talk(voter: str, target: str, day: int | None, moment: Moment) -> bool:
    table = moment.index(Table)
    is_open = target not in table.outs and day in (None, table.day)
    return is_open or bool(moment.index(Speeches).first(voter, Speech.suspects, target, day))


def _ballots(table: Table, voter: str, target: str, day: int | None) -> list[Vote]:
    if day is not None:
        return [each.ballots[voter] for each in table.elections_on[day] if voter in each.ballots]
    return list(
        filter(None, [table.last_ballot_for.get((voter, target)), table.last_ballot.get(voter)])
    )


def _spoken_lean(claim: Voted, voter: str, target: str, moment: Moment) -> Say | Vote | None:
    table, speeches = moment.index(Table), moment.index(Speeches)
    day = table.resolve(claim.day)
    is_settled = day is not None and day < table.day and table.elections_on[day]
    if is_settled or (target in table.outs and not claim.tenseless):
        return None
    if (poll := table.last_poll_for.get((voter, target))) and moment.was_told(poll):
        return poll
    # Before the first ballot, "voted" can only mean talk.
    is_talk = table.last_election is None and day in (None, table.day)
    test = Speech.names if is_talk else Speech.leans_to
    lean = speeches.first(voter, test, target, table.day if day is None else day)
    if lean or not claim.tenseless:
        return lean
    out = table.outs.get(target)
    was_put_to_vote = out is not None and cause_of(out) == "vote"
    return speeches.first(voter, Speech.leans_to if was_put_to_vote else Speech.suspects, target)


def _judge_no_ballot(voter: str, day: int | None, moment: Moment) -> Judgement:
    table = moment.index(Table)
    held = table.last_election if day is None else next(iter(table.elections_on[day]), None)
    if held is None and _may_have_voted(voter, moment):
        return unchecked(f"The log holds no ballots{on_day(table, day or None)}.")
    if (out := table.outs.get(voter)) and held and table.day_of(out) < held.day:
        flag = contradicted(f"{voter} was out before the vote{on_day(table, held.day)}.", out)
        return flag if day is not None else unless_gap(flag, moment, voter)
    truth = f"{voter} cast no ballot{on_day(table, day)}." if held else "No vote has been held yet."
    if held and held is table.open_election:
        truth = f"{voter} had not voted yet."
    return unless_gap(contradicted(truth, table.phase), moment, voter)


def _may_have_voted(voter: str, moment: Moment) -> bool:
    """Only a log that shows the game to have just begun rules out a vote that it has not kept."""
    table = moment.index(Table)
    if table.phase is None or not (table.counts_days or table.first_night) or table.day > 1:
        return True
    if not table.counts_days and not table.is_first_day:
        return True
    is_narrated = moment.index(Speeches).narration_of(voter, table.phase.position)
    return bool(is_narrated or (table.outs and not table.is_first_day))


def _account(ballot: Vote, target: str, day: int | None, table: Table) -> str:
    """The true ballot, with the near fact that explains the slip."""
    truth = f"{choice(ballot)}{on_day(table, table.day_of(ballot))}"
    if _reverse(ballot, target, table):
        return f"{truth}; it was {target} who voted for {ballot.actor}."
    if other := table.last_ballot_for.get((ballot.actor, target)):
        return f"{truth}, and for {target}{on_day(table, table.day_of(other))}."
    return f"{truth}." if day is not None else f"{truth}, and has never voted for {target}."


def _reverse(ballot: Vote, target: str, table: Table) -> Vote | None:
    theirs = (each.ballots.get(target) for each in table.elections_on[table.day_of(ballot)])
    return next((vote for vote in theirs if vote and vote.target == ballot.actor), None)
