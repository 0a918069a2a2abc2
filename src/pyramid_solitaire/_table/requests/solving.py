"""Requests of the Solve screen. The page keeps the entry, and nothing here is stored."""

from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Literal

from ..._coach import solving
from ..._coach.hints import last_holding
from ..._engine.aims import Aim, figure_of
from ..._engine.drawing import UNKNOWN
from ..._engine.errors import IllegalMoveError
from ..._engine.messages import Message, message, plural, sentences
from ..._engine.position import Position, face_up, is_as_dealt
from ..._engine.rank_words import rank_in_words
from ..._engine.rules import PRESETS, Rules, rules_title, variant_of
from ..._entry.layout import as_entered, is_begun
from ..._entry.positions import Typed, position_of
from ..._entry.writing import written
from ..._reader.deals import only_one
from ..._reader.layouts import read_layouts
from ..._reader.links import caution_for
from ..._reader.moves import after_moves
from ..._reader.stated_rules import rules_for
from ..._solver.lines import Line
from ..._solver.searcher import Searcher
from ..._solver.short_lines import short_line
from ..aiming import advice_for
from ..host import Question
from ..table import Table
from ..walkthrough import Instruction, Picture, instructions, picture, tables_along
from .advice import PATIENCE_SECONDS
from .register import Body, request

# "boards" is to win, in a challenge that counts the boards cleared.
_Counted = Literal[Aim, "boards"]


class Pasted(Body):
    text: str
    rules: Rules


class Posed(Body):
    # Cards by pile, as `_entry/layout.py` has them.
    parts: dict[str, list[str]]
    rules: Rules
    # The moves of each step that has been followed.
    followed: list[str]
    # Left out: to win.
    aim: _Counted | None = None
    must_win: bool = False
    # How many more points, cards or boards a challenge asks for, from the cards as entered.
    need: int | None = None


@dataclass(frozen=True)
class Entry:
    parts: dict[str, list[str]]
    rules: Rules
    rules_title: Message
    # What the player should check. It is empty if there is nothing.
    caution: Message


@dataclass(frozen=True)
class Alternative:
    """Another question about the same cards."""

    label: Message
    rules: Rules
    rules_title: Message
    # None: the aim stays.
    aim: Aim | None = None
    must_win: bool = False
    # How many of the steps followed it keeps. None: all.
    steps_kept: int | None = None


@dataclass(frozen=True)
class Solved:
    summary: Message
    steps: list[Instruction]
    end: Picture
    # How many of the steps followed it starts after: those that fit the cards.
    starts_after: int = 0
    # Whether more steps may follow once these are made.
    goes_on: bool = False
    # The stock card, counting from 0 as it was typed, that has turned up and has to be named.
    asks_for: int | None = None
    alternative: Alternative | None = None
    # Whether the steps followed have already won.
    is_won: bool = False
    # The points, cards or boards won since the cards as entered: before each step, and at the end.
    gains: list[int] = field(default_factory=list)


@request("solve/read", changes_nothing=True)
async def read(_: Table, pasted: Pasted) -> Entry:
    layout, variant = only_one(read_layouts(pasted.text)), variant_of(pasted.rules)
    # The screen may still show the game of an earlier paste, which has no such pile.
    lacks_a_pile = ("stock" in layout.labels and not variant.draw) or (
        "waste" in layout.labels and variant.piles > 1
    )
    chosen = Rules.RELAXED if lacks_a_pile else pasted.rules
    rules = rules_for(layout, Rules.CLASSIC if layout.is_link else chosen)
    # By way of its written form, so that a game's piles always come under the same names.
    (tidy,) = read_layouts(written(position_of(layout, rules)))
    return Entry(tidy.parts, rules, rules_title(rules), caution_for(layout))


@request("solve/answer", changes_nothing=True)
async def answer(table: Table, posed: Posed) -> Solved:
    layout = as_entered(posed.parts)
    path = [start := position_of(layout, posed.rules)]
    # A card that has been put right may undo the step that used it, and all after.
    with suppress(IllegalMoveError):
        for moves in posed.followed:
            path.append(after_moves(path[-1], moves)[1])
    typed, made = path[-1], len(path) - 1
    position = typed.position
    unnamed = [card for card in face_up(position) if card in typed.hidden]
    gain = _gain(start.position, position, posed.aim)
    if posed.need is not None and gain >= posed.need:
        met = message("The challenge is met.")
        return Solved(met, *instructions(typed, ()), made, is_won=position.is_won, gains=[gain])
    if unnamed and not position.is_won:
        asked = start.position.stock.index(unnamed[0])
        question = (
            message("Which card has turned up?")
            if len(unnamed) == 1
            else message("Which cards have turned up? Start with the lit one.")
        )
        return Solved(question, [], picture(typed, unnamed[:1]), made, asks_for=asked, gains=[gain])
    work = partial(_solved, path=path, posed=posed)
    solved = await table.host.consult(Question(work, "advice", PATIENCE_SECONDS))
    summary, stock = solved.summary, layout.parts["stock"]
    if is_begun(layout) and (left := position.redeals_left) and solved.steps:
        # It is easily left at its default, and a wrong count promises a wrong result.
        reminder = plural(
            "That is with {count} redeal left.", "That is with {count} redeals left.", left
        )
        summary = sentences(summary, reminder)
    if stock.count(UNKNOWN) == 1 and variant_of(posed.rules).draw and not made:
        # It may be a card that was skipped, and then all after it are out of place.
        rank = rank_in_words(start.position.stock[stock.index(UNKNOWN)].value)
        summary = sentences(
            # Translators: Three cards of this rank were typed, so it has to be the fourth.
            message("The card not typed is the last {rank}.", rank=rank),
            # Translators: Insert is a button's label.
            message("If it was skipped, edit and Insert it.") if stock[-1] == UNKNOWN else None,
            summary,
        )
    return replace(solved, summary=summary, starts_after=made)


def _gain(start: Position, position: Position, aim: _Counted | None) -> int:
    if aim is None or aim == "boards":
        return position.is_won - start.is_won
    return figure_of(position, aim) - figure_of(start, aim)


def _solved(searcher: Searcher, path: list[Typed], posed: Posed) -> Solved:
    """Answer for the last of `path`, which is the entry and the table after each step."""
    typed, start = path[-1], path[0].position
    summary, line, alternative = _advice(searcher, path, posed)
    return Solved(
        summary,
        *instructions(typed, line),
        goes_on=bool(typed.hidden and line),
        alternative=alternative,
        is_won=typed.position.is_won,
        gains=[_gain(start, each, posed.aim) for each in tables_along(typed.position, line)],
    )


def _advice(
    searcher: Searcher, path: list[Typed], posed: Posed
) -> tuple[Message, Line, Alternative | None]:
    position, hidden = path[-1].position, path[-1].hidden
    aim = None if posed.aim == "boards" else posed.aim
    if position.is_won:
        return message("This game is won."), (), None
    if hidden:
        guess = solving.guess(searcher, position, hidden)
        note = message("Until all cards are known, the advice is for a win.") if aim else None
        return sentences(note, guess.sentence), (guess.move,) if guess.move else (), None
    if aim:
        need = posed.need and posed.need - _gain(path[0].position, position, aim)
        advice = advice_for(searcher, position, aim, need, must_win=posed.must_win)
        label = message("Show the most") if posed.must_win else message("Show the win")
        other = replace(_offer(label, position.rules), must_win=not posed.must_win)
        return advice.summary, advice.line, other if advice.has_other_line else None
    if win := short_line(searcher, position):
        shortest = message("It can be won, and no way is shorter.")
        return shortest if win.is_shortest else message("It can be won."), win.moves, None
    positions = [each.position for each in path]
    summary, way_out = _way_out(searcher, positions, wants_points=posed.aim is None)
    return summary, (), way_out


def _way_out(
    searcher: Searcher, path: list[Position], *, wants_points: bool
) -> tuple[Message, Alternative | None]:
    """Say what would allow a win: an earlier step, or else gentler rules."""
    position, rules = path[-1], path[-1].rules
    kept = last_holding(lambda made: searcher.can_win(path[made]), len(path) - 1)
    if kept is not None:
        step = kept + 1
        summary = sentences(
            message("It cannot be won from here, but it can from step {step}.", step=step),
            plural("Undo {count} step.", "Undo {count} steps.", len(path) - step),
        )
        return summary, _offer(message("Go back to step {step}", step=step), rules, steps_kept=kept)
    if is_as_dealt(position):
        if preset := solving.gentler_preset(searcher, position):
            title = rules_title(PRESETS[preset])
            summary = message(
                "It cannot be won under these rules ({rules}), but it can under {other}.",
                rules=rules_title(rules),
                other=title,
            )
            return summary, _offer(message("Solve under {rules}", rules=title), PRESETS[preset])
        summary = message(
            "It cannot be won, by any moves, under these rules ({rules}).", rules=rules_title(rules)
        )
    elif gentler := solving.gentler_rules(searcher, position):
        return _could_be_won(gentler), _offer(message("Solve it that way"), gentler.rules)
    else:
        summary = message("It cannot be won from here, by any moves.")
    other = _offer(message("Solve for the most points"), rules, aim="points")
    return summary, other if wants_points else None


def _could_be_won(gentler: solving.Gentler) -> Message:
    if not gentler.more_redeals:
        return message("It cannot be won from here, but it could if only the pyramid had to go.")
    if gentler.has_lesser_goal:
        return plural(
            "It cannot be won from here, but it could with {count} more redeal, if only the"
            " pyramid had to go.",
            "It cannot be won from here, but it could with {count} more redeals, if only the"
            " pyramid had to go.",
            gentler.more_redeals,
        )
    return plural(
        "It cannot be won from here, but it could with {count} more redeal.",
        "It cannot be won from here, but it could with {count} more redeals.",
        gentler.more_redeals,
    )


def _offer(
    label: Message, rules: Rules, *, aim: Aim | None = None, steps_kept: int | None = None
) -> Alternative:
    return Alternative(label, rules, rules_title(rules), aim, steps_kept=steps_kept)
