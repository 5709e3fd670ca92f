"""Lines that were wrapped at a margin."""

import re
from collections.abc import Iterator

from explorer.claims.language.names import Names
from explorer.claims.language.plain import rough_words
from explorer.claims.language.splitting import without_fenced_code
from explorer.claims.language.tidying.edited import Edit
from explorer.claims.language.tidying.stops import leads_on, sentence_so_far

_LINE_BREAK = re.compile(r"\n(?<![.!?…:\n]\n)[ \t]*(?![-*•+>#|]|\d+[.)]\s)(?=(\S+))")
_WRAPPED_AT = range(40, 161)  # Columns.
_LOWER_CASE_WORD = re.compile(r"[a-z]++(?![/_]|\.\w)")
_REST_OF_A_SENTENCE = re.compile(rf"{_LOWER_CASE_WORD.pattern}.*(?:[.!?…]|:$)", re.MULTILINE)
_NO_PROSE = ("#", "$ ", "|")  # A heading, a command or a row of a table.


def unwrapped(text: str, names: Names) -> Iterator[Edit]:
    """The longest line of any text looks full, so a margin needs some other sign too."""
    breaks = list(_after_full_lines(without_fenced_code(text), names))
    sign = _LOWER_CASE_WORD if len(breaks) > 1 else _REST_OF_A_SENTENCE
    has_margin = any(sign.match(text, found.end()) for found in breaks)
    for found in breaks:
        if has_margin or leads_on(sentence_so_far(text, found.start())):
            yield Edit(*found.span(), " ")


def _after_full_lines(text: str, names: Names) -> Iterator[re.Match[str]]:
    """The breaks in mid-sentence where the next word would not have fitted on the line."""
    width = max(map(len, text.split("\n")))
    if width not in _WRAPPED_AT:
        return
    # Some end each sentence with a line break alone.
    writes_stops = text.rstrip('"”*) \n').endswith((*".!?…",))
    for found in _LINE_BREAK.finditer(text):
        line, word = text[text.rfind("\n", 0, found.start()) + 1 : found.start()], found[1]
        is_capital_anyway = not names.words.isdisjoint(rough_words(word)) or word == "I"
        goes_on = (writes_stops and is_capital_anyway) or (
            not word[0].isupper() and (writes_stops or not text[0].islower())
        )
        if goes_on and len(line) + len(word) >= width and not line.startswith(_NO_PROSE):
            yield found
