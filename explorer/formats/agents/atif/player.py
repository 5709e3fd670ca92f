"""One agent's steps. An observation stands in its step, but comes after the message."""

from explorer.formats.agents.atif.files import Trajectory, TrajectoryFiles, references
from explorer.formats.agents.chat.conversation import Conversation
from explorer.formats.agents.chat.dialects import parse_message, parse_output
from explorer.formats.agents.chat.message import Message, ToolResult
from explorer.formats.agents.chat.text_calls import calls_in, note_stated_exit
from explorer.formats.shapes.lookup import (
    Json,
    dig,
    expect_object,
    expect_text,
    flag_at,
    objects_at,
    placed_items,
    text_at,
)
from explorer.trace.events import Call
from explorer.trace.json_values import as_text


class Player:
    def __init__(self, agent: Conversation, files: TrajectoryFiles) -> None:
        self._agent, self._files, self._run = agent, files, agent.run
        self._side_chain: Player | None = None
        self._last_calls: list[Call] = []

    def play(self, first: Trajectory) -> None:
        if dig(first.root, "steps", 0, "is_copied_context") and self._agent.parent is None:
            reason = "this file continues a run whose earlier steps are in another"
            self._run.gap(f"{first.place}/steps/0", reason, self._agent.name)
        if dig(first.root, "steps", 0, "source") != "system":
            source = f"{first.place}/steps/0"
            self._agent.unlogged(source, "System prompt", "This trajectory holds none.")
        trajectory: Trajectory | None = first
        while trajectory:
            self._files.note_embedded(trajectory)
            steps = trajectory.root.get("steps")
            for source, step in placed_items(steps, f"{trajectory.place}/steps", '"steps"'):
                with self._run.reading(source):
                    self._speaker_of(step, source)._add(expect_object(step, "a step"), source)
            trajectory = self._continuation(trajectory)
        while self._agent.parent is None and (stray := self._files.unreferenced()):
            self._play_worker(stray, stray.place, None)
        if self._side_chain:
            self._side_chain._agent.finish()
        self._agent.finish()

    def _continuation(self, trajectory: Trajectory) -> Trajectory | None:
        name = text_at(trajectory.root, "continued_trajectory_ref")
        if not name:
            return None
        source = f"{trajectory.place}/continued_trajectory_ref"
        following = self._files.open(name)
        if following:
            self._agent.forget(source)  # The next file copies in whatever was kept.
        else:
            self._run.gap(source, f"the run goes on in {name}, which is missing", self._agent.name)
        return following

    def _speaker_of(self, step: Json, source: str) -> "Player":
        """Harbor's converter for Claude Code leaves a subagent's steps among its parent's."""
        if self._agent.parent or not flag_at(step, "extra", "is_sidechain"):
            return self
        if self._side_chain is None:
            self._side_chain = Player(self._agent.hire("subagent", source), self._files)
        return self._side_chain

    def _add(self, step: Json, source: str) -> None:
        role = expect_text(step.get("source"), '"source"')
        message = parse_message(step | {"role": role, "content": step.get("message")}, source)
        if step.get("is_copied_context"):
            self._add_copy(message, step)
            return
        self._last_calls = []
        if message.role == "assistant":
            message.model = text_at(step, "model_name")
            message.calls = message.calls or calls_in(message.text)
            self._last_calls = [d for d in self._agent.reply(message) if isinstance(d, Call)]
        elif not _compacts(step):
            self._agent.add(message)
        elif dig(step, "extra", "context_management", "boundary") in ("replace", None):
            self._agent.forget(source)
        results = dig(step, "observation", "results")
        for place, result in placed_items(results, f"{source}/observation/results", '"results"'):
            self._observe(expect_object(result, "a result"), place, step, len(results))

    def _add_copy(self, message: Message, step: Json) -> None:
        """Context carried over, which is no new turn. After the task, a model wrote it."""
        agent, source = self._agent, message.source
        is_own = message.role == "assistant" or (
            message.role == "user" and step.get("step_id") != 1
        )
        text = "\n\n".join([message.text, *(as_text(call.input) for call in message.calls)])
        if is_own:
            agent.context(source, "private", "Carried over", text, agent.name)
        else:
            agent.context(source, "operator", "Carried over", text)
        for result in objects_at(step, "observation", "results"):
            agent.context(source, "tool", "Result, carried over", _result(result).text)

    def _observe(self, record: Json, source: str, step: Json, result_count: int) -> None:
        agent, logged = self._agent, _result(record)
        call = agent.open_calls.find(logged) if self._last_calls or logged.call else None
        if call and not logged.call and result_count == 1:
            call = self._last_calls[-1]  # One look at the terminal, after all the commands.
        workers = [
            self._play_worker(self._files.subagent(reference), source, call, reference)
            for reference in objects_at(record, "subagent_trajectory_ref")
        ]
        if call:
            carrier = agent.answer(call, logged, source)
            for worker in workers or self._side_chain_behind(call):
                worker.sign(carrier)
        elif logged.call:
            agent.result(logged, source)
        elif logged.text and _compacts(step):
            agent.summary(source, logged.text)
        elif logged.text:
            block = agent.context(source, "tool", "Observation", logged.text)
            for worker in workers:
                worker.sign(block)
            if step["source"] == "agent" and not workers and not _is_idle(step):
                self._run.gap(source, "the log holds a result without its call", agent.name)

    def _side_chain_behind(self, call: Call) -> list[Conversation]:
        """The subagent's steps come after the step that holds its report."""
        if call.tool not in ("Task", "Agent") or self._agent.parent:
            return []
        worker = self._agent.hire(text_at(call.input, "subagent_type"), call.source, call)
        self._run.gap(call.source, f"no steps are linked to {worker.name}", worker.name)
        return [worker]

    def _play_worker(
        self,
        trajectory: Trajectory | None,
        source: str,
        call: Call | None,
        reference: Json | None = None,
    ) -> Conversation:
        name = text_at(trajectory.root, "agent", "name") if trajectory else ""
        worker = self._agent.hire(name, source, call)
        if trajectory:
            self._run.learn_model(
                worker.name, text_at(trajectory.root, "agent", "model_name"), source
            )
            Player(worker, self._files).play(trajectory)
        else:
            file = text_at(reference, "trajectory_path") or text_at(reference, "trajectory_id")
            self._run.gap(source, f"the log of {worker.name} ({file}) is missing", worker.name)
        return worker


def _compacts(step: Json) -> bool:
    """Before version 1.7 the only sign is a system step that refers to its summarisers."""
    is_marked = bool(dig(step, "extra", "context_management"))
    return step.get("source") == "system" and (is_marked or bool(references(step)))


def _is_idle(step: Json) -> bool:
    """Terminus shows its terminal even after a reply that typed nothing."""
    text = text_at(step, "message")
    return '"commands"' in text or "<commands" in text


def _result(record: Json) -> ToolResult:
    """The converter for Claude Code adds to `content`, and keeps what the model saw in `extra`."""
    raw = dig(record, "extra", "tool_result_metadata", "raw_tool_result", "content")
    result = parse_output(record.get("content") if raw is None else raw)
    result.call = text_at(record, "source_call_id")
    if (failed := flag_at(record, "extra", "tool_result_is_error")) is not None:
        result.ok = not failed
    note_stated_exit(result)
    return result
