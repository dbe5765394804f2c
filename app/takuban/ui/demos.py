"""The demos that the start page and the Help menu offer."""

from msgspec import Struct

from takuban.common.messages import N_
from takuban.render.words import language


class Demo(Struct, frozen=True):
    ruleset: str
    title: str
    game: str
    # Its players mostly speak this.
    language: str
    icon: str


DEMOS = (
    Demo("tiantang", N_("The Moon Bathhouse"), N_("Call of Cthulhu, Tiantang table"), "zh_TW", "moon"),
    Demo("action-points", N_("After the Last Train"), N_("Call of Cthulhu, action points"), "ja", "train"),
    Demo("infinite-horror", N_("Ward Thirteen"), N_("Infinite Horror, D10 pools"), "zh_CN", "ward"),
)


def likeliest_first() -> list[Demo]:
    return sorted(DEMOS, key=lambda demo: demo.language != language())
