"""The audit's one list: what is broken, what is waived, and what could not be checked."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QEvent, QObject, QPoint, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QApplication, QFrame, QLabel, QScrollArea, QWidget

from takuban.campaign import auditing
from takuban.render.words import say, tr
from takuban.rules.engine import Finding
from takuban.rules.records import Waiver
from takuban.rules.waivers import LONGEST_NOTE, Review, covering
from takuban.ui import theme
from takuban.ui.desk import Desk
from takuban.ui.sheet.page import SheetPage
from takuban.ui.widgets.basics import (
    STRETCH,
    ElidedLabel,
    button,
    clear,
    column,
    frame,
    icon_button,
    label,
    pill,
    row,
    styled,
)
from takuban.ui.widgets.typing import EnterLine

_WIDTH = 600
_LEAST_HEIGHT = 300
_PADDING = 12
_TOP = Qt.AlignmentFlag.AlignTop


class _Lead(QLabel):
    """A sentence that leads to its field, by a click or by Enter."""

    def __init__(self, text: str, follow: Callable[[], None], name: str) -> None:
        super().__init__()
        styled(self, "lead")
        self.setObjectName(name)
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setWordWrap(True)
        self.setText(text)
        # A long name without spaces must not widen the list.
        self.setMinimumWidth(1)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._follow = follow

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self._follow()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space):
            self._follow()
        else:
            super().keyPressEvent(event)


class AuditList(QFrame):
    """It floats over the page and is no popup window, in which input methods often fail."""

    def __init__(self, desk: Desk, page: SheetPage, anchor: QWidget) -> None:
        super().__init__(page)
        styled(self, "active-card")
        self.setObjectName("audit_list")
        self._desk, self._page, self._anchor = desk, page, anchor
        self._review: Review | None = None
        self._title = ElidedLabel(look="strong")
        self._rows = column(gap=6, margin=(0, 0, 4, 0))
        self._scroll = QScrollArea()
        self._scroll.setWidgetResizable(True)
        self._scroll.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._scroll.setWidget(frame(self._rows))
        self._scroll.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        for part in (self._scroll.viewport(), self._scroll.widget()):
            if part:
                part.setAutoFillBackground(False)
        self._heading = row(
            (self._title, 1), icon_button("close", tr("Close"), self.hide, name="close_audit")
        )
        self.setLayout(column(self._heading, self._scroll, margin=_PADDING))
        page.installEventFilter(self)
        if isinstance(application := QApplication.instance(), QApplication):
            application.focusChanged.connect(self._make_way)

    def open(self, review: Review) -> None:
        self._review = None
        self.show()
        self.raise_()
        self.show_review(review)
        self.setFocus()

    def show_review(self, review: Review) -> None:
        self._title.show_text(tr("Audit under {rules}", rules=self._desk.rules.name))
        if review != self._review:
            self._review = review
            if self.isAncestorOf(self.window().focusWidget() or self._page):
                self.setFocus()
            clear(self._rows)
            for widget in self._contents(review):
                self._rows.addWidget(widget)
                widget.show()
            self._rows.addStretch(1)
        self._place()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize and self.isVisible():
            self._place()
        return False

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.hide()
            self._anchor.setFocus()
        else:
            super().keyPressEvent(event)

    def _make_way(self, _left: QWidget | None, entered: QWidget | None) -> None:
        """It covers part of the sheet, so it closes when work goes on there."""
        if not self.isVisible() or entered is None or entered is self._anchor:
            return
        if self._page.isAncestorOf(entered) and not self.isAncestorOf(entered):
            self.hide()

    def _place(self) -> None:
        corner = self._anchor.mapTo(self._page, QPoint(self._anchor.width(), self._anchor.height() + 6))
        width = min(_WIDTH, self._page.width() - 2 * theme.MARGIN)
        around = 2 * (_PADDING + self.frameWidth())
        rows = self._rows.totalHeightForWidth(width - around)
        wanted = rows + self._heading.sizeHint().height() + theme.GAP + around + 2
        bottom = self._page.height() - theme.GAP
        # On a low screen it rises over its badge, rather than be a slit.
        top = max(min(corner.y(), bottom - min(wanted, _LEAST_HEIGHT)), theme.GAP)
        self.setGeometry(max(corner.x() - width, theme.MARGIN), top, width, min(wanted, bottom - top))

    def _contents(self, review: Review) -> list[QWidget]:
        widgets = [self._open(finding) for finding in review.open]
        if not review.open:
            widgets.append(label(tr("Nothing on this sheet is found to break the rules."), wrap=True))
        elif not self._desk.is_keeper:
            advice = tr(
                "Mend these, or ask the {referee} to waive them.", referee=tr(self._desk.rules.engine.referee)
            )
            widgets.append(label(advice, "caption", wrap=True))
        if review.waived:
            widgets += [_section(tr("Waived")), *(self._waived(*pair) for pair in review.waived)]
        if review.unchecked:
            widgets.append(_section(tr("Could not be checked")))
            widgets += [
                _entry(pill("?"), self._lead(say(one.message), one.field, f"unchecked:{one.field}"))
                for one in review.unchecked
            ]
        return widgets

    def _lead(self, text: str, field: str, name: str) -> _Lead:
        def follow() -> None:
            self.hide()
            self._page.show_field(field)

        return _Lead(text, follow, name)

    def _open(self, finding: Finding) -> QWidget:
        key, character = f"{finding.setting}:{finding.field}", self._desk.character
        lines: list[QWidget] = [self._lead(say(finding.message), finding.field, f"finding:{key}")]
        elsewhere = covering(character, finding) if character else []
        lines += [_remark(tr("Waived at another table: {note}", note=one.note)) for one in elsewhere]
        if not self._desk.is_keeper:
            return _entry(pill("⚠", "bad"), *lines)
        note = EnterLine()
        note.setObjectName("waiver_note")
        note.setMaxLength(LONGEST_NOTE)
        note.setAccessibleName(tr("Why is this allowed?"))
        note.setPlaceholderText(tr("Why is this allowed?"))
        note.setText(elsewhere[-1].note if elsewhere else "")
        give = partial(self._waive, finding, note)
        note.entered.connect(give)
        asking = frame(row((note, 1), button(tr("Waive"), give, "primary", name="confirm_waiver")))
        asking.hide()

        def ask() -> None:
            asking.setVisible(not asking.isVisible())
            note.setFocus()
            self._place()

        return _entry(pill("⚠", "bad"), *lines, asking, action=button(tr("Waive…"), ask, name=f"waive:{key}"))

    def _waived(self, finding: Finding, waiver: Waiver) -> QWidget:
        key = f"{finding.setting}:{finding.field}"
        lead = self._lead(say(finding.message), finding.field, f"waived:{key}")
        withdraw = partial(self._withdraw, finding)
        action = button(tr("Withdraw"), withdraw, name=f"withdraw:{key}") if self._desk.is_keeper else None
        return _entry(pill("✓", "gold"), lead, _remark(waiver.note), action=action)

    def _waive(self, finding: Finding, note: EnterLine) -> None:
        with self._desk.guarded():
            if character := self._desk.character:
                auditing.waive(self._desk.campaign, character, finding, note.text())

    def _withdraw(self, finding: Finding) -> None:
        with self._desk.guarded():
            if character := self._desk.character:
                auditing.withdraw(self._desk.campaign, character, finding)


def _section(title: str) -> QWidget:
    return frame(row(label(title, "caption"), STRETCH, margin=(0, 6, 0, 0)))


def _remark(text: str) -> QLabel:
    made = label(text, "muted", wrap=True)
    made.setMinimumWidth(1)
    return made


def _entry(mark: QLabel, *lines: QWidget, action: QWidget | None = None) -> QWidget:
    mark.setFixedWidth(28)
    mark.setAlignment(Qt.AlignmentFlag.AlignCenter)
    layout = row(
        column(mark, STRETCH, margin=(0, 3, 0, 0)), (column(*lines, STRETCH, gap=4, margin=(0, 3, 0, 0)), 1)
    )
    if action:
        layout.addWidget(action, 0, _TOP)
    return frame(layout)
