"""Werewolf Arena: a folder with the game's state in one file and its model calls in another."""

from collections.abc import Iterator
from pathlib import Path

from explorer.formats.document import Document
from explorer.formats.format import Format
from explorer.formats.games.arena.game import Game
from explorer.formats.shapes.node import Node, guarded
from explorer.trace.events import Event, Gap
from explorer.trace.json_values import as_text
from explorer.trace.text import shorten

STATE_FILES = ("game_complete.json", "game_partial.json")
CALLS_FILE = "game_logs.json"
SUFFIXES = ("", ".gz", ".zst")


def _is_state(document: Document) -> bool:
    return isinstance(document.json, dict) and {"seer", "werewolves"} <= document.json.keys()


def _is_calls(document: Document) -> bool:
    match document.json:
        case [{"eliminate": _, "investigate": _}, *_]:
            return True
    return False


def recognises(document: Document) -> bool:
    is_likely = '"seer"' in document.head or '"eliminate"' in document.head
    return is_likely and (_is_state(document) or _is_calls(document))


def _beside(document: Document, *names: str) -> Path | None:
    paths = (document.path.parent / (name + suffix) for name in names for suffix in SUFFIXES)
    return None if document.is_pipe else next((path for path in paths if path.is_file()), None)


def companions(document: Document) -> list[Path]:
    calls = _beside(document, CALLS_FILE) if _is_state(document) else None
    return [calls] if calls else []


def _both_files(document: Document) -> tuple[Document, Document | None]:
    if not _is_calls(document):
        path = _beside(document, CALLS_FILE)
        return document, document.companion(path) if path else None
    if path := _beside(document, *STATE_FILES):
        return document.companion(path), document
    raise document.error(f"Werewolf Arena's calls need {' or '.join(STATE_FILES)} beside them")


def read(document: Document) -> Iterator[Event]:
    state_file, calls_file = _both_files(document)
    if not isinstance(state_file.json, dict):
        raise state_file.flaw or state_file.error("not the state of a Werewolf Arena game")
    if calls_file is None or not _is_calls(calls_file):
        document.warn(f"no readable {CALLS_FILE} is beside it, so the views are reconstructed")
        calls_file = None
    state = Node(state_file.json, state_file.source(""))
    calls = Node(calls_file.json, calls_file.source("")) if calls_file else Node(None)
    game = Game(state, calls)
    yield from guarded(game.events(document.path.absolute().parent.name))
    if crash := as_text(state["error_message"].value).strip():
        cause = shorten(crash.rpartition("\n")[2], 120)
        if not game.has_turns:
            raise document.error(f"the game crashed before its first turn: {cause}")
        source = state["error_message"].source
        yield Gap(source=source, reason=f"the game crashed: {cause}", damaged=True)


FORMAT = Format(
    name="werewolf-arena",
    summary="Werewolf Arena games, with their recorded prompts",
    recognised_by="`game_complete.json` or `game_partial.json`, with `game_logs.json` beside it",
    recognises=recognises,
    read=read,
    companions=companions,
)
