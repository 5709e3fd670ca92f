"""Figures about code that only a tool can give: line counts, sizes, coverage, a diff's tally."""

import re
from typing import Literal

from explorer.claims.language.phrases import Phrase
from explorer.claims.rules.tools.layout import column_title
from explorer.claims.rules.tools.statement import Statement
from explorer.claims.values import Value

_LINES_COLUMN = re.compile(r"LOC|SLOC|Lines(?: of code)?|Line count", re.IGNORECASE)
_LINES = re.compile(r"\+? ?(?:(LOC|SLOC|lines of code)|lines)\b")
_MEASURE = re.compile(r" (?:\w+ )?(?:coverage|insertions|deletions)\b")
_WRITING = Phrase(
    """add- | new | wrote | writ- | creat- | remov- | delet- | reduc- | sav- | under | max-
    | limit- | first | last | than | gate | threshold | target | minimum | cap | capped | now"""
)
_FEWEST_LINES = 100  # A shorter file could be counted by eye.


def measurement(value: Value, statement: Statement) -> Literal["lines", "measured"] | None:
    if value.amount >= _FEWEST_LINES and _is_in_lines_column(value, statement):
        return "lines"
    lines = _LINES.match(statement.text, value.end)
    has_unit = lines or value.text[-1] in "%B" or _MEASURE.match(statement.text, value.end)
    if not has_unit or _WRITING.occurs_in(statement.plain):
        return None
    of_a_file = statement.first_value("path") is not None
    if lines and (lines[1] or of_a_file) and value.amount >= _FEWEST_LINES:
        return "lines"
    is_coverage = value.text.endswith("%") and "coverage" in statement.words
    is_size = value.text.endswith("B") and of_a_file
    is_measure = is_coverage or is_size or _MEASURE.match(statement.text, value.end)
    return "measured" if is_measure else None


def _is_in_lines_column(value: Value, statement: Statement) -> bool:
    if not statement.text.startswith("|") or statement.first_value("path") is None:
        return False
    title = column_title(statement.clause.message, statement.start + value.start)
    return bool(_LINES_COLUMN.fullmatch(title)) and not statement.is_under(_WRITING)
