"""Going between NPCs and their templates."""

from PySide6.QtWidgets import QWidget

from takuban.campaign import templates
from takuban.render.words import tr
from takuban.rules.cast import name_of, roster_of
from takuban.ui.desk import Desk


def open_templates(parent: QWidget, desk: Desk) -> None:
    from takuban.ui.npcs.dialog import TemplatesDialog

    desk.flushing.emit()
    TemplatesDialog(parent, desk).open()


def save_template(desk: Desk) -> None:
    with desk.guarded():
        if character := desk.character:
            template = templates.save(desk.campaign, character)
            desk.keep("npcs.template", template.id)
            desk.tell(tr("Saved as the template “{name}”.", name=name_of(template)))


def edit_template(desk: Desk, template_id: str) -> None:
    if desk.character and desk.character.shelf == "roster":
        desk.keep("npcs.chosen_before", desk.character.id)
    desk.keep("npcs.template", template_id)
    desk.choose(template_id)
    desk.tab_wanted.emit("sheet")


def close_template(desk: Desk) -> None:
    """Back to whoever was chosen before."""
    if desk.character and desk.character.shelf == "template":
        present = [character.id for character in roster_of(desk.campaign)]
        before = desk.recall("npcs.chosen_before", "")
        desk.choose(before if before in present else next(iter(present), ""))
