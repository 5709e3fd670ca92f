"""Which of several names in a row are the subject, rather than an object or an address."""

from explorer.claims.language.message import Clause
from explorer.claims.language.plain import NAME
from explorer.claims.language.referents import PEOPLE, starts_clause
from explorer.trace.prose import vocabulary

_GREETINGS = vocabulary("thanks sorry hey hi okay ok well yes no look listen")


def start_of_list(clause: Clause, words: list[str]) -> int:
    """Where "Mara, Oren and I" starts. A list that may be an object or an address is cut short."""
    start = len(words) - 1
    if start > 2 and words[start - 3 : start] == ["neither", NAME, "nor"]:
        return start - 2
    link = 2 if words[max(0, start - 2) : start] == [",", "and"] else 1
    if start <= link or words[start - 1] != "and" or words[start - link - 1] not in PEOPLE:
        return start
    first = start - link - 1
    while first > 1 and words[first - 1] in (",", "and") and words[first - 2] in PEOPLE:
        first -= 2
    is_exception = words[first - 1 : first] in (["but"], ["except"], ["besides"])
    if not starts_clause(words[:first]):
        return first if is_exception or first < start - 3 else start
    if link == 2 and (first == start - 3 or words[start - 4] == "and"):
        return start  # A new statement: "Mara and Oren, and Ilse".
    is_set_off = first and (words[first - 1] in (",", *_GREETINGS) or "unlike" in words[:first])
    if words[first + 1] == "," and is_set_off:
        return first + 2  # "Thanks, Mara, Oren and Ilse voted": Mara is spoken to.
    may_be_address = first == 0 and words[1] == "," and clause.index == 0
    if may_be_address and (link == 1 or clause.named[0] == clause.message.addressee):
        return 2
    return first
