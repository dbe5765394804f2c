"""What 500 tokens add to zooming and repainting a 100×100 map.

    python tests/benchmarks/map_speed.py

Each frame is one step of the wheel and a whole repaint of the Map tab's canvas, with every token in view.
The two maps take turns, and are timed by CPU time.
"""

import os
import random
import statistics
import sys
import tempfile
import time
from pathlib import Path

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")

from msgspec.structs import replace
from PySide6.QtGui import QColor, QImage, QLinearGradient, QPainter
from PySide6.QtWidgets import QApplication

from takuban.campaign import maps
from takuban.campaign.campaign import Campaign
from takuban.campaign.folder import DataFolder
from takuban.common.facts import verbatim
from takuban.render.pictures import encoded
from takuban.rules.coc6.investigator import Investigator
from takuban.rules.grid import Background, Map, block
from takuban.rules.ruleset_files import built_in
from takuban.ui.desk import Desk
from takuban.ui.map.canvas import Canvas
from takuban.ui.map.view import View
from takuban.ui.theme import apply_theme

SIDE = 100
TOKENS = 500
WANTED_RATIO = 3
CANVAS = (1366, 768)
SWEEPS = 6
STEPS = 20
# Where the tokens stand, and the pixels for a cell between which all of them are in view.
SPREADS = {
    "over the whole map": (block((0, 0), (SIDE - 1, SIDE - 1)), 5.0, 7.6),
    "crowded, with names": (block((28, 38), (71, 61)), 22.0, 31.0),
}


def sixteen_megapixels():
    image = QImage(4000, 4000, QImage.Format.Format_RGB32)
    gradient = QLinearGradient(0, 0, 4000, 4000)
    gradient.setColorAt(0, QColor("tan"))
    gradient.setColorAt(1, QColor("seagreen"))
    with QPainter(image) as painter:
        painter.fillRect(image.rect(), gradient)
    return encoded(image, b"jpeg")


def canvas_of(folder, cells, picture):
    campaign = Campaign.create(folder / f"{len(list(folder.glob('*.takuban')))}.takuban", built_in("coc6"))
    board = Map(columns=SIDE, rows=SIDE)
    if picture:
        board = replace(board, background=Background(campaign.file.add_picture(picture), 40))
        board = board.painted("fog", block((50, 0), (SIDE - 1, SIDE - 1)), 1)
    stats = {"CON": 12, "SIZ": 12}
    cast = [
        Investigator(name=f"Cultist {number}", colour=number, characteristics=stats, hp=number % 12 + 1)
        for number in range(len(cells))
    ]
    with campaign.edit(verbatim("")) as draft:
        for record in (board, *cast):
            draft.put(record)
    maps.place(campaign, board, {character.id: cell for character, cell in zip(cast, cells, strict=True)})
    canvas = Canvas(Desk(campaign, DataFolder(folder)))
    canvas.resize(*CANVAS)
    canvas.show()
    while canvas.desk.gallery.busy:
        QApplication.processEvents()
    QApplication.processEvents()
    return canvas


def sweep(canvas, smallest, largest):
    """The milliseconds of each frame, zooming in and out again, and of the sharp one at either end."""
    frames = []
    for step in (*range(STEPS), *range(STEPS, 0, -1)):
        side = smallest * (largest / smallest) ** (step / STEPS)
        started = time.process_time()
        canvas.look(View((CANVAS[0] - SIDE * side) / 2, (CANVAS[1] - SIDE * side) / 2, side, side))
        if step in (0, STEPS):
            canvas.settle()
        canvas.repaint()
        frames.append(1000 * (time.process_time() - started))
    return frames


def main():
    apply_theme(QApplication([]), "light", "en")
    missed = False
    with tempfile.TemporaryDirectory() as name:
        for ground, picture in (("plain", None), ("background and fog", sixteen_megapixels())):
            for spread, (room, smallest, largest) in SPREADS.items():
                cells = random.Random(1).sample(room, TOKENS)
                empty, full = (canvas_of(Path(name), own, picture) for own in ([], cells))
                frames = {empty: [], full: []}
                for _ in range(SWEEPS):
                    for canvas, times in frames.items():
                        times += sweep(canvas, smallest, largest)
                none, many = (statistics.mean(times) for times in frames.values())
                missed |= many > WANTED_RATIO * none
                worst = statistics.quantiles(frames[full], n=20)[-1]
                print(
                    f"{ground}, {spread}: {none:.1f} ms empty, {many:.1f} ms full, {many / none:.1f}× "
                    f"(95th percentile {worst:.1f} ms, slowest {max(frames[full]):.0f} ms)"
                )
                for canvas in frames:
                    canvas.desk.close()
                    canvas.desk.campaign.close()
                    canvas.close()
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
