"""A file's messages put to a model, and then the flags that its answers led to."""

from collections import defaultdict

from explorer.cell import Cell
from explorer.claims.claim import Claim
from explorer.extraction.additions import Additions, Identity, identity_of
from explorer.extraction.model import Model, ShowShare
from explorer.extraction.replies import Extracted, claims_in
from explorer.extraction.requests import requests_for
from explorer.extraction.review import reviews_of
from explorer.trace.prose import counted


class Extraction:
    def __init__(self, cells: list[Cell], model: Model) -> None:
        self._model = model
        self.additions = {cell: Additions(cell.trace, model.name) for cell in cells}
        self._upheld: dict[Cell, set[Identity]] = defaultdict(set)
        self.faults: list[str] = []  # Why each answer that was left out was of no use.
        self.failure: str | None = None
        self.gained: list[Claim] = []
        self.withdrawn = 0

    def find(self, show: ShowShare) -> None:
        """Each reply that came is kept, whatever became of the others."""
        asked = [(cell, each) for cell in self.additions for each in requests_for(cell.replay)]
        replies = self._model.replies([request.text for _, request in asked], show)
        for index, (cell, request) in enumerate(asked):
            if index not in replies.texts:
                share = f"{len(asked) - len(replies.texts):,} of {counted(len(asked), 'request')}"
                place = f"turn {request.turns[0].number} of {cell.name}"
                failure = f"{share} got no reply, the first at {place}: {replies.failure}"
                self.failure = self.failure or failure
                continue
            for claim in claims_in(replies.texts[index], request):
                if isinstance(claim, Extracted):
                    self.additions[cell].add(claim)
                else:
                    self.faults.append(f"{cell.name}: {claim.cause}")

    def review(self, show: ShowShare) -> None:
        asked = [
            (cell, review)
            for cell, additions in self.additions.items()
            for review in reviews_of(*additions.checked())
        ]
        replies = self._model.replies([review.text for _, review in asked], show)
        if replies.failure:
            self.failure = self.failure or f"the review of the flags broke off: {replies.failure}"
        for index, reply in sorted(replies.texts.items()):
            cell, review = asked[index]
            for flag, stands in review.rulings(reply):
                if stands:
                    self._upheld[cell].add(identity_of(flag))
                elif stands is None:
                    place = f"{cell.name}: a flag in turn {flag.turn.number}"
                    self.faults.append(f"{place} got no ruling in its review")

    def settle(self) -> None:
        """Withdraw each flag that was not upheld. That can make a flag of a later mention."""
        for cell, additions in self.additions.items():
            while True:
                _, claims = additions.checked()
                flags = (claim for claim in claims if claim.is_flag)
                fallen = [flag for flag in flags if identity_of(flag) not in self._upheld[cell]]
                self.withdrawn += len(fallen)
                if not sum(map(additions.withdraw, fallen)):
                    break
            self.gained += claims
