"""A template at a glance."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QIcon, QPainter, QPixmap
from PySide6.QtWidgets import QGridLayout, QScrollArea

from takuban.campaign.campaign import Campaign
from takuban.render.words import say
from takuban.rules.cast import name_of
from takuban.rules.records import Character
from takuban.ui.gallery import Gallery
from takuban.ui.widgets import painting
from takuban.ui.widgets.basics import STRETCH, ElidedLabel, column, frame, label

# Enough for a list's icon on a screen at 200%.
_ICON_PIXELS = 56


def portrait_icon(gallery: Gallery, template: Character) -> QIcon:
    pixmap = QPixmap(_ICON_PIXELS, _ICON_PIXELS)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter, painting.smooth(painter):
        picture = gallery.face(template.portrait)
        painting.draw_portrait(painter, QRectF(pixmap.rect()), template.name, template.colour, picture)
    icon = QIcon(pixmap)
    icon.addPixmap(pixmap, QIcon.Mode.Selected)
    return icon


class Preview(QScrollArea):
    def __init__(self) -> None:
        super().__init__(widgetResizable=True)
        self.setObjectName("template_preview")
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)

    def show_template(self, campaign: Campaign, template: Character) -> None:
        grid = QGridLayout()
        grid.setHorizontalSpacing(12)
        grid.setColumnStretch(1, 1)
        for line, (title, parts) in enumerate(campaign.rules.engine.stat_lines(campaign.rules, template)):
            grid.addWidget(label(say(title), "muted"), line, 0, Qt.AlignmentFlag.AlignTop)
            grid.addWidget(label(" · ".join(map(say, parts)), wrap=True), line, 1)
        name, notes = (
            ElidedLabel(say(name_of(template)), "heading"),
            label(template.notes, "muted", wrap=True),
        )
        self.setWidget(frame(column(name, grid, notes, STRETCH, gap=10, margin=14), "card"))
