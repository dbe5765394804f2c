"""A table to play at, and every kind of action. A new kind gets a line in `ACTIONS`."""

from msgspec.structs import replace

from takuban.campaign import auditing, maps, notes, roster, scenarios, sheets, shelves, templates, timekeeping
from takuban.campaign.campaign import Campaign
from takuban.campaign.rolling import Rolling
from takuban.common.facts import fact, verbatim
from takuban.dice.source import generator
from takuban.rules.cast import roster_of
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
from takuban.rules.fights.state import Fight
from takuban.rules.fights.steps import Begin, End, Join, Leave, NextRound
from takuban.rules.fights.view import view_of
from takuban.rules.grid import WALL, Map, Token
from takuban.rules.notes import Note
from takuban.rules.npcs import Stamp, templates_of
from takuban.rules.ruleset import StoredRules
from takuban.rules.ruleset_files import amended, built_in
from takuban.rules.scenarios import Scenario
from takuban.rules.tray import TrayCommand
from tests.support import investigator

PARTY = ("aoi", "ren")


class Table:
    KINDS = (Investigator, Scenario, parts.Part, Clock, Reading, Map, Token, Note, Fight, StoredRules)

    def __init__(self, path, ruleset, seed, real_dice=False):
        is_new = not path.exists()
        self.campaign = Campaign.create(path, built_in(ruleset)) if is_new else Campaign.open(path)
        self.rolling = Rolling(self.campaign, generator(seed))
        self.rolling.real_dice = real_dice
        if is_new:
            self._seat_party()

    def _seat_party(self):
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

    def reopen(self):
        self.campaign.close()
        self.campaign = Campaign.open(self.campaign.file.path)
        earlier, self.rolling = self.rolling, Rolling(self.campaign, self.rolling.generate)
        self.rolling.real_dice = earlier.real_dice

    def sheet(self, who):
        return self.campaign.find(Investigator, who)

    def first(self, kind):
        """One record of this kind, if there is any."""
        return [record for _, record in sorted(self.campaign.records(kind).items())[:1]]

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
            *(dict(self.campaign.records(kind)) for kind in self.KINDS[1:]),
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
    "wall": lambda t, who, other: [
        maps.update(t.campaign, one.painted("ground", [(3, 3)], WALL), verbatim("wall"))
        for one in maps.maps_of(t.campaign)[:1]
    ],
    "begin a fight": lambda t, who, other: t.play(
        Begin(map=None, sides={who: "allies", other: "enemies"}, waiver="Agreed")
    ),
    "the fight's next step": lambda t, who, other: [
        t.play(view.next.procedure) for view in filter(None, [view_of(t.campaign)])
    ],
    "next round": lambda t, who, other: t.play(NextRound()),
    "leave the fight": lambda t, who, other: t.play(Leave(fighters=(other,))),
    "join the fight": lambda t, who, other: t.play(Join(sides={other: "enemies"})),
    "end the fight": lambda t, who, other: t.play(End()),
    "lift tokens": lambda t, who, other: [maps.lift(t.campaign, [one]) for one in t.first(Token)],
    "copy a map": lambda t, who, other: [maps.duplicate(t.campaign, one, "Copy") for one in t.first(Map)],
    "remove a map": lambda t, who, other: [maps.remove(t.campaign, one) for one in t.first(Map)],
    "note": lambda t, who, other: notes.add(t.campaign, Note(title="A letter")),
    "picture": lambda t, who, other: [
        notes.attach(t.campaign, one, [who.encode() * 9_000]) for one in t.first(Note)
    ],
    "remove a note": lambda t, who, other: [notes.remove(t.campaign, one) for one in t.first(Note)],
    "template": lambda t, who, other: templates.save(t.campaign, t.sheet(who)),
    "NPCs": lambda t, who, other: [
        t.play(Stamp.of(one, "Cultist", 2)) for one in templates_of(t.campaign)[:1]
    ],
    "reorder": lambda t, who, other: shelves.move(t.campaign, t.sheet(who), 1),
    "duplicate": lambda t, who, other: [
        shelves.duplicate(t.campaign, one) for one in roster_of(t.campaign)[:1]
    ],
    "archive": lambda t, who, other: [
        roster.remove(t.campaign, one, "archive") for one in roster_of(t.campaign)[2:3]
    ],
    "rename a skill": lambda t, who, other: sheets.rename_skill(t.campaign, t.sheet(who), "art", "art:Ink"),
    "new character": lambda t, who, other: roster.add(t.campaign, [investigator()]),
    "remove": lambda t, who, other: roster.remove(t.campaign, t.sheet(who)),
    "bring back": lambda t, who, other: [
        shelves.restore(t.campaign, one) for one in shelves.on_shelf(t.campaign, "bin")[:1]
    ],
}
