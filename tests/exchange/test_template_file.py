import json

import pytest

from takuban.common.messages import Refusal
from takuban.exchange import template_file
from takuban.render.mistakes import explain
from takuban.rules.built_in_npcs import built_in_templates
from takuban.rules.ruleset_files import built_in


def file_of(sheet=None, **changes):
    entries = [{"sheet": {"name": "Rat"} | (sheet or {})}]
    whole = {"takuban": "npc-templates", "format": 1, "game": "coc6", "templates": entries}
    return json.dumps(whole | changes).encode()


def test_templates_come_back_as_they_were_written():
    rules = built_in("coc6")
    templates = built_in_templates(rules, "zh_TW")
    data = template_file.write(rules, templates, {}.get)
    assert template_file.recognises(data)
    assert template_file.read(data).found == [(template, None) for template in templates]


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (file_of()[:-9], "damaged"),
        (file_of(format=2, templates="of another shape"), "newer Takuban"),
        (file_of(game="chess"), "does not know"),
        (file_of(templates=[]), "holds no templates"),
        (file_of(templates=[{"sheet": {}}] * 501), "500 templates, not 501"),
        (file_of({"creature": {"armour": -1}}), "creature.armour"),
        (file_of({"creature": {"characteristic_dice": {"STR": "3D6+"}}}), "STR takes a number or dice"),
        (file_of({"characteristics": {"STR": 10**15}}), "“Rat” is damaged"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_is_refused_with_its_cause(data, cause):
    with pytest.raises(Refusal) as caught:
        template_file.read(data)
    assert cause in explain(caught.value)
