import pytest
from hypothesis import given
from hypothesis import strategies as st

from takuban.rules.grid import DIFFICULT, WALL, Map, Token, Zone, cell_name
from takuban.rules.paths import Ways, line_between, steps_apart, steps_between, wall_between
from takuban.rules.ruleset_files import amended, built_in

RULES = built_in("coc6")
LONG_DIAGONALS = amended(RULES, {"map.diagonal_steps": 2})

cells = st.tuples(st.integers(0, 9), st.integers(0, 9))


def drawn(*rows):
    values = bytes({"#": WALL, "~": DIFFICULT}.get(mark, 0) for row in rows for mark in row)
    return Map(columns=len(rows[0]), rows=len(rows)).with_layer("ground", values)


@given(cells, cells, st.sampled_from([RULES, LONG_DIAGONALS]))
def test_on_open_ground_the_way_is_as_long_as_the_distance(start, end, rules):
    assert Ways(rules, Map(columns=10, rows=10), start).to(end).cost == steps_between(rules, start, end)


@given(cells, cells)
def test_a_line_is_unbroken_and_the_same_from_both_ends(start, end):
    line = line_between(start, end)
    assert (line[0], line[-1], len(line)) == (start, end, steps_between(RULES, start, end) + 1)
    assert line == line_between(end, start)[::-1]


def test_a_way_goes_around_a_wall_and_cuts_no_corner():
    way = Ways(RULES, drawn(".#.", ".#.", "..."), (0, 0)).to((2, 0))
    assert way.cells == ((0, 0), (0, 1), (0, 2), (1, 2), (2, 2), (2, 1), (2, 0))


def test_difficult_terrain_is_paid_for_or_avoided():
    assert Ways(RULES, drawn(".~~."), (0, 0)).within(4) == {(0, 0): 0, (1, 0): 2, (2, 0): 4}
    assert Ways(RULES, drawn(".~~.", "...."), (0, 0)).to((3, 0)).cost == 3


def test_a_large_token_does_not_fit_through_a_narrow_door():
    board = drawn("..#..", ".....", "..#..")
    assert Ways(RULES, board, (0, 0)).to((3, 0)).cost == 4
    assert Ways(RULES, board, (0, 0), size=2).to((3, 0)) is None


@pytest.mark.parametrize(
    ("rows", "end", "blocked"),
    [
        ((".#.",), (2, 0), True),
        (("...", ".#."), (2, 0), False),
        ((".#", "#."), (1, 1), True),
        ((".#", ".."), (1, 1), False),
    ],
)
def test_line_of_fire(rows, end, blocked):
    assert wall_between(drawn(*rows), (0, 0), end) is blocked


def test_tokens_are_as_near_as_their_nearest_cells():
    giant = Token(map="", character="", cell=(0, 0), size=3)
    assert steps_apart(RULES, giant, Token(map="", character="", cell=(4, 1))) == 2


def test_resizing_and_removing_a_zone_keep_the_rest_in_place():
    board = Map(columns=3, rows=2, zones=(Zone("a"), Zone("b"))).with_layer(
        "zoning", bytes([1, 2, 0, 0, 2, 1])
    )
    assert board.resized(2, 3).layer("zoning") == bytes([1, 2, 0, 2, 0, 0])
    assert board.without_zone(1).zone_at((1, 1)) == Zone("b")
    assert board.without_zone(1).zone_at((0, 0)) is None


def test_cell_names():
    assert [cell_name(cell) for cell in ((0, 0), (25, 6), (26, 11))] == ["A1", "Z7", "AA12"]
