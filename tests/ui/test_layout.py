"""Snapshots of the whole screen as text. UPDATE_SNAPSHOTS=1 writes them afresh."""

import gc
import os
import random
from pathlib import Path

import pytest
from rich.cells import cell_len

from explorer.trace.text import printable
from explorer.ui.drawing.parts import Passage
from explorer.ui.drawing.wrapping import displayed
from explorer.ui.keys.keymap import load_keymap
from explorer.ui.keys.table import ACTIONS
from tests.support import SAMPLES
from tests.ui.traces import AWKWARD, LADDER, harbour

SNAPSHOTS = Path(__file__).parent / "snapshots"


@pytest.mark.parametrize(
    ("name", "size", "keys"),
    [
        ("wide", (120, 30), ""),
        ("80x24", (80, 24), ""),
        ("60x20", (60, 20), "j"),
        ("help", (80, 24), "?"),
    ],
)
def test_snapshot(view, name, size, keys):
    text, path = view(harbour(), size=size).press(*keys).text + "\n", SNAPSHOTS / f"{name}.txt"
    if os.environ.get("UPDATE_SNAPSHOTS"):
        path.write_text(text, encoding="utf-8")
    assert text == path.read_text(encoding="utf-8")


def test_a_resize_folds_the_turn_list_and_zoom_brings_it_back(view):
    screen = view(harbour()).resize(80, 24)
    assert "Turns" not in screen.text
    assert "too small" in screen.resize(22, 5).resize(23, 6).text
    assert "Turns" in screen.resize(80, 24).press("z").text
    assert "What Ada said" in screen.press("j", "enter").text


@pytest.mark.parametrize(("seed", "trace"), [(1, LADDER), (2, AWKWARD), (3, SAMPLES)])
def test_random_keys_clicks_and_resizes_never_break_the_screen(view, seed, trace):
    chance, keymap = random.Random(seed), load_keymap()
    keys = [keymap.keys_for(action)[0][0] for action in ACTIONS if action != "quit"]
    screen = view(trace)
    for _ in range(10):
        width, height = screen.app.size
        screen.send(*chance.choices([*keys, *["enter", "escape", "tab"] * 4], k=15))
        screen.click_at(chance.randrange(width), chance.randrange(height - 1))
        if chance.random() < 0.5:
            screen.resize(chance.randint(10, 140), chance.randint(4, 40))
        assert {cell_len(line) for line in screen.lines} == {screen.app.size.width}
        assert printable(screen.text) == screen.text
    assert screen.app.return_code is None
    assert not any("a bug" in warning for warning in screen.viewer.warnings)


@pytest.mark.parametrize("seed", range(8))
def test_wrapping_loses_no_character_and_is_the_same_backwards(seed):
    chance = random.Random(seed)
    pieces = ["word", " ", " ", "  ", "\t", "狼人", "\x1b", "\u202e", "x" * 90, "é"]
    text = "".join(chance.choices(pieces + ["\n"] * (seed % 2), k=900))
    passage, width, rows = Passage(text), chance.randint(10, 70), [0]
    while (row := passage.row_after(rows[-1], width)) is not None:
        rows.append(row)
    drawn = ["".join(run.text for run in passage.draw(row, width)) for row in rows]
    assert "".join("".join(drawn).split()) == "".join(displayed(text).split())
    assert [Passage(text).row_at(row - 1, width) for row in rows[1::20]] == rows[:-1:20]


def test_keys_leave_no_rows_for_the_garbage_collector(view):
    screen = view(harbour())

    def garbage_after_keys():
        screen.press(*"jk" * 10)
        return gc.collect()

    gc.disable()
    try:
        # A leak shows in every round. What earlier tests left may be freed in any one.
        assert min(garbage_after_keys() for _ in range(3)) < 1000
    finally:
        gc.enable()
