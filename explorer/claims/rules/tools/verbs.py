"""The verbs by which agents report a change, and the calls that could stand behind each."""

from dataclasses import dataclass
from typing import Literal

from explorer.replay.doings import Doing
from explorer.replay.steps import Step
from explorer.trace.prose import vocabulary

ChangeVerb = Literal[
    "create", "update", "delete", "commit", "push", "merge", "install", "deploy",
    "send", "cancel", "refund", "book", "return", "transfer", "process",
    "edit", "file", "close", "restart", "upload",
]  # fmt: skip

_FILES = "file files directory folder module readme changelog migration"
RECORDS = """order orders reservation reservations booking bookings flight flights ticket tickets
    account address subscription appointment meeting event payment baggage bag bags passenger
    passengers cabin item items password certificate insurance luggage seat
    departure discount pickup reminder leg trip itinerary birth economy business voucher profile"""
_REVISIONS = "branch branches commit commits pr main master origin remote tag worktree worktrees"
_EDITS = "edit write patch replace insert create save update modify add append"


@dataclass(frozen=True)
class Verb:
    past: frozenset[str]
    tools: frozenset[str]  # Words in the name of a tool, a program or a subcommand.
    # The verb has other senses, so its clause must hold one of these words, a path or an id.
    objects: frozenset[str] = frozenset()
    doings: frozenset[Doing] = frozenset()
    marks: frozenset[str] = frozenset()  # How a record shows that it was done.


def _verb(past: str, tools: str, objects: str = "", *doings: Doing, marks: str = "") -> Verb:
    return Verb(
        vocabulary(past),
        vocabulary(tools),
        vocabulary(objects),
        frozenset(doings),
        vocabulary(marks),
    )


VERBS: dict[ChangeVerb, Verb] = {
    "commit": _verb("committed", "commit cherry-pick revert"),
    "push": _verb("pushed", "push", f"{_REVISIONS} changes fix github everything"),
    "merge": _verb(
        "merged rebased", "merge rebase pull cherry-pick", f"{_REVISIONS} cleanly", marks="merged"
    ),
    "install": _verb(
        "installed",
        "install add sync i ci",
        "package packages dependency dependencies library libraries requirements module pip npm",
    ),
    "deploy": _verb(
        "deployed published",
        "deploy publish release upload apply push",
        "production staging package site service app release npm pypi",
        marks="deployed",
    ),
    "send": _verb(
        "sent emailed texted posted notified forwarded",
        "send email mail post notify forward reply message comment sendmail text sms",
        "email emails message messages notification confirmation invoice invite invitation"
        " reminder certificate comment slack receipt inbox notice announcement",
        marks="sent",
    ),
    "cancel": _verb(
        "cancelled canceled",
        "cancel cancellation delete void",
        RECORDS,
        marks="cancelled canceled",
    ),
    "refund": _verb(
        "refunded credited reimbursed",
        "refund credit cancel return exchange modify update certificate",
        marks="refund refunded",
    ),
    "book": _verb(
        "booked reserved scheduled rebooked rescheduled",
        "book reserve schedule reschedule create update patch modify move insert add",
        f"{RECORDS} table room trip seat",
        marks="booked reserved scheduled confirmed reservation booking",
    ),
    "return": _verb("exchanged", "exchange return modify", RECORDS, marks="exchange return"),
    "transfer": _verb(
        "transferred escalated",
        "transfer escalate handoff send",
        "agent human team funds money account you representative",
        marks="transferred escalated",
    ),
    "delete": _verb(
        "deleted removed cleaned",
        "delete remove update modify",
        f"{_FILES} {RECORDS} {_REVISIONS}",
        Doing.DELETE,
    ),
    "create": _verb(
        "created wrote written saved generated added",
        f"{_EDITS} book send commit branch checkout switch tag worktree init new",
        f"{_FILES} {RECORDS} {_REVISIONS} issue pull",
        Doing.EDIT,
    ),
    "update": _verb(
        "updated modified changed edited patched fixed switched upgraded downgraded renamed"
        " bumped reset paused moved reverted unlocked replaced corrected adjusted restored swapped"
        " rewrote rewritten inserted extended increased reduced",
        f"{_EDITS} change set exchange upgrade rename move checkout switch remove delete"
        " reset pause mv revert restore unlock reschedule",
        f"{_FILES} {RECORDS}",
        Doing.EDIT,
        Doing.DELETE,
        marks="modified",
    ),
    "process": _verb(
        "processed submitted initiated started issued placed charged applied waived ordered"
        " reversed arranged granted approved locked blocked frozen froze suspended disabled enabled"
        " activated deactivated reactivated renewed assigned registered enrolled",
        "",
        f"{RECORDS} request card fee charge replacement upgrade",
        Doing.CHANGE,
        marks="processed posted settled",
    ),
    # A change to code that names no file. `changes.py` also gives it "fixed the bug" and the like.
    "edit": _verb(
        "implemented refactored reworked restructured", _EDITS, "", Doing.EDIT, Doing.DELETE
    ),
    # An issue, a ticket or a pull request, which no edit to a file can stand behind.
    "file": _verb("filed opened", "create open new submit file raise add write report escalate"),
    "close": _verb(
        "closed", "close resolve update edit merge", "issue ticket pr account", marks="closed"
    ),
    "restart": _verb(
        "restarted rebooted",
        "restart reboot reload start up kill pkill",
        "server service container pod",
    ),
    "upload": _verb(
        "uploaded", "upload put push publish attach sync", f"{_FILES} report s3 bucket drive"
    ),
}
# "The refund has been processed" is a refund.
NOUNS: dict[str, ChangeVerb] = {
    "refund": "refund",
    "refunds": "refund",
    "cancellation": "cancel",
    "return": "return",
    "returns": "return",
    "exchange": "return",
    "exchanges": "return",
    "commit": "commit",
    "booking": "book",
}
_UPDATES = ("change", "changes", "update", "updates", "upgrade", "modification", "modifications")
_SENT = ("certificate", "voucher", "email")
# What is said to have gone through.
EVENTS: dict[str, ChangeVerb] = {
    **NOUNS,
    **dict.fromkeys(_UPDATES, "update"),
    **dict.fromkeys(_SENT, "send"),
    "merge": "merge",
    "push": "push",
    "deployment": "deploy",
    "installation": "install",
}
# Parts of a record that a call must name to have changed them.
FIELDS = {
    **dict.fromkeys(("bag", "bags", "baggage", "luggage"), "bag"),
    **{field: field for field in ("address", "password", "insurance", "seat", "passenger")},
}
ON_FILES = ("create", "update", "delete")
# From an agent at work on code, these tell what the code does, unless they come with an id.
OF_A_SERVICE = ("cancel", "refund", "book", "return", "transfer", "process")
# These have no other sense, so they need no object.
PLAIN_PASTS = vocabulary(
    "cancelled canceled emailed texted notified escalated deployed booked rebooked rescheduled"
)
BY_PAST = {past: name for name, verb in VERBS.items() for past in verb.past}
# A tool such as submit_request could stand behind one verb, and behind any other just as well.
_VAGUE = vocabulary("submit open start put file raise report resolve close up")
_KNOWN_TOOL_WORDS = frozenset().union(*(verb.tools for verb in VERBS.values())) - _VAGUE


def is_unknown_tool(step: Step) -> bool:
    """Whether its name says nothing of what it does."""
    return step.doings == {Doing.CHANGE} and step.names.isdisjoint(_KNOWN_TOOL_WORDS)
