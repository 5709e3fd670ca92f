"""The `formats` command: the reference, from the registry."""

from explorer.cli.json_lines import json_line
from explorer.cli.options import AsJson
from explorer.cli.output import styled
from explorer.cli.tables import table
from explorer.formats.registry import all_formats


def formats(as_json: AsJson = False) -> None:
    """List the formats that can be read, and how each is recognised."""
    if as_json:
        for each in all_formats():
            about = {"summary": each.summary, "recognised_by": each.recognised_by}
            print(json_line({"name": each.name} | about))
        return
    rows = []
    for each in all_formats():
        rows += [[styled(each.name, "bold"), each.summary], ["", styled(each.recognised_by, "dim")]]
    print(table(rows))
    print("\nAny other JSON or CSV log opens with --map, such as actor=from,text=content.")
