"""The moderator's events of a Kaggle werewolf replay."""

from collections.abc import Iterator

from explorer.formats.document import parse_json
from explorer.formats.games.kaggle.timeline import Timeline
from explorer.formats.shapes.node import Node, guarded
from explorer.formats.table import aside
from explorer.trace import events as ev
from explorer.trace.json_values import as_text

ABSTAIN = "-1"
PLACEHOLDER_AGENT = "random"  # Also stands for seats that a model played.
VERBS = {
    "vote_action": "kill",
    "heal_action": "protect",
    "inspect_result": "inspect",
    "bid_action": "bid",
}
# Shown to no player: the engine's own steps, and its echoes of the actions that it received.
BOOKKEEPING = ("phase_change", "phase_divider", "discussion", "action_confirmation")


class Game:
    def __init__(self, replay: Node) -> None:
        self._replay = replay
        self._timeline = Timeline()
        self._living: set[str] = set()
        self._phase = ev.Phase(source="", name="")
        self._calls: dict[str, Node] = {}  # This step's, by player.
        self._step = 0

    def events(self) -> Iterator[ev.Event]:
        steps = self._replay["info"]["MODERATOR_OBSERVATION"]
        actors = self._actors()
        self._living = {actor.name for actor in actors}
        yield ev.CellStart(source=steps.source, actors=actors)
        for number, entries in enumerate(steps):
            self._step = number
            yield from guarded(self._read_step(entries))

    def _actors(self) -> tuple[ev.Actor, ...]:
        """The configuration's names and roles may have been shuffled since, unlike the ending's."""
        ending, settings = self._replay["info"]["GAME_END"], self._replay["configuration"]
        agents = [player["agent"] for player in ending["all_players"]]
        roles = {name: role.word() for name, role in ending["all_players_and_role"].entries()}
        if not agents and not (settings["randomize_ids"] or settings["randomize_roles"]):
            agents = list(settings["agents"])
            roles = {agent["id"].text(): agent["role"].word() for agent in agents} | roles
        models = {agent["id"].text(): _model(agent) for agent in agents}
        return tuple(
            ev.Actor(name=name, role=roles.get(name), model=models.get(name))
            for name in models | roles
        )

    def _read_step(self, entries: Node) -> Iterator[ev.Event]:
        actions = (seat["action"] for seat in self._replay["steps"][self._step])
        calls = [action["kwargs"] for action in actions if isinstance(action.value, dict)]
        self._calls = {call["actor_id"].text(): call for call in calls if call["actor_id"]}
        for index, entry in enumerate(entries):
            yield from guarded(self._entry(entry, f"e{self._step}.{index}"))

    def _entry(self, entry: Node, id_: str) -> Iterator[ev.Event]:
        try:
            told = Node(parse_json(entry["json_str"].text()), entry.source)
        except ValueError:
            entry["json_str"].refuse("JSON")
        name, data = told["event_name"].text(), told["data"]
        is_seen = bool(told["public"] or told["visible_to"])
        if not is_seen and data["raw_prompt"]:
            self._calls.setdefault(data["actor_id"].text(), data)
        if is_seen or name == "no_op_action":
            yield from self._enter(told)
            if event := self._move(told, name) or self._notice(told, name):
                event.id = id_
                yield from self._tell(event, told)
        elif name == "error":
            yield aside(told.source, "Error", told["description"].text())
        elif name not in BOOKKEEPING and not name.endswith("_action"):
            yield ev.Unknown(source=told.source, type=name, raw=told.value)

    def _enter(self, told: Node) -> Iterator[ev.Phase]:
        day, time = told["day"].number(), told["phase"].word()
        if time == "night":
            name = "night"
        elif time != "day":
            return
        elif told["event_name"].text().startswith("vote_"):
            name = "vote"
        else:
            name = self._phase.name if day == self._phase.day else "discussion"
        if (name, day) != (self._phase.name, self._phase.day):
            self._phase = ev.Phase(source=told.source, name=name, day=day)
            yield self._phase

    def _tell(self, event: ev.Event, told: Node) -> Iterator[ev.Event]:
        listeners = tuple(player.text() for player in told["visible_to"])
        is_public = told["public"] or (isinstance(event, ev.Pass) and self._phase.name != "night")
        if not is_public and not (listeners and self._living <= set(listeners)):
            event.to = listeners
        if isinstance(event, ev.Block) and event.to is not None:
            event.owner = "private"
        if isinstance(event, ev.Deed):
            yield from self._lead_up(event, told["data"])
        self._timeline.add(told["description"].text(), event)
        yield event

    def _lead_up(self, deed: ev.Deed, data: Node) -> Iterator[ev.Event]:
        """The prompt and the reasoning behind a deed."""
        call = self._calls.get(deed.actor, data)
        deed.group = deed.id
        deed.blind = f"step {self._step}" if len(self._calls) > 1 else None
        if prompt := call["raw_prompt"].optional_text():
            yield from self._timeline.attach(deed, prompt, call["raw_prompt"].source)
        if text := as_text(call["reasoning"].value):
            source, id_ = call["reasoning"].source, f"{deed.id}.why"
            think = ev.Think(source=source, id=id_, actor=deed.actor, text=text, group=deed.group)
            self._timeline.add_words(think)
            yield think
        if isinstance(deed, ev.Say):
            self._timeline.add_words(deed)

    def _move(self, told: Node, name: str) -> ev.Deed | None:
        source, data = told.source, told["data"]
        if name == "vote_action" and self._phase.name == "vote":
            actor = data["actor_id"].optional_text() or told["source"].text()
            return ev.Vote(source=source, actor=actor, target=_target(data))
        if not data["actor_id"]:
            return None
        actor = data["actor_id"].text()
        if name == "discussion":
            return ev.Say(source=source, actor=actor, text=data["message"].text())
        if name == "no_op_action" and self._phase.name != "vote":
            return ev.Pass(source=source, actor=actor, reason="NoOp")
        if name not in VERBS:
            return None
        result = data["role"].word() or data["team"].word() or data["bid_amount"].value
        verb, target = VERBS[name], _target(data)
        return ev.Act(source=source, actor=actor, verb=verb, target=target, result=result)

    def _notice(self, told: Node, name: str) -> ev.Event | None:
        source, data = told.source, told["data"]
        if name == "no_op_action":
            return None  # In a vote, the moderator goes on to record an abstention.
        for key, cause in (("eliminated_player", "night"), ("elected_player", "vote")):
            if player := data[f"{key}_id"].optional_text():
                self._living.discard(player)
                role = data[f"{key}_role_name"].word()
                return ev.Out(source=source, target=player, cause=cause, role=role)
        if order := [player.text() for player in data["chat_order_of_player_ids"]]:
            return ev.Fact(source=source, name="speaking_order", value=order)
        if told["public"] and (saved := data["saved_player_id"].optional_text()):
            return ev.Fact(source=source, name="saved", value=saved)
        title = name.replace("_", " ").capitalize()
        return ev.Block(
            source=source, owner="operator", title=title, text=told["description"].text()
        )


def _target(data: Node) -> str | None:
    target = data["target_id"].optional_text()
    return None if target == ABSTAIN else target


def _model(agent: Node) -> str | None:
    named = (agent["llms"][0]["model_name"], agent["display_name"], agent["agent_id"])
    return next((name.text() for name in named if name and name.value != PLACEHOLDER_AGENT), None)
