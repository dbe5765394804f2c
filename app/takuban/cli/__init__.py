"""The command line. With no subcommand it opens the window."""

import gc
import io
import locale
import os
import re
import sys
from collections.abc import Sequence
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path

from takuban import __version__
from takuban.cli.parsing import BAD_INPUT, Parser
from takuban.common.facts import LANGUAGES
from takuban.common.messages import Refusal
from takuban.render.catalogue import best_language
from takuban.render.words import set_language, tr

# Each has a module here with `declare` and `run`. It is imported only when it is wanted.
SUBCOMMANDS = ("roll", "odds", "sheet", "convert")


def main(arguments: Sequence[str] | None = None) -> int:
    if getattr(sys, "frozen", False):
        from multiprocessing import freeze_support

        # A packaged build is also the child process that works out large odds.
        freeze_support()
    arguments = list(sys.argv[1:] if arguments is None else arguments)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            _allow_any_name(stream)
    # A fault in --lang itself is told in the system's language.
    set_language(_system_language())
    early = Parser("takuban", add_help=False)
    early.add_argument("--lang", choices=LANGUAGES)
    known, rest = early.parse_known_args(arguments)
    if known.lang:
        set_language(known.lang)
    try:
        if rest and rest[0] in SUBCOMMANDS:
            arguments.remove(rest[0])
            return _run_subcommand(rest[0], arguments)
        return _open_window(arguments)
    except Refusal as refusal:
        from takuban.render.mistakes import explain

        print(explain(refusal), file=sys.stderr)
        return BAD_INPUT
    except BrokenPipeError:
        # A reader such as `head` has had enough. Python would complain again as it flushes on leaving.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0


def _allow_any_name(stream: io.TextIOWrapper) -> None:
    """cp932 or cp950 lacks the odd character. A Western code page would lose every one, so it gives way."""
    has_kanji = "卓".encode(stream.encoding, "ignore")
    stream.reconfigure(encoding=stream.encoding if has_kanji else "utf-8", errors="replace")


def _run_subcommand(name: str, arguments: list[str]) -> int:
    module = import_module(f"{__name__}.{name}")
    parser = _parser(f"takuban {name}")
    module.declare(parser)
    # A space keeps a command such as -1D4+2 from being taken for a flag.
    spaced = [f" {one}" if re.match(r"-[0-9({]", one) else one for one in arguments]
    module.run(parser.parse_intermixed_args(spaced))
    print(end="", flush=True)
    return 0


def _open_window(arguments: list[str]) -> int:
    parser = _parser("takuban")
    parser.description = tr(
        "Open the window. Without one: {commands}, each with its own --help.", commands=SUBCOMMANDS
    )
    parser.add_argument(
        "files", nargs="*", type=Path, metavar="FILE", help=tr("a campaign, a ruleset or a character")
    )
    parser.add_argument(
        "--data-dir", type=Path, metavar="DIR", help=tr("where campaigns and preferences are kept")
    )
    parser.add_argument(
        "--version", action="version", version=f"Takuban {__version__}", help=tr("show the version and exit")
    )
    options = parser.parse_intermixed_args(arguments)
    # Qt would abort, with a message about plugins.
    if sys.platform == "linux" and not any(
        map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"))
    ):
        raise Refusal(
            "There is no screen to open the window on. These work without one: {commands}.",
            commands=SUBCOMMANDS,
        )
    # A start makes much that lasts and little garbage. `run` turns the collector on again.
    gc.disable()
    # peewee imports hashlib, which would map 4 MB of OpenSSL. Most Pythons have hashes of their own.
    if find_spec("_md5"):
        sys.modules.setdefault("_hashlib", None)  # type: ignore[arg-type]
    from takuban.ui.application import run

    return run(options.files, options.lang, options.data_dir)


def _parser(name: str) -> Parser:
    parser = Parser(name)
    parser.add_argument("--lang", choices=LANGUAGES, help=tr("the language, in place of the system's"))
    return parser


def _system_language() -> str:
    settings = [os.environ.get(name, "") for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")]
    tags = next((setting.split(":") for setting in settings if setting), None)
    return best_language(tags or [locale.getlocale()[0] or ""])
