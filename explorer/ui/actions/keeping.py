"""Taking something away from the screen: a citation, the raw text, or a mark."""

from explorer.claims.claim import Claim
from explorer.errors import ExplorerError
from explorer.report.citation import cite_family, cite_parts, said_in
from explorer.trace.events import Deed, Event
from explorer.ui.actions.claims import with_claim
from explorer.ui.dialogs.marks import marks_dialog
from explorer.ui.pages.blocks import Fold, shown_text
from explorer.ui.state.reading import Reading, Spot
from explorer.ui.viewer import Viewer


def copy_citation(viewer: Viewer) -> None:
    """Of the selected claim, or of the whole turn if it has none."""
    cell, turn, claim = viewer.reading.cell, viewer.reading.turn, viewer.reading.claim
    deeds, claims = ([], [claim]) if claim else (_shown_deeds(viewer.reading), [])
    viewer.terminal.copy(lambda: cite_parts(cell, turn, deeds, claims, viewer.shelf.options))


@with_claim
def copy_family(viewer: Viewer, claim: Claim) -> None:
    cell, options = viewer.reading.cell, viewer.shelf.options
    members = list(filter(viewer.reading.shows_claim, claim.family.members))
    viewer.terminal.copy(lambda: cite_family(cell, claim.family, options, members))


def copy_text(viewer: Viewer) -> None:
    """Of the record at the cursor, or else of what the turn said, or else of all it did."""
    reading = viewer.reading
    if (event := _event_at_cursor(viewer)) and not reading.hides(event):
        text = shown_text(event, reading.trace)
    else:
        deeds = _shown_deeds(reading)
        text = said_in(deeds) or "\n\n".join(shown_text(deed, reading.trace) for deed in deeds)
    viewer.terminal.copy(lambda: text)


def _shown_deeds(reading: Reading) -> list[Deed]:
    if reading.hides_turn(reading.turn):
        raise ExplorerError("The table view hides this turn, so there is nothing to copy")
    return [deed for deed in reading.turn.deeds if not reading.hides(deed)]


def _event_at_cursor(viewer: Viewer) -> Event | None:
    viewport = viewer.focused_viewport
    target = viewport.target if viewport else None
    if isinstance(target, (Fold, Spot)):
        return target.event
    return target if isinstance(target, Event) else None


def mark(viewer: Viewer) -> None:
    viewer.dialogs = [marks_dialog(viewer)]
