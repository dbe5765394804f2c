"""run.py's decisions, with pip and apt stood in for. CI runs it for real."""

import ast
import io
import re
import shutil
import subprocess
import sys
import threading
import tomllib
from importlib import metadata
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

import run

PROJECT = tomllib.loads((run.ROOT / "pyproject.toml").read_text(encoding="utf-8"))
FOR_THE_APP = PROJECT["project"]["dependencies"] + PROJECT["dependency-groups"]["editable"]
FOR_DEVELOPMENT = FOR_THE_APP + PROJECT["project"]["optional-dependencies"]["dev"]
SOURCE = (run.ROOT / "run.py").read_text(encoding="utf-8")

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="only Linux needs system packages")


@pytest.mark.parametrize("platform", ["linux", "win32", "darwin"])
@pytest.mark.parametrize(("file", "wanted"), [(run.APP_PINS, FOR_THE_APP), (run.DEV_PINS, FOR_DEVELOPMENT)])
def test_the_pins_cover_the_dependencies_and_theirs(file, wanted, platform):
    system = {"linux": "Linux", "win32": "Windows", "darwin": "Darwin"}[platform]
    where = {"sys_platform": platform, "platform_system": system, "extra": ""}

    def here(lines):
        return [one for one in map(Requirement, lines) if not one.marker or one.marker.evaluate(where)]

    pins = here(run.read_pins(run.ROOT / file))
    versions = {pin.name: next(iter(pin.specifier)).version for pin in pins}
    theirs = [
        line for name in versions for one in metadata.distributions(name=name) for line in one.requires or ()
    ]
    unmet = [
        str(need)
        for need in here(wanted + theirs)
        if (version := versions.get(canonicalize_name(need.name))) is None or version not in need.specifier
    ]
    assert not unmet, f"{file} is out of date; docs/development.md says how to renew it"


def test_the_pins_are_exact_and_name_no_address():
    app, dev = (run.read_pins(run.ROOT / file) for file in (run.APP_PINS, run.DEV_PINS))
    assert app < dev
    assert [pin for pin in dev if not re.fullmatch(r"[a-z0-9-]+==[\w.]+( ; [^/]+)?", pin)] == []


def test_an_old_python_can_read_it_and_it_needs_no_package():
    nodes = list(ast.walk(ast.parse(SOURCE, feature_version=(3, 7))))
    modules = [alias.name for node in nodes if isinstance(node, ast.Import) for alias in node.names]
    modules += [node.module for node in nodes if isinstance(node, ast.ImportFrom)]
    assert {module.partition(".")[0] for module in modules} <= sys.stdlib_module_names


def test_an_old_python_is_told_what_to_do(monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(sys, "version_info", (3, 10, 4))
        with pytest.raises(SystemExit, match=r"needs Python 3\.11 or later"):
            exec(SOURCE, {})


class Pip:
    """Keeps what it is asked for, and raises or returns what `outcomes` has for that step."""

    def __init__(self):
        self.steps = []
        self.outcomes = {}

    def __call__(self, verb, *arguments):
        step = "link" if "--editable" in arguments else verb
        pins = Path(arguments[-1]).read_text().split("\n") if "--requirement" in arguments else []
        self.steps.append((step, *pins))
        outcome = self.outcomes.get(step, True)
        if outcome is KeyboardInterrupt:
            raise outcome
        return outcome


FIRST_INSTALL = [("wheel", "dice==1"), ("install", "dice==1"), ("link",)]


@pytest.fixture
def pip(monkeypatch):
    pip, real = Pip(), run.output_of
    monkeypatch.setattr(run.Venv, "_pip", staticmethod(pip))
    monkeypatch.setattr(run, "output_of", lambda *words: "done" if "ensurepip" in words else real(*words))
    monkeypatch.setattr(run, "succeeds", lambda *words: subprocess.call(words) == 0)
    return pip


@pytest.fixture
def venv(tmp_path, pip):
    root = tmp_path / "太郎 の checkout"
    root.mkdir()
    (root / run.APP_PINS).write_text("# a comment\ndice==1\n")
    (root / run.DEV_PINS).write_text("dice==1\ntester==1\n")
    (root / "pyproject.toml").write_text("first")
    return run.Venv(root)


@pytest.fixture
def ready(venv, pip):
    venv.prepare(run.APP_PINS)
    pip.steps.clear()
    return venv


def test_the_first_start_shows_progress_and_the_second_does_nothing(venv, pip, capsys):
    venv.prepare(run.APP_PINS)
    assert pip.steps == FIRST_INSTALL
    out, err = capsys.readouterr()
    assert (out, "Downloading" in err) == ("", True)
    venv.prepare(run.APP_PINS)
    assert pip.steps == FIRST_INSTALL
    assert capsys.readouterr() == ("", "")


def test_only_what_is_new_is_fetched(ready, pip):
    ready.prepare(run.DEV_PINS)
    ready.prepare(run.APP_PINS)
    assert pip.steps == [("wheel", "tester==1"), ("install", "tester==1")]


def test_a_pin_is_followed_forth_and_back(ready, pip):
    for pin in ("dice==2", "dice==1"):
        for file in (run.APP_PINS, run.DEV_PINS):
            (ready.root / file).write_text(pin)
        ready.prepare(run.APP_PINS)
        assert pip.steps[-1] == ("install", pin)


def test_a_changed_project_is_linked_again(ready, pip):
    (ready.root / "pyproject.toml").write_text("second")
    ready.prepare(run.APP_PINS)
    assert pip.steps == [("link",)]


def test_the_link_to_the_checkout_reads_the_same_in_any_encoding(ready):
    link = ready.site_packages() / "_takuban.pth"
    link.write_text("somewhere else")
    (ready.root / "pyproject.toml").write_text("second")
    ready.prepare(run.APP_PINS)
    assert (link.parent / link.read_text(encoding="ascii")).resolve() == (ready.root / "app").resolve()


@pytest.mark.parametrize("step", ["install", "link"])
def test_an_interrupted_install_is_thrown_away(venv, pip, step):
    pip.outcomes = {step: KeyboardInterrupt}
    with pytest.raises(KeyboardInterrupt):
        venv.prepare(run.APP_PINS)
    half_unpacked = venv.site_packages() / "dice"
    half_unpacked.mkdir()
    pip.outcomes, pip.steps = {}, []
    venv.prepare(run.APP_PINS)
    assert pip.steps == FIRST_INSTALL
    assert not half_unpacked.exists()


def test_a_failed_first_download_says_so_and_can_be_retried(venv, pip):
    pip.outcomes = {"wheel": False}
    with pytest.raises(run.Failure, match="download failed"):
        venv.prepare(run.APP_PINS)
    pip.outcomes, pip.steps = {}, []
    venv.prepare(run.APP_PINS)
    assert pip.steps == FIRST_INSTALL


def test_being_offline_never_costs_a_working_app(ready, pip, capsys):
    pip.outcomes = {"wheel": False}
    with pytest.raises(run.Failure):
        ready.prepare(run.DEV_PINS)
    (ready.root / run.APP_PINS).write_text("dice==2")
    ready.prepare(run.APP_PINS)
    assert pip.steps == [("wheel", "tester==1"), ("wheel", "dice==2")]
    assert "Starting with those already here" in capsys.readouterr().err


def test_a_moved_checkout_is_set_up_afresh(ready, pip):
    run.Venv(ready.root.rename(ready.root.with_name("moved"))).prepare(run.APP_PINS)
    assert pip.steps == FIRST_INSTALL


def test_a_lost_python_is_replaced(ready, pip):
    ready.python.unlink()
    ready.prepare(run.APP_PINS)
    assert pip.steps == FIRST_INSTALL
    assert ready.python.exists()


def test_an_environment_made_by_hand_is_added_to(venv, pip):
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", venv.path], check=True)
    theirs = venv.site_packages() / "debugger.py"
    theirs.touch()
    venv.prepare(run.APP_PINS)
    assert pip.steps == FIRST_INSTALL
    assert theirs.exists()


def test_two_starts_at_once_install_once(venv, pip):
    starts = [threading.Thread(target=run.Venv(venv.root).prepare, args=[run.APP_PINS]) for _ in range(2)]
    for start in starts:
        start.start()
    for start in starts:
        start.join()
    assert pip.steps == FIRST_INSTALL


@pytest.fixture
def debian(monkeypatch):
    """A user who is not root and has no terminal. Holds the commands that were run."""
    commands = []
    monkeypatch.setattr(run, "succeeds", lambda *words: commands.append(" ".join(words)) or True)
    monkeypatch.setattr(shutil, "which", lambda name: f"/usr/bin/{name}")
    monkeypatch.setattr("os.geteuid", lambda: 1000)
    monkeypatch.setattr(sys, "stdin", io.StringIO())
    return commands


def answer(monkeypatch, typed):
    terminal = io.StringIO(typed)
    terminal.isatty = lambda: True
    monkeypatch.setattr(sys, "stdin", terminal)
    return terminal


@linux_only
@pytest.mark.parametrize(
    ("user", "typed", "starts"),
    [(0, None, "env"), (1000, "y\n", "sudo"), (1000, "n\n", None), (1000, "\n", None), (1000, None, None)],
)
def test_packages_are_installed_by_root_or_with_consent(debian, monkeypatch, capsys, user, typed, starts):
    monkeypatch.setattr("os.geteuid", lambda: user)
    if typed:
        answer(monkeypatch, typed)
    assert run.install_system_packages(["libegl1"], "Why.") == bool(starts)
    install = "apt-get install -y --no-install-recommends libegl1"
    if starts:
        assert [(command.split()[0], command.endswith(install)) for command in debian] == [(starts, True)]
    else:
        assert debian == []
        assert install in capsys.readouterr().err


@linux_only
def test_another_linux_is_told_what_is_missing(debian, monkeypatch, capsys):
    monkeypatch.setattr(shutil, "which", lambda name: None)
    assert not run.install_system_packages(["libegl1"], "Why.")
    assert debian == []
    assert "in place of Debian's libegl1" in capsys.readouterr().err


@linux_only
def test_a_python_without_venv_names_the_package(venv, debian, monkeypatch, capsys):
    monkeypatch.setattr(run, "find_spec", lambda name: None)
    with pytest.raises(run.Failure):
        venv.prepare(run.APP_PINS)
    assert f"python3.{sys.version_info.minor}-venv" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("library", "package"),
    [
        ("libxcb-icccm.so.4", "libxcb-icccm4"),
        ("libxkbcommon-x11.so.0", "libxkbcommon-x11-0"),
        ("libEGL.so.1", "libegl1"),
        ("libX11.so.6", "libx11-6"),
        ("libgssapi_krb5.so.2", "libgssapi-krb5-2"),
        ("libdbus-1.so.3", "libdbus-1-3"),
        ("libgthread-2.0.so.0", "libglib2.0-0"),
    ],
)
def test_a_library_s_package(library, package):
    assert run.package_of(library) == package


def system_with(monkeypatch, *, xcb_lacks="", languages="en|ja|zh-cn|zh-tw|"):
    def output_of(program, *arguments):
        if program == "fc-list":
            return languages
        lacking = xcb_lacks.split() if arguments[0].name == "libqxcb.so" else []
        return "\tlibc.so.6 => /lib/libc.so.6 (0x7f)\n" + "".join(
            f"\t{one} => not found\n" for one in lacking
        )

    monkeypatch.setattr(run, "output_of", output_of)


@linux_only
def test_a_complete_system_is_left_in_peace(ready, debian, monkeypatch, capsys):
    system_with(monkeypatch)
    capsys.readouterr()
    run.prepare_linux(ready, "xcb")
    assert (debian, capsys.readouterr().err) == ([], "")


@linux_only
def test_missing_libraries_stop_the_window_but_not_the_tests(ready, debian, monkeypatch, capsys):
    system_with(monkeypatch, xcb_lacks="libxcb-keysyms.so.1 libxcb-icccm.so.4")
    with pytest.raises(run.Failure):
        run.prepare_linux(ready, "xcb")
    assert "recommends libxcb-icccm4 libxcb-keysyms1'" in capsys.readouterr().err
    run.prepare_linux(ready, "offscreen")


@linux_only
def test_a_declined_font_stops_nothing_and_is_not_asked_about_again(ready, debian, monkeypatch, capsys):
    system_with(monkeypatch, languages="en|ja|")
    terminal = answer(monkeypatch, "n\ny\n")
    run.prepare_linux(ready, "xcb")
    run.prepare_linux(ready, "xcb")
    assert (debian, terminal.read()) == ([], "y\n")
    assert run.FONT in capsys.readouterr().err


@pytest.mark.parametrize(
    ("arguments", "environment", "plugin"),
    [
        (["aoi.txt"], {"DISPLAY": ":0"}, "xcb"),
        ([], {"DISPLAY": ":0", "WAYLAND_DISPLAY": "wayland-0"}, "wayland"),
        ([], {"DISPLAY": ":0", "QT_QPA_PLATFORM": "offscreen"}, "offscreen"),
        ([], {}, None),
        (["--lang", "ja", "roll", "1D6"], {"DISPLAY": ":0"}, None),
        (["--version"], {"DISPLAY": ":0"}, None),
    ],
)
def test_only_a_window_needs_the_system_checked(monkeypatch, arguments, environment, plugin):
    monkeypatch.setattr("os.environ", environment)
    assert run.qt_plugin(arguments) == plugin


@pytest.mark.parametrize(
    ("arguments", "ending", "platform"),
    [
        (["roll", "CCB<=60 目星"], ("takuban", "roll", "CCB<=60 目星"), "xcb"),
        (["test", "-k", "dice"], ("pytest", "--numprocesses=auto", "-k", "dice"), "offscreen"),
    ],
)
def test_arguments_are_passed_on(ready, monkeypatch, arguments, ending, platform):
    environment, started = {"QT_QPA_PLATFORM": "xcb"}, []
    monkeypatch.chdir(ready.root)
    monkeypatch.setattr("os.environ", environment)
    monkeypatch.setattr(run, "ROOT", ready.root)
    monkeypatch.setattr(run, "prepare_linux", lambda *_: None)
    monkeypatch.setattr(run, "become", lambda *command: started.extend(command) or 7)
    assert run.main(arguments) == 7
    assert (started[0], *started[-len(ending) :]) == (ready.python, *ending)
    assert environment["QT_QPA_PLATFORM"] == platform
