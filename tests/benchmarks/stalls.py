"""The longest that the window is held by each heavy thing that a user can ask for, at the limits.

    xvfb-run -a -s "-screen 0 1366x768x24" python -m tests.benchmarks.stalls [PART...]

It fails if anything holds the window for over half a second.
"""

import gc
import json
import math
import random
import shutil
import sys
import tempfile
from pathlib import Path

from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QApplication, QComboBox, QDialog, QLineEdit

from takuban.campaign import maps, notes, roster
from takuban.campaign.campaign import Campaign
from takuban.campaign.folder import DataFolder
from takuban.common.facts import fact
from takuban.exchange import template_file
from takuban.exchange.card import MOST_CHARACTERS
from takuban.exchange.reading import LARGEST_FILE
from takuban.render.pictures import MOST_MEGAPIXELS, encoded
from takuban.rules.cast import roster_of
from takuban.rules.clock import clock_of
from takuban.rules.coc6.aid.psychology import Reading
from takuban.rules.coc6.sheet_settings import SKILLS
from takuban.rules.fights.state import end_any_fight, fight_of
from takuban.rules.fights.steps import MOST_FIGHTERS
from takuban.rules.grid import LARGEST_SIDE, MOST_TOKENS, WALL, Map
from takuban.rules.notes import MOST_PICTURES, Note
from takuban.rules.npcs import MOST_AT_ONCE
from takuban.rules.records import new_id
from takuban.rules.scenarios import current_scenario
from takuban.rules.settings import MOST_ROWS
from takuban.ui.demos import DEMOS
from takuban.ui.sheet.portrait import LONGEST_SIDE
from takuban.ui.widgets.tabs import LazyTabs
from takuban.ui.window import MainWindow
from tests.benchmarks.campaigns import make_campaign
from tests.benchmarks.stopwatch import LIMIT_MS, Stopwatch, wait
from tests.ui.driver import App, fill, press
from tests.ui.house_rules.editing import Editor
from tests.ui.map_driver import SHIFT, drag
from tests.ui.party.board import Board

FIXTURES = Path(__file__).parents[1] / "fixtures"
PARAGRAPH = "扉の奥で何かが動く。〈目星〉で足跡に気づく。見た者は SANc 1/1D6、触れれば 1D4+1 のダメージ。\n"
# 100,000 characters: a published scenario, whole.
LONG_TEXT = (PARAGRAPH * 2_000)[:100_000]
TABS = ("party", "map", "notes", "scenario", "sheet")


class Sitting:
    """The window, in Japanese, on its own copy of a campaign ten times the usual."""

    def __init__(self, original, folder, watch):
        folder.mkdir()
        self.folder, self.timing = folder, watch.timing
        self.path = shutil.copy(original, folder / "large.takuban")
        self.app = App(None, MainWindow(DataFolder(folder / "data"), "ja"))

    def prepare(self, change):
        campaign = Campaign.open(self.path)
        change(campaign)
        campaign.close()

    def open(self, *paths):
        self.app.window.opener.open_paths(paths or [self.path])
        wait()
        self.app.activate()

    def open_with_every_tab(self):
        self.open()
        for key in TABS:
            self.app.tab(key)

    def undo_and_redo(self, name):
        for action in ("undo", "redo"):
            with self.timing(f"{action}: {name}"):
                self.app.menu(action)

    def save(self, name, file_name):
        """Answers the file dialog that is open."""
        with self.timing(name):
            self.app.pick_file(self.folder / file_name)
        assert (self.folder / file_name).exists()

    def dismiss(self):
        for dialog in self.app.window.findChildren(QDialog):
            dialog.done(0)
        self.app.activate()

    def window(self):
        app, timing = self.app, self.timing
        with timing("opening"):
            self.open()
        for key in TABS:
            with timing(f"the {key} tab, first shown"):
                app.tab(key)
        for name in ("language_zh_TW", "language_ja", "theme_dark", "theme_light"):
            with timing(f"{name}, with every tab built"):
                app.menu(name)
            for key in TABS:
                app.tab(key)
        with timing("the guide"):
            app.menu("guide_kp")
        self.dismiss()
        app.roll("1D6")
        with timing("closing, with a backup"):
            app.menu("close")
        for demo in DEMOS:
            with timing(f"the demo of {demo.ruleset}"):
                app.menu(f"demo_{demo.ruleset}")

    def copies(self):
        app, timing = self.app, self.timing
        self.open()
        app.menu("save_copy")
        self.save("Save a copy", "copy.takuban")
        app.roll("1D6")
        with timing("closing during a timed backup"):
            app.window.backups.take()
            app.menu("close")
        (backup,) = (self.folder / "data/backups").rglob("*.takuban")
        stem, _, stamp = backup.stem.rpartition(" ")
        for hours in range(1, 50):
            backup.with_stem(f"{stem} {int(stamp) - 3_600_000 * hours}").hardlink_to(backup)
        with timing("the backups browser, with 50"):
            app.menu("backups")
        with timing("restoring"):
            app.confirm()
        assert app.campaign

    def logs(self):
        self.open()
        for number, suffix in enumerate(("html", "txt", "csv")):
            with self.timing("the log's export dialog"):
                self.app.menu("export_log")
            self.app.find("format", QComboBox).setCurrentIndex(number)
            self.app.find("version", QComboBox).setCurrentIndex(number % 2)
            self.app.click("confirm")
            self.save(f"the log as {suffix}", f"log.{suffix}")

    def imports(self):
        app, timing = self.app, self.timing
        self.open_with_every_tab()
        sheet = json.loads((FIXTURES / "ccfolia.json").read_text(encoding="utf-8"))
        room = LARGEST_FILE // MOST_CHARACTERS - len(json.dumps(sheet).encode())
        memo = PARAGRAPH * (room // (len(PARAGRAPH.encode()) + 1))
        path, before = self.folder / "many.json", len(app.names())
        for more in ({}, {"memo": memo}):
            sheets = [
                sheet | {"data": sheet["data"] | more | {"name": f"客 {number}"}}
                for number in range(MOST_CHARACTERS)
            ]
            path.write_text(json.dumps(sheets, ensure_ascii=False), encoding="utf-8")
            with timing(f"importing {MOST_CHARACTERS} characters, {path.stat().st_size / 2**20:.0f} MB"):
                self.open(path)
            assert len(app.names()) == before + MOST_CHARACTERS
            self.undo_and_redo("that import")
            with timing("importing them again"):
                self.open(path)
            while len(app.names()) > before:
                app.menu("undo")
        model = roster_of(app.campaign)[-1]
        templates = [
            replace(model, id=new_id(), name=f"型 {number}", shelf="template")
            for number in range(template_file.MOST_TEMPLATES)
        ]
        path.write_bytes(template_file.write(app.desk.rules, templates, app.campaign.file.picture))
        with timing(f"importing {len(templates)} NPC templates"):
            self.open(path)
        with timing("the list of templates"):
            app.menu("npc_templates")
        app.find("npc_count").setValue(MOST_AT_ONCE)
        with timing(f"adding {MOST_AT_ONCE} NPCs"):
            app.confirm()
        assert len(app.names()) == before + MOST_AT_ONCE

    def sheets(self):
        def lengthen(campaign):
            roster.update(campaign, replace(roster_of(campaign)[0], notes=LONG_TEXT * 10), "notes")

        app = self.app
        self.prepare(lengthen)
        self.open()
        with self.timing("a sheet's notes of a million characters"):
            app.tab("sheet").findChild(LazyTabs).turn_to("background")
        app.menu("print_sheet")
        app.confirm()
        self.save("that sheet as PDF", "sheet.pdf")
        returned = self.folder / "returned"
        returned.mkdir()
        app.menu("return_all.character")
        self.save("returning every sheet", "returned")
        with self.timing("opening all those files"):
            self.open(*returned.iterdir())

    def notes(self):
        def write(campaign):
            for number in range(20):
                notes.add(campaign, Note(title=f"章 {number}", text=f"{number}{LONG_TEXT}", handout=True))

        app, timing = self.app, self.timing
        self.prepare(write)
        self.open()
        with timing("showing a long note"):
            tab = app.tab("notes")
        with timing("turning to another"):
            press("Down", tab.view)
        with timing("searching 20 long notes"):
            app.find("note_search").setText("足跡 ダメージ")
        QApplication.clipboard().setText(LONG_TEXT)
        with timing("pasting a long text into a note"):
            press("Ctrl+V", app.find("note_text"))
        self.undo_and_redo("that paste")
        with timing("a long handout on the player screen"):
            app.click("show_handout")

    def dice(self):
        app, timing = self.app, self.timing
        self.open_with_every_tab()
        for command in ("1000D1000000", "x100 10D100", "x100 目星", "x100 10R6>=2"):
            before = app.latest()
            with timing(f"rolling {command}"):
                app.roll(command)
            assert app.latest() != before, app.notice
            with timing("opening its card"):
                app.click_card()
            app.click_card()
        self.undo_and_redo("that roll")
        with timing("the odds of 1000D6"):
            fill(app.tray.line, "1000D6", then=None)
            wait(lambda: app.tray.odds.text() != "…")
            app.menu("odds_chart")
        self.dismiss()
        app.desk.switch(real_dice=True)
        for command in ("1000D6", "x100 10D100"):
            with timing(f"asking for the real dice of {command}"):
                app.roll(command)
            app.menu("undo")

    def party(self):
        app, timing = self.app, self.timing
        self.open_with_every_tab()
        with timing("beginning a scenario with 60 players"):
            app.menu("scenario")
            fill(app.find("scenario_title"), "月")
        board = Board(app)
        with timing("a check for 60"):
            board.roll_all(board.keys()[-3])
        with timing("a SAN check for 60"):
            board.order("party_san", "1D6/1D20")
        self.undo_and_redo("that SAN check")
        with timing("the end of the scenario, shown"):
            app.menu("end_scenario")
        with timing("every step of the ending"):
            while current_scenario(app.campaign):
                app.click("go")
                wait()
        app.tab("party")
        with timing("the party with its NPCs"):
            app.find("party_npcs").click()
        board.model.setData(board.index(None, "name"), Qt.CheckState.Checked, Qt.ItemDataRole.CheckStateRole)
        with timing("a check for 300"):
            board.roll_all(board.keys()[-3])
        with timing("a SAN check for 300"):
            board.order("party_san", "1D6/1D20")
        self.undo_and_redo("that SAN check")
        with timing("damage to 300"):
            board.order("party_damage", "1D3")
        app.find("asker").setCurrentIndex(0)
        app.find("question").setText("嘘？")
        with timing("Psychology for 300"):
            app.click("ask")
        assert len(app.campaign.records(Reading)) > 100, app.notice
        app.desk.switch(real_dice=True)
        with timing("asking for the real dice of 300"):
            board.order("party_san", "1/1D6")
        app.menu("undo")
        earlier = clock_of(app.campaign)
        with timing("moving the clock on"):
            app.menu("move_clock")
            fill(app.dialog().findChild(QLineEdit), "1")
        assert clock_of(app.campaign) != earlier

    def rules(self):
        app, timing = self.app, self.timing
        self.open_with_every_tab()
        rows = range(MOST_ROWS - len(app.desk.rules[SKILLS]) - 20)
        path = self.folder / "large.toml"
        path.write_text(
            'parent = "tiantang"\nname = "大卓"\n'
            + "".join(f'[skills.own_{row}]\nname = "技能{row}号"\nbase = "INT+{row % 9}"\n' for row in rows)
            + "".join(
                f"[written_rules.{row}]\nname = '{row}'\ntext = '{PARAGRAPH.strip()}'\n" for row in rows
            ),
            encoding="utf-8",
        )
        with timing(f"opening a ruleset with two tables of {MOST_ROWS:,} rows"):
            self.open(path)
        with timing("applying it"):
            app.confirm()
        assert len(app.desk.rules[SKILLS]) > len(rows)
        self.undo_and_redo("those rules")
        with timing("the editor"):
            editor = Editor(app)
        with timing("searching in it"):
            editor.search("技能")
        with timing("a large table in it"):
            editor.click("own_0")
        with timing("editing a row"):
            editor.type("skills.own_0.base", "7")
        with timing("reviewing the change"):
            editor.click("apply")
        with timing("applying the change"):
            app.confirm()
        app.menu("export_rules")
        self.save("exporting the rules", "rules.toml")
        with timing("the handout"):
            app.menu("rules_handout")
        app.click("save_pdf")
        self.save("the handout as PDF", "handout.pdf")
        self.dismiss()
        app.menu("print_sheet")
        app.confirm()
        self.save("a sheet under those rules as PDF", "sheet.pdf")

    def map(self):
        app, timing = self.app, self.timing
        self.prepare(lambda campaign: crowd(campaign, MOST_TOKENS))
        with timing(f"opening, with {MOST_TOKENS:,} characters"):
            self.open()
        with timing("the largest map, first shown"):
            tab = app.tab("map")
        canvas, last = tab.canvas, LARGEST_SIDE - 1
        assert len(canvas.scene.figures) == MOST_TOKENS

        def from_menu(name):
            tab.maps_menu.aboutToShow.emit()
            next(one for one in tab.maps_menu.actions() if one.objectName() == name).trigger()

        with timing("the player screen"):
            app.menu("toggle_screen")
        app.activate()
        tab.use("terrain")
        with timing("filling it with terrain"):
            drag(canvas, (0, 0), (last, last), SHIFT)
        tab.use("fog")
        for name in ("cover_all", "reveal_all"):
            with timing(name):
                app.click(name)
        tab.use("select")
        with timing("dragging a token across"):
            drag(canvas, canvas.scene.figures[0].token.cell, (last, last))
        press("Ctrl+A", canvas)
        for name, key in (("moving", "Left"), ("hiding", "H"), ("lifting", "Delete")):
            with timing(f"{name} every token"):
                press(key, canvas)
            self.undo_and_redo(name)
            app.menu("undo")
        for name in ("players_picture", "keepers_picture"):
            from_menu(name)
            self.save(name, f"{name}.png")
        with timing("duplicating the map"):
            from_menu("duplicate_map")
        from_menu("map_settings")
        with timing("halving its size"):
            for side in ("columns", "rows"):
                app.find(side).setValue(LARGEST_SIDE // 2)
            app.confirm()

    def pictures(self):
        def illustrate(campaign):
            crowd(campaign, 300)
            with campaign.atomically(), campaign.edit(fact("field.portrait")) as draft:
                for one in roster_of(campaign):
                    draft.put(replace(one, portrait=campaign.file.add_picture(noise(LONGEST_SIDE, b"jpeg"))))
            note = Note(title="写真", handout=True)
            notes.add(campaign, note)
            notes.attach(campaign, note, [noise(3840, b"jpeg") for _ in range(MOST_PICTURES)])

        def loaded():
            wait()
            wait(lambda: not app.desk.gallery.busy)

        app, timing = self.app, self.timing
        self.prepare(illustrate)
        with timing("opening, with 300 portraits"):
            self.open()
            loaded()
        with timing("a map of them"):
            tab = app.tab("map")
            tab.canvas.zoom(4)
            loaded()
        for file_format in (b"jpeg", b"png"):
            path = self.folder / f"ground.{file_format.decode()}"
            path.write_bytes(noise(math.isqrt(MOST_MEGAPIXELS * 1_000_000), file_format))
            tab.maps_menu.aboutToShow.emit()
            next(one for one in tab.maps_menu.actions() if one.objectName() == "map_settings").trigger()
            app.click("choose_picture", app.dialog())
            with timing(
                f"choosing a background of {MOST_MEGAPIXELS} megapixels, {path.stat().st_size >> 20} MB"
            ):
                app.pick_file(path)
                loaded()
            app.confirm()
            assert tab.canvas.map.background
        app.menu("close")
        with timing("opening on that map"):
            self.open()
            loaded()
        with timing("the player screen with it"):
            app.menu("toggle_screen")
            loaded()
        app.activate()
        with timing(f"a note with {MOST_PICTURES} of the largest pictures"):
            app.tab("notes")
            loaded()
        with timing("it on the player screen"):
            app.click("show_handout")
            loaded()

    def fight(self):
        """The most fighters, on a map with the most tokens."""
        self.prepare(lambda campaign: crowd(campaign, MOST_TOKENS))
        self.open()
        self.fight_out()

    def points(self):
        self.open_crowded_demo("action-points")
        self.fight_out()

    def pools(self):
        self.open_crowded_demo("infinite-horror")
        for key in TABS:
            with self.timing(f"the {key} tab, first shown"):
                self.app.tab(key)
        self.fight_out()

    def open_crowded_demo(self, ruleset):
        self.app.menu(f"demo_{ruleset}")
        self.path = self.app.campaign.file.path
        self.app.menu("close")
        self.prepare(lambda campaign: crowd(campaign, MOST_FIGHTERS))
        self.open()
        self.app.tab("map").canvas.turn_to(maps.maps_of(self.app.campaign)[0].id)
        self.app.tab("sheet")

    def fight_out(self):
        app, timing, count = self.app, self.timing, MOST_FIGHTERS
        canvas = app.tab("map").canvas
        canvas.selected = {figure.token.character for figure in canvas.scene.figures[:count]}
        with timing(f"beginning a fight of {count:,}"):
            app.menu("begin_or_end_fight")
        assert len(fight_of(app.campaign).fighters) == count
        with timing("the player screen in it"):
            app.menu("toggle_screen")
        app.activate()
        with timing("three turns of it"):
            for _ in range(3):
                press("Return", canvas)
        self.undo_and_redo("a turn")
        with timing("ending it"):
            app.menu("begin_or_end_fight")


def noise(side, file_format):
    """A square picture unlike any other, with about as much detail as a drawn map."""
    small = side // 32
    seed = QImage(random.randbytes(3 * small * small), small, small, 3 * small, QImage.Format.Format_RGB888)
    return encoded(seed.scaledToWidth(side, Qt.TransformationMode.SmoothTransformation), file_format)


def crowd(campaign, count):
    """Makes the first map the largest, with so many tokens."""
    pick, cast = random.Random(0), roster_of(campaign)
    with campaign.edit(fact("undo.new_character")) as draft:
        end_any_fight(draft)
        for number in range(len(cast), count):
            model = cast[-1 if number % 5 else 0]
            draft.put(replace(model, id=new_id(), name=f"群衆 {number}", order=number + 1))
    board = Map(name="Largest", order=-1, columns=LARGEST_SIDE, rows=LARGEST_SIDE)
    cells = pick.sample([cell for cell in board.cells() if 0 < cell[0] < LARGEST_SIDE - 1], count + 4_000)
    standing = zip((one.id for one in roster_of(campaign)), cells, strict=False)
    maps.place(campaign, board.painted("ground", cells[count:], WALL), dict(standing))


PARTS = ("window", "copies", "logs", "imports", "sheets", "notes", "dice", "party", "rules", "map")
PARTS += ("pictures", "fight", "points", "pools")


def main(parts):
    application = QApplication([])
    application.setAttribute(Qt.ApplicationAttribute.AA_DontUseNativeDialogs)
    application.setQuitOnLastWindowClosed(False)
    watch, errors = Stopwatch(), []
    sys.excepthook = lambda *error: (errors.append(error), sys.__excepthook__(*error))
    with tempfile.TemporaryDirectory() as temporary:
        original = make_campaign(Path(temporary) / "original.takuban", times=10)
        # As the app does once it has started.
        gc.collect()
        gc.freeze()
        for part in parts:
            print(f"\n{part.upper():<56}Held, ms    CPU   All, s")
            sitting = Sitting(original, Path(temporary) / part, watch)
            getattr(sitting, part)()
            sitting.dismiss()
            sitting.app.quit()
            shutil.rmtree(sitting.folder)
    print(f"\n{len(watch.missed)} held the window for over {LIMIT_MS} ms.")
    return bool(watch.missed or errors)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:] or PARTS))
