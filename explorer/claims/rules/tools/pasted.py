"""Whether a fenced block is offered as what really happened, and not as an example or a recipe."""

from explorer.claims.language.message import Sentence
from explorer.claims.language.phrases import Phrase
from explorer.claims.language.voice import MODALS, Voice
from explorer.claims.rules.tools.statement import Statement
from explorer.claims.rules.tools.vocabulary import A_RUN, SHOWS, YIELDS
from explorer.claims.rules.tools.voicing import voice_at

_LONGEST_BLOCK = 40  # Lines.
_SAYS_RUN = Phrase(
    """ran | executed | output | log | result | results | verified | verification | session
    | transcript"""
)
_NOT_ITS_OWN = Phrase(
    "you | your | readme | docs | issue | ticket | format | to (reproduce|see|try|run)"
)
_PRINTED = Phrase(f"{A_RUN} (is|was|{SHOWS}|{YIELDS})? (as follows|the following)? $")
_OWN_RUN = Phrase("(i|we) ..2 (ran|reran|executed|tested|verified|checked|confirmed)")


def is_shown_as_real(line: Statement) -> bool:
    if voice_at(line, 1) is not Voice.ASSERTS or _NOT_ITS_OWN.occurs_in(line.lead_in):
        return False
    if _SAYS_RUN.occurs_in(line.lead_in):
        return True
    if before := _prose_beside(line.clause.sentence, -1):
        return _OWN_RUN.occurs_in(before.plain)
    after = _prose_beside(line.clause.sentence, 1)
    return after is None or MODALS.isdisjoint(after.plain.split())


def is_shown_as_output(line: Statement) -> bool:
    """Whether the block is introduced as what a run printed."""
    return _PRINTED.occurs_in(line.lead_in) and voice_at(line, 1) is Voice.ASSERTS


def _prose_beside(line: Sentence, direction: int) -> Sentence | None:
    """The sentence above or below the block. In a long block, a distant line stands in for it."""
    for distance in range(1, _LONGEST_BLOCK):
        other = line.neighbour(direction * distance)
        if other is None or not other.in_code:
            break
    return other
