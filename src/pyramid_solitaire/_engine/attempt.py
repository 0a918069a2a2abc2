"""An attempt: one line of play in a game, with its time, its help and its ending."""

import hashlib
import json
from dataclasses import dataclass
from functools import cached_property
from typing import Annotated, Literal

from .challenge import MOST_STARS

# Eight thousand years of milliseconds: SQLite and JavaScript dates both hold it.
MOST = 250 * 10**12
Count = Annotated[int, range(MOST + 1)]

# "left": it was taken back or put aside. "open": it was still on a table, here or elsewhere.
# "given_up": the player chose to end a board of a run there.
Ending = Literal["won", "stuck", "left", "open", "given_up"]


@dataclass(frozen=True, kw_only=True)
class Attempt:
    """A fact about what was played. It is written once, and never changed."""

    rules: str
    # The moves as text, with one space between them.
    line: str
    time_ms: Count
    helped: bool
    ending: Ending
    # When its last move was made, in milliseconds since 1970. Within a game this only rises.
    played_at: Count
    # Whether the game had been decided already, so that this sets no record.
    is_rerun: bool = False
    score: int = 0
    stars: Annotated[int, range(MOST_STARS + 1)] = 0

    @cached_property
    def uid(self) -> str:
        """Return the id that this attempt has on every device. The score follows from the line."""
        marks = [self.ending, self.helped, self.is_rerun, self.stars]
        return _digest([self.line_id, self.time_ms, self.played_at, *marks])

    @cached_property
    def line_id(self) -> str:
        """Return an id that all attempts with these moves and rules share."""
        return _digest([self.rules, self.line])

    @cached_property
    def moves(self) -> int:
        return count_moves(self.line)

    @property
    def is_closed(self) -> bool:
        return self.ending != "open"

    def contains(self, other: "Attempt") -> bool:
        """Return whether the other attempt's moves are these, or the start of these."""
        return self.rules == other.rules and starts_with(self.line, other.line)


def count_moves(line: str) -> int:
    return line.count(" ") + 1 if line else 0


def starts_with(line: str, start: str) -> bool:
    return not start or line == start or line.startswith(f"{start} ")


def _digest(parts: list[object]) -> str:
    return hashlib.sha256(json.dumps(parts).encode()).hexdigest()[:32]
