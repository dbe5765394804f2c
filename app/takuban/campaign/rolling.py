"""Playing procedures in a campaign, including those that must wait for real dice or an answer."""

import operator
from collections.abc import Callable, Mapping
from functools import reduce
from itertools import groupby, islice

import msgspec
from msgspec import Raw, Struct
from msgspec.structs import replace

from takuban.campaign.campaign import Campaign
from takuban.campaign.maps import maps_of
from takuban.common.facts import Fact, fact
from takuban.dice.results import Die, Origin, Roll
from takuban.dice.source import (
    Dice,
    Due,
    Generator,
    Question,
    Source,
    Throw,
    Transcript,
    generator,
    read_face,
)
from takuban.rules.draft import Draft, Procedure
from takuban.rules.grid import Map
from takuban.rules.npcs import Stamp
from takuban.rules.projection import Projection
from takuban.rules.records import Character, Entry
from takuban.rules.tray import TrayCommand

_PENDING = "pending"
_ACTORS_A_PROMPT = 100


class Replay(Struct, frozen=True):
    procedure: Raw
    seen: Transcript
    # The entries of the run that this one amends.
    replaces: tuple[int, ...] = ()


class Pending(Struct, frozen=True):
    """A procedure that stopped, with what it has seen and what it needs."""

    replay: Replay
    due: Transcript
    # The outcome so far, with whom each part is about.
    progress: tuple[tuple[str | None, Fact], ...]
    # The defaults taken since the last dice were given. Other answers may call for other dice.
    assumed: tuple[Question, ...] = ()


class Rolling:
    def __init__(self, campaign: Campaign, generate: Generator | None = None) -> None:
        self._campaign = campaign
        self.generate = generate or generator()
        self.real_dice = False
        # Gives the id of the map that the players are looking at.
        self.shown_map: Callable[[], str | None] = lambda: None

    @property
    def pending(self) -> Pending | None:
        return self._campaign.remembered(_PENDING, None, Pending)

    def play(self, procedure: Procedure) -> None:
        """Play it to its end, or until it is pending. It takes the place of one that was pending."""
        with self._campaign.atomically():
            self.cancel()
            self._run(procedure, Transcript())

    def supply(self, faces: Mapping[str, int], answers: Mapping[str, str] | None = None) -> None:
        """Go on with the pending procedure. A due die that has no face here is left to the app."""
        pending = self.pending
        if pending is None:
            return
        throws = [
            _showing(throw, faces[throw.key], "real")
            if throw.key in faces
            else replace(throw, face=self.generate(throw.sides))
            for throw in pending.due.throws
        ]
        seen = pending.replay.seen
        questions = _answered(pending.due.questions, answers or {})
        known = Transcript((*seen.throws, *throws), (*seen.questions, *questions))
        with self._campaign.atomically():
            self._set_pending(None)
            self._run(self._procedure(pending.replay), known, pending.replay.replaces)

    def reconsider(self, answers: Mapping[str, str]) -> None:
        """Change what the pending procedure has assumed, before the dice that follow from it are rolled."""
        pending = self.pending
        if pending is None:
            return
        seen = pending.replay.seen
        known = replace(seen, questions=_answered(seen.questions, answers))
        with self._campaign.atomically():
            self._set_pending(None)
            self._run(self._procedure(pending.replay), known, pending.replay.replaces, pending.assumed)

    def cancel(self) -> None:
        """Drop the pending procedure. Dice that it has shown stay in the log, struck through."""
        pending = self.pending
        if pending is None:
            return
        with self._campaign.atomically():
            self._set_pending(None)
            for (actor, purpose), throws in groupby(
                pending.replay.seen.throws, lambda one: (one.actor, one.purpose)
            ):
                character = self._campaign.find(Character, actor)
                dice = tuple(Die(throw.sides, throw.face or 0, throw.origin) for throw in throws)
                self._campaign.log_struck(
                    Entry(
                        title=purpose,
                        actor=actor,
                        actor_name=character.name if character else "",
                        # Nobody asked for these to be shown, and the roll may have been a secret one.
                        secret=True,
                        replaces=pending.replay.replaces,
                        rolls=(Roll(dice=dice),),
                        notes=(fact("cancelled"),),
                    )
                )

    def amendable(self) -> tuple[list[int], Transcript] | None:
        """The latest action's log entries, and the faces and answers in it that can still be changed."""
        step = self._campaign.undo_step()
        if step is None or step.replay is None:
            return None
        seen = msgspec.json.decode(step.replay, type=Replay).seen
        return (step.entries, seen) if seen.throws or seen.questions else None

    def amend(self, faces: Mapping[str, int], answers: Mapping[str, str] | None = None) -> None:
        """Take the latest action back and play it again with these faces and answers changed."""
        step = self._campaign.undo_step()
        if step is None or step.replay is None:
            return
        replay = msgspec.json.decode(step.replay, type=Replay)
        throws = tuple(
            _showing(throw, faces[throw.key], "corrected")
            if faces.get(throw.key, throw.face) != throw.face
            else throw
            for throw in replay.seen.throws
        )
        known = Transcript(throws, _answered(replay.seen.questions, answers or {}))
        if known == replay.seen:
            return
        with self._campaign.atomically():
            self.cancel()
            self._campaign.undo()
            self._run(self._procedure(replay), known, tuple(step.entries))

    def _run(
        self,
        procedure: Procedure,
        known: Transcript,
        replaces: tuple[int, ...] = (),
        unsettled: tuple[Question, ...] = (),
    ) -> None:
        source = Source(None if self.real_dice else self.generate, known, attended=True)
        draft = Draft(self._campaign)
        encoded = Raw(msgspec.json.encode(procedure))
        try:
            label = procedure.run(draft, Dice(source))
        except Due as due:
            replay = Replay(encoded, source.transcript(), replaces)
            settled = {one.key for one in known.questions} - {one.key for one in unsettled}
            assumed = tuple(one for one in replay.seen.questions if one.key not in settled)
            wanted = Transcript(_of_first_actors(due.throws), due.questions)
            self._set_pending(Pending(replay, wanted, tuple(source.progress), assumed))
        else:
            board = draft.find(Map, self.shown_map()) or next(iter(maps_of(self._campaign)), None)
            sight = Projection(draft, board)
            draft.entries = [sight.sealed(replace(entry, replaces=replaces)) for entry in draft.entries]
            self._campaign.commit(draft, label, msgspec.json.encode(Replay(encoded, source.transcript())))

    def _set_pending(self, pending: Pending | None) -> None:
        with self._campaign.atomically() as change:
            self._campaign.remember(_PENDING, pending)
            change.pending = True

    def _procedure(self, replay: Replay) -> Procedure:
        any_procedure = reduce(operator.or_, self._campaign.rules.engine.procedures, Stamp | TrayCommand)
        procedure: Procedure = msgspec.json.decode(replay.procedure, type=any_procedure)
        return procedure


def _of_first_actors(throws: tuple[Throw, ...]) -> tuple[Throw, ...]:
    """A prompt for hundreds would be slow to build. The others' dice come due in the next."""
    actors = set(islice(dict.fromkeys(throw.actor for throw in throws), _ACTORS_A_PROMPT))
    return tuple(throw for throw in throws if throw.actor in actors)


def _showing(throw: Throw, face: int, origin: Origin) -> Throw:
    return replace(throw, face=read_face(str(face), throw.sides), origin=origin)


def _answered(questions: tuple[Question, ...], answers: Mapping[str, str]) -> tuple[Question, ...]:
    return tuple(
        replace(question, answer=answers.get(question.key, question.answer)) for question in questions
    )
