"""Why one move is worse than another, in terms that a player can use next time.

Each reason is a fact about the cards that have been seen, and holds of the one move but not of the
other. Which is worse is for the sampling to say.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import combinations
from typing import Literal

from .._engine.cards import KING, Card
from .._engine.family import pile_in_words
from .._engine.layout import has
from .._engine.moves import DRAW, Move
from .._engine.position import Position, is_harmless, pile_of
from .._engine.words import NUMBERS, ranks_counted
from .phrases import as_sentence
from .proofs import REGROUPS, beneath, could_meet, must_go

Habit = Literal[
    "counting", "trapped", "buried", "passed", "spent", "starved", "shallow", "regrouped"
]

# What each is called, and its cure.
HABITS: dict[Habit, tuple[str, str]] = {
    "counting": (
        "Using up a rank",
        "Before you pair a card, count those in the pyramid that still need its rank.",
    ),
    "trapped": (
        "Missing a trapped partner",
        "A card can never pair with one that lies under it. Save it another partner.",
    ),
    "buried": (
        "Burying a card in the waste",
        "Before you draw, see whether the top of the waste can go.",
    ),
    "passed": (
        "Drawing past a pair",
        "Before you draw, see whether the top of the stock can go.",
    ),
    "spent": (
        "Spending the piles too soon",
        "Where a pyramid card would do, keep the pile’s card for a deeper one.",
    ),
    "starved": (
        "Leaving the piles no partners",
        "The piles must go too. Keep partners in the pyramid for them.",
    ),
    "shallow": (
        "Taking the shallow card",
        "Of two partners, take the one that lies over more cards.",
    ),
    "regrouped": (
        "Taking a King too soon",
        "Where a draw turns several cards, a King in the waste holds the groups of the next pass.",
    ),
}

_DRAWN_PAST: dict[Habit, str] = {
    "buried": "buries the {card} in the waste, when it could pair with the {other}",
    "passed": "passes the {card}, when it could pair with the {other}",
}


@dataclass(frozen=True)
class Reason:
    habit: Habit
    # What the move does, to follow its name: "leaves the 2♦ on the waste".
    effect: str
    # Those that it speaks of. Each is in the pyramid or on top of a pile.
    cards: tuple[Card, ...]


@dataclass(frozen=True)
class Objection:
    """A reason against a move that has not been made."""

    text: str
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
    """Return the first of the reasons, as an answer to "Why not that move?"."""
    for move, reason in reasons:
        if reason:
            named = " with ".join(map(position.deal.name_of, move.cards)) or move.kind
            return Objection(f"Why not {named}? {as_sentence(move, reason.effect)}", reason.cards)
    return None


def is_within_pyramid(position: Position, move: Move) -> bool:
    return bool(move.cards) and all(card in position.pyramid for card in move.cards)


def _drawn_past(position: Position, best: Move) -> Reason | None:
    if best.kind != "pair":
        return None
    for habit, text in _DRAWN_PAST.items():
        for card, other in (best.cards, best.cards[::-1]):
            if _fate_of(position, card) == habit:
                name = position.deal.name_of
                return Reason(habit, text.format(card=name(card), other=name(other)), best.cards)
    return None


def _fate_of(position: Position, card: Card) -> Habit | None:
    """What the next draw does to an available card."""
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
                needing = ranks_counted(len(group), KING - taken.value)
                partners = ranks_counted(left, taken.value)
                text = f"leaves {needing} in the pyramid, and {partners} that they can reach"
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
    partners = ("no other partner is", "only one other partner is", "only two others are")[left]
    text = (
        f"makes the {name(card)} {'hard' if left else 'impossible'} to pair, since it is never free"
        f" at the same time as the {' or '.join(map(name, trapped))}, and {partners} left"
    )
    return Reason("trapped", text, (card, *trapped, taken))


def _wrong_twin(position: Position, played: Move, best: Move) -> Reason | None:
    """The better move pairs the same card with another of the same rank."""
    if len({*played.cards} & {*best.cards}) != 1:
        return None
    (used,), (twin,) = {*played.cards} - {*best.cards}, {*best.cards} - {*played.cards}
    one, other = position.deal.name_of(used), position.deal.name_of(twin)
    if twin not in position.pyramid:
        fate = _fate_of(position.play(played), twin)
        if not (fate and must_go(position, twin)):
            return None
        if fate == "buried":
            text = f"leaves the {other} on the waste, where the next draw buries it"
            return Reason("buried", text, (used, twin))
        text = f"leaves the {other} on the stock, where the next draw passes it"
        return Reason("passed", text, (used, twin))
    if used not in position.pyramid:
        pile = pile_in_words(pile_of(position, used) or "")
        text = f"spends the {one} from {pile}, where the {other} in the pyramid would do"
        return Reason("spent", text, (used, twin))
    more, fewer = _lying_under(position, twin), _lying_under(position, used)
    text = f"leaves the {other}, which lies over more cards than the {one} ({more} to {fewer})"
    return Reason("shallow", text, (used, twin)) if more > fewer else None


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
    text = (
        f"leaves {ranks_counted(len(left), taken.value)} in the pyramid, with"
        f" {ranks_counted(needy, KING - taken.value)} in the piles still to pair"
    )
    return Reason("starved", text, (taken, *left))


def _pyramid_ranks(position: Position, move: Move) -> set[int]:
    """None, unless it takes all its cards from the pyramid."""
    return {card.value for card in move.cards} if is_within_pyramid(position, move) else set()


def _shortfall(position: Position, cards: Iterable[Card]) -> int:
    """How many more of these are in the pyramid than there are partners that they can reach."""
    left = [card for card in cards if card in position.pyramid]
    return len(left) - len(_partners_in_reach(position, left)) if left else -len(NUMBERS)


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
