"""Takes the manual's screenshots from the demo campaigns: `python docs/screenshots.py [FOLDER]`."""

import json
import os
import sys
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import chdir, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from msgspec.structs import replace
from PySide6.QtCore import QCoreApplication, QEvent, QPoint, QRect, Qt
from PySide6.QtGui import QAction, QImage, QPainter
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QWidget

from takuban.campaign import handing, roster
from takuban.campaign.folder import DataFolder
from takuban.common.facts import LANGUAGES
from takuban.dice.source import generator
from takuban.render.words import say
from takuban.rules.cast import roster_of
from takuban.rules.coc6 import skills
from takuban.rules.links import LinkFinder
from takuban.rules.notes import notes_of
from takuban.ui import theme
from takuban.ui.demos import DEMOS
from takuban.ui.guide_viewer import PICTURE_SCALE
from takuban.ui.window import MainWindow
from takuban.ui.workspace import Workspace

SIZE = (1366, 720)
COLOURS = 40
SEED = 4

Pictures = Iterator[tuple[str, QImage]]


def settle() -> None:
    QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    QTest.qWait(50)


@contextmanager
def demo(ruleset: str, language: str) -> Iterator[MainWindow]:
    with TemporaryDirectory() as data:
        folder = DataFolder(Path(data))
        folder.preferences.tumble = False
        window = MainWindow(folder, language)
        window.choose_theme("light")
        window.resize(*SIZE)
        window.show()
        window.activateWindow()
        window.opener.open_demo(next(one for one in DEMOS if one.ruleset == ruleset))
        window.desk.rolling.generate = generator(SEED)
        settle()
        yield window
        window.close()
        window.deleteLater()
        settle()


def find(window: QWidget, name: str) -> QWidget:
    settle()
    return next(one for one in window.findChildren(QWidget, name) if one.isVisible())


def click(window: QWidget, name: str) -> None:
    QTest.mouseClick(find(window, name), Qt.MouseButton.LeftButton)
    settle()


def follow_the_note(workspace: Workspace, links: int, *, everyone: bool = False) -> None:
    desk = workspace.desk
    party = [one.id for one in roster_of(desk.campaign) if one.role == "player"]
    for link in LinkFinder(desk.rules).links(notes_of(desk.campaign)[0].text)[:links]:
        desk.roll(link.command, party if everyone else None)


def press(keys: str, times: int = 1) -> None:
    for _ in range(times):
        QTest.keySequence(QApplication.focusWidget(), keys)
        settle()


def palette_of(image: QImage) -> list[int]:
    """The commonest colours. Once the large areas have theirs, near twins give way to small accents."""
    chosen: list[int] = []
    for colour, _ in Counter(memoryview(image.constBits()).cast("I")).most_common():
        nearest = min((distance(colour, other) for other in chosen), default=0)
        if len(chosen) < COLOURS // 4 or nearest > 40:
            chosen.append(colour)
        if len(chosen) == COLOURS:
            break
    return chosen


def distance(first: int, second: int) -> int:
    return sum(abs(a - b) for a, b in zip(first.to_bytes(4), second.to_bytes(4), strict=True))


def part(widget: QWidget, *, top: QWidget | None = None, bottom: QWidget | None = None) -> QImage:
    """A widget as it shows in its window, or the band of it from one of its parts to another."""
    settle()
    window = widget.window()
    area = QRect(widget.mapTo(window, QPoint()), widget.size())
    if top:
        area.setTop(top.mapTo(window, QPoint()).y() - theme.GAP)
    if bottom:
        area.setBottom(bottom.mapTo(window, QPoint()).y() + bottom.height() + theme.GAP)
    return window.grab(area).toImage()


def first(image: QImage, height: int) -> QImage:
    return image.copy(0, 0, image.width(), height * PICTURE_SCALE)


def last(image: QImage, height: int) -> QImage:
    return image.copy(0, image.height() - height * PICTURE_SCALE, image.width(), height * PICTURE_SCALE)


def save(image: QImage, path: Path) -> None:
    image = image.convertToFormat(QImage.Format.Format_RGB32)
    image.setDevicePixelRatio(1)
    with QPainter(image) as painter:
        painter.setPen(theme.colour("muted"))
        painter.drawRect(image.rect().adjusted(0, 0, -1, -1))
    indexed = image.convertToFormat(
        QImage.Format.Format_Indexed8, palette_of(image), Qt.ImageConversionFlag.ThresholdDither
    )
    if not indexed.save(str(path), quality=0):
        sys.exit(f"{path} could not be written.")


def whole_window(language: str) -> Pictures:
    with demo("tiantang", language) as window:
        follow_the_note(window.workspace, 4)
        window.workspace.tabs.turn_to("sheet")
        yield "sheet", part(window).scaledToWidth(SIZE[0], Qt.TransformationMode.SmoothTransformation)


def handing_in(language: str) -> Pictures:
    """One of the demo's investigators, made anew with a skill over the cap, goes to the KP."""
    with demo("tiantang", language) as window:
        rules, sheet = window.desk.rules, roster_of(window.campaign)[0]
        sheet = skills.with_points(rules, sheet, "persuade", "occupation", 65)
        sheet = skills.with_points(rules, sheet, "history", "occupation", 25)
        library = window.folder.library(rules)
        roster.add(library, [replace(sheet, creation_step="points")])
        window.show_campaign(library)
        tabs = window.workspace.tabs
        yield "creation", first(part(tabs, top=find(window, "guide")), 332)
        click(window, "close_guide")
        click(window, "audit")
        yield "audit", part(tabs, bottom=find(window, "audit_list"))
        file = window.folder.path / "handed-in"
        file.write_bytes(handing.outgoing(library, window.desk.character))
        window.show_campaign(window.folder.new_campaign(rules, "KP"))
        window.opener.open_paths([file])
        review = find(window, "verdict").window()
        review.resize(1040, 380)
        yield "review", part(review)
        review.close()


def an_evening(language: str) -> Pictures:
    with demo("tiantang", language) as window:
        workspace, desk = window.workspace, window.desk
        follow_the_note(workspace, 2)
        name = say(skills.name_of(desk.rules, desk.character, "spot_hidden"))
        workspace.tray.line.setText(f"{name}+20")
        QTest.qWait(300)
        yield "dice", last(part(workspace.tray), 266)
        follow_the_note(workspace, 3, everyone=True)
        workspace.tabs.turn_to("party")
        yield "party", part(workspace.tabs, bottom=find(window, "party"))
        window.menuBar().findChild(QAction, "house_rules").trigger()
        editor = find(window, "apply").window()
        editor.resize(900, 380)
        yield "rules", part(editor)
        editor.close()


def a_fight(language: str) -> Pictures:
    with demo("action-points", language) as window:
        press("Ctrl+B")
        press("Return", 12)
        yield "fight", part(window.workspace.tabs)


def a_film(language: str) -> Pictures:
    with demo("infinite-horror", language) as window:
        tabs = window.workspace.tabs
        tabs.turn_to("sheet")
        click(window, "pick:dexterity")
        click(window, "pick:firearms")
        QTest.qWait(300)
        yield "pool", part(tabs, top=find(window, "boxes"))
        tabs.turn_to("party")
        scenes = find(window, "scene").parentWidget()
        yield "scenes", part(tabs, top=scenes, bottom=scenes)


SCENES: tuple[Callable[[str], Pictures], ...] = (whole_window, handing_in, an_evening, a_fight, a_film)


def main() -> None:
    folder = Path(sys.argv[1]) if sys.argv[1:] else Path(__file__).with_name("images")
    folder.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory() as scratch, chdir(scratch):
        # Dialogs fit themselves to the screen, and Qt's own stand-in for one is small.
        screens = Path("screens.json")
        screens.write_text(json.dumps({"screens": [{"name": "manual", "width": 3840, "height": 2160}]}))
        os.environ["QT_QPA_PLATFORM"] = f"offscreen:configfile={screens}"
        os.environ["QT_SCALE_FACTOR"] = str(PICTURE_SCALE)
        application = QApplication([])
    for language in LANGUAGES:
        for scene in SCENES:
            for name, image in scene(language):
                save(image, folder / f"{name}-{language}.png")
    application.shutdown()


if __name__ == "__main__":
    main()
