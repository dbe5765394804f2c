"""Spending willpower, and getting it back through a virtue, a vice or a trait. A film is a scenario."""

from msgspec import Struct
from msgspec.structs import replace

from takuban.common.facts import Fact, Names, fact, verbatim
from takuban.common.messages import Refusal
from takuban.dice.source import Dice
from takuban.rules.cast import name_of
from takuban.rules.conditions import report
from takuban.rules.draft import Draft, Procedure, State
from takuban.rules.pool import motive_settings as settings
from takuban.rules.pool.names import GAUGE_NAMES
from takuban.rules.pool.sheet import Reincarnator
from takuban.rules.pool.values import value_of, willpower_of
from takuban.rules.records import Record
from takuban.rules.ruleset import Ruleset
from takuban.rules.scenarios import current_scenario, scenarios_of


class Reel(Record, frozen=True, kw_only=True):
    """The scene that a film has reached."""

    kind = "reel"

    id: str = "reel"
    film: str
    scene: int


class Motive(Struct, frozen=True, kw_only=True):
    """A virtue, vice or trait as it stands now."""

    key: str
    # "Virtue", "Vice" or "Trait", and its own name.
    sort: Fact
    name: Fact
    trigger: Names = Names()
    # None refills.
    gain: int | None
    # The film or the scene in which it can be shown once.
    period: str
    shown: bool = False
    # Shown, or shut out by another trait that was.
    spent: bool = False


def with_willpower(rules: Ruleset, character: Reincarnator, value: int) -> Reincarnator:
    maximum = value_of(rules, character, "willpower")
    return replace(character, willpower_spent=maximum - min(max(value, 0), maximum))


def spend(rules: Ruleset, character: Reincarnator) -> Reincarnator:
    left = willpower_of(rules, character)
    if left == 0:
        raise Refusal("{name} has no willpower left.", name=name_of(character))
    return with_willpower(rules, character, left - 1)


def change_of(rules: Ruleset, before: Reincarnator, after: Reincarnator) -> Fact:
    what = GAUGE_NAMES["willpower"].fact()
    return fact("changed", what=what, before=willpower_of(rules, before), after=willpower_of(rules, after))


def reel_of(state: State) -> Reel:
    scenario = current_scenario(state)
    film = scenario.id if scenario else f"after {len(scenarios_of(state))}"
    stored = state.records(Reel).get("reel")
    return stored if stored and stored.film == film else Reel(film=film, scene=1)


def uses_traits(rules: Ruleset) -> bool:
    return rules[settings.RESTORED_BY] == "traits"


def motives_of(state: State, character: Reincarnator) -> list[Motive]:
    rules, reel = state.rules, reel_of(state)
    scene, traits = f"{reel.film}/{reel.scene}", uses_traits(rules)
    gains = {"virtue": rules[settings.VIRTUE_GAIN] or None, "vice": rules[settings.VICE_GAIN]}
    motives = [
        Motive(
            key=key,
            sort=fact(f"pool.{key}"),
            name=row.name.fact(),
            trigger=row.trigger,
            gain=rules[settings.KEPT_SCORE] if traits else gains[key],
            period=reel.film if key == "virtue" and not traits else scene,
        )
        for key, table in settings.MOTIVES.items()
        if (row := rules[table].get(character.motives.get(key, "")))
    ]
    motives += [
        Motive(key=one.id, sort=fact("pool.trait"), name=verbatim(one.name), gain=one.score, period=scene)
        for one in character.traits
        if traits
    ]
    shown = {one.key for one in motives if character.shown.get(one.key) == one.period}
    all_spent = traits and not rules[settings.EACH_TRAIT_ONCE] and scene in character.shown.values()
    return [replace(one, shown=one.key in shown, spent=all_spent or one.key in shown) for one in motives]


class ShowMotive(Procedure, frozen=True, kw_only=True, tag="pool.show_motive"):
    character: str
    motive: str

    def run(self, draft: Draft, dice: Dice) -> Fact:
        rules, before = draft.rules, draft.get(Reincarnator, self.character)
        motive = next((one for one in motives_of(draft, before) if one.key == self.motive), None)
        if motive is None:
            raise Refusal("What this was meant for is no longer in the campaign.")
        if motive.spent:
            raise Refusal("{name} has had that willpower already.", name=name_of(before))
        gain = value_of(rules, before, "willpower") if motive.gain is None else motive.gain
        after = with_willpower(rules, before, willpower_of(rules, before) + gain)
        # A trait that is worth nothing does not use up the scene.
        if motive.gain != 0:
            if willpower_of(rules, after) == willpower_of(rules, before):
                raise Refusal(
                    "{name}'s willpower is full, so {motive} is kept for later.",
                    name=name_of(before),
                    motive=motive.name,
                )
            after = replace(after, shown=after.shown | {motive.key: motive.period})
        draft.put(after)
        shows = fact("pool.shows", sort=motive.sort, name=motive.name)
        report(draft, after, fact("pool.leading_to", what=shows, outcome=change_of(rules, before, after)))
        return fact("about", name=name_of(before), what=motive.name)


class NewScene(Procedure, frozen=True, kw_only=True, tag="pool.new_scene"):
    def run(self, draft: Draft, dice: Dice) -> Fact:
        reel = reel_of(draft)
        draft.put(replace(reel, scene=reel.scene + 1))
        title = fact("pool.scene", number=reel.scene + 1)
        draft.note(title)
        return title
