"""Each move weighed on what could be seen: what the player gave up, and what the cards then did."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal

from .._engine.game import Game
from .._engine.moves import Move
from .._engine.position import Position, is_harmless
from .._engine.words import counted, percent
from .._solver.searcher import Odds, Searcher
from .habits import Reason, is_within_pyramid, why_worse
from .hints import moves_by_appeal
from .odds import FOR_WEIGHING, lead_of

Mark = Literal["best", "good", "inaccuracy", "mistake", "blunder"]

# The least share of the winning chances that each gives up, the worst first.
_COSTS: dict[Mark, float] = {"blunder": 0.5, "mistake": 0.25, "inaccuracy": 0.1}
ERRORS = tuple(_COSTS)
_LEAST_ERROR = min(_COSTS.values())
# Unlimited redeals make a game as long as the player likes.
MOST_MOVES_WEIGHED = 200
# The cards are not praised or blamed for a smaller factor than this, either way.
_NOTABLE_LUCK = 1.5
_MOST_REMEMBERED = 3 * MOST_MOVES_WEIGHED

_SUMMARIES = {
    (False, "open"): "You made no error.",
    (True, "open"): "Nothing was hidden: one move lost the game.",
    (False, "kind"): "You made no error that could be seen, and the cards fell kindly.",
    (False, "even"): "You made no error that could be seen, and the cards changed little.",
    (False, "cruel"): "You made no error that could be seen, but the cards fell badly.",
    (True, "kind"): "You gave up {share} of your chances in {moves}, though the cards fell kindly.",
    (True, "even"): "You gave up {share} of your chances in {moves}, and the cards changed little.",
    (
        True,
        "cruel",
    ): "You gave up {share} of your chances in {moves}, and the cards fell badly too.",
}

# A review asks about each move, and then about them all.
_remembered: dict[Position, Odds] = {}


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


@dataclass(frozen=True)
class Summary:
    accuracy: float | None
    choices: int
    sentence: str


def weigh(searcher: Searcher, position: Position, played: Move) -> Weighed:
    weighed = _weigh_alone(searcher, position, played)
    if weighed.best is None or is_harmless(position, played):
        return weighed
    # A choice that is only put off counts when it is made.
    closed = (m for m in moves_by_appeal(position) if not _only_postpones(position, played, m))
    return replace(
        weighed,
        mattered=any(_weigh_alone(searcher, position, move).mark in ERRORS for move in closed),
        reason=why_worse(position, played, weighed.best) if weighed.mark in ERRORS else None,
    )


def _weigh_alone(searcher: Searcher, position: Position, played: Move) -> Weighed:
    if len(position.legal_moves()) == 1:
        return Weighed(None)
    if is_harmless(position, played):
        return Weighed("best", best=played)
    odds, moves = _odds_at(searcher, position), moves_by_appeal(position)
    if not odds.winnable:
        return Weighed(None)
    # Among equals, a King is the least instructive.
    best = max(moves, key=lambda move: (odds.wins(move), move == played, move.kind != "king"))
    weighed = Weighed(
        mark_of(odds, best, played),
        cost=1 - (odds.wins(played) / odds.wins(best)),
        is_blameless=all(_cost_range(odds, move, played)[1] < _LEAST_ERROR for move in moves),
    )
    if weighed.mark in ERRORS and _only_postpones(position, best, played):
        # Such a move is credited with whichever choice comes out right. The player is not.
        later = _weigh_alone(searcher, position.play(best), played)
        best = later.best if later.best in moves else best
        if later.cost < weighed.cost:
            weighed = replace(later, mark=later.mark or "best")
    return replace(weighed, best=best)


def mark_of(odds: Odds, best: Move, move: Move) -> Mark:
    """By the least that it can have cost, so that no move is accused on too small a sample."""
    if odds.wins(move) >= odds.wins(best):
        return "best"
    least, _ = _cost_range(odds, best, move)
    return next((mark for mark, cost in _COSTS.items() if least >= cost), "good")


def cost_in_words(weighed: Weighed) -> str:
    """Of an error. An estimate beyond its mark is too rough to quote."""
    assert weighed.mark in _COSTS
    if any(weighed.cost >= cost > _COSTS[weighed.mark] for cost in _COSTS.values()):
        return f"It gave up at least {percent(_COSTS[weighed.mark])} of your chances."
    return f"It gave up {percent(weighed.cost)} of your chances."


def luck_of(searcher: Searcher, position: Position, played: Move) -> float:
    """What the card that this move turned up multiplied the chances by."""
    after = position.play(played)
    if len(after.unseen) == len(position.unseen) or after.is_won:
        return 1
    before, now = _odds_at(searcher, position), _odds_at(searcher, after)
    if not (before.wins(played) or now.winnable):
        return 1
    return now.likely_share() / before.likely_share(played)


def weigh_game(searcher: Searcher, game: Game) -> tuple[list[Weighed], Summary]:
    weighed, luck = [], 1.0
    for made, move in enumerate(game.moves[:MOST_MOVES_WEIGHED]):
        weighed.append(weigh(searcher, game.position_after(made), move))
        luck *= luck_of(searcher, game.position_after(made), move)
    summary = _sum_up(weighed, luck if game.position_after(0).unseen else None)
    if game.made > MOST_MOVES_WEIGHED:
        cut = f"Only the first {MOST_MOVES_WEIGHED} moves are weighed."
        summary = replace(summary, sentence=f"{summary.sentence} {cut}")
    return weighed, summary


def accuracy_of(weighed: Sequence[Weighed]) -> float | None:
    """Return the mean share of the chances kept where a choice mattered, or None if none did."""
    kept = [1 - each.cost for each in weighed if each.mattered]
    return sum(kept) / len(kept) if kept else None


def _only_postpones(position: Position, move: Move, played: Move) -> bool:
    return is_within_pyramid(position, move) and played in position.play(move).legal_moves()


def _cost_range(odds: Odds, better: Move, move: Move) -> tuple[float, float]:
    least, most = lead_of(odds, better, move) if better != move else (0, 0)
    scale = odds.winnable / max(odds.wins(better), 1)
    return least * scale, most * scale


def _sum_up(weighed: Sequence[Weighed], luck: float | None) -> Summary:
    """There is no luck in a game that hides nothing."""
    errors = [each for each in weighed if each.mark in ERRORS]
    cards = "open"
    if luck is not None:
        cards = "kind" if luck > _NOTABLE_LUCK else "cruel" if luck < 1 / _NOTABLE_LUCK else "even"
    sentence = _SUMMARIES[bool(errors), cards].format(
        share=percent(1 - math.prod(1 - each.cost for each in errors)),
        moves=counted(len(errors), "move"),
    )
    return Summary(accuracy_of(weighed), sum(each.mattered for each in weighed), sentence)


def _odds_at(searcher: Searcher, position: Position) -> Odds:
    odds = _remembered.get(position) or searcher.odds(
        position, FOR_WEIGHING, moves_by_appeal(position)
    )
    if len(_remembered) >= _MOST_REMEMBERED:
        for oldest in list(_remembered)[:MOST_MOVES_WEIGHED]:
            _remembered.pop(oldest, None)
    _remembered[position] = odds
    return odds
