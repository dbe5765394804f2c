from collections import Counter

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from takuban.common.messages import Refusal
from takuban.dice.cursor import Mistake
from takuban.dice.problems import solve_at_once
from takuban.dice.source import Dice, Due, ListedFaces, Source, generator
from takuban.render.cards import as_text
from takuban.render.mistakes import explain
from takuban.rules.pool.sheet import Reincarnator
from takuban.rules.records import Entry
from takuban.rules.tray import TrayCommand, Turn, odds_for, read_line
from tests.dice.lines import commands, near_commands
from tests.support import draft_of, investigator, play

CHARACTERS = {
    "coc6": investigator({"listen": 60, "art:3D": 40, "art:Song": 30}),
    "infinite-horror": Reincarnator(attributes={"strength": 3}),
}


def entries(text, source, rules="coc6"):
    character = CHARACTERS[rules]
    draft = draft_of(rules, character)
    TrayCommand(text=text, actors=(character.id,)).run(draft, Dice(source))
    return draft.entries


def spliced(parts):
    command, piece, at = parts
    return command[:at] + piece + command[at:]


any_text = st.text() | near_commands | st.tuples(commands, near_commands, st.integers(0, 12)).map(spliced)


@settings(max_examples=500)
@given(any_text, st.sampled_from(list(CHARACTERS)))
def test_any_text_gives_a_result_or_a_reason(text, rules):
    refusal = None
    try:
        entry = entries(text, Source(generator(1)), rules)[0]
        assert as_text(entry, reasons=True)
        assert msgspec.json.decode(msgspec.json.encode(entry), type=Entry) == entry
        turn = Turn(draft_of(rules, CHARACTERS[rules]), CHARACTERS[rules].id)
        odds_for(read_line(text, turn).command, turn, solve_at_once)
    except Refusal as caught:
        refusal = caught
    assert refusal is None or explain(refusal)
    assert not isinstance(refusal, Mistake) or 0 <= refusal.start <= refusal.end <= len(text) + 1


@given(commands, st.integers())
def test_recorded_faces_replay_to_the_same_result(text, seed):
    first = entries(text, Source(generator(seed)))
    listed = ListedFaces(die.face for entry in first for roll in entry.rolls for die in roll.dice)
    assert entries(text, Source(listed)) == first
    listed.finish()


@given(commands, st.integers())
def test_a_transcript_replays_with_no_generator(text, seed):
    source = Source(generator(seed))
    first = entries(text, source)
    assert entries(text, Source(None, source.transcript())) == first


@given(commands, st.integers())
def test_case_and_width_do_not_matter(text, seed):
    wide = "".join(chr(ord(letter) + 0xFEE0) if letter != " " else "　" for letter in text.swapcase())
    results = [entries(line, Source(generator(seed)))[0].rolls[0] for line in (text, wide)]
    assert results[0].dice == results[1].dice
    assert results[0].grade() == results[1].grade()


def test_independent_dice_are_due_together():
    with pytest.raises(Due) as due:
        entries("x2 1D6+1D8", Source(None))
    assert [throw.sides for throw in due.value.throws] == [6, 8, 6, 8]


@pytest.mark.parametrize(
    ("at_the_limit", "past_it", "named"),
    [
        ("1D1" + "+1" * 498 + "0", "1D1" + "+1" * 499, "1,000 characters"),
        ("(" * 50 + "1D1" + ")" * 50, "(" * 51 + "1D1" + ")" * 51, "50 deep"),
        ("1000D1", "1001D1", "1,000 dice"),
        ("x100 1D1", "x101 1D1", "100 times"),
    ],
    ids=["characters", "brackets", "dice", "repeats"],
)
def test_a_limit_itself_is_allowed(at_the_limit, past_it, named):
    assert entries(at_the_limit, Source(generator(1)))[0].rolls
    with pytest.raises(Refusal, match=named):
        entries(past_it, Source(generator(1)))


@pytest.mark.parametrize("text", [".ww5", "2R6>=6", "1U6[6]"])
def test_dice_that_keep_adding_stop_at_the_limit(text):
    with pytest.raises(Refusal, match="10,000"):
        entries(text, Source(lambda sides: sides))


@pytest.mark.parametrize(
    ("text", "faces", "modifier", "value", "target"),
    [
        ("Listen", [70], 10, 70, 70),
        ("1D100<=50", [70], -10, 70, 40),
        ("2D6>=7", [1, 2], 2, 5, 7),
        ("RES(10-10)", [70], 20, 70, 70),
        (".ww1", [8, 8, 1], 2, 2, None),
        ("choice[a,b]", [1], 10, "a", None),
    ],
)
def test_a_modifier_helps_the_roller(text, faces, modifier, value, target):
    roll = play(text, faces, character=CHARACTERS["coc6"], modifier=modifier).rolls[0]
    assert (roll.value, roll.target) == (value, target)


def test_the_generator_draws_again_rather_than_favour_low_faces(monkeypatch):
    # A D6 takes three random bits. Each of their eight patterns comes once; a modulo would double two faces.
    patterns = iter([7, 0, 1, 6, 2, 3, 4, 5])
    monkeypatch.setattr("random._urandom", lambda size: bytes([next(patterns) << 5]))
    generate = generator()
    assert Counter(generate(6) for _ in range(6)) == dict.fromkeys(range(1, 7), 1)
    assert next(patterns, None) is None
