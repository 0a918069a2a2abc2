"""`pyramid solve`."""

import sys
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import groupby
from typing import Unpack

import click

from .._coach import solving
from .._engine.aims import Aim, parse_aim
from .._engine.errors import PyramidError
from .._engine.position import Position, is_as_dealt
from .._entry.layout import Layout, is_begun
from .._entry.positions import Typed, position_of
from .._native import solve as native
from .._native.solve import Solution
from .._reader.links import caution_for
from .._reader.moves import after_moves
from .._solver.budget import DEFAULT_MEGABYTES, DEFAULT_SECONDS, Budget, OutOfBudgetError
from .._solver.prospects import prospect_for
from .._solver.searcher import Searcher
from . import options
from .solve_report import Findings, Report

# For more deals than this, speed matters more than the length of each line.
_MOST_TO_SHORTEN = 20


@dataclass(frozen=True)
class _Wanted:
    aim: Aim | None
    need: int | None
    shortest: bool
    seconds: float
    megabytes: int


@click.command()
@options.deal_source
@options.rule_flags
@options.moves(default="")
@click.option("--most", metavar="points|RANK", help="Get the most points, or cards of a rank.")
@click.option(
    "--need",
    type=options.whole_number(0),
    metavar="N",
    help="With --most: get only this many more, in the fewest moves.",
)
@click.option("--shortest", is_flag=True, help="Find a shortest win, even if it is slow.")
@options.reverse_stock
@click.option(
    "--seconds",
    type=float,
    default=DEFAULT_SECONDS,
    show_default=True,
    metavar="N",
    help="The most time for each deal.",
)
@click.option(
    "--megabytes",
    type=options.whole_number(0),
    default=DEFAULT_MEGABYTES,
    show_default=True,
    metavar="N",
    help="The most memory for a search.",
)
@options.as_json
def solve(
    source: str,
    moves: str,
    most: str | None,
    need: int | None,
    shortest: bool,
    reverse_stock: bool,
    seconds: float,
    megabytes: int,
    as_json: bool,
    **flags: Unpack[options.RuleFlags],
) -> None:
    """Say whether each deal can be won, and how.

    DEAL is a deal number, a link, a file of cards, or - for standard input.
    """
    aim = None if most is None else parse_aim(most)
    if need is not None and aim is None:
        raise PyramidError("--need has to say of what. Add --most points, or a rank: --most A.")
    if not seconds >= 0:
        raise PyramidError("--seconds takes a number from 0 up.")
    # All input is checked before anything is printed.
    layouts = options.layouts_from(source, reverse_stock=reverse_stock)
    starts: list[Typed] = []
    # The flags are weighed once for each run of deals that say the same of their rules.
    for _, run in groupby(layouts, _said_of_rules):
        alike = [*run]
        rules = options.rules_from(flags, alike[0])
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
    report = Report(starts, posed, made, aim, need, as_json=as_json, is_reversed=reverse_stock)
    for answers in _answers(posed, _Wanted(aim, need, shortest, seconds, megabytes)):
        print(report.of_next(answers), flush=True)


def _said_of_rules(layout: Layout) -> tuple[object, ...]:
    return layout.linked, layout.terms, bool(layout.terms) and is_begun(layout)


def _answers(posed: list[Typed], wanted: _Wanted) -> Iterator[list[Findings]]:
    """In order, in whatever runs are ready."""
    is_bulk, seconds, megabytes = len(posed) > _MOST_TO_SHORTEN, wanted.seconds, wanted.megabytes
    is_quick = is_bulk and not wanted.aim
    kinds = groupby(posed, lambda each: (is_quick and not each.hidden, each.position.rules))
    for (is_plain, _), run in kinds:
        if is_plain:
            positions = [each.position for each in run]
            for some in native.solve_each(
                positions, shortest=wanted.shortest, seconds=seconds, megabytes=megabytes
            ):
                yield [*map(Findings, some)]
            continue
        for typed in run:
            searcher = Searcher(native.runtime(), Budget(seconds=seconds, megabytes=megabytes))
            answer = Findings(native.UNKNOWN)
            with suppress(OutOfBudgetError, MemoryError):
                answer = _answer(searcher, typed, wanted, is_bulk=is_bulk)
                is_lost = answer.solution.verdict == "unwinnable" and not answer.solution.reached
                if is_lost and not (is_bulk or typed.hidden):
                    answer = _with_way_out(searcher, typed.position, answer)
            yield [answer]


def _answer(searcher: Searcher, typed: Typed, wanted: _Wanted, *, is_bulk: bool) -> Findings:
    position, room = typed.position, native.room_to_shorten(shortest=wanted.shortest)
    if typed.hidden:
        guess = solving.guess(searcher, position, typed.hidden)
        return Findings(
            Solution(verdict=guess.verdict, moves=(guess.move,) if guess.move else ()), guess=guess
        )
    if wanted.aim:
        prospect = prospect_for(searcher, position, wanted.aim, wanted.need, megabytes=room)
        return Findings(native.solution_from(prospect, is_shown=wanted.shortest or not is_bulk))
    return Findings(native.short_win(searcher, position, shortest=wanted.shortest))


def _with_way_out(searcher: Searcher, position: Position, answer: Findings) -> Findings:
    if is_as_dealt(position):
        return replace(answer, gentler_preset=solving.gentler_preset(searcher, position))
    return replace(answer, gentler=solving.gentler_rules(searcher, position))
