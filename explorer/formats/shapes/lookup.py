"""Looking into plain JSON values, for readers that keep track of the place themselves.

What a record cannot do without is read with `expect_*`, which refuse a wrong shape. Details, such
as a model's name, are read with `dig` and its kin, which give nothing instead.
"""

from collections.abc import Iterator
from typing import Any

from explorer.formats.document import parse_json
from explorer.formats.shapes.checks import whole_number, wrong_shape
from explorer.trace.json_values import as_text

Json = dict[str, Any]


def expect_object(value: Any, what: str) -> Json:
    if not isinstance(value, dict):
        raise wrong_shape(what, "an object", value)
    return value


def expect_list(value: Any, what: str) -> list[Any]:
    """Logs write an empty list as null, or leave it out."""
    if value is not None and not isinstance(value, list):
        raise wrong_shape(what, "a list", value)
    return value or []


def expect_text(value: Any, what: str) -> str:
    if not isinstance(value, str):
        raise wrong_shape(what, "text", value)
    return value


def placed_items(value: Any, place: str, what: str) -> Iterator[tuple[str, Any]]:
    """Each item of a list with its JSON pointer."""
    return ((f"{place}/{index}", item) for index, item in enumerate(expect_list(value, what)))


def taken_items(value: Any, place: str, what: str) -> Iterator[tuple[str, Any]]:
    """As `placed_items`, but the list lets go of each, so its memory can serve for the events."""
    items = expect_list(value, what)
    for index, item in enumerate(items):
        items[index] = None
        yield f"{place}/{index}", item


def dig(value: Any, *path: str | int) -> Any:
    """What lies at a path of keys and indexes, or None."""
    for step in path:
        if isinstance(value, dict):
            value = value.get(step)
        elif isinstance(value, list) and isinstance(step, int) and step < len(value):
            value = value[step]
        else:
            return None
    return value


def text_at(value: Any, *path: str | int) -> str:
    """A name or an id, which may be logged as a whole number. Empty if there is none."""
    # Most look-ups are one key deep, and they are the readers' inner loop.
    found = value.get(path[0]) if len(path) == 1 and type(value) is dict else dig(value, *path)
    if found is None:
        return ""
    return found if type(found) is str else as_text(number_at(found))


def number_at(value: Any, *path: str | int) -> int | None:
    return whole_number(dig(value, *path))


def flag_at(value: Any, *path: str | int) -> bool | None:
    found = dig(value, *path)
    return found if isinstance(found, bool) else None


def object_at(value: Any, *path: str | int) -> Json:
    found = dig(value, *path)
    return found if isinstance(found, dict) else {}


def objects_at(value: Any, *path: str | int) -> list[Json]:
    found = dig(value, *path)
    return [item for item in found if isinstance(item, dict)] if isinstance(found, list) else []


def one_or_many(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [value]


def first_of(record: Json, *keys: str) -> Any:
    """The value of a field that each dialect calls something else."""
    for key in keys:
        if (value := record.get(key)) is not None:
            return value
    return None


def decoded(value: Any) -> Any:
    """The object or list that a string of JSON holds. Anything else comes back as it is."""
    if isinstance(value, str) and value.lstrip()[:1] in ("{", "["):
        try:
            return parse_json(value)
        except (ValueError, RecursionError):
            pass
    return value
