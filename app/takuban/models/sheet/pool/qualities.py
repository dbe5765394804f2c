"""The tables of languages, traits, specialties, feats and saved pools."""

from functools import partial
from typing import ClassVar

from takuban.common.messages import N_, Refusal
from takuban.models.live import Live
from takuban.models.sheet.pool.base import NamedList, OpenList, Pick, menu_cell
from takuban.models.sheet.table import Cell, Chip, Column, text_cell
from takuban.render.mistakes import explain
from takuban.render.words import say, tr
from takuban.rules.draft import Draft
from takuban.rules.pool.names import group_of, name_of, skill_ids
from takuban.rules.pool.opposed import read_pool
from takuban.rules.pool.settings import GROUPS
from takuban.rules.pool.sheet import LARGEST_RANK, Feat, Reincarnator, Specialty, Trait
from takuban.rules.records import LONGEST_NAME
from takuban.rules.ruleset import Ruleset
from takuban.rules.tray import Turn


def heading_of(rules: Ruleset, sheet: Reincarnator, key: str) -> str:
    group = group_of(rules, sheet, key)
    return tr(GROUPS[group]) if group else ""


class FeatTable(NamedList[Feat]):
    field, entry, invitation = "feats", Feat, N_("Type here to add a feat")
    numbers: ClassVar = {"level": (0, LARGEST_RANK)}

    def __init__(self, live: Live) -> None:
        super().__init__(
            live,
            Column("name", tr("Name"), 150, stretch=1),
            Column("level", tr("Level"), 50, figures=True),
            Column("notes", tr("Notes"), 60, stretch=2),
        )


class LanguageTable(FeatTable):
    field, invitation = "languages", N_("Type here to add a language")

    def cells_of(self, item: Feat) -> dict[str, Cell]:
        cells = super().cells_of(item)
        if item is self.items[0] and not item.notes:
            cells["notes"] = Cell(tr("Mother tongue"), "", "muted")
        return cells


class TraitTable(NamedList[Trait]):
    field, entry, invitation = "traits", Trait, N_("Type here to add a trait")
    numbers: ClassVar = {"score": (0, LARGEST_RANK)}

    def __init__(self, live: Live) -> None:
        super().__init__(
            live,
            Column("name", tr("Name"), 150, stretch=1),
            Column("score", tr("Score", "of a trait"), 60, figures=True),
        )


class SpecialtyTable(NamedList[Specialty]):
    field, invitation = "specialties", N_("Type here to add a specialty")

    def __init__(self, live: Live) -> None:
        super().__init__(
            live, Column("name", tr("Name"), 150, stretch=1), Column("skill", tr("Skill"), 110, stretch=2)
        )

    def new(self, text: str) -> Specialty:
        """It starts in the best skill that has none yet."""
        taken, ranks = {one.skill for one in self.items}, self.sheet.skills
        skills = skill_ids(self.campaign.rules, self.sheet)
        best = max(
            skills, key=lambda key: (bool(ranks.get(key)), key not in taken, ranks.get(key, 0)), default=""
        )
        return Specialty(name=text[:LONGEST_NAME], skill=best)

    def cells_of(self, item: Specialty) -> dict[str, Cell]:
        return super().cells_of(item) | {
            "skill": menu_cell(say(name_of(self.campaign.rules, item.skill)), "skill")
        }

    def picks(self, key: str, action: str) -> list[Pick]:
        """Trained skills are a click nearer than the rest."""
        rules = self.campaign.rules
        return [
            Pick(
                skill,
                say(name_of(rules, skill)),
                partial(self.change, key, skill=skill),
                "" if self.sheet.skills.get(skill) else heading_of(rules, self.sheet, skill),
            )
            for skill in (skill_ids(rules, self.sheet) if action == "skill" else ())
        ]


class SavedPoolTable(OpenList[str]):
    """They are the character's pinned rolls, and so stand in the tray as well."""

    field, invitation = "pinned_rolls", N_("Type a pool to save, then a space and its name")

    def __init__(self, live: Live) -> None:
        super().__init__(
            live,
            Column("name", tr("Command"), 200, stretch=3),
            Column("dice", "DP", 50, figures=True),
            Column("roll", "", 60),
        )

    def name_of(self, item: str) -> str:
        return item

    def new(self, text: str) -> str:
        read_pool(text, self._turn())
        return text

    def edit(self, key: str, column: str, text: str) -> None:
        self.put(key, self.new(text)) if text else self.remove(key)

    def cells_of(self, item: str) -> dict[str, Cell]:
        try:
            pool = read_pool(item, self._turn()).dice_pool(self._turn())
            dice = Cell(str(pool.value), bold=True, tip=say(pool.working))
        except Refusal as refusal:
            dice = Cell("—", tone="muted", tip=explain(refusal))
        return {
            "name": text_cell(item),
            "dice": dice,
            "roll": Cell(chips=(Chip(tr("Roll", "fight"), "roll"),)),
        }

    def act(self, key: str, action: str) -> str | None:
        return self.item(key) if action == "roll" else super().act(key, action)

    def _turn(self) -> Turn:
        return Turn(Draft(self.campaign), self.sheet.id)
