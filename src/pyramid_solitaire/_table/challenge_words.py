"""What is said of a challenge."""

from dataclasses import dataclass
from datetime import date
from math import ceil

from .._engine.aims import figure_of, value_of
from .._engine.cards import KING
from .._engine.challenge import MOST_STARS, Challenge, ChallengeKind
from .._engine.game import Game
from .._engine.words import counted, rank_in_words, ranks_counted

_BRIEFS: dict[ChallengeKind, str] = {
    "score": "★ at {0:,} points, ★★ at {1:,}, and ★★★ at {2:,}, the most there is.",
    "rank": "Remove all four {ranks} for ★; in {1} moves for ★★; in {2} for ★★★.",
    "moves": "Clear the pyramid in {0} moves for ★, {1} for ★★ or {2} for ★★★. Draws count.",
}
_SHARED = "Pyramid challenge, {day}\n{stars} {ending}"


@dataclass(frozen=True)
class Challenged:
    kind: ChallengeKind
    day: date | None
    # What the stars take, and how things stand.
    brief: str
    aim: str
    stars: int


def challenged(challenge: Challenge, game: Game) -> Challenged:
    stars = challenge.stars(game.position, game.made)
    ranks = (
        "" if challenge.aim in ("points", "win") else f"{rank_in_words(value_of(challenge.aim))}s"
    )
    if challenge.aim == "points":
        wanted = min(stars + 1, MOST_STARS)
        aim = f"{'★' * wanted} at {challenge.bounds[wanted - 1]:,} points"
    elif challenge.status(game.position, game.made) != "playing":
        aim = how_it_ended(challenge, game).removesuffix(".")
    elif challenge.aim == "win":
        # A move takes two cards at most, and a King goes alone.
        halves = sum(2 if card.value == KING else 1 for card in game.position.pyramid if card)
        spare = _spare_moves(challenge, game, ceil(halves / 2))
        aim = f"Clear the pyramid\n{_in_reach(spare) if spare else 'Too few moves left'}"
    else:
        to_go = 4 - figure_of(game.position, challenge.aim)
        spare = _spare_moves(challenge, game, to_go)
        cards = ranks_counted(to_go, value_of(challenge.aim))
        aim = f"Remove {cards}\n{_in_reach(spare) if len(spare) > 1 else 'No limit for ★'}"
    brief = _BRIEFS[challenge.kind].format(*challenge.bounds, ranks=ranks)
    return Challenged(challenge.kind, challenge.day, brief, aim, stars)


def _spare_moves(challenge: Challenge, game: Game, needed: int) -> list[int]:
    """For each star that counting still allows. To ask the solver would be help."""
    return [bound - game.made for bound in challenge.bounds if bound - game.made >= needed]


def _in_reach(spare: list[int]) -> str:
    return f"{counted(spare[-1], 'move')} left for {'★' * len(spare)}"


def best_in_words(challenge: Challenge) -> str:
    best = counted(challenge.best, "point" if challenge.aim == "points" else "move")
    return f"The best possible is {best}."


def how_it_ended(challenge: Challenge, game: Game) -> str:
    is_met, moves = challenge.stars(game.position, game.made) > 0, counted(game.made, "move")
    if challenge.aim == "points":
        return f"{counted(game.score, 'point')}, for a target of {challenge.bounds[0]:,}."
    if challenge.aim == "win":
        return f"Cleared in {moves}." if is_met else f"Not cleared in {challenge.bounds[0]} moves."
    rank, gone = rank_in_words(value_of(challenge.aim)), figure_of(game.position, challenge.aim)
    return f"All four {rank}s in {moves}." if is_met else f"{gone} of the four {rank}s removed."


def to_share(challenge: Challenge, game: Game, *, helped: bool) -> str | None:
    """For a daily one. It gives away no card and no move."""
    if challenge.day is None:
        return None
    stars = "★" * challenge.stars(game.position, game.made)
    text = _SHARED.format(
        day=f"{challenge.day.day} {challenge.day:%b %Y}",
        stars=stars.ljust(MOST_STARS, "☆"),
        ending=how_it_ended(challenge, game),
    )
    return f"{text} With help." if helped and stars else text
