"""Scrolling through a page without ever knowing its height."""

from collections.abc import Iterator
from itertools import islice

from explorer.ui.drawing.page import END, Page, Place
from explorer.ui.drawing.parts import Entry, Line, Part, Passage

CACHED_ENTRIES = 500
ROWS_ABOVE_A_JUMP = 2


class Viewport:
    def __init__(self) -> None:
        self.page = Page(title=[], count=1, entry=lambda index: Entry([Passage("")]))
        self.width = self.height = 1
        self.rows = [Place(0)]  # Those in view.
        self.cursor = 0
        self.opens_at: int | None = None  # The edge at which the next page opens, whatever its aim.
        self._entries: dict[int, Entry] = {}
        self._has_strayed = False  # The reader has moved on from the page's aim.

    def show(self, page: Page, width: int, height: int) -> None:
        """The page must have an entry, and each entry a part."""
        before, self.page = self.page, page
        size = max(width, 1), max(height - bool(page.heading), 1)
        resized = size != (self.width, self.height)
        self.width, self.height = size
        self._entries = {}
        fresh = page.subject != before.subject
        edge, self.opens_at = self.opens_at, None
        if fresh and edge:
            self.go_to_edge(edge)
            return
        is_due = fresh or page.aim != before.aim or (resized and not self._has_strayed)
        aim = page.aim if is_due else None
        if fresh:
            self.go_to_edge(1 if page.from_end else -1)
        elif not (aim and self._is_far(min(aim.entry, page.count - 1))):
            self.cursor = min(self.cursor, page.count - 1)
            self._settle(self.top)
        if aim:
            self.go_to(aim, margin=self.height // 4)
        elif resized and self._has_strayed and self.cursor > self.rows[-1].entry:
            self.go_to(Place(self.cursor))
        if fresh or aim:
            self._has_strayed = False

    def _is_far(self, entry: int) -> bool:
        """So far that none of the rows in view will stay, and they need not be laid out again."""
        return abs(entry - self.top.entry) > 2 * self.height

    def entry(self, index: int) -> Entry:
        if index not in self._entries:
            if len(self._entries) > CACHED_ENTRIES:
                self._entries.clear()
            self._entries[index] = self.page.entry(index)
        return self._entries[index]

    @property
    def target(self) -> object:
        """What the entry at the cursor leads to."""
        return self.entry(self.cursor).target

    def part(self, place: Place) -> Part:
        return self.entry(place.entry).parts[place.part]

    @property
    def top(self) -> Place:
        return self.rows[0]

    def head_above(self) -> Place | None:
        """The head of the entry within which the page has opened. It may cover the top row."""
        top, aim = self.top, self.page.aim
        head = Place(top.entry, self.entry(top.entry).headings)
        is_being_read = self._has_strayed or (aim and self._row_at(aim) == top)
        has_head = head < top and isinstance(self.part(head), Line)
        return head if has_head and not is_being_read else None

    def scroll(self, distance: int) -> None:
        """The cursor is dragged along, so that it stays in view."""
        self._has_strayed = True
        self._settle(self._walk(self.top, distance))
        self.cursor = min(max(self.cursor, self.top.entry), self.rows[-1].entry)

    def shift(self, distance: int) -> None:
        """The entry at the cursor is now so much further down the page. It keeps its row."""
        self.cursor += distance
        self.rows = [Place(max(self.top.entry + distance, 0))]

    def step(self, direction: int) -> None:
        """Read on through the entry at the cursor, and then move to its neighbour."""
        self._has_strayed = True
        edge = self.rows[-1 if direction > 0 else 0]
        beyond = self._walk(edge, direction)
        if beyond != edge and beyond.entry == self.cursor:
            self.scroll(direction)
        elif 0 <= self.cursor + direction < self.page.count:
            self.go_to(Place(self.cursor + direction, *((0, 0) if direction > 0 else (END, END))))

    def choose(self, entry: int) -> None:
        self._has_strayed = True
        self.go_to(Place(entry), margin=self.height // 4)

    def go_to_edge(self, direction: int) -> None:
        self._has_strayed = True
        self.cursor = self.page.count - 1 if direction > 0 else 0
        self._settle(Place(END, END, END) if direction > 0 else Place(0))

    def go_to(self, place: Place, margin: int = 0) -> None:
        """Put the cursor there, and show as much of its entry as fits, scrolling little.

        `margin` rows on either side come into view too, if there is room.
        """
        place = self._row_at(place)
        self.cursor = place.entry
        first, last = Place(place.entry), self._row_at(Place(place.entry, END, END))
        if self._fits(first, self._walk(last, 2 * margin)):
            first, last = self._walk(first, -margin), self._walk(last, margin)
        if not self._fits(first, last):
            first = max(first, self._walk(place, -min(ROWS_ABOVE_A_JUMP, self.height // 3)))
            last = min(last, self._walk(place, self.height // 2))
            if not self.top <= place <= last <= self.rows[-1]:
                self._settle(first)
        elif first < self.top:
            self._settle(first)
        elif last > self.rows[-1]:
            self._settle(self._walk(last, 1 - self.height))

    def shown_share(self) -> tuple[float, float]:
        """Roughly where the rows in view start and end in the page, from 0 to 1."""
        after = self._after(self.rows[-1])
        return self._share(self.top), self._share(after) if after else 1.0

    def _share(self, place: Place) -> float:
        parts = self.entry(place.entry).parts
        sizes = [len(part.text) + 1 if isinstance(part, Passage) else self.width for part in parts]
        within = (sum(sizes[: place.part]) + place.offset) / sum(sizes)
        return (place.entry + within) / self.page.count

    def _settle(self, top: Place) -> None:
        """Scroll there, but leave no blank rows below the end."""
        below = list(islice(self._rows_from(self._row_at(top), 1), self.height))
        above = list(islice(self._rows_from(below[0], -1), 1, self.height - len(below) + 1))
        self.rows = [*reversed(above), *below]

    def _row_at(self, place: Place) -> Place:
        index = min(place.entry, self.page.count - 1)
        parts = self.entry(index).parts
        part = min(place.part, len(parts) - 1)
        return Place(index, part, parts[part].row_at(place.offset, self.width))

    def _fits(self, first: Place, last: Place) -> bool:
        return any(row >= last for row in islice(self._rows_from(first, 1), self.height))

    def _walk(self, place: Place, distance: int) -> Place:
        *_, last = islice(self._rows_from(place, distance), abs(distance) + 1)
        return last

    def _rows_from(self, start: Place, direction: int) -> Iterator[Place]:
        place: Place | None = start
        while place is not None:
            yield place
            place = self._after(place) if direction > 0 else self._before(place)

    def _after(self, place: Place) -> Place | None:
        entry, part, offset = place
        if (row := self.part(place).row_after(offset, self.width)) is not None:
            return Place(entry, part, row)
        if part + 1 < len(self.entry(entry).parts):
            return Place(entry, part + 1)
        return Place(entry + 1) if entry + 1 < self.page.count else None

    def _before(self, place: Place) -> Place | None:
        entry, part, offset = place
        if offset:
            return self._row_at(Place(entry, part, offset - 1))
        if part:
            return self._row_at(Place(entry, part - 1, END))
        return self._row_at(Place(entry - 1, END, END)) if entry else None
