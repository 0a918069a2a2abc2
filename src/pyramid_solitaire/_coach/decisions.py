"""The coach's one judgement of a move: what it gave up, on the cards that could be seen."""

import hashlib
from collections.abc import Container, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from .._engine.game import Game
from .._engine.messages import Message, message
from .._engine.moves import Move
from .._engine.position import Position, is_harmless
from .._engine.words import percent
from .._solver.searcher import Odds, Searcher
from .habits import Objection, Reason, is_within_pyramid, why_not, why_worse
from .hints import moves_by_appeal
from .odds import lead_of, odds_at

Mark = Literal["best", "good", "inaccuracy", "mistake", "blunder"]

# The least share of the winning chances that each gives up, the worst first.
_COSTS: dict[Mark, float] = {"blunder": 0.5, "mistake": 0.25, "inaccuracy": 0.1}
ERRORS = tuple(_COSTS)
_LEAST_ERROR = min(_COSTS.values())
# Unlimited redeals make a game as long as the player likes.
MOST_MOVES_WEIGHED = 200


@dataclass(frozen=True)
class Weighed:
    # None if there was no choice, or no order of the unseen cards that was tried could be won.
    mark: Mark | None
    cost: float = 0
    # Whether any move that it ruled out, or it itself, was an error.
    mattered: bool = False
    best: Move | None = None
    reason: Reason | None = None
    # Whether the sample shows that it was no error, rather than failing to show that it was.
    is_blameless: bool = False
    # Whether it looked like an error, but Hint gave it.
    is_hinted: bool = False

    @property
    def is_error(self) -> bool:
        return self.mark in ERRORS


def hint_id(position: Position, move: Move | str) -> str:
    """Return the name under which a game stores a hint, whichever line leads to the position."""
    table = [move, position.redeals_left, len(position.stock), *position.remaining]
    return hashlib.sha256(" ".join(map(str, table)).encode()).hexdigest()[:8]


def weigh(
    searcher: Searcher, position: Position, played: Move, hinted: Container[str] = ()
) -> Weighed:
    """Judge a move. One that is among the `hinted` is not the player's to answer for."""
    if hint_id(position, played) in hinted:
        return Weighed(None, is_blameless=True, is_hinted=True)
    weighed = _weigh_alone(searcher, position, played)
    if weighed.best is None or is_harmless(position, played):
        return weighed
    # A choice that is only put off counts when it is made.
    closed = (m for m in moves_by_appeal(position) if not only_postpones(position, played, m))
    return replace(
        weighed,
        mattered=any(is_error(searcher, position, move) for move in closed),
        reason=why_worse(position, played, weighed.best) if weighed.is_error else None,
    )


def is_error(searcher: Searcher, position: Position, move: Move) -> bool:
    return _weigh_alone(searcher, position, move).is_error


def why_not_another(searcher: Searcher, position: Position, chosen: Move) -> Objection | None:
    """Return what is wrong with the most tempting of the moves that are errors."""
    others = (move for move in moves_by_appeal(position) if move != chosen)
    errors = (move for move in others if is_error(searcher, position, move))
    return why_not(position, ((move, why_worse(position, move, chosen)) for move in errors))


def _weigh_alone(searcher: Searcher, position: Position, played: Move) -> Weighed:
    if len(position.legal_moves()) == 1:
        return Weighed(None)
    if is_harmless(position, played):
        return Weighed("best", best=played)
    odds, moves = odds_at(searcher, position), moves_by_appeal(position)
    if not odds.winnable:
        return Weighed(None)
    # Among equals, a King is the least instructive.
    best = max(moves, key=lambda move: (odds.wins(move), move == played, move.kind != "king"))
    weighed = Weighed(
        mark_of(odds, best, played),
        cost=1 - (odds.wins(played) / odds.wins(best)),
        is_blameless=all(_cost_range(odds, move, played)[1] < _LEAST_ERROR for move in moves),
    )
    if weighed.is_error and only_postpones(position, best, played):
        # Such a move is credited with whichever choice comes out right. The player is not.
        later = _weigh_alone(searcher, position.play(best), played)
        best = later.best if later.best in moves else best
        if later.cost < weighed.cost:
            weighed = replace(later, mark=later.mark or "best")
    return replace(weighed, best=best)


def mark_of(odds: Odds, best: Move, move: Move) -> Mark:
    """Mark a move by the least that it can have cost, so that a small sample accuses nobody."""
    if odds.wins(move) >= odds.wins(best):
        return "best"
    least, _ = _cost_range(odds, best, move)
    return next((mark for mark, cost in _COSTS.items() if least >= cost), "good")


def cost_in_words(weighed: Weighed) -> Message:
    """Say what an error gave up. An estimate beyond its mark is too rough to quote."""
    assert weighed.mark in _COSTS
    if any(weighed.cost >= cost > _COSTS[weighed.mark] for cost in _COSTS.values()):
        return message(
            "Your move gave up at least {share} of your chances.",
            share=percent(_COSTS[weighed.mark]),
        )
    return message("Your move gave up {share} of your chances.", share=percent(weighed.cost))


def luck_of(searcher: Searcher, position: Position, played: Move) -> float:
    """Return what the card that this move turned up multiplied the chances by."""
    after = position.play(played)
    if len(after.unseen) == len(position.unseen) or after.is_won:
        return 1
    before, now = odds_at(searcher, position), odds_at(searcher, after)
    if not (before.wins(played) or now.winnable):
        return 1
    return now.likely_share() / before.likely_share(played)


def weigh_game(searcher: Searcher, game: Game, hinted: Container[str] = ()) -> list[Weighed]:
    moves = enumerate(game.moves[:MOST_MOVES_WEIGHED])
    return [weigh(searcher, game.position_after(made), move, hinted) for made, move in moves]


def accuracy_of(weighed: Sequence[Weighed]) -> float | None:
    """Return the mean share of the chances kept where a choice mattered, or None if none did."""
    kept = [1 - each.cost for each in weighed if each.mattered]
    return sum(kept) / len(kept) if kept else None


def only_postpones(position: Position, move: Move, played: Move) -> bool:
    """Return whether `move` leaves the choice of `played` open, and turns up no card."""
    return is_within_pyramid(position, move) and played in position.play(move).legal_moves()


def _cost_range(odds: Odds, better: Move, move: Move) -> tuple[float, float]:
    least, most = lead_of(odds, better, move) if better != move else (0, 0)
    scale = odds.winnable / max(odds.wins(better), 1)
    return least * scale, most * scale
