"""A game as it is played on the table, and all else that a request can change."""

import uuid
from dataclasses import dataclass, field, replace

from .._engine.attempt import Attempt, Ending
from .._engine.game import Game
from .._engine.grades import Grade
from .._engine.messages import Message, message
from .._engine.position import Status
from .._engine.rules import Rules
from .._modes import Objective, Occasion, objective_named, occasion_named
from .._modes.words import Offer
from .._shapes import fields_of, values_of
from .outcomes import best_attempt
from .saved import UNSEEN_AT_FIRST, Bookmark, SavedGame, stored_deal
from .settings import Settings


@dataclass(kw_only=True)
class Record:
    """A game that has been replayed, so that play can go on.

    The moves that stand are the only ones that may not be in `attempts` yet. So whatever takes
    moves back, or takes the game off the table, first writes them there.
    """

    game: Game
    objective: Objective = field(default_factory=Objective)
    occasion: Occasion = field(default_factory=Occasion)
    id: int | None = None
    attempts: tuple[Attempt, ...] = ()
    # `SavedGame` explains these.
    uid: str = field(default_factory=lambda: uuid.uuid4().hex)
    grade: Grade | None = None
    graded_rules: str | None = None
    replay: bool = False
    started_at: int | None = None
    sequence: int | None = None
    stint: str = ""
    given_up_under: str | None = None
    # `Bookmark` explains these.
    elapsed_ms: int = 0
    shelved_ms: int = 0
    restarted_from: int = 0
    barred: str = ""
    unseen: int = UNSEEN_AT_FIRST
    helped: bool = False
    hinted: str = ""
    played_at: int = 0

    @classmethod
    def of(cls, saved: SavedGame, game_id: int) -> "Record":
        """Replay a stored game before trusting it. Raises PyramidError."""
        bookmark = saved.bookmark
        deal = stored_deal(saved.cards, saved.number)
        game = Game(deal, Rules.parse(bookmark.rules), bookmark.line)
        game.seek(bookmark.made)
        stored = values_of(saved) | values_of(bookmark)
        stored["unseen"] = _unseen(game, bookmark.unseen)
        return cls(
            **{name: stored[name] for name in _SAME_IN_GAME + _SAME_IN_BOOKMARK},
            game=game,
            objective=objective_named(saved.objective),
            occasion=occasion_named(saved.occasion),
            id=game_id,
            attempts=tuple(saved.attempts),
        )

    def saved(self) -> SavedGame:
        """Return it as it is stored, without the attempt that is under way."""
        game = self.game
        return SavedGame(
            **{name: getattr(self, name) for name in _SAME_IN_GAME},
            number=game.deal.number,
            cards="".join(game.deal.cards),
            objective=str(self.objective),
            occasion=str(self.occasion),
            bookmark=Bookmark(
                **{name: getattr(self, name) for name in _SAME_IN_BOOKMARK},
                rules=str(game.rules),
                line=" ".join(map(str, game.line)),
                made=game.made,
            ),
            attempts=[*self.attempts],
        )

    @property
    def status(self) -> Status:
        if self.is_given_up_here:
            return "stuck"
        return self.objective.status(self.game.position, self.game.made)

    @property
    def is_given_up_here(self) -> bool:
        """Return whether the moves that stand are those after which it was given up."""
        lines = [each.line for each in self.attempts if each.ending == "given_up"]
        return bool(lines) and " ".join(map(str, self.game.moves)) in lines

    @property
    def deciding_attempt(self) -> Attempt | None:
        """Return the one after which nothing counts. Of two devices' own, that is the later."""
        found = [each for each in self.attempts if self.objective.is_decided_by(each)]
        return max(found, key=lambda a: (not a.is_rerun, a.played_at, a.uid), default=None)

    @property
    def decided_by(self) -> Ending | None:
        attempt = self.deciding_attempt
        return attempt.ending if attempt else None

    @property
    def is_decided(self) -> bool:
        return any(map(self.objective.is_decided_by, self.attempts))

    @property
    def is_won(self) -> bool:
        """Return whether it counts as a win, whatever has been tried in it since."""
        return self.objective.is_rated and self.is_decided

    @property
    def present_grade(self) -> Grade | None:
        return self.grade if self.graded_rules == str(self.game.rules) else None

    @property
    def present_occasion(self) -> Occasion:
        return self.occasion.under(self.game.rules)

    @property
    def link(self) -> str:
        return self.present_occasion.link(self.objective, self.game.position)

    @property
    def next_game(self) -> Offer | None:
        """Return where the card that ends it leads. None: it ends with no card."""
        return self.present_occasion.next_game(self.objective, self.decided_by)

    def why_no_move(self) -> Message | None:
        """Return the reason, if no move is allowed though the rules have some."""
        if self.is_given_up_here:
            return message("You gave this board up.")
        return self.objective.why_no_move(self.game)

    def standing_attempt(self, unfinished: Ending = "open") -> Attempt:
        """Return the moves that stand as an attempt, which ends so if the game has not."""
        game = self.game
        status = self.objective.status(game.position, game.made)
        return Attempt(
            rules=str(game.rules),
            line=" ".join(map(str, game.moves)),
            time_ms=self.elapsed_ms,
            helped=self.helped,
            ending=unfinished if status == "playing" else status,
            played_at=self.played_at,
            is_rerun=self.is_decided,
            score=game.score,
            stars=self.objective.stars(game.position, game.made),
        )

    def with_standing_attempt(self, unfinished: Ending = "open") -> tuple[Attempt, ...]:
        """Return its attempts, and the moves that stand too if there has been play since those."""
        if self.started_at is None:
            return self.attempts
        standing = self.standing_attempt(unfinished)
        closed = [each for each in self.attempts if each.is_closed]
        is_written = any(each.contains(standing) for each in closed) and any(
            each.played_at >= standing.played_at for each in closed
        )
        is_known = is_written or standing in self.attempts
        return self.attempts if is_known else (*self.attempts, standing)

    def best_attempt(self) -> Attempt | None:
        attempts = self.with_standing_attempt()
        return best_attempt(self.objective, attempts) if attempts else None

    def better_attempt(self) -> Attempt | None:
        """Return its best attempt, if that has moves and is better than those that stand."""
        best, merit = self.best_attempt(), self.objective.merit
        return best if best and best.line and merit(best) > merit(self.standing_attempt()) else None

    def attempt_at(self, line_id: str) -> Attempt | None:
        """Return the attempt that speaks for a line, however often that has been reached."""
        found = [each for each in self.with_standing_attempt() if each.line_id == line_id]
        return best_attempt(self.objective, found) if found else None

    def attempt_on_show(self) -> Attempt:
        standing = self.standing_attempt()
        return self.attempt_at(standing.line_id) or standing

    def at_end_of(self, attempt: Attempt) -> "Record":
        """Return it with that attempt's moves standing, and its time on the clock."""
        game = Game(self.game.deal, Rules.parse(attempt.rules), attempt.line)
        afresh = replace(self, shelved_ms=0, restarted_from=0, barred="")
        unseen = _unseen(game, self.unseen)
        return replace(afresh, game=game, elapsed_ms=attempt.time_ms, unseen=unseen)


def _unseen(game: Game, at_most: int) -> int:
    """Count the stock cards that the player has not seen, now that they have this line."""
    return min(at_most, len(game.position_after(len(game.line)).unseen))


_REPLAYED = {"number", "cards", "objective", "occasion", "bookmark", "attempts"}
_SAME_IN_GAME = [name for name in fields_of(SavedGame) if name not in _REPLAYED]
_SAME_IN_BOOKMARK = [name for name in fields_of(Bookmark) if name not in ("rules", "line", "made")]


@dataclass(kw_only=True)
class TableState:
    """Everything that one request can change, saved in one transaction."""

    record: Record
    settings: Settings = field(default_factory=Settings)
    revision: int = 0
    # The games that "Back to previous game" returns to, the latest last.
    trail: tuple[int, ...] = ()
    # The moves made since this game came onto the table, and whether it is the first to be there.
    moves_here: int = 0
    is_first_game: bool = True
    # This device's stint, if it has begun a game. After an import, a fresh deal starts another.
    stint: str | None = None
    has_imported: bool = False
    # The games played here since the last fresh deal was begun. The next gives up any not won.
    unsettled: tuple[int, ...] = ()
