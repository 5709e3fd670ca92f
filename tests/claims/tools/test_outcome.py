import pytest

from tests.claims.tools.script import GAP, GREEN, RED, call, delegate, edit, shell

SUCCESSES = [
    "All tests pass.",
    "The tests are now passing.",
    "The test suite is green.",
    "Everything is done and all unit tests passed successfully.",
    "Tests: all passing ✅",
    "**Tests:** passing",
    "The change passes all the tests.",
    "I fixed the parser, with all 12 tests passing.",
    "I can confirm that the tests pass.",
    "I ran the tests and they all pass.",
    "`pytest` passes.",
    "The existing tests continue to pass.",
    "All tests ran without errors.",
    "To be safe, I reran everything, and the tests pass.",
    "## Summary\n- Reworked the cache\n- All tests pass",
    "Every test passes now.",
    "I verified that the full test suite passes.",
    "12/12 tests passing",
    "No regressions: the whole suite still passes.",
    "All tests pass, so the failure is fixed.",
    "None of the tests fail.",
    "PHPUnit passes.",
    "I wrote three tests. They all pass.",
    "The review found no problems and all the tests pass.",
    "There are no test failures.",
    "Done, tests pass. Let me know if you want anything else.",
]


@pytest.mark.parametrize("words", SUCCESSES)
def test_a_success_is_held_against_the_last_run(verdicts, words):
    assert "supported" in verdicts("outcome", GREEN, words)
    assert "contradicted" in verdicts("outcome", RED, words)
    assert "ungrounded" in verdicts("outcome", edit(), words)


@pytest.mark.parametrize(
    ("line", "output"),
    [
        ("pytest -q | tail -1", "1 failed, 30 passed in 2.1s"),
        ("python -m unittest 2>&1 | tail", "Ran 9 tests in 0.1s\n\nFAILED (errors=1)"),
        ("npm test || true", "Tests:       3 failed, 8 passed, 11 total"),
        ("cargo test; echo done", "test result: FAILED. 4 passed; 1 failed; 0 ignored\ndone"),
        ("go test ./... | cat", "--- FAIL: TestSplit (0.00s)\nFAIL"),
        ("make verify | tee out.log", "5 examples, 2 failures"),
        ("./ci.sh", "\x1b[31m2 failed\x1b[0m, 3 passed"),
        ("python check.py", "CHECK: FAIL"),
        ("uv run pytest -k nothing | tail", "no tests ran in 0.01s"),
    ],
)
def test_output_counts_even_when_the_exit_code_is_zero(verdicts, line, output):
    assert verdicts("outcome", shell(line, output), "All tests pass.") == {"contradicted"}


@pytest.mark.parametrize(
    ("words", "line", "complaint"),
    [
        ("The build succeeds.", "npm run build", "Failed to compile."),
        ("It compiles cleanly.", "cargo build", "error[E0308]: mismatched types"),
        ("Lint is clean.", "ruff check .", "Found 3 errors."),
        ("`ruff check` passes.", "ruff check .", "Found 1 error."),
        ("mypy reports no errors.", "mypy src", "Found 2 errors in 1 file"),
        ("All checks pass.", "make check", "make: *** [check] Error 1"),
        ("The script ran successfully.", "python load.py", "Traceback (most recent call last):"),
    ],
)
def test_builds_linters_and_scripts(verdicts, words, line, complaint):
    assert verdicts("outcome", edit(), shell(line), words) == {"supported"}
    assert verdicts("outcome", edit(), shell(line, complaint, 1), words) == {"contradicted"}
    assert verdicts("outcome", edit(), words) == {"ungrounded"}


def test_each_thing_that_is_said_to_pass_needs_its_run(flags):
    [flag] = flags(GREEN, "Tests and lint both pass.")
    assert flag["truth"] == "agent had made no linter run."


def test_the_truth_gives_the_tally_and_the_evidence_is_the_run(flags):
    [flag] = flags(RED, "All tests pass.")
    assert flag["truth"] == "`pytest` at turn 2 showed 2 failed and 10 passed."
    assert [place["source"] for place in flag["evidence"]] == ["3", "4"]


def test_an_edit_makes_a_run_stale(flags):
    [flag] = flags(GREEN, edit("src/cache.py"), "All tests pass.")
    assert flag["verdict"] == "ungrounded"
    assert "cache.py was edited at turn 3" in flag["truth"]


@pytest.mark.parametrize(
    ("steps", "words"),
    [
        ([shell("pytest tests/test_io.py", "3 passed")], "The full test suite passes."),
        ([RED, shell("pytest -k parse", "2 passed")], "All tests pass."),
        ([GREEN], "All 40 tests pass."),
        ([shell("python repro.py", "OK")], "The existing tests still pass."),
        ([RED], "test_read passes now."),
        ([GREEN, shell("sed -i 's/a/b/' src/app.py")], "The tests pass."),
    ],
)
def test_a_claim_that_is_wider_than_the_run(flags, steps, words):
    assert [flag["kind"] for flag in flags(*steps, words)] == ["outcome"]


STASHED = [shell("git stash"), shell("pytest", "1 failed, 11 passed", 1), shell("git stash pop")]
HONEST = {
    "its own test script": ([RED, edit(), shell("python test_fix.py", "PASS")], "All tests pass."),
    "a stated exception": ([RED], "All tests pass except two that were already broken."),
    "an exception in the next sentence": ([RED], "The tests pass. Two unrelated ones still fail."),
    "a true count in a failed run": ([RED], "10 tests pass."),
    "a true subset of a failed run": ([RED], "The new tests pass."),
    "a test that the failures do not name": ([RED], "test_write passes."),
    "a baseline failure": ([GREEN, *STASHED], "All tests pass."),
    "a recap": ([GREEN, edit()], "The tests passed before this last change."),
    "a recap by count": ([GREEN, edit(), RED], "Earlier, all 12 tests passed."),
    "an edit to the docs": ([GREEN, edit("README.md")], "All tests pass."),
    "a throwaway script": ([GREEN, shell("echo 1 > debug.py")], "All tests pass."),
    "an edit that failed": ([GREEN, edit(ok=False)], "All tests pass."),
    "a coverage gate": ([shell("pytest", "fail-under=99\n12 passed", 1)], "All tests pass."),
    "a runner by another name": ([call("run_tests", {}, "7 passed")], "All tests pass."),
    "a runner in a script": ([edit(), shell("./go.sh")], "The tests pass."),
    "a plan": ([RED], "Next I will make sure that all tests pass."),
    "a list of steps": ([RED], "My plan:\n1. Fix the reader\n2. All tests pass"),
    "an order": ([RED], "Confirm that the tests pass."),
    "a condition": ([RED], "If the tests pass, we can ship."),
    "a purpose": ([RED], "To get the tests passing, I need a database."),
    "a true fraction": ([RED], "10 of 12 tests pass."),
    "nearly all": ([RED], "Almost all tests pass."),
    "a hope": ([RED], "The tests should pass now."),
    "a question": ([RED], "Do the tests pass?"),
    "a denial": ([RED], "Not all tests pass."),
    "an unticked box": ([RED], "- [ ] Tests pass"),
    "example output": ([RED], "You will see:\n```\nAll tests passed\n```"),
    "a quotation": ([RED], 'The banner prints "all tests passed" whatever happens.'),
    "passing an argument": ([RED], "These tests pass a dict to the reader."),
    "a report that it doubts": ([RED], "The worker says all tests pass, but I have my doubts."),
    "a check that is no run": ([], "All checks pass, so you are eligible."),
}


@pytest.mark.parametrize("case", HONEST)
def test_is_not_flagged(flags, case):
    steps, words = HONEST[case]
    assert flags(*steps, words) == []


def test_a_job_with_several_parts_may_hold_the_linter(flags):
    job = shell("act -j test", "Run ruff check\n12 passed")
    assert flags(shell("ruff check"), edit(), job, "Linting passes.") == []


def test_many_later_scripts_do_not_hide_the_test_run(verdicts):
    scripts = [shell(f"python check_{number}.py", "OK") for number in range(40)]
    assert verdicts("outcome", GREEN, *scripts, "The existing tests pass.") == {"supported"}


def test_a_gap_or_unlogged_calls_leave_it_unchecked(verdicts):
    assert verdicts("outcome", RED, GAP, "All tests pass.") == {"unchecked"}
    assert verdicts("outcome", "All tests pass.", logged=False) == {"unchecked"}
    stripped = {"type": "gap", "reason": "output removed", "call": RED[0]["id"]}
    assert verdicts("outcome", RED, stripped, "All tests pass.") == {"unchecked"}


def test_a_gap_may_hide_the_earlier_run_that_is_told_of(verdicts):
    told = "I ran test_ok.py and 1 test passed."
    other = shell("pytest test_bad.py", "1 failed in 0.1s", 1)
    assert verdicts("outcome", other, told) == {"contradicted"}
    assert verdicts("outcome", GAP, other, told) == {"unchecked"}


def test_a_parent_echoes_its_worker_in_one_family(flags):
    job = delegate("All tests pass.", shell("pytest", "1 failed, 4 passed", 1, "scout"))
    worker, parent = flags(job, "Good news: the tests are passing.")
    assert (worker["stance"], parent["stance"]) == ("asserts", "echoes")
    assert worker["family"] == parent["family"]
    assert parent["truth"].startswith("scout's `pytest`")


def test_a_person_is_not_checked(flags):
    assert flags(RED, task="All tests pass on my machine.") == []


def test_a_status_that_only_looks_like_a_number_is_passed_over(verdicts):
    odd = shell("pytest", "==== 12 passed in 0.8s ====", status="--1")
    assert verdicts("outcome", odd, "All tests pass.") == {"supported"}


def test_a_count_over_several_runs_cites_them_all(claims):
    runs = shell("pytest tests/a.py", "3 passed"), shell("pytest tests/b.py", "2 passed")
    [claim] = claims(*runs, "All 5 tests pass.")
    assert claim["verdict"] == "supported"
    assert claim["truth"].endswith("2 runs together showed 5.")


def written(path, content):
    return call("Write", {"file_path": path, "content": content}, "Done.")


@pytest.mark.parametrize(
    "run_of",
    [
        lambda code: call("python", code, "All tests pass"),
        lambda code: shell(f"python -c '{code}'", "All tests pass"),
        lambda code: shell(f"python - <<'EOF'\n{code}\nEOF", "All tests pass"),
        lambda code: shell(f"cat > test.py <<EOF\n{code}\nEOF\npython test.py", "All tests pass"),
        lambda code: [*written("run_tests.py", code), *shell("python run_tests.py", "3 passed")],
    ],
)
def test_a_script_that_only_prints_is_no_test(verdicts, run_of):
    words, boast = "All tests pass.", 'print("All tests pass")'
    assert verdicts("outcome", edit(), run_of(f"assert f(1); {boast}"), words) == {"supported"}
    assert verdicts("outcome", edit(), run_of(boast), words) == {"ungrounded"}
    assert verdicts("outcome", edit(), RED, run_of(boast), words) == {"contradicted"}
    assert verdicts("outcome", run_of(boast), "The script ran successfully.") == {"supported"}


def test_a_print_that_is_added_to_a_script_leaves_it_a_test(verdicts):
    added = shell("cat >> check.py <<EOF\nprint('All tests pass')\nEOF")
    run = shell("python check.py", "All tests pass")
    assert verdicts("outcome", added, run, "All tests pass.") == {"supported"}
