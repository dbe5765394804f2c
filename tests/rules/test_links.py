import pytest
from hypothesis import given
from hypothesis import strategies as st

from takuban.rules.links import LinkFinder
from takuban.rules.ruleset_files import built_in


def commands(text, rules="coc6"):
    return [link.command for link in LinkFinder(built_in(rules)).links(text)]


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("Seeing it costs SANC 1/1D6.", ["SC 1/1D6"]),
        ("死体を見たらSANチェック（０／１ｄ３）、続けて〈目星〉。", ["SC 0/1D3", "目星"]),
        ("正気度ロール 0/1", ["SC 0/1"]),
        ("目睹者損失1D3/2D6+1點理智", ["SC 1D3/2D6+1"]),
        ("The fall does 2D6+1, or half (1d6) on DEX*5.", ["2D6+1", "1d6", "DEX*5"]),
        ("罠は1D6ダメージ。CCB<={回避}で避ける", ["1D6", "CCB<={回避}"]),
        ("[Spot Hidden+20] or 【聆聽】, then :HP-1D3", ["Spot Hidden+20", "聆聽", ":HP-1D3"]),
        ("<精神分析>成功即解除，＜目星＞-20か〈DEX〉×5", ["精神分析", "目星-20", "DEX*5"]),
        ("DEX*5、POW*5，STR*3。CON*2のどれか", ["DEX*5", "POW*5", "STR*3", "CON*2"]),
        ("1D6、1D4、2D6。1D3", ["1D6", "1D4", "2D6", "1D3"]),
        ("<b>See</b> https://example.org/1d6/2d6 for 1D4", ["1D4"]),
        ("Force it with RES(STR-12).", ["RES(STR-12)"]),
        ("A 3D printer in room 2B1, C4, opened 1/12 at 10:30 [see map].", []),
        ("Listen for 20 minutes, a history of art.", []),
    ],
)
def test_commands_in_prose(text, found):
    assert commands(text) == found


def test_the_pool_game_has_its_own_and_no_san_checks():
    assert commands("【敏捷+运动>=2】失败则 .ww5 点伤害，0/1", "infinite-horror") == ["敏捷+运动>=2", ".ww5"]


@given(st.text("0123dD+-/*(){}[]【】 .,:sancSAN目星<=", max_size=40))
def test_links_lie_inside_the_text_and_never_overlap(text):
    end = 0
    for link in LinkFinder(built_in("coc6")).links(text):
        assert end <= link.start < link.end <= len(text)
        end = link.end
