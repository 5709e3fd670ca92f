"""The `extract` command: a model finds the claims, for the replay to judge."""

from functools import partial
from typing import Annotated

from explorer.cli.batch import Batch
from explorer.cli.convert import native_lines
from explorer.cli.options import CellName, FieldMap, FormatName, OnePath
from explorer.cli.output import note, warn
from explorer.cli.parameters import Option
from explorer.cli.progress import Progress
from explorer.errors import ExplorerError
from explorer.extraction.extraction import Extraction
from explorer.extraction.model import Model
from explorer.loading.trace_file import OpenOptions
from explorer.trace.prose import counted

Command = Annotated[
    str, Option("--with", metavar="COMMAND", help="Reads a prompt and prints a model's reply.")
]
Name = Annotated[
    str | None, Option("--name", metavar="NAME", help="What to call the model in the trace.")
]
Jobs = Annotated[int, Option("--jobs", metavar="N", min=1, max=64, help="Requests at a time.")]
Timeout = Annotated[
    float | None,
    Option("--timeout", metavar="SECONDS", min=1, max=86_400, help="A limit for one request."),
]


def extract(
    path: OnePath,
    command: Command,
    name: Name = None,
    jobs: Jobs = 1,
    seconds: Timeout = None,
    cell: CellName = None,
    format_name: FormatName = None,
    field_map: FieldMap = None,
) -> None:
    """Have a model of your own find the claims that the rules miss.

    Prints the trace in the native format, with those claims added. The messages go to COMMAND.
    The replay still gives every verdict.
    """
    model = Model(command, name, jobs, seconds)
    batch = Batch([path], OpenOptions(format=format_name, cell=cell, field_map=field_map))
    if len(batch.paths) > 1:
        raise ExplorerError(f"{path}: extract takes one file, not a folder")
    cells = list(batch.run(lambda each: each, check=False))
    if cells:
        _extract(Extraction(cells, model), model)
    batch.exit()


def _extract(extraction: Extraction, model: Model) -> None:
    _consult(extraction, model)
    if model.has_answered or not (extraction.failure or model.was_interrupted):
        for cell, additions in extraction.additions.items():
            for line in native_lines(cell.name, additions.events()):
                print(line)
        flags = counted(sum(claim.is_flag for claim in extraction.gained), "flag")
        claims = counted(len(extraction.gained), "claim")
        note(f"{model.name} added {claims} ({flags}, and {extraction.withdrawn} withdrawn)")
    if faults := extraction.faults:
        warn(f"left out {counted(len(faults), 'answer')}; the first, in {faults[0]}")
    if model.was_interrupted:
        warn(extraction.failure or "stopped by ctrl+c")
        raise KeyboardInterrupt
    if extraction.failure:
        raise ExplorerError(extraction.failure)


def _consult(extraction: Extraction, model: Model) -> None:
    progress = Progress()
    show = partial(progress.show, at_once=True)
    try:
        extraction.find(partial(show, f"{model.name} is reading"))
        if model.was_interrupted and model.has_answered:
            progress.clear()
            note("reviewing the flags found so far; another ctrl+c withdraws them")
        extraction.review(partial(show, f"{model.name} is reviewing its flags"))
    except KeyboardInterrupt:  # Between requests.
        model.was_interrupted = True
    finally:
        progress.clear()
    if model.has_answered:
        extraction.settle()
