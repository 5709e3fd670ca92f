"""Tags that say what a line is, such as `[CHAT]` and `[DOCTOR]`, rewritten as labels."""

import re
from collections.abc import Iterator

from explorer.formats.narration.headings import heading_text, stage_of
from explorer.formats.narration.labels import ARROW, EMOJI, is_narrator, label_of, looks_like_name
from explorer.formats.narration.roles import is_role

Rows = list[tuple[int, str]]

_TAGGED = re.compile(r"\[(?P<tag>\w[\w ]{0,30})\](?:\s|(?=\[))(?P<rest>.+)")
_WHO = re.compile(r"\[(?P<name>\w[^\[\]()]{0,40}?)(?: \([^()]*\))?\]:? *")
_CHANNEL = re.compile(
    r"public|speech|say|chat|message|discussion|thoughts?|thinking|reasoning|private"
    r"|(?:wolf|werewolf|mafia) chat",
    re.I,
)
_NEWS = re.compile(r"public|vote|death|elimination|event|win", re.I)
_SECRET = re.compile(r"private|action", re.I)
_BALLOT = re.compile(rf"(?P<voter>.{{1,40}}?) ?(?:{ARROW}|votes) ?(?P<choice>.+)", re.I)
_NIGHT = re.compile(r"\bnight", re.I)
_BARE_SYSTEM = re.compile(rf"{EMOJI}System +(?=[^\sa-z(])")
_OFFICE = re.compile(r"[*_]*(?:god|moderator|narrator|host|game master)[*_]*:[*_]* (.+)", re.I)


def without_tags(rows: Rows) -> Rows:
    is_game = any(_NIGHT.search(line) for _, line in rows)
    roles = _roles_as_tags(rows) if is_game else set()
    rows = _with_one_narrator(rows) if is_game else rows
    return [(number, new) for number, line in rows for new in _rewritten(line, roles, is_game)]


def _rewritten(line: str, roles: set[str], is_game: bool) -> Iterator[str]:
    found = _TAGGED.fullmatch(line)
    tag, rest = found.groups() if found else ("", "")
    who = _WHO.match(rest)
    label = label_of(f"{who['name']}: " if who else rest)
    is_spoken = label is not None and (looks_like_name(label.name) or is_narrator(label.name))
    if tag.lower() == "phase":
        yield f"## {rest}"
    elif tag.lower() == "vote" and not who and (ballot := _BALLOT.fullmatch(rest)):
        yield f"{ballot['voter']} votes for {ballot['choice'].removeprefix('for ')}"
    elif is_spoken and (tag in roles or _CHANNEL.fullmatch(tag)):
        speech = f"{who['name']}: {rest[who.end() :]}" if who else rest
        yield re.sub(r":(?= |$)", f" ({tag}):", speech, count=1)
    elif tag in roles or (is_game and _SECRET.fullmatch(tag)):
        yield from (f"System (private): {line}", "---")
    elif is_game and _NEWS.fullmatch(tag) and (who or not is_spoken):
        yield f"System: {who['name']} {rest[who.end() :]}" if who else f"System: {rest}"
    else:
        yield line


def _roles_as_tags(rows: Rows) -> set[str]:
    """A player may be called Hunter, but then speaks by day and is written like the others."""
    tags: set[str] = set()
    by_day: set[str] = set()
    is_night = False
    for _, line in rows:
        if heading := heading_text(line):
            is_night = stage_of(heading) == "night"
        elif found := _TAGGED.fullmatch(line):
            tags.add(found["tag"])
            by_day.update(() if is_night else [found["tag"]])
        elif not is_night and (label := label_of(line)):
            by_day.add(label.name)
    players = [name for name in by_day if looks_like_name(name) and not is_role(name)]
    has_small_letters = not all(map(str.isupper, players))
    return {
        tag
        for tag in filter(is_role, tags if len(players) > 1 else ())
        if tag not in by_day or (tag.isupper() and has_small_letters)
    }


def _with_one_narrator(rows: Rows) -> Rows:
    """Gives the usual label to "System" with no colon, and to the Zed of "Moderator: Zed"."""
    top = next((index for index, (_, line) in enumerate(rows) if _is_timed(line)), 0)
    offices = (_OFFICE.fullmatch(line.strip()) for _, line in rows[:top])
    for name in [found[1] for found in offices if found and looks_like_name(found[1])]:
        own = re.compile(rf"^({EMOJI}\**){re.escape(name)}(?=\**:)")
        rows = [(number, own.sub(rf"\1Moderator ({name})", line)) for number, line in rows]
    if sum(bool(_BARE_SYSTEM.match(line)) for _, line in rows) < 3:
        return rows
    return [
        (number, f"System: {line[found.end() :]}" if (found := _BARE_SYSTEM.match(line)) else line)
        for number, line in rows
    ]


def _is_timed(line: str) -> bool:
    return stage_of(heading_text(line) or "") is not None
