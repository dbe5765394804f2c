"""The English phrase for each fact's code. Campaigns store the codes, so none is ever renamed or removed."""

from takuban.render.phrases import coc6, creation, dice, odds, pool, table

PHRASES = dice.PHRASES | odds.PHRASES | table.PHRASES | coc6.PHRASES | creation.PHRASES | pool.PHRASES
