"""The turn or the record that a reader names, and the refusal when there is none."""

from explorer.cell import Cell
from explorer.errors import ExplorerError, TraceError
from explorer.trace.events import Event
from explorer.trace.prose import counted
from explorer.trace.sources import record_at
from explorer.trace.turn import Turn


def numbered_turn(cell: Cell, number: int) -> Turn:
    if not 1 <= number <= len(cell.turns):
        raise TraceError(cell.file, _no_turn(number, cell.name, len(cell.turns)))
    return cell.trace.turn(number)


def require_turn_in_any(number: int | None, lengths: list[int]) -> None:
    """Of several cells with so many turns each, one that has the turn is enough."""
    if number and lengths and number > max(lengths):
        holder = "the cell" if len(lengths) == 1 else "the longest cell"
        raise ExplorerError(_no_turn(number, holder, max(lengths)))


def _no_turn(number: int, holder: str, length: int) -> str:
    return f"there is no turn {number}: {holder} has {counted(length, 'turn')}"


def record_and_turn(cell: Cell, source: str) -> tuple[Event, Turn]:
    """The source may also be a line in the middle of a record, or a pointer into one."""
    event = record_at(cell.trace.events, source)
    turn = event and (cell.trace.turn(event.turn) if event.turn else cell.turn_at(event.source))
    if not (event and turn):
        raise TraceError(cell.file, f'no record of {cell.name} is at "{source}"')
    return event, turn
