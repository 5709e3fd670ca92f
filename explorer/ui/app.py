"""The Textual app: it passes input to the controls, paints, and runs the work behind the screen."""

import asyncio
import gc
from collections.abc import Callable
from threading import Thread
from time import monotonic

from textual import events
from textual.app import App, ComposeResult

from explorer.errors import ExplorerError
from explorer.ui import controls
from explorer.ui.background import work
from explorer.ui.canvas import Canvas
from explorer.ui.keys.names import pressed_key
from explorer.ui.painting import paint
from explorer.ui.viewer import Viewer

# All in seconds.
SLICE = 0.004
SLICE_AMONG_KEYS = 0.001  # A key waits for the end of a slice, and keys come in runs.
RUN_OF_KEYS = 2  # After so long without one, the run is over.
BETWEEN_SLICES = 0.0005  # A real pause, in which the thread that reads keys gets its turn.
AFTER_INPUT = 0.03  # Work stands still while the answer to a key is painted.
WHEN_IDLE = 0.05
BETWEEN_PAINTS = 0.25


def _sweep() -> None:
    """Collect what one slice left. Left to itself, the collector saves up for a pause of 40 ms."""
    gc.collect(1)
    gc.freeze()  # What survived stays alive, so no later sweep need look at it.


class ExplorerApp(App[None], inherit_bindings=False):
    TITLE = "Trace Explorer"
    ENABLE_COMMAND_PALETTE = False
    CSS = "Screen { overflow: hidden; }"

    def __init__(self, viewer: Viewer) -> None:
        super().__init__()
        self.viewer = viewer
        viewer.terminal = self
        self._canvas = Canvas()
        self._painted_at = self._input_at = 0.0

    def compose(self) -> ComposeResult:
        yield self._canvas

    def on_mount(self) -> None:
        self.repaint()

    def on_ready(self) -> None:
        self._input_at = monotonic()
        self.run_worker(self._work_behind())

    def on_resize(self, event: events.Resize) -> None:
        self._canvas.show(paint(self.viewer, *event.size), self.viewer.theme)

    def repaint(self) -> None:
        self._canvas.show(paint(self.viewer, *self.size), self.viewer.theme)
        self._painted_at = monotonic()

    async def on_event(self, event: events.Event) -> None:
        """Keys go straight to the controls: Textual's bindings know no sequences."""
        if isinstance(event, events.Key):
            controls.press(self.viewer, pressed_key(event.key, event.character))
            self._answer()
        elif isinstance(event, events.Paste) and self.viewer.prompt:
            self.viewer.prompt.insert(" ".join(event.text.split()))
            self._answer()
        else:
            await super().on_event(event)

    def on_click(self, event: events.Click) -> None:
        if patch := self._canvas.patch_at(*event.screen_offset):
            controls.click(self.viewer, patch, *event.screen_offset)
            self._answer()

    def on_mouse_scroll_down(self, event: events.MouseScrollDown) -> None:
        self._turn_wheel(event, 1)

    def on_mouse_scroll_up(self, event: events.MouseScrollUp) -> None:
        self._turn_wheel(event, -1)

    def _turn_wheel(self, event: events.MouseEvent, direction: int) -> None:
        if patch := self._canvas.patch_at(*event.screen_offset):
            controls.turn_wheel(self.viewer, patch, direction)
            self._answer()

    def _answer(self) -> None:
        if self.viewer.has_new_work:
            work(self.viewer, SLICE)  # On a small trace, that is all it takes.
        self.repaint()
        self._input_at = monotonic()

    async def _work_behind(self) -> None:
        is_working = False
        while True:
            await asyncio.sleep(BETWEEN_SLICES if is_working else WHEN_IDLE)
            while (pause := self._input_at + AFTER_INPUT - monotonic()) > 0:
                await asyncio.sleep(pause)
            is_among_keys = monotonic() < self._input_at + RUN_OF_KEYS
            was_working = is_working
            is_working = work(self.viewer, SLICE_AMONG_KEYS if is_among_keys else SLICE)
            _sweep()
            is_due = monotonic() > self._painted_at + BETWEEN_PAINTS
            if (is_working and is_due) or (was_working and not is_working):
                self.repaint()

    def leave(self) -> None:
        self.exit()

    def copy(self, make_text: Callable[[], str]) -> None:
        self.viewer.tell("Copying…", "muted")
        # A daemon, so that quitting never waits for the hash of a huge file.
        Thread(target=self._copy, args=(make_text, asyncio.get_running_loop()), daemon=True).start()

    def _copy(self, make_text: Callable[[], str], loop: asyncio.AbstractEventLoop) -> None:
        from explorer.clipboard import copy

        sequences: list[str] = []
        try:
            outcome = copy(make_text(), sequences.append)
        except ExplorerError as failure:
            outcome = str(failure)
        if self.is_running:
            loop.call_soon_threadsafe(self.call_later, self._copied, outcome, sequences)

    def _copied(self, outcome: str, sequences: list[str]) -> None:
        if self._driver:
            self._driver.write("".join(sequences))
        self.viewer.tell(outcome)
        self.repaint()
