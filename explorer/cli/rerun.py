"""The `rerun` command."""

from functools import partial
from pathlib import Path
from typing import Annotated, NamedTuple

from explorer.cell import Cell
from explorer.cli.batch import Batch
from explorer.cli.json_lines import json_line
from explorer.cli.options import AsJson, CellName, FormatName, OnePath
from explorer.cli.output import Style, note, styled
from explorer.cli.parameters import Argument, Option
from explorer.errors import ExplorerError
from explorer.ladder.evidence import is_off_subject
from explorer.ladder.model import Outcome
from explorer.ladder.rerun.reads import MOST_SECONDS, Limits
from explorer.ladder.rerun.verdict import Rerun, rerun_row
from explorer.ladder.rerun.web import parse_host
from explorer.loading.trace_file import OpenOptions
from explorer.trace.events import Deed, Row
from explorer.trace.prose import listed
from explorer.trace.text import one_line

# By whether the rerun agrees: the exit status, the word and its colour.
_ENDINGS: dict[bool | None, tuple[int, str, Style]] = {
    True: (0, "agrees", "green"),
    False: (1, "disagrees", "red"),
    None: (2, "couldn't check", "yellow"),
}


class _Match(NamedTuple):
    file: str
    cell: str
    record: Deed
    claimed: Outcome


def rerun(
    path: OnePath,
    row: Annotated[str, Argument(metavar="ROW", help="The row's id, as `ledger` prints it.")],
    hosts: Annotated[
        list[str] | None,
        Option("--allow-host", metavar="HOST", help="Allow GET and HEAD to HOST or HOST:PORT."),
    ] = None,
    root: Annotated[
        Path | None, Option("--root", metavar="DIR", help="Allow file reads under this folder.")
    ] = None,
    seconds: Annotated[
        float, Option("--timeout", metavar="SECONDS", help="Give up sooner than after 10.")
    ] = MOST_SECONDS,
    as_json: AsJson = False,
    cell: CellName = None,
    format_name: FormatName = None,
) -> None:
    """Repeat a row's read, and compare. It runs no command and sends no credentials.

    Exits with 0 if the rerun agrees, 1 if it disagrees, and 2 if it couldn't check.
    """
    limits = _limits(hosts or [], root, seconds)
    batch = Batch([path], OpenOptions(format=format_name, cell=cell))
    matches = list(batch.stream(partial(_matches, row), check=False))
    if batch.failed:
        batch.exit()
    match = _the_one(matches, path, row)
    result = Rerun(None, "the row is inferred from prose, and has no request of its own")
    if isinstance(match.record, Row):
        result = rerun_row(match.record, match.claimed, limits)
        if is_off_subject(match.record):
            note(f"the request does not name {match.record.subject}, so it proves nothing about it")
    status, word, style = _ENDINGS[result.agrees]
    if as_json:
        print(json_line(_record(match, row, result)))
    else:
        print(f"{one_line(row)}: {styled(word, style)}: {one_line(result.reason)}")
    batch.exit(status)


def _limits(hosts: list[str], root: Path | None, seconds: float) -> Limits:
    for host in hosts:
        parse_host(host)
    if root and not root.is_dir():
        raise ExplorerError(f"--root: {root} is not a folder")
    if not 0 < seconds <= MOST_SECONDS:
        raise ExplorerError(f"--timeout must be above 0 and at most {MOST_SECONDS:g}")
    return Limits(tuple(hosts), root, seconds)


def _matches(row: str, cell: Cell) -> list[_Match]:
    rows = cell.ledger().rows if cell.has_ledger else []
    return [_Match(cell.file, cell.name, r.record, r.claimed) for r in rows if r.id == row]


def _the_one(matches: list[_Match], path: Path, row: str) -> _Match:
    if not matches:
        raise ExplorerError(f'{path}: no row is called "{row}"; `ledger` lists them')
    if len(matches) > 1:
        cells = listed([match.cell for match in matches[:5]])
        raise ExplorerError(f'{path}: {cells} each have a row "{row}"; pick one with --cell')
    return matches[0]


def _record(match: _Match, row: str, result: Rerun) -> dict[str, object]:
    return {
        "file": match.file,
        "cell": match.cell,
        "row": row,
        "agrees": result.agrees,
        "reason": result.reason,
        "status": result.reply and result.reply.status,
        "response": result.reply and result.reply.body,
    }
