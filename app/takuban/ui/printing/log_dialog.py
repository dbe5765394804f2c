"""Exporting the log."""

from collections.abc import Iterator
from pathlib import Path

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QProgressBar, QPushButton, QWidget

from takuban.campaign.transcript import transcript
from takuban.common.messages import Refusal
from takuban.render.logs.shared import Cover, Format
from takuban.render.logs.spreadsheet import CSV
from takuban.render.logs.text import TEXT
from takuban.render.logs.web_page import WEB_PAGE
from takuban.render.mistakes import explain
from takuban.render.words import say, speaking, tr
from takuban.rules.scenarios import Scenario, scenarios_of
from takuban.ui.desk import Desk
from takuban.ui.printing.choices import choice, file_name, form, language_choice
from takuban.ui.widgets.basics import frame, label
from takuban.ui.widgets.dialogs import Dialog
from takuban.ui.widgets.picking import pick_save_path
from takuban.ui.widgets.saving import write_file
from takuban.ui.widgets.toast import Notice

_FORMATS = {one.suffix: one for one in (WEB_PAGE, TEXT, CSV)}


class LogDialog(Dialog):
    """It stays open, with its progress, until the file is written. Cancel leaves no file."""

    def __init__(self, parent: QWidget, desk: Desk, scenario: Scenario | None) -> None:
        self._desk = desk
        stretches = {one.id: say(one.name()) for one in reversed(scenarios_of(desk.campaign))}
        self._stretch = choice(
            "stretch", tr("Scenario"), {"": tr("The whole log")} | stretches, scenario.id if scenario else ""
        )
        self._version = choice("version", tr("Version", "of the log"), _versions(desk), "players")
        formats = {suffix: tr(one.label) for suffix, one in _FORMATS.items()}
        self._format = choice("format", tr("Format"), formats, desk.recall("log_format", ""))
        self._language = language_choice()
        keepers = (self._stretch, self._version) if desk.is_keeper else ()
        self._choices = frame(form(*keepers, self._format, self._language))
        self._advice = label(look="caption", wrap=True)
        self._progress = QProgressBar(textVisible=False)
        self._progress.setObjectName("progress")
        self._progress.setAccessibleName(tr("Reading the log…"))
        super().__init__(
            parent, tr("Export the log"), self._choices, self._advice, self._progress, verb=tr("Save…")
        )
        self._work: Iterator[float] = iter(())
        self._timer = QTimer(self, interval=0)
        self._timer.timeout.connect(self._step)
        self.finished.connect(self._timer.stop)
        desk.closing.connect(self.reject)
        self._version.currentIndexChanged.connect(self._advise)
        self._advise()
        self._set_busy(busy=False)

    def accept(self) -> None:
        cover, suffix = self._cover(), self._format.currentData()
        name = file_name(self._desk, cover.title, suffix, secret=self._for_keeper())
        pick_save_path(
            self, self.windowTitle(), name, self._begin, f"{self._format.currentText()} (*{suffix})"
        )

    def _for_keeper(self) -> bool:
        return bool(self._version.currentData() == "keeper")

    def _scenario(self) -> Scenario | None:
        return self._desk.campaign.find(Scenario, self._stretch.currentData())

    def _cover(self) -> Cover:
        desk, scenario = self._desk, self._scenario()
        with speaking(self._language.currentData()):
            title = say(scenario.name()) if scenario else desk.campaign.info.title or tr("The whole log")
            version = _versions(desk)[self._version.currentData()] if desk.is_keeper else ""
            return Cover(title, version, tr(desk.rules.engine.referee))

    def _advise(self) -> None:
        self._advice.setVisible(self._desk.is_keeper)
        self._advice.setText(
            tr("Everything, with the secret rolls. Do not hand it to players.")
            if self._for_keeper()
            else tr("Without secret rolls, hidden characters, or the chances and HP of NPCs.")
        )

    def _set_busy(self, *, busy: bool) -> None:
        self._progress.setVisible(busy)
        self._choices.setDisabled(busy)
        for confirming in self.findChildren(QPushButton, "confirm"):
            confirming.setDisabled(busy)

    def _begin(self, path: Path) -> None:
        self._desk.keep("log_format", self._format.currentData())
        self._work = self._export(path, _FORMATS[self._format.currentData()])
        self._progress.setValue(0)
        self._set_busy(busy=True)
        self.error.hide()
        self._timer.start()

    def _step(self) -> None:
        """One page for each turn of the event loop, so that a long log freezes nothing."""
        try:
            self._progress.setValue(round(100 * next(self._work, 1)))
        except Refusal as refusal:
            self._conclude(Notice(explain(refusal), "error"))

    def _export(self, path: Path, kind: Format) -> Iterator[float]:
        desk, cover, language = self._desk, self._cover(), self._language.currentData()
        # A player's library holds nothing but that player's own rolls.
        for_players = desk.is_keeper and not self._for_keeper()
        parts = [kind.closing.encode()]
        for page, share in transcript(desk.campaign, self._scenario(), for_players=for_players):
            with speaking(language):
                parts.append("".join(kind.entry(cover, logged) for logged in reversed(page)).encode())
            yield share
        with speaking(language):
            parts.append(kind.opening(cover).encode())
        write_file(path, b"".join(reversed(parts)), self._conclude)

    def _conclude(self, notice: Notice) -> None:
        self._timer.stop()
        if notice.kind == "error":
            self._set_busy(busy=False)
            self.error.setText(notice.text)
            self.error.show()
        else:
            self._desk.noticed.emit(notice)
            super().accept()


def _versions(desk: Desk) -> dict[str, str]:
    keepers = tr("{referee}'s version", referee=tr(desk.rules.engine.referee))
    return {"players": tr("Players' version"), "keeper": keepers}
