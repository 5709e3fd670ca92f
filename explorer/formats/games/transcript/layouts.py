"""Other ways to lay out a transcript, each rewritten line for line as `Name: text`."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from functools import partial

from explorer.formats.games.transcript.tags import Rows, without_tags
from explorer.formats.narration.headings import stage_of
from explorer.formats.narration.labels import DASH, is_narrator, looks_like_name

Layout = Callable[[Rows], Rows]

_COLOUR = re.compile(r"\x1b\[[\d;]*m")
_DATE = r"(?:\d{4}-\d\d-\d\d|\d\d?[/.]\d\d?[/.]\d{2,4}),?[\sT]"
_CLOCK = r"\d\d?:\d\d(?::\d\d(?:[.,]\d+)?)?(?:\s?[AP]M|Z|[+-]\d\d:?\d\d)?"
_LEVEL = r"(?:DEBUG|INFO|WARNING|ERROR)"
_BAR = r"\s*[-–—|]\s+"
_STAMP = re.compile(
    rf"\[?(?:{_DATE})?{_CLOCK}\]?(?:{_BAR}(?:[\w.]+{_BAR})??|\s+)\[?{_LEVEL}\]?(?:{_BAR}|:?\s+)"
    rf"|\[{_CLOCK}\] (?=\[)|\[?{_DATE}{_CLOCK}\]?(?:{_BAR}|\s+)|{_LEVEL}:[\w.]+:|\[{_LEVEL}\] "
)
_TIME_TAG = re.compile(r"\[((?:day|night|round)\b[^\[\]]{0,30})\]:? *(?=\S)", re.I)
_BRACKETED = re.compile(
    r"(?:\[?\d\d?:\d\d(?::\d\d)?\]? )?[\[<][@+]?(?P<name>[^\[\]<>]{1,40})[\]>]\s"
)
_DASHED = re.compile(rf"(?:\d{{1,3}}\. )?`?(?P<name>\w[^:`]{{0,40}}?)`? (?:{DASH}|>) ")
_TOLD = re.compile(r"(?P<name>\w[^:,]{0,40}?) (?:says|said|replies|asks|speaks up), (?=[\"“])")
_BARE_NAME = re.compile(
    r"(?P<name>\w[^:()]{0,40}?)(?P<note> ?\([^()]*\))?(?:['’]s turn| is speaking)?:?"
)
_ALONE = re.compile(r"(?P<mark>#{1,6} |)\**(?P<label>(?P<name>\w[^*:(]{0,40})(?:\([^()]*\))?)\**")


def without_colours(rows: Iterable[tuple[int, str]]) -> Rows:
    return [(number, _COLOUR.sub("", line) if "\x1b" in line else line) for number, line in rows]


def as_written(rows: Rows) -> Rows:
    return without_tags(rows)


def without_frames(rows: Rows) -> Rows:
    """Without what a logger puts before each line. A day's tag becomes a heading."""
    return without_tags(list(_untagged(list(_unstamped(rows)))))


def _unstamped(rows: Rows) -> Iterator[tuple[int, str]]:
    """A logger's line is a record of its own, unless the one above is a label that awaits it."""
    is_awaited = False
    for number, line in rows:
        if stamp := _STAMP.match(line):
            line = line[stamp.end() :]
            if not is_awaited:
                yield number, "---"
        yield number, line
        is_awaited = line.rstrip().endswith(":") or bool(stamp and _is_cue(line))


def _untagged(rows: Rows) -> Iterator[tuple[int, str]]:
    time = ""
    for number, line in rows:
        if tag := _TIME_TAG.match(line):
            if tag[1] != time:
                yield number, f"## {tag[1]}"
            time, line = tag[1], line[tag.end() :]
        yield number, line


def _is_speaker(name: str) -> bool:
    return is_narrator(name) or (looks_like_name(name) and not stage_of(name))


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


def _names_alone(rows: Rows) -> Rows:
    """A bare name on a line, as a screenplay or a chat's export has it. Some come back."""
    rows = without_frames(rows)
    found = dict(enumerate(_BARE_NAME.fullmatch(_undashed(line)) for _, line in rows))
    names = {index: each["name"] for index, each in found.items() if each and _is_cue(each["name"])}
    if sum(count > 1 for count in Counter(names.values()).values()) < 2:
        return rows
    return [
        (number, f"**{names[index]}:**" if index in names else line)
        for index, (number, line) in enumerate(rows)
    ]


def _undashed(line: str) -> str:
    """Without a banner's rules. A bullet stays, since a list of names is no cue."""
    return line.strip(" \t-=") if line.rstrip().endswith(("--", "==")) else line.strip()


def _is_cue(name: str) -> bool:
    return name[-1:].isalnum() and not name.islower() and _is_speaker(name)


OTHER_LAYOUTS: tuple[Layout, ...] = (
    without_frames,
    partial(_with_colons, _BRACKETED),
    _names_above,
    _names_alone,
    partial(_with_colons, _DASHED),
    partial(_with_colons, _TOLD),
)
