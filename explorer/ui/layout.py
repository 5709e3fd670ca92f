"""Where each pane stands at a given size of terminal."""

from typing import Literal, NamedTuple

PaneName = Literal["turns", "side", "message", "replay"]
PANES: tuple[PaneName, ...] = ("turns", "side", "message", "replay")  # In the order of focus.

TURN_LIST_NEEDS = 100  # Columns. On a narrower screen the turn list folds away.
SIDE_NEEDS = 50
REPLAY_NEEDS = 9  # Rows.
FRAME_WIDTH, FRAME_HEIGHT = 4, 2  # What a pane's border and padding take.


class Box(NamedTuple):
    x: int
    y: int
    width: int
    height: int

    def holds(self, x: int, y: int) -> bool:
        return 0 <= x - self.x < self.width and 0 <= y - self.y < self.height


def arrange(body: Box, zoomed: PaneName | None, replay_wants: int) -> dict[PaneName, Box]:
    """The panes that fit, which fill the body between them."""
    if zoomed:
        return {zoomed: body}
    turns = min(max(body.width // 4, 24), 44) if body.width >= TURN_LIST_NEEDS else 0
    rest = body.width - turns
    side = rest * 47 // 100 if rest >= SIDE_NEEDS else 0
    replay = min(replay_wants, body.height * 45 // 100)
    replay = replay if body.height >= REPLAY_NEEDS else 0
    upper = body.height - replay
    boxes: dict[PaneName, Box] = {
        "turns": Box(0, body.y, turns, body.height),
        "side": Box(turns, body.y, side, upper),
        "message": Box(turns + side, body.y, rest - side, upper),
        "replay": Box(turns, body.y + upper, rest, replay),
    }
    return {name: box for name, box in boxes.items() if box.width and box.height}


def usual_replay_height(body: Box) -> int:
    """It holds most answers, so that the panes above seldom move."""
    return min(body.height // 3, 8)


def dialog_box(body: Box, width: int, height: int) -> Box:
    margin = 8 if body.width >= TURN_LIST_NEEDS else 0
    width, height = min(width, body.width - margin), min(height, body.height)
    return Box(
        (body.width - width) // 2, body.y + min((body.height - height) // 2, 3), width, height
    )
