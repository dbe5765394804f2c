"""For the `procedures` of every engine that has fights."""

from takuban.rules.fights.declaring import Declare, FinishDeclaring, Repeat, Share, Withdraw
from takuban.rules.fights.steps import Act, Adjust, Begin, End, Join, Leave, NextRound, Skip

FIGHT_PROCEDURES = (
    Begin,
    Join,
    Leave,
    Declare,
    Withdraw,
    FinishDeclaring,
    Repeat,
    Share,
    Act,
    Skip,
    Adjust,
    NextRound,
    End,
)
