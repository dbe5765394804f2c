"""XP, reward points and side plots, gained and spent."""

import re
from collections import Counter
from collections.abc import Mapping

from msgspec.structs import replace

from takuban.common.facts import Fact, fact, joined
from takuban.common.messages import Refusal
from takuban.common.text import fold
from takuban.rules.pool.modifiers import Figure, modified, plain
from takuban.rules.pool.sheet import LARGEST_PRICE, Item, LedgerLine, Reincarnator

_PLOTS = re.compile(r"([-+]?)([0-9]{0,4})(?![0-9])([a-z]?)[,、]?")
_ACCOUNTS = {
    "xp": ("xp", "exp", "経験点", "经验", "经验值", "經驗", "經驗值"),
    "points": ("rewardpoints", "報酬ポイント", "奖励点", "奖励点数", "獎勵點", "獎勵點數"),
}
_GRADE = r"(?:([a-z])[级級]?)?"
_PLOT_NAME = re.compile(rf"{_GRADE}(?:支[线線](?:剧情|劇情)?|サブストーリー|sideplots?){_GRADE}")


def account_of(label: str) -> str | None:
    """What a bot's user means by `xp`, `奖励点` or `D级支线`: "xp", "points" or "plots:D"."""
    folded = fold(label)
    if plot := _PLOT_NAME.fullmatch(folded):
        return f"plots:{(plot[1] or plot[2] or '').upper()}"
    return next((account for account, labels in _ACCOUNTS.items() if folded in labels), None)


def is_account(key: str) -> bool:
    return key in _ACCOUNTS or key.startswith("plots:")


def account_label(account: str) -> Fact:
    kind, _, grade = account.partition(":")
    return fact("pool.graded_plots", grade=grade) if grade else fact(f"pool.{kind}")


def balance_of(character: Reincarnator, account: str) -> int:
    left = balance(character)
    return {"xp": left.xp, "points": left.points}.get(account, left.plots.get(account.partition(":")[2], 0))


def with_balances(character: Reincarnator, wanted: Mapping[str, int]) -> Reincarnator:
    """One line, named after the bots' command, makes up the difference."""
    moves = {account: amount - balance_of(character, account) for account, amount in wanted.items()}
    xp, points = moves.pop("xp", 0), moves.pop("points", 0)
    plots = {account.partition(":")[2]: count for account, count in moves.items() if count}
    line = LedgerLine(name=".st", xp=xp, points=points, plots=plots)
    return replace(character, ledger=(*character.ledger, line)) if xp or points or plots else character


def balance(character: Reincarnator) -> LedgerLine:
    plots: Counter[str] = Counter()
    for line in character.ledger:
        plots.update(line.plots)
    return LedgerLine(
        id="",
        xp=sum(line.xp for line in character.ledger),
        points=sum(line.points for line in character.ledger),
        plots={grade: count for grade, count in sorted(plots.items()) if count},
    )


def summary_of(character: Reincarnator) -> Fact:
    left = balance(character)
    plots = plots_text(left.plots).replace("+", "") or "0"
    return joined(
        (
            fact("pool.xp"),
            f" {left.xp:,} · ",
            fact("pool.points"),
            f" {left.points:,} · ",
            fact("pool.plots"),
            f" {plots}",
        )
    )


def accounts_in(line: LedgerLine) -> list[str]:
    amounts = {"xp": line.xp, "points": line.points} | {f"plots:{grade}": 1 for grade in line.plots}
    return [account for account, amount in amounts.items() if amount]


def price_of(character: Reincarnator, item: Item) -> Figure:
    figure = modified(character, "price", plain(item.price))
    return Figure(min(max(figure.value, 0), LARGEST_PRICE), figure.working)


def plots_text(plots: dict[str, int]) -> str:
    return " ".join(f"{count:+}{grade}" for grade, count in plots.items())


def read_plots(text: str) -> dict[str, int]:
    """`2`, `D`, or `-1C +2D`: counts, each perhaps with the letter of its grade."""
    plots: Counter[str] = Counter()
    for word in text.split():
        written, at = fold(word).replace("ー", "-"), 0
        while at < len(written):
            match = _PLOTS.match(written, at)
            if match is None or not (match[2] or match[3]):
                raise Refusal("Write side plots as 1D, -1C or a plain number, not “{text}”.", text=text)
            plots[match[3].upper()] += int(f"{match[1]}{match[2] or 1}")
            at = match.end()
    return {grade: count for grade, count in plots.items() if count}
