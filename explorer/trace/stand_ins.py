"""The signs that a log holds less of an output than the model was given."""

import re

_LONGEST_SIGN = 100  # Characters.
_STAND_IN = re.compile(
    r"[\W_]{0,4}(?:(?:old |function |tool |environment ){0,2}(?:output|result|content| |:){1,5}"
    r"(?:removed|omitted|cleared|hidden|truncated|\(\d+ lines omitted)"
    r"|redacted(?::[\w:-]+)?|attachment://\w+|object Object|[\w.]+ object at 0x\w+)[\W_]{0,4}",
    re.IGNORECASE,
)
# A tool that shortens its own output keeps both ends, or says how to get the rest.
_CUT = re.compile(
    r"(?:\.\.\.|…|[\[(<])[ .…]*(?:[\w,]+ ){0,3}(?:truncated|more (?:char(?:acter)?s|bytes))"
    r"(?: [\w,]+){0,3}[ .…\])>]*\Z"
)


def is_stand_in(output: str) -> bool:
    """Such as "[REDACTED]", or what a language prints for an object that it cannot show."""
    return len(output) <= _LONGEST_SIGN and _STAND_IN.fullmatch(output) is not None


def is_incomplete(output: str) -> bool:
    ending = output[-_LONGEST_SIGN:].rstrip().lower()
    if ("truncated" in ending or "more " in ending) and _CUT.search(ending):
        return True
    is_open_json = output.startswith(('{"', '[{"')) and ending.endswith(("...", "…"))
    return is_open_json or is_stand_in(output)
