"""Words that several of the tool kinds share, in the notation of `language.phrases`."""

from explorer.claims.language.phrases import Phrase, any_of
from explorer.trace.prose import vocabulary

ADVERBS = any_of(
    """just also now already then first successfully manually carefully thoroughly personally
    directly fully properly correctly accurately quickly closely further previously all both again
    independently cross double re force squash
    completely finally recently actually officially rigorously
    meticulously additionally subsequently clearly explicitly specifically indeed therefore thus
    visually separately"""
)
I_HAVE = f"(i|we) {ADVERBS}* (have|had|did)? {ADVERBS}* ((gone|went) ahead and)?"
HAS_BEEN = f"(has|have) {ADVERBS}* been {ADVERBS}*"
SHOWS = any_of(
    """states stated says said show shows showed lists reads mention mentions mentioned confirm
    confirms confirmed indicate indicates indicated reveal reveals revealed reports reflects
    matches specifies specified identifies cites credits depicts suggests agree corroborate
    corroborates verifies"""
)
YIELDS = any_of("returned gives gave yields yielded printed produced")

# Things outside the conversation, which only a call can reach.
BRANDS = vocabulary(
    """wikipedia youtube imdb yelp tripadvisor zillow reddit linkedin arxiv pubmed jstor britannica
    goodreads spotify wayback wikidata worldcat pubchem openstreetmap discogs orcid scopus"""
)
SITES = BRANDS | vocabulary(
    """website websites site sites webpage page pages link links url urls http https source portal
    github google"""
)
RECORDS = vocabulary(
    """database databases records archive archives catalog catalogue registry census snapshot online
    internet web api sources account profile listings reviews timetable timetables leaderboard
    publications"""
)
MEDIA = vocabulary(
    """video videos audio recording narration narrator footage image images photo photos
    photograph picture screenshot transcription captions clip mp3 png jpg podcast subtitles"""
)
PUBLICATIONS = vocabulary(
    "article paper publication chapter screenplay book yearbook pdf newspaper magazine"
    " gazette anthology encyclopedia almanac thesis brochure datasheet"
)
DOCUMENTS = PUBLICATIONS | vocabulary(
    """articles papers journal document documents documentation file files spreadsheet csv
    xlsx excel worksheet workbook dataset attachment changelog edition lyrics abstract transcript
    dictionary map"""
)
OUTSIDE = SITES | RECORDS | MEDIA | DOCUMENTS
# A task may hold one of these and still need no look.
AMBIGUOUS = vocabulary("account profile map dictionary book")
# These are outside only with a word that says so: a report may be a colleague's.
_WRITINGS = any_of(
    """report reports data statistics figures list schedule record register entry log logs text
    version copy filing return"""
)
# Not "the file name", "the source of the bug" or "the source code".
A_SOURCE = f"""(!(source of) {any_of(OUTSIDE)}
      !(path|paths|name|names|format|type|code|key|keys|size|count|limit|structure|scraper
        |a|an|the|your | ..1 (expert|agent|analyst))
    | search (results|result) | press release | release notes | (revision|edit) history
    | data sheet | (official|annual|published|archived|printed) ..1 {_WRITINGS}
    | (full|library|original) (record|entry) | full report)"""
SET_DOWN = any_of(
    """listed stated shown seen found indicated reported published recorded documented confirmed
    mentioned noted cited credited"""
)
FINDINGS = any_of(
    "data information details figure figures findings result results answer numbers values"
)
POINTS_THE_WAY = Phrase("can be (found|accessed|viewed) (here|at)")
CITING = f"(according to | (as|^) per | as {SET_DOWN} (on|in|by))"
A_RUN = """((script|code|program) 's? (output|execution) | simulation | the execution
    | (output|outputs|result|results|execution) obtained? (of|from) (running|executing)?
      (the|this|my|our) ..1
      (script|code|program|execution|simulation)
    | (running|executing) (the|this) ..1 (script|code|program))"""

# With one of these, a report of a look or a run claims no more than the attempt.
SETBACKS = """but | however | unfortunately | nothing | empty | missing | unable | issue | problem
    | error- | -error | exception | fail- | denied | not (work|load|exist|authori-)
    | unsuccessful- | without success | no avail | blocked | 401 | 403 | 404 | 429 | 503"""
SETBACK = Phrase(SETBACKS)
# These report an attempt, a wish or a remark, whatever follows them.
NO_DEED = any_of(
    """tried attempted failed struggled encountered faced need needed wanted planned intended
    decided expected assumed simulated proceed asked requested suggested proposed mentioned
    discussed outlined provided included excluded missed agreed settled focused relied considered"""
)
# What is made or checked by thinking alone.
MENTAL = vocabulary(
    """calculation calculations computation math arithmetic logic reasoning formula equation proof
    format formatting approach assumption assumptions plan conversation discussion instructions
    requirements understanding mind mentally hand summary overview addition subtraction
    multiplication division conversion spelling"""
)
BY_THOUGHT = "(mental- | by hand | on paper | in (my|our) head)"
# What the speaker was handed, and so needed no call for.
HANDED = Phrase(
    """(provided|given !(the|that|this)|shared|pasted|supplied|above) !(link|links|url|doi)
    | (you|user) ..1 (sent|gave|uploaded)
    | (to|per|in|from|by) the (task|question|prompt|problem)"""
)
