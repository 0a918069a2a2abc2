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
)
from .._engine.game import Game
from .._engine.messages import Message, message, plural, sentences, verbatim
from .._engine.position import Position, Status
from .._engine.rank_words import ranks_counted, ranks_in_words
from .._engine.rules import Rules, rules_title
from .._solver.searcher import Searcher
from .objective import Objective, left_in_pyramid
from .words import NOTHING, Conclusion, Offer


@dataclass(frozen=True)
class MeetChallenge(Objective):
    """Earn the stars of `challenge`."""

    challenge: Challenge

    ledger = "challenges"
    is_rated = has_chances = can_change_rules = False
    gives_stars = True
    daily_name = "challenge"
    wording = replace(
        Objective.wording,
        lost=message("This challenge can no longer be met."),
        rewound=message("At least one star is in reach."),
        retry=message("Find a move that keeps the challenge in reach."),
        kept=message("That works: the challenge can still be met."),
        watch=message("Watch the best"),
        watching=message(
            "This is the best line, made knowing every card. Step through it with the arrows."
        ),
    )

    def __str__(self) -> str:
        return f"challenge {self.challenge}"

    def allows(self, rules: Rules) -> bool:
        return rules == CHALLENGE_RULES

    def status(self, position: Position, made: int) -> Status:
        return self.challenge.status(position, made)

    def why_no_move(self, game: Game) -> Message | None:
        return message("The challenge is over.") if self._is_over(game) else None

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

    def headline(self, game_title: Message, *, is_daily: bool) -> Message:
        return message("Daily challenge") if is_daily else message("Challenge")

    def title(self, rules: Rules) -> Message:
        return CHALLENGE_TITLES[self.challenge.kind]

    def aim(self, game: Game) -> Message:
        aim = self.challenge.aim
        if aim == "points":
            return self._stars_earned_and_next(game)
        if self._is_over(game):
            return self._ending_in_brief(game)
        if aim == "win":
            # A move takes two cards at most, and a King goes alone.
            halves = sum(2 if card.value == KING else 1 for card in game.position.pyramid if card)
            spare = self._spare_moves(game, ceil(halves / 2))
            reach = _in_reach(spare) if spare else message("Too few moves left")
            return _two_lines(message("Clear the pyramid"), reach)
        to_go = 4 - figure_of(game.position, aim)
        spare = self._spare_moves(game, to_go)
        # Translators: A challenge's aim. {cards} is such as "two 8s".
        goal = message("Remove {cards}", cards=ranks_counted(to_go, value_of(aim)))
        # Translators: One star can be earned in any number of moves.
        return _two_lines(goal, _in_reach(spare) if len(spare) > 1 else message("No limit for ★"))

    def help_title(self, rules: Rules) -> Message:
        return message("This challenge: {rules}", rules=rules_title(rules))

    def brief(self) -> Message:
        aim, (first, second, third) = self.challenge.aim, self.challenge.bounds
        if aim == "points":
            return plural(
                "★ at {count} point, ★★ at {second}, and ★★★ at {third}, the most there is.",
                "★ at {count} points, ★★ at {second}, and ★★★ at {third}, the most there is.",
                first,
                second=second,
                third=third,
            )
        if aim == "win":
            return plural(
                "Clear the pyramid in {count} move for ★, {second} for ★★ or {third} for ★★★."
                " Draws count.",
                "Clear the pyramid in {count} moves for ★, {second} for ★★ or {third} for ★★★."
                " Draws count.",
                first,
                second=second,
                third=third,
            )
        # Translators: {ranks} is such as "8s" or "Queens".
        return plural(
            "Remove all four {ranks} for ★; in {count} move for ★★; in {third} for ★★★.",
            "Remove all four {ranks} for ★; in {count} moves for ★★; in {third} for ★★★.",
            second,
            ranks=ranks_in_words(value_of(aim)),
            third=third,
        )

    def why_rules_stay(self, rules: Rules) -> Message:
        return message("This challenge keeps its rules ({rules}).", rules=rules_title(rules))

    def guidance(self, game: Game) -> Message:
        if not self._is_over(game):
            return NOTHING if game.made else self.brief()
        is_met = self.stars(game.position, game.made) > 0
        return message("Challenge met!") if is_met else message("Challenge missed.")

    def another(self) -> Offer:
        kind = self.challenge.kind
        return Offer(message("Next challenge"), "challenge/new", {"kind": kind}, is_primary=True)

    def conclude(self, searcher: Searcher, game: Game, best: Attempt | None) -> Conclusion:
        stars = self.stars(game.position, game.made)
        detail = [self._how_it_ended(game), self._best_possible()]
        if best and best.stars > stars:
            detail.append(
                plural(
                    "You keep your {count} star from before.",
                    "You keep your {count} stars from before.",
                    best.stars,
                )
            )
        if stars:
            return Conclusion(
                message("Challenge met"), sentences(*detail), stars < MOST_STARS, stars
            )
        return Conclusion(
            message("Challenge missed"),
            sentences(*detail),
            verdict=message("Go back, and you can still meet this challenge."),
            rewind_to=self.outlook(searcher, game).rewind_to,
        )

    def link_keys(self) -> dict[str, str]:
        return {"challenge": self.challenge.kind}

    def shared_heading(self, date: Message) -> Message:
        return message("Pyramid challenge, {date}", date=date)

    def to_share(self, game: Game, attempt: Attempt) -> Message:
        stars = verbatim(("★" * attempt.stars).ljust(MOST_STARS, "☆"))
        helped = message("With help.") if attempt.helped and attempt.stars else None
        return sentences(stars, self._how_it_ended(game), helped)

    def _is_over(self, game: Game) -> bool:
        return self.status(game.position, game.made) != "playing"

    def _spare_moves(self, game: Game, needed: int) -> list[int]:
        """Return the moves left for each star that counting allows. The solver would be help."""
        return [bound - game.made for bound in self.challenge.bounds if bound - game.made >= needed]

    def _stars_earned_and_next(self, game: Game) -> Message:
        stars = self.stars(game.position, game.made)
        # Translators: {stars} is ★, ★★ or ★★★.
        earned = message("{stars} earned", stars="★" * stars)
        if stars == MOST_STARS:
            return earned
        # Translators: {stars} is ★, ★★ or ★★★.
        ahead = plural(
            "{stars} at {count} point",
            "{stars} at {count} points",
            self.challenge.bounds[stars],
            stars="★" * (stars + 1),
        )
        return _two_lines(earned, ahead) if stars else ahead

    def _best_possible(self) -> Message:
        best = self.challenge.best
        if self.challenge.aim == "points":
            return plural(
                "The best possible is {count} point.", "The best possible is {count} points.", best
            )
        return plural(
            "The best possible is {count} move.", "The best possible is {count} moves.", best
        )

    def _ending_in_brief(self, game: Game) -> Message:
        """Say how a challenge for few moves or for a rank ended, in place of its aim."""
        aim, made = self.challenge.aim, game.made
        is_met = self.stars(game.position, made) > 0
        if game.position.status == "stuck" and not is_met:
            return plural("Stuck after {count} move", "Stuck after {count} moves", made)
        if aim != "win":
            # The pyramid may be cleared with some of the rank still in the piles.
            ranks, gone = ranks_in_words(value_of(aim)), figure_of(game.position, aim)
            if is_met:
                # Translators: {ranks} is such as "8s" or "Queens".
                return plural(
                    "All four {ranks} in {count} move",
                    "All four {ranks} in {count} moves",
                    made,
                    ranks=ranks,
                )
            # Translators: {gone} is from 0 to 3, and {ranks} such as "8s" or "Queens".
            return message("{gone} of the four {ranks} removed", gone=gone, ranks=ranks)
        if is_met:
            return plural("Cleared in {count} move", "Cleared in {count} moves", made)
        return plural(
            "Not cleared in {count} move", "Not cleared in {count} moves", self.challenge.bounds[0]
        )

    def _how_it_ended(self, game: Game) -> Message:
        aim, bound, position = self.challenge.aim, self.challenge.bounds[0], game.position
        is_met, stuck = self.stars(position, game.made) > 0, None
        if position.status == "stuck" and not is_met:
            stuck = plural("Stuck after {count} move.", "Stuck after {count} moves.", game.made)
        if aim == "points":
            score = plural(
                "{count} point, for a target of {target}.",
                "{count} points, for a target of {target}.",
                game.score,
                target=bound,
            )
            return sentences(stuck, score)
        if aim != "win":
            ranks, gone = ranks_in_words(value_of(aim)), figure_of(position, aim)
            if is_met:
                # Translators: {ranks} is such as "8s" or "Queens".
                return plural(
                    "All four {ranks} in {count} move.",
                    "All four {ranks} in {count} moves.",
                    game.made,
                    ranks=ranks,
                )
            # Translators: {gone} is from 0 to 3, and {ranks} such as "8s" or "Queens".
            return sentences(
                stuck, message("{gone} of the four {ranks} removed.", gone=gone, ranks=ranks)
            )
        if stuck:
            return sentences(stuck, left_in_pyramid(position))
        if is_met:
            return plural("Cleared in {count} move.", "Cleared in {count} moves.", game.made)
        return plural("Not cleared in {count} move.", "Not cleared in {count} moves.", bound)


def _in_reach(spare: list[int]) -> Message:
    # Translators: {stars} is ★, ★★ or ★★★.
    return plural(
        "{count} move left for {stars}",
        "{count} moves left for {stars}",
        spare[-1],
        stars="★" * len(spare),
    )


def _two_lines(first: Message, second: Message) -> Message:
    # Translators: Two lines, each translated by itself. Leave it as it is.
    return message("{first}\n{second}", first=first, second=second)
