"""A program in a real pseudo-terminal, watched and typed at."""

import fcntl
import os
import re
import select
import struct
import subprocess
import termios
from time import perf_counter

ROWS, COLUMNS = 40, 120
_STYLE = re.compile(rb"\x1b\[[0-9;]*m")
_HEADER = re.compile(rb"turn ([\d,]+) of [^\x1b\n]*")
_FRAME_ENDS_AFTER = 0.008  # Seconds without output.
_NO_ANSWER_AFTER = 1.5
_STUCK_AFTER = 60  # Without output. A program at work paints its progress far more often.
_HEADER_BYTES = 2000  # With its styles.


class Terminal:
    def __init__(self, command):
        self._ours, theirs = os.openpty()
        fcntl.ioctl(theirs, termios.TIOCSWINSZ, struct.pack("HHHH", ROWS, COLUMNS, 0, 0))
        environment = os.environ | {"TERM": "xterm-256color", "COLORTERM": "truecolor"}
        self.turn, self.header = None, b""
        self._latest = b""
        self.started = perf_counter()
        self._process = subprocess.Popen(
            command,
            stdin=theirs,
            stdout=theirs,
            stderr=theirs,
            env=environment,
            start_new_session=True,
            # As its controlling terminal, so that it is hung up on if the benchmark is killed.
            preexec_fn=lambda: fcntl.ioctl(0, termios.TIOCSCTTY, 0),
        )
        os.close(theirs)

    def __enter__(self):
        return self

    def __exit__(self, *failure):
        self._process.kill()
        self._process.wait()
        os.close(self._ours)

    @property
    def is_working(self):
        return b"loading" in self.header or b"checking" in self.header

    def seconds_until(self, text):
        """From the launch."""
        shown = b""
        while text not in shown:
            shown = shown[-len(text) :] + self._read()
        return perf_counter() - self.started

    def wait_until_shown(self):
        while self.turn is None:
            assert self._frame(_STUCK_AFTER), "nothing was shown"

    def wait_until_idle(self):
        self.wait_until_shown()
        while self._frame(_STUCK_AFTER if self.is_working else 0.5):
            pass
        assert not self.is_working, f"stuck at {self.header.decode()}"

    def press(self, key):
        """Seconds until the answer is painted, or None if the key changes nothing."""
        rest_until = perf_counter() + 0.06
        while (rest := rest_until - perf_counter()) > 0:
            self._frame(rest)
        # Progress is painted too, so during it only a new turn number shows an answer.
        turn, needs_new_turn = self.turn, self.is_working
        pressed = perf_counter()
        os.write(self._ours, key)
        while perf_counter() < pressed + _NO_ANSWER_AFTER:
            painted = self._frame(_NO_ANSWER_AFTER)
            if painted and (self.turn != turn or not needs_new_turn):
                return painted - pressed
        return None

    def seconds_to_quit(self):
        pressed = perf_counter()
        os.write(self._ours, b"q")
        while self._process.poll() is None:
            if select.select([self._ours], [], [], 0.002)[0]:
                try:
                    self._read()
                except OSError:  # The other end has closed.
                    self._process.wait()
        return perf_counter() - pressed

    def _frame(self, patience):
        """Read one burst of output, and return the time of its last byte."""
        data, finished = b"", None
        while select.select([self._ours], [], [], _FRAME_ENDS_AFTER if data else patience)[0]:
            data += self._read()
            finished = perf_counter()
        # A busy machine can pause in the middle of the header, so the last burst is read again.
        self._latest = self._latest[-_HEADER_BYTES:] + data
        for header in _HEADER.finditer(_STYLE.sub(b"", self._latest)):
            self.header, self.turn = header[0], header[1]
        return finished

    def _read(self):
        assert select.select([self._ours], [], [], _STUCK_AFTER)[0], "the program is stuck"
        return os.read(self._ours, 1 << 20)
