"""What the game refuses, each with a reason that a player can read."""

from .messages import Message, verbatim


class PyramidError(ValueError):
    """Base of every error that bad input causes."""


class UnreadableMoveError(PyramidError):
    """The text is not a move."""


class IllegalMoveError(PyramidError):
    """The move is well written, but the rules forbid it in this position."""


class DealError(PyramidError):
    """The cards, or the number, do not make a deal."""


class RulesError(PyramidError):
    """A rule option has a value that the game does not offer."""


def message_of(error: BaseException) -> Message:
    """Return the message that an error was raised with, or else its text as it stands."""
    reason = error.args[0] if len(error.args) == 1 else None
    return reason if isinstance(reason, Message) else verbatim(str(error))


def quoted(text: object, limit: int = 24) -> str:
    """Quote someone's input for a message: short, and free of control characters."""
    try:
        shown = str(text)
    except ValueError:  # Python refuses to write out a huge number.
        shown = "a huge number"
    return repr(shown if len(shown) <= limit else shown[:limit] + "...")
