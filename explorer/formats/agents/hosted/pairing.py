"""Linking spans that the export does not link: tools to their calls, and prompts to the last."""

from explorer.formats.agents.chat.message import Prompt, ToolCall
from explorer.formats.agents.chat.steps import AgentStep, ModelStep, Step, ToolStep
from explorer.trace.json_values import leaves

CONTINUED = "this prompt continues a conversation that the export does not hold"


def link(steps: list[Step]) -> None:
    last: ModelStep | None = None
    waiting: list[ToolCall] = []
    for step in steps:
        if isinstance(step, ModelStep):
            _name_results(step.prompt)
            _continue(step, last)
            last, waiting = step, list(step.output.calls if step.output else ())
        elif isinstance(step, ToolStep):
            _pair(step, waiting)
        if isinstance(step, (ToolStep, AgentStep)):
            link(step.steps)


def _name_results(prompt: Prompt) -> None:
    """Langfuse for JavaScript drops a result's call id. Results stand in the order of the calls."""
    calls: list[ToolCall] = []
    for message in prompt.added:
        calls = list(message.calls) or calls
        for result in (result for result in message.results if not result.call):
            if call := next((call for call in calls if call.tool == result.tool), None):
                result.call = call.id
                calls.remove(call)


def _continue(step: ModelStep, last: ModelStep | None) -> None:
    """Where the provider keeps the history, a prompt holds results without their calls."""
    added = step.prompt.added
    answered = {result.call for message in added for result in message.results if result.call}
    if not answered or any(message.calls for message in added):
        return
    if last and last.output and answered & {call.id for call in last.output.calls}:
        new = [message for message in added if message.role != "system"]
        step.prompt, step.lacks = Prompt([last.output, *new], last.prompt), last.lacks
    else:
        step.lacks = CONTINUED


def _pair(step: ToolStep, waiting: list[ToolCall]) -> None:
    """A traced function has no call id, and parallel calls start in any order."""
    traced = step.call
    namesakes = [call for call in waiting if call.tool == traced.tool]
    given = _values(traced)
    fitting = [call for call in waiting if traced.id and call.id == traced.id] or sorted(
        # The function may have defaults, or another name than the model knows it by.
        (call for call in namesakes or waiting if _values(call) and _values(call) <= given),
        key=lambda call: (call.input != traced.input, -len(_values(call))),
    )
    if not fitting and traced.id and all(call.id for call in namesakes):
        return
    if not fitting and len(namesakes) > 1:
        # Only the next prompt can say which result is whose.
        step.call, step.result = namesakes[0], None
    elif call := next(iter(fitting or namesakes), None):
        call.id = call.id or traced.id or step.source
        step.call = call
        waiting.remove(call)
    else:  # An id of its own keeps it from answering another call.
        traced.id = traced.id or step.source


def _values(call: ToolCall) -> set[str]:
    return {str(value) for _, value in leaves(call.input)}
