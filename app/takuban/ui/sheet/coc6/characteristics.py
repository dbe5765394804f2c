"""The eight characteristics: typed in the figure, rolled by a click anywhere else on the tile."""

from functools import partial
from itertools import pairwise

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QContextMenuEvent, QMouseEvent, QResizeEvent
from PySide6.QtWidgets import QFrame, QMenu

from takuban.campaign import sheets
from takuban.render.words import say, tr
from takuban.rules.coc6.characteristics import with_characteristic
from takuban.rules.coc6.check_settings import CHARACTERISTIC_MULTIPLIER
from takuban.rules.coc6.creation import RollCharacteristics
from takuban.rules.coc6.investigator import CHARACTERISTICS, LARGEST_VALUE, Investigator
from takuban.rules.coc6.sheet_settings import CHARACTERISTIC_DICE
from takuban.rules.engine import Finding
from takuban.rules.waivers import Review
from takuban.ui.desk import Desk
from takuban.ui.menus import add_action
from takuban.ui.sheet.coc6.part import SheetPart
from takuban.ui.widgets.basics import STRETCH, button, column, icon_button, plain_tip, row, styled
from takuban.ui.widgets.fields import NumberField

_MULTIPLIERS = range(1, 7)


class Tile(QFrame):
    def __init__(self, part: SheetPart, name: str) -> None:
        super().__init__()
        styled(self, "card")
        self.setMinimumWidth(50)
        self._part, self._name = part, name
        self._roll = button(name, self._check, "tile", name=f"roll_{name}")
        self.field = NumberField(part.desk, name, self._save, "figure", high=LARGEST_VALUE, optional=True)
        self.field.setObjectName(name)
        self.field.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.field.setPlaceholderText("—")
        self.field.setFixedWidth(44)
        self.field.setCursor(Qt.CursorShape.IBeamCursor)
        self._more = icon_button("chevron", tr("Other multipliers"), self._offer, name=f"more_{name}")
        styled(self._more, "tile").setIconSize(QSize(11, 11))
        self._more.setFixedSize(18, 20)
        self._more.setParent(self)
        # Tab goes from figure to figure, and the menu key in a figure offers what the two buttons do.
        self.field.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        for aside in (self._roll, self._more):
            aside.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setLayout(
            column(self._roll, row(STRETCH, self.field, STRETCH, gap=0), gap=0, margin=(2, 3, 2, 3))
        )
        self._more.raise_()

    def show_value(self, value: int | None, findings: list[Finding]) -> None:
        self.field.show_number(value)
        times = self._part.desk.rules[CHARACTERISTIC_MULTIPLIER]
        tips = [say(finding.message) for finding in findings]
        if value is not None:
            tips.append(tr("Roll {what}", what=f"{self._name}×{times} ({value * times}%)"))
        self.setToolTip(plain_tip("\n".join(tips)))
        self._roll.setText(f"⚠ {self._name}" if findings else self._name)
        styled(self, tone="bad" if findings else "", rolls=True)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._more.move(self.width() - self._more.width() - 2, 2)
        self._more.setVisible(self.width() >= 64)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self._check()

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        self._offer()

    def _check(self) -> None:
        self._part.roll(self._name, f"*{self._part.desk.rules[CHARACTERISTIC_MULTIPLIER]}")

    def _offer(self) -> None:
        desk, name = self._part.desk, self._name
        desk.flushing.emit()
        menu = QMenu(self)
        menu.aboutToHide.connect(menu.deleteLater)
        if (value := self._part.sheet.characteristics.get(name)) is not None:
            for times in _MULTIPLIERS:
                roll = partial(self._part.roll, name, f"*{times}")
                add_action(menu, f"{name}×{times}\t{value * times}%", roll, name=f"times_{times}")
            menu.addSeparator()
        self._offer_new_roll(menu)
        menu.popup(self.mapToGlobal(self.rect().bottomLeft()))

    def _offer_new_roll(self, menu: QMenu) -> None:
        desk, name = self._part.desk, self._name
        anew = partial(desk.play, RollCharacteristics(character=self._part.sheet.id, which=(name,)))
        dice = desk.rules[CHARACTERISTIC_DICE[name]]
        add_action(menu, tr("Roll a new {name} with {dice}", name=name, dice=dice), anew, name="roll_anew")

    def _save(self, value: int | None) -> None:
        sheet, campaign = self._part.sheet, self._part.desk.campaign
        before, changed = sheet.characteristics.get(self._name), with_characteristic(sheet, self._name, value)
        if before is None:
            sheets.update(campaign, changed, self._name)
        else:
            sheets.update_value(campaign, changed, self._name, before, value)


class Characteristics(SheetPart):
    def __init__(self, desk: Desk, tile_type: type[Tile] = Tile) -> None:
        super().__init__(desk)
        self.tiles = {name: tile_type(self, name) for name in CHARACTERISTICS}
        self.setLayout(row(*((tile, 1) for tile in self.tiles.values()), gap=6))
        for name, following in pairwise(CHARACTERISTICS):
            self.tiles[name].field.returnPressed.connect(self.tiles[following].field.setFocus)

    def show_reviewed(self, sheet: Investigator, review: Review) -> None:
        for name, tile in self.tiles.items():
            tile.show_value(sheet.characteristics.get(name), review.at(f"characteristic:{name}"))
