"""A board of a run: its objective, and its occasion."""

from dataclasses import dataclass

from .._coach.fixed_deals import RUN_RULES, board_grade, board_number
from .._engine.attempt import Attempt, Ending
from .._engine.deals import Deal
from .._engine.game import Game
from .._engine.grades import Grade
from .._engine.messages import Message, message, plural, sentences
from .._engine.position import Position
from .._engine.rules import Rules, rules_title
from .._reader.links import write_link
from .objective import Objective
from .occasions import Occasion
from .words import Offer

LIVES = 3
# Translators: A run is a series of boards under one score. A board is one deal of it.
_GIVE_UP = Offer(message("Give up board"), "run/give-up", is_primary=True)
NEW_RUN = Offer(message("New run"), "run/new", is_primary=True)
RUN_OVER = message("Run over")
_GO_ON = Offer(message("Go on with the run"), "run/go-on", is_primary=True)


@dataclass(frozen=True)
class ClearBoard(Objective):
    """Clear the pyramid, or give it up. Either decides the board for good."""

    ledger = "runs"
    is_rated = can_change_rules = False

    def __str__(self) -> str:
        return "board"

    def allows(self, rules: Rules) -> bool:
        return rules == RUN_RULES

    def is_decided_by(self, attempt: Attempt) -> bool:
        return attempt.ending in ("won", "given_up")

    def for_replay(self) -> Objective:
        return Objective()

    def title(self, rules: Rules) -> Message:
        return message("noun|Run")

    def help_title(self, rules: Rules) -> Message:
        return message("This run: {rules}", rules=rules_title(rules))

    def why_rules_stay(self, rules: Rules) -> Message:
        return message("This run keeps its rules ({rules}).", rules=rules_title(rules))


@dataclass(frozen=True)
class RunName:
    """What tells one run from another. A friend's run has the same seed, and so the same boards."""

    uid: str
    seed: int


@dataclass(frozen=True)
class InRun(Occasion):
    """A board, and how its run stood when it was dealt. With no lives, it is the run's end."""

    name: RunName
    # From 1.
    board: int = 1
    points: int = 0
    lives: int = LIVES
    helped: bool = False

    def __str__(self) -> str:
        standing = f"{self.points} {self.lives} {'helped' if self.helped else 'clean'}"
        return f"run {self.name.uid} {self.name.seed} {self.board} {standing}"

    @property
    def cleared(self) -> int:
        return self.board - 1 - (LIVES - self.lives)

    def after(self, ending: Ending, score: int, *, helped: bool) -> "InRun":
        """Return how the run stands once this board is decided so."""
        lives = self.lives - (ending != "won")
        return InRun(self.name, self.board + 1, self.points + score, lives, self.helped or helped)

    @property
    def run(self) -> "InRun":
        return self

    @property
    def score_before(self) -> int:
        return self.points

    @property
    def announced_grade(self) -> Grade:
        return board_grade(self.board)

    def start(self) -> Game:
        return Game(board_number(self.name.seed, self.board), RUN_RULES)

    def for_replay(self) -> Occasion:
        return Occasion()

    def aim(self, objective: Objective, game: Game, decided_by: Ending | None) -> Message:
        lives = self.lives - (decided_by == "given_up")
        return plural("{count} life left", "{count} lives left", lives) if lives else RUN_OVER

    def deal_name(self, deal_number: int | None) -> Message:
        return message("Board {board} of a run", board=self.board)

    def headline(self, objective: Objective, game_title: Message) -> Message:
        return message("Board {board}", board=self.board)

    def greeting(self) -> Message:
        if self.board > 1:
            return message("Clear the pyramid, and the next board is dealt.")
        return sentences(
            message("Clear the pyramid, and the next board is dealt."),
            message("Giving one up, under More, costs a life."),
        )

    def next_game(self, objective: Objective, decided_by: Ending | None) -> Offer:
        if decided_by is None:
            return _GIVE_UP
        return NEW_RUN if decided_by != "won" and self.lives == 1 else _GO_ON

    def link(self, objective: Objective, position: Position) -> str:
        # With the first board's deal in it, the site can show the cards before Python is up.
        first = Position(Deal.numbered(board_number(self.name.seed, 1)), RUN_RULES)
        return write_link(first, run=str(self.name.seed))
