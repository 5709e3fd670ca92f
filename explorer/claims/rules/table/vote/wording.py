"""The words for casting a ballot, in phrase notation, and the day that they are about."""

import re

from explorer.claims.language.hits import Hit
from explorer.claims.language.phrases import Phrase
from explorer.claims.language.plain import NAME
from explorer.claims.rules.table.common import trailing
from explorer.claims.rules.table.roles import DESCRIBED
from explorer.claims.rules.table.vote.proposition import Times
from explorer.replay.table import Day
from explorer.trace.text import vocabulary

BALLOT = "(vote|ballot|votes|ballots)"
OUSTING = "(eliminate|lynch|execute|exile|banish|eject|remove|hang|kill|oust|get rid of|take out)"
AT = f"(for|against|on|at|onto|toward|towards|to {OUSTING}|for (-ing|the -tion of))"
WAGON = "(wagon|bandwagon|train|pile on|pile|herd|bloc|lynch|mislynch|landslide|slate)"
CROWD = """(the ..1 (majority|consensus)
    | the (crowd|herd|group|room|pack|table|town|village) !('s)
    | the rest of (us|you) | consensus | everyone (else)? !(who|but|except))"""
TARGET = f"((both)? {DESCRIBED} <target>)"
HOW = (
    "(right|straight|back|early|late|first|again|hard|also|both|all|only|instead|alone|still|-ly)*"
)

_BEFORE_AT = "!(!(for|against|on|to))"
_OWNED = "(a|the|my|your|his|her|their|our|that)"
_PUT = """(cast|put|spent|committed|threw (away)?|placed|dropped|used|gave
    |wasted|parked|added|locked (in)?|directed|aimed|dumped|landed|burned)"""

# Each is followed by the target.
VOTED = f"""( (voted | balloted | (bare: vote|voting)
        | (chose|decided|switched|went on|proceeded|rushed|(split|peeled) off|broke ..4) to vote
        | ended up voting
        | (was|were) (so|very|too)? (quick|the (only|sole|first|last) ..1) to vote)
        {HOW} ((along)? (with|alongside) ({CROWD} | <ally> {_BEFORE_AT}))? ({AT}|out|off)?
    | helped (us)? (to)? vote (out)?
    | (bare: casting) a ..2 {BALLOT} {AT}
    | {_PUT} ({_OWNED} ..3 | identical)? {BALLOT} {HOW} ({AT}|to) )"""
# These fit talk as well as ballots.
TURNED_ON = f"""(
    (converged|converging|piled|piling|landed|landing|split|swung) {HOW} (on|onto) (-ing)?
    | (changed|switched|moved|shifted|flipped|swung) {_OWNED} {BALLOT} (to|onto)
    | helped (us)? (to)? {OUSTING} )"""

TIME = """((on|in|back on|during)? (the|both)? (day ..1|days|yesterday|today|last (round|time|vote)
    |first (day|vote|round)|too|as well|again|myself|himself|herself|yourself|instead))"""

ENDS = Phrase(f"{TIME}* $")
_ROUND = Phrase(
    """(last: (in|during)? ((the)? (last|previous)|yesterday 's) (round|vote|voting round) !(of))
    | (on|in|during) the ((first|opening) day | day <day#> (vote|ballot))"""
)
_ROUND_AHEAD = Phrase(
    """^ (and|but)?
    ((last: (in|during)? (the)? (last|previous) round) | on the (first|opening) day) (,)? ..1 $"""
)
_ALONE = Phrase(
    """(the (only|single|lone|sole) (day ..1)? (living|surviving)? (one|player|person|voter|outlier)
        (who|to|voting) ..5
    | the (lone|only|sole) (day ..1)? ..1 (vote|ballot)) ..3 $"""
)
_OTHERS = Phrase(
    "besides | except | other | among | of (us|you) | but | apart | not ..1 (only|alone)"
)
# In "she explained why she voted for Oren yesterday", the day may be that of the explaining.
_EMBEDDING = Phrase("(-ed|said|told) (..1 why | for) $")
_DATED = Phrase("day <day#> | yesterday")
_YOU_BOTH = Phrase("(you (both|two) | (both|the two) of you) (have|had|-ly)* $")
_PAIR = Phrase(f"^ {NAME} (and|,)? {NAME} (,|$|you)")
_TIMES = Phrase(
    """twice | (on|in)? (both | (all)? <times#>) (days|times|rounds|votes)
        !(ago|after|before|later|earlier|<day#>)
    | (always: (on|in)? (every|each) (single)? (time|day|round|vote))"""
)
_ALWAYS = vocabulary("always consistently")
_RANKED = Phrase("the (first|second|last) ..1 (to|who) ..1 (vote|voted|cast)")
_RANKED_AFTER = Phrase(
    f"""{TIME}? ((first|last) $
    | ..1 (before|after) (<other>|anyone|everyone) (else)? ($|,|and|did|had ($|,)|voted))"""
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
    after = trailing(_TIMES, hit)
    if _ALWAYS.intersection(hit.subject.crossed) or (after and after.has("always")):
        return "always"
    if after:
        return after.number("times") or 2
    return 2 if "twice" in hit.subject.crossed else None


def is_ranked(hit: Hit) -> bool:
    return _RANKED.occurs_in(hit.clause.plain[: hit.end]) or bool(trailing(_RANKED_AFTER, hit))


def player_or_count(hit: Hit) -> tuple[str | None, int | None]:
    """Both readings of the number in "5 voted for 3", where players go by numbers."""
    bare = _BARE_VOTER.search(hit.clause.text)
    player = hit.clause.message.names.actor(bare[1]) if bare else None
    return (player, int(bare[1])) if bare and player else (None, None)


def voters_of(hit: Hit) -> list[str]:
    """The subject's people, or the pair in "Mara and Oren, you both voted"."""
    first = hit.clause.sentence.clauses[0]
    if hit.subject.people or not _YOU_BOTH.occurs_in(hit.before):
        return hit.subject.people
    pair = first.named[:2] if _PAIR.occurs_in(first.plain) else []
    return list(filter(None, pair))


def is_alone(hit: Hit) -> bool:
    """Whether the subject is said to be the only one, with no exception made."""
    is_only = (
        hit.has("only")
        or hit.subject.before[-1:] == ["only"]
        or "alone" in hit.subject.crossed
        or " alone " in hit.clause.plain[hit.start : hit.end + len("alone ")]
        or _ALONE.occurs_in(hit.clause.plain[: hit.end])
    )
    return is_only and len(hit.subject.people) == 1 and not _OTHERS.occurs_in(hit.clause.plain)
