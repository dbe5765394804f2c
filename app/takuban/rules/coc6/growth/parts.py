"""Each investigator's part in the scenario that is being played, from joining it to their history."""

from typing import Literal

from msgspec.structs import replace

from takuban.common.facts import Fact, fact
from takuban.rules.coc6.growth import gains
from takuban.rules.coc6.growth.mythos import is_continuing
from takuban.rules.coc6.growth.standing import Standing, differences, standing_of
from takuban.rules.coc6.investigator import Investigator
from takuban.rules.coc6.life import HistoryItem
from takuban.rules.coc6.sanity.course import at_scenario_end, at_scenario_start
from takuban.rules.draft import Draft, State
from takuban.rules.fights.state import end_any_fight
from takuban.rules.records import Record
from takuban.rules.ruleset import Ruleset
from takuban.rules.scenarios import Scenario, cast_of, needs_scenario

Step = Literal["mythos", "reward", "healing"]

_PASSING = ("hp", "mp", "max_san")


class Part(Record, frozen=True, kw_only=True):
    """Its id is the investigator's. It lasts as long as the scenario."""

    kind = "part"

    first_scenario: bool
    at_start: Standing
    # The sheet when play stopped and the ending began.
    after_play: Standing | None = None
    # Dead, or gone for good: the ending passes them by.
    lost: bool = False
    # The steps of the ending that are made once, and have been.
    done: tuple[Step, ...] = ()


def parts_of(state: State, scenario: Scenario) -> list[tuple[Investigator, Part]]:
    parts, sheets = state.records(Part), state.records(Investigator)
    return [(sheets[one.id], parts[one.id]) for one in cast_of(state, scenario) if one.id in parts]


def join(draft: Draft, investigator: Investigator) -> None:
    if draft.find(Part, investigator.id):
        return
    at_start = standing_of(draft.rules, investigator)
    draft.put(Part(id=investigator.id, first_scenario=not is_continuing(investigator), at_start=at_start))
    begun = at_scenario_start(draft.rules, investigator)
    draft.put(gains.with_growth(begun, marks=tuple(investigator.growth.due())))


def follow_renaming(draft: Draft, actor: str, old: str, new: str) -> None:
    """A skill's earlier values go with its new name, or they would pass for a gain."""

    def moved(standing: Standing) -> Standing:
        return {new if key == old else key: value for key, value in standing.items()}

    if part := draft.find(Part, actor):
        after_play = part.after_play and moved(part.after_play)
        draft.put(replace(part, at_start=moved(part.at_start), after_play=after_play))


def stop_play(draft: Draft) -> None:
    """Open the ending. The sheets as they are now are its "before"."""
    scenario = needs_scenario(draft)
    end_any_fight(draft)
    draft.put(replace(scenario, stage="ending"))
    for investigator, part in parts_of(draft, scenario):
        if not part.done:
            now = standing_of(draft.rules, investigator)
            draft.put(replace(part, after_play=now, lost=now.get("hp", 1) <= 0 or now.get("san") == 0))


def finish(draft: Draft, scenario: Scenario) -> None:
    for investigator, part in parts_of(draft, scenario):
        item = HistoryItem(
            title=scenario.title,
            date=scenario.ended_on,
            facts=story(draft.rules, scenario, investigator, part),
        )
        finished = gains.with_growth(
            at_scenario_end(investigator),
            marks=tuple(replace(mark, hidden=False) for mark in investigator.growth.due()),
            scenarios_finished=investigator.growth.scenarios_finished + (not part.lost),
            maddened=False,
            grown_between=False,
        )
        draft.put(replace(finished, history=(*investigator.history, item)))
    for part in draft.records(Part).values():
        draft.delete(part)


def story(rules: Ruleset, scenario: Scenario, investigator: Investigator, part: Part) -> tuple[Fact, ...]:
    """What the history says: how they came out of it, and what has changed since it began."""
    facts = [] if scenario.title else [fact("scenario.numbered", number=scenario.number)]
    facts.append(fact("ending.lost") if part.lost else fact("ending.survived"))
    if investigator.growth.maddened:
        facts.append(fact("ending.maddened"))
    illnesses = investigator.sanity.illnesses
    facts += [fact("insanity.stays", symptom=one.symptom) for one in illnesses if one.stage == "after_effect"]
    changes = differences(rules, investigator, part.at_start)
    return (*facts, *(one.fact() for one in changes if one.key not in _PASSING))
