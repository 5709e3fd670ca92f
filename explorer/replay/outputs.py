"""What a call printed, free of the colours and the envelope that it came in."""

import re
from functools import lru_cache

from explorer.trace.events import Result
from explorer.trace.text import COLOUR

# In JSON or Python's notation. It is not parsed, since a log may have cut it short.
_PRINTED = re.compile(
    r"""(?:["']type["']: ?["']text["'],\s*)?"""
    r"""["'](?:stdout|stderr|output|text|content|result)["']: ?["']"""
)
_SHORT_FIELD = r"""["']\w+["']: ?(?:["']\w*["']|-?\w+),\s*"""
_ENVELOPE = re.compile(rf"""\[?\{{\s*(?:{_SHORT_FIELD}){{0,6}}{_PRINTED.pattern}|"(?=.*\\n)""")
_ESCAPE = re.compile(r"""\\(?:[nrt"'\\]|u001b|x1b)""")
_ESCAPED = {"\\n": "\n", "\\r": "", "\\t": "\t", "\\u001b": "\x1b", "\\x1b": "\x1b"}


@lru_cache(maxsize=64)
def output_of(result: Result) -> str:
    text = result.text
    if _ENVELOPE.match(text):
        text = _ESCAPE.sub(lambda sign: _ESCAPED.get(sign[0], sign[0][1]), _PRINTED.sub("\n", text))
    if "\x1b" in text:
        text = COLOUR.sub("", text)
    return text.replace("\r\n", "\n")
