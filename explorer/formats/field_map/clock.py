"""The phases of a mapped log, from whichever of day, round and phase its records have."""

import re
from typing import Any

from explorer.formats.narration.headings import Heading
from explorer.formats.shapes.checks import wrong_shape
from explorer.trace.events import Phase
from explorer.trace.json_values import as_text


class Clock:
    def __init__(self) -> None:
        self.phase = Phase(source="", name="discussion")
        self._started = False

    def advance(self, source: str, day: Any, round_: Any, phase: Any) -> Phase | None:
        """The new phase, if this record starts one. What it does not say stays as it was."""
        if all(map(_is_blank, (day, round_, phase))):
            return None
        words = Heading(0, re.sub(r"_|-(?=\d)", " ", as_text(phase)).strip().lower())
        now = self.phase
        name = _phase_name(words) or now.name
        day = _first(
            _number(day, "day", source), words.number("day"), words.number("night"), now.day
        )
        round_ = _first(_number(round_, "round", source), words.number("round"))
        if round_ is None and (name, day) == (now.name, now.day):
            round_ = now.round
        if self._started and (name, day, round_) == (now.name, now.day, now.round):
            return None
        self._started = True
        self.phase = Phase(source=source, name=name, day=day, round=round_)
        return self.phase


def _is_blank(value: Any) -> bool:
    return as_text(value).lower() in ("", "nan", "n/a", "null")


def _first(*numbers: int | None) -> int | None:
    return next((number for number in numbers if number is not None), None)


def _phase_name(words: Heading) -> str:
    return "night" if "night" in words.text.split() else words.phase_name or words.text


def number_in(value: Any) -> int | None:
    """Of 2, "Day 2" or "day-2"."""
    found = re.fullmatch(r"\D{0,20}?((?:^-)?\d{1,9})(?:\.0)?", as_text(value))
    return int(found[1]) if found else None


def _number(value: Any, name: str, source: str) -> int | None:
    number = number_in(value)
    if number is None and not _is_blank(value):
        raise wrong_shape(name, "a number", value, source)
    return number
