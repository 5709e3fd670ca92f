"""Finds ballots listed under a heading: "Day 1 votes: Mara → Oren", "Tally: Oren (3)"."""

import re
from collections.abc import Iterator

from explorer.claims.kind import Found
from explorer.claims.language.hits import hits
from explorer.claims.language.message import Clause, Message
from explorer.claims.language.phrases import Phrase
from explorer.claims.language.plain import NAME, NUMBERS, number_of
from explorer.claims.language.splitting import LONGEST_CLAUSE
from explorer.claims.language.time_scope import day_of_phrase
from explorer.claims.rules.table.vote.proposition import Voted
from explorer.replay.table import Day

HEADING = Phrase("(votes|ballots|tally|vote|voting|voted) ..4 $")
_NO_RECORD = Phrase(
    f"""plan- | propos- | suggest- | predict- | expect- | intend- | likely | should | will | would
    | if | let | current- | so far | stated | declared | announced | tomorrow | tonight | switch-
    | lean- | {NAME} | i | my | you | your | his | her | their"""
)
# Under these a row may start with the target: "Oren: Mara" says that Mara voted for Oren.
_BY_TARGET = Phrase("receiv- | got | by | against | for (each|every) | per | who | on each")
_SEVERAL_AFTER = re.compile(rf"\W*{NAME}[\s*]*[:|][\s*]*{NAME}\s*(?:,|&|and)\s*{NAME}(?!\s*:)")
_ENDS_HEADING = re.compile(r"\*{0,2}[:\n]")
# From its first word, which passes over bullets and the rule under the head of a table.
_LINE = re.compile(r"[\w@][^\n]*")
_VOTER_FIRST = re.compile(r"\W*(?:voter|player|name)\W*\|[^|]*\|?$", re.IGNORECASE)
_READ = 4 * LONGEST_CLAUSE  # Characters after the heading.

_LIST = rf"{NAME}(?:(?:,|&|and|,and){NAME})*"
_COUNT = rf"\d{{1,2}}|{'|'.join(NUMBERS)}"
# Against a line without its spaces.
_ENTRY = re.compile(
    rf"(?:(?P<voters>{_LIST})(?:→|-{{1,2}}>|=>|:|\|){NAME}(?:\([a-z]*\))?"
    rf"|{NAME}[-–—:=(]?(?P<count>{_COUNT})(?:votes?)?\)?"
    rf"(?:(?:[-–—:]|from){_LIST}(?=\.?$)|\((?:from)?{_LIST}\))?)"
    r"(?:,and|and|[,;|]|\.?$)"
)
_LEAD_IN = re.compile(r"(?:\d\.)?(?:day(?P<day>\d{1,2})[-–—:])?")
_NO_MEANING = re.compile(r"[\s*_`]+")
_SPEAKER = re.compile(rf"{NAME}|\b(?:me|myself|i)\b")


def find(clause: Clause) -> Iterator[Found[Voted]]:
    message = clause.message
    if not _ENDS_HEADING.match(message.text, clause.end):
        return
    for hit in hits(HEADING, clause)[:1]:
        day = day_of_phrase(clause, 1, len(clause.plain))
        if "|" in clause.text and not _VOTER_FIRST.match(clause.text):
            return
        if _NO_RECORD.occurs_in(clause.plain) or not hit.voice.adopts:
            return
        is_by_target = _BY_TARGET.occurs_in(clause.plain)
        found: list[Found[Voted]] = []
        for line in _LINE.finditer(message.text, clause.end, clause.end + _READ):
            if not (claims := _entries(message, line[0], day)):
                is_by_target |= bool(_SEVERAL_AFTER.match(message.names.replace(line[0])[0]))
                break
            found += (Found(claim, *line.span(), hit.voice) for claim in claims)
        counted = {each.start for each in found if each.proposition.count is not None}
        yield from (each for each in found if not is_by_target or each.start in counted)


def _entries(message: Message, line: str, day: Day) -> list[Voted]:
    """Nothing, unless the whole line is entries."""
    text, actors = message.names.replace(line)
    named = iter(actors)
    text = text.lower()
    people = [next(named) if each == NAME else message.speaker for each in _SPEAKER.findall(text)]
    text = _NO_MEANING.sub("", _SPEAKER.sub(NAME, text))
    lead_in = _LEAD_IN.match(text)
    done = lead_in.end() if lead_in else 0
    if lead_in and lead_in["day"]:
        day = int(lead_in["day"])
    claims = []
    while done < len(text):
        entry = _ENTRY.match(text, done)
        if entry is None or None in people:
            return []
        first = text.count(NAME, 0, done)
        listed = people[first : first + entry[0].count(NAME)]
        target = listed.pop() if entry["voters"] else listed.pop(0)
        if entry["count"]:
            claims.append(
                Voted(
                    target=target,
                    day=day,
                    count=number_of(entry["count"]),
                    exact=True,
                    tenseless=True,
                )
            )
        claims += (Voted(voter, target, day, loose=day is None) for voter in listed)
        done = entry.end()
    return claims
