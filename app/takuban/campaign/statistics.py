"""How the dice in the log fell, beside what chance predicts."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from math import sqrt
from statistics import NormalDist

from msgspec import Struct, field

from takuban.campaign.log import Logged
from takuban.dice.results import Roll

# The approximations below hold once a count's variance, or a bar's expected count, reaches this.
_ENOUGH = 5
_MOST_FACE_GROUPS = 20
_GROUPS_OF_LARGE_DICE = 10


class Count(Struct):
    """How often something happened, over trials that each had their own chance of it."""

    seen: int = 0
    expected: float = 0.0
    variance: float = 0.0

    def add_trial(self, happened: bool, chance: float) -> None:
        self.seen += happened
        self.expected += chance
        self.variance += chance * (1 - chance)

    def merge(self, other: "Count") -> None:
        self.seen += other.seen
        self.expected += other.expected
        self.variance += other.variance

    def deviations(self) -> float | None:
        """Standard deviations above what was expected; None with too few trials to say."""
        return (self.seen - self.expected) / sqrt(self.variance) if self.variance >= _ENOUGH else None


class FaceGroup(Struct, frozen=True):
    faces: range
    seen: int
    expected: float


class Tally(Struct):
    checks: int = 0
    # Successes, criticals and fumbles, as in `Roll.expected`.
    grades: tuple[Count, Count, Count] = field(default_factory=lambda: (Count(), Count(), Count()))
    # By sides, how often each face came up.
    faces: defaultdict[int, Counter[int]] = field(default_factory=lambda: defaultdict(Counter))

    def add_check(self, roll: Roll, expected: tuple[float, float, float]) -> None:
        self.checks += 1
        outcomes = (bool(roll.success), roll.critical, roll.fumble)
        for count, happened, chance in zip(self.grades, outcomes, expected, strict=True):
            count.add_trial(happened, chance)

    def merge(self, other: "Tally") -> None:
        self.checks += other.checks
        for own, others in zip(self.grades, other.grades, strict=True):
            own.merge(others)
        for sides, faces in other.faces.items():
            self.faces[sides].update(faces)

    def dice(self) -> int:
        return sum(faces.total() for faces in self.faces.values())

    def mean_face(self, sides: int) -> float:
        return sum(face * times for face, times in self.faces[sides].items()) / self.faces[sides].total()

    def face_groups(self, sides: int) -> list[FaceGroup]:
        """Each face of a small die, or each tenth of a large one."""
        count = sides if sides <= _MOST_FACE_GROUPS else _GROUPS_OF_LARGE_DICE
        faces = self.faces[sides]
        spans = [range(1 + at * sides // count, 1 + (at + 1) * sides // count) for at in range(count)]
        return [
            FaceGroup(
                span,
                sum(times for face, times in faces.items() if face in span),
                faces.total() * len(span) / sides,
            )
            for span in spans
        ]


def chance_of_such_unevenness(groups: list[FaceGroup]) -> float | None:
    """How often fair dice stray this far or further (Pearson's test); None with too few dice to say."""
    if min(group.expected for group in groups) < _ENOUGH:
        return None
    chi_square = sum((group.seen - group.expected) ** 2 / group.expected for group in groups)
    freedom = len(groups) - 1
    # Wilson and Hilferty: the cube root of chi-square over its degrees of freedom is nearly normal.
    variance = 2 / (9 * freedom)
    return 1 - NormalDist(1 - variance, sqrt(variance)).cdf((chi_square / freedom) ** (1 / 3))


class Statistics:
    """Built from the log, newest entries first. Faces that were set by hand say nothing about chance."""

    def __init__(self) -> None:
        # The latest name of each who rolled; None is the referee.
        self.names: dict[str | None, str] = {}
        self._tallies: defaultdict[tuple[str | None, str, bool], Tally] = defaultdict(Tally)
        # The dice of an amended entry are in the one that replaced it.
        self._replaced: set[int] = set()

    def add(self, page: Iterable[Logged]) -> None:
        for logged in page:
            entry = logged.entry
            self._replaced.update(entry.replaces)
            if logged.id in self._replaced:
                continue
            for roll in entry.rolls:
                origins = {die.origin for die in roll.dice}
                for die in roll.dice:
                    if die.origin != "corrected" and die.sides > 1:
                        self.names.setdefault(entry.actor, entry.actor_name)
                        self._tallies[entry.actor, die.origin, logged.struck].faces[die.sides][die.face] += 1
                if roll.expected and origins and "corrected" not in origins:
                    origin = "real" if "real" in origins else "app"
                    self._tallies[entry.actor, origin, logged.struck].add_check(roll, roll.expected)

    def tally(self, actors: Iterable[str | None], origins: Iterable[str], *, with_undone: bool) -> Tally:
        actors, origins, whole = set(actors), set(origins), Tally()
        for (actor, origin, undone), tally in self._tallies.items():
            if actor in actors and origin in origins and (with_undone or not undone):
                whole.merge(tally)
        return whole
