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
from explorer.claims.rules.table.speeches import Speeches, Test, days_meant
from explorer.replay.moment import Moment
from explorer.replay.table import Table
from explorer.trace.events import Say
from explorer.trace.prose import vocabulary

_SUSPECTED = """(who|whom|anyone|(a|one) (single)? (person|player)) (you|he|she|they)
    ..2 (suspect|suspects|suspected|(think|thinks) is ..1)"""
_NAMING = "accuse suspect name flag"
_ACCUSED = f"""({inflected(_NAMING)} | {any_of(_NAMING)} | {inflected("attack target")}
    | {inflected("argue speak")} against | (went|gone) after
    | {inflected("point")} ((a|the) finger|fingers)? at | said (a word|anything) against
    | (voiced|raised|expressed) (any|a)? (suspicion|suspicions|doubt|doubts|concern|concerns)
        (of|about|on))"""
_MENTIONED = """(mentioned: mention|mentioned|mentioning|mentions|brought up
    | said (a word|anything) about)"""
_ASKED = "(asked: asked|ask|questioned|question)"
_DONE_TO = f"({_ACCUSED} | {_MENTIONED} | {_ASKED} | challenged | pressed)"
_ANYONE_BUT = "(anyone|anybody) (else)? (but|besides|except|beyond|other than)"
_NOBODY = "(nobody: nobody|no one|(none|not one) of (us|you))"
_EMPHASIS = "(ever: ever)? (once|even|actually|publicly|yet)*"
# Anything more, such as "until you were pressed", makes it a claim about something narrower.
_FLATLY = """(yet|once|at all|either|aloud|out loud|today|yesterday|on day ..1|so far|all (day|game)
    | yourself|himself|herself|of (your|his|her|their) own | (in|during) (the)? (discussion|debate)
    )* ($|,|and|despite|or)"""
_OF_ANYTHING = "((for)? anything | a (single)? question)?"

OMITTED = Phrase(
    f"""(yet: yet to | (refused|refuses|failed) to)?
        ( {_ACCUSED} (<target> | (anyone: (exception: {_ANYONE_BUT} <besides+>) | anyone|anybody))
        | (anyone: {OFFERED} | (named|said|told us) {_SUSPECTED})
        | (defended: {inflected("defend")} | vouched for) <target>
        | {_MENTIONED} (<target> | <target's> name)
        | {_ASKED} <target> {_OF_ANYTHING}) {_FLATLY}
    | (none: (offered|given|gave|named|offering) (us)? (no|zero) (anyone: {SUSPECT})
        | (named|accused) (anyone: (nobody|no one) (exception: (but|except) <besides+>)?)
        | (mentioned: said nothing about) <target>
        | (anyone: (exception: only ever) {_ACCUSED} <besides+>)) {_FLATLY}
    | {_NOBODY} ((perfect: has|have|'s) | had)? {_EMPHASIS}
        ({_DONE_TO} <whom> {_OF_ANYTHING} | (anyone: {_ACCUSED} anyone | {OFFERED})) {_FLATLY}
    | (nobody: (passive: been) {_DONE_TO}) (anything)? (by anyone)? {_FLATLY}"""
)
_NARROWED = Phrase(
    """until | before | instead | rather | at first | initially | opening | then | when
    | only | really | truly | properly
    | besides | beyond | except | (apart|aside) from | other than"""
)
_OTHERS = Phrase("other | else")
_VERBS: dict[str, Verb] = {"asked": "asked", "mentioned": "named", "defended": "defended"}
_UNTIL_NOW = vocabulary("has have 's still")
_REFUTING: dict[Verb, Test] = {
    "asked": Speech.questions,
    "named": Speech.speaks_of,
    "defended": Speech.vouches_for,
    "pressed": Speech.accuses,
    "accused": Speech.accuses,
    "went after": Speech.accuses,
    "suspected": Speech.accuses,
}
_GOING_ON = vocabulary("been keep keeps")
_LASTING = _UNTIL_NOW | {"never"}


def find(clause: Clause) -> Iterator[Found[Addressed]]:
    for hit in hits(OMITTED, clause):
        if _denies_it_all_along(hit) and not _is_narrowed(hit):
            yield from _denials(hit)


def _denies_it_all_along(hit: Hit) -> bool:
    """ "Did not name" and "without naming" may tell of one speech, unless a day is given."""
    if hit.has("nobody") and not hit.has("passive"):
        return hit.has("perfect") or hit.has("ever") or hit.day is not None
    if hit.text("yet") == "yet to":
        return True
    helpers = {*hit.subject.crossed, *hit.subject.before[-2:]}
    is_lasting = bool(helpers & _LASTING) or ("ever" in helpers and bool(helpers & _GOING_ON))
    is_denied = hit.subject.negated != (hit.has("yet") or hit.has("none"))
    return is_denied and (is_lasting or hit.day is not None)


def _is_narrowed(hit: Hit) -> bool:
    """ "Has not" reaches up to now, so only its own clause can narrow it."""
    is_until_now = not _UNTIL_NOW.isdisjoint(hit.subject.crossed)
    plain = (hit.clause if is_until_now else hit.clause.sentence).plain
    around = plain.replace(hit.text("exception"), "", 1)
    return _NARROWED.occurs_in(around) or _OTHERS.occurs_in(hit.after)


def _denials(hit: Hit) -> Iterator[Found[Addressed]]:
    verb: Verb = next((each for slot, each in _VERBS.items() if hit.has(slot)), "accused")
    day, besides = hit.day, tuple(hit.people("besides"))
    if hit.has("besides") and len(besides) <= hit.text("besides").count(" and "):
        return
    # "Never" speaks for the whole game only when it names someone. Today is the safe reading.
    is_ever = hit.has("ever") or (hit.has("target") and "never" in hit.subject.crossed)
    if day is None and not (is_ever or (besides and hit.has("anyone"))):
        is_until_now = not _UNTIL_NOW.isdisjoint(hit.subject.crossed)
        day = "today" if is_until_now else day_of_sentence(hit.clause.sentence) or "today"
        if isinstance(day, int):  # It may date something else.
            return
    for who, target in _sides(hit):
        yield hit.found(Addressed(who, target, verb, day, denied=True, besides=besides))


def _sides(hit: Hit) -> list[tuple[str | None, str | None]]:
    """Who did not do it, and to whom. None is anyone."""
    if not hit.has("nobody"):
        target = hit.person("target")
        return [(who, target) for who in hit.subject.people if target or hit.has("anyone")]
    if hit.has("anyone"):
        return [(None, None)]
    people = hit.people("whom") if hit.has("whom") else hit.subject.people
    return [(None, whom) for whom in people]


def _was_exacted(speech: Say, claim: Addressed, moment: Moment) -> bool:
    """A closing round in which all must accuse does not refute what is said of the talk before."""
    table = moment.index(Table)
    is_over = speech.position < (table.phase.position if table.phase else 0)
    return claim.target is None and speech.intent == "accusation" and is_over


def judge(claim: Addressed, moment: Moment) -> Judgement | None:
    test = _REFUTING.get(claim.verb)
    if test is None or claim.speech or claim.times or claim.people:
        return None  # One speech would not refute it.
    speeches, table = moment.index(Speeches), moment.index(Table)
    day = table.resolve(claim.day)
    if claim.subject and claim.besides:
        return _judge_exceptions(claim, claim.subject, moment)
    today = speeches.by(claim.subject, table.day)[:1] if claim.subject else None
    if day == table.day and today is not None and not any(map(moment.was_told, today)):
        day = table.day - 1  # Nobody is blamed for a day on which they have yet to be heard.
    for who in [claim.subject] if claim.subject else players(moment, but=moment.speaker):
        for target in [claim.target] if claim.target else players(moment):
            speech = speeches.first(who, test, target, day) if who != target else None
            if speech and moment.was_told(speech) and not _was_exacted(speech, claim, moment):
                return contradicted(f"{who} {claim.verb} {target} in turn {speech.turn}.", speech)
    return None


def _judge_exceptions(claim: Addressed, who: str, moment: Moment) -> Judgement | None:
    """It may be about any day on which the subject named those players, so each must refute it."""
    speeches, flag = moment.index(Speeches), None
    others = [each for each in players(moment, but=who) if each not in claim.besides]
    for day in days_meant(claim.day, moment.index(Table)):
        if not all(speeches.first(who, Speech.names, each, day) for each in claim.besides):
            continue
        charges = ((each, speeches.first(who, Speech.accuses, each, day)) for each in others)
        told = [(each, say) for each, say in charges if say and moment.was_told(say)]
        if not told:
            return None
        target, speech = told[0]
        flag = contradicted(f"{who} also accused {target}, in turn {speech.turn}.", speech)
    return flag
