"""One field for each kind of setting. A field hands on whatever is typed; the editor judges it."""

import re
from functools import partial
from typing import Any, TypeVar

import msgspec
from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent, QWheelEvent
from PySide6.QtWidgets import QCheckBox, QComboBox, QGridLayout, QLineEdit, QPlainTextEdit, QWidget

from takuban.common.text import narrow, storable, whole_number
from takuban.render.fonts import font_for
from takuban.render.setting_words import formula_words, variable_names
from takuban.render.words import LANGUAGE_NAMES, language, say, tr
from takuban.rules.records import LONGEST_NAME
from takuban.rules.ruleset import Ruleset
from takuban.rules.settings import Formula, Option, Options, Setting, Switch, Whole, Wording
from takuban.ui import theme
from takuban.ui.widgets.basics import STRETCH, column, label, literal, plain_tip, row
from takuban.ui.widgets.flow import FlowLayout

_NUMBER_WIDTH = 84
_PROSE_HEIGHT = 120
_SEPARATOR = re.compile(r"[,，、]")


W = TypeVar("W", bound=QWidget)


def named(widget: W, name: str, spoken: str) -> W:
    widget.setObjectName(name)
    widget.setAccessibleName(spoken)
    return widget


def prompted_line(name: str, prompt: str) -> QLineEdit:
    """A line whose only label is the prompt inside it."""
    return named(
        QLineEdit(placeholderText=prompt, clearButtonEnabled=True, maxLength=LONGEST_NAME), name, prompt
    )


class Field(QWidget):
    # Carries the raw value. Only the user's own edits emit it.
    edited = Signal(object)

    def show_value(self, raw: Any) -> None:
        raise NotImplementedError


class Choices(QComboBox):
    """Scrolling the page past it must not change it, nor a long choice widen the page."""

    def __init__(self) -> None:
        super().__init__()
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setMinimumContentsLength(8)
        self.setMaxVisibleItems(16)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()

    def showPopup(self) -> None:
        self.view().setMinimumWidth(self.view().sizeHintForColumn(0) + 24)
        super().showPopup()


class SwitchField(Field):
    def __init__(self, setting: Switch) -> None:
        super().__init__()
        self._box = named(QCheckBox(), "value", tr(setting.label))
        self._box.clicked.connect(lambda: self.edited.emit(self._box.isChecked()))
        self._box.toggled.connect(self.show_value)
        self.setLayout(row(self._box, STRETCH, margin=(0, 3, 0, 3)))

    def show_value(self, raw: Any) -> None:
        self._box.setChecked(raw)
        self._box.setText(tr("Yes") if raw else tr("No"))


class OptionField(Field):
    def __init__(self, setting: Option) -> None:
        super().__init__()
        self._choices = named(Choices(), "value", tr(setting.label))
        for choice, text in setting.choices.items():
            self._choices.addItem(tr(text), choice)
        self._choices.activated.connect(lambda: self.edited.emit(self._choices.currentData()))
        self._choices.currentTextChanged.connect(lambda text: self.setToolTip(plain_tip(text)))
        self.setLayout(row(self._choices))

    def show_value(self, raw: Any) -> None:
        self._choices.setCurrentIndex(self._choices.findData(raw))


class OptionsField(Field):
    def __init__(self, setting: Options) -> None:
        super().__init__()
        self._boxes = {choice: QCheckBox(literal(tr(text))) for choice, text in setting.choices.items()}
        for box in self._boxes.values():
            box.clicked.connect(self._emit)
        self.setLayout(FlowLayout(*self._boxes.values(), gap=8))

    def show_value(self, raw: Any) -> None:
        for choice, box in self._boxes.items():
            box.setChecked(choice in raw)

    def _emit(self) -> None:
        self.edited.emit([choice for choice, box in self._boxes.items() if box.isChecked()])


class TypedField(Field):
    """A line of text. As it stands it takes JSON, and so serves a kind that has no field of its own."""

    def __init__(self, setting: Setting[Any]) -> None:
        super().__init__()
        self.line = named(QLineEdit(), "value", tr(setting.label))
        self.line.textEdited.connect(lambda text: self.edited.emit(self.raw_of(storable(text).strip())))
        self.items = row(self.line)
        self.setLayout(self.items)

    def show_value(self, raw: Any) -> None:
        self.line.setText(self.text_of(raw))
        self.line.setCursorPosition(0)

    def text_of(self, raw: Any) -> str:
        return raw if isinstance(raw, str) else msgspec.json.encode(raw).decode()

    def raw_of(self, text: str) -> Any:
        try:
            return msgspec.json.decode(text)
        except msgspec.DecodeError:
            return text


class WholeField(TypedField):
    def __init__(self, setting: Whole) -> None:
        super().__init__(setting)
        self._setting = setting
        self.line.setMaxLength(12)
        self.line.setToolTip(plain_tip(say(setting.expected())))
        self.line.setFixedWidth(_NUMBER_WIDTH)
        meaning = label(look="muted")
        self.line.textChanged.connect(
            lambda text: meaning.setText(tr(setting.meanings.get(self.raw_of(text), "")))
        )
        self.items.addWidget(meaning, 1)

    def raw_of(self, text: str) -> Any:
        number = whole_number(text)
        return text if number is None else number

    def keyPressEvent(self, event: QKeyEvent) -> None:
        step = {Qt.Key.Key_Up.value: 1, Qt.Key.Key_Down.value: -1}.get(event.key())
        if step is None:
            super().keyPressEvent(event)
            return
        stepped = min(
            max((whole_number(self.line.text()) or 0) + step, self._setting.low), self._setting.high
        )
        self.line.setText(str(stepped))
        self.edited.emit(stepped)


class FormulaField(TypedField):
    """Its variables show, and can be typed, by their names on the sheet."""

    def __init__(self, rules: Ruleset, setting: Formula) -> None:
        super().__init__(setting)
        self._rules, self._setting = rules, setting
        self.line.setToolTip(plain_tip(say(setting.expected())))

    def text_of(self, raw: Any) -> str:
        return formula_words(self._rules, self._setting, raw)

    def raw_of(self, text: str) -> Any:
        if (number := whole_number(text)) is not None:
            return number
        names = variable_names(self._rules, self._setting)
        for variable in sorted(names, key=lambda one: -len(names[one])):
            text = text.replace(names[variable], variable)
        return narrow(text)


class WordsField(TypedField):
    def __init__(self, setting: Setting[Any]) -> None:
        super().__init__(setting)
        self.line.setPlaceholderText(tr("Separate them with commas"))

    def text_of(self, raw: Any) -> str:
        return say(raw)

    def raw_of(self, text: str) -> Any:
        return list(filter(None, map(str.strip, _SEPARATOR.split(text))))


class WordingField(Field):
    """A text in each of the four languages, the window's first. One that is left empty borrows another."""

    def __init__(self, setting: Wording) -> None:
        super().__init__()
        self._setting = setting
        self._texts: dict[str, str] = {}
        self._inputs: dict[str, QLineEdit | QPlainTextEdit] = {}
        grid = QGridLayout()
        grid.setSpacing(4)
        grid.setColumnStretch(1, 1)
        for index, code in enumerate(sorted(LANGUAGE_NAMES, key=lambda one: one != language())):
            entry = self._inputs[code] = self._entry(code, first=index == 0)
            named(entry, code, f"{tr(setting.label)} {LANGUAGE_NAMES[code]}")
            entry.setFont(font_for(code, theme.NORMAL))
            caption = label(LANGUAGE_NAMES[code], "caption")
            caption.setContentsMargins(0, 5, 4, 0)
            grid.addWidget(caption, index, 0, Qt.AlignmentFlag.AlignTop)
            grid.addWidget(entry, index, 1)
        self.setLayout(column(grid))

    def show_value(self, raw: Any) -> None:
        self._texts = msgspec.to_builtins(self._setting.load(raw))
        for code, entry in self._inputs.items():
            if isinstance(entry, QLineEdit):
                entry.setText(self._texts.get(code, ""))
                entry.setCursorPosition(0)
            else:
                entry.blockSignals(True)
                entry.setPlainText(self._texts.get(code, ""))
                entry.blockSignals(False)
        self._show_borrowed()

    def _entry(self, code: str, *, first: bool) -> QLineEdit | QPlainTextEdit:
        if not self._setting.prose:
            line = QLineEdit()
            line.textEdited.connect(partial(self._typed, code))
            return line
        box = QPlainTextEdit(tabChangesFocus=True)
        box.setFixedHeight(_PROSE_HEIGHT if first else _PROSE_HEIGHT // 2)
        box.textChanged.connect(lambda: self._typed(code, box.toPlainText()))
        return box

    def _typed(self, code: str, text: str) -> None:
        texts = self._texts | {code: storable(text).strip()}
        self._texts = {one: texts[one] for one in LANGUAGE_NAMES if texts.get(one)}
        self._show_borrowed()
        self.edited.emit(self._texts)

    def _show_borrowed(self) -> None:
        for code, entry in self._inputs.items():
            entry.setPlaceholderText(self._setting.load(self._texts).pick(code))
