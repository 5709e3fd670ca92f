"""A list that opens over the panes. Typing narrows it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Generic, TypeVar

from explorer.ui.drawing.page import Page, Place
from explorer.ui.drawing.parts import Entry, Line
from explorer.ui.drawing.runs import Run, Runs
from explorer.ui.drawing.viewport import Viewport
from explorer.ui.pages.words import label, remark

Item = TypeVar("Item")


@dataclass(kw_only=True, eq=False)
class Dialog(Generic[Item]):
    action: str  # The action that opens it, and so closes it too.
    title: str
    items: Callable[[], Sequence[Item]]  # Asked each time, as the list may grow.
    entry: Callable[[Item, int], Entry]  # From an item and the width.
    words: Callable[[Item], str] | None = None  # What narrowing looks at.
    is_flagged: Callable[[Item], bool] | None = None  # Where the keys for flags stop.
    identity: Callable[[Item], object] | None = None  # For a list whose items move as it grows.
    heading: Callable[[int], Line | None] = lambda width: None
    footnote: Callable[[], Runs] = list
    step: Callable[[float], bool] = lambda deadline: False  # Work to do while it is open.
    empty: str = "Nothing here."
    is_menu: bool = True  # Otherwise it is only read, and has no cursor.
    width: int = 100
    start: int = 0
    shortcuts: dict[str, object] = field(default_factory=dict)
    narrowing: str = ""
    viewport: Viewport = field(default_factory=Viewport)
    _shown: Sequence[Item] = ()

    def page(self, width: int) -> Page:
        every = self.items()
        items = self._narrowed(every)
        self._keep_place(items)
        empty = remark("Nothing fits." if every else self.empty)
        shown = f"showing {len(items):,} of {len(every):,}"
        return Page(
            title=[label(self.title)],
            corner=[Run(shown, "accent")] if self.narrowing else [],
            heading=self.heading(width) if items else None,
            footnote=self.footnote(),
            count=len(items) or 1,
            entry=lambda index: self.entry(items[index], width) if items else empty,
            subject=(self, self.narrowing),
            aim=None if self.narrowing else Place(self.start),
            lights_cursor=bool(items),
        )

    def step_to_flagged(self, direction: int) -> bool:
        """False if no flagged item lies that way."""
        items = self._narrowed(self.items())
        end = len(items) if direction > 0 else -1
        for index in range(self.viewport.cursor + direction, end, direction):
            if self.is_flagged and self.is_flagged(items[index]):
                self.viewport.choose(index)
                return True
        return False

    def _keep_place(self, items: Sequence[Item]) -> None:
        before, self._shown, cursor = self._shown, items, self.viewport.cursor
        if self.identity and items is not before and cursor < len(before):
            chosen = self.identity(before[cursor])
            places = (index for index, item in enumerate(items) if self.identity(item) == chosen)
            if distance := next(places, cursor) - cursor:
                self.viewport.shift(distance)

    def _narrowed(self, items: Sequence[Item]) -> Sequence[Item]:
        wanted, words = self.narrowing.casefold().split(), self.words
        if not (wanted and words):
            return items
        texts = ((item, words(item).casefold()) for item in items)
        return [item for item, text in texts if all(word in text for word in wanted)]


def as_it_is(entry: Entry, width: int) -> Entry:
    """For a dialog whose items are entries already."""
    return entry
