"""The user's model: any command that reads a prompt and prints the reply."""

import shlex
import shutil
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, field
from queue import SimpleQueue
from subprocess import PIPE, Popen, TimeoutExpired
from threading import Thread

from explorer.errors import ExplorerError
from explorer.trace.text import shorten

ShowShare = Callable[[float], None]


@dataclass
class Replies:
    texts: dict[int, str] = field(default_factory=dict)  # By their prompts' indexes.
    failure: str | None = None  # Why the rest did not come.


class Model:
    def __init__(self, command: str, name: str | None, jobs: int, seconds: float | None) -> None:
        self._jobs, self._seconds = jobs, seconds
        try:
            self._arguments = shlex.split(command)
        except ValueError as mistake:
            raise ExplorerError(f"--with: {str(mistake).lower()}") from None
        if not self._arguments or shutil.which(self._arguments[0]) is None:
            raise ExplorerError(f"--with: no program is called “{''.join(self._arguments[:1])}”")
        # Not the whole command, which may hold a key.
        self._program = self._arguments[0].replace("\\", "/").rpartition("/")[2]
        self.name = name or self._program
        self.has_answered = self.was_interrupted = False

    def replies(self, prompts: list[str], show: ShowShare) -> Replies:
        """No request starts after a failure. Ctrl+c also ends those that are under way."""
        replies, waiting = Replies(), deque(enumerate(prompts))
        running: set[Popen[bytes]] = set()
        finished: SimpleQueue[Popen[bytes]] = SimpleQueue()

        def ask(process: Popen[bytes], index: int, prompt: str) -> None:
            try:
                replies.texts[index] = self._reply(process, prompt)
            except ExplorerError as failure:
                replies.failure = replies.failure or str(failure)
            finally:
                finished.put(process)

        try:
            while (may_start := waiting and not replies.failure) or running:
                show(len(replies.texts) / len(prompts))
                # The first goes alone, since a command may set itself up on its first run, or fail.
                if not may_start or len(running) >= (self._jobs if self.has_answered else 1):
                    running.remove(finished.get())
                elif process := self._start(replies):
                    running.add(process)
                    Thread(target=ask, args=(process, *waiting.popleft()), daemon=True).start()
        except KeyboardInterrupt:
            self.was_interrupted = True
            replies.failure = "stopped by ctrl+c"
            for process in running:
                process.kill()
        return Replies(dict(replies.texts), replies.failure)  # A thread may outlive ctrl+c.

    def _start(self, replies: Replies) -> Popen[bytes] | None:
        try:
            return Popen(self._arguments, stdin=PIPE, stdout=PIPE, stderr=PIPE)
        except OSError as failure:
            replies.failure = f"{self._program} could not be run: {failure.strerror}"
            return None

    def _reply(self, process: Popen[bytes], prompt: str) -> str:
        with process:
            try:
                out, err = process.communicate(prompt.encode(errors="replace"), self._seconds)
            except TimeoutExpired:
                process.kill()
                cause = f"gave no reply in {self._seconds:g} s (see --timeout)"
                raise ExplorerError(f"{self._program} {cause}") from None
        if process.returncode:
            last_lines = (err or out).decode(errors="replace").strip().splitlines()[-1:]
            cause = "".join(f": {shorten(line, 200)}" for line in last_lines)
            raise ExplorerError(f"{self._program} ended with status {process.returncode}{cause}")
        self.has_answered = True
        return out.decode(errors="replace")
