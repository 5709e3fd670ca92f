"""The `keys` command."""

from itertools import groupby

from explorer.cli.json_lines import json_line
from explorer.cli.options import AsJson
from explorer.cli.screen_options import KeymapName
from explorer.ui.keys.keymap import Keymap, load_keymap, own_keymap_file
from explorer.ui.keys.table import ACTIONS


def written_keys(keymap: Keymap, action: str) -> list[str]:
    """The action's keys, as a keymap file writes them."""
    return [" ".join(keys) for keys in keymap.keys_for(action)]


def keys(keymap: KeymapName = None, as_json: AsJson = False) -> None:
    """List the screen's actions and the keys in force."""
    loaded = load_keymap(keymap)
    if not as_json:
        _print_table(loaded)
        return
    for action in ACTIONS.values():
        record = {"action": action.name, "keys": written_keys(loaded, action.name)}
        print(json_line(record | {"group": action.group, "summary": action.summary}))


def _print_table(keymap: Keymap) -> None:
    labels = {name: ", ".join(written_keys(keymap, name)) for name in ACTIONS}
    keys_width, name_width = max(map(len, labels.values())), max(map(len, ACTIONS))
    for group, actions in groupby(ACTIONS.values(), key=lambda action: action.group):
        print(group)
        for name, summary, *_ in actions:
            print(f"  {labels[name]:{keys_width}}  {name:{name_width}}  {summary}")
        print()
    print(f"Your own keymap goes in {own_keymap_file()}")
