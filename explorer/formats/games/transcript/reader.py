"""A transcript's passages as events."""

import re
from collections.abc import Iterator
from functools import cached_property

from explorer.formats.document import Document
from explorer.formats.games.transcript.layouts import without_colours, without_frames
from explorer.formats.games.transcript.passages import QUOTED, Passage, Section, Transcript
from explorer.formats.games.transcript.recognition import layout_of, narrates_ballots
from explorer.formats.games.transcript.thoughts import marks_a_thought, thought_and_speech
from explorer.formats.narration.ballots import Ballot, ballot_in, spoken_ballot
from explorer.formats.narration.chronicle import Chronicle
from explorer.formats.narration.departures import Departure, departures
from explorer.formats.narration.headings import Heading, is_simultaneous, stage_of
from explorer.formats.narration.labels import Label, is_narrator, label_of
from explorer.formats.narration.night_talk import heard_by_those_awake, night_audience
from explorer.formats.narration.order import speaking_order
from explorer.formats.narration.roles import is_role, roles_stated
from explorer.formats.narration.tidings import Tiding, tidings_in
from explorer.formats.table import announcement, not_logged, untold_order
from explorer.trace import events as ev

_WHISPER = re.compile(r"\b(?:whisper\w*|private(?:ly)?)\b", re.I)
_ADDRESSEE = re.compile(r"\b(?:to|asks|answers) ([^,]+)", re.I)
_BLOCKQUOTE = re.compile(r"^> ?", re.M)
_PASS = re.compile(
    r"[*_(\[]*(?:pass(?:es)?|skips?|silen(?:t|ce)|says nothing|no response"
    r"|(?:stays|remains) silent)?\.?[*_)\]]*",
    re.I,
)


def read(document: Document) -> Iterator[ev.Event]:
    layout = layout_of(document) or without_frames
    transcript = Transcript(layout(without_colours(document.lines())))
    return heard_by_those_awake(_Reader(transcript).events())


class _Reader:
    def __init__(self, transcript: Transcript) -> None:
        self._transcript = transcript
        self._cast = transcript.cast
        self._chronicle = Chronicle()
        self._chronicle.living = dict.fromkeys(self._cast.names)
        self._day: int | None = None
        self._heading = Heading(0, "")
        self._listeners: tuple[str, ...] | None = None
        self._last_speech: ev.Say | None = None
        self._roles: dict[str, str] = {}

    def events(self) -> Iterator[ev.Event]:
        narration = [passage.text for passage in self._transcript.passages if not passage.speaker]
        yield ev.CellStart(source="1", actors=self._actors(narration))
        yield not_logged("1", "Prompt", "A transcript does not hold the speakers' prompts.")
        if not any(speaking_order(text, "1", self._cast) for text in narration):
            yield untold_order("1", "as printed")
        for section in self._transcript.sections:
            yield from self._section(section)

    def _actors(self, narration: list[str]) -> tuple[ev.Actor, ...]:
        known = {player: role for text in narration for player, role in self._roles_in(text)}
        for passage in self._transcript.passages:
            if passage.label and is_role(passage.label.note):
                known[passage.speaker] = passage.label.note.lower()
        self._roles = known
        return tuple(ev.Actor(name=name, role=known.get(name)) for name in self._cast.names)

    def _roles_in(self, text: str) -> list[tuple[str, str]]:
        find = self._cast.find
        revealed = [(left.player, left.role) for left in departures(text, find) if left.role]
        return [*revealed, *roles_stated(text, find)]

    def _section(self, section: Section) -> Iterator[ev.Event]:
        if heading := section.heading:
            self._heading = heading
            if name := heading.phase_name:
                yield from self._next_phase(name, heading)
            if not heading.says_only_the_phase:
                yield self._narrated(heading.line, "Heading", heading.text)
        speakers = tuple(dict.fromkeys(p.speaker for p in section.passages if p.speaker))
        is_apart = self._heading.is_team_chat or self._chronicle.is_night
        self._listeners = speakers if is_apart else None
        for passage in section.passages:
            if passage.label:
                for event in self._spoken(passage, passage.label):
                    if isinstance(event, ev.Deed):
                        self._chronicle.note_from_prose(event)
                    yield event
            else:
                yield from self._narration(passage)

    def _next_phase(self, name: str, heading: Heading) -> Iterator[ev.Event]:
        if (day := heading.number("day")) is not None:
            self._day = day
        day = self._day
        if name == "night" and day is None:
            day = heading.number("night") if self._last_speech else 0
        is_talk = name not in ("night", "vote", "runoff")
        return self._enter(name, heading.line, day, heading.number("round") if is_talk else None)

    def _enter(
        self, name: str, line: int, day: int | None, round_: int | None = None
    ) -> Iterator[ev.Event]:
        return self._chronicle.enter(ev.Phase(source=str(line), name=name, day=day, round=round_))

    def _narrated(self, line: int, title: str, text: str) -> ev.Block:
        block = announcement(str(line), title, text)
        is_spoiler = not self._has_begun and self._roles_in(text)
        label = label_of(text.partition("\n")[0])
        is_aside = label and is_narrator(label.name) and _WHISPER.search(label.note)
        if label and is_aside:
            addressee = _ADDRESSEE.search(label.note)
            block.to = tuple(filter(None, [addressee and self._cast.find(addressee[1])]))
        elif is_spoiler or self._heading.holds_thoughts:
            block.to = ()
        return block

    @property
    def _has_begun(self) -> bool:
        return self._chronicle.phase is not None or self._last_speech is not None

    def _narration(self, passage: Passage) -> Iterator[ev.Event]:
        source, text = str(passage.line), passage.text
        order = speaking_order(text, source, self._cast)
        if order:
            yield order
        if order and not order.marked:
            return
        block = self._narrated(passage.line, "Narration", text)
        for event in self._chronicle.hear(block, self._tidings(text)):
            if isinstance(event, ev.Phase) and event.name != "night":
                self._day = event.day
                self._listeners = self._listeners if self._heading.is_team_chat else None
            yield event

    def _tidings(self, text: str) -> list[Tiding]:
        label = label_of(text.partition("\n")[0])
        is_narrators = label is not None and is_narrator(label.name)
        if not (self._has_begun or is_narrators):
            return []  # A summary above the game tells of deaths that are still to come.
        tidings = tidings_in(text, self._cast.find, self._chronicle.day)
        # Among long speeches, a paragraph that is set apart may still be a player's.
        is_sure = is_narrators or self._transcript.is_terse or self._chronicle.is_voting
        is_open = not (self._heading.is_private or self._heading.is_team_chat)
        return [each for each in tidings if isinstance(each, Departure) or (is_sure and is_open)]

    def _spoken(self, passage: Passage, label: Label) -> Iterator[ev.Event]:
        source, actor, text = str(passage.line), passage.speaker, passage.text
        thought, text = thought_and_speech(text)
        if thought:
            yield ev.Think(source=source, actor=actor, text=thought)
        if all(line.startswith(">") for line in text.split("\n") if line):
            text = _BLOCKQUOTE.sub("", text)
        if quoted := QUOTED.fullmatch(text):
            text = quoted[1]  # Or the rules would take it all for somebody else's words.
        addressee = _ADDRESSEE.search(label.note)
        target = self._cast.find(label.target or (addressee[1] if addressee else None))
        is_blind = is_simultaneous(self._heading.text) and not passage.vote
        blind = f"line {self._heading.line}" if is_blind else None
        if self._heading.holds_thoughts or (marks_a_thought(label) and not target):
            # A note in a section of its own is a turn; one beside a speech belongs to that.
            group = source if self._heading.holds_thoughts else None
            yield ev.Think(source=source, actor=actor, text=text, group=group)
        elif ballot := self._ballot_in(passage, label, text):
            yield from self._ballot(passage, label, ballot)
        elif _PASS.fullmatch(text):
            yield ev.Pass(source=source, actor=actor, reason=text or None, blind=blind)
        else:
            to = (target,) if target and _WHISPER.search(label.note) else self._audience(actor)
            speech = ev.Say(
                source=source, actor=actor, text=text, target=target, to=to, blind=blind
            )
            self._set_intent(speech)
            self._last_speech = speech
            yield speech

    def _audience(self, speaker: str) -> tuple[str, ...] | None:
        if self._listeners and self._chronicle.is_night:
            return night_audience(speaker, self._listeners, self._roles)
        return self._listeners

    def _ballot_in(self, passage: Passage, label: Label, text: str) -> Ballot | None:
        if passage.vote:
            return ballot_in(label, text, self._cast)
        is_asked = self._chronicle.awaits_ballots and not self._narrates_ballots
        return spoken_ballot(text, self._cast.find) if is_asked else None

    @cached_property
    def _narrates_ballots(self) -> bool:
        """If so, the narrator's account is the one that counted."""
        return narrates_ballots(self._transcript)

    def _set_intent(self, speech: ev.Say) -> None:
        asked = self._last_speech
        is_reply = asked and asked.intent == "question" and asked.target == speech.actor
        if asked and is_reply and speech.target is None:
            speech.intent, speech.target = "answer", asked.actor
        elif speech.target and ("?" in speech.text or self._heading.phase_name == "questions"):
            speech.intent = "question"

    def _ballot(self, passage: Passage, label: Label, ballot: Ballot) -> Iterator[ev.Event]:
        source, actor, opener = str(passage.line), passage.speaker, passage.vote or ""
        chronicle = self._chronicle
        in_vote = chronicle.is_voting or chronicle.is_night
        if ballot.binding and (not in_vote or chronicle.has_voted(actor)):
            name = "runoff" if stage_of(opener) == "runoff" else "vote"
            yield from self._enter(name, passage.line, self._day)
        phase = chronicle.phase
        # A list of ballots was collected first and printed afterwards.
        is_blind = label.bulleted or is_simultaneous(opener)
        blind = f"vote at line {phase.source if phase else 1}" if is_blind else None
        to = () if self._heading.is_private and not is_simultaneous(opener) else self._listeners
        binding = ballot.binding and not chronicle.is_night
        deeds: list[ev.Deed] = [
            ev.Vote(source=source, actor=actor, target=ballot.choice, binding=binding)
        ]
        if ballot.reason:
            deeds.insert(0, ev.Say(source=source, actor=actor, text=ballot.reason))
        for deed in deeds:
            deed.group, deed.blind, deed.to = source, blind, to
            yield deed
