"""The English phrase for each fact's code. Campaigns store the codes, so none is ever renamed or removed."""

from takuban.render.phrases import aid, clock, coc6, creation, dice, odds, pool, sanity, scenarios, table

PHRASES = (
    dice.PHRASES
    | odds.PHRASES
    | table.PHRASES
    | coc6.PHRASES
    | creation.PHRASES
    | clock.PHRASES
    | sanity.PHRASES
    | aid.PHRASES
    | pool.PHRASES
    | scenarios.PHRASES
)
