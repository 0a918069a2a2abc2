"""What each of the player's actions does to a draft of the desk. Nothing here is saved."""

from dataclasses import replace

from .._coach.lesson import LESSON_DEAL
from .._engine.errors import IllegalMoveError, PyramidError
from .._engine.game import Game
from .._engine.moves import Move
from .._engine.rules import Rules
from .._store.records import MOST, Desk, Record

_LONGEST_TRAIL = 50


class NeedsRestartError(PyramidError):
    """The new rules forbid a move that has been made."""


def play(desk: Desk, move: Move | str) -> None:
    """Like any move after Undo, it replaces all that could have been brought back."""
    record = desk.record
    if record.challenge and record.status != "playing":
        raise IllegalMoveError("The challenge is over.")
    record.game.play(move)
    record.shelved_ms, record.restarted_from, record.barred = 0, 0, ""


def undo(desk: Desk) -> None:
    if desk.record.game.made == desk.record.puzzle_from:
        raise IllegalMoveError("The puzzle starts here.")
    desk.record.game.undo()
    mark_helped(desk.record)


def redo(desk: Desk) -> None:
    desk.record.game.redo()
    _come_back(desk.record)


def seek(desk: Desk, made: int) -> None:
    """Undo or redo until `made` moves stand."""
    made = max(made, desk.record.puzzle_from or 0)
    is_back = made < desk.record.game.made
    desk.record.game.seek(made)
    if is_back:
        mark_helped(desk.record)
    if made:
        _come_back(desk.record)


def restart(desk: Desk) -> None:
    record = desk.record
    record.restarted_from = max(record.restarted_from, record.game.made)
    seek(desk, 0)
    record.shelved_ms, record.elapsed_ms = min(record.shelved_ms + record.elapsed_ms, MOST), 0


def mark_helped(record: Record) -> None:
    if not (record.is_won or (record.challenge and record.status == "won")):
        record.helped = True


def switch_to(desk: Desk, record: Record) -> None:
    """Put another game on the table, and remember the way back to one that was begun."""
    leaving = desk.record
    if leaving.id is None or record.id == leaving.id:
        return
    trail = desk.trail if leaving.started_at is None else (*desk.trail, leaving.id)
    desk.trail = tuple(game_id for game_id in trail if game_id != record.id)[-_LONGEST_TRAIL:]
    desk.record = record


def change_rules(desk: Desk, rules: Rules, *, restarting: bool) -> None:
    """Make `rules` the player's own, and apply them to the game in play if it may change."""
    desk.settings = replace(desk.settings, rules=rules)
    record = desk.record
    if keeps_its_rules(record) or rules == record.game.rules:
        return
    if rules.game != record.game.rules.game and (record.game.line or record.barred):
        # The same moves would turn up other cards there. The game that is begun is kept as it is.
        switch_to(desk, Record(game=Game(record.game.deal, rules), replay=True))
        return
    if restarting:
        restart(desk)
    moves, made = [*map(str, record.game.line), *record.barred.split()], record.game.made
    game = Game(record.game.deal, rules)
    try:
        for move in moves:
            game.play(move)
    except IllegalMoveError as error:
        # Moves made after what is now the goal do not spoil the win.
        if game.made < made and not game.position.is_won:
            raise NeedsRestartError(
                f"These rules forbid a move you have made (Move {game.made + 1}:"
                f" {str(error).rstrip('.')}). To use them, restart the deal."
            ) from None
    record.game, record.barred = game, " ".join(moves[game.made :])
    game.seek(min(made, game.made))
    if record.started_at is not None:
        mark_helped(record)


def note_play(record: Record, now: int, *, has_new_moves: bool = True) -> None:
    """Stamp a game that has been played in."""
    position = record.game.position
    # It always rises, even if the clock has been set back. But looking back and forth should not
    # outrank moves that are made in a copy elsewhere.
    record.played_at = min(max(now if has_new_moves else 0, record.played_at + 1), MOST)
    record.unseen = min(record.unseen, len(position.unseen))
    if is_practice(record):
        return
    if record.started_at is None and record.game.made:
        record.started_at = now
    if record.challenge:
        record.stars = max(record.stars, record.challenge.stars(position, record.game.made))
    elif not record.is_won and position.is_won:
        record.win_line = " ".join(map(str, record.game.moves))
        record.won_at, record.win_ms = now, record.elapsed_ms


def keeps_its_rules(record: Record) -> bool:
    return record.is_won or record.puzzle_from is not None or record.challenge is not None


def is_practice(record: Record) -> bool:
    """It is never stamped as begun, so it is no part of any history."""
    return record.puzzle_from is not None or is_lesson(record)


def is_lesson(record: Record) -> bool:
    return record.started_at is None and record.game.deal == LESSON_DEAL


def clock_runs(record: Record) -> bool:
    has_begun = record.game.made > (record.puzzle_from or 0) or record.elapsed_ms > 0
    return has_begun and record.status == "playing"


def _come_back(record: Record) -> None:
    """From a Restart."""
    record.elapsed_ms, record.shelved_ms = min(record.elapsed_ms + record.shelved_ms, MOST), 0
    if record.game.made >= record.restarted_from:
        record.restarted_from = 0
