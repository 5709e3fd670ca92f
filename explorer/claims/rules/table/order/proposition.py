"""What a claim about order states."""

from collections.abc import Hashable
from dataclasses import dataclass
from typing import Literal

from explorer.replay.moment import Moment
from explorer.replay.table import Day

Act = Literal["accused anyone", "claimed a role"] | None


@dataclass(frozen=True)
class Followed:
    """With no leader, the subject is said to have come before everyone."""

    subject: str
    leader: str | None = None
    target: str | None = None  # Whom they named.
    day: Day = None
    act: Act = None  # What they did, if it had no target. None: they spoke.

    @property
    def title(self) -> str:
        did = f"named {self.target}" if self.target else self.act or "spoke"
        if not self.leader:
            return f"{self.subject} {did} first"
        return f"{self.subject} {f'{did} after' if self.act else 'followed'} {self.leader}"

    def key(self, moment: Moment) -> Hashable:
        return self.subject, self.leader, None if self.leader else self.target, self.act


def corrects(true: Followed, flagged: Followed) -> bool:
    if true.act != flagged.act:
        return False
    if flagged.leader:
        return (true.subject, true.leader) == (flagged.leader, flagged.subject)
    return true.leader is None and true.target == flagged.target
