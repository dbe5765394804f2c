"""One setting, or one cell of a table's row: its label, help and field, how it differs, and what is wrong."""

from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QLayout, QLineEdit, QScrollArea, QSizePolicy, QWidget

from takuban.render.setting_words import problem_words, value_words
from takuban.render.words import tr
from takuban.rules.ruleset import Ruleset
from takuban.rules.ruleset_edit import Place, setting_at
from takuban.rules.ruleset_files import built_in
from takuban.rules.settings import Formula, Option, Options, RowId, Setting, Switch, Whole, Wording, Words
from takuban.ui.house_rules import fields
from takuban.ui.house_rules.id_fields import RowIdField, RowIdsField
from takuban.ui.house_rules.session import Session
from takuban.ui.widgets.basics import STRETCH, ElidedLabel, button, column, frame, label, row, styled
from takuban.ui.widgets.focus import stops_in


def field_for(rules: Ruleset, setting: Setting[Any]) -> fields.Field:
    match setting:
        case Switch():
            return fields.SwitchField(setting)
        case Whole():
            return fields.WholeField(setting)
        case Option():
            return fields.OptionField(setting)
        case Options():
            return fields.OptionsField(setting)
        case Formula():
            return fields.FormulaField(rules, setting)
        case Wording():
            return fields.WordingField(setting)
        case RowId():
            return RowIdField(rules, setting)
        case Words(ids_of=str(table)):
            return RowIdsField(rules, setting, table)
        case Words():
            return fields.WordsField(setting)
    return fields.TypedField(setting)


class SettingRow(QFrame):
    """Its object name is the key that a file would use."""

    def __init__(self, session: Session, place: Place) -> None:
        super().__init__()
        self.setObjectName(str(place))
        self._session, self.place = session, place
        self._setting = setting = setting_at(session.rules, place)
        self._title = label(tr(setting.label), wrap=True)
        self._title.setContentsMargins(0, 3, 0, 0)
        about = column(self._title, gap=2)
        if setting.help:
            about.addWidget(label(tr(setting.help), "caption", wrap=True))
        about.addStretch()
        self._was = ElidedLabel(look="caption")
        reset = button(tr("Reset"), self._reset, "pill", name="reset")
        self._mark = frame(row((self._was, 1), styled(reset, tone="gold")))
        reset.setHidden(session.read_only)
        self.error = label(look="error", wrap=True)
        self._field = None if session.read_only else field_for(session.rules, setting)
        value = column(self._field or self._value_label(), self._mark, self.error, STRETCH, gap=4)
        shares = (1, 3) if place.column else (5, 4)
        self.setLayout(
            row((_share(about), shares[0]), (_share(value), shares[1]), gap=16, margin=(14, 8, 14, 8))
        )
        if self._field:
            self._field.show_value(session.edit.value(place))
            self._field.edited.connect(self._put)
        session.changed.connect(self._refresh)
        self._refresh()

    def _value_label(self) -> QWidget:
        words = value_words(self._session.rules, self._setting, self._session.edit.value(self.place))
        made = label(words, wrap=True)
        made.setContentsMargins(0, 3, 0, 0)
        made.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        return made

    def _put(self, raw: Any) -> None:
        typing = isinstance(self._field, fields.TypedField | fields.WordingField)
        with self._session.editing(self._title.text(), self.place, typing=typing) as edit:
            edit.put(self.place, raw)

    def _reset(self) -> None:
        with self._session.editing(self._title.text(), self.place) as edit:
            edit.reset(self.place)
        if self._field:
            self._field.show_value(edit.value(self.place))

    def _refresh(self) -> None:
        rules, edit = self._session.rules, self._session.edit
        inherited = edit.inherited(self.place)
        differs = inherited is not None and edit.differs(self.place)
        styled(self._title, "strong" if differs else "plain")
        self._mark.setVisible(differs)
        if differs:
            parent = built_in(rules.stored.ancestor).name
            was = " ".join(value_words(rules, self._setting, inherited).split())
            self._was.show_text(tr("{value} in {rules}", value=was, rules=parent))
        problem = self._session.problems.get(self.place)
        self.error.setText(problem_words(rules, problem) if problem else "")
        self.error.setVisible(problem is not None)
        for line in self.findChildren(QLineEdit):
            styled(line, wrong=problem is not None)


def _share(layout: QLayout) -> QWidget:
    """Its width is its share of the row whatever it holds, so that the fields of a card line up."""
    made = frame(layout)
    policy = QSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
    made.setSizePolicy(policy)
    return made


def card_of(rows: list[QWidget]) -> QFrame:
    layout = column(gap=0, margin=(0, 2, 0, 2))
    for index, one in enumerate(rows):
        if index:
            rule = styled(QFrame(), "rule")
            rule.setFixedHeight(1)
            layout.addWidget(rule)
        layout.addWidget(one)
    return frame(layout, "card")


class Scrolled(QScrollArea):
    def __init__(self, *widgets: QWidget) -> None:
        super().__init__(widgetResizable=True)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setWidget(frame(column(*widgets, STRETCH, margin=(0, 0, 4, 0))))

    def reveal(self, place: Place) -> None:
        for one in self.findChildren(SettingRow):
            if one.place == place:
                if stops := stops_in(one):
                    (one.findChild(QLineEdit) or stops[0]).setFocus()
                self.ensureWidgetVisible(one)
