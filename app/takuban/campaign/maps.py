"""Actions on maps and tokens."""

from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from takuban.campaign.campaign import Campaign
from takuban.common.facts import Fact, fact
from takuban.common.messages import Refusal
from takuban.rules.cast import name_of
from takuban.rules.draft import Draft
from takuban.rules.grid import MOST_TOKENS, Cell, Map, Token
from takuban.rules.records import Character, new_id
from takuban.rules.scene import tokens_on

_NAMED = 5


def maps_of(campaign: Campaign) -> list[Map]:
    return sorted(campaign.records(Map).values(), key=lambda board: (board.order, board.id))


def add(campaign: Campaign, boards: Sequence[Map]) -> None:
    last = max((board.order for board in maps_of(campaign)), default=0)
    with campaign.edit(fact("undo.new_map")) as draft:
        for place, board in enumerate(boards, last + 1):
            draft.put(replace(board, order=place))


def duplicate(campaign: Campaign, board: Map, name: str) -> str:
    copy = replace(board, id=new_id(), name=name)
    with campaign.edit(fact("undo.new_map")) as draft:
        draft.put(board)
        draft.put(copy)
        for token in tokens_on(campaign, board.id):
            draft.put(replace(token, id=new_id(), map=copy.id))
    return copy.id


def update(campaign: Campaign, board: Map, what: Fact) -> None:
    """Tokens that a smaller map has no room for come in to its edge."""
    with campaign.edit(fact("undo.edit", what=what)) as draft:
        draft.put(board)
        for token in tokens_on(campaign, board.id):
            draft.put(replace(token, cell=board.nearest_cell(token.cell, token.size)))


def remove(campaign: Campaign, board: Map) -> None:
    with campaign.edit(fact("undo.remove", name=board.name)) as draft:
        draft.delete(board)
        for token in campaign.records(Token).values():
            if token.map == board.id:
                draft.delete(token)


def place(campaign: Campaign, board: Map, cells: Mapping[str, Cell]) -> None:
    """Put characters, by id, in these cells. One who is already on this map moves."""
    tokens = {token.character: token for token in tokens_on(campaign, board.id)}
    if len(tokens.keys() | cells.keys()) > MOST_TOKENS:
        raise Refusal("A map can hold {limit:,} tokens at most.", limit=MOST_TOKENS)
    names = _names(campaign, list(cells))
    moving = cells.keys() <= tokens.keys()
    with campaign.edit(
        fact("undo.move", names=names) if moving else fact("undo.place", names=names)
    ) as draft:
        if campaign.find(Map, board.id) is None:
            draft.put(board)
        changed = []
        for character_id, cell in cells.items():
            before = tokens.get(character_id)
            token = before or Token(map=board.id, character=character_id, cell=cell)
            token = replace(token, cell=board.nearest_cell(cell, token.size))
            if token != before:
                draft.put(token)
                changed.append((before, token))
        _log_placing(draft, board, changed)


def restyle(
    campaign: Campaign,
    board: Map,
    tokens: Sequence[Token],
    *,
    hidden: bool | None = None,
    size: int | None = None,
) -> None:
    with campaign.edit(fact("undo.edit", what=fact("field.token"))) as draft:
        for token in tokens:
            wanted = replace(
                token, hidden=token.hidden if hidden is None else hidden, size=size or token.size
            )
            draft.put(replace(wanted, cell=board.nearest_cell(token.cell, wanted.size)))
        if flipped := [token.character for token in tokens if hidden is not None and token.hidden != hidden]:
            names = _names(campaign, flipped)
            draft.note(
                fact("map.hidden", names=names) if hidden else fact("map.shown", names=names), secret=True
            )


def lift(campaign: Campaign, tokens: Sequence[Token]) -> None:
    names = _names(campaign, [token.character for token in tokens])
    with campaign.edit(fact("undo.lift", names=names)) as draft:
        for token in tokens:
            draft.delete(token)
        if tokens:
            draft.note(fact("map.lifted", names=names), secret=any(token.hidden for token in tokens))


def _log_placing(draft: Draft, board: Map, changed: Sequence[tuple[Token | None, Token]]) -> None:
    if not changed:
        return
    secret = any(token.hidden for _, token in changed)
    if len(changed) > 1:
        draft.note(
            fact("map.moved_many", names=_names(draft, [token.character for _, token in changed])),
            secret=secret,
        )
        return
    before, token = changed[0]
    character = draft.get(Character, token.character)
    name, place = name_of(character), board.place_name(token.cell)
    if before is None:
        draft.note(fact("map.placed", name=name, place=place), character)
    else:
        draft.note(
            fact("map.moved", name=name, start=board.place_name(before.cell), end=place),
            character,
            secret=secret,
        )


def _names(state: Campaign | Draft, character_ids: Sequence[str]) -> tuple[Fact | str, ...]:
    found = (state.find(Character, character_id) for character_id in character_ids[:_NAMED])
    return (
        *(name_of(character) for character in found if character),
        *(("…",) if len(character_ids) > _NAMED else ()),
    )
