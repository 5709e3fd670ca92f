"""Who hears what is said at night, in a log that names no listeners."""

from collections.abc import Iterable, Iterator

from explorer.trace import events as ev


def heard_by_those_awake(events: Iterable[ev.Event]) -> Iterator[ev.Event]:
    """Those are the ones who speak that night, so its talk is held back until it ends."""
    held: list[ev.Event] = []
    living: set[str] = set()
    is_night = False
    for event in events:
        if isinstance(event, (ev.CellStart, ev.Join)):
            living.update(actor.name for actor in event.actors)
        elif isinstance(event, ev.Out):
            living.discard(event.target)
        elif isinstance(event, ev.Phase):
            yield from _addressed(held, living)
            held, is_night = [], event.name == "night"
        if held or (is_night and _is_open_talk(event)):
            held.append(event)
        else:
            yield event
    yield from _addressed(held, living)


def _is_open_talk(event: ev.Event) -> bool:
    return isinstance(event, (ev.Say, ev.Vote)) and event.to is None


def _addressed(night: list[ev.Event], living: set[str]) -> list[ev.Event]:
    talk = [event for event in night if isinstance(event, ev.Deed) and _is_open_talk(event)]
    awake = tuple(dict.fromkeys(deed.actor for deed in talk))
    if not living <= set(awake):
        for deed in talk:
            deed.to = awake
    return night
