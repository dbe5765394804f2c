"""Getting things into the window: new, open, drop, paste, and the files on the command line."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QMimeData
from PySide6.QtGui import QGuiApplication, QKeySequence

from takuban.campaign.folder import DataFolder, Recent
from takuban.common.facts import Names
from takuban.common.messages import Refusal
from takuban.common.text import storable
from takuban.render.words import language, say, tr
from takuban.rules.ruleset import RULESET_SUFFIX, Ruleset
from takuban.store.file import SUFFIX, is_campaign_file, is_open_here
from takuban.ui.demos import Demo, likeliest_first
from takuban.ui.menus import Menus, add_action
from takuban.ui.roster.actions import new_character

if TYPE_CHECKING:
    from takuban.ui.window import MainWindow


class Opener:
    def __init__(self, window: "MainWindow") -> None:
        self._window = window
        self._folder = window.folder

    def add_actions(self, menus: Menus) -> None:
        menu = menus["file"]
        add_action(menu, tr("New campaign…"), self.new_campaign, name="new_campaign")
        add_action(menu, tr("Open or import…"), self.pick, QKeySequence.StandardKey.Open, name="open")
        recent = menu.addMenu(tr("Open recent"))
        known = self._folder.preferences.recent
        for one in known:
            add_action(recent, recent_title(one, known), partial(self.open_paths, [Path(one.path)]))
        recent.setEnabled(not recent.isEmpty())
        menu.addSeparator()

    def add_demos(self, menus: Menus) -> None:
        menu = menus["help"].addMenu(tr("Try the demo"))
        for demo in likeliest_first():
            words = f"{tr(demo.title)} · {tr(demo.game)}"
            add_action(menu, words, partial(self.open_demo, demo), name=f"demo_{demo.ruleset}")

    def open_demo(self, demo: Demo) -> None:
        from takuban.campaign.demos import fresh_demo, is_untouched_demo

        with self._guarded():
            if self._window.campaign and is_untouched_demo(self._window.campaign):
                self._window.show_campaign(None)
            self._window.show_campaign(fresh_demo(self._folder, demo.ruleset, tr(demo.title), language()))

    def start(self, files: Sequence[Path]) -> None:
        """Reopen what was last open, unless the files name a campaign, then take the files."""
        if (campaign := first_campaign(self._folder, files)) and campaign not in files:
            self.open_paths([campaign])
        self.open_paths(files)

    def new_campaign(self, suggested: Ruleset | None = None) -> None:
        from takuban.ui.choosing import ask_campaign

        ask_campaign(
            self._window,
            lambda rules, title: self._window.show_campaign(self._folder.new_campaign(rules, title)),
            suggested,
        )

    def new_character(self) -> None:
        """For a player: it goes into their library for the rules that they choose."""
        from takuban.ui.choosing import ask_rules

        ask_rules(self._window, self.begin_character)

    def begin_character(self, rules: Ruleset) -> None:
        from takuban.ui.house_rules.opening import open_library

        open_library(self._window, rules)
        if desk := self._window.desk:
            new_character(desk)

    def pick(self) -> None:
        from takuban.ui.widgets.picking import pick_files

        pick_files(self._window, tr("Open or import"), self.open_paths)

    def paste(self) -> None:
        self.take(QGuiApplication.clipboard().mimeData())

    def take(self, data: QMimeData | None) -> None:
        paths = [Path(url.toLocalFile()) for url in data.urls() if url.isLocalFile()] if data else []
        if paths:
            self.open_paths(paths)
        else:
            self.import_text(data.text() if data else "")

    def open_paths(self, paths: Sequence[Path]) -> None:
        campaigns = [path for path in paths if _is_campaign(path)]
        rulesets = [path for path in paths if path.suffix.lower() == RULESET_SUFFIX]
        others = [path for path in paths if path not in campaigns + rulesets]
        with self._guarded():
            for path in campaigns[:1]:
                self._open_campaign(path)
            for path in rulesets[:1]:
                from takuban.ui.house_rules.opening import open_ruleset

                open_ruleset(self._window, path)
            if others:
                self._import(others)

    def _import(self, paths: Sequence[Path]) -> None:
        from takuban.ui.importing import import_files
        from takuban.ui.npcs import files as template_files

        templates = [path for path in paths if template_files.holds_templates(path)]
        for path in templates:
            template_files.open_file(self._window, path)
        if characters := [path for path in paths if path not in templates]:
            import_files(self._window, characters)

    def import_text(self, text: str) -> None:
        """On the Notes tab, what is not plainly a sheet becomes a note."""
        from takuban.campaign import notes
        from takuban.exchange.recognising import is_signed
        from takuban.rules.notes import Note
        from takuban.ui.importing import import_pasted

        desk, text = self._window.desk, storable(text)
        with self._guarded():
            if desk and desk.recall("tab.main", "") == "notes" and text.strip() and not is_signed(text):
                note = Note(title=notes.heading_of(text), text="\n".join(text.splitlines()))
                desk.keep("note", note.id)
                notes.add(desk.campaign, note)
            else:
                import_pasted(self._window, text)

    def _open_campaign(self, path: Path) -> None:
        current = self._window.campaign
        if current and not current.file.in_place():
            self._window.show_campaign(None)
        if self._window.campaign is None or not is_open_here(path):
            self._window.show_campaign(self._folder.open(path))

    @contextmanager
    def _guarded(self) -> Iterator[None]:
        if desk := self._window.desk:
            desk.flushing.emit()
        try:
            yield
        except Refusal as refusal:
            self._window.refuse(refusal)


def first_campaign(folder: DataFolder, files: Sequence[Path]) -> Path | None:
    """The one that a start with these files opens."""
    preferences = folder.preferences
    last = Path(preferences.recent[0].path) if preferences.reopen and preferences.recent else None
    return next(filter(_is_campaign, files), last)


def _is_campaign(path: Path) -> bool:
    return path.suffix.lower() == SUFFIX or is_campaign_file(path)


def recent_title(recent: Recent, among: Sequence[Recent]) -> str:
    """A copy has its original's title, so those are told apart by their files."""
    if recent.library:
        return f"{tr('My characters')} · {say(Names(**recent.rules))}"
    others = [Path(one.path).name for one in among if one.title == recent.title and one.path != recent.path]
    if not others:
        return recent.title
    path = Path(recent.path)
    return f"{recent.title} · {Path(*path.parts[-2:]) if path.name in others else path.name}"
