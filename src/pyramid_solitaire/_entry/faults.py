"""Why a layout cannot be a position, in words that say what to mend."""

from .._engine.cards import RANK_SPELLINGS, rank_name
from .._engine.deals import wrong_count
from .._engine.errors import DealError
from .._engine.family import Variant, pile_label
from .._engine.layout import (
    COVERS,
    DECK_SIZE,
    PYRAMID_SIZE,
    STOCK_SIZE,
    has,
    is_uncovered,
    place_name,
    places_in,
)
from .._engine.rules import Rules, variant_of
from .layout import (
    GAP,
    UNKNOWN,
    Layout,
    has_suit,
    is_begun,
    missing_cards,
    named_cards,
    piles_as_dealt,
    place_in,
)

ONE_EACH = "Write one ?? for each card that you have not seen."

_MOST_TO_LIST = 8


def check_cards(layout: Layout, variant: Variant) -> None:
    faults = [*_faults(layout), *_misfits(layout, variant), layout.misshape]
    if any(faults):
        raise DealError(" ".join(filter(None, faults)))


def check_gaps(left: int, rules: Rules) -> None:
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


def _faults(layout: Layout) -> list[str]:
    parts = layout.parts
    named, unknown = named_cards(layout), sum(part.count(UNKNOWN) for part in parts.values())
    faults, missing = _repeats(layout), missing_cards(named)
    if len(named) + unknown > DECK_SIZE or (
        len(named) + unknown < DECK_SIZE and not is_begun(layout)
    ):
        faults.insert(0, wrong_count(len(named) + unknown))
    if named.count("T") > 4:
        faults.append("X and 0 are read as 10. Write -- for an emptied place.")
    if faults and len(named) == PYRAMID_SIZE and parts["stock"] in ([], [UNKNOWN]):
        faults.append(f"Add the stock's 24 cards. {ONE_EACH}")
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
    return token if has_suit(token) else rank_name(RANK_SPELLINGS[token[0].lower()])


def _repeats(layout: Layout) -> list[str]:
    places: dict[str, list[tuple[str, int]]] = {}
    has_suits = all(map(has_suit, named_cards(layout)))
    for name, part in layout.parts.items():
        for index, token in enumerate(part):
            if token not in (GAP, UNKNOWN):
                places.setdefault(token if has_suits else token[0], []).append((name, index))
    faults = []
    for token, found in places.items():
        if len(found) > (1 if has_suits else 4):
            where = [place_in(*place) for place in found[:_MOST_TO_LIST]]
            faults.append(
                f"{token} is there twice: at {where[0]} and at {where[1]}."
                if has_suits
                else f"{_shown(token)} is there {len(found)} times ({'; '.join(where)})."
            )
    return faults[:3]


def _misfits(layout: Layout, variant: Variant) -> list[str]:
    """What does not suit this game."""
    parts, faults = layout.parts, []
    piles = [name for name, part in parts.items() if name.startswith("waste") and part]
    known = {f"waste-{number + 1}" for number in range(variant.piles)}
    if not set(piles) <= known | ({"waste"} if variant.piles == 1 else set()):
        labels = ", ".join(f'"{pile_label(name).title()}:"' for name in variant.pile_names)
        faults.append(f"{variant.title} has these piles: {labels}.")
    elif not variant.draw and parts["stock"] and (piles or len(parts["stock"]) != STOCK_SIZE):
        faults.append(
            f"{variant.title} has no stock. Type its piles row by row, with -- for each card gone."
        )
    elif (
        variant.piles > 1
        and len(piles_as_dealt(layout, variant)) + len(parts["stock"]) > STOCK_SIZE
    ):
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
