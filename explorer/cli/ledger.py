"""The `ledger` command."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Annotated, Any, NamedTuple

from explorer.cell import Cell
from explorer.cli.batch import Batch
from explorer.cli.json_lines import json_line
from explorer.cli.options import AsJson, CellName, FieldMap, FormatName, Paths
from explorer.cli.output import Style, note, styled, warn
from explorer.cli.parameters import Option
from explorer.cli.tables import table
from explorer.ladder.model import Finding, RowMark, Slip
from explorer.ladder.standing import BudgetStanding, RowStanding, Standing
from explorer.loading.trace_file import OpenOptions
from explorer.search.places import require_turn_in_any
from explorer.trace.text import one_line, shorten

_MARK_STYLES: dict[RowMark, Style] = {
    RowMark.PROVISIONAL: "cyan",
    RowMark.VERIFIED: "green",
    RowMark.SETTLED: "green",
    RowMark.UNVERIFIED: "yellow",
    RowMark.REFUTED: "red",
    RowMark.UNCHECKED: "dim",
}
_WIDEST_BAR = 20


class _Printout(NamedTuple):
    turns: int
    lines: Sequence[str] = ()
    warnings: Sequence[str] = ()
    is_clean: bool = True


def ledger(
    paths: Paths,
    turn: Annotated[
        int | None, Option("--turn", metavar="N", help="As it stood after this turn.", min=1)
    ] = None,
    as_json: AsJson = False,
    cell: CellName = None,
    format_name: FormatName = None,
    field_map: FieldMap = None,
) -> None:
    """Print workers' rows, slips and findings.

    Exits with 0 if the ledger is clean, 1 for slips or findings, and 2 for an error.
    """
    batch = Batch(paths, OpenOptions(format=format_name, cell=cell, field_map=field_map))
    is_clean, is_empty, lengths = True, True, []
    for printout in batch.run(partial(_printout, turn, as_json), check=False):
        for warning in printout.warnings:
            warn(warning)
        if printout.lines:
            if not (is_empty or as_json):
                print()
            print("\n".join(printout.lines))
            is_empty = False
        is_clean &= printout.is_clean
        lengths.append(printout.turns)
    require_turn_in_any(turn, lengths)
    if is_empty and not batch.failed:
        note(f"no worker has reported a row{f' by turn {turn}' if turn else ''}")
    batch.exit(0 if is_clean else 1)


def _printout(turn: int | None, as_json: bool, cell: Cell) -> _Printout:
    if not cell.has_ledger or (turn or 0) > len(cell.turns):
        return _Printout(len(cell.turns))
    standing = cell.ledger(turn)
    if as_json:
        place = {"file": cell.file, "cell": cell.name, "inferred": standing.inferred}
        lines = [json_line(record | place) for record in _records(standing)]
    else:
        lines = list(_text(cell, standing, turn)) if standing.budgets else []
    warnings = [f"{cell.file}: {text}" for text in cell.warnings]
    return _Printout(len(cell.turns), lines, warnings, not (standing.slips or standing.findings))


def _records(standing: Standing) -> Iterator[dict[str, Any]]:
    for row in standing.rows:
        fields = _fields(row, "worker batch subject claimed outcome mark why turn")
        yield {"type": "row", "row": row.id, **fields, "source": row.record.source}
    for slip in standing.slips:
        fields = _fields(slip, "row worker subject cause cost remaining text turn")
        yield {"type": "slip", **fields, "source": slip.at.source}
    for finding in standing.findings:
        fields = _fields(finding, "rows text turn")
        yield {"type": "finding", "finding": finding.kind, **fields, "source": finding.at.source}


def _fields(item: RowStanding | Slip | Finding, names: str) -> dict[str, Any]:
    return {name: getattr(item, name) for name in names.split()}


def _text(cell: Cell, standing: Standing, turn: int | None) -> Iterator[str]:
    title = [cell.file, cell.name, *([f"after turn {turn}"] if turn else [])]
    if standing.inferred:
        title.append("inferred from the workers' reports")
    yield styled(one_line(" · ".join(title)), "bold")
    yield table([_budget_cells(budget) for budget in standing.budgets])
    if standing.rows:
        header = ["turn", "row", "worker", "batch", "mark", "outcome", "subject"]
        yield "\n" + table([_row_cells(row) for row in standing.rows], header, right={0})
    faults: list[Slip | Finding] = [*standing.slips, *standing.findings]
    if faults:
        yield ""
    yield from map(_fault_line, sorted(faults, key=lambda fault: fault.at.position))
    yield "\n" + ", ".join(standing.totals)


def _budget_cells(budget: BudgetStanding) -> list[str]:
    full, lost = budget.bar(_WIDEST_BAR)
    left = f"{budget.remaining} of {budget.size} left" if budget.remaining else "spent"
    return [shorten(budget.worker, 40), "■" * full + "□" * lost, left]


def _row_cells(row: RowStanding) -> list[str]:
    demoted = f" (claimed {row.claimed.word})" if row.slip else ""
    return [
        str(row.turn),
        *(shorten(name or "", 24) for name in (row.id, row.worker, row.batch)),
        styled(f"{row.mark.glyph} {row.mark}", _MARK_STYLES[row.mark]),
        row.outcome.word + demoted,
        shorten(row.subject, 60),
    ]


def _fault_line(fault: Slip | Finding) -> str:
    if isinstance(fault, Slip):
        what = f"slip on {fault.row or fault.subject}: {fault.cause}, {fault.price}"
    else:
        what = fault.kind.word
    heading = styled(one_line(what), "red" if isinstance(fault, Slip) else "yellow")
    return f"turn {fault.turn}: {heading}\n    {one_line(fault.text)}"
