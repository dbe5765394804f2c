"""Typing Japanese and Chinese on a Linux desktop that uses Fcitx.

PySide's Qt has no plugin for it, and would take Latin letters only. Fcitx 5 also answers as IBus's portal.
"""

from collections.abc import Mapping


def fcitx_as_ibus(environment: Mapping[str, str]) -> dict[str, str]:
    """The variables to set before Qt starts."""
    asked = environment.get("QT_IM_MODULE")
    # Unless told otherwise, Qt on Wayland leaves it to the compositor.
    if not asked and "WAYLAND_DISPLAY" not in environment:
        asked = environment.get("XMODIFIERS")
    return {"QT_IM_MODULE": "ibus", "IBUS_USE_PORTAL": "1"} if "fcitx" in (asked or "") else {}
