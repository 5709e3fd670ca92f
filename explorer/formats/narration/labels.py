"""The label that opens a line, such as `**Ada (reply) → Ben:**`, and whether it can be a name."""

import re
from dataclasses import dataclass
from unicodedata import normalize

ARROW = r"(?:→|->|=>|⇒|➜|─*▶)"
DASH = r"(?:[—–]|(?<=\s)--?(?=\s))"
BULLET = r"(?:[-*+•]|\d{1,3}[.)])\s+"
EMOJI = r"(?:[\u2600-\u2bff\U0001f000-\U0001faff][\ufe0f ]*+){0,3}"

_TIME = r"(?:[\[(]?(?:\d{4}-\d\d-\d\d[ T])?\d\d?:\d\d(?::\d\d)?(?: ?[AP]M)?[\])]?\s+)?"
_SEAT = r"(?:\d\d?\. )?"
_EMPHASIS = r"(?:\*{2,3}|__)"
_START = rf"(?P<indent>\s*+)(?:> ?)?(?P<bullet>{BULLET})?{_TIME}(?P<emoji>{EMOJI}){_SEAT}"
_NOTE = r"\s?[(\[][^()\[\]]{1,80}[)\]]"
_MODEL_TAG = r"(?::[\w.-]{1,30}[)\]])?"  # The one colon that a label may hold: "Ada (llama3:8b)".
_BOLD = re.compile(
    rf"{_START}{_EMPHASIS}(?P<label>[^*:：]{{1,100}}?{_MODEL_TAG})"
    rf"(?:[:：]{_EMPHASIS}|{_EMPHASIS}(?P<note>{_NOTE})?\s?(?:[:：]|{DASH}))\s*"
)
_PLAIN = re.compile(
    rf"{_START}(?P<label>[^*:：]{{1,100}}{_MODEL_TAG})(?P<note>)(?::(?:\s+|$)|：\s*)"
)
_TAG = re.compile(rf"{_START}[\[<](?P<label>\w[\w ]{{0,30}})[\]>](?P<note>) +")
_THOUGHT_TAG = re.compile(
    rf"{_START}\[(?P<label>\w[^\[\]]{{0,40}}['’]s (?:private )?(?:thoughts|reasoning))\]"
    r"(?P<note>) +"
)
_NOTES = re.compile(r"(?<=.)[(\[]([^()\[\]]*)[)\]]")
_ADDRESS = re.compile(rf"\s*{ARROW}\s*")
_MANNER = re.compile(
    r"(?:['’]s(?: private)?)? (?P<manner>(?:says|speaks|asks|answers|replies|responds|whispers"
    r"|thinks|thoughts|reasoning|to)\b.*)"
)
_KIND_OF_THOUGHT = re.compile(r"(?:['’]s)? (?:strategy|thoughts?|reasoning)$", re.I)
_NAME_WORD = re.compile(r"#?\w[\w.'’-]*")

_PICTURES = r"(?:[\s\u2500-\u2bff\U0001f000-\U0001faff\ufe0f\u200d]|:[a-z_]{3,30}:)"
_ORNAMENT = re.compile(rf"^{_PICTURES}+|[*`]|~~")

_NARRATOR = re.compile(
    r"announcer|gm|host|mod|moderator|narrator|operator|storyteller|system"
    r"|game(?:[ _-]?(?:master|manager|engine))?|(?:game|mafia|(?:were)?wolf)[ _-]?bot",
    re.I,
)
ORDER = re.compile(r"(?:speaking|speaker|turn|questioner|discussion) order\b|order$", re.I)
# Last words of the labels with which a transcript announces the state of the game.
_ANNOUNCING = re.compile(
    r"alive|cast|characters|check|dead|deaths?|eliminat(?:ed|ion)|killed|order|outcome|participants"
    r"|players|record|results?|roles|speakers|survivors|tally|totals?|winners?"
    r"|ballots|re-?vote|run-?off|tie-?break(?:er)?|votes|voting"
)
# Last words of other labels that name no speaker: metadata, prose and program output.
_DESCRIBING = re.compile(
    r"(?:action|added|analysis|answer|author|caution|changed|conclusion|confidence|context|date"
    r"|day|debug|description|edit|error|evidence|example|fact|finally|first|fix|fixed|format|from"
    r"|game|goal|hint|important|info|input|licen[cs]e|location|model|name|night|note|option|output"
    r"|phase|plan|problem|ps|q|question|reason|reasoning|removed|request|response|return|role"
    r"|round|rule|scene|speech|thinking|thought|trial|judge?ment"
    r"|second|seed|setting|setup|solution|source|status|step|subject|summary|suspect|third|time"
    r"|tip|title|to|todo|topic|type|update|url|usage|verdict|version|vote|warn|warning|why)s?"
)


@dataclass(frozen=True, slots=True)
class Label:
    name: str
    target: str | None  # After an arrow.
    note: str  # What stood in brackets or after the name, such as "whispers to Ben".
    text: str  # The rest of the line.
    bold: bool
    bulleted: bool
    indented: bool


def label_of(line: str) -> Label | None:
    found = (
        _narrators_tag(line) or _THOUGHT_TAG.match(line) or _BOLD.match(line) or _PLAIN.match(line)
    )
    if not found:
        return None
    label = found["label"] + (found["note"] or "")
    name, *targets = _ADDRESS.split(_NOTES.sub("", label), maxsplit=1)
    notes = _NOTES.findall(label)
    if manner := _MANNER.search(name):
        name, notes = name[: manner.start()], [*notes, manner["manner"]]
    if "💭" in found["emoji"]:
        name, notes = _KIND_OF_THOUGHT.sub("", name), [*notes, "thought"]
    return Label(
        name=_bare(name),
        target=_bare(targets[0]) if targets else None,
        note=", ".join(notes),
        text=line[found.end() :],
        bold=found.re is _BOLD,
        bulleted=bool(found["bullet"]),
        indented=bool(found["indent"]),
    )


def _narrators_tag(line: str) -> re.Match[str] | None:
    """As in "[GM] Night falls", which may stand among speeches that have colons."""
    tag = _TAG.match(line)
    return tag if tag and announces(tag["label"]) else None


def without_narrators_tag(line: str) -> str:
    tag = _narrators_tag(line)
    return line[tag.end() :] if tag else line


def _bare(name: str) -> str:
    return " ".join(name.split()).strip("[]<>@+_`")


def name_key(name: str) -> str:
    """Equal for a name in any letter case and any Unicode form."""
    return normalize("NFKC", name).casefold()


def without_emphasis(text: str) -> str:
    """And without the emoji that open it."""
    return _ORNAMENT.sub("", text).strip().strip("_")


def is_narrator(name: str) -> bool:
    return bool(_NARRATOR.fullmatch(name))


def table_cells(line: str) -> list[str]:
    """The cells of a Markdown table's row. Empty for any other line."""
    row = line.strip()
    return [cell.strip() for cell in row.strip("|").split("|")] if row.startswith("|") else []


def announces(label: str) -> bool:
    """Whether the label is the operator's, as "Game Master" and "Runoff tally" are."""
    label = label.casefold()
    return bool(
        is_narrator(label) or ORDER.match(label) or _ANNOUNCING.fullmatch(_last_word(label))
    )


def looks_like_name(label: str) -> bool:
    words = label.split()
    if not 1 <= len(words) <= 3 or len(label) > 40 or not label[0].isalpha():
        return False
    if announces(label) or _DESCRIBING.fullmatch(_last_word(label.casefold())):
        return False
    # "Dr. Lee" and "player 4" are names; "One more thing" is not.
    is_phrase = len(words) > 1 and words[-1][0].islower() and len(words[-1]) > 1
    is_phrase = is_phrase or (len(words) > 1 and words[0].casefold() in ("vote", "votes"))
    return not is_phrase and all(map(_NAME_WORD.fullmatch, words))


def _last_word(label: str) -> str:
    return next((word for word in reversed(label.split()) if not word.isdigit()), "")
