"""The hooks of an objective. As they stand here, they are those of playing for a win."""

from dataclasses import dataclass
from typing import ClassVar, Literal

from .._coach import advice, review
from .._engine.attempt import Attempt
from .._engine.errors import IllegalMoveError
from .._engine.game import Game
from .._engine.position import Position, Status
from .._engine.rules import Rules, rules_title
from .._engine.words import counted, duration
from .._solver.searcher import Searcher
from .words import Conclusion, Offer, Wording

# The part of Statistics that a game counts in.
Ledger = Literal["rule_sets", "challenges"]

# With no more of the pyramid left than its top three rows.
_CLOSE = 6
_WHY_LOST = {
    True: "This deal can be won: see the review.",
    False: "This deal could not be won, by any moves.",
}


@dataclass(frozen=True)
class Objective:
    """Win the deal. Another objective overrides the hooks in which it differs."""

    # None: it is no part of any history, and is kept only while it is on the table.
    ledger: ClassVar[Ledger | None] = "rule_sets"
    # Whether it is judged as a deal: by its grade, its chances, its records and its streak.
    is_rated: ClassVar[bool] = True
    can_change_rules: ClassVar[bool] = True
    can_be_reviewed: ClassVar[bool] = True
    # Whether the coach speaks unasked, to warn or to offer a finish.
    is_watched: ClassVar[bool] = True
    # Whether Fair hints hides the unseen cards from the coach.
    keeps_secrets: ClassVar[bool] = True
    gives_stars: ClassVar[bool] = False
    # What one is called when it is a day's, in a link and in shared text.
    daily_name: ClassVar[str] = "daily"
    wording: ClassVar[Wording] = Wording(
        noun="game",
        lost="This game can no longer be won.",
        hopeless="This deal cannot be won, and never could.",
        rewound="It can be won from here.",
        retry="Find a move that keeps this game winnable.",
        kept="That works: the game can still be won.",
        watch="Watch a win",
        watching=(
            "This is a shortest win, made knowing every card. Step through it with the arrows."
        ),
    )

    def __str__(self) -> str:
        return "win"

    # How it is played, and how it ends.

    @property
    def moves_given(self) -> int:
        """Return how many moves the game comes with, which cannot be taken back."""
        return 0

    def allows(self, rules: Rules) -> bool:
        return True

    def status(self, position: Position, made: int) -> Status:
        return position.status

    def why_no_move(self, game: Game) -> str | None:
        """Return the reason, if the objective allows no more moves though the rules do."""
        return None

    def stars(self, position: Position, made: int) -> int:
        return 0

    def merit(self, attempt: Attempt) -> tuple[int, ...]:
        """Return a key that is greater for the better of two attempts. One win is like another."""
        return (1,) if attempt.ending == "won" else (0, attempt.score, attempt.moves)

    def asks_a_question(self, game: Game) -> bool:
        """Return whether the next move is an answer, which a hint would give away."""
        return False

    def is_answered(self, game: Game) -> bool:
        return False

    # What Hint, Rewind and Review mean. These run away from the table.

    def hint(self, searcher: Searcher, game: Game, unseen: int | None) -> advice.Hint:
        """Advise without looking at the `unseen` cards, or with every card known if it is None."""
        if unseen is None:
            return advice.hint(searcher, game)
        return advice.fair_hint(searcher, game, unseen)

    def outlook(self, searcher: Searcher, game: Game) -> advice.Outlook:
        return advice.outlook(searcher, game)

    def finding(self, searcher: Searcher, game: Game, hinted: list[str]) -> review.Finding:
        return review.find_losing_move(searcher, game, hinted)

    def comment(
        self, searcher: Searcher, game: Game, made: int, hinted: list[str]
    ) -> review.Comment:
        """Describe the move that follows the first `made`."""
        return review.comment_on(searcher, game, made, hinted)

    def summary(self, searcher: Searcher, game: Game, hinted: list[str]) -> review.Summary:
        return review.summarise(searcher, game, hinted)

    def best_line(self, searcher: Searcher, game: Game) -> tuple[int, Game] | None:
        """Return the move from which a better line starts, and the game with that line."""
        return review.answer_to(searcher, game)

    # What the table says.

    def headline(self, game_title: str, *, is_daily: bool) -> str:
        return f"{game_title} daily" if is_daily else game_title

    def title(self, rules: Rules) -> str:
        """Return its name in the list of past games."""
        return rules_title(rules)

    def aim(self, game: Game) -> str:
        return "Clear all 52 cards" if game.rules.goal == "all" else "Clear the pyramid"

    def brief(self) -> str | None:
        """Return what Help gives in place of the rules' goal."""
        return None

    def message(self, game: Game) -> str | None:
        """Return what to say of this position. None leaves it to the table's usual words."""
        return None

    def move_to_show(self, game: Game) -> str | None:
        return None

    def offers(self, game: Game, own_rules: Rules, *, can_go_back: bool) -> list[Offer]:
        return []

    def another(self) -> Offer | None:
        """Return the offer of another of its kind, for its card. None: it ends with no card."""
        return Offer("Next deal", "new", is_primary=True)

    def conclude(self, searcher: Searcher, game: Game, best: Attempt | None) -> Conclusion:
        """Describe a game that has ended. `best` is its best attempt, this one included."""
        position, sentences = game.position, [_how_it_ended(game)]
        if position.is_won:
            return Conclusion("Well played", sentences, is_worth_retrying=False)
        can_win = searcher.can_win(game.position_after(0))
        if game.legal_moves():
            sentences.append("Drawing on would bring no pair.")
        title = "So close" if is_close(position) else "Out of moves"
        return Conclusion(title, [*sentences, _WHY_LOST[can_win]], can_win)

    def link_keys(self) -> dict[str, str]:
        """Return what a link needs, besides the deal and its rules, to set the same objective."""
        return {}

    def to_share(self, game: Game, attempt: Attempt) -> str:
        """Describe an attempt, with `game` at its end, and give away no card and no move."""
        figures = f"{counted(attempt.score, 'point')} in {duration(attempt.time_ms)}"
        if attempt.ending != "won":
            return f"{figures}. {_how_it_ended(game)}"
        won = "Won with help" if attempt.helped else "Won"
        return f"{won}: {figures}, {counted(attempt.moves, 'move')}."


def is_close(position: Position) -> bool:
    """Return whether the game is won, or nearly so."""
    return cards_in_pyramid(position) <= _CLOSE


def cards_in_pyramid(position: Position) -> int:
    return sum(1 for card in position.pyramid if card)


def _how_it_ended(game: Game) -> str:
    position = game.position
    in_pyramid = cards_in_pyramid(position)
    left = counted(len(position.remaining), "card")
    if position.is_won:
        return "The pyramid is cleared." if position.remaining else "All 52 cards are cleared."
    if 0 < in_pyramid < len(position.remaining) and game.rules.goal == "all":
        return f"{left} left, {in_pyramid} in the pyramid."
    if in_pyramid:
        return f"{counted(in_pyramid, 'card')} left in the pyramid."
    if _wins_under_relaxed(game):
        return f"Pyramid cleared, {left} left: a win under Relaxed."
    return f"Pyramid cleared, {left} left."


def _wins_under_relaxed(game: Game) -> bool:
    relaxed = Game(game.deal, Rules.RELAXED)
    try:
        for move in game.moves:
            relaxed.play(move)
    except IllegalMoveError:
        pass  # Either it is won, or the move needed another rule.
    return relaxed.position.is_won
