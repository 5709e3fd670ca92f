"""A run as a tree of steps, which is how tracing formats such as OpenTelemetry log it."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from explorer.formats.agents.chat.conversation import Conversation
from explorer.formats.agents.chat.message import Message, Prompt, ToolCall, ToolResult
from explorer.formats.agents.chat.recorded import RecordedAgent
from explorer.formats.agents.chat.run import Run
from explorer.trace.events import Call, Say


@dataclass
class Step:
    source: str


@dataclass
class ModelStep(Step):
    prompt: Prompt  # Empty if it was not recorded.
    output: Message | None  # None if it was not recorded.
    answer: str = ""  # What the reply submits through a tool, which the harness treats as said.
    lacks: str = ""  # What the record of the prompt leaves out, as the reason for a gap.


@dataclass
class TaskStep(Step):
    """Opens the steps of an agent whose model calls were not recorded."""

    text: str


@dataclass
class ToolStep(Step):
    call: ToolCall
    result: ToolResult | None = None
    steps: list[Step] = field(default_factory=list)
    hands_off: bool = False  # The result only acknowledges; the worker's words come as messages.


@dataclass
class AgentStep(Step):
    name: str
    steps: list[Step] = field(default_factory=list)


@dataclass
class CompactionStep(Step):
    summarises: bool  # Otherwise it only drops or clears messages.


def play(run: Run, steps: list[Step], *, has_tools: bool = True) -> None:
    """Agents at the top stand side by side, unless the top makes model calls of its own."""
    steps = list(_unwrapped(steps))
    has_own_calls = _calls_a_model(steps)
    agents: dict[str, RecordedAgent] = {}
    name = next((s.name for s in steps if isinstance(s, AgentStep) and not has_own_calls), "")
    for step in steps:
        own_steps = [step]
        if isinstance(step, AgentStep) and not has_own_calls:
            name, own_steps = step.name, step.steps
        if name not in agents:
            agent = Conversation.start(run, step.source, name, has_tools=has_tools)
            agents[name] = RecordedAgent(agent, _handing_over(agents))
        for other in agents.values():
            if other is not agents[name]:
                agents[name].expect_words(other.agent.name, other.agent.last_say)
        _play(agents[name], own_steps)
    for recorded in agents.values():
        recorded.agent.finish()


def _handing_over(agents: dict[str, RecordedAgent]) -> RecordedAgent | None:
    """A handoff is a call whose result only the next agent is shown."""
    return next((each for each in reversed(agents.values()) if each.agent.open_calls), None)


def _calls_a_model(steps: list[Step]) -> bool:
    return any(isinstance(step, (ModelStep, TaskStep)) for step in steps)


def _unwrapped(steps: list[Step]) -> Iterator[Step]:
    """An agent that makes no model call of its own is only a wrapper."""
    for step in steps:
        if isinstance(step, AgentStep) and not _calls_a_model(step.steps):
            yield from _unwrapped(step.steps)
        else:
            yield step


def _play(recorded: RecordedAgent, steps: list[Step]) -> None:
    for step in _unwrapped(steps):
        with recorded.agent.run.reading(step.source):
            match step:
                case ModelStep():
                    _play_model(recorded, step)
                case TaskStep():
                    _play_task(recorded.agent, step)
                case ToolStep():
                    _play_tool(recorded, step)
                case AgentStep():
                    worker = _play_worker(recorded, step, None)
                    recorded.expect_words(worker.name, worker.report())
                case CompactionStep():
                    recorded.compacted(step.source, step.summarises)


def _play_model(recorded: RecordedAgent, step: ModelStep) -> None:
    agent, output = recorded.agent, step.output
    if output is None:
        agent.run.gap(step.source, "the content of this model call was not recorded", agent.name)
        return
    if step.lacks:
        agent.run.gap(step.source, step.lacks, agent.name)
    spoken = replace(output, texts=[*output.texts, step.answer])
    for deed in recorded.model_call(step.prompt, spoken):
        if step.answer and isinstance(deed, Say):
            recorded.also_known_as(output.text, deed)


def _play_task(agent: Conversation, step: TaskStep) -> None:
    if step.text:
        agent.words(step.source, step.text)
    agent.run.gap(step.source, "this agent's model calls were not traced", agent.name)


def _play_worker(parent: RecordedAgent, step: AgentStep, call: Call | None) -> Conversation:
    worker = parent.agent.hire(step.name, step.source, call)
    _play(RecordedAgent(worker, parent), step.steps)
    worker.finish()
    return worker


def _play_tool(recorded: RecordedAgent, step: ToolStep) -> None:
    agent = recorded.agent
    logged = replace(step.result or ToolResult(""), call=step.call.id, tool=step.call.tool)
    call = agent.open_calls.find(logged)
    if call is None or (call.tool != logged.tool and call.id != logged.call):
        # The harness, or code that the model wrote, made this call.
        call = agent.call(step.call, step.source, agent.run.new_id())
    inner = list(_unwrapped(step.steps))
    is_agent = not _calls_a_model(inner)
    if not is_agent:  # A tool that merely uses a model may return more than that model's words.
        inner = [AgentStep(step.source, step.call.tool, inner)]
    _play(recorded, [other for other in inner if not isinstance(other, AgentStep)])
    workers = [_play_worker(recorded, s, call) for s in inner if isinstance(s, AgentStep)]
    result = agent.answer(call, logged, step.source) if step.result else None
    for worker in workers:
        is_quoted = bool(worker.last_say and worker.last_say.text.strip() in logged.text)
        if result and not step.hands_off and result.ok is not False and (is_agent or is_quoted):
            worker.sign(result)
        else:
            recorded.expect_words(worker.name, worker.report())
