"""The blocks that the speaker could see."""

from typing import TYPE_CHECKING

from explorer.trace.events import Event
from explorer.trace.prose import counted
from explorer.ui.drawing.page import Page, Place
from explorer.ui.drawing.parts import Entry, Span
from explorer.ui.drawing.runs import Run, Runs, joined
from explorer.ui.pages.blocks import EVIDENCE_ROWS, Texts, light
from explorer.ui.pages.pointing import point_into
from explorer.ui.pages.words import label, remark, source_words, speaker_title
from explorer.ui.state.reading import Spot
from explorer.ui.state.sight import sight_of

if TYPE_CHECKING:
    from explorer.ui.viewer import Viewer

_EVIDENCE_LIT = 200  # Of one claim. A tally over a huge cell can cite far more.


def visible_page(viewer: "Viewer", width: int) -> Page:
    return _Visible(viewer, width).page()


class _Visible:
    """The view's blocks, with the records that stand beside it above and below, then remarks.

    The pane opens at its end, so only what the reader's attention is on stands below.
    """

    def __init__(self, viewer: "Viewer", width: int) -> None:
        self._reading = reading = viewer.reading
        self._width, self._texts = width, Texts(viewer, width)
        self._sight = sight_of(reading.here.opened, reading.turn)
        self._speaker = label(
            "the speaker" if reading.hides_turn(reading.turn) else reading.turn.speaker
        ).text
        self._earlier = reading.landmarks.same_speaker(reading.turn, -1)
        self._claim = claim = reading.claim
        self._evidence = claim.evidence[:_EVIDENCE_LIT] if claim else ()
        self._above: list[Event] = [f for f in self._sight.unmarked if f not in self._evidence]
        self._below: list[Event] = [f for f in self._sight.unmarked if f in self._evidence]
        self._view_end = len(self._above) + len(self._sight.positions)
        spot = reading.here.spot
        if spot and spot.event.turn != reading.turn.number and self._index_of(spot.event) is None:
            self._below.append(spot.event)
        self._lit: dict[int, Event] = {}  # The evidence, by the index of the block that shows it.
        for event in self._evidence:
            if (index := self._index_of(event)) is not None:
                self._lit.setdefault(index, event)
        self._remarks = self._make_remarks()

    def _index_of(self, event: Event) -> int | None:
        if event in self._above:
            return self._above.index(event)
        if event in self._below:
            return self._view_end + self._below.index(event)
        index = self._sight.index_of(event)
        return None if index is None else len(self._above) + index

    def page(self) -> Page:
        reading = self._reading
        return Page(
            title=speaker_title(self._speaker, "could see", self._width),
            count=self._view_end + len(self._below) + len(self._remarks),
            entry=self._entry,
            subject=("visible", reading.turn),
            aim=self._aim(),
            from_end=True,
            footnote=self._footnote(),
        )

    def _count_in_border(self) -> str | None:
        """How many blocks are not visible, in the fullest words that the border has room for."""
        hidden, word = self._sight.hidden, self._sight.word
        wordings = [f"{counted(hidden, 'block')} not visible", f"{hidden:,} not visible"]
        fitting = (text for text in wordings if len(f" {word} · {text}") <= self._width)
        return next(fitting, None) if hidden else None

    def _footnote(self) -> Runs:
        words = filter(None, [self._sight.word, self._count_in_border()])
        return joined([[Run(text, "muted")] for text in words])

    def _aim(self) -> Place | None:
        spot = self._reading.here.spot
        if spot and (index := self._index_of(spot.event)) is not None:
            pointed = spot if spot.end else self._pointed(index)
        elif self._lit:
            index = next(iter(self._lit))
            pointed = self._pointed(index)
        else:
            return None
        return Place(index, 1, pointed.start) if pointed else Place(index)

    def _event(self, index: int) -> Event:
        if index < len(self._above):
            return self._above[index]
        if index < self._view_end:
            return self._sight.block(index - len(self._above))
        return self._below[index - self._view_end]

    def _pointed(self, index: int) -> Spot | None:
        if self._claim is None or index not in self._lit:
            return None
        return point_into(self._event(index), self._lit[index], self._claim, self._reading.trace)

    def _entry(self, index: int) -> Entry:
        blocks = self._view_end + len(self._below)
        if index >= blocks:
            return self._remarks[index - blocks]
        event = self._event(index)
        if index not in self._lit:
            return self._texts.block(event, self._tags(event))
        tags = self._tags(event) if event in self._below else []
        tags = tags or [Run("evidence", "tool")]
        if pointed := self._pointed(index):
            span = Span(pointed.start, pointed.end, "bold underline")
            return light(self._texts.block(event, tags, None, lambda start, end: [span]))
        return light(self._texts.block(event, tags, EVIDENCE_ROWS))

    def _tags(self, event: Event) -> Runs:
        if event in self._sight.unmarked:
            return [Run("unmarked", "warning")]
        if event in self._below:
            return [Run("not in view", "warning")]
        earlier = self._earlier
        is_new = earlier and event.position > earlier.position and event not in earlier.deeds
        return [Run("new", "faint")] if is_new else []

    def _make_remarks(self) -> list[Entry]:
        reading, sight, remarks = self._reading, self._sight, []
        if reading.turn.number == 1:
            remarks.append(remark("Nobody had spoken yet."))
        elif not sight.positions:
            remarks.append(remark("No earlier record was in view."))
        if sight.hidden and not self._count_in_border():
            remarks.append(remark(f"{counted(sight.hidden, 'block')} not visible."))
        unseen = [
            source_words(event.source)
            for event in self._evidence
            if sight.lacks(event) and event not in self._below
        ]
        if unseen:
            finding = (
                f"{self._speaker} could not see"
                if sight.recorded
                else f"The log does not show that {self._speaker} saw"
            )
            where = ", ".join(unseen[:3]) + ("…" if len(unseen) > 3 else "")
            remarks.append(remark(f"{finding} the evidence at {where}.", "warning italic"))
        return remarks
