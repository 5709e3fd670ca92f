"""Whose deed a gerund is, where the words around it say so and say that it was done."""

from explorer.claims.language.message import Clause
from explorer.claims.language.modifiers import AUXILIARIES, joined
from explorer.claims.language.phrases import Phrase
from explorer.claims.language.plain import NAME
from explorer.claims.language.referents import refer
from explorer.trace.prose import vocabulary

_TURN = "(pivot|shift|switch|flip|move|swing|jump|turn)"
_TURNED = "(pivoted|shifted|switched|flipped|moved|swung|jumped|turned|went|pivoting|shifting)"
_FROM_TO = "(-ly|straight|right|back|hard)? (to | into | from | from ..6 to)"
_OWN_DOING = Phrase(
    f"""<owner's> (..2 ((pattern|habit|history|record|mistake) of | {_TURN} {_FROM_TO}
            | (reason|reasons|reasoning|justification|explanation|logic|excuse) for)
        | ..3 ((combined|coupled) with|followed by)) $"""
)
SUBJECTS_DOING = Phrase(
    f"""(admitted (to)? | admits (to)? | justified | regretted | continued
    | (opened|started|began) (the day|today|day ..1|off|out)? (by|with)?
    | (joined|followed) <other+> in | ended up
    | (spent|spends|spend) !(..5 {NAME}) ..5 | {_TURNED} {_FROM_TO}) $"""
)
# "After stalling, Oren voted". Before a verb that is not past, the gerund may be a plan.
_FRONTED = Phrase(
    f"""^ (having | (after|by|despite) -ing) ..8 , (who: {NAME}|i|you) (then|now|-ly)?
    (-ed|was|were|went|made|gave|took|kept|got|had)"""
)
_OWN_CONDUCT = Phrase(f"^ <owner's> !(..4 {NAME}) ..4 $")
# After these, a person and a gerund make a statement: "with Oren naming Kofi".
_BEFORE_SMALL_CLAUSE = vocabulary("with about despite is was")
_DONE = vocabulary("having already all both")
_PAST_DAY = Phrase("yesterday | day <number#>")


def doer_of(clause: Clause, left: list[str], offset: int) -> tuple[str | None, list[str]] | None:
    """The owner in "Oren's habit of stalling" or "Oren's tactic - stalling", and the words before.

    Or else the subject that follows a fronted gerund.
    """
    host = clause if left or not clause.earlier else clause.earlier[-1]
    if host is clause:
        found = _OWN_DOING.pattern.search(joined(left))
    else:
        found = _OWN_CONDUCT.pattern.search(host.plain)
    if found:
        at = found.start("owner")
        return refer(host, at, found["owner"].split()[0]), host.plain[:at].split()
    fronted = _FRONTED.pattern.match(clause.plain) if len(left) <= 1 else None
    if fronted and offset < fronted.start("who"):
        return refer(clause, fronted.start("who"), fronted["who"].strip()), []
    return None


def is_small_clause(clause: Clause, before: list[str], crossed: list[str]) -> bool:
    """Without a sign that it is past, "with Oren naming Kofi" may be a plan."""
    is_finite = not (AUXILIARIES - {"having"}).isdisjoint(crossed)
    if is_finite or _BEFORE_SMALL_CLAUSE.isdisjoint(before[1:][-1:]):
        return False
    return not _DONE.isdisjoint(crossed) or _PAST_DAY.occurs_in(clause.plain)
