"""What the table leaves for the stand-in, which answers for it until Python has loaded."""

from dataclasses import dataclass

from pyramid_solitaire._store.games import deals_begun_lately, next_game_id
from pyramid_solitaire._table.table import Table
from pyramid_solitaire._table.views import View, view_of

_DEALS_LISTED = 200
# The text of a deal's first five cards is enough to know it by.
_KEY_LENGTH = 10


@dataclass(frozen=True)
class Sketch:
    """All that the stand-in needs to go on with the game in play."""

    view: View
    cards: tuple[str, ...]
    # The moves that stand, then those that can be redone.
    line: list[str]
    # How many of them cannot be taken back.
    moves_given: int
    # Whether it is played for a plain win.
    is_rated: bool
    link: str
    # A link to one of these deals may take a game up again, so it is left to Python.
    begun: list[str]
    next_game_id: int


def sketch_of(table: Table) -> Sketch:
    record = table.state.record
    game, objective = record.game, record.objective
    return Sketch(
        view=view_of(table.state),
        cards=game.deal.cards,
        line=[str(move) for move in game.line],
        moves_given=objective.moves_given,
        is_rated=objective.is_rated,
        link=record.link,
        begun=[cards[:_KEY_LENGTH] for cards in deals_begun_lately(table.database, _DEALS_LISTED)],
        next_game_id=next_game_id(table.database),
    )
