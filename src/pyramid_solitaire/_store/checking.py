"""Replays a game or a puzzle from a file before it is trusted, and spells it as we would."""

import re
from dataclasses import replace
from functools import lru_cache
from itertools import islice

from .._engine.attempt import Attempt, count_moves
from .._engine.deals import Deal
from .._engine.errors import IllegalMoveError, PyramidError, UnreadableMoveError
from .._engine.game import numbered
from .._engine.messages import message
from .._engine.moves import Move
from .._engine.position import Position, play_line
from .._engine.rules import PRESETS, Rules
from .._modes import Objective, objective_named, occasion_named
from .earlier_formats import Circumstances, EarlierGame, converted
from .json_stream import Paced
from .saved import Puzzle, SavedGame, believable, stored_deal

_MOVES_AT_A_TIME = 200
_WORD = re.compile(r"\S+")

_move_named = lru_cache(maxsize=1024)(Move.parse)
_rules_named = lru_cache(maxsize=256)(Rules.parse)


class _Replays:
    """The lines of one deal. Most of a game's are the same, and each is replayed once."""

    def __init__(self, deal: Deal) -> None:
        self.deal = deal
        self._ends: dict[tuple[str, str], tuple[str, Position]] = {}

    def of(self, rules: str, line: str) -> Paced[tuple[str, Position]]:
        """Return the line as we spell it, and the position at its end."""
        if (rules, line) not in self._ends:
            position, parts, made = Position(self.deal, _rules_named(rules)), [], 0
            words = (word[0] for word in _WORD.finditer(line))
            while some := list(islice(words, _MOVES_AT_A_TIME)):
                position = _after(position, some, made)
                parts.append(" ".join(str(_move_named(word)) for word in some))
                made += len(some)
                yield
            self._ends[rules, line] = " ".join(parts), position
        return self._ends[rules, line]


def checked_game(game: SavedGame) -> Paced[SavedGame]:
    """Raises PyramidError."""
    return _checked(game, _Replays(stored_deal(game.cards, game.number)))


def checked_earlier_game(old: EarlierGame, last_fresh: int) -> Paced[SavedGame]:
    """Convert it too. `last_fresh` is the place of the file's last game that gave others up."""
    replays = _Replays(stored_deal(old.cards, old.number))
    line, end = yield from replays.of(old.rules, old.line)
    old = replace(old, line=line)
    _, standing = yield from replays.of(old.rules, old.bookmark.standing)
    known = Circumstances(
        is_stuck=standing.status == "stuck",
        is_given_up=old.place_in_order < last_fresh,
        may_be_in_play=True,
    )
    return (yield from _checked(converted(old, known, lambda: end), replays))


def checked_puzzle(puzzle: Puzzle) -> Paced[Puzzle]:
    """Raises PyramidError."""
    line, end = yield from _Replays(Deal(puzzle.cards)).of(puzzle.rules, puzzle.line)
    if len(end.legal_moves()) < 2:
        # Translators: "It" is a puzzle, which has to offer two moves or more.
        raise PyramidError(message("It holds no choice."))
    is_tried = puzzle.is_missed or puzzle.is_solved
    return replace(
        puzzle,
        cards="".join(end.deal.cards),
        rules=str(end.rules),
        line=line,
        found_at=believable(puzzle.found_at),
        tried_at=believable(puzzle.tried_at or 0) if is_tried else None,
        times_shown=believable(puzzle.times_shown),
    )


def _checked(game: SavedGame, replays: _Replays) -> Paced[SavedGame]:
    objective, occasion = objective_named(game.objective), occasion_named(game.occasion)
    if objective.ledger is None or game.started_at is None or not game.attempts:
        raise PyramidError(message("It is not a game that was begun."))
    if occasion.day and not any(occasion.under(rules).day for rules in PRESETS.values()):
        raise PyramidError(message("Its rules have no daily deal."))
    if (occasion.run is None) == (objective.ledger == "runs"):
        raise PyramidError(message("It is only partly a board of a run."))
    bookmark, attempts = game.bookmark, []
    line, end = yield from replays.of(bookmark.rules, bookmark.line)
    if bookmark.made > count_moves(line):
        raise IllegalMoveError(message("This game has no move {number}.", number=bookmark.made))
    for word in _WORD.finditer(bookmark.barred):
        _move_named(word[0])
        yield
    for attempt in game.attempts:
        attempts.append((yield from _checked_attempt(attempt, objective, replays)))
        yield
    played_under = (end.rules, *(_rules_named(each.rules) for each in attempts))
    if not all(map(objective.allows, played_under)) or (game.grade and not objective.is_rated):
        raise PyramidError(message("A game of its kind cannot have those rules, or that grade."))
    return replace(
        game,
        cards="".join(replays.deal.cards),
        objective=str(objective),
        occasion=str(occasion),
        graded_rules=_spelt(game.graded_rules),
        started_at=believable(game.started_at),
        sequence=believable(game.sequence or game.started_at, game.started_at),
        given_up_under=_spelt(game.given_up_under),
        bookmark=replace(
            bookmark, rules=str(end.rules), line=line, played_at=believable(bookmark.played_at)
        ),
        attempts=attempts,
    )


def _checked_attempt(attempt: Attempt, objective: Objective, replays: _Replays) -> Paced[Attempt]:
    line, end = yield from replays.of(attempt.rules, attempt.line)
    moves = count_moves(line)
    if attempt.ending == "given_up" and not objective.is_decided_by(attempt):
        raise PyramidError(message("It is only partly a board of a run."))
    # Format 2 kept a challenge's stars when their moves were written over.
    is_stars_alone = objective.gives_stars and attempt.stars and not line
    if not is_stars_alone:
        if attempt.ending in ("won", "stuck") and attempt.ending != objective.status(end, moves):
            raise PyramidError(
                # Translators: A line is a series of moves in an imported game.
                message("One of its lines does not win, though it is said to.")
                if attempt.ending == "won"
                else message("One of its lines does not end stuck, though it is said to.")
            )
        attempt = replace(attempt, stars=objective.stars(end, moves))
    played_at = believable(attempt.played_at)
    return replace(attempt, rules=str(end.rules), line=line, score=end.score, played_at=played_at)


def _after(position: Position, words: list[str], made: int) -> Position:
    try:
        return play_line(position, map(_move_named, words))
    except (IllegalMoveError, UnreadableMoveError):
        pass  # Going again a move at a time finds which it was.
    for number, word in enumerate(words, made + 1):
        try:
            position = position.play(word)
        except (IllegalMoveError, UnreadableMoveError) as error:
            raise numbered(error, number) from None
    return position


def _spelt(rules: str | None) -> str | None:
    return None if rules is None else str(_rules_named(rules))
