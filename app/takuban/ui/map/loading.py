"""What the map says while a large background is being decoded. Play goes on under it."""

from PySide6.QtWidgets import QFrame, QProgressBar

from takuban.render.words import tr
from takuban.ui import theme
from takuban.ui.map.board import Board
from takuban.ui.widgets.basics import button, label, row, styled

_BAR_WIDTH = 90


class LoadingStrip(QFrame):
    def __init__(self, board: Board) -> None:
        super().__init__(board)
        styled(self, "card")
        self.setObjectName("loading_picture")
        self._board = board
        self._words = label(look="muted")
        # A decoder tells nothing of how far it has got.
        self._bar = QProgressBar(maximum=0, textVisible=False)
        self._bar.setFixedWidth(_BAR_WIDTH)
        self._button = button("", self._toggle, "chip", name="toggle_picture")
        self.setLayout(row(self._words, self._bar, self._button, margin=(12, 5, 6, 5)))
        board.background_changed.connect(self._refresh)
        board.view_changed.connect(self._place)
        self._refresh()

    def _toggle(self) -> None:
        self._board.skip_background(not self._board.skips_background)

    def _refresh(self) -> None:
        skipped = self._board.skips_background
        self._words.setText(tr("The picture was not loaded.") if skipped else tr("Preparing the picture…"))
        self._button.setText(tr("Load it") if skipped else tr("Cancel"))
        self._bar.setHidden(skipped)
        self.setVisible(skipped or self._board.awaits_background)
        self._place()

    def _place(self) -> None:
        if not self.isHidden():
            self.adjustSize()
            self.move((self._board.width() - self.width()) // 2, theme.GAP)
