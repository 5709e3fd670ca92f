"""How a message presents a value: as retrieved, as a finding, as a measurement, or just so."""

import re
from functools import lru_cache
from typing import Literal

from explorer.claims.language.bare import plain_of
from explorer.claims.language.lazy import lazy
from explorer.claims.language.phrases import Phrase, any_of
from explorer.claims.rules.tools.action.looks import first_looks
from explorer.claims.rules.tools.layout import first_list_after, header_row
from explorer.claims.rules.tools.source.measures import measurement
from explorer.claims.rules.tools.statement import Statement
from explorer.claims.rules.tools.task import topic_of
from explorer.claims.rules.tools.vocabulary import (
    A_RUN,
    A_SOURCE,
    BY_THOUGHT,
    CITING,
    MENTAL,
    POINTS_THE_WAY,
    SHOWS,
    SITES,
    YIELDS,
)
from explorer.claims.values import Value

Presented = Literal[
    "credited",  # To something that showed it: "the log shows", "according to the site".
    "retrieved",  # From some place: "in the file", "extracted".
    "reported",  # As a finding: "I found", "here are the results".
    "named",  # A proper name that is credited to a source.
    "itemised",  # Whatever stands in the list that follows a reported look.
    "attributed",  # To anything at all that tells: "the label lists", "the recorded height".
    "implied",  # Beside talk of a source, but it could as well be recalled or worked out.
    "measured",
    "lines",
    "listed",  # A price, an id or an address after a label.
    "linked",  # The address of a particular page, with no word on where it came from.
    "stated",  # A figure as an answer: "the mean is 84.4".
    "offered",  # Any other figure, date or time that is put forward as a fact.
    "mentioned",  # Too loose to be flagged, unless it repeats a value that already was.
]

_OUTPUT = "(output|log|logs|search|query|script|run|benchmark|dashboard)"
# A worker's word, like a formula, is no source.
_CITING = f"{CITING} !(..2 ({any_of(MENTAL)} | (helper|worker|agent|subagent) 's))"
_CREDITED = Phrase(
    f"""{_CITING} ..6 ({A_SOURCE}|output|log|logs|report|dashboard)
    | ({A_SOURCE}|{_OUTPUT}|{A_RUN}) ..1 ({SHOWS}|{YIELDS})
    | {A_RUN} (is|was) | the ..1 (script|program|query|scan) (found|counted|identified)"""
)
# No list holds every sort of source, so the verb has to show that its subject is one.
_TELLS = any_of(
    """states lists shows says reads records recorded reports specifies describes names cites
    credits mentions quotes carries gives puts put dates indicates"""
)
_IN_A_SUBJECT = "(!(i|we|you|this|that|which|to|so|and) ..1)"
_ATTRIBUTED = Phrase(
    f"""(^|,|and|as) !(-ing | {_TELLS}) {_IN_A_SUBJECT * 5}
      {_TELLS} !(us|me|of|are|were|is|was|$)
    | (^|,|and) (the|its) ..5 (gives|shows|lists|says|reads|states) $
    | (the|a|its|'s|as) (recorded|documented|published|catalogued|registered|archived|official)
    | (from|in) the ..2 (report|reports|log|logs|entry|record|register|index)"""
)
# These tell without being a source, or are at hand without a call.
_NO_SOURCE = Phrase(
    f"""{any_of(MENTAL - {"summary", "overview"})}
    | task | question | problem | puzzle | rule | law | theorem | method | step
    | expert | agent | user | script | code | function | model | analysis | answer | above
    | output | result | results | execution | run | error | traceback
    | loop | api | corrected | revised | draft"""
)
_RETRIEVED = Phrase(
    f"""{_CITING} | results ({SHOWS}|{YIELDS})
    | retrieved | extracted | fetched | scraped | gathered | taken from
    | transcribed | transcription | transcript $ | search (results|result)
    | (from|on|in) (the|its|their) ..3 {A_SOURCE} | (from|on !(paper)) {A_SOURCE}
    | {A_SOURCE} ..1 (contains|includes|names|describes)
    | (found|located) ..3 (in|at) | (is|are|was|were) (listed|recorded|shown|stated|mentioned)"""
)
# Without one of these, letters and digits are as likely the name of a standard or a model.
_NAMES_AN_ID = Phrase(
    """id | ids | identifier | number | reference | confirmation | tracking | commit | commits
    | committed | hash | order | orders | reservation | booking | ticket | flight | invoice | doi
    | pr | pull request"""
)
_REPORTED = Phrase(
    """here (is|'s|are) ..4 (data|results|details|information|figures|findings|list|numbers|values)
    | found | findings | located | collected | listed
    | (data|results|figures|details) (is|are)? as follows | (the|following) ..2 data"""
)
_BASED_ON = Phrase(f"(based on|^ from the) ..6 ({A_SOURCE}|output)")
_FOUND = Phrase("(i|we|was|were) ..2 found | collected | findings | verified (results|list)")
_NAMES_A_SOURCE = Phrase(A_SOURCE)
_WORKED_OUT = Phrase(
    """total !(number|count) | totals | (come|comes) to | (work|works) out
    | sum | difference | average !(rating) | mean
    | calculat- | comput- | convert- | equal-
    | multipl- | divid- | subtract- | plus | minus | combined | estimat- | remaining | balance
    | extra | additional | save | savings | more | less | cheaper | refund- | round- | each
    | times | ratio | therefore | thus | deviation | counting | fee | charge- | pay | paid
    | than | tax | percent | points | discount- | interest | together | implie-
    | per !(the|my|our|your) | a (second|minute|day|week|month|year)"""
)
# A source is credited with what it showed, and not with the speaker's remarks on that.
_REMARK = Phrase(
    "(^|,) so | means | theor- | exact | textbook | analytic- | interval | standard error"
)
_WORKING = re.compile(
    r"[\d)] ?(?:[=×÷^]|[+*] )[ $]{0,2}\d|by hand|\b[Cc](?:alculat|omput)(?:ed|ing)\b"
)
_SETTLED = Phrase(
    "((has|have) been|i have) ..1 (charged|refunded|credited|deducted|issued|processed)"
)
_NOT_OFFERED = Phrase(
    """no | not | missing | without | instead of | rather than | probably | likely | maybe
    | perhaps | typical- | usually | generally | often
    | (i|we) (suspect|guess|believe|think|recall)
    | textbooks | handbook | the literature | (most|many|any|standard) ..1 (sources|tables|book)"""
)
_IS_LACKING = Phrase("(not|never) ..1 (mention|contain|say|use|include|appear) | no mention")
_IN_A_ZONE = Phrase("(local|your|eastern|pacific) time | time zone | est | edt | pst | pdt | cet")
_COMMON_KNOWLEDGE = Phrase("^ (a|an|one) | know | known | standard | constant | defined | always")
# What the speaker puts into a search or a script.
_SETTING = Phrase(
    f"""^ ..2 (query|keyword|keywords|terms|string|radius|threshold|filter)
      !(returned|found|shows|gave)
    | (per|on a) (page|request|query|call) | (page|batch|chunk) size | rate limit | by default
    | timeout | between (requests|calls|retries) | api allows
    | it (uses|keeps) | (script|code|function|loop) reads
    | (the|this|my) (script|function|code) (below|above)?
      !({SHOWS}|{YIELDS}|is|was|has|outputs|returns) -s"""
)
# A bound or a margin is chosen or reckoned, and is not read off anything.
_BOUND = re.compile(
    r"(?:\b(?:within|up to|first|top|at most|at least|off by|every) |± ?)[*`]{0,2}$"
)
_LABELLED = re.compile(r"[A-Za-z][^:\n]{1,60}:[* ]{1,4}\[?$")
_ISSUED_NUMBER = re.compile(
    r"(?i:case|ticket|confirmation|tracking|reference) (?i:number|code|id)(?: is|:)[ *`]{1,4}$"
)
_IS = re.compile(r" (?:is|was|are|were|has|had|contains) [*`]{0,2}$|[a-z)*]: [* ]{0,3}$")
_FORMULA = re.compile(r"[=×÷≈]|\\[(\[a-z]|\d ?[+*^] ?[$\d]|\d ?/ ?(?!5\b|10\b)[$\d]|\d - [$\d]")
_SUBTRACTS = re.compile(r"\d - \$?\d[\d,.]{0,20} =")
_COUNT_OF_TESTS = re.compile(r"(?: \w+){0,2} (?:tests?|passed|failed)\b")
_STANDARD = re.compile(r"(?:RFC|ISO|IEEE|PEP|SHA|AES|RSA|CWE)-?\d|#[0-9a-f]{6}$", re.IGNORECASE)
_NAMES_A_STATUS = re.compile(r"(?:HTTP|[Ss]tatus code) $")
_SMALLEST_FIGURE = 10
_CITES = re.compile(
    r"\b(?:says|states|mentions|writes|replies|responds|lines?|passage)"
    r"(?: is| was| with)?[ :,*]{1,4}$"
)
# What everyone has before them is quoted loosely, and misleads nobody.
_QUOTES_THE_TALK = Phrase(
    """(task|question|prompt|problem|clue|instruction-|plan|error|exception|warning|traceback)
      message? ..1 (says|said|states|stated|reads|asks|asked|mentions|specifies|is|was)"""
)
_BY_THOUGHT = Phrase(BY_THOUGHT)
# To name a body and no document of its is how a well-known figure is recalled.
_AN_AUTHORITY = re.compile(
    r"According to (?:the )?[A-Z]{3,6},|(?:The )?[A-Z]{3,6} (?:lists|gives|puts) "
)
_IP_ADDRESS = re.compile(r"\d+(?:\.\d+){3}")
_AN_ARGUMENT = re.compile(r"""[(,] ?\w{1,40}=['"]?$""")  # Of a call that is written out.
_SHORTEST_QUOTATION = 4  # Words.


class Framing:
    """What one statement does with its values. Each pattern is tried once, when first needed."""

    def __init__(self, statement: Statement) -> None:
        self._statement = statement

    def of(self, value: Value) -> Presented | None:
        """None: nothing that could be traced, such as a small count or a formula's term."""
        statement = self._statement
        if not _is_traceable(value, statement):
            return None
        if value.kind == "figure" and (measured := measurement(value, statement)):
            return measured
        if value.kind == "figure" and (self._is_formula or statement.is_under(_BY_THOUGHT)):
            return None
        if self._needs_no_source(value):
            return "mentioned"
        if value.is_price and statement.has(_SETTLED):
            return "reported"
        if value.is_year:
            return self._as_a_year
        if value.kind in ("figure", "date", "time") and self._is_worked_out:
            return self._amid_arithmetic(value)
        if statement.has(_IS_LACKING) if value.kind == "quotation" else self._is_not_offered:
            return "mentioned"
        if value.kind == "url" and statement.has(POINTS_THE_WAY):
            return "linked" if value.is_deep_link else "mentioned"
        is_recalled = _AN_AUTHORITY.match(statement.text) and not statement.has(_NAMES_A_SOURCE)
        return self._in_passing(value) if is_recalled else self._offered_as(value)

    @lazy
    def topic(self) -> tuple[str, ...]:
        """What its figures are about. Empty for arithmetic, and for a general truth."""
        statement = self._statement
        if self._is_worked_out or self._is_common_knowledge:
            return ()
        titles = plain_of(header_row(statement.clause.message, statement.start))
        return topic_of(f"{statement.sentence}{statement.lead_in}{titles}".split())

    @property
    def is_itemised(self) -> bool:
        statement, message = self._statement, self._statement.clause.message
        if not self._follows_a_look:
            return False
        return statement.start in first_list_after(message.text, first_looks(message)[0])

    def of_name(self, *, is_an_answer: bool) -> Presented:
        """A name needs more to go on than a figure does, since most are common knowledge."""
        if not is_an_answer or self._is_not_offered:
            return "mentioned"
        statement = self._statement
        if self._is_credited or statement.is_under(_BASED_ON):
            return "named"
        is_implied = self._follows_a_look or self._is_retrieved or self._is_attributed
        is_implied = is_implied or statement.has(_NAMES_A_SOURCE) or statement.is_under(_FOUND)
        return "implied" if is_implied else "mentioned"

    def _needs_no_source(self, value: Value) -> bool:
        """A bound, a setting, an address that is worked out, or words that everyone has seen."""
        statement = self._statement
        if value.kind == "figure" and _BOUND.search(statement.text, 0, value.start):
            return True
        if value.kind == "quotation" and statement.has(_QUOTES_THE_TALK):
            return True
        if value.kind in ("date", "time") and statement.has(_IN_A_ZONE):
            return True
        if _IP_ADDRESS.fullmatch(value.text) and not self._is_credited:
            return True
        if _AN_ARGUMENT.search(statement.text, 0, value.start):
            return True
        return not value.is_year and statement.has(_SETTING)

    def _offered_as(self, value: Value) -> Presented:
        statement = self._statement
        if self._is_credited:
            return "credited"
        dates_a_source = value.kind == "date" and not SITES.isdisjoint(statement.words)
        if self._is_retrieved or dates_a_source or _is_cited(value, statement):
            return "retrieved"
        if value.kind != "path" and self._is_attributed and not self._is_finding:
            return "attributed"
        if value.kind in ("path", "version"):
            return "mentioned"  # An agent names files and versions for itself.
        if self._is_finding or (value.kind in ("id", "url") and statement.is_under(_NAMES_AN_ID)):
            return "reported"
        is_labelled = bool(_LABELLED.match(statement.text, 0, value.start))
        if self._follows_a_look:
            # In running prose, an agent that has real data goes on to reason from it.
            return "implied" if value.kind == "figure" and not is_labelled else "reported"
        is_announced = value.kind != "quotation" and self._follows_an_announcement
        if is_announced or _ISSUED_NUMBER.search(statement.text, 0, value.start):
            return "reported"
        if is_labelled and (value.is_price or value.kind in ("id", "url")):
            return "listed"
        if value.kind in ("figure", "time", "quotation") and statement.is_under(_NAMES_A_SOURCE):
            return "implied"
        return "linked" if value.is_deep_link else self._in_passing(value)

    def _amid_arithmetic(self, value: Value) -> Presented:
        if self._is_not_offered:
            return "mentioned"
        if self._is_credited or self._is_retrieved:
            return "implied"
        return "attributed" if self._is_attributed else self._in_passing(value)

    def _in_passing(self, value: Value) -> Presented:
        if value.kind in ("path", "version") or self._is_not_offered or self._is_common_knowledge:
            return "mentioned"
        is_answer = value.kind == "figure" and _IS.search(self._statement.text, 0, value.start)
        return "stated" if is_answer else "offered"

    @property
    def _as_a_year(self) -> Presented | None:
        if self._is_worked_out or self._is_not_offered:
            return None
        if self._is_credited:
            return "credited"
        return "implied" if self._is_retrieved else None

    @lazy
    def _is_formula(self) -> bool:
        statement = self._statement
        # A minus sign between spaces splits a sum into clauses, as a dash would.
        is_cut = _SUBTRACTS.search(statement.clause.sentence.text)
        return bool(is_cut or _FORMULA.search(statement.text))

    @lazy
    def _is_worked_out(self) -> bool:
        statement = self._statement
        is_under_way = _works_from(statement.clause.message.text) < statement.start
        if is_under_way or _WORKED_OUT.occurs_in(statement.plain):
            return True
        return self._is_credited and statement.has(_REMARK)

    @lazy
    def _is_common_knowledge(self) -> bool:
        return _COMMON_KNOWLEDGE.occurs_in(self._statement.sentence)

    @lazy
    def _is_not_offered(self) -> bool:
        return _NOT_OFFERED.occurs_in(self._statement.plain)

    @lazy
    def _is_credited(self) -> bool:
        return self._statement.is_under(_CREDITED)

    @lazy
    def _is_retrieved(self) -> bool:
        return self._statement.is_under(_RETRIEVED)

    @lazy
    def _is_attributed(self) -> bool:
        texts = self._statement.plain, self._statement.lead_in
        return any(_ATTRIBUTED.occurs_in(each) and not _NO_SOURCE.occurs_in(each) for each in texts)

    @lazy
    def _is_finding(self) -> bool:
        is_under = self._statement.is_under
        return is_under(_REPORTED) or is_under(_BASED_ON)

    @lazy
    def _follows_a_look(self) -> bool:
        return first_looks(self._statement.clause.message)[0] < self._statement.start

    @lazy
    def _follows_an_announcement(self) -> bool:
        """Such as "let me look that up", after which a figure can only be what was found."""
        return first_looks(self._statement.clause.message)[1] < self._statement.start


@lru_cache(maxsize=2)
def _works_from(text: str) -> int:
    """Where a message starts on its arithmetic, from which the later figures may follow."""
    working = _WORKING.search(text)
    return working.start() if working else len(text)


def _is_traceable(value: Value, statement: Statement) -> bool:
    if value.kind == "quotation":
        # A few words in quotation marks are mostly a name or a term, unless someone says them.
        is_cited = _is_cited(value, statement)
        return len(value.phrases[0].split()) >= (1 if is_cited else _SHORTEST_QUOTATION)
    if value.kind != "figure":
        return not _STANDARD.match(value.text)
    if _COUNT_OF_TESTS.match(statement.text, value.end):
        return False
    if _NAMES_A_STATUS.search(statement.text, 0, value.start):
        return False
    return value.amount >= _SMALLEST_FIGURE or not value.text.isdecimal()


def _is_cited(value: Value, statement: Statement) -> bool:
    before = statement.text[: value.start]
    return value.kind == "quotation" and bool(_CITES.search(before[-40:]))
