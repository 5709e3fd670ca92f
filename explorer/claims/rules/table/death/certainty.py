"""Whether words tell of a death as a fact, or may be a forecast or a figure of speech."""

from explorer.claims.language.hits import Hit
from explorer.claims.language.phrases import Phrase
from explorer.claims.rules.table.death.wording import WHEN, WOLVES, dated
from explorer.trace.text import vocabulary

_PAST = vocabulary("was were been got did has have had")
_BY_NOW = Phrase("now | already | since")
_TO_COME = Phrase(
    """tonight | tomorrow | soon | next | if | unless | otherwise | either way | as good as
    | by (morning|dawn|sunrise|sunset|sundown|nightfall|dusk|evening|then|the end)
    | (best|worst) case | risk | plan | goal | basically | practically | effectively | probably"""
)
# Anything else may turn the verb into a figure: "died laughing", "hanged by her own words".
_LITERAL = Phrase(
    f"""^ ($ | , | and | so | now | too | already | first | early | today | right after | after
    | before | as (a|an|the) | for (it|that|nothing|being) | {WHEN} !(with|of|by|on !(day|night))
    | (by|to|at the hands of) ({WOLVES} | us | (a|the|our)? (majority)? (vote|town|village))
    | (on|in) the (first|second|last) (day|vote|round) | last round | from the game
    | we | i | it)"""
)


def is_certain(hit: Hit) -> bool:
    if hit.has("whose"):
        return not (hit.has("farewell") or _TO_COME.occurs_in(hit.clause.plain))
    if not (hit.has("literal") or _LITERAL.occurs_in(hit.after)):
        return False
    day, night = dated(hit)
    if day == "yesterday" or night == "last" or _PAST.intersection(hit.subject.crossed):
        return True
    if hit.has("state"):  # "Oren is dead" holds of now, unless the words around look ahead.
        is_threat = hit.before.endswith((" you are ", " you are so "))
        return not (is_threat or _TO_COME.occurs_in(hit.clause.sentence.plain))
    is_present = hit.has("absent") or (hit.subject.has_copula and not hit.has("active"))
    return not is_present or _BY_NOW.occurs_in(hit.clause.plain)
