"""Which day it is, in logs that number every phase, some, or none."""

from explorer.trace.events import Phase


class Days:
    def __init__(self) -> None:
        self.today = 0  # Also the day of whatever comes before the log first names one.
        self.are_counted = False  # There is more than one day, or the log numbers them.
        self.are_numbered = False  # The numbers are the log's own, which the players know too.
        self.first: int | None = None  # The first that the log numbers.
        self._is_night = False

    def enter(self, phase: Phase) -> None:
        if phase.day is not None:
            self.today = phase.day
            self.first = phase.day if self.first is None else self.first
            self.are_counted = self.are_numbered = True
        elif self._is_night and not is_night(phase):
            self.today, self.are_counted = self.today + 1, True
        self._is_night = is_night(phase)


def is_night(phase: Phase) -> bool:
    return phase.name.casefold().startswith("night")
