"""The hooks of an occasion. As they stand in `Occasion`, they are those of a free game."""

from dataclasses import dataclass
from datetime import date
from typing import TYPE_CHECKING

from .._engine.attempt import Ending
from .._engine.game import Game
from .._engine.grades import Grade
from .._engine.messages import Message, day_name, message, plural
from .._engine.position import Position
from .._engine.rules import Rules, rules_title
from .._reader.links import write_link
from .objective import Objective
from .words import Offer

if TYPE_CHECKING:
    from .runs import InRun

# Translators: The number of games won in a row.
_STREAK = message("Streak")


@dataclass(frozen=True)
class Streak:
    """The streak on the card that ends a game, or the reason why it shows none."""

    name: Message = _STREAK
    figure: Message | None = None
    note: Message | None = None


@dataclass(frozen=True)
class Occasion:
    """A game played for its own sake. Another occasion overrides the hooks in which it differs."""

    def __str__(self) -> str:
        return "free"

    @property
    def day(self) -> date | None:
        """Return the day that the game counts towards on the calendar."""
        return None

    @property
    def run(self) -> "InRun | None":
        """Return the game's place in a run, if it has one."""
        return None

    @property
    def score_before(self) -> int:
        """Return the points that the game's own are added to."""
        return 0

    @property
    def announced_grade(self) -> Grade | None:
        """Return the grade that the player was told of, which gives away no unseen card."""
        return None

    def for_replay(self) -> "Occasion":
        return self

    def aim(self, objective: Objective, game: Game, decided_by: Ending | None) -> Message:
        return objective.aim(game)

    def under(self, rules: Rules) -> "Occasion":
        """Return what it amounts to once the game is played under these rules."""
        return self

    def deal_name(self, deal_number: int | None) -> Message:
        if not deal_number:
            return message("Custom deal")
        return message("Deal {number}", number=str(deal_number))

    def headline(self, objective: Objective, game_title: Message) -> Message:
        return objective.headline(game_title, is_daily=False)

    def greeting(self) -> Message | None:
        """Return what to say before the first move."""
        return None

    def rules_note(self) -> Message | None:
        """Return what Options warns of, before the rules are changed."""
        return None

    def next_game(self, objective: Objective, decided_by: Ending | None) -> Offer | None:
        """Return where the card that ends the game leads. None: it ends with no card."""
        return objective.another()

    def link(self, objective: Objective, position: Position) -> str:
        """Return the query that gives a friend the same game."""
        return write_link(position, **objective.link_keys())

    def streak(self, wins: int, days: int, today: date) -> Streak:
        """Choose between the wins in a row and the days in a row."""
        # Translators: A number by itself. Leave it as it is.
        return Streak(figure=message("{number}", number=wins))

    def shared_heading(self, objective: Objective) -> Message | None:
        """Return the first words of the result to share. None: there is nothing to compare."""
        return None


@dataclass(frozen=True)
class Daily(Occasion):
    """A deal that everyone gets on one date, under one set of rules."""

    on: date
    rules: Rules
    # Which of the day's deals it is. None: its challenge, or its one deal before version 1.2.
    grade: Grade | None = None

    def __str__(self) -> str:
        return f"daily {self.on} {self.rules} {self.grade or ''}".rstrip()

    @property
    def announced_grade(self) -> Grade | None:
        return self.grade

    @property
    def day(self) -> date:
        return self.on

    def under(self, rules: Rules) -> Occasion:
        return self if rules == self.rules else Occasion()

    def deal_name(self, deal_number: int | None) -> Message:
        return message("Daily, {day}", day=day_name(self.on))

    def headline(self, objective: Objective, game_title: Message) -> Message:
        return objective.headline(game_title, is_daily=True)

    def greeting(self) -> Message:
        return message("The deal of {day}, the same for everyone.", day=day_name(self.on))

    def rules_note(self) -> Message:
        return message("It counts as the daily only under {rules}.", rules=rules_title(self.rules))

    def link(self, objective: Objective, position: Position) -> str:
        return write_link(position, **{objective.daily_name: str(self.on)})

    def streak(self, wins: int, days: int, today: date) -> Streak:
        if self.on > today:
            return Streak(
                note=message(
                    "It counts towards your daily streak from {day}.", day=day_name(self.on)
                )
            )
        figure = plural("{count} day", "{count} days", days) if days else None
        return Streak(message("Daily streak"), figure)

    def shared_heading(self, objective: Objective) -> Message:
        return objective.shared_heading(day_name(self.on, with_year=True))


def days_in_a_row(days: int) -> Message:
    return plural("Streak: {count} day.", "Streak: {count} days.", days)
