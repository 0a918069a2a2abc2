"""A board of a run: its objective, and its occasion."""

from dataclasses import dataclass

from .._coach.fixed_deals import RUN_RULES, board_grade, board_number
from .._engine.attempt import Attempt
from .._engine.deals import Deal
from .._engine.game import Game
from .._engine.grades import Grade
from .._engine.messages import Message, message, plural, sentences
from .._engine.position import Position
from .._engine.rules import Rules, rules_title
from .._reader.links import write_link
from .objective import Objective
from .occasions import Occasion, RunName
from .words import Offer

LIVES = 3
# Translators: A run is a series of boards under one score. A board is one deal of it.
GIVE_UP = Offer(message("Give up board"), "run/give-up", is_primary=True)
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
class InRun(Occasion):
    name: RunName
    # From 1.
    board: int
    # How the run stood when the board was dealt. They are only shown: its results decide.
    points: int = 0
    lives: int = LIVES

    def __str__(self) -> str:
        return f"run {self.name.uid} {self.name.seed} {self.board} {self.points} {self.lives}"

    @property
    def run(self) -> RunName:
        return self.name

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

    def aim(self, objective: Objective, game: Game, *, is_given_up: bool) -> Message:
        lives = self.lives - is_given_up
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

    def next_game(self, objective: Objective, *, is_decided: bool) -> Offer:
        return _GO_ON if is_decided else GIVE_UP

    def link(self, objective: Objective, position: Position) -> str:
        # With the first board's deal in it, the site can show the cards before Python is up.
        first = Position(Deal.numbered(board_number(self.name.seed, 1)), RUN_RULES)
        return write_link(first, run=str(self.name.seed))
