"""Growth between scenarios, in skills of the player's choice."""

from takuban.common.facts import Fact, fact
from takuban.common.messages import Refusal
from takuban.dice.source import Dice
from takuban.rules.coc6 import skills
from takuban.rules.coc6.growth import gains, rolls, settings
from takuban.rules.coc6.growth.mythos import is_continuing
from takuban.rules.coc6.investigator import Investigator
from takuban.rules.draft import Draft, Procedure, State
from takuban.rules.scenarios import current_scenario


def in_play(state: State, investigator: Investigator) -> list[Fact]:
    scenario = current_scenario(state)
    playing = scenario and investigator.id in scenario.cast
    return [fact("growth.in_play", title=scenario.name())] if scenario and playing else []


def objections(state: State, investigator: Investigator) -> list[Fact]:
    """Why the rules would not have them grow now. The KP may let them all the same."""
    found = in_play(state, investigator)
    if not is_continuing(investigator):
        found.append(fact("growth.not_continuing"))
    if investigator.growth.grown_between:
        found.append(fact("growth.grown_already"))
    return found


def overruled(found: list[Fact]) -> list[Fact]:
    return [fact("growth.overruled", objection=objection) for objection in found]


class GrowBetween(Procedure, frozen=True, kw_only=True, tag="coc6.grow_between"):
    character: str
    skills: tuple[str, ...]

    def run(self, draft: Draft, dice: Dice) -> Fact:
        rules, investigator = draft.rules, draft.get(Investigator, self.character)
        allowed = rules[settings.BETWEEN_SKILLS]
        if not 0 < len(set(self.skills)) == len(self.skills) <= allowed:
            raise Refusal("Choose up to {count} different skills.", count=allowed)
        for skill_id in self.skills:
            if reason := gains.why_not_growing(rules, investigator, skill_id):
                raise Refusal(reason.template, **reason.args)
        attempts = [
            rolls.Attempt(
                skill=skill_id,
                label=gains.skill_label(rules, investigator, skill_id),
                against=skills.total_of(rules, investigator, skill_id),
                gain=rules[settings.BETWEEN_GAIN],
                cap=rules[settings.CAP],
            )
            for skill_id in self.skills
        ]
        notes = overruled(objections(draft, investigator))
        draft.put(gains.with_growth(investigator, grown_between=True))
        title = fact("growth.between")
        made = rolls.grow(draft, investigator.id, attempts, dice.of(investigator.id))
        gains.log_card(draft, investigator.id, title, made, *notes)
        return title
