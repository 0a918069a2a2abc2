"""Requests of the Solve screen. The page keeps the entry, and nothing here is stored."""

from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial

from ..._coach import solving
from ..._coach.hints import last_holding
from ..._engine.aims import Aim, figure_in_words
from ..._engine.errors import IllegalMoveError
from ..._engine.messages import Message, message, plural, sentences
from ..._engine.position import Position, face_up, is_as_dealt
from ..._engine.rules import PRESETS, Rules, rules_title, variant_of
from ..._engine.words import rank_in_words
from ..._entry.layout import UNKNOWN, as_entered, is_begun
from ..._entry.positions import Typed, position_of
from ..._entry.writing import written
from ..._reader.deals import only_one
from ..._reader.layouts import read_layouts
from ..._reader.links import caution_for
from ..._reader.moves import after_moves
from ..._reader.stated_rules import rules_for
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


class Posed(Body):
    # Cards by pile, as `_entry/layout.py` has them.
    parts: dict[str, list[str]]
    rules: Rules
    # The moves of each step that has been followed.
    followed: list[str]
    # Left out: to win.
    aim: Aim | None = None
    must_win: bool = False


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
    if unnamed and not position.is_won:
        asked = start.position.stock.index(unnamed[0])
        question = (
            message("Which card has turned up?")
            if len(unnamed) == 1
            else message("Which cards have turned up? Start with the lit one.")
        )
        return Solved(question, [], picture(typed, unnamed[:1]), made, asks_for=asked)
    work = partial(_solved, path=path, aim=posed.aim, must_win=posed.must_win)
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


def _solved(searcher: Searcher, path: list[Typed], aim: Aim | None, must_win: bool) -> Solved:
    """Answer for the last of `path`, which is the entry and the table after each step."""
    typed = path[-1]
    position = typed.position
    if position.is_won:
        return Solved(message("This game is won."), *instructions(typed, ()), is_won=True)
    if typed.hidden:
        guess = solving.guess(searcher, position, typed.hidden)
        line: Line = (guess.move,) if guess.move else ()
        note = message("Until all are known, the advice is for a win.") if aim else None
        summary = sentences(guess.sentence, note)
        return Solved(summary, *instructions(typed, line), goes_on=bool(line))
    if aim:
        summary, line, alternative = _for_most(searcher, position, aim, must_win)
    elif win := short_line(searcher, position):
        summary, line, alternative = _won_in(len(win.moves), win.is_shortest), win.moves, None
    else:
        line, (summary, alternative) = (), _way_out(searcher, [each.position for each in path])
    return Solved(summary, *instructions(typed, line), alternative=alternative)


def _won_in(moves: int, is_shortest: bool) -> Message:
    if is_shortest:
        return plural(
            "It can be won in {count} move, the fewest possible.",
            "It can be won in {count} moves, the fewest possible.",
            moves,
        )
    return plural("It can be won in {count} move.", "It can be won in {count} moves.", moves)


def _way_out(searcher: Searcher, path: list[Position]) -> tuple[Message, Alternative]:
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
    return summary, _offer(message("Solve for the most points"), rules, aim="points")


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


def _for_most(
    searcher: Searcher, position: Position, aim: Aim, must_win: bool
) -> tuple[Message, Line, Alternative | None]:
    found = most(searcher, position, aim)
    best, alternative = figure_in_words(found.best.figure, aim), None
    if found.winning is None:
        # Translators: {best} is such as "950 points" or "three 8s".
        summary = message("The most is {best}. The game cannot be won.", best=best)
    elif found.winning == found.best:
        # Translators: {best} is such as "950 points" or "three 8s". A line is a series of moves.
        summary = message("The most is {best}, and this line wins too.", best=best)
    else:
        lesser = figure_in_words(found.winning.figure, aim)
        # Translators: {best} and {lesser} are such as "950 points" or "three 8s".
        summary = message(
            "The most is {best}, without a win. With a win it is {lesser}.",
            best=best,
            lesser=lesser,
        )
        label = message("Show the most") if must_win else message("Show the win")
        alternative = replace(_offer(label, position.rules, aim=aim), must_win=not must_win)
    chosen = (found.winning if must_win else None) or found.best
    line = short_line(searcher, position, chosen.places)
    return summary, line.moves if line else (), alternative


def _offer(
    label: Message, rules: Rules, *, aim: Aim | None = None, steps_kept: int | None = None
) -> Alternative:
    return Alternative(label, rules, rules_title(rules), aim, steps_kept=steps_kept)
