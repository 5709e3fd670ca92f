"""CSV and its kin: a record for each row, under the names in the header."""

import csv
import re
from collections.abc import Iterable, Iterator
from itertools import chain, islice
from typing import NamedTuple

from explorer.formats.decoding import limits
from explorer.formats.decoding.json_lines import Record
from explorer.trace.events import Gap

_DELIMITERS = ",;\t"
_HEADER_WITHIN = 10  # Lines. A title may stand above it.
_COLUMN = re.compile(r"[^\W\d][\w .#/()-]{0,40}(?<!\.)")


class _Header(NamedTuple):
    columns: list[str]
    line: int
    mark: str


def read_rows(lines: Iterable[tuple[int, str]]) -> Iterator[Record | Gap]:
    """Nothing if the text has no header."""
    lines = iter(lines)
    top = list(islice(lines, _HEADER_WITHIN))
    header = _header_in(top)
    if header is None:
        return
    columns, header_line, mark = header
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
            last = str(header_line + reader.line_num)
            lost = "row" if last == source else f"lines {source} to {last}"
            reason = f"{lost} skipped: bad quotation marks ({failure})"
            yield Gap(source=source, reason=reason, damaged=True)
            continue
        if any(cells[len(columns) :]):
            reason = "row skipped: it has more cells than the header; put its text in quotes"
            yield Gap(source=source, reason=reason, damaged=True)
        elif any(cells) and cells != columns:
            yield Record(source, dict(zip(columns, cells, strict=False)))


def _header_in(top: list[tuple[int, str]]) -> _Header | None:
    """The first line with the most columns, unless that is a row with a stray delimiter."""

    def rows_as_wide(header: _Header) -> int:
        below = (line for number, line in top if number > header.line)
        return sum(line.count(header.mark) + 1 == len(header.columns) for line in below)

    tried = (_Header(_columns(line, mark), at, mark) for at, line in top for mark in _DELIMITERS)
    headers = [header for header in tried if header.columns]
    if not headers:
        return None
    widest = max(headers, key=lambda header: sum(map(bool, header.columns)))
    return max([widest, *headers[: headers.index(widest)]], key=rows_as_wide)


def _columns(line: str, mark: str) -> list[str]:
    """Empty if the line is no header. A data frame's index has a column with no name."""
    cells = [cell.strip().strip('"').strip() for cell in line.split(mark)]
    named = list(filter(None, cells))
    return cells if len(named) > 1 and all(map(_COLUMN.fullmatch, named)) else []
