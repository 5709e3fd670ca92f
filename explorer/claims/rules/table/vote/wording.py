"""The words for casting a ballot, in phrase notation, and the day that they are about."""

from explorer.claims.language.hits import Hit
from explorer.claims.language.phrases import Phrase
from explorer.claims.rules.table.roles import DESCRIBED
from explorer.claims.rules.table.vote.proposition import Times
from explorer.replay.table import Day

BALLOT = "(vote|ballot|votes|ballots)"
OUSTING = "(eliminate|lynch|execute|exile|banish|eject|remove|hang|kill|oust|get rid of|take out)"
AT = f"(for|against|on|at|onto|toward|towards|to {OUSTING}|for (-ing|the -tion of))"
WAGON = "(wagon|bandwagon|train|pile on|pile|herd|bloc|lynch|mislynch|landslide)"
CROWD = """(the ..1 (majority|consensus) | the (crowd|herd|group|room|pack|table|town|village)
    | the rest of (us|you) | consensus | everyone (else)? !(who|but|except))"""
TARGET = f"({DESCRIBED} <target>)"
HOW = """(right|straight|back|early|late|first|again|hard|also|both|all|only|instead|-ly)*"""

_OWNED = "(a|the|my|your|his|her|their|our|that)"
_PUT = "(cast|put|spent|committed|threw|placed|dropped|used|gave|wasted|parked|added|locked (in)?)"

# Each is followed by the target.
VOTED = f"""( (voted | (bare: vote|voting)
        | (chose|decided|switched|went on|split off|broke ..3) to vote)
        {HOW} ((along)? with {CROWD})? ({AT}|out|off)?
    | helped (us)? (to)? vote (out)?
    | {_PUT} ({_OWNED} ..3)? {BALLOT} {HOW} ({AT}|to) )"""
# These fit talk as well as ballots.
TURNED_ON = f"""( (converged|converging|piled|piling|landed|landing) {HOW} (on|onto) (-ing)?
    | helped (us)? (to)? {OUSTING} | lynched | executed | exiled | banished )"""

TIME = """((on|in|back on|during)? (the|both)? (day ..1|days|yesterday|today|last (round|time|vote)
    |first (day|vote|round)|too|as well|again|myself|himself|herself|yourself|instead))"""

_ROUND = Phrase(
    """(last: (in|during)? (the)? (last|previous) (round|vote|voting round) !(of))
    | (on|in|during) the (first|opening) day"""
)
_ROUND_AHEAD = Phrase(
    """^ (and|but)?
    ((last: (in|during)? (the)? (last|previous) round) | on the (first|opening) day) (,)? ..1 $"""
)
_TIMES = Phrase(
    """twice | (on|in)? (both | (all)? <times#>) (days|times|rounds|votes)
        !(ago|after|before|later|earlier|<day#>)
    | (always: (on|in)? (every|each) (single)? (time|day|round|vote))"""
)


def trailing(phrase: Phrase, hit: Hit) -> Hit | None:
    """The phrase, if it comes straight after the hit."""
    match = phrase.pattern.match(hit.clause.plain, hit.end - 1)
    return Hit(hit.clause, match) if match else None


def day_meant(hit: Hit) -> Day:
    """Said of a ballot or a death, "last round" is the day before."""
    if hit.day is not None:
        return hit.day
    if after := trailing(_ROUND, hit):
        return "yesterday" if after.has("last") else 1
    if ahead := _ROUND_AHEAD.pattern.search(hit.before):
        return "yesterday" if ahead["last"] else 1
    return None


def times_meant(hit: Hit) -> Times:
    after = trailing(_TIMES, hit)
    if "always" in hit.subject.crossed or (after and after.has("always")):
        return "always"
    if after:
        return after.number("times") or 2
    return 2 if "twice" in hit.subject.crossed else None
