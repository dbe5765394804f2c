"""One sitting at the real window, for app_speed.py: `playing.py PART` and the arguments of `takuban`.

It prints what it measured as JSON. A time is a pair of wall and CPU milliseconds, up to the finished paint.
"""

import json
import os
import sys
import time
from collections import defaultdict
from itertools import cycle, islice

from campaigns import COMMANDS
from first_paint import paint, painted_window, resident_kilobytes
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QAction
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractSlider, QApplication, QDialog, QLineEdit

from takuban.cli import main
from takuban.models.log import PAGE
from takuban.rules.cast import roster_of
from takuban.rules.records import Character

REPEATS = 40
ACTIONS = 10_000
REBUILDS = 60
SEARCHES = ("目星", "成功", "図書館 失敗", "nothing matches this", "ん", "")


class Sitting:
    def __init__(self):
        self.window = painted_window()
        self.figures = defaultdict(list)
        self.commands = cycle(COMMANDS)
        self.players = cycle([one.id for one in roster_of(self.window.campaign)[:6]])
        self.values = cycle(range(8, 18))

    @property
    def workspace(self):
        return self.window.workspace

    def timed(self, name, act, *arguments, then=paint):
        wall, cpu = time.perf_counter(), time.process_time()
        act(*arguments)
        then()
        self.figures[name].append((1000 * (time.perf_counter() - wall), 1000 * (time.process_time() - cpu)))
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    def turn(self, name, act=lambda: None, *arguments):
        """Long work is done in parts, and a key or a click waits for one turn of the event loop at most."""
        self.timed(f"a turn of {name}", act, *arguments, then=QApplication.processEvents)

    def roll(self, name="roll"):
        line, log = self.workspace.tray.line, self.workspace.tray.log_view.log
        before = log.newest_id()
        line.setFocus()
        line.setText(next(self.commands))
        paint()
        self.timed(name, QTest.keyClick, line, Qt.Key.Key_Return)
        assert log.newest_id() > before

    def edit(self):
        field, desk = self.workspace.findChild(QLineEdit, "APP"), self.workspace.desk
        value = next(value for value in self.values if value != desk.character.characteristics["APP"])
        field.setFocus()
        field.selectAll()
        QTest.keyClicks(field, str(value))
        paint()
        self.timed("edit", QTest.keyClick, field, Qt.Key.Key_Return)
        assert desk.character.characteristics["APP"] == value

    def choose(self):
        roster, desk = self.workspace.roster, self.workspace.desk
        wanted = next(one for one in self.players if one != desk.character.id)
        place = roster.view.visualRect(roster.model.index_of(wanted)).center()
        left, plain = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
        self.timed("change of character", QTest.mouseClick, roster.view.viewport(), left, plain, place)
        assert desk.character.id == wanted

    def undo(self):
        self.timed("undo", self.window.findChild(QAction, "undo").trigger)
        assert self.window.campaign.redo_step()

    def actions(self):
        for act in (self.choose, self.roll, self.edit):
            for _ in range(REPEATS):
                act()
            # The dice finish tumbling.
            QTest.qWait(500)
        for _ in range(REPEATS):
            self.edit()
            self.undo()

    def log(self):
        tray = self.workspace.tray
        bar, log = tray.log_view.verticalScrollBar(), tray.log_view.log
        for _ in range(1_000):
            self.timed("scroll up a page", bar.triggerAction, QAbstractSlider.SliderAction.SliderPageStepSub)
        self.roll("roll after scrolling")
        for text in SEARCHES * 3:
            self.turn("search", log.search, text, None)
            while log.rowCount() < PAGE and log.has_older:
                self.turn("search")
        for one in islice(self.window.campaign.records(Character), 18):
            self.turn("filter by character", log.search, "", one)
            while log.rowCount() < PAGE and log.has_older:
                self.turn("filter by character")
        log.search("", None)
        self.window.findChild(QAction, "statistics").trigger()
        dialog = self.window.findChild(QDialog)
        while not dialog.model.rowCount():
            self.turn("statistics")
        dialog.close()
        self.window.campaign.retitle("Changed")
        self.timed("closing, with a backup", self.window.show_campaign, None)

    def memory(self):
        # Every tab is built, and follows the campaign from behind the sheet.
        for key in self.workspace.tabs.keys[::-1]:
            self.workspace.tabs.turn_to(key)
            paint()
        mixed = cycle((self.roll, self.roll, self.edit, self.roll, self.undo, self.choose))
        sizes = [resident_kilobytes()]
        for _ in range(10):
            for act in islice(mixed, ACTIONS // 10):
                act()
            sizes.append(resident_kilobytes())
        history = self.window.campaign.file._database.execute_sql("SELECT count(*) FROM history")
        self.figures |= {"kilobytes": sizes, "steps": history.fetchone()[0]}

    def rebuilds(self):
        path, languages = self.window.campaign.file.path, cycle(("zh_TW", "en", "zh_CN", "ja"))
        for number in range(REBUILDS):
            self.timed("language", self.window.choose_language, next(languages))
            self.timed("close", self.window.show_campaign, None)
            self.timed("open", self.window.opener.open_paths, [path])
            for key in self.workspace.tabs.keys[::-1]:
                self.timed("tab", self.workspace.tabs.turn_to, key)
            if number % (REBUILDS // 5) == REBUILDS // 5 - 1:
                self.figures["kilobytes"].append(resident_kilobytes())
                self.figures["widgets"].append(len(QApplication.allWidgets()))


def sit(_application):
    sitting = Sitting()
    getattr(sitting, sys.argv[1])()
    print(json.dumps(sitting.figures), flush=True)
    os._exit(0)


if __name__ == "__main__":
    QApplication.exec = sit
    main(sys.argv[2:])
