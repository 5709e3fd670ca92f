"""The `rules` command."""

import json
import shutil
import textwrap
from typing import Annotated, Any

from explorer.claims.about import about_of
from explorer.claims.kind import Kind
from explorer.claims.rules import KINDS
from explorer.cli.json_lines import json_line
from explorer.cli.options import AsJson
from explorer.cli.output import styled
from explorer.cli.parameters import Argument
from explorer.errors import ExplorerError, suggestion

_NEEDS = {"table": "several speakers at a table", "tools": "an agent that can call tools"}


def rules(
    name: Annotated[str | None, Argument(metavar="KIND", help="Explain this kind.")] = None,
    as_json: AsJson = False,
) -> None:
    """List the kinds of claim, or explain one."""
    if name is not None and name not in KINDS:
        raise ExplorerError(f'no kind is called "{name}"; {suggestion(name, KINDS)}')
    for kind in [KINDS[name]] if name else KINDS.values():
        if as_json:
            print(json_line(_record(kind)))
        elif name:
            _explain(kind)
        else:
            _print_entry(kind.name, kind.finds, 13)


def _record(kind: Kind[Any]) -> dict[str, Any]:
    return {
        "kind": kind.name,
        "needs": kind.needs,
        "finds": kind.finds,
        "judged_against": kind.judged_against,
        "example": kind.example,
        "false_alarms": kind.false_alarms,
        "about": kind.about,
        "forms": [{"words": words, "about": about_of(form)} for words, form in kind.forms.items()],
    }


def _explain(kind: Kind[Any]) -> None:
    entries = {
        "Kind": f"{kind.name}, which needs {_NEEDS[kind.needs]}.",
        "Finds": kind.finds,
        "Judged against": kind.judged_against,
        "Example": kind.example,
        "False alarms": kind.false_alarms,
        "About fields": ", ".join(kind.about),
    }
    for label, text in entries.items():
        _print_entry(label, text, 16)
    for index, (words, form) in enumerate(kind.forms.items()):
        _print_entry("" if index else "Forms", f"{words}: {json.dumps(about_of(form))}", 16)


def _print_entry(label: str, text: str, indent: int) -> None:
    lines = textwrap.wrap(text, max(20, shutil.get_terminal_size().columns - indent))
    print(styled(label.ljust(indent), "bold") + f"\n{' ' * indent}".join(lines))
