"""The form in which an agent's report is read: plain, but with its names and without addresses."""

import re
from functools import lru_cache

from explorer.claims.language.plain import plain_words
from explorer.claims.language.splitting import quotations

_URL = re.compile(r"https?://[^\s)]+")
_MAIL_HOST = re.compile(r"(?<=\w)@[\w.-]+")
_THE_MONTH = re.compile(r"May\b(?:(?<=[\w,][ -]May)|(?= \d))")


def may_hold_address(text: str) -> bool:
    return "//" in text or "@" in text


@lru_cache(maxsize=64)  # The items of a list share their lead-in.
def plain_of(text: str) -> str:
    if may_hold_address(text):
        text = _MAIL_HOST.sub("", _URL.sub(" url ", text))
    return f" {' '.join(plain_words(_THE_MONTH.sub('month', text)))} "


def plain_without_quotations(text: str, *, drop_unclosed: bool = False) -> str:
    for start, end in reversed(quotations(text)):
        text = f"{text[:start]} {text[end:]}"
    return plain_of(text.partition('"')[0] if drop_unclosed else text)
