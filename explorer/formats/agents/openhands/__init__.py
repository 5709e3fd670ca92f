"""OpenHands: the events of its SDK or the actions and observations before it, however gathered."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from explorer.formats.agents.chat.conversation import Conversation
from explorer.formats.agents.chat.reading import all_records, records_in, whole_document
from explorer.formats.agents.chat.run import Run
from explorer.formats.agents.openhands import classic, event_files, sdk
from explorer.formats.decoding.file_report import printable_path
from explorer.formats.document import Document, Record
from explorer.formats.format import Format
from explorer.formats.shapes.lookup import Json, dig, objects_at, text_at
from explorer.trace.events import Event, Gap

_LIST_KEYS = ("history", "trajectory", "events", "items")
_SAMPLED = 20  # How many items are looked at to tell what a list holds.


def _holds_events(items: Any) -> bool:
    sample = items[:_SAMPLED] if isinstance(items, list) else []
    halves = (half for item in sample for half in (item if isinstance(item, list) else [item]))
    return any(classic.is_event(each) or sdk.is_event(each) for each in halves)


def _list_key(run: Any) -> str | None:
    return next((key for key in _LIST_KEYS if _holds_events(dig(run, key))), None)


def _is_event_list(document: Document) -> bool:
    return _holds_events(document.head_records if document.json is None else document.json)


def recognises(document: Document) -> bool:
    runs = [document.json, *(document.head_records or objects_at(document.json)[:_SAMPLED])]
    is_stored = event_files.is_state(document) or event_files.is_first_event(document)
    return is_stored or _is_event_list(document) or any(map(_list_key, runs))


@whole_document
def read(document: Document) -> Iterator[Event]:
    root = document.json
    if event_files.is_state(document):
        model = text_at(root, "agent", "llm", "model")
        run = Run(document.source("/id"), text_at(root, "id"), harness="openhands", model=model)
        yield from _play(run, document.source("/id"), event_files.records(document), model)
    elif event_files.is_first_event(document):
        session, source = document.path.absolute().parent.parent, document.source(1)
        run = Run(source, printable_path(Path(session.name)), harness="openhands")
        yield from _play(run, source, event_files.records(document))
    elif _is_event_list(document):
        source = document.source(1 if root is None else "/0")
        items = all_records(document) if root is None else _events_in(root, document.source(""))
        yield from _play(Run(source, harness="openhands"), source, items)
    elif isinstance(root, dict):
        yield from _read_run(root, document.source(""))
    else:
        for item in all_records(document):
            if isinstance(item, Gap):
                yield item
            else:
                yield from _read_run(item.value, item.source + (":" if root is None else ""))


def _read_run(record: Json, place: str) -> Iterator[Event]:
    """`instance`, `test_result` and `report`, which hold the answer and the score, are not read."""
    key = _list_key(record)
    task = text_at(record, "instance_id")
    model = text_at(record, "metadata", "llm_config", "model")
    model = model or text_at(record, "metadata", "llm", "model")
    source = place.removesuffix(":") or f"/{key}/0"
    run = Run(source, task, harness="openhands", task=task, model=model)
    if key is None:
        run.gap(source, text_at(record, "error") or "this run has no events")
    items = _events_in(record[key], f"{place}/{key}") if key else ()
    yield from _play(run, source, items, model)


def _events_in(items: list[Any], place: str) -> Iterator[Record | Gap]:
    """Early evaluations pair each action with its observation."""
    pairs = {f"{place}/{index}": item for index, item in enumerate(items) if isinstance(item, list)}
    for item in records_in(items, place):
        if item.source in pairs:
            yield from records_in(pairs.pop(item.source), item.source)
        else:
            yield item


def _play(run: Run, source: str, items: Iterable[Record | Gap], model: str = "") -> Iterator[Event]:
    agent = Conversation.start(run, source, model=model)
    old, new = classic.Player(agent), sdk.Player(agent)
    for item in items:
        run.read(item, lambda event, place: (new if "kind" in event else old).add(event, place))
        yield from run.take()
    old.finish()
    yield from run.take()


FORMAT = Format(
    name="openhands",
    summary="OpenHands trajectories, evaluation output and SDK conversations",
    recognised_by="events with `action`, `observation` or `kind`, or `base_state.json`",
    recognises=recognises,
    read=read,
    companions=event_files.companions,
)
