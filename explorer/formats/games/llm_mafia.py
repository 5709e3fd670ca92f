"""LLM-Mafia: one JSON object with a list of typed events."""

from collections.abc import Iterator

from explorer.formats.document import Document
from explorer.formats.format import Format
from explorer.formats.shapes.node import Node, guarded
from explorer.formats.table import announcement, aside, not_logged, role_cards, team, untold_order
from explorer.trace import events as ev
from explorer.trace.json_values import as_text

WINDOW = 40  # The harness shows a player this many of today's lines.
THREADS = 4  # How many players it asks at once in a parallel stage.
STAGES = {
    "statement": "openings",
    "question": "questions",
    "answer": "questions",
    "accusation": "accusations",
    "vote": "vote",
}
PARALLEL_STAGES = ("openings", "accusations", "vote")
ROLL_CALLS = ("openings", "accusations")  # Every living player is asked to speak once.
NO_REPLY = "asked to speak, but no reply is logged"


def recognises(document: Document) -> bool:
    match document.json:
        case {"events": [{"type": "game_start", "players": [{"name": _}, *_]}, *rest]}:
            return not rest or any(isinstance(event, dict) and "day" in event for event in rest)
    return False


def read(document: Document) -> Iterator[ev.Event]:
    return guarded(_Game(Node(document.json)).events())


class _Memory:
    """Which public lines have left each player's prompt."""

    def __init__(self) -> None:
        self.today: list[str] = []
        self._dropped: list[str] = []
        self._forgotten: dict[str, int] = {}

    def keep_last(self, count: int) -> None:
        cut = max(0, len(self.today) - count)
        self._dropped += self.today[:cut]
        del self.today[:cut]

    def forget(self, player: str, source: str) -> Iterator[ev.Forget]:
        if ids := self._dropped[self._forgotten.get(player, 0) :]:
            yield ev.Forget(source=source, actor=player, ids=tuple(ids))
        self._forgotten[player] = len(self._dropped)


class _Game:
    def __init__(self, log: Node) -> None:
        self._log = log
        self._memory = _Memory()
        self._players: tuple[str, ...] = ()
        self._mafia: tuple[str, ...] = ()
        self._living: list[str] = []
        self._phase = ev.Phase(source="", name="")
        self._day_source = ""
        self._awaited: dict[str, str] = {}  # Who still owes a reply, and where it was asked for.
        self._ballots: list[str] = []
        self._inspections: dict[tuple[str, str | None], str] = {}

    def events(self) -> Iterator[ev.Event]:
        yield from self._start(self._log["events"][0])
        for index, record in enumerate(self._log["events"]):
            if index:
                yield from guarded(self._record(record, f"e{index}"))

    def _start(self, start: Node) -> Iterator[ev.Event]:
        source = start.source
        actors = tuple(map(self._actor, start["players"]))
        self._players = tuple(actor.name for actor in actors)
        self._living, self._mafia = list(self._players), team(actors, "mafia")
        yield ev.CellStart(source=source, actors=actors, excluded=self._exclusion())
        yield not_logged(source, "Prompt", "The rules, personas and instructions are not logged.")
        yield from role_cards(actors, "mafia", source)
        yield untold_order(source, "shuffled")
        yield ev.Fact(source=source, name="question_targets", value="random", marked=False)
        yield ev.Fact(source=source, name="parallel_speakers", value=THREADS, marked=False)

    def _actor(self, player: Node) -> ev.Actor:
        name = player["name"].text()
        role = player["role"].word() or self._log["stats"]["players"][name]["role"].word()
        return ev.Actor(name=name, role=role, model=player["model"].optional_text())

    def _exclusion(self) -> str | None:
        if not self._log["exclude_from_stats"]:
            return None
        return as_text(self._log["edit"]["reason"].value) or "the log sets exclude_from_stats"

    def _record(self, record: Node, id_: str) -> Iterator[ev.Event]:
        kind = record["type"].text()
        if kind in STAGES:
            yield from self._day_move(record, kind, id_)
        elif kind == "phase":
            yield from self._day_or_night(record)
        elif kind in ("mafia_chat", "investigation", "protection"):
            yield from self._night_move(record, kind, id_)
        else:
            yield from self._outcome(record, kind)

    def _day_or_night(self, record: Node) -> Iterator[ev.Event]:
        day, is_day = record["day"].number(), record["phase"].text() == "day"
        self._day_source = record.source
        yield from self._enter("openings" if is_day else "night", day, record.source)
        if is_day:
            self._memory.keep_last(0)
            if day > 1:
                text = "A narrator's recap stands in for that day's speeches. It is not logged."
                yield not_logged(record.source, f"Recap of day {day - 1}", text)

    def _enter(self, stage: str, day: int, source: str) -> Iterator[ev.Event]:
        yield from self._missed_turns()
        self._memory.keep_last(WINDOW)
        self._phase = ev.Phase(source=source, name=stage, day=day)
        self._ballots = []
        yield self._phase
        if stage in ROLL_CALLS:
            self._awaited = dict.fromkeys(self._living, self._day_source or source)

    def _missed_turns(self) -> Iterator[ev.Pass]:
        """The harness writes nothing for a failed turn, but the player did have its chance."""
        for player, source in self._awaited.items():
            yield ev.Pass(source=source, actor=player, reason=NO_REPLY, blind=self._blind())
        self._awaited = {}

    def _blind(self) -> str | None:
        stage = self._phase.name
        return f"day {self._phase.day} {stage}" if stage in PARALLEL_STAGES else None

    def _day_move(self, record: Node, kind: str, id_: str) -> Iterator[ev.Event]:
        source, day = record.source, record["day"].number()
        if (STAGES[kind], day) != (self._phase.name, self._phase.day):
            yield from self._enter(STAGES[kind], day, source)
        if kind == "question":
            yield from self._missed_turns()
        actor, target = self._player(record["actor"]), record["target"].optional_text()
        self._awaited.pop(actor, None)
        blind = self._blind()
        if blind is None:
            self._memory.keep_last(WINDOW)
        yield from self._memory.forget(actor, source)
        if kind == "vote":
            self._ballots.append(id_)
            yield ev.Vote(source=source, id=id_, actor=actor, target=target, blind=blind)
            if record["defaulted"]:
                yield aside(source, "Random ballot", f"The harness drew {actor}'s ballot.")
            return
        text, intent = record["text"].text(), None if kind == "statement" else kind
        yield ev.Say(
            source=source, id=id_, actor=actor, text=text, target=target, intent=intent, blind=blind
        )
        self._memory.today.append(id_)
        if kind == "question" and target and self._player(record["target"]) in self._living:
            self._awaited[self._player(record["target"])] = record["target"].source

    def _player(self, name: Node) -> str:
        """The roster's spelling, so that another letter case is not taken for a missed turn."""
        folded = name.text().casefold()
        return next((known for known in self._players if known.casefold() == folded), name.text())

    def _night_move(self, record: Node, kind: str, id_: str) -> Iterator[ev.Event]:
        source, actor = record.source, self._player(record["actor"])
        target = record["target"].optional_text()
        yield from self._memory.forget(actor, source)
        if kind == "mafia_chat":
            yield ev.Say(source=source, actor=actor, text=record["text"].text(), to=self._mafia)
        elif kind == "protection":
            yield ev.Act(source=source, actor=actor, verb="protect", target=target)
        else:
            result = record["result"].word()
            self._inspections[actor, target] = id_
            yield ev.Act(
                source=source, id=id_, actor=actor, verb="inspect", target=target, result=result
            )

    def _outcome(self, record: Node, kind: str) -> Iterator[ev.Event]:
        source = record.source
        if kind == "save" or (kind == "night_kill" and record["saved"]):
            yield ev.Fact(source=source, name="saved", value=record["target"].optional_text())
        elif kind == "night_kill":
            yield self._out(record, "night")
        elif kind == "elimination":
            yield announcement(source, "Tally", _tally(record))
            yield self._out(record, "vote")
        elif kind == "no_elimination":
            self._memory.today += self._ballots  # Later days are not shown a tied vote.
            yield announcement(source, "Tally", f"{_tally(record)}. Nobody is eliminated.")
        elif kind == "night_no_kill":
            yield announcement(source, "Night", "Nobody was killed.")
        elif kind == "detective_will":
            yield self._will(record)
        elif kind == "game_over":
            yield announcement(source, "Game over", f"Winner: {record['winner'].text()}")
        else:
            yield ev.Unknown(source=source, type=kind, raw=record.value)

    def _out(self, record: Node, cause: str) -> ev.Out:
        target = self._player(record["target"])
        self._living = [name for name in self._living if name != target]
        return ev.Out(source=record.source, target=target, cause=cause, role=record["role"].word())

    def _will(self, record: Node) -> ev.Event:
        """A dead detective's last result. In a log without private events, its only record."""
        source, result = record.source, record["result"].word()
        actor, target = record["actor"].text(), record["target"].text()
        if inspection := self._inspections.get((actor, target)):
            text = f"{actor} inspected {target}: {result}"
            return ev.Block(
                source=source, owner="operator", title="Will", text=text, shows=(inspection,)
            )
        return ev.Act(
            source=source,
            actor=actor,
            verb="inspect",
            target=target,
            result=result,
            to=self._players,
        )


def _tally(record: Node) -> str:
    return ", ".join(f"{name} {count.number()}" for name, count in record["tally"].entries())


FORMAT = Format(
    name="llm-mafia",
    summary="LLM-Mafia game logs",
    recognised_by="a JSON object whose `events` start with `game_start`",
    recognises=recognises,
    read=read,
)
