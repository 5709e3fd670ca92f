"""The speaking order, where narration gives it."""

import re

from explorer.formats.narration.cast import Cast, names_in
from explorer.formats.narration.labels import ORDER, label_of, without_emphasis
from explorer.trace.events import Fact

_SET_BY_OPERATOR = re.compile(r"random|shuffl|game master|moderator|operator|\bGM\b", re.I)


def speaking_order(text: str, source: str, cast: Cast) -> Fact | None:
    label = label_of(without_emphasis(text).replace("\n", " "))
    if not label or not ORDER.match(label.name):
        return None
    names = [cast.find(name) or name for name in names_in(label.text)]
    told = bool(_SET_BY_OPERATOR.search(text))
    return Fact(source=source, name="speaking_order", value=names or label.text, marked=told)
