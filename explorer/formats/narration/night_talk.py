"""Who hears what is said at night, in a log that names no listeners."""

from collections.abc import Iterable, Iterator, Mapping

from explorer.formats.narration.roles import wakes_alone
from explorer.trace import events as ev


def heard_by_those_awake(events: Iterable[ev.Event]) -> Iterator[ev.Event]:
    """Those are the ones who speak that night, so its talk is held back until it ends."""
    held: list[ev.Event] = []
    living: dict[str, str | None] = {}  # With their roles.
    is_night = False
    for event in events:
        if isinstance(event, (ev.CellStart, ev.Join)):
            living.update((actor.name, actor.role) for actor in event.actors)
        elif isinstance(event, ev.Out):
            living.pop(event.target, None)
        elif isinstance(event, ev.Phase):
            yield from _addressed(held, living)
            held, is_night = [], event.name == "night"
        if held or (is_night and _is_open_talk(event)):
            held.append(event)
        else:
            yield event
    yield from _addressed(held, living)


def night_audience(
    speaker: str, awake: tuple[str, ...], roles: Mapping[str, str | None]
) -> tuple[str, ...]:
    """A seer or a doctor neither hears the wolves nor is heard by them."""
    if wakes_alone(roles.get(speaker)):
        return (speaker,)
    return tuple(name for name in awake if not wakes_alone(roles.get(name)))


def _is_open_talk(event: ev.Event) -> bool:
    return isinstance(event, (ev.Say, ev.Vote)) and event.to is None


def _addressed(night: list[ev.Event], living: dict[str, str | None]) -> list[ev.Event]:
    talk = [event for event in night if isinstance(event, ev.Deed) and _is_open_talk(event)]
    awake = tuple(dict.fromkeys(deed.actor for deed in talk))
    if not living.keys() <= set(awake):
        for deed in talk:
            deed.to = night_audience(deed.actor, awake, living)
    return night
