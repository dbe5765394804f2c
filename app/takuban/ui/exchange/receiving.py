"""What happens to a sheet that is handed in or returned, or to any file of a character who is known here."""

from collections.abc import Generator, Iterator, Sequence
from typing import TYPE_CHECKING

from takuban.campaign import handing, house_rules
from takuban.campaign.folder import table_stem
from takuban.exchange.imported import Imported
from takuban.render.words import say, tr
from takuban.rules.cast import name_of
from takuban.rules.ruleset import Ruleset
from takuban.rules.ruleset_comparison import differing
from takuban.ui.desk import Desk
from takuban.ui.exchange.changes import side_by_side
from takuban.ui.exchange.pane import heading
from takuban.ui.exchange.report import Report
from takuban.ui.exchange.review import SheetReview
from takuban.ui.house_rules.opening import update_offer
from takuban.ui.widgets.dialogs import Dialog

if TYPE_CHECKING:
    from takuban.ui.window import MainWindow


def receive_all(window: "MainWindow", sheets: Sequence[Imported], report: Report) -> Iterator[Dialog]:
    """The last one that is taken is shown."""
    taken: list[str] = []
    for place, one in enumerate(sheets, 1):
        taken += yield from _receive(window, one, report, (place, len(sheets)))
    if taken and (desk := window.desk):
        desk.choose(taken[-1])
        desk.tab_wanted.emit("sheet")


def _receive(
    window: "MainWindow", imported: Imported, report: Report, place: tuple[int, int]
) -> Generator[Dialog, None, list[str]]:
    """A referee is always asked. A player is asked only when they too have changed the sheet."""
    campaign = window.campaign
    assert campaign is not None
    arrival = handing.compare(campaign, imported)
    name = name_of(arrival.theirs)
    taken: list[str] = []
    if arrival.brings_nothing:
        handing.acknowledge(campaign, arrival)
        taken.append(arrival.theirs.id)
        report.news.append(tr("{name}: the file brings nothing new.", name=name))
    elif campaign.info.library and arrival.mine and arrival.choices == ("theirs",):
        taken.append(handing.accept(campaign, arrival, "theirs"))
        report.news.append(tr("{name} is up to date.", name=name))
        columns = [(tr("Before"), arrival.mine), (tr("After"), arrival.theirs)]
        report.details.append(heading(say(name)) + side_by_side(campaign.rules, columns))
        report.remark_on(imported)
    else:
        yield SheetReview(
            window,
            campaign,
            arrival,
            place,
            lambda choice: taken.append(handing.accept(campaign, arrival, choice)),
        )
        if not taken:
            report.news.append(tr("{name}: nothing was taken from the file.", name=name))
    return taken


def receive_rules(window: "MainWindow", desk: Desk, rules: Ruleset, report: Report) -> Iterator[Dialog]:
    """A returned sheet brings its table's rules. Only that table's own library may take them."""
    if not differing(desk.rules, rules):
        return
    if table_stem(rules) != table_stem(desk.rules):
        text = tr(
            "The {referee} plays by {theirs}. The sheets here are checked by {mine}.",
            referee=tr(rules.engine.referee),
            theirs=rules.name,
            mine=desk.rules.name,
        )
        report.news.append(text)
        house_rules.remember(window.folder, rules)
    elif offer := update_offer(window, desk, rules):
        offer.accepted.connect(lambda: house_rules.remember(window.folder, rules))
        yield offer
