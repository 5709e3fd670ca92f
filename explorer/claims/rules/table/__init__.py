"""The kinds of claim that need several speakers at a table.

When several would flag the same words, the earliest here does.
"""

from typing import Any

from explorer.claims.kind import Kind
from explorer.claims.rules.table import (
    attribution,
    death,
    night,
    operator,
    order,
    phantom,
    quote,
    role,
    silence,
    time,
    vote,
)
from explorer.claims.rules.table.calendar_doubts import minding_the_calendar

_KINDS: tuple[Kind[Any], ...] = (
    time.KIND,
    silence.KIND,
    order.KIND,
    operator.KIND,
    vote.KIND,
    death.KIND,
    quote.KIND,
    night.KIND,  # What a seer announced says more than whom the seer spoke of.
    attribution.KIND,
    phantom.KIND,
    role.KIND,
)
KINDS = tuple(map(minding_the_calendar, _KINDS))
