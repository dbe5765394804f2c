import pytest
from msgspec.structs import replace

from takuban.campaign import auditing, roster
from takuban.campaign.rolling import Rolling
from takuban.common.messages import Refusal
from takuban.dice.source import generator
from takuban.render.words import say, speaking
from takuban.rules.coc6 import creation, derived
from takuban.rules.coc6.age import with_age
from takuban.rules.coc6.characteristics import as_rolled, with_change, with_characteristic
from takuban.rules.coc6.creation import RollCharacteristics, RollWealth
from takuban.rules.coc6.investigator import Investigator
from takuban.rules.coc6.skills import with_total
from takuban.rules.ruleset_files import amended, built_in
from tests.support import draft_of, investigator, run

NEW = Investigator(name="Lin", creation_step="roll")


def rolled(rules, character=NEW, faces=(3,) * 22, **options):
    draft = run(RollCharacteristics(character=character.id, **options), draft_of(rules, character), faces)
    return draft.get(Investigator, character.id)


def broken(rules, character):
    rules = built_in(rules) if isinstance(rules, str) else rules
    return [finding.setting for finding in rules.engine.audit(rules, character)]


@pytest.fixture
def table(new_campaign):
    campaign = new_campaign("tiantang")
    roster.add(campaign, [NEW])
    return campaign, Rolling(campaign, generator(1))


def test_each_characteristic_has_its_dice():
    values = rolled("coc6").characteristics
    assert values == {"STR": 9, "CON": 9, "POW": 9, "DEX": 9, "APP": 9, "SIZ": 12, "INT": 12, "EDU": 12}


def test_other_dice_are_a_setting():
    rules = amended(built_in("coc6"), {"characteristics.STR": "4D6KH3"})
    assert rolled(rules, faces=(1, 6, 5, 4), which=("STR",)).characteristics == {"STR": 15}


@pytest.mark.parametrize(
    ("values", "key", "expected"),
    [
        ({"CON": 12, "SIZ": 13}, "max_hp", 13),
        ({"CON": 12, "SIZ": 12}, "max_hp", 12),
        ({"POW": 14}, "max_mp", 14),
        ({"POW": 19}, "starting_san", 95),
        ({"POW": 20}, "starting_san", 99),
        ({"POW": 20}, "luck", 99),
        ({"INT": 13}, "idea", 65),
        ({"INT": 20}, "idea", 99),
        ({"EDU": 19}, "know", 95),
        ({"EDU": 21}, "know", 99),
    ],
)
def test_derived_values(values, key, expected):
    assert derived.derived(built_in("coc6"), investigator(characteristics=values), key) == expected


def test_mythos_lowers_maximum_san():
    assert derived.max_san(built_in("coc6"), investigator({"cthulhu_mythos": 12})) == 87


@pytest.mark.parametrize(
    ("low", "high", "bonus"),
    [
        (2, 12, "-1D6"),
        (13, 16, "-1D4"),
        (17, 24, "0"),
        (25, 32, "+1D4"),
        (33, 40, "+1D6"),
        (41, 56, "+2D6"),
        (57, 72, "+3D6"),
        (73, 88, "+4D6"),
    ],
)
def test_damage_bonus_at_both_ends_of_each_range(low, high, bonus):
    sheets = [investigator(characteristics={"STR": 1, "SIZ": build - 1}) for build in (low, high)]
    assert [derived.damage_bonus(built_in("coc6"), sheet) for sheet in sheets] == [bonus, bonus]


def test_three_rerolls_of_any_characteristics_and_no_fourth():
    character = rolled("shenmao")
    for name in ("STR", "STR", "APP"):
        character = rolled("shenmao", character, (4, 4, 4), which=(name,))
    assert (creation.rerolls_left(built_in("shenmao"), character), broken("shenmao", character)) == (0, [])
    character = rolled("shenmao", character, (1, 1, 1), which=("STR",))
    assert character.characteristics["STR"] == 3
    assert (broken("shenmao", character), broken("coc6", character)) == (["creation.rerolls"], [])


def test_an_undone_roll_stays_and_counts(table):
    campaign, rolling = table
    rolling.play(RollCharacteristics(character=NEW.id))
    first = campaign.find(Investigator, NEW.id).characteristics
    rolling.play(RollCharacteristics(character=NEW.id, which=("STR",)))
    campaign.undo()
    character = campaign.find(Investigator, NEW.id)
    assert (character.characteristics, character.creation_rolls[-1].undone) == (first, True)
    assert creation.rerolls_used(character) == 1
    campaign.undo()
    rolling.play(RollCharacteristics(character=NEW.id))
    character = campaign.find(Investigator, NEW.id)
    assert creation.rerolls_used(character) == 9
    assert [one.setting for one in auditing.review(campaign, character).open] == ["creation.rerolls"]


def test_correcting_a_face_is_no_reroll_but_shows(table):
    campaign, rolling = table
    rolling.play(RollCharacteristics(character=NEW.id))
    throw = rolling.amendable()[1].throws[0]
    rolling.amend({throw.key: throw.face % 6 + 1})
    character = campaign.find(Investigator, NEW.id)
    assert [
        (roll.subject, roll.undone) for roll in character.creation_rolls if roll.subject in ("STR", "CON")
    ] == [("STR", True), ("CON", False), ("STR", False)]
    review = auditing.review(campaign, character)
    assert (creation.rerolls_used(character), review.open) == (0, ())
    assert [say(one.message) for one in review.unchecked] == ["The faces for STR were entered by hand."]


def test_a_value_typed_over_a_roll_is_a_finding_until_creation_is_over():
    character = rolled("coc6")
    assert broken("coc6", with_characteristic(character, "POW", 10)) == ["characteristics.POW"]
    in_play = with_characteristic(replace(character, creation_step=None), "POW", 10)
    assert (broken("coc6", in_play), as_rolled(in_play).characteristics["POW"]) == ([], 9)


def test_a_reroll_keeps_what_age_gave():
    aged = with_change(rolled("coc6"), "EDU", 1, "age")
    assert rolled("coc6", aged, (6, 6, 6), which=("EDU",)).characteristics["EDU"] == 22


def test_swapping_two_characteristics():
    rules = amended(built_in("coc6"), {"creation.swaps": 1})
    once = creation.swapped(rolled(rules, faces=(1,) * 22), "STR", "SIZ")
    assert (once.characteristics["STR"], once.characteristics["SIZ"]) == (8, 3)
    assert (broken(rules, once), broken("coc6", once)) == ([], ["creation.swaps"])
    assert creation.rerolls_used(once) == 0
    assert broken(rules, rolled(rules, once, (2, 2, 2), which=("STR",))) == []
    assert broken(rules, creation.swapped(once, "CON", "DEX")) == ["creation.swaps"]
    with pytest.raises(Refusal, match="two different"):
        creation.swapped(once, "STR", "STR")


@pytest.mark.parametrize(
    ("faces", "income"), [((1, 1, 1), "150万円"), ((3, 4, 4), "600万円"), ((6, 6, 6), "5000万円")]
)
def test_wealth(faces, income):
    draft = run(RollWealth(character=NEW.id), draft_of("shenmao", NEW), faces)
    character = draft.get(Investigator, NEW.id)
    with speaking("ja"):
        assert say(creation.income(draft.rules, character.wealth)) == income
    assert broken("shenmao", character) == []
    again = run(RollWealth(character=NEW.id), draft, faces).get(Investigator, NEW.id)
    assert (broken("shenmao", again), broken("coc6", again)) == (["wealth.rerolls"], [])


def test_the_steps_follow_the_rules():
    assert creation.steps(built_in("coc6")) == ["roll", "reroll", "occupation", "points", "background"]
    buying = amended(built_in("tiantang"), {"creation.method": "buy"})
    assert creation.steps(buying) == ["roll", "wealth", "occupation", "points", "background"]


def test_finishing_hides_no_finding_and_leaves_each_one_mendable():
    rules = built_in("shenmao")
    typed = with_total(rules, with_characteristic(rolled(rules), "POW", 18), "listen", 80)
    done = creation.finished(rules, typed)
    assert broken(rules, done) == ["characteristics.POW", "points.cap"]
    assert broken(rules, with_total(rules, with_characteristic(done, "POW", 9), "listen", 75)) == []


def test_a_total_raised_after_finishing_may_be_growth():
    rules = built_in("shenmao")
    done = creation.finished(rules, with_total(rules, rolled(rules), "listen", 75))
    assert broken(rules, with_total(rules, done, "listen", 82)) == []


@pytest.mark.parametrize(
    ("rules", "years", "education"),
    [("coc6", 27, 12), ("coc6", 28, 13), ("coc6", 48, 15), ("shenmao", 48, 12)],
)
def test_edu_follows_the_age_during_creation(rules, years, education):
    older = with_age(built_in(rules), rolled(rules), 90)
    assert with_age(built_in(rules), older, years).characteristics["EDU"] == education
