"""Logs whose keys leave no doubt, and which therefore open without a map."""

import re
from collections import defaultdict
from collections.abc import Iterator
from itertools import islice
from typing import Any

from explorer.formats.document import Document
from explorer.formats.field_map import reader
from explorer.formats.field_map.company import CHAT_ROLES
from explorer.formats.field_map.guess import SPEAKER_KEYS, TEXT_KEYS, Guess, guess_map, is_called
from explorer.formats.field_map.kinds import is_secret, is_team, kind_of
from explorer.formats.field_map.paths import lookup, steps_of
from explorer.formats.field_map.records import SAMPLE
from explorer.formats.format import Format
from explorer.formats.narration.labels import is_narrator
from explorer.trace.events import Event
from explorer.trace.json_values import as_text, leaves
from explorer.trace.prose import some_of
from explorer.trace.text import shorten

# Keys of a program's own log, or of an agent's calls, which a map cannot read.
_FOREIGN_KEYS = {"level", "severity", "tool", "tool_name", "tool_calls", "tool_call_id", "call_id"}
_SENDER_KEYS = ("from", "sender")
_MOST_LISTED = 6
# As a key of JSON or a column of a table. This spares most other files the guess.
_SPEAKER_KEY = re.compile(
    rf"(?:^|[\",;\t] ?)(?:{'|'.join(SPEAKER_KEYS + _SENDER_KEYS)})[ _-]?(?:name|id|num|number)?"
    r'(?:"\s*:\s*["\d]|"? *(?:[,;\t]|$))',
    re.IGNORECASE | re.MULTILINE,
)


def recognises(document: Document) -> bool:
    guess = guess_map(document) if _SPEAKER_KEY.search(document.head) else None
    return guess is not None and _is_sure(guess)


def read(document: Document) -> Iterator[Event]:
    guess = guess_map(document)
    if guess is None:
        raise document.error("no key holds a speaker and a text; name them with --map")
    if unread := [shorten(key, 40) for key in _unread_keys(guess)]:
        keys = some_of(unread, _MOST_LISTED)
        document.warn(f"read as --map '{guess}'; these keys name players and are not read: {keys}")
    return reader.read(guess.field_map, document)


def _is_sure(guess: Guess) -> bool:
    field_map, rows = guess
    # Beside a chat's roles, a sender is one of the agents in a message list.
    has_chat_roles = any(as_text(lookup(row.value, "role")) in CHAT_ROLES for row in rows)
    speaker_keys = SPEAKER_KEYS if has_chat_roles else SPEAKER_KEYS + _SENDER_KEYS
    has_plain_keys = is_called(_key(guess, "actor"), *speaker_keys) and is_called(
        _key(guess, "text"), *TEXT_KEYS
    )
    if not has_plain_keys or any(_FOREIGN_KEYS & _keys_of(row.value) for row in rows):
        return False
    spoken = [row for row in rows if field_map.word("actor", row) and field_map.get("text", row)]
    roles: dict[str, set[str]] = defaultdict(set)  # In which each speaker's messages were sent.
    for row in spoken:
        roles[field_map.word("actor", row)] |= {field_map.word("role", row)} & set(CHAT_ROLES)
    sent_as = [role for each in roles.values() for role in each]
    # A log of one assistant and its user, or of each agent's prompts, is a message list.
    is_chat = any(len(each) > 1 for each in roles.values()) or 0 < len(sent_as) == len({*sent_as})
    by_players = (row for row in spoken if not is_narrator(field_map.word("actor", row)))
    channels = ((row, field_map.word("channel", row)) for row in by_players)
    in_public = (row for row, channel in channels if not (is_secret(channel) or is_team(channel)))
    types = {field_map.word("type", row) for row in in_public} - {""}
    has_known_types = len(types) <= 1 or all(map(kind_of, types))
    return 1 < len(roles) < len(spoken) and has_known_types and not is_chat


def _key(guess: Guess, field: str) -> str:
    return guess.field_map.path(field).partition("|")[0]


def _keys_of(record: Any) -> set[str]:
    return set(record) if isinstance(record, dict) else set()


def _unread_keys(guess: Guess) -> list[str]:
    """Those that name players may hold ballots, deaths or listeners."""
    field_map, rows = guess
    names = {field_map.word("actor", row) for row in rows} - {""}
    paths = (*field_map.paths.values(), "players", "to")
    used = {step for path in paths for choice in path.split("|") for step in steps_of(choice)}
    holders = {id(each): each for row in rows for each in (row.value, *row.around)}
    unread = (
        key
        for holder in holders.values()
        for key in (holder if isinstance(holder, dict) else ())
        if key not in used and any(leaf in names for _, leaf in islice(leaves(holder[key]), SAMPLE))
    )
    return list(dict.fromkeys(unread))


FORMAT = Format(
    name="log",
    summary="Your own log of who said what, as JSON, JSON Lines or CSV",
    recognised_by="records with a key such as `speaker` or `from`, and one such as `text`",
    recognises=recognises,
    read=read,
)
