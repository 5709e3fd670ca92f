"""A large document is parsed in windows, and reads exactly as a small one does."""

import json
import tracemalloc

import pytest

from explorer.formats.decoding import json_text, large_json
from explorer.formats.decoding.large_json import parse_in_windows
from tests.formats.reading import message, only_cell, write_json
from tests.support import readers_files, run

AWKWARD = (
    ' { "a" : [ 12345.678e-2, -Infinity, 123456789012345678901234567890, true, null ],\r\n'
    '"é🙂" : "\\ud83d \\"[{ 日本", "": {         }, "a2": [[            ], {"b": 1, "b": 2}] } '
)


@pytest.fixture
def all_is_large(monkeypatch):
    monkeypatch.setattr(json_text, "LARGE", 0)
    monkeypatch.setattr(large_json, "WINDOW", 50)


@pytest.mark.parametrize("window", range(1, 40))
def test_a_window_may_end_anywhere(window, monkeypatch):
    monkeypatch.setattr(large_json, "WINDOW", window)
    assert parse_in_windows(AWKWARD.encode()) == json.loads(AWKWARD)


@pytest.mark.parametrize(
    "text", ["[1, 2,]", "[1 2]", '{"a" 1}', "{1: 2}", '{"a": 1,}', "[1}", "[1] 2", '["a', "[1", ""]
)
def test_bad_json_is_not_mended(text, monkeypatch):
    monkeypatch.setattr(large_json, "WINDOW", 2)
    with pytest.raises(json.JSONDecodeError):
        parse_in_windows(text.encode())


@pytest.mark.parametrize("path", readers_files(), ids=lambda path: path.name)
def test_every_reader_gives_the_same(path, request):
    whole = run("convert", path)
    request.getfixturevalue("all_is_large")
    assert run("convert", path) == whole


@pytest.mark.parametrize(
    "ending", [b"", b"\xff}]", b"]]", b'"}]', b'\xff"}]', b'","x":' + b"[" * 999]
)
def test_damage_is_told_as_in_a_small_file(ending, tmp_path, request):
    path = write_json(tmp_path, [message("user", "Hello."), message("assistant", "Hi.")])
    path.write_bytes(path.read_bytes()[:-3] + ending)
    whole = run("turns", path)
    request.getfixturevalue("all_is_large")
    assert run("turns", path) == whole


def test_a_cut_anywhere_is_told_as_in_a_small_file(tmp_path, request):
    chat = [message("user", "Hello.", n=-1.5e3, ok=True), message("assistant", "Hi.")] * 2
    data = json.dumps({"messages": chat}).encode()
    paths = [tmp_path / f"{end}.json" for end in range(len(data))]
    for end, path in enumerate(paths):
        path.write_bytes(data[:end])
    whole = [run("convert", path) for path in paths]
    request.getfixturevalue("all_is_large")
    assert [run("convert", path) for path in paths] == whole


def test_a_repeated_prompt_is_held_once(tmp_path, monkeypatch):
    monkeypatch.setattr(json_text, "LARGE", 0)
    path = write_json(tmp_path, [message("user", "Go on. " * 1000)] * 1000)
    only_cell(path)  # So that no import is counted.
    tracemalloc.start()
    cell = only_cell(path)
    held, _ = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert len(cell.turns) == 1000
    assert held < path.stat().st_size / 4
