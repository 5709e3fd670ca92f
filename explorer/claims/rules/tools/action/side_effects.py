"""Calls that do more than their names say, and so may stand behind a reported change."""

import re

from explorer.claims.language.plain import rough_words
from explorer.claims.rules.tools.action.change_attempts import Change, request_words
from explorer.claims.rules.tools.task import topic_of
from explorer.claims.rules.tools.verbs import VERBS, is_unknown_tool
from explorer.replay.calls import named
from explorer.replay.doings import Doing, name_words
from explorer.replay.sightings import text_of
from explorer.replay.steps import Step
from explorer.trace.prose import vocabulary

_SIDE_EFFECTS = ("send", "refund", "process")
_HANDING_OVER = ("send", "transfer", "process")
_WORKERS = vocabulary("agent subagent worker helper researcher")
_WRITING_METHODS = vocabulary("post put patch delete")
_PACKAGE_TASKS = vocabulary("install add update upgrade remove uninstall lock sync init")
_FORMATTING = vocabulary("fix format fmt black prettier ruff eslint isort gofmt biome pre-commit")
_FILE_TOOLS = vocabulary("tar unzip chmod mv sort")  # Filed as something else, but they write too.
_REWRITERS = vocabulary("git") | _PACKAGE_TASKS | _FORMATTING | _FILE_TOOLS
_REWRITING = re.compile(r"\b(?:fix|write|format|fmt|black|isort|pre-commit)\b| -w\b")
_GIT_REWRITES = vocabulary("checkout restore revert reset stash cherry-pick")
_SENDS_DATA = re.compile(r" (?:-[dFT]|--(?:data|form|upload|json))\b")
_OPERATES_A_PAGE = vocabulary("click press fill type")
_MANIFEST = re.compile(r"lock|package\.json|\.toml$")
_DATA_FILE = re.compile(r"\.(?:jsonl?|[ct]sv|xlsx|png|svg|pdf|html)$")
_ON_THE_WAY = {"commit": ("merge", "rebase", "am"), "install": ("get",)}


def obscure_step(change: Change) -> Step | None:
    """A call whose effects the log does not spell out."""
    backing = change.backing
    if job := next((s for s in backing.steps(Doing.DELEGATE) if _hands_over(change, s)), None):
        return job
    for step in backing.steps(Doing.CHANGE):
        if is_unknown_tool(step) or (_may_do_besides(change, step) and change.worked(step)):
            return step
    indirect = backing.steps(Doing.SCRIPT, Doing.FETCH, Doing.BUILD, *map(named, _REWRITERS))
    return next((step for step in indirect if _may_do(change, step)), None) or backing.opaque(0)


def _hands_over(change: Change, job: Step) -> bool:
    """To set a worker a job is to send, assign or transfer something to it."""
    workers = topic_of([*_WORKERS, *name_words(job.call.worker or "")])
    is_of_a_worker = not set(workers).isdisjoint(change.topic) and "human" not in change.topic
    return is_of_a_worker and change.verb in _HANDING_OVER and change.target is None


def _may_do_besides(change: Change, step: Step) -> bool:
    """A tool has side effects, may be told which state to set, or has a vendor's own name."""
    if (change.verb in _SIDE_EFFECTS and not change.own) or (
        "mcp" in step.names and not change.path
    ):
        return True
    is_open = not step.changed or (change.verb != "create" and not change.names_target(step))
    if change.path and is_open and change.path in text_of(step.call):
        return True  # Such as move_file, or an edit to a list of files.
    words = request_words(step)
    return Doing.EDIT not in step.doings and not VERBS[change.verb].marks.isdisjoint(words)


def _may_do(change: Change, step: Step) -> bool:
    """A script, a request or a package manager does more than its name says."""
    if step.commands and not step.names.isdisjoint(_ON_THE_WAY.get(change.verb, ())):
        return True
    if _may_generate(change, step):
        return True
    if step.doings.isdisjoint({Doing.SCRIPT, Doing.FETCH}):
        return change.is_an_edit and _may_rewrite(change, step)
    words = rough_words(step.line) if step.line else request_words(step)
    writes = not _WRITING_METHODS.isdisjoint(words) or _SENDS_DATA.search(step.line)
    operates = not step.names.isdisjoint(_OPERATES_A_PAGE)
    if Doing.FETCH in step.doings and (writes or operates) and not change.path:
        return True
    if change.is_an_edit and Doing.UNSEEN in step.doings and not change.path:
        return True
    if change.path and change.verb == "create" and step.commands and change.names_target(step):
        return True  # Its output file.
    return bool(step.line) and not VERBS[change.verb].tools.isdisjoint(words)


def _may_generate(change: Change, step: Step) -> bool:
    """A script writes data that its command does not name, and a build lists its output."""
    if change.path is None or change.verb == "delete":
        return False
    if Doing.UNSEEN in step.doings and _DATA_FILE.search(change.path):
        return True
    return Doing.BUILD in step.doings and change.names_target(step) and bool(change.worked(step))


def _may_rewrite(change: Change, step: Step) -> bool:
    """Git, a formatter and an installer change files that their command need not name."""
    if not step.commands:
        return False
    if "git" in step.names and step.names & _GIT_REWRITES:
        return True
    if Doing.LINT in step.doings and change.verb in ("edit", "update"):
        return change.verb == "edit" or bool(_REWRITING.search(step.line))
    if step.names & _FILE_TOOLS and change.path:
        return change.names_target(step) or bool(step.names & {"tar", "unzip"})
    is_packaging = "git" not in step.names and step.names & _PACKAGE_TASKS
    return bool(is_packaging and _MANIFEST.search(change.path or ""))
