"""`pyramid review`."""

import json
from collections.abc import Iterator

from .._coach.decisions import ERRORS
from .._coach.hints import winning_moves
from .._coach.review import (
    ChartPoint,
    Conclusion,
    Finding,
    chart_moves,
    chart_point,
    conclude,
    find_losing_move,
)
from .._engine.game import Game
from .._engine.words import percent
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


def review(
    source: options.DealSource,
    moves: options.Moves,
    variant: options.Game = None,
    preset: options.Preset = None,
    redeals: options.Redeals = None,
    goal: options.Goal = None,
    overlap: options.Overlap = False,
    open_sides: options.OpenSides = False,
    reverse_stock: options.ReverseStock = False,
    as_json: options.AsJson = False,
) -> None:
    """Weigh each move of a game, and find the one that lost it."""
    layout = only_one(options.layouts_from(source, reverse_stock=reverse_stock))
    rules = options.rules_from(variant, preset, redeals, goal, overlap, open_sides, layout)
    options.check_reversal(rules, reverse_stock=reverse_stock)
    game = read_game(deal_of(layout, rules), rules, moves)
    searcher = Searcher(runtime())
    finding = find_losing_move(searcher, game, with_reason=True)
    chart = {made: chart_point(searcher, game.position_after(made)) for made in chart_moves(game)}
    try:
        budget = Budget(seconds=DEFAULT_SECONDS) if finding.outcome == "won" else None
        conclusion = conclude(Searcher(runtime(), budget), game)
    except OutOfBudgetError:
        conclusion = Conclusion("No shortest win was found in time.")
    weighed = coach.review(game)
    winners = None
    if finding.losing_move:
        before = game.position_after(finding.losing_move - 1)
        winners = [write_move(before, move) for move in winning_moves(searcher, before)]
    if as_json:
        print(_as_json(finding, conclusion, chart, winners, weighed))
    else:
        print(
            *_chart_lines(game, finding, chart),
            *_errors(weighed),
            *_sentences(finding, conclusion, winners),
            sep="\n",
        )


def _as_json(
    finding: Finding,
    conclusion: Conclusion,
    chart: dict[int, ChartPoint],
    winners: list[str] | None,
    weighed: coach.Review,
) -> str:
    rest = {
        "judgement": conclusion.verdict,
        "explanation": conclusion.explanation if winners else None,
        "winning_moves": winners,
        "fewest_moves": conclusion.fewest_moves,
        "odds": [{"move": made, "share": point.share} for made, point in chart.items()],
        "decisions": [vars(each) for each in weighed.decisions],
        "accuracy": weighed.accuracy,
    }
    return json.dumps(vars(finding) | rest)


def _chart_lines(game: Game, finding: Finding, chart: dict[int, ChartPoint]) -> Iterator[str]:
    yield "The chances with perfect play, on what had been seen:\n"
    line = game.line
    for made, point in chart.items():
        move = describe_move(game.position_after(made - 1), line[made - 1]) if made else "Start"
        mark = "  <- lost here" if made == finding.losing_move else ""
        bar = "#" * round(point.share * _BAR_WIDTH)
        yield f"{point.percent:>8} {bar:.<{_BAR_WIDTH}} {made:3}. {move}{mark}"


def _errors(weighed: coach.Review) -> Iterator[str]:
    accuracy = "" if weighed.accuracy is None else f"Accuracy {percent(weighed.accuracy)}. "
    yield f"\n{accuracy}{weighed.summary}"
    for each in weighed.decisions:
        if each.grade in ERRORS:
            cost = f"Move {each.move}, {each.grade}: it gave up {percent(each.cost)}."
            yield f"  {cost} {each.reason or ''}".rstrip()


def _sentences(
    finding: Finding, conclusion: Conclusion, winners: list[str] | None
) -> Iterator[str]:
    yield f"\n{finding.summary}"
    if finding.reason:
        yield finding.reason
    if conclusion.title:
        yield f"{conclusion.title}. {conclusion.explanation}"
    elif conclusion.explanation:
        yield conclusion.explanation
    if winners:
        yield f"Winning there: {', '.join(winners)}."
