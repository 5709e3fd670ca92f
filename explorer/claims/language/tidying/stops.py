"""Full stops and commas that were left out, or that something else stands for."""

import re
from collections.abc import Iterator

from explorer.claims.language.modifiers import joined
from explorer.claims.language.names import Names
from explorer.claims.language.plain import plain_words
from explorer.claims.language.tidying.edited import Edit
from explorer.claims.language.voice import CONDITION, DOUBT, MODALS, NEGATIONS, is_reported
from explorer.trace.prose import vocabulary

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

# What follows one of these belongs to it, whatever comes between.
_LEADS_ON = MODALS | vocabulary(
    "if think believe that like the a an and or is was be had has have did"
)
_SENTENCE_BREAK = re.compile(r"[.!?] |\n")
_LOOK_BACK = 120  # Characters.


def with_stops(text: str, names: Names) -> Iterator[Edit]:
    """A gesture such as "*leans in*" is a sentence of its own, and an emoji may end one."""
    ends = [each.end() for pattern in (_GESTURE, _EMOJI, _TILDE) for each in pattern.finditer(text)]
    return (Edit(end, end, ". ") for end in sorted(ends) if _may_stop(sentence_so_far(text, end)))


def with_spaces(text: str, names: Names) -> Iterator[Edit]:
    ends = (found.end() for found in _RUN_ON.finditer(text))
    return (Edit(end, end, " ") for end in ends if _may_stop(sentence_so_far(text, end)))


def with_commas(text: str, names: Names) -> Iterator[Edit]:
    """A harness that logs to CSV may put spaces for commas, and a space on each side of a tag."""
    lacks_commas = "," not in text
    for found in _SPACES.finditer(text):
        start, end = found.span()
        before = text[text.rfind(" ", 0, start) + 1 : start]
        if before[-1:].isalnum():
            padding = before.startswith("@") + text.startswith("@", end)
            is_comma = end - start - padding == 2 and text[end : end + 1] not in "-–—\n"
            is_comma = is_comma and lacks_commas and _may_stop(sentence_so_far(text, start)[-3:])
            yield Edit(start, end, ", " if is_comma else " ")


def sentence_so_far(text: str, end: int) -> list[str]:
    return plain_words(_SENTENCE_BREAK.split(text[max(0, end - _LOOK_BACK) : end])[-1])


def leads_on(words: list[str]) -> bool:
    return not (_LEADS_ON.isdisjoint(words[-1:]) and NEGATIONS.isdisjoint(words[-2:]))


def _may_stop(words: list[str]) -> bool:
    """A stop must not cut a claim off from the "if" or the "I doubt" that sets it aside."""
    plain = joined(words)
    sets_aside = CONDITION.occurs_in(plain) or DOUBT.occurs_in(plain) or is_reported(plain)
    return not (sets_aside or leads_on(words))
