"""`pyramid solve`."""

import json
from collections.abc import Iterator
from typing import Annotated

import typer

from .._engine.deals import Deal
from .._engine.errors import PyramidError
from .._engine.position import Position
from .._engine.rules import rules_from_text, rules_title
from .._engine.words import counted
from .._native import solve as solver
from .._reader.notation import describe_line, read_game, write_line
from .._solver.budget import DEFAULT_MEGABYTES, DEFAULT_SECONDS
from . import options


def solve(
    source: options.DealSource,
    redeals: options.Redeals = "0",
    goal: options.Goal = "all",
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
    rules = rules_from_text(redeals, goal, overlap, open_sides)
    deals = options.deals_from(source)
    # All input is checked before anything is printed.
    starts = []
    for index, deal in enumerate(deals, 1):
        try:
            game = read_game(deal, rules, moves)
        except PyramidError as error:
            raise PyramidError(f"Deal {index}. {error}" if len(deals) > 1 else error) from None
        starts.append(game.position)
    made = game.made

    for index, start in enumerate(starts, 1):
        solution = solver.solve(start, shortest=shortest, seconds=seconds, megabytes=megabytes)
        if as_json:
            line = write_line(start, solution.moves)
            print(json.dumps({"verdict": solution.verdict, "moves": line}), flush=True)
            continue
        if index > 1:
            print()
        print(f"{_name(start.deal, index, len(starts))} ({rules_title(rules)})")
        print(f"\n{start.deal}\n", *_report(start, solution, made, shortest), sep="\n", flush=True)


def _name(deal: Deal, index: int, deals: int) -> str:
    if deal.number:
        return f"Deal {deal.number}"
    return f"Deal {index} of {deals}" if deals > 1 else "Custom deal"


def _report(start: Position, solution: solver.Solution, made: int, shortest: bool) -> Iterator[str]:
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
