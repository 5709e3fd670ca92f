"""A cut file opens as far as it goes, and a bad line costs only itself."""

import gzip
import json
import zlib

import pytest
import zstandard

from explorer.formats.document import Document
from tests.support import open_cells, run, say, write_jsonl

SPEECHES = [say("Ada", f"Speech number {number}.") for number in range(1, 6)]


def said(ran):
    return [turn["said"] for turn in ran.records]


@pytest.mark.parametrize("line", ["{broken", "[1, 2]", "42", "Killed", "\x00\x00\x00"])
@pytest.mark.parametrize("index", [0, 2])
def test_a_bad_line_is_named_and_becomes_a_gap(line, index, tmp_path):
    lines = list(map(json.dumps, SPEECHES))
    lines.insert(index, line)
    path = tmp_path / "t.jsonl"
    path.write_text("\n".join(lines))
    ran = run("turns", path, "--json")
    assert (ran.status, len(ran.records)) == (0, 5)
    assert ran.err.startswith(f"warning: {path}:{index + 1}: line skipped")
    (cell,) = open_cells(path)
    assert cell.replay.gaps.between(0, len(cell.trace.events)).source == str(index + 1)


def test_a_flood_of_bad_lines_is_counted_and_the_end_still_named(tmp_path):
    path = write_jsonl(tmp_path / "t.jsonl", SPEECHES)
    path.write_text(path.read_text() + "noise\n" * 500 + '{"type": "sa')
    warnings = run("turns", path).err.splitlines()
    assert len(warnings) == 52
    assert warnings[-2].endswith(":506: the file is cut off here")
    assert warnings[-1].endswith("450 more warnings not shown")


def test_a_whole_last_line_needs_no_line_feed(tmp_path):
    path = tmp_path / "t.jsonl"
    path.write_text("\n".join(map(json.dumps, SPEECHES)))
    ran = run("turns", path, "--json")
    assert (len(ran.records), ran.err) == (5, "")


def unfinished_gzip(data):
    packer = zlib.compressobj(wbits=31)
    return packer.compress(data) + packer.flush(zlib.Z_SYNC_FLUSH)


def unfinished_zstd(data):
    packer = zstandard.ZstdCompressor().compressobj()
    return packer.compress(data) + packer.flush(zstandard.COMPRESSOBJ_FLUSH_BLOCK)


@pytest.mark.parametrize("pack", [unfinished_gzip, unfinished_zstd])
@pytest.mark.parametrize("tail", [b"", b'{"type": "say", "ac'])
def test_a_cut_compressed_file_says_where_it_ends(pack, tail, tmp_path):
    path = write_jsonl(tmp_path / "t.jsonl", SPEECHES)
    path.write_bytes(pack(path.read_bytes() + tail))
    ran = run("turns", path, "--json")
    assert (len(ran.records), ran.err) == (5, f"warning: {path}:6: the file is cut off here\n")


def test_damaged_compressed_data_is_an_error(tmp_path):
    path = write_jsonl(tmp_path / "t.jsonl", SPEECHES)
    packed = gzip.compress(path.read_bytes())
    path.write_bytes(packed[:-8] + b"\1" * 8)
    ran = run("turns", path)
    assert ran.status == 2
    assert ran.err.startswith(f"error: {path}: the gzip data is damaged")


def test_a_cut_document_opens_up_to_its_last_whole_record(tmp_path):
    messages = [{"role": "assistant", "content": f"Step {n}."} for n in range(3)]
    text = json.dumps({"messages": messages}, indent=1)
    path = tmp_path / "t.json"
    path.write_text(text[: text.index("Step 2") + 3])
    ran = run("turns", path, "--json")
    assert said(ran) == ["Step 0.", "Step 1."]
    assert ran.err == f"warning: {path}:/messages/2: the file is cut off here\n"


@pytest.mark.parametrize(
    ("text", "value", "place"),
    [
        ('{"log": [{"a": 1}, {"a": 2, "b": [3, 4', {"log": [{"a": 1}]}, "/log/1"),
        ('[{"log": [{"a": 1}, {"a": tr', [{"log": [{"a": 1}]}], "/0/log/1"),
        ('{"log": [{}], "a/b": {"x": 1, "y": "\\u00', {"log": [{}], "a/b": {"x": 1}}, "/a~1b"),
        ('{"a": "]},[", "n": 12', {"a": "]},["}, "/"),
        ("[", [], "/0"),
    ],
)
def test_half_a_record_is_dropped_and_nothing_else(text, value, place, tmp_path):
    path = tmp_path / "t.json"
    path.write_text(text)
    document = Document(path)
    assert (document.json, document.cut.source) == (value, place)


def test_a_document_cut_at_any_byte_gives_a_start_of_itself(tmp_path):
    log = [{"n": -1.5e-7, "t": 'é"\\\n🐺', "ok": False, "no": None, "x": float("-inf")}] * 3
    path = tmp_path / "t.json"
    for ascii_only in (True, False):
        data = json.dumps({"log": log}, ensure_ascii=ascii_only).encode()
        for size in range(1, len(data)):
            path.write_bytes(data[:size])
            document = Document(path)
            start = document.json.get("log", [])
            assert start == log[: len(start)]
            assert document.cut


def test_a_document_damaged_in_the_middle_is_an_error_with_its_place(tmp_path):
    path = tmp_path / "t.json"
    path.write_text('[\n {"role": "user", "content": "a"},\n {"role" "user"},\n {}\n]')
    ran = run("turns", path)
    assert ran.status == 2
    assert ran.err == f"error: {path}:3: invalid JSON (expecting ':' delimiter at column 10)\n"


def test_a_trailing_comma_is_called_one(tmp_path):
    path = tmp_path / "chat.json"
    path.write_text('[\n {"role": "user", "content": "Hi"},\n]\n')
    assert "invalid JSON (a trailing comma" in run("turns", path).err


def test_recognising_json_lines_reads_only_their_start(tmp_path):
    path = write_jsonl(tmp_path / "t.jsonl", [say("Ada", "x" * 200_000), *SPEECHES * 20])
    # Reading this far would be an error.
    path.write_bytes(gzip.compress(path.read_bytes() + b"{}\n" * 100_000) + b"\x1f\x8bdamage")
    document = Document(path)
    assert len(document.head_records[0]["text"]) == 200_000
    assert document.json is None


@pytest.mark.parametrize("above", ["```json", "// Saved on Monday"])
def test_a_document_in_a_fence_or_below_a_comment_says_so(tmp_path, above):
    path = tmp_path / "chat.json"
    path.write_text(f'{above}\n[\n {{\n "role": "user",\n "content": "Hello."\n }}\n]\n')
    assert f"{path}:1: invalid JSON (remove the comment" in run("turns", path).err
