"""Readers for the logs of agents that call tools, in the order in which they are tried."""

from explorer.formats.agents import (
    atif,
    claude_code,
    cline,
    codex,
    gemini_cli,
    group_chat,
    inspect_ai,
    messages,
    mini_swe_agent,
    opencode,
    openhands,
    otel,
    swe_agent,
)
from explorer.formats.format import Format

FORMATS: tuple[Format, ...] = (
    inspect_ai.FORMAT,
    atif.FORMAT,
    mini_swe_agent.FORMAT,
    swe_agent.FORMAT,
    otel.FORMAT,
    claude_code.FORMAT,
    codex.FORMAT,
    gemini_cli.FORMAT,
    openhands.FORMAT,
    opencode.FORMAT,
    cline.FORMAT,
    group_chat.FORMAT,
    messages.FORMAT,
)
