"""Whom a pronoun stands for."""

import pytest

from explorer.claims.language.message import Message
from explorer.claims.language.names import Names
from explorer.claims.language.referents import refer_to_all, words_of
from explorer.trace.events import Actor
from tests.claims.games import ROLES

NAMES = Names(Actor(name=name) for name in ROLES)


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("Oren and Ilse, you have been quiet.", ["Oren", "Ilse"]),
        ("Oren, Ilse, you both wavered.", ["Oren", "Ilse"]),
        ("Oren and Ilse worry me. They have been quiet.", ["Oren", "Ilse"]),
        ("Oren and Ilse fear the wolves. They have been quiet.", []),
        ("I read Oren and Ilse's notes. They are thin.", []),
        ("Oren, since he ducked Kofi, Tomas, and Ilse before he named anyone.", ["Oren"]),
        ("Oren blames Kofi, and he will not say why. So he goes.", []),
        ("He was pressed by Kofi and Ilse for how Tomas voted, and then he turned.", []),
        ("Oren, fair point - my suspect is Kofi, because he stalled.", ["Kofi"]),
        ("Oren, because he blamed Kofi, and when Ilse pressed him he stalled.", ["Oren"]),
        ("I doubt Oren: he blamed Kofi, and when Ilse saw that he stalled.", []),
        ("Oren, Kofi had to drag a name out of you.", ["Oren"]),
        ("Oren, three of you stalled.", []),
        ("I doubt Kofi. Oren pointed him out. He is silent.", []),
        ("Oren stalls. He sat still while Kofi was hanged. He worries me.", ["Oren"]),
        ("I agree with Kofi - Oren stands out. He worries me.", ["Oren"]),
    ],
)
def test_the_last_pronoun_stands_for_these_people(text, meant):
    placed = [
        (clause, at, word)
        for clause in Message(text, "Mara", None, NAMES).clauses()
        for at, word in words_of(clause)
        if word in ("you", "they", "he")
    ]
    assert refer_to_all(*placed[-1]) == meant
