"""What each of the player's actions does to a draft of the table's state. Nothing here is saved."""

from .._engine.attempt import MOST, Attempt
from .._engine.errors import IllegalMoveError, PyramidError, message_of
from .._engine.game import Game
from .._engine.messages import message
from .._engine.moves import Move
from .._engine.rules import Rules
from .._store.records import Record, TableState

_LONGEST_TRAIL = 50


class NeedsRestartError(PyramidError):
    """The new rules forbid a move that has been made."""


def play(state: TableState, move: Move | str) -> None:
    """Make a move. Like any move after Undo, it replaces all that could have been redone."""
    record = state.record
    if refusal := record.why_no_move():
        raise IllegalMoveError(refusal)
    record.game.play(move)
    record.shelved_ms, record.restarted_from, record.barred = 0, 0, ""
    state.moves_here += 1


def undo(state: TableState) -> None:
    record = state.record
    if 0 < record.game.made <= record.objective.moves_given:
        raise IllegalMoveError(message("The puzzle starts here."))
    record.game.undo()
    record.helped = True


def redo(state: TableState) -> None:
    state.record.game.redo()
    _take_back_shelved_time(state.record)


def seek(state: TableState, made: int) -> None:
    """Undo or redo until `made` moves stand."""
    record = state.record
    made = max(made, record.objective.moves_given)
    record.helped |= made < record.game.made
    record.game.seek(made)
    if made:
        _take_back_shelved_time(record)


def restart(state: TableState) -> None:
    record = state.record
    record.restarted_from = max(record.restarted_from, record.game.made)
    seek(state, 0)
    record.shelved_ms, record.elapsed_ms = min(record.shelved_ms + record.elapsed_ms, MOST), 0


def switch_to(state: TableState, record: Record) -> None:
    """Put another game on the table, and remember the way back to one that was begun."""
    leaving = state.record
    if record.uid == leaving.uid:
        return
    assert leaving.id is not None, "What is on the table is stored."
    # Practice is only a detour, so even a deal that is untouched waits for the player.
    is_detour = record.objective.ledger is None and leaving.objective.ledger is not None
    is_kept = leaving.started_at is not None or (is_detour and not state.is_first_game)
    trail = (*state.trail, leaving.id) if is_kept else state.trail
    state.trail = tuple(game_id for game_id in trail if game_id != record.id)[-_LONGEST_TRAIL:]
    state.record = record


def reopen(state: TableState, record: Record) -> None:
    """Put a game on the table where it was left or, if that ended worse, at its best attempt."""
    switch_to(state, record)
    if state.record.status != "playing" and (best := state.record.better_attempt()):
        take_up(state, best)


def take_up(state: TableState, attempt: Attempt) -> None:
    """Go to the end of one of the attempts of the game on the table."""
    standing = state.record.standing_attempt()
    if attempt.line_id != standing.line_id:
        state.record = state.record.at_end_of(attempt)
        state.record.helped |= not attempt.contains(standing)


def change_rules(state: TableState, rules: Rules, *, restarting: bool) -> None:
    """Apply `rules` to the game in play, if it may change."""
    record = state.record
    if keeps_its_rules(record) or rules == record.game.rules:
        return
    if rules.game != record.game.rules.game and (record.game.line or record.barred):
        # The same moves would turn up other cards there. The game that is begun is kept as it is.
        afresh = Game(record.game.deal, rules)
        switch_to(state, Record(game=afresh, objective=record.objective, replay=True))
        return
    if restarting:
        restart(state)
    moves, made = [*map(str, record.game.line), *record.barred.split()], record.game.made
    game = Game(record.game.deal, rules)
    try:
        for move in moves:
            game.play(move)
    except IllegalMoveError as error:
        # Moves made after what is now the goal do not spoil the win.
        if game.made < made and not game.position.is_won:
            raise NeedsRestartError(
                message(
                    "These rules forbid a move you have made. To use them, restart the deal."
                    " Move {number}: {reason}",
                    number=game.made + 1,
                    reason=message_of(error),
                )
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
