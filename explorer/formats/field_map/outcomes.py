"""The ballots and deaths that a log keeps beside a day's speeches, as records of their own."""

import re
from collections.abc import Iterator
from typing import Any

from explorer.formats.field_map.paths import EVERY, Place, lookup, paths_in, places, steps_of
from explorer.formats.field_map.spec import FieldMap
from explorer.trace.json_values import as_text, leaves

_VOTES = re.compile(r"(?:(?:day|final|voting)[._])?(?:votes|ballots)", re.I)
_OUT = re.compile(
    r"(?:(?:day|night|voting)[._]|mafia_|(?:were)?wolf_)?(?:eliminated|eliminations?|lynched"
    r"|executed|exiled|voted_out|killed|kill|deaths?|died)(?:_player|_by_vote|_at_night)?",
    re.I,
)
_VOTER = "voter|voter_name|voter_id|player|player_id|agent|from"
_CHOICE = "target|vote|voted_for|vote_for|target_id|choice|to"
_BY_VOTE = re.compile(r"vot|lynch|execut|exil|banish", re.I)
_AT_NIGHT = re.compile(r"night|kill|victim", re.I)


class Outcome(Place):
    """A record with one key, which is the map's `votes` or one of its `out`."""


class Doubt(Outcome):
    """A death that may have come here, or only after the day's talk."""


def outcome_keys(rows: list[Place], days: list[Place]) -> dict[str, str]:
    """The likely `votes` and `out` of a map."""
    held = [found for day in days for found in paths_in(day.value, depth=2) if found[1]]
    logged = [found for row in rows for found in paths_in(row.value, depth=2)]
    votes = (key for key, value in held + logged if _VOTES.fullmatch(key) and ballots_in(value))
    out = dict.fromkeys(key for key, _ in held if _OUT.fullmatch(key))
    fields = {"votes": next(votes, ""), "out": "|".join(sorted(out, key=lambda k: not cause_in(k)))}
    return {name: keys for name, keys in fields.items() if keys}


def ballots_in(table: Any) -> list[tuple[str, str]]:
    """Each voter with a choice. Empty for a tally, and for any shape that is not known."""
    pairs: list[tuple[Any, Any]] = []
    if isinstance(table, list):
        pairs = [(lookup(each, _VOTER), lookup(each, _CHOICE)) for each in table]
    for key, value in table.items() if isinstance(table, dict) else ():
        if isinstance(value, list):
            pairs += [(voter, key) for voter in value]
        else:
            pairs.append((key, lookup(value, _CHOICE) if isinstance(value, dict) else value))
    cast = [(voter, choice) for voter, choice in pairs if choice is not None]
    return cast if all(isinstance(name, str) for pair in cast for name in pair) else []


def cause_in(key: str) -> str | None:
    """None for a key such as `eliminated`."""
    return "vote" if _BY_VOTE.search(key) else "night" if _AT_NIGHT.search(key) else None


def days_and_talk(path: str) -> tuple[str, str]:
    """A path such as `days.*.talk`, cut after its last `*`."""
    steps = steps_of(path)
    cut = len(steps) - steps[::-1].index(EVERY) if EVERY in steps else 0
    return ".".join(steps[:cut]), ".".join(steps[cut:])


def with_outcomes(root: Place, path: str, field_map: FieldMap) -> Iterator[Place]:
    days, talk = days_and_talk(path)
    for day in places(root, days):
        rows = [row for each in places(day, talk) for row in each.children()]
        yield from _in_order(day, rows, field_map)


def _in_order(day: Place, rows: list[Place], field_map: FieldMap) -> list[Place]:
    """A night may open its day or close it. Whether its victim takes part in the day says which."""
    is_day = ["night" not in field_map.word("phase", row).lower() for row in rows]
    dusk = len(rows) - is_day[::-1].index(True) if any(is_day) else len(rows)
    dawn = is_day.index(True) if any(is_day) else dusk
    votes = _held(day, field_map.path("votes"))[:1]
    present = {name for _, table in votes for pair in ballots_in(table.value) for name in pair}
    kinds = (field_map.word(name, row) for row in rows for name in ("phase", "type"))
    has_vote = present or any(field_map.word("vote", row) for row in rows)
    is_timed = has_vote or dawn == dusk or any("vot" in kind.lower() for kind in kinds)
    present |= {field_map.word("actor", row) for row in rows[dawn:dusk]}
    first: list[Place] = []
    last: list[Place] = []
    verdict = [
        Place(*table) if _is_night(day) else _as(Outcome, key, table) for key, table in votes
    ]
    for key, held in _held(day, field_map.path("out")):
        for death in held.children() if isinstance(held.value, list) else [held]:
            words = " ".join(as_text(leaf) for _, leaf in leaves(death.value))
            takes_part = any(re.search(rf"\b{re.escape(n)}\b", words) for n in present if n)
            if not takes_part and cause_in(key) != "vote":
                first.append(_as(Outcome if is_timed else Doubt, key, death))
            if takes_part or not is_timed or cause_in(key) == "vote":
                (last if cause_in(key) == "night" else verdict).append(_as(Outcome, key, death))
    return [*rows[:dawn], *first, *rows[dawn:dusk], *verdict, *rows[dusk:], *last]


def _held(day: Place, keys: str) -> list[tuple[str, Place]]:
    found = ((key, place) for key in keys.split("|") if key for place in places(day, key))
    return [(key, place) for key, place in found if place.value not in (None, "", [], {})]


def _as(kind: type[Outcome], key: str, place: Place) -> Place:
    return kind({key: place.value}, place.pointer, place.around)


def _is_night(day: Place) -> bool:
    """Its votes are then the wolves'."""
    is_numbered = isinstance(lookup(day.value, "night|night_number"), int)
    return is_numbered or "night" in as_text(lookup(day.value, "phase|type|name")).lower()
