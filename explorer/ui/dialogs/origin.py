"""Where a value came from: first the values of a message, then the steps back for one of them."""

from functools import partial
from typing import TYPE_CHECKING

from explorer.claims.provenance import Hop, Value, trace_back
from explorer.replay.moment import Moment
from explorer.ui.dialogs.dialog import Dialog
from explorer.ui.drawing.parts import Entry, Line, Part, labelled
from explorer.ui.drawing.runs import Run, abridged, column, spread
from explorer.ui.pages.blocks import shown_text
from explorer.ui.pages.pointing import CONTEXT, in_context
from explorer.ui.pages.words import label, source_words
from explorer.ui.state.reading import Spot

if TYPE_CHECKING:
    from explorer.ui.viewer import Viewer


def values_dialog(viewer: "Viewer", text: str, values: list[Value], start: int) -> Dialog[Value]:
    longest = max(len(value.text) for value in values)

    def entry(value: Value, width: int) -> Entry:
        size = min(longest + 2, width // 3)
        name = spread(abridged(label(value.text, "bold"), size - 1), [], size)
        kind = column(Run(value.kind, "faint"), 10)
        lead = min(CONTEXT, (width - size - 10) // 3)
        line = Line([*name, *kind, *in_context(text, value.start, value.end, lead)])
        return Entry([line], partial(open_steps, value))

    def open_steps(value: Value) -> None:
        viewer.dialogs = [dialog, steps_dialog(viewer, value)]

    dialog = Dialog(
        action="origin",
        title="Which value?",
        items=lambda: values,
        entry=entry,
        words=lambda value: value.text,
        start=start,
    )
    return dialog


def steps_dialog(viewer: "Viewer", value: Value) -> Dialog[Hop]:
    reading = viewer.reading
    hops = trace_back(value, Moment(reading.cell.replay, reading.turn))

    def entry(hop: Hop, width: int) -> Entry:
        text = shown_text(hop.event, reading.trace)
        spot = _sighting(hop, value, text)
        arrow = Run("● " if hop is hops[0] else "↑ ", "accent")
        parts: list[Part] = [labelled([arrow], hop.sentence, "bold" if hop is hops[-1] else "")]
        excerpt = [] if reading.hides(hop.event) else in_context(text, spot.start, spot.end)
        parts.append(Line([Run("  "), *excerpt], [Run(source_words(hop.event.source), "faint")]))
        return Entry(parts, spot)

    return Dialog(
        action="origin",
        title=f"Where did {value.text} come from?",
        items=lambda: hops,
        entry=entry,
        start=len(hops) - 1,
    )


def _sighting(hop: Hop, value: Value, text: str) -> Spot:
    bare = value.text.strip("~≈\"“”'`")
    for spelling in (value.text, bare, bare.replace(",", "")):
        if spelling and (start := text.find(spelling)) >= 0:
            return Spot(hop.event, start, start + len(spelling))
    return Spot(hop.event)
