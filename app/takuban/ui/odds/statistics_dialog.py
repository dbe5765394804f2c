"""How the table's dice have fallen, beside what chance predicts."""

from collections.abc import Iterator

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QCheckBox, QComboBox, QHeaderView, QStackedWidget, QTableView, QWidget

from takuban.campaign.log import Logged
from takuban.campaign.notices import Change
from takuban.campaign.statistics import Statistics, Tally
from takuban.common.facts import fact
from takuban.common.messages import N_
from takuban.models.statistics import FIRST_GRADE_COLUMN, StatisticsModel
from takuban.render.bars import bars_of_faces
from takuban.render.odds import number
from takuban.render.statistics import fairness
from takuban.render.words import say, tr
from takuban.rules.cast import name_of, roster_of
from takuban.ui.desk import Desk
from takuban.ui.odds.chart import BarChart
from takuban.ui.widgets.basics import STRETCH, column, empty_view, frame, label, plain_tip, row, styled
from takuban.ui.widgets.dialogs import Dialog

_ORIGINS = {N_("All dice"): ("app", "real"), N_("The app's dice"): ("app",), N_("Real dice"): ("real",)}


def _dice_box(name: str) -> QComboBox:
    box = QComboBox()
    box.setObjectName(name)
    box.setAccessibleName(tr("Which dice"))
    box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
    return box


class StatisticsDialog(Dialog):
    def __init__(self, parent: QWidget, desk: Desk) -> None:
        origin = _dice_box("origin")
        origin.addItems([tr(name) for name in _ORIGINS])
        undone = QCheckBox(tr("Count undone rolls too"))
        undone.setObjectName("undone")
        undone.setToolTip(plain_tip(tr("Faces that were corrected by hand never count.")))
        pages = QStackedWidget()
        note = label(tr("In brackets: what chance predicts."), "caption")
        super().__init__(
            parent, tr("Dice statistics"), row(origin, undone, STRETCH, note, gap=12), (pages, 1)
        )
        self._desk, self._origin, self._undone, self._pages = desk, origin, undone, pages
        self._statistics = self._growing = Statistics()
        self._unread: Iterator[list[Logged]] = iter(())
        # Each row's actors, name and tally.
        self._rows: list[tuple[list[str | None], str, Tally]] = []
        self.model = StatisticsModel(self)
        self.table = self._make_table()
        self._sides = _dice_box("sides")
        self._mean = label(look="muted")
        self.chart = BarChart(lambda count: f"{count:,.0f}", least_step=1)
        self.verdict = label(look="strong", wrap=True)
        faces = row(self._sides, self._mean, STRETCH, gap=12)
        pages.addWidget(empty_view(tr("Reading the log…"), ""))
        pages.addWidget(
            empty_view(
                tr("No such dice have been rolled yet"), tr("Roll in the tray, and the figures appear here.")
            )
        )
        pages.addWidget(frame(column((self.table, 2), faces, (self.chart, 3), self.verdict)))
        self._timer = QTimer(self, singleShot=True, interval=0)
        self._timer.timeout.connect(self._read_page)
        origin.activated.connect(self._refresh)
        undone.clicked.connect(self._refresh)
        self.table.selectionModel().currentRowChanged.connect(self._offer_sides)
        self._sides.activated.connect(self._show_faces)
        desk.changed.connect(self._follow)
        self.setMinimumWidth(760)
        self.resize(820, 620)
        self._read_log()

    def _make_table(self) -> QTableView:
        table = styled(QTableView(showGrid=False, wordWrap=False), "listing")
        table.setTabKeyNavigation(False)
        table.setAccessibleName(tr("Dice statistics"))
        table.setModel(self.model)
        table.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        table.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        table.verticalHeader().hide()
        table.verticalHeader().setDefaultSectionSize(26)
        header = table.horizontalHeader()
        header.setDefaultAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter)
        header.setHighlightSections(False)
        header.setMinimumSectionSize(84)
        header.setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        header.setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        return table

    def _follow(self, change: Change) -> None:
        if change.added_entries or change.restruck_entries:
            self._read_log()

    def _read_log(self) -> None:
        self._growing, self._unread = Statistics(), self._desk.campaign.log.pages()
        self._timer.start()

    def _read_page(self) -> None:
        """One page for each turn of the event loop, so that a long log freezes nothing."""
        # The campaign may have been closed since the timer was started.
        if self._desk.signalsBlocked():
            return
        page = None
        with self._desk.guarded(flush=False):
            page = next(self._unread, None)
        if page:
            self._growing.add(page)
            self._timer.start()
        else:
            self._statistics = self._growing
            self._refresh()

    def _rollers(self) -> dict[str | None, str]:
        """The roster, then those who have left it, then the referee."""
        logged = self._statistics.names
        names: dict[str | None, str] = {one.id: say(name_of(one)) for one in roster_of(self._desk.campaign)}
        names |= {
            actor: name or say(fact("unnamed"))
            for actor, name in logged.items()
            if actor and actor not in names
        }
        return names | {None: tr(self._desk.rules.engine.referee)}

    def _refresh(self) -> None:
        at = self.table.currentIndex().row()
        chosen = self._rows[at][0] if at > 0 else None
        origins = list(_ORIGINS.values())[self._origin.currentIndex()]
        rollers = self._rollers()
        groups = [
            (list(rollers), tr("The whole table")),
            *(([actor], name) for actor, name in rollers.items()),
        ]
        self._rows = [
            (actors, name, tally)
            for actors, name in groups
            if (tally := self._statistics.tally(actors, origins, with_undone=self._undone.isChecked())).dice()
        ]
        self.model.show([(name, tally) for _, name, tally in self._rows])
        # Pools have no criticals or fumbles, whose columns would hold nothing but zeros.
        for grade in (1, 2):
            possible = any(tally.grades[grade].expected for _, _, tally in self._rows)
            self.table.setColumnHidden(FIRST_GRADE_COLUMN + grade, not possible)
        self._pages.setCurrentIndex(2 if self._rows else 1)
        self.table.selectRow(
            next((at for at, (actors, _, _) in enumerate(self._rows) if actors == chosen), 0)
        )

    def _offer_sides(self) -> None:
        faces = self._rows[self.table.currentIndex().row()][2].faces
        wanted = self._sides.currentData()
        self._sides.clear()
        for sides in sorted(faces):
            self._sides.addItem(f"D{sides} × {faces[sides].total():,}", sides)
        most_rolled = max(faces, key=lambda sides: faces[sides].total())
        self._sides.setCurrentIndex(self._sides.findData(wanted if wanted in faces else most_rolled))
        self._show_faces()

    def _show_faces(self) -> None:
        _, name, tally = self._rows[self.table.currentIndex().row()]
        sides = self._sides.currentData()
        groups = tally.face_groups(sides)
        self.chart.show_bars(bars_of_faces(groups), f"{name[:40]} · D{sides}")
        self._mean.setText(
            tr(
                "Average face {seen} ({expected})",
                seen=number(tally.mean_face(sides)),
                expected=number((sides + 1) / 2),
            )
        )
        self.verdict.setText(fairness(groups))
