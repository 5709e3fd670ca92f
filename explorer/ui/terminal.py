"""Running the screen on the user's terminal."""

import os
import select
import sys
from threading import Thread

from explorer.errors import ExplorerError
from explorer.ui.viewer import Viewer

_KEYBOARD = "CONIN$" if sys.platform == "win32" else "/dev/tty"
_NO_TERMINAL = "the screen needs a terminal; `trace-explorer turns` and `check` print plain text"
HUNG_UP = 129  # The status that a shell gives for SIGHUP.


def run_screen(viewer: Viewer) -> None:
    if not (sys.stdout.isatty() and sys.stderr.isatty()) or os.environ.get("TERM") == "dumb":
        raise ExplorerError(_NO_TERMINAL)
    if not os.isatty(0):
        _take_keyboard()
    from explorer.ui.app import ExplorerApp  # A refusal does not wait for Textual to load.

    sys.setswitchinterval(0.001)  # So that work in a thread soon gives way to a key.
    if sys.platform != "win32":
        Thread(target=_end_with_terminal, daemon=True).start()
    app = ExplorerApp(viewer)
    app.run()
    if app.return_code:
        sys.exit(2)


def _end_with_terminal() -> None:
    """Where SIGHUP is ignored or never sent, Textual would spin on a closed terminal for ever."""
    watch = select.poll()
    watch.register(0, select.POLLHUP)
    if any(events & select.POLLHUP for _, events in watch.poll()):
        os._exit(HUNG_UP)  # An orderly exit waits to write to the terminal. Marks are on disk.


def _take_keyboard() -> None:
    """Textual reads keys from descriptor 0. A piped trace is read from a copy of it."""
    try:
        keyboard = os.open(_KEYBOARD, os.O_RDWR)
    except OSError:
        raise ExplorerError(_NO_TERMINAL) from None
    os.dup2(keyboard, 0)
    os.close(keyboard)
