"""Saving the chosen character's sheet as a PDF."""

from pathlib import Path

from PySide6.QtWidgets import QCheckBox, QWidget

from takuban.exchange.writing import shareable
from takuban.render.sheets.pdf import sheet_pdf
from takuban.render.words import say, speaking, tr
from takuban.rules.cast import name_of
from takuban.rules.records import Character
from takuban.ui.desk import Desk
from takuban.ui.printing.choices import file_name, form, language_choice
from takuban.ui.widgets.basics import ElidedLabel
from takuban.ui.widgets.dialogs import Dialog, pick_save_path
from takuban.ui.widgets.saving import write_file


class SheetDialog(Dialog):
    def __init__(self, parent: QWidget, desk: Desk, character: Character) -> None:
        self._desk, self._character, self._owner = desk, character, parent
        self._language = language_choice()
        self._secrets = QCheckBox(
            tr("Include what only the {referee} may see", referee=tr(desk.rules.engine.referee))
        )
        self._secrets.setObjectName("with_secrets")
        super().__init__(
            parent,
            tr("Character sheet on A4"),
            ElidedLabel(say(name_of(character)), "strong"),
            form(self._language),
            self._secrets,
            verb=tr("Save as PDF…"),
        )
        self._secrets.setVisible(desk.is_keeper and shareable(desk.rules, character) != character)
        self.accepted.connect(self._ask_where)

    def _ask_where(self) -> None:
        desk, character = self._desk, self._character
        language, with_secrets = self._language.currentData(), self._secrets.isChecked()

        def save(path: Path) -> None:
            with desk.guarded():
                portrait = desk.campaign.file.picture(character.portrait) if character.portrait else None
                with speaking(language):
                    pdf = sheet_pdf(desk.rules, character, portrait, with_secrets=with_secrets)
                write_file(path, pdf, desk.noticed.emit)

        name = file_name(desk, say(name_of(character)), ".pdf", secret=with_secrets)
        pick_save_path(self._owner, self.windowTitle(), name, save, "PDF (*.pdf)")
