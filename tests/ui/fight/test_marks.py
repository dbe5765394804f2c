import pytest

from tests.fights import ghoul, hero
from tests.ui.fight_driver import Battle
from tests.ui.map_driver import place


@pytest.mark.parametrize(
    "lanes", [(2, 2, 2, 2, 2, 2), (2, 2, 1, 2, 3, 4), (2, 2, 1, 1, 3, 3), (4, 3, 3, 2, 0, 0)]
)
def test_the_chance_covers_no_figure_and_no_hit_points(table, lanes):
    cast = (hero("Aoi", 14, {"handgun": 45}, ["revolver_38"]), hero("Ren", 10), ghoul("A"), ghoul("B", 12))
    cast += (hero("Mio, who has a long name", 9), hero("Sora, who has one too", 8))
    fight = Battle(table(*cast, rules="action-points"))
    for one, lane in zip(cast, lanes, strict=True):
        place(fight.app, one.name, (lane, 0))
    fight.app.click("fight")
    fight.pick("Aoi")
    canvas = fight.canvas
    for target in "AB":
        fight.aim(target)
        canvas.grab()
        plate = fight.panel.marks.chance_plate
        assert canvas.rect().contains(plate.toRect())
        assert not plate.isEmpty()
        assert not [
            part for spot in canvas.spots() for part in canvas.figures.extent(spot) if plate.intersects(part)
        ]
