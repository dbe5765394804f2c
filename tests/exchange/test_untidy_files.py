import io
import re
import unicodedata
import zipfile

import pytest
from hypothesis import given
from hypothesis import strategies as st

from takuban.common.messages import Refusal
from takuban.exchange.archive import LARGEST_UNPACKED
from takuban.exchange.decoding import tidy
from takuban.exchange.reading import LARGEST_FILE, read_bytes, read_file
from takuban.exchange.writing import TARGETS
from tests.exchange.support import COC6, SHEETS, fixture, numbers, piece, read, written

WIDE = {ord(narrow): ord(narrow) + 0xFEE0 for narrow in "0123456789:"}
SAVED_AS = {
    "BOM": lambda text: text.encode("utf-8-sig"),
    "UTF-16": lambda text: text.encode("utf-16"),
    "UTF-16 BE, no BOM": lambda text: text.encode("utf-16-be"),
    "UTF-16 LE, no BOM": lambda text: text.encode("utf-16-le"),
    "CRLF": lambda text: text.replace("\n", "\r\n"),
    "CR": lambda text: text.replace("\n", "\r"),
    "decomposed": lambda text: unicodedata.normalize("NFD", text),
    "trailing spaces": lambda text: text.replace("\n", " \n"),
    "chat before": lambda text: f"KP: 明日は 20:00 からです。これでお願いします\n\n{text}",
    "fenced": lambda text: f"here you go:\n```text\n{text}\n```\nthanks",
    "quoted": lambda text: "".join(f"> {line}\n" for line in text.split("\n")),
}


@pytest.mark.parametrize("file", SHEETS)
@pytest.mark.parametrize("saving", SAVED_AS)
def test_it_reads_the_same_however_it_was_saved(file, saving):
    assert read(SAVED_AS[saving](fixture(file))) == read(fixture(file))


@pytest.mark.parametrize(
    ("file", "encoding"),
    [
        *((file, "cp932") for file in SHEETS[:5]),
        ("hokanjo.txt", "euc_jp"),
        ("hokanjo.txt", "gb18030"),
        ("st.txt", "gbk"),
        ("hktrpg.txt", "big5"),
        ("hktrpg.txt", "gbk"),
    ],
)
def test_an_old_encoding_is_told_by_the_games_words(file, encoding):
    assert read(fixture(file).encode(encoding)) == read(fixture(file))


@pytest.mark.parametrize("file", ["iachara.txt", "hokanjo.txt", "st.txt", "hktrpg.txt"])
@pytest.mark.parametrize(
    "retyped",
    [
        lambda text: text.translate(WIDE),
        lambda text: text.replace("：", ":").replace("％", "%").replace("\u3000", " "),
        lambda text: text.replace("\n", "\n\n"),
    ],
    ids=["full-width", "half-width", "blank lines"],
)
def test_the_numbers_do_not_depend_on_width_or_spacing(file, retyped):
    def values(text):
        sheet = numbers(read(text).character)
        return sheet | {"skills": [*sheet["skills"].values()]}

    assert values(retyped(fixture(file))) == values(fixture(file))


def test_a_sheet_sent_as_several_fenced_messages_is_one_sheet():
    text = fixture("iachara.txt").replace("\n【武器】", "```\n続き\n```\n【武器】")
    assert read(f"```\n{text}```") == read(fixture("iachara.txt"))


def test_a_memo_may_quote_another_format():
    memo = f"```\n{piece('CCB<=1 目星')}\n```\n> .st 力量3 敏捷3 体质3"
    imported = read(fixture("hokanjo.txt").replace("雨の日の匂い。", memo))
    assert (imported.character.name, imported.character.notes.endswith(memo)) == ("霧島 透子", True)


@pytest.mark.parametrize("file", [name for name in SHEETS if name not in ("st.txt", "hktrpg.txt")])
def test_a_file_cut_anywhere_is_refused_or_says_so_and_has_no_wrong_number(file):
    data = fixture(file).encode()
    whole = numbers(read(data).character)
    refused = 0
    for end in range(0, len(data), 61):
        try:
            imported = read(data[:end])
        except Refusal:
            refused += 1
            continue
        cut = numbers(imported.character)
        assert cut == whole or (imported.notices and cut["skills"].items() < whole["skills"].items())
        assert cut | {"skills": None} == whole | {"skills": None}
    assert refused


def test_a_file_cut_inside_a_character_says_so():
    with pytest.raises(Refusal, match="cut short"):
        read(".st 力量14 敏捷11 侦查".encode()[:-1])


def test_a_missing_or_oversized_file_is_named_as_such(tmp_path):
    with pytest.raises(Refusal, match="cannot be read"):
        read_file(tmp_path / "gone", COC6)
    (tmp_path / "large").write_bytes(b" " * (LARGEST_FILE + 1))
    with pytest.raises(Refusal, match="limit of 20 MB"):
        read_file(tmp_path / "large", COC6)


def zipped(content, method=zipfile.ZIP_DEFLATED, name="data.xml"):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", method, compresslevel=1) as archive:
        archive.writestr(name, content)
    return packed.getvalue()


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: zipped(bytes(LARGEST_UNPACKED + 1)), "limit of 100 MB"),
        (lambda: zipped(fixture("udonarium.xml"), zipfile.ZIP_BZIP2), "unusual compression"),
        (lambda: zipped(fixture("udonarium.xml"))[:-30], "cut short"),
        (lambda: "x\n" * 200_001, "200,000 lines"),
        (lambda: piece() * 501, "500 characters"),
        (lambda: ".st " + "力量12" * 2001, "2,000 values"),
        (lambda: '{"a":' * 100_000, "JSON"),
    ],
)
def test_a_limit_is_named(make, cause):
    with pytest.raises(Refusal, match=cause):
        read(make())


def test_an_archive_writes_nothing_to_disk(tmp_path, monkeypatch):
    (tmp_path / "inner").mkdir()
    monkeypatch.chdir(tmp_path / "inner")
    assert read(zipped(fixture("udonarium.xml"), name="../data.xml")).character.name == "鳴海 & 相棒"
    assert [path.name for path in tmp_path.rglob("*")] == ["inner"]


INTACT = {name: fixture(name).encode() for name in (*SHEETS, "st-7th.txt")} | {
    target: written(target, read(fixture("iachara.txt")).character) for target in TARGETS
}
SCRAPS = [
    b"",
    b"-",
    b"0",
    b"9" * 30,
    b"-5",
    b"\n",
    b'"',
    b":",
    b"/0",
    b"{",
    b"}",
    b"(",
    b"<",
    b"\\ud800",
    b"null",
    b"[]",
    b"\xff",
]
TOKEN = re.compile(rb"[0-9]+|[A-Za-z_]+|[\xc0-\xff][\x80-\xbf]*|.", re.DOTALL)


@st.composite
def damaged(draw):
    tokens = TOKEN.findall(INTACT[draw(st.sampled_from(sorted(INTACT)))])
    # In the app's own file the sheet comes first, and the long rules would take nearly all the damage.
    places = st.integers(0, min(len(tokens), 2500) - 1)
    for _ in range(draw(st.integers(1, 4))):
        start = draw(places)
        tokens[start : start + draw(st.sampled_from([0, 1, 1, 2, 9]))] = [draw(st.sampled_from(SCRAPS))]
    return b"".join(tokens)


@given(damaged())
def test_a_damaged_file_gives_a_refusal_or_a_sheet_that_works(data):
    try:
        found = read_bytes(data, COC6, from_7th=True)
    except Refusal:
        return
    for one in found:
        assert numbers(read(written("takuban", one.character)).character) == numbers(one.character)
        assert written("udonarium", one.character)


def test_a_text_that_is_tidied_in_pieces_is_tidied_at_the_cuts_too():
    assert tidy("か\u3099\x1b[1m \r\n" * 5_000) == "が\n" * 5_000
