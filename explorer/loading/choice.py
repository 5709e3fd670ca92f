"""Which format a file is read as, and what to tell the user when there is none."""

import shlex

from explorer.errors import ExplorerError, TraceError
from explorer.formats.document import Document
from explorer.formats.format import Format
from explorer.formats.registry import format_named, recognise

_OTHER_COMPRESSION = {"BZh": "bzip2", "\ufffd7zXZ": "xz", "7z\ufffd\ufffd": "7-Zip"}


def format_asked_for(name: str | None, field_map: str | None) -> Format | None:
    if field_map is None:
        return None if name is None else format_named(name)
    if name is not None:
        raise ExplorerError("--format and --map both say how to read a file: give only one")
    from explorer.formats.field_map import mapped_format  # Only when needed, for a quick start.

    return mapped_format(field_map)


def choose_format(document: Document, asked_for: Format | None) -> Format:
    while True:
        if document.head.strip() and (found := asked_for or recognise(document)):
            return found
        # What is still being written may only have got as far as its preamble.
        if not document.wait_for_more():
            raise _unrecognised(document)


def _unrecognised(document: Document) -> TraceError:
    head = document.head
    if not head.strip():
        return document.error("the file is empty")
    for magic, method in _OTHER_COMPRESSION.items():
        if head.startswith(magic) and "\ufffd" in head:
            return document.error(f"compressed with {method}; only gzip and zstd are read")
    if document.is_zip:
        return document.error("a zip archive that is no Inspect log; unpack it and open its files")
    if "\0" in head:
        return document.error("not a trace: the file is not text")
    if document.json is None and document.flaw:
        return document.flaw
    cut = "the file is cut off, and its start is " if document.cut else ""
    return document.error(f"{cut}not a trace in any known format; {_advice(document)}")


def _advice(document: Document) -> str:
    from explorer.formats.field_map import suggest_map

    if field_map := suggest_map(document):
        return f"try --map {shlex.quote(field_map)}"
    advice = "`trace-explorer formats` lists them, and `--map actor=KEY,text=KEY` reads any log"
    if document.json is None and not document.head_records:
        return f"{advice} with a header; `--format transcript` reads `Name: text` lines"
    return advice
