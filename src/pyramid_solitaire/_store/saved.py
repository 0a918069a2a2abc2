"""What is stored of a game or a puzzle. The database and the export hold the same shapes."""

import re
from dataclasses import dataclass, field, replace
from typing import Annotated

from .._engine.attempt import Attempt, Count, starts_with
from .._engine.deals import Deal
from .._engine.errors import DealError, PyramidError
from .._engine.game import Game
from .._engine.grades import Grade
from .._engine.layout import DECK_SIZE, PYRAMID_SIZE
from .._engine.messages import message
from .._engine.rules import Rules

UNSEEN_AT_FIRST = DECK_SIZE - PYRAMID_SIZE
# The year 3000. Later play has to be ordered after any date that is stored, so it needs room.
_LATEST_BELIEVABLE = 32_500 * 10**9

GameUid = Annotated[str, re.compile("[0-9a-f]{32}")]
StintUid = Annotated[str, re.compile("([0-9a-f]{16})?")]
Cards = Annotated[str, re.compile(".{0,200}", re.DOTALL)]
HintIds = Annotated[str, re.compile("([0-9a-f]{8}( [0-9a-f]{8})*)?")]
Unseen = Annotated[int, range(UNSEEN_AT_FIRST + 1)]


@dataclass(frozen=True, kw_only=True)
class Bookmark:
    """Where play in a game goes on from. Unlike its attempts, this changes with each move."""

    rules: str
    # The first `made` of these moves stand, and the rest can be redone.
    line: str
    made: Count
    elapsed_ms: Count = 0
    # The time that belongs to the moves that can be redone. Redo puts it back on the clock.
    shelved_ms: Count = 0
    # The move to offer a return to, for as long as it can be brought back.
    restarted_from: Count = 0
    # Moves that follow the line but that its present rules forbid. Other rules may not.
    barred: str = ""
    # The stock cards that have never been face up, not even before an Undo.
    unseen: Unseen = UNSEEN_AT_FIRST
    # Whether help has been taken in this game. It marks each attempt that is written afterwards.
    helped: bool = False
    # The ids of the hints that looked like errors, in order. No review blames the player for them.
    hinted: HintIds = ""
    played_at: Count = 0

    @property
    def standing(self) -> str:
        """Return the moves that stand."""
        undone = self.line.count(" ") + 1 - self.made
        return self.line.rsplit(" ", undone)[0] if self.made else ""

    def leads_to(self, other: "Bookmark") -> bool:
        """Return whether the other stands further along the same moves."""
        is_behind = self.rules == other.rules and self.made < other.made
        return is_behind and starts_with(other.line, self.standing)


@dataclass(frozen=True, kw_only=True)
class SavedGame:
    """One game in the totals: a deal, and all that was played in it."""

    uid: GameUid
    number: int | None
    cards: Cards
    # The names of its modes.
    objective: str
    occasion: str
    # The grade holds only under the rules that it was found for.
    grade: Grade | None = None
    graded_rules: str | None = None
    # Whether the player had met the deal before. Then losing it breaks no streak.
    replay: bool = False
    # Milliseconds since 1970 at the first move. None: the deal was never touched.
    started_at: Count | None
    # The same, but it rises from game to game even if the clock is set back.
    sequence: Count | None
    # The stint that it was begun in. Games of earlier formats share the one with no name.
    stint: StintUid = ""
    # Its rules at the time when the player went on to a fresh deal without winning it.
    given_up_under: str | None = None
    bookmark: Bookmark
    attempts: list[Attempt] = field(default_factory=list)


@dataclass(frozen=True, kw_only=True)
class Stint:
    """The games that one device begins between two imports. `streaks.py` says what it is for."""

    uid: StintUid
    # Each stint that it takes over from, and the sequence of the last result there that it knew.
    follows: dict[StintUid, Count]
    # The wins in a row that it starts with, and the most that there had been, by rule set.
    streaks: dict[str, Count]
    best_streaks: dict[str, Count]


@dataclass(frozen=True, kw_only=True)
class Puzzle:
    """A position to find the best move in, and how the player has done at it."""

    cards: Cards
    rules: str
    # The moves that lead to it.
    line: str
    # Whether it comes from a blunder of the player's.
    is_own: bool
    # When it was made, or when the game that it comes from was begun.
    found_at: Count = 0
    # When it was first answered, and whether that answer missed.
    tried_at: Count | None = None
    is_missed: bool = False
    is_solved: bool = False
    times_shown: Annotated[int, range(2**53)] = 0

    @classmethod
    def at(cls, game: Game, made: int, *, is_own: bool = False, found_at: int = 0) -> "Puzzle":
        cards, line = "".join(game.deal.cards), " ".join(map(str, game.line[:made]))
        return cls(cards=cards, rules=str(game.rules), line=line, is_own=is_own, found_at=found_at)

    @property
    def place(self) -> tuple[str, str, str]:
        """Return what tells it from every other puzzle."""
        return self.cards, self.rules, self.line

    def game(self) -> Game:
        """Replay it. Raises PyramidError."""
        game = Game(Deal(self.cards), Rules.parse(self.rules), self.line)
        if len(game.legal_moves()) < 2:
            raise PyramidError(message("It holds no choice."))
        return game

    def joined(self, other: "Puzzle") -> "Puzzle":
        """Return all that two copies know. Their order does not matter."""
        first = min(self, other, key=lambda p: (p.tried_at is None, p.tried_at, not p.is_missed))
        return replace(
            first,
            is_own=self.is_own or other.is_own,
            found_at=min(self.found_at, other.found_at),
            is_solved=self.is_solved or other.is_solved,
            times_shown=max(self.times_shown, other.times_shown),
        )


def with_hints(hinted: str, more: str) -> str:
    """Return both lists of hints as one."""
    return " ".join(sorted({*hinted.split(), *more.split()}))


def believable(figure: int, otherwise: int = 0) -> int:
    """Return a time or a count from a file, unless it is made up and leaves no room to go on."""
    return next((each for each in (figure, otherwise) if each < _LATEST_BELIEVABLE), 0)


def stored_deal(cards: str, number: int | None) -> Deal:
    deal = Deal(cards)
    if number is None:
        return deal
    numbered = Deal.numbered(number)
    if numbered != deal:
        raise DealError(message("These are not the cards of deal {number}.", number=str(number)))
    return numbered
