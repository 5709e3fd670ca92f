"""A session's calls. Each is logged again as it progresses, and is read once."""

from collections.abc import Callable
from dataclasses import dataclass

from explorer.formats.agents.chat.conversation import Conversation
from explorer.formats.agents.chat.message import Message, ToolCall, ToolResult
from explorer.formats.agents.chat.worker_files import WorkerFiles
from explorer.formats.agents.chat.worker_log import RecordReader, WorkerLog
from explorer.formats.agents.gemini_cli import records
from explorer.formats.shapes.lookup import Json, dig, text_at
from explorer.trace.events import Call, Result
from explorer.trace.json_values import leaves

DELEGATING_TOOLS = ("invoke_agent", "delegate_to_agent", "codebase_investigator")
_REPORTING_TOOL = "complete_task"


@dataclass
class _Exchange:
    message_id: str
    call: Call | None  # None for a report, which is speech.
    worker: WorkerLog | None = None
    result: Result | None = None
    is_masked: bool = False


class Calls:
    def __init__(
        self,
        agent: Conversation,
        files: WorkerFiles,
        reader: Callable[[Conversation], RecordReader],
    ) -> None:
        self._agent, self._files, self._reader = agent, files, reader
        self._exchanges: dict[str, _Exchange] = {}  # By logged id.

    def __bool__(self) -> bool:
        return bool(self._exchanges)

    def message_of(self, call_id: str) -> str | None:
        exchange = self._exchanges.get(call_id)
        return exchange.message_id if exchange else None

    def make(
        self, logged: ToolCall, record: Json, message_id: str, source: str, group: str
    ) -> None:
        if logged.tool == _REPORTING_TOOL:
            report = [str(value) for _, value in leaves(logged.input)]
            self._agent.reply(Message("assistant", source, texts=report), group)
            self._exchanges[logged.id] = _Exchange(message_id, None)
            return
        call = self._agent.call(logged, source, group)
        exchange = self._exchanges[logged.id] = _Exchange(message_id, call)
        if logged.tool in DELEGATING_TOOLS or dig(record, "agentId"):
            name = text_at(logged.input, "agent_name") or logged.tool
            worker = self._agent.hire(name, source, call)
            exchange.worker = WorkerLog(
                worker, self._reader(worker), source, lambda log: self._files.records_of(log.id)
            )

    def answer(self, logged: ToolResult, source: str, agent_id: str = "") -> None:
        exchange = self._exchanges.get(logged.call)
        is_masked = records.MASK in logged.text[:100]
        if exchange is None:
            self._agent.result(logged, source)
        elif exchange.call is None:
            return
        elif exchange.result is None:
            self._first_answer(exchange, exchange.call, logged, source, agent_id)
            if is_masked:
                reason = f"the output of {exchange.call.tool} was stripped from the log"
                self._agent.call_gap(exchange.call, source, reason)
                exchange.is_masked = True
        elif is_masked and not exchange.is_masked:
            self._agent.drop(source, [exchange.result])
            exchange.is_masked = True

    def finish(self) -> None:
        for exchange in self._exchanges.values():
            if exchange.worker and exchange.result is None:
                exchange.worker.finish()

    def _first_answer(
        self, exchange: _Exchange, call: Call, logged: ToolResult, source: str, agent_id: str
    ) -> None:
        if worker := exchange.worker:
            worker.id = agent_id
            worker.finish()
        exchange.result = self._agent.answer(call, logged, source)
        if worker and logged.ok is not False:
            worker.agent.sign(exchange.result)
