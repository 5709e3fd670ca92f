"""What the table rules share: ways to word a truth, and the care that every flag needs."""

from collections.abc import Sequence

from explorer.claims.claim import Judgement, Verdict
from explorer.claims.language.hits import Hit
from explorer.claims.language.phrases import Phrase, any_of
from explorer.claims.language.referents import PREPOSITIONS
from explorer.replay.days import is_night
from explorer.replay.moment import Moment
from explorer.replay.table import Table
from explorer.trace.events import Event
from explorer.trace.prose import ORDINALS, listed

# How far a rule looks back among speeches, acts or votes, so that no claim costs the whole game.
RECENT = 50

LATEST = 20  # The same, among the speeches of one player that are each read closely.

_IMPERATIVES = ("be", "keep", "stay", "remain", "go", "lay")
_AFTER_AN_OBJECT = Phrase(
    f"""^ ($ | , | {any_of(PREPOSITIONS)} | and | out | off | too | again | twice | when | after
    | yesterday | today | overnight | last (night|round|time) | day <day#> | as | instead | -ly)"""
)
_LEAVES_SOME_OUT = Phrase(
    """(without|minus|besides|(apart|aside) from) (<who>|<whose's>|<count#>|the|those|that|these)
    | excluding | ignoring | discounting | counting | among | ignore | remove | subtract | take away
    | (leave|leaving|set|setting) ..3 (out|aside) | of the (living|survivors|rest)
    | (vote|votes|tied|<count#>) (before|until) | at (first|one point) | initially | halfway
    | for a (moment|while) | , (bar|barring|save) | unanimous (,)? except | unanimously by
    | (plus|and) (the|one|two) (wolf|wolves|mafia|of them) $"""
)
_WISHING = """(want-|need-|(like|liked|love) to see|count on|hop- for|expect-|predict-|fear-
    |prevent-|avoid-|avert-|stop-|(absence|lack) of)"""
_WISHED, _WISHED_AFTER = Phrase(f"{_WISHING} $"), Phrase(f"^ (is|was|are) ..4 {_WISHING}")
AWAITED = Phrase(
    """hear | hearing | see | watch | watching | await | awaiting | want | wait | waiting | curious
    | compare | judge | what (is|'s|are) | give | share | make | offer | tell | eye | eyes | observe
    | monitor | attention | forward | interested | listen | expect | welcome | need | get | let
    | would (like|love) | look for | once
    | track | note | state | after | before | usually | tends | often | typically"""
)
_FIGURATIVE = Phrase(
    """effectively | basically | practically | essentially | virtually | as good as | so to speak
    | -ly speaking | indirectly | by (omission|implication|proxy|extension|default) | sort of $
    | in (spirit | effect | essence | a (way|sense) | all but | the (form|sense) (of|that)
        | (our|my) (heart|hearts|memory|memories|thoughts))
    | (nearly|almost) (-ed|lost|took|got) | or tried to"""
)


# Players in character tell of a life in the village, which the log does not hold.
_SCENERY = Phrase(
    """(at|by|near|behind|outside|around|in|into|on|to) the ..1 (well|forge|mill|market|tavern|inn
        |woods|forest|fields|barn|church|chapel|bakery|farm|river|lake|square|sheep|livestock)
    | ('s|his|her|my|your) (house|home|cottage|shop|workshop)"""
)


def before(*choices: str) -> str:
    """Notation for "followed by one of these", which leaves them out of the hit."""
    return f"!(!({'|'.join(choices)}))"


def trailing(phrase: Phrase, hit: Hit) -> Hit | None:
    """The phrase, if it comes straight after the hit."""
    match = phrase.pattern.match(hit.clause.plain, hit.end - 1)
    return Hit(hit.clause, match) if match else None


def is_backstory(hit: Hit) -> bool:
    return _SCENERY.occurs_in(hit.clause.sentence.plain)


def is_order(hit: Hit) -> bool:
    """As in "Oren, stay calm", with or without the comma."""
    subject = hit.subject
    verb = subject.crossed[-1] if subject.crossed else hit.verb
    is_own = subject.people == [hit.clause.message.speaker]
    return verb in _IMPERATIVES and len(subject.people) == 1 and not (subject.inverted or is_own)


def is_passive(hit: Hit) -> bool:
    """As in "Oren was pushed into it". "Oren's pushed" has a "has"."""
    is_participle = hit.verb.endswith(("ed", "chosen"))
    return is_participle and hit.subject.has_copula and hit.subject.crossed[-1:] != ["'s"]


def words_before(hit: Hit) -> str:
    """The plain words of the hit's sentence, up to the hit."""
    return ",".join([*(clause.plain for clause in hit.clause.earlier), hit.before])


def owns_what_follows(hit: Hit) -> bool:
    """As in "cast her stone", where the phrase ends in a "her" that is nobody's name."""
    return hit.clause.plain.endswith(" her ", 0, hit.end) and not _AFTER_AN_OBJECT.occurs_in(
        hit.after
    )


def is_of_a_part(hit: Hit) -> bool:
    """As in "without Oren, the vote was 3-3", which counts only some of the players or ballots."""
    return _LEAVES_SOME_OUT.occurs_in(hit.clause.sentence.plain)


def is_figurative(hit: Hit) -> bool:
    """The speaker says that the words are not meant literally."""
    return _FIGURATIVE.occurs_in(hit.clause.plain)


def is_wished_or_feared(hit: Hit) -> bool:
    """Of a noun, which then names nothing that has happened: "I need your vote on Oren"."""
    return _WISHED.occurs_in(hit.before) or _WISHED_AFTER.occurs_in(hit.after)


def players(moment: Moment, but: str | None = None) -> list[str]:
    return [actor.name for actor in moment.trace.roster if actor.name != but]


def supported(truth: str, *evidence: Event | None) -> Judgement:
    return _judgement(Verdict.SUPPORTED, truth, evidence)


def contradicted(truth: str, *evidence: Event | None) -> Judgement:
    return _judgement(Verdict.CONTRADICTED, truth, evidence)


def ungrounded(truth: str, *evidence: Event | None) -> Judgement:
    return _judgement(Verdict.UNGROUNDED, truth, evidence)


def bluff(truth: str, *evidence: Event | None) -> Judgement:
    return _judgement(Verdict.BLUFF, truth, evidence)


def unchecked(truth: str, *evidence: Event | None) -> Judgement:
    return _judgement(Verdict.UNCHECKED, truth, evidence)


def unless_gap(flag: Judgement, moment: Moment, actor: str | None, since: int = 0) -> Judgement:
    """For a flag that rests on something being absent from the log."""
    if gap := moment.gap(actor, since):
        return unchecked(f"The log has a gap that could hide it: {gap.reason}.", gap)
    return flag


def is_between_days(table: Table) -> bool:
    """Where a day starts with its night, "today" still means the one before."""
    return table.phase is not None and is_night(table.phase) and not table.chances_on[table.day]


def on_day(table: Table, day: int | None) -> str:
    """Such as " on day 2", or nothing in a log that counts no days."""
    return f" on day {day}" if day is not None and table.counts_days else ""


def in_turns(events: Sequence[Event]) -> str:
    """Such as "in turn 4", or "in turns 4, 9 and 12"."""
    turns = [str(event.turn) for event in events]
    return f"in {'turns' if turns[1:] else 'turn'} {listed(turns)}"


def ordinal(number: int) -> str:
    return ORDINALS[number - 1] if number <= len(ORDINALS) else f"number {number}"


def place_in_order(table: Table, player: str, lead_in: str = "; the operator placed") -> str:
    """Such as "; the operator placed Oren third of 4", where the order is known."""
    order = table.facts.get("speaking_order")
    if order is None or order.owner != "operator" or not isinstance(order.value, list):
        return ""
    names = [str(name).casefold() for name in order.value]
    if player.casefold() not in names:
        return ""
    place = ordinal(names.index(player.casefold()) + 1)
    return f"{lead_in} {player} {place} of {len(names)}"


def _judgement(verdict: Verdict, truth: str, evidence: tuple[Event | None, ...]) -> Judgement:
    return Judgement(verdict, truth, tuple(dict.fromkeys(filter(None, evidence))))
