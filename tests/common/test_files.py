import os
import stat

import pytest

from takuban.common.files import write_whole

posix_only = pytest.mark.skipif(os.name != "posix", reason="Needs POSIX limits, links and permissions")


@pytest.mark.parametrize("name", ["葵.pdf", "a" * 100])
def test_an_earlier_file_is_replaced_and_nothing_else_is_left(tmp_path, name):
    for content in (b"the earlier one", b"new"):
        write_whole(tmp_path / name, content)
    assert {one.name: one.read_bytes() for one in tmp_path.iterdir()} == {name: b"new"}


@posix_only
@pytest.mark.parametrize("before", [{}, {"sheet.pdf": b"the earlier one"}])
def test_a_write_that_runs_out_of_room_changes_nothing(tmp_path, before):
    resource = pytest.importorskip("resource")
    for name, content in before.items():
        (tmp_path / name).write_bytes(content)
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (1000, limits[1]))
    try:
        with pytest.raises(OSError, match="too large"):
            write_whole(tmp_path / "sheet.pdf", bytes(5000))
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert {one.name: one.read_bytes() for one in tmp_path.iterdir()} == before


@posix_only
def test_a_link_stays_a_link_and_a_private_file_stays_private(tmp_path):
    real, link = tmp_path / "real", tmp_path / "link"
    real.touch(0o600)
    link.symlink_to(real)
    write_whole(link, b"new")
    assert (link.is_symlink(), real.read_bytes(), stat.S_IMODE(real.stat().st_mode)) == (True, b"new", 0o600)
