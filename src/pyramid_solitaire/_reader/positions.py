"""A typed layout as a position: with the cards that it leaves out worked out, and all checked."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import zip_longest

from .._engine.cards import DECK, KING, RANKS, Card, rank_name
from .._engine.deals import Deal, deal_of_ranks, rows_as_text, text_of, wrong_count
from .._engine.errors import DealError, IllegalMoveError
from .._engine.family import Variant, pile_title
from .._engine.layout import (
    COVERS,
    DECK_SIZE,
    PYRAMID_SIZE,
    has,
    is_uncovered,
    place_name,
    places_in,
)
from .._engine.position import Position, is_as_dealt, laid_out, packed
from .._engine.rules import Rules, variant_of
from .._engine.words import ranks_counted
from .draft import STOCK_SIZE, Layout, place_in
from .notation import read_line
from .spelling import GAP, UNKNOWN, has_suit

_MOST_TO_LIST = 8
_MOST_UNEVEN = 2


@dataclass(frozen=True)
class Typed:
    position: Position
    # The cards that stand in for those typed as ??, in the order of the stock.
    hidden: tuple[Card, ...] = ()


def is_begun(layout: Layout) -> bool:
    parts = layout.parts
    dealt = [*parts["pyramid"], *parts["stock"]]
    return GAP in dealt or (
        len(parts) > 2
        and (len(dealt) != DECK_SIZE or any(map(parts.get, parts.keys() - {"pyramid", "stock"})))
    )


def position_of(layout: Layout, rules: Rules) -> Typed:
    """`rules.redeals` counts those that are left. Raises DealError."""
    if layout.deal:
        return Typed(Position(layout.deal, rules))
    try:
        faults = [*_faults(layout), *_misfits(layout, variant_of(rules)), layout.misshape]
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
        return text_of(position.deal, card)

    def line(name: str, cards: Iterable[Card | None]) -> str:
        return " ".join([name, *map(text, cards)]).strip()

    variant, now = variant_of(position.rules), packed(position)
    if variant.draw:
        piles = (
            () if is_as_dealt(position) else zip(variant.pile_names, position.piles, strict=True)
        )
        lines = [line(f"{pile_title(name).title()}:", pile) for name, pile in piles]
        lines.append(line("Stock:", position.stock))
    else:
        dealt = [card if has(now.left, place) else None for place, card in enumerate(now.cards)]
        rows = range(PYRAMID_SIZE, DECK_SIZE, variant.piles)
        lines = ["Piles:", *(line("", dealt[first : first + variant.piles]) for first in rows)]
    if typed.hidden and position.discard:
        lines.append(line("Discard:", sorted(position.discard, key=DECK.index)))
    return "\n".join([rows_as_text([*map(text, position.pyramid)]), "", *lines])


def _piles(layout: Layout, variant: Variant) -> list[list[str]]:
    """From the left, each with its top card first."""
    piles = [layout.parts.get(f"waste-{number + 1}", []) for number in range(variant.piles)]
    return [piles[0] + layout.parts.get("waste", []), *piles[1:]]


def _dealt(layout: Layout, variant: Variant) -> list[str]:
    """The piles' tokens in an order that would deal them so, with gaps where cards have gone."""
    rows = zip_longest(*(pile[::-1] for pile in _piles(layout, variant)), fillvalue=GAP)
    return [token for row in rows for token in row]


def _misfits(layout: Layout, variant: Variant) -> list[str]:
    """What does not suit this game."""
    parts, faults = layout.parts, []
    piles = [name for name, part in parts.items() if name.startswith("waste") and part]
    known = {f"waste-{number + 1}" for number in range(variant.piles)}
    if not set(piles) <= known | ({"waste"} if variant.piles == 1 else set()):
        labels = ", ".join(f'"{pile_title(name).title()}:"' for name in variant.pile_names)
        faults.append(f"{variant.title} has these piles: {labels}.")
    elif not variant.draw and parts["stock"] and (piles or len(parts["stock"]) != STOCK_SIZE):
        faults.append(
            f"{variant.title} has no stock. Type its piles row by row, with -- for each card gone."
        )
    elif variant.piles > 1 and len(_dealt(layout, variant)) + len(parts["stock"]) > STOCK_SIZE:
        faults.append("No deal makes piles as long as these. Check which cards are in each.")
    if any(
        GAP in part
        for name, part in parts.items()
        if name != "pyramid" and (variant.draw or name != "stock")
    ):
        faults.append(
            f"In {variant.title}, only the pyramid has emptied places. List just the cards that are"
            " in a pile, or choose another game."
        )
    if not variant.draw and parts["stock"].count(UNKNOWN) > 1:
        faults.append(f"Every card of {variant.title} is face up, so type each ??.")
    if not variant.draw and layout.ends_in_threes:
        return [
            'Type the piles as three rows of eight, or label each, from "Pile 1:", top card first.'
        ]
    return faults if is_begun(layout) or UNKNOWN in parts["stock"] else []


def _position_of(layout: Layout, rules: Rules) -> Typed:
    parts, variant = layout.parts, variant_of(rules)
    dealt = _dealt(layout, variant)
    tokens = [*parts["pyramid"], *dealt, *parts["stock"]]
    if not is_begun(layout) and UNKNOWN not in tokens:
        return Typed(Position(_deal_of(tokens), rules))
    tokens += [GAP] * (DECK_SIZE - len(tokens))
    gone, unknown = _unnamed(layout, tokens)
    left = sum(1 << place for place, token in enumerate(tokens) if token != GAP)
    _check_gaps(left, rules)
    others = {GAP: iter(gone), UNKNOWN: iter(unknown)}
    deal = _deal_of([next(others[token]) if token in others else token for token in tokens])
    hidden = tuple(card for card, token in zip(deal.cards, tokens, strict=True) if token == UNKNOWN)
    position = laid_out(deal, rules, left, PYRAMID_SIZE + len(dealt) if variant.draw else DECK_SIZE)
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
    named, unknown = _named(layout), sum(part.count(UNKNOWN) for part in parts.values())
    faults, missing = _repeats(layout), _missing(named)
    if len(named) + unknown > DECK_SIZE or (
        len(named) + unknown < DECK_SIZE and not is_begun(layout)
    ):
        faults.insert(0, wrong_count(len(named) + unknown))
    if faults and len(named) + unknown == PYRAMID_SIZE and not parts["stock"]:
        faults.append("Add the stock, with ?? for each card that you have not seen.")
    if faults and not is_begun(layout) and unknown < len(missing) <= _MOST_TO_LIST:
        faults.append(f"Missing: {' '.join(map(_shown, missing))}.")
    piles = {name: part for name, part in parts.items() if name not in ("pyramid", "discard")}
    if unknown > max(parts["stock"].count(UNKNOWN), 1):
        faults.append("Only stock cards can be ??. Type the others.")
    in_piles = sum(map(len, piles.values()))
    if in_piles > STOCK_SIZE and is_begun(layout):
        faults.append(f"The piles hold at most 24 cards together, not {in_piles}.")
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
        if not any(part for name, part in layout.parts.items() if name != "pyramid"):
            raise DealError("Add the cards that are left outside the pyramid, in their piles.")
        raise DealError(
            f"{fault} Check those ranks, and list every card left in the piles, seen or not."
        )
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
    some = "; ".join(
        uneven if len(uneven) <= _MOST_UNEVEN else [*uneven[:_MOST_UNEVEN], "and more"]
    )
    return some and f"The discard would hold {some}, which cannot have gone in pairs."


def _check_gaps(left: int, rules: Rules) -> None:
    for place in range(PYRAMID_SIZE):
        if not has(left, place) and not is_uncovered(place, left, rules.open_sides):
            cover = next(places_in(COVERS[place] & left))
            raise DealError(
                f"The gap at {place_name(place)} lies under a card, at {place_name(cover)}."
                " Check that each row has all its places."
            )
    variant = variant_of(rules)
    for place in () if variant.draw else range(PYRAMID_SIZE, DECK_SIZE - variant.piles):
        if not has(left, place) and has(left, place + variant.piles):
            pile = ((place - PYRAMID_SIZE) % variant.piles) + 1
            raise DealError(
                f"A gap in pile {pile} lies under a card. The last row is the piles' tops."
            )
