"""From a file that someone sent to a TOML document, in bounded time and memory."""

import re
import tomllib
from pathlib import Path
from typing import Any

from takuban.common.decoding import decode
from takuban.common.files import reason_of
from takuban.common.messages import Refusal
from takuban.common.text import narrow

LARGEST_FILE = 2 * 1024 * 1024

# tomllib takes quadratic time and memory over a key of very many dotted parts.
_ENDLESS_KEY = re.compile(
    r"""(?:\.[ \t]*+(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')[ \t]*+){32}""", re.ASCII
)
_LINE_END = re.compile(r"\r\r?\n|\r")
# What a chat or an input method makes of a file that was typed or pasted by hand.
_FENCE = re.compile(r"^```(?:toml)?[ \t]*$", re.MULTILINE)
_WIDE_START = re.compile(
    r"^[ \t\xa0\u3000]*+([\w.-]++)[ \t\xa0\u3000]*+[=＝][ \t\xa0\u3000]*+([０-９]*)", re.MULTILINE
)
_TELLTALES = (
    "卓 の ルール クリティカル ファンブル 技能 判定 上限 発狂 "
    "房规 规则 检定 大成功 大失败 疯狂 的 房規 規則 檢定 大失敗 發狂"
)
_LINE_NUMBER = re.compile(r"\(at line (\d+), column \d+\)")


def read_document(path: Path) -> dict[str, Any]:
    try:
        with path.open("rb") as file:
            content = file.read(LARGEST_FILE + 1)
    except OSError as error:
        raise Refusal("The file cannot be read: {reason}", reason=reason_of(error)) from error
    if len(content) > LARGEST_FILE:
        raise Refusal("This file is larger than the limit of {limit} MB.", limit=LARGEST_FILE >> 20)
    text = decode(content.removesuffix(b"\x1a"), _TELLTALES.split, guess=False).lstrip("\ufeff")
    text = _LINE_END.sub("\n", text)
    try:
        return _parsed(text)
    except Refusal:
        tidied = _WIDE_START.sub(lambda start: f"{start[1]} = {narrow(start[2])}", _FENCE.sub("", text))
        if tidied == text:
            raise
    return _parsed(tidied)


def _parsed(text: str) -> dict[str, Any]:
    if _ENDLESS_KEY.search(text):
        raise _unwieldy()
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        if at := _LINE_NUMBER.search(str(error)):
            raise Refusal(
                "Line {line} is not well-formed TOML: {text} ({reason})",
                line=int(at[1]),
                text=text.split("\n")[int(at[1]) - 1].strip()[:80],
                reason=str(error)[: at.start()].strip(),
            ) from error
        raise Refusal("This is not a well-formed ruleset file: {reason}", reason=str(error)) from error
    except (RecursionError, ValueError) as error:
        raise _unwieldy() from error


def _unwieldy() -> Refusal:
    return Refusal("This file nests too deeply, or holds too long a number, to be a ruleset.")
