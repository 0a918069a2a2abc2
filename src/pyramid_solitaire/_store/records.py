"""What is stored: each game, the player's settings, and which game is on the table."""

import uuid
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Annotated, Any

from .. import _shapes as shapes
from .._engine.deals import Deal
from .._engine.errors import DealError
from .._engine.game import Game
from .._engine.grades import DealKind, Grade
from .._engine.rules import Rules

# Eight thousand years of milliseconds: SQLite and JavaScript dates both hold it.
Count = Annotated[int, range(250 * 10**12 + 1)]


@dataclass(frozen=True, kw_only=True)
class Switches:
    reverse_layering: bool = False
    show_timer: bool = True
    show_ranks: bool = False
    warn_when_lost: bool = False
    fair_hints: bool = False


@dataclass(frozen=True, kw_only=True)
class Settings(Switches):
    rules: Rules = Rules.CLASSIC
    deal_kind: DealKind = "easy"

    @classmethod
    def from_json(cls, stored: object) -> "Settings":
        """Missing names take their defaults and unknown ones are ignored, so the set can grow."""
        return shapes.read(cls, stored, "settings", allow_extra=True)


@dataclass(kw_only=True)
class Record:
    """One game, and what is known of how it was played."""

    game: Game
    id: int | None = None
    uid: str = field(default_factory=lambda: uuid.uuid4().hex)
    elapsed_ms: int = 0
    # The time that Restart took off the clock; Redo puts it back.
    shelved_ms: int = 0
    # Milliseconds since 1970 at the first move. None: the deal was never touched.
    started_at: int | None = None
    # The first win is the game's result; it and `helped` never change afterwards.
    helped: bool = False
    won_at: int | None = None
    win_line: str | None = None
    win_ms: int | None = None
    # The grade holds only under the rules that it was found for.
    grade: Grade | None = None
    graded_rules: str | None = None
    daily: str | None = None

    @property
    def is_won(self) -> bool:
        return self.win_line is not None

    def to_row(self) -> dict[str, Any]:
        position = self.game.position
        return {name: value for name, value in vars(self).items() if name != "game"} | {
            "number": position.deal.number,
            "cards": "".join(position.deal.cards),
            "rules": str(position.rules),
            "line": " ".join(map(str, self.game.line)),
            "made": self.game.made,
            "win_moves": len(self.win_line.split()) if self.win_line else None,
        }

    @classmethod
    def from_row(cls, row: Mapping[str, Any]) -> "Record":
        """Replay a stored game before trusting it. Raises PyramidError."""
        fields = dict(row)
        fields.pop("win_moves", None)  # Stored only for the statistics' index.
        deal, number = Deal(fields.pop("cards")), fields.pop("number")
        if number is not None:
            numbered = Deal.numbered(number)
            if numbered != deal:
                raise DealError(f"These are not the cards of deal {number}.")
            deal = numbered
        game = Game(deal, Rules.parse(fields.pop("rules")), fields.pop("line").split())
        game.seek(fields.pop("made"))
        for name in ("elapsed_ms", "shelved_ms"):
            fields[name] = int(fields[name])
        return cls(game=game, helped=bool(fields.pop("helped")), **fields)


@dataclass(kw_only=True)
class Desk:
    """Everything that one request can change, saved in one transaction."""

    record: Record
    settings: Settings = field(default_factory=Settings)
    revision: int = 0
    # The games that "Back to previous game" returns to, the latest last.
    trail: tuple[int, ...] = ()
    # The revision at which this game came onto the table.
    switched_at: int = 0
