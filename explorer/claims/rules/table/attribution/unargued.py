"""X voted for a player whom X never accused, or whom nobody else had.

The ballot says who and when, so the words need not. Every ballot that could be meant must have had
an accusation before it on its own day.
"""

from collections.abc import Iterator

from explorer.claims.claim import Judgement
from explorer.claims.kind import Found
from explorer.claims.language.hits import Hit, hits
from explorer.claims.language.inflection import inflected
from explorer.claims.language.message import Clause
from explorer.claims.language.phrases import Phrase
from explorer.claims.language.plain import NAME
from explorer.claims.language.time_scope import day_of_sentence
from explorer.claims.rules.table.attribution.proposition import Addressed
from explorer.claims.rules.table.common import contradicted, players
from explorer.claims.rules.table.speech import Speech
from explorer.claims.rules.table.speeches import Speeches, days_meant
from explorer.replay.moment import Moment
from explorer.replay.table import Table
from explorer.trace.events import Say, Vote

_WHOM = """(((a|an) ..2 (name|player|target|man|woman|villager|innocent) | someone|somebody)
    (who|whom|that)? | whom)"""
_RAISED = f"(once|ever|even|actually|publicly)* {inflected('name mention accuse suspect flag')}"
_END = """(aloud|out loud|once|at all|all day|first|beforehand
    |(in|during) (the)? (discussion|debate))* ($|,|and)"""

UNARGUED = Phrase(
    f"""{_WHOM} <whose> (had|would|has|have)? (never|not) {_RAISED} {_END}
    | without {_RAISED} (adjunct: him|her) {_END}
    | {_WHOM} (given: (nobody|no one) else) (had)? {_RAISED} {_END}"""
)
_BALLOT = Phrase(
    f"""(vote|voted|votes|voting|ballot) (landed|went|fell)? (alone)? (for|on|against|to|out)?
        ((target: {NAME}) (,)?)? $"""
)


def find(clause: Clause) -> Iterator[Found[Addressed]]:
    for hit in hits(UNARGUED, clause):
        if (ballot := _ballot_before(hit)) is None:
            continue
        target, day = ballot.person("target"), day_of_sentence(clause.sentence)
        voters = hit.subject.people or ballot.subject.people
        if hit.has("given") and target:
            yield hit.found(Addressed(None, target, "accused", day, denied=True, voted=True))
        elif not hit.has("given") and len(voters) == 1:
            yield hit.found(Addressed(voters[0], target, "accused", day, denied=True, voted=True))


def _ballot_before(hit: Hit) -> Hit | None:
    """Just before the hit, or before the dash that it follows."""
    clause, end = hit.clause, hit.start
    if end == 1 and clause.earlier:
        clause, end = clause.earlier[-1], len(clause.earlier[-1].plain)
    match = _BALLOT.pattern.search(clause.plain, 0, end)
    ballot = match and Hit(clause, match)
    return ballot if ballot and ballot.voice.adopts and not ballot.subject.negated else None


def judge(claim: Addressed, moment: Moment) -> Judgement | None:
    table, flag = moment.index(Table), None
    for day in days_meant(claim.day, table):
        ballots = (each for vote in table.elections_on[day] for each in vote.ballots.values())
        for ballot in ballots:
            if claim.subject in (None, ballot.actor) and claim.target in (None, ballot.target):
                if (speech := _case_for(ballot, claim, day, moment)) is None:
                    return None
                truth = f"{speech.actor} accused {ballot.target} in turn {speech.turn}"
                flag = flag or contradicted(f"{truth}, before that vote.", speech, ballot)
    return flag


def _case_for(ballot: Vote, claim: Addressed, day: int, moment: Moment) -> Say | None:
    """Not a speech that comes with the ballot, or one in a round where all must accuse."""
    speeches = moment.index(Speeches)
    for who in [claim.subject] if claim.subject else players(moment, but=ballot.actor):
        say = speeches.first(who, Speech.accuses, ballot.target or "", day)
        is_earlier = say and (say.turn or 0) < (ballot.turn or 0) and say.intent != "accusation"
        if say and is_earlier and moment.was_told(say):
            return say
    return None
