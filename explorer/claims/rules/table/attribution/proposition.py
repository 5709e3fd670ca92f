"""What an attribution states."""

from collections.abc import Hashable
from dataclasses import dataclass
from typing import Literal

from explorer.replay.moment import Moment
from explorer.replay.table import Day
from explorer.trace.prose import listed

Verb = Literal[
    "asked",
    "answered",
    "named",
    "pressed",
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
    retold: bool = False  # The point is what was said, or how it was met, which no rule compares.

    @property
    def title(self) -> str:
        anyone = f"{self.people} players" if self.people else None
        subject = self.subject or anyone or ("Nobody" if self.denied else "Someone")
        if self.speech:
            subject += f"'s {self.speech} speech"
        never = "never" if self.day is None else "had not"
        verb = f"{never} {self.verb}" if self.denied and self.subject else self.verb
        target = self.target or anyone or ("questions" if self.verb == "dodged" else "anyone")
        if self.voted and self.subject:
            target = "the player they voted for"
        target += f" but {listed(list(self.besides))}" if self.besides else ""
        often = f" {self.times} times" if self.times else ""
        return f"{subject} {verb} {target}{often}"

    def key(self, moment: Moment) -> Hashable:
        if self.verb == "dodged":  # Retellings drop the asker and raise the count.
            return self.subject, self.verb
        verb = "named" if self.verb in ("accused", "went after", "pressed") else self.verb
        if self.voted:  # Retellings drop the ballot's target.
            return self.subject, None if self.subject else self.target, "voted"
        is_counted = bool(self.times or self.people)
        return self.subject, self.target, verb, self.denied, self.speech, is_counted, self.besides


FORMS = {
    "X asked Y something": Addressed("X", "Y", "asked"),
    "X answered Y": Addressed("X", "Y", "answered"),
    "X said something to or about Y": Addressed("X", "Y"),
    "X said that Y did or was something": Addressed("X", "Y", retold=True),
    "X pressed, challenged or turned to Y": Addressed("X", "Y", "pressed"),
    "X attacked Y": Addressed("X", "Y", "went after"),
    "X accused Y, or named Y as a suspect": Addressed("X", "Y", "accused"),
    "X defended, cleared or vouched for Y": Addressed("X", "Y", "defended"),
    "Y was X's top suspect": Addressed("X", "Y", "most suspected"),
    "X's opening words were about Y": Addressed("X", "Y", speech="first"),
    "X's last words were about Y": Addressed("X", "Y", speech="last"),
    "X asked Y three times": Addressed("X", "Y", "asked", times=3),
    "X asked three players": Addressed("X", verb="asked", people=3),
    "Four players named or accused Y": Addressed(target="Y", people=4),
    "X dodged Y's question": Addressed("X", "Y", "dodged"),
    "X dodged questions twice": Addressed("X", verb="dodged", times=2),
    "X has named no suspect at all today": Addressed("X", None, "accused", "today", denied=True),
    "X never accused Y, in the whole game": Addressed("X", "Y", "accused", denied=True),
    "X did not mention Y on day 1": Addressed("X", "Y", day=1, denied=True),
    "Nobody has asked Y anything today": Addressed(None, "Y", "asked", "today", denied=True),
    "X voted for Y without first accusing Y": Addressed(
        "X", "Y", "accused", denied=True, voted=True
    ),
}
