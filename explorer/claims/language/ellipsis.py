"""Where to look for a subject that a predicate shares with an earlier one."""

from collections.abc import Iterator

from explorer.claims.language.message import Clause
from explorer.claims.language.plain import NAME
from explorer.claims.language.referents import POSSESSIVES, PREPOSITIONS, starts_clause
from explorer.trace.prose import vocabulary

COORDINATORS = vocabulary("and but yet ,")
JOINERS = COORDINATORS | vocabulary("while before after by without despite")
SUBORDINATORS = vocabulary("after before when once until if moment instant second time")
_OTHER_SUBJECTS = vocabulary(
    "who which that we everyone everybody someone nobody anyone people others it there"
)
_SUBJECT_FORMS = vocabulary(f"{NAME} i you he she they")
_AFTER_HAS = vocabulary("been never not just already still")
_NO_PREDICATE = PREPOSITIONS - {"like", "alongside"} | vocabulary(", and or when as instead rather")
_NAMED_FOR_A_PLAYER = vocabulary("vote ballot wagon case push consensus majority suspicion")
_DASHES = "—–-"
_CLAUSES_BACK = 3


def hosts(clause: Clause) -> Iterator[Clause]:
    """The clauses before this one, nearest first, without an aside that it resumes after."""
    earlier = clause.earlier[-_CLAUSES_BACK:]
    if len(earlier) > 1 and _follows_a_dash(clause) and _follows_a_dash(earlier[-1]):
        is_resumed = clause.plain.split()[0] in COORDINATORS
        earlier = earlier[:-1] if is_resumed and earlier[-2].plain != f" {NAME} " else earlier
    return reversed(earlier)


def last_subject(words: list[str], *, may_continue_it: bool) -> int | None:
    """Where the last subject of any kind stands, passing over a finished "after Mara spoke,"."""
    for index in reversed(range(len(words))):
        if opens_statement(words, index):
            if not is_subordinate(words, index) or (may_continue_it and "," not in words[index:]):
                return index
        elif _opens_other_statement(words, index):
            return index
    return None


def is_subordinate(words: list[str], index: int) -> bool:
    return not SUBORDINATORS.isdisjoint(words[index - 1 : index])


def opens_statement(words: list[str], index: int) -> bool:
    """Whether a person who is a subject stands here."""
    following = words[index + 1 : index + 2]
    return (
        words[index] in _SUBJECT_FORMS
        and _NO_PREDICATE.isdisjoint(following)
        and (
            following != ["'s"]
            or words[index] != NAME
            or _AFTER_HAS.issuperset(words[index + 2 : index + 3])
        )
        and (words[index] != NAME or _NAMED_FOR_A_PLAYER.isdisjoint(following))
        and (bool(following) or index == 0)
        and starts_clause(words[max(0, index - 3) : index])
    )


def _opens_other_statement(words: list[str], index: int) -> bool:
    word = words[index]
    if word in _OTHER_SUBJECTS:  # Unless it is an object: "admitted it", "dropped that read".
        return word in ("who", "which", "we") or starts_clause(words[max(0, index - 1) : index])
    if word == "us":
        return words[index - 1 : index] == ["of"]
    after_break = index == 0 or words[index - 1] in JOINERS
    is_address = index > 0 and words[index - 1 :] == [",", NAME] and words.count(NAME) == 1
    starts_noun = word in ("the", "this", "those", "our", *POSSESSIVES, NAME)
    return after_break and starts_noun and not is_address


def _follows_a_dash(clause: Clause) -> bool:
    return clause.message.text[max(0, clause.start - 2) : clause.start].strip()[-1:] in [*_DASHES]
