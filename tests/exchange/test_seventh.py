import pytest

from takuban.exchange.seventh import SeventhEdition
from tests.exchange.support import fixture, numbers, piece, read
from tests.support import USUAL

FIVEFOLD = {name: value * 5 for name, value in USUAL.items()}


@pytest.mark.parametrize(
    "text",
    [
        fixture("st-7th.txt"),
        fixture("iachara.txt").replace("6版", "7版"),
        fixture("udonarium.xml").replace('"Cthulhu"', '"Cthulhu7th"'),
        fixture("hktrpg.txt").replace("ccb", "cc"),
        piece(params=FIVEFOLD | {"EDU": 15}),
        piece(externalUrl="https://example.invalid/7th/1"),
        piece("CC<=50 近接戦闘（格闘）", "CC<=40 威圧"),
        piece("CCB<=50 目星", params=FIVEFOLD, status=[{"label": "HP", "value": 12, "max": 12}]),
    ],
    ids=range(8),
)
def test_a_7th_edition_sheet_is_refused_as_such(text):
    with pytest.raises(SeventhEdition, match="7th edition"):
        read(text)


@pytest.mark.parametrize(
    "text",
    [
        piece(params=USUAL | {"EDU": 35, "MOV": 8}),
        piece("CCB<=50 目星", params=FIVEFOLD),
        ".st 力量90 体质70 体型110 意志40 敏捷20 hp90",
    ],
    ids=["one high value", "CCB", "a monster"],
)
def test_large_numbers_alone_are_not_7th_edition(text):
    assert max(read(text).character.characteristics.values()) > 30


def test_conversion_does_what_the_refusal_listed():
    with pytest.raises(SeventhEdition) as refused:
        read(fixture("st-7th.txt"))
    imported = read(fixture("st-7th.txt"), from_7th=True)
    sheet = numbers(imported.character)
    assert tuple(sheet["characteristics"].values()) == (9, 12, 13, 10, 11, 14, 16, 14)
    assert (sheet["hp"], sheet["san"], sheet["luck"], sheet["idea"]) == (13, 61, 65, 80)
    skills = {"fist": 60, "sneak": 10, "conceal": 40, "climb": 40, "custom:恐吓": 50, "history": 20}
    assert {key: sheet["skills"][key] for key in skills} == skills
    listed = " ".join(map(str, imported.conversion))
    assert all(
        change in listed for change in ("EDU 72 → 14", "幸运 35 → 65", "斗殴 →", "攀爬 20 → 40", "魅惑 15")
    )
    assert (refused.value.changes, imported.unread) == (imported.conversion, ())


@pytest.mark.parametrize(
    ("label", "skill"),
    [
        ("射撃（拳銃）", "handgun"),
        ("射撃（ライフル／ショットガン）", "rifle"),
        ("近接戦闘（斧）", "axe"),
        ("近接戦闘（刀剣）", "custom:近接戦闘（刀剣）"),
        ("科学（化学）", "chemistry"),
        ("芸術／製作（彫刻）", "art:彫刻"),
    ],
)
def test_a_specialisation_becomes_the_6th_editions_skill(label, skill):
    converted = read(piece(f"CC<=66 {label}", params=FIVEFOLD), from_7th=True).character
    assert {key: one.stated for key, one in converted.skills.items()} == {skill: 66}


def test_a_6th_edition_sheet_is_never_converted():
    assert read(fixture("st.txt"), from_7th=True) == read(fixture("st.txt"))
