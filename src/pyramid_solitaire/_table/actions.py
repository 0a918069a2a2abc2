"""What each of the player's actions does to a draft of the desk. Nothing here is saved."""

from .._engine.attempt import MOST, Attempt
from .._engine.errors import IllegalMoveError, PyramidError
from .._engine.game import Game
from .._engine.moves import Move
from .._engine.rules import Rules
from .._store.records import Desk, Record

_LONGEST_TRAIL = 50


class NeedsRestartError(PyramidError):
    """The new rules forbid a move that has been made."""


def play(desk: Desk, move: Move | str) -> None:
    """Make a move. Like any move after Undo, it replaces all that could have been redone."""
    record = desk.record
    if refusal := record.objective.why_no_move(record.game):
        raise IllegalMoveError(refusal)
    record.game.play(move)
    record.shelved_ms, record.restarted_from, record.barred = 0, 0, ""
    desk.moves_here += 1


def undo(desk: Desk) -> None:
    record = desk.record
    if 0 < record.game.made <= record.objective.moves_given:
        raise IllegalMoveError(f"The {record.objective.wording.noun} starts here.")
    record.game.undo()
    record.helped = True


def redo(desk: Desk) -> None:
    desk.record.game.redo()
    _take_back_shelved_time(desk.record)


def seek(desk: Desk, made: int) -> None:
    """Undo or redo until `made` moves stand."""
    record = desk.record
    made = max(made, record.objective.moves_given)
    record.helped |= made < record.game.made
    record.game.seek(made)
    if made:
        _take_back_shelved_time(record)


def restart(desk: Desk) -> None:
    record = desk.record
    record.restarted_from = max(record.restarted_from, record.game.made)
    seek(desk, 0)
    record.shelved_ms, record.elapsed_ms = min(record.shelved_ms + record.elapsed_ms, MOST), 0


def switch_to(desk: Desk, record: Record) -> None:
    """Put another game on the table, and remember the way back to one that was begun."""
    leaving = desk.record
    if record.uid == leaving.uid:
        return
    assert leaving.id is not None, "What is on the table is stored."
    # Practice is only a detour, so even a deal that is untouched waits for the player.
    is_detour = record.objective.ledger is None and leaving.objective.ledger is not None
    is_kept = leaving.started_at is not None or (is_detour and not desk.is_first_game)
    trail = (*desk.trail, leaving.id) if is_kept else desk.trail
    desk.trail = tuple(game_id for game_id in trail if game_id != record.id)[-_LONGEST_TRAIL:]
    desk.record = record


def reopen(desk: Desk, record: Record) -> None:
    """Put a game on the table where it was left or, if that ended worse, at its best attempt."""
    switch_to(desk, record)
    if desk.record.status != "playing" and (best := desk.record.better_attempt()):
        take_up(desk, best)


def take_up(desk: Desk, attempt: Attempt) -> None:
    """Go to the end of one of the attempts of the game on the table."""
    standing = desk.record.standing_attempt()
    if attempt.line_id != standing.line_id:
        desk.record = desk.record.at_end_of(attempt)
        desk.record.helped |= not attempt.contains(standing)


def change_rules(desk: Desk, rules: Rules, *, restarting: bool) -> None:
    """Apply `rules` to the game in play, if it may change."""
    record = desk.record
    if keeps_its_rules(record) or rules == record.game.rules:
        return
    if rules.game != record.game.rules.game and (record.game.line or record.barred):
        # The same moves would turn up other cards there. The game that is begun is kept as it is.
        afresh = Game(record.game.deal, rules)
        switch_to(desk, Record(game=afresh, objective=record.objective, replay=True))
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
    record.helped |= record.started_at is not None


def keeps_its_rules(record: Record) -> bool:
    return record.is_won or not record.objective.can_change_rules


def clock_runs(record: Record) -> bool:
    has_begun = record.game.made > record.objective.moves_given or record.elapsed_ms > 0
    return has_begun and record.status == "playing"


def _take_back_shelved_time(record: Record) -> None:
    record.elapsed_ms, record.shelved_ms = min(record.elapsed_ms + record.shelved_ms, MOST), 0
    if record.game.made >= record.restarted_from:
        record.restarted_from = 0
