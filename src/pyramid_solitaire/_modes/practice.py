"""The two objectives that teach, and count as no game: a puzzle, and the guided deal."""

from dataclasses import dataclass, replace

from .._coach import advice, puzzles
from .._coach.lesson import lesson_in
from .._engine.attempt import Attempt
from .._engine.game import Game
from .._engine.messages import Message, message, sentences
from .._engine.rules import Rules, rules_title
from .._solver.searcher import Searcher
from .objective import Objective
from .words import Conclusion, Offer

_LESSON_LEARNT = sentences(
    message("That is the whole game. Real deals take more thought, and Hint is always there."),
    message("In Classic all 52 cards must go, in one pass through the stock."),
)
_TRY_RELAXED = Offer(
    message("Try Relaxed, as in Microsoft Solitaire"), "new", {"rules": str(Rules.RELAXED)}
)

NEXT_PUZZLE = Offer(message("Next puzzle"), "next-puzzle")
SHOW_THE_ANSWER = Offer(message("Show the answer"), "hint")


@dataclass(frozen=True)
class SolvePuzzle(Objective):
    """Find the best move after the first `start`."""

    start: int
    # Whether it comes from a blunder of the player's.
    is_own: bool

    ledger = None
    is_rated = has_chances = can_change_rules = is_watched = False
    why_no_review = message("A puzzle has no review. At its start, Hint shows the answer.")
    wording = replace(
        Objective.wording,
        hopeless=message("As the cards lie, this game was lost before the puzzle began."),
    )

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
        if puzzles.answer_in(searcher, game, self.start) is None:
            seen_alone = advice.fair_hint(searcher, game, len(game.position.unseen))
            return advice.Hint(seen_alone.moves, reason=seen_alone.reason, is_whole_at_once=True)
        found = super().hint(searcher, game, unseen)
        # Rewind cannot go back past the start.
        return found if found.moves or (found.rewind_to or 0) >= self.start else advice.Hint([])

    def headline(self, game_title: Message, *, is_daily: bool) -> Message:
        return message("{game} · Puzzle", game=game_title)

    def help_title(self, rules: Rules) -> Message:
        return message("This puzzle: {rules}", rules=rules_title(rules))

    def why_rules_stay(self, rules: Rules) -> Message:
        return message("This puzzle keeps its rules ({rules}).", rules=rules_title(rules))

    def guidance(self, game: Game) -> Message | None:
        if self.is_answered(game):
            return None
        if self.is_own:
            return message("Find the best move. You once missed it in this deal.")
        return message("Find the best move, from the cards that you can see.")

    def offers(self, game: Game, own_rules: Rules, *, can_go_back: bool) -> list[Offer]:
        return [] if self.is_answered(game) else [SHOW_THE_ANSWER, NEXT_PUZZLE]

    def another(self) -> None:
        return None


@dataclass(frozen=True)
class FollowLesson(Objective):
    """Learn the game by playing the guided deal."""

    ledger = None
    # Under other rules it could be lost.
    is_rated = has_chances = keeps_secrets = can_change_rules = False

    def __str__(self) -> str:
        return "lesson"

    def hint(self, searcher: Searcher, game: Game, unseen: int | None) -> advice.Hint:
        taught = self.move_to_show(game)
        return advice.Hint([taught]) if taught else super().hint(searcher, game, unseen)

    def headline(self, game_title: Message, *, is_daily: bool) -> Message:
        return message("Guided deal")

    def help_title(self, rules: Rules) -> Message:
        return message("This guided deal: {rules}", rules=rules_title(rules))

    def why_rules_stay(self, rules: Rules) -> Message:
        return message("This guided deal keeps its rules ({rules}).", rules=rules_title(rules))

    def guidance(self, game: Game) -> Message | None:
        return lesson_in(game).advice if game.position.status == "playing" else None

    def move_to_show(self, game: Game) -> str | None:
        return lesson_in(game).move

    def offers(self, game: Game, own_rules: Rules, *, can_go_back: bool) -> list[Offer]:
        if game.position.status != "playing":
            return [] if own_rules == Rules.RELAXED else [_TRY_RELAXED]
        return [] if can_go_back else [Offer(message("Leave the guide"), "new")]

    def conclude(self, searcher: Searcher, game: Game, best: Attempt | None) -> Conclusion:
        usual = super().conclude(searcher, game, best)
        return replace(usual, detail=_LESSON_LEARNT) if game.position.is_won else usual
