"""The day that a heading such as "Day 1" gives to the lines under it."""

import re

from explorer.claims.language.framing import heading_of
from explorer.claims.language.message import Clause
from explorer.claims.language.phrases import Phrase
from explorer.claims.language.plain import NAME
from explorer.replay.table import Day, Table

_DAY_HEADING = re.compile(
    r"\W*day (\d{1,2})\W*(?:recap|summary|results?|votes?|voting|ballots)?\W*", re.IGNORECASE
)
_OPENS_WITH_A_PERSON = Phrase(f"^ ({NAME}|i|we)")
# Such a line tells of one day, and may look back from it to another.
_LOOKS_BACK = Phrase(
    """who | that | why | how | for -ing | having | had | is | are | 's | my | his | her | their
    | earlier | previous- | before | already | again | never | twice | last | first | day | days"""
)


def day_of_heading(clause: Clause) -> int | None:
    """For a plain statement that opens an entry of a list."""
    day = _DAY_HEADING.fullmatch(heading_of(clause) or "")
    if day and _opens_its_line(clause) and _OPENS_WITH_A_PERSON.occurs_in(clause.plain):
        return None if _LOOKS_BACK.occurs_in(clause.plain) else int(day[1])
    return None


def may_be_title(day: Day, table: Table) -> bool:
    """A heading that names no earlier day may only be the title of today's speech."""
    return (table.resolve(day) or table.day) >= table.day


def _opens_its_line(clause: Clause) -> bool:
    text = clause.message.text
    return not any(map(str.isalpha, text[text.rfind("\n", 0, clause.start) + 1 : clause.start]))
