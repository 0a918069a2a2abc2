"""What a review says: one sentence on the game, and then a few on each move.

Which move lost is found from every card. Whether it was an error is for `decisions` to say.
"""

from collections.abc import Container
from dataclasses import dataclass
from typing import Literal

from .._engine.game import Game
from .._engine.moves import Move
from .._engine.position import Position
from .._engine.words import counted, percent
from .._solver.searcher import Searcher
from .better import Better, better_move
from .decisions import (
    MOST_MOVES_WEIGHED,
    Mark,
    Weighed,
    accuracy_of,
    cost_in_words,
    luck_of,
    weigh,
    weigh_game,
)
from .hints import last_winnable
from .phrases import as_sentence, in_words, with_effect
from .proofs import why_it_lost

# Of a losing move.
Judgement = Literal["mistake", "bad_luck", "unclear"]

_TITLES: dict[Mark, str] = {
    "best": "Best move",
    "good": "Good move",
    "inaccuracy": "Inaccuracy",
    "mistake": "Mistake",
    "blunder": "Blunder",
}
_EXCUSES: dict[Judgement, tuple[str, str]] = {
    "bad_luck": ("Bad luck", "On what you could see, no move was clearly better."),
    "unclear": ("Too close to call", "No move looked better by enough to call this an error."),
}
_HINTED = "It looks worse than another move, but Hint knew more of the stock."


@dataclass(frozen=True)
class Finding:
    outcome: Literal["won", "winnable", "lost", "unwinnable"]
    # The one sentence that the review leads with.
    summary: str
    # The move that lost the game, or a challenge's star. It counts from 1.
    losing_move: int | None = None


@dataclass(frozen=True)
class Comment:
    """What a review shows of one move."""

    title: str | None = None
    # "excused": it lost the game, or looks like an error, but is not held against the player.
    tone: Mark | Literal["excused"] | None = None
    sentences: tuple[str, ...] = ()
    cards: tuple[str, ...] = ()
    # For the chart: the share of the chances that an error gave up, and that in a sentence.
    cost: float = 0
    cost_in_words: str | None = None
    # The same for the card that it turned up, from -1 to 1. A gain is a share of the new chances.
    luck: float = 0


@dataclass(frozen=True)
class Summary:
    """What can be added once every move has been weighed."""

    remark: str | None
    # For those who ask.
    figures: str | None = None


def find_losing_move(searcher: Searcher, game: Game, hinted: Container[str] = ()) -> Finding:
    if game.position.is_won:
        return Finding("won", f"Won in {counted(game.made, 'move')}.")
    last = last_winnable(searcher.can_win, game)
    if last is None:
        return Finding("unwinnable", "This deal could never be won, whatever you played.")
    if last == game.made:
        return Finding("winnable", "This game can still be won.")
    weighed = weigh(searcher, game.position_after(last), game.line[last], hinted)
    return Finding("lost", _how_it_was_lost(searcher, game, last, weighed), last + 1)


def judgement_of(losing: Weighed) -> Judgement:
    return "mistake" if losing.is_error else "bad_luck" if losing.is_blameless else "unclear"


def comment_on(searcher: Searcher, game: Game, made: int, hinted: Container[str] = ()) -> Comment:
    """Describe the move that follows the first `made`."""
    position, move = game.position_after(made), game.line[made]
    weighed, factor = weigh(searcher, position, move, hinted), luck_of(searcher, position, move)
    luck = factor - 1 if factor < 1 else 1 - (1 / factor)
    could_win, can_win = searcher.can_win(position), searcher.can_win(position.play(move))
    if not weighed.is_error:
        if weighed.is_hinted:
            return Comment("Hinted", "excused", (_HINTED,), luck=luck)
        if could_win and not can_win:
            title, excuse = _EXCUSES[judgement_of(weighed)]
            return Comment(title, "excused", (excuse,), luck=luck)
        return Comment(weighed.mark and _TITLES[weighed.mark], weighed.mark, luck=luck)
    assert weighed.mark
    better = better_move(searcher, game, made, weighed)
    why = [as_sentence(move, better.reason.effect)] if better.reason else []
    cards = better.reason.cards if better.reason else ()
    if not could_win:
        sentences = (*why, *_advice(better, can_win=False))
        return Comment("Made no difference", "excused", sentences, cards, luck=luck)
    # The review's first sentence has given the reason for a move that lost.
    told = [] if better.keeps_the_win and not can_win else why
    sentences = (*told, *_advice(better, can_win=can_win))
    title, cost = _TITLES[weighed.mark], cost_in_words(weighed)
    return Comment(title, weighed.mark, sentences, cards, weighed.cost, cost, luck)


def summarise(searcher: Searcher, game: Game, hinted: Container[str] = ()) -> Summary:
    weighed = weigh_game(searcher, game, hinted)
    # Only an error that left the game winnable is told of here.
    last = last_winnable(searcher.can_win, game)
    risks = [number for number, each in enumerate(weighed[: last or 0], 1) if each.is_error]
    remark = None
    if risks:
        worst = max(risks, key=lambda number: weighed[number - 1].cost)
        others = counted(len(risks) - 1, "other")
        were = "was a risk" if len(risks) == 1 else f"and {others} were risks"
        remark = f"Move {worst} {were}, but did no harm."
    elif last == game.made == len(weighed) and last:
        remark = "You made no error."
    figures = []
    if (accuracy := accuracy_of(weighed)) is not None:
        choices = counted(sum(each.mattered for each in weighed), "choice")
        figures.append(f"Accuracy {percent(accuracy)} in {choices}, on what you could see.")
        if any(each.is_error for each in weighed[0 if last is None else last + 1 :]):
            figures.append("That counts errors which made no difference.")
    if game.made > len(weighed):
        figures.append(f"Only the first {MOST_MOVES_WEIGHED} moves are weighed.")
    return Summary(remark, " ".join(figures) or None)


def answer_to(searcher: Searcher, game: Game) -> tuple[int, Game] | None:
    """A shortest win from the last position that had one, or for a won game from the start."""
    made = 0 if game.position.is_won else last_winnable(searcher.can_win, game)
    if made is None:
        return None
    rest = searcher.shortest_line(game.position_after(made)) or ()
    return made, Game(game.deal, game.rules, (*game.moves[:made], *rest))


def _how_it_was_lost(searcher: Searcher, game: Game, made: int, weighed: Weighed) -> str:
    before, move, number = game.position_after(made), game.line[made], made + 1
    if not weighed.is_error:
        if weighed.is_blameless:
            return f"Luck decided: move {number} lost the game, but you could not have known."
        return f"Luck decided a close call: move {number} lost the game, but was no clear error."
    better = better_move(searcher, game, made, weighed)
    if not better.keeps_the_win:
        return f"Move {number} was an error, but luck decided: the better move would have lost too."
    if effect := better.reason.effect if better.reason else _proved(searcher, before, move, game):
        return f"Move {number} lost the game: {with_effect(before, move, effect)}."
    played, winner = in_words(before, move), in_words(before, better.move)
    return f"Move {number} lost the game: {played}, where {winner} kept the win."


def _proved(searcher: Searcher, before: Position, move: Move, game: Game) -> str | None:
    proof = why_it_lost(searcher, before, move)
    return proof.effect if proof and proof.card not in game.position.unseen else None


def _advice(better: Better, *, can_win: bool) -> list[str]:
    """Recommend a move in place of an error, after which the game `can_win` or cannot."""
    if better.keeps_the_win:
        return [f"Better: {better.in_words}.", *(["The win was still there."] if can_win else [])]
    end = "As the cards lay, that would have lost." if can_win else "That would have lost too."
    return [f"Better on what you could see: {better.in_words}.", end]
