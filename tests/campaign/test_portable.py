import sys
from pathlib import Path

from takuban.campaign.backups import Backups, latest_sound
from takuban.campaign.folder import DataFolder
from takuban.rules.ruleset_files import built_in


def test_a_portable_copy_keeps_its_data_beside_itself_wherever_it_moves(tmp_path, monkeypatch):
    def start_from(home):
        monkeypatch.setattr(sys, "executable", str(home / "Takuban.exe"))
        return DataFolder()

    monkeypatch.setattr(sys, "frozen", True, raising=False)
    (tmp_path / "E").mkdir()
    (tmp_path / "E" / "portable.txt").touch()
    folder = start_from(tmp_path / "E")
    campaign = folder.new_campaign(built_in("coc6"), "Game")
    folder.note_opened(campaign)
    Backups(folder, campaign).take()
    campaign.close()

    (tmp_path / "E").rename(tmp_path / "F")
    folder = start_from(tmp_path / "F")
    last = Path(folder.preferences.recent[0].path)
    assert last == tmp_path / "F" / "data" / "campaigns" / "Game.takuban"
    assert latest_sound(folder, last).path.is_relative_to(tmp_path / "F")
