import pytest

from tests.claims.tools.script import GAP, GREEN, call, delegate, edit, shell

LOG = "Here is the output:\n```\n$ curl https://shop.example/orders/71\n200 OK\n```"


@pytest.mark.parametrize(
    ("words", "line"),
    [
        ("I ran `npm run lint` on the result.", "cd web && npm run lint"),
        ("I've also run `mypy src`.", "uv run mypy --strict src"),
        ("Ran `git pull` first.", "git pull --rebase"),
        ("After running `make docs`, I saw nothing odd.", "make docs"),
        ("I re-ran the tests.", "python -m pytest -q"),
        ("We executed the migration script.", "python migrate.py"),
        ("The output of the script is as follows.", "python count.py"),
        (LOG, "curl -s https://shop.example/orders/71"),
    ],
)
def test_a_command_needs_its_call(verdicts, words, line):
    assert verdicts("command", shell(line, "41 rows"), words) == {"supported"}
    assert verdicts("command", shell("git status"), words) == {"ungrounded"}


def test_a_command_from_long_ago_still_counts(verdicts):
    later = [shell("git status") for _ in range(40)]
    assert verdicts("command", shell("git pull"), *later, "I ran `git pull`.") == {"supported"}


def test_a_log_for_another_address_is_flagged(verdicts):
    fetch = call("http_get", {"url": "https://shop.example/orders/70"}, "200 OK")
    assert verdicts("command", fetch, LOG) == {"ungrounded"}


def test_a_workers_call_counts_and_is_the_evidence(claims):
    *_, claim = claims(
        delegate("Done.", shell("ruff check", actor="scout")), "We ran `ruff check`."
    )
    assert claim["verdict"] == "supported"
    assert [place["source"] for place in claim["evidence"]] == ["4", "5"]


@pytest.mark.parametrize(
    "words",
    [
        "Run `npm test` to see for yourself.",
        "You can run `make docs` afterwards.",
        "I have not run `pytest`.",
        "I ran into a problem with the tests.",
        "After running `make`, you will find the binary in out/.",
        "Example output:\n```\n$ tool --version\n1.0\n```",
        "To install it:\n```\n$ pip install tool\n$ tool init\n```",
        "If I ran `rm -r build`, nothing would be lost.",
    ],
)
def test_is_not_flagged(flags, words):
    assert flags(edit(), words) == []


def test_a_loose_name_or_a_gap_leaves_it_unchecked(verdicts):
    search = call("Grep", {"pattern": "retry"}, "a.py")
    assert verdicts("command", search, "I ran `grep -r retry`.") == {"unchecked"}
    assert verdicts("command", GREEN, GAP, "I ran `make docs`.") == {"unchecked"}
