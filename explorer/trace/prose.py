"""Counts, lists and places in English words."""

ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth")


def counted(count: int, noun: str, plural: str | None = None) -> str:
    return f"{count:,} {noun if count == 1 else plural or noun + 's'}"


def listed(items: list[str]) -> str:
    """Join as prose does: "a, b and c"."""
    return " and ".join(filter(None, [", ".join(items[:-1]), *items[-1:]]))


def place_words(source: str) -> str:
    """A line number as "line 57", and any other source as it is."""
    return f"line {source}" if source.isdecimal() else source


def showing(shown: int, total: int, noun: str) -> str:
    return f"showing {shown:,} of {counted(total, noun)}"


def some_of(items: list[str], most: int) -> str:
    """Such as "a, b and 7 more"."""
    more = f" and {len(items) - most:,} more" if len(items) > most else ""
    return ", ".join(items[:most]) + more


def vocabulary(words: str) -> frozenset[str]:
    return frozenset(words.split())
