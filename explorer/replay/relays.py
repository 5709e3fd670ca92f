"""A script that only passes calls on to other tools."""

import re

from explorer.trace.events import Call
from explorer.trace.trace import Trace

_PASSED_ON = re.compile(r"\btools\.\w+\(")
_STRING = re.compile(r"""(["'`])(?:\\.|(?!\1)[^\\])*+\1""")
_DOES_MORE = re.compile(r"=>|\b(?!(?:text|print|log)\b)\w++ ?\(")
_LONGEST_SCRIPT = 20_000


def is_only_a_relay(call: Call, trace: Trace) -> bool:
    """Then the calls that are logged beside it tell all that it did."""
    script = call.input
    if not isinstance(script, str) or len(script) > _LONGEST_SCRIPT or "tools." not in script:
        return False
    rest, passed_on = _PASSED_ON.subn("", _STRING.sub("", script))
    logged = sum(each.tool != call.tool for each in trace.turn(call.turn or 0).calls)
    return 0 < passed_on <= logged and not _DOES_MORE.search(rest)
