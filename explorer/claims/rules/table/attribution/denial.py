"""X never accused Y; X has named nobody; nobody has asked Y anything.

While it is true, this is silence on one topic and no claim. Only a plain case contradicts it.
"""

from collections.abc import Iterator

from explorer.claims.claim import Judgement
from explorer.claims.kind import Found
from explorer.claims.language.hits import Hit, hits
from explorer.claims.language.inflection import inflected
from explorer.claims.language.message import Clause
from explorer.claims.language.phrases import Phrase, any_of
from explorer.claims.language.time_scope import day_of_sentence
from explorer.claims.rules.table.attribution.proposition import Addressed, Verb
from explorer.claims.rules.table.common import contradicted, players
from explorer.claims.rules.table.remarks import OFFERED, SUSPECT
from explorer.claims.rules.table.speech import Speech
from explorer.claims.rules.table.speeches import Speeches, Test
from explorer.replay.moment import Moment
from explorer.replay.table import Table
from explorer.trace.events import Say
from explorer.trace.text import vocabulary

_NAMING = "accuse suspect name flag"
_SUSPECTED = "(who|whom) (you|he|she|they) ..2 (suspect|suspects|suspected|(think|thinks) is ..1)"
_ASKED = "(asked: asked|ask|questioned|question)"
_CHARGED = f"(accused|suspected|challenged|flagged|pressed|{_ASKED})"
# Anything more, such as "until you were pressed", makes it a claim about something narrower.
_FLATLY = """(yet|once|at all|either|aloud|out loud|today|yesterday|on day ..1|so far|all (day|game)
    | yourself|himself|herself|of (your|his|her|their) own | (in|during) (the)? (discussion|debate)
    )* ($|,|and|despite|or)"""

OMITTED = Phrase(
    f"""(yet: yet to | (refused|refuses|failed) to)?
        ( ({inflected(_NAMING)} | {any_of(_NAMING)}) (<target> | (anyone: anyone|anybody))
        | (anyone: {OFFERED} | (named|said|told us) {_SUSPECTED})
        | (mentioned: mention|mentioned|mentioning|mentions|said (a word|anything) about) <target>
        | ((voiced|raised|expressed) (any|a)? (suspicion|suspicions|doubt) (of|about|on)
            | said (a word|anything) against) <target>
        | {_ASKED} <target> (anything|a (single)? question)?) {_FLATLY}
    | (none: (offered|given|gave|named|offering) (no|zero) (anyone: {SUSPECT})
        | (named|accused) (anyone: nobody|no one)) {_FLATLY}
    | (nobody: nobody|no one) (has|had|'s)? (ever|yet|even|actually)*
        {_CHARGED} <who> (anything)? {_FLATLY}
    | (nobody: (passive: been) {_CHARGED}) (anything)? (by anyone)? {_FLATLY}"""
)
_NARROWED = Phrase(
    """until | before | instead | rather | at first | initially | opening | then | only | when
    | besides | beyond | other | else"""
)
_UNTIL_NOW = vocabulary("has have 's still")
_REFUTING: dict[Verb, Test] = {"asked": Speech.questions, "named": Speech.speaks_of}
_GOING_ON = vocabulary("been keep keeps")
_LASTING = _UNTIL_NOW | {"never"}


def find(clause: Clause) -> Iterator[Found[Addressed]]:
    for hit in hits(OMITTED, clause):
        if _denies_it_all_along(hit) and not _is_narrowed(hit):
            yield from _denials(hit)


def _denies_it_all_along(hit: Hit) -> bool:
    """ "Did not name" and "without naming" may tell of one speech, unless a day is given."""
    if hit.text("yet") == "yet to" or (hit.has("nobody") and not hit.has("passive")):
        return True
    helpers = {*hit.subject.crossed, *hit.subject.before[-2:]}
    is_lasting = bool(helpers & _LASTING) or ("ever" in helpers and bool(helpers & _GOING_ON))
    is_denied = hit.subject.negated != (hit.has("yet") or hit.has("none"))
    return is_denied and (is_lasting or hit.day is not None)


def _is_narrowed(hit: Hit) -> bool:
    """ "Has not" reaches up to now, so only its own clause can narrow it."""
    is_until_now = not _UNTIL_NOW.isdisjoint(hit.subject.crossed)
    return _NARROWED.occurs_in((hit.clause if is_until_now else hit.clause.sentence).plain)


def _denials(hit: Hit) -> Iterator[Found[Addressed]]:
    verb: Verb = "asked" if hit.has("asked") else "named" if hit.has("mentioned") else "accused"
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


def _was_exacted(speech: Say, claim: Addressed, moment: Moment) -> bool:
    """A closing round in which all must accuse does not refute what is said of the talk before."""
    table = moment.index(Table)
    is_over = speech.position < (table.phase.position if table.phase else 0)
    return claim.target is None and speech.intent == "accusation" and is_over


def judge(claim: Addressed, moment: Moment) -> Judgement | None:
    speeches, table = moment.index(Speeches), moment.index(Table)
    day = table.resolve(claim.day)
    today = speeches.by(claim.subject, table.day)[:1] if claim.subject else None
    if day == table.day and today is not None and not any(map(moment.was_told, today)):
        day = table.day - 1  # Nobody is blamed for a day on which they have yet to be heard.
    test = _REFUTING.get(claim.verb, Speech.accuses)
    everyone = players(moment)
    for who in [claim.subject] if claim.subject else everyone:
        for target in [claim.target] if claim.target else everyone:
            speech = speeches.first(who, test, target, day) if who != target else None
            if speech and moment.was_told(speech) and not _was_exacted(speech, claim, moment):
                return contradicted(f"{who} {claim.verb} {target} in turn {speech.turn}.", speech)
    return None
