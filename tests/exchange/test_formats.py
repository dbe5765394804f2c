import hashlib
import json

import pytest

from takuban.common.messages import Refusal
from takuban.exchange.archive import pack
from takuban.exchange.reading import read_bytes, read_text, suggested_ruleset
from takuban.rules.coc6.investigator import Skill
from takuban.rules.coc6.life import BackgroundField, HistoryItem
from takuban.rules.coc6.possessions import Belonging, Money
from tests.exchange.support import COC6, POOL, fixture, numbers, piece, read
from tests.support import USUAL


@pytest.mark.parametrize(
    ("file", "name", "characteristics", "gauges", "skills"),
    [
        (
            "iachara.txt",
            "雪村 千景（若）",
            (13, 14, 12, 10, 10, 13, 14, 14),
            (14, 14, 47),
            {"spot_hidden": 70, "pilot:船舶": 50, "custom:ﾓｰﾙｽ信号 2級": 50, "own_language": 70},
        ),
        (
            "hokanjo.txt",
            "霧島 透子",
            (9, 11, 13, 14, 12, 10, 15, 17),
            (11, 11, 62),
            {"library_use": 75, "art:書道": 50, "other_language:ラテン語": 41, "custom:古書鑑定": 60},
        ),
        (
            "hokanjo.json",
            "早瀬 環",
            (10, 13, 15, 12, 11, 9, 14, 15),
            (11, 11, 68),
            {"first_aid": 83, "medicine": 60, "drive:バイク": 50, "custom:手話": 40, "history": 20},
        ),
        (
            "ccfolia.json",
            "真壁 航平",
            (14, 13, 11, 10, 9, 15, 12, 14),
            (12, 14, 51),
            {"fist": 70, "drive:バイク": 60, "custom:潮読み": 40, "climb": 40},
        ),
        (
            "udonarium.xml",
            "鳴海 & 相棒",
            (11, 12, 10, 16, 13, 11, 13, 12),
            (7, 12, 44),
            {"sneak": 65, "custom:手品": 55, "spot_hidden": 58, "cthulhu_mythos": 2},
        ),
        (
            "st.txt",
            "沈望舒",
            (10, 12, 14, 13, 11, 12, 15, 16),
            (10, 12, 63),
            {"library_use": 70, "art:3D": 40, "other_language:フランス語": 30, "custom:茶道": 50},
        ),
        (
            "hktrpg.txt",
            "林雨晴",
            (9, 11, 13, 12, 14, 10, 16, 17),
            (9, 11, 58),
            {"spot_hidden": 70, "library_use": 80, "custom:速記": 45},
        ),
    ],
)
def test_a_clean_sheet_reads_in_full(file, name, characteristics, gauges, skills):
    imported = read(fixture(file))
    sheet = numbers(imported.character)
    assert (imported.character.name, imported.unread, imported.notices) == (name, (), ())
    assert tuple(sheet["characteristics"].values()) == characteristics
    assert (sheet["hp"], sheet["max_hp"], sheet["san"]) == gauges
    assert {key: sheet["skills"][key] for key in skills} == skills


def test_iachara_keeps_the_split_the_profile_and_the_past():
    sheet = read(fixture("iachara.txt")).character
    assert sheet.skills["listen"] == Skill(occupation=45, growth=4)
    assert sheet.skills["spot_hidden"] == Skill(occupation=55, other=-10)
    assert sheet.skills["custom:ﾓｰﾙｽ信号 2級"] == Skill(base=5, interest=45)
    assert sheet.skills["own_language"].detail == "日本語"
    assert (sheet.occupation, sheet.age, sheet.profile["reading"]) == ("灯台守", 34, "ﾕｷﾑﾗ ﾁｶｹﾞ")
    assert sheet.overrides == {"luck": 65}
    assert sheet.history == (HistoryItem(title="霧笛の夜", notes="右手に火傷。"),)
    assert sheet.money == Money(cash="2万円", income="280万円")
    assert all(text in sheet.notes for text in ("誕生日: 3/14", "個人資産: 小舟", "【技能値】\n目星 99"))


def test_a_changed_characteristic_grew_in_play_unless_points_were_spent_on_it():
    changes = read(fixture("iachara.txt")).character.characteristic_changes
    assert [(one.characteristic, one.amount) for one in changes] == [("DEX", -1)]


def test_empty_cells_and_a_long_name_leave_a_table_in_its_columns():
    sheet = read(fixture("iachara.txt")).character
    pistol, hook = sheet.weapons
    assert (pistol.skill, pistol.chance, pistol.damage, pistol.bonus) == ("handgun", 30, "1D10+1", "none")
    assert (pistol.range, pistol.capacity, pistol.durability, pistol.malfunction) == (10, 1, 0, 98)
    assert pistol.notes == "赤い弾 攻撃回数: 1/2"
    assert (hook.chance, hook.damage, hook.bonus, hook.capacity, hook.durability) == (
        None,
        "1D6",
        "full",
        0,
        12,
    )
    assert sheet.belongings == (
        Belonging(name="双眼鏡", price="8000", notes="倍率 7倍"),
        Belonging(name="マッチ", count=3),
    )


@pytest.mark.parametrize(
    ("file", "topic", "text"),
    [("iachara.txt", "秘匿HO", "兄は海で死んでいない。"), ("udonarium.xml", "秘匿", "種は本物の魔術。")],
)
def test_a_secret_memo_is_for_the_keeper_alone(file, topic, text):
    sheet = read(fixture(file)).character
    assert BackgroundField(topic=topic, text=text, secret=True) in sheet.background
    assert text not in sheet.notes


def test_iachara_reads_the_same_under_its_older_headings():
    older = (
        fixture("iachara.txt")
        .replace("【武器】", "【戦闘・武器・防具】")
        .replace("正気度 47", "現在SAN値 47")
    )
    older = older.replace("正気度  ", "SAN     ").replace("【冒険の装備とその他の所持品】", "【所持品】")
    assert read(older) == read(fixture("iachara.txt"))


def test_a_current_san_of_zero_is_taken_as_never_entered_and_says_so():
    imported = read(fixture("iachara.txt").replace("正気度 47", "正気度 0"))
    assert numbers(imported.character)["san"] == 60
    assert "starting SAN" in str(imported.notices[0])


def test_hokanjo_keeps_weapons_belongings_and_the_whole_memo():
    sheet = read(fixture("hokanjo.txt")).character
    (knife,) = sheet.weapons
    assert (knife.skill, knife.damage, knife.capacity, knife.durability) == ("knife", "1D3", 0, 6)
    assert sheet.belongings == (
        Belonging(name="虫眼鏡", notes="真鍮製"),
        Belonging(name="白手袋", count=2, price="500"),
    )
    assert sheet.notes.startswith("タイトル: 雨宿りの古書店")
    assert sheet.notes.endswith("■好きなもの■\n雨の日の匂い。")


def test_hokanjo_without_a_current_san_follows_the_formula():
    assert numbers(read(fixture("hokanjo.txt").replace("SAN：62/", "SAN：/")).character)["san"] == 65


def test_hokanjo_json_keeps_the_split_the_ticks_and_an_age_in_words():
    sheet = read(fixture("hokanjo.json")).character
    assert sheet.skills["first_aid"] == Skill(occupation=50, growth=3)
    assert [mark.skill for mark in sheet.growth.due()] == ["medicine"]
    assert (sheet.age, sheet.belongings) == (None, (Belonging(name="包帯", count=4),))
    assert "年齢: 二十代" in sheet.notes


@pytest.mark.parametrize(
    ("line", "skill", "total"),
    [
        ("CCB<=67 〈組みつき〉", "grapple", 67),
        ("sCCB<=67　こぶし／パンチ", "fist", 67),
        ("CC<=67  :芸術：眼鏡", "art:眼鏡", 67),
        ("1d100<=67 運転（（軽トラ））", "drive:軽トラ", 67),
        ("ＣＣＢ＜＝６７ 言語(英語)", "other_language:英語", 67),
        ("CCB<=60+7 【目星】", "spot_hidden", 67),
        ("CCB<={DEX}*2+5 回避", "dodge", 27),
    ],
)
def test_a_palette_line_in_any_writers_style(line, skill, total):
    imported = read(piece(line, "CCB<=", ":HP-", "CCB<= SAN値", params=USUAL))
    assert (numbers(imported.character)["skills"][skill], imported.unread) == (total, ())


@pytest.mark.parametrize(
    "form", ["CCB<={five} 【{name} × 5】", "CCB<={one}*5 {name}", "CCB<={five} 【{name}】"]
)
def test_characteristics_are_found_in_the_palette_of_a_piece_that_lists_none(form):
    lines = [form.format(name=name, one=value, five=value * 5) for name, value in USUAL.items()]
    assert read(piece(*lines)).character.characteristics == USUAL


@pytest.mark.parametrize(("line", "bonus"), [("1d3なし", "0"), ("1d3-1D4", "-1D4"), ("1d3+1D4", None)])
def test_a_damage_bonus_is_kept_where_it_differs_from_the_table(line, bonus):
    assert read(piece(f"{line} 【ダメージ判定】", params=USUAL)).character.damage_bonus == bonus


def test_what_has_no_place_is_listed_and_goes_to_the_notes():
    lines = ("CCB<=70 目星", "CCB<=35 目星", "CCB<={謎} 図書館", "「行くぞ」", "choice[右,左]")
    imported = read(piece(*lines, params=USUAL | {"装甲": 3, "口癖": "なるほど"}))
    assert sorted(imported.unread) == [
        "CCB<={謎} 図書館",
        "「行くぞ」",
        "口癖: なるほど",
        "目星: 35",
        "装甲: 3",
    ]
    assert all(line in imported.character.notes for line in imported.unread)
    assert imported.character.pinned_rolls == ("choice[右,左]",)
    assert imported.character.skills == {"spot_hidden": Skill(stated=70)}


def test_stated_values_beat_the_formulas():
    status = [{"label": "HP", "value": "15", "max": "16"}, {"label": "SAN", "value": 0, "max": 0}]
    sheet = numbers(read(piece("CCB<=90 幸運", params=USUAL, status=status)).character)
    assert (sheet["hp"], sheet["max_hp"], sheet["san"], sheet["max_san"], sheet["luck"]) == (
        15,
        16,
        0,
        99,
        90,
    )


def test_a_room_gives_each_piece_with_its_picture():
    picture = b"\x89PNG a lantern"
    identifier = hashlib.sha256(picture).hexdigest()
    one = fixture("udonarium.xml").partition("\n")[2]
    pieces = [one.replace("lantern", name) for name in (identifier, "stock", "0" * 64)]
    room = f"<room><game-table/>{''.join(pieces)}</room>".encode()
    found = read_bytes(pack({"data.xml": room, "chat.xml": b"<chat/>", f"{identifier}.png": picture}), COC6)
    assert [(each.portrait, len(each.notices)) for each in found] == [(picture, 0), (None, 0), (None, 1)]


def test_another_games_piece_keeps_its_hp_and_invents_no_characteristics():
    imported = read(
        piece(params={"筋力": 48, "精神力": 36}, status=[{"label": "HP", "value": 200, "max": 200}])
    )
    assert (imported.character.hp, imported.character.characteristics) == (200, {})
    assert imported.unread == ("筋力: 48", "精神力: 36")


@pytest.mark.parametrize(
    ("text", "name"),
    [
        (".st 力量14str14敏捷11侦查70", ""),
        ("。ST力量:14 敏捷=11, 侦查：７０", ""),
        ("力量14敏捷11侦查70", ""),
        (".st 阿香2-力量14DEX11偵查70", "阿香2"),
        (".st 阿香 力量14敏捷11侦查70", "阿香"),
        (".st Anne 力量:14 敏捷:11 侦查:70", "Anne"),
        (".st Anne-Marie#STR 14 DEX 11 Spot Hidden 70", "Anne-Marie"),
        (".st clr\n.st 力量:14 敏捷:11\n.st 侦查70\n.nn 阿香", "阿香"),
        (".st 力量14敏捷11\n侦查70", ""),
    ],
)
def test_st_strings_in_any_bots_style(text, name):
    imported = read(text)
    sheet = imported.character
    assert (sheet.name, sheet.characteristics, imported.unread) == (name, {"STR": 14, "DEX": 11}, ())
    assert sheet.skills == {"spot_hidden": Skill(stated=70)}


def test_a_name_without_a_value_does_not_take_the_next_ones():
    imported = read(".st 力量14mp魔法hp8 &手枪=1d10 db-1d4")
    assert (imported.character.hp, imported.character.mp, imported.character.damage_bonus) == (
        8,
        None,
        "-1D4",
    )
    assert imported.unread == ("mp", "魔法", "手枪: 1d10")


@pytest.mark.parametrize(
    "file",
    ["iachara.txt", "hokanjo.txt", "hokanjo.json", "ccfolia.json", "udonarium.xml", "st.txt", "hktrpg.txt"],
)
def test_sheets_pasted_one_after_another_are_each_read(file):
    text = fixture(file).removeprefix('<?xml version="1.0" encoding="UTF-8"?>')
    assert [numbers(one.character) for one in read_text(f"{text}\n{text}", COC6)] == [
        numbers(read(text).character)
    ] * 2


POOL_STRING = ".st 力量3 敏捷2 耐力2 智力2 决心2 沉着2 运动0 枪械3 手艺:打铁2 御剑1 生命5"


def test_a_string_of_the_pool_game():
    sheet = read(POOL_STRING, POOL).character
    assert (sheet.attributes["strength"], numbers(sheet, POOL)["hp"]) == (3, 5)
    assert sheet.skills == {"firearms": 3, "craft:打铁": 2, "custom:御剑": 1}


def test_the_game_is_told_from_the_names():
    suggested = [suggested_ruleset(text.encode()) for text in (POOL_STRING, fixture("st.txt"), "nothing")]
    assert suggested == ["infinite-horror", "coc6", "coc6"]
    for text, rules in ((POOL_STRING, COC6), (fixture("st.txt"), POOL), (fixture("hokanjo.txt"), POOL)):
        with pytest.raises(Refusal, match="This character is for"):
            read(text, rules)


def hokanjo_json(**changes):
    return json.dumps(json.loads(fixture("hokanjo.json")) | changes)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (" \n", "empty"),
        ("牛乳 2本\n卵 10個", "No character"),
        ('{"kind": "note"}', "No character"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\1\0\0\0\1\xd8\xd8\xd8\xd8", "not text"),
        (pack({"word/document.xml": b"<document/>"}), "No character"),
        ('{"kind": "character", "data": {"status": 3}}', r"CCFOLIA file is damaged.*status"),
        (fixture("hokanjo.txt").replace("STR　 CON", "器用　敏捷"), "another game"),
        (fixture("hokanjo.txt").replace("=合計=　　 9", "=合計="), "9 numbers for 10 columns"),
        (fixture("hokanjo.txt").replace("SAN：62", "SAN：6?"), "SAN should be a whole number"),
        (fixture("iachara.txt").replace("\nCON", "\n"), "CON is missing"),
        (hokanjo_json(game="dx3"), "another game"),
        (hokanjo_json(game="coc7"), "7th edition"),
        (hokanjo_json(TFAP=["30"]), "TFAP is missing"),
        (".st 力量14 str15", "both “力量: 14” and “str: 15”"),
        (".st 力量14 敏捷11 侦", "“侦” is not a name and its value"),
        (".st 力量14 敏捷11 侦查7\n0聆听:55 图书馆:60", "not a name and its value"),
        (".st 力量14 敏捷11 体质1200", "out of range"),
        (".st hp-3", "changes a value"),
        (".st show", "lists no values"),
        ('<!DOCTYPE a [<!ENTITY x "y">]><character>&x;</character>', "undefined entity"),
    ],
    ids=lambda value: value if isinstance(value, str) and len(value) < 40 and value.isascii() else "",
)
def test_what_is_no_character_is_refused_with_its_cause(content, cause):
    with pytest.raises(Refusal, match=cause):
        read(content)
