"""The Background tab: who the investigator is."""

from collections import Counter
from functools import partial
from typing import Any

from msgspec.structs import replace
from PySide6.QtWidgets import QCheckBox, QGridLayout, QLineEdit, QMenu, QWidget

from takuban.campaign import sheets
from takuban.common.facts import Fact, fact
from takuban.common.messages import Refusal
from takuban.common.text import storable
from takuban.exchange.card import PROFILE
from takuban.render.words import say, tr
from takuban.rules.coc6 import age, creation, occupations
from takuban.rules.coc6.investigator import Investigator
from takuban.rules.coc6.life import BACKGROUND_TOPICS, BackgroundField
from takuban.rules.records import LONGEST_NAME
from takuban.ui import theme
from takuban.ui.desk import Desk
from takuban.ui.menus import add_action
from takuban.ui.sheet.coc6.part import SheetSection
from takuban.ui.sheet.creation.occupation import FLAGS, flag_tip
from takuban.ui.sheet.prose import GrowingText, scrolled
from takuban.ui.widgets.basics import (
    STRETCH,
    ElidedLabel,
    button,
    clear,
    column,
    icon_button,
    label,
    literal,
    plain_tip,
    row,
    styled,
)
from takuban.ui.widgets.dialogs import Dialog
from takuban.ui.widgets.fields import LineField, NumberField
from takuban.ui.widgets.flow import FlowLayout

# A topic, whether it is the KP's, and how many such fields come before it.
Slot = tuple[str, bool, int]

_ALWAYS: tuple[Slot, ...] = (("story", False, 0), ("secret", True, 0))
_ACROSS = 5
_PLACES = {topic: place for place, topic in enumerate(BACKGROUND_TOPICS)}


def _slots(sheet: Investigator) -> dict[Slot, BackgroundField]:
    seen: Counter[tuple[str, bool]] = Counter()
    slots = {}
    for field in sheet.background:
        slots[field.topic, field.secret, seen[field.topic, field.secret]] = field
        seen[field.topic, field.secret] += 1
    return slots


def _heading(topic: str) -> str:
    return tr(BACKGROUND_TOPICS[topic]) if topic in BACKGROUND_TOPICS else topic


class _Topic(QWidget):
    def __init__(self, section: "BackgroundSection", slot: Slot) -> None:
        super().__init__()
        topic, secret, _ = slot
        self.text = GrowingText(section.desk, _heading(topic), lambda text: section.put(slot, text=text))
        self.text.setObjectName(f"topic:{topic}")
        self.hidden = QCheckBox(tr("KP only"))
        self.hidden.setObjectName(f"kp_only:{topic}")
        self.hidden.setChecked(secret)
        self.hidden.clicked.connect(partial(section.turn_secret, slot))
        self.remove = icon_button(
            "close", tr("Remove"), partial(section.remove, slot), name=f"remove:{topic}"
        )
        heading = row((ElidedLabel(_heading(topic), "strong"), 1), self.hidden, self.remove)
        self.setLayout(column(heading, styled(self.text, secret=secret), gap=2))
        self.hidden.setVisible(section.desk.is_keeper)


class BackgroundSection(SheetSection):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._age = NumberField(desk, tr("Age"), self._save_age, optional=True)
        self._lines = {
            key: LineField(desk, say(names), partial(self._save_line, key))
            for key, names in PROFILE.items()
            if key != "age"
        }
        grid = QGridLayout()
        fields = {"occupation": self._lines["occupation"], "age": self._age} | self._lines
        for place, (key, field) in enumerate(fields.items()):
            field.setObjectName(f"profile:{key}")
            grid.addLayout(column(label(say(PROFILE[key]), "caption"), field, gap=1), *divmod(place, _ACROSS))
        self._flags = {flag: QCheckBox(literal(tr(text))) for flag, text in FLAGS.items()}
        for flag, box in self._flags.items():
            box.setObjectName(f"profile:{flag}")
            box.clicked.connect(partial(self._save_flag, flag))
        self._topics: dict[Slot, _Topic] = {}
        self._topic_column = column(gap=10)
        self._add = button(tr("Add a field"), self._offer, name="add_field")
        self._add.setIcon(theme.icon("plus", "text"))
        self._notes = GrowingText(
            desk, tr("Notes"), lambda text: self._save(fact("field.notes"), notes=text), 3
        )
        self._notes.setObjectName("sheet_notes")
        self._area = scrolled(
            grid,
            FlowLayout(*self._flags.values(), gap=14),
            self._topic_column,
            row(self._add, STRETCH),
            column(label(tr("Notes"), "strong"), self._notes, gap=2),
        )
        self.setLayout(column(self._area))

    def show_sheet(self, sheet: Investigator) -> None:
        rules = self.desk.rules
        texts = sheet.profile | {"occupation": say(occupations.occupation_name(rules, sheet))}
        for key, line in self._lines.items():
            line.show_text(texts.get(key, ""))
        self._age.show_number(sheet.age)
        for flag, box in self._flags.items():
            box.setVisible(
                flag in creation.flags_in_use(rules) and (self.desk.is_keeper or flag != "secret_criminal")
            )
            box.setChecked(getattr(sheet, flag))
            box.setToolTip(plain_tip(flag_tip(rules, flag)))
        self._notes.show_text(sheet.notes)
        own = _slots(sheet)
        shown = [slot for slot in dict.fromkeys((*_ALWAYS, *own)) if self.desk.is_keeper or not slot[1]]
        shown.sort(key=lambda slot: (slot[1], _PLACES.get(slot[0], len(_PLACES))))
        if shown != list(self._topics):
            self._lay_out(shown)
        for slot, topic in self._topics.items():
            topic.text.show_text(own[slot].text if slot in own else "")
            topic.hidden.setEnabled(slot in own)
            topic.remove.setEnabled(slot in own)

    def put(self, slot: Slot, **change: Any) -> None:
        slots = _slots(self.sheet)
        slots[slot] = replace(slots.get(slot, BackgroundField(topic=slot[0], secret=slot[1])), **change)
        self._save(fact("field.background"), background=tuple(slots.values()))

    def turn_secret(self, slot: Slot, *_: object) -> None:
        with self.desk.guarded():
            self.put(slot, secret=not slot[1])
        for (_topic, secret, _count), topic in self._topics.items():
            topic.hidden.setChecked(secret)

    def remove(self, slot: Slot) -> None:
        with self.desk.guarded():
            kept = tuple(field for own, field in _slots(self.sheet).items() if own != slot)
            self._save(fact("field.background"), background=kept)

    def _lay_out(self, slots: list[Slot]) -> None:
        clear(self._topic_column)
        self._topics = {slot: _Topic(self, slot) for slot in slots}
        for topic in self._topics.values():
            self._topic_column.addWidget(topic)
            topic.show()

    def _offer(self) -> None:
        menu = QMenu(self)
        menu.aboutToHide.connect(menu.deleteLater)
        for topic in BACKGROUND_TOPICS:
            if topic != "secret" and (topic, False, 0) not in self._topics:
                add_action(menu, _heading(topic), partial(self._add_topic, topic), name=topic)
        add_action(menu, tr("A heading of your own…"), self._ask_heading, name="own_heading")
        menu.popup(self._add.mapToGlobal(self._add.rect().bottomLeft()))

    def _ask_heading(self) -> None:
        line = QLineEdit(maxLength=LONGEST_NAME)
        line.setObjectName("heading")
        line.setAccessibleName(tr("Name"))

        def add() -> None:
            if not (heading := storable(line.text()).strip()):
                raise Refusal("Give the field a heading.")
            self._add_topic(heading)

        Dialog(self, tr("Add a field"), line, verb=tr("Add"), confirm=add).open()

    def _add_topic(self, topic: str) -> None:
        with self.desk.guarded():
            self.put((topic, False, 0))
            text = self._topics[topic, False, 0].text
            text.setFocus()
            self._area.ensureWidgetVisible(text)

    def _save(self, what: Fact, **change: Any) -> None:
        sheets.update(self.desk.campaign, replace(self.sheet, **change), what)

    def _save_line(self, key: str, text: str) -> None:
        what = PROFILE[key].fact()
        if key == "occupation":
            sheets.update(
                self.desk.campaign, occupations.with_occupation(self.desk.rules, self.sheet, text), what
            )
        else:
            self._save(
                what, profile={own: one for own, one in (self.sheet.profile | {key: text}).items() if one}
            )

    def _save_age(self, years: int | None) -> None:
        sheets.update(self.desk.campaign, age.with_age(self.desk.rules, self.sheet, years), fact("age"))

    def _save_flag(self, flag: str, *_: object) -> None:
        wanted = self._flags[flag].isChecked()
        with self.desk.guarded():
            self._save(fact("field.background"), **{flag: wanted})
