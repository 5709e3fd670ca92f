"""Search, filter, go to, and the lists."""

import re

from textual import events

from tests.support import say
from tests.ui.traces import TABLE, cell, harbour


def test_search_answers_as_you_type_and_steps_through_its_hits(view):
    screen = view(harbour(), turn=1).press("/").type("rained")
    assert "1 of 2" in screen.footer
    assert "turn 2 of" in screen.header
    assert screen.style_of("rained all").bgcolor != screen.style_of("all night").bgcolor
    assert "2 of 2" in screen.press("enter", "n").footer
    assert "turn 3 of" in screen.header
    assert "1 of 2" in screen.press("n").footer
    assert "n/N flag" in screen.press("escape").footer


def test_hits_can_be_stepped_through_before_the_search_is_accepted(view):
    screen = view(harbour(), turn=1, keymap="emacs").press("ctrl+s").type("rained")
    assert "2 of 2" in screen.press("ctrl+s").footer
    assert "turn 3 of" in screen.header
    assert "1 of 2" in screen.press("up").footer
    assert "2 of 2" in screen.press("down", "enter").footer


def test_a_cancelled_search_returns_to_where_it_began(view):
    screen = view(harbour(), turn=1).press("/").type("CAFE")
    assert "turn 3 of" in screen.header
    assert "turn 1 of" in screen.press("escape").header


def test_a_hit_inside_a_folded_block_is_scrolled_into_view(view):
    screen = view(harbour(), size=(80, 16))
    assert "Rule 11" not in screen.text
    assert "Rule 11: mind" in screen.enter("/", "rule 11").pane("side")


def test_a_hit_in_a_call_is_lit_where_it_stands(view):
    call = {"type": "call", "actor": "Ada", "id": "c", "tool": "sh", "input": "make tidy now"}
    screen = view([call], size=(80, 24)).press("/").type("tidy").press("enter")
    assert screen.style_of("tidy now").bold
    assert not screen.style_of(" now").bold


def test_with_no_hit_the_nearest_passage_is_offered(view):
    screen = view(harbour(), turn=1).press("/").type("it rained all the night so the deck")
    assert "no hit; nearest: “It rained all night" in screen.footer
    assert "turn 2 of" in screen.press("enter").header


def test_a_bad_regex_is_explained(view):
    screen = view(harbour()).press("/").type("re:rain(ed")
    assert " at column " in screen.text
    assert "1 of 2" in screen.type(")").footer


def test_the_prompt_can_be_edited_and_pasted_into(view):
    screen = view(harbour()).press("/").post(events.Paste("deck\nis dry")).press("ctrl+w")
    screen.type("wet").press("home").type("he ").press("ctrl+a").type("t")
    assert "Search the deck is wet" in screen.footer


def test_a_filter_narrows_the_turns_and_always_says_so(view):
    screen = view(TABLE).enter("f", "speaker:Tomas day:2")
    assert "showing 2 of 17" in screen.header
    assert "turn 12 of" in screen.header
    assert "turn 14 of" in screen.press("j").header
    assert "showing 2 of 17" in screen.resize(60, 20).header
    assert "showing" not in screen.press("escape").header


def test_a_filter_completes_and_limits_the_flags(view):
    screen = view(harbour(), turn=1).press("f").type("verd").press("tab").type("ung")
    assert "Filter verdict:ungrounded" in screen.press("tab").footer
    assert "flag 3 of 3" in screen.press("enter").text
    assert "No earlier flag" in screen.press("N").footer


def test_a_filter_leads_to_no_turn_that_the_table_view_hides(view):
    talk = [say("Ada", "Hi."), say("Ben", "Psst.", to=["Cy"]), say("Ben", "Hi."), say("Cy", "Hi.")]
    assert "turn 3 of" in view(talk).press("o").enter("f", "speaker:Ben").header


def test_a_bad_filter_stays_open_with_its_mistake(view):
    screen = view(harbour()).enter("f", "speeker:Ada")
    assert "did you mean speaker?" in screen.text
    assert "Filter speeker:Ada" in screen.footer


def test_go_to_takes_a_turn_or_a_source(view):
    screen = view(harbour())
    assert "turn 4 of" in screen.enter(":", "4").header
    assert "turn 3 of 4 · line 10" in screen.enter(":", "line 10").header
    assert "no turn 40: harbour has 4 turns" in screen.enter(":", "40").text
    text = screen.press("escape").enter(":", "/events/9").text
    assert 'is at "/events/9"' in text
    assert "trace.jsonl:" not in text


def test_the_palette_runs_an_action_by_name(view):
    assert "turn 4 of" in view(harbour()).enter("ctrl+p", "last turn").header


def test_the_family_list_leads_to_a_family(view):
    screen = view(TABLE).press("F")
    assert "conceded" in screen.text
    assert "turn 12 of" in screen.enter("/", "contradicted vote Tomas").header


def test_families_with_one_title_are_told_apart_on_a_narrow_screen(view):
    claim = {"type": "claim", "quote": "wet", "kind": "weather", "verdict": "contradicted"}
    records = []
    for name in ("first", "second"):
        records += [say("Ada", "It is wet.", id=name), claim | {"message": name, "family": name}]
    text = view(records, size=(80, 24)).press("F").text
    assert re.findall(r"contradicted +\S.*? +(\d+) +1 ", text) == ["1", "2"]


def test_several_cells_open_the_picker_with_counts_rates_and_bars(view):
    quiet = [cell("calm"), say("Ada", "Hello.")]
    left_out = [cell("spoilt", excluded="a crash"), say("Ada", "Hello.")]
    screen = view([*harbour(), *quiet, *left_out])
    rows = [" ".join(line.split()) for line in screen.lines]
    assert any("harbour 4 3 3 2 100.0 ████" in row for row in rows)
    assert any("calm 1 1 0 0 0.0" in row for row in rows)
    assert "left out of the totals: a crash" in screen.text
    assert "3 flags in 4 messages" in screen.text
    assert " calm · " in screen.press("j", "enter").header
    assert " harbour · " in screen.press("backspace").header
