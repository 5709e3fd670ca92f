"""The replay's answer to the selected claim: verdict, truth, evidence, and why it is linked."""

from typing import TYPE_CHECKING

from explorer.claims.claim import Claim, Stance
from explorer.trace.blocks import as_block
from explorer.trace.events import Event
from explorer.trace.prose import counted
from explorer.ui.drawing.page import Page, page_of
from explorer.ui.drawing.parts import Entry, Line, Part, Passage, labelled
from explorer.ui.drawing.runs import Run, Runs, joined, width_of
from explorer.ui.pages.blocks import MARGIN, shown_text, tool_name_length
from explorer.ui.pages.pointing import CONTEXT, in_context, spot_in
from explorer.ui.pages.rows import caption
from explorer.ui.pages.words import (
    claim_glyph,
    claim_style,
    label,
    remark,
    source_words,
    stance_words,
    verdict_words,
    why_no_claim,
)
from explorer.ui.state.reading import Reading, Spot, claims_from
from explorer.ui.state.sight import sight_of

if TYPE_CHECKING:
    from explorer.ui.viewer import Viewer

_TITLE = [Run("Replay")]
_RULINGS = {"confirm": "confirmed", "reject": "rejected"}
_EVIDENCE_NEEDS = 72  # Columns, before its source may take any.


def replay_page(viewer: "Viewer", width: int) -> Page:
    reading = viewer.reading
    claim = reading.claim
    if claim is None:
        return page_of(_TITLE, [_no_claim(viewer), *_notes(viewer)], reading.turn)
    leading = [_verdict(viewer, claim), *_supplied(claim), *_link(claim), *_notes(viewer)]

    def entry(index: int) -> Entry:
        if index < len(leading):
            return leading[index]
        return _evidence(reading, claim, index - len(leading), width)

    return Page(
        title=_TITLE,
        corner=_places(reading, claim),
        count=len(leading) + len(claim.evidence),
        entry=entry,
        subject=claim,
        border=claim_style(claim) if claim.is_flag else "border",
    )


def _places(reading: Reading, claim: Claim) -> Runs:
    """Which of the turn's claims this is, and which of the cell's flags."""
    claims, flags, places = reading.claims, reading.cell.flags, []
    if len(claims) > 1:
        places.append(f"claim {claims.index(claim) + 1:,} of {len(claims):,} here")
    if claim.is_flag:
        index = flags.index(claim, claims_from(flags, claim.turn.number))
        places.append(f"flag {index + 1:,} of {len(flags):,}")
    return joined([[Run(place, "muted")] for place in places])


def _no_claim(viewer: "Viewer") -> Entry:
    reading = viewer.reading
    cell = reading.cell
    words = f"{why_no_claim(reading)}."
    if reading.turn.number > cell.checked:
        return remark(words)
    if cell.flags and reading.omniscient:
        is_ahead = cell.flags[-1].turn.number > reading.turn.number
        action, which = ("next_flag", "next") if is_ahead else ("previous_flag", "last")
        key = "" if viewer.search else viewer.keymap.label(action)  # A search takes these keys.
        advice = key and f": {key} goes to the {which}"
        words += f" The cell has {counted(len(cell.flags), 'flag')}{advice}."
    return remark(" ".join([words, *(f"{warning}." for warning in cell.warnings)]))


def _verdict(viewer: "Viewer", claim: Claim) -> Entry:
    verdict = [claim_glyph(claim), Run(f" {verdict_words(claim)}", f"bold {claim_style(claim)}")]
    about = [[label(claim.kind, "muted")], [label(claim.family.title, "muted")]]
    ruling = viewer.marks.ruling(viewer.reading.cell, claim)
    mark = [Run(f"✎ {_RULINGS[ruling]}", "accent")] if ruling else []
    parts: list[Part] = [Line(joined([verdict, *about]), mark)]
    if truth := claim.truth or claim.family.members[0].truth:
        parts.append(Passage(truth, "bold", MARGIN))
    return Entry(parts, claim.evidence and spot_in(claim.evidence[0], claim, viewer.reading.trace))


def _supplied(claim: Claim) -> list[Entry]:
    if claim.found_by:
        reading = f"{claim.read_as} (by {claim.found_by})"
        return [Entry([labelled(caption("read as"), reading, "muted")])]
    is_passed_on = claim.supplied_truth is not None and claim.supplied_truth in claim.truth
    if claim.supplied_verdict is None or (is_passed_on and claim.supplied_verdict == claim.verdict):
        return []
    words = ": ".join(filter(None, [claim.supplied_verdict, claim.supplied_truth]))
    return [Entry([labelled(caption("supplied"), words, "italic")])]


def _link(claim: Claim) -> list[Entry]:
    first = claim.family.members[0]
    if claim is first and claim.stance is Stance.ASSERTS:  # The strip says as much.
        return []
    # With no verdict, the stance already heads the pane.
    words = f"{stance_words(claim)}: {claim.link}" if claim.verdict else claim.link
    return [Entry([labelled(caption("linked"), words, "muted")], first)]


def _notes(viewer: "Viewer") -> list[Entry]:
    reading = viewer.reading
    return [
        Entry([labelled(caption("✎ " + mark.action), mark.note or mark.quote, "accent")])
        for mark in viewer.marks.in_turn(reading.cell, reading.turn)
        if mark.note or mark.action == "missed"
    ]


def _evidence(reading: Reading, claim: Claim, index: int, width: int) -> Entry:
    event = claim.evidence[index]
    spot = spot_in(event, claim, reading.trace)
    words = [*caption("" if index else "evidence"), *_summary(reading, spot, width)]
    standing = [_standing(reading, event)]
    place = joined([[Run(source_words(event.source), "faint")], standing])
    has_room = width - width_of(place) > min(width_of(words), _EVIDENCE_NEEDS)
    return Entry([Line(words, place if has_room else standing)], spot)


def _summary(reading: Reading, spot: Spot, width: int) -> Runs:
    event = spot.event
    if reading.hides(event):
        return [Run("hidden in the table view", "faint italic")]
    turn = [Run(f"{event.turn} ", "faint")] if event.turn else []
    title = as_block(event, reading.trace).title
    skipped = tool_name_length(event)
    text = shown_text(event, reading.trace)[skipped:]
    if spot.end and spot.start >= skipped:
        words = in_context(text, spot.start - skipped, spot.end - skipped, min(CONTEXT, width // 6))
    else:
        words = [label(text, "muted")]
    return [*turn, label(title, "tool"), Run(" "), *words]


def _standing(reading: Reading, event: Event) -> Run:
    """Where the evidence stood for the speaker."""
    turn = reading.turn
    sight = sight_of(reading.here.opened, turn)
    if event.turn == turn.number:
        return Run("this turn", "faint")
    if sight.index_of(event) is not None:
        return Run("in view", "faint")
    if event in sight.unmarked:
        return Run("unmarked", "warning")
    if event.position > turn.position:
        return Run("later", "faint")
    if not sight.lacks(event):
        return Run("known to all", "faint")
    return Run("could not see" if sight.recorded else "not shown as seen", "warning")
