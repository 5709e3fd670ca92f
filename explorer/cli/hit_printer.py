"""How `grep` writes what it found."""

import sys
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import islice
from typing import Any

from explorer.cli.json_lines import json_line
from explorer.cli.output import is_terminal, note, place_in_file, styled
from explorer.loading.reopen import reopen_command
from explorer.loading.trace_file import OpenOptions
from explorer.search.findings import Excerpt, Findings, Neighbour, turns_around
from explorer.trace.text import BLANKS, one_line

_LONGEST_QUOTE = 400


@dataclass(frozen=True)
class HitPrinter:
    """For one cell. `names_cell` is false where the cell is alone in its file."""

    found: Findings
    options: OpenOptions
    names_cell: bool
    context: int

    def print_json(self) -> None:
        _print_all(json_line(self._record(hit)) for hit in self.found.hits)

    def print_text(self) -> None:
        _print_all(self._lines())

    def offer(self, hit: Excerpt) -> None:
        place = place_in_file(self.found.file, hit.source)
        note(f"no hit; the nearest passage is {place}, {_who(hit)}:")
        note(f"{hit.before}«{hit.quote}»{hit.after}")
        note(f"open: {self._command(hit)}")

    def _record(self, hit: Excerpt) -> dict[str, Any]:
        record = {
            "file": self.found.file,
            "cell": self.found.cell,
            "turn": hit.turn,
            "source": hit.source,
            "speaker": hit.speaker,
            "part": hit.part,
            "start": hit.start,
            "end": hit.end,
            "quote": hit.quote,
            "open": self._command(hit),
        }
        if not self.context:
            return record
        around = (self.found.neighbours.get(n) for n in turns_around(hit, self.context))
        return record | {"context": [n._asdict() for n in around if n and n.turn != hit.turn]}

    def _lines(self) -> Iterator[str]:
        if not self.context:
            yield from map(self._hit_line, self.found.hits)
            return
        with_hits: dict[int, list[Excerpt]] = {}
        for hit in self.found.hits:
            with_hits.setdefault(hit.turn, []).append(hit)
        for index, (number, neighbour) in enumerate(sorted(self.found.neighbours.items())):
            if index and number - 1 not in self.found.neighbours:
                yield styled("--", "dim")
            if number in with_hits:
                yield from map(self._hit_line, with_hits[number])
            else:
                yield self._neighbour_line(neighbour)

    def _hit_line(self, hit: Excerpt) -> str:
        quote = hit.quote
        if len(quote) > _LONGEST_QUOTE:
            quote = f"{quote[: _LONGEST_QUOTE // 2]} … {quote[-_LONGEST_QUOTE // 2 :]}"
        before, quote, after = map(_single_spaced, (hit.before, quote, hit.after))
        words = (
            styled(before.lstrip(" ")) + styled(quote, "bold", "red") + styled(after.rstrip(" "))
        )
        line = f"{self._place(hit.source, ':')} {styled(one_line(_who(hit)), 'bold')}: {words}"
        # In a pipe a hit stays on one line, for `wc` and `grep`.
        gap = "\n    " if is_terminal(sys.stdout) else "  "
        return line + gap + styled(f"open: {self._command(hit)}".replace("\n", "␊"), "dim")

    def _neighbour_line(self, neighbour: Neighbour) -> str:
        words = one_line(f"turn {neighbour.turn}, {neighbour.speaker}: {neighbour.text}")
        return f"{self._place(neighbour.source, '-')} {words}"

    def _place(self, source: str, separator: str) -> str:
        return f"{self._file}{separator}{styled(one_line(source), 'green')}{separator}"

    def _command(self, hit: Excerpt) -> str:
        return f"{self._reopening} --turn {hit.turn}"

    @cached_property
    def _reopening(self) -> str:
        cell = self.found.cell if self.names_cell else None
        return reopen_command(self.found.file, cell, self.options)

    @cached_property
    def _file(self) -> str:
        return styled(one_line(self.found.file), "magenta")


def _print_all(lines: Iterator[str]) -> None:
    """Many at a time, since a terminal or an unbuffered stream takes each print as a write."""
    while some := list(islice(lines, 500)):
        print("\n".join(some))


def _single_spaced(text: str) -> str:
    return text if text.isprintable() and "  " not in text else BLANKS.sub(" ", text)


def _who(hit: Excerpt) -> str:
    return f"turn {hit.turn}, {hit.title or f'{hit.speaker} {hit.part}'}"
