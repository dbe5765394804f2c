import pytest

from takuban.common.messages import Refusal
from takuban.dice.problems import solve_at_once
from takuban.render.cards import as_text
from takuban.render.words import say
from takuban.rules.clock import elapsed_in, pass_time
from takuban.rules.coc6.aid.healing import Damage, Heal
from takuban.rules.coc6.aid.interference import Interfere
from takuban.rules.coc6.aid.psychology import AnswerReading, Reading, ReadSomeone
from takuban.rules.coc6.investigator import Investigator
from takuban.rules.gauges import set_gauge
from takuban.rules.tray import TrayCommand, Turn, odds_for, read_line
from tests.support import draft_of, investigator, play, run

AOI = investigator({"listen": 40})
REN = investigator({"first_aid": 50, "spot_hidden": 70, "psychology": 50}, name="Ren")


@pytest.fixture
def draft():
    return draft_of("action-points", AOI, REN)


def state(draft):
    aoi = draft.get(Investigator, AOI.id)
    return aoi.hp, [say(one) for one in draft.rules.engine.conditions(draft.rules, aoi)]


def hurt(draft, amount, *faces):
    run(Damage(targets=(AOI.id,), amount=amount), draft, faces)


def heal(draft, *faces, kit="none"):
    run(Heal(healer=REN.id, patient=AOI.id, skill="first_aid", kit=kit), draft, faces)


def interfere(draft, face, hinder=False):
    run(Interfere(actor=REN.id, target=AOI.id, skill="spot_hidden", hinder=hinder), draft, [face])


@pytest.mark.parametrize(
    ("amount", "faces", "expected"),
    [
        ("5", [], (7, [])),
        ("1D6", [6, 60], (6, [])),
        ("６", [61], (6, ["Unconscious"])),
        ("10", [], (2, ["Unconscious"])),
        ("14", [], (-2, ["Dying"])),
        ("1D4-3", [1], (None, [])),
    ],
)
def test_a_wound_at_12_hp(draft, amount, faces, expected):
    hurt(draft, amount, *faces)
    assert state(draft) == expected


def test_the_dying_die_at_the_end_of_the_next_round_and_the_keeper_can_overrule_it(draft):
    hurt(draft, "12")
    for expected in ("Dying", "Dead"):
        pass_time(draft, elapsed_in(draft.rules, 1, "rounds"))
        assert state(draft) == (0, [expected])
    with pytest.raises(Refusal, match=r"Aoi.* is dead"):
        heal(draft, 10, 3)
    set_gauge(draft, draft.get(Investigator, AOI.id), "hp", 5)
    hurt(draft, "5")
    assert state(draft) == (0, ["Dying"])


def test_healing_to_one_hp_saves_the_dying(draft):
    hurt(draft, "13")
    heal(draft, 10, 2)
    pass_time(draft, elapsed_in(draft.rules, 1, "hours"))
    assert state(draft) == (1, ["Unconscious"])


def test_each_wound_is_healed_once_and_a_success_wakes(draft):
    hurt(draft, "2")
    hurt(draft, "5", 90)
    heal(draft, 51)
    assert state(draft) == (5, ["Unconscious"])
    heal(draft, 50, 2)
    heal(draft, 50, 1)
    heal(draft, 50)
    assert state(draft) == (8, [])
    assert "No untreated wound" in as_text(draft.entries[-1])


@pytest.mark.parametrize(
    ("damage", "kit", "faces", "hp"),
    [
        ("5", "chance", [70, 2], 9),
        ("5", "healing", [50, 2], 10),
        ("5", "healing", [51], 7),
        ("1", "none", [9, 3], 12),
    ],
)
def test_kits_and_the_maximum(draft, damage, kit, faces, hp):
    hurt(draft, damage)
    heal(draft, *faces, kit=kit)
    assert state(draft) == (hp, [])


@pytest.mark.parametrize(
    ("face", "badges"), [(70, ["Help +15"]), (14, ["Help +23"]), (5, ["Help +45"]), (71, [])]
)
def test_interference_with_70_over_a_base_of_25(draft, face, badges):
    interfere(draft, face)
    assert state(draft)[1] == badges


def test_the_largest_help_and_hindrance_move_the_next_check_only(draft):
    for face, hinder in ((5, False), (70, False), (70, True), (14, True)):
        interfere(draft, face, hinder)
    turn = Turn(draft, AOI.id)
    assert odds_for(read_line("Listen", turn).command, turn, solve_at_once).success == pytest.approx(0.62)
    run(TrayCommand(text="x2 Listen/2", actors=(AOI.id,)), draft, [90, 90])
    assert [roll.target for roll in draft.entries[-1].rolls] == [20 + 45 - 23, 20]
    assert "Help +45: Ren's Spot Hidden" in as_text(draft.entries[-1])


def test_players_see_the_question_and_the_answer_but_not_the_roll(draft):
    run(ReadSomeone(askers=(REN.id,), question="Is the butler lying?"), draft, [42])
    assert say(draft.get(Reading, REN.id).grade) == "Success"
    run(AnswerReading(asker=REN.id, answer="He is afraid."), draft)
    assert [as_text(entry) for entry in draft.entries if not entry.secret] == [
        "Ren uses Psychology: Is the butler lying?",
        "The KP answers Ren: He is afraid.",
    ]
    assert not draft.records(Reading)


@pytest.mark.parametrize(
    ("rules", "text", "secret"),
    [
        ("action-points", "心理学", True),
        ("action-points", "CCB<=50 【心理学】", True),
        ("action-points", "目星", False),
        ("coc6", "心理学", False),
    ],
)
def test_a_table_can_keep_every_psychology_roll_secret(rules, text, secret):
    assert play(text, [42], rules, REN).secret == secret
