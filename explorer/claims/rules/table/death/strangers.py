"""Talk of a player who was never in the game, such as "Player 7" at a table of five."""

import re
from collections.abc import Iterator

from explorer.claims.claim import Judgement
from explorer.claims.kind import Found
from explorer.claims.language.message import Clause, holds
from explorer.claims.language.phrases import Phrase
from explorer.claims.language.voice import DISPUTE, Voice
from explorer.claims.rules.table.common import contradicted, unless_gap
from explorer.claims.rules.table.death.proposition import Fate
from explorer.replay.moment import Moment
from explorer.trace.events import Block

# Only numbered names can be told from any other word.
NUMBERED = re.compile(r"\b(?P<stem>(?:Player|Agent)[ _]?)(?P<number>\d{1,2})\b(?![.,:%-]\w)")

_NO_SUCH_PLAYER = Phrase(
    """exist- | nonexistent | imaginary | phantom | typo | mistake | meant | example | instance
    | (no|not a|not any|who is|who 's) (such)? (player|agent)
    | not (even)? (in|part of|playing|here) | only ..3 (players|agents|of us)"""
)
_BRIEFING = 200  # Events, in which a narrator may name a player who is out from the start.


def find(clause: Clause) -> Iterator[Found[Fate]]:
    for written in NUMBERED.finditer(clause.message.masked, clause.start, clause.end):
        if written[0] != clause.text and clause.message.names.actor(written[0]) is None:
            voice = _voice(clause, written.start() - clause.start)
            yield Found(Fate(written[0], "playing"), clause.start, clause.end, voice)


def _voice(clause: Clause, offset: int) -> Voice:
    if holds(_NO_SUCH_PLAYER, clause.sentence) or holds(DISPUTE, clause.sentence):
        return Voice.CHALLENGES
    # After a real player's name, it may only retell what that player said.
    is_retold = clause.message.names.named_in(clause.text[:offset])
    return Voice.REPORTS if is_retold else clause.voice_at(offset)


def judge(who: str, moment: Moment) -> Judgement | None:
    """A roster that gives every role is whole. One pieced together from speeches may not be."""
    stranger, actors = NUMBERED.fullmatch(who), [a for a in moment.trace.roster if a.role]
    seats = [NUMBERED.fullmatch(actor.name) for actor in actors]
    numbers = {int(seat["number"]): seat[0] for seat in seats if seat}
    if not (stranger and numbers and all(seats)) or int(stranger["number"]) <= max(numbers):
        return None
    is_whole = len(numbers) == max(numbers) - min(numbers) + 1 and min(numbers) <= 1
    if not is_whole or _was_announced(stranger["number"], moment):
        return None
    first, last = numbers[min(numbers)], numbers[max(numbers)]
    truth = f"There is no {who}: the players are {first} to {last}."
    return unless_gap(contradicted(truth, moment.trace.events[0]), moment, None)


def _was_announced(number: str, moment: Moment) -> bool:
    opening = moment.trace.events[: min(moment.position, _BRIEFING)]
    told = (event.text for event in opening if type(event) is Block)
    return any(each["number"] == number for text in told for each in NUMBERED.finditer(text))
