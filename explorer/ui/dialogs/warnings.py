"""What is wrong with the files, and the records that no pane shows: gaps and unknown ones."""

import json
from functools import partial
from typing import TYPE_CHECKING

from explorer.trace.blocks import as_block
from explorer.trace.events import Gap, Unknown
from explorer.ui.dialogs.dialog import Dialog, as_it_is
from explorer.ui.drawing.parts import Entry, Line, Passage, labelled
from explorer.ui.drawing.runs import Run, column
from explorer.ui.pages.words import label, source_words

if TYPE_CHECKING:
    from explorer.ui.viewer import Viewer

Item = str | Gap | Unknown


def warnings_dialog(viewer: "Viewer") -> Dialog[Item]:
    trace = viewer.reading.trace

    def items() -> list[Item]:
        """What concerns this cell comes before the warnings about other files."""
        warnings = dict.fromkeys([*viewer.warnings, *viewer.shelf.warnings])
        return [*warnings, *viewer.reading.landmarks.oddities]

    def entry(item: Item, width: int) -> Entry:
        if isinstance(item, str):
            return Entry([labelled(column(Run("warning", "warning"), 9), item)])
        kind = Run("gap", "error") if isinstance(item, Gap) else Run("unknown", "private")
        name = [label(item.type, "bold"), Run(" ")] if isinstance(item, Unknown) else []
        left = [*column(kind, 9), *name, label(as_block(item, trace).text, "muted")]
        line = Line(left, [Run(source_words(item.source), "faint")])
        return Entry([line], partial(_show_raw, viewer, item, dialog))

    dialog: Dialog[Item] = Dialog(
        action="warnings",
        title="Warnings, gaps and unknown records",
        items=items,
        entry=entry,
        words=lambda item: item if isinstance(item, str) else as_block(item, trace).title,
        empty="None: every record was read and understood.",
        width=120,
    )
    return dialog


def _show_raw(viewer: "Viewer", event: Gap | Unknown, over: Dialog[Item]) -> None:
    title, text = as_block(event, viewer.reading.trace)[1:]
    if isinstance(event, Gap):
        whose = event.actor or (f"the call {event.call}" if event.call else "everyone")
        text += f"\n\nThe log is incomplete here for {whose}."
    elif not isinstance(event.raw, str):
        text = json.dumps(event.raw, ensure_ascii=False, indent=2, default=str)
    raw = Dialog(
        action="warnings",
        title=f"{title} at {source_words(event.source)}",
        items=lambda: [Entry([Passage(text)], event)],
        entry=as_it_is,
        is_menu=False,
        width=120,
    )
    viewer.dialogs = [over, raw]
