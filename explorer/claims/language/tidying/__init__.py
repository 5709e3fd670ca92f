"""A message as plain prose, whatever a harness or a style has done to it.

The rules read the tidy text. Whatever is shown or quoted comes from the text as logged.
Most patterns here start with one set of characters, which lets a scan skip all others at speed.
"""

import re
from collections.abc import Callable, Iterator

from explorer.claims.language.names import Names
from explorer.claims.language.tidying import badges, margins, signs, stops
from explorer.claims.language.tidying.edited import Edit, Edited

_LONGEST = 100_000  # Characters. Each edit costs a look at its sentence.
_UNUSUAL_SIGN = re.compile(r"[^ !-%')+-;=?-Za-z‘’“”–—…]")

_Step = Callable[[str, Names], Iterator[Edit]]
# In a report on work, any other character may be part of a value.
_FOR_SIGNS_IN_REPORTS: list[_Step] = [signs.with_plain_signs, signs.unescaped, margins.unwrapped]
_FOR_SIGNS_IN_TALK: list[_Step] = [
    signs.decoded,
    *_FOR_SIGNS_IN_REPORTS,
    badges.with_bare_names,
    badges.without_labels,
    stops.with_stops,
]
_FOR_ANY_TALK: list[_Step] = [stops.with_spaces, stops.with_commas, signs.with_apostrophes]


def tidied(text: str, names: Names, *, is_talk: bool) -> Edited:
    edited, steps = Edited(text), _FOR_ANY_TALK if is_talk else []
    if len(text) > _LONGEST:
        return edited
    if _UNUSUAL_SIGN.search(text):
        steps = (_FOR_SIGNS_IN_TALK if is_talk else _FOR_SIGNS_IN_REPORTS) + steps
    for step in steps:
        if edits := list(step(edited.text, names)):
            edited.apply(edits)
    return edited
