"""Characters that were miscoded, typeset, escaped or left out."""

import re
from collections.abc import Iterator

from explorer.claims.language.names import Names
from explorer.claims.language.splitting import mask, without_fenced_code
from explorer.claims.language.tidying.edited import Edit
from explorer.trace.prose import vocabulary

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

_BARE_CONTRACTIONS = vocabulary("im ive youre youve theyre theyve hes shes")
_NO_APOSTROPHE = re.compile(r"\b(?:[Ii](?=m\b|ve\b)|(?:[Yy]ou|[Tt]hey)(?=[rv]e\b)|[Ss]?he(?=s\b))")


def decoded(text: str, names: Names) -> Iterator[Edit]:
    for found in _MISCODING.finditer(text):
        yield Edit(*found.span(), _MISCODED.get(found[0], "\n"))


def with_plain_signs(text: str, names: Names) -> Iterator[Edit]:
    for found in _TYPESET.finditer(text):
        space = "," if _THOUSANDS.match(text, found.start()) else " "
        yield Edit(*found.span(), space if found[0].isspace() else "-")


def unescaped(text: str, names: Names) -> Iterator[Edit]:
    if "\\" in text:
        for word in _ESCAPED_WORD.finditer(mask(without_fenced_code(text), [])):
            yield from (
                Edit(at, at + 1, "")
                for at, sign in enumerate(word[0], word.start())
                if sign == "\\"
            )


def with_apostrophes(text: str, names: Names) -> Iterator[Edit]:
    if not _BARE_CONTRACTIONS.isdisjoint(text.lower().split()):  # Far quicker than the pattern.
        yield from (Edit(each.end(), each.end(), "'") for each in _NO_APOSTROPHE.finditer(text))
