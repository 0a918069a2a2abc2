"""`pyramid solve`."""

import json
from collections.abc import Iterator
from typing import Annotated

import typer

from .._engine.deals import Deal
from .._engine.errors import PyramidError
from .._engine.position import Position
from .._engine.rules import rules_title
from .._engine.words import counted
from .._native.solve import Solution, solve_each
from .._reader.notation import describe_line, read_game, write_line
from .._solver.budget import DEFAULT_MEGABYTES, DEFAULT_SECONDS
from . import options


def solve(
    source: options.DealSource,
    preset: options.Preset = "classic",
    redeals: options.Redeals = None,
    goal: options.Goal = None,
    overlap: options.Overlap = False,
    open_sides: options.OpenSides = False,
    moves: options.Moves = "",
    shortest: Annotated[bool, typer.Option("--shortest", help="Find a shortest win.")] = False,
    seconds: Annotated[
        float, typer.Option(min=0, metavar="N", help="Time for each deal before it is unknown.")
    ] = DEFAULT_SECONDS,
    megabytes: Annotated[
        int, typer.Option(min=0, metavar="N", help="Memory for --shortest, likewise.")
    ] = DEFAULT_MEGABYTES,
    as_json: options.AsJson = False,
) -> None:
    """Say whether each deal can be won, and how."""
    rules = options.rules_from(preset, redeals, goal, overlap, open_sides)
    deals = options.deals_from(source)
    # All input is checked before anything is printed.
    starts, made = [], 0
    for index, deal in enumerate(deals, 1):
        if not moves:
            starts.append(Position(deal, rules))
            continue
        try:
            game = read_game(deal, rules, moves)
        except PyramidError as error:
            raise PyramidError(f"Deal {index}. {error}" if len(deals) > 1 else error) from None
        starts.append(game.position)
        made = game.made

    waiting = enumerate(starts, 1)
    for solutions in solve_each(starts, shortest=shortest, seconds=seconds, megabytes=megabytes):
        lines = []
        for solution, (index, start) in zip(solutions, waiting, strict=False):
            if as_json:
                line = write_line(start, solution.moves)
                lines.append(json.dumps({"verdict": solution.verdict, "moves": line}))
                continue
            if index > 1:
                lines.append("")
            lines.append(f"{_name(start.deal, index, len(starts))} ({rules_title(rules)})")
            lines += [f"\n{start.deal}\n", *_report(start, solution, made, shortest)]
        print("\n".join(lines), flush=True)


def _name(deal: Deal, index: int, deals: int) -> str:
    if deal.number:
        return f"Deal {deal.number}"
    return f"Deal {index} of {deals}" if deals > 1 else "Custom deal"


def _report(start: Position, solution: Solution, made: int, shortest: bool) -> Iterator[str]:
    when = f" after move {made}" if made else ""
    if solution.verdict == "unknown":
        yield "Unknown: the search ran out of budget. Raise --seconds or --megabytes."
    elif solution.verdict == "unwinnable":
        yield f"Unwinnable{when}: every way to play it has been ruled out."
    elif not solution.moves:
        yield "Already won."
    else:
        length = counted(len(solution.moves), "move")
        yield f"Winnable{when}, in {length}{', the fewest possible' if shortest else ''}."
        yield "Rows count from the apex, and cards from the left of the full row.\n"
        for number, text in enumerate(describe_line(start, solution.moves), made + 1):
            yield f"{number:3}. {text}"
