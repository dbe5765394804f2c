"""Changing a campaign's rules, and the tables' rulesets that the user has met."""

from contextlib import suppress
from pathlib import Path

from takuban.campaign.campaign import Campaign
from takuban.campaign.folder import DataFolder, table_stem
from takuban.common.facts import Fact, fact
from takuban.common.files import write_whole
from takuban.common.messages import Refusal
from takuban.rules.records import Entry
from takuban.rules.ruleset import RULESET_SUFFIX, Ruleset
from takuban.rules.ruleset_checks import check_together
from takuban.rules.ruleset_export import as_toml
from takuban.rules.ruleset_files import BUILT_IN, read_ruleset


def adopt(campaign: Campaign, rules: Ruleset, notes: tuple[Fact, ...] = ()) -> None:
    """One undo step and one log entry, under which `notes` say what changed."""
    if rules.engine is not campaign.rules.engine:
        raise Refusal("These rules are for another game than this campaign's.")
    check_together(rules)
    if rules.stored != campaign.rules.stored:
        with campaign.edit(fact("undo.rules")) as draft:
            draft.put(rules.stored)
            draft.log(Entry(title=fact("rules.changed", name=rules.name.fact()), notes=notes))


def remember(folder: DataFolder, rules: Ruleset) -> None:
    """Keep a copy to offer later, since the file itself may be moved. Failing to is no reason to stop."""
    stem = table_stem(rules)
    if stem not in BUILT_IN:
        with suppress(OSError):
            _shelf(folder).mkdir(parents=True, exist_ok=True)
            write_whole(_shelf(folder) / f"{stem}{RULESET_SUFFIX}", as_toml(rules).encode())


def remembered(folder: DataFolder) -> list[Ruleset]:
    found = []
    for path in sorted(_shelf(folder).glob(f"*{RULESET_SUFFIX}")):
        with suppress(Refusal):
            found.append(read_ruleset(path))
    return found


def _shelf(folder: DataFolder) -> Path:
    return folder.path / "rulesets"
