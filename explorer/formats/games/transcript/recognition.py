"""Whether a text is a conversation, and not prose that happens to have colons in it."""

import re
from collections.abc import Iterable

from explorer.formats.document import Document
from explorer.formats.games.transcript.layouts import (
    OTHER_LAYOUTS,
    Layout,
    as_written,
    without_colours,
)
from explorer.formats.games.transcript.passages import SENTENCE_ENDS, Passage, Transcript
from explorer.formats.narration.tidings import ToldBallot, tidings_in

LEAST_SPOKEN = 0.25  # Shares of the text.
MOSTLY_SPOKEN = 0.7
LEAST_PERSONAL = 0.25  # Shares of the speeches.
MOST_SETTINGS = 0.3
_NO_WORD = re.compile(r"\d{4}|[/<=_]|\w\.\w|^(?:[\d.*]+|true|false)$", re.I)
_FIRST_PERSON = re.compile(r"\b(?:I(?!/)|[Mm]y|me)\b|\bi['’]m\b")


def recognises(document: Document) -> bool:
    return layout_of(document) is not None


def layout_of(document: Document) -> Layout | None:
    """The first layout in which the start of the text is a conversation."""
    rows = without_colours(enumerate(document.head.splitlines(), 1))
    if _is_conversation(Transcript(rows), is_rewritten=False):
        return as_written
    for layout in OTHER_LAYOUTS:
        rewritten = layout(rows)
        if rewritten != rows and _is_conversation(Transcript(rewritten), is_rewritten=True):
            return layout
    return None


def _is_conversation(transcript: Transcript, *, is_rewritten: bool) -> bool:
    speeches = [passage for passage in transcript.passages if passage.speaker]
    speakers = {speech.speaker for speech in speeches}
    if len(speakers) < 2 or not transcript.cast.lists_any_of(speakers):
        return False
    has_game_structure = (
        transcript.cast.is_listed or _has_numbered_phase(transcript) or _has_ballots(transcript)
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


def _has_ballots(transcript: Transcript) -> bool:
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
