"""A proposition as the `about` fields of a `claim` record, and back."""

import json
from dataclasses import MISSING, fields
from types import NoneType
from typing import Any, Literal, get_args, get_origin, get_type_hints

from explorer.claims.kind import Kind
from explorer.claims.language.names import Names
from explorer.claims.rules.table.vote.proposition import MAJORITY
from explorer.trace.prose import vocabulary

_PEOPLE = vocabulary("subject target leader asker prompt like everyone_but beside besides among")
_TYPE_WORDS = {int: "a whole number", bool: "true or false", str: "text", tuple: "a list"}


class AboutError(ValueError):
    """Its message completes "the claim's `about` …"."""


def about_of(proposition: Any) -> dict[str, Any]:
    """The fields that are not at their defaults."""
    values = ((field, getattr(proposition, field.name)) for field in fields(proposition))
    return {field.name: value for field, value in values if value != field.default}


def proposition_of(kind: Kind[Any], about: dict[str, Any], names: Names) -> Any:
    types = get_type_hints(kind.proposition)
    values = {}
    for name, written in about.items():
        if name not in types:
            raise AboutError(f'has "{name}", but {kind.name} takes {", ".join(types)}')
        value = next((each for each in _readings(written) if _fits(each, types[name])), MISSING)
        if value is MISSING:
            choices = ", ".join(_choices(types[name]))
            raise AboutError(f'has a "{name}" that {kind.name} cannot take (it takes {choices})')
        values[name] = _actors(value, names) if kind.needs == "table" and name in _PEOPLE else value
    for field in fields(kind.proposition):
        if field.default is MISSING and field.name not in values:
            raise AboutError(f'lacks "{field.name}"')
    return kind.proposition(**values)


def _readings(written: Any) -> list[Any]:
    """As it stands, or else as the number or the list of one that it spells."""
    if isinstance(written, str):
        return [written, int(written) if written.isdecimal() and len(written) < 10 else (written,)]
    return [tuple(written) if isinstance(written, list) else written]


def _actors(written: str | tuple[str, ...] | None, names: Names) -> Any:
    if isinstance(written, tuple):
        return tuple(_actors(each, names) for each in written)
    if written is None or written == MAJORITY:
        return written
    if actor := names.actor(written):
        return actor
    raise AboutError(f"names {written}, who is not in this cell")


def _fits(value: Any, annotation: Any) -> bool:
    origin, arguments = get_origin(annotation), get_args(annotation)
    if origin is Literal:
        return value in arguments
    if origin is tuple:
        return isinstance(value, tuple) and all(_fits(item, arguments[0]) for item in value)
    if arguments:
        return any(_fits(value, argument) for argument in arguments)
    is_empty = value == "" or (type(value) is int and value < 0)
    return type(value) is annotation and not is_empty


def _choices(annotation: Any) -> list[str]:
    origin, arguments = get_origin(annotation), get_args(annotation)
    if origin is Literal:
        return list(map(json.dumps, arguments))
    if (origin or annotation) in _TYPE_WORDS:
        return [_TYPE_WORDS[origin or annotation]]
    return [choice for each in arguments if each is not NoneType for choice in _choices(each)]
