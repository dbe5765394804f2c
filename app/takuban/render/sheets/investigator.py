"""An investigator's sheet: what is rolled on the first page, and who they are after it."""

from collections.abc import Iterator
from typing import get_args

from takuban.common.facts import fact
from takuban.exchange.card import PROFILE
from takuban.render.rich_text import Block
from takuban.render.sheets.parts import PAIR, Cell, Column, Row, Tile, heading, listing, prose, ruled, tiles
from takuban.render.words import say, tr
from takuban.rules.coc6 import creation, derived, occupations, skills, weapons
from takuban.rules.coc6.check_settings import CHARACTERISTIC_MULTIPLIER
from takuban.rules.coc6.investigator import CHARACTERISTICS, Investigator
from takuban.rules.coc6.life import BACKGROUND_TOPICS
from takuban.rules.coc6.possessions import Money, Weapon
from takuban.rules.coc6.sheet_settings import CATEGORIES, SKILLS
from takuban.rules.coc6.skill_names import family_of
from takuban.rules.coc6.stat_lines import traits_of
from takuban.rules.coc6.vocabulary import specialisations_for
from takuban.rules.ruleset import Ruleset

_ALWAYS_ASKED = ("occupation", "age", "sex", "birthplace")
_RARE_CATEGORIES = ("weapon", "supplement")
# The skill table's widths, in pixels.
_SKILLS_WIDTH, _TICK, _FIGURE = 670, 16, 35


def facts(rules: Ruleset, sheet: Investigator) -> list[tuple[str, str]]:
    texts = sheet.profile | {
        "occupation": say(occupations.occupation_name(rules, sheet)),
        "age": _figure(sheet.age),
    }
    return [
        (say(names), texts.get(key, ""))
        for key, names in PROFILE.items()
        if texts.get(key) or (key in _ALWAYS_ASKED and sheet.role == "player")
    ]


def numbers(rules: Ruleset, sheet: Investigator) -> Iterator[Block]:
    times, own = rules[CHARACTERISTIC_MULTIPLIER], sheet.characteristics
    yield heading(tr("Characteristics"), tr("Beside each: its roll at ×{times}", times=times))
    yield tiles(
        [Tile(key, own.get(key), f"{own[key] * times}%" if key in own else "") for key in CHARACTERISTICS]
    )
    bonus = derived.damage_bonus(rules, sheet)
    yield tiles(
        [
            *(
                Tile(say(one.label), one.value, "" if one.maximum is None else f"/ {one.maximum}")
                for one in rules.engine.gauges(rules, sheet)
            ),
            Tile(say(fact("field.starting_san")), derived.derived(rules, sheet, "starting_san")),
            *(Tile(say(names), derived.derived(rules, sheet, key)) for key, names in derived.ROLLED.items()),
            Tile("DB", "±0" if bonus == derived.NO_BONUS else bonus),
        ]
    )


def lists(rules: Ruleset, sheet: Investigator) -> Iterator[Block]:
    yield from _creature(sheet)
    yield from _skills(rules, sheet)
    yield from _weapons(rules, sheet)
    yield from _possessions(rules, sheet)
    yield from _magic(sheet)
    yield from _life(rules, sheet)


def _creature(sheet: Investigator) -> list[Block]:
    creature = sheet.creature
    known = {
        "characteristics": " · ".join(f"{key} {dice}" for key, dice in creature.characteristic_dice.items()),
        "npc.armour": str(creature.armour or ""),
        "npc.move": _figure(creature.move),
        "npc.traits": " · ".join(map(say, traits_of(creature))),
        "npc.san_cost": creature.san_cost,
    }
    rows: list[Row] = [[Cell(say(fact(code)), "muted"), text] for code, text in known.items() if text]
    return listing("NPC", PAIR, rows)


def _skill_groups(rules: Ruleset, sheet: Investigator) -> dict[str, list[str]]:
    """An NPC's are those with points. A player's are also the common ones at their base."""
    unused, marked = occupations.unused_skills(rules), {mark.skill for mark in sheet.growth.due()}
    groups: dict[str, list[str]] = {category: [] for category in (*CATEGORIES, "")}
    for key in skills.skill_ids(rules, sheet):
        listed = rules[SKILLS].get(family_of(key))
        category = listed.category if listed else ""
        common = category not in _RARE_CATEGORIES and key not in unused and sheet.role == "player"
        if key in sheet.skills or key in marked or (common and not specialisations_for(sheet, key)):
            groups[category].append(key)
    return {category: keys for category, keys in groups.items() if keys}


def _skills(rules: Ruleset, sheet: Investigator) -> list[Block]:
    titles = (
        tr("Occ.", "skill points"),
        tr("Int.", "skill points"),
        tr("Gr.", "skill points"),
        tr("Other", "skill points"),
    )
    shares = {
        share: title
        for share, title in zip(get_args(skills.Share), titles, strict=True)
        if any(getattr(skill, share) for skill in sheet.skills.values())
    }
    marked = {mark.skill for mark in sheet.growth.due()}

    def skill_row(key: str) -> Row:
        name = say(skills.name_of(rules, sheet, key))
        name += "\N{NO-BREAK SPACE}◆" if occupations.is_occupation_skill(rules, sheet, key) else ""
        base, total = skills.base_of(rules, sheet, key), skills.total_of(rules, sheet, key)
        points = (str(getattr(sheet.skills.get(key, skills.UNTOUCHED), share) or "") for share in shares)
        return [
            Cell("■" if key in marked else "□", "muted"),
            Cell(name, "plain" if total == base else "strong"),
            *(Cell(text, "muted") for text in (str(base), *points)),
            Cell(str(total), "plain" if total == base else "strong"),
        ]

    rows: list[Row] = []
    for category, keys in _skill_groups(rules, sheet).items():
        title = tr(CATEGORIES[category]) if category else tr("Other skills", "printed sheet")
        rows += [[Cell(title, "group")], *map(skill_row, keys)]
    figures = [tr("Base"), *shares.values(), tr("Total", "skill points")]
    across = 2 if shares else 3
    columns = [
        Column("", _TICK),
        Column(tr("Skill"), _SKILLS_WIDTH / across - _TICK - _FIGURE * len(figures)),
        *(Column(title, _FIGURE, "right") for title in figures),
    ]
    key_to_marks = f"◆ {tr('Occupation skill')} · ■ {say(fact('growth.marks'))}"
    return listing(tr("Skills"), columns, rows, across=across, remark=key_to_marks)


def _weapons(rules: Ruleset, sheet: Investigator) -> list[Block]:
    def weapon_row(weapon: Weapon) -> Row:
        ranges = "/".join(str(metres) for metres, _ in weapons.damage_bands(weapon))
        states = {tr("Impales"): weapon.impales, tr("Jammed"): weapon.jammed, tr("Broken"): weapon.broken}
        return [
            Cell(say(weapon.name), "strong"),
            Cell(_figure(weapons.chance_of(rules, sheet, weapon)), "strong"),
            weapons.damage_text(weapon),
            f"{ranges} m" if weapon.range else "",
            str(weapon.shots),
            f"{weapon.cartridges}/{weapon.capacity}" if weapon.capacity else "",
            str(weapon.malfunction or ""),
            str(weapon.durability or ""),
            " · ".join(filter(None, (*(word for word, so in states.items() if so), weapon.notes))),
        ]

    columns = [
        Column(tr("Weapon"), 19),
        Column("%", 4.5, "center"),
        Column(tr("Damage"), 13),
        Column(tr("Range"), 10.5, "center"),
        Column(tr("Shots"), 6.5, "center"),
        Column(tr("Ammo"), 6.5, "center"),
        Column(tr("Malfunction"), 9.5, "center"),
        Column(tr("Durability"), 8, "center"),
        Column(tr("Notes"), 22.5),
    ]
    rows = ruled(sheet, columns, [*map(weapon_row, sheet.weapons)])
    return listing(tr("Weapons"), columns, rows)


def _possessions(rules: Ruleset, sheet: Investigator) -> Iterator[Block]:
    columns = [
        Column(tr("Item"), 34),
        Column(tr("Quantity"), 8, "center"),
        Column(tr("Price"), 14),
        Column(tr("Notes"), 44),
    ]
    rows: list[Row] = [[one.name, str(one.count), one.price, one.notes] for one in sheet.belongings]
    yield from listing(tr("Belongings"), columns, ruled(sheet, columns, rows))
    amounts = {key: getattr(sheet.money, key) for key in Money.__struct_fields__}
    amounts["income"] = amounts["income"] or say(creation.income(rules, sheet.wealth) or "")
    if any(amounts.values()) or sheet.role == "player":
        kinds = [Column(say(fact(f"money.{key}")), 1) for key in amounts]
        yield from listing(tr("Money"), kinds, [list(amounts.values())])


def _magic(sheet: Investigator) -> list[Block]:
    columns = [
        Column(tr("Kind"), 8),
        Column(tr("Name"), 26),
        Column("MP", 8, "center"),
        Column("SAN", 8, "center"),
        Column(tr("Mythos"), 8, "center"),
        Column(tr("Notes"), 42),
    ]
    rows: list[Row] = [
        [
            Cell(tr("Tome") if one.kind == "tome" else tr("Spell"), "muted"),
            one.name,
            one.mp,
            one.san,
            f"+{one.mythos}" if one.mythos else "",
            " · ".join(filter(None, (tr("Already read") if one.read else "", one.notes))),
        ]
        for one in sheet.magic
    ]
    return listing(tr("Spells and tomes"), columns, rows)


def _life(rules: Ruleset, sheet: Investigator) -> Iterator[Block]:
    yield from listing(tr("Traits"), PAIR, [[Cell(one.name, "strong"), one.notes] for one in sheet.traits])
    reasons: list[Row] = [
        [say(skills.name_of(rules, sheet, key)), skill.reason]
        for key, skill in sheet.skills.items()
        if skill.reason
    ]
    yield from listing(tr("How skills were learnt"), PAIR, reasons)
    for field in sorted(sheet.background, key=lambda field: field.secret):
        title = tr(BACKGROUND_TOPICS[field.topic]) if field.topic in BACKGROUND_TOPICS else field.topic
        yield from prose(title, field.text, tr("KP only") if field.secret else "")
    if sheet.secret_criminal:
        yield from prose(tr("Occupation"), tr("Secretly a criminal"), tr("KP only"))
    played: list[Row] = [
        [
            Cell(one.date, "muted"),
            Cell(one.title, "strong"),
            "\n".join(filter(None, (" · ".join(map(say, one.facts)), one.notes))),
        ]
        for one in sheet.history
    ]
    yield from listing(tr("Past scenarios"), [Column("", 11), Column("", 25), Column("", 64)], played)


def _figure(value: int | None) -> str:
    return "" if value is None else str(value)
