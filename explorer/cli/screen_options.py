"""Options of the commands that open or describe the screen."""

from typing import Annotated, Literal

from explorer.cli.parameters import Option

KeymapName = Annotated[
    str | None, Option("--keymap", metavar="NAME|FILE", help="default, vim, emacs, or a file.")
]
ThemeName = Annotated[
    Literal["dark", "light"] | None, Option("--theme", help="The screen's colours.")
]
