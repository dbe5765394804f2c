"""What a file says of one character, in the file's own words. Each format reads into this."""

from msgspec import Struct

from takuban.common.facts import Names
from takuban.common.messages import Message, Refusal
from takuban.common.text import fold, whole_number

PROFILE = {
    "reading": Names("Reading", "ふりがな", "读音", "讀音"),
    "occupation": Names("Occupation", "職業", "职业", "職業"),
    "age": Names("Age", "年齢", "年龄", "年齡"),
    "sex": Names("Sex", "性別", "性别", "性別"),
    "birthplace": Names("Birthplace", "出身", "出生地", "出生地"),
    "height": Names("Height", "身長", "身高", "身高"),
    "weight": Names("Weight", "体重", "体重", "體重"),
    "hair": Names("Hair", "髪の色", "发色", "髮色"),
    "eyes": Names("Eyes", "瞳の色", "瞳色", "瞳色"),
    "skin": Names("Skin", "肌の色", "肤色", "膚色"),
}
_PROFILE_KEYS = {fold(label): key for key, names in PROFILE.items() for label in names.spellings()}
_SECRET_WORDS = ("秘匿", "秘密", "シークレット", "secret", "kp用", "kpのみ", "kp専用", "kponly")


class Split(Struct, frozen=True):
    base: int
    occupation: int
    interest: int
    growth: int
    other: int


class Score(Struct, frozen=True):
    """A named number: a characteristic, a gauge or a skill."""

    label: str
    value: int
    maximum: int | None = None
    split: Split | None = None
    marked: bool = False
    # Whether an unknown label is a skill of the user's own, rather than something with no place.
    rolled: bool = True

    def worded(self) -> str:
        return f"{self.label}: {self.value}" + ("" if self.maximum is None else f"/{self.maximum}")

    def check(self, low: int, high: int) -> None:
        if not (low <= self.value <= high and low <= (self.maximum or 0) <= high):
            raise Refusal(
                "“{text}” is out of range: it must be from {low} to {high}.",
                text=self.worded(),
                low=low,
                high=high,
            )

    def check_agrees(self, earlier: "Score") -> None:
        if earlier.value != self.value:
            raise Refusal(
                "This sheet gives both “{first}” and “{second}”. Remove the wrong one.",
                first=earlier.worded(),
                second=self.worded(),
            )


class ListedWeapon(Struct, frozen=True):
    name: str
    chance: str = ""
    damage: str = ""
    range: str = ""
    attacks: str = ""
    ammunition: str = ""
    durability: str = ""
    malfunction: str = ""
    note: str = ""


class ListedItem(Struct, frozen=True):
    name: str
    unit_price: str = ""
    count: str = ""
    price: str = ""
    note: str = ""


class Card(Struct, kw_only=True):
    name: str = ""
    # The engine's id, from a format that is made for one game.
    game: str | None = None
    # Of Call of Cthulhu, where the file tells.
    edition: int | None = None
    # From a virtual tabletop, whose pieces may be of any game at all.
    piece: bool = False
    scores: list[Score] = []
    starting_san: int | None = None
    damage_bonus: str = ""
    # By the keys of `PROFILE`, each as a label and its text.
    profile: dict[str, tuple[str, str]] = {}
    weapons: list[ListedWeapon] = []
    items: list[ListedItem] = []
    money: list[str] = []
    rolls: list[str] = []
    notes: list[str] = []
    secrets: list[str] = []
    unread: list[str] = []
    notices: list[Message] = []
    portrait: bytes | None = None

    def describe(self, label: str, text: str) -> None:
        """A line of the profile. One that the sheet has no field for is a note."""
        label, text = label.strip(), text.strip()
        key = profile_key(label)
        if text and key and key not in self.profile:
            self.profile[key] = (label, text)
        elif text:
            self.note(f"{label}: {text}")

    def note(self, text: str, title: str = "") -> None:
        if text.strip():
            secret = any(word in fold(title) for word in _SECRET_WORDS)
            body = text.strip("\n").rstrip()
            (self.secrets if secret else self.notes).append(f"[{title}]\n{body}" if title else body)

    def name_with_reading(self, field: str) -> None:
        """いあきゃら appends the reading in ASCII brackets, after a space."""
        name, bracket, reading = field.strip().rpartition(" (")
        if bracket and reading.endswith(")"):
            self.name = name.strip()
            self.describe(PROFILE["reading"].ja, reading[:-1])
        else:
            self.name = "" if field.strip() == "()" else field.strip()


def profile_key(label: str) -> str | None:
    return _PROFILE_KEYS.get(fold(label))


def number_in(text: str, label: str) -> int:
    number = whole_number(text)
    if number is None:
        raise Refusal(
            "{label} should be a whole number, but is “{text}”.", label=label, text=text.strip()[:40]
        )
    return number


def cut_short(missing: str) -> Refusal:
    return Refusal(
        "This sheet is cut short or damaged: {missing} is missing. Save or copy it again, in full.",
        missing=missing,
    )


def ends_early(missing: str) -> Message:
    return Message("The text stops before {missing}, so it may have been cut short.", missing=missing)
