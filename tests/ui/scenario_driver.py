"""Short cuts through the Scenario tab."""

from PySide6.QtWidgets import QAbstractButton, QLabel

from tests.ui.driver import fill, settle


def begin(app, title):
    app.menu("scenario")
    fill(app.find("scenario_title"), title)


def card(app, name):
    return app.find(f"card.{app.character(name).id}")


def words(widget):
    settle()
    parts = [*widget.findChildren(QLabel), *widget.findChildren(QAbstractButton)]
    return "\n".join(part.text() for part in parts if part.isVisible())


def go(app, *faces):
    """Press the page's main button, with the app's dice set to show these faces."""
    app.load_dice(*faces)
    app.click("go")


def pick(app, *skills):
    for skill in skills:
        fill(app.find("skill_search"), skill)
