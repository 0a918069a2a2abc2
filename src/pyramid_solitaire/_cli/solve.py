"""`pyramid solve`."""

import sys
from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby
from typing import Annotated

import typer

from .._coach import solving
from .._engine.aims import Aim, parse_aim
from .._engine.errors import PyramidError
from .._engine.position import is_as_dealt
from .._entry.layout import Layout, is_begun
from .._entry.positions import Typed, position_of
from .._native import solve as native
from .._native.solve import Solution
from .._reader.links import caution_for
from .._reader.moves import after_moves
from .._solver.budget import DEFAULT_MEGABYTES, DEFAULT_SECONDS, Budget, OutOfBudgetError
from .._solver.searcher import Searcher
from .._solver.short_lines import short_line
from . import options
from .solve_report import Findings, Report

# For more deals than this, speed matters more than the length of each line.
_MOST_TO_SHORTEN = 20


def solve(
    source: options.DealSource,
    game: options.Game = None,
    preset: options.Preset = None,
    redeals: options.Redeals = None,
    goal: options.Goal = None,
    overlap: options.Overlap = False,
    open_sides: options.OpenSides = False,
    moves: options.Moves = "",
    most: Annotated[
        str | None,
        typer.Option(metavar="points|RANK", help="Get the most points, or cards of a rank."),
    ] = None,
    shortest: Annotated[
        bool, typer.Option("--shortest", help="Find a shortest win, even if it is slow.")
    ] = False,
    reverse_stock: options.ReverseStock = False,
    seconds: Annotated[
        float, typer.Option(min=0, metavar="N", help="Time for each deal before it is unknown.")
    ] = DEFAULT_SECONDS,
    megabytes: Annotated[
        int, typer.Option(min=0, metavar="N", help="Memory for a search, likewise.")
    ] = DEFAULT_MEGABYTES,
    as_json: options.AsJson = False,
) -> None:
    """Say whether each deal can be won, and how."""
    aim = None if most is None else parse_aim(most)
    # All input is checked before anything is printed.
    layouts = options.layouts_from(source, reverse_stock=reverse_stock)
    starts: list[Typed] = []
    # The flags are weighed once for each run of deals that say the same of their rules.
    for _, run in groupby(layouts, _said_of_rules):
        alike = [*run]
        rules = options.rules_from(game, preset, redeals, goal, overlap, open_sides, alike[0])
        options.check_reversal(rules, reverse_stock=reverse_stock)
        starts += (position_of(layout, rules) for layout in alike)
    made, posed = 0, []
    for index, start in enumerate(starts, 1):
        try:
            made, typed = after_moves(start, moves) if moves else (0, start)
            if aim and typed.hidden:
                raise PyramidError(
                    "--most needs every card. Type all but one of those that are ??."
                )
        except PyramidError as error:
            raise PyramidError(f"Deal {index}. {error}" if len(starts) > 1 else error) from None
        posed.append(typed)

    if not as_json and (caution := next(filter(None, map(caution_for, layouts)), "")):
        print(caution, file=sys.stderr)
    report = Report(starts, posed, made, aim, as_json=as_json, is_reversed=reverse_stock)
    for answers in _answers(posed, aim, shortest, seconds, megabytes):
        print(report.of_next(answers), flush=True)


def _said_of_rules(layout: Layout) -> tuple[object, ...]:
    return layout.linked, layout.terms, bool(layout.terms) and is_begun(layout)


def _answers(
    posed: list[Typed], aim: Aim | None, shortest: bool, seconds: float, megabytes: int
) -> Iterator[list[Findings]]:
    """In order, in whatever runs are ready."""
    is_bulk = len(posed) > _MOST_TO_SHORTEN
    kinds = groupby(posed, lambda each: (is_bulk and not (aim or each.hidden), each.position.rules))
    for (is_plain, _), run in kinds:
        if is_plain:
            positions = [each.position for each in run]
            runs = native.solve_each(
                positions, shortest=shortest, seconds=seconds, megabytes=megabytes
            )
            yield from ([Findings(each, is_shortest=shortest) for each in some] for some in runs)
            continue
        for typed in run:
            searcher = Searcher(native.runtime(), Budget(seconds=seconds, megabytes=megabytes))
            try:
                answer = _answer(searcher, typed, aim, shortest=shortest, is_bulk=is_bulk)
            except (OutOfBudgetError, MemoryError):
                answer = Findings(Solution(verdict="unknown"))
            yield [answer]


def _answer(
    searcher: Searcher, typed: Typed, aim: Aim | None, *, shortest: bool, is_bulk: bool
) -> Findings:
    position = typed.position
    if typed.hidden:
        guess = solving.guess(searcher, position, typed.hidden)
        return Findings(
            Solution(verdict=guess.verdict, moves=(guess.move,) if guess.move else ()), guess=guess
        )
    if aim:
        answer = Findings(
            native.with_most(searcher, position, aim, is_shown=shortest or not is_bulk)
        )
    elif shortest:
        answer = Findings(native.solution_of(searcher.shortest_line(position)), is_shortest=True)
    else:
        line = short_line(searcher, position)
        answer = Findings(
            native.solution_of(line.moves if line else None),
            is_shortest=bool(line and line.is_shortest),
        )
    if answer.solution.verdict != "unwinnable" or is_bulk:
        return answer
    if is_as_dealt(position):
        return replace(answer, gentler_preset=solving.gentler_preset(searcher, position))
    return replace(answer, gentler=solving.gentler_rules(searcher, position))
