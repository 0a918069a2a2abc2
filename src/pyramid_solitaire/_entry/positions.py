"""A layout as a position, with the cards that it leaves out worked out."""

from collections import Counter
from dataclasses import dataclass

from .._engine.cards import DECK, KING, RANK_SPELLINGS, Card
from .._engine.deals import Deal, deal_without_suits
from .._engine.drawing import GAP, UNKNOWN
from .._engine.errors import DealError, message_of
from .._engine.layout import DECK_SIZE, PYRAMID_SIZE
from .._engine.messages import Message, message, plural, sentences
from .._engine.position import Position, is_as_dealt, laid_out
from .._engine.rank_words import ranks_counted
from .._engine.rules import Rules, variant_of
from .faults import ONE_EACH, check_cards, check_gaps
from .layout import (
    Layout,
    Lines,
    error_at,
    has_suit,
    is_begun,
    missing_cards,
    named_cards,
    piles_as_dealt,
)


@dataclass(frozen=True)
class Typed:
    position: Position
    # The cards that stand in for those typed as ??, in the order of the stock.
    hidden: tuple[Card, ...] = ()
    # Where the deal lacks some suits: the cards whose suit is known all the same.
    suited: frozenset[Card] = frozenset()

    def has_suit(self, card: Card) -> bool:
        return self.position.deal.has_suits or card in self.suited


def position_of(layout: Layout, rules: Rules) -> Typed:
    """`rules.redeals` counts those that are left. Raises DealError."""
    if layout.deal:
        return Typed(Position(layout.deal, rules))
    try:
        check_cards(layout, variant_of(rules))
        return _position_of(layout, rules)
    except DealError as error:
        raise error_at(layout.lines, message_of(error)) from None


def deal_of(layout: Layout, rules: Rules) -> Deal:
    if layout.deal:
        return layout.deal
    typed = position_of(layout, rules)
    if not is_as_dealt(typed.position):
        raise error_at(
            layout.lines, message("That game is begun. Type the cards as they were dealt.")
        )
    return all_known(typed, layout.lines).deal


def all_known(typed: Typed, lines: Lines | None) -> Position:
    if typed.hidden:
        raise error_at(
            lines,
            plural(
                "{count} card is ??. Type all but one of them.",
                "{count} cards are ??. Type all but one of them.",
                len(typed.hidden),
            ),
        )
    return typed.position


def _position_of(layout: Layout, rules: Rules) -> Typed:
    parts, variant = layout.parts, variant_of(rules)
    dealt = piles_as_dealt(layout, variant)
    tokens = [*parts["pyramid"], *dealt, *parts["stock"]]
    suited = _known_suits(named_cards(layout))
    if not is_begun(layout) and UNKNOWN not in tokens:
        return Typed(Position(_deal_of(tokens), rules), suited=suited)
    tokens += [GAP] * (DECK_SIZE - len(tokens))
    gone, unknown = _unnamed(layout, tokens)
    left = sum(1 << place for place, token in enumerate(tokens) if token != GAP)
    check_gaps(left, rules)
    others = {GAP: iter(gone), UNKNOWN: iter(unknown)}
    deal = _deal_of([next(others[token]) if token in others else token for token in tokens])
    hidden = tuple(card for card, token in zip(deal.cards, tokens, strict=True) if token == UNKNOWN)
    position = laid_out(deal, rules, left, PYRAMID_SIZE + len(dealt) if variant.draw else DECK_SIZE)
    return Typed(position, hidden if len(hidden) > 1 else (), suited)


def _deal_of(tokens: list[str]) -> Deal:
    return Deal(tokens) if all(map(has_suit, tokens)) else deal_without_suits(tokens)


def _known_suits(named: list[str]) -> frozenset[Card]:
    """Return the cards typed with their suit, and the fourth of a rank beside three such."""
    ranks = Counter(token[0] for token in named if has_suit(token))
    return frozenset(card for card in DECK if card in named or ranks[card[0]] == 3)


def _unnamed(layout: Layout, tokens: list[str]) -> tuple[list[str], list[str]]:
    """Return the cards in the discard, and those typed as ??."""
    missing, wanted = missing_cards(named_cards(layout)), tokens.count(UNKNOWN)
    discard = [token for token in layout.parts.get("discard", []) if token != UNKNOWN]
    if wanted == len(missing):
        gone, unknown = discard, missing
    elif wanted > 1:
        raise DealError(
            sentences(
                plural(
                    "{count} card is not named, and only {marked} are ??.",
                    "{count} cards are not named, and only {marked} are ??.",
                    len(missing),
                    marked=wanted,
                ),
                # Translators: The words in straight quotes are typed as they stand.
                message('List those that have gone on a line that starts "Discard:".'),
            )
        )
    else:
        unknown = _odd_one(missing, discard) if wanted else []
        gone = [*discard, *(Counter(missing) - Counter(unknown)).elements()]
        # Which of several it is, is not known: only its rank.
        if unknown and sum(token[0] == unknown[0][0] for token in missing) > 1:
            unknown = [unknown[0][0]]
    if fault := _unpaired(gone):
        if not any(part for name, part in layout.parts.items() if name != "pyramid"):
            raise DealError(
                message("Add the cards that are left outside the pyramid, in their piles.")
            )
        if discard and not any(name.startswith("waste") for name in layout.parts):
            # Translators: The words in straight quotes are typed as they stand.
            advice = message('Cards that were drawn and are still in play go under "Waste:".')
            fault = sentences(fault, advice)
        advice = message("Check those ranks, and list every card left in the piles, seen or not.")
        raise DealError(sentences(fault, advice))
    return gone, unknown


def _odd_one(missing: list[str], discard: list[str]) -> list[str]:
    """Return the card without which the others could have gone."""
    for index, token in enumerate(missing):
        if not _unpaired([*discard, *missing[:index], *missing[index + 1 :]]):
            return [token]
    fault = _unpaired([*discard, *missing])
    raise DealError(sentences(message("No single card fits the ??."), ONE_EACH, fault))


def _unpaired(gone: list[str]) -> Message | None:
    """Say why these cards cannot all have been removed, if they cannot."""
    counts = Counter(RANK_SPELLINGS[token[0].lower()] for token in gone)
    uneven = (
        {"one": ranks_counted(counts[low], low), "other": ranks_counted(counts[high], high)}
        for low, high in ((low, KING - low) for low in range(1, 7))
        if counts[low] != counts[high]
    )
    if not (first := next(uneven, None)):
        return None
    second = next(uneven, None)
    return sentences(
        # Translators: Both count cards of a rank, as in "two 8s" and "one 5".
        message(
            "The discard would hold {one} but {other}, which cannot have gone in pairs.", **first
        ),
        # Translators: Both count cards of a rank, as in "two 8s" and "one 5".
        message("It would also hold {one} but {other}.", **second) if second else None,
        message("Other ranks are uneven too.") if next(uneven, None) else None,
    )
