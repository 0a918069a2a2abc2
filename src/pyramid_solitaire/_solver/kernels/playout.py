"""Playing a deal once it is settled who pairs with whom. There is then nothing left to choose.

Removing a card never makes another unavailable, and never uses up a draw. So the player who
makes every removal at the first chance, and draws only when there is none, has by each place in
each pass removed all that any other order of play could have. If that player loses, all do.

That holds in every game on its last pass, and on any pass if a draw is one card. Otherwise a
removal regroups the next pass, so the talon is taken to be loose: with no draw, every card is
available that might ever come up.
"""

from typing import Annotated

from ..._engine.layout import PYRAMID, PYRAMID_SIZE, TALON
from .bits import count, has, highest, lowest, only
from .board import Board, after_draw, after_redeal, pile_tops, stock_top, uncovered, within_reach
from .records import Byte, Record, record

# A step is one of these two, or else the set of cards that go.
DRAW = 0
REDEAL = -1
# No line turns the stock full circle without a removal. Three wastes take longest to come round.
LONGEST_LINE = 2_560

# In a Line, these stand where a card would.
DRAWN, REDEALT = 52, 53


@record
class Playout(Record):
    partners: Annotated[list[int], 64]  # Whom each card may go with. A King goes with itself.
    length: int
    steps: Annotated[list[int], LONGEST_LINE]


@record
class Line(Record):
    """Moves for the driver to read: two cards each, which are the same but for a pair."""

    length: int
    cards: Annotated[list[Byte], 2 * LONGEST_LINE]


def play_out(board: Board, playout: Playout) -> bool:
    """Whether the game is won if a card may go once any of its partners can, or has.

    With one partner each, that is the real game. With more it is an easier one, so a loss stands
    whichever are chosen.
    """
    left, top, redeals = board.left, board.top, board.redeals
    left_at_redeal = length = 0
    ready = fresh = _available(board, left, top)
    while left & board.goal:
        step = _removals(board, playout, left, ready, fresh)
        if board.held and not step:
            step = _last_removal(board, playout, left, ready)
        if step:
            left ^= step
            ready = fresh = _available(board, left, top)
        elif board.loose:
            return False
        else:
            if stock_top(left, top):
                top, step = after_draw(board, left, top), DRAW
            # A whole pass that removed nothing would only repeat itself.
            elif redeals != 0 and left & TALON and left != left_at_redeal:
                top, step, left_at_redeal = PYRAMID_SIZE, REDEAL, left
                redeals = after_redeal(redeals)
            else:
                return False
            # Nothing could go before the turn, so only a card just turned up can change that.
            tops = pile_tops(board, left, top)
            fresh = stock_top(left, top) if board.is_stock_open else tops
            ready = (ready & PYRAMID) | tops
        playout.steps[length] = step
        length += 1
    playout.length = length
    return True


def _available(board: Board, left: int, top: int) -> int:
    tops = pile_tops(board, left, top)
    if board.loose:
        tops |= left & (_might_come_up(board, left) if board.piles == 1 else TALON)
    return uncovered(board, left) | tops


def _might_come_up(board: Board, left: int) -> int:
    """With one pile: a card is on top only at the end of a draw, or once the next one has gone."""
    cards, found = board.left & TALON, 0
    before = gone = in_stock = previous = 0
    while cards:
        card = cards & -cards
        cards ^= card
        in_stock += 1 if card >= only(board.top) else 0
        before += 1
        # Each earlier card that has gone may have moved it one place forward.
        ends_a_draw = before % board.draw <= gone or (in_stock > 0 and in_stock % board.draw == 0)
        found |= card if ends_a_draw or not cards else 0
        if not card & left:
            found, gone = found | previous, gone + 1
        previous = card
    return found


def _removals(board: Board, playout: Playout, left: int, ready: int, cards: int) -> int:
    """Those of `cards` that can go, with their partners."""
    gone, cards = 0, cards & ~board.held
    while cards:
        card = lowest(cards)
        cards &= cards - 1
        partners = playout.partners[card] & (within_reach(board, left, ready, card) | ~left)
        partners &= ~board.held
        gone |= (partners & left) | (only(card) if partners else 0)
    return gone


def _last_removal(board: Board, playout: Playout, left: int, ready: int) -> int:
    """The held card and its partner, if they can go and are all that the goal still needs."""
    held, rest = lowest(board.held), left & board.goal & ~board.held
    partners = playout.partners[held]
    mates = partners & (within_reach(board, left, ready, held) | ~left) if has(ready, held) else 0
    covers = partners & ready if board.overlap else 0
    while covers:
        if has(within_reach(board, left, ready, lowest(covers)), held):
            mates |= covers & -covers
        covers &= covers - 1
    if not mates or count(rest) > 1 or rest & ~mates:
        return 0
    return board.held | (mates & left)


def append_playout(board: Board, playout: Playout, line: Line) -> None:
    """The moves of a won playout in which each card had one partner."""
    goal = board.goal
    for index in range(playout.length):
        step = playout.steps[index]
        if step <= DRAW:
            append_move(line, step)
        # One step may hold several removals, and the last may hold more than the goal needs.
        while step > 0 and goal:
            gone = (step & -step) | playout.partners[lowest(step)]
            step, goal = step ^ gone, goal & ~gone
            append_move(line, gone)


def append_move(line: Line, step: int) -> None:
    write_move(line, line.length, step)
    line.length += 1


def write_move(line: Line, index: int, step: int) -> None:
    turn = DRAWN if step == DRAW else REDEALT
    line.cards[2 * index] = lowest(step) if step > DRAW else turn
    line.cards[(2 * index) + 1] = highest(step) if step > DRAW else turn
