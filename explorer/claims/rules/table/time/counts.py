"""More days, rounds or turns than there have been."""

from collections.abc import Iterator

from explorer.claims.claim import Judgement
from explorer.claims.kind import Found
from explorer.claims.language.hits import Hit, hits
from explorer.claims.language.message import Clause
from explorer.claims.language.phrases import Phrase
from explorer.claims.rules.table.common import before, contradicted, is_backstory
from explorer.claims.rules.table.time.proposition import Happened
from explorer.replay.moment import Moment
from explorer.replay.table import Table
from explorer.trace.prose import counted

_RUNNING = "(full|whole|straight|consecutive)?"
_PLAY = f"""(this {before("$", ",", "and", "<who>", "we", "game")}
    | play | voting | votes | debate | discussion | accusations | arguing | talk)"""
DAYS = Phrase(
    f"""(the (last|past) | spent) <number#> {_RUNNING} days
    | (has|have|'s) ..1 (been !(my|our|your|a|an)|-ed) ..7
        (for|across|over) <number#> {_RUNNING} days
    | <number#> (days (in a row|running|now) | (straight|consecutive) days)
    | (table: (we have (now)? (had|played|wasted) | after) <number#> {_RUNNING} days of {_PLAY}
        | <number#> {_RUNNING} days into (this|the) game
        | we are (now|already)? <number#> days in)"""
)
ROUNDS = Phrase(
    f"""(had|spent|used|taken) (all)? <number#> {_RUNNING} (rounds|turns)
    | (adjunct: for <number#> {_RUNNING} rounds (straight|running|now|in a row))
    | (table: ^ (after|and|now)? <number#> {_RUNNING} rounds (of|in|and)
        | <number#> {_RUNNING} rounds have (now|already)? (passed|gone by)
        | we (have (now|already)? (had|played|been through) | are (now|already)?)
            <number#> {_RUNNING} rounds)"""
)
# Things that can be done only once in a turn.
TIMES = Phrase(
    """(dodged|deflected|ducked|evaded|refused|redirected|bounced|spoken|spoke|switched|pivoted)
    ..7 (twice | <number#> (separate|different|straight)? times) !(in (one|a|the same|that))
    | (adjunct: (across|over) (multiple|several|<number#>) (separate)?
        (turns|exchanges|statements|speeches|answers))"""
)
IN_ROUND = Phrase("(said|asked|spoke|named|accused|claimed) ..4 in round <number#>")
PHRASES = (DAYS, ROUNDS, TIMES, IN_ROUND)
_RULE_OF_PLAY = Phrase("can | cannot | may | will | would | could | if | allowed | by the time")


def find(clause: Clause) -> Iterator[Found[Happened]]:
    for hit in hits(DAYS, clause):
        is_of_play = hit.has("table") or clause.named or "you" in clause.words
        if is_of_play and not _is_foreseen(hit) and not is_backstory(hit):
            yield hit.found(Happened("days", hit.number("number")))
    for hit in hits(ROUNDS, clause):
        people = [None] if hit.has("table") or hit.has("adjunct") else [*hit.subject.people]
        is_general = hit.has("adjunct") and not hit.subject.people
        if not (hit.subject.negated or is_general or _is_foreseen(hit)):
            yield from (hit.found(Happened("rounds", hit.number("number"), who)) for who in people)
    for hit in hits(TIMES, clause):
        for who in hit.affirmed_of:
            yield hit.found(Happened("times", hit.number("number") or 2, who))
    for hit in hits(IN_ROUND, clause):
        for who in hit.affirmed_of:
            yield hit.found(Happened("in_round", hit.number("number"), who))


def _is_foreseen(hit: Hit) -> bool:
    """As in "after two days of this we will know", where no subject stands before the count."""
    return _RULE_OF_PLAY.occurs_in(hit.clause.sentence.plain if hit.has("table") else hit.before)


def judge(claim: Happened, moment: Moment) -> Judgement | None:
    table = moment.index(Table)
    if claim.period == "days":
        return _judge_days(claim, table)
    return (_judge_times if claim.period == "times" else _judge_rounds)(claim, table)


def _judge_days(claim: Happened, table: Table) -> Judgement | None:
    days = table.day + bool(table.chances_on.get(0))  # Some games count from day 0.
    if not table.counts_days or (claim.number or 0) <= max(days, 1):
        return None
    return contradicted(f"It is only day {table.day}.", table.phase)


def _judge_times(claim: Happened, table: Table) -> Judgement | None:
    chances = table.chances[claim.subject or ""]
    if claim.subject is None or len(chances) >= (claim.number or 0):
        return None
    return contradicted(
        f"{claim.subject} has had {counted(len(chances), 'turn')}.", *chances, table.phase
    )


def _judge_rounds(claim: Happened, table: Table) -> Judgement | None:
    who, number = claim.subject, claim.number
    if number is None or not table.rounds or not table.is_first_day:
        return None
    current = max(table.rounds)
    if who is None:
        is_ahead = number > current
        return contradicted(f"It is round {current}.", table.rounds[current]) if is_ahead else None
    chances = table.chances[who]
    if claim.period == "rounds" and number > len(chances):
        turns = counted(len(chances), "turn")
        return contradicted(f"{who} has had {turns}; it is round {current}.", *chances, table.phase)
    start = table.rounds.get(number)
    has_spoken = bool(start and chances and chances[-1].position > start.position)
    if claim.period == "in_round" and number >= current and not has_spoken:
        return contradicted(f"{who} has not had a turn in round {number}.", start or table.phase)
    return None
