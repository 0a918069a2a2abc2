"""Why one move is worse than another, in terms that a player can use next time.

Each reason is a fact about the cards that have been seen, and holds of the one move but not of the
other. Which is worse is for the sampling to say.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import combinations
from typing import Literal

from .._engine.cards import KING, SUITS, Card
from .._engine.layout import has
from .._engine.messages import Message, message, one_of, sentences
from .._engine.moves import DRAW, Move
from .._engine.position import Position, is_harmless, pile_of
from .._engine.rank_words import ranks_counted
from .proofs import REGROUPS, beneath, could_meet, must_go

Habit = Literal[
    "counting", "trapped", "buried", "passed", "spent", "starved", "shallow", "regrouped"
]


@dataclass(frozen=True)
class Weakness:
    """A habit as Progress names it when it is the player's commonest, and its cure."""

    title: Message
    tip: Message


HABITS: dict[Habit, Weakness] = {
    "counting": Weakness(
        message("Your commonest slip: using up a rank."),
        message("Before you pair a card, count those in the pyramid that still need its rank."),
    ),
    "trapped": Weakness(
        message("Your commonest slip: missing a trapped partner."),
        message("A card can never pair with one that lies under it. Save it another partner."),
    ),
    "buried": Weakness(
        message("Your commonest slip: burying a card in the waste."),
        message("Before you draw, see whether the top of the waste can go."),
    ),
    "passed": Weakness(
        message("Your commonest slip: drawing past a pair."),
        message("Before you draw, see whether the top of the stock can go."),
    ),
    "spent": Weakness(
        message("Your commonest slip: spending the piles too soon."),
        message("Where a pyramid card would do, keep the pile’s card for a deeper one."),
    ),
    "starved": Weakness(
        message("Your commonest slip: leaving the piles no partners."),
        message("The piles must go too. Keep partners in the pyramid for them."),
    ),
    "shallow": Weakness(
        message("Your commonest slip: taking the shallow card."),
        message("Of two partners, take the one that lies over more cards."),
    ),
    "regrouped": Weakness(
        message("Your commonest slip: taking a King too soon."),
        message(
            "Where a draw turns several cards, a King in the waste holds the groups of the next"
            " pass."
        ),
    ),
}


@dataclass(frozen=True)
class Reason:
    habit: Habit
    # What the move does, said where it is plain which move is meant.
    text: Message
    # The cards that it speaks of. Each is in the pyramid or on top of a pile.
    cards: tuple[Card, ...]


@dataclass(frozen=True)
class Objection:
    """A reason against a move that has not been made."""

    text: Message
    cards: tuple[Card, ...]


def why_worse(position: Position, played: Move, best: Move) -> Reason | None:
    if played.kind == "king":
        return (
            None if is_harmless(position, played) else Reason("regrouped", REGROUPS, played.cards)
        )
    if played.kind != "pair":
        return _drawn_past(position, best) if played.kind == "draw" else None
    return (
        _too_few_left(position, played, best)
        or _trapped_partner(position, played, best, most_left=1)
        or _wrong_twin(position, played, best)
        or _starved_piles(position, played, best)
        or _trapped_partner(position, played, best, most_left=2)
    )


def why_not(position: Position, reasons: Iterable[tuple[Move, Reason | None]]) -> Objection | None:
    """Return the first of the reasons, as a warning against its move."""
    for move, reason in reasons:
        if reason:
            return Objection(sentences(_why_not(position, move), reason.text), reason.cards)
    return None


def is_within_pyramid(position: Position, move: Move) -> bool:
    return bool(move.cards) and all(card in position.pyramid for card in move.cards)


def _why_not(position: Position, move: Move) -> Message:
    match [*map(position.deal.name_of, move.cards)]:
        case [one, other]:
            return message("Avoid pairing {one} with {other}.", one=one, other=other)
        case [card]:
            return message("Avoid removing {card}.", card=card)
    # No reason is ever given against a redeal.
    return message("Avoid drawing.")


def _drawn_past(position: Position, best: Move) -> Reason | None:
    if best.kind != "pair":
        return None
    name = position.deal.name_of
    fates = {
        _fate_of(position, card): (name(card), name(other))
        for card, other in (best.cards[::-1], best.cards)
    }
    if "buried" in fates:
        card, other = fates["buried"]
        text = message(
            "Drawing buries the {card} in the waste, when it could pair with the {other}.",
            card=card,
            other=other,
        )
        return Reason("buried", text, best.cards)
    if "passed" in fates:
        card, other = fates["passed"]
        text = message(
            "Drawing passes the {card}, when it could pair with the {other}.",
            card=card,
            other=other,
        )
        return Reason("passed", text, best.cards)
    return None


def _fate_of(position: Position, card: Card) -> Habit | None:
    """Return what the next draw does to an available card."""
    if card in position.stock:
        return "passed"
    is_buried = (
        position.stock and card in position.waste and card not in position.play(DRAW).available
    )
    return "buried" if is_buried else None


def _too_few_left(position: Position, played: Move, best: Move) -> Reason | None:
    after = position.play(played)
    for taken in played.cards:
        needy = _in_pyramid(after, KING - taken.value)
        groups = (each for size in range(2, len(needy) + 1) for each in combinations(needy, size))
        for group in groups:
            left = len(_partners_in_reach(after, group))
            if left < len(group) and _shortfall(position.play(best), group) <= 0:
                # Translators: Both count cards of a rank, as in "two 8s" and "one 5".
                text = message(
                    "That leaves {cards} in the pyramid, and {partners} that they can reach.",
                    cards=ranks_counted(len(group), KING - taken.value),
                    partners=ranks_counted(left, taken.value),
                )
                return Reason("counting", text, (*group, taken))
    return None


def _trapped_partner(position: Position, played: Move, best: Move, most_left: int) -> Reason | None:
    after, name = position.play(played), position.deal.name_of
    found = []
    for taken in played.cards:
        others = _in_pyramid(after, taken.value)
        for card in _in_pyramid(after, KING - taken.value):
            trapped = [other for other in others if not could_meet(after, card, other)]
            is_poorer = _shortfall(position.play(best), [card]) < _shortfall(after, [card])
            if trapped and is_poorer and could_meet(position, card, taken):
                found.append((len(_partners_in_reach(after, [card])), card, trapped, taken))
    if not found or min(found)[0] > most_left:
        return None
    left, card, trapped, taken = min(found)
    text = _hard_to_pair(name(card), one_of(map(name, trapped)), left)
    return Reason("trapped", text, (card, *trapped, taken))


def _hard_to_pair(card: str, trapped: Message, partners_left: int) -> Message:
    if partners_left == 0:
        return message(
            "That makes the {card} impossible to pair, since it is never free at the same time as"
            " the {trapped}, and no other partner is left.",
            card=card,
            trapped=trapped,
        )
    if partners_left == 1:
        return message(
            "That makes the {card} hard to pair, since it is never free at the same time as"
            " the {trapped}, and only one other partner is left.",
            card=card,
            trapped=trapped,
        )
    return message(
        "That makes the {card} hard to pair, since it is never free at the same time as"
        " the {trapped}, and only two others are left.",
        card=card,
        trapped=trapped,
    )


def _wrong_twin(position: Position, played: Move, best: Move) -> Reason | None:
    """Explain a pair where the better move gives the same card another of the same rank."""
    if len({*played.cards} & {*best.cards}) != 1:
        return None
    (used,), (twin,) = {*played.cards} - {*best.cards}, {*best.cards} - {*played.cards}
    one, other = position.deal.name_of(used), position.deal.name_of(twin)
    if twin not in position.pyramid:
        fate = _fate_of(position.play(played), twin)
        if not (fate and must_go(position, twin)):
            return None
        if fate == "buried":
            text = message(
                "That leaves the {card} on the waste, where the next draw buries it.", card=other
            )
            return Reason("buried", text, (used, twin))
        text = message(
            "That leaves the {card} on the stock, where the next draw passes it.", card=other
        )
        return Reason("passed", text, (used, twin))
    if used not in position.pyramid:
        return Reason("spent", _spent(one, pile_of(position, used) or "", other), (used, twin))
    more, fewer = _lying_under(position, twin), _lying_under(position, used)
    # Translators: {more} and {fewer} are how many cards each of the two lies over.
    text = message(
        "That leaves the {other}, which lies over more cards than the {card} ({more} to {fewer}).",
        other=other,
        card=one,
        more=more,
        fewer=fewer,
    )
    return Reason("shallow", text, (used, twin)) if more > fewer else None


def _spent(card: str, pile: str, other: str) -> Message:
    match pile.split("-"):
        case ["stock"]:
            return message(
                "That spends the {card} from the stock, where the {other} in the pyramid would do.",
                card=card,
                other=other,
            )
        case ["waste"]:
            return message(
                "That spends the {card} from the waste, where the {other} in the pyramid would do.",
                card=card,
                other=other,
            )
        case ["waste", number]:
            return message(
                "That spends the {card} from waste {number}, where the {other} in the pyramid"
                " would do.",
                card=card,
                number=number,
                other=other,
            )
    return message(
        "That spends the {card} from pile {number}, where the {other} in the pyramid would do.",
        card=card,
        number=pile.removeprefix("pile-"),
        other=other,
    )


def _starved_piles(position: Position, played: Move, best: Move) -> Reason | None:
    """Which ranks are in the piles follows from the cards seen, though their order does not."""
    used_up = _pyramid_ranks(position, played) - _pyramid_ranks(position, best)
    if position.rules.goal != "all" or not used_up:
        return None
    after, found = position.play(played), []
    for taken in played.cards:
        needy = sum(card.value + taken.value == KING for card in (*after.stock, *after.waste))
        left = _in_pyramid(after, taken.value)
        if needy > len(left):
            found.append((len(left) - needy, needy, left, taken))
    if not found:
        return None
    _, needy, left, taken = min(found)
    # Translators: Both count cards of a rank, as in "one 5" and "two 8s".
    text = message(
        "That leaves {partners} in the pyramid, with {cards} in the piles still to pair.",
        partners=ranks_counted(len(left), taken.value),
        cards=ranks_counted(needy, KING - taken.value),
    )
    return Reason("starved", text, (taken, *left))


def _pyramid_ranks(position: Position, move: Move) -> set[int]:
    """Return the ranks that a move takes, if it takes all its cards from the pyramid."""
    return {card.value for card in move.cards} if is_within_pyramid(position, move) else set()


def _shortfall(position: Position, cards: Iterable[Card]) -> int:
    """Count by how many these cards in the pyramid outnumber the partners in their reach."""
    left = [card for card in cards if card in position.pyramid]
    return len(left) - len(_partners_in_reach(position, left)) if left else -len(SUITS) - 1


def _in_pyramid(position: Position, value: int) -> list[Card]:
    return [card for card in position.pyramid if card and card.value == value]


def _partners_in_reach(position: Position, in_pyramid: Iterable[Card]) -> set[Card]:
    return {
        other
        for card in in_pyramid
        for other in position.remaining
        if other.value + card.value == KING and could_meet(position, card, other)
    }


def _lying_under(position: Position, card: Card) -> int:
    place = position.deal.place_of(card)
    return sum(1 for n, each in enumerate(position.pyramid) if each and has(beneath(n), place))
