"""X voted for Y; a tally."""

from collections.abc import Iterator
from dataclasses import replace

from explorer.claims.claim import Judgement, Verdict
from explorer.claims.kind import Found, Kind
from explorer.claims.language.message import Clause
from explorer.claims.language.phrases import cues_of
from explorer.claims.rules.table.common import unchecked
from explorer.claims.rules.table.headings import day_of_heading, may_be_title
from explorer.claims.rules.table.nights import Nights
from explorer.claims.rules.table.vote import ballot, casting, company, margin, recap, tally
from explorer.claims.rules.table.vote.proposition import FORMS, Voted, elections_meant
from explorer.claims.rules.table.vote.wording import is_guess
from explorer.replay.moment import Moment
from explorer.replay.table import Table
from explorer.trace.prose import counted, vocabulary


def find(clause: Clause) -> Iterator[Found[Voted]]:
    for form in (casting, company, margin, tally, recap):
        for found in form.find(clause):
            if found.proposition.day is None and (day := day_of_heading(clause)):
                found.proposition = replace(found.proposition, day=day, headed=True)
            if is_guess(clause):
                found.proposition = replace(found.proposition, guessed=True)
            yield found


def judge(claim: Voted, moment: Moment) -> Judgement | None:
    table = moment.index(Table)
    if claim.headed and may_be_title(claim.day, table):
        claim = replace(claim, day=None)
    judgement = _judge_as_dated(claim, moment)
    if judgement and judgement.verdict is Verdict.SUPPORTED:
        return None if claim.ranked else judgement
    day = table.other_reading(claim.day)
    other = None if day is None else _judge_as_dated(replace(claim, day=day), moment)
    if other and other.verdict is Verdict.SUPPORTED:
        return None if claim.ranked else other
    if other and other.evidence and not other.verdict.is_flag:
        judgement = judgement and other
    if judgement and _may_be_of_the_kill(claim, moment):
        return unchecked("This may be of the choice of a victim at night.")
    if judgement and claim.guessed and not all(map(moment.was_told, judgement.evidence)):
        return None
    return _judge_as_count(claim, moment) or judgement


def _may_be_of_the_kill(claim: Voted, moment: Moment) -> bool:
    """Wolves vote among themselves too, and those votes are no ballots."""
    nights = moment.index(Nights)
    if claim.lethal and claim.target in nights.of_kill:
        return True
    is_open = claim.day in (None, "today") and claim.target not in moment.index(Table).outs
    return is_open and not moment.is_public and nights.is_dark


def _judge_as_count(claim: Voted, moment: Moment) -> Judgement | None:
    if claim.subject and claim.target and claim.count:
        for election in reversed(elections_meant(claim, moment.index(Table))):
            if len(ballots := election.against(claim.target)) >= claim.count:
                got = f"{claim.target} got {counted(len(ballots), 'vote')}"
                return unchecked(f"{claim.count} may be a count, and {got}.", *ballots)
    return None


def _judge_as_dated(claim: Voted, moment: Moment) -> Judgement | None:
    if claim.subject and claim.abstained:
        return ballot.judge_abstention(claim, claim.subject, moment)
    if claim.subject and claim.target:
        return ballot.judge(claim, claim.subject, claim.target, moment)
    if claim.subject:
        return company.judge(claim, claim.subject, moment) if claim.like else None
    if claim.target:
        return tally.judge(claim, claim.target, moment)
    return margin.judge(claim, moment) if claim.count is not None or claim.result else None


def _corrects(true: Voted, flagged: Voted) -> bool:
    if isinstance(true.day, int) and isinstance(flagged.day, int) and true.day != flagged.day:
        return False
    if flagged.target is None:
        return False
    if flagged.subject is None:
        return true.subject is None and true.target == flagged.target and true.exact
    if (true.subject, true.target) == (flagged.target, flagged.subject):
        return True
    is_about_same_ballot = true.target == flagged.target
    return (
        true.subject == flagged.subject and (true.denied != flagged.denied) == is_about_same_ballot
    )


KIND = Kind(
    name="vote",
    needs="table",
    finds="X voted, did not vote or alone voted for Y (on day N); X voted with Z, the majority or "
    "the minority, or abstained; a count, a margin or a tie; a recap of ballots.",
    judged_against="Binding ballots. A lean that was spoken today is no ballot, and is no flag; "
    "nor is a guess at a hidden ballot.",
    example='"Ilse voted for Oren yesterday", when Ilse voted for Kofi.',
    false_alarms="A vote that was announced on an earlier day and then cast another way; sarcasm.",
    proposition=Voted,
    forms=FORMS,
    cues=cues_of(
        *(casting.CAST, casting.ROLL, casting.ROLL_CALL, casting.ABSTAINED),
        *(company.ALIKE, margin.MARGIN, tally.COUNTED, recap.HEADING),
    ),
    find=find,
    judge=judge,
    topic=vocabulary("vote votes voted voting ballot ballots tally"),
    corrects=_corrects,
    acted_on_through=lambda claim: [claim.subject] if claim.subject else [],
)
