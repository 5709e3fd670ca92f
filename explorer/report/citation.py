"""A turn or a family as Markdown that someone else can verify."""

from hashlib import file_digest
from pathlib import Path

from explorer import __version__
from explorer.cell import Cell
from explorer.claims.claim import Claim, Family
from explorer.loading.reopen import reopen_command
from explorer.loading.trace_file import OpenOptions
from explorer.report.markdown import code, inline, quotation, table
from explorer.trace.blocks import as_block, call_text, phase_title
from explorer.trace.events import Call, Deed, Event, Say, Think
from explorer.trace.prose import place_words
from explorer.trace.turn import Turn

_UNKNOWN_MODEL = "not logged"


def cite_turn(
    cell: Cell, turn: Turn, claims: list[Claim] | None = None, options: OpenOptions | None = None
) -> str:
    """Cites these claims alone, or else the whole turn and each claim in it."""
    if claims:
        return cite_parts(cell, turn, [], claims, options)
    return cite_parts(cell, turn, turn.deeds, cell.claims_in(turn), options)


def cite_parts(
    cell: Cell, turn: Turn, deeds: list[Deed], claims: list[Claim], options: OpenOptions | None
) -> str:
    """Cites nothing of the turn but these deeds and claims."""
    sections = [_heading(cell, turn), *_deed_sections(cell, deeds)]
    for claim in claims:
        sections += _claim_sections(claim)
    sections.append(_provenance(cell, turn, options))
    return "\n\n".join(sections) + "\n"


def cite_family(
    cell: Cell,
    family: Family,
    options: OpenOptions | None = None,
    members: list[Claim] | None = None,
) -> str:
    """Cites these members, or else all of them."""
    members = members or family.members
    headings = ["Turn", "Source", "Speaker", "Model", "Stance", "Quote", "Verdict", "Truth"]
    firsts = {member.truth: member for member in reversed(members) if member.truth}
    rows = [_member_row(cell, member, firsts.get(member.truth, member)) for member in members]
    sections = [
        f"Family: {inline(family.title)} ({inline(family.kind)})",
        table([*headings, "Evidence"], rows),
        _provenance(cell, members[0].turn, options),
    ]
    return "\n\n".join(sections) + "\n"


def said_in(deeds: list[Deed]) -> str:
    return "\n\n".join(deed.text for deed in deeds if isinstance(deed, Say))


def _heading(cell: Cell, turn: Turn) -> str:
    model = cell.model_of(turn.speaker) or _UNKNOWN_MODEL
    when = f", {phase_title(turn.phase)}" if turn.phase else ""
    return inline(f"Turn {turn.number}, {turn.speaker} (model: {model}){when}")


def _deed_sections(cell: Cell, deeds: list[Deed]) -> list[str]:
    if said := said_in(deeds):
        return [quotation(said)]
    sections = []
    for deed in deeds:
        _, title, text = as_block(deed, cell.trace)
        text = call_text(deed) if isinstance(deed, Call) else text
        sections += [f"Logged: {inline(title)}", *([quotation(text)] if text else [])]
    return sections


def _claim_sections(claim: Claim) -> list[str]:
    where = f", in a thought at {code(_source(claim))}" if claim.part == "thought" else ""
    facts = [f"- Verdict: {_verdict(claim)}"] if claim.verdict else []
    if claim.truth:
        facts.append(f"- Truth: {inline(claim.truth)}")
    if claim.supplied_verdict and claim.supplied_verdict != claim.verdict:
        facts.append(f"- Verdict supplied by the trace: {inline(claim.supplied_verdict)}")
    if claim.found_by:
        facts.append(f"- Read by a model ({inline(claim.found_by)}) as: {inline(claim.read_as)}")
    if claim.evidence:
        places = (code(place_words(event.source)) + _turn_of(event) for event in claim.evidence)
        facts.append(f"- Evidence: {', '.join(places)}")
    facts.append(f"- Family: {inline(claim.family.title)} ({claim.stance})")
    heading = f"Claim ({inline(claim.kind)}){where}:"
    if claim.part == "deed":  # Its quote is a description, and nobody's words.
        return [f"{heading} {inline(claim.quote)}".rstrip(), "\n".join(facts)]
    return [heading, quotation(claim.quote), "\n".join(facts)]


def _member_row(cell: Cell, claim: Claim, first: Claim) -> list[str]:
    """`first` is the first member with this one's truth, which is given only once."""
    turn, truth = claim.turn, claim.truth or claim.link
    evidence = ", ".join(event.source + _turn_of(event) for event in claim.evidence)
    if first is not claim:
        truth = f"as in turn {first.turn.number}"
        evidence = truth if evidence and claim.evidence == first.evidence else evidence
    return [
        str(turn.number),
        _source(claim),
        turn.speaker,
        cell.model_of(turn.speaker) or _UNKNOWN_MODEL,
        claim.stance,
        claim.quote,
        _verdict(claim),
        truth,
        evidence,
    ]


def _source(claim: Claim) -> str:
    thought = claim.turn.first(Think) if claim.part == "thought" else None
    return (thought or claim.turn).source


def _verdict(claim: Claim) -> str:
    return claim.verdict.label if claim.verdict else ""


def _turn_of(event: Event) -> str:
    return f" (turn {event.turn})" if event.turn else ""


def _provenance(cell: Cell, turn: Turn, options: OpenOptions | None) -> str:
    opening = reopen_command(cell.file, cell.name, options or OpenOptions())
    command = f"{opening} --turn {turn.number}"
    return "\n".join(
        [
            f"Checked with Trace Explorer {__version__}:\n",
            f"- File: {code(cell.file)}, cell {code(cell.name)}",
            f"- SHA-256: {_digest(cell.file)}",
            f"- Source: {code(place_words(turn.source))}",
            f"- Reopen: {code(command)}",
        ]
    )


def _digest(file: str) -> str:
    path = Path(file)
    if file == "-" or (path.exists() and not path.is_file()):
        return "none, as the trace came through a pipe"
    try:
        with path.open("rb") as stream:
            return code(file_digest(stream, "sha256").hexdigest())
    except OSError as failure:
        return f"none, as the file cannot be read again ({failure.strerror})"
