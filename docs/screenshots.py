"""Takes the manual's screenshots from the demo campaigns: `python docs/screenshots.py [FOLDER]`."""

import os
import sys
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from PySide6.QtCore import QCoreApplication, QEvent, Qt
from PySide6.QtGui import QImage
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from takuban.campaign.folder import DataFolder
from takuban.common.facts import LANGUAGES
from takuban.dice.source import generator
from takuban.rules.cast import roster_of
from takuban.rules.links import LinkFinder
from takuban.rules.notes import notes_of
from takuban.ui.demos import DEMOS
from takuban.ui.window import MainWindow
from takuban.ui.workspace import Workspace

SIZE = (1366, 768)
COLOURS = 96
SEED = 4


def settle() -> None:
    QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    QTest.qWait(50)


@contextmanager
def demo(ruleset: str, language: str, theme: str) -> Iterator[Workspace]:
    with TemporaryDirectory() as data:
        folder = DataFolder(Path(data))
        folder.preferences.tumble = False
        window = MainWindow(folder, language)
        window.choose_theme(theme)
        window.resize(*SIZE)
        window.show()
        window.activateWindow()
        window.opener.open_demo(next(one for one in DEMOS if one.ruleset == ruleset))
        assert window.workspace is not None
        window.workspace.desk.rolling.generate = generator(SEED)
        settle()
        yield window.workspace
        window.close()
        window.deleteLater()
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


def shoot(workspace: Workspace, tab: str, path: Path) -> None:
    workspace.tabs.turn_to(tab)
    settle()
    image = workspace.window().grab().toImage().convertToFormat(QImage.Format.Format_RGB32)
    indexed = image.convertToFormat(
        QImage.Format.Format_Indexed8, palette_of(image), Qt.ImageConversionFlag.ThresholdDither
    )
    if not indexed.save(str(path), quality=0):
        sys.exit(f"{path} could not be written.")


def take_all(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for language in LANGUAGES:
        with demo("tiantang", language, "light") as workspace:
            follow_the_note(workspace, 4)
            shoot(workspace, "sheet", folder / f"sheet-{language}.png")
    with demo("tiantang", "en", "dark") as workspace:
        follow_the_note(workspace, 3, everyone=True)
        shoot(workspace, "party", folder / "party-en.png")
    with demo("infinite-horror", "zh_CN", "dark") as workspace:
        follow_the_note(workspace, 4)
        shoot(workspace, "map", folder / "map-zh_CN.png")
    with demo("action-points", "ja", "dark") as workspace:
        press("Ctrl+B")
        press("Return", 13)
        shoot(workspace, "map", folder / "fight-ja.png")


if __name__ == "__main__":
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    application = QApplication([])
    take_all(Path(sys.argv[1]) if sys.argv[1:] else Path(__file__).with_name("images"))
