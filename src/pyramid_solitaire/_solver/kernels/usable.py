"""Filling an `Estimate`: which of each family's matchings some win uses."""

from ..._engine.layout import DECK_SIZE, TALON
from .bits import count, has, highest, lowest, only
from .board import FAMILIES, NOBODY, Board
from .estimate import BYTES, CUTS, HOPELESS, STATES, Estimate
from .outcomes import PAUSED, WON
from .pairing import EVERY_PAIR, MATCHINGS, Search, cards_in, cards_of, decide, fixed, wins_with


def start_estimate(estimate: Estimate) -> None:
    estimate.asked = 0
    for family in range(FAMILIES):
        estimate.used[family] = estimate.seen[family] = estimate.refuted[family] = 0
    for card in range(DECK_SIZE):
        estimate.family_bit[card] = 0
    for at in range(STATES):
        estimate.removals[at] = estimate.furthest[at] = HOPELESS
        estimate.pairs[at] = estimate.matchings[at] = 0


def fill_estimate(board: Board, search: Search, estimate: Estimate) -> bool:
    """Ask of each matching whether some win uses it: the rest are dead ends. False if paused."""
    while estimate.asked < FAMILIES * len(MATCHINGS):
        family, index = divmod(estimate.asked, len(MATCHINGS))
        matching = MATCHINGS[index]
        if has(estimate.used[family], index) or matching & estimate.refuted[family]:
            estimate.asked += 1
            continue
        # One playout often shows a win that a search would take twenty to find.
        may_try = estimate.used[0] != 0 and not (board.loose or search.is_paused)
        if may_try and wins_with(board, search, estimate.last_win, family, matching):
            _admit_win(board, search, estimate)
            continue
        # Mostly a single pair is at fault, and ruling that out answers for six matchings.
        new = matching & ~estimate.seen[family]
        outcome = decide(board, search, family, fixed(EVERY_PAIR, lowest(new)) if new else matching)
        if outcome == PAUSED:
            return False
        if outcome == WON:
            _admit_win(board, search, estimate)
        else:
            estimate.refuted[family] |= new & -new
            estimate.asked += 1
    _index_bytes(estimate)
    return True


def _index_bytes(estimate: Estimate) -> None:
    for byte in range(BYTES):
        for cards in range(1, 256):
            others = estimate.of_byte[(256 * byte) + (cards & (cards - 1))]
            estimate.of_byte[(256 * byte) + cards] = (
                others | estimate.family_bit[(8 * byte) + lowest(cards)]
            )


def _admit_win(board: Board, search: Search, estimate: Estimate) -> None:
    """Add the six matchings of the win just found to the tables."""
    for family in range(FAMILIES):
        for member in range(8 * family, 8 * (family + 1)):
            if search.members[member] != NOBODY:
                estimate.family_bit[search.members[member]] = only(member)
        pairs = matching = search.levels[search.depth].allowed[family]
        estimate.last_win[family], index = matching, 0
        while MATCHINGS[index] != matching:
            index += 1
        if has(estimate.used[family], index):
            continue
        estimate.used[family] |= only(index)
        estimate.seen[family] |= matching
        while True:  # Over every subset of the matching: the pairs not yet removed.
            _admit_state(board, search, estimate, family, pairs, index)
            if not pairs:
                break
            pairs = (pairs - 1) & matching


def _admit_state(
    board: Board, search: Search, estimate: Estimate, family: int, pairs: int, index: int
) -> None:
    state = needed = 0
    rest = pairs
    while rest:
        pair = lowest(rest)
        rest &= rest - 1
        first, second = cards_of(search, family, pair)
        if first == NOBODY:
            return
        state |= only(pair >> 2) | only(4 + (pair & 3))
        if has(board.goal, first) or has(board.goal, second):
            needed |= only(second)
    at = (256 * family) + state
    is_first = estimate.removals[at] == HOPELESS
    estimate.pairs[at] |= pairs
    estimate.matchings[at] |= only(index)
    estimate.removals[at] = min(estimate.removals[at], count(needed))
    stock = cards_in(board, family)
    for cut in range(CUTS * at, CUTS * (at + 1)):
        unstocked = count(needed & ~stock)
        estimate.unstocked[cut] = unstocked if is_first else min(estimate.unstocked[cut], unstocked)
        stock &= stock - 1
    estimate.furthest[at] = min(estimate.furthest[at], highest((needed & TALON) | 1))
