"""Readers for the logs of multi-player games, in the order in which they are tried."""

from explorer.formats.field_map import plain_log
from explorer.formats.format import Format
from explorer.formats.games import aiwolf, arena, kaggle, llm_mafia, transcript

FORMATS: tuple[Format, ...] = (
    llm_mafia.FORMAT,
    aiwolf.FORMAT,
    arena.FORMAT,
    kaggle.FORMAT,
    plain_log.FORMAT,
    transcript.FORMAT,  # Last, since any text can look a little like one.
)
