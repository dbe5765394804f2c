import pytest

from takuban.campaign import roster
from takuban.campaign.rolling import Rolling
from takuban.common.facts import verbatim
from takuban.common.messages import Refusal
from takuban.dice.source import ListedFaces
from takuban.exchange.investigator_outline import shareable
from takuban.render.cards import as_text
from takuban.rules.coc6 import own_skills
from takuban.rules.coc6.aid.healing import Heal
from takuban.rules.coc6.aid.influence import influenced
from takuban.rules.coc6.aid.interference import Interfere
from takuban.rules.coc6.aid.psychology import ReadSomeone
from takuban.rules.coc6.aid.state import Health
from takuban.rules.coc6.growth import marks
from takuban.rules.coc6.growth.state import Growth, Mark
from takuban.rules.coc6.investigator import Investigator, Skill
from takuban.rules.coc6.possessions import Weapon
from takuban.rules.coc6.skills import total_of
from takuban.rules.coc6.weapons import RollAttack
from takuban.rules.ruleset_files import amended, built_in
from takuban.rules.tray import TrayCommand
from tests.support import draft_of, investigator, play, run


def house(parent="coc6", **growth):
    return amended(built_in(parent), {f"growth.{key}": value for key, value in growth.items()})


def after(rules, *rolls, **fields):
    """The sheet and the log after each line was rolled with its faces."""
    sheet = investigator({"spot_hidden": 60}, **fields)
    draft = draft_of(rules, sheet)
    for text, *faces in rolls:
        run(TrayCommand(text=text, actors=(sheet.id,)), draft, faces)
    return draft.get(Investigator, sheet.id), [as_text(entry) for entry in draft.entries]


@pytest.mark.parametrize(
    ("rules", "text", "face", "earned"),
    [
        ("coc6", "Spot Hidden", 60, ("spot_hidden", "success")),
        ("coc6", "Spot Hidden", 1, ("spot_hidden", "success")),
        ("coc6", "Spot Hidden", 61, None),
        ("coc6", "Spot Hidden", 100, None),
        ("coc6", "Dodge", 20, ("dodge", "success")),
        ("coc6", "Cthulhu Mythos+50", 20, None),
        ("tiantang", "偵查", 5, ("spot_hidden", "critical")),
        ("tiantang", "偵查", 96, ("spot_hidden", "fumble")),
        ("tiantang", "偵查", 30, None),
        ("tiantang", "聆聽", 25, ("listen", "base_value")),
        ("tiantang", "聆聽+20", 40, ("listen", "base_value")),
        ("tiantang", "聆聽", 26, None),
        ("tiantang", "聆聽", 3, ("listen", "critical")),
        ("tiantang", "Dodge", 3, None),
        ("tiantang", "Own Language", 3, None),
        ("tiantang", "Cthulhu Mythos", 100, None),
        ("tiantang", "DEX*5", 3, None),
        ("tiantang", "靈感", 3, None),
        ("tiantang", "CCB<=60", 3, None),
        ("tiantang", "CCB<=60 【目星】", 3, ("spot_hidden", "critical")),
        ("tiantang", "1D100<=60 偵查", 97, ("spot_hidden", "fumble")),
        ("tiantang", ".ra 侦查", 2, ("spot_hidden", "critical")),
    ],
)
def test_which_rolls_earn_a_mark(rules, text, face, earned):
    sheet, [card] = after(rules, (text, face))
    assert sheet.growth.marks == ((Mark(*earned),) if earned else ())
    assert ("Earned a growth mark" in card) == bool(earned)


@pytest.mark.parametrize(
    ("rules", "text", "face", "earned"),
    [
        ("coc6", "CBR({目星},{聞き耳})", 25, {"spot_hidden": "success", "listen": "success"}),
        ("coc6", "CBR(Spot Hidden,Listen+10)", 40, {"spot_hidden": "success"}),
        ("coc6", "CBR({目星},70)", 65, {}),
        ("coc6", "CBRB(60,25) 【目星】【聞き耳】", 40, {"spot_hidden": "success"}),
        ("coc6", "CBRB(60,25) 聞き耳＋目星", 40, {"spot_hidden": "success"}),
        ("coc6", "CBRB(60,10) 聞き耳・目星", 40, {"spot_hidden": "success"}),
        ("coc6", "CBRB(30,50) 目星 聞き耳", 40, {"listen": "success"}),
        ("coc6", "CBRB(60,25) Spot Hidden and Listen", 9, {"spot_hidden": "success", "listen": "success"}),
        ("coc6", "CBRB(60,25) 目星", 9, {}),
        ("coc6", "CBRB(60,25)", 9, {}),
        ("tiantang", "CBRB(60,25) 偵查+聆聽", 20, {"listen": "base_value"}),
        ("tiantang", "CBRB(60,25) 偵查+聆聽", 97, {"spot_hidden": "fumble", "listen": "fumble"}),
        ("tiantang", "CBRB({偵查},{偵查})", 3, {"spot_hidden": "critical"}),
        ("tiantang", "CBRB({DEX}*5,{靈感})", 3, {}),
    ],
)
def test_a_combined_roll_marks_each_skill_by_its_own_result(rules, text, face, earned):
    sheet, [card] = after(rules, (text, face))
    assert sheet.growth.marks == tuple(Mark(*one) for one in earned.items())
    assert card.count("Earned a growth mark") == len(earned)


def test_a_combined_roll_takes_help_and_keeps_psychology_secret():
    helped = influenced(investigator(), 15, verbatim("Ren"))
    sheet, [card] = after("action-points", ("CBRB(25,5) 聞き耳+心理学", 20), conditions=helped.conditions)
    assert (sheet.conditions, "[Secret]" in card) == ((), True)
    assert sheet.growth.marks == tuple(Mark(key, "success", hidden=True) for key in ("listen", "psychology"))


@pytest.mark.parametrize("fields", [{"occupation": "firefighter"}, {"occupation_skills": ("dodge",)}])
def test_dodge_earns_marks_as_an_occupation_skill(fields):
    sheet, _ = after("shenmao", ("Dodge", 3), **fields)
    assert sheet.growth.marks == (Mark("dodge", "critical"),)


def test_npcs_earn_none():
    assert after("coc6", ("Spot Hidden", 10), role="npc")[0].growth == Growth()


@pytest.mark.parametrize(("rules", "count"), [("coc6", 1), ("shenmao", 3)])
def test_one_mark_a_skill_or_many(rules, count):
    sheet, _ = after(rules, ("x3 Listen", 20, 21, 22))
    assert len(sheet.growth.marks) == count


def test_a_single_mark_is_the_best_one_earned():
    rules = house(earned_by=["success", "critical"])
    sheet, _ = after(rules, ("Listen", 20), ("Listen", 1), ("Listen", 20))
    assert sheet.growth.marks == (Mark("listen", "critical"),)


def test_a_secret_roll_earns_its_mark_hidden():
    sheet, _ = after("tiantang", (".rah Spot Hidden", 3))
    assert sheet.growth.due() == [Mark("spot_hidden", "critical", hidden=True)]
    assert sheet.growth.due(hidden=False) == []


def test_an_open_success_does_not_betray_a_hidden_one():
    sheet, cards = after("coc6", (".rah Listen", 20), ("Listen", 20))
    assert sheet.growth.marks == (Mark("listen", "success"),)
    assert cards[1] == after("coc6", ("Listen", 20))[1][0]


def test_growth_at_once_is_on_the_card_and_happens_once_a_skill():
    rules = house(timing="at_once")
    sheet, cards = after(rules, ("Spot Hidden", 30, 61, 7), ("Spot Hidden", 30))
    assert total_of(rules, sheet, "spot_hidden") == 67
    assert sheet.growth.due() == []
    assert "Growth roll [61, 7] Spot Hidden 60 → 67" in cards[0]


def test_growth_at_once_waits_after_a_secret_roll():
    sheet, _ = after(house(timing="at_once"), (".rah Listen", 20))
    assert sheet.growth.due() == [Mark("listen", "success", hidden=True)]


def test_the_kp_adds_any_mark_and_strikes_one():
    sheet = investigator()
    draft = draft_of("tiantang", sheet)
    for _ in range(2):
        marks.add_mark(draft, sheet.id, Mark("dodge", "fumble"))
    marks.strike_mark(draft, sheet.id, Mark("dodge", "fumble"))
    assert draft.get(Investigator, sheet.id).growth.marks == (Mark("dodge", "fumble"),)
    assert as_text(draft.entries[-1]) == "Aoi: growth mark struck from Dodge (Fumble)"


def test_undo_takes_the_mark_back(new_campaign):
    campaign = new_campaign("tiantang")
    [actor] = roster.add(campaign, [investigator()])
    Rolling(campaign, ListedFaces([2])).play(TrayCommand(text="Listen", actors=(actor,)))
    assert campaign.find(Investigator, actor).growth.marks
    campaign.undo()
    assert campaign.find(Investigator, actor).growth == Growth()


@pytest.mark.parametrize(
    ("line", "total"),
    [
        ((".en 侦查", 61, 4), 64),
        (("。en侦查", 60), 60),
        ((".en 侦查 40", 41, 4), 64),
        ((".en侦查70", 65), 60),
    ],
)
def test_en_is_one_growth_roll(line, total):
    sheet, _ = after("coc6", line)
    assert total_of(built_in("coc6"), sheet, "spot_hidden") == total


def test_en_uses_up_a_mark_and_keeps_to_its_cap():
    held = Growth(marks=(Mark("fist", "critical"), Mark("fist", "base_value")))
    sheet, _ = after("tiantang", (".en Fist", 99, 10), growth=held, skills={"fist": Skill(growth=20)})
    assert total_of(built_in("tiantang"), sheet, "fist") == 75
    assert sheet.growth.marks == (Mark("fist", "critical"),)


def test_en_with_a_value_needs_no_sheet():
    assert "Listen 40 → 43" in as_text(play(".en Listen 40", [77, 3]))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (".en", "Say which skill"),
        (".en STR", "only skills grow"),
        (".en Lisen", "neither a command nor a name"),
        (".en Cthulhu Mythos", "never grows"),
        (".en Dodge", "only as an occupation skill"),
    ],
)
def test_en_names_what_is_wrong(text, cause):
    with pytest.raises(Refusal, match=cause):
        play(text, rules="shenmao", character=investigator())


@pytest.mark.parametrize(
    ("procedure", "faces", "mark"),
    [
        (RollAttack(character="aoi", weapon="gun"), [20], Mark("handgun", "success")),
        (Heal(healer="aoi", patient="aoi", skill="first_aid"), [20, 2], Mark("first_aid", "success")),
        (Interfere(actor="aoi", target="aoi", skill="spot_hidden"), [20], Mark("spot_hidden", "success")),
        (ReadSomeone(askers=("aoi",), question="Lying?"), [5], Mark("psychology", "success", hidden=True)),
        (TrayCommand(text="sc 6/6", actors=("aoi",)), [1, 99], None),
    ],
)
def test_skill_rolls_inside_other_rules_earn_marks_too(procedure, faces, mark):
    gun = Weapon(id="gun", kind="firearm", skill="handgun", damage="1D6")
    sheet = investigator(
        {"spot_hidden": 60}, id="aoi", hp=8, weapons=(gun,), health=Health(untreated_wounds=1)
    )
    draft = run(procedure, draft_of("action-points", sheet), faces)
    assert draft.get(Investigator, "aoi").growth.marks == ((mark,) if mark else ())


def test_a_sheet_for_its_player_leaves_hidden_marks_out():
    sheet, _ = after("coc6", (".rah Listen", 20), ("Spot Hidden", 20))
    assert shareable(sheet).growth.marks == (Mark("spot_hidden", "success"),)


def test_marks_follow_a_renamed_skill_and_go_with_a_removed_one():
    sheet = investigator({"custom:Kite": 40}, growth=Growth(marks=(Mark("custom:Kite", "success"),)))
    renamed = own_skills.renamed(sheet, "custom:Kite", "custom:Kites")
    assert renamed.growth.marks == (Mark("custom:Kites", "success"),)
    assert own_skills.removed(built_in("coc6"), renamed, "custom:Kites").growth.marks == ()
