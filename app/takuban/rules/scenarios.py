"""Scenarios, in any game. One may take several evenings: closing the app ends nothing."""

from collections.abc import Sequence
from typing import Literal

from msgspec.structs import replace

from takuban.common.facts import Fact, fact
from takuban.common.messages import Refusal
from takuban.common.text import storable
from takuban.rules.cast import name_of, roster_of
from takuban.rules.draft import Draft, State
from takuban.rules.fights.state import end_any_fight
from takuban.rules.records import LONGEST_NAME, Character, Record


class Scenario(Record, frozen=True, kw_only=True):
    kind = "scenario"

    # Counts from 1 in each campaign.
    number: int
    title: str = ""
    cast: tuple[str, ...] = ()
    # While it is "ending", play is over and the sheets are being brought up to date.
    stage: Literal["playing", "ending", "ended"] = "playing"
    # As 2026-12-25.
    begun_on: str = ""
    ended_on: str = ""
    # Its log is the entries whose ids are above `log_after` and, once it has ended, below `log_before`.
    log_after: int = 0
    log_before: int | None = None

    def name(self) -> Fact | str:
        return self.title or fact("scenario.numbered", number=self.number)


def scenarios_of(state: State) -> list[Scenario]:
    return sorted(state.records(Scenario).values(), key=lambda scenario: scenario.number)


def current_scenario(state: State) -> Scenario | None:
    return next(
        (scenario for scenario in state.records(Scenario).values() if scenario.stage != "ended"), None
    )


def needs_scenario(state: State) -> Scenario:
    scenario = current_scenario(state)
    if scenario is None:
        raise Refusal("No scenario is being played. Begin one from the Scenario menu.")
    return scenario


def cast_of(state: State, scenario: Scenario) -> list[Character]:
    return [character for character in roster_of(state) if character.id in scenario.cast]


def begin(draft: Draft, title: str, cast: Sequence[str], date: str, log_after: int) -> Scenario:
    if current := current_scenario(draft):
        raise Refusal("{title} has not ended yet. End it before you begin another.", title=current.name())
    number = max((earlier.number for earlier in scenarios_of(draft)), default=0) + 1
    scenario = Scenario(
        number=number, title=_tidy(title), cast=tuple(cast), begun_on=date, log_after=log_after
    )
    draft.put(scenario)
    draft.note(fact("scenario.begun", title=scenario.name()))
    for character in cast_of(draft, scenario):
        draft.rules.engine.join_scenario(draft, character)
    return scenario


def revise(draft: Draft, title: str, cast: Sequence[str]) -> None:
    """Rename the scenario, or change its cast. For one who joins late, it begins now."""
    before = needs_scenario(draft)
    after = replace(before, title=_tidy(title), cast=tuple(cast))
    draft.put(after)
    for character in roster_of(draft):
        if character.id in after.cast and character.id not in before.cast:
            draft.note(fact("scenario.joined", name=name_of(character), title=after.name()), character)
            draft.rules.engine.join_scenario(draft, character)
        elif character.id in before.cast and character.id not in after.cast:
            draft.note(fact("scenario.left", name=name_of(character), title=after.name()), character)


def finish(draft: Draft, date: str, last_entry: int) -> None:
    """`last_entry` is the id of the log's newest entry before this action."""
    scenario = replace(needs_scenario(draft), stage="ended", ended_on=date)
    end_any_fight(draft)
    draft.rules.engine.finish_scenario(draft, scenario)
    draft.note(fact("scenario.ended", title=scenario.name()))
    draft.put(replace(scenario, log_before=last_entry + len(draft.entries) + 1))


def _tidy(title: str) -> str:
    return " ".join(storable(title).split())[:LONGEST_NAME]
