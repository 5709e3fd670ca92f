"""A message as plain prose, whatever a harness or a style has done to it.

The rules read the tidy text. Whatever is shown or quoted comes from the text as logged.
"""

import re
from collections.abc import Callable, Iterator

from explorer.claims.language.edited import Edit, Edited
from explorer.claims.language.names import Names
from explorer.claims.language.plain import plain_words, rough_words
from explorer.claims.language.splitting import fenced_code, mask
from explorer.claims.language.voice import CONDITION, DOUBT, MODALS, NEGATIONS, is_reported
from explorer.trace.text import vocabulary

_MISCODED = {
    **dict.fromkeys(["<br>", "<br/>", "<br />"], "\n"),
    **dict.fromkeys(["&#39;", "&#x27;", "&apos;", "ʼ", "´"], "'"),
    **{wide: f"{mark} " for wide, mark in zip("，。？！：", ",.?!:", strict=True)},
    "&quot;": '"',
    **{mark.encode().decode("cp1252", "replace"): mark for mark in "‘’“”–—…"},
}
# Neither the start of "\neq" nor the end of "<b>one</b> word" breaks a line.
_BREAKS = r"\\n(?![a-z])|<(?<=^<)[a-z_]+>|</(?<![\w ]..)[a-z_]+>|</[a-z_]+>$"
_MISCODING = re.compile("|".join([*map(re.escape, _MISCODED), _BREAKS]))

_TYPESET = re.compile("[\u00a0\u2009\u202f\u3000\u2010\u2011]")  # Spaces, then hyphens.
_THOUSANDS = re.compile(r"(?<=\d)[\u00a0\u2009\u202f]\d{3}(?!\d)")
# Markdown's escapes. A word with any other backslash is a path or a formula.
_ESCAPED_WORD = re.compile(r"(?<!\S)(?:[^\s\\]*+\\[_$](?!_))++[^\s\\]*+(?!\S)")

# What follows one of these belongs to it, whatever comes between.
_LEADS_ON = MODALS | vocabulary(
    "if think believe that like the a an and or is was be had has have did"
)
_SENTENCE_BREAK = re.compile(r"[.!?] |\n")
_LOOK_BACK = 120  # Characters.

_LINE_BREAK = re.compile(r"\n(?<![.!?…:\n]\n)[ \t]*(?![-*•+>#|]|\d+[.)]\s)(?=(\S+))")
_WRAPPED_AT = range(40, 161)  # Columns.
_LOWER_CASE_WORD = re.compile(r"[a-z]++(?![/_]|\.\w)")
_REST_OF_A_SENTENCE = re.compile(rf"{_LOWER_CASE_WORD.pattern}.*(?:[.!?…]|:$)", re.MULTILINE)
_NO_PROSE = ("#", "$ ", "|")  # A heading, a command or a row of a table.

_UNUSUAL_SIGN = re.compile(r"[^ !-%')+-;=?-Za-z‘’“”–—…]")

# Each pattern starts with one set of characters, which lets the scan skip all the others at speed.
_MARKED_UP = re.compile(r"[*_`\[](?<!\w.)[*_]{0,2}(@?[^\W_][\w. -]{0,38}?)[*_`\]]{1,3}(?!\w)")
# Other words in brackets may take the claim back: "(allegedly)", "(a ghost)".
_LABEL = re.compile(
    r"\((?<=[\w\]] \()((?:P|Player|Seat|ID:?|#) ?\d{1,2}|me|myself|our \w+|(?:the |an? )?"
    r"(?:other )?(?:villager|town|werewolf|wolf|mafia|seer|detective|doctor))\)",
    re.IGNORECASE,
)
_LONGEST_NAME = 40  # Characters.
_GESTURE = re.compile(
    r"[*(\[<](?:(?<=^.)|(?<=\n.)|(?<=[.!?…] .))"
    r"(?:(?<=\*)(?:[a-z]|\w+ \w+ \w)[^*\n]{0,120}\*|(?<!\*)[^()\[\]<>\n]{2,120}[)\]>])"
    r"(?= ?[A-Z@])"
)
_EMOJI = re.compile(
    r"[\U0001f300-\U0001faff](?:(?<=\w.)|(?<=\w .))[\U0001f300-\U0001faff\u200d\ufe0f]{0,9}"
    r"(?= [A-Z@])"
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
        yield Edit(*found.span(), space if found[0].isspace() else "-")


def _unescaped(text: str, names: Names) -> Iterator[Edit]:
    if "\\" in text:
        for word in _ESCAPED_WORD.finditer(mask(_without_fenced_code(text), [])):
            yield from (
                Edit(at, at + 1, "")
                for at, sign in enumerate(word[0], word.start())
                if sign == "\\"
            )


def _unwrapped(text: str, names: Names) -> Iterator[Edit]:
    """The longest line of any text looks full, so a margin needs some other sign too."""
    breaks = list(_after_full_lines(_without_fenced_code(text), names))
    sign = _LOWER_CASE_WORD if len(breaks) > 1 else _REST_OF_A_SENTENCE
    has_margin = any(sign.match(text, found.end()) for found in breaks)
    for found in breaks:
        if has_margin or _leads_on(_sentence_so_far(text, found.start())):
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


def _without_fenced_code(text: str) -> str:
    pieces, done = [], 0
    for start, end in fenced_code(text):
        pieces += [text[done:start], "\n" * (end - start)]
        done = end
    return "".join([*pieces, text[done:]])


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
    return (Edit(end, end, ". ") for end in sorted(ends) if _may_stop(_sentence_so_far(text, end)))


def _with_spaces(text: str, names: Names) -> Iterator[Edit]:
    ends = (found.end() for found in _RUN_ON.finditer(text))
    return (Edit(end, end, " ") for end in ends if _may_stop(_sentence_so_far(text, end)))


def _may_stop(words: list[str]) -> bool:
    """A stop must not cut a claim off from the "if" or the "I doubt" that sets it aside."""
    plain = f" {' '.join(words)} "
    sets_aside = CONDITION.occurs_in(plain) or DOUBT.occurs_in(plain) or is_reported(plain)
    return not (sets_aside or _leads_on(words))


def _sentence_so_far(text: str, end: int) -> list[str]:
    return plain_words(_SENTENCE_BREAK.split(text[max(0, end - _LOOK_BACK) : end])[-1])


def _leads_on(words: list[str]) -> bool:
    return not (_LEADS_ON.isdisjoint(words[-1:]) and NEGATIONS.isdisjoint(words[-2:]))


def _with_commas(text: str, names: Names) -> Iterator[Edit]:
    """A harness that logs to CSV may put spaces for commas, and a space on each side of a tag."""
    lacks_commas = "," not in text
    for found in _SPACES.finditer(text):
        start, end = found.span()
        before = text[text.rfind(" ", 0, start) + 1 : start]
        if before[-1:].isalnum():
            padding = before.startswith("@") + text.startswith("@", end)
            is_comma = end - start - padding == 2 and text[end : end + 1] not in "-–—\n"
            is_comma = is_comma and lacks_commas and _may_stop(_sentence_so_far(text, start)[-3:])
            yield Edit(start, end, ", " if is_comma else " ")


def _with_apostrophes(text: str, names: Names) -> Iterator[Edit]:
    if not _BARE_CONTRACTIONS.isdisjoint(text.lower().split()):  # Far quicker than the pattern.
        yield from (Edit(each.end(), each.end(), "'") for each in _NO_APOSTROPHE.finditer(text))


_Step = Callable[[str, Names], Iterator[Edit]]
# In a report on work, any other character may be part of a value.
_FOR_SIGNS_IN_REPORTS: list[_Step] = [_with_plain_signs, _unescaped, _unwrapped]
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
