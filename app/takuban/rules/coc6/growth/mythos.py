"""Cthulhu Mythos, which grows by insanity and by finishing scenarios, and takes maximum SAN with it."""

from msgspec.structs import replace

from takuban.common.facts import Fact, fact, verbatim
from takuban.dice.source import Dice
from takuban.rules.coc6 import derived, skills
from takuban.rules.coc6.growth import gains, settings
from takuban.rules.coc6.investigator import Investigator
from takuban.rules.coc6.sheet_settings import SAN_CEILING
from takuban.rules.coc6.skill_names import MYTHOS
from takuban.rules.draft import Draft
from takuban.rules.ruleset import Ruleset


def add_mythos(draft: Draft, actor: str, amount: int) -> tuple[Fact, ...]:
    """Raise it, and say what changed."""
    rules, before = draft.rules, draft.get(Investigator, actor)
    after = gains.with_gain(rules, before, MYTHOS, amount, rules[SAN_CEILING])
    if after == before:
        return ()
    totals = (skills.total_of(rules, sheet, MYTHOS) for sheet in (before, after))
    changes = [gains.changed(gains.skill_label(rules, after, MYTHOS), *totals)]
    san, maximum = derived.current_san(rules, before), derived.max_san(rules, after)
    if san is not None and san > maximum:
        after = replace(after, san=maximum)
        changes.append(gains.changed(verbatim("SAN"), san, maximum))
    draft.put(after)
    return tuple(changes)


def after_insanity(draft: Draft, actor: str, dice: Dice) -> tuple[Fact, ...]:
    """Ask whether the Mythos caused the insanity that has just struck. Returns notes for its card."""
    rules, investigator = draft.rules, draft.get(Investigator, actor)
    options = {"mythos": fact("growth.by_mythos"), "other": fact("growth.by_other")}
    if (
        investigator.role != "player"
        or dice.ask("cause", fact("growth.cause"), options, "mythos") != "mythos"
    ):
        return ()
    gain = (
        settings.MYTHOS_LATER_INSANITY
        if investigator.growth.ever_maddened
        else settings.MYTHOS_FIRST_INSANITY
    )
    draft.put(gains.with_growth(investigator, ever_maddened=True, maddened=True))
    return add_mythos(draft, actor, rules[gain])


def is_continuing(investigator: Investigator) -> bool:
    """They have finished a scenario: here, or elsewhere to judge by the sheet."""
    return bool(
        investigator.growth.scenarios_finished
        or investigator.history
        or any(skill.growth for skill in investigator.skills.values())
        # No points go on Mythos at creation, so a total that came with the sheet was earned in play.
        or investigator.skills.get(MYTHOS, skills.UNTOUCHED).stated
    )


def for_finishing(rules: Ruleset, *, first: bool, maddened: bool) -> int:
    return rules[settings.MYTHOS_FOR_FINISHING[first, maddened]]
