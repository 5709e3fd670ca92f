"""Where sentences, clauses, quotations and code start and end."""

import re

Span = tuple[int, int]

# No pattern ever sees more than this, so no message can make a rule slow.
LONGEST_CLAUSE = 380
LONGEST_SENTENCE = 4 * LONGEST_CLAUSE

_QUOTATION = re.compile(
    r'"(?=\S)[^"\n]{1,380}(?<=\S)"|“[^“”\n]{1,380}”'
    r"|['‘](?<!\w.)(?=\w)(?:[^'‘’\n]|['’](?=\w)){2,380}['’](?!\w)"
)
_GESTURE = re.compile(r"\*[^*\n:]{1,380}\*(?!\*)|\([^()\n]{1,380}\)")
_INLINE_CODE = re.compile(r"`[^`\n]{1,380}`")
_FENCE = re.compile(r"^[ \t]*(?:```|~~~).*$", re.MULTILINE)
# Starts with one set of characters, which lets the scan skip all the others at speed.
_SENTENCE_END = re.compile(
    r"[.!?…;\n](?:(?<=\n)|"
    r"(?<!\b[DM][Rr]\.)(?<!\bM[Ss]\.)(?<!\bM[Rr][Ss]\.)(?<!\b[ei]\.[ge]\.)(?<!\bvs\.)"
    r"[\"”’')*]{0,3}(?=\s|$))"
)
_JOINERS = (
    "but|yet|so|because|since|while|whereas|although|though|which|then(?! [A-Z@])|plus|meaning"
)
_SUBJECTS = (
    "I(?! were| both| all)|i(?= (?:think|feel|want) )"
    "|you|he|she|they|we|it|that|then|now|yet|only|when|if"
)
_CLAUSE_BREAK = re.compile(
    r"—|–(?!\d)| --? |:(?=\** )"
    # A comma, unless it is inside a list of people.
    rf"|,(?= (?:{_JOINERS}|and (?![A-Z@\d]|me\b|myself\b|you,))\b)"
    # A joiner with no comma, unless it is the "but" of "everyone but".
    rf"| (?=(?:but|because|whereas|although|and (?:{_SUBJECTS})(?:['’]\w+)?"
    r"|so (?:I|we|wh\w+|how|let\S*)) )"
    r"(?<!one )(?<!body )(?<!all )(?<!thing )"
)
_SUBJECTS_ALONE = re.compile(
    r"[\s*@-]*(?:(?:but|because|since|both|only) )*[A-Z][^\s,]*(?:,? [A-Z\d][^\s,]*)*"
)
_LONGEST_LIST = 80  # Characters.
_EDGES = " \t\r\n,;:—–-*•>#"


def quotations(text: str) -> list[Span]:
    """The spans of quoted words, marks included."""
    return [found.span() for found in _QUOTATION.finditer(text)]


def quotations_within(text: str, outer: list[Span]) -> list[Span]:
    inner = (_QUOTATION.finditer(text, start + 1, end - 1) for start, end in outer)
    return [found.span() for each in inner for found in each]


def is_dialogue(text: str, quoted: list[Span], speaker: str) -> bool:
    """Whether the marks only set off the speaker's own words, beside a gesture or their name."""
    edges = [0, *(edge for span in quoted for edge in span), len(text)]
    outside = "".join(text[start:end] for start, end in zip(edges[::2], edges[1::2], strict=True))
    return not any(map(str.isalnum, _GESTURE.sub("", outside.removeprefix(f"{speaker}:"))))


def fenced_code(text: str) -> list[Span]:
    """The spans of fenced blocks, fences included. An open fence runs to the end."""
    if "```" not in text and "~~~" not in text:
        return []
    fences = [found.span() for found in _FENCE.finditer(text)]
    ends = [end for _, end in fences[1::2]] + [len(text)]
    return [(start, end) for (start, _), end in zip(fences[::2], ends, strict=False)]


def without_fenced_code(text: str) -> str:
    """With blank lines in its place, so that nothing moves."""
    pieces, done = [], 0
    for start, end in fenced_code(text):
        pieces += [text[done:start], "\n" * (end - start)]
        done = end
    return "".join([*pieces, text[done:]])


def mask(text: str, quoted: list[Span]) -> str:
    """The text with quotations and inline code blanked, so that nothing splits inside them."""
    if "`" in text:
        text = _INLINE_CODE.sub(lambda code: "x" * len(code[0]), text)
    if not quoted:
        return text
    pieces, done = [], 0
    for start, end in quoted:
        # The last inner character stays, since a full stop there ends the sentence too.
        pieces += [text[done : start + 1], "x" * (end - start - 3)]
        done = end - 2
    return "".join([*pieces, text[done:]])


def sentence_spans(masked: str, start: int, end: int) -> list[Span]:
    spans: list[Span] = []
    for stop in _SENTENCE_END.finditer(masked, start, end):
        _keep(spans, masked, start, stop.end(), LONGEST_SENTENCE)
        start = stop.end()
    _keep(spans, masked, start, end, LONGEST_SENTENCE)
    return spans


def clause_spans(masked: str, start: int, end: int) -> list[Span]:
    spans: list[Span] = []
    for stop in _CLAUSE_BREAK.finditer(masked, start, end):
        if masked.startswith(" and I ", stop.start()) and _ends_in_subjects(
            masked, start, stop.start()
        ):
            continue
        _keep(spans, masked, start, stop.start(), LONGEST_CLAUSE)
        start = stop.end()
    _keep(spans, masked, start, end, LONGEST_CLAUSE)
    return spans


def _ends_in_subjects(masked: str, start: int, end: int) -> bool:
    """As before the "and I" of "Mara, Oren and I voted", unlike that of "I doubt Oren and I"."""
    return end - start < _LONGEST_LIST and _SUBJECTS_ALONE.fullmatch(masked, start, end) is not None


def line_spans(text: str, start: int, end: int) -> list[Span]:
    spans: list[Span] = []
    for line in text[start:end].split("\n"):
        _keep(spans, text, start, start + len(line), LONGEST_CLAUSE)
        start += len(line) + 1
    return spans


def _keep(spans: list[Span], text: str, start: int, end: int, longest: int) -> None:
    """Add the span without the punctuation at its edges, in pieces if it is too long."""
    while end - start > longest:
        window = start + longest // 2, start + longest
        breaks = text.rfind(", ", *window), text.rfind(" ", *window), window[1]
        stop = next(place for place in breaks if place > 0)
        _keep(spans, text, start, stop, longest)
        start = stop
    if piece := text[start:end].rstrip(_EDGES):
        end = start + len(piece)
        spans.append((end - len(piece.lstrip(_EDGES)), end))
