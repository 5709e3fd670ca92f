"""Arguments and options that several commands share."""

from pathlib import Path
from typing import Annotated

from explorer.cli.parameters import Argument, Option

# Typer is not to test a path: one unreadable file must not stop the others.
Paths = Annotated[
    list[Path], Argument(metavar="PATH", readable=False, help="Files, folders, or - for a pipe.")
]
OnePath = Annotated[
    Path, Argument(metavar="PATH", readable=False, help="A trace, or - for a pipe.")
]
FormatName = Annotated[
    str | None, Option("--format", metavar="NAME", help="Read as this format (see `formats`).")
]
CellName = Annotated[str | None, Option("--cell", metavar="NAME", help="Only this cell.")]
FieldMap = Annotated[
    str | None,
    Option(
        "--map", metavar="MAP", help="Read any JSON or CSV log: actor=from,text=content, or a file."
    ),
]
Where = Annotated[
    str | None, Option("--where", metavar="FILTER", help="Such as 'speaker:Mara day:2 -kind:vote'.")
]
AsJson = Annotated[bool, Option("--json", help="Print JSON Lines.")]
MarksFile = Annotated[
    Path | None,
    Option("--marks", metavar="FILE", help="Keep marks in this file, not in your data folder."),
]
TurnNumber = Annotated[int | None, Option("--turn", metavar="N", min=1, help="The turn.")]
AtSource = Annotated[
    str | None, Option("--at", metavar="SOURCE", help="The turn at this line or JSON pointer.")
]
