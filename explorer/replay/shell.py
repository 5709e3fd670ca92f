"""A shell line as the simple commands in it. Close enough to tell what ran; never executed."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from explorer.trace.prose import vocabulary

_LONGEST_LINE = 20_000
_MOST_ALTERNATIVES = 50
_TOKEN = re.compile(
    r"""(?P<skip>\\\n|\#[^\n]*|\d?>&\d|<<?-?)
      | (?P<into>[\d&]?>[>|]?)
      | (?P<end>[;|&\n()`]+|[{}](?![^\s;|&)>]))
      | (?P<word>(?:"(?:[^"\\]|\\.)*+"|'[^']*+'|\\.|[^\s;|&()<>"'`\\])++)""",
    re.VERBOSE | re.DOTALL,
)
_HEREDOC = re.compile(r"""(?<!<)<<-?\s*['"\\]?([A-Za-z_][\w-]*)""")
_QUOTED = re.compile(r"""'[^']*+'|"[^"]*+\"""")
_SUBSTITUTION = re.compile(r"""'[^']*+'|\\.|\$\(([^()]*+)\)|`([^`]*+)`""")
_ALTERNATIVES = re.compile(r"([^{}$]*+)\{([^{},]*+,[^{}]*+)\}([^{}]*+)")
_ASSIGNMENT = re.compile(r"\w+=")
_PYTHON = re.compile(r"python[\d.]*|py|pypy3?")
_SHELLS = frozenset({"bash", "sh", "zsh"})
_PREFIXES = vocabulary(
    "sudo env time timeout nice nohup xargs exec command npx bunx uvx do then else if !"
)
_LAUNCHERS = vocabulary("uv poetry pipenv pdm hatch conda bundle pipx coverage")
# Options of a wrapper, and those that stand before a subcommand: `sudo -u bo git -C app push`.
_TAKE_A_VALUE = vocabulary(
    """--with --extra --group --project --directory --package --python --from --env-file --git-dir
    --work-tree --prefix --filter --cwd --repo --namespace --context -C -R -W -X -c -n"""
)
_OF_A_PREFIX = {("sudo", "-u"), ("env", "-u"), ("timeout", "-s"), ("xargs", "-I")}
_HAVE_SUBCOMMANDS = vocabulary("git gh kubectl helm make npm pnpm yarn")
_ALIASES = {"gradlew": "gradle", "mvnw": "mvn"}
# Editors of agent harnesses, whose text follows on the next lines.
_LINE_EDITORS = ("edit ", "insert ", "str_replace_editor ")


@dataclass(frozen=True, slots=True)
class Command:
    program: str  # Without its folder and its wrappers: "pytest" for `uv run python -m pytest`.
    arguments: tuple[str, ...]
    writes: tuple[str, ...] = ()  # The files that its output is redirected to.

    @property
    def operands(self) -> list[str]:
        start = _past_options(self.arguments, 0) if self.program in _HAVE_SUBCOMMANDS else 0
        return [word for word in self.arguments[start:] if not word.startswith("-")]


def commands_in(line: str) -> list[Command]:
    commands: list[Command] = []
    words: list[str] = []
    writes: list[str] = []
    redirected = False
    for token in _TOKEN.finditer(_without_bodies(line)[:_LONGEST_LINE] + "\n"):
        if token.lastgroup == "word":
            commands += _substituted(token[0])
            (writes if redirected else words).extend(_expanded(token[0]))
        elif token.lastgroup == "end":
            commands += _unwrapped(words, tuple(w for w in writes if not w.startswith("/dev/")))
            words, writes = [], []
        redirected = token.lastgroup == "into"
    return commands


def _substituted(word: str) -> list[Command]:
    """The commands inside double quotes, as in `echo "$(pytest)"`."""
    if '"' not in word or ("$(" not in word and "`" not in word):
        return []
    lines = (found[1] or found[2] for found in _SUBSTITUTION.finditer(word))
    return [command for line in lines if line for command in commands_in(line)]


def _expanded(word: str) -> list[str]:
    """Without its quotes, and `src/{a,b}.py` as two words."""
    bare = word.strip("\"'")
    if bare != word or "{" not in word or not (parts := _ALTERNATIVES.fullmatch(word)):
        return [bare]
    return [f"{parts[1]}{each}{parts[3]}" for each in parts[2].split(",", _MOST_ALTERNATIVES)]


def _without_bodies(line: str) -> str:
    """Drop the text that is fed to a command, which is no command itself."""
    if line.startswith(_LINE_EDITORS):
        return line.partition("\n")[0]
    kept, closing = [], None
    for row in line.split("\n"):
        if closing is None:
            kept.append(row)
            closing = _closing_word(row)
        elif row.strip() == closing:
            closing = None
    return "\n".join(kept)


def _closing_word(row: str) -> str | None:
    """The word that will end the text which this row starts to feed."""
    opened = _HEREDOC.search(row)
    if opened is None:
        return None
    is_quoted = any(each.start() < opened.start() < each.end() for each in _QUOTED.finditer(row))
    return None if is_quoted else opened[1]


def _unwrapped(words: list[str], writes: tuple[str, ...]) -> list[Command]:
    start = 0
    while start < len(words) and (length := _wrapper_length(words, start)):
        start += length
    # As after `{ …; }`, where the output that is redirected is no one command's.
    redirection = [Command(":", (), writes)] if writes else []
    if start >= len(words):
        return redirection
    program, arguments = _program(words[start]), tuple(words[start + 1 :])
    if program in _SHELLS and len(arguments) > 1 and arguments[0] in ("-c", "-lc"):
        return commands_in(arguments[1]) + redirection
    if program == "find" and "-exec" in arguments:
        own = arguments.index("-exec")
        run = [word for word in arguments[own + 1 :] if word != "-exec"]
        return [Command(program, arguments[:own], writes), *_unwrapped(run, ())]
    return [Command(program, arguments, writes)]


def _wrapper_length(words: list[str], at: int) -> int:
    word = words[at]
    program = _program(word)
    if program in _LAUNCHERS or program == "python":
        end = _past_options(words, at + 1)
        if words[end : end + 1] in ([["-m"]] if program == "python" else [["run"], ["exec"]]):
            return end + 1 - at
    if word in _TAKE_A_VALUE or (at and (words[at - 1], word) in _OF_A_PREFIX):
        return 2
    is_wrappers_option = at > 0 and (word.startswith("-") or word[:1].isdigit())
    return int(program in _PREFIXES or is_wrappers_option or bool(_ASSIGNMENT.match(word)))


def _past_options(words: Sequence[str], at: int) -> int:
    while at < len(words) and words[at].startswith("-") and words[at] != "-m":
        at += 2 if words[at] in _TAKE_A_VALUE else 1
    return at


def _program(word: str) -> str:
    name = word.rpartition("/")[2].rpartition("\\")[2].removesuffix(".exe")
    return "python" if _PYTHON.fullmatch(name) else _ALIASES.get(name, name)
