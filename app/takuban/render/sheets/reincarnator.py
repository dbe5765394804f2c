"""The D10 pool game's sheet."""

from collections.abc import Iterable, Iterator

from takuban.common.facts import fact
from takuban.render.rich_text import Block
from takuban.render.sheets.parts import (
    PAIR,
    Cell,
    Column,
    Row,
    Tile,
    boxes,
    heading,
    listing,
    prose,
    ruled,
    side_by_side,
    tiles,
)
from takuban.render.words import say, tr
from takuban.rules.pool import attacks, ledger, values
from takuban.rules.pool.modifiers import effect_of
from takuban.rules.pool.motive_settings import MOTIVES
from takuban.rules.pool.names import (
    CONCEPT_LINES,
    CONCEPT_PROSE,
    DERIVED_NAMES,
    GAUGE_NAMES,
    KIND_NAMES,
    group_of,
    name_of,
    skill_ids,
)
from takuban.rules.pool.settings import ATTRIBUTES, GROUPS
from takuban.rules.pool.sheet import KINDS, LedgerLine, Reincarnator
from takuban.rules.ruleset import Ruleset

_DOTS = 5
# More health than this is left to the number.
_MOST_BOXES = 24


def facts(_rules: Ruleset, sheet: Reincarnator) -> list[tuple[str, str]]:
    return [
        (say(names), sheet.concept.get(key, ""))
        for key, names in CONCEPT_LINES.items()
        if sheet.concept.get(key) or sheet.role == "player"
    ]


def numbers(rules: Ruleset, sheet: Reincarnator) -> Iterator[Block]:
    yield from _ranks(rules, sheet, "attributes", rules[ATTRIBUTES])
    yield heading(say(fact("field.derived")))
    yield tiles(
        [
            Tile(
                say(names),
                values.current_of(rules, sheet, key),
                f"/ {values.value_of(rules, sheet, key)}" if key in GAUGE_NAMES else "",
            )
            for key, names in (GAUGE_NAMES | DERIVED_NAMES).items()
        ]
    )
    count = values.value_of(rules, sheet, "hp")
    if 0 < count <= _MOST_BOXES:
        wounds = "".join(kind[0].upper() * sheet.wounds.of(kind) for kind in reversed(KINDS))
        key = " · ".join(f"{kind[0].upper()} {say(names)}" for kind, names in KIND_NAMES.items())
        yield boxes(say(GAUGE_NAMES["hp"]), wounds[:count].ljust(count), key)


def lists(rules: Ruleset, sheet: Reincarnator) -> Iterator[Block]:
    shown = (key for key in skill_ids(rules, sheet) if sheet.role == "player" or key in sheet.skills)
    yield from _ranks(rules, sheet, "skills", shown)
    yield from _character(rules, sheet)
    yield from _abilities(rules, sheet)
    yield from _possessions(rules, sheet)
    yield from _ledger(sheet)
    yield from prose(_word("pinned_rolls"), "\n".join(sheet.pinned_rolls))
    for key, names in CONCEPT_PROSE.items():
        yield from prose(say(names), sheet.concept.get(key, ""))
    yield from prose(_word("secrets"), sheet.secrets)


def _ranks(rules: Ruleset, sheet: Reincarnator, title: str, keys: Iterable[str]) -> list[Block]:
    """One lane for each group. Skills that have none go under the shortest."""
    groups: dict[str | None, list[Row]] = {key: [[Cell(tr(name), "group")]] for key, name in GROUPS.items()}
    own: list[Row] = [[Cell(tr("Other skills", "printed sheet"), "group")]]
    legend = ""
    for key in keys:
        rank, value = values.rank_of(rules, sheet, key), values.value_of(rules, sheet, key)
        bonus = values.bonus_successes(rules, key, value)
        legend = tr("+n: bonus successes") if bonus else legend
        groups.get(group_of(rules, sheet, key), own).append(
            [
                say(name_of(rules, key)),
                Cell(_dots(rank), "muted"),
                Cell(str(value), "strong" if value else "muted"),
                Cell(f"+{bonus}" if bonus else "", "muted"),
            ]
        )
    if own[1:]:
        min(groups.values(), key=len).extend(own)
    columns = [Column("", 47), Column("", 32), Column("", 11, "right"), Column("", 10, "right")]
    return side_by_side(_word(title), columns, [*groups.values()], legend)


def _character(rules: Ruleset, sheet: Reincarnator) -> list[Block]:
    rows: list[Row] = []
    for key, table in MOTIVES.items():
        if row := rules[table].get(sheet.motives.get(key, "")):
            rows.append(
                [Cell(_word(key), "muted"), " · ".join(filter(None, map(say, (row.name, row.trigger))))]
            )
    named = {
        "traits": [f"{one.name} {one.score}" for one in sheet.traits],
        "languages": [f"{one.name} {one.level}" for one in sheet.languages],
        "specialties": [
            say(fact("about", name=name_of(rules, one.skill).fact(), what=one.name))
            for one in sheet.specialties
        ],
    }
    rows += [[Cell(_word(key), "muted"), say(texts)] for key, texts in named.items() if texts]
    return listing(tr("Profile", "printed sheet"), PAIR, rows)


def _abilities(rules: Ruleset, sheet: Reincarnator) -> Iterator[Block]:
    feats: list[Row] = [[Cell(one.name, "strong"), str(one.level), one.notes] for one in sheet.feats]
    columns = [Column(tr("Name"), 25), Column(tr("Level", "printed sheet"), 15), Column(tr("Notes"), 60)]
    yield from listing(_word("feats"), columns, ruled(sheet, columns, feats))
    energies: list[Row] = [[one.name, f"{one.left} / {one.maximum}"] for one in sheet.energies]
    yield from listing(_word("energies"), PAIR, energies)
    payers = {one.id: one.name for one in sheet.energies}
    powers: list[Row] = [
        [Cell(one.name, "strong"), f"{one.cost} {payers.get(one.energy, '')}" if one.cost else "", one.notes]
        for one in sheet.powers
    ]
    columns = [Column(tr("Name"), 25), Column(tr("Cost", "printed sheet"), 15), Column(tr("Notes"), 60)]
    yield from listing(_word("powers"), columns, powers)
    carriers = {one.id: one.name for one in (*sheet.powers, *sheet.items)}
    modifiers: list[Row] = [
        [
            Cell("■" if one.on else "□", "muted"),
            one.name or carriers.get(one.source, ""),
            f"{say(name_of(rules, one.target))} {effect_of(one)}",
        ]
        for one in sheet.modifiers
    ]
    yield from listing(_word("modifiers"), [Column("", 2.5), Column("", 22.5), Column("", 75)], modifiers)


def _possessions(rules: Ruleset, sheet: Reincarnator) -> Iterator[Block]:
    columns = [
        Column(tr("Weapon"), 25),
        Column(tr("Skill"), 15),
        Column(tr("Damage"), 16),
        Column(tr("Cap", "of damage"), 11),
        Column(tr("Range"), 10),
        Column(tr("Notes"), 23),
    ]
    arms: list[Row] = []
    for one in sheet.weapons:
        remarks = [f"{_word('requirement')} {one.requirement}"] if one.requirement else []
        remarks += [tr("{face}-again", face=one.again)] if one.again and one.again <= 10 else []
        arms.append(
            [
                Cell(say(attacks.weapon_name(rules, one)), "strong"),
                say(attacks.sort_of(rules, one).name),
                say(attacks.damage_of(one)),
                str(attacks.cap_of(rules, sheet, one).value),
                say(fact("pool.metres", count=attacks.range_of(sheet, one))) if one.range else "",
                " · ".join(remarks),
            ]
        )
    yield from listing(_word("weapons"), columns, ruled(sheet, columns, arms))
    columns = [
        Column(tr("Item"), 25),
        Column(tr("Quantity"), 8),
        Column(tr("Price"), 10),
        Column(tr("Notes"), 57),
    ]
    items: list[Row] = [
        [one.name, str(one.count), f"{ledger.price_of(sheet, one).value:,}" if one.price else "", one.notes]
        for one in sheet.items
    ]
    yield from listing(_word("items"), columns, ruled(sheet, columns, items))


def _ledger(sheet: Reincarnator) -> list[Block]:
    def amounts(line: LedgerLine, sign: str) -> list[str]:
        numbers = (f"{one:{sign},}" if one or not sign else "" for one in (line.xp, line.points))
        return [*numbers, ledger.plots_text(line.plots).replace("+", sign)]

    if not sheet.ledger:
        return []
    columns = [Column("", 52), *(Column(_word(key), 16, "right") for key in ("xp", "points", "plots"))]
    balance = [
        Cell(text, "strong") for text in (tr("Balance", "printed sheet"), *amounts(ledger.balance(sheet), ""))
    ]
    return listing(
        _word("ledger"), columns, [*([one.name, *amounts(one, "+")] for one in sheet.ledger), balance]
    )


def _dots(rank: int) -> str:
    return ("●" * rank).ljust(_DOTS, "○") if rank <= _DOTS else f"● × {rank}"


def _word(key: str) -> str:
    return say(fact(f"pool.{key}"))
