"""Runs the rules over one turn after another."""

from operator import attrgetter

from explorer.claims.claim import Claim, Part
from explorer.claims.extracted import with_extracted
from explorer.claims.families.acts import Acts
from explorer.claims.families.linking import Linker
from explorer.claims.families.replies import replies
from explorer.claims.families.threads import Families
from explorer.claims.language.english import is_foreign
from explorer.claims.language.message import Message
from explorer.claims.misled import Misleading
from explorer.claims.reading import Reading, Repertoire, cued_sentences, read_claims, within_bound
from explorer.claims.setting import Setting
from explorer.claims.supplied import SuppliedClaims, linked
from explorer.replay.moment import Moment
from explorer.replay.replay import Replay
from explorer.trace.events import Say, Think
from explorer.trace.prose import counted
from explorer.trace.turn import Turn

_FOREIGN_SHARE = 0.25  # Of the messages, above which the trace is said to be in another language.
_START = attrgetter("start")


class Checker:
    def __init__(self, replay: Replay) -> None:
        replay.forget_indexes()
        self._replay = replay
        self._setting = Setting(replay.trace)
        self._families = Families()
        self._acts = Acts(self._families)
        self._misleading = Misleading()
        self._supplied = SuppliedClaims(replay.trace)
        self._messages = 0
        self._foreign = 0
        self._cut_short: list[int] = []  # The turns whose message was too long to read whole.

    @property
    def is_foreign(self) -> bool:
        return self._foreign > _FOREIGN_SHARE * self._messages

    @property
    def warnings(self) -> list[str]:
        warnings = []
        if self.is_foreign:
            share = f"{self._foreign} of {counted(self._messages, 'message')}"
            warnings.append(f"{share} not checked: the rules read English only")
        if self._cut_short:
            long = counted(len(self._cut_short), "very long message")
            warnings.append(f"{long} checked only at both ends, from turn {self._cut_short[0]}")
        return warnings

    def check(self, turn: Turn) -> list[Claim]:
        """The turn's claims, in reading order. Turns must come in order."""
        in_thought, in_speech = self._setting.repertoires(turn)
        claims = []
        if thought := turn.thought:
            claims += self._check_text(turn, "thought", thought, in_thought)
        if said := turn.said:
            claims += self._check_text(turn, "said", said, in_speech)
        if claims and any(claim.is_flag for claim in claims):
            for thread in self._families.recently_flagged(turn):
                if thread.latest_flag and thread.latest_flag.turn is turn:
                    self._acts.watch(thread, turn.speaker)
        return claims + self._acts.in_turn(turn)

    def _check_text(self, turn: Turn, part: Part, text: str, repertoire: Repertoire) -> list[Claim]:
        records = self._supplied.about(turn, Say if part == "said" else Think)
        if not repertoire.kinds and not records:
            return []
        say = turn.first(Say)
        addressee = say.target if say and part == "said" else None
        names = self._setting.names
        message = Message(text, turn.speaker, addressee, names, is_talk=repertoire.is_table_talk)
        foreign = is_foreign(message)
        if part == "said" and repertoire.kinds:
            self._messages += 1
            self._foreign += foreign
        linker = Linker(self._families, turn, part, message)
        moment = Moment(self._replay, turn)
        readings = [] if foreign else self._read(message, repertoire, moment)
        if records:
            readings, records = with_extracted(readings, records, message, moment)
        claims: list[Claim] = []
        if readings or records:
            claims += linked(self._noted(readings, part, moment), records, linker, moment)
        if repertoire.kinds:
            claims += replies(linker)
        message.close()
        return sorted(claims, key=_START)

    def _read(self, message: Message, repertoire: Repertoire, moment: Moment) -> list[Reading]:
        cued = cued_sentences(message, repertoire, moment)
        if not cued:
            return []
        bounded = within_bound(cued)
        if len(bounded) < len(cued):
            self._cut_short.append(moment.turn.number)
        return list(read_claims(bounded, repertoire, moment))

    def _noted(self, readings: list[Reading], part: Part, moment: Moment) -> list[Reading]:
        if part == "thought":  # Rehearsing a lie is not yet telling it.
            readings = [reading for reading in readings if not reading.is_bluff]
        for reading in readings:
            if reading.judgement and reading.is_flag:
                reading.judgement = self._misleading.noted(reading, reading.judgement, moment)
        return readings
