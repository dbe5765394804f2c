import pytest

from takuban.campaign import log
from takuban.campaign.rolling import Rolling
from takuban.common.text import fold
from takuban.rules.tray import TrayCommand
from tests.campaign.support import seat

LINES = ["図書館 Ｏｌｄ Diary", "1D6 100%_", "choice[窓,ドア]", "CCB<=5"]


@pytest.fixture
def played(new_campaign):
    campaign = new_campaign()
    who, rolling = seat(campaign, name="アオイ"), Rolling(campaign, lambda _: 1)
    for line in LINES:
        rolling.play(TrayCommand(text=line, actors=(who if line == LINES[0] else None,)))
    return campaign, who


def lines_of(page):
    return [LINES.index(logged.entry.command) for logged in page]


@pytest.mark.parametrize(
    ("words", "found"),
    [
        ([["あおい"]], [0]),
        ([["old diary"]], [0]),
        ([["Library Use"]], [0]),
        ([["图书馆"]], [0]),
        ([["%"]], [1]),
        ([["窓"]], [2]),
        ([["窓", "diary"]], [2, 0]),
        ([["窓"], ["diary"]], []),
        ([["'; --"]], []),
        ([[]], []),
    ],
)
def test_search_words(played, words, found):
    folded = [[*map(fold, spellings)] for spellings in words]
    assert lines_of(played[0].log.newest(9, words=folded)) == found


def test_a_grade_is_found_by_its_code_and_not_by_typing_the_code(played):
    code = played[0].log.newest(1)[0].entry.rolls[0].grade().code
    assert lines_of(played[0].log.newest(9, words=[[log.code_word(code)]])) == [3, 0]
    assert played[0].log.newest(9, words=[[fold(code)]]) == []


def test_one_character_s_entries(played):
    campaign, who = played
    assert lines_of(campaign.log.newest(9, actor=who)) == [0]


def test_pages_miss_nothing_and_repeat_nothing(played, monkeypatch):
    monkeypatch.setattr(log, "_PAGE", 3)
    pages = list(played[0].log.pages())
    assert [*map(lines_of, pages)] == [[3, 2, 1], [0]]
    assert [*map(lines_of, played[0].log.pages(after=pages[0][-1].id))] == [[3, 2]]
