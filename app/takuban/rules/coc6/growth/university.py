"""A student's years at university: the years are rolled first, and then each has its skills chosen."""

from msgspec.structs import replace

from takuban.common.facts import Fact, fact
from takuban.common.messages import Refusal
from takuban.dice.source import Dice
from takuban.rules.cast import name_of
from takuban.rules.coc6 import derived, skills
from takuban.rules.coc6.characteristics import with_change
from takuban.rules.coc6.growth import gains, settings
from takuban.rules.coc6.growth.between import in_play, overruled
from takuban.rules.coc6.growth.standing import differences, standing_of
from takuban.rules.coc6.investigator import Investigator
from takuban.rules.coc6.life import HistoryItem
from takuban.rules.coc6.occupations import tags_of
from takuban.rules.coc6.vocabulary import InvestigatorVocabulary
from takuban.rules.draft import Draft, Procedure, State
from takuban.rules.ruleset import Ruleset

MOST_YEARS = 10


def objections(state: State, investigator: Investigator) -> list[Fact]:
    """Why the rules would not have them pass years. The KP may let them all the same."""
    found = in_play(state, investigator)
    tags = tags_of(state.rules, investigator)
    if "student" not in tags or "school" in tags:
        found.append(fact("university.no_student"))
    if not investigator.table_only:
        found.append(fact("university.not_table_only"))
    return found


def skills_to_choose(rules: Ruleset, *, good: bool) -> int:
    return rules[settings.GOOD_YEAR_SKILLS if good else settings.ORDINARY_YEAR_SKILLS]


def extras_of(rules: Ruleset, investigator: Investigator, *, good: bool) -> list[list[str]]:
    """The lists from each of which a good year raises one more skill, by this sheet's ids."""
    if not good:
        return []
    # A sheet's bare Drive stands for driving a car.
    vocabulary = InvestigatorVocabulary(rules, investigator)
    lists = [rules[setting] for setting in settings.YEAR_EXTRAS]
    return [[vocabulary.key_of(skill_id) or skill_id for skill_id in ids] for ids in lists if ids]


class RollYears(Procedure, frozen=True, kw_only=True, tag="coc6.university_years"):
    character: str
    years: int

    def run(self, draft: Draft, dice: Dice) -> Fact:
        rules, investigator = draft.rules, draft.get(Investigator, self.character)
        rolled = dice.of(investigator.id).each(
            range(1, self.years + 1),
            lambda number, own: gains.rolled(
                rules[settings.YEAR_DICE], own.about("year", fact("university.numbered", number=number))
            ),
        )
        years = [worked.total >= rules[settings.GOOD_YEAR_FROM] for worked in rolled]
        rolls = [
            gains.worked_roll(worked, year_fact(good=good))
            for worked, good in zip(rolled, years, strict=True)
        ]
        draft.put(
            gains.with_growth(investigator, university_years=(*investigator.growth.university_years, *years))
        )
        gains.log_card(
            draft, investigator.id, fact("university"), rolls, *overruled(objections(draft, investigator))
        )
        return fact("university")


class Study(Procedure, frozen=True, kw_only=True, tag="coc6.study"):
    """Pass the first of the years that were rolled."""

    character: str
    skills: tuple[str, ...]
    extras: tuple[str, ...] = ()
    date: str = ""

    def run(self, draft: Draft, dice: Dice) -> Fact:
        rules, before = draft.rules, draft.get(Investigator, self.character)
        if not before.growth.university_years:
            raise Refusal("Roll the year first.")
        good, *later = before.growth.university_years
        self._check(rules, before, good=good)
        after = _with_edu(rules, before) if good else before
        for skill_id in (*self.extras, *self.skills):
            after = gains.with_gain(rules, after, skill_id, rules[settings.YEAR_BONUS], rules[settings.CAP])
        changes = [one.fact() for one in differences(rules, after, standing_of(rules, before))]
        if before.age is not None:
            after = replace(after, age=before.age + 1)
            changes.append(gains.changed(fact("university.age"), before.age, before.age + 1))
        item = HistoryItem(date=self.date, facts=(fact("university.year"), year_fact(good=good), *changes))
        draft.put(
            gains.with_growth(replace(after, history=(*after.history, item)), university_years=tuple(later))
        )
        draft.note(fact("about", name=name_of(before), what=item.facts), before)
        return fact("university.year")

    def _check(self, rules: Ruleset, investigator: Investigator, *, good: bool) -> None:
        count = skills_to_choose(rules, good=good)
        if not len(set(self.skills)) == len(self.skills) <= count:
            raise Refusal("Choose up to {count} different skills.", count=count)
        lists = extras_of(rules, investigator, good=good)
        if len(self.extras) != len(lists) or any(
            one not in ids for one, ids in zip(self.extras, lists, strict=True)
        ):
            raise Refusal("Choose one extra skill from each of the year's lists.")
        for skill_id in self.skills:
            if reason := gains.why_not_growing(rules, investigator, skill_id):
                raise Refusal(reason.template, **reason.args)


def year_fact(*, good: bool) -> Fact:
    return fact("university.good") if good else fact("university.ordinary")


def _with_edu(rules: Ruleset, before: Investigator) -> Investigator:
    """More EDU, with the rise that follows from it even where the sheet states a value outright."""
    after = with_change(before, "EDU", rules[settings.YEAR_EDU], "growth")
    if "know" in before.overrides:
        old, new = (derived.by_formula(rules, sheet, "know") or 0 for sheet in (before, after))
        after = replace(after, overrides=after.overrides | {"know": before.overrides["know"] + new - old})
    for skill_id in skills.skill_ids(rules, before):
        old, new = (skills.base_of(rules, replace(sheet, skills={}), skill_id) for sheet in (before, after))
        wanted = gains.capped(skills.total_of(rules, before, skill_id), new - old, rules[settings.CAP])
        if missing := wanted - skills.total_of(rules, after, skill_id):
            grown = after.skills.get(skill_id, skills.UNTOUCHED).growth
            after = skills.with_points(rules, after, skill_id, "growth", grown + missing)
    return after
