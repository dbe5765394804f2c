"""The action bar: who acts, with what and on whom, the chance with its reasons, and the next step."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QHBoxLayout, QLineEdit, QMenu, QWidget

from takuban.render.words import say, tr
from takuban.rules.fights.offers import Offer
from takuban.rules.grid import Map
from takuban.rules.waivers import LONGEST_NOTE
from takuban.ui import theme
from takuban.ui.fight import orders
from takuban.ui.fight.control import Control
from takuban.ui.fight.fields import Field, is_listable, menu_button, short_name, shortened
from takuban.ui.menus import add_action
from takuban.ui.widgets.basics import (
    STRETCH,
    ElidedLabel,
    button,
    clear,
    column,
    frame,
    icon_button,
    label,
    literal,
    plain_tip,
    row,
    styled,
)
from takuban.ui.widgets.flow import FlowLayout
from takuban.ui.widgets.split_row import CornerRow

_MOST_QUICK = 9
_NOTE_WIDTH = 120


class ActionBar(QFrame):
    def __init__(self, control: Control) -> None:
        super().__init__()
        styled(self, "active-card")
        self._control = control
        self._fields: dict[object, Field] = {}
        # The actions that have a button, and a number key, of their own.
        self.quick: list[Offer] = []
        self.who = label(look="strong")
        self._action = menu_button("action", self._list_actions)
        self._action.setAccessibleName(tr("Action", "fight"))
        self._more = button(tr("Options"), self._show, "chip", name="more_options")
        self._more.setCheckable(True)
        self._flow = CornerRow(self.who, self._action, gap=5)
        self.chance = label(look="heading")
        self.note = QLineEdit(placeholderText=tr("Why? (optional)"), maxLength=LONGEST_NOTE)
        styled(self.note, "chip")
        self.note.setObjectName("waiver_note")
        self.note.setAccessibleName(tr("Why is this allowed?"))
        self.note.setFixedSize(_NOTE_WIDTH, self._more.sizeHint().height())
        self._waive = button("", self.waive, "chip", name="waive", tip=tr("The log records what was waived."))
        styled(self._waive, tone="bad")
        self._back = icon_button(
            "close", tr("Back to the obvious step (Esc)"), control.drop_pick, name="back"
        )
        self._next = button("", control.go_on, "primary", name="next_step", tip=tr("Enter", "key"))
        self._next.setLayoutDirection(Qt.LayoutDirection.RightToLeft)
        self.reasons = ElidedLabel(look="caption")
        self.warning = label(look="warning")
        self._pass = button("", control.pass_over, "chip", name="pass", tip="Shift+Enter")
        self._quick = FlowLayout(gap=4)
        self._others = row(gap=4)
        for steady in (self.who, self.chance, self._action):
            steady.setMinimumHeight(self._next.sizeHint().height())
        self.who.setContentsMargins(0, 0, 3, 0)
        self._ends = frame(row(self.chance, self._next))
        self._flow.addWidget(self._ends)
        self._below = frame(row((frame(self._quick), 1), column(self._others, STRETCH)))
        buttons = self._waive, self._more, self._pass, self._back
        explaining = frame(row(self.warning, (self.reasons, 1), self.note, *buttons, gap=4))
        # The map would change its size under the pointer if these rows did.
        for line in (explaining, self._below):
            line.setMinimumHeight(self._back.sizeHint().height())
        self.setLayout(
            column(
                frame(self._flow),
                explaining,
                self._below,
                gap=4,
                margin=(10, 7, 10, 7),
            )
        )
        control.changed.connect(self._show)

    def waive(self) -> None:
        note = self.note.text()
        self.note.clear()
        self._control.waive(note)

    def shapes_action(self, control: QWidget) -> bool:
        return control is self._more or self._flow.indexOf(control) >= 0 or self._quick.indexOf(control) >= 0

    def _show(self) -> None:
        control, view = self._control, self._control.view
        step = control.next()
        if view is None or step is None:
            return
        offer, subjects = control.offer, control.subjects
        shorten = short_name if len(subjects) == 1 else shortened
        names = shorten(self.who, say([one.name for one in subjects]), 150)
        self.who.setText(names or tr("Round {number} is over", number=view.round))
        self._show_fields(offer)
        self.chance.setText(say(offer.chance) if offer and offer.chance else "")
        remarks = (field.left_out for field in self._fields.values())
        reasons = [say(one) for one in (offer.cost, *offer.reasons, *remarks) if one] if offer else []
        self.reasons.show_text(" · ".join(reasons or [say(view.remark or "")]))
        objections = [say(one.why) for one in offer.objections] if offer else []
        self.warning.setText(shortened(self.warning, "⚠ " + " · ".join(objections), self.width() * 2 // 5))
        self.warning.setToolTip(plain_tip("\n".join(objections)))
        self.warning.setVisible(bool(objections))
        self._waive.setText(tr("Waive and declare") if control.declaring else tr("Waive and do it"))
        waivable = bool(offer and offer.waivable)
        self._waive.setVisible(waivable)
        self.note.setVisible(waivable)
        if not waivable:
            self.note.clear()
        self._next.setText(literal(say(step.label)))
        barred = control.deviates and bool(objections)
        styled(self._next, "plain" if barred else "primary")
        self._next.setIcon(theme.icon("enter", "muted" if barred else "on_accent"))
        self._back.setVisible(control.deviates)
        passing = control.passing()
        self._pass.setText(say(passing.label) if passing else "")
        self._pass.setVisible(passing is not None and passing.procedure != step.procedure)
        self._show_quick(offer)
        self._show_short_cuts()
        self._below.setVisible(control.declaring or not control.has_declarations)

    def _show_fields(self, offer: Offer | None) -> None:
        parameters = offer.parameters if offer else ()
        shown = [one for one in parameters if not one.rare or self._more.isChecked()]
        view, old = self._control.view, self._fields
        board = self._control.desk.campaign.find(Map, view.map if view else None)
        self._fields = {}
        for parameter in shown:
            key = (parameter.key, parameter.kind, say(parameter.label), is_listable(parameter))
            field = old.pop(key, None) or Field(parameter, partial(self._control.set_value, parameter.key))
            field.show(parameter, board, offer.cells if offer else frozenset())
            self._fields[key] = field
        while self._flow.takeAt(0):
            pass
        for field in old.values():
            if field.widget.hasFocus():
                self._next.setFocus()
            field.widget.hide()
            field.widget.deleteLater()
        widgets: list[QWidget] = [self._action, *(one.widget for one in self._fields.values())]
        for widget in (self.who, *widgets, self._ends):
            self._flow.addWidget(widget)
        for widget in widgets:
            widget.setVisible(bool(self._control.offers))
        self._more.setVisible(any(one.rare for one in parameters))
        words = say(offer.label) if offer else tr("Choose an action")
        self._action.setText(literal(shortened(self._action, words)))

    def _show_quick(self, current: Offer | None) -> None:
        control = self._control
        self.quick = [one for one in control.offers if one.common and len(control.offers) > 1][:_MOST_QUICK]
        self._clear(self._quick)
        for number, offer in enumerate(self.quick, 1):
            tip = "\n".join((_costed(offer), *(say(one.why) for one in offer.objections)))
            name = f"quick_{offer.deed.action}"
            made = button(
                f"{number} {say(offer.label)}", partial(control.start, offer), "chip", name=name, tip=tip
            )
            held = current is not None and current.deed.action == offer.deed.action
            self._quick.addWidget(styled(made, barred=not offer.legal, held=held))
            made.show()

    def _show_short_cuts(self) -> None:
        self._clear(self._others)
        for name, words, procedure in orders.short_cuts(self._control):
            play = partial(self._control.play, procedure)
            made = button(shortened(self, words, 200), play, "chip", name=name, tip=words)
            self._others.addWidget(made)
            made.show()

    def _clear(self, layout: FlowLayout | QHBoxLayout) -> None:
        focus = self.focusWidget()
        if focus and focus.hasFocus() and layout.indexOf(focus) >= 0:
            self._next.setFocus()
        clear(layout)

    def _list_actions(self, menu: QMenu) -> None:
        """What is legal comes first. The rest say why they are not, and can still be picked to be waived."""
        offers = self._control.offers
        for legal in (True, False):
            for offer in (one for one in offers if one.legal == legal):
                why = say([one.why for one in offer.objections])
                words = f"{_costed(offer)}\t{shortened(menu, why, 360)}" if why else _costed(offer)
                action = add_action(menu, words, partial(self._control.start, offer), name=offer.deed.action)
                action.setToolTip(plain_tip(why or say(offer.reasons) or say(offer.summary)))
                if why:
                    action.setIcon(theme.icon("close", "bad"))
            menu.addSeparator()


def _costed(offer: Offer) -> str:
    return " · ".join(say(part) for part in (offer.label, offer.cost) if part)
