"""A sheet's numbers at one moment, to compare with a later one."""

from msgspec import Struct

from takuban.common.facts import Fact, fact
from takuban.rules.coc6 import derived, skills
from takuban.rules.coc6.growth import gains
from takuban.rules.coc6.investigator import Investigator
from takuban.rules.coc6.vocabulary import NAMES
from takuban.rules.ruleset import Ruleset

# By the sheet's keys: "san", "EDU", "spot_hidden".
Standing = dict[str, int]


class Difference(Struct, frozen=True):
    key: str
    label: Fact
    before: int
    after: int

    def fact(self) -> Fact:
        return gains.changed(self.label, self.before, self.after)


def standing_of(rules: Ruleset, investigator: Investigator) -> Standing:
    values = {
        "hp": derived.current_hp(rules, investigator),
        "mp": derived.current_mp(rules, investigator),
        "san": derived.current_san(rules, investigator),
        "max_san": derived.max_san(rules, investigator),
        **investigator.characteristics,
        **{key: skills.total_of(rules, investigator, key) for key in skills.skill_ids(rules, investigator)},
    }
    return {key: value for key, value in values.items() if value is not None}


def differences(rules: Ruleset, investigator: Investigator, before: Standing) -> list[Difference]:
    found = []
    for key, now in standing_of(rules, investigator).items():
        # A specialisation that was not on the sheet then was at its base.
        earlier = before.get(key, skills.base_of(rules, investigator, key) if ":" in key else now)
        if earlier != now:
            found.append(Difference(key, _label(rules, investigator, key), earlier, now))
    return found


def _label(rules: Ruleset, investigator: Investigator, key: str) -> Fact:
    if key == "max_san":
        return fact("ending.max_san")
    return NAMES[key].fact() if key in NAMES else gains.skill_label(rules, investigator, key)
