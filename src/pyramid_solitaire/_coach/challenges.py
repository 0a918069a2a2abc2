"""Setting a challenge, and advice that follows its aim rather than the win."""

import random
from collections import Counter
from collections.abc import Iterator
from datetime import date
from functools import partial
from itertools import count
from typing import get_args

from .._engine.aims import parse_aim, value_of
from .._engine.cards import RANKS
from .._engine.challenge import CHALLENGE_RULES, Challenge, ChallengeKind
from .._engine.deals import random_deal_number
from .._engine.game import Game
from .._engine.moves import Move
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
from .review import Decision, Finding, in_words

# Below these, a challenge would be over before it had begun.
_FEWEST_POINTS, _FEWEST_MOVES = 500, 25
_ORDERS_FOR_A_FAIR_HINT = 15
# A move that costs this many more is drawn at the chart's full height.
_RUINOUS_MOVES = 10


def fresh_challenge(searcher: Searcher, kind: ChallengeKind) -> tuple[int, Challenge]:
    """A deal's number, and the challenge."""
    return _first_among(searcher, kind, iter(random_deal_number, None))


def daily_challenge(searcher: Searcher, day: date) -> tuple[int, Challenge]:
    """Only proved figures decide it, so no change to the solver can change it."""
    kinds: tuple[ChallengeKind, ...] = get_args(ChallengeKind)
    numbers = (candidate(day, "challenge", attempt) for attempt in count())
    return _first_among(searcher, kinds[day.toordinal() % len(kinds)], numbers)


def challenge_of_deal(searcher: Searcher, kind: ChallengeKind, number: int) -> Challenge | None:
    """Return None if this deal makes no challenge of that kind."""
    rank = parse_aim(RANKS[number % len(RANKS)])
    trial = Challenge("points" if kind == "score" else "win" if kind == "moves" else rank, 0)
    best = _prospect(searcher, Game(number, CHALLENGE_RULES).position, trial, 0) or 0
    is_enough = best >= (_FEWEST_POINTS if kind == "score" else _FEWEST_MOVES)
    return Challenge(trial.aim, best) if is_enough else None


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
    earned = challenge.stars(game.position, game.made)
    stars = counted(earned, "star")
    if challenge.status(game.position, game.made) == "won":
        return Finding("won", f"Met in {counted(game.made, 'move')}, for {stars}.")
    if earned:  # Only a score earns stars before the end.
        has_more = can_reach(searcher, game.position, "points", challenge.bounds[earned])
        more = "Another is in reach." if has_more else "No more are in reach from here."
        return Finding("winnable", f"Met, for {stars} so far. {more}")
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


def explain(
    searcher: Searcher, position: Position, made: int, move: Move, challenge: Challenge
) -> Decision:
    """Say what `move`, played at `position` after `made` others, did to the best result."""
    before = _prospect(searcher, position, challenge, made)
    after = _prospect(searcher, position.play(move), challenge, made + 1)
    if before is None or before == after:
        return Decision(None, 0, 0, [], ())
    if after is None:
        cost, change = 1.0, "With every card known, it could be done until then."
    elif challenge.aim == "points":
        cost = 1 - (after / before)
        change = f"With every card known, the best fell from {before:,} to {after:,} points."
    else:
        cost = min((after - before) / _RUINOUS_MOVES, 1)
        change = f"With every card known, the fewest moves went from {before} to {after}."
    line = _best_line(searcher, position, challenge) or ()
    better = (f"Better: {in_words(position, best)}." for best in line[:1])
    return Decision(None, cost, 0, [change, *better], ())


def _prospect(
    searcher: Searcher, position: Position, challenge: Challenge, made: int
) -> int | None:
    """Return the most points, or the fewest moves in all, that are possible after `made` moves."""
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
        fewest = _prospect(searcher, position, challenge, made)
        return fewest is not None and fewest <= challenge.bounds[0]
    return can_reach(
        searcher, position, challenge.aim, challenge.bounds[0] if challenge.aim == "points" else 4
    )


def _last_in_reach(searcher: Searcher, game: Game, challenge: Challenge) -> int | None:
    return last_holding(partial(_is_in_reach, searcher, game, challenge), game.made)


def _first_among(
    searcher: Searcher, kind: ChallengeKind, numbers: Iterator[int]
) -> tuple[int, Challenge]:
    while True:
        number = next(numbers)
        if challenge := challenge_of_deal(searcher, kind, number):
            return number, challenge
