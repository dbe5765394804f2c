import ast
from pathlib import Path
from string import Formatter

import pytest

import takuban
from takuban.common.facts import Names, fact, joined
from takuban.render.catalogue import best_language
from takuban.render.phrases import BY_MODULE, PHRASES
from takuban.render.words import say, speaking


def facts_in_source():
    for path in Path(takuban.__file__).parent.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            is_fact = isinstance(node, ast.Call) and getattr(node.func, "id", "") == "fact"
            if is_fact and isinstance(node.args[0], ast.Constant):
                yield node.args[0].value, {keyword.arg for keyword in node.keywords}


def test_every_fact_has_a_phrase_with_its_fields():
    found = list(facts_in_source())
    assert len(found) > 40
    for code, given in found:
        needed = {field for _, field, _, _ in Formatter().parse(PHRASES[code]) if field}
        assert None in given or needed <= given, code


def test_no_code_has_two_phrases():
    codes = [code for phrases in BY_MODULE.values() for code in phrases]
    assert [code for code in PHRASES if codes.count(code) > 1] == []


def test_one_fact_is_worded_in_the_language_asked_for():
    check = joined((Names("Listen", "聞き耳", "聆听", "聆聽").fact(), " ", fact("grade.fumble")))
    with speaking("ja"):
        assert say(check) == "聞き耳 ファンブル"
    with speaking("zh_TW"):
        assert say(check) == "聆聽 大失敗"
    assert say(check) == "Listen Fumble"


def test_braces_in_a_users_text_stay_text():
    assert say(fact("joined_table", name="{name} {0}")) == "{name} {0} joined the table"


@pytest.mark.parametrize(
    ("tags", "language"),
    [
        (["ja_JP.UTF-8"], "ja"),
        (["zh_HK"], "zh_TW"),
        (["zh_SG"], "zh_CN"),
        (["zh-Hans-HK"], "zh_CN"),
        (["zh-Hant"], "zh_TW"),
        (["Chinese (Traditional)_Taiwan"], "zh_TW"),
        (["fr-FR", "ja"], "ja"),
        (["C"], "en"),
    ],
)
def test_system_language(tags, language):
    assert best_language(tags) == language
