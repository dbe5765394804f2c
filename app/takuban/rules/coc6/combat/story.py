"""What follows from one attack roll, gathered for its line of the card."""

from msgspec.structs import replace

from takuban.common.facts import Fact, fact, joined
from takuban.dice.expressions import Expression
from takuban.dice.results import Die, Roll
from takuban.dice.source import Dice
from takuban.rules.coc6.checks import Check
from takuban.rules.fights.arena import Arena
from takuban.rules.tray import Turn


def combat_check(
    arena: Arena, dice: Dice, fighter_id: str, chance: Expression, skill_id: str | None, malfunction: int = 0
) -> Roll:
    """A check like any other, so it takes interference and earns its growth mark."""
    check = Check(chance=chance, checked=skill_id, malfunction=malfunction or None, situation="combat")
    return check.play(Turn(arena.draft, fighter_id, arena.in_secret(fighter_id)), dice.of(fighter_id))


class Story:
    def __init__(self, arena: Arena, target: str) -> None:
        self._arena, self._target = arena, target
        self.dice: list[Die] = []
        self.notes: list[Fact] = []
        self.reasons: list[Fact] = []
        self.verdict: Fact | None = None
        # Everyone whom it names.
        self.named = {target}
        # For each who was hurt: the damage as rolled, and their HP before and after.
        self._harm: dict[str, tuple[int, int | None, int | None]] = {}

    def say(self, about: str, what: Fact) -> None:
        """The target's name is in the card's heading already."""
        self.named.add(about)
        self.notes.append(what if about == self._target else self._of(about, what))

    def confide(self, about: str, what: Fact, instead: Fact | None = None) -> None:
        """Say something that holds their numbers. Of an NPC, players read `instead`."""
        openly = self._of(about, instead) if instead else ""
        self.notes.append(self._arena.private(about, self._of(about, what), openly))

    def side_roll(self, about: str, label: Fact, roll: Roll) -> None:
        """Another roll that the attack set off, such as a dodge. An NPC's chance is for the KP alone."""
        named = self._arena.private(about, joined((label, f" {roll.target}")), label)
        self.dice += roll.dice
        self.named.add(about)
        self.notes.append(self._of(about, fact("combat.aimed", what=named, target=roll.grade() or "")))
        for note in roll.notes:
            self.confide(about, note)

    def harm(self, about: str, rolled: int, before: int | None, after: int | None) -> None:
        earlier, first, _ = self._harm.get(about, (0, before, None))
        self._harm[about] = (earlier + rolled, first, after)

    def told(self, roll: Roll) -> Roll:
        changes = []
        for about, (rolled, before, after) in self._harm.items():
            change = fact("wound.damage", amount=rolled)
            if before is not None and after is not None:
                hp = fact("changed", what="HP", before=before, after=after)
                change = self._arena.private(about, hp, change)
            changes.append(self._of(about, change))
        # A burst's hits say the same things over and over.
        notes = [note for at, note in enumerate(self.notes) if note not in self.notes[:at]]
        if self.dice and not changes:
            # Something must explain the further dice, such as the dodge that they were for.
            changes, notes = notes[:1], notes[1:]
        return replace(
            roll,
            dice=(*roll.dice, *self.dice),
            verdict=roll.verdict or self.verdict,
            summary=fact("listed", items=tuple(changes)) if changes else None,
            notes=(*notes, *roll.notes),
            reasons=(*roll.reasons, *self.reasons),
        )

    def _of(self, about: str, what: Fact) -> Fact:
        return fact("about", name=self._arena.name(about), what=what)
