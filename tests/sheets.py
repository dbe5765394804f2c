"""Random sheets. They follow the declared types, so a field that is added is filled in too."""

from hypothesis import strategies as st
from msgspec import inspect

from takuban.common.facts import Fact, fact
from takuban.rules.coc6.investigator import CHARACTERISTICS

TEXTS = st.text(max_size=8) | st.sampled_from(["a", "a\nb", "```\n> a\u2028\u200b\r\n ```"])
KEYS = st.sampled_from(["dodge", "art:絵画", "custom:a:b", "strength", "firearms", *CHARACTERISTICS[:3]])
_BY_FIELD = {
    "damage_bonus": st.sampled_from([None, "-1D4"]),
    "characteristic_dice": st.sampled_from([{}, {"STR": "3D6"}]),
    "portrait": st.none(),
}


def sheets(sheet_type):
    return _of(inspect.type_info(sheet_type))


def _of(kind):
    match kind:
        case inspect.StructType() if kind.cls is Fact:
            return st.builds(lambda name: fact("joined_table", name=name), TEXTS)
        case inspect.StructType():
            fields = {one.name: _BY_FIELD.get(one.name) for one in kind.fields}
            fields |= {one.name: _of(one.type) for one in kind.fields if fields[one.name] is None}
            return st.builds(kind.cls, **fields)
        case inspect.UnionType():
            return st.one_of(*map(_of, kind.types))
        case inspect.VarTupleType():
            return st.lists(_of(kind.item_type), max_size=2).map(tuple)
        case inspect.DictType():
            return st.dictionaries(KEYS, _of(kind.value_type), max_size=2)
        case inspect.LiteralType():
            return st.sampled_from(kind.values)
        case inspect.IntType():
            return st.integers(0 if kind.ge is None else kind.ge, 99 if kind.le is None else kind.le)
    return {inspect.StrType: TEXTS, inspect.BoolType: st.booleans(), inspect.NoneType: st.none()}[type(kind)]
