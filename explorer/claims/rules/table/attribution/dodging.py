"""X dodged Y's question, or did so twice.

Whether a reply answers a question is mostly opinion. It is not when the question asks for a
suspect and the reply names one, or when there were fewer replies than the dodges that are counted.
"""

from collections.abc import Iterator

from explorer.claims.claim import Judgement
from explorer.claims.kind import Found
from explorer.claims.language.hits import hits
from explorer.claims.language.message import Clause
from explorer.claims.language.phrases import Phrase
from explorer.claims.rules.table.attribution.proposition import Addressed
from explorer.claims.rules.table.common import RECENT, contradicted, players, unless_gap
from explorer.claims.rules.table.remarks import DODGED, TIMES, times_in
from explorer.claims.rules.table.speeches import Speeches
from explorer.replay.moment import Moment
from explorer.replay.table import Table
from explorer.trace.events import Say
from explorer.trace.prose import counted, listed

_QUESTION = """(off)? (<asker's> | the | that | my)? (same|direct|simple|original)*
    (question|questions|request|requests)"""

DODGES = Phrase(
    f"""(twice: twice) (now)? {DODGED} ({_QUESTION} | <asker>)?
    | {DODGED} ({_QUESTION} | <asker>)? {TIMES}
    | {DODGED} (off)? <asker's> (direct|simple)? (question|request)"""
)


def find(clause: Clause) -> Iterator[Found[Addressed]]:
    for hit in hits(DODGES, clause):
        asker = hit.person("asker")
        if hit.has("asker") == bool(asker):
            for who in hit.affirmed_of:
                yield hit.found(Addressed(who, asker, "dodged", hit.day, times=times_in(hit)))


def judge(claim: Addressed, who: str, moment: Moment) -> Judgement | None:
    day = moment.index(Table).resolve(claim.day)
    if len(moment.index(Speeches).by(who, day)) > RECENT:
        return None
    dodges, answers = _replies(who, claim.target, day, moment)
    if len(dodges) >= (claim.times or 1) or not (dodges or answers):
        return None
    if answers:
        suspects = listed(sorted(moment.index(Speeches).read(answers[0]).suspects_named))
        when = f"after {counted(len(dodges), 'other speech', 'other speeches')}"
        truth = f"Asked for a suspect, {who} named {suspects} {when if dodges else 'at once'}"
        truth += f", in turn {answers[0].turn}."
    else:
        truth = f"{who} had made {counted(len(dodges), 'speech', 'speeches')} since being asked."
    return unless_gap(contradicted(truth, *answers[:1], *dodges), moment, who)


def _replies(
    who: str, asker: str | None, day: int | None, moment: Moment
) -> tuple[list[Say], list[Say]]:
    """The speeches made while a question stood open: those that may dodge it, and plain answers."""
    speeches = moment.index(Speeches)
    askers = [asker] if asker else players(moment)
    said = (say for each in {who, *askers} for say in speeches.by(each, day)[-RECENT:])
    dodges: list[Say] = []
    answers: list[Say] = []
    open_questions = []
    for speech in map(speeches.read, sorted(said, key=lambda say: say.position)):
        if speech.say.actor != who:
            if speech.asks(who):
                open_questions.append(speech)
        elif not open_questions:
            continue
        elif speech.suspects_named and all(each.wants_a_suspect() for each in open_questions):
            answers.append(speech.say)
            open_questions = []
        else:
            dodges.append(speech.say)
    return dodges, answers
