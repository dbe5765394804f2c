"""argparse in the language of the moment. It words itself through gettext, and Python ships no catalogue."""

import argparse
import sys
from typing import NoReturn

from takuban.common.messages import Message
from takuban.render.words import say, tr

BAD_INPUT = 2

# What our flags can make it say, with its own % fields kept for it to fill.
_WORDS = {
    "positional arguments": Message("positional arguments"),
    "options": Message("options"),
    "show this help message and exit": Message("show this help message and exit"),
    "argument %(argument_name)s: %(message)s": Message(
        "argument {name}: {reason}", name="%(argument_name)s", reason="%(message)s"
    ),
    "unrecognized arguments: %s": Message("unrecognized arguments: {names}", names="%s"),
    "the following arguments are required: %s": Message(
        "the following arguments are required: {names}", names="%s"
    ),
    "invalid choice: %(value)r (choose from %(choices)s)": Message(
        "invalid choice: {value} (choose from {choices})", value="%(value)r", choices="%(choices)s"
    ),
    "invalid %(type)s value: %(value)r": Message("invalid value: {value}", value="%(value)r"),
    "expected one argument": Message("expected one argument"),
    "ignored explicit argument %r": Message("takes no value, but was given {value}", value="%r"),
    "not allowed with argument %s": Message("not allowed with argument {name}", name="%s"),
}
vars(argparse)["_"] = lambda text: say(_WORDS[text]) if text in _WORDS else text


class Parser(argparse.ArgumentParser):
    def __init__(self, name: str, *, add_help: bool = True) -> None:
        super().__init__(prog=name, add_help=add_help, allow_abbrev=False)

    def format_help(self) -> str:
        return _headed(super().format_help())

    def error(self, message: str) -> NoReturn:
        sys.stderr.write(_headed(self.format_usage()))
        self.exit(BAD_INPUT, tr("{program}: error: {reason}", program=self.prog, reason=message) + "\n")


def _headed(text: str) -> str:
    """Only once it is laid out: argparse counts on this word's length, to indent by it and to cut it off."""
    return text.replace("usage:", tr("usage:"), 1)
