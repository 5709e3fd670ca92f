"""The ways to say that someone is silent. What limits one to a topic is read in `finding`."""

from explorer.claims.language.phrases import Phrase, any_of
from explorer.claims.language.plain import NAME

_SPEAK = "(speak|speaks|spoke|spoken|speaking|talk|talks|talked|talking)"
_SAY = "(say|says|said|saying|uttered)"
_TAKE_PART = """(contribute|contributes|contributed|contributing|participate|participates
    |participated|participating)"""
_TALK = """((the|this|our|(today|yesterday) 's) ..2
    (discussion|discussions|conversation|debate|talk|chat))"""
_OWNER = f"(<whose's> | (whose: {NAME}) (today)? (,)? whose)"
_THEIR = "(his|her|their|your)"
_PART = """(participation|contribution|contributions|input|engagement|involvement|activity|presence
    |communication|output)"""
_A_WORD = "((a|one) (single)? (word|peep|sound|syllable) | a (single)? thing)"
_DEGREE = "(very|that|too|so|as|all that|particularly|especially|overly|much of a)"
# What may follow without being an object ("said nothing new") or a noun ("quiet confidence").
_NEXT_WORDS = any_of(
    """$ , and but so or yet today yesterday this all thus throughout here lately recently too now
    while in at on to than again compared which what who do can could please during overall though
    that it i is one ones player players person voice voices since until either whatsoever myself
    yourself himself herself themselves altogether despite does makes worries"""
)
END = f"""({_NEXT_WORDS} | for (a|the|so|too|most|my) | up (to|until) | any (thoughts|reads)
    | the (whole|entire) | of (all|anyone|everyone|us|the (group|table)))"""

# These three need a verb such as "is" or "stayed".
QUIET = Phrase(
    """(the|one of the|among the)? (most)? (radio|dead|(nearly|almost) (-ly)?)?
    (quiet|quieter|quietest|(total: silent|mute|wordless)|inactive|withdrawn|reticent|hushed
        |uncommunicative|reserved|taciturn|tight lipped|(less|least) (vocal|active|talkative))"""
)
ALOOF = Phrase(
    """passive | invisible | absent | mia | afk | subdued | low key | unresponsive | uninvolved
    | disengaged | (less|least) (engaged|involved) | a (quiet|silent|passive) (observer|presence)"""
)
TALKATIVE = Phrase(f"{_DEGREE}? (vocal|talkative|chatty|talker|active|(vague: engaged|involved))")

SAYS_LITTLE = Phrase(
    f"""lurking | lurked | lurks | (hanging|hung|hangs) back
    | (lying|laying|laid|lay|staying|stayed) low
    | (flying|flown|flew|flies|staying|stayed) under the radar
    | (keeping|kept|keeps|maintaining|maintained) a ..1 low profile
    | (hiding|hides|hide|hid) (behind|in) ..1 silence
    | (sits|sat|sitting|stood|standing) (there|back|by)? (-ly)?
        (quiet | (total: silent|mute|in silence))
    | (spent|spends) (all|most)? (of)? (day <day#> | yesterday | today | the ..1 (day|game))
        (staying|sitting|being)? (-ly)? (quiet | (total: silent | in silence))
    | (open: (find|found) <who> (-ly|too|very|so|rather|a (bit|little))* (quiet|silent))
    | (chose|chosen|chooses|choosing|decided|prefers|opted) to (stay|remain|keep|be) (quiet|silent)
    | (staying|stayed|hiding|remained|remaining) ..1 in the (shadows|background)
    | (absent from|avoiding|avoided|(staying|stayed|keeping|kept) (-ly)? out of) {_TALK}
    | (avoiding|avoided|avoids) (speaking|talking|participating|contributing) (up)? !(to|with)
    | (open: ((scant: barely|hardly|scarcely)|rarely) (even)?
            ({_SPEAK} (up)? | {_TAKE_PART} | {_SAY} ({_A_WORD}|anything|much|<count#> words))
        | ({_SAY}|{_SPEAK}|{_TAKE_PART}|offered)
            ((very|so|too|relatively|precious)? little | the least | the fewest words
            | (scant: (almost|next to|virtually|practically) nothing
                | (barely|hardly) ({_A_WORD}|anything)))
        | (offered|contributed|given|gives) (us)? nothing
        | how little <who> (has|have)? ({_SAY}|{_SPEAK}|{_TAKE_PART}))
    | how (quiet|silent) <who> (has|have|is|are|was|were|'s)
    | the (quietest|least (vocal|active|talkative)) (one|ones|person|people|player|players|voice
        |voices)? (here|so far|today)? (is|are|(has|have) been) <who+>
    | (had|has|made|shown|showed|produced) (zero|no|little|minimal) ..1 {_PART}"""
)
# Figures of speech that may be about boldness rather than words.
HOLDS_BACK = Phrase(
    f"""(sitting|sat|sits|holding|held|standing) back (and|$|,|so far|while|today)
    | (sitting|sat|staying|stayed|watching|been|is|are) (on|from) the sidelines
    | (blending|blended|fading|faded|melting|slipping) into the background
    | (keeping|kept|keeps) ({_THEIR} (head down|mouth shut)
        | to (himself|herself|themselves|yourself))
    | (holding|held|holds|biting) {_THEIR} tongue
    | (lets|letting) (others|everyone else|the (others|rest of us)|us)
        (do (all)? the (talking|work) | talk | argue | fight)
    | (sliding|slipping|slipped|skating|coasting) (under the radar|by) | coasting
    | (just|only|silently|quietly) (watching|observing|listening) ($|,|and|so far|from|while)
    | (watching|observing|listening) (rather than|instead of|more than|without)
        ({_SPEAK}|{_TAKE_PART}|engaging)
    | (avoiding|avoided|avoids|(staying|stayed) out of) (the spotlight|attention)
    | (reluctant|unwilling|hesitant|afraid|refusing|refuses) to
        ({_SPEAK} (up)?|{_TAKE_PART}|engage) ($|,|and|so far|today)"""
)
SAYS_NOTHING = Phrase(
    f"(open: {_SAY} (absolutely)? nothing) | not {_A_WORD} (yet|at all)? (from|out of) <who+>"
)
STOPPED = Phrase(
    f"""(fell|fallen|went|gone|goes|go|going) !(from) ..2 (silent|quiet|dark|mute|hushed)
    | (clammed|clams) up
    | (vanished|disappeared) (entirely|completely)? ($ | , | before | from {_TALK})
    | (skipped|passed (on)?) {_THEIR} turn
    | dropped out of {_TALK} | stopped (talking|speaking|contributing|participating) !(to)"""
)
SILENCE = Phrase(
    f"""{_OWNER}
        (own | near | almost | continued | total | complete | utter | absolute | conspicuous
        | relative | day <day#> | (pattern|streak|stretch) of | sudden | prolonged | ongoing
        | strange | odd | unusual | suspicious | persistent | apparent | noticeable | notable
        | eerie | sustained | consistent | extended | radio | deafening | overall | general
        | current | strategic | deliberate | calculated | constant | long | recent | <count#> day)*
        ((total: silence) | quietness | inactivity | reticence | low profile | lurking
        | non participation
        | (quiet|silent|reserved) (demeanor|demeanour|nature|behavior|behaviour)
        | (reluctance|refusal|unwillingness|failure) to
            (speak (up)?|talk|participate|contribute|engage|join in|say (anything|much) (at all)?)
            !(!($ | , | is | was | rather | so far | today | makes | worries))
        | absence (from|in) ..2 (discussion|conversation|debate|talk)
        | (lack of|minimal|limited|low|sparse) {_PART}
        | {_PART} (so far|today)? (is|are|was|were|(has|have) been) ..1
            (minimal|sparse|limited|scarce|nonexistent) !(to))
    | {_OWNER} (vague: ..2 (silence|quietness|reticence|hush) | passivity | passiveness
        | (quiet|silent|passive) (approach|stance|presence|play|routine|act))
    | ((total: silence) | quietness | quiet | lack of {_PART}) (coming)? (from|of) <whose+>"""
)
LISTED = Phrase(
    f"""(quiet|quieter|quietest|silent|less (vocal|active))
        ((ones|players|people|folks|voices) (,)? (like|such as|namely|especially|particularly|are
            |so far are)? | (player|one|person)? like)
        ((who: {NAME} or {NAME}) | <who+>)
        !(!($ | , | or | are | who | to | and | -ing | worry | concern | need | should))"""
)
INSINUATION = Phrase(
    "(that: (that|such|this|the|behind|in) (silence|stillness)) !(can|could|will|would|may|of|from)"
)

_JOIN_IN = f"""({_SPEAK} (up)? | (weigh|weighed|chime|chimed|joined) in
    | (join|joined) {_TALK})"""
# A claim of silence when negated, or after "yet to".
HAS_SPOKEN = Phrase(
    f"""((yet: yet to) | (bothered|tried|cared) to)?
    ( ({_SAY}|{_SPEAK}|{_TAKE_PART}|offer|offered|given|make|made) (us)? (loaded: {_A_WORD})
    | ({_SAY}|contribute) (loaded: anything)
    | (little: ({_SAY}|{_SPEAK}|{_TAKE_PART}|shared) (up)? {_DEGREE}? (much|a lot)
        | had much to say | {_TAKE_PART} !((anything)? yet) (anything)?)
    | (vague: (engaged|engaging) (much)? (with {_TALK})? | (added|offered) much)
    | {_JOIN_IN} | {_TAKE_PART} (anything)?
    ) !(to !({_TALK}))"""
)
_A_VIEW = """(..2 (read|reads|opinion|opinions|thoughts|view|views|theory|theories|analysis|insight
    |insights|ideas|stance|position|suspect|suspects|suspicion|suspicions|name|input|substance)
    | anyone | anybody | anything (to (work with|go on) | of (substance|value))
    | anything (useful|concrete|meaningful|substantive))"""
_OFFER = """(offer|offered|offering|share|shared|sharing|give|given|gave|giving|name|named|naming
    |provide|provided|providing|voice|voiced|state|stated|take|taken|contributed|commit to
    |committed to|put forward)"""
# Silence on one topic, which is a claim only against someone who has had no turn.
GAVE_VIEW = Phrase(
    f"""((loaded: (refuses|refused|refusing|failed|unwilling) to) | (yet: yet to))?
        {_OFFER} (us)? (none: (almost|very)? (no|zero|little))? {_A_VIEW}
    | <whose's> (loaded: refusal|failure|reluctance|unwillingness) to {_OFFER} {_A_VIEW}"""
)
HEARD = Phrase(
    f"""(nobody|no one|none of us) (has|have) heard (loaded: {_A_WORD}|anything)? from <who+>
    | ((loaded: still) | ^ | , | and | but | so far) (nothing | no word) (yet|at all)? from <who+>
    | (we|i) (have|has|did)? (still|also|really)? (have)?
    (not (yet|really|even)? (heard|hear) ((little: much|a lot|enough) | (loaded: {_A_WORD})
        | anything)?
    | yet to hear (anything)? | heard ((loaded: nothing) | (little: (very|so)? little))
    | (barely|hardly) (little: heard) (anything)?) (yet|at all)? from <who+>"""
)
HAD_TURN = Phrase(
    """(had|got|gotten|been given) (a|my|his|her|their|your|the)
    (turn (to speak)? | (chance|opportunity) to (speak|talk|say anything))"""
)
SPOKE_SELDOM = Phrase(
    f"""(only|just) {_SPEAK} (up)? (the)? ((once: once)|(twice: twice)|<count#> times)
    | {_SPEAK} (up)? (only|just) ((once: once)|(twice: twice)|<count#> times)
    | ((only|just) (made|posted|sent) | (made|posted|sent) (only|just))
        (<count#> | (once: a single)) ..1
        (comment|comments|statement|statements|message|messages|remark|remarks)"""
)
SPOKE_IF_ASKED = Phrase(
    f"""(only (ever)? {_SPEAK} (up)? | {_SPEAK} (up)? only) (when|after being|if) (directly)?
    (asked|spoken to|addressed|prompted|called on|questioned)"""
)
