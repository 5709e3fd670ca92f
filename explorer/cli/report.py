"""The `report` command."""

from functools import partial
from typing import Annotated

from explorer.cli.batch import Batch
from explorer.cli.json_lines import json_line
from explorer.cli.options import AsJson, CellName, FieldMap, FormatName, MarksFile, Paths, Where
from explorer.cli.output import note, styled, warn
from explorer.cli.parameters import Option
from explorer.cli.tables import table
from explorer.errors import ExplorerError
from explorer.loading.trace_file import OpenOptions
from explorer.marks.book import MarkBook
from explorer.report import markdown
from explorer.report.bars import bar
from explorer.report.exports import as_csv, record
from explorer.report.groups import tally
from explorer.report.summary import Summary
from explorer.search.filter import Filter
from explorer.trace.text import one_line, with_breaks_shown

_BAR_WIDTH = 12

By = Annotated[
    str | None,
    Option(
        metavar="KEY", help="Group by a cell's label, folder, or speaker's model, role or name."
    ),
]


def report(
    paths: Paths,
    by: By = None,
    where: Where = None,
    seed: Annotated[int, Option(metavar="N", help="Seeds the intervals.")] = 0,
    marks: MarksFile = None,
    as_json: AsJson = False,
    csv: Annotated[bool, Option("--csv", help="Print CSV.")] = False,
    as_markdown: Annotated[bool, Option("--markdown", help="Print a Markdown table.")] = False,
    format_name: FormatName = None,
    cell: CellName = None,
    field_map: FieldMap = None,
) -> None:
    """Count flags and give their rates, by cell or by group."""
    if as_json + csv + as_markdown > 1:
        raise ExplorerError("choose one of --json, --csv and --markdown")
    keep = Filter(where or "")
    book = MarkBook(marks)
    if marks and not marks.exists():
        warn(f"{marks}: no such file, so there are no marks")
    for warning in book.warnings:
        warn(warning)
    batch = Batch(paths, OpenOptions(format=format_name, cell=cell, field_map=field_map))
    tallies = list(batch.run(partial(tally, by=by, keep=keep, book=book), check=True))
    if tallies:
        summary = Summary(tallies, by, keep, seed)
        if as_json or csv:
            _print_data(summary, as_json)
        elif as_markdown:
            _print_markdown(summary)
        else:
            _print_table(summary)
    batch.exit()


def _print_data(summary: Summary, as_json: bool) -> None:
    if as_json:
        for row in summary.rows:
            print(json_line(record(row)))
    else:
        print(as_csv(summary.rows, ["group"] if summary.by else ["file", "cell"]), end="")
    for line in summary.caveats():
        note(line)


def _print_markdown(summary: Summary) -> None:
    headings, rows = summary.table()
    print(markdown.table(headings, rows, figures_from=1))
    print()
    for line in [*summary.legend(), *summary.caveats()]:
        print(f"- {markdown.inline(line)}")


def _print_table(summary: Summary) -> None:
    headings, rows = summary.table()
    top = max((row.counts.rate or 0 for row in summary.rows), default=0)
    bars = [styled(bar(row.counts.rate, top, _BAR_WIDTH), "yellow") for row in summary.rows]
    lines = [
        [with_breaks_shown(name), *figures, drawn]
        for (name, *figures), drawn in zip(rows, [*bars, ""], strict=False)
    ]
    print(table(lines, [*map(one_line, headings), ""], right=range(1, len(headings))))
    print()
    for line in summary.legend():
        print(styled(line, "dim"))
    for line in summary.caveats():
        print(one_line(line))
