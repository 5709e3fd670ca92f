"""Headings, and what they say about the lines below them."""

import re
from dataclasses import dataclass
from functools import cached_property

from explorer.formats.narration.labels import without_emphasis
from explorer.trace.prose import ORDINALS

_NUMBER_WORDS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
_COUNTED = re.compile(rf"\b(day|night|round) ?#?(\d{{1,6}}|{'|'.join(_NUMBER_WORDS)})\b", re.I)
_ORDINAL = re.compile(rf"(?:the )?({'|'.join(ORDINALS)}) (day|night|round)", re.I)
_NUMBERED_LAST = re.compile(r"(day|night) (phase|discussion|voting) (\d{1,6})", re.I)
_STAGES = {
    "runoff": r"run-?off|re-?vote|tie-?break(?:er)?",
    "vote": r"votes?|voting|ballots?",
    "night": r"night",
    "prologue": r"prologue",
    "questions": r"interrogations?|questions|questioning",
    "accusations": r"accusations",
    "openings": r"openings|opening statements",
    "discussion": r"discussion|debate|day|morning",
}
_STAGE_PATTERNS = {name: re.compile(rf"\b(?:{words})\b", re.I) for name, words in _STAGES.items()}
# An unmarked line is a heading only if it consists of these words and of "Day 2" and the like.
_HEADING_WORDS = re.compile(
    rf"\b(?:{'|'.join(_STAGES.values())}|final|open|speaking|phase|time|results?"
    r"|begins|starts|starting|collecting)\b|\W",
    re.I,
)
_MARKDOWN = re.compile(r" {0,3}#{1,6}\s+(.*)")
_DECORATION = "=-*_#~[]<>─━ \t"
_PRIVATE = re.compile(r"\b(?:private|secret|confessionals?|diary|diaries|thoughts)\b", re.I)
_TEAM = re.compile(r"\b(?:caucus|whispers?|(?:werewolf|wolf|wolves|mafia) chat)\b", re.I)
_TEAM_VOTE = re.compile(r"\b(?:(?:were)?wol(?:f|ves)|mafia)['’]?s? vot", re.I)
_BLIND = re.compile(r"\b(?:simultaneous(?:ly)?|independent(?:ly)?|blind|locked|sealed)\b", re.I)
LONGEST_HEADING = 120


def heading_text(line: str) -> str | None:
    if found := _MARKDOWN.match(line):
        return without_emphasis(found[1].rstrip("# "))
    if len(line) > LONGEST_HEADING or line.startswith(("- ", "* ")):
        return None
    text = _in_figures(without_emphasis(line.strip(_DECORATION)).rstrip(":"))
    if not _HEADING_WORDS.match(text) and not _COUNTED.match(text):
        return None
    rest = _COUNTED.sub("", text)
    if not _HEADING_WORDS.sub("", rest) and not text.endswith((".", "!", "?")):
        return text if rest != text or stage_of(text) else None
    is_framed = line[:1] in _DECORATION.strip() and line.rstrip()[-1:] in _DECORATION.strip()
    return text if is_framed and _COUNTED.match(text) and not text.endswith(".") else None


def _in_figures(text: str) -> str:
    """ "The second day" as "day 2", and "Day phase 2" as "Day 2 phase"."""
    if last := _NUMBERED_LAST.fullmatch(text):
        return f"{last[1]} {last[3]} {last[2]}"
    found = _ORDINAL.fullmatch(text)
    return f"{found[2]} {ORDINALS.index(found[1].lower()) + 1}" if found else text


def stage_of(text: str) -> str | None:
    return next((name for name, words in _STAGE_PATTERNS.items() if words.search(text)), None)


def is_simultaneous(text: str) -> bool:
    return bool(_BLIND.search(text))


@dataclass(frozen=True)
class Heading:
    line: int
    text: str

    @property
    def is_numbered(self) -> bool:
        return any(self.number(unit) is not None for unit in ("day", "night", "round"))

    def number(self, unit: str) -> int | None:
        """The number after "day", "night" or "round"."""
        for found_unit, number in _COUNTED.findall(self.text.lower()):
            if found_unit == unit:
                return _NUMBER_WORDS.index(number) if number in _NUMBER_WORDS else int(number)
        return None

    @cached_property
    def phase_name(self) -> str | None:
        """None if time does not move on here, as under "Reveal" or "Private notes"."""
        if self.holds_thoughts:
            return None
        rest = _COUNTED.sub("", self.text)
        stage = stage_of(rest)
        if self.number("night") is not None and self.number("day") is None:
            return "night"
        if _TEAM_VOTE.search(rest) and self.number("day") is None:
            return "night"
        if stage or rest == self.text:
            return stage
        own_name = re.search(r"[^\W\d][\w ]*", rest)
        return own_name[0].strip().lower() if own_name else "discussion"

    @property
    def says_only_the_phase(self) -> bool:
        return not _HEADING_WORDS.sub("", _COUNTED.sub("", self.text))

    @property
    def is_private(self) -> bool:
        return bool(_PRIVATE.search(self.text))

    @property
    def is_team_chat(self) -> bool:
        return bool(_TEAM.search(self.text))

    @cached_property
    def holds_thoughts(self) -> bool:
        is_ballot = stage_of(self.text) in ("vote", "runoff")
        return self.is_private and not is_ballot and not self.is_team_chat
