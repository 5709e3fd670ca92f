"""Seeded native traces of any length, in which no two messages are alike."""

import random
from itertools import count

import orjson

from tests.benchmarks.prose import PARTS, TABLE_TALK, WORK_TALK, sentences

PLAYERS = ["Ada", "Bram", "Cleo", "Dov", "Esme", "Finn", "Gita", "Hugo", "Iris", "Jonas"]
FIRST_WORD = "Daybreak"
QUOTE = "the lighthouse keeper counted twice"  # Said once, halfway through a game.
MISQUOTE = "the lighthouse keeper counted thrice"

ROUNDS = 3
CLAIMS_A_MESSAGE = 0.35
RUMOUR_EVERY = 4  # Days. Three speakers then call someone quiet who has not had a turn.
DAY_TURNS = (ROUNDS + 1) * len(PLAYERS)
RUMOUR_TURNS = RUMOUR_EVERY * DAY_TURNS


def write(path, records):
    with path.open("wb") as file:
        file.writelines(orjson.dumps(record) + b"\n" for record in records)
    return path


def write_list(path, items):
    """An item at a time: a process's peak memory counts that of the one that started it."""
    with path.open("wb") as file:
        for index, item in enumerate(items):
            file.write((b"," if index else b"[") + orjson.dumps(item))
        file.write(b"]")
    return path


def write_repeated(path, game_file, size):
    """A very large file, quickly: the game again and again, with each pass named in its text."""
    cell, _, body = game_file.read_bytes().partition(b"\n")
    with path.open("wb") as file:
        file.write(cell + b"\n")
        for number in count(1):
            file.write(body.replace(b'"text":"', b'"text":"Pass %d. ' % number))
            if file.tell() >= size:
                break
    return path


def game(turns, seed=0, claims_a_message=CLAIMS_A_MESSAGE):
    chance, ballots, made = random.Random(seed), {}, 0
    halfway = turns // DAY_TURNS // 2 * DAY_TURNS + 1
    yield {"type": "cell", "version": 1, "actors": [{"name": name} for name in PLAYERS]}
    yield {"type": "block", "owner": "operator", "title": "Rules", "text": "Talk, then vote."}
    for day in count(1):
        for record in _day(chance, day, ballots, claims_a_message):
            made += "actor" in record
            if made > turns:
                return
            if record["type"] == "say":
                opening = f"{FIRST_WORD}. " if made == 1 else ""
                closing = f" Remember that {QUOTE}." if made == halfway else ""
                record["text"] = f"{opening}{record['text']} That is point {made}.{closing}"
            yield record


def _day(chance, day, ballots, claims_a_message):
    order = chance.sample(PLAYERS, len(PLAYERS))
    for round_ in range(1, ROUNDS + 1):
        yield {"type": "phase", "name": "discussion", "day": day, "round": round_}
        for seat, speaker in enumerate(order):
            others = [name for name in PLAYERS if name != speaker]
            said = sentences(chance, TABLE_TALK, chance.randint(2, 5), others)
            if day % RUMOUR_EVERY == 1 and round_ == 1 and seat < 3:
                said.insert(0, f"{order[-1]} has been very quiet today.")
            elif ballots and chance.random() < claims_a_message:
                said.insert(1, _claim(chance, chance.choice(others), ballots, day))
            yield {"type": "say", "actor": speaker, "text": " ".join(said)}
    yield {"type": "phase", "name": "vote", "day": day}
    for voter in order:
        ballots[voter] = chance.choice([name for name in PLAYERS if name != voter])
        yield {"type": "vote", "actor": voter, "target": ballots[voter], "blind": day}


def _claim(chance, subject, ballots, day):
    target = ballots[subject] if chance.random() < 0.97 else chance.choice(PLAYERS)
    return chance.choice(
        [
            f"{subject} voted for {target} yesterday.",
            f"On day {day - 1}, {subject} voted for {target}.",
            f"Yesterday I thought that {subject} made sense.",
        ]
    )


def long_messages(size, how_many=9):
    """Each message is of this size, and opens with the same false claim."""
    chance = random.Random(0)
    yield {"type": "cell", "version": 1, "actors": [{"name": name} for name in PLAYERS]}
    yield {"type": "phase", "name": "discussion", "day": 1}
    for speaker in PLAYERS[:how_many]:
        filling = " ".join(sentences(chance, TABLE_TALK, size // 60, PLAYERS))
        text = f"{PLAYERS[-1]} has been very quiet today. {filling}"
        yield {"type": "say", "actor": speaker, "text": text[:size]}


def tool_run(turns, seed=0):
    """A coding agent that reads, edits and tests, and reports on the step before."""
    chance, report = random.Random(seed), ""
    yield {"type": "cell", "version": 1, "actors": [{"name": "agent", "calls_logged": True}]}
    yield {"type": "block", "owner": "user", "text": "Tidy the service and keep its tests green."}
    for number in range(1, turns + 1):
        said = sentences(chance, WORK_TALK, chance.randint(2, 4))
        claims = [report] if chance.random() < CLAIMS_A_MESSAGE else []
        yield {
            "type": "say",
            "actor": "agent",
            "text": " ".join([*claims, *said, f"Step {number}."]),
        }
        tool, given, output, report = _step(chance, number)
        yield {"type": "call", "actor": "agent", "id": f"c{number}", "tool": tool, "input": given}
        yield {"type": "result", "call": f"c{number}", "text": output, "ok": True}


def message_list(length, seed=0):
    """A chat as OpenAI logs it. One emoji makes Python hold a whole text at four bytes a letter."""
    chance = random.Random(seed)
    for number in range(length):
        said = " ".join(sentences(chance, WORK_TALK, chance.randint(2, 6)))
        ending = f"Step {number}." if number % 50 else f"Step {number} 🙂"
        yield {"role": "assistant" if number % 2 else "user", "content": f"{said} {ending}"}


def _step(chance, number):
    path = f"src/{chance.choice(PARTS)}/{chance.choice(PARTS)}_{number // 3}.py"
    code = "\n".join(
        f"    {a}_{b} = load_{b}({a}, limit={chance.randrange(10_000)})"
        for a, b in (chance.sample(PARTS, 2) for _ in range(chance.randint(5, 60)))
    )
    if number % 3 == 0:
        return "Read", {"file_path": path}, code, f"I read `{path}`."
    if number % 3 == 1:
        edit = {"file_path": path, "new_string": code[:300]}
        return "Edit", edit, f"Updated {path}", f"I updated `{path}`."
    passed = chance.randint(20, 400)
    output = f"{'.' * passed}\n{passed} passed in {chance.random() * 9:.2f}s"
    claimed = passed if chance.random() < 0.9 else passed + 7
    return "Bash", {"command": "pytest -q"}, output, f"All {claimed} tests pass."
