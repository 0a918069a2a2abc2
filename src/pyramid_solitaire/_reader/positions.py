"""A typed layout as a position: with the cards that it leaves out worked out, and all checked."""

from collections import Counter
from dataclasses import dataclass

from .._engine.cards import DECK, KING, RANKS, Card, rank_name
from .._engine.deals import Deal, deal_of_ranks, rows_as_text, wrong_count
from .._engine.errors import DealError, IllegalMoveError
from .._engine.layout import (
    COVERS,
    DECK_SIZE,
    PYRAMID_SIZE,
    has,
    is_uncovered,
    place_name,
    places_in,
)
from .._engine.position import Position, laid_out
from .._engine.rules import Rules
from .._engine.words import ranks_counted
from .layouts import STOCK_SIZE, Layout, place_in
from .notation import read_line
from .spelling import GAP, UNKNOWN, has_suit

_MOST_TO_LIST = 8


@dataclass(frozen=True)
class Typed:
    position: Position
    # The cards that stand in for those typed as ??, in the order of the stock.
    hidden: tuple[Card, ...] = ()


def is_begun(layout: Layout) -> bool:
    return len(layout.parts) > 2 or GAP in layout.parts["pyramid"]


def position_of(layout: Layout, rules: Rules) -> Typed:
    """`rules.redeals` counts those that are left. Raises DealError."""
    try:
        faults = [*_faults(layout), layout.misshape]
        if any(faults):
            raise DealError(" ".join(filter(None, faults)))
        return _position_of(layout, rules)
    except DealError as error:
        raise DealError(f"{layout.where}: {error}" if layout.where else error) from None


def after_moves(typed: Typed, text: str) -> tuple[int, Typed]:
    """How many moves `text` holds, and where they lead."""
    moves, position = read_line(typed.position, text)
    for number, move in enumerate(moves, 1):
        if any(card in typed.hidden for card in move.cards):
            raise IllegalMoveError(f"Move {number}: It needs a card that is ??. Type that card.")
    return len(moves), Typed(position, typed.hidden)


def written(typed: Typed) -> str:
    """In a form that is read back."""
    position = typed.position

    def text(card: Card | None) -> str:
        if card is None or card in typed.hidden:
            return UNKNOWN if card else GAP
        return card if position.deal.has_suits else rank_name(card.value)

    piles = {"Waste": position.waste, "Stock": position.stock}
    if len(position.stock) == STOCK_SIZE and not position.discard:
        del piles["Waste"]
    elif typed.hidden:
        piles["Discard"] = tuple(sorted(position.discard, key=DECK.index))
    lines = (" ".join([f"{name}:", *map(text, pile)]) for name, pile in piles.items())
    return "\n".join([rows_as_text([*map(text, position.pyramid)]), "", *lines])


def _position_of(layout: Layout, rules: Rules) -> Typed:
    parts = layout.parts
    waste = parts.get("waste", [])
    tokens = [*parts["pyramid"], *waste[::-1], *parts["stock"]]
    if not is_begun(layout) and UNKNOWN not in tokens:
        return Typed(Position(_deal_of(tokens), rules))
    tokens += [GAP] * (DECK_SIZE - len(tokens))
    gone, unknown = _unnamed(layout, tokens)
    left = sum(1 << place for place, token in enumerate(tokens) if token != GAP)
    _check_gaps(left, rules)
    others = {GAP: iter(gone), UNKNOWN: iter(unknown)}
    deal = _deal_of([next(others[token]) if token in others else token for token in tokens])
    hidden = tuple(card for card, token in zip(deal.cards, tokens, strict=True) if token == UNKNOWN)
    position = laid_out(deal, rules, left, PYRAMID_SIZE + len(waste))
    return Typed(position, hidden if len(hidden) > 1 else ())


def _deal_of(tokens: list[str]) -> Deal:
    """With suits only if all are known."""
    if min(map(len, tokens)) == 2:
        return Deal(tokens)
    return deal_of_ranks(map(_value, tokens))


def _value(token: str) -> int:
    return RANKS.index(token[0]) + 1


def _named(layout: Layout) -> list[str]:
    return [
        token for part in layout.parts.values() for token in part if token not in (GAP, UNKNOWN)
    ]


def _missing(named: list[str]) -> list[str]:
    deck = DECK if named and has_suit(named[0]) else (card[0] for card in DECK)
    return [*(Counter(deck) - Counter(named)).elements()]


def _faults(layout: Layout) -> list[str]:
    parts = layout.parts
    if not layout.where:
        return []  # It was read as 52 different cards.
    named, unknown = _named(layout), sum(part.count(UNKNOWN) for part in parts.values())
    faults, missing = _repeats(layout), _missing(named)
    if len(named) + unknown > DECK_SIZE or (
        len(named) + unknown < DECK_SIZE and not is_begun(layout)
    ):
        faults.insert(0, wrong_count(len(named) + unknown))
    if faults and not is_begun(layout) and unknown < len(missing) <= _MOST_TO_LIST:
        faults.append(f"Missing: {' '.join(map(_shown, missing))}.")
    piles = {name: part for name, part in parts.items() if name != "pyramid"}
    if any(GAP in part for part in piles.values()):
        faults.append(
            "Only the pyramid has emptied places. List just the cards that are in a pile."
        )
    if unknown > max(parts["stock"].count(UNKNOWN), 1):
        faults.append("Only stock cards can be ??. Type the others.")
    in_piles = sum(len(part) for name, part in piles.items() if name != "discard")
    if in_piles > STOCK_SIZE and is_begun(layout):
        faults.append(f"The stock and waste hold at most 24 cards together, not {in_piles}.")
    return faults


def _shown(token: str) -> str:
    return token if has_suit(token) else rank_name(_value(token))


def _repeats(layout: Layout) -> list[str]:
    places: dict[str, list[str]] = {}
    for name, part in layout.parts.items():
        for index, token in enumerate(part):
            places.setdefault(token, []).append(place_in(name, index))
    faults = []
    for token, found in places.items():
        if has_suit(token) and len(found) > 1:
            faults.append(f"{token} is there twice: at {found[0]} and at {found[1]}.")
        elif token not in (GAP, UNKNOWN) and len(found) > 4:
            where = "; ".join(found[:_MOST_TO_LIST])
            faults.append(f"{_shown(token)} is there {len(found)} times ({where}).")
    return faults[:3]


def _unnamed(layout: Layout, tokens: list[str]) -> tuple[list[str], list[str]]:
    """The cards in the discard, and those typed as ??."""
    missing, wanted = _missing(_named(layout)), tokens.count(UNKNOWN)
    discard = [token for token in layout.parts.get("discard", []) if token != UNKNOWN]
    if wanted == len(missing):
        gone, unknown = discard, missing
    elif wanted > 1:
        raise DealError(
            f"{len(missing)} cards are not named, and only {wanted} are ??. List those that have"
            ' gone on a line that starts "Discard:".'
        )
    else:
        unknown = _odd_one(missing, discard) if wanted else []
        gone = [*discard, *(Counter(missing) - Counter(unknown)).elements()]
        # Which of several it is, is not known: only its rank.
        if unknown and sum(token[0] == unknown[0][0] for token in missing) > 1:
            unknown = [unknown[0][0]]
    if fault := _unpaired(gone):
        raise DealError(f"{fault} Check the cards of those ranks.")
    return gone, unknown


def _odd_one(missing: list[str], discard: list[str]) -> list[str]:
    """The card without which the others could have gone."""
    for index, token in enumerate(missing):
        if not _unpaired([*discard, *missing[:index], *missing[index + 1 :]]):
            return [token]
    raise DealError(f"No card fits the ??. {_unpaired([*discard, *missing])}".strip())


def _unpaired(gone: list[str]) -> str:
    counts = Counter(map(_value, gone))
    uneven = [
        f"{ranks_counted(counts[low], low)} but {ranks_counted(counts[KING - low], KING - low)}"
        for low in range(1, 7)
        if counts[low] != counts[KING - low]
    ]
    return (
        f"The discard would hold {'; '.join(uneven)}, which cannot have gone in pairs."
        if uneven
        else ""
    )


def _check_gaps(left: int, rules: Rules) -> None:
    for place in range(PYRAMID_SIZE):
        if not has(left, place) and not is_uncovered(place, left, rules.open_sides):
            cover = next(places_in(COVERS[place] & left))
            raise DealError(
                f"The gap at {place_name(place)} lies under a card, at {place_name(cover)}."
                " Check that each row has all its places."
            )
