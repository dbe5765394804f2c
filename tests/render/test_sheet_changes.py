import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from takuban.common.facts import Names, fact
from takuban.render.sheet_changes import differences
from takuban.render.sheet_items import items_of
from takuban.render.words import speaking
from takuban.rules.coc6.growth.state import Growth, Mark
from takuban.rules.coc6.investigator import Skill
from takuban.rules.coc6.life import BackgroundField
from takuban.rules.coc6.possessions import Belonging, Weapon
from takuban.rules.coc6.sanity.state import Illness, Sanity
from takuban.rules.pool.sheet import Feat, LedgerLine, Reincarnator, Wounds
from tests.exchange.support import COC6, POOL
from tests.sheets import sheets
from tests.support import investigator

GUN = Weapon(id="1", name=Names("Revolver", "リボルバー"), damage="1D10", capacity=6)
AOI = investigator(skills={"listen": Skill(interest=30)}, weapons=(GUN,), notes="one\ntwo", occupation="")
QING = Reincarnator(attributes={"stamina": 2})


def rows(rules, before, **change):
    return [(row.label, *row.cells) for row in differences(rules, [before, replace(before, **change)])]


@pytest.mark.parametrize(
    ("change", "expected"),
    [
        ({"san": 52}, ("SAN", "60 / 99", "52 / 99")),
        ({"skills": {"listen": Skill(interest=30, growth=7)}}, ("聞き耳", "55", "62 (成長 7)")),
        ({"skills": {"listen": Skill(occupation=30)}}, ("聞き耳", "55 (興味 30)", "55 (職業 30)")),
        (
            {"weapons": (replace(GUN, damage="2D10"),)},
            ("武器 · リボルバー", "ダメージ 1D10", "ダメージ 2D10"),
        ),
        ({"weapons": (replace(GUN, burst=True),)}, ("武器 · リボルバー", "…", "… (変更あり)")),
        ({"belongings": (Belonging(name="縄"),)}, ("所持品 · 縄", "—", "✓")),
        ({"skills": AOI.skills | {"history": Skill(interest=5)}}, ("歴史", "20", "25 (興味 5)")),
        ({"skills": AOI.skills | {"pilot:船舶": Skill(interest=5)}}, ("操縦（船舶）", "—", "6 (興味 5)")),
        (
            {
                "sanity": Sanity(
                    illnesses=(Illness(symptom=fact("insanity.any_symptom"), months=1, stage="after_effect"),)
                )
            },
            ("精神状態", "—", "後遺症 KPが決める症状"),
        ),
        ({"notes": "one\nthree"}, ("メモ", "two", "three")),
        ({"profile": {"hair": "黒"}}, ("プロフィール · 髪の色", "—", "黒")),
        ({"background": (BackgroundField(topic="癖", text="早口"),)}, ("背景 · 癖", "—", "早口")),
        ({"growth": Growth(marks=(Mark("dodge", "critical"),))}, ("成長", "—", "★ 回避")),
        ({"occupation": "journalist"}, ("職業", "—", "ジャーナリスト")),
    ],
)
def test_a_change_is_one_row_in_the_users_language(change, expected):
    with speaking("ja"):
        assert rows(COC6, AOI, **change) == [expected]


@pytest.mark.parametrize("rules", [COC6, POOL])
def test_every_figure_that_a_game_works_out_has_a_name(rules):
    with speaking("ja"):
        labels = [item.label for item in items_of(rules, AOI if rules is COC6 else QING).values()]
    assert [label for label in labels if label.isascii() and label.islower()] == []


def test_the_other_games_sheet_is_worded_too():
    change = {
        "skills": {"firearms": 2},
        "wounds": Wounds(lethal=1),
        "concept": {"race": "人类"},
        "feats": (Feat(name="快手", level=2),),
        "ledger": (LedgerLine(name="生化危机", xp=5),),
    }
    with speaking("zh_CN"):
        found = rows(POOL, QING, **change)
    assert {("枪械", "0", "2"), ("严重", "0", "1"), ("专长 · 快手", "—", "等级 2")} <= set(found)
    assert [label for label, *_ in found if label.isascii() or label == "其他细节"] == []


@pytest.mark.parametrize("rules", [COC6, POOL])
@settings(max_examples=6, suppress_health_check=list(HealthCheck))
@given(st.data())
def test_no_change_to_any_field_goes_unmentioned(rules, data):
    before, after = (data.draw(sheets(rules.engine.character_type)) for _ in range(2))
    name = data.draw(st.sampled_from(before.__struct_fields__))
    for changed in (after, replace(before, **{name: getattr(after, name)})):
        found = differences(rules, [before, changed])
        assert bool(found) == (changed != before)
        assert all(row.cells[0] != row.cells[1] for row in found)
