"""A campaign's change notices, as a Qt signal."""

from PySide6.QtCore import QObject, Signal

from takuban.campaign.campaign import Campaign
from takuban.campaign.notices import Change


class Live(QObject):
    # Carries a `Change`.
    changed = Signal(object)

    def __init__(self, campaign: Campaign, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.campaign = campaign
        campaign.listeners.append(self._notify)

    def detach(self) -> None:
        if self._notify in self.campaign.listeners:
            self.campaign.listeners.remove(self._notify)

    def _notify(self, change: Change) -> None:
        self.changed.emit(change)
