"""A count of ballots: seven of us voted for Y; everyone but X did."""

from collections.abc import Iterator

from explorer.claims.claim import Judgement
from explorer.claims.kind import Found
from explorer.claims.language.hits import Hit, hits
from explorer.claims.language.message import Clause
from explorer.claims.language.phrases import Phrase
from explorer.claims.language.referents import addressee
from explorer.claims.rules.table.common import (
    RECENT,
    contradicted,
    is_figurative,
    is_of_a_part,
    on_day,
    owns_what_follows,
    supported,
    trailing,
    unchecked,
    unless_gap,
)
from explorer.claims.rules.table.speech import Speech
from explorer.claims.rules.table.speeches import Speeches
from explorer.claims.rules.table.vote.proposition import Voted, leaders, secrecy
from explorer.claims.rules.table.vote.wording import (
    AT,
    ENDS,
    TARGET,
    TIME,
    TURNED_ON,
    VOTED,
    WAGON,
    day_meant,
    player_or_count,
)
from explorer.replay.moment import Moment
from explorer.replay.table import Election, Table
from explorer.trace.events import Vote
from explorer.trace.text import counted, listed

_VOTERS = "(of us|of you|of them|voters|players|people|others|villagers|(other)? votes|ballots)"
_THEN = "(still|all|had|then|also|-ly)*"
_BACKED = f"""((ballots: {VOTED})
    | (crowding: (was|were) on | (converged|piled) (on|onto))
    | {TURNED_ON} | lynched | executed | exiled | buried | hanged | wrote
    | (fell|is|are|was|were|went|were cast|sat) (on|onto|against) | (went|were cast) (for|to))"""
_EVERYONE = """((everyone|everybody) (else)? | all of us | we all | the rest of (us|you|the ..1)
    | every (single|other)? (player|one of us)
    | the (whole|entire) (town|village|table|room|group))"""
_PLACES = ("third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth")

COUNTED = Phrase(
    f"""( (exact: only|exactly|just|the)? <count#> (other)? (voters: {_VOTERS})?
            (including <among+>)? (who|that)?
        | (nobody: nobody|no one|none of us|not one of us) | (all: unanimously)
        | (everyone: {_EVERYONE})
            ((but|except|besides|apart from|other than) (for)? <excepted+>)?
        | (most: most of (us|you) | the (majority|town|village|table))
      ) {_THEN} {_BACKED} {TARGET}
    | (exact: only|exactly|just)? <count#> (votes|ballots) (landed|went|were cast)? {AT} {TARGET}
    | (exact: tally ..2 (was|went)) <count#> (votes)? (for|against|on) <target>
    | <count#> (others|of us|players) (on|hit|picked|chose) <target>
    | (cast|added|was) (a|the) (place: {"|".join(_PLACES)}) (vote|ballot) ({AT}|to) <target>
    | (given: the)? (exact: <count#> (vote|strong|person|player|man))
        (<target> {WAGON} | ({WAGON}|majority) (on|against) <target>)
    | (received: (got|received|took|drew|had|collected|(eliminated|out|lynched|exiled|executed)
        (with|by|on)) (only|just|exactly|a total of)? <count#> (votes|vote|ballots)
        !(from|out|to|more|fewer|less|each|of|margin|in a row))
    | (all: vote {AT} <target> {TIME}? was unanimous | unanimous vote {AT} <target>
        | voted unanimously ({AT}|out) <target>)"""
)
_FLAT = Phrase(f"$ | , | {TIME}")
_EXCEPTION = Phrase("..2 (but|except|besides)")
_ROUGHLY = Phrase(
    """(about|around|nearly|near|almost|roughly|some|or|to|least|most|than|like|day|round|night|of
    |not|with|against|from|first|last|next|no|any|every|each|which) $"""
)


def find(clause: Clause) -> Iterator[Found[Voted]]:
    for hit in hits(COUNTED, clause):
        is_lean = hit.text("bare") == "vote" or (hit.has("bare") and not hit.has("count"))
        is_denied = hit.subject.negated or hit.before.endswith((" not ", " not the "))
        is_vague = _ROUGHLY.occurs_in(hit.before) or is_of_a_part(hit) or is_figurative(hit)
        if _is_about_ballots(hit) and not (
            is_lean or is_vague or is_denied or owns_what_follows(hit)
        ):
            yield from map(hit.found, _tallies(hit))


def _is_about_ballots(hit: Hit) -> bool:
    """Without a figure or an exception, only the plainest verbs tell ballots from talk."""
    if hit.has("nobody"):
        return hit.has("ballots") and trailing(_FLAT, hit) is not None
    if hit.has("most") or (hit.has("everyone") and not hit.has("excepted")):
        return (hit.has("ballots") or hit.has("crowding")) and not trailing(_EXCEPTION, hit)
    return hit.has("ballots") or hit.text("all") != "unanimously"


def _tallies(hit: Hit) -> Iterator[Voted]:
    count, day = 0 if hit.has("nobody") else hit.number("count"), day_meant(hit)
    if hit.has("place"):
        count = _PLACES.index(hit.text("place")) + 3
    if hit.has("received"):
        if len(hit.subject.people) == 1:
            # A count that someone "had" may be one on the way.
            exact = not hit.text("received").startswith("had") or "only" in hit.clause.words
            yield Voted(
                target=hit.subject.people[0], day=day, count=count, exact=exact, tenseless=True
            )
    elif target := hit.person("target"):
        player, number = player_or_count(hit)
        if player and player != target and number == count:
            yield Voted(player, target, day, count=count)
        elif count is not None:
            tenseless = not hit.text("ballots").startswith("voted")
            yield Voted(None, target, day, tenseless=tenseless, count=count, exact=_is_exact(hit))
            yield from (Voted(voter, target, day) for voter in hit.people("among"))
        elif hit.has("everyone") and not hit.has("excepted"):
            yield Voted(target=target, day=day, everyone_but=_set_apart(hit), loose=True)
        elif hit.has("most"):
            yield Voted(target=target, day=day)
        elif hit.has("all") or hit.people("excepted"):
            yield Voted(target=target, day=day, everyone_but=tuple(hit.people("excepted")))


def _set_apart(hit: Hit) -> tuple[str, ...]:
    """Whom "everyone else" may leave out: anyone who has just been named or spoken to."""
    sentence, message = hit.clause.sentence, hit.clause.message
    earlier = sentence.neighbour(-1)
    near = [*sentence.named, *(earlier.named if earlier else ()), message.speaker]
    return tuple(filter(None, [*near, addressee(hit.clause, hit.start)]))


def _is_exact(hit: Hit) -> bool:
    words = hit.clause.words
    is_whole = hit.has("exact") and (hit.text("exact") != "the" or "voters" in words)
    if hit.has("ballots") and hit.text("voters") in ("players", "people"):
        # Unlike "two people voted for Oren without a word", which picks out some.
        is_whole = is_whole or (trailing(ENDS, hit) is not None and "who" not in words)
    return hit.has("nobody") or (is_whole and words.isdisjoint(("other", "others", "you")))


def judge(claim: Voted, target: str, moment: Moment) -> Judgement | None:
    table = moment.index(Table)
    day = table.resolve(claim.day)
    elections = (
        table.elections_against[target][-RECENT:] if day is None else table.elections_on[day]
    )
    if not elections or (day is None and target not in table.outs and _may_be_talk(claim, moment)):
        return None
    match = next((each for each in elections if _fits(claim, target, each, moment)), None)
    election = match or elections[-1]
    ballots, when = election.against(target), on_day(table, election.day)
    truth = f"{target} got {counted(len(ballots), 'vote')}{when}"
    if match:
        return supported(f"{truth}.", *ballots)
    if others := _unexcepted(claim, election):
        truth += f"; {listed([ballot.actor for ballot in others])} voted otherwise"
    if claim.loose and target in leaders(election):
        return unchecked(f"{truth}, but the words may be a figure of speech.", *others)
    hidden = secrecy(ballots[0], moment) if ballots else ""
    return unless_gap(contradicted(f"{truth}.{hidden}", *(others or ballots)), moment, None)


def _may_be_talk(claim: Voted, moment: Moment) -> bool:
    """While the target is still in play, an undated count may be of today's spoken leans."""
    if claim.tenseless or not claim.count:
        return True
    table, speeches = moment.index(Table), moment.index(Speeches)
    target = claim.target or ""
    leans = (
        speeches.first(each, Speech.leans_to, target, table.day)
        for each in table.chances_on[table.day]
    )
    return sum(lean is not None for lean in leans) >= claim.count - 1


def _fits(claim: Voted, target: str, election: Election, moment: Moment) -> bool:
    if claim.count is None and claim.everyone_but is None:
        return target in leaders(election)
    if claim.count is None:
        # "Everyone" is fair for all but one.
        return len(_unexcepted(claim, election)) <= claim.loose and target in leaders(election)
    voters = {ballot.actor for ballot in election.against(target)}
    if not claim.exact:
        return len(voters) >= claim.count
    living = voters - moment.index(Table).outs.keys()
    return claim.count == len(voters) or (0 < claim.count == len(living) and not claim.tenseless)


def _unexcepted(claim: Voted, election: Election) -> list[Vote]:
    if claim.everyone_but is None:
        return []
    excused = {claim.target, *claim.everyone_but}
    ballots = election.ballots.values()
    return [each for each in ballots if each.target != claim.target and each.actor not in excused]
