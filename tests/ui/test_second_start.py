import os
import subprocess
import sys

OTHER_TAKUBAN = """
import pathlib, sys
from takuban.campaign.campaign import Campaign
from takuban.store.file import is_campaign_file

campaign = Campaign.open(pathlib.Path(sys.argv[1]))
# As when its own file is dropped on the window, which must not cost it the lock.
print(is_campaign_file(campaign.file.path), flush=True)
sys.stdin.read()
"""


def test_a_campaign_that_another_takuban_has_open_is_refused_until_that_one_ends(launch, new_campaign):
    campaign = new_campaign()
    campaign.close()
    with subprocess.Popen(
        [sys.executable, "-c", OTHER_TAKUBAN, campaign.file.path],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)},
    ) as other:
        assert other.stdout.readline().strip() == b"True"
        window = launch(campaign.file.path).window
        assert window.campaign is None
        assert "in use by another program" in window.toast.notice.text
        other.kill()
    window.opener.open_paths([campaign.file.path])
    assert window.campaign.info.title == "Test"
