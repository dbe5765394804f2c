"""Casting a spell or reading a tome, and paying for it."""

from msgspec.structs import replace

from takuban.common.facts import Fact, fact, verbatim
from takuban.common.messages import Refusal
from takuban.dice import expressions
from takuban.dice.arithmetic import parse_formula
from takuban.dice.expressions import Expression, Worked
from takuban.dice.results import Roll
from takuban.dice.source import Dice
from takuban.rules.coc6 import derived, skills
from takuban.rules.coc6.investigator import Investigator
from takuban.rules.coc6.possessions import Magic
from takuban.rules.coc6.sanity.check import pay_san
from takuban.rules.coc6.skill_names import MYTHOS
from takuban.rules.coc6.vocabulary import InvestigatorVocabulary
from takuban.rules.draft import Draft, Procedure
from takuban.rules.gauges import gauge_of, set_gauge
from takuban.rules.records import Entry
from takuban.rules.ruleset import Ruleset


def cost_of(rules: Ruleset, investigator: Investigator, text: str) -> Expression:
    try:
        return parse_formula(text, InvestigatorVocabulary(rules, investigator))
    except Refusal as refusal:
        raise Refusal("The cost “{cost}” must be dice or a number, such as 1D6.", cost=text) from refusal


class UseMagic(Procedure, frozen=True, kw_only=True, tag="coc6.magic"):
    character: str
    magic: str
    secret: bool = False

    def run(self, draft: Draft, dice: Dice) -> Fact:
        investigator = draft.get(Investigator, self.character)
        magic = next((own for own in investigator.magic if own.id == self.magic), None)
        if magic is None:
            raise Refusal("This spell or tome is no longer on the sheet.")
        name = magic.name or fact("unnamed")
        title = fact("magic.cast", name=name) if magic.kind == "spell" else fact("magic.read", name=name)
        costs = {
            key: cost_of(draft.rules, investigator, text)
            for key, text in (("mp", magic.mp), ("san", magic.san))
            if text.strip()
        }
        rolled = dice.of(investigator.id).each(
            costs, lambda key, own: expressions.roll(costs[key], own.about(key, verbatim(key.upper())))
        )
        own = dice.of(investigator.id).about("aftermath", title)
        rolls = tuple(self._pay(draft, key, worked, own) for key, worked in zip(costs, rolled, strict=True))
        notes = self._learn(draft, magic) if magic.kind == "tome" and not magic.read else ()
        draft.log(
            Entry(
                title=title,
                actor=investigator.id,
                actor_name=investigator.name,
                secret=self.secret,
                rolls=rolls,
                notes=notes,
            )
        )
        return title

    def _pay(self, draft: Draft, key: str, worked: Worked, dice: Dice) -> Roll:
        investigator = draft.get(Investigator, self.character)
        gauge = gauge_of(draft.rules, investigator, key)
        if gauge is None or gauge.value is None:
            raise Refusal("{name} has no value yet. Give it one on the sheet.", name=key.upper())
        cost = max(worked.total, 0)
        if key == "san":
            paid = pay_san(draft, investigator, gauge.value, cost, dice)
        else:
            short = (fact("magic.short", count=cost - gauge.value),) if cost > gauge.value else ()
            paid = Roll(summary=set_gauge(draft, investigator, key, gauge.value - cost), notes=short)
        working = fact("working", working=worked.working, total=worked.total)
        return replace(paid, dice=(*worked.dice, *paid.dice), value=cost, reasons=(working, *paid.reasons))

    def _learn(self, draft: Draft, tome: Magic) -> tuple[Fact, ...]:
        rules, reader = draft.rules, draft.get(Investigator, self.character)
        before, san = skills.total_of(rules, reader, MYTHOS), derived.current_san(rules, reader)
        growth = reader.skills.get(MYTHOS, skills.UNTOUCHED).growth + tome.mythos
        wiser = replace(
            skills.with_points(rules, reader, MYTHOS, "growth", growth),
            magic=tuple(replace(own, read=True) if own.id == tome.id else own for own in reader.magic),
        )
        draft.put(wiser)
        if not tome.mythos:
            return ()
        name = skills.name_of(rules, wiser, MYTHOS).fact()
        notes = [fact("changed", what=name, before=before, after=before + tome.mythos)]
        maximum = derived.max_san(rules, wiser)
        if san is not None and san > maximum:
            # A lower maximum is no loss, and does not count towards insanity.
            draft.put(replace(wiser, san=maximum))
            notes.append(fact("changed", what="SAN", before=san, after=maximum))
        return tuple(notes)
