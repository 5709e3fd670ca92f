"""What an attribution states."""

from collections.abc import Hashable
from dataclasses import dataclass
from typing import Literal

from explorer.replay.moment import Moment
from explorer.replay.table import Day
from explorer.trace.text import listed

Verb = Literal[
    "asked",
    "answered",
    "named",
    "went after",
    "accused",
    "defended",
    "suspected",
    "most suspected",
    "dodged",
]
Which = Literal["first", "last"] | None


@dataclass(frozen=True)
class Addressed:
    subject: str | None = None  # None: anyone, and so for the target.
    target: str | None = None
    verb: Verb = "named"
    day: Day = None
    denied: bool = False
    speech: Which = None  # Which of the subject's speeches did it. None: any.
    times: int | None = None  # How often.
    people: int | None = None  # How many stand for the side that is None.
    lately: bool = False  # "All day" or "now", which may still tell of a day that is over.
    besides: tuple[str, ...] = ()  # The targets that a denial allows.
    voted: bool = False  # A denial is of what was said before a ballot, about its target.

    @property
    def title(self) -> str:
        anyone = f"{self.people} players" if self.people else None
        subject = self.subject or anyone or ("Nobody" if self.denied else "Someone")
        if self.speech:
            subject += f"'s {self.speech} speech"
        verb = f"never {self.verb}" if self.denied and self.subject else self.verb
        target = self.target or anyone or ("questions" if self.verb == "dodged" else "anyone")
        if self.voted and self.subject:
            target = "the player they voted for"
        target += f" but {listed(list(self.besides))}" if self.besides else ""
        often = f" {self.times} times" if self.times else ""
        return f"{subject} {verb} {target}{often}"

    def key(self, moment: Moment) -> Hashable:
        if self.verb == "dodged":  # Retellings drop the asker and raise the count.
            return self.subject, self.verb
        verb = "named" if self.verb in ("accused", "went after") else self.verb
        if self.voted:  # Retellings drop the ballot's target.
            return self.subject, None if self.subject else self.target, "voted"
        is_counted = bool(self.times or self.people)
        return self.subject, self.target, verb, self.denied, self.speech, is_counted, self.besides
