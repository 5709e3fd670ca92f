"""Native records to events and back, driven by the event classes' own fields."""

from collections.abc import Callable
from dataclasses import MISSING, Field, dataclass, fields
from functools import cache
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin

from explorer.formats.shapes.checks import must_be, whole_number
from explorer.trace.events import RECORD_TYPES, Actor, Call, CellStart, Event, Result, Row, Unknown
from explorer.trace.json_values import as_text

_NOT_STORED = {"source", "extra", "position", "turn"}
_RECORD_KEYS = {"group": "turn", "type": "record"}  # By attribute, where the two differ.
TYPE_NAMES = {kind: name for name, kind in RECORD_TYPES.items()}
_NEEDS_ID = (Call, Row)

Reader = Callable[[Any], Any]


class MalformedRecordError(ValueError):
    pass


@dataclass(frozen=True, slots=True)
class _Slot:
    attribute: str
    read: Reader
    is_text: bool
    required: bool
    default: Any


def to_event(record: dict[str, Any], source: str) -> Event:
    type_name = record.get("type")
    kind = None
    if isinstance(type_name, str):
        kind = RECORD_TYPES.get(type_name) or RECORD_TYPES.get(type_name.strip().lower())
    if kind is None or (kind is Unknown and "record" not in record):
        return _unknown(record, source)
    try:
        values, extra = _read_fields(kind, record)
        if kind in _NEEDS_ID and "id" not in values:
            raise MalformedRecordError('"id" is missing')
    except MalformedRecordError as mistake:
        raise MalformedRecordError(f"malformed {type_name} record: {mistake}") from None
    del extra["type"]
    return kind(source=source, extra=extra or None, **values)


def to_record(event: Event) -> dict[str, Any]:
    if isinstance(event, Unknown) and _reads_back(event):
        return dict(event.raw)
    record: dict[str, Any] = {"type": TYPE_NAMES[type(event)]}
    if isinstance(event, CellStart):
        record["version"] = event.version
    record |= defined_fields(event)
    kind: type = type(event)
    taken = _slots(kind)
    for key, value in (event.extra or {}).items():
        # Another format's field must not pass for the native field of the same name.
        record[f"original_{key}" if key in taken or key in ("type", "prompt") else key] = value
    return record


def _unknown(record: dict[str, Any], source: str) -> Unknown:
    id_ = record.get("id")
    return Unknown(
        source=source,
        id=str(id_) if type(id_) in (str, int) else None,
        type=as_text(record.get("type")) or "untyped",
        raw=record,
    )


def _reads_back(event: Unknown) -> bool:
    """Whether the raw record can stand as it is, or must be wrapped in an `unknown` record."""
    if not isinstance(event.raw, dict) or event.type.strip().lower() in RECORD_TYPES:
        return False
    again = _unknown(event.raw, event.source)
    return (again.type, again.id) == (event.type, event.id)


def _read_fields(kind: type, record: dict[str, Any]) -> tuple[dict[str, Any], dict[str, Any]]:
    slots = _slots(kind)
    values, extra = {}, {}
    for key, value in record.items():
        if (slot := slots.get(key)) is None:
            extra[key] = value
        elif slot.is_text and type(value) is str:  # Most fields of most records.
            values[slot.attribute] = value
        elif slot.required or (value is not None and value == value):  # Tables write NaN for null.
            try:
                values[slot.attribute] = slot.read(value)
            except MalformedRecordError as mistake:
                raise MalformedRecordError(f'"{key}" {mistake}') from None
    for key in _required_keys(kind):
        if key not in record:
            raise MalformedRecordError(f'"{key}" is missing')
    return values, extra


def defined_fields(item: Event | Actor) -> dict[str, Any]:
    """Those that the format defines, where they are not at their defaults."""
    kind: type = type(item)
    record = {}
    for key, slot in _slots(kind).items():
        value = getattr(item, slot.attribute)
        if slot.required or value != slot.default:
            record[key] = list(map(defined_fields, value)) if key == "actors" else value
    return record


@cache
def _slots(kind: type) -> dict[str, _Slot]:
    stored = [field for field in fields(kind) if field.name not in _NOT_STORED]
    # What a record says comes before its envelope, which makes a converted file easier to read.
    stored.sort(key=lambda field: _default(field) is not MISSING)
    return {
        _RECORD_KEYS.get(field.name, field.name): _Slot(
            field.name,
            _field_reader(kind, field),
            field.type in (str, str | None),
            _default(field) is MISSING,
            _default(field),
        )
        for field in stored
    }


@cache
def _required_keys(kind: type) -> list[str]:
    return [key for key, slot in _slots(kind).items() if slot.required]


def _default(field: Field[Any]) -> Any:
    return field.default if field.default_factory is MISSING else field.default_factory()


def _field_reader(kind: type, field: Field[Any]) -> Reader:
    if field.name in ("group", "blind"):
        return _read_group
    if (kind, field.name) == (Result, "text"):  # Tools return data as often as text.
        return as_text
    return _reader(field.type)


def _reader(annotation: Any) -> Reader:
    origin, arguments = get_origin(annotation), get_args(annotation)
    if origin in (Union, UnionType):
        options = [argument for argument in arguments if argument is not NoneType]
        read = _reader(options[0]) if len(options) == 1 else _read_status
        return lambda value: None if value is None else read(value)
    if origin is tuple:
        read_item, read_list = _reader(arguments[0]), _instance("a list", list)
        return lambda value: (
            (read_item(value),) if type(value) is str else tuple(map(read_item, read_list(value)))
        )
    if origin is Literal:
        return lambda value: value if value in arguments else _refuse(" or ".join(arguments), value)
    return _PLAIN_READERS[origin or annotation]


def _instance(wanted: str, *types: type) -> Reader:
    return lambda value: value if type(value) in types else _refuse(wanted, value)


def _read_text(value: Any) -> Any:
    """Harnesses number their seats, rows and batches, so a whole number passes for a name."""
    if type(value) is str:
        return value
    return str(value) if type(value) is int else _refuse("text", value)


def _read_group(value: Any) -> str | None:
    """Any value names a group, but for false."""
    if type(value) is int:
        return str(value)
    return None if value is False else as_text(value)


def _read_whole_number(value: Any) -> Any:
    number = whole_number(value)
    return _refuse("a whole number", value) if number is None else number


def _read_status(value: Any) -> Any:
    return value if type(value) is str else _read_whole_number(value)


def _read_actor(value: Any) -> Actor:
    if not isinstance(value, dict):
        return Actor(name=_read_text(value))
    return Actor(**_read_fields(Actor, value)[0])


def _refuse(wanted: str, value: Any) -> Any:
    raise MalformedRecordError(must_be(wanted, value))


_PLAIN_READERS: dict[Any, Reader] = {
    Any: lambda value: value,
    Actor: _read_actor,
    str: _read_text,
    int: _read_whole_number,
    bool: _instance("true or false", bool),
    dict: _instance("an object", dict),
}
