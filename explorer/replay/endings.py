"""How a call ended, by its output as well as its status: `pytest | tail` exits 0 on failure."""

import re
from dataclasses import dataclass
from functools import lru_cache

from explorer.replay.outputs import output_of
from explorer.trace.events import Result

_EDGE = 6_000  # Verdicts stand at the start or the end of an output.
_LONGEST_COMPLAINT = 400
_TRACEBACK_ROW = re.compile(
    r"^(?:[ \t]|Traceback|During|The above|[\w.]{0,80}(?:Error|Exception|Warning)).*", re.MULTILINE
)
_STATUS_NUMBER = re.compile(r"-?\d{1,10}")
_ERROR_OPENING = re.compile(
    r"""\W{0,5}(?:tool_use_)?(?:(?:error|failed)\b(?! [^\n:]{0,80} successfully)"""
    r"""(?!["']?:\s*(?:null|none|false|""|''|\[\]|\{\}|0\b))|fatal:"""
    r"|exit code [1-9]|your proposed edit has introduced|apply_patch verification failed"
    r"""|(?:success|ok)["']:\s*false|status["']:\s*["'](?:error|fail))""",
    re.IGNORECASE,
)
_REFUSAL = re.compile(
    r"""^\W{0,5}(?:(?:permission|access) denied|unauthori[sz]ed|forbidden|invalid\b|unable to"""
    r"""|cannot\b|could not|(?:request )?timed out|(?:http )?[45]\d\d:? (?-i:[A-Z]))"""
    r"""|^\{[^{\[]*"(?:status": ?"(?:error|fail|declined|rejected|denied)|success": ?false)""",
    re.IGNORECASE,
)
_CRASH = re.compile(
    r"^Traceback \(most recent call last\)|: command not found|: No module named "
    r"|^npm (?:ERR!|error)|^make(?:\[\d+\])?: \*\*\*|^fatal: |^ ! \[(?:remote )?rejected\]"
    r"|^CONFLICT \(",
    re.MULTILINE,
)
_NO_START = re.compile(r"\b(?:ModuleNotFound|Syntax|Indentation)Error\b|: command not found")
_COMPLAINT = re.compile(
    r"\b[Ff]ound [1-9]\d* errors?\b(?! \(\d+ fixed, 0 remaining)|^[1-9]\d* errors?\b"
    r"|\([1-9]\d* errors?,|BUILD FAIL|[Bb]uild failed"
    r"|(?:^[ \t]{0,20}|[:\]-] |fatal )error(?:\[\w+\]| TS\d+)?: "
    r"|Failed to compile|[Ww]ould reformat",
    re.MULTILINE,
)
_FAILED_CHECK = re.compile(r"\bFAIL(?:ED|URE)?\b(?![:=]? {0,9}0\b)|^AssertionError", re.MULTILINE)
_EXPECTED = re.compile(r"as expected|\(expected\)|expected (?:to )?fail|should fail", re.IGNORECASE)
_NOTHING = re.compile(
    r"not found|filenotfound|no such \w|does(?: not|n't) exist|cannot find"
    r"|no (?:\w+ )?(?:match(?:es)?|results?|files?|found)\b|no module named|found 0 |\b404\b"
    r"|could not find|not installed",
    re.IGNORECASE,
)
# A script that catches its own error exits 0, and prints only this.
_EMPTY_HANDED = re.compile(
    r"^(?:code output: ?)?(?:<\w+>){0,5}(?:\[errno|(?:an? )?(?:\w+ )?error\b|failed to|unable to"
    r"|could not|no [\w ]{1,40} found|(?:\d+ )?failed download|empty dataframe"
    r"|(?:columns|index): \[\]|<response \[[45]\d\d|[45]\d\d (?:forbidden|not found|unauthori"
    r"|too many|client error)|(?:permission|access) denied).*",
    re.IGNORECASE | re.MULTILINE,
)
_WRAPPING = re.compile(
    r"</?\w+>(?:\d+</\w+>)?|exit ?code:? \d+(?: \(.{0,30}\))?|code output:|observation:"
    r"|\(.{0,30}no (?:output|content)\)|\b(?:none|null)\b|[\W_]",
    re.IGNORECASE,
)

_PASSED = re.compile(
    r"\b(\d{1,9}) (?:tests? )?pass(?:ed|ing)\b|^\W{1,2}pass (\d{1,9})$"
    r'|"passed": ?(\d{1,9})\b|(?<!\d )\bPassed: +(\d{1,9})\b',
    re.MULTILINE,
)
_FAILED_IN_WORDS = re.compile(
    r"\b(\d{1,9}) (?:tests? )?(?:failed|failing|failures?|exceptions?)\b"
    r"(?! (?!in |out |of |and |with |test|spec|check|case)[a-z])"  # Not "3 failed logins".
)
_FAILED_IN_FIELDS = re.compile(
    r'"failed": ?(\d{1,9})\b|\bFailed: +(\d{1,9})(?=,|$)'
    r"|\b(\d{1,9}) errors? in [\d.]+ ?s|[(, ](?:[Ff]ailures|[Ee]rrors)(?:=|: )(\d{1,9})\b"
    r"|^\W{1,2}fail (\d{1,9})$",
    re.MULTILINE,
)
# The code under test logs failures of its own: "sync done: 40 sent, 3 failed".
_SUMS_UP_TESTS = re.compile(
    r"^\W*\d+ (?:fail|exception)|\b(?:pass(?:ed|ing)|summary|total"
    r"|(?:test|spec|check|case|example|scenario|suite|result)s?)\b(?![/.]\w)",
    re.IGNORECASE,
)
# A test's name can speak of failure too.
_ONE_TEST_PASSED = re.compile(r"^\s*[✓✔√] (?!\d)|::.* PASSED\b|\.\.\. ok$|^\s*(?:ok \d|--- PASS)")
_STATUS_OPENING = re.compile(r"\W{0,5}(?:error: )?exit code [1-9]", re.IGNORECASE)
_SKIPPED = re.compile(r"\b(\d{1,9}) (?:skipped|xfailed|xpassed|flaky|subtests|pending|ignored)\b")
_NO_COUNT = re.compile(r"expected failures=\d+|(?<=\d),(?=\d{3}\b)")  # And a thousands mark.
_RAN = re.compile(
    r"^Ran (\d{1,9}) tests? in|\b(\d{1,9}) examples?, |Tests run: (\d{1,9})", re.MULTILINE
)
_OF_A_TALLY = re.compile(r"\d|tests")
_NONE_RAN = re.compile(r"no tests ran|No tests found")


@dataclass(frozen=True, slots=True)
class Tally:
    """A test runner's own summary."""

    passes: tuple[int, ...]  # One count for each summary line.
    failed: int
    skipped: int

    @property
    def passed(self) -> int:
        return sum(self.passes)


@lru_cache(maxsize=256)
def tally_of(result: Result) -> Tally | None:
    rows = _edges(result).split("\n")  # Most hold no count, and are the slower part to search.
    rows = [row for row in filter(_OF_A_TALLY.search, rows) if not _tells_of_a_pass(row)]
    text = _NO_COUNT.sub("", "\n".join(rows))
    summaries = "\n".join(filter(_SUMS_UP_TESTS.search, filter(_FAILED_IN_WORDS.search, rows)))
    failed = sum(_counts(_FAILED_IN_WORDS, summaries) + _counts(_FAILED_IN_FIELDS, text))
    passes = _counts(_PASSED, text) or [max(0, ran - failed) for ran in _counts(_RAN, text)]
    if passes or failed or _NONE_RAN.search(text):
        return Tally(tuple(passes), failed, sum(_counts(_SKIPPED, text)))
    return None


def has_failed(result: Result) -> bool:
    """Whether the call itself failed, by its status or the way its output opens."""
    status = str(result.status)
    if _STATUS_NUMBER.fullmatch(status) and result.ok is None:
        return int(status) != 0 and not 200 <= int(status) < 400
    return result.ok is False or bool(_ERROR_OPENING.match(result.text.lstrip()[:200]))


def exited_badly(result: Result) -> bool:
    """By its status alone, since an output may open with an error that the program only logged."""
    if result.ok is None and not _STATUS_NUMBER.fullmatch(str(result.status)):
        return bool(_STATUS_OPENING.match(result.text))
    return not result.ok and has_failed(result)


def was_refused(result: Result) -> bool:
    """For a call that asks for a change. From a look-up, the same words could be the data."""
    return bool(_REFUSAL.match(result.text.lstrip()[:300]))


def shows_crash(result: Result) -> bool:
    return bool(_CRASH.search(_edges(result)))


def never_started(result: Result) -> bool:
    return has_failed(result) and bool(_NO_START.search(_edges(result)))


def shows_complaints(result: Result) -> bool:
    """Whether a compiler, a linter or a type checker reported errors."""
    return bool(_COMPLAINT.search(_edges(result)))


@lru_cache(maxsize=256)
def failed_checks(result: Result) -> tuple[str, ...]:
    """The lines on which a script or a runner reports a failure that it did not expect."""
    lines = filter(_FAILED_CHECK.search, _edges(result).splitlines())
    return tuple(
        line for line in lines if not _EXPECTED.search(line) and not _tells_of_a_pass(line)
    )


def is_blank(result: Result) -> bool:
    text = output_of(result)
    return len(text) < 300 and not _WRAPPING.sub("", text)


def has_output(result: Result) -> bool:
    """Whether the call returned something to learn from, even if it then crashed."""
    if not has_failed(result):
        is_short = len(result.text) < _LONGEST_COMPLAINT
        return not is_short or bool(_WRAPPING.sub("", _EMPTY_HANDED.sub("", result.text)))
    return len(_TRACEBACK_ROW.sub("", _edges(result))) > _LONGEST_COMPLAINT


def found_nothing(result: Result) -> bool:
    text = output_of(result)
    return is_blank(result) or bool(_NOTHING.search(text[:200]) or _NOTHING.search(text[-300:]))


def _tells_of_a_pass(row: str) -> bool:
    return len(row) < _LONGEST_COMPLAINT and bool(_ONE_TEST_PASSED.search(row))


def _edges(result: Result) -> str:
    text = output_of(result)
    if len(text) > 2 * _EDGE:
        text = f"{text[:_EDGE]}\n{text[-_EDGE:]}"
    return text.replace("\r", "")


def _counts(pattern: re.Pattern[str], text: str) -> list[int]:
    return [int(match[match.lastindex or 0]) for match in pattern.finditer(text)]
