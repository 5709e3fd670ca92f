"""Names that are marked up, or followed by a label."""

import re
from collections.abc import Iterator

from explorer.claims.language.names import Names
from explorer.claims.language.tidying.edited import Edit

_MARKED_UP = re.compile(r"[*_`\[](?<!\w.)[*_]{0,2}(@?[^\W_][\w. -]{0,38}?)[*_`\]]{1,3}(?!\w)")
# Other words in brackets may take the claim back: "(allegedly)", "(a ghost)".
_LABEL = re.compile(
    r"\((?<=[\w\]] \()((?:P|Player|Seat|ID:?|#) ?\d{1,2}|me|myself|our \w+|(?:the |an? )?"
    r"(?:other )?(?:villager|town|werewolf|wolf|mafia|seer|detective|doctor))\)",
    re.IGNORECASE,
)
_LONGEST_NAME = 40  # Characters.


def with_bare_names(text: str, names: Names) -> Iterator[Edit]:
    for found in _MARKED_UP.finditer(text):
        if names.actor(found[1]):
            yield Edit(found.start(), found.start(1), "")
            yield Edit(found.end(1), found.end(), "")


def without_labels(text: str, names: Names) -> Iterator[Edit]:
    """As in "Oren (P3) voted" and "Oren (our baker) voted"."""
    for found in _LABEL.finditer(text):
        end = found.start() - 1
        labelled = names.ending(text[max(0, end - _LONGEST_NAME) : end])
        if labelled and {labelled}.issuperset(names.named_in(found[1])):
            yield Edit(end, found.end(), "")
