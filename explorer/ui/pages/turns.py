"""The list of turns, under their phases, with workers nested below their parents."""

from bisect import bisect_left
from functools import lru_cache
from itertools import islice
from typing import TYPE_CHECKING

from explorer.claims.claim import Claim
from explorer.trace import events as ev
from explorer.trace.blocks import as_block, phase_title
from explorer.trace.roster import Roster
from explorer.trace.text import as_text
from explorer.trace.turn import Turn
from explorer.ui.drawing.page import Page, Place, page_of
from explorer.ui.drawing.parts import Entry, Line, Part
from explorer.ui.drawing.runs import Run, Runs, width_of
from explorer.ui.pages.words import claim_glyph, is_notable, label, remark
from explorer.ui.state.reading import Reading

if TYPE_CHECKING:
    from explorer.ui.viewer import Viewer

_DEEPEST_INDENT = 4
_NAMES_MEASURED, _WIDEST_NAME = 20, 12
_PREVIEW_NEEDS = 12  # Cells. Less of a message says nothing.


def turns_page(viewer: "Viewer", width: int) -> Page:
    reading = viewer.reading
    turns = viewer.listed_turns
    title = [Run("Turns")]
    if not turns:
        return page_of(title, [remark("No turn fits the filter.")], "no turns")
    digits = len(str(len(reading.cell.turns)))
    names = [actor.name for actor in islice(reading.trace.roster, _NAMES_MEASURED)]
    preview_column = digits + min(max(map(len, names)), _WIDEST_NAME) + 2

    def entry(index: int) -> Entry:
        turn = turns[index]
        parts: list[Part] = []
        if turn.phase and (index == 0 or turns[index - 1].phase is not turn.phase):
            parts.append(Line([label(phase_title(turn.phase), "muted bold")]))
        signs = list(_signs(tuple(reading.claims_in(turn))))
        if reading.gap_after(turn):
            signs.append(Run("┄", "warning"))
        if viewer.marks.in_turn(reading.cell, turn):
            signs.append(Run("✎", "accent"))
        left = [Run(f"{turn.number:>{digits}} ", "faint")]
        left += _nesting(reading.trace.roster, turn, turns[index + 1 : index + 2])
        left += _who_and_what(reading, turn)
        room = width - preview_column
        if room >= _PREVIEW_NEEDS and (preview := _preview(reading, turn, room)):
            left += [Run(" " * max(preview_column - width_of(left), 1)), preview]
        row = Entry([*parts, Line(left, signs)], turn, headings=len(parts))
        if turn is reading.turn:
            row.style, row.edge = "cursor bold", Run("▸", "accent")
        return row

    index = bisect_left(turns, reading.turn.number, key=lambda turn: turn.number)
    return Page(title=title, count=len(turns), entry=entry, subject=reading.cell, aim=Place(index))


@lru_cache(maxsize=256)
def _signs(claims: tuple[Claim, ...]) -> tuple[Run, ...]:
    """One glyph for each sort of notable claim."""
    glyphs = map(claim_glyph, filter(is_notable, claims))
    return tuple({glyph.text: glyph._replace(target=None) for glyph in glyphs}.values())


def _who_and_what(reading: Reading, turn: Turn) -> Runs:
    if reading.hides_turn(turn):
        return [Run("in private", "faint italic")]
    deed = _deed_words(turn)
    return [label(turn.speaker), *([Run(" "), label(deed, "muted")] if deed else [])]


def _deed_words(turn: Turn) -> str:
    match turn.move:
        case ev.Vote(target=target, binding=False):
            return f"poll: {target or 'nobody'}"
        case ev.Vote(target=target):
            return f"→ {target}" if target else "abstains"
        case ev.Act(verb=verb, target=target, result=result):
            return f"{verb} {target or as_text(result)}"
        case ev.Pass():
            return "passes"
    return ""


def _preview(reading: Reading, turn: Turn, width: int) -> Run | None:
    deed = turn.move or turn.deeds[-1]
    if _deed_words(turn) or reading.hides(deed):
        return None
    if isinstance(deed, ev.Call):
        return label(deed.tool, "tool")
    if isinstance(deed, (ev.Say, ev.Think)):
        return label(deed.text[: 2 * width], "faint")  # Twice, since white space shrinks.
    return label(as_block(deed, reading.trace).title, "faint")


def _nesting(roster: Roster, turn: Turn, following: list[Turn]) -> Runs:
    depth = _depth(roster, turn.speaker)
    goes_on = any(_depth(roster, later.speaker) >= depth for later in following)
    return [Run("│ " * (depth - 1) + ("├ " if goes_on else "└ "), "faint")] if depth else []


def _depth(roster: Roster, name: str) -> int:
    depth = 0
    while depth < _DEEPEST_INDENT and (parent := roster.parent_of(name)):
        depth, name = depth + 1, parent
    return depth
