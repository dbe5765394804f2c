"""The skill table: each skill's points, its total, and what the audit says of it."""

from collections.abc import Iterator, Sequence
from typing import cast, get_args

from msgspec.structs import replace

from takuban.campaign import auditing, sheets
from takuban.common.text import fold
from takuban.models.live import Live
from takuban.models.sheet.table import Cell, Chip, Column, SheetTable, typed_number
from takuban.render.words import say, tr
from takuban.rules.coc6 import occupations, skills
from takuban.rules.coc6.creation_settings import PROFESSIONAL_FROM, REASON_ABOVE
from takuban.rules.coc6.growth.rolls import kind_fact
from takuban.rules.coc6.growth.state import Mark
from takuban.rules.coc6.investigator import LARGEST_VALUE, Investigator, Skill
from takuban.rules.coc6.sheet_settings import CATEGORIES, SKILLS
from takuban.rules.coc6.skill_names import family_of, skill_names
from takuban.rules.coc6.vocabulary import specialisations_for
from takuban.rules.waivers import Review

OCCUPATION_MARK = "◆"
_REASON_SETTINGS = (REASON_ABOVE.key, PROFESSIONAL_FROM.key)


class SkillTable(SheetTable):
    def __init__(self, live: Live) -> None:
        super().__init__(
            live,
            Column("mark", "", 22),
            Column("name", tr("Skill"), 112, stretch=4),
            Column("base", tr("Base"), figures=True),
            Column("occupation", tr("Occupation", "skill points"), figures=True),
            Column("interest", tr("Interest", "skill points"), figures=True),
            Column("growth", tr("Growth", "skill points"), figures=True),
            Column("other", tr("Other", "skill points"), figures=True),
            Column("total", tr("Total", "skill points"), figures=True),
            Column("roll", "", 60),
            Column("reason", tr("Reason", "skill"), 110, stretch=5),
        )
        self._search = ""
        self._only_with_points = False
        self._review = Review()
        # A row that has been shown stays while its points are retyped.
        self._shown: set[str] = set()

    def show_sheet(self, sheet: Investigator) -> None:
        if sheet.id != self.sheet.id:
            self._shown = set()
        self._review = auditing.review(self.campaign, sheet)
        super().show_sheet(sheet)

    def narrow_to(self, search: str, *, only_with_points: bool) -> None:
        self._search, self._only_with_points, self._shown = fold(search), only_with_points, set()
        super().show_sheet(self.sheet)

    def row_keys(self) -> list[str]:
        rules, sheet = self.campaign.rules, self.sheet
        unused, marked = occupations.unused_skills(rules), {mark.skill for mark in self._marks()}
        keys = [
            key
            for key in skills.skill_ids(rules, sheet)
            if (key in sheet.skills or key in self._shown or key not in unused)
            and (key in self._shown or self._wanted(key, marked))
            and not specialisations_for(sheet, key)
        ]
        self._shown = set(keys)
        if sheet.creation_step:
            # Together they can be filled in straight down. Points are left out, so that no row jumps.
            unspent = replace(sheet, skills={})
            keys.sort(key=lambda key: not occupations.is_occupation_skill(rules, unspent, key))
        return keys

    def row_cells(self, key: str) -> dict[str, Cell]:
        rules, sheet, skill = self.campaign.rules, self.sheet, self._skill(key)
        name, base = say(skills.name_of(rules, sheet, key)), str(skills.base_of(rules, sheet, key))
        total = str(skills.total_of(rules, sheet, key))
        cells = {
            "name": Cell(name, tip=name),
            "base": Cell(base, base, "muted" if skill.base is None else "text"),
            "total": Cell(total, total, bold=True),
            "roll": Cell(chips=(Chip(tr("Roll", "button"), "roll"),)),
            "reason": Cell(
                skill.reason, skill.reason, "muted", tip=skill.reason, chips=(*self._badges(key),)
            ),
        }
        disputed = any(
            one.badge.code == "audit.not_occupation_skill" for one in self._review.at(f"skill:{key}")
        )
        if occupations.is_occupation_skill(rules, sheet, key) and not disputed:
            cells["mark"] = Cell(OCCUPATION_MARK, tone="accent", tip=tr("Occupation skill"))
        unsplit = skills.unsplit_points(rules, sheet, key)
        for share in get_args(skills.Share):
            points = str(getattr(skill, share) or "")
            cells[share] = Cell(points, points)
            if unsplit > 0 and share in ("occupation", "interest"):
                tip = tr("Only the total is known. Points not accounted for: {count}", count=unsplit)
                cells[share] = Cell(f"{points}+?" if points else "?", points, "muted", tip=tip)
        return cells

    def write(self, key: str, column: str, text: str) -> None:
        rules, sheet = self.campaign.rules, self.sheet
        name = skills.name_of(rules, sheet, key).fact()
        if column == "reason":
            self._save(key, replace(self._skill(key), reason=text))
            return
        number = typed_number(text, say(name), -LARGEST_VALUE if column in ("growth", "other") else 0)
        if column == "base":
            own = None if number == skills.listed_base(rules, sheet, key) else number
            changed = skills.with_skill(sheet, key, replace(self._skill(key), base=own))
        elif column != "total":
            changed = skills.with_points(rules, sheet, key, cast(skills.Share, column), number or 0)
        elif number is None:
            changed = skills.with_skill(sheet, key, replace(self._skill(key), stated=None))
        else:
            changed = skills.with_total(rules, sheet, key, number)
        before, after = (skills.total_of(rules, one, key) for one in (sheet, changed))
        sheets.update_value(self.campaign, changed, name, before, after)

    def lacks_only_a_reason(self, key: str) -> bool:
        findings = self._review.at(f"skill:{key}")
        return bool(findings) and all(one.setting in _REASON_SETTINGS for one in findings)

    def toggle_professional(self, key: str) -> None:
        skill = self._skill(key)
        self._save(key, replace(skill, professional=not skill.professional))

    def _save(self, key: str, skill: Skill) -> None:
        name = skills.name_of(self.campaign.rules, self.sheet, key).fact()
        sheets.update(self.campaign, skills.with_skill(self.sheet, key, skill), name)

    def _skill(self, key: str) -> Skill:
        return self.sheet.skills.get(key, skills.UNTOUCHED)

    def _marks(self) -> Sequence[Mark]:
        return self.sheet.growth.due(hidden=not self.campaign.info.library)

    def _badges(self, key: str) -> Iterator[Chip]:
        rules, skill, field = self.campaign.rules, self._skill(key), f"skill:{key}"
        if marks := [mark for mark in self._marks() if mark.skill == key]:
            causes = [kind_fact(mark.kind) for mark in marks]
            yield Chip(tr("★ Growth ×{count}", count=len(marks)), tone="gold", tip=say(causes))
        if findings := self._review.at(field):
            # A row has room for one. The next shows once that is mended.
            more = " " + tr("and {count} more", count=len(findings) - 1) if findings[1:] else ""
            tip = "\n".join(say(finding.message) for finding in findings)
            yield Chip(f"⚠ {say(findings[0].badge)}{more}", tone="bad", tip=tip)
        for finding, waiver in self._review.waived:
            if finding.field == field:
                yield Chip(f"✓ {tr('Waived')}", tone="plain", tip=f"{say(finding.message)}\n{waiver.note}")
        if rules[PROFESSIONAL_FROM] and skill.reason and skill.interest:
            text = f"{'☑' if skill.professional else '☐'} {tr('Professional')}"
            yield Chip(text, "professional", tip=tr("The reason is a professional's training"))
        if key in rules[SKILLS] and rules[SKILLS][key].specialised:
            yield Chip(tr("Specialise…"), "rename")

    def _wanted(self, key: str, marked: set[str]) -> bool:
        """A search looks through every skill, with points or not."""
        rules = self.campaign.rules
        if not self._search:
            due = self.sheet.creation_step and occupations.is_occupation_skill(rules, self.sheet, key)
            return not self._only_with_points or key in self.sheet.skills or key in marked or bool(due)
        labels = [*skills.name_of(rules, self.sheet, key).spellings(), *skill_names(rules).aliases(key)]
        row = rules[SKILLS].get(family_of(key))
        in_category = row is not None and fold(tr(CATEGORIES[row.category])) == self._search
        return in_category or any(self._search in fold(label) for label in labels)
