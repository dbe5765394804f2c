"""Making a PDF's text searchable as it was written.

Qt names each glyph after the lowest character that draws it: the radical ⽬ for 目, and a tab for a space.
"""

import re
import unicodedata

# Unicode gives the other radicals' characters itself.
_WHOLE = dict(
    zip(
        "\t⺎⺒⺓⺠⻄⻅⻆⻉⻋⻑⻓⻔⻘⻙⻚⻛⻜⻝⻢⻣⻤⻥⻦⻧⻨⻩⻫⻬⻭⻮⻯⻰⻱⻲",
        " 兀巳幺民西见角贝车長长门青韦页风飞食马骨鬼鱼鸟卤麦黄斉齐歯齿竜龙龜亀",
        strict=True,
    )
)
_DOOR = {"ja": "戸", "zh_CN": "户"}
_CHARACTER_LIST = re.compile(rb"(?m)^<[0-9A-F]{4}> <[0-9A-F]{4}> \[(?:<[0-9A-F]{4}> )+\]")
_STAND_IN = re.compile(rb"<(0009|2[EF][0-9A-F]{2})>")


def searchable(pdf: bytes, language: str) -> bytes:
    """Every code keeps its length, so the file's offsets hold."""

    def whole(code: re.Match[bytes]) -> bytes:
        one = chr(int(code[1], 16))
        meant = _DOOR.get(language) if one == "⼾" else _WHOLE.get(one)
        return b"<%04X>" % ord(meant or unicodedata.normalize("NFKC", one))

    def mend(line: re.Match[bytes]) -> bytes:
        glyphs, bracket, characters = line[0].partition(b"[")
        return glyphs + bracket + _STAND_IN.sub(whole, characters)

    return _CHARACTER_LIST.sub(mend, pdf)
