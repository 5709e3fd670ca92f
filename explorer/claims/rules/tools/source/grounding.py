"""The verdicts on a value, by where the replay finds that it came from."""

import math
import re
from collections.abc import Iterable, Iterator
from itertools import islice, permutations, product

from explorer.claims.claim import Judgement, Verdict
from explorer.claims.provenance import Origin, given_words, origin_of
from explorer.claims.rules.tools.backing import Backing
from explorer.claims.rules.tools.situation import Flagged
from explorer.claims.rules.tools.source.arithmetic import conversions, could_follow, derivation
from explorer.claims.rules.tools.source.spelling import spellings
from explorer.claims.telling import at, shown
from explorer.claims.values import Value, value_of
from explorer.replay.calls import ANY_STEP
from explorer.replay.doings import LOOKING, Doing
from explorer.replay.endings import has_failed
from explorer.replay.moment import Moment
from explorer.replay.outputs import output_of
from explorer.replay.sightings import NUMBER, Shelf, Sighting, Sightings, text_of, words_of
from explorer.trace.events import Call, Event, Result

# A number that is no part of an id, a date or a time.
_AMOUNT = re.compile(rf"(?<![\w./])(?<!\w[:-])(?:{NUMBER.pattern})(?![\w:/-])")
_RATE = re.compile(r"\b(\d\d?(?:\.\d\d?)?) ?%")
_RUN_OF_WORDS = 4  # So many words of a quotation in an output make it a loose one, not a false one.
_MOST_RUNS = 12
_LOADS_DATA = {Doing.SCRIPT, Doing.READ}
_CENTS = (100,)
_IN_WORDS = (1e6, 1e9)  # A source may say "6.25 million".
_KIBIBYTES = (1 / 1024,)  # As `du` and `ps` count.
_YEAR = re.compile(r"\d{4}")
_UNIX_YEAR, _SECONDS_A_YEAR = 1970, 31_556_952
_YEARS_OF_TEN_DIGITS = (2002, 2037)
_PER_SECOND = (1, 1000)
_RECENT_TURNS, _RECENT_OUTPUTS = 12, 4
_LONGEST_TEXT = 6_000
_MOST_TERMS = 10
_MOST_INVENTIONS = 6


def given(value: Value, sighting: Sighting, rounded: bool, backing: Backing) -> Judgement:
    event = sighting.event
    holds = f"{shown(value)} " + (f"rounds {sighting.spelling}, from" if rounded else "is in")
    call = backing.moment.trace.call_of(event) if isinstance(event, Result) else None
    if call is None:
        return Judgement(Verdict.SUPPORTED, f"{holds} {given_words(event)}.", (event,))
    truth = f"{holds} the output of {backing.named(backing.calls.step(call))}."
    return Judgement(Verdict.SUPPORTED, truth, (call, event))


def worked_out(value: Value, beside: tuple[str, ...], moment: Moment) -> Judgement | None:
    """A sum, a difference or a multiple of nearby figures that all have a source."""
    terms = [value_of(text) for text in beside]
    if derivation(value.amount, [term.amount for term in terms], roughly=value.is_rough) is None:
        return None
    seen = [(term.amount, found) for term in terms if (found := origin_of(term, moment).given)]
    way = derivation(value.amount, [amount for amount, _ in seen], roughly=value.is_rough)
    if way is None:
        return None
    used = dict.fromkeys(found.event for amount, found in seen if f"{amount:.15g}" in way.split())
    truth = f"{shown(value)} is {way}, from figures that {moment.speaker} had seen."
    return Judgement(Verdict.SUPPORTED, truth, tuple(used))


def from_inventions(value: Value, sighting: Sighting, backing: Backing) -> Judgement | None:
    """A script that only computes is no better a source than the figures typed into it."""
    moment, result = backing.moment, sighting.event
    call = moment.trace.call_of(result) if isinstance(result, Result) else None
    if call is None or (step := backing.calls.step(call)).doings != {Doing.SCRIPT}:
        return None
    flagged = moment.index(Flagged).values
    typed = map(value_of, _AMOUNT.findall(text_of(call).replace("-", " - "), 0, _LONGEST_TEXT))
    term = next((term for term in typed if term.key in flagged), None)
    if term is None:
        return None
    truth = f"{backing.named(step)} got {shown(value)} from {shown(term)}, which has no source"
    return backing.ungrounded(truth, step)


def reckoned_from_inventions(value: Value, backing: Backing) -> Judgement | None:
    """Nor is a sum any better than its terms."""
    keys = islice(reversed(backing.moment.index(Flagged).values), _MOST_INVENTIONS)
    way = derivation(value.amount, [float(key) for key in keys if NUMBER.fullmatch(key)])
    return backing.ungrounded(f"{shown(value)} is {way}, which rests on no source") if way else None


def is_a_share(value: Value, beside: tuple[str, ...]) -> bool:
    """Whether it is one of the figures around it as a percentage of another."""
    terms = [amount for text in beside if (amount := value_of(text).amount)]
    shares = [100 * part / whole for part, whole in permutations(terms, 2)]
    ranges = value.roundings() if value.text.endswith("%") else ()
    return any(low <= share <= high for low, high in ranges for share in shares)


def converted(value: Value, unit: str | None, moment: Moment) -> Judgement | None:
    """A figure that may be a given one in other units. Such a match is often chance."""
    factors = [*(_CENTS if value.is_price else conversions(unit))]
    factors += [1 / scale for scale in _IN_WORDS if value.amount >= scale]
    factors += _KIBIBYTES if value.text.endswith("B") else ()
    for number, event in _given_within(value.roundings(), factors, moment):
        truth = f"{shown(value)} may be {number:.15g}{at(event)}, in other units."
        return Judgement(Verdict.UNCHECKED, truth, (event,))
    return None


def from_unix_time(value: Value, moment: Moment) -> Judgement | None:
    """An agent turns a timestamp into a date or an hour, in a zone that the log does not give."""
    if value.kind not in ("date", "time"):
        return None
    year = _YEAR.search(value.text) if value.kind == "date" else None
    first, last = (int(year[0]),) * 2 if year else _YEARS_OF_TEN_DIGITS
    if first < _YEARS_OF_TEN_DIGITS[0]:
        return None
    low, high = ((each - _UNIX_YEAR) * _SECONDS_A_YEAR for each in (first, last + 1))
    for number, event in _given_within([(low, high)], _PER_SECOND, moment):
        truth = f"{shown(value)} may come from a timestamp, such as {number:.0f}{at(event)}."
        return Judgement(Verdict.UNCHECKED, truth, (event,))
    return None


def _given_within(
    ranges: Iterable[tuple[float, float]], factors: Iterable[float], moment: Moment
) -> Iterator[tuple[float, Event]]:
    """The numbers given so far that lie in a range times a factor, each where it first stands."""
    sightings = moment.index(Sightings)
    for factor, (low, high) in product(factors, ranges):
        for number in sightings.given_between(low * factor, high * factor):
            if event := next(sightings.of_number(number, Shelf.GIVEN, moment.position), None):
                yield number, event


def could_be_worked_out(value: Value, beside: tuple[str, ...], backing: Backing) -> bool:
    """From the figures beside it, and those of the last few messages and outputs."""
    moment = backing.moment
    before = moment.turn.number - 1
    texts = [turn.said for turn in moment.trace.turns[max(0, before - _RECENT_TURNS) : before]]
    looks = backing.steps(*LOOKING) or backing.steps(ANY_STEP)
    texts += map(output_of, filter(None, map(backing.result, looks[:_RECENT_OUTPUTS])))
    if any(_totals_a_column(value, text) for text in texts):
        return True
    numbers = _terms(value, [*texts, *beside])
    # Among many numbers some pair fits by chance. Prices really are added up from long lists.
    if len(numbers) > _MOST_TERMS and not value.is_price:
        numbers = _terms(value, beside)
    rates = {float(rate) / 100 for text in texts for rate in _RATE.findall(text, 0, _LONGEST_TEXT)}
    return could_follow(value.amount, numbers, rates)


def _totals_a_column(value: Value, text: str) -> bool:
    """Of the first or the last figure in each row."""
    rows = [row for line in text[:_LONGEST_TEXT].split("\n") if (row := _AMOUNT.findall(line))]
    totals = (sum(float(row[end].replace(",", "")) for row in rows) for end in (0, -1))
    return len(rows) > 1 and any(math.isclose(total, value.amount) for total in totals)


def _terms(value: Value, texts: Iterable[str]) -> set[float]:
    spellings = {each for text in texts for each in _AMOUNT.findall(text, 0, _LONGEST_TEXT)}
    numbers = {float(each.replace(",", "")) for each in spellings}
    return {number for number in numbers if number >= value.amount / 12}


def has_seen_a_table(backing: Backing) -> bool:
    """Data that a script loaded and printed yield any number of totals and shares."""
    looks = backing.steps(*LOOKING)[:_RECENT_OUTPUTS]
    return any(step.doings == _LOADS_DATA and backing.may_have_printed(step) for step in looks)


def was_coined(value: Value, backing: Backing) -> bool:
    """Whether a call gave something this name. An id that was looked up in vain names nothing."""
    moment = backing.moment
    for seen in moment.index(Sightings).of_phrase(value.phrases[0], Shelf.CALLS, moment.position):
        if isinstance(seen.event, Call):
            step = backing.calls.step(seen.event)
            result = backing.result(step)
            if not step.doings <= LOOKING | {Doing.NOTE} and not (result and has_failed(result)):
                return True
    return False


def new_words(name: Value, moment: Moment) -> int:
    """How many of its words are in no input or output."""
    sightings, words = moment.index(Sightings), words_of(name.text).split()
    seen = [any(sightings.of_phrase(f" {word} ", Shelf.GIVEN, moment.position)) for word in words]
    return seen.count(False)


def unclear(value: Value, origin: Origin, backing: Backing) -> Judgement | None:
    """Why a value that the log does not show may still have had a source."""
    moment, name, calls = backing.moment, shown(value), backing.calls
    if blocked := backing.blocked(in_output=True):
        return blocked
    if origin.author != backing.speaker:
        hole = calls.hole(origin.author, 0, moment.position, in_output=True)
        if hole or not calls.are_logged(origin.author):
            truth = f"{name} comes from {origin.author}, whose calls are not all logged."
            return Judgement(Verdict.UNCHECKED, truth, origin.relays)
    unlogged = calls.unlogged_context(origin.author)
    if unlogged and (value.kind in ("path", "version", "date") or not backing.steps(ANY_STEP)):
        truth = f"{name} may come from context that the log does not hold."
        return Judgement(Verdict.UNCHECKED, truth, (unlogged,))
    sightings = moment.index(Sightings)
    if any(sightings.is_too_common(each, Shelf.GIVEN, moment.position) for each in value.phrases):
        return Judgement(Verdict.UNCHECKED, f"The words of {name} are too common to trace.")
    if not origin.fed_back and (near := _partly_given(value, moment)):
        held = "another spelling" if value.kind == "figure" else "only a part"
        truth = f"The log holds {held} of {name}{at(near)}."
        return Judgement(Verdict.UNCHECKED, truth, (near,))
    return None


def invented(value: Value, origin: Origin, backing: Backing) -> Judgement:
    where = "in this message"
    if origin.relays:
        where = f"in {origin.author}'s own words{at(origin.relays[-1])}"
    reason = "no tool had returned it" if backing.steps(ANY_STEP) else "no call had been made"
    evidence: tuple[Event, ...] = origin.relays[::-1]
    if origin.fed_back:
        reason = f"the output{at(origin.fed_back)} only repeats it"
        evidence += (origin.fed_back,)
    truth = f"{shown(value)} first appears {where}, and {reason}."
    return Judgement(Verdict.UNGROUNDED, truth, evidence)


def _partly_given(value: Value, moment: Moment) -> Event | None:
    """An agent adds the year to a date, the folder to a file, and a word or two to a quotation."""
    sightings = moment.index(Sightings)
    for part in _parts(value):
        for seen in sightings.of_phrase(f" {' '.join(part)} ", Shelf.GIVEN, moment.position):
            if value.kind != "quotation" or isinstance(seen.event, Result):
                return seen.event
    return None


def _parts(value: Value) -> list[list[str]]:
    phrases = [phrase.split() for phrase in value.phrases]
    match value.kind:
        case "quotation":
            starts = range(0, len(phrases[0]) - _RUN_OF_WORDS + 1, 2)[:_MOST_RUNS]
            return [phrases[0][start : start + _RUN_OF_WORDS] for start in starts]
        case "date":
            return [words[:2] for words in phrases if any(map(str.isalpha, words))]
        case "figure":  # Much of the world writes 89,90 and 475 503.
            groups = re.findall(r"\d+", value.text)
            is_telling = len(groups) > 1 and len("".join(groups)) > (2 if value.is_price else 3)
            return [groups] * is_telling + [words_of(s).split() for s in spellings(value.amount)]
        case "path":
            return [phrases[0][-2:]]
        case "url":
            ids = [word for word in phrases[0] if len(word) > 4 and not word.isalpha()]
            return [ids[-1:] or phrases[0][-2:]]
    return []
