"""What can be done to the chosen character, from the Character menu or the roster."""

from typing import Literal

from msgspec.structs import replace

from takuban.campaign import roster
from takuban.common.facts import fact
from takuban.ui.desk import Desk


def new_character(desk: Desk, role: Literal["player", "npc"] = "player") -> None:
    with desk.guarded():
        (added,) = roster.add(desk.campaign, [desk.rules.engine.new_character(role)])
        desk.choose(added)
        desk.tab_wanted.emit("sheet")


def toggle_role(desk: Desk) -> None:
    with desk.guarded():
        if character := desk.character:
            changed = replace(character, role="npc" if character.role == "player" else "player")
            roster.update(desk.campaign, changed, fact("field.role"))


def remove(desk: Desk) -> None:
    with desk.guarded():
        if character := desk.character:
            roster.remove(desk.campaign, character)
