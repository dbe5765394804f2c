"""What a file says of one character, in the file's own words. Each format reads into this."""

from msgspec import Struct

from takuban.common.facts import Names
from takuban.common.messages import Message, Refusal
from takuban.common.text import fold, whole_number
from takuban.rules.coc6.vocabulary import VALUE_KEYS

MOST_CHARACTERS = 500
MOST_VALUES = 2000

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
MONEY = {
    "cash": Names("Cash", "所持金", "现金", "現金"),
    "savings": Names("Savings", "預金", "存款", "存款"),
    "debt": Names("Debt", "借金", "债务", "債務"),
    "income": Names("Income", "収入", "收入", "收入"),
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
    # A characteristic as it was rolled.
    initial: int | None = None
    split: Split | None = None
    # Ticked for growth.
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
    # Each as a label or title, and its text.
    money: list[tuple[str, str]] = []
    background: list[tuple[str, str]] = []
    history: list[tuple[str, str]] = []
    secrets: list[tuple[str, str]] = []
    rolls: list[str] = []
    notes: list[str] = []
    unread: list[str] = []
    notices: list[Message] = []
    portrait: bytes | None = None

    def add_value(self, label: str, text: str, maximum: str = "", *, rolled: bool = False) -> None:
        """One named value, whatever it turns out to be."""
        number = whole_number(text.rstrip("%％"))
        if VALUE_KEYS.get(fold(label)) == "db":
            self.damage_bonus = text
        elif profile_key(label):
            self.describe(label, text)
        elif number is not None:
            self.add(Score(label, number, whole_number(maximum) or None, rolled=rolled))
        elif text.strip():
            self.unread.append(f"{label}: {text}")

    def add(self, score: Score) -> None:
        if len(self.scores) >= MOST_VALUES:
            raise too_many_values()
        self.scores.append(score)

    def settle(self, first: Score, second: Score) -> None:
        """Two names for one value must agree, except on a piece, whose names may be another game's."""
        if first.value != second.value and not self.piece:
            raise Refusal(
                "This sheet gives both “{first}” and “{second}”. Remove the wrong one.",
                first=first.worded(),
                second=second.worded(),
            )
        if first.value != second.value:
            self.unread.append(second.worded())

    def describe(self, label: str, text: str) -> None:
        """A line of the profile. One that the sheet has no field for is a note."""
        label, text = label.strip(), text.strip()
        key = profile_key(label)
        if text and key and key not in self.profile:
            self.profile[key] = (label, text)
        elif text:
            self.note(f"{label}: {text}")

    def note(self, text: str, title: str = "") -> None:
        body = text.strip("\n").rstrip()
        if body and any(word in fold(title) for word in _SECRET_WORDS):
            self.secrets.append((title, body))
        elif body:
            self.notes.append(f"[{title}]\n{body}" if title else body)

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


def check_count(characters: int) -> None:
    if characters > MOST_CHARACTERS:
        raise Refusal("One file can hold {limit} characters at most.", limit=MOST_CHARACTERS)


def too_many_values() -> Refusal:
    return Refusal("One character can have {limit:,} values at most.", limit=MOST_VALUES)


def cut_short(missing: str) -> Refusal:
    return Refusal(
        "This sheet is cut short or damaged: {missing} is missing. Save or copy it again, in full.",
        missing=missing,
    )


def ends_early(missing: str) -> Message:
    return Message("The text stops before {missing}, so it may have been cut short.", missing=missing)
