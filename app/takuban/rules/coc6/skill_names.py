"""From a skill's label in any language to its id, and back."""

import re

from takuban.common.facts import LANGUAGES, Names
from takuban.common.text import fold, narrow
from takuban.rules.coc6.sheet_settings import SKILLS, SPECIALISATIONS
from takuban.rules.ruleset import Ruleset

CUSTOM = "custom"
MYTHOS = "cthulhu_mythos"

_SPECIALISED = re.compile(r"([^(:<]+)(?:\((.*)\)|:(.*)|<(.*)>)", re.DOTALL)


def family_of(skill_id: str) -> str:
    return skill_id.partition(":")[0]


class SkillNames:
    def __init__(self, rules: Ruleset) -> None:
        self._skills = rules[SKILLS]
        self._specialisations = rules[SPECIALISATIONS]
        self._ids: dict[str, str] = {}
        self._specialisation_ids: dict[str, str] = {}
        # Later entries win: a skill's own name beats another's alias.
        for key, row in self._specialisations.items():
            labels = [key, *row.name.spellings(), *row.aliases]
            self._specialisation_ids |= dict.fromkeys(map(fold, labels), key)
            for family in row.skills[:1]:
                whole = [*row.whole_names, *(labels if row.alone else ())]
                self._ids |= dict.fromkeys(map(fold, whole), f"{family}:{key}")
        for skill_id, skill in self._skills.items():
            self._ids |= dict.fromkeys(map(fold, skill.aliases), skill_id)
        for skill_id, skill in self._skills.items():
            self._ids |= dict.fromkeys(map(fold, [skill_id, *skill.name.spellings()]), skill_id)
        self.digit_led = any(label[:1].isdigit() for label in self._ids)

    def identify(self, label: str) -> str | None:
        """The id of a skill of the ruleset, with any specialisation. None if it has no such skill."""
        if skill_id := self._ids.get(fold(label)):
            return skill_id
        family, detail = self.split(label)
        if family is None or not detail:
            return family
        return self.specialised(family, detail) if self._skills[family].specialised else None

    def split(self, label: str) -> tuple[str | None, str]:
        """The skill that a label such as `芸術（絵画）` or `手艺:打铁` starts with, and what follows it."""
        parts = _SPECIALISED.fullmatch(narrow(label).strip())
        family = self._ids.get(fold(parts[1])) if parts else None
        if parts is None or family is None:
            return None, ""
        detail = (parts[2] or parts[3] or parts[4] or "").strip()
        if detail.startswith("(") and detail.endswith(")"):
            detail = detail[1:-1].strip()
        return family_of(family), detail

    def specialised(self, family: str, detail: str) -> str:
        return f"{family}:{self._specialisation_ids.get(fold(detail), detail)}"

    def names(self, skill_id: str, detail: str = "") -> Names:
        family, _, specialisation = skill_id.partition(":")
        row = self._skills.get(family)
        if row is None:
            return Names(en=specialisation if family == CUSTOM else skill_id)
        if not specialisation and not detail:
            return row.name
        known = self._specialisations.get(specialisation)
        inner = known.name if known else Names(en=specialisation or detail)
        brackets = {language: "{} ({})" if language == "en" else "{}（{}）" for language in LANGUAGES}
        return Names(
            **{code: form.format(row.name.pick(code), inner.pick(code)) for code, form in brackets.items()}
        )

    def aliases(self, skill_id: str) -> tuple[str, ...]:
        family, _, specialisation = skill_id.partition(":")
        if known := self._specialisations.get(specialisation):
            return (*known.name.spellings(), *known.aliases, *known.whole_names)
        return self._skills[family].aliases if family in self._skills and not specialisation else ()


def skill_names(rules: Ruleset) -> SkillNames:
    return rules.derived(SkillNames)
