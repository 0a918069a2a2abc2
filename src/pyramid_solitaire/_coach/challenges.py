"""Setting a challenge, and advice that follows its aim rather than the win."""

import random
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date
from functools import partial
from itertools import count
from typing import get_args

from .._engine.aims import parse_aim, value_of
from .._engine.cards import RANKS
from .._engine.challenge import CHALLENGE_RULES, Challenge, ChallengeKind
from .._engine.deals import random_deal_number
from .._engine.game import Game
from .._engine.player_view import reshuffled
from .._engine.position import Position
from .._engine.words import counted
from .._solver.lines import Line
from .._solver.most import can_reach, most, places_of_rank
from .._solver.searcher import Searcher
from .._solver.short_lines import short_line
from .advice import Hint, Outlook
from .daily import candidate
from .hints import last_holding, moves_by_appeal
from .review import Finding, in_words

# Below these, a challenge would be over before it had begun.
_FEWEST_POINTS, _FEWEST_MOVES = 500, 25
_ORDERS_FOR_A_FAIR_HINT = 15
# A move that costs this many more is drawn at the chart's full height.
_RUINOUS_MOVES = 10


@dataclass(frozen=True)
class Slip:
    # From 0 to 1.
    cost: float
    sentences: list[str]


def fresh_challenge(searcher: Searcher, kind: ChallengeKind) -> tuple[int, Challenge]:
    """A deal's number, and the challenge."""
    return _first_among(searcher, kind, iter(random_deal_number, None), None)


def daily_challenge(searcher: Searcher, day: date) -> tuple[int, Challenge]:
    """Only proved figures decide it, so no change to the solver can change it."""
    kinds: tuple[ChallengeKind, ...] = get_args(ChallengeKind)
    numbers = (candidate(day, "challenge", attempt) for attempt in count())
    return _first_among(searcher, kinds[day.toordinal() % len(kinds)], numbers, day)


def outlook(searcher: Searcher, game: Game, challenge: Challenge) -> Outlook:
    last = _last_in_reach(searcher, game, challenge)
    return Outlook(True, None) if last == game.made else Outlook(False, last)


def hint(searcher: Searcher, game: Game, challenge: Challenge, unseen: int) -> Hint:
    """Towards the best result still possible. A fair one does not look at the `unseen` cards."""
    position = game.position
    if min(unseen, len(position.unseen)) > 1:
        chance = random.Random(0)
        twins = (reshuffled(position, unseen, chance) for _ in range(_ORDERS_FOR_A_FAIR_HINT))
        lines = filter(None, (_best_line(searcher, twin, challenge) for twin in twins))
        votes = Counter(line[0] for line in lines)
        best = sorted(moves_by_appeal(position), key=votes.__getitem__, reverse=True)
        return Hint([str(move) for move in best[:1]])
    if not _is_in_reach(searcher, game, challenge, game.made):
        return Hint([], _last_in_reach(searcher, game, challenge))
    line = _best_line(searcher, position, challenge) or position.legal_moves()
    return Hint([str(move) for move in line[:1]])


def find_losing_move(searcher: Searcher, game: Game, challenge: Challenge) -> Finding:
    if challenge.status(game.position, game.made) == "won":
        stars = counted(challenge.stars(game.position, game.made), "star")
        return Finding("won", f"Met in {counted(game.made, 'move')}, for {stars}.")
    last = _last_in_reach(searcher, game, challenge) or 0
    if last == game.made:
        return Finding("winnable", "This challenge can still be met.")
    move = in_words(game.position_after(last), game.line[last])
    return Finding("lost", f"Move {last + 1} lost the challenge: {move}.", last + 1)


def answer_to(searcher: Searcher, game: Game, challenge: Challenge) -> tuple[int, Game] | None:
    """The best line from before the losing move, or else from the start."""
    made = (find_losing_move(searcher, game, challenge).losing_move or 1) - 1
    rest = _best_line(searcher, game.position_after(made), challenge)
    return (
        None if rest is None else (made, Game(game.deal, game.rules, (*game.moves[:made], *rest)))
    )


def slip_at(searcher: Searcher, game: Game, challenge: Challenge, made: int) -> Slip | None:
    """What the move after the first `made` did to the best result, if anything."""
    before, after = (_prospect(searcher, game, challenge, at) for at in (made, made + 1))
    if before is None or before == after:
        return None
    if after is None:
        cost, change = 1.0, "With every card known, it could be done until then."
    elif challenge.aim == "points":
        cost = 1 - (after / before)
        change = f"With every card known, the best fell from {before:,} to {after:,} points."
    else:
        cost = min((after - before) / _RUINOUS_MOVES, 1)
        change = f"With every card known, the fewest moves went from {before} to {after}."
    position = game.position_after(made)
    line = _best_line(searcher, position, challenge) or ()
    return Slip(cost, [change, *(f"Better: {in_words(position, move)}." for move in line[:1])])


def _prospect(searcher: Searcher, game: Game, challenge: Challenge, made: int) -> int | None:
    """The most points, or the fewest moves in all, that are possible after the first `made`."""
    position = game.position_after(made)
    if challenge.aim == "points":
        return most(searcher, position, "points").best.figure
    line = _best_line(searcher, position, challenge)
    return None if line is None else made + len(line)


def _best_line(searcher: Searcher, position: Position, challenge: Challenge) -> Line | None:
    if challenge.aim == "win":
        return searcher.shortest_line(position)
    if challenge.aim == "points":
        line = short_line(searcher, position, most(searcher, position, "points").best.places)
        return line.moves if line else None
    return searcher.shortest_line(position, places_of_rank(position, value_of(challenge.aim)))


def _is_in_reach(searcher: Searcher, game: Game, challenge: Challenge, made: int) -> bool:
    position = game.position_after(made)
    if challenge.aim == "win":
        fewest = _prospect(searcher, game, challenge, made)
        return fewest is not None and fewest <= challenge.bounds[0]
    return can_reach(
        searcher, position, challenge.aim, challenge.bounds[0] if challenge.aim == "points" else 4
    )


def _last_in_reach(searcher: Searcher, game: Game, challenge: Challenge) -> int | None:
    return last_holding(partial(_is_in_reach, searcher, game, challenge), game.made)


def _first_among(
    searcher: Searcher, kind: ChallengeKind, numbers: Iterator[int], day: date | None
) -> tuple[int, Challenge]:
    while True:
        number = next(numbers)
        rank = parse_aim(RANKS[number % len(RANKS)])
        trial = Challenge("points" if kind == "score" else "win" if kind == "moves" else rank, 0)
        best = _prospect(searcher, Game(number, CHALLENGE_RULES), trial, 0) or 0
        if best >= (_FEWEST_POINTS if kind == "score" else _FEWEST_MOVES):
            return number, Challenge(trial.aim, best, day)
