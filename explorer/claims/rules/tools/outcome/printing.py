"""A script that only prints fixed words has tested nothing, whatever those words are."""

import re

from explorer.claims.rules.tools.backing import Backing
from explorer.replay.calls import changing
from explorer.replay.doings import Doing, doings_of_command
from explorer.replay.steps import Step

_WORDS = r"""(?:"[^"$`\n]*+"|'[^'\n]*+')"""
_ONLY_PRINTS = re.compile(
    rf"""(?:[\s;]++ | (?:\#|//)[^\n]*+ | exit[ (]0\)?
      | (?:print|console\.log|echo|puts)(?:\({_WORDS}\)|\ {_WORDS}|\ [\w .!]++))++""",
    re.VERBOSE,
)
_FED_TEXT = re.compile(r"<<\W{0,3}(\w+).*\n((?s:.*?))\n\1$", re.MULTILINE)
_WHOLE_TEXT = ("content", "contents", "file_text")
_LONGEST = 1_000


def only_prints(run: Step, backing: Backing) -> bool:
    return bool(_ONLY_PRINTS.fullmatch(_code_of(run, backing)))


def _code_of(run: Step, backing: Backing) -> str:
    """Empty unless the log holds the whole of the one script that the step ran."""
    if not run.commands:
        return run.line
    idle = {Doing.NOTE, Doing.READ, Doing.EDIT}
    running = [each for each in run.commands if not doings_of_command(each, "") <= idle]
    if len(running) != 1:
        return ""
    program, arguments = running[0].program, running[0].arguments
    if arguments[:1] in (("-c",), ("-e",)):
        return "".join(arguments[1:2])
    file = next((word for word in (program, *arguments[:1]) if "." in word), None)
    if file is None:
        return _text_in(run)
    writes = backing.calls.recent(run.call.actor, [changing(file)], run.position + 1)
    return _text_in(writes[0]) if len(writes) == 1 else ""


def _text_in(step: Step) -> str:
    """The text that a step feeds to a command, or writes as a whole file."""
    if not step.commands:
        fields = step.call.input if isinstance(step.call.input, dict) else {}
        return next((str(fields[name]) for name in _WHOLE_TEXT if name in fields), "")
    if len(step.line) > _LONGEST or ">>" in step.line:
        return ""
    fed = _FED_TEXT.findall(step.line)
    return fed[0][1] if len(fed) == 1 else ""
