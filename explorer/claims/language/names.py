"""Names as people write them: "Dr. Vance", "VANCE", "@vance", "Player 4", "P4", a bare "4"."""

import re
from collections import defaultdict
from collections.abc import Iterable
from copy import copy

from explorer.claims.language.lazy import lazy
from explorer.claims.language.plain import NAME, rough_words
from explorer.trace.events import Actor
from explorer.trace.prose import vocabulary

_HONORIFIC = r"(?:(?:Mr|Mrs|Ms|Dr|DR|MR)\.?\s{1,2})?"
_SUFFIXES = ("san", "kun", "chan", "sama")  # Honorifics, as in "Oren-san".
_NO_SHORT_FORM = vocabulary(
    "the mr mrs ms dr doctor player agent bot model user speaker villager werewolf wolf mafia seer"
    " detective town game master"
)
_NUMBERED = re.compile(r"([^\W\d_]+)[\W_]*0*(\d+)\W?")
# Of names that no roster holds, only these can be told from any other word.
SEAT = re.compile(
    r"(?P<stem>(?:Player(?<!\wPlayer)|Agent(?<!\wAgent))[ _]?)(?P<number>\d{1,2})\b(?![.,:%-]\w)"
)
_PIECES = re.compile(r"[^\W\d_]+|\d+")
# Names that are also verbs are no names before these words: "May I", "Will you vote".
_AS_VERB = r"(?!(?:May|Will|Mark)\s(?:I|we|my|be|the|you\s(?!are|have|were|said|seem))\b)"
# A bare number is a player only where a count makes no sense, as it does in "1 is dead".
_BARE_NUMBER = (
    r"(?<!ay\s)(?<!ound\s)(?<!ight\s)(?<!urn\s)(?<![-.:/$])(?:"
    r"{n}(?=['’]s\b|(?<!\b1)\s(?:is|was|has|hasn|isn|didn)\b|\s(?:seems|said|claimed|keeps)\b"
    r"|,\syou|\s(?:voted|accused|followed)\s(?:for\s|against\s)?\d)"
    r"|(?:(?<=\bfor\s)|(?<=against\s)|(?<=voted\s)|(?<=accused\s)|(?<=suspect\s)|(?<=layers\s)"
    r"|(?<=\d\sand\s)|(?<=\d,\s)|(?<=@))"
    r"{n}(?![-:/%]|\.\d"
    r"|\s(?!(?:and|on|in|yesterday|today|last|voted|have|are|were|both|all|each|also)\b)\w))"
)


class Names:
    def __init__(self, actors: Iterable[Actor]) -> None:
        owners: dict[str, set[str]] = defaultdict(set)
        full_names: dict[str, str] = {}
        spellings: set[str] = set()
        numbers: set[str] = set()
        pieces: set[str] = set()
        for actor in actors:
            full_names[_key(actor.name)] = actor.name
            for form in _forms(actor):
                owners[_key(form)].add(actor.name)
                pieces.update(_rough_pieces(form))
                if form.isdecimal():
                    numbers.add(form)
                else:
                    spellings.update(_spellings(form))
        self._actors = {key: min(names) for key, names in owners.items() if len(names) == 1}
        self._actors |= full_names
        self.everyone = list(full_names.values())
        self._tokens: dict[str | None, str] = {n: f"p{i}name" for i, n in enumerate(self.everyone)}
        self._resolved: dict[str, str | None] = {}
        self.words = frozenset([*pieces, *_SUFFIXES])  # The rough words that may be part of a name.
        choices = sorted(spellings, key=len, reverse=True) or ["(?!)"]
        if numbers:
            choices.append(_BARE_NUMBER.format(n=f"(?:{'|'.join(sorted(numbers))})"))
        # The look-ahead lets the scan pass over most words at their first letter.
        initials = "".join({key[0] for key in owners if key}).upper()
        initials += "".join({spelling[0] for spelling in spellings if spelling[0].isalpha()})
        self._pattern = re.compile(
            rf"(?=[@MD{re.escape(initials)}])(?<!\w)(?:@|{_AS_VERB}){_HONORIFIC}"
            rf"({'|'.join(choices)})(?:-(?:{'|'.join(_SUFFIXES)}))?(?!\w)"
        )

    def suited_to(self, text: str) -> "Names":
        """Someone who writes no capitals writes none in names either."""
        return self._caseless if text.replace("I", "i").islower() else self

    @lazy
    def _caseless(self) -> "Names":
        names = copy(self)
        names._pattern = re.compile(rf"(?!(?:will|may)\b){self._pattern.pattern}", re.IGNORECASE)
        return names

    def actor(self, written: str) -> str | None:
        """The one actor whom this name or short form stands for."""
        if written not in self._resolved:
            self._resolved[written] = self._actors.get(_key(written))
        return self._resolved[written]

    def named_in(self, text: str) -> list[str]:
        return [actor for actor in map(self.actor, self._pattern.findall(text)) if actor]

    def ending(self, text: str) -> str | None:
        """The actor whose name the text ends with."""
        last = (found for found in self._pattern.finditer(text) if found.end() == len(text))
        return next((self.actor(found[1]) for found in last), None)

    def as_tokens(self, text: str) -> str:
        """The text with each name as one word, the same for all the ways to write it."""
        return self._pattern.sub(
            lambda name: f" {self._tokens.get(self.actor(name[1]), 'someone')}", text
        )

    def starts_in(self, text: str) -> list[int]:
        return [found.start() for found in self._pattern.finditer(text)]

    def replace(self, text: str) -> tuple[str, list[str | None]]:
        """The text with NAME for each name, and whom each stands for (None if several could)."""
        pieces = self._pattern.split(text.replace(NAME, " "))
        return f" {NAME}".join(pieces[::2]), list(map(self.actor, pieces[1::2]))


def _key(name: str) -> str:
    pieces = _PIECES.findall(name.casefold())
    return "".join(piece.lstrip("0") or "0" for piece in pieces) or name


def _forms(actor: Actor) -> list[str]:
    forms = [form for form in (actor.name, *actor.aliases) if form.strip()]
    if numbered := _NUMBERED.fullmatch(actor.name):
        stem, number = numbered.groups()
        return [*forms, f"{stem[0]}{number}", number]
    words = [word for word in re.split(r"[\s._]+", actor.name) if len(word) > 2 and word.isalpha()]
    return forms + [word for word in words if word.casefold() not in _NO_SHORT_FORM]


def _rough_pieces(form: str) -> list[str]:
    """Every rough word of any way to write it."""
    if numbered := _NUMBERED.fullmatch(form):
        stem, number = numbered.groups()
        form = f"{stem} {number} 0{number} {stem}{number} {stem}0{number}"
    return rough_words(f"Mr Mrs Ms Dr {form}")


def _spellings(form: str) -> set[str]:
    """Patterns for one form. Lower case counts only where it cannot be an ordinary word."""
    if numbered := _NUMBERED.fullmatch(form):
        stem, number = numbered.groups()
        cases = {stem, stem.upper(), stem.title(), stem.lower()}
        return {rf"{case}[\s_\-#\[]{{0,2}}0?{number}\]?" for case in cases}
    cases = {form, form.upper(), form.title()}
    patterns = {r"\.?[\s_]{1,3}".join(map(re.escape, re.split(r"\.?[\s_]+", c))) for c in cases}
    return patterns | {f"(?<=@){re.escape(form.lower())}"}
