"""Hypothesis strategies for lines of the tray."""

from hypothesis import strategies as st

_WORDS = """
    0 1 2 6 10 66 100 999 1000 99999999999 d D b r u kh kl dl max s x3 rep2 3# c cc ccb res cbrb
    choice choice2 + - * / ( ) [ ] { } , <= >= <> = ? @ : % .r .ra .rh .ww .st a9 hp san db dex
    目星 Listen 芸術 力量 运动 ー − 。 【 】 ２ Ｄ ≧ ² ٣ İ ß
"""
_PIECES = (*_WORDS.split(), " ", " ", "　", "\n", "\0", "\ud800")
near_commands = st.lists(st.sampled_from(_PIECES), min_size=1, max_size=10).map("".join)


def _written(template, *parts):
    return st.tuples(*parts).map(lambda values: template.format(*values))


_count, _sides, _small = st.integers(1, 3), st.integers(2, 4), st.integers(0, 5)
_operator = st.sampled_from(["<=", ">=", "<", ">", "=", "<>"])
_condition = _written("{}{}", _operator, _small)
_term = st.one_of(
    _written("{}D{}", _count, _sides),
    _written("{}D{}{}{}", _count, _sides, st.sampled_from(["KH", "KL", "DH", "DL"]), st.integers(0, 3)),
)
_sum = st.one_of(
    _written("{}{}{}", _term, st.sampled_from(["+", "-", "*", "*-"]), _term | _small),
    _written("({}-{})/{}{}", _term, _small, st.sampled_from(["2", "-3", "1D3"]), st.sampled_from("URF")),
    _written("D66{}", st.sampled_from(["", "A", "D", "+1D2"])),
    _written("2D66{}", st.sampled_from(["", "KH", "KL", "KH0"])),
)
# Few enough outcomes to try them all.
finite_commands = st.one_of(
    _written("{}{}", _sum, st.just("") | _condition),
    _written("{}B{}+{}B{}{}", _count, _sides, _count, _sides, _condition),
    _written("{}<={}", st.sampled_from(["CC", "CCB", "CCB(90)", "CC(3)"]), st.integers(-5, 130)),
    _written("RES{}({}-12)", st.sampled_from(["", "B"]), st.integers(0, 24)),
    _written("CBR{}({},{})", st.sampled_from(["", "B"]), st.integers(0, 110), st.integers(0, 110)),
    _written(
        "{}{:+}{}", st.sampled_from(["Listen", "DEX"]), st.integers(-70, 70), st.sampled_from(["", "+1D3*9"])
    ),
)
endless_commands = st.one_of(
    _written("{}R6[{}]{}", _count, st.sampled_from(["=6", ">=5", "=1"]), _condition),
    _written("{}U6[5]+{}{}", _count, _small, st.just("") | _condition),
    _written(".ww{}{}", _small, st.sampled_from(["", "a8", ">=2", "+1"])),
)
commands = finite_commands | endless_commands | st.sampled_from(["choice2[a,b,c]", "x3 2D6", ":HP-1D6"])
