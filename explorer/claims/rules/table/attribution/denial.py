"""X never accused Y; X has named nobody; nobody has asked Y anything.

While it is true, this is silence on one topic and no claim. Only a plain case contradicts it.
"""

from collections.abc import Iterator

from explorer.claims.claim import Judgement
from explorer.claims.kind import Found
from explorer.claims.language.hits import Hit, hits
from explorer.claims.language.inflection import inflected
from explorer.claims.language.message import Clause, holds
from explorer.claims.language.phrases import Phrase, any_of
from explorer.claims.language.time_scope import day_of_sentence
from explorer.claims.rules.table.attribution.proposition import Addressed, Verb
from explorer.claims.rules.table.common import contradicted
from explorer.claims.rules.table.remarks import SUSPECT
from explorer.claims.rules.table.speech import Speech
from explorer.claims.rules.table.speeches import Speeches
from explorer.replay.moment import Moment
from explorer.replay.table import Table
from explorer.trace.text import vocabulary

_NAMING = "accuse suspect name mention"
_OFFERING = "name offer state share provide pick produce voice"
_NAMED = f"({inflected(_NAMING)} | {any_of(_NAMING)})"
_OFFERED = f"""({inflected(_OFFERING)} | {any_of(_OFFERING)} | give | given | giving | gave
    | (commit|committed|committing) to | (land|landed|landing) on)"""
_ASKED = "(asked: asked|ask|questioned|question)"
# Anything more, such as "until you were pressed", makes it a claim about something narrower.
_FLATLY = """(yet|once|at all|either|aloud|out loud|today|yesterday|on day ..1|so far|all day
    | yourself|himself|herself|of (your|his|her|their) own | (in|during) (the)? (discussion|debate)
    )* ($|,|and|despite|or)"""

OMITTED = Phrase(
    f"""(yet: yet to)?
        ( {_NAMED} (<target> | (anyone: anyone|anybody)) | {_OFFERED} (anyone: {SUSPECT})
        | {_ASKED} <target> (anything|a (single)? question)?) {_FLATLY}
    | (nobody: nobody|no one) (has|had|'s)? (ever|yet|even|actually)*
        (accused|suspected|{_ASKED}) <who> (anything)? {_FLATLY}
    | (nobody: (passive: been) (accused|suspected|{_ASKED})) (anything)? (by anyone)? {_FLATLY}"""
)
_NARROWED = Phrase(
    """until | before | instead | rather | at first | initially | opening | then | only | when
    | besides | other | else"""
)
_UNTIL_NOW = vocabulary("has have 's still")
_LASTING = _UNTIL_NOW | {"never"}


def find(clause: Clause) -> Iterator[Found[Addressed]]:
    for hit in hits(OMITTED, clause):
        if _denies_it_all_along(hit) and not holds(_NARROWED, clause.sentence):
            yield from _denials(hit)


def _denies_it_all_along(hit: Hit) -> bool:
    """ "Did not name" and "without naming" may tell of one speech, unless a day is given."""
    if hit.has("yet") or (hit.has("nobody") and not hit.has("passive")):
        return True
    is_lasting = not _LASTING.isdisjoint([*hit.subject.crossed, *hit.subject.before[-2:]])
    return hit.subject.negated and (is_lasting or hit.day is not None)


def _denials(hit: Hit) -> Iterator[Found[Addressed]]:
    verb: Verb = "asked" if hit.has("asked") else "accused"
    day = hit.day
    # "Never" speaks for the whole game only when it names someone. Today is the safe reading.
    if day is None and not (hit.has("target") and "never" in hit.subject.crossed):
        is_until_now = not _UNTIL_NOW.isdisjoint(hit.subject.crossed)
        day = "today" if is_until_now else day_of_sentence(hit.clause.sentence) or "today"
        if isinstance(day, int):  # It may date something else.
            return
    for who in hit.subject.people:
        if hit.has("nobody"):
            yield hit.found(Addressed(None, who, verb, day, denied=True))
        elif hit.has("anyone") or hit.person("target"):
            yield hit.found(Addressed(who, hit.person("target"), verb, day, denied=True))


def judge(claim: Addressed, moment: Moment) -> Judgement | None:
    speeches, table = moment.index(Speeches), moment.index(Table)
    day = table.resolve(claim.day)
    today = speeches.by(claim.subject, table.day)[:1] if claim.subject else None
    if day == table.day and today is not None and not any(map(moment.was_told, today)):
        day = table.day - 1  # Nobody is blamed for a day on which they have yet to be heard.
    test = Speech.questions if claim.verb == "asked" else Speech.accuses
    everyone = [actor.name for actor in moment.trace.roster]
    for who in [claim.subject] if claim.subject else everyone:
        for target in [claim.target] if claim.target else everyone:
            speech = speeches.first(who, test, target, day) if who != target else None
            if speech and moment.was_told(speech):
                return contradicted(f"{who} {claim.verb} {target} in turn {speech.turn}.", speech)
    return None
