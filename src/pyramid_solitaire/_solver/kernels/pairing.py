"""The search for a verdict. It branches on who pairs with whom, not on moves.

The eight cards of a family (say the 6s and 7s) pair off in one of 24 ways, and once all six
families are settled `play_out` decides the game. So the order of moves, which is what makes a
move-by-move search large, is never searched. Each node fixes one pair, lets `order` strike out
the pairs that this rules out, and goes on with the card that has the fewest partners left.

The goal may be any set of cards. A line that meets it leaves as many 6s as 7s, so it too extends
to a whole pairing: some of its pairs just never meet.

It is exact unless the talon may still regroup. It then plays an easier game, for `walk.py`.
"""

from itertools import permutations
from typing import Annotated

from ..._engine.layout import DECK_SIZE
from .bits import count, has, lowest, only
from .board import FAMILIES, NOBODY, Board, is_dead_set
from .order import Order, may_pair, pair_up, start_order
from .outcomes import LOST, PAUSED, WON
from .playout import Playout, play_out
from .records import Record, record

# A family's 16 possible pairs are the bits of a 4 by 4 grid: bit 4 * i + j pairs its i-th low
# card with its j-th high card. A matching takes one bit from each row and each column.
EVERY_PAIR = 0xFFFF
MATCHINGS = tuple(
    sum(only((4 * row) + column) for row, column in enumerate(columns))
    for columns in permutations(range(4))
)
PAIRS_OF_MEMBER = (0x000F, 0x00F0, 0x0F00, 0xF000, 0x1111, 0x2222, 0x4444, 0x8888)


@record
class Level(Record):
    order: Order
    unpaired: int
    allowed: Annotated[list[int], FAMILIES]  # The pairs not yet ruled out.
    family: int  # The branch at this level, and its pairs still to try.
    untried: int


@record
class Search(Record):
    nodes: int  # Over all the searches of one task. The root of each counts as one.
    pause_at: int
    is_paused: int
    depth: int
    members: Annotated[list[int], 8 * FAMILIES]  # Each family's four low cards, then its high ones.
    blame: Annotated[list[int], 64]  # How often each card's pairing has failed.
    # The stack is explicit, so that a search can pause.
    levels: Annotated[list[Level], (4 * FAMILIES) + 1]
    playout: Playout


def forget_blame(search: Search) -> None:
    """For another deal. Among searches of much the same cards, blame is worth keeping."""
    for card in range(DECK_SIZE):
        search.blame[card] = 1


def decide(board: Board, search: Search, family: int, pairs: int) -> int:
    """WON or LOST, if `family` may use only these `pairs`. After PAUSED, call again to go on.

    After WON, `search.playout` wins with the pairs of level `search.depth`.
    """
    outcome = PAUSED
    if not search.is_paused:
        if search.nodes >= search.pause_at:
            return PAUSED
        outcome = _start(board, search, family, pairs)
    if outcome == PAUSED:
        outcome = _resume(board, search)
    search.is_paused = 1 if outcome == PAUSED else 0
    return outcome


def wins_with(board: Board, search: Search, matchings: list[int], family: int, pairs: int) -> bool:
    """Whether these six matchings win once `family` takes other `pairs`. If so it is as after WON.

    Call it after `decide` on the same board, and only if the talon is not loose.
    """
    root, search.depth = search.levels[0], 0
    for each in range(FAMILIES):
        root.allowed[each] = matchings[each]
    root.allowed[family] = pairs
    for index in range(4):
        if search.members[(8 * family) + index] == NOBODY and not has(pairs, 5 * index):
            return False
    _list_partners(search, root)
    return play_out(board, search.playout)


def cards_of(search: Search, family: int, pair: int) -> tuple[int, int]:
    low = search.members[(8 * family) + (pair >> 2)]
    high = search.members[(8 * family) + 4 + (pair & 3)]
    return min(low, high), max(low, high)


def _start(board: Board, search: Search, only_family: int, only_pairs: int) -> int:
    root = search.levels[0]
    for family in range(FAMILIES):
        lows, highs = board.of_value[family + 1], board.of_value[12 - family]
        allowed = only_pairs if family == only_family else EVERY_PAIR
        for index in range(4):
            search.members[(8 * family) + index] = lowest(lows) if lows else NOBODY
            search.members[(8 * family) + 4 + index] = lowest(highs) if highs else NOBODY
            if not lows:
                # Cards leave in pairs, so the absent ones can be paired with each other.
                allowed = fixed(allowed, 5 * index)
            lows &= lows - 1
            highs &= highs - 1
        root.allowed[family] = _matchable(allowed)
    for card in range(DECK_SIZE):
        search.playout.partners[card] = only(card)
    search.depth = 0
    search.nodes += 1
    root.unpaired = board.left & ~board.kings
    start_order(board, root.order)
    if not (root.allowed[only_family] and _examine(board, search, root)):
        return LOST
    return PAUSED if root.unpaired else WON


def _resume(board: Board, search: Search) -> int:
    while search.depth >= 0:
        parent = search.levels[search.depth]
        if not parent.untried:
            search.depth -= 1
            continue
        if search.nodes >= search.pause_at:
            return PAUSED
        search.nodes += 1
        family, pair = parent.family, lowest(parent.untried)
        parent.untried &= parent.untried - 1

        search.levels[search.depth + 1] = parent
        level = search.levels[search.depth + 1]
        first, second = cards_of(search, family, pair)
        level.unpaired ^= only(first) | only(second)
        level.allowed[family] = _matchable(fixed(level.allowed[family], pair))
        if not (pair_up(board, level.order, first, second) and _examine(board, search, level)):
            search.blame[first] += 1
            search.blame[second] += 1
            continue
        search.depth += 1
        if not level.unpaired:
            return WON
    return LOST


def cards_in(board: Board, family: int) -> int:
    return board.of_value[family + 1] | board.of_value[12 - family]


def fixed(allowed: int, pair: int) -> int:
    """What stays allowed once `pair` is chosen: its two cards take no other partner."""
    rivals = PAIRS_OF_MEMBER[pair >> 2] | PAIRS_OF_MEMBER[4 + (pair & 3)]
    return allowed & (~rivals | only(pair))


def _matchable(allowed: int) -> int:
    """Every card needs a partner of its own, so a pair that is in no whole matching is out."""
    usable = 0
    for index in range(len(MATCHINGS)):
        usable |= 0 if MATCHINGS[index] & ~allowed else MATCHINGS[index]
    return usable


def _examine(board: Board, search: Search, level: Level) -> bool:
    """Narrow the level's pairs and choose its branch. False if it cannot be won."""
    if is_dead_set(board, level.order.required):
        return False
    for family in range(FAMILIES):
        is_open = level.unpaired & cards_in(board, family)
        if is_open and not _narrow(board, search, level, family):
            return False
    _choose_branch(board, search, level)
    # A forced pair branches nothing, so the playout can wait for the level after it.
    if count(level.untried) == 1:
        return True
    _list_partners(search, level)
    return play_out(board, search.playout)


def _list_partners(search: Search, level: Level) -> None:
    partners = search.playout.partners
    for member in range(8 * FAMILIES):
        partners[search.members[member]] = 0
    for family in range(FAMILIES):
        pairs = level.allowed[family]
        while pairs:
            first, second = cards_of(search, family, lowest(pairs))
            pairs &= pairs - 1
            if first != NOBODY:
                partners[first] |= only(second)
                partners[second] |= only(first)


def _narrow(board: Board, search: Search, level: Level, family: int) -> bool:
    allowed = pairs = level.allowed[family]
    while pairs:
        pair = lowest(pairs)
        pairs &= pairs - 1
        first, second = cards_of(search, family, pair)
        if has(level.unpaired, first):
            allowed ^= 0 if may_pair(board, level.order, first, second) else only(pair)
    if allowed != level.allowed[family]:
        level.allowed[family] = _matchable(allowed)
    return level.allowed[family] != 0


def _choose_branch(board: Board, search: Search, level: Level) -> None:
    """Fail early: take a card with few partners that has often failed before."""
    level.untried = 0
    best_choices, best_blame = 1, 0
    for family in range(FAMILIES):
        if not level.unpaired & cards_in(board, family):
            continue
        for member in range(8):
            card = search.members[(8 * family) + member]
            if has(level.unpaired, card):
                pairs = level.allowed[family] & PAIRS_OF_MEMBER[member]
                choices, blame = count(pairs) - 1, search.blame[card]
                if choices * best_blame < best_choices * blame:
                    best_choices, best_blame = choices, blame
                    level.family, level.untried = family, pairs
                    if not choices:
                        return
