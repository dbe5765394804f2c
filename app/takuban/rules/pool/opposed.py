"""Opposed checks: the opponent's successes are the DC."""

from msgspec import Struct
from msgspec.structs import replace

from takuban.common.facts import Fact, fact, verbatim
from takuban.common.messages import Refusal
from takuban.dice.problems import Solver
from takuban.dice.results import Roll
from takuban.dice.source import Dice
from takuban.rules.cast import name_of
from takuban.rules.draft import Draft, Procedure
from takuban.rules.pool.pools import Pool, against, successes_of
from takuban.rules.pool.settings import OPPOSED_LEAST
from takuban.rules.records import Entry
from takuban.rules.tray import Turn, read_line


def read_pool(text: str, turn: Turn, modifier: int = 0) -> Pool:
    command = read_line(text, turn, modifier).command
    if not isinstance(command, Pool):
        raise Refusal("“{text}” is not a dice pool.", text=text)
    return command


class Contestant(Struct, frozen=True):
    character: str
    # A pool, as it is typed in the tray.
    text: str
    modifier: int = 0

    def read(self, draft: Draft) -> tuple[Turn, Pool]:
        turn = Turn(draft, self.character)
        return turn, replace(read_pool(self.text, turn, self.modifier), difficulty=None)

    def title(self, draft: Draft) -> Fact:
        return self.read(draft)[1].title() or verbatim(self.text)


class Opposed(Procedure, frozen=True, kw_only=True, tag="pool.opposed"):
    actor: Contestant
    opponent: Contestant
    secret: bool = False

    def run(self, draft: Draft, dice: Dice) -> Fact:
        def roll(side: Contestant, own: Dice) -> Roll:
            turn, pool = side.read(draft)
            return pool.play(turn, own.of(side.character).about("opposed", side.title(draft)))

        theirs, mine = dice.each((self.opponent, self.actor), roll)
        difficulty = max(successes_of(theirs), draft.rules[OPPOSED_LEAST])
        self._log(draft, self.opponent, theirs, "pool.resisting", self.actor)
        self._log(draft, self.actor, against(mine, difficulty), "pool.opposing", self.opponent)
        return fact("undo.roll", what=self.actor.title(draft))

    def chance(self, draft: Draft, solve: Solver) -> float:
        """That the one who acts succeeds."""
        (turn, pool), (their_turn, their_pool) = self.actor.read(draft), self.opponent.read(draft)
        if pool.terms(turn).hopeless:
            return 0.0
        mine, theirs = pool.odds(turn, solve).distribution, their_pool.odds(their_turn, solve).distribution
        least = draft.rules[OPPOSED_LEAST]
        return sum(
            my_chance * their_chance
            for my_count, my_chance in mine.items()
            for their_count, their_chance in theirs.items()
            if my_count >= max(their_count, least)
        )

    def _log(self, draft: Draft, side: Contestant, roll: Roll, code: str, other: Contestant) -> None:
        name = name_of(Turn(draft, other.character).needs_character())
        draft.log(
            Entry(
                title=side.title(draft),
                actor=side.character,
                actor_name=Turn(draft, side.character).needs_character().name,
                secret=self.secret,
                rolls=(roll,),
                notes=(fact(code, name=name),),
            )
        )
