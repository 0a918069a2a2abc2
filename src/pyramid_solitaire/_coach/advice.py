"""What the coach says about a game in play."""

from dataclasses import dataclass
from typing import Literal

from .._engine.game import Game
from .._engine.grades import Grade
from .._engine.messages import Message, message
from .._engine.moves import Move
from .._engine.position import Position, is_harmless
from .._engine.rules import PRESETS, rules_title
from .._engine.words import percent
from .._solver.searcher import MOST_UNSEEN_TO_LIST, Odds, Searcher
from .choosing import fair_move
from .decisions import is_error, why_not_another
from .grading import grade_of
from .habits import Objection
from .hints import last_winnable, winning_moves
from .odds import FOR_WEIGHING, best_move, odds_at
from .solving import gentler_preset

_PEEKED = message("Hint has peeked at the stock: the move that looks best would lose.")
_NOT_YET = message("Taking a card now would leave you fewer chances.")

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
    # What to add if there is no reason: that it has peeked, say, or what the chances are.
    note: Message | None = None
    # Whether a review, which goes by the cards seen on one line, would call it an error.
    looks_like_an_error: bool = False
    # False if only some orders of the unseen cards can be won after the rewind.
    is_sure: bool = True
    # Against a move that the player might make instead.
    reason: Objection | None = None
    # For a deal that could never be won: the title of a preset under which it can be.
    gentler: Message | None = None
    # Whether the first press shows the whole move, rather than one card of it.
    is_whole_at_once: bool = False


def outlook(searcher: Searcher, game: Game) -> Outlook:
    last = last_winnable(searcher.can_win, game)
    return Outlook(True, None) if last == game.made else Outlook(False, last)


def hint(searcher: Searcher, game: Game) -> Hint:
    """Give the best move on the seen cards, among those that keep the win."""
    position = game.position
    winners = winning_moves(searcher, position)
    if not winners:
        rewind_to = outlook(searcher, game).rewind_to
        gentler = gentler_preset(searcher, game.position_after(0)) if rewind_to is None else None
        return Hint([], rewind_to, gentler=rules_title(PRESETS[gentler]) if gentler else None)
    fair = fair_move(searcher, position)
    move = fair if fair in winners else best_move(searcher, position, winners)
    moves = [str(each) for each in sorted(winners, key=lambda each: each != move)]
    if move != fair:
        return Hint(moves, note=_PEEKED, looks_like_an_error=is_error(searcher, position, move))
    passes_a_pair = not move.cards and len(position.legal_moves()) > 1
    note = _NOT_YET if passes_a_pair else None
    return Hint(moves, note=note, reason=_reason_for(searcher, position, move))


def fair_hint(searcher: Searcher, game: Game, unseen: int) -> Hint:
    """`unseen` counts the stock cards that the player has never had face up."""

    def might_win(position: Position) -> bool:
        return searcher.odds(position, FOR_WEIGHING, unseen=unseen).winnable > 0

    position = game.position
    move, odds = fair_move(searcher, position, unseen), odds_at(searcher, position, unseen)
    if move is None or (odds.is_exact and not odds.winnable):
        # Lost whatever the unseen cards are. Where it was lost is judged without them too.
        return Hint([], last_winnable(might_win, game), is_sure=unseen < 2)
    note = _chances_in_words(odds, move)
    if unseen < len(position.unseen):
        # The player has been further on, and taken moves back. A review does not know that.
        return Hint([str(move)], note=note, looks_like_an_error=is_error(searcher, position, move))
    return Hint([str(move)], note=note, reason=_reason_for(searcher, position, move))


def _chances_in_words(odds: Odds, move: Move) -> Message:
    if not odds.winnable:
        return message(
            "The chances are slim: no order of the unseen cards that was tried can be won."
        )
    if odds.is_exact and odds.orders == 1:
        return message("This game can be won.")
    if not odds.is_exact and odds.share(move) == 1:
        return message("With perfect play, this game is very likely to be won.")
    return message("Chances with perfect play: {share}.", share=percent(odds.share(move)))


def _reason_for(searcher: Searcher, position: Position, move: Move) -> Objection | None:
    return None if is_harmless(position, move) else why_not_another(searcher, position, move)


def grading(searcher: Searcher, game: Game) -> Grading:
    return grade_of(searcher, game.deal, game.rules) or "unwinnable"


def fewest_moves(searcher: Searcher, game: Game) -> int | None:
    """Count the moves in the shortest win of the game's deal, or return None if it has none."""
    line = searcher.shortest_line(game.position_after(0))
    return None if line is None else len(line)


def finishing_moves(searcher: Searcher, position: Position, unseen: int) -> tuple[Move, ...]:
    """Return moves only if the pyramid is empty and the piles clear however `unseen` cards lie."""
    if any(position.pyramid) or min(unseen, len(position.unseen)) > MOST_UNSEEN_TO_LIST:
        return ()
    if searcher.odds(position, FOR_WEIGHING, unseen=unseen).share() < 1:
        return ()
    return searcher.shortest_line(position) or ()
