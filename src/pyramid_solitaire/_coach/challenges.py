"""Setting a challenge, and advice that follows its aim rather than the win."""

import hashlib
import random
from collections import Counter
from collections.abc import Iterator
from datetime import date
from functools import partial
from itertools import accumulate, count
from typing import get_args

from .._engine.aims import parse_aim, value_of
from .._engine.cards import RANKS
from .._engine.challenge import CHALLENGE_RULES, MOST_STARS, Challenge, ChallengeKind
from .._engine.deals import MAX_DEAL_NUMBER, random_deal_number
from .._engine.game import Game
from .._engine.messages import Message, message, plural, sentences
from .._engine.player_view import reshuffled
from .._engine.position import Position
from .._solver.lines import Line
from .._solver.most import most, places_of_rank, reaching
from .._solver.removals import Removals
from .._solver.searcher import Searcher
from .._solver.short_lines import short_line
from .advice import Hint, Outlook
from .hints import last_holding, moves_by_appeal
from .phrases import as_better, as_played, named, named_line
from .review import Comment, Finding

# Below these, a challenge would be over before it had begun.
_FEWEST_POINTS, _FEWEST_MOVES = 500, 25
_ORDERS_FOR_A_FAIR_HINT = 15
# A move that costs this many more is drawn at the chart's full height.
_RUINOUS_MOVES = 10
_STEPS_SHOWN = 4


def fresh_challenge(searcher: Searcher, kind: ChallengeKind) -> tuple[int, Challenge]:
    """Return a random deal's number, and the challenge that it makes."""
    return _first_among(searcher, kind, iter(random_deal_number, None))


def daily_challenge(searcher: Searcher, day: date) -> tuple[int, Challenge]:
    """Only proved figures decide it, so no change to the solver can change it."""
    kinds: tuple[ChallengeKind, ...] = get_args(ChallengeKind)
    numbers = (_candidate(day, attempt) for attempt in count())
    return _first_among(searcher, kinds[day.toordinal() % len(kinds)], numbers)


def _candidate(day: date, attempt: int) -> int:
    digest = hashlib.sha256(f"pyramid daily {day} challenge {attempt}".encode()).digest()
    return int.from_bytes(digest, "big") % MAX_DEAL_NUMBER + 1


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
    """Advise towards the best result still possible, without looking at the `unseen` cards."""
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
    """Find the move that put the next star out of reach."""
    earned = challenge.stars(game.position, game.made)
    if earned == MOST_STARS:
        return Finding(
            "won",
            plural(
                "Met in {count} move, for 3 stars.", "Met in {count} moves, for 3 stars.", game.made
            ),
        )
    last = _last_in_reach(searcher, game, challenge, earned + 1) or 0
    if last == game.made and earned:  # Only a score earns stars before the end.
        return Finding(
            "winnable",
            plural(
                "Met, for {count} star so far, and another is in reach.",
                "Met, for {count} stars so far, and another is in reach.",
                earned,
            ),
        )
    if last == game.made:
        return Finding("winnable", message("This challenge can still be met."))
    move = named(game.position_after(last), game.line[last])
    summary = sentences(_lost_a_star(last + 1, earned), as_played(move))
    is_met = challenge.status(game.position, game.made) == "won"
    return Finding("won" if is_met else "lost", summary, last + 1)


def answer_to(searcher: Searcher, game: Game, challenge: Challenge) -> tuple[int, Game] | None:
    """Find the best line from before the losing move, or else from the start."""
    made = (find_losing_move(searcher, game, challenge).losing_move or 1) - 1
    rest = _best_line(searcher, game.position_after(made), challenge)
    return (
        None if rest is None else (made, Game(game.deal, game.rules, (*game.moves[:made], *rest)))
    )


def comment_on(searcher: Searcher, game: Game, made: int, challenge: Challenge) -> Comment:
    """Say what the move that follows the first `made` did to the best result."""
    position = game.position_after(made)
    before = _prospect(searcher, position, challenge, made)
    after = _prospect(searcher, game.position_after(made + 1), challenge, made + 1)
    if before is None or before == after:
        return Comment()
    if after is None:
        cost, change = (
            1.0,
            message("Until this move, someone who knew every card could have done it."),
        )
    elif challenge.aim == "points":
        cost = 1 - (after / before)
        change = plural(
            "With every card known, the best fell from {before} to {count} point.",
            "With every card known, the best fell from {before} to {count} points.",
            after,
            before=before,
        )
    else:
        cost = min((after - before) / _RUINOUS_MOVES, 1)
        change = message(
            "With every card known, the fewest moves went from {before} to {after}.",
            before=before,
            after=after,
        )
    line = (_best_line(searcher, position, challenge) or ())[:_STEPS_SHOWN]
    steps = zip(accumulate(line, Position.play, initial=position), line, strict=False)
    seen = [step for step in steps if len(step[0].unseen) >= len(game.position.unseen)]
    detail = sentences(change, as_better(named_line(seen)) if seen else None)
    lost = challenge.stars_for(before) - (0 if after is None else challenge.stars_for(after))
    if lost:
        # Translators: The verdict on a move, which cost the player so many stars.
        title = plural("Cost {count} star", "Cost {count} stars", lost)
        return Comment(title, "mistake", detail, cost=1)
    return Comment(detail=detail, cost=cost)


def _lost_a_star(number: int, earned: int) -> Message:
    if earned == 0:
        return message("Move {number} lost the challenge.", number=number)
    if earned == 1:
        return message("Met, for 1 star, but move {number} lost the second.", number=number)
    return message("Met, for 2 stars, but move {number} lost the third.", number=number)


def _prospect(
    searcher: Searcher, position: Position, challenge: Challenge, made: int
) -> int | None:
    """Return the most points, or the fewest moves in all, that are possible after `made` moves."""
    if challenge.aim == "points":
        return most(Removals(searcher, position), "points").figure
    line = _best_line(searcher, position, challenge)
    return None if line is None else made + len(line)


def _best_line(searcher: Searcher, position: Position, challenge: Challenge) -> Line | None:
    if challenge.aim == "win":
        return searcher.shortest_line(position)
    if challenge.aim == "points":
        line = short_line(searcher, position, most(Removals(searcher, position), "points").places)
        return line.moves if line else None
    return searcher.shortest_line(position, places_of_rank(position, value_of(challenge.aim)))


def _is_in_reach(
    searcher: Searcher, game: Game, challenge: Challenge, made: int, stars: int = 1
) -> bool:
    position = game.position_after(made)
    removals = Removals(searcher, position)
    if challenge.aim == "points":
        return reaching(removals, "points", challenge.bounds[stars - 1]) is not None
    if challenge.aim != "win" and stars == 1:
        return reaching(removals, challenge.aim, 4) is not None
    fewest = _prospect(searcher, position, challenge, made)
    return fewest is not None and challenge.stars_for(fewest) >= stars


def _last_in_reach(
    searcher: Searcher, game: Game, challenge: Challenge, stars: int = 1
) -> int | None:
    return last_holding(partial(_is_in_reach, searcher, game, challenge, stars=stars), game.made)


def _first_among(
    searcher: Searcher, kind: ChallengeKind, numbers: Iterator[int]
) -> tuple[int, Challenge]:
    while True:
        number = next(numbers)
        if challenge := challenge_of_deal(searcher, kind, number):
            return number, challenge
