"""The two questions that an import may ask: about the 7th edition, and about another game."""

from collections.abc import Sequence

from PySide6.QtWidgets import QWidget

from takuban.exchange.imported import Imported
from takuban.render.words import say, tr
from takuban.rules.cast import name_of
from takuban.rules.ruleset import Ruleset
from takuban.ui.exchange.pane import heading, pane, paragraph
from takuban.ui.widgets.basics import label
from takuban.ui.widgets.dialogs import Dialog

_SIZE = (680, 460)
_MOST_NAMES = 5


def conversion_offer(parent: QWidget, sheets: Sequence[Imported]) -> Dialog:
    changes = "".join(
        heading(say(name_of(one.character))) + "".join(paragraph(f"• {say(line)}") for line in one.conversion)
        for one in sheets
    )
    about = tr("Takuban plays the 6th edition. Converting makes these changes, and leaves the file as it is.")
    dialog = Dialog(
        parent,
        tr("Call of Cthulhu 7th edition"),
        label(about, "muted", wrap=True),
        (pane("conversion", tr("What changes"), changes), 1),
        verb=tr("Convert and import"),
        dismiss=tr("Leave out"),
    )
    dialog.resize(*_SIZE)
    return dialog


def other_game_offer(
    parent: QWidget, sheets: Sequence[Imported], game: Ruleset, in_use: Ruleset, *, library: bool
) -> Dialog:
    names: list[object] = [name_of(one.character) for one in sheets[:_MOST_NAMES]]
    if len(sheets) > _MOST_NAMES:
        names.append(tr("and {count} more", count=len(sheets) - _MOST_NAMES))
    about = tr(
        "This character is for {game}, but the rules in use are {rules}.", game=game.name, rules=in_use.name
    )
    verb = tr("Add to my characters for that game") if library else tr("Start a campaign for that game")
    return Dialog(
        parent, tr("Another game"), label(say(names), "strong", wrap=True), label(about, wrap=True), verb=verb
    )
