"""Edits of a sheet of the D10 pool game."""

from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from takuban.campaign import roster
from takuban.campaign.campaign import Campaign
from takuban.common.facts import Fact, fact
from takuban.common.messages import Refusal
from takuban.rules.conditions import report
from takuban.rules.pool import ledger
from takuban.rules.pool.names import label_of
from takuban.rules.pool.sheet import Category, LedgerLine, Reincarnator
from takuban.rules.pool.values import rank_of, value_of, with_rank


def update(campaign: Campaign, changed: Reincarnator, what: Fact | str, note: Fact | None = None) -> None:
    """`note` is logged once creation is finished. Making a character is no news to the table."""
    update_in_play(campaign, changed, what, note if changed.founding else None)


def update_in_play(campaign: Campaign, changed: Reincarnator, what: Fact | str, note: Fact | None) -> None:
    """For what only play changes, such as energy. An NPC's sheet is the referee's own business."""
    roster.update(campaign, changed, what, note if changed.role == "player" else None)


def announce(campaign: Campaign, changed: Reincarnator, what: Fact) -> None:
    """A deed that is logged whether or not it changes the sheet."""
    with campaign.edit(what) as draft:
        draft.put(changed)
        report(draft, changed, what)


def set_rank(campaign: Campaign, sheet: Reincarnator, key: str, rank: int) -> None:
    rules, what = campaign.rules, label_of(campaign.rules, key)
    before, changed = rank_of(rules, sheet, key), with_rank(rules, sheet, key, rank)
    note = fact("changed", what=what, before=before, after=rank) if rank != before else None
    update(campaign, changed, what, note)


def file_skill(campaign: Campaign, sheet: Reincarnator, key: str, category: Category) -> None:
    """Put a skill of the user's own in a category. One that is new starts at rank 1."""
    filed = replace(sheet, categories=sheet.categories | {key: category})
    if key in sheet.skills:
        update(campaign, filed, label_of(campaign.rules, key))
    else:
        set_rank(campaign, filed, key, 1)


def remove_skill(campaign: Campaign, sheet: Reincarnator, key: str) -> None:
    """Its specialties and modifiers go with it."""
    what = label_of(campaign.rules, key)
    changed = replace(
        sheet,
        skills={own: rank for own, rank in sheet.skills.items() if own != key},
        categories={own: one for own, one in sheet.categories.items() if own != key},
        specialties=tuple(one for one in sheet.specialties if one.skill != key),
        modifiers=tuple(one for one in sheet.modifiers if one.target != key),
    )
    update(campaign, changed, what, fact("sheet.lost", what=what))


def state(campaign: Campaign, sheet: Reincarnator, key: str, value: int | None) -> None:
    """Type a derived value over its formula or, with None, go back to the formula."""
    rules, what = campaign.rules, label_of(campaign.rules, key)
    others = {own: stated for own, stated in sheet.stated.items() if own != key}
    changed = replace(sheet, stated=others if value is None else others | {key: value})
    note = fact("changed", what=what, before=value_of(rules, sheet, key), after=value_of(rules, changed, key))
    update_in_play(campaign, changed, what, note)


def set_founded(campaign: Campaign, sheet: Reincarnator, founded: bool) -> None:
    changed = replace(sheet, founding=sheet.build() if founded else None)
    update_in_play(
        campaign, changed, fact("pool.creation"), fact("pool.founded" if founded else "pool.reopened")
    )


def reward(campaign: Campaign, lines: Mapping[str, LedgerLine]) -> None:
    """A line for the ledger of each of these characters, as one undo step."""
    with campaign.edit(fact("pool.rewards")) as draft:
        for owner, line in lines.items():
            before = draft.get(Reincarnator, owner)
            after = replace(before, ledger=(*before.ledger, line))
            draft.put(after)
            moves = tuple(
                fact(
                    "changed",
                    what=ledger.account_label(account),
                    before=ledger.balance_of(before, account),
                    after=ledger.balance_of(after, account),
                )
                for account in ledger.accounts_in(line)
            )
            report(draft, after, fact("pool.leading_to", what=line.name, outcome=moves))


def restore(campaign: Campaign, team: Sequence[Reincarnator]) -> None:
    """A virtue or vice that has been shown stays so."""
    rules = campaign.rules
    rested = (replace(rules.engine.unplayed(rules, one), shown=one.shown) for one in team)
    changed = [after for before, after in zip(team, rested, strict=True) if after != before]
    if not changed:
        raise Refusal("Nobody in the team has anything to restore.")
    with campaign.edit(fact("pool.restore")) as draft:
        for character in changed:
            draft.put(character)
            report(draft, character, fact("pool.restored"))
