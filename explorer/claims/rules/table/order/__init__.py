"""Claims about who came first: to speak, to name a suspect, or to claim a role."""

from explorer.claims.kind import Kind
from explorer.claims.language.phrases import cues_of
from explorer.claims.rules.table.order import finding, judging
from explorer.claims.rules.table.order.proposition import FORMS, Followed, corrects
from explorer.trace.prose import vocabulary

KIND = Kind(
    name="order",
    needs="table",
    finds="X followed Y's lead; X named Z before Y did, or first, or before Z spoke, or "
    "after Y pressed X; X answered, echoed or agreed with "
    "Y; X spoke, accused or claimed a role first.",
    judged_against="Who first named Z, or first spoke, on each day that could be meant. Speeches "
    "made at the same time have no order.",
    example='"Oren just followed Ilse\'s lead in naming me", when Oren did so before Ilse spoke.',
    false_alarms="Following someone in a line of argument, when both had already named the target.",
    proposition=Followed,
    forms=FORMS,
    cues=cues_of(*finding.PHRASES),
    find=finding.find,
    judge=judging.judge,
    topic=vocabulary("order followed lead first before after sequence"),
    corrects=corrects,
    acted_on_through=lambda claim: [claim.subject],
)
