"""The two objectives that teach, and count as no game: a puzzle, and the guided deal."""

from dataclasses import dataclass, replace

from .._coach import advice, puzzles, review
from .._coach.lesson import lesson_at
from .._engine.attempt import Attempt
from .._engine.game import Game
from .._engine.rules import Rules
from .._solver.searcher import Searcher
from .objective import Objective
from .words import Conclusion, Offer

_LESSON_LEARNT = "That is the whole game. Real deals take more thought, and Hint is always there."
_TRY_RELAXED = Offer("Try Relaxed, as in Microsoft Solitaire", "new", {"rules": str(Rules.RELAXED)})

NEXT_PUZZLE = Offer("Next puzzle", "next-puzzle")


@dataclass(frozen=True)
class SolvePuzzle(Objective):
    """Find the best move after the first `start`."""

    start: int
    # Whether it comes from a blunder of the player's.
    is_own: bool

    ledger = None
    is_rated = can_change_rules = can_be_reviewed = is_watched = False
    wording = replace(Objective.wording, noun="puzzle")

    def __str__(self) -> str:
        return f"puzzle {self.start} {'own' if self.is_own else 'fresh'}"

    @property
    def moves_given(self) -> int:
        return self.start

    def asks_a_question(self, game: Game) -> bool:
        return game.made == self.start

    def is_answered(self, game: Game) -> bool:
        return game.made > self.start

    def hint(self, searcher: Searcher, game: Game, unseen: int | None) -> advice.Hint:
        if self.is_answered(game):
            return super().hint(searcher, game, unseen)
        best, *_ = puzzles.right_moves(searcher, game.position)
        why = review.why_not_another(searcher, game.position, best)
        return advice.Hint([str(best)], reason=why, is_whole_at_once=True)

    def headline(self, game_title: str, *, is_daily: bool) -> str:
        return f"{game_title} · Puzzle"

    def message(self, game: Game) -> str | None:
        if self.is_answered(game):
            return None
        if self.is_own:
            return "Find the best move. You once missed it in this deal."
        return "Find the best move, from the cards that you can see."

    def offers(self, game: Game, own_rules: Rules, *, can_go_back: bool) -> list[Offer]:
        return [] if self.is_answered(game) else [Offer("Show the answer", "hint"), NEXT_PUZZLE]

    def another(self) -> None:
        return None


@dataclass(frozen=True)
class FollowLesson(Objective):
    """Learn the game by playing the guided deal."""

    ledger = None
    is_rated = keeps_secrets = False
    # The guide's own sentence tells of Finish.
    wording = replace(Objective.wording, can_finish="")

    def __str__(self) -> str:
        return "lesson"

    def hint(self, searcher: Searcher, game: Game, unseen: int | None) -> advice.Hint:
        taught = self.move_to_show(game)
        return advice.Hint([taught]) if taught else super().hint(searcher, game, unseen)

    def headline(self, game_title: str, *, is_daily: bool) -> str:
        return "Guided deal"

    def message(self, game: Game) -> str | None:
        return lesson_at(game.position).advice if game.position.status == "playing" else None

    def move_to_show(self, game: Game) -> str | None:
        return lesson_at(game.position).move

    def offers(self, game: Game, own_rules: Rules, *, can_go_back: bool) -> list[Offer]:
        if game.position.status != "playing":
            return offer_of_relaxed(own_rules)
        return [] if can_go_back else [Offer("Leave the guide", "new")]

    def conclude(self, searcher: Searcher, game: Game, best: Attempt | None) -> Conclusion:
        usual = super().conclude(searcher, game, best)
        sentences = [_LESSON_LEARNT] if game.position.is_won else usual.sentences
        return Conclusion(usual.title, sentences, is_worth_retrying=False)


def offer_of_relaxed(own_rules: Rules) -> list[Offer]:
    """Return the offer that a newcomer gets, unless those are their rules already."""
    return [] if own_rules == Rules.RELAXED else [_TRY_RELAXED]
