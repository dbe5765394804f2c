import re

import pytest
from PySide6.QtWidgets import QTextBrowser

from takuban.common.bundle import GUIDES
from takuban.common.facts import LANGUAGES
from takuban.render.catalogue import catalogue
from takuban.ui.guides import TITLES, GuideViewer
from tests.ui.driver import press, settle


def bold_in(guide, language):
    return re.findall(r"\*\*(.+?)\*\*", (GUIDES / f"{guide}-{language}.md").read_text("utf-8"))


def as_shown(text):
    return re.sub(r"\(&.\)|&", "", text)


@pytest.mark.parametrize("language", LANGUAGES[1:])
@pytest.mark.parametrize("guide", TITLES)
def test_each_bold_name_is_the_interfaces_own_and_the_same_as_in_english(guide, language):
    texts = {(as_shown(key.split("\x04")[-1]), as_shown(text)) for key, text in catalogue(language).items()}
    named = list(zip(bold_in(guide, "en"), bold_in(guide, language), strict=True))
    assert len(named) > 10
    assert [pair for pair in named if pair not in texts] == []


def test_f1_opens_the_guide_that_fits_in_the_language_of_the_moment(launch):
    app = launch(language="ja")
    press("F1")
    assert app.find("guide_player", QTextBrowser).toPlainText().startswith("プレイヤーガイド")
    app.activate()
    app.click("language_zh_TW")
    app.click("demo_tiantang")
    press("F1")
    settle()
    (viewer,) = app.window.findChildren(GuideViewer)
    assert not viewer.isModal()
    shown = app.find("guide_kp", QTextBrowser).toPlainText()
    assert shown.startswith("KP指南")
    assert "**" not in shown
