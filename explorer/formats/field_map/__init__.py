"""`--map`: any JSON, JSON Lines or CSV log, read through the user's names for its fields."""

from functools import partial

from explorer.formats.document import Document
from explorer.formats.field_map.guess import guess_map
from explorer.formats.field_map.reader import read
from explorer.formats.field_map.spec import parse_map
from explorer.formats.format import Format

__all__ = ["mapped_format", "suggest_map"]


def mapped_format(spec: str) -> Format:
    """The format that `actor=from,text=content`, or a TOML file of that name, describes."""
    return Format(
        name="map",
        summary="Any JSON, JSON Lines or CSV log",
        recognised_by="`--map`",
        recognises=lambda document: True,
        read=partial(read, parse_map(spec)),
    )


def suggest_map(document: Document) -> str | None:
    guess = guess_map(document)
    return str(guess) if guess else None
