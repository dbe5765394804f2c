"""The chosen character's sheet as a PDF, to save or to print."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtWidgets import QCheckBox, QWidget

from takuban.exchange.writing import shareable
from takuban.render.sheets.pdf import sheet_pages
from takuban.render.words import say, speaking, tr
from takuban.rules.cast import name_of
from takuban.rules.records import Character
from takuban.ui.desk import Desk
from takuban.ui.printing.choices import file_name, form, language_choice
from takuban.ui.printing.typesetting import make_pdf
from takuban.ui.widgets.basics import ElidedLabel, button
from takuban.ui.widgets.dialogs import Dialog
from takuban.ui.widgets.picking import pick_save_path
from takuban.ui.widgets.saving import open_to_print, write_file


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
        self.buttons.insertWidget(self.buttons.count() - 1, button(tr("Print…"), self._print, name="print"))
        self.accepted.connect(self._ask_where)

    def _document(self) -> tuple[str, Callable[[Callable[[bytes], object]], None]]:
        """The file's name, and what makes it and hands it on, which outlives the dialog."""
        desk, character, owner = self._desk, self._character, self._owner
        language, with_secrets = self._language.currentData(), self._secrets.isChecked()

        def make(take: Callable[[bytes], object]) -> None:
            with desk.guarded():
                portrait = desk.campaign.file.picture(character.portrait) if character.portrait else None
                with speaking(language):
                    pages = sheet_pages(desk.rules, character, portrait, with_secrets=with_secrets)
                make_pdf(owner, pages, take, desk.noticed.emit)

        return file_name(desk, say(name_of(character)), ".pdf", secret=with_secrets), make

    def _print(self) -> None:
        desk, (name, make) = self._desk, self._document()
        self.reject()
        make(lambda pdf: open_to_print(name, pdf, desk.noticed.emit))

    def _ask_where(self) -> None:
        desk, (name, make) = self._desk, self._document()

        def save(path: Path) -> None:
            make(lambda pdf: write_file(path, pdf, desk.noticed.emit))

        pick_save_path(self._owner, self.windowTitle(), name, save, "PDF (*.pdf)")
