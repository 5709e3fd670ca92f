"""Tells an unlabelled line of the narrator's from the rest of a player's speech."""

import re
from itertools import pairwise

from explorer.formats.narration.cast import Cast
from explorer.formats.narration.departures import departures
from explorer.formats.narration.labels import Label, announces, without_emphasis
from explorer.formats.narration.tidings import Cue, tidings_in

RULE = re.compile(r"\s*[-=*_]{3,}\s*")
SENTENCE_ENDS = tuple('.?!…。？！"”')
LONGEST_NOTICE = 100
# Shares of a terse transcript's speeches.
MOST_RUN_ON = 0.1  # Those that take more than a line.
MOST_NOTICES = 0.3  # Those above a line that is not understood, but is in no player's voice.
_PERSONAL = re.compile(r"\?|\b(?:I|we|you|us|me|my|our|so|because|but)\b", re.I)
_BUSY = re.compile(
    r"(.{1,40})(?: is (?:thinking|speaking|typing|voting|deciding)|['’]s turn(?: to \w+)?)"
    r"(?:\.\.\.|…)"
)


def has_a_line_a_speech(
    prose: list[tuple[int, str]], labels: dict[int, Label | None], cast: Cast
) -> bool:
    """If so, an unlabelled line that tells of the game is the narrator's."""
    speeches = {index for index, label in labels.items() if label and cast.find(label.name)}
    run_on = notices = 0
    for (before, above), (index, line) in pairwise(prose):
        if before in speeches and index in labels and index not in speeches:
            label = labels[index]
            is_apart = RULE.fullmatch(line) or (label and announces(label.name))
            if not (is_apart or tells_of_the_game(line, cast)):
                is_notice = _may_be_a_notice(line, above)
                run_on, notices = run_on + (not is_notice), notices + is_notice
            if run_on > MOST_RUN_ON * len(speeches) or notices > MOST_NOTICES * len(speeches):
                return False
    return True


def tells_of_the_game(line: str, cast: Cast) -> bool:
    if not _is_impersonal(line):
        return False
    tidings = tidings_in(line, cast.find)
    return gives_the_floor(line, cast) or any(tiding != Cue("tie") for tiding in tidings)


def gives_the_floor(line: str, cast: Cast) -> bool:
    """Such as "Ada is thinking...", which a harness prints while it waits."""
    busy = _BUSY.fullmatch(without_emphasis(line))
    return bool(busy and cast.find(busy[1]))


def only_announces(line: str, cast: Cast) -> bool:
    """A line that reports a death, unlike a speaker's remark on one, is short and impersonal."""
    return _is_impersonal(line) and "," not in line and any(departures(line, cast.find))


def _may_be_a_notice(line: str, above: str) -> bool:
    """Neither an item of a list, nor the rest of the line above."""
    is_wrapped = not above.rstrip().endswith(SENTENCE_ENDS) and line.lstrip()[:1].isalpha()
    is_listed = line.lstrip().startswith(("- ", "* "))
    return _is_impersonal(line) and not (is_wrapped or is_listed)


def _is_impersonal(line: str) -> bool:
    return len(line) <= LONGEST_NOTICE and not _PERSONAL.search(line)
