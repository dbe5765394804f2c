"""The strip above an NPC's or a template's sheet."""

from collections.abc import Callable

from PySide6.QtWidgets import QCheckBox, QWidget

from takuban.render.words import tr
from takuban.rules.records import Character
from takuban.ui import theme
from takuban.ui.desk import Desk
from takuban.ui.npcs import actions
from takuban.ui.widgets.basics import ElidedLabel, button, pill, row, styled


class NpcBar(QWidget):
    """`switched` is called when the full sheet is turned on or off. It is None in a game with one kind."""

    def __init__(self, desk: Desk, switched: Callable[[], None] | None) -> None:
        super().__init__()
        self._desk = desk
        self._kind = pill("")
        self._advice = ElidedLabel(look="muted")
        full = QCheckBox(tr("Full sheet"))
        full.setObjectName("full_sheet")
        full.setChecked(self.wants_full_sheet)
        self._save = button(
            tr("Save as a template"), lambda: actions.save_template(desk), name="save_template"
        )
        self._stamp = button(
            tr("Add to the roster") + "…", lambda: actions.open_templates(self, desk), name="stamp_template"
        )
        self._done = button(
            tr("Done"), lambda: actions.close_template(desk), "primary", name="close_template"
        )
        parts = (self._kind, (self._advice, 1), full, self._save, self._stamp, self._done)
        self.setLayout(row(*parts, margin=(theme.MARGIN, 8, theme.MARGIN, 0)))
        full.setVisible(switched is not None)
        if switched:
            full.toggled.connect(self._keep)
            full.toggled.connect(lambda: switched())

    @property
    def wants_full_sheet(self) -> bool:
        return self._desk.recall("npcs.full_sheet", False)

    def show_character(self, character: Character) -> None:
        template = character.shelf == "template"
        self._kind.setText(tr("Template") if template else "NPC")
        styled(self._kind, tone="gold" if template else "plain")
        self._advice.show_text(tr("NPCs already made from it do not change.") if template else "")
        self._save.setVisible(not template)
        self._stamp.setVisible(template)
        self._done.setVisible(template)

    def _keep(self, full: bool) -> None:
        self._desk.flushing.emit()
        self._desk.keep("npcs.full_sheet", full)
