"""The words for casting a ballot, in phrase notation, and the day that they are about."""

import re

from explorer.claims.language.addressees import addressee
from explorer.claims.language.hits import Hit
from explorer.claims.language.message import Clause
from explorer.claims.language.phrases import Phrase
from explorer.claims.language.plain import NAME
from explorer.claims.rules.table.common import before, is_figurative, owns_what_follows, trailing
from explorer.claims.rules.table.roles import DESCRIBED
from explorer.claims.rules.table.vote.proposition import Times
from explorer.replay.table import Day
from explorer.trace.prose import vocabulary

BALLOT = "(vote|ballot|votes|ballots)"
OUSTING = """(eliminate|lynch|execute|exile|banish|eject|remove|hang|kill|oust|convict|condemn|boot
    |expel|get rid of|(take|kick|throw) out)"""
AWAY = "(out !(of)|home|packing|to (the|his|her|their) (gallows|rope|noose|grave|death))"
_TO_OUST = f"to ({OUSTING} | (send|put|get|kick|throw) {before(f'..1 {AWAY}')})"
_THE_OUSTING = """(eliminating|lynching|executing|exiling|removing|hanging|banishing|killing
    | the (elimination|execution|lynching|removal) of)"""
AT = f"(for|against|on|at|onto|toward|towards|{_TO_OUST}|(for|in (favor|favour) of) {_THE_OUSTING})"
LONE = "(only|lone|sole|single|solitary)"
STRAY = "((off|non|anti) (consensus|wagon|majority|train)|dissenting|stray|outlier|protest)"
OWNER = f"(<whose's> | (whose: {NAME}) (,)? whose)"
WAGON = "(wagon|bandwagon|train|pile on|pile|herd|bloc|lynch|mislynch|landslide|slate)"
CROWD = """(the ..1 (majority|consensus)
    | the (crowd|herd|group|room|pack|table|town|village) !('s)
    | the rest of (us|you) | consensus | everyone (else)? !(who|but|except))"""
TARGET = f"((both)? {DESCRIBED} <target>)"
HOW = (
    "(right|straight|back|early|late|first|again|hard|also|both|all|only|instead|alone|still|-ly)*"
)
WENT_WHERE = f"(landed|landing|went|going|fell) {HOW} where"

TIME = """((on|in|back on|during)? (the|both)? (day ..1|days|yesterday|today|last (round|time|vote)
    |first (day|vote|round)|too|as well|again|myself|himself|herself|yourself|instead))"""

_BEFORE_AT = before("for", "against", "on", "to")
_OWNED = "(a|the|my|your|his|her|their|our|that)"
_PUT = """(cast|put|spent|committed|threw (away)?|placed|dropped|used|gave|provided|supplied
    |wasted|parked|added|locked (in)?|directed|aimed|dumped|landed|burned|lodged|submitted)"""
# Whoever did one of these "to vote" did vote.
_WENT_AHEAD = f"""(chose|decided|opted|elected|switched|went on|proceeded|rushed|dared|saw fit
    | did not hesitate | (split|peeled) off | broke ..4
    | (was|were) (so|very|too)? (quick | the ({LONE}|first|last) ..1 (ever)?
        | among the ..1))"""

# Each is followed by the target.
VOTED = f"""( (voted | balloted | (bare: vote|voting) | {_WENT_AHEAD} to vote
        | (ended up | (was|were) alone in | had no (problem|trouble)) voting)
        {HOW} ((yesterday | on day ..1) {_BEFORE_AT})?
        ((along)? (with|alongside) ({CROWD} | (<ally+>|the (wolves|mafia)) {_BEFORE_AT}))?
        ({AT}|out|off)?
    | helped (us)? (to)? vote (out)?
    | (bare: casting) a ..2 {BALLOT} {AT}
    | raised {_OWNED} (hand|hands) (against|{_TO_OUST})
    | {_PUT} ({_OWNED} !(..3 to {BALLOT}) ..3 | identical)? {BALLOT} {HOW} ({AT}|to) )"""
# These fit talk as well as ballots.
TURNED_ON = f"""(
    (converged|converging|piled|piling|landed|landing|split|swung) {HOW} (on|onto) (-ing)?
    | (changed|switched|moved|shifted|flipped|swung) {_OWNED} {BALLOT} (to|onto)
    | tried to vote (out | {before("..1 (out|off)")})
    | helped (us)? (to)? {OUSTING} | helped (us)? (to)? (send|get|push) {before(f"..1 {AWAY}")} )"""

ENDS = Phrase(f"{TIME}* $")
_UNQUALIFIED = Phrase(
    f"""(out|alone|{TIME}|in the ..2 vote|in (total|all)|against (him|her|me))*
    ($|,|and|while|when|instead|rather|so|over|despite)"""
)
_ROUND = Phrase(
    """(last: (in|during)? ((the)? (last|previous)|yesterday 's) (round|vote|voting round) !(of))
    | (on|in|during) the ((first|opening) day | day <day#> (vote|ballot))"""
)
_ROUND_AHEAD = Phrase(
    """^ (and|but)?
    ((last: (in|during)? (the)? (last|previous) round) | on the (first|opening) day) (,)? ..1 $"""
)
_OF_THE_LIVING = Phrase(
    """living | alive | surviv- | remaining | left | here | still | standing | of (us|you)
    | this (table|room) | (is|are|am|'s|remain|remains) (also|now)? the"""
)
# In "she explained why she voted for Oren yesterday", the day may be that of the explaining.
_EMBEDDING = Phrase("(-ed|said|told) (..1 why | for) $")
_DATED = Phrase("day <day#> | yesterday")
_TIMES = Phrase(
    """twice | (on|in)? (both | (all)? <times#>) (days|times|rounds|votes)
        !(ago|after|before|later|earlier|<day#>)
    | (always: (on|in)? (every|each) (single)? (time|day|round|vote))"""
)
_ALWAYS = vocabulary("always consistently")
_EVER = vocabulary("has have 's once")
_RANKED = Phrase("the (first|second|last) ..1 (to|who) ..1 (vote|voted|cast)")
_RANKED_AFTER = Phrase(
    f"""{TIME}? ((first|last) $
    | ..1 (before|after) (<other>|anyone|everyone) (else)? ($|,|and|did|had ($|,)|voted))"""
)
# A wagon and a switch happen in talk too, and these words put them there.
_IN_TALK = Phrase(
    """(in|during) the (..1 (discussion|debate|talk|chat) | pre) | aloud | out loud | verbally
    | (before|until) the (ballot|ballots|vote|votes|voting) | by (saying|telling|announcing)
    | ^ (voting | (was|were) on) ..4 until"""
)
_IN_SUPPORT = Phrase(
    """to (live|stay|survive|lead|be (spared|saved)) | (as)? (innocent | not guilty)
    | (as|for|to be) (the|our)? (real|true)? (seer|sheriff|mayor|leader|captain)"""
)
_GUESS = Phrase(
    """probably | presumably | likely | maybe | perhaps | possibly | guess | guessing | bet | hunch
    | i (think|suspect|believe|reckon|assume) | (am|feel) ..1 sure"""
)
_BARE_VOTER = re.compile(r"(?:^|(?<=, )|(?<=[Oo]nly ))(\d{1,2}) (?:\w+ )?voted")


def day_meant(hit: Hit) -> Day:
    """Said of a ballot or a death, "last round" is the day before."""
    words = hit.clause.plain[hit.start - 1 : hit.end]
    lead_in = f" {' '.join(hit.subject.before)} "
    is_embedded = _EMBEDDING.occurs_in(lead_in) or (hit.has("whose") and lead_in.endswith("ed "))
    if is_embedded and not _DATED.occurs_in(words):
        return None
    if hit.day is not None:
        return hit.day
    if after := trailing(_ROUND, hit):
        return "yesterday" if after.has("last") else after.number("day") or 1
    if ahead := _ROUND_AHEAD.pattern.search(hit.before):
        return "yesterday" if ahead["last"] else 1
    return None


def times_meant(hit: Hit) -> Times:
    after, crossed = trailing(_TIMES, hit), hit.subject.crossed
    if _ALWAYS.intersection(crossed) or (after and after.has("always")):
        return "always"
    if after:
        return after.number("times") or 2
    if "never" in crossed and (hit.clause.is_whole or _EVER.intersection(crossed)):
        return "always"  # Within a story, "never voted" may be of that one day.
    return 2 if "twice" in crossed else None


def is_ranked(hit: Hit) -> bool:
    return _RANKED.occurs_in(hit.clause.plain[: hit.end]) or bool(trailing(_RANKED_AFTER, hit))


def is_no_ballot(hit: Hit) -> bool:
    """The words are a figure of speech, or tell of talk, or of a vote in someone's favour."""
    is_other_sense = owns_what_follows(hit) or trailing(_IN_SUPPORT, hit) is not None
    return (
        is_other_sense
        or is_figurative(hit)
        or _IN_TALK.occurs_in(hit.clause.plain[hit.start - 1 :])
    )


def is_guess(clause: Clause) -> bool:
    return _GUESS.occurs_in(clause.sentence.plain)


def player_or_count(hit: Hit) -> tuple[str | None, int | None]:
    """Both readings of the number in "5 voted for 3", where players go by numbers."""
    bare = _BARE_VOTER.search(hit.clause.text)
    player = hit.clause.message.names.actor(bare[1]) if bare else None
    return (player, int(bare[1])) if bare and player else (None, None)


def is_unqualified(hit: Hit) -> bool:
    """Unlike "only Mara voted for Oren without a reason", which leaves room for other voters."""
    return trailing(_UNQUALIFIED, hit) is not None


def may_omit_dead(hit: Hit) -> bool:
    """ "Is the only one" and "three of us" are often said of the living alone."""
    return _OF_THE_LIVING.occurs_in(hit.clause.sentence.plain)


def just_named(hit: Hit) -> tuple[str, ...]:
    """Whom "everyone else" or "only" may leave out: anyone who has just been named or spoken to."""
    sentence, message = hit.clause.sentence, hit.clause.message
    earlier = sentence.neighbour(-1)
    near = [*sentence.named, *(earlier.named if earlier else ()), message.speaker]
    return tuple(filter(None, [*near, addressee(hit.clause, hit.start)]))
