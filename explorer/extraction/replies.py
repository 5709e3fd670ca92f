"""A model's reply as `claim` records. It is as untrusted as the trace that the model read."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from explorer.claims.about import AboutError, about_of, proposition_of
from explorer.claims.extracted import locate
from explorer.extraction.notation import objects_in
from explorer.extraction.requests import Request
from explorer.trace.events import Say
from explorer.trace.json_values import as_text
from explorer.trace.text import shorten

_LONGEST_QUOTE = 400


class Extracted(NamedTuple):
    message: Say
    quote: str
    kind: str
    about: dict[str, Any]


class Unusable(NamedTuple):
    cause: str


def claims_in(reply: str, request: Request) -> Iterator[Extracted | Unusable]:
    objects = list(objects_in(reply, "quote"))
    if not objects and "[]" not in reply:
        yield Unusable(f"a reply lists no claim in whole JSON: “{shorten(reply, 60)}”")
    yield from (_claim(fields, request) for fields in objects)


def _claim(fields: dict[str, Any], request: Request) -> Extracted | Unusable:
    number, quote, about = (
        as_text(fields.get("turn")),
        as_text(fields["quote"]),
        fields.get("about"),
    )
    turn = next((each for each in request.turns if str(each.number) == number), None)
    kind = next((each for each in request.kinds if each.name == fields.get("kind")), None)
    if turn is None:
        return Unusable(f"a claim's turn, “{shorten(number, 20)}”, is not one that was asked about")
    message = next((say for say in turn.all(Say) if locate(quote, say.text)), None)
    place = f"a claim in turn {number}"
    if message is None or len(quote) > _LONGEST_QUOTE:
        return Unusable(f"{place} quotes no clause of it: {shorten(quote, 60)}")
    if kind is None or not isinstance(about, dict):
        return Unusable(f"{place} lacks a known `kind` or its `about`")
    try:
        proposition = proposition_of(kind, about, request.names)
    except AboutError as mistake:
        return Unusable(f"the `about` of {place} {shorten(str(mistake), 200)}")
    return Extracted(message, quote, kind.name, about_of(proposition))
