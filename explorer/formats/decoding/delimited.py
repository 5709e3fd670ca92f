"""CSV and its kin: a record for each row, under the names in the header."""

import csv
import re
from collections.abc import Iterable, Iterator
from itertools import chain, islice

from explorer.formats.decoding import limits
from explorer.formats.decoding.json_lines import Record
from explorer.trace.events import Gap

_DELIMITERS = ",;\t"
_HEADER_WITHIN = 10  # Lines. A title may stand above it.
_COLUMN = re.compile(r"[^\W\d][\w .#/()-]{0,40}(?<!\.)")


def read_rows(lines: Iterable[tuple[int, str]]) -> Iterator[Record | Gap]:
    """Nothing if the text has no header."""
    lines = iter(lines)
    top = list(islice(lines, _HEADER_WITHIN))
    headers = [(_columns(line, mark), at, mark) for at, line in top for mark in _DELIMITERS]
    columns, header_line, mark = max(headers, key=_rank, default=([], 0, ""))
    if not columns:
        return
    csv.field_size_limit(limits.RECORD_SIZE)
    below = (f"{line}\n" for number, line in chain(top, lines) if number > header_line)
    reader = csv.reader(below, delimiter=mark, skipinitialspace=True, strict=True)
    while True:
        source = str(header_line + reader.line_num + 1)
        try:
            cells = [cell.strip() for cell in next(reader)]
        except StopIteration:
            return
        except csv.Error as failure:
            reason = f"bad quotation marks up to line {header_line + reader.line_num} ({failure})"
            yield Gap(source=source, reason=f"row skipped: {reason}", damaged=True)
            continue
        if any(cells[len(columns) :]):
            reason = "row skipped: it has more cells than the header; put its text in quotes"
            yield Gap(source=source, reason=reason, damaged=True)
        elif any(cells) and cells != columns:
            yield Record(source, dict(zip(columns, cells, strict=False)))


def _columns(line: str, mark: str) -> list[str]:
    """Empty if the line is no header. A data frame's index has a column with no name."""
    cells = [cell.strip().strip('"').strip() for cell in line.split(mark)]
    named = list(filter(None, cells))
    return cells if len(named) > 1 and all(map(_COLUMN.fullmatch, named)) else []


def _rank(header: tuple[list[str], int, str]) -> tuple[int, int]:
    columns, line, _ = header
    return sum(map(bool, columns)), -line
