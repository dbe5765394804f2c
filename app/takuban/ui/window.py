"""The main window. It holds the start page or a workspace, and rebuilds them for a new language or theme."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import Literal, cast

from msgspec.structs import replace
from PySide6.QtCore import QByteArray, QCoreApplication, QEvent, QSize, Qt, Signal
from PySide6.QtGui import (
    QCloseEvent,
    QDragEnterEvent,
    QDropEvent,
    QGuiApplication,
    QKeyEvent,
    QKeySequence,
    QResizeEvent,
)
from PySide6.QtWidgets import QMainWindow, QStatusBar

from takuban.campaign.campaign import Campaign
from takuban.campaign.folder import DataFolder
from takuban.campaign.notices import Change
from takuban.common.messages import Refusal
from takuban.render.words import tr
from takuban.store.faults import Damaged, Vanished
from takuban.ui import appearance, guides
from takuban.ui.desk import Desk
from takuban.ui.menus import Menus, add_action
from takuban.ui.opening import Opener
from takuban.ui.safety import menu as safety_menu
from takuban.ui.safety.keeper import BackupKeeper
from takuban.ui.widgets.dialogs import Remedy, room_for
from takuban.ui.widgets.focus import Keyboard
from takuban.ui.widgets.toast import Notice, Toast
from takuban.ui.workspace import Workspace

_FIRST_SIZE = QSize(1366, 768)


class MainWindow(QMainWindow):
    campaign_changed = Signal()

    def __init__(self, folder: DataFolder, language: str | None = None, files: Sequence[Path] = ()) -> None:
        super().__init__()
        self.keyboard = Keyboard(self)
        self.folder = folder
        self.campaign: Campaign | None = None
        self.workspace: Workspace | None = None
        self.backups: BackupKeeper | None = None
        self.opener = Opener(self)
        self._language = language or folder.preferences.language or appearance.system_language()
        appearance.apply_appearance(self._language, folder.preferences.theme)
        self.toast = Toast(self)
        self.setAcceptDrops(True)
        # Qt moves a window back onto a screen when its own has gone.
        if not self.restoreGeometry(QByteArray(folder.preferences.geometry)):
            self.resize(_FIRST_SIZE.boundedTo(room_for(self)))
        QGuiApplication.styleHints().colorSchemeChanged.connect(self._restyle)
        self.opener.start(files)
        if self.campaign is None:
            self._build()

    @property
    def desk(self) -> Desk | None:
        return self.workspace.desk if self.workspace else None

    def appear(self) -> None:
        """The first start on a small screen takes all of it."""
        cramped = not self.folder.preferences.geometry and self.size() != _FIRST_SIZE
        self.showMaximized() if cramped else self.show()

    def tell(self, notice: Notice) -> None:
        remedy = notice.cause and self.remedy_for(notice.cause)
        self.toast.tell(replace(notice, action=remedy) if remedy else notice)

    def remedy_for(self, refusal: Refusal) -> Remedy | None:
        if not isinstance(refusal, Damaged | Vanished):
            return None
        from takuban.ui.safety import restoring

        return restoring.remedy_for(self, refusal)

    def refuse(self, refusal: Refusal) -> None:
        self.tell(Notice.of(refusal))

    def show_campaign(self, campaign: Campaign | None) -> None:
        """Close what is open, and show this campaign or else the start page."""
        self._close_campaign()
        self.campaign = campaign
        self.campaign_changed.emit()
        self.toast.dismiss()
        if campaign:
            self.backups = BackupKeeper(self)
            self.folder.note_opened(campaign)
        else:
            self.folder.preferences.reopen = False
            self.folder.save_preferences()
        self._build()
        if campaign is None and (start_page := self.centralWidget()):
            start_page.setFocus()

    def choose_language(self, code: str) -> None:
        self._language = self.folder.preferences.language = code
        self._restyle()

    def choose_theme(self, mode: str) -> None:
        self.folder.preferences.theme = cast(Literal["system", "light", "dark"], mode)
        self._restyle()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if event.mimeData().hasUrls() or event.mimeData().hasText():
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        event.acceptProposedAction()
        self.opener.take(event.mimeData())

    def focusNextPrevChild(self, forwards: bool) -> bool:
        return self.keyboard.step(forwards)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape and self.toast.notice:
            self.toast.dismiss()
        elif not self.keyboard.press(event):
            super().keyPressEvent(event)

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.ActivationChange:
            self.keyboard.follow_activation()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.toast.place()

    def closeEvent(self, event: QCloseEvent) -> None:
        self.folder.preferences.geometry = bytes(self.saveGeometry().data())
        self.folder.save_preferences()
        self._close_campaign()

    def _restyle(self) -> None:
        old = self.workspace
        self._close_workspace()
        if old:
            # Now, or Qt would spend a second restyling widgets that are about to go.
            old.deleteLater()
            QCoreApplication.sendPostedEvents(old, QEvent.Type.DeferredDelete)
        self.folder.save_preferences()
        appearance.apply_appearance(self._language, self.folder.preferences.theme)
        self.toast.hide()
        self.toast.deleteLater()
        self.toast = Toast(self)
        self._build()

    def _close_workspace(self) -> None:
        if self.workspace:
            self.workspace.desk.close()
            # At once, so that nothing paints from a campaign that is about to close.
            self.workspace.hide()
            self.workspace = None

    def _close_campaign(self) -> None:
        self._close_workspace()
        if self.backups:
            self.backups.finish()
            self.backups = None
        if self.campaign:
            self.campaign.close()
            self.campaign = None

    def _build(self) -> None:
        menus, status = Menus(), QStatusBar(sizeGripEnabled=False)
        self.opener.add_actions(menus)
        if self.campaign:
            self.workspace = Workspace(self, self.campaign, self.folder, menus, status, self.keyboard)
            self.workspace.import_wanted.connect(self.opener.pick)
            self.workspace.paste_wanted.connect(self.opener.import_text)
            self.workspace.desk.noticed.connect(self.tell)
            self.workspace.desk.changed.connect(self._follow)
            self.setCentralWidget(self.workspace)
            self.workspace.tray.focus_command()
        else:
            from takuban.ui.start import StartPage

            self.setCentralWidget(
                StartPage(self.opener, self.folder.preferences.recent, self.choose_language)
            )
        self._add_last_actions(menus)
        self.setMenuBar(menus)
        self.setStatusBar(status)
        status.setVisible(self.campaign is not None)
        if self.isVisible() and (page := self.centralWidget()):
            # Qt would wait a moment, in which a closing dialog gives the focus to the status bar.
            page.show()
        self._name_window()
        self.toast.raise_()

    def _add_last_actions(self, menus: Menus) -> None:
        self.opener.add_demos(menus)
        guides.add_actions(self, menus)
        menus["file"].addSeparator()
        safety_menu.add_actions(self, menus)
        menus["file"].addSeparator()
        if self.campaign:
            add_action(
                menus["file"],
                tr("Close and go to the start page"),
                lambda: self.show_campaign(None),
                "Ctrl+W",
                name="close",
            )
        add_action(menus["file"], tr("Quit"), self.close, "Ctrl+Q", name="quit")
        add_action(
            menus["edit"],
            tr("Paste a character"),
            self.opener.paste,
            QKeySequence.StandardKey.Paste,
            name="paste",
        )
        if self.workspace:
            for words, keys, by in ((tr("Next pane"), "F6", 1), (tr("Previous pane"), "Shift+F6", -1)):
                add_action(menus["view"], words, partial(self._turn_pane, by), keys)
            menus["view"].addSeparator()
        appearance.add_language_menu(menus["view"], self.choose_language)
        appearance.add_theme_menu(menus["view"], self.folder.preferences.theme, self.choose_theme)
        add_action(menus["help"], tr("Keys"), self._list_keys, name="keys")
        add_action(menus["help"], tr("About Takuban"), self._about, name="about")

    def _turn_pane(self, by: int) -> None:
        if self.workspace:
            self.keyboard.turn_pane([*self.workspace.panes(), self.statusBar(), self.toast], by)

    def _follow(self, _change: Change) -> None:
        self._name_window()
        # An error or an offer is about the last action, and the user has gone on since.
        if (notice := self.toast.notice) and (notice.kind == "error" or notice.action):
            self.toast.dismiss()

    def _name_window(self) -> None:
        info = self.campaign.info if self.campaign else None
        title = "" if info is None else tr("My characters") if info.library else info.title
        # Qt gives "[*]" a meaning of its own in a title.
        self.setWindowTitle(" – ".join(filter(None, (title.replace("[*]", "[*][*]"), tr("Takuban")))))

    def _list_keys(self) -> None:
        from takuban.ui.keys import keys_dialog

        keys_dialog(self, keeper=self.desk is None or self.desk.is_keeper).open()

    def _about(self) -> None:
        from takuban.ui.about import about_dialog

        about_dialog(self).open()
