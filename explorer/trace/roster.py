"""The actors of one cell, each under one spelling."""

from collections.abc import Iterator
from dataclasses import replace

from explorer.trace.events import Actor


class Roster:
    def __init__(self) -> None:
        self._actors: dict[str, Actor] = {}
        self._spellings: dict[str, str] = {}
        self.revision = 0  # Rises with each change, so that an index of names knows it is stale.

    def __iter__(self) -> Iterator[Actor]:
        return iter(list(self._actors.values()))

    def __len__(self) -> int:
        return len(self._actors)

    def __contains__(self, name: str) -> bool:
        return name in self._actors

    def __getitem__(self, name: str) -> Actor:
        return self._actors[name]

    def parent_of(self, name: str) -> str | None:
        actor = self._actors.get(name)
        return actor.parent if actor else None

    def spelling(self, name: str) -> str:
        """The roster's way to write a name that may be in another letter case."""
        if actor := self._actors.get(name):
            return actor.name
        return self._spellings.setdefault(name.casefold(), name)

    def declare(self, actor: Actor) -> None:
        self._spellings.setdefault(actor.name.casefold(), actor.name)
        parent = actor.parent and self.spelling(actor.parent)
        self._actors[actor.name] = replace(actor, parent=parent)
        self.revision += 1

    def admit(self, name: str) -> str:
        """Add an actor who appears undeclared, and return the roster's spelling."""
        if actor := self._actors.get(name):
            return actor.name
        name = self.spelling(name)
        if name not in self._actors:
            self.declare(Actor(name=name))
        return name
