"""The words for leaving the game, in phrase notation, and the time that they are about."""

from explorer.claims.language.hits import Hit
from explorer.claims.language.phrases import Phrase
from explorer.claims.language.plain import number_of
from explorer.claims.rules.table.nights import NightMeant
from explorer.replay.table import Day

WOLVES = "((the|a)? (mafia|wolves|werewolves|werewolf|wolf))"
BY_VOTE = "(lynched|mislynched|executed|exiled|voted (out|off)|hanged|banished|ejected)"
WHEN = """(last night | overnight | at night | yesterday
    | (on|in|during)? ((night|day) <number#> | the (first|second)? night))"""

_DATE = """(last: last night) | (on|in|during)? (night <night#> | (first: the first night)
    | day <day#>) | (yesterday: yesterday) | (some: overnight | at night | (in|during) the night)"""
_AFTER = Phrase(f"^ (just | (by|to) {WOLVES} | by the (doctor|town|village))* ({_DATE}) !('s)")
_AHEAD = Phrase(f"^ (and|but|so)? ({_DATE}) (,)? (<who> ..2)? $")


def dated(hit: Hit) -> tuple[Day, NightMeant]:
    """Only a time right beside the words, since a death is often mentioned in passing."""
    date = _AFTER.pattern.search(hit.after)
    if date is None and not hit.has("whose"):
        # A heading, as in "Night 1: Oren died", is a clause of its own.
        heading = hit.clause.earlier[-1].plain[:-1] if hit.clause.earlier else ""
        date = _AHEAD.pattern.search(hit.before) or _AHEAD.pattern.search(heading + hit.before)
    if date is None:
        return None, None
    if date["last"] or date["some"]:
        return None, "last" if date["last"] else "some"
    day: Day = "yesterday" if date["yesterday"] else number_of(date["day"] or "")
    return day, 1 if date["first"] else number_of(date["night"] or "")
