"""The viewer as rows of styled text, each at its place on the screen."""

from collections.abc import Callable
from typing import NamedTuple

from explorer.ui.drawing.frame import framed
from explorer.ui.drawing.page import Page
from explorer.ui.drawing.runs import BLANK, Run, Runs, spread, under
from explorer.ui.drawing.viewport import Viewport
from explorer.ui.layout import (
    FRAME_HEIGHT,
    FRAME_WIDTH,
    Box,
    PaneName,
    arrange,
    dialog_box,
    usual_replay_height,
)
from explorer.ui.pages.changes import changes_page
from explorer.ui.pages.family_strip import family_strip
from explorer.ui.pages.footer import footer
from explorer.ui.pages.header import banner, header
from explorer.ui.pages.ledger import ledger_page
from explorer.ui.pages.message import message_page
from explorer.ui.pages.replay import replay_page
from explorer.ui.pages.turns import turns_page
from explorer.ui.pages.visible import visible_page
from explorer.ui.viewer import Viewer

SMALLEST = 24, 9  # Columns and rows.

_PAGES: dict[str, Callable[[Viewer, int], Page]] = {
    "turns": turns_page,
    "visible": visible_page,
    "changes": changes_page,
    "ledger": ledger_page,
    "message": message_page,
    "replay": replay_page,
}


class Patch(NamedTuple):
    """Later patches cover earlier ones."""

    box: Box
    rows: list[Runs]
    name: PaneName | str = ""


def paint(viewer: Viewer, width: int, height: int) -> list[Patch]:
    if width < SMALLEST[0] or height < SMALLEST[1]:
        words = spread([Run("The window is too small", "muted")], [], width)
        return [_band(0, [words, *[spread([], [], width)] * (height - 1)], width)]
    below = [family_strip(viewer.reading, width)]
    if viewer.guide:
        below.append(under("guide", spread([BLANK, *viewer.guide(viewer)], [], width)))
    above = [header(viewer, width), *banner(viewer, width)]
    body = Box(0, len(above), width, height - len(above) - len(below) - 1)
    patches = [*_panes(viewer, body), _band(body.y + body.height, below, width)]
    if viewer.dialog:
        dimmed = [*map(_dimmed, patches[:-1]), patches[-1]]
        patches = [*dimmed, _dialog(viewer, body)]
    last_rows = footer(viewer, width)
    return [
        _band(0, above, width),
        *patches,
        _band(height - len(last_rows), last_rows, width),
    ]


def _band(y: int, rows: list[Runs], width: int) -> Patch:
    return Patch(Box(0, y, width, len(rows)), rows)


def _panes(viewer: Viewer, body: Box) -> list[Patch]:
    zoomed = viewer.focus if viewer.zoomed else None
    viewer.boxes = arrange(body, zoomed, _replay_height(viewer, body))
    if viewer.focus not in viewer.boxes:
        viewer.focus = "turns"
    patches = []
    for name, box in viewer.boxes.items():
        viewport, width = viewer.viewports[name], box.width - FRAME_WIDTH
        page = _PAGES[viewer.side if name == "side" else name](viewer, width)
        viewport.show(page, width, box.height - FRAME_HEIGHT)
        has_cursor = name == viewer.focus != "turns"
        rows = framed(viewport, focused=name == viewer.focus, marks_cursor=has_cursor)
        patches.append(Patch(box, rows, name))
    return patches


def _replay_height(viewer: Viewer, body: Box) -> int:
    """What its whole answer would take. Only in a cell with flags is more kept free."""
    box = arrange(body, None, body.height).get("replay", body)
    trial, width = Viewport(), box.width - FRAME_WIDTH
    trial.show(replay_page(viewer, width), width, box.height)
    least = usual_replay_height(body) if viewer.reading.cell.flags else 0
    return max(len(trial.rows) + FRAME_HEIGHT, least)


def _dimmed(patch: Patch) -> Patch:
    rows = [[Run("".join(run.text for run in row), "border")] for row in patch.rows]
    return Patch(patch.box, rows)


def _dialog(viewer: Viewer, body: Box) -> Patch:
    dialog = viewer.dialogs[-1]
    viewport, box = dialog.viewport, dialog_box(body, dialog.width, body.height)
    width = box.width - FRAME_WIDTH
    viewport.show(dialog.page(width), width, box.height - FRAME_HEIGHT)
    rows = framed(viewport, focused=True, marks_cursor=dialog.is_menu, shrinks=True)
    return Patch(
        dialog_box(body, dialog.width, len(rows)), [under("raised", r) for r in rows], "dialog"
    )
