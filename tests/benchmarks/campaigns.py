"""Campaigns to measure on. The usual one has 30 characters, 10 maps and 10,000 log entries."""

import random
from itertools import cycle, islice

from takuban.campaign import maps, roster
from takuban.campaign.campaign import Campaign
from takuban.dice.source import Dice, Source, generator
from takuban.rules.coc6.investigator import CHARACTERISTICS, Investigator, Skill
from takuban.rules.coc6.sheet_settings import SKILLS
from takuban.rules.draft import Draft
from takuban.rules.grid import WALL, Map
from takuban.rules.ruleset_files import built_in
from takuban.rules.tray import TrayCommand

COMMANDS = ("目星", "聞き耳+10", "1D6+{DB} 殴る", "CCB<=55 【図書館】", "S心理学", "sc 0/1D3", "3D6", "DEX*5")


def make_campaign(path, times=1):
    pick, rules = random.Random(times), built_in("tiantang")
    campaign = Campaign.create(path, rules, "Usual")
    cast = [
        Investigator(
            name=f"探索者 {number}",
            role="player" if number < 6 * times else "npc",
            characteristics={name: pick.randint(8, 17) for name in CHARACTERISTICS},
            skills={
                key: Skill(occupation=pick.randint(10, 40)) for key in pick.sample(list(rules[SKILLS]), 14)
            },
        )
        for number in range(30 * times)
    ]
    roster.add(campaign, cast)
    for number in range(10 * times):
        board = Map(name=f"Map {number}", order=number, columns=30, rows=20)
        cells = pick.sample(list(board.cells()), 120)
        standing = zip((one.id for one in pick.sample(cast, 20)), cells, strict=False)
        maps.place(campaign, board.painted("ground", cells[20:], WALL), dict(standing))
    entries = []
    for number, text in enumerate(islice(cycle(COMMANDS), 1_000)):
        draft = Draft(campaign)
        TrayCommand(text=text, actors=(pick.choice(cast[:6]).id,)).run(draft, Dice(Source(generator(number))))
        entries += draft.entries
    with campaign.atomically():
        for entry in islice(cycle(entries), 10_000 * times):
            campaign.log.append(entry)
    campaign.remember("backup_owed", False)
    campaign.close()
    return path
