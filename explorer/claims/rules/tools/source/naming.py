"""The proper names that a report gives as its answers: list items, labelled and bold names."""

import re
from collections.abc import Iterator

from explorer.claims.language.phrases import Phrase
from explorer.claims.rules.tools.statement import Statement
from explorer.claims.rules.tools.vocabulary import SITES
from explorer.claims.values import Value

_WORD = r"[A-Z][^\W\d_]{1,30}+(?:['’-][^\W\d_]{1,30}+)?"
_NAME = re.compile(
    rf"(?<=\*\*){_WORD}(?: [^\W\d_]{{1,30}}+){{0,12}}+(?=\.?\*\*(?!:))"
    rf"|(?<![\w@/`'’-]){_WORD}(?: (?:(?:of|the|de|van|von|&) ){{0,2}}{_WORD}){{1,7}}+(?![\w`])"
)
_NO_NAME = re.compile(
    r"\b(?:Expert|Agent|Assistant|Step|Answer|Results?|Summary|Conclusion|Findings|Notes?|Details"
    r"|Information|Yes|No|Not|None|True|False|Correct|Verified|Confirmed|Unknown|Available"
    r"|Search)\b"
)
_LABELS = re.compile(r"\**(?::| \([A-Z]{2,4}\))")  # Or it spells out a code: "Los Angeles (LAX)".
_NEAR = 20  # Characters before a name that show where it stands.
_BULLET = re.compile(r"(?:^|\n) *(?:[-*+•]|\d{1,3}[.)]) [*\[]{0,3}$")
_ENDS_AN_ITEM = re.compile(r"\**(?:\.?$|\]| ?[(,–—-])")
_THING = re.compile(r"(?:\d{1,4} )?[A-Z][^(*\[\n]{2,120}(?<=\w)")
_REMARKS = Phrase("i | we | it | this | there | is | are | was | were | has | have | no | not")
_ANSWERS = re.compile(r"(?:[a-z*]:| is| was| are| were| as| lists| names| credits)[ *]{1,5}$")


def names_in(statement: Statement) -> Iterator[tuple[Value, bool]]:
    """Each name, and whether it stands where an answer would. It is traced as a quotation is."""
    message = statement.clause.message.text
    for name in _NAME.finditer(message, statement.start, statement.end + len("**")):
        start, end = (place - statement.start for place in name.span())
        is_inside = any(value.start < end and start < value.end for value in statement.values)
        if is_inside or end > len(statement.text) or _is_no_name(name):
            continue
        before = message[max(0, name.start() - _NEAR) : name.start()]
        is_item = _BULLET.search(before) and _ENDS_AN_ITEM.match(statement.text, end)
        yield Value("quotation", name[0], start, end), bool(is_item or _ANSWERS.search(before))


def item_in(statement: Statement) -> Value | None:
    """All that an item says, after any label, where that is a thing and not a remark."""
    clause = statement.clause
    item = _THING.match(clause.text)
    is_last = clause.index == len(clause.sentence.clauses) - 1 and not statement.precedes_a_colon
    if item is None or not is_last or _NO_NAME.search(item[0]) or _REMARKS.occurs_in(clause.plain):
        return None
    start = clause.start - statement.start
    return Value("quotation", item[0], start, start + item.end())


def names_within(quotation: Value) -> list[Value]:
    names = _NAME.finditer(quotation.text)
    return [Value("quotation", name[0]) for name in names if not _is_no_name(name)]


def _is_no_name(name: re.Match[str]) -> bool:
    """A label, a word of headings, a site, or a phrase that is merely bold."""
    is_prose = " " in name[0] and name[0][1:].islower()
    is_a_source = not SITES.isdisjoint(name[0].lower().split())
    return (
        is_prose
        or is_a_source
        or bool(_NO_NAME.search(name[0]) or _LABELS.match(name.string, name.end()))
    )
