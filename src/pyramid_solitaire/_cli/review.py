"""`pyramid review`."""

import json
import math
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Unpack

import click

from .._coach.advice import fewest_moves
from .._coach.decisions import ERRORS, weigh
from .._coach.hints import winning_moves
from .._coach.odds import chances_at
from .._coach.proofs import why_it_lost
from .._coach.review import Judgement, comment_on, judgement_of, summarise
from .._engine.game import Game
from .._engine.words import counted, percent
from .._entry.positions import deal_of
from .._entry.writing import describe_move, write_move
from .._native import coach
from .._native.solve import runtime
from .._reader.deals import only_one
from .._reader.moves import read_game
from .._solver.budget import DEFAULT_SECONDS, Budget, OutOfBudgetError
from .._solver.searcher import Searcher
from . import options

_BAR_WIDTH = 20
_MOST_CHART_POINTS = 100


@dataclass(frozen=True)
class _Loss:
    """The JSON keys that tell of the losing move. They are null unless the game is lost."""

    judgement: Judgement | None = None
    explanation: str | None = None
    reason: str | None = None
    winning_moves: list[str] | None = None


@click.command()
@options.deal_source
@options.moves(required=True)
@options.rule_flags
@options.reverse_stock
@options.as_json
def review(
    source: str, moves: str, reverse_stock: bool, as_json: bool, **flags: Unpack[options.RuleFlags]
) -> None:
    """Weigh each move of a game, and find the one that lost it.

    DEAL is a deal number, a link, a file of cards, or - for standard input.
    """
    layout = only_one(options.layouts_from(source, reverse_stock=reverse_stock))
    rules = options.rules_from(flags, layout)
    options.check_reversal(rules, reverse_stock=reverse_stock)
    game = read_game(deal_of(layout, rules), rules, moves)
    searcher, found = Searcher(runtime()), coach.review(game)
    loss = _loss(searcher, game, found.losing_move - 1) if found.losing_move else _Loss()
    fewest = _fewest_moves(game) if found.outcome == "won" else None
    chart = _chart(searcher, game)
    if as_json:
        rest = {
            "decisions": [vars(each) for each in found.decisions],
            "fewest_moves": fewest,
            "odds": [{"move": made, "share": share} for made, share in chart.items()],
        }
        print(json.dumps(vars(found) | vars(loss) | rest))
        return
    print(found.summary)
    if loss.winning_moves:
        print(f"With every card known, these would have won: {', '.join(loss.winning_moves)}.")
    if fewest:
        print(f"The shortest possible win takes {counted(fewest, 'move')}.")
    print("", *_comments(searcher, game, found), *_chart_lines(game, found, chart), sep="\n")


def _loss(searcher: Searcher, game: Game, made: int) -> _Loss:
    before, move = game.position_after(made), game.line[made]
    proof = why_it_lost(searcher, before, move)
    return _Loss(
        judgement_of(weigh(searcher, before, move)),
        comment_on(searcher, game, made).detail,
        proof.text if proof else None,
        [write_move(before, winner) for winner in winning_moves(searcher, before)],
    )


def _fewest_moves(game: Game) -> int | None:
    try:
        return fewest_moves(Searcher(runtime(), Budget(seconds=DEFAULT_SECONDS)), game)
    except OutOfBudgetError:
        return None


def _chart(searcher: Searcher, game: Game) -> dict[int, float]:
    """Return the chances after each move or, if the game is very long, after some."""
    step = max(1, math.ceil(game.made / _MOST_CHART_POINTS))
    points = [*range(0, game.made, step), game.made]
    return {made: chances_at(searcher, game.position_after(made)) for made in points}


def _comments(searcher: Searcher, game: Game, found: coach.Review) -> Iterator[str]:
    errors = {each.move for each in found.decisions if each.grade in ERRORS}
    numbers = sorted(errors | {found.losing_move} if found.losing_move else errors)
    for number in numbers:
        comment = comment_on(searcher, game, number - 1)
        sentences = filter(None, (comment.detail, comment.cost_in_words))
        yield f"Move {number}: {comment.title}. {' '.join(sentences)}"
    if figures := summarise(searcher, game).figures:
        yield figures
    if numbers or figures:
        yield ""


def _chart_lines(game: Game, found: coach.Review, chart: dict[int, float]) -> Iterator[str]:
    yield "How the chances looked, with perfect play, from the cards that had been seen:\n"
    line = game.line
    for made, share in chart.items():
        move = describe_move(game.position_after(made - 1), line[made - 1]) if made else "Start"
        mark = "  <- lost here" if made == found.losing_move else ""
        bar = "#" * round(share * _BAR_WIDTH)
        yield f"{percent(share):>8} {bar:.<{_BAR_WIDTH}} {made:3}. {move}{mark}"
