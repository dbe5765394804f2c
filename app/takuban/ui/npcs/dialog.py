"""The list of templates: stamping NPCs out of one, and keeping the list."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QCoreApplication, QEvent, QObject, QSize, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import (
    QLineEdit,
    QListWidget,
    QListWidgetItem,
    QMenu,
    QSpinBox,
    QStackedWidget,
    QWidget,
)

from takuban.campaign import templates
from takuban.campaign.notices import Change
from takuban.common.messages import Refusal
from takuban.render.words import language, say, tr
from takuban.rules import npcs
from takuban.rules.built_in_npcs import built_in_templates
from takuban.rules.cast import name_of
from takuban.rules.records import LONGEST_NAME, Character
from takuban.ui import theme
from takuban.ui.desk import Desk
from takuban.ui.menus import add_action
from takuban.ui.npcs import actions, files
from takuban.ui.npcs.preview import Preview, portrait_icon
from takuban.ui.widgets.basics import STRETCH, ElidedLabel, button, empty_view, icon_button, label, row
from takuban.ui.widgets.dialogs import Dialog
from takuban.ui.widgets.picking import pick_files
from takuban.ui.widgets.toast import Notice, Toast

_ID = Qt.ItemDataRole.UserRole
_SIZE = (800, 600)


class TemplatesDialog(Dialog):
    def __init__(self, parent: QWidget, desk: Desk) -> None:
        self._desk = desk
        self._built_in = built_in_templates(desk.rules, language())
        self._listed: dict[str, Character] = {}
        self.list = QListWidget()
        self.list.setObjectName("templates")
        self.list.setAccessibleName(tr("NPC templates"))
        self.list.setFixedWidth(230)
        self.list.setIconSize(QSize(26, 26))
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._preview, self._right = Preview(), QStackedWidget()
        advice = tr("Make a new one, or choose an NPC and save it as a template.")
        self._right.addWidget(empty_view(tr("No templates yet"), advice))
        self._right.addWidget(self._preview)
        self._name = QLineEdit(maxLength=LONGEST_NAME)
        self._name.setObjectName("npc_name")
        self._name.setAccessibleName(tr("Name"))
        self._count = QSpinBox(minimum=1, maximum=npcs.MOST_AT_ONCE)
        self._count.setObjectName("npc_count")
        self._count.setAccessibleName(tr("How many"))
        self._count.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._outcome = ElidedLabel(look="strong")
        self._outcome.setObjectName("npc_outcome")
        self._edit = button(tr("Edit"), self._open, name="edit_template")
        self._delete = button(tr("Delete"), self._remove, name="delete_template")
        self._export = button(tr("Export"), self._offer_export, name="export_templates")
        new = button(tr("New template"), self._make, name="new_template")
        new.setIcon(theme.icon("plus", "text"))
        bring = button(tr("Import"), self._pick, name="import_templates")
        fewer = icon_button("minus", tr("One fewer"), self._count.stepDown, name="fewer_npcs")
        more = icon_button("plus", tr("One more"), self._count.stepUp, name="more_npcs")
        super().__init__(
            parent,
            tr("NPC templates"),
            (row(self.list, (self._right, 1), gap=12), 1),
            row(new, self._edit, self._delete, STRETCH, bring, self._export),
            row(
                label(tr("Name"), "muted"),
                (self._name, 1),
                label(tr("How many"), "muted"),
                row(fewer, self._count, more, gap=2),
                (self._outcome, 1),
            ),
            verb=tr("Add to the roster"),
            confirm=self._stamp,
        )
        self.toast = Toast(self)
        self.list.installEventFilter(self)
        self.list.currentItemChanged.connect(self._show_choice)
        self.list.itemDoubleClicked.connect(self.accept)
        self._name.textChanged.connect(self._show_outcome)
        self._count.valueChanged.connect(self._show_outcome)
        desk.changed.connect(self._follow)
        desk.gallery.arrived.connect(self._renew_icons)
        self._fill()
        self.list.setFocus()
        self.resize(*_SIZE)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """A digit typed in the list begins how many."""
        typed = (
            isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress and event.text().isdecimal()
        )
        if typed and watched is self.list:
            self._count.setFocus(Qt.FocusReason.TabFocusReason)
            return QCoreApplication.sendEvent(self._count, event)
        return super().eventFilter(watched, event)

    @property
    def _chosen(self) -> Character | None:
        item = self.list.currentItem()
        return self._listed.get(item.data(_ID)) if item else None

    def _follow(self, change: Change) -> None:
        if change.touches(Character):
            self._fill()

    def _fill(self) -> None:
        own, wanted = npcs.templates_of(self._desk.campaign), self._desk.recall("npcs.template", "")
        self._listed = {one.id: one for one in (*self._built_in, *own)}
        self.list.clear()
        items = [*self._add(tr("In this campaign"), own), *self._add(tr("Built in"), self._built_in)]
        if items:
            self.list.setCurrentItem(next((item for item in items if item.data(_ID) == wanted), items[0]))
        self._show_choice()

    def _renew_icons(self) -> None:
        for item in map(self.list.item, range(self.list.count())):
            if template := self._listed.get(item.data(_ID)):
                item.setIcon(portrait_icon(self._desk.gallery, template))

    def _add(self, heading: str, group: Sequence[Character]) -> list[QListWidgetItem]:
        if group:
            QListWidgetItem(heading, self.list).setFlags(Qt.ItemFlag.NoItemFlags)
        items = []
        for template in group:
            icon = portrait_icon(self._desk.gallery, template)
            items.append(QListWidgetItem(icon, say(name_of(template)), self.list))
            items[-1].setData(_ID, template.id)
        return items

    def _show_choice(self) -> None:
        template = self._chosen
        self._right.setCurrentIndex(template is not None)
        for needs_one in (self._edit, self._export, self._name, self._count):
            needs_one.setEnabled(template is not None)
        built_in = template in self._built_in
        self._delete.setEnabled(template is not None and not built_in)
        self._edit.setText(tr("Edit a copy") if built_in else tr("Edit"))
        self._name.setText(template.name if template else "")
        self.error.hide()
        if template:
            self._desk.keep("npcs.template", template.id)
            self._preview.show_template(self._desk.campaign, template)

    def _show_outcome(self) -> None:
        name = self._name.text().strip()
        names = npcs.names_for(self._desk.campaign, name, self._count.value())
        self._outcome.show_text(f"→ {npcs.group_name(names)}" if name else "")

    def _stamp(self) -> None:
        if (template := self._chosen) is None:
            raise Refusal("Choose a template first.")
        stamp = npcs.Stamp.of(template, self._name.text(), self._count.value())
        self._desk.rolling.play(stamp)
        actions.close_template(self._desk)
        if self._desk.campaign.find(Character, stamp.ids[0]):
            self._desk.choose(stamp.ids[0])

    def _make(self) -> None:
        self._edit_copy(self._desk.rules.engine.new_character("npc"))

    def _open(self) -> None:
        if (template := self._chosen) in self._built_in:
            self._edit_copy(template)
        elif template:
            self.reject()
            actions.edit_template(self._desk, template.id)

    def _edit_copy(self, original: Character) -> None:
        self.reject()
        with self._desk.guarded():
            actions.edit_template(self._desk, templates.save(self._desk.campaign, original).id)

    def _remove(self) -> None:
        with self._desk.guarded():
            if template := self._chosen:
                templates.delete(self._desk.campaign, template)
                self.toast.tell(Notice(tr("Deleted “{name}”. Undo brings it back.", name=name_of(template))))

    def _pick(self) -> None:
        pick_files(self, tr("NPC templates"), self._import, files.patterns(), many=False)

    def _import(self, paths: list[Path]) -> None:
        files.import_file(self, self._desk, paths[0], self.toast.tell)

    def _offer_export(self) -> None:
        if (template := self._chosen) is None:
            return
        own, title = npcs.templates_of(self._desk.campaign), self._desk.campaign.info.title
        menu = QMenu(self)
        menu.aboutToHide.connect(menu.deleteLater)

        def offer(text: str, chosen: list[Character], file_name: str, name: str) -> None:
            export = partial(files.export, self, self._desk, chosen, file_name, self.toast.tell)
            add_action(menu, text, export, name=name).setEnabled(bool(chosen))

        offer(tr("All of this campaign's templates…"), own, title, "export_all")
        offer(tr("This template…"), [template], say(name_of(template)), "export_one")
        menu.popup(self._export.mapToGlobal(self._export.rect().bottomLeft()))
