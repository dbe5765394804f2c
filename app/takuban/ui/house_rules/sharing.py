"""Giving a ruleset to the players: as a file, or as a handout."""

from pathlib import Path

from msgspec.structs import replace
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QComboBox, QWidget

from takuban.campaign import house_rules
from takuban.campaign.folder import DataFolder, safe_file_name
from takuban.render.fonts import font_for
from takuban.render.handout import Handout, as_html, as_text, blocks, handout_of
from takuban.render.handout_pdf import handout_pages
from takuban.render.rule_changes import abridged
from takuban.render.words import LANGUAGE_NAMES, language, say, speaking, tr
from takuban.rules.ruleset import RULESET_SUFFIX, Ruleset
from takuban.rules.ruleset_export import as_toml
from takuban.ui import theme
from takuban.ui.house_rules.fields import named
from takuban.ui.house_rules.review import rich_view, theme_inks
from takuban.ui.printing.typesetting import make_pdf
from takuban.ui.widgets.basics import STRETCH, button, label, row
from takuban.ui.widgets.dialogs import Dialog
from takuban.ui.widgets.picking import pick_save_path
from takuban.ui.widgets.saving import Tell, open_to_print, write_file
from takuban.ui.widgets.toast import Notice, Toast

_SIZE = (760, 660)


def export(parent: QWidget, folder: DataFolder, rules: Ruleset, tell: Tell) -> None:
    def save(path: Path) -> None:
        news = tr("Saved {name}. A player opens it in Takuban.", name=path.name)
        if write_file(path, as_toml(rules, tr).encode(), tell, news):
            house_rules.remember(folder, rules)

    name = safe_file_name(say(rules.name)) + RULESET_SUFFIX
    pick_save_path(parent, tr("Export for players"), name, save, f"{tr('Ruleset')} (*{RULESET_SUFFIX})")


class HandoutDialog(Dialog):
    def __init__(self, parent: QWidget, rules: Ruleset) -> None:
        self._rules = rules
        self._language = named(QComboBox(), "language", tr("Language"))
        for code, name in LANGUAGE_NAMES.items():
            self._language.addItem(name, code)
        self._language.setCurrentIndex(self._language.findData(language()))
        self._preview = rich_view("preview", tr("Handout", "rules"), "")
        choice = row(label(tr("Language"), "muted"), self._language, STRETCH)
        super().__init__(parent, tr("Handout", "rules"), choice, (self._preview, 1))
        self.buttons.addWidget(button(tr("Copy as text"), self._copy, name="copy"))
        self.buttons.addWidget(button(tr("Print…"), self._print, name="print"))
        self.buttons.addWidget(button(tr("Save as PDF…"), self._save, "primary", name="save_pdf"))
        self.toast = Toast(self)
        self._language.currentIndexChanged.connect(self._show)
        self._show()
        self.resize(_SIZE[0], min(_SIZE[1], self.screen().availableSize().height() - 50))

    def _handout(self) -> Handout:
        with speaking(self._language.currentData()):
            return handout_of(self._rules)

    def _show(self) -> None:
        handout = self._handout()
        self._preview.document().setDefaultFont(font_for(handout.language, theme.NORMAL))
        with speaking(handout.language):
            shown = replace(handout, sections=abridged(handout.sections))
        self._preview.setHtml(as_html(blocks(shown, theme_inks())))

    def _copy(self) -> None:
        QGuiApplication.clipboard().setText(as_text(self._handout()))
        self.toast.tell(Notice(tr("Copied.")))

    def _print(self) -> None:
        handout, tell = self._handout(), self.toast.tell
        name = f"{safe_file_name(handout.title)}.pdf"
        make_pdf(self, handout_pages(handout), lambda pdf: open_to_print(name, pdf, tell), tell)

    def _save(self) -> None:
        handout, tell = self._handout(), self.toast.tell

        def save(path: Path) -> None:
            make_pdf(self, handout_pages(handout), lambda pdf: write_file(path, pdf, tell), tell)

        pick_save_path(
            self, tr("Handout", "rules"), f"{safe_file_name(handout.title)}.pdf", save, "PDF (*.pdf)"
        )
