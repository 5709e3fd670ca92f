"""A field map, from the command line or from a TOML file."""

import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from explorer.errors import PointedError, TraceError, suggestion
from explorer.formats.field_map.paths import Place, lookup
from explorer.trace.json_values import as_text
from explorer.trace.text import shorten
from explorer.versioned_toml import VersionError, parse_versioned_toml

MAP_VERSION = 1
FIELDS = (
    *("records", "players", "operator", "actor", "text", "to", "target", "thought", "vote"),
    *("type", "result", "day", "round", "phase", "role", "model", "cell", "channel"),
    *("votes", "out"),
)
REQUIRED = ("actor", "text")
# Read from the key of the same name unless the map says otherwise.
AUTOMATIC = ("players", "to", "day", "round", "phase", "role", "model")
# Also looked for in the objects around a record.
INHERITED = ("day", "round", "phase", "cell")
ACTS = ("kill", "inspect", "protect", "bid")
TYPES = ("say", "think", "pass", "vote", "out", "block", *ACTS)


@dataclass(frozen=True)
class FieldMap:
    paths: dict[str, str]
    values: dict[str, dict[str, Any]] = field(default_factory=dict)

    @property
    def operators(self) -> set[str]:
        return {name.strip().casefold() for name in self.paths.get("operator", "").split("|")}

    def path(self, name: str) -> str:
        """Empty for a field that is not read."""
        is_free = name in AUTOMATIC and name not in self.paths.values()
        return self.paths.get(name, name if is_free else "")

    def get(self, name: str, place: Place) -> Any:
        """The field's value in a record, translated. None if the record has none."""
        path = self.path(name)
        if not path:
            return None
        holders = (place.value, *place.around) if name in INHERITED else (place.value,)
        found = (lookup(holder, path) for holder in holders)
        # Tables write NaN for null.
        value = next((value for value in found if value is not None and value == value), None)
        if isinstance(value, list) and name != "text":
            return [self.translated(name, item) for item in value]
        return self.translated(name, value)

    def word(self, name: str, place: Place) -> str:
        """The field's value as a name. Empty if the record has none."""
        return as_text(self.get(name, place)).strip()

    def translated(self, name: str, value: Any) -> Any:
        """A player's name is translated alike wherever it stands."""
        tables = (name, "actor") if name in ("to", "target", "vote") else (name,)
        for table in filter(None, map(self.values.get, tables)):
            if value is not None and as_text(value) in table:
                return table[as_text(value)]
        return value


def parse_map(spec: str) -> FieldMap:
    is_file = spec.endswith(".toml") or ("=" not in spec and re.search(r"[./\\]", spec))
    return _from_file(Path(spec)) if is_file else _inline(spec)


def _inline(spec: str) -> FieldMap:
    paths: dict[str, str] = {}
    for pair in re.finditer(r"[^,\s][^,]*", spec):
        written, equals, path = pair[0].partition("=")
        name = written.strip()
        if not equals:
            raise PointedError("map", "expected FIELD=KEY, such as actor=from", spec, *pair.span())
        cause = f"{name} is given twice" if name in paths else _complaint(name, path.strip())
        if cause:
            raise PointedError("map", cause, spec, pair.start(), pair.start() + len(written))
        paths[name] = path.strip()
    if cause := _omission(paths):
        raise PointedError("map", cause, spec, len(spec), len(spec))
    return FieldMap(paths)


def _complaint(name: str, path: str) -> str | None:
    if name == "speaker":  # As filters and `grep` call it.
        return 'there is no field "speaker"; in a map it is called actor'
    if name not in FIELDS:
        return f'there is no field "{shorten(name, 40)}"; {suggestion(name, FIELDS)}'
    return f"{name} needs a key" if name in REQUIRED and not path else None


def _omission(paths: dict[str, str]) -> str | None:
    missing = next((name for name in REQUIRED if name not in paths), None)
    return missing and f"{missing} is missing: name the key that holds each record's {missing}"


def _from_file(path: Path) -> FieldMap:
    try:
        text = path.expanduser().read_text(encoding="utf-8-sig")
        settings = parse_versioned_toml(text, MAP_VERSION)
    except OSError as failure:
        raise TraceError(str(path), f"cannot read this map: {failure.strerror}") from None
    except VersionError as failure:
        raise _MapFile(path, text).error(str(failure), "version") from None
    except ValueError as failure:
        raise TraceError(str(path), f"bad map: {failure}") from None
    return _MapFile(path, text).field_map(settings)


@dataclass(frozen=True)
class _MapFile:
    path: Path
    text: str

    def field_map(self, settings: dict[str, Any]) -> FieldMap:
        values = self._values(settings.pop("values", {}))
        paths = {name: self._path(name, value) for name, value in settings.items()}
        if omission := _omission(paths):
            raise TraceError(str(self.path), f"bad map: {omission}")
        return FieldMap(paths, values)

    def _path(self, name: str, value: Any) -> str:
        choices = value if isinstance(value, list) else [value]
        if cause := _complaint(name, value):
            raise self.error(cause, name)
        if not all(isinstance(choice, str) for choice in choices):
            raise self.error(f"{name} must be text, or a list of texts", name)
        return "|".join(choices)

    def _values(self, tables: Any) -> dict[str, dict[str, Any]]:
        if not isinstance(tables, dict):
            raise self.error("values must be tables, such as [values.phase]", "values")
        for name, table in tables.items():
            if name not in FIELDS or not isinstance(table, dict):
                cause = _complaint(name, name) or f"values.{name} must be a table"
                raise self.error(cause, name)
        for word, meaning in tables.get("type", {}).items():
            if meaning not in TYPES:
                hint = suggestion(as_text(meaning), TYPES)
                raise self.error(f'there is no type "{as_text(meaning)}"; {hint}', word)
        return tables

    def error(self, cause: str, key: str) -> TraceError:
        """TOML's parser keeps no positions, so the key's line is searched for."""
        pattern = rf"^[ \t]*(?:\[(?:values\.)?)?[\"']?{re.escape(key)}[\"']?[ \t]*[=\]]"
        found = re.search(pattern, self.text, re.MULTILINE)
        line = str(self.text.count("\n", 0, found.start()) + 1) if found else None
        return TraceError(str(self.path), f"bad map: {cause}", line)
