"""A likely map for a log in no known format, from the names of its keys."""

import re
from collections.abc import Iterable
from itertools import islice
from typing import Any, NamedTuple

from explorer.formats.document import Document
from explorer.formats.field_map.clock import number_in
from explorer.formats.field_map.kinds import kind_of
from explorer.formats.field_map.outcomes import days_and_talk, outcome_keys
from explorer.formats.field_map.paths import EVERY, Place, lookup, paths_in, places, steps_of
from explorer.formats.field_map.records import LOOK_AHEAD, SAMPLE, first_lines, record_lists
from explorer.formats.field_map.spec import AUTOMATIC, INHERITED, FieldMap
from explorer.trace.json_values import as_text

LONGEST_NAME = 40
# Keys that can hardly mean anything else.
SPEAKER_KEYS = ("actor", "speaker", "player", "agent")
TEXT_KEYS = ("text", "content", "message", "utterance", "speech", "statement", "public_message")
# The keys that harnesses use for each field, likeliest first.
USUAL_KEYS = {
    "actor": "actor speaker from sender author player agent who user username name character role",
    "text": f"{' '.join(TEXT_KEYS)} said say msg body line response",
    "type": "type event event_type kind action action_type message_type",
    "to": "to recipients visible_to audience receivers recipient receiver",
    "channel": "channel visibility is_private private is_public public",
    "thought": "thought thoughts reasoning thinking private_reasoning private_thought",
    "vote": "vote voted_for ballot vote_target",
    "target": "target victim eliminated",
    "day": "day",
    "round": "round",
    "phase": "phase stage",
    "role": "role character player_role speaker_role agent_role",
    "cell": "game match episode session conversation run",
}
_SUFFIXES = ("", "name", "id", "number", "num")
_SIDE_LIST = re.compile(r"thought|reason|private|secret|vote|ballot|mafia|wol[fv]", re.I)
_OF_A_WHOLE_GAME = ("players", "winner")


class Guess(NamedTuple):
    field_map: FieldMap
    rows: list[Place]  # The first records, on which it rests.

    def __str__(self) -> str:
        """Such as "records=chat,actor=from,text=content"."""
        return ",".join(f"{name}={key}" for name, key in self.field_map.paths.items())


def guess_map(document: Document) -> Guess | None:
    """None if nothing looks like messages."""
    is_lines = document.json is None
    whole = first_lines(document) if is_lines else document.json
    is_table = is_lines and not document.head_records
    lists = dict(record_lists(whole))
    paths = sorted(lists, key=lambda path: (_is_a_side_list(path), -len(lists[path])))
    candidates = [(path, _first_rows(whole, path)) for path in paths[:SAMPLE]]
    for path, rows in [*candidates, ("", [Place(whole)])]:
        # Any prose with commas is a table of sorts, so there only the header's words count.
        fields = _fields(rows, by_content=not is_table)
        if {"actor", "text"} <= fields.keys():
            days = places(Place(whole), days_and_talk(path)[0]) if EVERY in path else []
            is_nested = bool(days) and not (is_lines and path.count(EVERY) == 1)
            is_a_day = is_nested and not _holds_a_game(days[0].value)
            fields |= outcome_keys(rows, days[:LOOK_AHEAD] if is_a_day else [])
            if is_nested and "cell" not in fields and _starts_at_a_game(path, rows[0], is_lines):
                fields["cell"] = EVERY
            path = path.removeprefix(f"{EVERY}.") if is_lines else path
            return Guess(FieldMap(({"records": path} if path else {}) | fields), rows)
    return None


def is_called(path: str, *keys: str) -> bool:
    name = "".join(filter(str.isalnum, path.rpartition(".")[2].casefold()))
    return any(name == key.replace("_", "") + suffix for key in keys for suffix in _SUFFIXES)


def _first_rows(whole: Any, path: str) -> list[Place]:
    lists = (place for place in places(Place(whole), path) if isinstance(place.value, list))
    return list(islice((row for place in lists for row in place.children()), LOOK_AHEAD))


def _is_a_side_list(path: str) -> bool:
    """Thoughts and ballots may outnumber the speeches."""
    return bool(_SIDE_LIST.search(path.rpartition(".")[2]))


def _starts_at_a_game(path: str, row: Place, is_lines: bool) -> bool:
    """Whether the path's first `*` stands for games. That for the lines does not count."""
    stars = [index for index, step in enumerate(steps_of(path)) if step == EVERY][is_lines:]
    end = stars[1] + 1 if len(stars) > 1 else None
    return any(map(_holds_a_game, row.around[::-1][stars[0] + 1 : end]))


def _holds_a_game(holder: Any) -> bool:
    """And not a day or a round of one."""
    keys = holder if isinstance(holder, dict) else ()
    is_timed = any(is_called(key, "day", "round", "phase") for key in keys)
    return not is_timed and any(key in keys for key in _OF_A_WHOLE_GAME)


def _fields(rows: list[Place], *, by_content: bool) -> dict[str, str]:
    free = _values_by_path(row.value for row in rows)
    around = _values_by_path(rows[0].around if rows else (), depth=1)
    fields = {}
    for name, keys in USUAL_KEYS.items():
        choices = around | free if name in INHERITED else free
        called = (path for key in keys.split() for path in choices if is_called(path, key))
        if path := next((path for path in called if _fits(name, choices[path])), None):
            fields[name] = path
            free.pop(path, None)
    for name in ("text", "actor"):
        if by_content and name not in fields and (path := _by_content(name, free)):
            fields[name] = path
            del free[path]
    if by_content and "actor" not in fields and _alternates(rows, fields.get("type", "")):
        fields["actor"] = fields.pop("type")
    return _tidied(fields, free, rows)


def _values_by_path(records: Iterable[Any], depth: int = 3) -> dict[str, list[Any]]:
    values: dict[str, list[Any]] = {}
    for record in records:
        for path, value in paths_in(record, depth):
            if value is not None and not isinstance(value, dict):
                values.setdefault(path, []).append(value)
    return values


def _fits(name: str, values: list[Any]) -> bool:
    if name in ("day", "round"):
        return any(number_in(value) is not None for value in values)
    if name in ("actor", "type", "cell", "phase"):
        return not any(isinstance(value, list) for value in values)
    return True


def _by_content(name: str, free: dict[str, list[Any]]) -> str | None:
    """Whatever they are called, the actor is a short name that recurs, and the text is long."""
    texts = {path: [v for v in values if isinstance(v, str)] for path, values in free.items()}
    longest = {path: max(values, key=len) for path, values in texts.items() if values}
    if name == "text":
        wordy = (path for path, text in longest.items() if " " in text)
        return max(wordy, key=lambda path: len(longest[path]), default=None)
    short = (path for path, text in longest.items() if len(text) <= LONGEST_NAME)
    recurring = [path for path in short if 1 < len(set(texts[path])) < len(texts[path])]
    return min(recurring, key=lambda path: " " in longest[path], default=None)


def _alternates(rows: list[Place], path: str) -> bool:
    """LangChain's `type` is the speaker."""
    return {"human", "ai"} <= {as_text(lookup(row.value, path)) for row in rows}


def _tidied(
    fields: dict[str, str], free: dict[str, list[Any]], rows: list[Place]
) -> dict[str, str]:
    phases = (FieldMap(fields).word("phase", row) for row in rows if "phase" in fields)
    if "type" not in fields and any(kind_of(phase) == "out" for phase in phases):
        fields["type"] = fields["phase"]
    if "type" not in fields:
        fields.pop("target", None)  # Without a type it could be the object of anything.
    if {"actor", "text"} <= fields.keys():
        fields["actor"] = "|".join(_actor_keys(fields, free, rows))
    if "vote" in fields and "text" in fields:
        spoken = [row.value for row in rows if lookup(row.value, fields["text"])]
        if 2 * sum(bool(lookup(row, fields["vote"])) for row in spoken) > len(spoken):
            del fields["vote"]  # Given with most speeches, it is only how the speaker leans.
    fields |= {name: "" for name in ("day", "round") if name in free and name not in fields}
    implied = {name for name in AUTOMATIC if fields.get(name) == name != fields.get("type")}
    return {name: fields[name] for name in USUAL_KEYS if name in fields.keys() - implied}


def _actor_keys(fields: dict[str, str], free: dict[str, list[Any]], rows: list[Place]) -> list[str]:
    """Speeches, ballots and deaths may each have their own word for the player."""
    others = (
        path for path in free if is_called(path, *SPEAKER_KEYS) and _fits("actor", free[path])
    )
    keys = [fields["actor"], *others]
    spoken = [row.value for row in rows if lookup(row.value, fields["text"])]
    speeches = {key: sum(lookup(each, key) is not None for each in spoken) for key in keys}
    speaker = max(keys, key=speeches.__getitem__)
    # Beside a text, a second key may name whom a narrator speaks of.
    silent = [key for key in keys if key != speaker and not speeches[key] and "type" in fields]
    return [speaker, *silent, *(["voter"] if "voter" in free else [])]
