"""The ways to say that one player asked or named another."""

from collections.abc import Iterator, Sequence

from explorer.claims.kind import Found
from explorer.claims.language.hits import Hit, hits
from explorer.claims.language.inflection import inflected
from explorer.claims.language.message import Clause
from explorer.claims.language.phrases import Phrase, any_of
from explorer.claims.language.plain import NAME
from explorer.claims.language.voice import Voice
from explorer.claims.rules.table import remarks
from explorer.claims.rules.table.attribution.proposition import Addressed, Verb, Which
from explorer.claims.rules.table.remarks import CHARGE, DODGED, RAISED, either_form

_QUESTIONS = "(question|questions|request|requests|(challenge: challenge|challenges))"
_DUCKING = "dodge duck evade sidestep"
_MET = f"""({DODGED} | did {any_of(_DUCKING)} | answer
    | {inflected("answer ignore refuse avoid fail turn bounce")})"""
_TAKEN_UP = inflected(
    """cite quote flag criticize endorse question challenge attack dismiss praise mock dissect
    defend mention doubt dispute undermine discredit"""
)
_REASONING = "(reasoning|logic|case|theory|argument|point|idea|plan|proposal|suggestion)"
_SAYING = inflected(
    "say argue suggest claim note observe insist warn complain state declare announce swear admit"
)
_HEARERS = "(us|everyone|everybody|the (table|room|group|village|town))"
_SAID = f"""({_SAYING} | (pointed|pointing) out | {inflected("tell assure warn")} {_HEARERS})
    (earlier|yesterday|today)? (that)?"""
_REMARK = f"({CHARGE}|warning|warnings|dig|hostility|distrust|commentary|praise)"
_GUILTY = "(suspicious|sus|wolf|werewolf|mafia|scum|guilty|liar|lying|shady|fake)"
_INNOCENT = "(innocent|town|villager|human|trustworthy|clean|clear|harmless)"
_OUSTING = "(elimination|execution|lynch|lynching|removal|exile|head|blood)"
_OPENED = Phrase("opened ..2 (by|with)? $ | (started|began) ..2 (by|with) $")
_SPEECH = """((first: first|opening) | (last: last|final|dying))
    (words|word|breath|speech|statement|message|line|remarks|move|act)"""
_WHOM = f"(both)? !(he|she|they|i) <target+> (top: (as)? {remarks.TOP_SUSPECT})?"

ASKED = Phrase(
    f"""{either_form(remarks.ASKED, "<target+>")}
    | (put|directed|aimed) (a|the|that|my|your|his|her|their) ..1 question (to|at) <target>
    | {inflected("demand request extract")} (..4 from)? <target+> | asked ..1 questions of <target+>
    | (invited|called (on|for)) <target> to (speak|explain|answer|name)
    | <whose's> ..1 (question|questions|request) (to|for) <target>
    | asked (who|whom|what|why|how|whether) (own: <target>)"""
)
WAS_ASKED = Phrase(
    f"""{_MET} <asker's> ..2 {_QUESTIONS}
    | {_MET} ..5 {_QUESTIONS} from <asker+>
    | {_MET} (elided: (asker: mine) | <asker's> $)
    | ({inflected(_DUCKING)} | did {any_of(_DUCKING)})
        (<asker+> | (anyone: (the|that|a|every|direct)* (question|questions)) !(of))
    | <whose's> (dodge|deflection|evasion|non answer|answer|response) (on|of|to)
        <asker's> ..1 question
    | (passive: asked (..4 by <asker+> | (anyone: for|to|about|directly|twice)))"""
)
NAMED = Phrase(
    f"""{either_form(remarks.SPOKE_OF, _WHOM)}
    | <whose's> {_SPEECH} {RAISED} <target+>
    | (singled|called|pointed) <target> out
    | {inflected("bring")} <target> up !(to|on)
    | (put|threw|floated|offered|brought|raised) (out|up|forward)? <target's> name
    | <target> was <who's> ((top: (top|main|prime) suspect) | ..1 suspect) !(list)
    | <who's> !(top|main|prime) ..1 suspect was <target>
    | (made|built|leveled|levelled|brought|raised) (attacked: against) <target>
    | (defended: {inflected("come leap jump rush")} to | (spoke|speak|speaking) (up)? in)
        <target's> (defense|defence)
    | {inflected("push urge force tell")} <target> (to|into)
    | {inflected("lead build start author push drive")} the (target: {NAME})
        (attacked: case|push|wagon|vote)
    | <whose's> (single)? (top: (top|main|prime) (suspect|pick|read) (yesterday|on day ..1)? was)
        <target>
    | <whose's> ..1 (defended: (support|vouching) (for|of)) <target>
    | (called|made|had|ranked|listed) <target> (down)? (as)? (top: {remarks.TOP_SUSPECT})
    | {inflected("call label paint brand")} <target> (as)?
        (a|the|too)? ({_GUILTY}|{_INNOCENT}|evasive|quiet|defensive|aggressive)
    | ((moved|switched|flipped|pivoted|swung|shifted) (..1 (vote|suspicion|read))?
        | <whose's> ..2 (switch|pivot|flip|shift|swing)
      ) from (voting|suspecting)? (former: <target>) to
    | <whose's> ..3 ((defended: defense|defence) | (accused: accusation|accusations)
            | (attacked: attack|attacks|smear|vendetta|crusade|campaign) | {_REMARK})
        ((was|is) against|of|on|against|toward|towards|about|regarding|at) <target>
    | <whose's> (own)? (day <day#>)? (target: {NAME}) (read|case|suspicion|push|accusation|theory)
    | <whose's> ..2 (pivot|deflection|redirection|flip) (to|onto|toward|towards) <target>"""
)
ANSWERED = Phrase(
    f"""(told | (admitted|conceded|confessed|explained|replied|responded) (it|this|that|-ly)? to)
        (target: {NAME}) !('s|to)
    | {inflected("push")} back (against|on) <target>
    | (retold: {_TAKEN_UP} | called out) <target's> ..2 {_REASONING}
    | <whose's> !(non) ..1 (answer|reply|response|admission|confession) to (target: {NAME}) !('s)"""
)
# Whoever is said to have said something about a player has at least mentioned them.
TOOK_UP = Phrase(
    f"""({_TAKEN_UP} | called out | pointed out) <target's> !(..2 {_REASONING})
    | {_SAID} ((he|she|they) (is|was|are|were) (sure|certain|convinced) (that)?)?
        !(he|she|they|you) <target+> (is|was|am|are|were|has been|seems|seemed|looked|keeps|kept)
    | {_SAID} (target: {NAME}) 's | !(-s) {_SAID} (target: {NAME}) (-ed|had|did|never)
    | (said|argued|noted|claimed|observed|insisted|admitted|pointed out|flagged|highlighted
        |mentioned) (that|how) (-ly)? (target: {NAME})
    | {inflected("describe portray dismiss identify rank list label paint brand")} <target+> as
    | {inflected("endorse praise compliment commend")} <target+>
    | (charged|charging) <target> with | (caught|catching) (target: {NAME}) (-ing|in)
    | {_SAID} (he|she|they|you)
        ((guilty: suspects|suspected|suspect|distrusts) | (innocent: trusts|trusted)) <target+>
    | ({inflected("tell urge ask")} {_HEARERS} | wanted us) to
        ((attacked: vote (for|out)?|eliminate|lynch|execute) | (innocent: trust) | watch) <target>
    | {inflected("push call argue campaign")} (hard)? for <target's> (attacked: {_OUSTING})
    | (innocent: cleared) <target+> !(of|by)
    | <who> (is|'s|was|are|were) right (about|that) (target: {NAME})
    | (agree|agreed|agreeing) with <who> (about|on|that) (target: {NAME})"""
)
WAS_NAMED = Phrase(
    f"""{remarks.WAS_SPOKEN_OF} (-ly|again|earlier|yesterday|today|on day ..1)* by <namer+>
    | (active: drew|drawn|took|taken|faced) ..1 (fire|heat|suspicion|pressure|accusations)
        from <namer+>
    | (active: -ed) under <namer's> ..1 (questioning|pressure|scrutiny|interrogation|grilling)"""
)
_VERBS: dict[str, Verb] = {
    "asked": "asked",
    "top": "most suspected",
    "former": "suspected",
    "defended": "defended",
    "innocent": "defended",
    "attacked": "went after",
    "accused": "accused",
    "guilty": "accused",
}
PHRASES = ASKED, WAS_ASKED, ANSWERED, NAMED, TOOK_UP, WAS_NAMED
# Any mention bears these out.
_MENTION = Phrase(
    """nam- | mention- | bring- | brought | cit- | quot- | talk- | speak- | spoke | comment-
    | remark- | observation- | read | point | points"""
)
# Players also name and target each other at night.
_NOT_BY_SPEECH = Phrase(
    """night | tonight | overnight | kill- | bite | divin- | investigat- | analysis | check-
    | (his|her|their|'s|the|dying|last) (will|note|notes)"""
)
_BY_BALLOT = Phrase("^ (with|by|through|at) ..1 (ballot|ballots|vote|votes|voting)")
# What a player is said to have been called.
_VERDICT = Phrase(
    f"""<target> (is|'s|am|are|was|were|as|has been|seems|seemed|looked)? (-ly|a|an|the)*
    ((guilty: {_GUILTY}) | (innocent: {_INNOCENT} | not (a|the)? {_GUILTY})) !('s)"""
)
_IN_SPEECH = Phrase(f"^ ..4 (in|with) (my|your|his|her|their) (very)? ({_SPEECH} | opening|intro)")
_ALL_DAY = Phrase("all (day|morning) | (the|this) (whole|entire) (day|morning)")
_ANOTHER_DAY = Phrase(
    "yesterday | day <day#> | (that|first|previous) day | last (round|night) | voted"
)
_SINCE = Phrase("^ (hard|ever|right|-ly)* (since|from) (day (1|one) | the first day) !('s)")


def find(clause: Clause) -> Iterator[Found[Addressed]]:
    for hit in hits(ASKED, clause):
        if not hit.has("own"):
            yield from _stated(hit, "asked")
        elif hit.text("own") == "i":  # "Mara asked whom I suspect".
            yield from _stated(hit, "named", retold=True)
    for hit in hits(WAS_ASKED, clause):
        yield from _taken_as_asked(hit)
    for hit in hits(ANSWERED, clause):
        yield from _stated(hit, "answered", retold=hit.has("retold"))
    yield from _spoken_of(clause)


def _spoken_of(clause: Clause) -> Iterator[Found[Addressed]]:
    for hit in hits(NAMED, clause):
        if hit.has("former") or _is_by_speech(hit):
            yield from _stated(hit, _verb(hit) or _mild_verb(hit))
    for hit in hits(TOOK_UP, clause):
        if _is_retold(hit) and _is_by_speech(hit):
            verb = _verb(hit)
            yield from _stated(hit, verb or "named", retold=verb is None)
    for hit in hits(WAS_NAMED, clause):
        if _is_by_speech(hit) and (hit.has("active") or remarks.was_done_to(hit)):
            verb = _verb(hit) or _mild_verb(hit)
            yield from _pairs(hit, hit.people("namer"), hit.subject.people, verb)


def _is_by_speech(hit: Hit) -> bool:
    if hit.has("defended"):
        return not _BY_BALLOT.occurs_in(hit.after)
    return hit.has("accused") or not _NOT_BY_SPEECH.occurs_in(hit.clause.plain)


def _is_retold(hit: Hit) -> bool:
    """Not a quotation, nor disputed, since the dispute may be that it was said at all."""
    is_quotation = hit.clause.is_quoted(hit.end - 2, hit.end - 1)
    return not is_quotation and hit.clause.sentence.attitude is not Voice.CHALLENGES


def _stated(hit: Hit, verb: Verb, *, retold: bool = False) -> Iterator[Found[Addressed]]:
    if remarks.is_reported_deed(hit):
        yield from _pairs(hit, hit.subject.people, remarks.targets_of(hit), verb, retold=retold)


def _pairs(
    hit: Hit, people: list[str], targets: list[str], verb: Verb, *, retold: bool = False
) -> Iterator[Found[Addressed]]:
    if len(people) > 1 and len(targets) > 1:  # Which of them named which is not said.
        return
    for who, target in ((who, target) for who in people for target in targets if who != target):
        speech = _which_speech(hit) if len(targets) == 1 else None
        day = 1 if _SINCE.occurs_in(hit.after) else hit.day
        lately = _is_of_late(hit)
        claim = Addressed(who, target, verb, day, speech=speech, lately=lately, retold=retold)
        yield hit.denied(claim) if hit.has("denied") else hit.stated(claim)


def _is_of_late(hit: Hit) -> bool:
    near = f" {' '.join([*hit.before.split()[-4:], ',', *hit.after.split()[:3]])} "
    is_going_on = hit.verb.endswith("ing") and not {"is", "are"}.isdisjoint(hit.subject.crossed)
    is_of_late = _ALL_DAY.occurs_in(near) or (is_going_on and " now " in near)
    context = filter(None, [hit.clause.sentence, hit.clause.sentence.neighbour(-1)])
    return is_of_late and not any(_ANOTHER_DAY.occurs_in(each.plain) for each in context)


def _taken_as_asked(hit: Hit) -> Iterator[Found[Addressed]]:
    """That the question was put is taken for granted, whether or not it was answered."""
    if hit.has("passive") and (hit.subject.negated or not hit.subject.has_copula):
        return
    if hit.has("elided") and "question" not in hit.clause.sentence.words:
        return
    askers: Sequence[str | None] = [None] if hit.has("anyone") else hit.people("asker")
    verb: Verb = "pressed" if hit.has("challenge") else "asked"  # It need not be a question.
    for who in hit.subject.people:
        for asker in askers:
            if asker != who:
                yield hit.found(Addressed(asker, who, verb, hit.day, retold=not hit.has("passive")))


def _verb(hit: Hit) -> Verb | None:
    """The strongest that the words allow, so that a bare mention does not bear out a charge."""
    if verb := next((verb for slot, verb in _VERBS.items() if hit.has(slot)), None):
        return verb
    called = _VERDICT.pattern.search(hit.clause.plain, hit.start)
    if called is None or called.start() >= hit.end - 1:
        return None
    return "accused" if called["guilty"] else "defended"


def _mild_verb(hit: Hit) -> Verb:
    is_mention = _MENTION.occurs_in(hit.clause.plain[hit.start - 1 : hit.end])
    return "named" if is_mention else "pressed"


def _which_speech(hit: Hit) -> Which:
    trailing = _IN_SPEECH.pattern.search(hit.after)
    if hit.has("last") or (trailing and trailing["last"]):
        return "last"
    is_opening = _OPENED.occurs_in(hit.before)
    return "first" if hit.has("first") or trailing or is_opening else None
