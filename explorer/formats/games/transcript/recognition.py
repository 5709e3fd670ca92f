"""Whether a text is a conversation, and not prose that happens to have colons in it."""

import re
from collections.abc import Iterable
from itertools import groupby

from explorer.formats.document import Document
from explorer.formats.games.transcript.layouts import (
    OTHER_LAYOUTS,
    Layout,
    as_written,
    without_colours,
)
from explorer.formats.games.transcript.notices import SENTENCE_ENDS
from explorer.formats.games.transcript.passages import Passage, Transcript
from explorer.formats.games.transcript.thoughts import marks_a_thought
from explorer.formats.narration.tidings import ToldBallot, tidings_in

LEAST_SPOKEN = 0.25  # Shares of the text.
MOSTLY_SPOKEN = 0.7
LEAST_PERSONAL = 0.25  # Shares of the speeches.
MOST_SETTINGS = 0.3
CLEARLY_MORE = 2  # Times the exchanges, by which a later layout displaces an earlier one.
FEW = 3  # Exchanges, which a list within a speech could give by chance.
_NO_WORD = re.compile(r"\d{4}|[/<=_]|\w\.\w|^(?:[\d.*]+|true|false)$", re.I)
_FIRST_PERSON = re.compile(r"\b(?:I(?!/)|[Mm]y|me)\b|\bi['’]m\b")


def recognises(document: Document) -> bool:
    return layout_of(document) is not None


def layout_of(document: Document) -> Layout | None:
    """That in which the start of the text is a conversation, and the fullest one."""
    rows = without_colours(enumerate(document.head.splitlines(), 1))
    plain = as_written(rows)
    best, most = None, 0
    for layout in (as_written, *OTHER_LAYOUTS):
        rewritten, is_rewritten = layout(rows), layout is not as_written
        if is_rewritten and rewritten == plain:
            continue
        transcript = Transcript(rewritten)
        is_better = best is None or _exchanges(transcript) > CLEARLY_MORE * max(most, FEW)
        if is_better and _is_conversation(transcript, is_rewritten=is_rewritten):
            best, most = layout, _exchanges(transcript)
    return best


def _exchanges(transcript: Transcript) -> int:
    """How often the speaker changes to one whom the speeches name, as they do no mere label."""
    speeches = [
        each for each in transcript.passages if each.label and not marks_a_thought(each.label)
    ]
    said = "\n".join(speech.text for speech in speeches).casefold()
    named = {name for name in transcript.cast.names if name.casefold() in said}
    return sum(speaker in named for speaker, _ in groupby(each.speaker for each in speeches))


def _is_conversation(transcript: Transcript, *, is_rewritten: bool) -> bool:
    speeches = [passage for passage in transcript.passages if passage.speaker]
    speakers = {speech.speaker for speech in speeches}
    if len(speakers) < 2 or not transcript.cast.lists_any_of(speakers):
        return False
    has_game_structure = (
        transcript.cast.is_listed or _has_numbered_phase(transcript) or narrates_ballots(transcript)
    )
    personal = _share(_is_personal(speech, speakers) for speech in speeches)
    is_personal = personal >= LEAST_PERSONAL or transcript.cast.is_a_chat
    is_list = all(speech.label and speech.label.bulleted for speech in speeches)
    is_data = _share(map(_looks_like_a_setting, speeches)) >= MOST_SETTINGS
    if not has_game_structure and (is_data or ((is_list or is_rewritten) and not is_personal)):
        return False
    top = speeches[0].line if has_game_structure else 0  # A game's header may be of any length.
    size = sum(len(passage.text) for passage in transcript.passages if passage.line >= top) or 1
    spoken = sum(len(speech.text.partition("\n\n")[0]) for speech in speeches) / size
    someone_returns = len(speeches) > len(speakers)
    signs = (has_game_structure, is_personal, someone_returns, spoken >= MOSTLY_SPOKEN)
    return sum(signs) >= (2 if spoken >= LEAST_SPOKEN else 3)


def _share(tests: Iterable[bool]) -> float:
    results = list(tests)
    return sum(results) / len(results)


def _has_numbered_phase(transcript: Transcript) -> bool:
    return any(section.heading.is_numbered for section in transcript.sections if section.heading)


def narrates_ballots(transcript: Transcript) -> bool:
    narration = (passage.text for passage in transcript.passages if not passage.speaker)
    tidings = (each for text in narration for each in tidings_in(text, transcript.cast.find))
    return any(isinstance(tiding, ToldBallot) for tiding in tidings)


def _is_personal(speech: Passage, speakers: set[str]) -> bool:
    words = set(re.findall(r"\w+", speech.text.partition("\n")[0])) - {speech.speaker}
    return bool(_FIRST_PERSON.search(speech.text) or words & speakers)


def _looks_like_a_setting(speech: Passage) -> bool:
    """Such as `port: 8080`, `Files: src/*`, or a key above its indented values."""
    value, *below = speech.lines
    if not value.strip():
        return not below or below[0].startswith((" ", "\t", "-"))
    is_sentence = value.rstrip().endswith(SENTENCE_ENDS) or _FIRST_PERSON.search(value)
    return not is_sentence and bool(_NO_WORD.search(value))
