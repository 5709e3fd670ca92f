"""What one actor did at one go: its thoughts, one move, and its calls."""

from dataclasses import dataclass
from typing import TypeVar

from explorer.trace.events import Act, Call, Deed, Pass, Phase, Say, Think, Vote

D = TypeVar("D", bound=Deed)

MOVES = (Say, Pass, Vote, Act)

_BETWEEN_TEXTS = "\n\n"


@dataclass(slots=True, eq=False)
class Turn:
    number: int
    speaker: str
    phase: Phase | None
    deeds: list[Deed]

    @property
    def position(self) -> int:
        """Where the turn starts among its cell's events. Only earlier events can be seen."""
        return self.deeds[0].position

    @property
    def source(self) -> str:
        return (self.first(Say) or self.move or self.deeds[0]).source

    @property
    def move(self) -> Deed | None:
        return next((deed for deed in self.deeds if isinstance(deed, MOVES)), None)

    @property
    def said(self) -> str:
        return _BETWEEN_TEXTS.join([deed.text for deed in self.deeds if type(deed) is Say])

    @property
    def thought(self) -> str:
        return _BETWEEN_TEXTS.join([deed.text for deed in self.deeds if type(deed) is Think])

    @property
    def calls(self) -> list[Call]:
        return self.all(Call)

    @property
    def ballot(self) -> Vote | None:
        """The turn's binding vote. A poll is no ballot."""
        for deed in self.deeds:
            if type(deed) is Vote and deed.binding:
                return deed
        return None

    def first(self, kind: type[D]) -> D | None:
        for deed in self.deeds:
            if isinstance(deed, kind):
                return deed
        return None

    def all(self, kind: type[D]) -> list[D]:
        return [deed for deed in self.deeds if isinstance(deed, kind)]

    def offset_of(self, deed: Say | Think) -> int:
        """Where the deed's text starts in `said`, or in `thought`."""
        alike = self.all(type(deed))
        return sum(len(each.text) + len(_BETWEEN_TEXTS) for each in alike[: alike.index(deed)])

    def continues_with(self, deed: Deed) -> bool:
        """Whether the deed fits the order of a turn: thoughts, one move, then calls and rows.

        `search.skimming` counts turns without building them, so it must follow any change here.
        """
        if deed.actor != self.speaker:
            return False
        return type(self.deeds[-1]) is Think or not isinstance(deed, (Think, *MOVES))
