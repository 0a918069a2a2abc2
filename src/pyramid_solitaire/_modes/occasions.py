"""The hooks of an occasion. As they stand in `Occasion`, they are those of a free game."""

from dataclasses import dataclass
from datetime import date

from .._engine.rules import Rules
from .._engine.words import counted
from .objective import Objective
from .words import Offer


@dataclass(frozen=True)
class Streak:
    """The streak on the card that ends a game, or the reason why it shows none."""

    name: str = "Streak"
    figure: str | None = None
    note: str | None = None


@dataclass(frozen=True)
class Occasion:
    """A game played for its own sake. Another occasion overrides the hooks in which it differs."""

    def __str__(self) -> str:
        return "free"

    @property
    def day(self) -> date | None:
        """Return the day that the game counts towards on the calendar."""
        return None

    def under(self, rules: Rules) -> "Occasion":
        """Return what it amounts to once the game is played under these rules."""
        return self

    def deal_name(self, deal_number: int | None) -> str:
        return f"Deal {deal_number}" if deal_number else "Custom deal"

    def headline(self, objective: Objective, game_title: str) -> str:
        return objective.headline(game_title, is_daily=False)

    def greeting(self) -> str | None:
        """Return what to say before the first move."""
        return None

    def rules_note(self, rules_title: str) -> str | None:
        """Return what Options warns of, before the rules are changed."""
        return None

    def next_game(self, objective: Objective) -> Offer | None:
        """Return where the card that ends the game leads. None: it ends with no card."""
        return objective.another()

    def link_keys(self, objective: Objective) -> dict[str, str]:
        return objective.link_keys()

    def streak(self, wins: int, days: int, today: date) -> Streak:
        """Choose between the wins in a row and the days in a row."""
        return Streak(figure=f"{wins:,}")

    def shared_heading(self, objective: Objective) -> str | None:
        """Return the first words of the result to share. None: there is nothing to compare."""
        return None


@dataclass(frozen=True)
class Daily(Occasion):
    """The deal that everyone gets on one date, under one set of rules."""

    on: date
    rules: Rules

    def __str__(self) -> str:
        return f"daily {self.on} {self.rules}"

    @property
    def day(self) -> date:
        return self.on

    def under(self, rules: Rules) -> Occasion:
        return self if rules == self.rules else Occasion()

    def deal_name(self, deal_number: int | None) -> str:
        return f"Daily, {self._day_name}"

    def headline(self, objective: Objective, game_title: str) -> str:
        return objective.headline(game_title, is_daily=True)

    def greeting(self) -> str:
        return f"The deal of {self._day_name}, the same for everyone."

    def rules_note(self, rules_title: str) -> str:
        return f"It counts as the daily only under {rules_title}."

    def link_keys(self, objective: Objective) -> dict[str, str]:
        return {objective.daily_name: str(self.on)}

    def streak(self, wins: int, days: int, today: date) -> Streak:
        if self.on > today:
            return Streak(note=f"It counts towards your daily streak from {self._day_name}.")
        return Streak("Daily streak", counted(days, "day") if days else None)

    def shared_heading(self, objective: Objective) -> str:
        return f"Pyramid {objective.daily_name}, {self._day_name} {self.on.year}"

    @property
    def _day_name(self) -> str:
        return f"{self.on.day} {self.on:%b}"
