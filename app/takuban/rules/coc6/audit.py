"""Checking an investigator against the ruleset."""

from takuban.common.messages import Message
from takuban.rules.coc6 import skills
from takuban.rules.coc6.investigator import Investigator
from takuban.rules.coc6.sheet_settings import INTEREST_POINTS, NO_POINTS, OCCUPATION_POINTS, SKILL_CAP
from takuban.rules.engine import Finding
from takuban.rules.ruleset import Ruleset


def audit(rules: Ruleset, investigator: Investigator) -> list[Finding]:
    findings = []
    occupation = skills.occupation_budget(rules, investigator)
    if occupation.overspent:
        message = Message(
            "{spent} occupation points are spent, of {allowed}.",
            spent=occupation.spent,
            allowed=occupation.allowed,
        )
        findings.append(Finding(OCCUPATION_POINTS.key, "budget:occupation", message))
    interest = skills.interest_budget(rules, investigator)
    if interest.overspent:
        message = Message(
            "{spent} interest points are spent, of {allowed}.", spent=interest.spent, allowed=interest.allowed
        )
        findings.append(Finding(INTEREST_POINTS.key, "budget:interest", message))
    for skill_id, skill in investigator.skills.items():
        points = skill.occupation + skill.interest
        name = skills.name_of(rules, investigator, skill_id)
        if points and skill_id in rules[NO_POINTS]:
            findings.append(
                Finding(NO_POINTS.key, f"skill:{skill_id}", Message("{skill} takes no points.", skill=name))
            )
        elif points and skills.base_of(rules, investigator, skill_id) + points > rules[SKILL_CAP]:
            message = Message("{skill} is above the cap of {cap}.", skill=name, cap=rules[SKILL_CAP])
            findings.append(Finding(SKILL_CAP.key, f"skill:{skill_id}", message))
    return findings
