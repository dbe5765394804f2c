"""What happens when a ruleset file is opened."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from takuban.campaign import house_rules
from takuban.campaign.folder import table_stem
from takuban.common.messages import Refusal
from takuban.render.words import say, tr
from takuban.rules.ruleset import Ruleset
from takuban.rules.ruleset_comparison import differing
from takuban.rules.ruleset_files import read_ruleset
from takuban.ui.desk import Desk
from takuban.ui.house_rules.review import Review
from takuban.ui.widgets.background import BackgroundWork, Report
from takuban.ui.widgets.basics import button, label
from takuban.ui.widgets.dialogs import Dialog
from takuban.ui.widgets.toast import Notice

if TYPE_CHECKING:
    from takuban.ui.window import MainWindow


def open_ruleset(window: "MainWindow", path: Path) -> None:
    def read(report: Report) -> Ruleset:
        try:
            rules = read_ruleset(path)
        except Refusal as refusal:
            raise Refusal("In {file}: {reason}", file=path.name, reason=refusal.message) from refusal
        report(1, 2)
        house_rules.remember(folder, rules)
        return rules

    folder, found = window.folder, list[Ruleset]()
    # To its end, since characters that came with it must find its campaign open.
    BackgroundWork(window, tr("Reading…"), read, found.append, window.refuse, harmless=True).run_to_the_end()
    for rules in found:
        _take(window, rules)


def _take(window: "MainWindow", rules: Ruleset) -> None:
    if window.desk and window.desk.is_keeper:
        _offer_to_keeper(window, window.desk, rules)
    else:
        open_library(window, rules)
        offer = tr("Run a campaign as {referee}", referee=tr(rules.engine.referee))
        campaign = offer, partial(window.opener.new_campaign, rules)
        window.tell(Notice(tr("Characters made here follow {name}.", name=rules.name), action=campaign))


def open_library(window: "MainWindow", rules: Ruleset) -> None:
    """The player's library for this table. If it has other values than `rules`, the update is offered."""
    current = window.campaign
    if current is None or current.file.path.resolve() != window.folder.library_path(rules):
        window.show_campaign(window.folder.library(rules))
    if window.desk and (offer := update_offer(window, window.desk, rules)):
        offer.open_soon()


def update_offer(window: "MainWindow", desk: Desk, rules: Ruleset) -> Dialog | None:
    """For the library of the table whose rules these are. A built-in ruleset is updated from its menu."""
    if table_stem(rules) == rules.stored.ancestor or not differing(desk.rules, rules):
        return None
    return Review(window, desk, rules, tr("Update the rules of {name}?", name=rules.name), tr("Update"))


def _offer_to_keeper(window: "MainWindow", desk: Desk, rules: Ruleset) -> None:
    title = tr("Play this campaign by {name}?", name=rules.name)
    if rules.engine is not desk.rules.engine:
        dialog = Dialog(
            window, say(rules.name), label(tr("These rules are for another game than this campaign's."))
        )
    elif rules.name == desk.rules.name and not differing(desk.rules, rules):
        dialog = Dialog(window, say(rules.name), label(tr("This campaign already plays by these rules.")))
    else:
        dialog = Review(window, desk, rules, title, tr("Apply"))

    def instead(act: Callable[[Ruleset], object]) -> None:
        dialog.reject()
        with desk.guarded():
            act(rules)

    character = button(
        tr("Make a character"), partial(instead, window.opener.begin_character), name="character"
    )
    campaign = button(tr("Start a campaign"), partial(instead, window.opener.new_campaign), name="campaign")
    dialog.buttons.insertWidget(0, character)
    dialog.buttons.insertWidget(1, campaign)
    dialog.open_soon()
