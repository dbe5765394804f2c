"""Using the map with the mouse."""

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from tests.ui.driver import settle

LEFT = Qt.MouseButton.LeftButton
PLAIN = Qt.KeyboardModifier.NoModifier
SHIFT = Qt.KeyboardModifier.ShiftModifier


def centre(canvas, cell):
    return canvas.view.rect(cell).center().toPoint()


def drop(widget, data, position):
    """The offscreen platform runs no drags, so this sends what the end of one would."""
    action = Qt.DropAction.CopyAction
    entering = QDragEnterEvent(QPointF(position), action, data, LEFT, PLAIN)
    QApplication.sendEvent(widget, entering)
    assert entering.isAccepted()
    QApplication.sendEvent(widget, QDropEvent(QPointF(position), action, data, LEFT, PLAIN))
    settle()


def place(app, name, cell):
    """Drag a character from the roster to a cell."""
    canvas, model = app.tab("map").canvas, app.window.workspace.roster.model
    drop(canvas, model.mimeData([model.index_of(app.character(name).id)]), centre(canvas, cell))


def drag(canvas, start, end, modifier=PLAIN, button=LEFT):
    start, end = (centre(canvas, one) if isinstance(one, tuple) else one for one in (start, end))
    QTest.mousePress(canvas, button, modifier, start)
    QTest.mouseMove(canvas, (start + end) / 2)
    QTest.mouseMove(canvas, end)
    canvas.repaint()
    QTest.mouseRelease(canvas, button, modifier, end)
    settle()


def cells(app):
    """Where each character stands, by name."""
    return {figure.name: figure.token.cell for figure in app.tab("map").canvas.scene.figures}
