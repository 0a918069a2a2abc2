"""What the coach says about a game in play."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from .._engine.game import Game
from .._engine.grades import Grade
from .._engine.moves import Move
from .._engine.position import Position, is_harmless
from .._engine.words import percent
from .._solver.searcher import MOST_UNSEEN_TO_LIST, Searcher
from .decisions import ERRORS, mark_of
from .grading import grade_of
from .habits import Reason, why_not, why_worse
from .hints import last_winnable, moves_by_appeal, winning_moves
from .odds import FOR_HINT, fair_move
from .solving import gentler_preset

Grading = Literal[Grade, "unwinnable"]


@dataclass(frozen=True)
class Outlook:
    can_win: bool
    # In a lost game, the number of moves to keep; None if the deal could never be won.
    rewind_to: int | None


@dataclass(frozen=True)
class Hint:
    # The hint first, then any other move that keeps the win. None of them in a lost game.
    moves: list[str]
    rewind_to: int | None = None
    # For a fair hint: what is known of the move.
    odds: str | None = None
    # False if only some orders of the unseen cards can be won after the rewind.
    is_sure: bool = True
    # Against a move that the player might make instead.
    reason: Reason | None = None
    # For a deal that could never be won: a preset under which it can be.
    gentler: str | None = None
    # Whether the first press shows the whole move, rather than one card of it.
    is_whole_at_once: bool = False


def outlook(searcher: Searcher, game: Game) -> Outlook:
    last = last_winnable(searcher.can_win, game)
    return Outlook(True, None) if last == game.made else Outlook(False, last)


def hint(searcher: Searcher, game: Game) -> Hint:
    moves = winning_moves(searcher, game.position)
    if not moves:
        rewind_to = outlook(searcher, game).rewind_to
        gentler = gentler_preset(searcher, game.position_after(0)) if rewind_to is None else None
        return Hint([], rewind_to, gentler=gentler)
    losers = (move for move in moves_by_appeal(game.position) if move not in moves)
    return Hint(list(map(str, moves)), reason=_reason_for(game.position, moves[0], losers))


def fair_hint(searcher: Searcher, game: Game, unseen: int) -> Hint:
    """`unseen` counts the stock cards that the player has never had face up."""

    def might_win(position: Position) -> bool:
        return searcher.odds(position, FOR_HINT, unseen=unseen).winnable > 0

    found = fair_move(searcher, game.position, unseen)
    if found is None or (found[1].is_exact and not found[1].winnable):
        # Lost whatever the unseen cards are. Where it was lost is judged without them too.
        return Hint([], last_winnable(might_win, game), is_sure=unseen < 2)
    move, odds = found
    if not odds.winnable:
        figure = "The chances are slim: no order of the unseen cards that was tried can be won."
    elif odds.is_exact and odds.orders == 1:
        figure = "This game can be won."
    elif not odds.is_exact and odds.share(move) == 1:
        figure = "With perfect play, this game is very likely to be won."
    else:
        figure = f"Chances with perfect play: {percent(odds.share(move))}."
    compared = moves_by_appeal(game.position) if not is_harmless(game.position, move) else []
    errors = (other for other in compared if odds.winnable and mark_of(odds, move, other) in ERRORS)
    return Hint([str(move)], odds=figure, reason=_reason_for(game.position, move, errors))


def _reason_for(position: Position, move: Move, worse: Iterable[Move]) -> Reason | None:
    if move.kind == "king":
        return None
    return why_not(position, ((other, why_worse(position, other, move)) for other in worse))


def grading(searcher: Searcher, game: Game) -> Grading:
    return grade_of(searcher, game.deal, game.rules) or "unwinnable"


def fewest_moves(searcher: Searcher, game: Game) -> int | None:
    """In any win of its deal. None if there is none."""
    line = searcher.shortest_line(game.position_after(0))
    return None if line is None else len(line)


def finishing_moves(searcher: Searcher, position: Position, unseen: int) -> tuple[Move, ...]:
    """None unless the pyramid is empty and the piles can be cleared, however `unseen` cards lie."""
    if any(position.pyramid) or min(unseen, len(position.unseen)) > MOST_UNSEEN_TO_LIST:
        return ()
    if searcher.odds(position, FOR_HINT, unseen=unseen).share() < 1:
        return ()
    return searcher.shortest_line(position) or ()
