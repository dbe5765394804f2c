"""The language and the theme: putting them into effect, and their menus."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QLibraryInfo, QLocale, QTranslator
from PySide6.QtGui import QActionGroup
from PySide6.QtWidgets import QApplication, QMenu

from takuban.render.catalogue import best_language
from takuban.render.words import LANGUAGE_NAMES, language, set_language, tr
from takuban.ui.menus import add_action
from takuban.ui.theme import apply_theme


def system_language() -> str:
    return best_language(QLocale.system().uiLanguages())


def apply_appearance(code: str, theme_mode: str) -> None:
    application = QApplication.instance()
    assert isinstance(application, QApplication)
    set_language(code)
    QLocale.setDefault(QLocale(code))
    # Qt's own words: the file dialog, and the menus of text fields.
    translator = application.findChild(QTranslator, "qtbase") or QTranslator(application)
    translator.setObjectName("qtbase")
    application.removeTranslator(translator)
    folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
    if code != "en" and translator.load(f"qtbase_{code}", folder):
        application.installTranslator(translator)
    apply_theme(application, theme_mode, code)


def add_language_menu(menu: QMenu, choose: Callable[[str], None]) -> None:
    # In English too, for someone who has landed in a language that they cannot read.
    title = "Language" if language() == "en" else f"{tr('Language')} (Language)"
    _add_choices(menu.addMenu(title), "language", LANGUAGE_NAMES, language(), choose)


def add_theme_menu(menu: QMenu, current: str, choose: Callable[[str], None]) -> None:
    themes = {"system": tr("Follow the system"), "light": tr("Light"), "dark": tr("Dark")}
    _add_choices(menu.addMenu(tr("Theme")), "theme", themes, current, choose)


def _add_choices(
    menu: QMenu, name: str, choices: dict[str, str], current: str, choose: Callable[[str], None]
) -> None:
    group = QActionGroup(menu)
    for key, text in choices.items():
        group.addAction(
            add_action(menu, text, partial(choose, key), name=f"{name}_{key}", checked=key == current)
        )
