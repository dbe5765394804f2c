"""The D10 pool game's sheet, from a card and for other tools."""

from collections.abc import Iterator

from msgspec.structs import replace

from takuban.common.facts import fact
from takuban.common.messages import Message
from takuban.exchange.card import Card, Score
from takuban.exchange.outline import Line, Outline, Wording, as_label
from takuban.rules.pool import attacks, ledger
from takuban.rules.pool.modifiers import effect_of
from takuban.rules.pool.motive_settings import MOTIVES
from takuban.rules.pool.names import (
    CONCEPT,
    CONCEPT_LINES,
    CONCEPT_PROSE,
    DERIVED_NAMES,
    GAUGE_NAMES,
    MAXIMUM_NAMES,
    gauge_under,
    group_of,
    identify,
    maximum_named,
    name_of,
    skill_ids,
)
from takuban.rules.pool.settings import AGAIN_MIN, ATTRIBUTES, SUCCESS_MIN
from takuban.rules.pool.sheet import CUSTOM, LARGEST_AMOUNT, LARGEST_PRICE, LARGEST_RANK, Item, Reincarnator
from takuban.rules.pool.values import value_of, with_stated
from takuban.rules.records import LONGEST_NAME
from takuban.rules.ruleset import Ruleset


def knows(rules: Ruleset, label: str) -> bool:
    return bool(identify(rules, label) or maximum_named(label) or ledger.account_of(label))


def build(rules: Ruleset, card: Card) -> Reincarnator:
    """What has no place is added to the card's `unread`."""
    values: dict[str, Score] = {}
    accounts: dict[str, Score] = {}
    for score in card.scores:
        key = identify(rules, score.label) or maximum_named(score.label)
        if key is None and (account := ledger.account_of(score.label)):
            score.check(-LARGEST_PRICE, LARGEST_PRICE)
            card.settle(accounts.setdefault(account, score), score)
            continue
        if key is None and not (
            score.rolled and score.value <= LARGEST_RANK and len(score.label) <= LONGEST_NAME
        ):
            card.unread.append(score.worded())
            continue
        score.check(0, LARGEST_AMOUNT if key in DERIVED_NAMES | MAXIMUM_NAMES else LARGEST_RANK)
        card.settle(values.setdefault(key or f"{CUSTOM}:{score.label}", score), score)
    attributes = {key: values.pop(key).value for key in rules[ATTRIBUTES] if key in values}
    derived = {key: values.pop(key) for key in DERIVED_NAMES if key in values}
    maxima = {gauge_under(key): values.pop(key).value for key in MAXIMUM_NAMES if key in values}
    character = Reincarnator(
        attributes=attributes,
        skills={key: score.value for key, score in values.items() if score.value or ":" in key},
        concept={key: text for key, (_, text) in card.profile.items() if key in CONCEPT},
        secrets="\n\n".join(f"{title}\n{text}".strip() for title, text in card.secrets),
        items=tuple(Item(name=item.name, notes=item.note) for item in card.items),
    )
    for key, maximum in maxima.items():
        character = with_stated(rules, character, key, maximum)
    for key, score in derived.items():
        character = _with_stated(rules, character, key, score)
    for key, field in card.profile.items():
        if key not in CONCEPT:
            card.note(": ".join(field))
    card.unread += [f"{weapon.name}: {weapon.damage}" for weapon in card.weapons]
    return ledger.with_balances(character, {account: score.value for account, score in accounts.items()})


def _with_stated(rules: Ruleset, character: Reincarnator, key: str, score: Score) -> Reincarnator:
    """A number that a file states beats the formula."""
    whole = value_of(rules, character, key)
    stated = max(score.maximum or whole, score.value) if key in GAUGE_NAMES else score.value
    if stated != whole:
        character = replace(character, stated=character.stated | {key: stated})
    return rules.engine.with_gauge(rules, character, key, score.value) if key in GAUGE_NAMES else character


def shareable(character: Reincarnator) -> Reincarnator:
    return replace(character, secrets="")


def outline(rules: Ruleset, character: Reincarnator, wording: Wording) -> Outline:
    def score(key: str) -> Score:
        return Score(as_label(name_of(rules, key).pick(wording.language)), value_of(rules, character, key))

    again, success = rules[AGAIN_MIN], rules[SUCCESS_MIN]
    dice = f"B10>={success}" if again > 10 else f"R10[{again}]>={success}"
    attributes = {key: score(key) for key in rules[ATTRIBUTES]}
    trained = {key: score(key) for key in skill_ids(rules, character) if value_of(rules, character, key)}
    lines = [Line(f"({{{one.label}}}){dice}", one.label) for one in attributes.values()]
    for key, skill in trained.items():
        # Any attribute can go with any skill. Those of the skill's own category are the usual ones.
        group = group_of(rules, character, key)
        lines += [
            Line(f"({{{one.label}}}+{{{skill.label}}}){dice}", f"{one.label}+{skill.label}")
            for attribute, one in attributes.items()
            if group in (None, rules[ATTRIBUTES][attribute].group)
        ]
    return Outline(
        say=wording.say,
        name=character.name,
        rules_name=rules.name.pick(wording.language),
        dice_system="DiceBot",
        initiative=value_of(rules, character, "initiative"),
        traits_heading=wording.say(Message("Attributes")),
        traits=[*attributes.values()],
        gauges=[
            Score(GAUGE_NAMES[one.key].pick(wording.language), one.value or 0, one.maximum)
            for one in rules.engine.gauges(rules, character)
            if one.key in GAUGE_NAMES
        ],
        skills=[*map(score, skill_ids(rules, character))],
        lines=lines + [Line(" ".join(roll.split())) for roll in character.pinned_rolls],
        listed=[*_typed_maxima(rules, character, wording), *_balances(character, wording)],
        looked_up=[*trained.values()],
        derived=[score(key) for key in DERIVED_NAMES if key not in GAUGE_NAMES and score(key).value >= 0],
        profile=[
            (wording.say(names), text)
            for key, names in CONCEPT_LINES.items()
            if (text := character.concept.get(key))
        ],
        sections=[(heading, text) for heading, text in _sections(rules, character, wording) if text.strip()],
    )


def _typed_maxima(rules: Ruleset, character: Reincarnator, wording: Wording) -> list[Score]:
    """Those that the formulas would not give back."""
    return [
        Score(names.pick(wording.language), value_of(rules, character, gauge_under(key)))
        for key, names in MAXIMUM_NAMES.items()
        if gauge_under(key) in character.stated
    ]


def _balances(character: Reincarnator, wording: Wording) -> list[Score]:
    return [
        Score(wording.say(ledger.account_label(account)), ledger.balance_of(character, account))
        for account in ledger.accounts_in(ledger.balance(character))
    ]


def _sections(rules: Ruleset, character: Reincarnator, wording: Wording) -> Iterator[tuple[str, str]]:
    say = wording.say
    for key, table in MOTIVES.items():
        if row := rules[table].get(character.motives.get(key, "")):
            yield say(fact(f"pool.{key}")), say(row.name)
    lists: dict[str, list[tuple[object, ...]]] = {
        "traits": [(one.name, one.score) for one in character.traits],
        "languages": [(one.name, one.level) for one in character.languages],
        "specialties": [(name_of(rules, one.skill), one.name) for one in character.specialties],
        "feats": [(one.name, one.level, one.notes) for one in character.feats],
        "energies": [(one.name, f"{one.left}/{one.maximum}") for one in character.energies],
        "powers": [(one.name, one.notes) for one in character.powers],
        "weapons": [(attacks.weapon_name(rules, one), attacks.damage_of(one)) for one in character.weapons],
        "items": [(one.name, f"×{one.count}", one.notes) for one in character.items],
        "modifiers": [
            (one.name, name_of(rules, one.target), effect_of(one)) for one in character.modifiers if one.on
        ],
    }
    if character.ledger:
        left = ledger.balance(character)
        amounts = {"xp": left.xp, "points": left.points, "plots": ledger.plots_text(left.plots) or 0}
        lists["ledger"] = [(fact(f"pool.{key}"), amount) for key, amount in amounts.items()]
    for key, rows in lists.items():
        yield say(fact(f"pool.{key}")), "\n".join(" ".join(filter(None, map(say, row))) for row in rows)
    for key, names in CONCEPT_PROSE.items():
        yield say(names), character.concept.get(key, "")
    yield "", character.notes
