import re

import pytest
from PySide6.QtGui import QImage

from takuban.common.facts import LANGUAGES, Names
from takuban.render.pictures import encoded
from takuban.render.sheets.pdf import sheet_pdf
from takuban.render.words import speaking
from takuban.rules.coc6.creature import Creature
from takuban.rules.coc6.investigator import Investigator, Skill
from takuban.rules.coc6.possessions import Weapon
from takuban.rules.pool.sheet import Reincarnator
from takuban.rules.pool.sheet import Weapon as PoolWeapon
from takuban.rules.ruleset_files import built_in
from tests.render.sheets import numbered, overfull_investigator, overfull_reincarnator, pages_of, text_of
from tests.support import investigator

COC6 = built_in("coc6")
POOL = built_in("infinite-horror")
MARKUP = "<b>x</b>&amp;<img/>"

pytestmark = pytest.mark.usefixtures("qapp")


@pytest.mark.parametrize(
    ("language", "skill"), list(zip(LANGUAGES, ("SpotHidden", "目星", "侦查", "偵查"), strict=True))
)
def test_a_plain_sheet_is_one_a4_page_with_its_fonts_inside(language, skill):
    with speaking(language):
        pdf = sheet_pdf(COC6, investigator({"spot_hidden": 70}), None)
    (page,) = pages_of(pdf)
    assert [round(side) for side in page.mediabox] == [0, 0, 595, 842]
    assert f"{skill}2570" in text_of(pdf)
    fonts = [font["/DescendantFonts"][0] for font in page["/Resources"]["/Font"].values()]
    assert fonts
    assert all("/FontFile2" in font["/FontDescriptor"] for font in fonts)


@pytest.mark.parametrize(
    ("language", "name"), [("ja", "長門 目黒戸"), ("zh_CN", "马龙 长风户"), ("zh_TW", "馬文 金車戶")]
)
def test_text_is_copied_out_as_it_was_written(language, name):
    with speaking(language):
        (page,) = pages_of(sheet_pdf(COC6, Investigator(name=name), None))
    assert name in page.extract_text()
    assert not re.search("[\u2e80-\u2fdf\t]", page.extract_text())


def test_a_sheet_with_nothing_on_it_prints_as_a_form():
    text = text_of(sheet_pdf(COC6, Investigator(), None))
    assert "STRCONPOW" in text
    assert "None" not in text


def test_long_text_flows_on_and_every_word_is_printed_as_text():
    pdf = sheet_pdf(COC6, overfull_investigator(MARKUP), None)
    text = text_of(pdf)
    for word, count in {"item": 50, "cell": 500, "word": 900, "line": 70}.items():
        # Qt writes the line above a page's first into the file again, out of sight.
        assert list(dict.fromkeys(re.findall(rf"{word}\d{{4}}", text))) == numbered(word, count).split()
    assert "Belongings(continued)ItemQuantity" in text
    assert "Lifestory(continued)" in text
    assert text.count("<b>") == text.count(MARKUP) > 100


@pytest.mark.parametrize("with_secrets", [False, True])
def test_what_only_the_kp_may_see_is_printed_when_asked_for(with_secrets):
    sheet = overfull_investigator()
    kept = {key: getattr(sheet, key) for key in ("growth", "secret_criminal")}
    pdf = sheet_pdf(
        COC6, investigator(background=sheet.background[1:], **kept), None, with_secrets=with_secrets
    )
    text = text_of(pdf)
    assert "■SpotHidden" in text
    assert {secret in text for secret in ("cultist", "criminal", "■Listen", "KP")} == {with_secrets}


def test_an_npc_has_its_traits_and_only_its_own_skills():
    creature = Creature(armour=3, regeneration=2, san_cost="0/1D6")
    text = text_of(sheet_pdf(COC6, investigator({"listen": 45}, role="npc", creature=creature), None))
    assert all(part in text for part in ("Armour3", "Regains2HP", "0/1D6", "Listen2545"))
    assert "SpotHidden" not in text


@pytest.mark.parametrize(("size", "pictures"), [((300, 900), 1), ((900, 1), 1), (None, 0)])
def test_a_portrait_of_any_shape_is_printed_and_a_damaged_one_is_left_out(size, pictures):
    portrait = b"not a picture"
    if size:
        image = QImage(*size, QImage.Format.Format_ARGB32)
        image.fill("teal")
        portrait = encoded(image, b"png")
    page = pages_of(sheet_pdf(COC6, investigator(), portrait))[0]
    assert len(page["/Resources"]["/XObject"]) == pictures


@pytest.mark.parametrize(
    ("language", "word"), list(zip(LANGUAGES, ("Willpower", "意志力", "防御", "防禦"), strict=True))
)
def test_a_new_character_of_the_pool_game_takes_one_page(language, word):
    with speaking(language):
        pdf = sheet_pdf(POOL, Reincarnator(), None)
    assert len(pages_of(pdf)) == 1
    assert word in text_of(pdf)


@pytest.mark.parametrize("with_secrets", [False, True])
def test_the_pool_games_sheet_has_its_ranks_modifiers_wounds_and_lists(with_secrets):
    text = text_of(sheet_pdf(POOL, overfull_reincarnator(MARKUP), None, with_secrets=with_secrets))
    assert all(part in text for part in ("Strength●●●●○6", "LBB", "7/12", "item0049", "word0899", "1,500"))
    assert text.count("<b>") == text.count(MARKUP) > 50
    assert ("cultist" in text) == with_secrets


def test_a_pool_weapon_has_its_dice_cap_and_range():
    pistol = PoolWeapon(name="沙鹰", attack="firearm", damage=2, range=20)
    with speaking("zh_CN"):
        text = text_of(sheet_pdf(POOL, Reincarnator(skills={"firearms": 3}, weapons=(pistol,)), None))
    assert "沙鹰枪械严重+2720米" in text


def test_a_short_table_is_not_split_between_pages():
    arsenal = tuple(Weapon(name=Names(en=f"club{number}")) for number in range(6))
    # Each further pair of skills pushes the weapons a line down, and at last over the page.
    for count in range(0, 25, 6):
        own = {f"custom:skill{number}": Skill(interest=5) for number in range(count)}
        pdf = sheet_pdf(COC6, investigator(skills=own, weapons=arsenal), None)
        assert ["club" in page.extract_text() for page in pages_of(pdf)].count(True) == 1
