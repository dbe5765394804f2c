"""The House rules menu. What it opens is imported on first use."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication

from takuban.render.words import tr
from takuban.ui.house_rules import UNAPPLIED
from takuban.ui.menus import add_action
from takuban.ui.widgets.toast import Notice

if TYPE_CHECKING:
    from takuban.ui.workspace import Workspace


def install(workspace: "Workspace") -> None:
    desk, menu = workspace.desk, workspace.menus["rules"]

    def edit() -> None:
        from takuban.ui.house_rules.editor import RulesEditor

        with desk.guarded():
            RulesEditor(workspace.window(), desk).open()

    def export() -> None:
        from takuban.ui.house_rules import sharing

        sharing.export(workspace.window(), desk.folder, desk.rules, desk.noticed.emit)

    def handout() -> None:
        from takuban.ui.house_rules.sharing import HandoutDialog

        HandoutDialog(workspace.window(), desk.rules).open()

    def review_update() -> None:
        from takuban.rules.ruleset_comparison import updated
        from takuban.ui.house_rules.review import Review

        if newer := updated(desk.rules):
            Review(workspace.window(), desk, newer, tr("Take the newer built-in rules?"), tr("Update")).open()

    def look_for_update() -> None:
        """Only now, since it reads the built-in rulesets, which opening a campaign has no need of."""
        from takuban.rules.ruleset_comparison import updated

        update.setVisible(updated(desk.rules) is not None)

    add_action(
        menu,
        tr("Edit the house rules…") if desk.is_keeper else tr("Read the rules…"),
        edit,
        name="house_rules",
    )
    add_action(menu, tr("Open a ruleset file…"), workspace.import_wanted.emit, name="open_ruleset")
    menu.addSeparator()
    add_action(
        menu,
        tr("Export for players…") if desk.is_keeper else tr("Export the rules…"),
        export,
        name="export_rules",
    )
    add_action(menu, tr("Handout…", "rules"), handout, name="rules_handout")
    update = add_action(menu, tr("Newer built-in rules…"), review_update, name="update_rules")
    update.setVisible(False)
    menu.aboutToShow.connect(look_for_update)
    # The system's theme may change, and rebuild the workspace, under an editor that is still open.
    if desk.campaign.remembered(UNAPPLIED, {}) and not QApplication.activeModalWidget():
        news = tr("Takuban stopped while the house rules were being edited. The changes were kept.")
        notice = Notice(news, action=(tr("Go on editing"), edit))
        # Once the window listens to the desk.
        QTimer.singleShot(0, desk, lambda: desk.noticed.emit(notice))
