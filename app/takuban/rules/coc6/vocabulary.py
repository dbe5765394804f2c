"""The names of an investigator's sheet that can be typed in the tray."""

from collections.abc import Iterator

from takuban.common.facts import Names
from takuban.common.text import fold
from takuban.dice.arithmetic import parse_formula
from takuban.dice.cursor import Term
from takuban.dice.expressions import Expression, Number
from takuban.rules.coc6 import derived, skills
from takuban.rules.coc6.investigator import CHARACTERISTICS, Investigator
from takuban.rules.coc6.sheet_settings import SKILLS, SPECIALISATIONS
from takuban.rules.coc6.skill_names import CUSTOM, family_of, skill_names
from takuban.rules.engine import Rollable
from takuban.rules.ruleset import Ruleset

# The other names of each value of the sheet that is no skill.
ALIASES = {
    "STR": ("筋力", "力量", "Strength"),
    "CON": ("体質", "體質", "体质", "Constitution"),
    "POW": ("精神力", "意志", "Power"),
    "DEX": ("敏捷性", "敏捷", "Dexterity"),
    "APP": ("外見", "外貌", "Appearance"),
    "SIZ": ("体格", "體型", "体型", "Size"),
    "INT": ("知性", "智力", "Intelligence"),
    "EDU": ("教育", "Education"),
    "idea": ("アイディア", "IDE"),
    "luck": ("運氣", "运气"),
    "know": (),
    "hp": ("耐久力", "体力", "體力", "生命", "生命值"),
    "mp": ("マジック・ポイント", "マジックポイント", "魔法", "魔法值"),
    "san": ("SAN値", "SAN值", "正気度", "理智", "理智值", "Sanity"),
    "db": ("ダメージボーナス", "ダメージ・ボーナス", "伤害加值", "傷害加值"),
}
NAMES = {key: derived.ROLLED.get(key) or Names(en=key.upper()) for key in ALIASES}
VALUE_KEYS = {
    fold(label): key for key, names in NAMES.items() for label in (*names.spellings(), *ALIASES[key])
}

_NOBODY = Investigator(id="")


def is_skill(key: str) -> bool:
    return key not in ALIASES


def specialisations_for(investigator: Investigator, skill_id: str) -> list[str]:
    """The skills that a bare name such as Art may mean: none if the bare skill has points itself."""
    if skill_id in investigator.skills:
        return []
    return [own for own in investigator.skills if own.startswith(f"{skill_id}:")]


class InvestigatorVocabulary:
    def __init__(self, rules: Ruleset, investigator: Investigator | None) -> None:
        self._rules = rules
        self._investigator = investigator
        self._names = skill_names(rules)
        self._own: dict[str, str] = {}
        for skill_id, skill in (investigator or _NOBODY).skills.items():
            if skill_id not in rules[SKILLS] or skill.detail:
                labels = [skill_id, *self._names.names(skill_id, skill.detail).spellings()]
                self._own |= dict.fromkeys(map(fold, labels), skill_id)
        self.digit_led = self._names.digit_led or any(label[:1].isdigit() for label in self._own)

    def find(self, label: str) -> Term | None:
        key = self.key_of(label)
        return None if key is None else self.term(key)

    def key_of(self, label: str) -> str | None:
        folded = fold(label)
        return self._own.get(folded) or VALUE_KEYS.get(folded) or self._skill(label)

    def term(self, key: str) -> Term:
        investigator = self._investigator
        names = skills.name_of(self._rules, investigator or _NOBODY, key) if is_skill(key) else NAMES[key]
        return Term(key, names.fact(), self._worth(key, investigator) if investigator else None)

    def labels(self) -> Iterator[str]:
        for rollable in self.rollables():
            yield from rollable.names.spellings()
            yield from rollable.aliases

    def rollables(self) -> list[Rollable]:
        investigator = self._investigator or _NOBODY
        found = []
        for key in (*skills.skill_ids(self._rules, investigator), *derived.ROLLED, *CHARACTERISTICS, "san"):
            worth = self._worth(key, investigator) if self._investigator else None
            value = worth.value if isinstance(worth, Number) else None
            if is_skill(key):
                found.append(
                    Rollable(skills.name_of(self._rules, investigator, key), self._names.aliases(key), value)
                )
            else:
                found.append(Rollable(NAMES[key], ALIASES[key], value))
        return found

    def _skill(self, label: str) -> str | None:
        skill_id = self._names.identify(label)
        if skill_id is None or family_of(skill_id) == CUSTOM:
            return None
        investigator = self._investigator or _NOBODY
        family, _, specialisation = skill_id.partition(":")
        if not specialisation:
            candidates = specialisations_for(investigator, skill_id)
            return candidates[0] if len(candidates) == 1 else skill_id
        if own := self._own.get(fold(skill_id)):
            return own
        known = self._rules[SPECIALISATIONS].get(specialisation)
        if known is None:
            # Rolling a misspelt specialisation at the base value would be a silent wrong result.
            return None
        return family if known.usual and family in investigator.skills else skill_id

    def _worth(self, key: str, investigator: Investigator) -> Expression | None:
        rules = self._rules
        if key == "db":
            bonus = derived.damage_bonus(rules, investigator)
            return None if bonus is None else parse_formula(bonus)
        if is_skill(key):
            value: int | None = skills.total_of(rules, investigator, key)
        elif key in CHARACTERISTICS:
            value = investigator.characteristics.get(key)
        elif key in derived.ROLLED:
            value = derived.derived(rules, investigator, key)
        else:
            current = {"hp": derived.current_hp, "mp": derived.current_mp, "san": derived.current_san}[key]
            value = current(rules, investigator)
        return None if value is None else Number(value)
