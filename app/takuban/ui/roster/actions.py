"""What can be done to the chosen character, from the Character menu or the roster."""

from typing import Literal

from msgspec.structs import replace

from takuban.campaign import roster, shelves
from takuban.common.facts import fact
from takuban.rules.cast import roster_of
from takuban.rules.records import Character
from takuban.ui.desk import Desk


def new_character(desk: Desk, role: Literal["player", "npc"] = "player") -> None:
    with desk.guarded():
        (added,) = roster.add(desk.campaign, [desk.rules.engine.new_character(role)])
        desk.choose(added)
        desk.tab_wanted.emit("sheet")


def choose_next(desk: Desk, by: int) -> None:
    if listed := roster_of(desk.campaign):
        place = listed.index(desk.character) + by if desk.character in listed else 0
        desk.choose(listed[place % len(listed)].id)


def toggle_role(desk: Desk) -> None:
    with desk.guarded():
        if character := desk.character:
            changed = replace(character, role="npc" if character.role == "player" else "player")
            roster.update(desk.campaign, changed, fact("field.role"))


def remove(desk: Desk, shelf: shelves.Shelf) -> None:
    with desk.guarded():
        if character := desk.character:
            roster.remove(desk.campaign, character, shelf)


def duplicate(desk: Desk) -> None:
    with desk.guarded():
        if character := desk.character:
            desk.choose(shelves.duplicate(desk.campaign, character))


def move_by(desk: Desk, places: int) -> None:
    with desk.guarded():
        if character := desk.character:
            shelves.move(desk.campaign, character, shelves.place_of(desk.campaign, character) + places)


def move_to(desk: Desk, character_id: str, place: int) -> None:
    with desk.guarded():
        if character := desk.campaign.find(Character, character_id):
            shelves.move(desk.campaign, character, place)
