"""Where faces and answers come from: a generator, a list, or the people at the table.

A rule never waits. When it lacks a face or an answer, `Due` stops it, and the rule is run again from the
start once they are known. Each has a key, so that the second run finds what the first one saw.
"""

import random
from collections.abc import Callable, Iterable, Sequence
from typing import TypeVar

from msgspec import Struct

from takuban.common.facts import Fact
from takuban.common.messages import Refusal
from takuban.common.text import whole_number
from takuban.dice import limits
from takuban.dice.results import Die, Origin

Item = TypeVar("Item")
Result = TypeVar("Result")

# Gives the face of a die with this many sides.
Generator = Callable[[int], int]


def generator(seed: int | None = None) -> Generator:
    """The system's generator, or a repeatable one. `randrange` rejects and redraws, so it has no bias."""
    randrange = (random.SystemRandom() if seed is None else random.Random(seed)).randrange
    return lambda sides: randrange(sides) + 1


def read_face(text: str, sides: int) -> int:
    """A face as it is read off a real die, where 00 is 100 and 0 is 10."""
    face = whole_number(text)
    if face == 0 and sides in (10, 100):
        return sides
    if face is None or not 1 <= face <= sides:
        raise Refusal("“{face}” is not a face of a D{sides}.", face=text, sides=sides)
    return face


class ListedFaces:
    """A generator that hands out real dice in the order they were rolled."""

    def __init__(self, faces: Iterable[str | int]) -> None:
        self._faces = [str(face) for face in faces]
        self._used = 0

    def __call__(self, sides: int) -> int:
        if self._used == len(self._faces):
            raise Refusal(
                "Too few faces: a D{sides} is due after the {count} given.", sides=sides, count=self._used
            )
        self._used += 1
        return read_face(self._faces[self._used - 1], sides)

    def finish(self) -> None:
        if self._used < len(self._faces):
            raise Refusal(
                "Too many faces: {count} given, {used} needed.", count=len(self._faces), used=self._used
            )


class Throw(Struct, frozen=True, omit_defaults=True):
    """One die of a procedure. Its face is None while it is due."""

    key: str
    sides: int
    actor: str | None
    purpose: Fact
    face: int | None = None
    origin: Origin = "app"


class Question(Struct, frozen=True, omit_defaults=True):
    key: str
    actor: str | None
    prompt: Fact
    options: dict[str, Fact]
    answer: str


class Transcript(Struct, frozen=True, omit_defaults=True):
    """Everything that one run of a procedure took from outside, in order."""

    throws: tuple[Throw, ...] = ()
    questions: tuple[Question, ...] = ()


class Due(Exception):
    """A rule stopped for these dice and questions."""

    def __init__(self, throws: Sequence[Throw] = (), questions: Sequence[Question] = ()) -> None:
        super().__init__()
        self.throws = tuple(throws)
        self.questions = tuple(questions)


class Source:
    """One run of a procedure. With no generator, unknown faces are due from the table."""

    def __init__(
        self,
        generate: Generator | None,
        known: Transcript | None = None,
        *,
        origin: Origin = "app",
        attended: bool = False,
    ) -> None:
        self._generate = generate
        self._origin = origin
        # Somebody is there to answer a question that has no good default.
        self._attended = attended
        self._faces = {throw.key: throw for throw in known.throws} if known else {}
        self._answers = {question.key: question.answer for question in known.questions} if known else {}
        self._counts: dict[str, int] = {}
        self._throws: list[Throw] = []
        self._questions: list[Question] = []
        self.progress: list[tuple[str | None, Fact]] = []

    def transcript(self) -> Transcript:
        return Transcript(tuple(self._throws), tuple(self._questions))

    def throw(self, actor: str | None, path: str, purpose: Fact, all_sides: Sequence[int]) -> list[Die]:
        if len(self._throws) + len(all_sides) > limits.DICE_WITH_ADDED:
            raise Refusal(
                "With its added dice this passes the limit of {limit:,} dice.", limit=limits.DICE_WITH_ADDED
            )
        prefix = f"{actor or ''}{path}"
        first = self._counts.get(prefix, 0)
        self._counts[prefix] = first + len(all_sides)
        dice, due = [], []
        for index, sides in enumerate(all_sides, first):
            key = f"{prefix}#{index}"
            known = self._faces.get(key)
            if known and known.face and known.sides == sides:
                face, origin = known.face, known.origin
            elif self._generate:
                face, origin = self._generate(sides), self._origin
            else:
                due.append(Throw(key, sides, actor, purpose))
                continue
            self._throws.append(Throw(key, sides, actor, purpose, face, origin))
            dice.append(Die(sides, face, origin))
        if due:
            raise Due(throws=due)
        return dice

    def answer(self, question: Question, wait: bool) -> str:
        answer = self._answers.get(question.key)
        if answer is None or answer not in question.options:
            if wait and self._attended:
                raise Due(questions=[question])
            answer = question.answer
        self._questions.append(
            Question(question.key, question.actor, question.prompt, question.options, answer)
        )
        return answer


class Dice:
    """What a rule rolls with: a source, seen from one actor and one purpose."""

    __slots__ = ("_actor", "_path", "_purpose", "_source")

    def __init__(self, source: Source, actor: str | None = None, path: str = "", purpose: Fact | None = None):
        self._source = source
        self._actor = actor
        self._path = path
        self._purpose = purpose or Fact("joined")

    def of(self, actor: str | None) -> "Dice":
        return Dice(self._source, actor, self._path, self._purpose)

    def about(self, key: str, purpose: Fact) -> "Dice":
        """Dice for one step of a rule. `purpose` labels them when people are asked to roll."""
        return Dice(self._source, self._actor, f"{self._path}/{key}", purpose)

    def roll(self, all_sides: Sequence[int]) -> list[Die]:
        return self._source.throw(self._actor, self._path, self._purpose, all_sides)

    def one(self, sides: int) -> Die:
        return self.roll((sides,))[0]

    def each(self, items: Iterable[Item], step: "Callable[[Item, Dice], Result]") -> list[Result]:
        """Run independent steps, so that all the dice that they lack are asked for in one prompt."""
        results = []
        throws: list[Throw] = []
        questions: list[Question] = []
        for index, item in enumerate(items):
            try:
                results.append(step(item, self.about(str(index), self._purpose)))
            except Due as due:
                throws += due.throws
                questions += due.questions
        if throws or questions:
            raise Due(throws, questions)
        return results

    def ask(
        self, key: str, prompt: Fact, options: dict[str, Fact], default: str, *, wait: bool = False
    ) -> str:
        """One of `options`. Play goes on with the default, which the card offers to change, unless `wait`."""
        question = Question(f"{self._actor or ''}{self._path}?{key}", self._actor, prompt, options, default)
        return self._source.answer(question, wait)

    def tell(self, progress: Fact) -> None:
        """Part of the outcome so far, shown if a later step has to ask for something."""
        self._source.progress.append((self._actor, progress))
