"""A refusal in words."""

from takuban.common.messages import Refusal
from takuban.dice.cursor import Mistake
from takuban.render.words import say, tr


def explain(refusal: Refusal) -> str:
    reason = say(refusal.message)
    if isinstance(refusal, Mistake) and refusal.suggestion:
        return tr("{reason} Did you mean “{name}”?", reason=reason, name=refusal.suggestion)
    return reason
