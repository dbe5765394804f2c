"""Arithmetic over numbers, dice and a sheet's values."""

import operator
from collections.abc import Callable, Iterator
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from takuban.common.facts import Fact, Part, joined
from takuban.common.messages import Refusal
from takuban.dice import limits
from takuban.dice.results import Die
from takuban.dice.source import Dice

Rounding = Literal["down", "up", "nearest", "toward_zero"]


class Number(Struct, frozen=True):
    value: int


class Handful(Struct, frozen=True):
    """`count` dice added up, or only the `keep` highest or lowest of them."""

    count: int
    sides: int
    keep: int | None = None
    highest: bool = True


class D66(Struct, frozen=True):
    """Pairs of D6 read as tens and units."""

    count: int
    order: Literal["rolled", "ascending", "descending"] = "rolled"
    keep: int | None = None
    highest: bool = True


class Value(Struct, frozen=True):
    """A value of the sheet. `key` is its id; `worth` is a number, or dice such as a damage bonus."""

    key: str
    label: Fact
    worth: "Expression"
    braced: bool = False


class Negative(Struct, frozen=True):
    inner: "Expression"


class Brackets(Struct, frozen=True):
    inner: "Expression"


class Step(Struct, frozen=True):
    operator: str
    operand: "Expression"
    rounding: Rounding = "down"


class Chain(Struct, frozen=True):
    """Operations of equal rank, from left to right. Being flat, a long sum needs no deep recursion."""

    first: "Expression"
    steps: tuple[Step, ...]


Expression = Number | Handful | D66 | Value | Negative | Brackets | Chain

COMPARISONS: dict[str, Callable[[int, int], bool]] = {
    "<=": operator.le,
    ">=": operator.ge,
    "<": operator.lt,
    ">": operator.gt,
    "=": operator.eq,
    "<>": operator.ne,
}


class Condition(Struct, frozen=True):
    operator: str
    target: int

    def holds(self, value: int) -> bool:
        return COMPARISONS[self.operator](value, self.target)

    def __str__(self) -> str:
        return f"{self.operator}{self.target}"


def divide(dividend: int, divisor: int, rounding: Rounding) -> int:
    if divisor == 0:
        raise Refusal("This divides by zero.")
    if rounding == "down":
        return dividend // divisor
    if rounding == "up":
        return -(-dividend // divisor)
    half = abs(divisor) if rounding == "nearest" else 0
    size = (2 * abs(dividend) + half) // (2 * abs(divisor))
    return size if (dividend < 0) == (divisor < 0) else -size


def apply(left: int, step: Step, right: int) -> int:
    if step.operator == "/":
        return divide(left, right, step.rounding)
    result = left * right if step.operator == "*" else left + right if step.operator == "+" else left - right
    if abs(result) > limits.NUMBER:
        raise Refusal("The result passes the limit of {limit:,}.", limit=limits.NUMBER)
    return result


def nodes(expression: Expression) -> Iterator[Expression]:
    """Every part of the expression, in the order written."""
    yield expression
    match expression:
        case Chain(first, steps):
            yield from nodes(first)
            for step in steps:
                yield from nodes(step.operand)
        case Negative(inner) | Brackets(inner) | Value(worth=inner):
            yield from nodes(inner)


def values_in(expression: Expression) -> list[Value]:
    return [node for node in nodes(expression) if isinstance(node, Value)]


def sides_in(expression: Expression) -> list[int]:
    """The sides of each die that the expression rolls, in order."""
    sides: list[int] = []
    for node in nodes(expression):
        if isinstance(node, Handful):
            sides += [node.sides] * node.count
        elif isinstance(node, D66):
            sides += [6] * (2 * node.count)
    return sides


def plus(expression: Expression, amount: int) -> Expression:
    if not amount:
        return expression
    return Chain(expression, (Step("+" if amount > 0 else "-", Number(abs(amount))),))


def substituted(expression: Expression, key: str, replacement: Expression) -> Expression:
    """The expression with `replacement` wherever it has the sheet's value `key`."""
    match expression:
        case Value() if expression.key == key:
            return replacement
        case Chain(first, steps):
            changed = (replace(step, operand=substituted(step.operand, key, replacement)) for step in steps)
            return Chain(substituted(first, key, replacement), tuple(changed))
        case Negative(inner) | Brackets(inner):
            return replace(expression, inner=substituted(inner, key, replacement))
    return expression


def pair_value(tens: int, units: int, order: str) -> int:
    if order != "rolled":
        tens, units = sorted((tens, units), reverse=order == "descending")
    return 10 * tens + units


class Worked(Struct, frozen=True):
    total: int
    dice: tuple[Die, ...]
    # The expression with its faces and sheet values written in: "2D6[4,5] + 3".
    working: Fact


def roll(expression: Expression, dice: Dice) -> Worked:
    return work_out(expression, dice.roll(sides_in(expression)))


def work_out(expression: Expression, dice: list[Die]) -> Worked:
    """The expression's total when its dice fell like this."""
    worker = _Worker(dice)
    total = worker.total(expression)
    return Worked(total, tuple(worker.used), joined(worker.parts))


def constant(expression: Expression) -> int:
    """The total of an expression that holds no dice."""
    return expression.value if isinstance(expression, Number) else _Worker([]).total(expression)


def bounds(expression: Expression) -> tuple[int, int]:
    """The least and the most that the expression can come to."""
    match expression:
        case Number(value):
            return value, value
        case Handful(count, sides, keep):
            kept = count if keep is None else keep
            return kept, kept * sides
        case D66(count, _, keep):
            kept = count if keep is None else keep
            return 11 * kept, 66 * kept
        case Brackets(inner) | Value(worth=inner):
            return bounds(inner)
        case Negative(inner):
            low, high = bounds(inner)
            return -high, -low
        case Chain(first, steps):
            span = bounds(first)
            for step in steps:
                low, high = bounds(step.operand)
                ends = {low, high}
                if step.operator == "/" and ends != {0}:
                    ends = {end for end in (low, -1, 1, high) if end and low <= end <= high}
                corners = [apply(left, step, right) for left in span for right in ends]
                span = min(corners), max(corners)
            return span


def notation(term: Handful | D66) -> str:
    keep = "" if term.keep is None else f"K{'H' if term.highest else 'L'}{term.keep}"
    if isinstance(term, D66):
        suffix = {"rolled": "", "ascending": "A", "descending": "D"}[term.order]
        return f"{term.count if term.count != 1 else ''}D66{suffix}{keep}"
    return f"{term.count}D{term.sides}{keep}"


_SIGNS = {"+": " + ", "-": " − ", "*": " × ", "/": " ÷ "}
_ROUNDING_MARKS = {"up": "U", "nearest": "R"}


def written(expression: Expression) -> list[Part]:
    """The expression with the names of the sheet's values, but not what they are worth."""
    match expression:
        case Number(value):
            return [str(value)]
        case Handful() | D66():
            return [notation(expression)]
        case Value(_, label):
            return [label]
        case Negative(inner):
            return ["−", *written(inner)]
        case Brackets(inner):
            return ["(", *written(inner), ")"]
        case Chain(first, steps):
            parts = written(first)
            for step in steps:
                parts += [
                    _SIGNS[step.operator],
                    *written(step.operand),
                    *_ROUNDING_MARKS.get(step.rounding, ""),
                ]
            return parts


class _Worker:
    def __init__(self, dice: list[Die]) -> None:
        self._dice = dice
        self.used: list[Die] = []
        self.parts: list[Part] = []

    def total(self, expression: Expression) -> int:
        match expression:
            case Number(value):
                self._write(str(value))
                return value
            case Handful() | D66():
                return self._dice_term(expression)
            case Chain(first, steps):
                total = self.total(first)
                for step in steps:
                    self._write(_SIGNS[step.operator])
                    total = apply(total, step, self.total(step.operand))
                    self._write(_ROUNDING_MARKS.get(step.rounding, ""))
                return total
            case Value(_, label, worth):
                self.parts += [label, " "]
                return self.total(worth)
            case Negative(inner):
                self._write("−")
                return -self.total(inner)
            case Brackets(inner):
                self._write("(")
                total = self.total(inner)
                self._write(")")
                return total

    def _dice_term(self, term: Handful | D66) -> int:
        first = len(self.used)
        width = 2 if isinstance(term, D66) else 1
        self.used += self._dice[first : first + width * term.count]
        values = [die.face for die in self.used[first:]]
        if isinstance(term, D66):
            values = [pair_value(values[at], values[at + 1], term.order) for at in range(0, len(values), 2)]
        self._write(f"{notation(term)}[{','.join(map(str, values))}]")
        if term.keep is None:
            return sum(values)
        ranked = sorted(range(term.count), key=values.__getitem__, reverse=term.highest)
        for dropped in ranked[term.keep :]:
            for at in range(first + width * dropped, first + width * (dropped + 1)):
                self.used[at] = replace(self.used[at], counts=False)
        return sum(values[at] for at in ranked[: term.keep])

    def _write(self, text: str) -> None:
        if self.parts and isinstance(self.parts[-1], str):
            self.parts[-1] += text
        else:
            self.parts.append(text)
