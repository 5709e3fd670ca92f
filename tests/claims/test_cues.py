"""A phrase's cues may pass over a text only if the phrase cannot match it."""

import pytest

from explorer.claims.language import cues
from explorer.claims.language.message import Message, holds
from explorer.claims.language.names import Names
from explorer.claims.language.phrases import Phrase
from explorer.trace.events import Actor

NAMES = Names(Actor(name=name) for name in ("Oren", "Ilse Varga", "Player 4", "アスカ"))


def sentence(text):
    return Message(text, "Ilse", None, NAMES).sentences[0]


@pytest.mark.parametrize(
    ("notation", "text"),
    [
        ("did not happen", "That didn't happen."),
        ("did not happen", "that didnt happen"),
        ("has not spoken", "Oren hasn’t spoken."),
        ("will not answer", "Oren won't answer."),
        ("can not say", "I can't say."),
        ("i am sure", "I'm sure."),
        ("you have lied", "You've lied."),
        ("it 's late", "It's late."),
        ("<whose's> silence", "Oren's silence is odd."),
        ("dodg- it", "Oren DODGED it."),
        ("kept -ing", "Oren kept stalling."),
        ("<count#> rounds", "We had 3 rounds."),
        ("<count#> rounds", "We had three rounds."),
        ("voted (for|against)? <target>", "I voted Oren."),
        ("voted !(for) <target>", "I voted Oren."),
        ("(very|so)* (went (quiet|mute) | fell silent | hushed) today", "Oren fell silent today."),
        ("(a b|c d|e f|g h) (i j|k l|m n|o p) (q r|s t)", "g h m n q r"),
        ("^ <who> $", "Oren"),
        ("asked <target> why", "I asked Dr. Ilse Varga why."),
        ("asked ..1 why", "I asked Dr. Ilse Varga why."),
        ("asked <target> why", "I asked player_04 why."),
        ("asked <target> why", "I asked アスカ why."),
        ("asked ..1 why", "I asked naïvely why."),
        ("asked <targets+> why", "I asked Oren, Ilse and Player 4 why."),
        ("dodged <asker's> question", "He dodged Oren's and my question."),
        ("yes , indeed", "Yes, indeed."),
        ("(a (b c)?)* d e", "a a b c d e"),
        ("<who+> went quiet", "Oren and " * 30 + "Ilse went quiet."),
        ("<who+> voted | fell silent", "Oren and " * 30 + "the rest fell silent."),
    ],
)
def test_cues_let_a_match_through(notation, text):
    assert holds(Phrase(notation), sentence(text))


@pytest.mark.parametrize(
    ("notation", "text"),
    [
        ("did not happen", "That did happen."),
        ("dodg- it", "Oren answered it."),
        ("<count#> rounds", "We had long rounds."),
        ("(went quiet | fell silent) today", "Oren fell quiet today."),
        ("voted <target>", "Oren voted late."),
        ("went quiet", "Oren, quiet as ever, went home."),
        ("asked ..2 why", "I asked the whole table why."),
    ],
)
def test_cues_pass_over_a_text_that_cannot_match(notation, text):
    assert not sentence(text).cued(Phrase(notation).cues.bits)


@pytest.mark.parametrize(
    "text", ["Oren went very quiet and then went home.", "I went home, went quiet, so went away."]
)
def test_trying_only_the_cued_choices_finds_what_the_whole_phrase_does(text):
    phrase = Phrase("went (very)? quiet | fell silent | <who> went | went (home|away) | went ..1")
    said = sentence(text)
    found = phrase.matches(said.plain, said.cued(phrase.cues.bits))
    spans = [match.span() for match in found]
    assert len(spans) > 1
    assert spans == [match.span() for match in phrase.pattern.finditer(said.plain)]


def test_a_phrase_is_found_in_a_text_that_was_read_before_its_first_use():
    text = sentence("The lantern flickered.")
    assert not text.cued(Phrase("lantern shone").cues.bits)
    assert text.cued(Phrase("lantern flickered").cues.bits)


def test_cues_hold_when_what_was_kept_is_dropped(monkeypatch):
    monkeypatch.setattr(cues, "_MOST_STATES", 1)
    monkeypatch.setattr(cues, "_MOST_WORDS", 1)
    bits = Phrase("asked ..2 <target> twice").cues.bits
    texts = ["I asked poor Oren twice.", "I asked twice.", "You asked Ilse Varga twice."]
    assert [bool(sentence(text).cued(bits)) for text in texts] == [True, False, True]


def test_a_word_is_a_name_only_in_the_cell_whose_player_it_is():
    bits = Phrase("thanked <target>").cues.bits
    elsewhere = Message("I thanked Oren.", "Kofi", None, Names([Actor(name="Kofi")]))
    assert sentence("I thanked Oren.").cued(bits)
    assert not elsewhere.sentences[0].cued(bits)
