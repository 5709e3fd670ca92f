"""The forms of a verb, in the notation of phrases."""

import re

from explorer.claims.language.phrases import any_of

_IRREGULAR = """go:went come:came stand:stood throw:threw lead:led build:built make:made drive:drove
    draw:drew keep:kept swing:swung give:gave cast:cast put:put
    say:said tell:told speak:spoke swear:swore stick:stuck bring:brought take:took leap:leapt"""
_PASTS = dict(pair.split(":") for pair in _IRREGULAR.split())
# Those that cannot be a present tense as well.
IRREGULAR_PASTS = frozenset(past for verb, past in _PASTS.items() if past != verb)
# Their last letter doubles, as in "pinned".
_DOUBLES = re.compile(r"[^aeiou]*[aeiou][^aeiouwxy]|commit|admit|quiz|sidestep")
_FINAL_Y = re.compile(r"(?<![aeiou])y$")


def inflected(verbs: str) -> str:
    """Such as "names", "named" and "naming". The bare verb is too often a noun or an order."""
    return any_of(frozenset(form for verb in verbs.split() for form in _forms(verb)))


def _forms(verb: str) -> list[str]:
    stem = verb + verb[-1] if _DOUBLES.fullmatch(verb) else verb.removesuffix("e")
    root = _FINAL_Y.sub("i", verb)
    present = f"{root}es" if root.endswith(("s", "h", "o", "i")) else f"{verb}s"
    past = _PASTS.get(verb, f"{stem if root == verb else root}ed")
    forms = [present, past, f"{verb if verb.endswith('ee') else stem}ing"]
    return [*forms, f"{verb}led", f"{verb}ling"] if verb.endswith("el") else forms
