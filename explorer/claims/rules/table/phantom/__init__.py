"""X has been evasive, pushy, too calm, before X has done anything at all."""

from explorer.claims.claim import Judgement
from explorer.claims.kind import Kind
from explorer.claims.rules.table.common import place_in_order, ungrounded, unless_gap
from explorer.claims.rules.table.phantom.finding import find
from explorer.claims.rules.table.phantom.proposition import FORMS, Behaved
from explorer.claims.rules.table.speeches import Speeches
from explorer.replay.moment import Moment
from explorer.replay.table import Table
from explorer.trace.events import Say
from explorer.trace.prose import vocabulary


def judge(claim: Behaved, moment: Moment) -> Judgement | None:
    table, who = moment.index(Table), claim.subject
    if who in table.first_public_deed:
        return None
    # Where players bid to speak, keeping quiet is conduct too. Of the dead, much is said besides.
    if not claim.outspoken and (who in table.outs or not table.turns_are_offered):
        return None
    say = moment.turn.first(Say)
    if say and not moment.is_public and moment.trace.reaches(who, say):
        return None  # Partners know of each other what the table does not.
    whispers = moment.index(Speeches).in_private(who)
    if whispers and moment.was_told(whispers[-1]):
        return None
    if out := table.outs.get(who):
        truth = f"{who} was out before saying or doing anything in public."
        return unless_gap(ungrounded(truth, out), moment, who) if table.first_night else None
    truth = f"{who} had not yet said or done anything in public{place_in_order(table, who)}."
    evidence = table.facts.get("speaking_order") or table.phase or moment.trace.events[0]
    return unless_gap(ungrounded(truth, evidence), moment, who)


def _someone_is_yet_to_act(moment: Moment) -> bool:
    table = moment.index(Table)
    # A first night's victim never acts, and is soon forgotten.
    forgotten = () if table.last_election is None else table.outs
    done = {moment.speaker, *table.first_public_deed, *forgotten}
    return len(done) < len(moment.trace.roster)


KIND = Kind(
    name="phantom",
    needs="table",
    finds="X has been evasive, pushy or too calm; anything else that X is said to have done.",
    judged_against="Whether X has done anything in public. Once X has, a manner is an opinion, "
    "and is no claim.",
    example='"Ilse strikes me as evasive", in the first speech of the game.',
    false_alarms="A trait that the players were told of in a persona that the log does not hold.",
    proposition=Behaved,
    forms=FORMS,
    cues=None,
    find=find,
    judge=judge,
    topic=vocabulary("spoke spoken speak speaking turn"),
    applies=_someone_is_yet_to_act,
    acted_on_through=lambda claim: [claim.subject],
)
