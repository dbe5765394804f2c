"""Checking an investigator against the ruleset.

A finding is made only where the sheet proves it. What play or a missing split could explain is `Unchecked`.
"""

from takuban.common.memo import latest_kept
from takuban.rules.coc6.audit import career, points, rolls
from takuban.rules.coc6.investigator import Investigator
from takuban.rules.engine import Finding, Unchecked
from takuban.rules.ruleset import Ruleset


@latest_kept
def _remarks(rules: Ruleset, investigator: Investigator) -> list[Finding | Unchecked]:
    if investigator.role != "player":
        return []
    return [remark for part in (rolls, career, points) for remark in part.remarks(rules, investigator)]


def findings(rules: Ruleset, investigator: Investigator) -> list[Finding]:
    return [remark for remark in _remarks(rules, investigator) if isinstance(remark, Finding)]


def unchecked(rules: Ruleset, investigator: Investigator) -> list[Unchecked]:
    return [remark for remark in _remarks(rules, investigator) if isinstance(remark, Unchecked)]
