"""The public face of the coach."""

from dataclasses import dataclass
from typing import Literal

from .._coach import choosing, fairness, odds
from .._coach.better import next_steps
from .._coach.decisions import Mark, Weighed, accuracy_of, weigh_game
from .._coach.grading import grade_of
from .._coach.phrases import as_better_on_seen_cards
from .._coach.review import find_losing_move
from .._engine.deals import Deal
from .._engine.game import Game
from .._engine.grades import Grade
from .._engine.moves import Move
from .._engine.player_view import PlayerView, any_position_for
from .._engine.position import Position
from .._engine.rules import Rules
from .._solver.searcher import Searcher
from .solve import runtime


@dataclass(frozen=True, kw_only=True)
class Decision:
    """A move that had an alternative. `cost` is the share of the winning chances it gave up."""

    # Its number, from 1.
    move: int
    grade: Mark
    cost: float
    reason: str | None


@dataclass(frozen=True, kw_only=True)
class Review:
    outcome: Literal["won", "winnable", "lost", "unwinnable"]
    losing_move: int | None
    decisions: tuple[Decision, ...]
    accuracy: float | None
    summary: str


def review(game: Game) -> Review:
    """Find the losing move from every card, and weigh each move on what could be seen."""
    if not isinstance(game, Game):
        raise TypeError("review takes a Game.")
    searcher = Searcher(runtime())
    finding, weighed = find_losing_move(searcher, game), weigh_game(searcher, game)
    return Review(
        outcome=finding.outcome,
        losing_move=finding.losing_move,
        decisions=tuple(
            Decision(move=made + 1, grade=w.mark, cost=w.cost, reason=_why(searcher, game, made, w))
            for made, w in enumerate(weighed)
            if w.mark
        ),
        accuracy=accuracy_of(weighed),
        summary=str(finding.summary),
    )


def fair_odds(seen: PlayerView | Position) -> float:
    """The share of the orders of the unseen cards that perfect play could win."""
    return Searcher(runtime()).odds(_as_seen(seen), odds.FOR_WEIGHING).share()


def fair_move(seen: PlayerView | Position) -> Move | None:
    """What a fair hint would advise. None if there is no move."""
    return choosing.fair_move(Searcher(runtime()), _as_seen(seen))


def grade(deal: Deal | int, rules: Rules = Rules.CLASSIC) -> Grade | None:
    """None if the deal cannot be won."""
    return grade_of(Searcher(runtime()), Game(deal, rules).deal, rules)


def is_fair(deal: Deal | int, rules: Rules = Rules.CLASSIC) -> bool:
    """Estimate whether a player who never errs on the cards in sight will win the deal."""
    return fairness.is_fair(Searcher(runtime()), Game(deal, rules).deal, rules)


def _why(searcher: Searcher, game: Game, made: int, weighed: Weighed) -> str | None:
    if weighed.reason:
        return str(weighed.reason.text)
    if weighed.is_error and weighed.best:
        return str(as_better_on_seen_cards(next_steps(searcher, game, made, weighed.best)))
    return None


def _as_seen(seen: PlayerView | Position) -> Position:
    return any_position_for(seen if isinstance(seen, PlayerView) else PlayerView(seen))
