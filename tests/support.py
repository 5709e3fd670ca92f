"""What the tests share: running the command, and writing small traces."""

import json
import os
import subprocess
import sys
from contextlib import redirect_stderr, redirect_stdout
from dataclasses import dataclass
from io import StringIO
from pathlib import Path

import pytest

from explorer.cli.main import main
from explorer.formats.document import Document
from explorer.formats.registry import recognise
from explorer.loading.paths import trace_paths
from explorer.loading.trace_file import OpenOptions, TraceFile
from tests.places import CORPUS, ROOT

CASES = ROOT / "tests" / "cases"
SAMPLES = ROOT / "sample_traces"

needs_corpus = pytest.mark.skipif(
    not CORPUS.is_dir(), reason="no corpus of real traces: set TRACE_EXPLORER_CORPUS to its folder"
)


@dataclass
class Ran:
    status: int
    out: str
    err: str

    @property
    def records(self):
        return [json.loads(line) for line in self.out.split("\n") if line]


def run(*arguments):
    """Run the command in this process."""
    out, err, status = StringIO(), StringIO(), 0
    with redirect_stdout(out), redirect_stderr(err):
        try:
            main(list(map(str, arguments)))
        except SystemExit as exit_:
            status = exit_.code or 0
    return Ran(status, out.getvalue(), err.getvalue())


def run_process(*arguments, **options):
    """Run the command as a process of its own, for pipes, limits and imports."""
    command = [sys.executable, "-m", "explorer", *map(str, arguments)]
    done = subprocess.run(command, capture_output=True, check=False, **options)
    return Ran(done.returncode, done.stdout.decode(), done.stderr.decode())


def open_cells(path, options=None):
    """Read and check a whole file."""
    cells = TraceFile(Path(path), options or OpenOptions()).read()
    for cell in cells:
        cell.check()
    return cells


def write_jsonl(path, records):
    path.write_text("".join(json.dumps(record) + "\n" for record in records))
    return path


def assert_doc_section(page, name, text):
    """The part of a page between `<!-- name -->` and `<!-- /name -->` holds this text.

    `make docs` sets UPDATE_DOCS, which writes it there instead.
    """
    path = ROOT / page
    opening, closing = f"<!-- {name} -->\n", f"<!-- /{name} -->"
    before, found_opening, rest = path.read_text(encoding="utf-8").partition(opening)
    current, found_closing, after = rest.partition(closing)
    assert found_opening and found_closing, f"{page} has no section marked {opening.strip()}"
    wanted = text.strip("\n") + "\n"
    if os.environ.get("UPDATE_DOCS"):
        path.write_text(before + opening + wanted + closing + after, encoding="utf-8")
    else:
        assert current == wanted, f"{page} is out of date: run `make docs`"


def markdown_table(header, rows):
    lines = [header, ["---"] * len(header), *rows]
    escaped = ([str(cell).replace("|", "\\|") for cell in line] for line in lines)
    return "\n".join(f"| {' | '.join(line)} |" for line in escaped)


def say(actor, text, **fields):
    return {"type": "say", "actor": actor, "text": text, **fields}


def without(records, *fields):
    return [{k: v for k, v in record.items() if k not in fields} for record in records]


def readers_files():
    """Every trace that the tests keep, without the files that open only as part of another."""
    cases = [path for path in sorted(CASES.glob("*.jsonl")) if ".labels" not in path.name]
    folders = sorted((ROOT / "tests" / "formats").glob("**/files"))
    found = trace_paths([*cases, *folders], OpenOptions())
    return [path for path in found if recognise(Document(path))]
