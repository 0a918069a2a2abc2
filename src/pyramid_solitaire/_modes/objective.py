"""The hooks of an objective. As they stand here, they are those of playing for a win."""

from dataclasses import dataclass
from typing import ClassVar, Literal

from .._coach import advice, review
from .._engine.attempt import Attempt
from .._engine.errors import IllegalMoveError
from .._engine.game import Game
from .._engine.messages import Message, message, plural, sentences
from .._engine.position import Position, Status
from .._engine.rules import Rules, rules_title
from .._engine.words import duration
from .._solver.searcher import Searcher
from .words import Conclusion, Offer, Wording

# The part of Statistics that a game counts in.
Ledger = Literal["rule_sets", "challenges", "runs"]

# With no more of the pyramid left than its top three rows.
_CLOSE = 6
_AIMS = {"all": message("Clear all 52 cards"), "pyramid": message("Clear the pyramid")}
NEXT_DEAL = Offer(message("Next deal"), "new", is_primary=True)


@dataclass(frozen=True)
class Objective:
    """Win the deal. Another objective overrides the hooks in which it differs."""

    # None: it is no part of any history, and is kept only while it is on the table.
    ledger: ClassVar[Ledger | None] = "rule_sets"
    # Whether it is judged as a deal: by its grade, its chances, its records and its streak.
    is_rated: ClassVar[bool] = True
    # Whether a review weighs its moves by their chances, rather than with every card known.
    has_chances: ClassVar[bool] = True
    can_change_rules: ClassVar[bool] = True
    # None: it can be reviewed.
    why_no_review: ClassVar[Message | None] = None
    # Whether the coach speaks unasked, to warn or to offer a finish.
    is_watched: ClassVar[bool] = True
    # Whether Fair hints hides the unseen cards from the coach.
    keeps_secrets: ClassVar[bool] = True
    gives_stars: ClassVar[bool] = False
    # What one is called when it is a day's, in a link.
    daily_name: ClassVar[str] = "daily"
    wording: ClassVar[Wording] = Wording(
        lost=message("This game can no longer be won."),
        hopeless=message("This deal cannot be won, and never could."),
        rewound=message("It can be won from here."),
        retry=message("Find a move that keeps this game winnable."),
        kept=message("That works: the game can still be won."),
        watch=message("Watch a win"),
        watching=message(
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

    def why_no_move(self, game: Game) -> Message | None:
        """Return the reason, if the objective allows no more moves though the rules do."""
        return None

    def stars(self, position: Position, made: int) -> int:
        return 0

    def merit(self, attempt: Attempt) -> tuple[int, ...]:
        """Return a key that is greater for the better of two attempts. One win is like another."""
        return (1,) if attempt.ending == "won" else (0, attempt.score, attempt.moves)

    def is_decided_by(self, attempt: Attempt) -> bool:
        """Return whether whatever is tried after this attempt is too late to count."""
        return self.is_rated and attempt.ending == "won"

    def for_replay(self) -> "Objective":
        return self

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

    def headline(self, game_title: Message, *, is_daily: bool) -> Message:
        # Translators: The deal of the day in a game such as Classic or Giza.
        return message("{game} daily", game=game_title) if is_daily else game_title

    def title(self, rules: Rules) -> Message:
        """Return its name in the list of past games."""
        return rules_title(rules)

    def aim(self, game: Game) -> Message:
        return _AIMS[game.rules.goal]

    def help_title(self, rules: Rules) -> Message:
        """Return the heading under which Help lists the rules."""
        return message("This game: {rules}", rules=rules_title(rules))

    def brief(self) -> Message | None:
        """Return what Help gives in place of the rules' goal."""
        return None

    def why_rules_stay(self, rules: Rules) -> Message:
        """Return what Options says when the rules cannot be changed."""
        return message("This game is won, and keeps its rules ({rules}).", rules=rules_title(rules))

    def guidance(self, game: Game) -> Message | None:
        """Return what to say of this position. None leaves it to the table's usual words."""
        return None

    def move_to_show(self, game: Game) -> str | None:
        return None

    def offers(self, game: Game, own_rules: Rules, *, can_go_back: bool) -> list[Offer]:
        return []

    def another(self) -> Offer | None:
        """Return the offer of another of its kind, for its card. None: it ends with no card."""
        return NEXT_DEAL

    def conclude(self, searcher: Searcher, game: Game, best: Attempt | None) -> Conclusion:
        """Describe a game that has ended. `best` is its best attempt, this one included."""
        position, ending = game.position, _how_it_ended(game)
        if position.is_won:
            return Conclusion(message("You won!"), ending)
        rewind_to = self.outlook(searcher, game).rewind_to
        verdict = (
            message("This deal could not be won, by any moves.")
            if rewind_to is None
            else plural(
                "Go back {count} move, and you can still win.",
                "Go back {count} moves, and you can still win.",
                game.made - rewind_to,
            )
        )
        no_pair = message("Drawing on would bring no pair.") if game.legal_moves() else None
        title = message("So close") if is_close(position) else message("Out of moves")
        return Conclusion(title, sentences(ending, no_pair), verdict=verdict, rewind_to=rewind_to)

    def link_keys(self) -> dict[str, str]:
        """Return what a link needs, besides the deal and its rules, to set the same objective."""
        return {}

    def shared_heading(self, date: Message) -> Message:
        """Return the first line of a daily's result to share."""
        return message("Pyramid daily, {date}", date=date)

    def to_share(self, game: Game, attempt: Attempt) -> Message:
        """Describe an attempt, with `game` at its end, and give away no card and no move."""
        score, time = attempt.score, duration(attempt.time_ms)
        if attempt.ending != "won":
            # Translators: {time} is the time taken, such as 2:17.
            figures = plural(
                "{count} point in {time}.", "{count} points in {time}.", score, time=time
            )
            return sentences(figures, _how_it_ended(game))
        moves = plural("{count} move", "{count} moves", attempt.moves)
        if attempt.helped:
            # Translators: {time} is such as "2:17", and {moves} such as "37 moves".
            return plural(
                "Won with help: {count} point in {time}, {moves}.",
                "Won with help: {count} points in {time}, {moves}.",
                score,
                time=time,
                moves=moves,
            )
        # Translators: {time} is such as "2:17", and {moves} such as "37 moves".
        return plural(
            "Won: {count} point in {time}, {moves}.",
            "Won: {count} points in {time}, {moves}.",
            score,
            time=time,
            moves=moves,
        )


def is_close(position: Position) -> bool:
    """Return whether the game is won, or nearly so."""
    return cards_in_pyramid(position) <= _CLOSE


def cards_in_pyramid(position: Position) -> int:
    return sum(1 for card in position.pyramid if card)


def left_in_pyramid(position: Position) -> Message:
    return plural(
        "{count} card left in the pyramid.",
        "{count} cards left in the pyramid.",
        cards_in_pyramid(position),
    )


def _how_it_ended(game: Game) -> Message:
    position = game.position
    in_pyramid, left = cards_in_pyramid(position), len(position.remaining)
    if position.is_won:
        return message("The pyramid is cleared.") if left else message("All 52 cards are cleared.")
    if 0 < in_pyramid < left and game.rules.goal == "all":
        return plural(
            "{count} card left, {in_pyramid} in the pyramid.",
            "{count} cards left, {in_pyramid} in the pyramid.",
            left,
            in_pyramid=in_pyramid,
        )
    if in_pyramid:
        return left_in_pyramid(position)
    if _wins_under_relaxed(game):
        return plural(
            "Pyramid cleared, {count} card left: a win under {rules}.",
            "Pyramid cleared, {count} cards left: a win under {rules}.",
            left,
            rules=rules_title(Rules.RELAXED),
        )
    return plural(
        "Pyramid cleared, {count} card left.", "Pyramid cleared, {count} cards left.", left
    )


def _wins_under_relaxed(game: Game) -> bool:
    relaxed = Game(game.deal, Rules.RELAXED)
    try:
        for move in game.moves:
            relaxed.play(move)
    except IllegalMoveError:
        pass  # Either it is won, or the move needed another rule.
    return relaxed.position.is_won
