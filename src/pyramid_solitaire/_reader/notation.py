"""Lines of moves as people type and read them, with or without suits.

A card may be given by rank alone. Where that is ambiguous it takes a place: ``7@4.2`` is the 7 at
row 4, card 2, and ``7@stock`` and ``7@waste`` are the tops of those piles. Where there are
several, they are ``7@waste2`` and ``7@pile8``.
"""

import re
from collections.abc import Callable, Collection, Iterable, Iterator
from functools import partial

from .._engine.cards import KING, RANK_SPELLINGS, SPELLINGS, Card, rank_name
from .._engine.deals import Deal, text_of
from .._engine.errors import IllegalMoveError, UnreadableMoveError, quoted
from .._engine.family import pile_title
from .._engine.game import Game, numbered
from .._engine.layout import PYRAMID_SIZE, ROW_AND_COLUMN, place_name
from .._engine.moves import Move
from .._engine.position import Position, drawn_from, pile_of
from .._engine.rules import Rules

# Moves in words, as other programs and our own lists write them, and the same in short.
_REWRITES: tuple[tuple[str, str | Callable[[re.Match[str]], str]], ...] = (
    (r"(?m)^\s*\d+[.):]\s+", ""),
    (r"\s*\(row (\d), card (\d)\)", r"@\1.\2"),
    (r"\s*\((stock|waste|pile) ?(\d?)\)", r"@\1\2"),
    (r"\bdraw: (\S+ goes to the waste|.*? turns? up)", "draw"),
    (r"\bdraw (\d{1,2}) times\b", lambda found: "draw " * int(found[1])),
    (r"\b(recycle|reset)\b", "redeal"),
    (r"\b(remove|pair|match|the)\s+", ""),
    (r"\s+(and|with|&)\s+", " and "),
    (r"\s*\+\s*", "+"),
    (r"\.(?!\d)", " "),
)
_MOVE = re.compile(r"[^\s,;]+(?: and [^\s,;]+)?")


def read_game(deal: Deal, rules: Rules, text: str) -> Game:
    return Game(deal, rules, read_line(Position(deal, rules), text)[0])


def read_line(position: Position, text: str) -> tuple[list[Move], Position]:
    """Moves separated by spaces, commas or semicolons, and the position after them."""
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


def write_line(start: Position, moves: Iterable[Move]) -> list[str]:
    """Text that `read_game` reads back."""
    if start.deal.has_suits:
        return list(map(str, moves))
    return [write_move(position, move) for position, move in walk(start, moves)]


def write_move(position: Position, move: Move) -> str:
    if position.deal.has_suits or not move.cards:
        return str(move)
    ranks = [rank_name(card.value) for card in move.cards]
    if len(_removals_matching(position, [rank.lower() for rank in ranks])) == 1:
        return "+".join(ranks)
    return write_by_places(position, move)


def write_by_places(position: Position, move: Move) -> str:
    """It means the same whatever the suits are."""
    placed = (f"{rank_name(card.value)}@{_tag(position, card)}" for card in move.cards)
    return "+".join(placed) or move.kind


def describe_line(
    start: Position, moves: Iterable[Move], hidden: Collection[Card] = ()
) -> Iterator[str]:
    return (describe_move(position, move, hidden) for position, move in walk(start, moves))


def describe_move(position: Position, move: Move, hidden: Collection[Card] = ()) -> str:
    """The move in words, with each card's place, for following in another program."""

    named = partial(text_of, position.deal)

    def placed(card: Card) -> str:
        pile = pile_of(position, card)
        place = pile_title(pile) if pile else place_name(position.deal.place_of(card))
        return f"{named(card)} ({place})"

    if move.kind == "draw":
        drawn = drawn_from(position)
        if any(card in hidden for card in drawn):
            return "Draw"
        if drawn[0] in position.available:
            return f"Draw: {named(drawn[0])} goes to the waste"
        return f"Draw: {', '.join(map(named, drawn))} {'turn' if drawn[1:] else 'turns'} up"
    if move.kind == "king":
        return f"Remove {placed(move.cards[0])}"
    if move.kind == "pair":
        return f"Pair {placed(move.cards[0])} with {placed(move.cards[1])}"
    return "Redeal"


def walk(position: Position, moves: Iterable[Move]) -> Iterator[tuple[Position, Move]]:
    for move in moves:
        yield position, move
        position = position.play(move)


def _tag(position: Position, card: Card) -> str:
    place = position.deal.place_of(card)
    if place >= PYRAMID_SIZE:
        return (pile_of(position, card) or "").replace("-", "")
    row, column = ROW_AND_COLUMN[place]
    return f"{row + 1}.{column + 1}"


def _read_move(position: Position, word: str) -> Move:
    names = word.replace(" and ", "+").split("+")
    # With no suits to name, the s of "4s and 9s" can only be a plural.
    if " and " in word and not position.deal.has_suits:
        names = [name.removesuffix("s") for name in names]
    if all(name.partition("@")[0] in SPELLINGS for name in names):
        names = [name.partition("@")[0] for name in names]
    if not position.deal.has_suits and any(name in SPELLINGS for name in names):
        raise UnreadableMoveError(
            f"The deal was typed without suits, so write {quoted(word)} with ranks alone."
        )
    if not all(name.partition("@")[0] in RANK_SPELLINGS for name in names):
        return Move.parse("+".join(names))
    matches = _removals_matching(position, names)
    if len(matches) > 1:
        choices = " or ".join(write_move(position, move) for move in matches)
        raise UnreadableMoveError(f"{quoted(word)} could be {choices}. Say which.")
    if not matches:
        total = sum(RANK_SPELLINGS[name.partition("@")[0]] for name in names)
        if total != KING:
            raise IllegalMoveError(f"{quoted(word)} makes {total}, not 13.")
        raise IllegalMoveError(f"{quoted(word)} names cards that are not available.")
    return matches[0]


def _removals_matching(position: Position, names: list[str]) -> list[Move]:
    def fits(card: Card, name: str) -> bool:
        rank, _, tag = name.partition("@")
        return RANK_SPELLINGS[rank] == card.value and tag in ("", _tag(position, card))

    return [
        move
        for move in position.legal_moves()
        if len(move.cards) == len(names)
        and any(all(map(fits, move.cards, order)) for order in (names, names[::-1]))
    ]
