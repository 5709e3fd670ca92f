"""Private reasoning, under a label of its own or at the start of a speech."""

import re

from explorer.formats.narration.labels import Label

_THOUGHT = re.compile(r"\b(?:private(?:ly)?|thinks|thinking|thoughts?|reasoning|inner)\b", re.I)
_REASONING = r"(?:private )?(?:thinking|thoughts?|reasoning)"
_FORMS = [
    re.compile(form, re.I | re.S)
    for form in (
        rf"{_REASONING}:(.*?)\n *(?:response|speech|says|message):",
        r"<think(?:ing)?>(.*?)</think(?:ing)?>",
        rf"<details>\s*<summary>{_REASONING}</summary>(.*?)</details>",
    )
]


def marks_a_thought(label: Label) -> bool:
    return bool(_THOUGHT.search(label.note))


def thought_and_speech(text: str) -> tuple[str, str]:
    """The thought is empty if there is none."""
    for found in filter(None, (form.match(text) for form in _FORMS)):
        return found[1].strip(), text[found.end() :].strip()
    return "", text
