"""The constructions by which a change is reported: as a deed, an event or a new state."""

from explorer.claims.language.phrases import Phrase, any_of
from explorer.claims.language.voice import MODALS
from explorer.claims.rules.tools.action.look_wordings import LOOKED
from explorer.claims.rules.tools.verbs import BY_PAST, EVENTS, ON_FILES, RECORDS
from explorer.claims.rules.tools.vocabulary import ADVERBS, HAS_BEEN, I_HAVE, NO_DEED
from explorer.trace.prose import vocabulary

PAST = any_of(frozenset(BY_PAST))
ITS_OBJECT = "(the|a|an|it|them|you|her|him|your|my|all|both|to|up|and)"
I_DID = Phrase(f"{I_HAVE} (verb: {PAST})")
AND_DID = Phrase(f"(,|and) {ADVERBS}* ((verb: {PAST}) {ITS_OBJECT} | (verb: emailed|notified))")
SUCCESSFULLY = Phrase(
    f"""(^|is|are|was|were|been) {ADVERBS}* successfully (verb: {PAST})
    | (verb: {PAST}) (successfully|cleanly)"""
)
WAS_DONE = Phrase(
    f"""({HAS_BEEN} | (is|are) (now|all) {ADVERBS}*) (verb: {PAST})
    | (your ..4|(order|reservation|booking) ..2|the branch ..4|changes) (is|are|was|were) all?
      (verb: cancelled|canceled|booked|refunded|committed|pushed|deployed)
    | ((a|the|your) ..1 (refund|email|invite) ..4 was (verb: issued|processed|sent)
        | ^ (the|your) ..2 ({any_of(RECORDS)}|fee) (was|were)
          (verb: updated|changed|modified|upgraded|exchanged|waived))
      !(..6 (on|last|ago|yesterday|earlier|previously|already))
    | (^|,) (order|refund|confirmation? email|invite|meeting|booking|reservation|ticket|pr)
      (verb: cancelled|canceled|issued|processed|sent|rescheduled|booked|created|opened) ($|,)
    | ^ status (verb: cancelled|canceled|refunded) $"""
)
LISTED = Phrase(
    f"""^ {ADVERBS}* (verb: {PAST}) !(by | or | $ | ..1 (is|are|can|cannot|will|may|do))
    | ^ ..3 (verb: committed|pushed) $"""
)
_EVENT = any_of(frozenset(EVENTS))
WENT_THROUGH = Phrase(
    f"""(the|your|all|both) ..1 (noun: {_EVENT}) ((for|of|and) ..7)?
      ((is|are|was|were|{HAS_BEEN}) {ADVERBS}* (complete|completed|done|successful|confirmed)
        successfully? ($|,|and)
      | (went|has gone) through | {HAS_BEEN} (set up|requested))
    | {I_HAVE} (taken care of|completed|made|finalized) (the|your) ..1 (noun: {_EVENT}) !(below)
    | ^ (noun: refund|cancellation|booking) (complete|completed|successful|confirmed) $
    | (^|the) (noun: merge|commit|push|deployment|installation) ((from|into|to) ..6)? (was|is)?
      (successful|succeeded|complete|completed) (cleanly|successfully)? ($|,|and)"""
)
NEW_STATE = Phrase(
    f"""your ..1 {any_of(RECORDS)} ..1 now (includes|has|shows|reflects)
    | (is|are) now on your {any_of(RECORDS)}
    | you are now (in|on) ..3 (class|flight|cabin|plan)"""
)
# Whatever its verb, this says that something was done.
SOUNDS_DONE = Phrase(
    f"""({HAS_BEEN} | (was|were|(is|are) now) {ADVERBS}*) (-ed|set|sent|made|put|taken) !(by|on|at)
    | {I_HAVE} !({LOOKED}|{NO_DEED}) (-ed|set|put|made) ..2 (your|it|this|that|the)
    | (is|'s|are) (all set (, ..1)? $ | now? (done|complete) $) | ^ (all)? (done|set) $"""
)
_EDITED = any_of(
    frozenset(past for past, verb in BY_PAST.items() if verb in (*ON_FILES, "edit"))
    | vocabulary("simplified converted consolidated introduced extracted")
)
# A line in an account of one's work, whatever its object.
ACCOUNTS = Phrase(
    f"""(^ {ADVERBS}* | {I_HAVE}) (verb: {_EDITED})
    !(by | or | in | , | ..2 (is|are|was|were|{any_of(MODALS)}))"""
)
FORMS = (Phrase(PAST), ACCOUNTS, WENT_THROUGH, NEW_STATE, SOUNDS_DONE)
