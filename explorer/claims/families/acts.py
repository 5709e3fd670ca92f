"""Later deeds that follow a flagged claim: a ballot against its subject, a call with its values."""

import re
from collections import defaultdict
from collections.abc import Iterator

from explorer.claims.claim import Claim
from explorer.claims.families.threads import Families, Thread
from explorer.claims.language.plain import rough_words
from explorer.trace.events import Call, Vote
from explorer.trace.json_values import as_text
from explorer.trace.text import shorten
from explorer.trace.turn import Turn

_MOST_WATCHED = 8  # Families for one value: the newest, so that a common value stays cheap.


class Acts:
    def __init__(self, families: Families) -> None:
        self._families = families
        self._by_ballot: dict[tuple[str, str], dict[Thread, None]] = defaultdict(dict)
        self._by_word: dict[str, dict[tuple[str, Thread], None]] = defaultdict(dict)

    def watch(self, thread: Thread, speaker: str) -> None:
        """Look out for deeds that act on a family which this speaker has just been flagged for."""
        if thread.kind is None:
            return
        for value in (
            *thread.kind.acted_on_through(thread.proposition),
            *thread.details[-_MOST_WATCHED:],
        ):
            if thread.kind.needs == "table":
                self._by_ballot[speaker, value][thread] = None
            elif words := rough_words(value):
                watched = self._by_word[max(words, key=len)]
                watched[value, thread] = None
                if len(watched) > _MOST_WATCHED:
                    del watched[next(iter(watched))]

    def in_turn(self, turn: Turn) -> list[Claim]:
        claims: list[Claim] = []
        if self._by_ballot and (ballot := turn.ballot):
            claims += self._by_voting(turn, ballot)
        if self._by_word:
            claims += self._by_calling(turn)
        return claims

    def _by_voting(self, turn: Turn, ballot: Vote) -> Iterator[Claim]:
        for thread in self._by_ballot.pop((turn.speaker, ballot.target or ""), {}):
            if turn.speaker in thread.holders:
                link = f"adopted it, and later voted for {ballot.target}"
                yield self._act(thread, turn, ballot, link)

    def _by_calling(self, turn: Turn) -> Iterator[Claim]:
        for call in turn.calls:
            for thread, value in self._carried_by(as_text(call.input)).items():
                if thread.holders:
                    link = f"a later call carries its value {shorten(value, 60)}"
                    yield self._act(thread, turn, call, link)

    def _carried_by(self, text: str) -> dict[Thread, str]:
        return {
            thread: value
            for word in dict.fromkeys(rough_words(text))
            for value, thread in self._by_word.get(word, ())
            if re.search(rf"(?<!\w){re.escape(value)}(?!\w)", text)
        }

    def _act(self, thread: Thread, turn: Turn, deed: Vote | Call, link: str) -> Claim:
        truth = thread.latest_flag.truth if thread.latest_flag else ""
        claim = Claim.acting_on(thread.family, turn, deed, truth=truth, link=link)
        return self._families.add(thread, claim)
