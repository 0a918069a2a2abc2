"""The objective of a challenge: stars for points, for a rank or for few moves."""

from dataclasses import dataclass, replace
from math import ceil

from .._coach import advice, challenges, review
from .._engine.aims import figure_of, value_of
from .._engine.attempt import Attempt
from .._engine.cards import KING
from .._engine.challenge import (
    CHALLENGE_RULES,
    CHALLENGE_TITLES,
    MOST_STARS,
    Challenge,
    ChallengeKind,
)
from .._engine.game import Game
from .._engine.position import Position, Status
from .._engine.rules import Rules
from .._engine.words import counted, rank_in_words, ranks_counted
from .._solver.searcher import Searcher
from .objective import Objective, cards_in_pyramid
from .words import Conclusion, Offer

_BRIEFS: dict[ChallengeKind, str] = {
    "score": "★ at {0:,} points, ★★ at {1:,}, and ★★★ at {2:,}, the most there is.",
    "rank": "Remove all four {ranks} for ★; in {1} moves for ★★; in {2} for ★★★.",
    "moves": "Clear the pyramid in {0} moves for ★, {1} for ★★ or {2} for ★★★. Draws count.",
}


@dataclass(frozen=True)
class MeetChallenge(Objective):
    """Earn the stars of `challenge`."""

    challenge: Challenge

    ledger = "challenges"
    is_rated = can_change_rules = False
    gives_stars = True
    daily_name = "challenge"
    wording = replace(
        Objective.wording,
        noun="challenge",
        lost="This challenge can no longer be met.",
        rewound="At least one star is in reach.",
        retry="Find a move that keeps the challenge in reach.",
        kept="That works: the challenge can still be met.",
        watch="Watch the best",
        watching=(
            "This is the best line, made knowing every card. Step through it with the arrows."
        ),
    )

    def __str__(self) -> str:
        return f"challenge {self.challenge}"

    def allows(self, rules: Rules) -> bool:
        return rules == CHALLENGE_RULES

    def status(self, position: Position, made: int) -> Status:
        return self.challenge.status(position, made)

    def why_no_move(self, game: Game) -> str | None:
        return "The challenge is over." if self._is_over(game) else None

    def stars(self, position: Position, made: int) -> int:
        return self.challenge.stars(position, made)

    def merit(self, attempt: Attempt) -> tuple[int, ...]:
        # An earlier format kept some stars without their moves. A line that can be shown is better.
        if attempt.stars and self.challenge.aim != "points":
            return attempt.stars, attempt.moves > 0, -attempt.moves
        is_met = attempt.ending == "won"
        return attempt.stars, attempt.score, is_met, 0 if is_met else attempt.moves

    def hint(self, searcher: Searcher, game: Game, unseen: int | None) -> advice.Hint:
        return challenges.hint(searcher, game, self.challenge, unseen or 0)

    def outlook(self, searcher: Searcher, game: Game) -> advice.Outlook:
        return challenges.outlook(searcher, game, self.challenge)

    def finding(self, searcher: Searcher, game: Game, hinted: list[str]) -> review.Finding:
        return challenges.find_losing_move(searcher, game, self.challenge)

    def comment(
        self, searcher: Searcher, game: Game, made: int, hinted: list[str]
    ) -> review.Comment:
        return challenges.comment_on(searcher, game, made, self.challenge)

    def summary(self, searcher: Searcher, game: Game, hinted: list[str]) -> review.Summary:
        return review.Summary(self._best_possible())

    def best_line(self, searcher: Searcher, game: Game) -> tuple[int, Game] | None:
        return challenges.answer_to(searcher, game, self.challenge)

    def headline(self, game_title: str, *, is_daily: bool) -> str:
        return "Daily challenge" if is_daily else "Challenge"

    def title(self, rules: Rules) -> str:
        return CHALLENGE_TITLES[self.challenge.kind]

    def aim(self, game: Game) -> str:
        aim, bounds = self.challenge.aim, self.challenge.bounds
        if aim == "points":
            stars = self.stars(game.position, game.made)
            earned = [f"{'★' * stars} earned"] if stars else []
            ahead = [f"{'★' * (stars + 1)} at {bound:,} points" for bound in bounds[stars:]]
            return "\n".join([*earned, *ahead[:1]])
        if self._is_over(game):
            return self._how_it_ended(game).partition(".")[0]
        if aim == "win":
            # A move takes two cards at most, and a King goes alone.
            halves = sum(2 if card.value == KING else 1 for card in game.position.pyramid if card)
            spare = self._spare_moves(game, ceil(halves / 2))
            return f"Clear the pyramid\n{_in_reach(spare) if spare else 'Too few moves left'}"
        to_go = 4 - figure_of(game.position, aim)
        spare, cards = self._spare_moves(game, to_go), ranks_counted(to_go, value_of(aim))
        return f"Remove {cards}\n{_in_reach(spare) if len(spare) > 1 else 'No limit for ★'}"

    def brief(self) -> str:
        aim = self.challenge.aim
        ranks = "" if aim in ("points", "win") else f"{rank_in_words(value_of(aim))}s"
        return _BRIEFS[self.challenge.kind].format(*self.challenge.bounds, ranks=ranks)

    def message(self, game: Game) -> str:
        if not self._is_over(game):
            return "" if game.made else self.brief()
        return "Challenge met!" if self.stars(game.position, game.made) else "Challenge missed."

    def another(self) -> Offer:
        kind = self.challenge.kind
        return Offer("Next challenge", "challenge/new", {"kind": kind}, is_primary=True)

    def conclude(self, searcher: Searcher, game: Game, best: Attempt | None) -> Conclusion:
        stars = self.stars(game.position, game.made)
        sentences = [self._how_it_ended(game), self._best_possible()]
        if best and best.stars > stars:
            sentences.append(f"You keep your {counted(best.stars, 'star')} from before.")
        title = "Challenge met" if stars else "Challenge missed"
        return Conclusion(title, sentences, stars < MOST_STARS, stars)

    def link_keys(self) -> dict[str, str]:
        return {"challenge": self.challenge.kind}

    def to_share(self, game: Game, attempt: Attempt) -> str:
        text = f"{('★' * attempt.stars).ljust(MOST_STARS, '☆')} {self._how_it_ended(game)}"
        return f"{text} With help." if attempt.helped and attempt.stars else text

    def _is_over(self, game: Game) -> bool:
        return self.status(game.position, game.made) != "playing"

    def _spare_moves(self, game: Game, needed: int) -> list[int]:
        """Return the moves left for each star that counting allows. The solver would be help."""
        return [bound - game.made for bound in self.challenge.bounds if bound - game.made >= needed]

    def _best_possible(self) -> str:
        best = counted(self.challenge.best, "point" if self.challenge.aim == "points" else "move")
        return f"The best possible is {best}."

    def _how_it_ended(self, game: Game) -> str:
        aim, first_bound, position = self.challenge.aim, self.challenge.bounds[0], game.position
        is_met, moves = self.stars(position, game.made) > 0, counted(game.made, "move")
        stuck = f"Stuck after {moves}. " if position.status == "stuck" and not is_met else ""
        if aim == "points":
            return f"{stuck}{counted(game.score, 'point')}, for a target of {first_bound:,}."
        if aim != "win":
            rank, gone = rank_in_words(value_of(aim)), figure_of(position, aim)
            missed = f"{stuck}{gone} of the four {rank}s removed."
            return f"All four {rank}s in {moves}." if is_met else missed
        if stuck:
            return f"{stuck}{counted(cards_in_pyramid(position), 'card')} left in the pyramid."
        return f"Cleared in {moves}." if is_met else f"Not cleared in {first_bound} moves."


def _in_reach(spare: list[int]) -> str:
    return f"{counted(spare[-1], 'move')} left for {'★' * len(spare)}"
