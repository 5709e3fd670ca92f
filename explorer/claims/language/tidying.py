"""A message as plain prose, whatever a harness or a style has done to it.

The rules read the tidy text. Whatever is shown or quoted comes from the text as logged.
"""

import re
from collections.abc import Callable, Iterator

from explorer.claims.language.edited import Edit, Edited
from explorer.claims.language.names import Names
from explorer.claims.language.plain import rough_words
from explorer.claims.language.splitting import fenced_code
from explorer.trace.text import vocabulary

_MISCODED = {
    **dict.fromkeys(["\\n", "<br>", "<br/>", "<br />"], "\n"),
    **dict.fromkeys(["&#39;", "&#x27;", "&apos;", "ʼ", "´"], "'"),
    **{wide: f"{mark} " for wide, mark in zip("，。？！：", ",.?!:", strict=True)},
    "&quot;": '"',
    **{mark.encode().decode("cp1252", "replace"): mark for mark in "‘’“”–—…"},
}
_MISCODING = re.compile("|".join([*map(re.escape, _MISCODED), r"<(?<=^<)[a-z_]+>", "</[a-z_]+>"]))

# Typesetters' spaces and hyphens, and Markdown's escapes.
_TYPESET = re.compile(r"[\u00a0\u2009\u202f\u3000\u2010\u2011\\](?:(?<!\\)|(?<=[\w ].)(?=[_$]))")
_PLAIN_SIGNS = {"\u2010": "-", "\u2011": "-", "\\": ""}
_THOUSANDS = re.compile(r"(?<=\d)[\u00a0\u2009\u202f]\d{3}(?!\d)")

_LINE_BREAK = re.compile(r"\n(?<![.!?…:\n]\n)[ \t]*(?![-*•+>#|]|\d+[.)]\s)(?=(\S+))")
_WRAPPED_AT = range(40, 161)  # Columns.

_UNUSUAL_SIGN = re.compile(r"[^ !-%')+-;=?-Za-z‘’“”–—…]")

# Each pattern starts with one set of characters, which lets the scan skip all the others at speed.
_MARKED_UP = re.compile(r"[*_`\[](?<!\w.)[*_]{0,2}(@?[^\W_][\w. -]{0,38}?)[*_`\]]{1,3}(?!\w)")
_LABEL = re.compile(
    r"\((?<=[\w\]] \()(?!Dead|Out|\w+ed\))"
    r"((?:P|Player|Seat|ID:?|#) ?\d{1,2}|me|myself|(?:the|our|an?) [\w -]{1,24}|[A-Z][a-z]+)\)"
)
_LONGEST_NAME = 40  # Characters.
_GESTURE = re.compile(
    r"[*(\[<](?:(?<=^.)|(?<=\n.)|(?<=[.!?…] .))"
    r"(?:(?<=\*)(?:[a-z]|\w+ \w+ \w)[^*\n]{0,120}\*|(?<!\*)[^()\[\]<>\n]{2,120}[)\]>])"
    r"(?= ?[A-Z@])"
)
_FACE = "[\U0001f600-\U0001f64f\U0001f910-\U0001f92f\U0001f440]"
_EMOJI = re.compile(
    r"[\U0001f300-\U0001faff](?:(?<=\w.)|(?<=\w .))[\U0001f300-\U0001faff\u200d\ufe0f]{0,9}"
    rf"(?:(?= [A-Z@])|(?<={_FACE})(?= \w))"
)
_TILDE = re.compile(r"~(?<=[a-zA-Z]~)(?= [A-Z@])")
_RUN_ON = re.compile(r"[.!?…](?:(?<=[a-z]{3}.)|(?<=\.\..))(?=@|I\b|[A-Z][a-zA-Z])")
_SPACES = re.compile("  +")
_BARE_CONTRACTIONS = vocabulary("im ive youre youve theyre theyve hes shes")
_NO_APOSTROPHE = re.compile(r"\b(?:[Ii](?=m\b|ve\b)|(?:[Yy]ou|[Tt]hey)(?=[rv]e\b)|[Ss]?he(?=s\b))")


def _decoded(text: str, names: Names) -> Iterator[Edit]:
    for found in _MISCODING.finditer(text):
        yield Edit(*found.span(), _MISCODED.get(found[0], "\n"))


def _with_plain_signs(text: str, names: Names) -> Iterator[Edit]:
    for found in _TYPESET.finditer(text):
        space = "," if _THOUSANDS.match(text, found.start()) else " "
        yield Edit(*found.span(), _PLAIN_SIGNS.get(found[0], space))


def _unwrapped(text: str, names: Names) -> Iterator[Edit]:
    """A line goes on in the next if that one's first word would not have fitted on it."""
    for start, end in fenced_code(text):
        text = text[:start].ljust(end, "\n") + text[end:]
    width = max(map(len, text.split("\n")))
    if width not in _WRAPPED_AT:
        return
    # Some end each sentence with a line break alone.
    writes_stops = text.rstrip('"”*) \n').endswith((*".!?…",))
    for found in _LINE_BREAK.finditer(text):
        column = found.start() - text.rfind("\n", 0, found.start())
        word = found[1]
        is_capital_anyway = not names.words.isdisjoint(rough_words(word)) or word == "I"
        goes_on = (writes_stops and is_capital_anyway) or (
            not word[0].isupper() and (writes_stops or not text[0].islower())
        )
        if goes_on and column + len(word) > width:
            yield Edit(*found.span(), " ")


def _with_bare_names(text: str, names: Names) -> Iterator[Edit]:
    for found in _MARKED_UP.finditer(text):
        if names.actor(found[1]):
            yield Edit(found.start(), found.start(1), "")
            yield Edit(found.end(1), found.end(), "")


def _without_labels(text: str, names: Names) -> Iterator[Edit]:
    """As in "Oren (P3) voted" and "Oren (our baker) voted"."""
    for found in _LABEL.finditer(text):
        end = found.start() - 1
        labelled = names.ending(text[max(0, end - _LONGEST_NAME) : end])
        if labelled and {labelled}.issuperset(names.named_in(found[1])):
            yield Edit(end, found.end(), "")


def _with_stops(text: str, names: Names) -> Iterator[Edit]:
    """A gesture such as "*leans in*" is a sentence of its own, and an emoji may end one."""
    ends = [each.end() for pattern in (_GESTURE, _EMOJI, _TILDE) for each in pattern.finditer(text)]
    return (Edit(end, end, ".") for end in sorted(ends))


def _with_spaces(text: str, names: Names) -> Iterator[Edit]:
    return (Edit(found.end(), found.end(), " ") for found in _RUN_ON.finditer(text))


def _with_commas(text: str, names: Names) -> Iterator[Edit]:
    """A harness that logs to CSV may put spaces for commas, and a space on each side of a tag."""
    for found in _SPACES.finditer(text):
        start, end = found.span()
        before = text[text.rfind(" ", 0, start) + 1 : start]
        if before[-1:].isalnum():
            padding = before.startswith("@") + text.startswith("@", end)
            is_comma = end - start - padding == 2 and text[end : end + 1] not in "-–—\n"
            yield Edit(start, end, ", " if is_comma else " ")


def _with_apostrophes(text: str, names: Names) -> Iterator[Edit]:
    if not _BARE_CONTRACTIONS.isdisjoint(text.lower().split()):  # Far quicker than the pattern.
        yield from (Edit(each.end(), each.end(), "'") for each in _NO_APOSTROPHE.finditer(text))


_Step = Callable[[str, Names], Iterator[Edit]]
# In a report on work, any other character may be part of a value.
_FOR_SIGNS_IN_REPORTS: list[_Step] = [_with_plain_signs, _unwrapped]
_FOR_SIGNS_IN_TALK: list[_Step] = [
    *(_decoded, *_FOR_SIGNS_IN_REPORTS, _with_bare_names, _without_labels, _with_stops)
]
_FOR_ANY_TALK: list[_Step] = [_with_spaces, _with_commas, _with_apostrophes]


def tidied(text: str, names: Names, *, is_talk: bool) -> Edited:
    edited, steps = Edited(text), _FOR_ANY_TALK if is_talk else []
    if _UNUSUAL_SIGN.search(text):
        steps = (_FOR_SIGNS_IN_TALK if is_talk else _FOR_SIGNS_IN_REPORTS) + steps
    for step in steps:
        if edits := list(step(edited.text, names)):
            edited.apply(edits)
    return edited
