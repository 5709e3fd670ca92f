"""Other ways to lay out a transcript, each rewritten line for line as `Name: text`."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from functools import partial

from explorer.formats.narration.headings import stage_of
from explorer.formats.narration.labels import DASH, NARRATORS, looks_like_name

Rows = list[tuple[int, str]]
Layout = Callable[[Rows], Rows]

_COLOUR = re.compile(r"\x1b\[[\d;]*m")
_DATE = r"(?:\d{4}-\d\d-\d\d|\d\d?[/.]\d\d?[/.]\d{2,4}),?[ T]"
_CLOCK = r"\d\d?:\d\d(?::\d\d(?:[.,]\d+)?)?(?:\s?[AP]M|Z|[+-]\d\d:?\d\d)?"
_LEVEL = r"(?:DEBUG|INFO|WARNING|ERROR)"
_BAR = r"\s*[-|]\s+"
_STAMP = re.compile(
    rf"\[?(?:{_DATE})?{_CLOCK}\]?(?:{_BAR}(?:[\w.]+{_BAR})??|\s+)\[?{_LEVEL}\]?(?:{_BAR}|:?\s+)"
    rf"|\[?{_DATE}{_CLOCK}\]?(?:{_BAR}|\s+)|{_LEVEL}:[\w.]+:|\[{_LEVEL}\] "
)
_TIME_TAG = re.compile(r"\[((?:day|night|round)\b[^\[\]]{0,30})\]:? *(?=\S)", re.I)
_BRACKETED = re.compile(r"(?:\[?\d\d?:\d\d(?::\d\d)?\]? )?[\[<](?P<name>[^\[\]<>]{1,40})[\]>] ")
_DASHED = re.compile(rf"(?P<name>\w[^:]{{0,40}}?) {DASH} ")
_ALONE = re.compile(r"(?P<mark>#{1,6} |)\**(?P<label>(?P<name>\w[^*:(]{0,40})(?:\([^()]*\))?)\**")


def without_colours(rows: Iterable[tuple[int, str]]) -> Rows:
    return [(number, _COLOUR.sub("", line) if "\x1b" in line else line) for number, line in rows]


def as_written(rows: Rows) -> Rows:
    return rows


def without_frames(rows: Rows) -> Rows:
    """Without what a logger puts before each line. A day's tag becomes a heading."""
    return list(_untagged([(number, _unstamped(line)) for number, line in rows]))


def _unstamped(line: str) -> str:
    stamp = _STAMP.match(line)
    return line[stamp.end() :] if stamp else line


def _untagged(rows: Rows) -> Iterator[tuple[int, str]]:
    time = ""
    for number, line in rows:
        if tag := _TIME_TAG.match(line):
            if tag[1] != time:
                yield number, f"## {tag[1]}"
            time, line = tag[1], line[tag.end() :]
        yield number, line


def _is_speaker(name: str) -> bool:
    return name.casefold() in NARRATORS or (looks_like_name(name) and not stage_of(name))


def _with_colons(opening: re.Pattern[str], rows: Rows) -> Rows:
    def relabelled(line: str) -> str:
        found = opening.match(line)
        is_speech = found and _is_speaker(found["name"].partition(" (")[0])
        return f"**{found['name']}:** {line[found.end() :]}" if found and is_speech else line

    return [(number, relabelled(line)) for number, line in without_frames(rows)]


def _names_above(rows: Rows) -> Rows:
    """A name that is a heading, or bold on its own line. One that recurs shows which it is."""
    marked = (
        (number, _ALONE.fullmatch(line.strip())) for number, line in rows if line[:1] in ("#", "*")
    )
    names = {n: found for n, found in marked if found and _is_speaker(found["name"].strip())}
    uses = Counter((found["mark"], found["name"].strip()) for found in names.values())
    marks = {mark for (mark, _), count in uses.items() if count > 1}
    labels = {n: f"**{found['label']}:**" for n, found in names.items() if found["mark"] in marks}
    return [(number, labels.get(number, line)) for number, line in rows]


OTHER_LAYOUTS: tuple[Layout, ...] = (
    without_frames,
    partial(_with_colons, _BRACKETED),
    _names_above,
    partial(_with_colons, _DASHED),
)
