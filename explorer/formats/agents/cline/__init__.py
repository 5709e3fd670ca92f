"""The `api_conversation_history.json` of Cline, Roo Code and their forks."""

from collections.abc import Iterator

from explorer.formats.agents.chat.conversation import Conversation
from explorer.formats.agents.chat.reading import messages_in, whole_document
from explorer.formats.agents.chat.run import Run
from explorer.formats.agents.cline.task import Task
from explorer.formats.document import Document
from explorer.formats.format import Format
from explorer.formats.shapes.lookup import objects_at, text_at
from explorer.trace.events import Event


def recognises(document: Document) -> bool:
    return any(
        text_at(part, "text").lstrip().startswith("<environment_details>")
        for message in objects_at(document.json)[:5]
        if message.get("role") == "user"
        for part in objects_at(message, "content")
    )


@whole_document
def read(document: Document) -> Iterator[Event]:
    place = document.source("")
    run = Run(f"{place}/0")
    agent = Conversation.start(run, f"{place}/0")
    agent.unlogged(f"{place}/0", "System prompt", "Neither it nor the project's rules are logged.")
    task = Task(agent)
    for message, record in messages_in(run, document.json, place):
        task.add(message, record)
    agent.finish()
    yield from run.take()


FORMAT = Format(
    name="cline",
    summary="Cline and Roo Code tasks (`api_conversation_history.json`)",
    recognised_by="a list of messages with `<environment_details>`",
    recognises=recognises,
    read=read,
)
