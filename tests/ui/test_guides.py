import re

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtGui import QTextDocument

from takuban.common.bundle import GUIDES
from takuban.common.facts import LANGUAGES
from takuban.render.catalogue import catalogue
from takuban.ui.guide_viewer import GuideViewer, anchor_of
from takuban.ui.guides import TITLES
from tests.support import investigator
from tests.ui.driver import click, press, settle

LINK = r"(?<!!)\[[^]]+\]\(([^)]+)\)"


def text_of(guide, language):
    return (GUIDES / f"{guide}-{language}.md").read_text("utf-8")


def bold_in(guide, language):
    return re.findall(r"\*\*(.+?)\*\*", text_of(guide, language))


def as_shown(text):
    return re.sub(r"\(&.\)|&", "", text)


def page_of(app):
    return app.find("guide_page")


def top_line(page):
    return page.cursorForPosition(QPoint(40, 30)).block().text()


def pictures(page):
    return [one.toImageFormat() for one in (run.format for run in runs(page)) if one.isImageFormat()]


def runs(page):
    document = page.document()
    return [
        run for at in range(document.blockCount()) for run in document.findBlockByNumber(at).textFormats()
    ]


@pytest.mark.parametrize("language", LANGUAGES[1:])
@pytest.mark.parametrize("guide", TITLES)
def test_each_bold_name_is_the_interfaces_own_and_the_same_as_in_english(guide, language):
    texts = {(as_shown(key.split("\x04")[-1]), as_shown(text)) for key, text in catalogue(language).items()}
    named = list(zip(bold_in(guide, "en"), bold_in(guide, language), strict=True))
    assert len(named) > 10
    assert [pair for pair in named if pair not in texts] == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_links_and_pictures_stay_offline_and_in_the_guides_language(language):
    places = set()
    for guide in TITLES:
        tasks = re.findall(r"^## (.+)", text_of(guide, language), re.MULTILINE)
        places |= {f"{guide}-{language}.md{part}" for part in ("", *(f"#{anchor_of(one)}" for one in tasks))}
    for guide in TITLES:
        assert set(re.findall(LINK, text_of(guide, language))) <= places
        english = re.findall(r"\(\.\./images/(\w+)-en\.png\)", text_of(guide, "en"))
        shown = re.findall(r"!\[[^]]+\]\(([^)]+)\)", text_of(guide, language))
        assert shown == [f"../images/{name}-{language}.png" for name in english]


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_dice_examples_roll_in_each_language(launch, language):
    app = launch(language=language)
    for ruleset, guide in (("tiantang", "player"), ("infinite-horror", "st")):
        app.click(f"demo_{ruleset}")
        examples = re.findall(r"(?:^- |`、)`([^`]+)(?=`)", text_of(guide, language), re.MULTILINE)
        assert len(examples) > 2
        for example in examples:
            app.roll(example)
            assert (app.latest().entry.command, app.latest().entry.comment) == (example, "")
        app.menu("close")


def test_f1_opens_the_guide_that_fits_in_the_language_of_the_moment(launch):
    app = launch(language="ja")
    press("F1")
    assert top_line(page_of(app)) == "プレイヤーガイド"
    app.activate()
    app.click("language_zh_TW")
    for ruleset, title in (("tiantang", "KP指南"), ("infinite-horror", "ST指南")):
        app.click(f"demo_{ruleset}")
        press("F1")
        settle()
        (viewer,) = app.window.findChildren(GuideViewer)
        assert not viewer.isModal()
        assert top_line(page_of(app)) == title
        assert "**" not in page_of(app).toPlainText()
        app.activate()
        app.menu("close")


def test_the_list_stays_under_the_pointer_when_another_guide_is_clicked(table):
    app = table(investigator())
    app.menu("guide_player")
    contents = app.find("guide_contents")
    other = contents.topLevelItem(1)
    place = contents.visualItemRect(other).center()
    click(contents.viewport(), place)
    assert contents.currentItem() is contents.itemAt(place) is other


def test_the_list_jumps_to_a_task_and_a_link_to_another_guide(table):
    app = table(investigator())
    app.menu("guide_kp")
    page, contents = page_of(app), app.find("guide_contents")
    guide = contents.currentItem()
    (task,) = [guide.child(at) for at in range(guide.childCount()) if "evening" in guide.child(at).text(0)]
    click(contents.viewport(), contents.visualItemRect(task).center())
    assert top_line(page) == "Your first evening"

    link = page.document().find("Dice", 0, QTextDocument.FindFlag.FindCaseSensitively)
    link.setPosition(link.position() - 2)
    page.setTextCursor(link)
    click(page.viewport(), page.cursorRect(link).center())
    assert (contents.currentItem().text(0).strip(), contents.currentItem().parent().text(0)) == (
        "Dice",
        "Player's guide",
    )
    assert page.toPlainText().startswith("Player's guide")
    assert top_line(page) == "Dice"


def test_pictures_are_fitted_to_the_page(table):
    app = table(investigator())
    app.menu("guide_kp")
    page = page_of(app)
    widths = []
    for width in (760, 560):
        page.window().resize(width, 600)
        settle()
        assert page.document().size().width() <= page.viewport().width()
        assert len(pictures(page)) == text_of("kp", "en").count("![")
        for picture in pictures(page):
            image = page.document().resource(QTextDocument.ResourceType.ImageResource, picture.name())
            assert image.width() == picture.width() * page.devicePixelRatioF()
        widths.append(pictures(page)[0].width())
    assert widths[0] - widths[1] == 200
