"""The screen, in a real pseudo-terminal."""

import sys
from statistics import median, quantiles

from tests.benchmarks.terminal import Terminal
from tests.benchmarks.traces import FIRST_WORD, RUMOUR_TURNS
from tests.benchmarks.workbench import EXPLORER, Row

EMPTY_APP = f"""
from textual.app import App
from textual.widgets import Static
class Empty(App):
    def compose(self):
        yield Static({FIRST_WORD!r})
Empty().run()
"""
LAUNCHES = 7
# Each key, with the one that undoes it.
KEYS = {
    "j": (b"j", b"k"),
    "]": (b"]", b"["),
    "n": (b"n", b"N"),
    "page down": (b"\x1b[6~", b"\x1b[5~"),
}
PRESSES = 60
IN_A_ROW = 8


def launch(files):
    launches = {
        "100,000 turns": [files.game(100_000)],
        "1 GB": [files.gigabyte],
        "with an option": [files.game(100_000), "--keymap", "vim"],
    }
    for name, arguments in launches.items():
        commands = [*EXPLORER, *arguments], [sys.executable, "-c", EMPTY_APP]
        pairs = [list(map(_seconds_to_text, commands)) for _ in range(LAUNCHES)]
        ours, empty = map(median, zip(*pairs, strict=True))
        yield Row(f"first text, {name} / empty Textual app", ours, empty, "s", 2)


def keys(files):
    past_10_000 = (files.scaled(10_000) // RUMOUR_TURNS + 1) * RUMOUR_TURNS + 1
    places = {
        "100,000 turns": [files.game(100_000)],
        "1 MB message": [files.long_messages],
        "10,000 blocks": [files.game(15_000), "--turn", str(past_10_000)],
        "while loading": [files.gigabyte, "--turn", str(RUMOUR_TURNS + 1)],
    }
    for place, arguments in places.items():
        for key, ours, on_demo in _key_to_paint(arguments, while_loading=place == "while loading"):
            yield Row(f"{key}, {place} / demo", ours, on_demo, "ms", 2)


def leaving(files):
    def seconds_to_quit(argument):
        with Terminal([*EXPLORER, argument]) as terminal:
            terminal.wait_until_shown()
            _there_and_back(terminal, *KEYS["j"])
            return terminal.seconds_to_quit()

    ours, on_demo = seconds_to_quit(files.gigabyte), seconds_to_quit("demo")
    yield Row("q, while loading / demo", ours, on_demo, "s", None)


def _seconds_to_text(command):
    with Terminal(command) as terminal:
        return terminal.seconds_until(FIRST_WORD.encode())


def _key_to_paint(arguments, while_loading):
    """Each key, with its 95th percentile here and on the demo, in milliseconds."""
    with Terminal([*EXPLORER, *arguments]) as terminal:
        if while_loading:
            terminal.wait_until_shown()
        else:
            terminal.wait_until_idle()
        for name, keys in KEYS.items():
            ours, on_demo, reach = [], [], IN_A_ROW
            with Terminal([*EXPLORER, "demo"]) as demo:
                demo.wait_until_idle()
                # The two take turns, so that a slow spell of the machine falls on both.
                while len(ours) < PRESSES:
                    on_demo += (run := _there_and_back(demo, *keys, reach))
                    reach = len(run)  # To find the end again would cost a wait for no answer.
                    ours += _there_and_back(terminal, *keys, max(reach, 4))
            yield name, *(quantiles(times, n=20)[-1] * 1000 for times in (ours, on_demo))
        if while_loading and not terminal.is_working:
            print("note: loading ended before the last key; use a larger --scale")


def _there_and_back(terminal, key, undo, reach=IN_A_ROW):
    """Time a few presses, and undo them, so that the keys never run out of trace."""
    run = []
    while len(run) < reach and (seconds := terminal.press(key)):
        run.append(seconds)
    assert run, f"{key!r} got no answer"
    for _ in run:
        terminal.press(undo)
    return run
