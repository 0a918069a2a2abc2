"""What is stored: each game, the player's settings, and which game is on the table."""

import re
import uuid
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Annotated, Any, Literal

from .. import _shapes as shapes
from .._engine.challenge import Challenge
from .._engine.deals import Deal
from .._engine.errors import DealError
from .._engine.game import Game
from .._engine.grades import DealKind, Grade
from .._engine.layout import DECK_SIZE, EVERY_PLACE, PYRAMID_SIZE
from .._engine.moves import Move
from .._engine.position import Status
from .._engine.rules import Rules
from .._engine.score import score_of

# Eight thousand years of milliseconds: SQLite and JavaScript dates both hold it.
MOST = 250 * 10**12
Count = Annotated[int, range(MOST + 1)]

UNSEEN_AT_FIRST = DECK_SIZE - PYRAMID_SIZE

# The look of the table.
Cloth = Literal["nile", "dusk", "sand"]


@dataclass(frozen=True, kw_only=True)
class Switches:
    reverse_layering: bool = False
    show_timer: bool = True
    show_score: bool = True
    show_ranks: bool = False
    warn_when_lost: bool = False
    fair_hints: bool = False
    sounds: bool = False


@dataclass(frozen=True, kw_only=True)
class Settings(Switches):
    rules: Rules = Rules.CLASSIC
    deal_kind: DealKind = "easy"
    cloth: Cloth = "nile"

    @property
    def keeps_secrets(self) -> bool:
        """Whether nothing that the table says unasked may depend on an unseen card."""
        return self.fair_hints and not self.warn_when_lost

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
    # The moves that stood before Restart, for as long as they can be brought back.
    restarted_from: int = 0
    # Moves that follow the game's line but that its present rules forbid. Other rules may not.
    barred: str = ""
    # The stock cards that have never been face up, not even before an Undo.
    unseen: int = UNSEEN_AT_FIRST
    # Whether Replay dealt it.
    replay: bool = False
    # Milliseconds since 1970 at the first move. None: the deal was never touched.
    started_at: int | None = None
    # These two are times as well, but only ever rise. They order games by their first move, and
    # copies of one game by their last.
    sequence: int | None = None
    played_at: int = 0
    # The first win is the game's result; it and `helped` never change afterwards.
    helped: bool = False
    won_at: int | None = None
    win_line: str | None = None
    win_ms: int | None = None
    # The grade holds only under the rules that it was found for.
    grade: Grade | None = None
    graded_rules: str | None = None
    # Likewise, it is this day's deal only under these rules.
    daily: str | None = None
    daily_rules: str | None = None
    # For a puzzle: the moves that it comes with, which cannot be taken back.
    puzzle_from: int | None = None
    # A challenge has no win: its result is the most stars that it has had.
    challenge: Challenge | None = None
    stars: int = 0

    @property
    def is_won(self) -> bool:
        return self.win_line is not None

    @property
    def present_grade(self) -> Grade | None:
        return self.grade if self.graded_rules == str(self.game.rules) else None

    @property
    def present_daily(self) -> str | None:
        return self.daily if self.daily_rules == str(self.game.rules) else None

    @property
    def status(self) -> Status:
        position = self.game.position
        return (
            self.challenge.status(position, self.game.made) if self.challenge else position.status
        )

    def as_it_ended(self) -> "Record":
        """At its win, whatever has been tried in it since; or else as it stands."""
        if self.win_line is None:
            return self
        game = Game(self.game.deal, self.game.rules, self.win_line)
        return replace(self, game=game, elapsed_ms=self.win_ms or 0)

    def to_row(self) -> dict[str, Any]:
        position, line = self.game.position, " ".join(map(str, self.game.line))
        cards = "".join(position.deal.cards)
        return {name: value for name, value in vars(self).items() if name != "game"} | {
            "number": position.deal.number,
            "cards": cards,
            "challenge": self.challenge and str(self.challenge),
            "rules": str(position.rules),
            "line": line,
            "made": self.game.made,
            "stuck": position.status == "stuck",
            "score": stored_score(cards, self.win_line or line),
            "win_moves": len(self.win_line.split()) if self.win_line else None,
        }

    @classmethod
    def from_row(cls, row: Mapping[str, Any]) -> "Record":
        """Replay a stored game before trusting it. Raises PyramidError."""
        fields = dict(row)
        del fields["win_moves"], fields["stuck"], fields["score"]  # Only for the statistics.
        deal = stored_deal(fields.pop("cards"), fields.pop("number"))
        game = Game(deal, Rules.parse(fields.pop("rules")), fields.pop("line").split())
        game.seek(fields.pop("made"))
        for name in ("elapsed_ms", "shelved_ms", "played_at", "restarted_from"):
            fields[name] = int(fields[name])
        for name in ("helped", "replay"):
            fields[name] = bool(fields[name])
        fields["challenge"] = fields["challenge"] and Challenge.parse(fields["challenge"])
        fields["unseen"] = min(fields["unseen"], len(game.position_after(len(game.line)).unseen))
        return cls(game=game, **fields)


def stored_score(cards: str, line: str) -> int:
    """At the end of a line that is known to be legal. Replaying it would take far longer."""
    words = {word[0] for word in re.finditer(r"\S+", line)}
    gone = (card for word in words for card in Move.parse(word).cards)
    deal = Deal(cards)
    return score_of(deal, EVERY_PLACE ^ sum(1 << deal.place_of(card) for card in gone))


def stored_deal(cards: str, number: int | None) -> Deal:
    deal = Deal(cards)
    if number is None:
        return deal
    numbered = Deal.numbered(number)
    if numbered != deal:
        raise DealError(f"These are not the cards of deal {number}.")
    return numbered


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
