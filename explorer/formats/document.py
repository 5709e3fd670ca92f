"""One file, decoded: the only way in which a reader gets at bytes."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import Any

from explorer.formats.decoding.compression import decompressed, refuse_bomb
from explorer.formats.decoding.file_report import FileReport, printable_path
from explorer.formats.decoding.json_lines import Lot, Record, read_lots, read_records
from explorer.formats.decoding.json_text import parse_json
from explorer.formats.decoding.layout import HEAD_LINES, Layout, is_wrapped_json, layout_of
from explorer.formats.decoding.limits import CutShortError, check_document
from explorer.formats.decoding.origins import STANDARD_INPUT, File, Pipe, Reach, open_origin
from explorer.formats.decoding.text import Lines, as_utf8
from explorer.formats.decoding.whole_json import read_document, whole
from explorer.trace.events import Gap

__all__ = ["Document", "Record", "parse_json"]

HEAD_SIZE = 64 * 1024


class Document(FileReport):
    """Whatever goes wrong in here is raised as a TraceError."""

    def __init__(self, path: Path, source_prefix: str = "", *, follow: bool = False) -> None:
        super().__init__(path, source_prefix)
        self.path = path
        self.follow = follow  # Whether `records` waits for more at the end of the file.
        self.companions: list[Document] = []
        self._size_at_head = 0

    def companion(self, path: Path) -> "Document":
        """Another file of the same trace. Its sources start with its file name."""
        other = Document(path, f"{printable_path(Path(path.name))}:")
        other.warnings = self.warnings
        self.companions.append(other)
        return other

    @property
    def stem(self) -> str:
        """The file's name without its extensions, which names a cell that has no name."""
        if self.path == STANDARD_INPUT:
            return "stdin"
        return Path(self.name.removesuffix(".gz").removesuffix(".zst")).stem

    @property
    def progress(self) -> float | None:
        """The share of the file read so far, where that can be known."""
        return None if self.last_line is None else self._origin.progress

    @property
    def is_pipe(self) -> bool:
        return isinstance(self._origin, Pipe)

    @property
    def is_zip(self) -> bool:
        return self.head.startswith("PK\x03\x04")

    @cached_property
    def head(self) -> str:
        """The start of the text, for recognising a format."""
        start = bytearray()
        with self.errors_named(), suppress(CutShortError):
            for chunk in self._text("so far"):
                start += chunk[:HEAD_SIZE] if start else chunk.lstrip(b"\r\n")[:HEAD_SIZE]
                if len(start) >= HEAD_SIZE:
                    break
        self._size_at_head = self._origin.size
        return start.decode(errors="replace").replace("\r\n", "\n").replace("\r", "\n")

    @property
    def head_records(self) -> list[dict[str, Any]]:
        """The first objects of a JSON Lines file; none for other files."""
        return self._layout.records

    @cached_property
    def json(self) -> Any:
        """The file as one JSON value, or None if it is not one. Of a cut file, the start."""
        if not self._layout.may_be_document:
            if not self.head_records and is_wrapped_json(self.head):
                self.flaw = self.error("invalid JSON (remove the comment or the code fence)", "1")
            return None
        if self._layout.is_parsed and not self.is_pipe:  # A pipe may have more to come.
            return self.head_records[0]
        with self.errors_named():
            check_document(self._origin.size)
            return read_document(whole(self._text("end")), self)

    def zip_members(self) -> Mapping[str, bytes]:
        """The files in a zip archive, each decompressed when it is asked for."""
        return self._archive

    def lines(self) -> Iterator[tuple[int, str]]:
        """Each line with its number, without its line ending."""
        with self.errors_named():
            lines = Lines(self._text("end"))
            for number, line in lines:
                self.last_line = number
                if lines.cut_short:
                    self.mark_cut(number)
                yield number, self.decode(line, number).removesuffix("\r")

    def records(self) -> Iterator[Record | Gap]:
        """Each object of a JSON Lines file, and a gap for each line that is not one."""
        with self.errors_named():
            yield from read_records(self._text("follow" if self.follow else "end"), self)

    def record_lots(self) -> Iterator[Lot | Gap]:
        """The lines behind `records`, for a caller that will want few. A gap is an early end."""
        with self.errors_named():
            yield from read_lots(self._text("end"), self)

    def wait_for_more(self) -> bool:
        """Wait until a short pipe or growing file has more to recognise. False if it never will."""
        may_grow = self.is_pipe or (self.follow and self.head.lstrip()[:1] in ("", "{"))
        is_short = len(self.head.encode()) < HEAD_SIZE and self.head.count("\n") < HEAD_LINES
        if not (may_grow and is_short):
            return False
        with self.errors_named():
            if self._origin.size == self._size_at_head and not self._origin.wait_for_more():
                return False
        self._forget("head", "_layout", "json")
        self.cut = self.flaw = None
        return True

    def close(self) -> None:
        """Stop following, and let go of a parsed document."""
        if "_origin" in self.__dict__:
            self._origin.close()
        self._forget("json", "_layout", "_archive")
        self.companions.clear()

    @cached_property
    def _origin(self) -> File | Pipe:
        with self.errors_named():
            origin = open_origin(self.path)
            refuse_bomb(origin.chunks("so far"))
        return origin

    @cached_property
    def _layout(self) -> Layout:
        with self.errors_named():
            return layout_of(self.head, Lines(self._text("so far")))

    @cached_property
    def _archive(self) -> Mapping[str, bytes]:
        from explorer.formats.decoding.archive import Archive  # Importing zipfile slows the start.

        with self.errors_named():
            archive = Archive(whole(decompressed(self._origin.chunks("end"))), self.error)
        if archive.is_cut:
            if not archive:
                raise self.error("the zip archive is cut off before the end of its first member")
            self.mark_cut(list(archive)[-1], "the archive is cut off after this member")
        return archive

    def _forget(self, *cached: str) -> None:
        for name in cached:
            self.__dict__.pop(name, None)

    def _text(self, reach: Reach) -> Iterator[bytes]:
        yield from as_utf8(decompressed(self._origin.chunks(reach)))
