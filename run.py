"""Run Takuban from a checkout, with nothing but Python installed.

    python3 run.py [ARGUMENTS]        what `takuban ARGUMENTS` does; with none, open the window
    python3 run.py test [ARGUMENTS]   run the tests, with no screen; the arguments go to pytest

The first run makes .venv from the pinned requirements. This file uses the standard library alone, and no
syntax newer than Python 3.7, so that an old Python gets as far as being told so.
"""

import sys

if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit(
        f"Takuban needs Python 3.11 or later, and this is {sys.version.split()[0]}. "
        "Install a newer Python, and start run.py with that."
    )

import json
import os
import re
import shutil
import sqlite3
import subprocess
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

ROOT = Path(__file__).resolve().parent
APP_PINS, DEV_PINS = "requirements.txt", "requirements-dev.txt"
FONT = "fonts-noto-cjk"
# Debian names a library's package after its file, as in libxcb-icccm.so.4 and libxcb-icccm4, but for these.
ODD_PACKAGES = {
    "libbrotlicommon.so.1": "libbrotli1",
    "libbrotlidec.so.1": "libbrotli1",
    "libglib-2.0.so.0": "libglib2.0-0",
    "libgthread-2.0.so.0": "libglib2.0-0",
    "libz.so.1": "zlib1g",
}


class Failure(Exception):
    """The message says what went wrong and what to do."""


def tell(text: str) -> None:
    # Standard output belongs to the app, which may answer in JSON.
    print(text, file=sys.stderr, flush=True)


def output_of(*command: str | Path) -> str:
    """Nothing, if the program is absent or fails."""
    try:
        done = subprocess.run(command, capture_output=True, encoding="utf-8", errors="replace")
    except OSError:
        return ""
    return done.stdout if done.returncode == 0 else ""


def succeeds(*command: str | Path) -> bool:
    return subprocess.call(command, stdout=sys.stderr) == 0


def read_pins(path: Path) -> set[str]:
    lines = path.read_text(encoding="utf-8").splitlines()
    return {line.partition("#")[0].strip() for line in lines} - {""}


class Installed(NamedTuple):
    """What .venv holds. One that is being changed has no identity, so an interrupted one is made afresh."""

    identity: str = ""
    pins: Sequence[str] = ()
    # The pyproject.toml from which the `takuban` command was made.
    project: str = ""


class Venv:
    def __init__(self, root: Path) -> None:
        self.root = root
        self.path = root / ".venv"
        self.python = self.path / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
        self._record = self.path / "installed.json"
        self._lock = self.path / "install.lock"

    def site_packages(self) -> Path:
        return next(self.path.glob("lib/*/site-packages"), self.path / "Lib/site-packages")

    def prepare(self, pins_file: str) -> None:
        wanted = read_pins(self.root / pins_file)
        project = (self.root / "pyproject.toml").read_text(encoding="utf-8")
        installed = self._installed()
        if installed and wanted <= set(installed.pins) and installed.project == project:
            return
        with self._locked():
            installed = self._installed() or self._create()
            missing = sorted(wanted - set(installed.pins))
            if missing:
                installed = self._add(missing, installed, can_wait=pins_file == APP_PINS)
            if installed.project != project and wanted <= set(installed.pins):
                self._link_checkout(installed._replace(project=project))

    def _identity(self) -> str:
        """A virtual environment stops working when its folder moves, or its Python goes or is replaced."""
        version = output_of(self.python, "-I", "-c", "import sys; print(sys.version_info[:2])")
        return f"{self.root} {version}" if version else ""

    def _installed(self) -> Installed | None:
        try:
            installed = Installed(**json.loads(self._record.read_bytes()))
        except (OSError, ValueError, TypeError):
            return None
        return installed if installed.identity and installed.identity == self._identity() else None

    def _note(self, installed: Installed) -> Installed:
        self._record.write_text(json.dumps(installed._asdict()), encoding="ascii")
        return installed

    @contextmanager
    def _locked(self) -> Iterator[None]:
        """SQLite's is the one file lock that works alike everywhere, and it ends with its process."""
        self.path.mkdir(exist_ok=True)
        with closing(sqlite3.connect(self._lock, timeout=3600)) as lock:
            lock.execute("PRAGMA journal_mode=OFF")
            lock.execute("BEGIN EXCLUSIVE")
            yield

    def _create(self) -> Installed:
        tell("Setting up .venv. This takes a minute or two, and only this once.")
        if not find_spec("venv") or not find_spec("ensurepip"):
            package = f"python3.{sys.version_info.minor}-venv"
            if not install_system_packages([package], "This Python lacks its venv module."):
                raise Failure("Takuban cannot be set up without it.")
        # One that somebody made by hand is added to, as long as it works.
        if self._record.exists() or not self._identity():
            self._note(Installed())
            for part in set(self.path.iterdir()) - {self._lock, self._record}:
                shutil.rmtree(part) if part.is_dir() and not part.is_symlink() else part.unlink()
            base_python = getattr(sys, "_base_executable", sys.executable)
            succeeds(base_python, "-m", "venv", "--without-pip", self.path)
        if not output_of(self.python, "-m", "ensurepip"):
            raise Failure(f"This Python could not make a virtual environment with pip in {self.path}.")
        return self._note(Installed(self._identity()))

    def _add(self, pins: list[str], installed: Installed, *, can_wait: bool) -> Installed:
        # Everything is fetched before anything is changed, so being offline never costs a working app.
        with TemporaryDirectory(prefix="takuban-") as wheels:
            listed = Path(wheels, "pins.txt")
            listed.write_text("\n".join(pins), encoding="utf-8")
            tell(f"Downloading {len(pins)} packages...")
            if not self._pip("wheel", "--wheel-dir", wheels, "--requirement", listed):
                if not (can_wait and installed.project):
                    raise Failure("The download failed; pip's reason is above. Run this again to retry.")
                tell("The newer packages could not be downloaded. Starting with those already here.")
                return installed
            tell("Installing them...")
            self._install("--quiet", "--find-links", wheels, "--requirement", listed)
        replaced = {pin.partition("==")[0] for pin in pins}
        kept = [pin for pin in installed.pins if pin.partition("==")[0] not in replaced]
        # A package can have a pin for each of several platforms, of which only one changed.
        kept += read_pins(self.root / DEV_PINS).intersection(installed.pins)
        return self._note(installed._replace(pins=sorted({*kept, *pins})))

    def _link_checkout(self, installed: Installed) -> None:
        tell("Linking the takuban command to this folder...")
        self._install("--quiet", "--no-build-isolation", "--editable", self.root)
        # Python on Windows reads this file in cp932 or cp950, and fails on a user name written in UTF-8.
        site = self.site_packages()
        for link in site.glob("*takuban*.pth"):
            link.write_text(os.path.relpath(self.root / "app", site.resolve()), encoding="utf-8")
        self._note(installed)

    def _install(self, *arguments: str | Path) -> None:
        self._note(Installed())
        if not self._pip("install", "--no-index", *arguments):
            raise Failure("The installation failed; pip's reason is above. Run this again to retry.")

    def _pip(self, *arguments: str | Path) -> bool:
        return succeeds(self.python, "-m", "pip", "--disable-pip-version-check", *arguments, "--no-deps")


def install_system_packages(packages: Sequence[str], reason: str, *, ask: bool = True) -> bool:
    """On Debian or Ubuntu, as root or with the user's consent. Otherwise print the command that does it."""
    tell(reason)
    if sys.platform != "linux" or not shutil.which("apt-get"):
        tell(f"Install what your system has in place of Debian's {' '.join(packages)}.")
        return False
    command = f"apt-get update; apt-get install -y --no-install-recommends {' '.join(packages)}"
    shell = ["env", "DEBIAN_FRONTEND=noninteractive", "sh", "-c", command]
    if os.geteuid() == 0:
        if succeeds(*shell):
            return True
    elif ask and shutil.which("sudo") and _agrees(packages) and succeeds("sudo", *shell):
        return True
    tell(f"This command installs what is missing:\n\n    sudo sh -c '{command}'\n")
    return False


def _agrees(packages: Sequence[str]) -> bool:
    if not sys.stdin.isatty():
        return False
    tell(f"Install {' '.join(packages)} with sudo? [y/N]")
    return sys.stdin.readline().strip().lower() in ("y", "yes", "ｙ")


def package_of(library: str) -> str:
    name, _, version = library.lower().replace("_", "-").partition(".so.")
    return ODD_PACKAGES.get(library, f"{name}{'-' if name[-1].isdigit() else ''}{version}")


def packages_missing_for(plugin: Path) -> set[str]:
    """Qt blames xcb-cursor for any library that it lacks. ldd names the right ones."""
    # A second start reaches the first through QtNetwork's local sockets.
    report = output_of("ldd", plugin, plugin.parents[2] / "lib/libQt6Network.so.6")
    return set(map(package_of, re.findall(r"(\S+\.so\.\d+) => not found", report)))


def has_cjk_fonts() -> bool:
    return {"ja", "zh-cn", "zh-tw"} <= set(output_of("fc-list", "--format", "%{lang}|").split("|"))


def prepare_linux(venv: Venv, plugin: str) -> None:
    """See to all that the window needs, but stop only for what Qt's platform `plugin` cannot do without."""
    plugins = venv.site_packages() / "PySide6/Qt/plugins/platforms"
    missing = packages_missing_for(plugins / "libqxcb.so")
    if not has_cjk_fonts():
        missing |= {"fontconfig", FONT}
    if not missing:
        return
    needed = packages_missing_for(plugins / f"libq{plugin}.so")
    what = "Qt needs libraries" if missing - {"fontconfig", FONT} else "Japanese and Chinese need a font"
    asked = venv.path / "asked"
    ask = bool(needed) or not asked.exists()
    if install_system_packages(sorted(missing | needed), f"{what} that this system lacks.", ask=ask):
        return
    asked.touch()
    if needed:
        raise Failure("Takuban cannot start until they are installed.")


def qt_plugin(arguments: Sequence[str]) -> str | None:
    """The platform plugin on which these arguments will have Qt open a window, if they do."""
    subcommands = {module.stem for module in (ROOT / "app/takuban/cli").glob("*.py")}
    if (subcommands | {"-h", "--help", "--version"}).intersection(arguments):
        return None
    chosen = os.environ.get("QT_QPA_PLATFORM", "").partition(":")[0]
    return chosen or ("wayland" if os.environ.get("WAYLAND_DISPLAY") else os.environ.get("DISPLAY") and "xcb")


def become(*command: str | Path) -> int:
    """Replace this process, so that its id and its signals are the app's. Windows can only wait."""
    if sys.platform != "win32":
        os.execv(command[0], command)
    with subprocess.Popen(command) as child:
        while child.returncode is None:
            # The child has had the same Ctrl+C.
            with suppress(KeyboardInterrupt):
                child.wait()
    return int(child.returncode)


def main(arguments: list[str]) -> int:
    testing = arguments[:1] == ["test"]
    venv = Venv(ROOT)
    try:
        venv.prepare(DEV_PINS if testing else APP_PINS)
        plugin = "offscreen" if testing else qt_plugin(arguments)
        if sys.platform == "linux" and plugin:
            prepare_linux(venv, plugin)
    except Failure as failure:
        tell(str(failure))
        return 1
    except (OSError, sqlite3.Error) as error:
        tell(f"{venv.path} cannot be set up: {error}. Is the folder writable, with 1 GB free?")
        return 1
    except KeyboardInterrupt:
        tell("Stopped. Run this again to finish setting up.")
        return 130
    if testing:
        os.chdir(ROOT)
        os.environ["QT_QPA_PLATFORM"] = "offscreen"
        return become(venv.python, "-m", "pytest", "--numprocesses=auto", *arguments[1:])
    return become(venv.python, "-P", "-m", "takuban", *arguments)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
