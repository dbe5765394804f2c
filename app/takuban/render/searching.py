"""Turning what is typed in the log's search box into what its entries are found by."""

import re

from takuban.campaign.log import code_word
from takuban.common.text import fold
from takuban.render.phrases import PHRASES
from takuban.render.words import tr

_FIELD = re.compile(r"\{[^}]*\}")
_MOST_WORDS = 8


def search_terms(text: str) -> list[list[str]]:
    """For each word: itself, and the codes of the facts that are worded with it in this language."""
    words = [fold(word) for word in text.split()[:_MOST_WORDS]]
    phrases = (
        {code: fold(_FIELD.sub("", tr(template))) for code, template in PHRASES.items()} if words else {}
    )
    return [
        [word, *(code_word(code) for code, phrase in phrases.items() if word in phrase)] for word in words
    ]
