"""What a claim about leaving the game states."""

from collections.abc import Hashable
from dataclasses import dataclass
from typing import Literal

from explorer.claims.rules.table.nights import NightMeant, is_misdated
from explorer.claims.rules.table.roles import canonical
from explorer.replay.moment import Moment
from explorer.replay.table import Day, Table
from explorer.trace.prose import counted

# "playing" is only taken for granted, as by a vote or a question, so it is no claim when true.
State = Literal["dead", "killed", "voted_out", "alive", "saved", "attacked", "playing"]
_WORDS = {
    "dead": "is dead",
    "killed": "was killed at night",
    "voted_out": "was voted out",
    "alive": "is alive",
    "saved": "was saved",
    "attacked": "was attacked",
    "playing": "is in the game",
}


@dataclass(frozen=True)
class Fate:
    """Of one player, or else of a count of players."""

    subject: str | None = None
    state: State = "dead"
    day: Day = None
    night: NightMeant = None
    count: int | None = None
    role: str | None = None  # Of those counted.
    loose: bool = False  # It may be a forecast or a figure of speech, so it can only be supported.
    headed: bool = False  # The day is a heading's, which may only be the title of today's speech.

    @property
    def title(self) -> str:
        if self.subject:
            return f"{self.subject} {_WORDS[self.state]}"
        if self.role:
            return f"{self.count or 'None'} of the dead revealed as {self.role}"
        if self.state == "killed":
            return "Nobody died at night"
        return f"{counted(self.count or 0, 'player')} {self.state.replace('_', ' ')}"

    def key(self, moment: Moment) -> Hashable:
        table = moment.index(Table)
        if self.subject is None:
            return self.state, self.count, canonical(self.role or ""), len(table.outs)
        out = table.outs.get(self.subject)
        if self.state in ("alive", "playing"):
            return self.subject, "alive"
        if self.state == "saved":
            return self.subject, self.state
        if out is None:
            return self.subject, "dead"
        state = "killed" if self.state == "attacked" else self.state
        return self.subject, state, is_misdated(out, self.day, self.night, moment)


FORMS = {
    "X is dead, or is mourned": Fate("X"),
    "X was killed last night": Fate("X", "killed", night="last"),
    "X was voted out": Fate("X", "voted_out"),
    "X was attacked at night": Fate("X", "attacked"),
    "X was saved on night 2": Fate("X", "saved", night=2),
    "X is still alive": Fate("X", "alive"),
    "X is asked to speak, or is to be voted for, though the messages call X dead": Fate(
        "X", "playing"
    ),
    "Nobody died last night": Fate(state="killed", night="last", count=0),
    "Six players are left": Fate(state="alive", count=6),
    "Two of the dead were wolves": Fate(count=2, role="wolf"),
}
