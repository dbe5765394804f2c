"""A sheet's audit as the table sees it: what is still open, and what the referee has waived."""

from msgspec import Struct
from msgspec.structs import replace

from takuban.common.facts import Fact, fact
from takuban.common.messages import Refusal
from takuban.common.text import storable
from takuban.rules.cast import name_of
from takuban.rules.draft import Draft
from takuban.rules.engine import Finding, Unchecked
from takuban.rules.records import Character, Waiver
from takuban.rules.ruleset import Ruleset

LONGEST_NOTE = 500


class Review(Struct, frozen=True):
    open: tuple[Finding, ...] = ()
    waived: tuple[tuple[Finding, Waiver], ...] = ()
    unchecked: tuple[Unchecked, ...] = ()

    def at(self, field: str) -> list[Finding]:
        return [finding for finding in self.open if finding.field == field]


def review(rules: Ruleset, character: Character, campaign: str | None) -> Review:
    """`campaign` is the id of the one whose referee is looking: only its own waivers count there.

    With None, as for a player or on the command line, a waiver counts whoever gave it.
    """
    unmet, waived = [], []
    for finding in rules.engine.audit(rules, character):
        given = [one for one in covering(character, finding) if campaign in (None, one.campaign)]
        if given:
            waived.append((finding, given[-1]))
        else:
            unmet.append(finding)
    return Review(tuple(unmet), tuple(waived), tuple(rules.engine.unchecked(rules, character)))


def covering(character: Character, finding: Finding) -> list[Waiver]:
    """The waivers, from any table, that were given for just this value."""
    return [one for one in character.waivers if _same_place(one, finding) and one.value == finding.value]


def waive(draft: Draft, character: Character, finding: Finding, note: str, campaign: str) -> None:
    note = storable(note).strip()[:LONGEST_NOTE]
    if not note:
        raise Refusal("A waiver needs a note that says why.")
    waiver = Waiver(
        setting=finding.setting, field=finding.field, value=finding.value, note=note, campaign=campaign
    )
    draft.put(replace(character, waivers=(*_others(character, finding, campaign), waiver)))
    _log(draft, character, finding, fact("waived", what=finding.summary(), note=note))


def withdraw(draft: Draft, character: Character, finding: Finding, campaign: str) -> None:
    draft.put(replace(character, waivers=_others(character, finding, campaign)))
    _log(draft, character, finding, fact("waiver_withdrawn", what=finding.summary()))


def _same_place(waiver: Waiver, finding: Finding) -> bool:
    return (waiver.setting, waiver.field) == (finding.setting, finding.field)


def _others(character: Character, finding: Finding, campaign: str) -> tuple[Waiver, ...]:
    return tuple(
        one for one in character.waivers if not (_same_place(one, finding) and one.campaign == campaign)
    )


def _log(draft: Draft, character: Character, finding: Finding, what: Fact) -> None:
    draft.note(fact("about", name=name_of(character), what=what), character, secret=finding.secret)
