"""Sentences for people that are never stored. `render.words` translates them when they are shown."""


def N_(text: str, context: str = "") -> str:
    """Mark English text for translation without translating it yet.

    A context tells apart two meanings of the same English words.
    """
    return f"{context}\x04{text}" if context else text


class Message:
    """An English template, which is also its translation key, and the values of its `{fields}`."""

    def __init__(self, template: str, /, **args: object) -> None:
        self.template = template
        self.args = args

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Message) and (self.template, self.args) == (other.template, other.args)

    def __hash__(self) -> int:
        return hash(self.template)

    def __str__(self) -> str:
        return self.template.format(**self.args)

    def __repr__(self) -> str:
        return f"Message({str(self)!r})"


class Refusal(Exception):
    """Something the user asked for cannot be done. The message names the cause, and nothing has changed."""

    def __init__(self, template: str, /, **args: object) -> None:
        super().__init__(template)
        self.message = Message(template, **args)

    def __str__(self) -> str:
        return str(self.message)
