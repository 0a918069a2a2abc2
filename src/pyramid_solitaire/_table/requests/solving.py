"""Requests of the Solve screen. The page keeps the entry, and nothing here is stored."""

from dataclasses import dataclass, replace
from functools import partial

from ..._coach import solving
from ..._engine.aims import Aim, figure_in_words
from ..._engine.position import Position, face_up
from ..._engine.rules import PRESETS, Rules, rules_title, variant_of
from ..._engine.words import counted, rank_in_words
from ..._reader.deals import only_one
from ..._reader.layouts import read_layouts
from ..._reader.positions import Typed, after_moves, is_begun, position_of, written
from ..._reader.spelling import UNKNOWN
from ..._solver.lines import Line
from ..._solver.most import most
from ..._solver.searcher import Searcher
from ..._solver.short_lines import short_line
from ..host import Question
from ..table import Table
from ..walkthrough import Instruction, Picture, instructions, picture
from .advice import PATIENCE_SECONDS
from .register import Body, request


class Pasted(Body):
    text: str
    rules: Rules


class Posed(Pasted):
    # Left out: to win.
    aim: Aim | None = None
    must_win: bool = False
    # Those followed so far.
    moves: str = ""


@dataclass(frozen=True)
class Entry:
    # Tokens, as `_reader/spelling.py` makes them.
    parts: dict[str, list[str]]
    rules: Rules


@dataclass(frozen=True)
class Alternative:
    label: str
    rules: Rules
    aim: Aim | None = None
    must_win: bool = False


@dataclass(frozen=True)
class Solved:
    summary: str
    steps: list[Instruction]
    end: Picture
    # Whether more steps may follow once these are made.
    goes_on: bool = False
    # The stock card, counting from 0 as it was typed, that has turned up and has to be named.
    asks_for: int | None = None
    alternative: Alternative | None = None
    # Whether the moves followed have already won.
    is_won: bool = False


@request("solve/read", changes_nothing=True)
async def read(_: Table, pasted: Pasted) -> Entry:
    layout = only_one(read_layouts(pasted.text))
    rules = layout.rules or pasted.rules
    # By way of its written form, so that a game's piles always come under the same names.
    (tidy,) = read_layouts(written(position_of(layout, rules)))
    return Entry(tidy.parts, rules)


@request("solve/answer", changes_nothing=True)
async def answer(table: Table, posed: Posed) -> Solved:
    # The page wrote this text, so its lines mean nothing to the player.
    layout = replace(only_one(read_layouts(posed.text)), where="")
    start = position_of(layout, posed.rules)
    _, typed = after_moves(start, posed.moves)
    position = typed.position
    unnamed = [card for card in face_up(position) if card in typed.hidden]
    if unnamed and not position.is_won:
        asked = start.position.stock.index(unnamed[0])
        question = (
            "Which card has turned up?"
            if len(unnamed) == 1
            else "Which cards have turned up? Start with the lit one."
        )
        return Solved(question, [], picture(typed, unnamed[:1]), asks_for=asked)
    work = partial(_solved, typed=typed, aim=posed.aim, must_win=posed.must_win)
    solved = await table.host.consult(Question(work, "advice", PATIENCE_SECONDS))
    if is_begun(layout) and (left := position.redeals_left) and solved.steps:
        # It is easily left at its default, and a wrong count promises a wrong result.
        solved = replace(
            solved, summary=f"{solved.summary} That is with {counted(left, 'redeal')} left."
        )
    stock = layout.parts["stock"]
    if stock.count(UNKNOWN) == 1 and variant_of(posed.rules).draw and not posed.moves:
        # It may be a card that was skipped, and then all after it are out of place.
        rank = rank_in_words(start.position.stock[stock.index(UNKNOWN)].value)
        advice = " If it was skipped, edit and Insert it." if stock[-1] == UNKNOWN else ""
        note = f"The card not typed is the last {rank}.{advice}"
        return replace(solved, summary=f"{note} {solved.summary}")
    return solved


def _solved(searcher: Searcher, typed: Typed, aim: Aim | None, must_win: bool) -> Solved:
    position = typed.position
    if position.is_won:
        return Solved("This game is won.", *instructions(typed, ()), is_won=True)
    if typed.hidden:
        guess = solving.guess(searcher, position, typed.hidden)
        line: Line = (guess.move,) if guess.move else ()
        note = " Until all are known, the advice is for a win." if aim else ""
        return Solved(guess.sentence + note, *instructions(typed, line), goes_on=bool(line))
    summary, line, alternative = (
        _for_most(searcher, position, aim, must_win) if aim else _for_a_win(searcher, position)
    )
    return Solved(summary, *instructions(typed, line), alternative=alternative)


def _for_a_win(searcher: Searcher, position: Position) -> tuple[str, Line, Alternative | None]:
    if line := short_line(searcher, position):
        moves = counted(len(line.moves), "move")
        summary = (
            f"It can be won in {moves}, the fewest possible."
            if line.is_shortest
            else f"It can be won in {moves}."
        )
        return summary, line.moves, None
    rules = rules_title(position.rules)
    if title := solving.gentler_preset(searcher, position):
        summary = f"It cannot be won under these rules ({rules}), but it can under {title}."
        return summary, (), Alternative(f"Solve under {title}", PRESETS[title])
    summary = f"It cannot be won, by any moves, under these rules ({rules})."
    return summary, (), Alternative("Solve for the most points", position.rules, "points")


def _for_most(
    searcher: Searcher, position: Position, aim: Aim, must_win: bool
) -> tuple[str, Line, Alternative | None]:
    found = most(searcher, position, aim)
    best, alternative = figure_in_words(found.best.figure, aim), None
    if found.winning is None:
        summary = f"The most is {best}. The game cannot be won."
    elif found.winning == found.best:
        summary = f"The most is {best}, and this line wins too."
    else:
        lesser = figure_in_words(found.winning.figure, aim)
        summary = f"The most is {best}, without a win. With a win it is {lesser}."
        label = "Show the most" if must_win else "Show the win"
        alternative = Alternative(label, position.rules, aim, not must_win)
    chosen = (found.winning if must_win else None) or found.best
    line = short_line(searcher, position, chosen.places)
    return summary, line.moves if line else (), alternative
