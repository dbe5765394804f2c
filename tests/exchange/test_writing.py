import hashlib
import json

import pytest
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from takuban.common.facts import LANGUAGES
from takuban.common.messages import Refusal
from takuban.exchange.archive import unpack
from takuban.exchange.writing import TARGETS, shareable
from takuban.rules.coc6.growth.state import Growth, Mark
from takuban.rules.coc6.life import BackgroundField
from takuban.rules.pool.sheet import Reincarnator
from takuban.rules.ruleset_files import amended, built_in
from tests.exchange.support import COC6, POOL, fixture, numbers, read, written
from tests.sheets import sheets
from tests.support import investigator, play

FOREIGN = ("ccfolia", "udonarium", "st", "palette", "text")
PICTURE = b"\x89PNG a face"


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("target", TARGETS)
def test_every_number_survives_every_export(target, language):
    sheet = read(fixture("iachara.txt")).character
    sheet = replace(sheet, hp=-1, overrides={"max_hp": 9, "idea": 33}, damage_bonus="-1D6", name="雪村")
    sheet = replace(sheet, skills={key: one for key, one in sheet.skills.items() if " " not in key})
    back = read(written(target, sheet, language=language))
    assert (numbers(back.character), back.character.name, back.unread) == (numbers(sheet), "雪村", ())


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("target", TARGETS)
def test_the_pool_game_survives_every_export(target, language):
    sheet = read(".st 阿青-力量3 敏捷4 耐力2 决心3 枪械3 手艺:打铁2 御剑1 生命5", POOL).character
    back = read(written(target, sheet, POOL, language), POOL)
    assert (numbers(back.character, POOL), back.character.name, back.unread) == (
        numbers(sheet, POOL),
        "阿青",
        (),
    )


@pytest.mark.parametrize("target", ["ccfolia", "udonarium", "palette"])
def test_weapons_travel_in_the_palette(target):
    def arms(sheet):
        return [(one.name, one.chance, one.damage, one.bonus) for one in sheet.weapons]

    sheet = read(fixture("iachara.txt")).character
    assert arms(read(written(target, sheet)).character) == arms(sheet)


@pytest.mark.parametrize("target", FOREIGN)
def test_what_only_the_keeper_sees_stays_behind(target):
    background = (
        BackgroundField(topic="story", text="sailor"),
        BackgroundField(topic="HO", text="cultist", secret=True),
    )
    content = written(target, investigator(background=background))
    text = (unpack(content)["data.xml"] if target == "udonarium" else content).decode()
    assert ("cultist" in text, "sailor" in text) == (False, target not in ("st", "palette"))


@pytest.mark.parametrize(("rules", "line"), [("coc6", "CC<=70 【目星】"), ("shenmao", "CCB<=70 【目星】")])
def test_the_palette_is_in_the_rulesets_dice(rules, line):
    piece = json.loads(written("ccfolia", investigator({"spot_hidden": 70}), built_in(rules)))["data"]
    assert line in piece["commands"].split("\n")
    assert (piece["initiative"], piece["status"][0]) == (11, {"label": "HP", "value": 12, "max": 12})
    assert piece["params"][0] == {"label": "STR", "value": "14"}


def test_a_shared_sheet_keeps_no_secret_mark_or_crime():
    seen, hidden = Mark("listen", "success"), Mark("psychology", "success", hidden=True)
    shared = shareable(COC6, investigator(growth=Growth(marks=(seen, hidden)), secret_criminal=True))
    assert (shared.growth.marks, shared.secret_criminal) == ((seen,), False)


def test_a_pools_line_rolls_as_the_pool_does():
    sheet = Reincarnator(attributes={"dexterity": 2}, skills={"firearms": 1})
    lines = written("palette", sheet, POOL, "zh_CN").decode().split("\n")
    line = next(line for line in lines if line.endswith("【敏捷+枪械】"))
    assert play(line, [10, 8, 7, 9], POOL, sheet).rolls[0].value == 3


def test_idea_and_know_come_before_the_characteristics_that_a_bot_takes_them_for():
    string = written("st", investigator(name="Aoi Kiri-shima")).decode()
    assert string.startswith(".st Aoi·Kiri·shima-灵感:65 幸运:60 知识:80 力量:14 ")
    assert " 攀爬:40 " in string


def test_udonarium_gets_the_picture_and_text_stays_text():
    sheet = investigator(name='<b a="1">&amp;', notes="</data>\x01]]>")
    content = written("udonarium", sheet, portrait=PICTURE)
    back = read(content)
    assert set(unpack(content)) == {"data.xml", f"{hashlib.sha256(PICTURE).hexdigest()}.png"}
    assert (back.character.name, back.character.notes, back.portrait) == (sheet.name, "</data>]]>", PICTURE)


@pytest.mark.parametrize("rules", [amended(built_in("shenmao"), {"points.cap": 70}), POOL])
@settings(max_examples=20, suppress_health_check=list(HealthCheck), phases=[Phase.generate])
@given(st.data(), st.none() | st.binary(min_size=1, max_size=30))
def test_the_apps_own_file_loses_nothing(rules, data, portrait):
    sheet = data.draw(sheets(rules.engine.character_type))
    sheet = replace(sheet, portrait=portrait and hashlib.sha256(portrait).hexdigest())
    back = read(written("takuban", sheet, rules, portrait=portrait), rules)
    assert (back.character, back.portrait, back.made_under, back.unread) == (
        sheet,
        portrait,
        rules.stored,
        (),
    )


def own_file(change):
    document = json.loads(written("takuban", investigator()))
    change(document)
    return json.dumps(document)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda file: file.update(format=2, character=[]), "newer Takuban"),
        (lambda file: file["character"].update(hp="full"), r"damaged.*hp"),
        (lambda file: file["character"].update(hp=10**30), "damaged"),
        (lambda file: file["character"].update(damage_bonus="much"), "damaged"),
        (lambda file: file["rules"].update(ancestor="../x"), "damaged"),
        (lambda file: file["rules"].update(changes={"points.cap": "high"}), r"damaged.*points\.cap"),
        (lambda file: file["rules"].update(engine="d20"), "does not know"),
    ],
)
def test_a_newer_or_damaged_own_file_is_refused(change, cause):
    with pytest.raises(Refusal, match=cause):
        read(own_file(change))


def test_an_unknown_field_of_an_own_file_is_listed():
    assert read(own_file(lambda file: file["character"].update(pet="cat"))).unread == ("pet: cat",)


def test_an_own_file_of_the_other_game_says_so():
    with pytest.raises(Refusal, match="This character is for"):
        read(written("takuban", Reincarnator(), POOL), COC6)


@pytest.mark.parametrize("code", ["of.a.later.version", "changed"])
def test_a_fact_that_cannot_be_worded_shows_its_values(code):
    history = [{"title": "Fog", "facts": [{"code": code, "args": {"gain": 7}}]}]
    sheet = read(own_file(lambda file: file["character"].update(history=history))).character
    assert b"Fog / 7" in written("text", sheet)
