"""What a review says: a short verdict on the game, and then a few sentences on each move.

Which move lost is found from every card. Whether it was an error is for `decisions` to say.
"""

from collections.abc import Container
from dataclasses import dataclass
from typing import Literal

from .._engine.game import Game
from .._engine.messages import Message, message, plural, sentences, verbatim
from .._engine.moves import Move
from .._engine.position import Position
from .._engine.words import percent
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
from .phrases import as_better, as_better_on_seen_cards, as_keeping_the_win, as_played, named
from .proofs import why_it_lost

# What a losing move is put down to.
Judgement = Literal["mistake", "bad_luck", "unclear"]

_TITLES: dict[Mark, Message] = {
    "best": message("Best move"),
    "good": message("Good move"),
    # Translators: The mildest of three marks for a bad move, as in chess.
    "inaccuracy": message("Inaccuracy"),
    # Translators: The middle one of three marks for a bad move, as in chess.
    "mistake": message("Mistake"),
    # Translators: The worst of three marks for a bad move, as in chess.
    "blunder": message("Blunder"),
}
_EXCUSES: dict[Judgement, tuple[Message, Message]] = {
    "bad_luck": (
        message("Bad luck"),
        message("On what you could see, no move was clearly better."),
    ),
    "unclear": (
        message("Too close to call"),
        message("No move looked better by enough to call this an error."),
    ),
}
_NO_DETAIL = verbatim("")
_HINTED = message("It looks worse than another move, but Hint knew more of the stock.")


@dataclass(frozen=True)
class Finding:
    outcome: Literal["won", "winnable", "lost", "unwinnable"]
    # What the review leads with.
    summary: Message
    # The move that lost the game, or a challenge's star. It counts from 1.
    losing_move: int | None = None


@dataclass(frozen=True)
class Comment:
    """What a review shows of one move."""

    title: Message | None = None
    # "excused": it lost the game, or looks like an error, but is not held against the player.
    tone: Mark | Literal["excused"] | None = None
    detail: Message = _NO_DETAIL
    cards: tuple[str, ...] = ()
    # For the chart: the share of the chances that an error gave up, and that in a sentence.
    cost: float = 0
    cost_in_words: Message | None = None
    # The same for the card that it turned up, from -1 to 1. A gain is a share of the new chances.
    luck: float = 0


@dataclass(frozen=True)
class Summary:
    """What can be added once every move has been weighed."""

    remark: Message | None
    # For those who ask.
    figures: Message | None = None


def find_losing_move(searcher: Searcher, game: Game, hinted: Container[str] = ()) -> Finding:
    if game.position.is_won:
        return Finding("won", plural("Won in {count} move.", "Won in {count} moves.", game.made))
    last = last_winnable(searcher.can_win, game)
    if last is None:
        return Finding("unwinnable", message("This deal could never be won, whatever you played."))
    if last == game.made:
        return Finding("winnable", message("This game can still be won."))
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
            # Translators: The verdict on a move that the Hint button gave.
            return Comment(message("Hinted"), "excused", _HINTED, luck=luck)
        if could_win and not can_win:
            title, excuse = _EXCUSES[judgement_of(weighed)]
            return Comment(title, "excused", excuse, luck=luck)
        return Comment(weighed.mark and _TITLES[weighed.mark], weighed.mark, luck=luck)
    assert weighed.mark
    better = better_move(searcher, game, made, weighed)
    why, cards = (better.reason.text, better.reason.cards) if better.reason else (None, ())
    if not could_win:
        detail = sentences(why, _advice(better, can_win=False))
        return Comment(message("Made no difference"), "excused", detail, cards, luck=luck)
    # The review's summary has given the reason for a move that lost.
    is_told = better.keeps_the_win and not can_win
    detail = sentences(None if is_told else why, _advice(better, can_win=can_win))
    title, cost = _TITLES[weighed.mark], cost_in_words(weighed)
    return Comment(title, weighed.mark, detail, cards, weighed.cost, cost, luck)


def summarise(searcher: Searcher, game: Game, hinted: Container[str] = ()) -> Summary:
    weighed = weigh_game(searcher, game, hinted)
    # Only an error that left the game winnable is told of here.
    last = last_winnable(searcher.can_win, game)
    risks = [number for number, each in enumerate(weighed[: last or 0], 1) if each.is_error]
    remark = None
    if risks:
        worst = max(risks, key=lambda number: weighed[number - 1].cost)
        remark = _harmless_risks(worst, len(risks) - 1)
    elif last == game.made == len(weighed) and last:
        remark = message("You made no error.")
    figures = []
    if (accuracy := accuracy_of(weighed)) is not None:
        figures.append(
            plural(
                "Accuracy {share} in {count} choice, on what you could see.",
                "Accuracy {share} in {count} choices, on what you could see.",
                sum(each.mattered for each in weighed),
                share=percent(accuracy),
            )
        )
        if any(each.is_error for each in weighed[0 if last is None else last + 1 :]):
            figures.append(message("That counts errors which made no difference."))
    if game.made > len(weighed):
        figures.append(
            plural(
                "Only the first {count} move is weighed.",
                "Only the first {count} moves are weighed.",
                MOST_MOVES_WEIGHED,
            )
        )
    return Summary(remark, sentences(*figures) or None)


def answer_to(searcher: Searcher, game: Game) -> tuple[int, Game] | None:
    """Find a shortest win from the last position that had one or, if won, from the start."""
    made = 0 if game.position.is_won else last_winnable(searcher.can_win, game)
    if made is None:
        return None
    rest = searcher.shortest_line(game.position_after(made)) or ()
    return made, Game(game.deal, game.rules, (*game.moves[:made], *rest))


def _harmless_risks(worst: int, others: int) -> Message:
    if not others:
        return message("Move {number} was a risk, but did no harm.", number=worst)
    return plural(
        "Move {number} and {count} other were risks, but did no harm.",
        "Move {number} and {count} others were risks, but did no harm.",
        others,
        number=worst,
    )


def _how_it_was_lost(searcher: Searcher, game: Game, made: int, weighed: Weighed) -> Message:
    before, move, number = game.position_after(made), game.line[made], made + 1
    if not weighed.is_error:
        if weighed.is_blameless:
            return message(
                "Luck decided: move {number} lost the game, but you could not have known.",
                number=number,
            )
        return message(
            "Luck decided a close call: move {number} lost the game, but was no clear error.",
            number=number,
        )
    better = better_move(searcher, game, made, weighed)
    if not better.keeps_the_win:
        return message(
            "Move {number} was an error, but luck decided: the better move would have lost too.",
            number=number,
        )
    lost, played = (
        message("Move {number} lost the game.", number=number),
        as_played(named(before, move)),
    )
    if why := better.reason.text if better.reason else _proved(searcher, before, move, game):
        # A reason against a draw names the draw itself.
        return sentences(lost, None if move.kind == "draw" else played, why)
    return sentences(lost, played, as_keeping_the_win(named(before, better.move)))


def _proved(searcher: Searcher, before: Position, move: Move, game: Game) -> Message | None:
    proof = why_it_lost(searcher, before, move)
    return proof.text if proof and proof.card not in game.position.unseen else None


def _advice(better: Better, *, can_win: bool) -> Message:
    """Recommend a move in place of an error, after which the game `can_win` or cannot."""
    if better.keeps_the_win:
        end = message("The win was still there.") if can_win else None
        return sentences(as_better(better.line), end)
    if can_win:
        end = message("As the cards lay, that would have lost.")
    else:
        end = message("That would have lost too.")
    return sentences(as_better_on_seen_cards(better.line), end)
