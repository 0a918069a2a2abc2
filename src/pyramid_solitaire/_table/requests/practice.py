"""Requests for puzzles, and for the progress that they come from."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import partial

from ..._coach import puzzles
from ..._coach.decisions import MOST_MOVES_WEIGHED, weigh
from ..._coach.habits import HABITS, Weakness
from ..._engine.attempt import Count
from ..._engine.errors import PyramidError
from ..._engine.game import Game
from ..._engine.messages import Message, message
from ..._engine.rules import Rules
from ..._engine.words import percent
from ..._modes import SolvePuzzle
from ..._store import progress
from ..._store.games import load_game
from ..._store.outcomes import attempts_to_study
from ..._store.records import Record
from ..._store.saved import Puzzle, SavedGame, stored_deal
from .. import actions
from ..table import Table
from ..views import View, view_of
from .advice import ask
from .register import About, Body, Write, request

# A player who asks for a puzzle waits for no more games to be studied than this.
_GAMES_SEARCHED = 3
_SOLVED_FOR_A_LEVEL = 2


class WantedPuzzle(About):
    # Left out: a blunder in any game, or else a fresh one under the player's own rules.
    rules: Rules | None = None


class ChosenPuzzle(Write):
    id: Count


@dataclass(frozen=True)
class Progress:
    # Of the latest games in which a choice mattered, the oldest first.
    accuracies: list[float]
    accuracy: Message | None
    weakness: Weakness | None
    games_to_study: int
    puzzles_solved: int
    puzzles_waiting: int
    # From 1.
    puzzle_level: int


@request("progress", changes_nothing=True)
async def progress_so_far(table: Table, _: Body) -> Progress:
    studies, waiting = progress.recent_studies(table.database)
    accuracies = [accuracy for accuracy, _ in reversed(studies) if accuracy is not None]
    habits = Counter(habit for _, some in studies for habit in some if habit in HABITS)
    weaknesses = [HABITS[name] for name, _ in habits.most_common(1)]
    known = progress.all_puzzles(table.database).values()
    return Progress(
        accuracies,
        percent(sum(accuracies) / len(accuracies)) if accuracies else None,
        next(iter(weaknesses), None),
        len(waiting),
        sum(each.is_solved for each in known),
        sum(each.is_own and not each.is_solved for each in known),
        level_after(known) + 1,
    )


@request("progress/study")
async def study_next(table: Table, about: About) -> bool:
    """Study the latest game that waits, and return whether there was one."""
    waiting = progress.recent_studies(table.database)[1]
    if not waiting:
        return False
    saved = load_game(table.database, waiting[0])
    assert saved, "A game that is begun is never removed."
    choices = puzzles.choices_in(_lines_to_study(saved))
    # A move at a time, so that no hint waits long. The coach remembers them for the whole.
    for game, made in choices:
        step = partial(weigh, position=game.position_after(made), played=game.line[made])
        await ask(table, about, step, "background")
    whole = partial(puzzles.study, choices=choices, hinted=saved.bookmark.hinted.split())
    found = await ask(table, about, whole, "background")
    begun = saved.sequence or 0
    own = [Puzzle.at(each, each.made, is_own=True, found_at=begun) for each in found.puzzles]
    studied = len(attempts_to_study(saved.attempts))
    progress.save_study(table.database, waiting[0], studied, found.accuracy, found.habits, own)
    return True


@request("puzzle/find")
async def find_puzzle(table: Table, about: WantedPuzzle) -> int:
    """Return the id of one of the player's own if any is unsolved, or else a fresh one."""
    record = table.at(about.revision).record
    for studied in range(_GAMES_SEARCHED + 1):
        known = progress.all_puzzles(table.database)
        if own := _next_own(known, record, about.rules):
            return own
        if studied == _GAMES_SEARCHED or not await study_next(table, about):
            break
    played = about.rules or table.state.settings.rules
    preset = Rules(game=played.game)
    rules = preset if preset.goal == played.goal else Rules.RELAXED
    work = partial(puzzles.make_puzzle, rules=rules, level=level_after(known.values()))
    game = await ask(table, about, work)
    return progress.save_puzzle(
        table.database, Puzzle.at(game, game.made, found_at=table.host.now())
    )


@request("puzzle/open")
async def open_puzzle(table: Table, write: ChosenPuzzle) -> View:
    puzzle = progress.all_puzzles(table.database).get(write.id)
    if puzzle is None:
        raise PyramidError(message("There is no puzzle {number}.", number=str(write.id)))
    game = puzzle.game()
    with write.draft(table) as state:
        actions.switch_to(state, Record(game=game, objective=SolvePuzzle(game.made, puzzle.is_own)))
    progress.save_puzzle(table.database, replace(puzzle, times_shown=puzzle.times_shown + 1))
    if puzzle.is_own:
        progress.note_help_with(table.database, puzzle)
    return view_of(state)


def _lines_to_study(saved: SavedGame) -> Iterator[Game]:
    deal = stored_deal(saved.cards, saved.number)
    for attempt in attempts_to_study(saved.attempts):
        moves = attempt.line.split(maxsplit=MOST_MOVES_WEIGHED)[:MOST_MOVES_WEIGHED]
        yield Game(deal, Rules.parse(attempt.rules), moves)


def _next_own(known: dict[int, Puzzle], in_play: Record, wanted: Rules | None) -> int | None:
    """Pick the unsolved one least often shown, the newest first, but not the one on the table."""
    shown = Puzzle.at(in_play.game, in_play.objective.moves_given)
    waiting = [
        number
        for number, each in reversed(known.items())
        if each.is_own and not each.is_solved and each.place != shown.place
        if wanted is None or Rules.parse(each.rules).game == wanted.game
    ]
    return min(waiting, key=lambda number: known[number].times_shown, default=None)


def level_after(tried: Iterable[Puzzle]) -> int:
    """Each fresh puzzle solved at the first try is a step up, and each one missed a step down."""
    steps, most = 0, len(puzzles.LEVELS) * _SOLVED_FOR_A_LEVEL - 1
    for each in sorted(tried, key=lambda each: (each.tried_at or 0, each.place)):
        if not each.is_own and each.tried_at is not None:
            steps = min(max(steps + (-1 if each.is_missed else 1), 0), most)
    return steps // _SOLVED_FOR_A_LEVEL
