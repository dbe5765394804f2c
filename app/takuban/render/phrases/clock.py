"""Phrases of the game clock and of conditions."""

from takuban.common.messages import N_

PHRASES = {
    "time.round": N_("1 round"),
    "time.rounds": N_("{count} rounds"),
    "time.minutes": N_("{count} min"),
    "time.hours": N_("{count} h"),
    "time.day": N_("1 day"),
    "time.days": N_("{count} days"),
    "time.either": N_("{time} or {rounds}"),
    "clock": N_("Day {day}, {time}"),
    "clock.name": N_("Game clock"),
    "clock.moved": N_("{time} later: {now}"),
    "clock.set": N_("The clock is set to {now}"),
    "condition.with_time": N_("{condition} ({left} left)"),
    "condition.ended": N_("{condition} has ended"),
    "undo.time": N_("passing of {time}"),
}
