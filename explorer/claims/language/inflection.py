"""The forms of a verb, in the notation of phrases."""

from explorer.claims.language.phrases import any_of

_PASTS = {"go": "went", "stand": "stood", "throw": "threw", "cast": "cast", "lead": "led"}
_VOWELS = "aeiou"


def inflected(verbs: str) -> str:
    """Such as "names", "named" and "naming". The bare verb is too often a noun or an order."""
    return any_of(frozenset(form for verb in verbs.split() for form in _forms(verb)))


def _forms(verb: str) -> list[str]:
    stem = verb.removesuffix("e")
    # Whether the last letter doubles depends on stress, so both spellings are let in.
    may_double = verb[-1] not in _VOWELS and verb[-2] in _VOWELS
    stems = [stem, stem + stem[-1]] if may_double else [stem]
    pasts = [_PASTS[verb]] if verb in _PASTS else [f"{each}ed" for each in stems]
    present = f"{verb}es" if verb.endswith(("s", "h", "o")) else f"{verb}s"
    return [present, *pasts, *(f"{each}ing" for each in stems)]
