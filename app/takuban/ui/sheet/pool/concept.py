"""The Concept tab: who the character is, and what gives them willpower."""

from functools import partial
from typing import Any

from msgspec.structs import replace
from PySide6.QtWidgets import QComboBox, QVBoxLayout, QWidget

from takuban.campaign import pool_sheets
from takuban.common.facts import Fact, fact
from takuban.models.sheet.pool.base import title_of
from takuban.models.sheet.pool.qualities import LanguageTable, TraitTable
from takuban.render.words import say, tr
from takuban.rules.pool import creation
from takuban.rules.pool.motive_settings import MOTIVES
from takuban.rules.pool.names import CONCEPT, CONCEPT_LINES, CONCEPT_PROSE
from takuban.rules.pool.sheet import Reincarnator
from takuban.rules.pool.willpower import uses_traits
from takuban.ui.desk import Desk
from takuban.ui.sheet.pool.sections import Section
from takuban.ui.sheet.prose import GrowingText
from takuban.ui.widgets.basics import ElidedLabel, column, frame, label, row, styled
from takuban.ui.widgets.fields import LineField


def _captioned(text: str, *fields: QWidget, look: str = "caption") -> QVBoxLayout:
    return column(label(text, look), *fields, gap=2)


class ConceptSection(Section):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk, TraitTable(desk), LanguageTable(desk))
        lines = {
            key: LineField(desk, say(names), partial(self._describe, key))
            for key, names in CONCEPT_LINES.items()
        }
        prose = {
            key: GrowingText(desk, say(names), partial(self._describe, key))
            for key, names in CONCEPT_PROSE.items()
        }
        self._texts: dict[str, LineField | GrowingText] = {**lines, **prose}
        self._motives = {key: (QComboBox(), ElidedLabel(look="caption")) for key in MOTIVES}
        for key, (box, _) in self._motives.items():
            box.setObjectName(key)
            box.setAccessibleName(title_of(key))
            box.activated.connect(partial(self._choose, key))
        self._notes = GrowingText(desk, tr("Notes"), lambda text: self._save(fact("field.notes"), notes=text))
        self._secrets = GrowingText(
            desk, title_of("secrets"), lambda text: self._save(fact("pool.secrets"), secrets=text)
        )
        for name, field in {**self._texts, "sheet_notes": self._notes, "secrets": self._secrets}.items():
            field.setObjectName(name)
        secrets = frame(_captioned(title_of("secrets"), styled(self._secrets, secret=True), look="strong"))
        self.lay_out(
            row(*(_captioned(say(CONCEPT[key]), field) for key, field in lines.items())),
            row(
                *((_captioned(title_of(key), *pair, look="strong"), 1) for key, pair in self._motives.items())
            ),
            *self.panels.values(),
            *(_captioned(say(CONCEPT[key]), field, look="strong") for key, field in prose.items()),
            secrets,
            _captioned(tr("Notes"), self._notes, look="strong"),
        )
        secrets.setVisible(desk.is_keeper)

    def show_sheet(self, sheet: Reincarnator) -> None:
        super().show_sheet(sheet)
        rules = self.desk.rules
        for key, field in self._texts.items():
            field.show_text(sheet.concept.get(key, ""))
        self._notes.show_text(sheet.notes)
        self._secrets.show_text(sheet.secrets)
        self.panels["traits"].setVisible(uses_traits(rules))
        self.panels["languages"].show_budget(sheet, creation.language_points(rules, sheet.build()))
        for key, (box, trigger) in self._motives.items():
            rows, chosen = rules[MOTIVES[key]], sheet.motives.get(key, "")
            box.clear()
            box.addItem("—", "")
            for row_id, motive in rows.items():
                box.addItem(say(motive.name), row_id)
            box.setCurrentIndex(max(box.findData(chosen), 0))
            trigger.show_text(say(rows[chosen].trigger) if chosen in rows else "")

    def show_field(self, kind: str, key: str) -> None:
        if kind == "motives":
            self._motives["virtue"][0].setFocus()
        else:
            super().show_field(kind, key)

    def _describe(self, key: str, text: str) -> None:
        self._save(CONCEPT[key].fact(), concept=_with(self.sheet.concept, key, text))

    def _choose(self, key: str, index: int) -> None:
        chosen = self._motives[key][0].itemData(index)
        with self.desk.guarded():
            self._save(fact(f"pool.{key}"), motives=_with(self.sheet.motives, key, chosen))

    def _save(self, what: Fact, **change: Any) -> None:
        pool_sheets.update(self.desk.campaign, replace(self.sheet, **change), what)


def _with(texts: dict[str, str], key: str, text: str) -> dict[str, str]:
    return {own: kept for own, kept in (texts | {key: text}).items() if kept}
