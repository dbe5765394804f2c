"""The audit of budgets and of each skill's points."""

from collections.abc import Iterator
from typing import Any

from takuban.common.facts import Fact, fact, joined
from takuban.common.messages import Message
from takuban.rules.coc6 import creation_settings as settings
from takuban.rules.coc6 import occupations, sheet_settings, skills
from takuban.rules.coc6.characteristics import at_creation
from takuban.rules.coc6.investigator import Investigator
from takuban.rules.coc6.occupation_settings import UNUSED_SKILLS
from takuban.rules.coc6.skill_names import MYTHOS, family_of
from takuban.rules.engine import Finding, Remarks, Unchecked
from takuban.rules.ruleset import Ruleset
from takuban.rules.settings import Setting


def remarks(rules: Ruleset, investigator: Investigator) -> Remarks:
    created = at_creation(investigator)
    yield from _budgets(rules, created)
    yield from _unexplained(rules, investigator)
    for skill_id in skills.skill_ids(rules, created):
        if skill_id in created.skills:
            yield from _SkillAudit(rules, created, skill_id).remarks()


def _budgets(rules: Ruleset, investigator: Investigator) -> Remarks:
    occupation, interest = (
        skills.occupation_budget(rules, investigator),
        skills.interest_budget(rules, investigator),
    )
    for setting, field, budget, label in (
        (sheet_settings.OCCUPATION_POINTS, "budget:occupation", occupation, fact("occupation_points")),
        (sheet_settings.INTEREST_POINTS, "budget:interest", interest, fact("interest_points")),
    ):
        if budget.allowed is None:
            if budget.spent:
                yield Unchecked(
                    field,
                    Message("{points}: a characteristic that the budget needs is missing.", points=label),
                )
        elif budget.overspent:
            message = Message(
                "{points}: {spent} are spent, of {allowed}.",
                points=label,
                spent=budget.spent,
                allowed=budget.allowed,
            )
            badge = fact("audit.overspent", count=budget.spent - budget.allowed)
            subject = joined((label, f" {budget.spent}"))
            yield Finding(setting.key, field, message, badge, subject, f"{budget.spent}/{budget.allowed}")
    for trait in investigator.traits:
        if points := trait.occupation_points + trait.interest_points:
            message = Message(
                "The trait “{name}” changes the budgets by {points}.", name=trait.name, points=f"{points:+}"
            )
            yield Unchecked("traits", message)


def _unexplained(rules: Ruleset, investigator: Investigator) -> Iterator[Unchecked]:
    own = {key: skill for key, skill in investigator.skills.items() if key != MYTHOS}
    unsplit = {key: points for key in own if (points := skills.unsplit_points(rules, investigator, key)) > 0}
    if unsplit:
        message = Message(
            "Skills known by their totals alone: {count}, with {points} points above their bases. "
            "The sheet does not show which of these are occupation points, interest points or growth.",
            count=len(unsplit),
            points=sum(unsplit.values()),
        )
        yield Unchecked(f"skill:{next(iter(unsplit))}", message)
    added = {key: skill.growth + skill.other for key, skill in own.items() if skill.growth + skill.other > 0}
    if added:
        listed = tuple(
            joined((skills.name_of(rules, investigator, key).fact(), f" +{points}"))
            for key, points in added.items()
        )
        message = Message("Growth and other points count towards no budget: {skills}.", skills=listed)
        yield Unchecked(f"skill:{next(iter(added))}", message)


class _SkillAudit:
    def __init__(self, rules: Ruleset, investigator: Investigator, skill_id: str) -> None:
        self.rules, self.investigator, self.skill_id = rules, investigator, skill_id
        self.family, self.field = family_of(skill_id), f"skill:{skill_id}"
        self.skill = skill = investigator.skills[skill_id]
        self.name = skills.name_of(rules, investigator, skill_id)
        self.base = skills.base_of(rules, investigator, skill_id)
        self.before_growth = skills.total_of(rules, investigator, skill_id) - skill.growth
        bought = self.base + skill.occupation + skill.interest
        # What a total held before creation was finished cannot have come from play.
        proven = (
            self.before_growth
            if investigator.creation_step
            else (investigator.finished_with or {}).get(skill_id, 0)
        )
        self.value = max(bought, min(proven, self.before_growth))
        self.freedoms = skills.freedoms(rules, investigator)

    def remarks(self) -> Remarks:
        yield from self._own_base()
        if barred := self._barred():
            yield barred
            return
        yield from self._cap()
        if self.skill.interest > 0:
            yield from self._interest()

    def _finding(self, setting: Setting[Any], message: Message, badge: Fact, value: object = None) -> Finding:
        subject = joined((self.name.fact(), f" {self.value}"))
        return Finding(setting.key, self.field, message, badge, subject, str(value or self.value))

    def _own_base(self) -> Iterator[Unchecked]:
        usual = skills.listed_base(self.rules, self.investigator, self.skill_id)
        if self.skill.base is not None and self.base > max(usual, 1):
            yield Unchecked(
                self.field,
                Message("{skill} has a base value of its own, {base}.", skill=self.name, base=self.base),
            )

    def _barred(self) -> Finding | None:
        points = max(self.skill.occupation, 0) + max(self.skill.interest, 0)
        if points and occupations.among(self.skill_id, self.rules[sheet_settings.NO_POINTS]):
            message = Message("{skill} takes no points.", skill=self.name)
            return self._finding(sheet_settings.NO_POINTS, message, fact("audit.no_points"))
        if self.family in occupations.unused_skills(self.rules) and self.before_growth > self.base:
            message = Message("{skill} is not used at this table.", skill=self.name)
            return self._finding(UNUSED_SKILLS, message, fact("audit.unused_skill"), self.before_growth)
        return None

    def _cap(self) -> Remarks:
        setting = skills.cap_setting(self.rules, self.investigator)
        cap = self.rules[setting]
        if self.value > max(cap, self.base):
            message = Message(
                "{skill} is {value}, above the cap of {cap} at creation.",
                skill=self.name,
                value=self.value,
                cap=cap,
            )
            yield self._finding(setting, message, fact("audit.over_cap", cap=cap))
        elif self.before_growth > max(cap, self.base):
            message = Message(
                "{skill} is {value}, above the cap of {cap}, but may have grown in play.",
                skill=self.name,
                value=self.before_growth,
                cap=cap,
            )
            yield Unchecked(self.field, message)

    def _interest(self) -> Iterator[Finding]:
        rules, skill = self.rules, self.skill
        if (
            occupations.among(self.skill_id, rules[settings.NO_INTEREST])
            and "barred_skills" not in self.freedoms
        ):
            message = Message("{skill} takes no interest points.", skill=self.name)
            yield self._finding(settings.NO_INTEREST, message, fact("audit.no_interest"), skill.interest)
            return
        if skill.occupation > 0:
            if skills.may_mix(rules, self.investigator):
                return
            message = Message(
                "{skill} has both occupation and interest points, which may not mix.", skill=self.name
            )
            yield self._finding(
                settings.MIXING, message, fact("audit.mixed"), f"{skill.occupation}+{skill.interest}"
            )
        yield from self._interest_limits()

    def _interest_limits(self) -> Iterator[Finding]:
        rules, skill = self.rules, self.skill
        by_points = rules[settings.INTEREST_MEASURE] == "points"
        measure = skill.interest if by_points else self.value
        state = (
            Message("{skill} has {points} interest points.", skill=self.name, points=measure)
            if by_points
            else Message("{skill} is {value}.", skill=self.name, value=measure)
        )
        limit = rules[settings.INTEREST_LIMIT]
        if limit and measure > limit and "limit" not in self.freedoms:
            message = Message("{state} An interest skill stops at {limit}.", state=state, limit=limit)
            yield self._finding(
                settings.INTEREST_LIMIT, message, fact("audit.over_interest_limit", limit=limit)
            )
        reason = skill.reason.strip()
        professional, ordinary = rules[settings.PROFESSIONAL_FROM], rules[settings.REASON_ABOVE]
        if professional and measure >= professional and "professional" not in self.freedoms:
            if not (reason and skill.professional):
                message = Message(
                    "{state} From {limit}, an interest skill needs a professional reason.",
                    state=state,
                    limit=professional,
                )
                if reason:
                    message = Message("{rule} If this is one, “Professional” must be ticked.", rule=message)
                yield self._finding(
                    settings.PROFESSIONAL_FROM, message, fact("audit.needs_professional_reason")
                )
        elif ordinary and measure > ordinary and not reason:
            message = Message(
                "{state} Above {limit}, an interest skill needs a written reason.",
                state=state,
                limit=ordinary,
            )
            yield self._finding(settings.REASON_ABOVE, message, fact("audit.needs_reason"))
