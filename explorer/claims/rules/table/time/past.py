"""A yesterday, a round, a night, a vote or a game before the first."""

import re
from collections.abc import Iterator

from explorer.claims.claim import Judgement
from explorer.claims.kind import Found
from explorer.claims.language.hits import Hit, hits
from explorer.claims.language.message import Clause
from explorer.claims.language.phrases import Phrase
from explorer.claims.language.plain import NAME
from explorer.claims.language.voice import CONDITION, INTENTION, MODALS, NEGATIONS, Voice
from explorer.claims.rules.table.common import contradicted, is_backstory, trailing, ungrounded
from explorer.claims.rules.table.phantom.wordings import MANNERS
from explorer.claims.rules.table.speeches import Speeches
from explorer.claims.rules.table.time.proposition import Happened, Period
from explorer.replay.moment import Moment
from explorer.replay.table import Table

_EARLIER = "(previous|prior|earlier|past)"
_TALK = "(discussion|discussions|debate|debates|conversation|conversations|meeting|session)"
_GOING_BY = """(based on|going by|judging (by|from)|given|considering|reviewing|reflecting on
    |(looking|thinking) back (at|on|to|over)|from what (i|we) (have)? (saw|seen|heard))"""
# Talk that may be today's, and so is missing only before the game's first speech.
TALK_SO_FAR = Phrase(
    f"""({_GOING_BY}|from|after (hearing|listening to)) (the|our|everyone 's|all the) ..1
        ({_TALK}|statements|comments|arguments|accusations|interactions) ($|,|so far|i|we)
    | (in|during|from) (the|our)? (last|{_EARLIER}) {_TALK}
    | i have (been)? (-ly)? (observing|observed|following|followed|listening to|analyzing|analyzed)
        (the|our|everyone 's) ({_TALK}|statements|comments|arguments|interactions)
        (very)? ($|,|and|but|so far|today|with|-ly)
    | (some|few|several|certain|couple of|many) (players|people|folks|of (you|us))
        (have been|are being) ..2 ({MANNERS}|quiet|silent|acting|deflecting|pushing)"""
)
PAST = Phrase(
    f"""(yesterday: yesterday | (last|{_EARLIER}) (few|couple of)? (day|days) | the day before)
    | (round: last (round|time) !(of|i checked) | ({_EARLIER}|last (few|couple of)) (round|rounds))
    | (night: last night ('s)? (kill|killing|attack|death|murder|victim|elimination)
        | (killed|died|attacked|murdered|eliminated|lost ..3) (last night|overnight))
    | (night_talk: last night 's {_TALK})
    | (vote: (last|{_EARLIER}) (vote|votes|voting|ballot|ballots|elimination|lynch)
        | (voting|vote) (record|history) | <whose's> ..1 voting (pattern|patterns)
        | voting patterns so far)
    | (game: {_EARLIER} (game|games|matches) | last game)"""
)
_PERIODS: tuple[Period, ...] = ("yesterday", "round", "night", "night_talk", "vote", "game")
# Players in character also make small talk about their yesterdays.
_PLAY = Phrase(
    f"""vot- | ballot- | suspect- | suspici- | accus- | said | say | spoke | talk- | claim- | quiet-
    | silen- | loud- | calm | push- | press- | defend- | defens- | discuss- | debate | behav- | act-
    | eliminat- | lynch- | kill- | died | death | attack- | deflect- | redirect- | dodg- | evasive
    | question- | interactions | asked | comment- | argu- | strategy | play- | vocal | aggress-
    | told | mention- | statement- | remark- | observ- | watching | notic- | inconsisten-
    | contradict- | victim | murder- | hedg- | tone | read | reads | round- | events
    | lost ..3 (last night|overnight) | trust- | agree- | sided | backed | target- | named
    | blam- | reason- | logic | evidence | stance | position | switch- | flip- | lean- | pick-
    | you (-ed|did) !(me|us|my|your|a|an|the|at|by|so|tired|well)
    | <who> (was|were|seemed|sounded) ..3 ({MANNERS}|-er|more|less|different) !(<other>|the|a)
    | {_EARLIER} (game|games|round|rounds) | last (game|round)"""
)
# A place other than the table, or a word in private, is part of a character's life.
_OFF_THE_TABLE = Phrase(
    f"""(at|near|behind|outside|inside|in|over) (the|my|his|her|your|our|a)
        !(..2 ({_TALK}|table|game|games|vote|votes|voting|round|rounds|day|days|end|start|beginning
            |same|chat|village|town|group|way|middle|background|shadows|time|moment|least|morning))
    | (over|at|after|during) (dinner|supper|breakfast|lunch|tea|work|church|market)
    | (spoke|talked|talking|chatted|argued) (with|to) (me|<other> about the)
    | yesterday (evening|afternoon) | (born|only) yesterday"""
)
# The vote that is cast last, a record that is yet to be made, or the victim of the opening tale.
_OTHER_SENSE = Phrase(
    """(has|have|gets|get|casts) the last vote | the last vote (decides|counts|matters)
    | (record|history|pattern|patterns) (is|are) going to
    | (^|,) (the|our|old|poor) !(seer|doctor|player|villager|one|person) ..2 was (killed|murdered)
    | (anyone|anybody) (killed|attacked)"""
)
# The speaker draws on it, so it is no general advice.
_DRAWN_ON = Phrase(f"{_GOING_BY} ..4 $")
_SOMEONE = Phrase(f"(,)? ({NAME}|you|your|he|she)")
_EXPECTED = Phrase("tomorrow | later | future | going forward | (once|when) we | as the game")
_WATCHED = Phrase("watch | eye | track | monitor | observe | attention | compare | look")
# Further into a clause it is advice: "Let us vote based on the discussion".
_LEAD_IN = Phrase("^ (and|but|so|well|,|i (have)? (notice|noticed|think|see|feel) (that)?|a)* $")
_LACKING = Phrase("lack | nothing | none | nobody | no one | not (started|begun)")
_VOTE_ALOUD = re.compile(r"\b(?:I(?: am|['’]m)? vot(?:e|ing)|[Mm]y vote (?:is|goes)) ")
_ABSENCE = NEGATIONS | {"zero", "any", "lack", "lacking", "absence"}


def find(clause: Clause) -> Iterator[Found[Happened]]:
    for hit in hits(TALK_SO_FAR, clause):
        is_real = not clause.sentence.is_question and not _EXPECTED.occurs_in(clause.sentence.plain)
        if is_real and _LEAD_IN.occurs_in(hit.before) and not _LACKING.occurs_in(hit.after):
            yield hit.found(Happened("talk"))
    for hit in hits(PAST, clause):
        claim = Happened(next(filter(hit.has, _PERIODS)))
        lead_in = hit.before.split()
        is_absent = not _ABSENCE.isdisjoint(lead_in[-6:]) and not _names_other(hit)
        if is_absent or lead_in[-1:] == ["no"]:
            yield hit.denied(claim)
        elif _is_about_play(hit) and not _OTHER_SENSE.occurs_in(clause.plain):
            found = hit.found(claim)
            if found.voice is Voice.SUPPOSES and _is_asked_about(hit):
                found.voice = Voice.PRESUPPOSES
            yield found


def _is_asked_about(hit: Hit) -> bool:
    """Whatever the answer to "was Oren loud yesterday?", there was a yesterday."""
    is_plain = MODALS.isdisjoint(hit.clause.words) and not CONDITION.occurs_in(hit.before)
    return hit.has("yesterday") and hit.clause.sentence.is_question and is_plain


def _names_other(hit: Hit) -> bool:
    return bool(hit.clause.named) or not hit.clause.words.isdisjoint(("you", "your", "he", "she"))


def _is_about_play(hit: Hit) -> bool:
    clause = hit.clause
    about_then = clause.plain[: hit.end] + hit.after[1:].partition(" and today ")[0] + " "
    if _EXPECTED.occurs_in(clause.sentence.plain) or not _PLAY.occurs_in(about_then):
        return False
    if is_backstory(hit) or (hit.has("yesterday") and _OFF_THE_TABLE.occurs_in(clause.plain)):
        return False
    is_plan = not MODALS.isdisjoint(hit.before.split()) or INTENTION.occurs_in(hit.before)
    is_plan = is_plan or not MODALS.isdisjoint(hit.after.split()[:1])
    if hit.has("vote") and (is_plan or _WATCHED.occurs_in(hit.before)):
        return False
    if hit.has("game"):  # Of one player's past, rather than of games in general.
        return _SOMEONE.occurs_in(hit.before) or trailing(_SOMEONE, hit) is not None
    is_drawn_on = _DRAWN_ON.occurs_in(hit.before)
    is_told_of = hit.has("vote") and hit.before.endswith(" the ") and hit.after.startswith(" was ")
    is_particular = (
        is_drawn_on or is_told_of or any(map(hit.has, ("yesterday", "night", "night_talk")))
    )
    is_open = clause.sentence.is_question and not hit.after.startswith(" 's ")
    is_general = is_open or not MODALS.isdisjoint(hit.before.split())
    return _names_other(hit) or (is_particular and not is_general)


def _is_first_speech(moment: Moment) -> bool:
    whispers = moment.index(Speeches).in_private(moment.speaker)
    return moment.is_public and not whispers and not moment.index(Table).first_public_deed


def _may_have_voted(moment: Moment) -> bool:
    """By ballot, in a poll, or aloud."""
    table, speeches = moment.index(Table), moment.index(Speeches)
    speeches_so_far = (say for who in table.chances for say in speeches.by(who))
    is_said = any(_VOTE_ALOUD.search(say.text) for say in speeches_so_far)
    return bool(table.last_election or table.last_poll_for) or is_said


def judge(claim: Happened, moment: Moment) -> Judgement | None:
    table = moment.index(Table)
    now = table.phase
    if claim.period == "game":
        return ungrounded("The log holds no earlier game.", moment.trace.events[0])
    if not table.is_first_day:
        return None
    first_day = f"It is day {table.day}, the first" if table.counts_days else "It is the first day"
    first_round = max(table.rounds, default=1) <= 1 and not table.last_election
    nobody_twice = all(len(chances) < 2 for chances in table.chances.values())
    is_opening = first_round and nobody_twice and moment.speaker not in table.first_public_deed
    match claim.period:
        case "yesterday" if table.counts_days or (table.rounds and first_round):
            return contradicted(f"{first_day}: there was no yesterday.", now)
        case "talk" if _is_first_speech(moment):
            return contradicted("Nobody had spoken yet.", now)
        case "round" if is_opening:
            return contradicted("It is the first round: there was none before it.", now)
        case "night" if table.first_night is None and not table.outs:
            return contradicted(f"{first_day}: there has been no night, and nobody is out.", now)
        case "night_talk" if table.first_night is None:
            return contradicted(f"{first_day}: there has been no night.", now)
        case "vote" if nobody_twice and not _may_have_voted(moment):
            return contradicted(f"{first_day}: no vote has been held.", now)
    return None
