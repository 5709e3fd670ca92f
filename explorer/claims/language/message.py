"""A message as sentences and clauses. All but its sentences is worked out when first asked for."""

from bisect import bisect_left
from collections.abc import Iterator

from explorer.claims.language import splitting
from explorer.claims.language.bare import may_hold_address, plain_without_quotations
from explorer.claims.language.cues import Text
from explorer.claims.language.lazy import lazy
from explorer.claims.language.names import Names
from explorer.claims.language.phrases import Phrase
from explorer.claims.language.plain import NAME, plain_words, reads_roughly, rough_text
from explorer.claims.language.splitting import Span
from explorer.claims.language.tidying import tidied
from explorer.claims.language.voice import (
    CONDITION,
    INTENTION,
    MODALS,
    NEGATIONS,
    Voice,
    is_reported,
    stance_on_report,
)

# Stands among the words of any text that may hold a quotation.
QUOTATION = '"'
_SHORT_SENTENCE = 8  # Words.


def _may_quote(text: str) -> bool:
    return '"' in text or " '" in text or "“" in text or "‘" in text


class Message:
    def __init__(
        self, text: str, speaker: str, addressee: str | None, names: Names, *, is_talk: bool = False
    ) -> None:
        self.source = tidied(text, names, is_talk=is_talk)
        self.text = text = self.source.text
        self.speaker = speaker
        self.addressee = addressee
        self.names = names.suited_to(text)
        self._rough = rough_text(text)
        self._may_quote = _may_quote(text)
        # Its rough words can stand in for every plain form of it.
        self.is_simple = not (self._may_quote or may_hold_address(text)) and reads_roughly(text)
        self.quotations = splitting.quotations(text) if self._may_quote or text[:1] == "'" else []
        if self.quotations and splitting.is_dialogue(text, self.quotations, speaker):
            self.quotations = splitting.quotations_within(text, self.quotations)
        self.masked = splitting.mask(text, self.quotations)
        self.code_blocks = splitting.fenced_code(text)
        self.sentences: list[Sentence] = []  # In a fenced block, each line is one.
        done = 0
        for start, end in self.code_blocks:
            self._add_sentences(splitting.sentence_spans(self.masked, done, start), False)
            self._add_sentences(splitting.line_spans(text, start, end), True)
            done = end
        self._add_sentences(splitting.sentence_spans(self.masked, done, len(text)), False)

    def _add_sentences(self, spans: list[Span], in_code: bool) -> None:
        for start, end in spans:
            self.sentences.append(Sentence(self, len(self.sentences), start, end, in_code))

    @lazy
    def words(self) -> frozenset[str]:
        return frozenset(self.words_between(0, len(self.text)))

    def words_between(self, start: int, end: int) -> list[str]:
        words = self._rough[start:end].split()
        if self._may_quote and _may_quote(self.text[start:end]):
            words.append(QUOTATION)
        return words

    def close(self) -> None:
        """Its parts point back at it. Without them it is freed at once, not by the collector."""
        self.sentences = []

    def clauses(self) -> Iterator["Clause"]:
        for sentence in self.sentences:
            yield from sentence.clauses


class Passage(Text):
    """A sentence or a clause."""

    message: Message
    text: str
    plain: lazy[str]
    word_list: list[str]  # Its rough words.

    @lazy
    def words(self) -> frozenset[str]:
        return frozenset(self.word_list)

    def cue_words(self) -> tuple[list[str], frozenset[str]]:
        """Rough words are quick to get. Where a plain form may differ, it is read after them."""
        words = self.word_list
        if not self.message.is_simple:
            if not reads_roughly(self.text):
                words = words + self.plain.split()
            if QUOTATION in words or may_hold_address(self.text):
                words = words + plain_without_quotations(self.text).split()
        return words, self.message.names.words


class Sentence(Passage):
    def __init__(self, message: Message, index: int, start: int, end: int, in_code: bool) -> None:
        self.message = message
        self.index = index
        self.start = start
        self.end = end
        self.in_code = in_code
        self.text = message.text[start:end]
        self.word_list = message.words_between(start, end)
        self._found = 0

    @lazy
    def clauses(self) -> list["Clause"]:
        spans = [(self.start, self.end)]
        if not self.in_code:
            spans = splitting.clause_spans(self.message.masked, self.start, self.end)
        return [Clause(self, index, *span) for index, span in enumerate(spans)]

    @lazy
    def plain(self) -> str:
        return ",".join(clause.plain for clause in self.clauses)

    @lazy
    def named(self) -> list[str]:
        return self.message.names.named_in(self.text)

    @property
    def is_question(self) -> bool:
        return "?" in self.text[-3:]

    @property
    def is_cited(self) -> bool:
        """Whether it starts a Markdown quotation."""
        return self.message.text[max(0, self.start - 2) : self.start] == "> "

    @lazy
    def attitude(self) -> Voice:
        """What it does with a claim that it reports. The verdict often comes in the next."""
        following = self.neighbour(1)
        is_verdict = following and len(following.words) <= _SHORT_SENTENCE
        return stance_on_report(self.plain + (following.plain if following and is_verdict else ""))

    def neighbour(self, step: int) -> "Sentence | None":
        sentences = self.message.sentences
        return sentences[self.index + step] if 0 <= self.index + step < len(sentences) else None


class Clause(Passage):
    def __init__(self, sentence: Sentence, index: int, start: int, end: int) -> None:
        self.sentence = sentence
        self.message = sentence.message
        self.index = index
        self.start = start
        self.end = end
        self.in_code = sentence.in_code
        self.text = self.message.text[start:end]
        self.is_whole = start == sentence.start and end == sentence.end
        if self.is_whole:
            self.word_list, self._found = sentence.word_list, sentence._found
        else:
            self.word_list, self._found = self.message.words_between(start, end), 0

    @lazy
    def plain(self) -> str:
        """See `language.plain`."""
        return self._reading[0]

    @property
    def named(self) -> list[str | None]:
        """Whom each NAME in the plain form stands for."""
        return self._reading[1]

    @property
    def quoted(self) -> list[tuple[Span, Span]]:
        """Each quotation's span in the plain form and in the message."""
        return self._reading[2]

    @property
    def earlier(self) -> list["Clause"]:
        """The clauses before this one in its sentence."""
        return self.sentence.clauses[: self.index]

    @property
    def negated(self) -> bool:
        return not NEGATIONS.isdisjoint(self.plain.split())

    @lazy
    def voice(self) -> Voice:
        """The voice of the clause as a whole. `language.hits` gives the voice of one phrase."""
        return self.voice_at(len(self.text))

    def voice_at(self, offset: int) -> Voice:
        """The voice at an offset in `text`, going by the words before it."""
        before = f" {' '.join(plain_words(self.text[:offset]))} "
        if is_reported(before):
            return self.sentence.attitude
        is_open = self.sentence.is_question and self is self.sentence.clauses[-1]
        is_planned = not MODALS.isdisjoint(before.split()) or INTENTION.occurs_in(before)
        if is_open or is_planned or CONDITION.occurs_in(before):
            return Voice.SUPPOSES
        return Voice.ASSERTS

    def is_quoted(self, start: int, end: int) -> bool:
        """Whether a span of the plain form touches a quotation."""
        return any(left < end and start < right for (left, right), _ in self.quoted)

    def name_at(self, offset: int) -> str | None:
        return self.named[self.plain.count(NAME, 0, offset)]

    @lazy
    def _reading(self) -> tuple[str, list[str | None], list[tuple[Span, Span]]]:
        quotations = self.message.quotations
        inside = (
            quotations
            and quotations[
                bisect_left(quotations, (self.start, 0)) : bisect_left(quotations, (self.end, 0))
            ]
        )
        plain, done = " ", self.start
        named: list[str | None] = []
        quoted: list[tuple[Span, Span]] = []
        for start, end in inside:
            plain += self._plain_of(done, start, named)
            opening = len(plain)
            plain += self._plain_of(start + 1, min(end - 1, self.end), named)
            quoted.append(((opening, len(plain)), (start, end)))
            done = end
        return plain + self._plain_of(done, self.end, named), named, quoted

    def _plain_of(self, start: int, end: int, named: list[str | None]) -> str:
        text, actors = self.message.names.replace(self.message.text[start:end])
        named += actors
        words = plain_words(text)
        return " ".join(words) + " " if words else ""


def holds(phrase: Phrase, text: Clause | Sentence) -> bool:
    cued = text.cued(phrase.cues.bits)
    return bool(cued and any(phrase.matches(text.plain, cued)))
