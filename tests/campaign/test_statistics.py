import pytest

from takuban.campaign.log import Logged
from takuban.campaign.statistics import Count, FaceGroup, Statistics, chance_of_such_unevenness
from takuban.common.facts import verbatim
from takuban.dice.results import Die, Roll
from takuban.dice.source import generator
from takuban.render.statistics import fairness, luck
from takuban.rules.records import Entry


def tally_of(*rolls):
    statistics = Statistics()
    statistics.add([Logged(1, 0.0, False, Entry(title=verbatim(""), rolls=rolls))])
    return statistics.tally([None], ["app", "real"], with_undone=False)


def test_a_face_set_by_hand_counts_neither_as_a_die_nor_as_a_check():
    roll = Roll(dice=(Die(6, 6, "corrected"), Die(6, 2)), success=True, expected=(0.5, 0, 0))
    tally = tally_of(roll)
    assert (tally.faces, tally.checks) == ({6: {2: 1}}, 0)


def test_groups_of_faces_cover_a_die_that_ten_does_not_divide():
    groups = tally_of(Roll(dice=tuple(Die(37, face) for face in range(1, 38)))).face_groups(37)
    assert [face for group in groups for face in group.faces] == list(range(1, 38))
    assert [group.seen for group in groups] == [group.expected for group in groups]


def test_unevenness_agrees_with_the_table_of_chi_square():
    # 15.0 with five degrees of freedom.
    groups = [FaceGroup(range(1), seen, 30) for seen in (45, 15, 30, 30, 30, 30)]
    assert chance_of_such_unevenness(groups) == pytest.approx(0.0104, abs=0.0005)


@pytest.mark.parametrize(
    ("count", "loaded", "verdict"), [(20, 0, "Too few"), (600, 0, "Nothing"), (600, 80, "Unusually")]
)
def test_fairness_in_words(count, loaded, verdict):
    generate = generator(1)
    dice = [Die(6, generate(6)) for _ in range(count)] + [Die(6, 6)] * loaded
    assert fairness(tally_of(Roll(dice=tuple(dice))).face_groups(6)).startswith(verdict)


@pytest.mark.parametrize(
    ("trials", "successes", "verdict"),
    [(10, 10, "Too few"), (100, 59, "As chance"), (100, 60, "Luckier"), (100, 40, "Unluckier")],
)
def test_luck_in_words(trials, successes, verdict):
    count = Count()
    for at in range(trials):
        count.add_trial(at < successes, 0.5)
    assert luck(count).startswith(verdict)
