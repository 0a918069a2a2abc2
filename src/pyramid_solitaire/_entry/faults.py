"""Why a layout cannot be a position, in words that say what to mend."""

from functools import reduce

from .._engine.cards import RANK_SPELLINGS, rank_name
from .._engine.deals import wrong_count
from .._engine.drawing import GAP, UNKNOWN
from .._engine.errors import DealError
from .._engine.family import Variant, pile_label
from .._engine.layout import (
    COVERS,
    DECK_SIZE,
    PYRAMID_SIZE,
    STOCK_SIZE,
    has,
    is_uncovered,
    places_in,
)
from .._engine.messages import Message, listed, message, plural, sentences
from .._engine.rules import Rules, variant_of
from .._engine.words import place_in_words
from .layout import Layout, has_suit, is_begun, missing_cards, named_cards, piles_as_dealt, place_in

ONE_EACH = message("Write one ?? for each card that you have not seen.")

_MOST_TO_LIST = 8


def _with_semicolons(items: list[Message]) -> Message:
    """List items that may have commas of their own."""
    # Translators: It joins the items of a list.
    return reduce(lambda one, other: message("{one}; {other}", one=one, other=other), items)


def check_cards(layout: Layout, variant: Variant) -> None:
    faults = [*_faults(layout), *_misfits(layout, variant), layout.misshape]
    if any(faults):
        raise DealError(sentences(*faults))


def check_gaps(left: int, rules: Rules) -> None:
    for place in range(PYRAMID_SIZE):
        if not has(left, place) and not is_uncovered(place, left, rules.open_sides):
            cover = next(places_in(COVERS[place] & left))
            raise DealError(
                message(
                    "The gap at {place} lies under a card, at {cover}. Check that each row has"
                    " all its places.",
                    place=place_in_words(place),
                    cover=place_in_words(cover),
                )
            )
    variant = variant_of(rules)
    for place in () if variant.draw else range(PYRAMID_SIZE, DECK_SIZE - variant.piles):
        if not has(left, place) and has(left, place + variant.piles):
            pile = ((place - PYRAMID_SIZE) % variant.piles) + 1
            raise DealError(
                message(
                    "A gap in pile {number} lies under a card. The last row is the piles' tops.",
                    number=pile,
                )
            )


def _faults(layout: Layout) -> list[Message]:
    parts = layout.parts
    named, unknown = named_cards(layout), sum(part.count(UNKNOWN) for part in parts.values())
    faults, missing = _repeats(layout), missing_cards(named)
    if len(named) + unknown > DECK_SIZE or (
        len(named) + unknown < DECK_SIZE and not is_begun(layout)
    ):
        faults.insert(0, wrong_count(len(named) + unknown))
    if named.count("T") > 4:
        faults.append(message("X and 0 are read as 10. Write -- for an emptied place."))
    if faults and len(named) == PYRAMID_SIZE and parts["stock"] in ([], [UNKNOWN]):
        faults += [message("Add the stock's 24 cards."), ONE_EACH]
    if faults and not is_begun(layout) and unknown < len(missing) <= _MOST_TO_LIST:
        faults.append(message("Missing: {cards}.", cards=" ".join(map(_shown, missing))))
    piles = {name: part for name, part in parts.items() if name not in ("pyramid", "discard")}
    if unknown > max(parts["stock"].count(UNKNOWN), 1):
        faults.append(message("Only stock cards can be ??. Type the others."))
    in_piles = sum(map(len, piles.values()))
    if in_piles > STOCK_SIZE and is_begun(layout):
        faults.append(
            message("The piles hold at most 24 cards together, not {number}.", number=in_piles)
        )
    return faults


def _shown(token: str) -> str:
    return token if has_suit(token) else rank_name(RANK_SPELLINGS[token[0].lower()])


def _repeats(layout: Layout) -> list[Message]:
    places: dict[str, list[tuple[str, int]]] = {}
    has_suits = all(map(has_suit, named_cards(layout)))
    for name, part in layout.parts.items():
        for index, token in enumerate(part):
            if token not in (GAP, UNKNOWN):
                places.setdefault(token if has_suits else token[0], []).append((name, index))
    repeated = [each for each in places.items() if len(each[1]) > (1 if has_suits else 4)]
    return [_repeat(token, found) for token, found in repeated[:3]]


def _repeat(token: str, found: list[tuple[str, int]]) -> Message:
    where = [place_in(*place) for place in found[:_MOST_TO_LIST]]
    if has_suit(token):
        return message(
            "{card} is there twice: at {one} and at {other}.",
            card=token,
            one=where[0],
            other=where[1],
        )
    return plural(
        "{rank} is there {count} time ({places}).",
        "{rank} is there {count} times ({places}).",
        len(found),
        rank=_shown(token),
        places=_with_semicolons(where),
    )


def _misfits(layout: Layout, variant: Variant) -> list[Message]:
    """Say what does not suit this game."""
    parts, faults = layout.parts, []
    piles = [name for name, part in parts.items() if name.startswith("waste") and part]
    known = {f"waste-{number + 1}" for number in range(variant.piles)}
    if not set(piles) <= known | ({"waste"} if variant.piles == 1 else set()):
        labels = listed(f'"{pile_label(name).title()}:"' for name in variant.pile_names)
        faults.append(
            message("{game} has these piles: {labels}.", game=variant.title, labels=labels)
        )
    elif not variant.draw and parts["stock"] and (piles or len(parts["stock"]) != STOCK_SIZE):
        faults.append(
            message(
                "{game} has no stock. Type its piles row by row, with -- for each card gone.",
                game=variant.title,
            )
        )
    elif (
        variant.piles > 1
        and len(piles_as_dealt(layout, variant)) + len(parts["stock"]) > STOCK_SIZE
    ):
        faults.append(
            message("No deal makes piles as long as these. Check which cards are in each.")
        )
    if any(
        GAP in part
        for name, part in parts.items()
        if name != "pyramid" and (variant.draw or name != "stock")
    ):
        faults.append(
            message(
                "In {game}, only the pyramid has emptied places. List just the cards that are in a"
                " pile, or choose another game.",
                game=variant.title,
            )
        )
    if not variant.draw and parts["stock"].count(UNKNOWN) > 1:
        faults.append(
            message("Every card of {game} is face up, so type each ??.", game=variant.title)
        )
    if not variant.draw and layout.ends_in_threes:
        return [
            # Translators: The words in straight quotes are typed as they stand.
            message(
                'Type the piles as three rows of eight, or label each, from "Pile 1:", top card'
                " first."
            )
        ]
    return faults if is_begun(layout) or UNKNOWN in parts["stock"] else []
