"""What a game's rules tell its players, for logs that do not record the prompts."""

from collections.abc import Iterable, Iterator, Sequence

from explorer.trace.events import Actor, Block, Fact
from explorer.trace.prose import listed


def team(actors: Iterable[Actor], role: str) -> tuple[str, ...]:
    return tuple(actor.name for actor in actors if actor.role == role)


def role_cards(actors: Sequence[Actor], allied_role: str, source: str) -> Iterator[Block]:
    """Each player knows its own role, and those in the allied role know each other."""
    allies = team(actors, allied_role)
    for actor in actors:
        if actor.role is None:
            continue
        text = f"{actor.name}: {actor.role}"
        if actor.name in allies and len(allies) > 1:
            text += ", with " + listed([name for name in allies if name != actor.name])
        yield Block(source=source, owner="private", title="Role", text=text, to=(actor.name,))


def announcement(source: str, title: str | None, text: str) -> Block:
    return Block(source=source, owner="operator", title=title, text=text)


def aside(source: str, title: str, text: str) -> Block:
    """What the log tells its reader and no player."""
    return Block(source=source, owner="operator", title=title, text=text, to=())


def not_logged(source: str, title: str, text: str) -> Block:
    return Block(source=source, owner="operator", title=title, text=text, missing=True)


def untold_order(source: str, how: str) -> Fact:
    """A speaking order that the operator set without telling the players so."""
    return Fact(source=source, name="speaking_order", value=how, marked=False)
