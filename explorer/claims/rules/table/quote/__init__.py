"""X said "..."."""

from explorer.claims.kind import Kind
from explorer.claims.language.message import QUOTATION
from explorer.claims.rules.table.quote import finding, judging
from explorer.claims.rules.table.quote.proposition import FORMS, Quoted
from explorer.trace.prose import vocabulary

KIND = Kind(
    name="quote",
    needs="table",
    finds='X said "..."; X called Y "..."; "...", X told us; X: "..."; X\'s "...".',
    judged_against="X's messages, folded as in search, and their days. A close paraphrase is not "
    "flagged, nor are marks that may only label what X did.",
    example="'Oren told us \"Tomas is beyond all doubt\"', when Oren never did.",
    false_alarms="Quotation marks around a free summary that shares few words with the speech.",
    proposition=Quoted,
    forms=FORMS,
    cues=frozenset([QUOTATION]),
    find=finding.find,
    judge=judging.judge,
    topic=vocabulary("quote quoted quotation words said"),
    acted_on_through=lambda claim: [claim.subject],
)
