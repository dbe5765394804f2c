"""A refusal in words."""

from takuban.common.messages import Message, Refusal
from takuban.dice.cursor import Mistake
from takuban.render.words import language, say, tr

# A mistake may quote what was typed or pasted, which must not crowd out the reason.
_LONGEST_TYPED = 30


def explain(refusal: Refusal) -> str:
    message = refusal.message
    if isinstance(refusal, Mistake):
        message = Message(message.template, **{name: _short(arg) for name, arg in message.args.items()})
    reason = say(message)
    if isinstance(refusal, Mistake) and refusal.suggestion:
        return tr("{reason} Did you mean “{name}”?", reason=reason, name=suggestion_of(refusal))
    return reason


def suggestion_of(mistake: Mistake) -> str:
    """Where Simplified and Traditional spellings are equally near, the reader's own."""
    return mistake.spellings.get(language(), mistake.suggestion or "")


def _short(arg: object) -> object:
    return f"{arg[:_LONGEST_TYPED]}…" if isinstance(arg, str) and len(arg) > _LONGEST_TYPED else arg
