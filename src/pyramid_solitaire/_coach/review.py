"""Where a game was lost, and whether the player could have known.

`find_losing_move` is quick and knows every card. `decisions` weighs each move on what was seen.
"""

import math
from dataclasses import dataclass
from typing import Literal

from .._engine.game import Game
from .._engine.moves import Move
from .._engine.position import Position
from .._engine.words import counted, percent
from .._solver.searcher import Searcher
from .advice import fewest_moves
from .decisions import ERRORS, Mark, cost_in_words, luck_of, weigh, weigh_game
from .habits import Reason, why_not
from .hints import last_winnable, moves_by_appeal
from .odds import FOR_CHART, FOR_JUDGING, lead_of
from .proofs import why_it_lost

# Another move is clearly better if it keeps this much more of the winnable stock orders.
_CLEAR_LEAD = 0.05
_MOST_CHART_POINTS = 100

Verdict = Literal["mistake", "bad_luck", "unclear"]
_TITLES = {"mistake": "Mistake", "bad_luck": "Bad luck", "unclear": "Too close to call"}
_EXCUSES = {
    True: ("Bad luck", "On what you could see, no move was clearly better."),
    False: ("Too close to call", "It cannot be told whether another move was better."),
}


@dataclass(frozen=True)
class Finding:
    outcome: Literal["won", "winnable", "lost", "unwinnable"]
    summary: str
    # Counting from 1.
    losing_move: int | None = None
    reason: str | None = None


@dataclass(frozen=True)
class Decision:
    """What a review shows of one move."""

    mark: Mark | None
    # The share of the chances that the move gave up.
    cost: float
    # The same for the card that it turned up, from -1 to 1. A gain is a share of the new chances.
    luck: float
    sentences: list[str]
    cards: tuple[str, ...]
    # What to say if it lost the game though it was no error: a title, and a sentence.
    excuse: tuple[str, ...] = ()


@dataclass(frozen=True)
class Conclusion:
    explanation: str | None = None
    # For a lost game.
    verdict: Verdict | None = None
    title: str | None = None
    # For a won game.
    fewest_moves: int | None = None


@dataclass(frozen=True)
class ChartPoint:
    share: float
    percent: str


def find_losing_move(searcher: Searcher, game: Game, *, with_reason: bool = False) -> Finding:
    """Its reason may name a card that has not been seen."""
    if game.position.is_won:
        return Finding("won", f"Won in {game.made} moves.")
    last = last_winnable(searcher.can_win, game)
    if last is None:
        return Finding("unwinnable", "This deal could never be won. No move was to blame.")
    if last == game.made:
        return Finding("winnable", "This game can still be won.")
    before, move = game.position_after(last), game.line[last]
    summary = f"Move {last + 1} lost the game: {in_words(before, move)}."
    reason = why_it_lost(searcher, before, move) if with_reason else None
    return Finding("lost", summary, last + 1, reason)


def explain(searcher: Searcher, position: Position, move: Move) -> Decision:
    weighed, factor = weigh(searcher, position, move), luck_of(searcher, position, move)
    luck = factor - 1 if factor < 1 else 1 - (1 / factor)
    if weighed.mark not in ERRORS:
        return Decision(weighed.mark, weighed.cost, luck, [], (), _EXCUSES[weighed.is_blameless])
    assert weighed.best
    better, reason = f"Better: {in_words(position, weighed.best)}.", weighed.reason
    sentences = [*([reason.text] if reason else []), cost_in_words(weighed), better]
    return Decision(weighed.mark, weighed.cost, luck, sentences, reason.cards if reason else ())


def summarise(searcher: Searcher, game: Game) -> list[str]:
    _, found = weigh_game(searcher, game)
    if found.accuracy is None:
        return [found.sentence]
    accuracy, choices = percent(found.accuracy), counted(found.choices, "choice")
    return [f"Accuracy {accuracy} in {choices}.", found.sentence]


def conclude(searcher: Searcher, game: Game) -> Conclusion:
    """A win against the shortest, or the losing move against the others. Else, nothing."""
    if game.position.is_won:
        fewest = fewest_moves(searcher, game) or 0
        moves = counted(fewest, "move")
        if fewest == game.made:
            explanation = f"The shortest possible win takes {moves}: you found one."
        else:
            explanation = f"The shortest possible win takes {moves}."
        return Conclusion(explanation, fewest_moves=fewest)
    last = last_winnable(searcher.can_win, game)
    if last is None or last == game.made:
        return Conclusion()
    verdict, explanation = judge(searcher, game.position_after(last), game.line[last])
    return Conclusion(explanation, verdict, _TITLES[verdict])


def judge(searcher: Searcher, before: Position, played: Move) -> tuple[Verdict, str]:
    """Compare a move with the others on what could be seen. It names none, to spoil nothing."""
    moves = before.legal_moves()
    odds = searcher.odds(before, FOR_JUDGING, moves)
    if not odds.winnable:
        return "unclear", "The chances were so slim that sampling cannot tell."
    others = [move for move in moves if move != played]
    leads = [lead_of(odds, move, played) for move in others]
    kept = percent(odds.wins(played) / odds.winnable)
    figures = f"It kept {kept} of the chances"
    if any(least > _CLEAR_LEAD for least, _ in leads):
        if odds.is_exact and odds.orders == 1:
            return "mistake", "Nothing was left to chance, and another move wins."
        best = percent(max(map(odds.wins, others)) / odds.winnable)
        return "mistake", f"{figures}; another move kept {best}."
    if all(most <= _CLEAR_LEAD for _, most in leads):
        return "bad_luck", f"{figures}. On what you could see, no move did much better."
    return "unclear", f"{figures}. Sampling cannot tell if another was clearly better."


def chart_moves(game: Game) -> list[int]:
    """After which moves the chart has a point: all of them, unless the game is very long."""
    return [*range(0, game.made, max(1, math.ceil(game.made / _MOST_CHART_POINTS))), game.made]


def chart_point(searcher: Searcher, position: Position) -> ChartPoint:
    odds = searcher.odds(position, FOR_CHART)
    share = 1.0 if position.is_won else odds.likely_share()
    return ChartPoint(share, percent(share))


def answer_to(searcher: Searcher, game: Game) -> tuple[int, Game] | None:
    """A shortest win from the last position that had one, or for a won game from the start."""
    made = 0 if game.position.is_won else last_winnable(searcher.can_win, game)
    if made is None:
        return None
    rest = searcher.shortest_line(game.position_after(made)) or ()
    return made, Game(game.deal, game.rules, (*game.moves[:made], *rest))


def why_not_another(searcher: Searcher, position: Position, chosen: Move) -> Reason | None:
    """What is wrong with the most tempting of the moves that are errors."""
    others = (move for move in moves_by_appeal(position) if move != chosen)
    return why_not(position, ((move, weigh(searcher, position, move).reason) for move in others))


def in_words(position: Position, move: Move) -> str:
    names = [position.deal.name_of(card) for card in move.cards]
    if move.kind == "pair":
        return f"pairing {names[0]} with {names[1]}"
    if move.kind == "king":
        return f"removing {names[0]}"
    if move.kind == "draw":
        top = position.stock[0]
        return f"drawing {position.deal.name_of(top)}" if top in position.available else "drawing"
    return "redealing"
