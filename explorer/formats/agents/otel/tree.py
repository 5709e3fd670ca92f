"""One trace's spans as a tree of steps."""

from collections import defaultdict
from typing import Any

from explorer.formats.agents.chat.message import Message, Prompt
from explorer.formats.agents.chat.run import Run
from explorer.formats.agents.chat.steps import AgentStep, ModelStep, Step, TaskStep, ToolStep, play
from explorer.formats.agents.otel import conventions
from explorer.formats.agents.otel.spans import Span
from explorer.formats.shapes.lookup import first_of, text_at
from explorer.trace.events import Unknown

_KIND_KEYS = (
    *("openinference.span.kind", "gen_ai.operation.name"),
    *("llm.request.type", "traceloop.span.kind"),
)
_KINDS = {
    **dict.fromkeys(("llm", "chat", "call_llm", "generate_content"), "model"),
    **dict.fromkeys(("completion", "text_completion"), "model"),
    **dict.fromkeys(("tool", "execute_tool", "retriever", "retrieval"), "tool"),
    **dict.fromkeys(("agent", "invoke_agent"), "agent"),
}
_MODEL_MARKS = (
    *("gen_ai.completion.0.role", "gen_ai.completion.0.content", "gen_ai.output.messages"),
    "gcp.vertex.agent.llm_response",
)
# ADK's digest of parallel calls and the Agents SDK's note of a handoff. The calls are traced too.
_NO_CALLS = ("(merged", "handoff to ")


class SpanTree:
    """A subclass reads spans of another convention by overriding `_around` and the last methods."""

    def __init__(self, spans: list[Span], run: Run) -> None:
        self.unknown: list[Unknown] = []  # Spans that are not about a model at all, such as HTTP.
        self._run = run
        self._has_replies = False
        self._agents: list[tuple[AgentStep, Span]] = []
        by_id = {span.id: span for span in spans}  # An exporter that retries writes a span twice.
        in_order = sorted(by_id.values(), key=self._order)
        self._children: dict[str, list[Span]] = defaultdict(list)
        for span in in_order:
            self._children[span.parent].append(span)
        self._unvisited = set(in_order)
        self.steps = self._steps([span for span in in_order if span.parent not in by_id])
        self.steps += self._steps(in_order)  # Any that are their own ancestors.
        if self._has_replies:
            self._nest_workers({span.source: span for span in spans})
        else:
            self._read_agents()

    def play(self) -> None:
        play(self._run, self.steps)

    def _nest_workers(self, spans: dict[str, Span]) -> None:
        """An agent used as a tool may be traced beside its caller. Its time and words tell."""
        tools: dict[str, list[ToolStep]] = defaultdict(list)  # By result.
        top: list[Step] = []
        for step in self.steps:
            own = step.steps if isinstance(step, AgentStep) else []
            last = own[-1].output if own and isinstance(own[-1], ModelStep) else None
            echoing = tools[last.text] if last and last.text else []
            callers = (t for t in echoing if spans[t.source].lasts_through(spans[step.source]))
            next((tool.steps for tool in callers if not tool.steps), top).append(step)
            for tool in own:
                if isinstance(tool, ToolStep) and tool.result:
                    tools[tool.result.text].append(tool)
        self.steps = top

    def _read_agents(self) -> None:
        """Where no model call is recorded, an agent's own span holds all that was said."""
        for agent, span in self._agents:
            if any(isinstance(step, AgentStep) for step in agent.steps):
                continue
            with self._run.reading(span.source):
                task, replies = conventions.exchange_of(span)
                tools = [step for step in agent.steps if isinstance(step, ToolStep)]
                if replies or tools:
                    agent.steps = [TaskStep(span.source, task), *_interleaved(replies, tools)]

    def _steps(self, spans: list[Span]) -> list[Step]:
        steps: list[Step] = []
        for span in spans:
            if span in self._unvisited:
                self._unvisited.remove(span)
                inner = self._steps(self._children[span.id])
                with self._run.reading(span.source):
                    inner = self._around(span, inner)
                steps += inner
        return steps

    def _around(self, span: Span, inner: list[Step]) -> list[Step]:
        logged = text_at(first_of(span.attributes, *_KIND_KEYS)).casefold()
        kind = _KINDS.get(logged)
        if kind == "model" or (not logged and first_of(span.attributes, *_MODEL_MARKS)):
            return self._model_steps(span, inner)
        if kind == "tool":
            return self._tool_steps(span, inner)
        if kind == "agent":
            name = first_of(span.attributes, "gen_ai.agent.name", "agent.name", "agent_name")
            agent = AgentStep(span.source, text_at(name) or span.name, inner)
            self._agents.append((agent, span))
            return [agent]
        if not logged:
            self.unknown.append(Unknown(source=span.source, type="span", raw=span.record))
        return inner

    def _model_steps(self, span: Span, inner: list[Step]) -> list[Step]:
        """A framework and its client library may each trace one call. The client's is exact."""
        if any(isinstance(step, ModelStep) and step.output for step in inner):
            return [step for step in inner if not isinstance(step, ModelStep) or step.output]
        rest = [step for step in inner if not isinstance(step, ModelStep)]
        output = self._output(span)
        self._has_replies |= output is not None
        if output is None and self._failed(span):
            return rest  # The call failed, so nothing was said.
        return [self._model_step(span, output), *rest]

    def _tool_steps(self, span: Span, inner: list[Step]) -> list[Step]:
        step = self._tool_step(span)
        call = step.call
        if call.tool.startswith(_NO_CALLS):
            return inner
        for other in inner:
            if isinstance(other, ToolStep) and other.call.tool == call.tool:  # Traced twice.
                step.result = step.result or other.result
                step.steps += other.steps
            else:
                step.steps.append(other)
        return [step]

    def _order(self, span: Span) -> Any:
        return span.start

    def _failed(self, span: Span) -> bool:
        return span.error is not None

    def _output(self, span: Span) -> Message | None:
        return conventions.output_of(span)

    def _model_step(self, span: Span, output: Message | None) -> ModelStep:
        return ModelStep(span.source, conventions.prompt_of(span), output)

    def _tool_step(self, span: Span) -> ToolStep:
        return ToolStep(span.source, conventions.call_of(span), conventions.result_of(span))


def _interleaved(replies: list[Message], tools: list[ToolStep]) -> list[Step]:
    """A tool follows the reply that called it, and any other stands before the last reply."""
    places = {call.id: at for at, reply in enumerate(replies) for call in reply.calls if call.id}
    other = len(replies) - (1 if replies and replies[-1].calls else 2)
    placed: list[tuple[int, Step]] = [
        *enumerate(ModelStep(reply.source, Prompt([]), reply) for reply in replies),
        *((places.get(tool.call.id, other), tool) for tool in tools),
    ]
    return [step for _, step in sorted(placed, key=lambda pair: pair[0])]
