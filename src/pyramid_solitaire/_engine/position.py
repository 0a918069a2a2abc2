"""An immutable position, and the one checked function that gives the next."""

from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple

from .cards import KING, Card
from .deals import Deal, unchecked_deal
from .drawing import board_as_text
from .errors import IllegalMoveError
from .family import FAMILY, Variant, pile_number
from .layout import (
    COVERS,
    DECK_SIZE,
    EVERY_PLACE,
    PYRAMID,
    PYRAMID_SIZE,
    TALON,
    has,
    is_uncovered,
    places_in,
)
from .messages import Message, message
from .moves import DRAW, REDEAL, Move, removal
from .rules import Rules, variant_of
from .score import score_of
from .uncovering import free_places, overlapping_places

Status = Literal["playing", "won", "stuck"]


class Position:
    """Where every card lies. `Position(deal, rules)` is the start; `play` gives the next one."""

    # Cards keep their places in the deal. `_left` has a bit for each card not yet discarded;
    # the stock is those from place `_top` on (52: empty), and the piles hold those before it.
    # A redeal from several piles changes the order, so the places are those of `_laid`.
    __slots__ = ("_deal", "_laid", "_left", "_redeals_used", "_rules", "_top")

    def __init__(self, deal: Deal, rules: Rules = Rules.CLASSIC) -> None:
        if not (isinstance(deal, Deal) and isinstance(rules, Rules)):
            raise TypeError("A position starts from a Deal and Rules.")
        self._deal = self._laid = deal
        self._rules = rules
        self._left = EVERY_PLACE
        self._top = PYRAMID_SIZE if variant_of(rules).draw else DECK_SIZE
        self._redeals_used = 0

    @property
    def deal(self) -> Deal:
        return self._deal

    @property
    def rules(self) -> Rules:
        return self._rules

    @property
    def pyramid(self) -> tuple[Card | None, ...]:
        """The 28 places by rows from the apex; None where the card is gone."""
        cards = self._deal.cards[:PYRAMID_SIZE]
        left = self._left
        return tuple([card if (left >> place) & 1 else None for place, card in enumerate(cards)])

    @property
    def stock(self) -> tuple[Card, ...]:
        """The stock, top card first."""
        return self._cards_at(self._left & TALON & ~self._waste_places())

    @property
    def waste(self) -> tuple[Card, ...]:
        """The waste, top card first. With several piles it is all their cards, the latest first."""
        return self._cards_at(self._waste_places())[::-1]

    @property
    def piles(self) -> tuple[tuple[Card, ...], ...]:
        """Each waste or pile from the left, top card first."""
        dealt, piles = self._waste_places(), variant_of(self._rules).pile_places
        return tuple([self._cards_at(dealt & pile)[::-1] for pile in piles])

    @property
    def discard(self) -> frozenset[Card]:
        return frozenset(self._cards_at(EVERY_PLACE & ~self._left))

    @property
    def remaining(self) -> tuple[Card, ...]:
        """Every card not yet discarded, in the order of this pass."""
        return self._cards_at(self._left)

    @property
    def unseen(self) -> tuple[Card, ...]:
        """The stock cards that have never been face up, in the order they will come."""
        first = self._first_unseen()
        return self._cards_at(self._left >> first << first)

    @property
    def redeals_left(self) -> int | None:
        """None when unlimited."""
        allowed = self._rules.redeals
        return None if allowed is None else allowed - self._redeals_used

    @property
    def available(self) -> tuple[Card, ...]:
        """Uncovered pyramid cards, and the tops of the piles and of a face-up stock."""
        return tuple(map(self._laid.cards.__getitem__, self._available_places()))

    @property
    def score(self) -> int:
        """5 for each pair or King, and a bonus for each emptied row. The most is 1,290."""
        return score_of(self._laid, self._left)

    @property
    def is_won(self) -> bool:
        return not self._left & _GOALS[self._rules.goal]

    @property
    def status(self) -> Status:
        """``"stuck"``: every stock card has been seen, and no draw or redeal brings a removal."""
        if self.is_won:
            return "won"
        is_alive = self._left >> self._first_unseen() or self._can_ever_remove()
        return "playing" if is_alive else "stuck"

    def covering(self, card: str) -> tuple[Card, ...]:
        """The pyramid cards that keep `card` from being available."""
        place = self._deal.place_of(card)
        if place >= PYRAMID_SIZE or is_uncovered(place, self._left, self._rules.open_sides):
            return ()
        return self._cards_at(COVERS[place] & self._left) if has(self._left, place) else ()

    def legal_moves(self) -> list[Move]:
        """Every removal, then the draw or redeal if there is one."""
        if self.is_won:
            return []
        moves = self._removals()
        if turn := self._turn():
            moves.append(turn)
        return moves

    def play(self, move: Move | str) -> "Position":
        """The position after `move`. Raises UnreadableMoveError or IllegalMoveError."""
        return play_line(self, (move if isinstance(move, Move) else Move.parse(move),))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Position) and self._key() == other._key()

    def __hash__(self) -> int:
        return hash((self._left, self._top, self.redeals_left, self._laid.cards[PYRAMID_SIZE:]))

    def __repr__(self) -> str:
        return f"<Position: {self._left.bit_count()} cards left, rules {self._rules}>"

    def __str__(self) -> str:
        return board_as_text(self, with_rules=True)

    def _key(self) -> tuple[object, ...]:
        # With unlimited redeals, one pass after the first is like any other.
        return (
            self._left,
            self._top,
            self.redeals_left,
            self.unseen,
            self._rules,
            self._deal,
            self._laid,
        )

    def _with(self, left: int, top: int, redeals_used: int, laid: Deal | None = None) -> "Position":
        after = object.__new__(Position)
        after._deal, after._laid, after._rules = self._deal, laid or self._laid, self._rules
        after._left, after._top, after._redeals_used = left, top, redeals_used
        return after

    def _first_unseen(self) -> int:
        if self._redeals_used:
            return DECK_SIZE
        return self._top + FAMILY[self._rules.game].is_stock_open

    def _cards_at(self, places: int) -> tuple[Card, ...]:
        return tuple(map(self._laid.cards.__getitem__, places_in(places)))

    def _waste_places(self) -> int:
        return self._left & TALON & ((1 << self._top) - 1)

    def _is_available(self, place: int) -> bool:
        rules = self._rules
        return _is_available(place, self._left, self._top, rules.open_sides, variant_of(rules))

    def _available_places(self) -> list[int]:
        # Strategies come here for every move, so `variant_of` and `_waste_places` are written out.
        left, top, variant = self._left, self._top, FAMILY[self._rules.game]
        places = [*free_places(left & PYRAMID, self._rules.open_sides)]
        dealt = left & TALON & ((1 << top) - 1)
        for pile in variant.pile_places:
            if dealt & pile:
                places.append((dealt & pile).bit_length() - 1)
        if variant.is_stock_open and top < DECK_SIZE:
            places.append(top)
        places.sort()
        return places

    def _turn(self) -> Move | None:
        """The draw or redeal that comes next, if either is legal."""
        if self._top < DECK_SIZE:
            return DRAW
        return None if why_no_redeal(self) else REDEAL

    def _removals(self) -> list[Move]:
        cards, values, places = self._laid.cards, self._laid._values, self._available_places()
        kings, pairs = [], []
        showing = [values[place] for place in places]
        for place in places:
            wanted = KING - values[place]
            if wanted in showing:
                for other in places:
                    if other > place and values[other] == wanted:
                        pairs.append(removal(cards[place], cards[other]))
            elif not wanted:
                kings.append(removal(cards[place]))
        for place, cover in self._overlaps():
            if values[place] + values[cover] == KING:
                pairs.append(removal(cards[place], cards[cover]))
        return kings + pairs

    def _overlaps(self) -> tuple[tuple[int, int], ...]:
        rules = self._rules
        return overlapping_places(self._left & PYRAMID, rules.open_sides) if rules.overlap else ()

    def _can_ever_remove(self) -> bool:
        if self._will_turn_up_a_partner() or self._removals():
            return True
        return any(after._removals() for _, after in turns_from(self))

    def _will_turn_up_a_partner(self) -> bool:
        """Where each card comes up in turn, this mostly saves going through the stock."""
        if FAMILY[self._rules.game].draw != 1:
            return False
        left, values = self._left, self._laid._values
        free = [0, *map(values.__getitem__, free_places(left & PYRAMID, self._rules.open_sides))]
        for place in range(self._top if self.redeals_left == 0 else PYRAMID_SIZE, DECK_SIZE):
            if (left >> place) & 1 and KING - values[place] in free:
                return True
        return False

    def _check_overlap(self, first: int, last: int) -> None:
        """Raise unless the overlap option frees whichever of two places is not available."""
        for place, other in ((first, last), (last, first)):
            if not (self._is_available(place) or (place, other) in self._overlaps()):
                raise IllegalMoveError(_why_unavailable(self, self._laid.cards[place]))


_NO_STOCK = message("This game has no stock.")
_STOCK_NOT_EMPTY = message("A redeal needs an empty stock.")
_NO_REDEAL_LEFT = message("No redeal is left.")
_NOTHING_TO_REDEAL = message("The waste is empty, so there is nothing to redeal.")
_GOALS = {"all": EVERY_PLACE, "pyramid": PYRAMID}


def play_line(start: Position, moves: Iterable[Move]) -> Position:
    """Check each move and make it. The solver's lines come through here, so it is kept lean."""
    left, top, redeals_used = start._left, start._top, start._redeals_used
    places, open_sides = start._laid._places, start._rules.open_sides
    goal, variant = _GOALS[start._rules.goal], variant_of(start._rules)
    draw = variant.draw
    for move in moves:
        if not left & goal:
            raise IllegalMoveError(message("The game is already won."))
        if move._total == KING:
            first, last = places[move.cards[0]], places[move.cards[-1]]
            if not (
                _is_available(first, left, top, open_sides, variant)
                and (last == first or _is_available(last, left, top, open_sides, variant))
            ):
                start._with(left, top, redeals_used)._check_overlap(first, last)
            left ^= (1 << first) | (1 << last)
        elif move.kind == "draw":
            if top == DECK_SIZE:
                raise IllegalMoveError(message("The stock is empty.") if draw else _NO_STOCK)
            top = _after_draw(left, top, draw) if draw > 1 else top + 1
        elif move.kind == "redeal":
            if refusal := why_no_redeal(start._with(left, top, redeals_used)):
                raise IllegalMoveError(refusal)
            if variant.piles > 1:
                start = _gathered(start._with(left, top, redeals_used))
                left, places = start._left, start._laid._places
            top, redeals_used = PYRAMID_SIZE, redeals_used + 1
        else:
            raise IllegalMoveError(_why_not_13(start._deal, *move.cards))
        while top < DECK_SIZE and not (left >> top) & 1:
            top += 1
    return start._with(left, top, redeals_used)


def turns_from(position: Position) -> Iterator[tuple[Move, Position]]:
    """Each draw and redeal with the position after it, until a pass would repeat an earlier one."""
    passes = set()
    while (turn := position._turn()) and not position.is_won:
        position = play_line(position, (turn,))
        if turn is REDEAL:
            if position.stock in passes:
                return
            passes.add(position.stock)
        yield turn, position


def laid_out(deal: Deal, rules: Rules, left: int, top: int) -> Position:
    """With the places in `left` still holding cards, and the stock starting at `top`."""
    stock = left & ~((1 << top) - 1)
    return Position(deal, rules)._with(left, next(places_in(stock), DECK_SIZE), 0)


def under(position: Position, rules: Rules) -> Position:
    """Return the same table under other options of its game, with as many redeals used."""
    start = Position(position._deal, rules)
    return start._with(position._left, position._top, position._redeals_used, position._laid)


class Packed(NamedTuple):
    """A position as sets of places, for the solver. It is no part of the public API."""

    left: int
    # Talon cards from this place on are the stock; those before it, the waste.
    top: int
    goal: int
    cards: tuple[Card, ...]

    def cards_at(self, places: int) -> set[Card]:
        return {self.cards[place] for place in places_in(places)}


def packed(position: Position) -> Packed:
    goal = position._left & _GOALS[position._rules.goal]
    return Packed(position._left, position._top, goal, position._laid.cards)


def is_as_dealt(position: Position) -> bool:
    first_top = PYRAMID_SIZE if variant_of(position._rules).draw else DECK_SIZE
    return (position._left, position._top, position._redeals_used) == (EVERY_PLACE, first_top, 0)


def drawn_from(position: Position) -> tuple[Card, ...]:
    """The cards that a draw would deal."""
    return position.stock[: variant_of(position._rules).draw]


def face_up(position: Position) -> tuple[Card, ...]:
    """The cards of the piles in the order dealt, then the stock's top if it shows."""
    return position.waste[::-1] + position.stock[: variant_of(position._rules).is_stock_open]


def pile_of(position: Position, card: Card) -> str | None:
    """The name of the stock or pile that holds it, if any does."""
    names = ("stock", *variant_of(position._rules).pile_names)
    piles = zip(names, (position.stock, *position.piles), strict=True)
    return next((name for name, pile in piles if card in pile), None)


def is_harmless(position: Position, move: Move) -> bool:
    """Whether it is a King that can go at no cost. Some have to stay, to keep the groups."""
    regroups = variant_of(position._rules).regroups and position.redeals_left != 0
    return move.kind == "king" and (not regroups or move.cards[0] in position.pyramid)


def why_no_redeal(position: Position) -> Message | None:
    if not variant_of(position._rules).draw:
        return _NO_STOCK
    if position._top < DECK_SIZE:
        return _STOCK_NOT_EMPTY
    if position.redeals_left == 0:
        return _NO_REDEAL_LEFT
    if not position._waste_places():
        return _NOTHING_TO_REDEAL
    return None


def _is_available(place: int, left: int, top: int, open_sides: bool, variant: Variant) -> bool:
    if place >= PYRAMID_SIZE:
        if place == top:
            return variant.is_stock_open
        # A pile's top is the last of its cards that has been dealt and is left.
        return (left & variant.lanes[place] & ((1 << top) - 1)) >> place == 1
    if left & COVERS[place] and not is_uncovered(place, left, open_sides):
        return False
    return (left >> place) & 1 == 1


def _after_draw(left: int, top: int, cards: int) -> int:
    while cards and top < DECK_SIZE:
        cards -= (left >> top) & 1
        top += 1
    return top


def _gathered(position: Position) -> Position:
    """With its piles in the order that a redeal gives them, and the cards that are gone behind."""
    stock = [card for pile in position.piles[::-1] for card in pile[::-1]]
    cards = position._laid.cards
    gone = sorted({*cards[PYRAMID_SIZE:]} - {*stock})
    left = (position._left & PYRAMID) | (((1 << len(stock)) - 1) << PYRAMID_SIZE)
    laid = unchecked_deal((*cards[:PYRAMID_SIZE], *stock, *gone), has_suits=True)
    return position._with(left, position._top, position._redeals_used, laid)


def _why_not_13(deal: Deal, *cards: Card) -> Message:
    names = [deal.name_of(card) for card in cards]
    if len(cards) == 1:
        return message("Only a King goes alone, not {card}. A pair is joined by +.", card=names[0])
    total = cards[0].value + cards[1].value
    return message(
        "{one} and {other} make {total}, not 13.", one=names[0], other=names[1], total=total
    )


def _why_unavailable(position: Position, card: Card) -> Message:
    name_of = position.deal.name_of
    name = name_of(card)
    match [name_of(cover) for cover in position.covering(card)]:
        case [one]:
            return message("{card} is covered by {one}.", card=name, one=one)
        case [one, other]:
            return message(
                "{card} is covered by {one} and {other}.", card=name, one=one, other=other
            )
    pile = pile_of(position, card)
    if pile is None:
        return message("{card} is already in the discard.", card=name)
    if pile == "stock" and not variant_of(position._rules).is_stock_open:
        return message("{card} is not face up.", card=name)
    return _not_on_top(name, pile)


def _not_on_top(card: str, pile: str) -> Message:
    if pile == "stock":
        return message("{card} is not on top of the stock.", card=card)
    if pile == "waste":
        return message("{card} is not on top of the waste.", card=card)
    number = pile_number(pile)
    if pile.startswith("waste"):
        return message("{card} is not on top of waste {number}.", card=card, number=number)
    return message("{card} is not on top of pile {number}.", card=card, number=number)
