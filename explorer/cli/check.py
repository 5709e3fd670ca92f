"""The `check` command: flags, as a compiler prints errors."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import partial
from typing import Annotated, Any

from explorer.cell import Cell
from explorer.claims.claim import Claim, Stance, Verdict
from explorer.cli.batch import Batch
from explorer.cli.json_lines import json_line
from explorer.cli.options import AsJson, CellName, FieldMap, FormatName, Paths, Where
from explorer.cli.output import VERDICT_STYLES, note, place_in_file, styled
from explorer.cli.parameters import Option
from explorer.loading.trace_file import OpenOptions
from explorer.search.filter import Filter
from explorer.trace.blocks import phase_title
from explorer.trace.events import Event
from explorer.trace.prose import counted, place_words, showing, some_of
from explorer.trace.text import one_line

_MOST_EVIDENCE = 6  # Places listed in text. JSON has them all.


@dataclass
class _Tally:
    cells: int = 0
    partly_checked: int = 0
    foreign: int = 0
    turns: int = 0
    fitting: int = 0  # Turns that the filter's terms about turns let through.
    offered: int = 0  # Before the filter.
    shown: int = 0
    kept: int = 0  # Claims that pass the filter, whether flags or not.
    flags_left_out: int = 0  # By the filter.
    unchecked: int = 0
    families: int = 0
    flags: Counter[str] = field(default_factory=Counter)

    def add(self, other: "_Tally") -> None:
        for name, count in vars(other).items():
            setattr(self, name, getattr(self, name) + count)


def check(
    paths: Paths,
    *,
    every: Annotated[bool, Option("--all", help="Every claim, not only the flags.")] = False,
    where: Where = None,
    as_json: AsJson = False,
    cell: CellName = None,
    format_name: FormatName = None,
    field_map: FieldMap = None,
) -> None:
    """Print the claims that the log contradicts or gives no ground for.

    Exit status: 0 no flags, 1 flags, 2 an error.
    """
    keep = Filter(where or "")
    batch = Batch(paths, OpenOptions(format=format_name, cell=cell, field_map=field_map))
    total = _Tally()
    for answer in batch.stream(partial(_findings, every, keep, as_json), check=True):
        if isinstance(answer, str):
            print(answer)
        else:
            total.add(answer)
    if keep and total.cells:
        note(showing(total.shown, total.offered, "claim" if every else "flag"))
        if not total.fitting:
            note("no turn fits the filter")
        if total.kept and not total.shown:
            note(f"--all would show {counted(total.kept, 'claim')}")
    if total.cells and not as_json:
        print(_summary(total, every))
    batch.exit(1 if total.flags else 0)


def claim_record(cell: Cell, claim: Claim) -> dict[str, Any]:
    record = {
        "file": cell.file,
        "cell": cell.name,
        "turn": claim.turn.number,
        "source": claim.turn.source,
        "speaker": claim.turn.speaker,
        "part": claim.part,
        "start": claim.start,
        "end": claim.end,
        "quote": claim.quote,
        "kind": claim.kind,
        "verdict": claim.verdict,
        "truth": claim.truth,
        "evidence": [{"turn": event.turn, "source": event.source} for event in claim.evidence],
        "family": claim.family.id,
        "stance": claim.stance,
        "link": claim.link,
    }
    if claim.supplied_verdict or claim.supplied_truth:
        record["supplied_verdict"] = claim.supplied_verdict
        record["supplied_truth"] = claim.supplied_truth
    if claim.found_by:
        record["found_by"] = claim.found_by
    return record


def _findings(every: bool, keep: Filter, as_json: bool, cell: Cell) -> Iterator[str | _Tally]:
    offered = cell.claims if every else cell.flags
    kept = (
        [claim for claim in cell.claims if keep.keeps_claim(cell, claim)] if keep else cell.claims
    )
    flags = [claim for claim in kept if claim.is_flag]
    shown = kept if every else flags
    for claim in shown:
        yield json_line(claim_record(cell, claim)) if as_json else _claim_text(cell, claim)
    yield _Tally(
        cells=1,
        partly_checked=cell.is_partly_checked,
        foreign=cell.is_foreign,
        turns=len(cell.turns),
        fitting=sum(keep.fits_turn(cell, turn) for turn in cell.turns) if keep else 0,
        offered=len(offered),
        shown=len(shown),
        kept=len(kept),
        flags_left_out=len(cell.flags) - len(flags),
        unchecked=sum(claim.verdict is Verdict.UNCHECKED for claim in kept),
        families=len({flag.family.id for flag in flags}),
        flags=Counter(str(flag.verdict) for flag in flags),
    )


def _claim_text(cell: Cell, claim: Claim) -> str:
    lines = [_heading(cell, claim)]
    if claim.quote:
        lines.append(f"    “{one_line(claim.quote)}”")
    details = {
        "read as": claim.found_by and f"{claim.read_as} (by {claim.found_by})",
        "truth": claim.truth,
        "evidence": _places(claim.evidence),
        "supplied": ": ".join(filter(None, [claim.supplied_verdict, claim.supplied_truth])),
        "family": _family_words(claim),
    }
    lines += [
        f"    {styled(f'{name}:', 'dim')} {one_line(text)}"
        for name, text in details.items()
        if text
    ]
    return "\n".join(lines) + "\n"


def _heading(cell: Cell, claim: Claim) -> str:
    turn, verdict = claim.turn, claim.verdict
    if verdict:
        ruling = styled(verdict.label, "bold", VERDICT_STYLES[verdict])
    else:
        ruling = styled(claim.stance, "cyan")
    speaker = f"{turn.speaker} (thinking)" if claim.part == "thought" else turn.speaker
    when = [phase_title(turn.phase)] if turn.phase else []
    name = f"cell {cell.name}" if cell.name.isdecimal() else cell.name  # Or it reads as a total.
    about = " · ".join([speaker, *when, f"turn {turn.number} of {name}"])
    place = styled(place_in_file(cell.file, turn.source), "bold")
    return f"{place}: {ruling} [{one_line(claim.kind)}] {one_line(about)}"


def _places(evidence: tuple[Event, ...]) -> str:
    return some_of(list(dict.fromkeys(map(_place, evidence))), _MOST_EVIDENCE)


def _place(event: Event) -> str:
    source = place_words(event.source)
    return f"turn {event.turn} ({source})" if event.turn else source


def _family_words(claim: Claim) -> str:
    family = claim.family
    if len(family.members) == 1:
        return ""
    words = f"{family.title} ({counted(len(family.members), 'claim')})"
    return words if claim.stance is Stance.ASSERTS else f"{words}; {claim.link}"


def _summary(total: _Tally, every: bool) -> str:
    found = "not checked" if total.foreign == total.cells else "no flags"
    if total.flags_left_out:
        found = "no flags fit the filter"
    if total.flags:
        verdicts = ", ".join(f"{count:,} {name}" for name, count in sorted(total.flags.items()))
        families = counted(total.families, "family", "families")
        found = f"{counted(total.flags.total(), 'flag')} ({verdicts}) in {families}"
    parts = [counted(total.shown, "claim")] if every else []
    parts += [found, f"{counted(total.turns, 'turn')} in {counted(total.cells, 'cell')}"]
    if total.unchecked and not total.flags:
        parts.append(f"{counted(total.unchecked, 'claim')} couldn't be checked")
    if total.partly_checked and found != "not checked":
        parts.append(f"{counted(total.partly_checked, 'cell')} not fully checked")
    return styled(" · ".join(parts), "bold")
