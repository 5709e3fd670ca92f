"""Every action, found by typing part of its name or summary."""

from explorer.ui.dialogs.dialog import Dialog
from explorer.ui.drawing.parts import Entry, Line
from explorer.ui.drawing.runs import Run
from explorer.ui.keys.keymap import Keymap
from explorer.ui.keys.table import ACTIONS, Action


def palette_dialog(keymap: Keymap) -> Dialog[Action]:
    actions = [action for action in ACTIONS.values() if action.name != "palette"]

    def entry(action: Action, width: int) -> Entry:
        key = Run(keymap.label(action.name), "key")
        return Entry([Line([Run(action.summary)], [key])], action.name)

    return Dialog(
        action="palette",
        title="Commands",
        items=lambda: actions,
        entry=entry,
        words=lambda action: f"{action.name} {action.summary} {action.group}",
        width=78,
    )
