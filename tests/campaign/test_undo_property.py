"""Undoing any run of actions restores every sheet exactly. A new kind of action gets a line in `ACTIONS`."""

from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from takuban.campaign import auditing, maps, roster, scenarios, timekeeping
from takuban.campaign.campaign import Campaign
from takuban.campaign.rolling import Rolling
from takuban.common.facts import fact
from takuban.common.messages import Refusal
from takuban.dice.source import generator
from takuban.rules.clock import Clock
from takuban.rules.coc6.aid.healing import Damage, Heal
from takuban.rules.coc6.aid.interference import Interfere
from takuban.rules.coc6.aid.psychology import AnswerReading, Reading, ReadSomeone
from takuban.rules.coc6.creation import RollCharacteristics, RollWealth
from takuban.rules.coc6.growth import marks, parts
from takuban.rules.coc6.growth.between import GrowBetween
from takuban.rules.coc6.growth.ending import AwardMythos, Lesson, Rest, RewardSan, RollMarks
from takuban.rules.coc6.growth.state import Mark
from takuban.rules.coc6.growth.university import RollYears, Study, extras_of
from takuban.rules.coc6.investigator import Investigator
from takuban.rules.coc6.magic import UseMagic
from takuban.rules.coc6.possessions import Magic
from takuban.rules.coc6.sanity.care import Psychoanalyse, ResetLosses, SetDistance, Slap, Treat
from takuban.rules.coc6.weapon_settings import WEAPONS
from takuban.rules.coc6.weapons import RollAttack, RollDamage
from takuban.rules.countdown import HOUR, Countdown, Elapsed
from takuban.rules.grid import Map, Token
from takuban.rules.ruleset import StoredRules
from takuban.rules.ruleset_files import amended, built_in
from takuban.rules.scenarios import Scenario
from takuban.rules.tray import TrayCommand
from tests.support import investigator

PARTY = ("aoi", "ren")


class Table:
    def __init__(self, path, ruleset, seed, real_dice=False):
        self.campaign = Campaign.create(path, built_in(ruleset))
        self.rolling = Rolling(self.campaign, generator(seed))
        self.rolling.real_dice = real_dice
        gun = replace(
            next(one for one in self.campaign.rules[WEAPONS].values() if one.kind == "firearm"), id="gun"
        )
        tome = Magic(id="tome", kind="tome", name="Notes", mp="1D3", san="1D4", mythos=3)
        totals = {"psychoanalysis": 80, "first_aid": 80, "spot_hidden": 85}
        roster.add(
            self.campaign,
            [
                investigator(totals, id=one, occupation="hacker", weapons=(gun,), magic=(tome,))
                for one in PARTY
            ],
        )

    def sheet(self, who):
        return self.campaign.find(Investigator, who)

    def play(self, procedure):
        self.rolling.play(procedure)
        while self.rolling.pending:
            self.rolling.supply({})

    def type(self, text, *actors):
        self.play(TrayCommand(text=text, actors=actors))

    def edit(self, change):
        with self.campaign.edit(fact("undo.edit", what="test")) as draft:
            change(draft)

    def study(self, who):
        sheet = self.sheet(who)
        lists = extras_of(self.campaign.rules, sheet, good=any(sheet.growth.university_years[:1]))
        self.play(Study(character=who, skills=("law", "history"), extras=tuple(ids[0] for ids in lists)))

    def state(self):
        """Everything, except that a creation roll stays on its sheet when it is undone."""
        sheets = {
            key: replace(
                sheet, creation_rolls=tuple(roll for roll in sheet.creation_rolls if not roll.undone)
            )
            for key, sheet in self.campaign.records(Investigator).items()
        }
        return [
            sheets,
            *(
                dict(self.campaign.records(kind))
                for kind in (Scenario, parts.Part, Clock, Reading, Map, Token, StoredRules)
            ),
        ]


# In an order in which each finds something to do.
ACTIONS = {
    "begin": lambda t, who, other: scenarios.begin(t.campaign, "The Manor", PARTY),
    "retitle": lambda t, who, other: scenarios.revise(t.campaign, "The Cellar", PARTY),
    "checks": lambda t, who, other: t.type("x8 Fist", *PARTY),
    "interfere": lambda t, who, other: t.play(Interfere(actor=who, target=other, skill="spot_hidden")),
    "psychology": lambda t, who, other: t.play(ReadSomeone(askers=(who,), question="Is he lying?")),
    "answer": lambda t, who, other: t.play(AnswerReading(asker=who, answer="Yes")),
    "party SAN": lambda t, who, other: t.type("sc 1D4+12/2D6+12", *PARTY),
    "psychoanalysis": lambda t, who, other: t.play(Psychoanalyse(analyst=other, patient=who)),
    "slap": lambda t, who, other: t.play(Slap(patient=who)),
    "reset": lambda t, who, other: t.play(ResetLosses(targets=PARTY)),
    "distance": lambda t, who, other: t.play(SetDistance(target=who, distance=1)),
    "temporary": lambda t, who, other: t.type(".ti", who),
    "indefinite": lambda t, who, other: t.type(".li", who),
    "damage": lambda t, who, other: t.play(Damage(targets=(who,), amount="1D6+1")),
    "first aid": lambda t, who, other: t.play(Heal(healer=other, patient=who, skill="first_aid")),
    "attack": lambda t, who, other: t.play(RollAttack(character=who, weapon="gun")),
    "weapon damage": lambda t, who, other: t.play(RollDamage(character=who, weapon="gun")),
    "tome": lambda t, who, other: t.play(UseMagic(character=who, magic="tome")),
    "typed change": lambda t, who, other: t.type(":MP-1D3", who),
    "gauge": lambda t, who, other: roster.set_gauge(t.campaign, t.sheet(who), "hp", 1),
    "condition": lambda t, who, other: timekeeping.add_condition(
        t.campaign, PARTY, "Soaked", Countdown(HOUR)
    ),
    "clock": lambda t, who, other: timekeeping.move_clock(t.campaign, Elapsed(30 * HOUR)),
    "set the clock": lambda t, who, other: timekeeping.set_clock(t.campaign, HOUR),
    "end a condition": lambda t, who, other: [
        timekeeping.retime_status(t.campaign, who, status, None)
        for status in t.campaign.rules.engine.statuses(t.campaign.rules, t.sheet(who))[-1:]
    ],
    "add a mark": lambda t, who, other: t.edit(
        lambda draft: marks.add_mark(draft, who, Mark("law", "fumble"))
    ),
    "strike marks": lambda t, who, other: t.edit(lambda draft: marks.strike_all(draft, other)),
    "typed growth": lambda t, who, other: t.type(".en Listen", who),
    "stop play": lambda t, who, other: t.edit(parts.stop_play),
    "growth": lambda t, who, other: t.play(RollMarks(characters=PARTY)),
    "Mythos": lambda t, who, other: t.play(AwardMythos(lessons={who: Lesson(60, True, True)})),
    "reward": lambda t, who, other: t.play(RewardSan(rewards=dict.fromkeys(PARTY, "1D6"))),
    "rest": lambda t, who, other: t.play(Rest(characters=PARTY, weeks=2)),
    "treatment": lambda t, who, other: t.play(Treat(patients=PARTY)),
    "finish": lambda t, who, other: scenarios.finish(t.campaign),
    "between": lambda t, who, other: t.play(GrowBetween(character=who, skills=("law", "spot_hidden"))),
    "years": lambda t, who, other: t.play(RollYears(character=who, years=2)),
    "study": lambda t, who, other: t.study(who),
    "reroll": lambda t, who, other: t.play(RollCharacteristics(character=who, which=("POW",))),
    "wealth": lambda t, who, other: t.play(RollWealth(character=who)),
    "edit": lambda t, who, other: roster.update(t.campaign, replace(t.sheet(who), name="Kei"), "name"),
    "house rule": lambda t, who, other: t.edit(
        lambda draft: draft.put(amended(draft.rules, {"growth.timing": "at_once"}).stored)
    ),
    "waiver": lambda t, who, other: [
        auditing.waive(t.campaign, t.sheet(who), finding, "Agreed")
        for finding in t.campaign.rules.engine.audit(t.campaign.rules, t.sheet(who))[:1]
    ],
    "pin": lambda t, who, other: roster.pin(t.campaign, t.sheet(who), "1D6"),
    "map": lambda t, who, other: maps.add(t.campaign, [Map(name="Hall")]),
    "token": lambda t, who, other: [
        maps.place(t.campaign, one, {who: (1, 2)}) for one in maps.maps_of(t.campaign)[:1]
    ],
    "new character": lambda t, who, other: roster.add(t.campaign, [investigator()]),
    "remove": lambda t, who, other: roster.remove(t.campaign, t.sheet(who)),
}


def played(table, actions):
    """The state at the start, and after each of the actions that became an undo step."""
    states, notices = [table.state()], []
    table.campaign.listeners.append(notices.append)
    for name, (who, other) in actions:
        notices.clear()
        with suppress(Refusal):
            ACTIONS[name](table, who, other)
        # A refusal that comes after some dice leaves the action waiting.
        counted = any(change.records or change.added_entries for change in notices)
        table.rolling.cancel()
        if counted:
            states.append(table.state())
        else:
            assert table.state() == states[-1], name
    return states


def check_undo_and_redo(table, states):
    for earlier in reversed(states[:-1]):
        table.campaign.undo()
        assert table.state() == earlier
    for later in states[1:]:
        table.campaign.redo()
        assert table.state() == later


def test_every_kind_of_action_is_one_step_that_undoes(tmp_path):
    table = Table(tmp_path / "all.takuban", "tiantang", 1)
    states = played(table, [(name, PARTY) for name in ACTIONS])
    assert len(states) == len(ACTIONS) + 1
    check_undo_and_redo(table, states)
    table.campaign.close()


@settings(max_examples=25)
@given(
    ruleset=st.sampled_from(["coc6", "tiantang", "action-points"]),
    seed=st.integers(0, 999),
    real_dice=st.booleans(),
    actions=st.lists(
        st.tuples(st.sampled_from(list(ACTIONS)), st.permutations(PARTY)), min_size=8, max_size=25
    ),
    opening=st.sampled_from([(), ("begin",), ("begin", "party SAN"), ("begin", "checks", "stop play")]),
)
def test_undoing_any_run_of_actions_restores_every_sheet(ruleset, seed, real_dice, actions, opening):
    with TemporaryDirectory() as folder:
        table = Table(Path(folder) / "run.takuban", ruleset, seed, real_dice)
        try:
            check_undo_and_redo(table, played(table, [*((name, PARTY) for name in opening), *actions]))
        finally:
            table.campaign.close()
