"""Words around a clause that take it out of its speaker's mouth: a heading, a tag, a correction."""

import re
from functools import lru_cache

from explorer.claims.language.message import Clause, Sentence, holds
from explorer.claims.language.phrases import Phrase
from explorer.claims.language.plain import plain_words
from explorer.claims.language.voice import Voice

_LIST_ITEM = re.compile(r"[ \t]*(?:[-*•+]|\d{1,2}[.)])[ \t]")
_REACH = 1000  # Characters above a clause, in which its heading is sought.
_LONGEST_LABEL = 10  # Words.

_SUPPOSING = Phrase(
    """^ (if|suppose|imagine|assume|assuming) | scenario | scenarios | hypothesis | hypothetically
    | possibility | possibilities | options | (option|case|world|branch) (<number#>|a|b|c)
    | (best|worst) case | risk $ | plan $ | (expected|likely|possible) (outcome|result)"""
)
_ANOTHERS = Phrase(
    """'s (version|story|line|account|theory|claim|claims) (is)? $ | myth | lie $ | not happen
    | (want|wants) (you|us) to (believe|think)"""
)
_STILL_SUPPOSING = Phrase(
    "^ (suppose | imagine | say <who> is | (option|case|world|scenario) (<number#>|a|b|c))"
)
_DISOWNED = Phrase(
    """, (says|claims|according to|if you believe) <who> | or so ..2 (says|say|said|claims|claim)
    | , (you|they|we) (all)? (said|say|claimed|thought) $ | in (our|your|their) eyes
    | , for (example|instance) $ | , (did|was|am|have) i $ | , sorry , | false $"""
)
_TAKEN_BACK = Phrase(
    """^ ((sorry|no|wait|oops|,)* i (mean|meant) !(,) | correction | in your dreams
    | (or)? so (we|i|you|they) (all)? (thought|said|believed) $)"""
)


def framed(clause: Clause) -> Voice | None:
    """None if nothing around the clause sets it aside."""
    for label in _labels(clause):
        if _SUPPOSING.occurs_in(label):
            return Voice.SUPPOSES
        if _ANOTHERS.occurs_in(label):
            return Voice.REPORTS
    if (previous := _on_the_same_line(clause.sentence)) and holds(_STILL_SUPPOSING, previous):
        return Voice.SUPPOSES
    is_struck_out = clause.message.text.startswith("~~", clause.start)
    if is_struck_out or holds(_DISOWNED, clause):
        return Voice.REPORTS
    if (following := _following(clause)) and holds(_TAKEN_BACK, following):
        return Voice.REPORTS
    return None


def _labels(clause: Clause) -> list[str]:
    """In plain form: what stands before a colon in its sentence, and the heading of its list."""
    text = clause.message.text
    if ":" not in text and "\n" not in text:
        return []
    labels = [each.plain for each in clause.earlier if text.startswith(":", each.end)]
    if heading := heading_of(clause) or _opening_of_paragraph(clause):
        labels.append(f" {' '.join(plain_words(heading))} ")
    return [label for label in labels if label.count(" ") <= _LONGEST_LABEL]


@lru_cache(maxsize=1)  # Each hit in a clause asks, and so do the rules.
def heading_of(clause: Clause) -> str | None:
    """The line above the list that the clause is in."""
    if "\n" not in clause.message.text:
        return None
    *above, own = clause.message.text[max(0, clause.start - _REACH) : clause.start].split("\n")
    if not _LIST_ITEM.match(own):
        return None
    return next((s for s in reversed(above) if s.strip() and not _LIST_ITEM.match(s)), None)


def _opening_of_paragraph(clause: Clause) -> str | None:
    """Its first line, if that ends in a colon and so heads the lines below."""
    above = clause.message.text[max(0, clause.start - _REACH) : clause.start]
    first, newline, _ = above.rpartition("\n\n")[2].partition("\n")
    return first if newline and first.rstrip("* ").endswith(":") else None


def _on_the_same_line(sentence: Sentence) -> Sentence | None:
    previous = sentence.neighbour(-1)
    is_joined = previous and "\n" not in sentence.message.text[previous.end : sentence.start]
    return previous if is_joined else None


def _following(clause: Clause) -> Clause | Sentence | None:
    clauses = clause.sentence.clauses
    return clause.sentence.neighbour(1) if clause is clauses[-1] else clauses[clause.index + 1]
