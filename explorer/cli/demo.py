"""The `demo` command."""

from explorer.cli.screen_options import KeymapName, ThemeName
from explorer.ui.demo import open_demo
from explorer.ui.terminal import run_screen


def demo(keymap: KeymapName = None, theme: ThemeName = None) -> None:
    """Open the bundled samples, with a hint of what to press next."""
    run_screen(open_demo(keymap, theme))
