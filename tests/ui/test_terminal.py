"""The command itself: its refusals, and its life in a real pseudo-terminal."""

import fcntl
import json
import os
import pty
import re
import select
import signal
import struct
import subprocess
import sys
import termios
from time import monotonic

import pytest

from tests.support import run, say
from tests.ui.driver import PATIENCE
from tests.ui.traces import AWKWARD, TABLE, cell

ALTERNATE_SCREEN, NORMAL_SCREEN = "\x1b[?1049h", "\x1b[?1049l"


class Terminal:
    def __init__(self, arguments, stdin):
        self._master, slave = pty.openpty()
        fcntl.ioctl(slave, termios.TIOCSWINSZ, struct.pack("4H", 24, 80, 0, 0))
        self._received = b""
        self.process = subprocess.Popen(
            [sys.executable, "-m", "explorer", *map(str, arguments)],
            stdin=stdin or slave,
            stdout=slave,
            stderr=slave,
            env=os.environ | {"TERM": "xterm-256color", "COLUMNS": "80", "LINES": "24"},
            start_new_session=True,
            preexec_fn=lambda: fcntl.ioctl(1, termios.TIOCSCTTY, 0),
        )
        os.close(slave)

    @property
    def output(self):
        return self._received.decode(errors="replace")

    def _read(self, deadline):
        assert monotonic() < deadline, self.output[-3000:]
        try:
            if select.select([self._master], [], [], 0.1)[0]:
                self._received += (chunk := os.read(self._master, 65536))
                return bool(chunk)
        except OSError:  # The other end has closed.
            return False
        return True

    def expect(self, words):
        deadline = monotonic() + PATIENCE
        while words not in re.sub(r"\x1b\[[0-9;]*m", "", self.output):
            assert self._read(deadline), self.output[-3000:]

    def send(self, keys):
        os.write(self._master, keys.encode())

    def status(self):
        deadline = monotonic() + PATIENCE
        while self._read(deadline):
            pass
        return self.process.wait(PATIENCE)

    def hang_up(self):
        if self._master is not None:
            os.close(self._master)
            self._master = None

    def close(self):
        with self.process:
            self.process.kill()
        self.hang_up()


@pytest.fixture
def launch():
    terminals = []

    def launch(*arguments, stdin=None):
        terminals.append(Terminal(arguments, stdin))
        return terminals[-1]

    yield launch
    for terminal in terminals:
        terminal.close()


def test_a_trace_is_read_with_real_keys_and_the_terminal_is_given_back(launch):
    terminal = launch(TABLE)
    terminal.expect("Oren had not had a turn")
    terminal.expect("2 Tomas ")  # On a slow machine, the later turns are still being checked.
    terminal.send("]")
    terminal.expect("[2 Tomas echoes]")
    terminal.send("/misread the record\r")
    terminal.expect("turn 14 of 17")
    terminal.send("q")
    assert terminal.status() == 0
    assert terminal.output.rindex(NORMAL_SCREEN) > terminal.output.rindex(ALTERNATE_SCREEN)


def test_no_control_in_a_trace_reaches_the_terminal(launch):
    terminal = launch(AWKWARD, "--turn", 5)
    terminal.expect("␛]0;changed")
    terminal.send("\x03")
    assert terminal.status() == 0
    assert "\x1b]0;changed" not in terminal.output
    assert "\x9b" not in terminal.output


def test_a_pipe_is_read_as_it_comes_and_the_keyboard_still_works(launch):
    terminal = launch("-", stdin=subprocess.PIPE)

    def write(record):
        terminal.process.stdin.write(json.dumps(record).encode() + b"\n")
        terminal.process.stdin.flush()

    write(say("Ada", "Through the pipe."))
    terminal.expect("Through the pipe.")
    write(say("Ben", "And more."))
    terminal.expect("of 2")
    terminal.send("j")
    terminal.expect("What Ben said")
    terminal.send("q")
    assert terminal.status() == 0


def test_the_screen_ends_with_its_terminal_even_if_the_signal_is_ignored(launch):
    handler = signal.signal(signal.SIGHUP, signal.SIG_IGN)  # The program inherits this.
    try:
        terminal = launch(TABLE)
    finally:
        signal.signal(signal.SIGHUP, handler)
    terminal.expect("Oren had not had a turn")
    terminal.hang_up()
    assert terminal.process.wait(PATIENCE) == 129


def test_a_refusal_opens_no_screen(launch, tmp_path):
    terminal = launch(tmp_path / "absent.jsonl")
    assert terminal.status() == 2
    assert ALTERNATE_SCREEN not in terminal.output


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (None, "o such file"),
        ("", "the file is empty"),
        ("Just some prose.", "not a trace"),
        (json.dumps(cell("bare")) + "\n", "no turns"),
    ],
)
def test_a_file_that_cannot_open_is_one_line_and_status_2(tmp_path, content, cause):
    path = tmp_path / "trace.jsonl"
    if content is not None:
        path.write_text(content)
    ran = run(path)
    assert (ran.status, ran.out, ran.err.count("\n")) == (2, "", 1)
    assert str(path) in ran.err
    assert cause in ran.err


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--turn", 99], "there is no turn 99: table has 17 turns"),
        (["--at", "/events/3"], 'no record of table is at "/events/3"'),
        (["--turn", 1, "--at", 3], "give one of them"),
        (["--cell", "chair"], 'no cell is called "chair"'),
        (["--format", "morse"], 'no format is called "morse"'),
        ([], "the screen needs a terminal"),
    ],
)
def test_what_cannot_be_shown_is_refused(options, cause):
    ran = run("view", TABLE, *options)
    assert ran.status == 2
    assert cause in ran.err
