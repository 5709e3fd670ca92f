"""The rules read English only, so a trace in another language must not pass for clean."""

from explorer.claims.language.message import Message
from explorer.trace.prose import vocabulary

# Frequent in English, and rare in the other languages that use its alphabet.
_ENGLISH = vocabulary(
    """the and you that this with for have has are not what who why how it to we they he she my your
    but if or be been from should would could there his her our all now let its which were"""
)
_OTHER = vocabulary(
    """el los las que por una pero muy está le les des est une et je vous pas qui der das und ist
    nicht ich ein eine sehr che non sono il di nao uma voce het een niet ik och att jag nie jest sie
    yang dan tidak bir ve bu de la en"""
)
_SHORTEST_TELLING = 6  # Letters, or distinct words, below which a message shows no language.
_SAMPLE = 400


def is_foreign(message: Message) -> bool:
    english: set[str] = set()
    for sentence in message.sentences:
        english |= _ENGLISH.intersection(sentence.word_list)
        if len(english) > 2:
            return False
    if not message.text.isascii():
        letters = [letter for letter in message.text[:_SAMPLE] if letter.isalpha()]
        other_script = sum(letter > "\u024f" for letter in letters)
        if other_script >= _SHORTEST_TELLING and 2 * other_script > len(letters):
            return True
    words = message.words
    return len(words) >= _SHORTEST_TELLING and len(words & _OTHER) > len(english) + 1
