"""Reads a line of moves, with or without suits, in short or in words."""

import re
from collections.abc import Callable
from dataclasses import replace

from .._engine.cards import KING, RANK_SPELLINGS, SPELLINGS
from .._engine.deals import Deal
from .._engine.errors import IllegalMoveError, UnreadableMoveError, quoted
from .._engine.game import Game, numbered
from .._engine.messages import message, one_of
from .._engine.moves import Move
from .._engine.position import Position
from .._engine.rules import Rules
from .._entry.positions import Typed
from .._entry.writing import removals_matching, write_move

_JOINED = "·"
# Moves in words, as other programs and our own lists write them, and the same in short.
_REWRITES: tuple[tuple[str, str | Callable[[re.Match[str]], str]], ...] = (
    (r"(?m)^\s*\d+[.):]\s+", ""),
    (r"\s*\(row (\d), card (\d)\)", r"@\1.\2"),
    (r"\s*\((stock|waste|pile) ?(\d?)\)", r"@\1\2"),
    (r"\bdraw: (\S+ goes to the waste|.{1,20}? turns? up)", "draw"),
    (r"\bdraw (\d{1,2}) times\b", lambda found: "draw " * int(found[1])),
    (r"\b(recycle|reset)\b", "redeal"),
    (r"\b(remove|pair|match|the)\s+", ""),
    (r"\s+(and|with|&)\s+", " and "),
    (r"\s*\+\s*", "+"),
    (r"\.(?!\d)", " "),
    # Kept as one word each, to be refused by name.
    (r" ?\([^()\n]{0,40}\)", lambda found: re.sub(r"[\s,;]+", _JOINED, found[0].strip())),
    (r"\bdraw:? (10|[2-9atjq])([cdhs♣♦♥♠]?)(?![\w+@(♣♦♥♠]| and )", rf"draw{_JOINED}\1\2"),
)
_MOVE = re.compile(r"[^\s,;]+(?: and [^\s,;]+)?")


def read_game(deal: Deal, rules: Rules, text: str) -> Game:
    return Game(deal, rules, read_line(Position(deal, rules), text)[0])


def read_line(position: Position, text: str) -> tuple[list[Move], Position]:
    """Return moves separated by spaces, commas or semicolons, and the position after them."""
    lines = text.lower().replace("\ufe0f", "").splitlines()
    text = "\n".join(" ".join(line.split()) for line in lines if line.strip())
    for pattern, replacement in _REWRITES:
        text = re.sub(pattern, replacement, text)
    moves = []
    for number, word in enumerate(_MOVE.findall(text), 1):
        try:
            moves.append(_read_move(position, word))
            position = position.play(moves[-1])
        except (IllegalMoveError, UnreadableMoveError) as error:
            raise numbered(error, number) from None
    return moves, position


def after_moves(typed: Typed, text: str) -> tuple[int, Typed]:
    """Return how many moves `text` holds, and where they lead."""
    moves, position = read_line(typed.position, text)
    for number, move in enumerate(moves, 1):
        if any(card in typed.hidden for card in move.cards):
            # Translators: "It" is a move, and ?? stands for a card that has not been seen.
            reason = message("It needs a card that is ??. Type that card.")
            raise numbered(IllegalMoveError(reason), number)
    return len(moves), replace(typed, position=position)


def _read_move(position: Position, word: str) -> Move:
    if place := re.search(r"\(.*?\)", word[:200].replace(_JOINED, " ")):
        raise UnreadableMoveError(
            # Translators: The words in straight quotes are typed as they stand.
            message(
                "{text} is not a place that can be read, since programs count in different ways."
                ' Leave it out, or count from the apex and the left: "(row 7, card 3)".',
                text=quoted(place[0]),
            )
        )
    if word.startswith(f"draw{_JOINED}"):
        raise UnreadableMoveError(
            # Translators: The words in straight quotes are typed as they stand.
            message(
                '{text} names a card or a count. Write just "draw", or "draw 4 times".',
                text=quoted(word.replace(_JOINED, " ")),
            )
        )
    names = word.replace(" and ", "+").split("+")
    # With no suits to name, the s of "4s and 9s" can only be a plural.
    if " and " in word and not position.deal.has_suits:
        names = [name.removesuffix("s") for name in names]
    if all(name.partition("@")[0] in SPELLINGS for name in names):
        names = [name.partition("@")[0] for name in names]
    if not position.deal.has_suits and any(name in SPELLINGS for name in names):
        raise UnreadableMoveError(
            message(
                "The deal was typed without suits, so write {text} with ranks alone.",
                text=quoted(word),
            )
        )
    if not all(name.partition("@")[0] in RANK_SPELLINGS for name in names):
        return Move.parse("+".join(names))
    matches = removals_matching(position, names)
    if len(matches) > 1:
        choices = one_of(write_move(position, move) for move in matches)
        raise UnreadableMoveError(
            message("{text} could be {moves}. Say which.", text=quoted(word), moves=choices)
        )
    if not matches:
        total = sum(RANK_SPELLINGS[name.partition("@")[0]] for name in names)
        if total != KING:
            raise IllegalMoveError(
                message("{text} makes {total}, not 13.", text=quoted(word), total=total)
            )
        raise IllegalMoveError(
            message("{text} names cards that are not available.", text=quoted(word))
        )
    return matches[0]
