"""The rounds of a Werewolf Arena game. Each is a night, a debate and a secret vote."""

from collections.abc import Iterator

from explorer.formats.games.arena.prompt import parts_of, player_of, record_id
from explorer.formats.prompts import Prompts
from explorer.formats.shapes.node import Node, guarded
from explorer.formats.table import announcement, not_logged, role_cards, team
from explorer.trace import events as ev
from explorer.trace.json_values import as_text

NO_CALL = Node(None)


class Game:
    def __init__(self, state: Node, calls: Node) -> None:
        self.has_turns = False
        self._state = state
        self._calls = calls
        self._prompts = Prompts()
        self._living: dict[str, ev.Actor] = {}
        self._speeches: list[str] = []  # The ids of this round's.
        self._round = 0

    def events(self, cell_name: str) -> Iterator[ev.Event]:
        players = self._state["players"]
        actors = tuple(
            ev.Actor(name=name, role=player["role"].word(), model=player["model"].optional_text())
            for name, player in players.entries()
        )
        self._living = {actor.name: actor for actor in actors}
        source = players.source
        yield ev.CellStart(source=source, name=cell_name, actors=actors)
        yield ev.Fact(source=source, name="speaking_order", value="by bids", owner="players")
        if not self._calls:
            yield not_logged(source, "Prompt", "The prompts are in game_logs.json.")
            yield from role_cards(actors, "werewolf", source)
        for number, round_ in enumerate(self._state["rounds"]):
            self._round = number
            yield from guarded(self._night(round_, self._calls[self._round]))
            yield from guarded(self._day(round_, self._calls[self._round]))
        if winner := self._state["winner"]:
            yield announcement(winner.source, "Game over", f"Winner: {winner.text()}")

    def _turn(self, deed: ev.Deed, call: Node) -> Iterator[ev.Event]:
        """A deed with the prompt and the reasoning of the model call behind it."""
        self.has_turns = True
        deed.group = deed.source
        if prompt := call["prompt"].optional_text():
            parts = parts_of(prompt, deed.actor, self._prompts)
            yield from self._prompts.attach(deed, parts, call["prompt"].source)
        deeds = [deed]
        if isinstance(call["result"].value, dict) and (reasoning := call["result"]["reasoning"]):
            source, text = reasoning.source, as_text(reasoning.value)
            deeds.insert(0, ev.Think(source=source, actor=deed.actor, text=text, group=deed.group))
        for record in deeds:
            if isinstance(record, (ev.Say, ev.Think)):
                self._prompts.remember(record)
            yield record

    def _night(self, round_: Node, calls: Node) -> Iterator[ev.Event]:
        day_before = self._round - 1 if self._round else None
        yield ev.Phase(source=round_.source, name="night", day=day_before)
        victim, protected = round_["eliminated"], round_["protected"]
        yield from self._act("werewolf", "kill", victim, calls["eliminate"])
        yield from self._act("doctor", "protect", protected, calls["protect"])
        yield from self._act("seer", "inspect", round_["unmasked"], calls["investigate"])
        if not victim or not (round_["success"] or round_["bids"] or round_["debate"]):
            return  # The game stopped before dawn.
        if victim.value == protected.value:
            id_ = record_id(self._round, "night")
            yield ev.Fact(source=protected.source, id=id_, name="saved", value=None)
        else:
            yield self._out(victim, "night", "night")

    def _act(self, role: str, verb: str, target: Node, call: Node) -> Iterator[ev.Event]:
        players = team(self._living.values(), role)
        if not target or not players:
            return
        # One wolf chooses for both, and only its prompt says which.
        actor = player_of(call["prompt"].optional_text() or "") or players[0]
        id_ = record_id(self._round, "act", actor)
        act = ev.Act(
            source=target.source, id=id_, actor=actor, verb=verb, target=target.text(), to=players
        )
        if verb == "inspect":
            act.result = self._state["players"][target.text()]["role"].word()
        yield from self._turn(act, call)

    def _day(self, round_: Node, calls: Node) -> Iterator[ev.Event]:
        debate, polls = list(round_["debate"]), list(round_["votes"])
        if not debate:
            return
        # Only the last vote of a finished debate counts. The others are polls after each speech.
        is_finished = (
            round_["success"] or calls["summaries"] or (round_["exiled"] and round_["bids"])
        )
        ballots = polls.pop() if polls and is_finished else None
        yield ev.Phase(source=round_["debate"].source, name="discussion", day=self._round)
        self._speeches = []
        for index, speech in enumerate(debate):
            yield from guarded(self._bids(round_["bids"][index], calls["bid"][index]))
            yield from guarded(self._speech(speech, calls["debate"][index]))
            if index < len(polls):
                yield from guarded(self._votes(polls[index], calls["votes"][index], binding=False))
        if ballots is not None:
            yield ev.Phase(source=ballots.source, name="vote", day=self._round)
            yield from guarded(self._votes(ballots, calls["votes"][len(polls)], binding=True))
            yield self._exile(round_["exiled"])
            yield from self._summaries(calls["summaries"])

    def _bids(self, bids: Node, calls: Node) -> Iterator[ev.Event]:
        call_of = {pair[0].text(): pair[1] for pair in calls}
        for actor, bid in bids.entries():
            act = ev.Act(source=bid.source, actor=actor, verb="bid", result=bid.value)
            yield from self._turn(act, call_of.get(actor, NO_CALL))

    def _speech(self, speech: Node, logged: Node) -> Iterator[ev.Event]:
        actor, id_ = speech[0].text(), record_id(self._round, "say", str(len(self._speeches)))
        say = ev.Say(source=speech.source, id=id_, actor=actor, text=speech[1].text())
        self._speeches.append(id_)
        yield from self._turn(say, logged[1] if logged[0].value == actor else NO_CALL)

    def _votes(self, votes: Node, calls: Node, *, binding: bool) -> Iterator[ev.Event]:
        call_of = {call["player"].text(): call["log"] for call in calls}
        for actor, target in votes.entries():
            vote = ev.Vote(
                source=target.source,
                id=record_id(self._round, "vote", actor) if binding else None,
                actor=actor,
                target=target.optional_text(),
                binding=binding,
                to=(),
                blind=f"{record_id(self._round, 'votes')}.{len(self._speeches)}",
            )
            yield from self._turn(vote, call_of.get(actor, NO_CALL))

    def _exile(self, exiled: Node) -> ev.Event:
        if exiled:
            return self._out(exiled, "exile", "vote")
        block = announcement(exiled.source, "Vote", "No majority: nobody is exiled.")
        block.id = record_id(self._round, "exile")
        return block

    def _summaries(self, calls: Node) -> Iterator[ev.Event]:
        """All that a player keeps of a debate is its own summary."""
        for pair in calls:
            result = pair[1]["result"]
            if isinstance(result.value, dict) and (summary := result["summary"]):
                text = as_text(summary.value)
                think = ev.Think(source=summary.source, actor=pair[0].text(), text=text)
                yield from self._turn(think, pair[1])
        if not self._calls:
            for actor in self._living:
                yield ev.Forget(
                    source=self._state["rounds"][self._round].source,
                    actor=actor,
                    ids=tuple(self._speeches),
                )

    def _out(self, player: Node, what: str, cause: str) -> ev.Out:
        self._living.pop(player.text(), None)
        id_ = record_id(self._round, what)
        return ev.Out(source=player.source, id=id_, target=player.text(), cause=cause)
