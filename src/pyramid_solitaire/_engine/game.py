"""A game: a line of moves from one deal, with undo and redo."""

from collections.abc import Iterable

from .deals import Deal, as_deal
from .errors import IllegalMoveError, UnreadableMoveError, message_of, quoted
from .messages import message
from .moves import Move
from .position import Position
from .rules import Rules


class Game:
    """A deal in play. `deal` is a Deal or a deal number; `moves` are played at once."""

    def __init__(
        self, deal: Deal | int, rules: Rules = Rules.CLASSIC, moves: Iterable[Move | str] = ()
    ) -> None:
        start = Position(as_deal(deal), rules)
        # Undone moves stay in both lists, past `_made`, until another move replaces them.
        self._line: list[Move] = []
        self._positions = [start]
        self._made = 0
        if not isinstance(moves, Iterable):
            raise UnreadableMoveError(f"{quoted(moves)} is not a list of moves.")
        for number, move in enumerate(moves.split() if isinstance(moves, str) else moves, 1):
            try:
                self.play(move)
            except (IllegalMoveError, UnreadableMoveError) as error:
                raise numbered(error, number) from None

    @property
    def deal(self) -> Deal:
        return self.position.deal

    @property
    def rules(self) -> Rules:
        return self.position.rules

    @property
    def position(self) -> Position:
        return self._positions[self._made]

    @property
    def moves(self) -> tuple[Move, ...]:
        """The moves that led to the current position."""
        return tuple(self._line[: self._made])

    @property
    def made(self) -> int:
        """How many moves stand: ``len(moves)``."""
        return self._made

    @property
    def line(self) -> tuple[Move, ...]:
        """The moves that stand, then those that can be redone."""
        return tuple(self._line)

    @property
    def score(self) -> int:
        return self.position.score

    @property
    def can_undo(self) -> bool:
        return self._made > 0

    @property
    def can_redo(self) -> bool:
        return self._made < len(self._line)

    def position_after(self, made: int) -> Position:
        """The position after the first `made` moves of `line`."""
        if not (isinstance(made, int) and 0 <= made <= len(self._line)):
            raise IllegalMoveError(
                message(
                    "This game has moves 0 to {last}, not {text}.",
                    last=len(self._line),
                    text=quoted(made),
                )
            )
        return self._positions[made]

    def legal_moves(self) -> list[Move]:
        return self.position.legal_moves()

    def play(self, move: Move | str) -> None:
        """Make a move, and forget the undone ones. A refused move changes nothing."""
        parsed = move if isinstance(move, Move) else Move.parse(move)
        after = self.position.play(parsed)
        self._line[self._made :] = [parsed]
        self._made += 1
        self._positions[self._made :] = [after]

    def undo(self) -> Move:
        """Take back one whole move, and return it."""
        if not self.can_undo:
            raise IllegalMoveError(message("There is no move to undo."))
        self._made -= 1
        return self._line[self._made]

    def redo(self) -> Move:
        """Replay the move last undone, and return it."""
        if not self.can_redo:
            raise IllegalMoveError(message("There is no move to redo."))
        self._made += 1
        return self._line[self._made - 1]

    def restart(self) -> None:
        """Return to the first position. The moves can be redone."""
        self._made = 0

    def seek(self, made: int) -> None:
        """Undo or redo until `made` moves stand."""
        self.position_after(made)
        self._made = made

    def copy(self) -> "Game":
        """A game with the same history, which goes its own way from here."""
        twin = Game(self.deal)
        twin._line, twin._positions = self._line.copy(), self._positions.copy()
        twin._made = self._made
        return twin

    __copy__ = copy


def numbered(error: IllegalMoveError | UnreadableMoveError, number: int) -> ValueError:
    """Return the same error, saying which move of a line caused it."""
    return type(error)(message("Move {number}: {reason}", number=number, reason=message_of(error)))
