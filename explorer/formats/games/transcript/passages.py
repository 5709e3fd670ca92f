"""A transcript's lines, gathered into headings, speeches and narration."""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field

from explorer.formats.games.transcript.notices import (
    RULE,
    gives_the_floor,
    has_a_line_a_speech,
    only_announces,
    tells_of_the_game,
)
from explorer.formats.games.transcript.thoughts import marks_a_thought
from explorer.formats.narration.ballots import ballot_in, bare_ballot, is_tally
from explorer.formats.narration.cast import Cast
from explorer.formats.narration.headings import Heading, heading_text, stage_of
from explorer.formats.narration.labels import (
    Label,
    announces,
    is_narrator,
    label_of,
    looks_like_name,
    without_emphasis,
)
from explorer.formats.narration.roles import is_role

_FENCE = re.compile(r"\s*```[^`]*")
QUOTED = re.compile(r'["“]([^"“”]+)["”]')
_BANNER = re.compile(r"([\u2600-\u2bff\U0001f000-\U0001faff])[^a-z]{4}.{0,80}\1\ufe0f?")
_WRAPPERS = ("**", "__", "()", "[]")


@dataclass
class Passage:
    """A speech if it has a speaker, and otherwise a paragraph of narration."""

    line: int
    lines: list[str]
    speaker: str = ""
    label: Label | None = None
    vote: str | None = None  # The heading or lead-in that opened a vote, while that is open.

    @property
    def text(self) -> str:
        return "\n".join(self.lines).strip()


@dataclass
class Section:
    heading: Heading | None
    passages: list[Passage] = field(default_factory=list)


class Transcript:
    def __init__(self, lines: Iterable[tuple[int, str]]) -> None:
        """Two rows may have one number, where a layout has made a heading of part of a line."""
        numbered = list(lines)
        rows = [(index, line) for index, (_, line) in enumerate(numbered)]
        code = _fenced(rows)
        prose = [(index, line) for index, line in rows if line.strip() and index not in code]
        headings = {index: text for index, line in prose if (text := heading_text(line))}
        labels = {index: label_of(line) for index, line in prose if index not in headings}
        labelled = {index: label for index, label in labels.items() if label}
        header = _header_lines(labelled, headings)
        body = [label for index, label in labelled.items() if index not in header]
        self.cast = Cast(body, "\n".join(line for _, line in rows))
        self.is_terse = has_a_line_a_speech(prose, labels, self.cast)
        spoken = [label.text.strip() for label in body if self.cast.find(label.name)]
        self._quotes_speeches = 2 * sum(bool(QUOTED.fullmatch(text)) for text in spoken) > len(
            spoken
        )
        self.sections = [Section(None)]
        self._open: Passage | None = None
        self._after_blank = True
        self._vote: str | None = None
        for index, (number, line) in enumerate(numbered):
            if index in code or (index in headings and self._is_in_a_reply):
                self._extend(number, line)
            elif index in headings:
                self._start_section(Heading(number, headings[index]))
            else:
                self._add(number, line, labels.get(index))
            self._after_blank = not line.strip()

    @property
    def passages(self) -> list[Passage]:
        return [passage for section in self.sections for passage in section.passages]

    @property
    def _is_in_a_reply(self) -> bool:
        """An assistant puts headings in what it writes, where a game's headings are the log's."""
        return self.cast.is_a_chat and self._speech() is not None

    def _add(self, number: int, line: str, label: Label | None) -> None:
        if not line.strip():
            self._end_paragraph()
        elif RULE.fullmatch(line):
            self._open = None
        elif label and self._starts_speech(label):
            self._start_speech(number, label, self._vote)
        elif ballot := self._bare_ballot(line):
            self._start_speech(number, ballot, self._vote or "vote")
        else:
            if self._interrupts(line, label):
                self._open = None
            self._extend(number, line)
            self._notice_vote(line)

    def _end_paragraph(self) -> None:
        """A speech runs on over a blank line. A list item and narration that has begun do not."""
        passage = self._open
        if passage and (not passage.label.bulleted if passage.label else _is_only_a_label(passage)):
            passage.lines.append("")
        else:
            self._open = None

    def _start_section(self, heading: Heading) -> None:
        self.sections.append(Section(heading))
        self._open = None
        self._vote = heading.text if heading.phase_name in ("vote", "runoff") else None

    def _start_speech(self, number: int, label: Label, vote: str | None) -> None:
        speaker = self.cast.find(label.name) or label.name
        self._open = Passage(number, [label.text], speaker, label, vote)
        self.sections[-1].passages.append(self._open)

    def _extend(self, number: int, line: str) -> None:
        if self._open is None:
            self._open = Passage(number, [])
            self.sections[-1].passages.append(self._open)
        self._open.lines.append(line)

    def _notice_vote(self, line: str) -> None:
        """Narration such as "Runoff ballots:" opens a vote without a heading. A death ends one."""
        is_lead_in = without_emphasis(line).endswith(":") and stage_of(line) in ("vote", "runoff")
        if is_lead_in and not self._speech():
            self._vote = line
        elif self._vote and not self._speech() and only_announces(line, self.cast):
            self._vote = None

    def _speech(self) -> Label | None:
        return self._open.label if self._open else None

    def _is_one_line(self) -> bool:
        """Whether the open speech is, and leads in to no list."""
        lines = self._open.lines if self._open else [""]
        return bool(lines[0]) and not lines[0].rstrip().endswith(":") and not any(lines[1:4])

    def _is_closed(self) -> bool:
        """Whether the open speech cannot run on: a whole quotation, or a ballot with no reason."""
        passage = self._open
        if passage is None or passage.label is None or not self._is_one_line():
            return False
        text = passage.lines[0].strip()
        if QUOTED.fullmatch(text):
            return self._quotes_speeches
        ballot = ballot_in(passage.label, text, self.cast) if self._vote else None
        return self.is_terse and ballot is not None and not ballot.reason

    def _starts_speech(self, label: Label) -> bool:
        if not self.cast.find(label.name) or is_role(label.text):
            return False
        if (self._vote and is_tally(label.text)) or self._lists_voters(label):
            return False
        speech = self._speech()
        if speech is None or (self._vote and self._after_blank):
            return True
        # A speaker may list the others, or quote one of them, in the middle of a speech.
        if (label.bulleted and not speech.bulleted) or (label.indented and not speech.indented):
            return False
        return self._after_blank or label.bold or not speech.bold or marks_a_thought(label)

    def _lists_voters(self, label: Label) -> bool:
        """As in "Ben (2): Ada, Cy"."""
        return label.note.isdecimal() and all(map(self.cast.find, label.text.split(",")))

    def _bare_ballot(self, line: str) -> Label | None:
        """Outside a vote, "Ada voted for Ben" is somebody's recollection."""
        if self._vote or (" votes " in line and (self._after_blank or not self._speech())):
            return bare_ballot(line, self.cast)
        return None

    def _interrupts(self, line: str, label: Label | None) -> bool:
        """Whether narration starts here, though a passage is open."""
        text = line.strip()
        label = label or label_of(without_emphasis(text))
        if label and announces(label.name) and not label.bulleted:
            return True
        if not self._speech():
            return False
        is_wrapped = text[0] + text[-1] in _WRAPPERS or bool(_BANNER.fullmatch(text))
        if is_wrapped and self._after_blank:
            return True
        if self.is_terse and self._is_one_line() and tells_of_the_game(text, self.cast):
            return True
        if self._is_closed() or gives_the_floor(text, self.cast):
            return True
        stands_apart = is_wrapped or self._after_blank or self._vote is not None
        return stands_apart and only_announces(text, self.cast)


def _header_lines(labels: dict[int, Label], headings: dict[int, str]) -> set[int]:
    """The lines of a title or of settings above the first day, such as "Condition: no record"."""
    timed = (number for number, text in headings.items() if Heading(number, text).is_numbered)
    start = next(timed, 0)
    named = {number: label for number, label in labels.items() if looks_like_name(label.name)}
    uses = Counter(label.name.casefold() for label in named.values())
    above = {number: label for number, label in named.items() if number < start}
    once = {number for number, label in above.items() if uses[label.name.casefold()] == 1}
    is_prologue = any(n not in once and not is_role(label.text) for n, label in above.items())
    return set() if is_prologue or len(above) == len(named) else once


def _is_only_a_label(narration: Passage) -> bool:
    label = label_of(narration.lines[0]) if len(narration.lines) == 1 else None
    return label is not None and is_narrator(label.name) and not label.text.strip()


def _fenced(lines: list[tuple[int, str]]) -> set[int]:
    """The numbers of the lines of code, in which nobody speaks. An unclosed fence holds none."""
    fences = [number for number, line in lines if _FENCE.fullmatch(line)]
    pairs = zip(fences[::2], fences[1::2], strict=False)
    return {number for first, last in pairs for number in range(first, last + 1)}
