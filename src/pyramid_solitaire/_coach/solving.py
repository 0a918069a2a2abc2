"""Help for a game that is played somewhere else."""

import math
from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass, replace
from itertools import product
from typing import Literal

from .._engine.cards import Card
from .._engine.family import Goal
from .._engine.messages import Message, plural
from .._engine.moves import Move
from .._engine.position import Position, is_as_dealt, under
from .._engine.rules import PRESETS, Rules, variant_of
from .._engine.words import counted, percent
from .._solver.searcher import Effort, Odds, Searcher
from .._solver.short_lines import short_line
from .choosing import best_blind_move, blind_moves

_EFFORT = Effort(orders=10_000, winnable_orders=1_000, nodes=300_000, is_race=True)
# Up to eight unknown cards, unless all differ in rank.
_MOST_ORDERS_TO_LIST = 25_000
_USUAL_REDEALS = 2

Verdict = Literal["winnable", "unwinnable", "unknown"]


@dataclass(frozen=True)
class Guess:
    # "unknown" unless every order of the unknown cards agrees.
    verdict: Verdict
    # None if there is no move.
    move: Move | None
    # The share of those orders that can be won.
    chance: float
    sentence: Message


@dataclass(frozen=True)
class Gentler:
    rules: Rules
    more_redeals: int
    # Whether the goal changes to the pyramid alone.
    has_lesser_goal: bool

    @property
    def in_words(self) -> str:
        """Say for the command line how the rules differ, to follow "It could be won"."""
        changes = [f"with {counted(self.more_redeals, 'more redeal')}"] if self.more_redeals else []
        changes += ["if only the pyramid had to go"] if self.has_lesser_goal else []
        return ", ".join(changes)


def guess(searcher: Searcher, position: Position, hidden: Collection[Card]) -> Guess:
    """Find the fair move, when the `hidden` cards may lie in any order."""

    def recount(later: Position, onward: list[Move]) -> Odds:
        return searcher.odds_over(later, hidden, odds.same_orders(), onward, is_exact=odds.is_exact)

    moves, twins = blind_moves(position, hidden), Counter(card.value for card in hidden).values()
    orders = math.factorial(len(hidden)) // math.prod(map(math.factorial, twins))
    odds = searcher.odds_over(
        position, hidden, _EFFORT, moves, is_exact=orders <= _MOST_ORDERS_TO_LIST
    )
    move = best_blind_move(position, hidden, odds, recount) if moves else None
    chance = odds.share()
    if chance == 1 and (odds.is_exact or _is_won_without(searcher, position, hidden)):
        sentence = plural(
            "It can be won, however the {count} unknown card lies.",
            "It can be won, however the {count} unknown cards lie.",
            len(hidden),
        )
        return Guess("winnable", move, chance, sentence)
    if chance == 0 and odds.is_exact:
        sentence = plural(
            "It cannot be won, however the {count} unknown card lies.",
            "It cannot be won, however the {count} unknown cards lie.",
            len(hidden),
        )
        return Guess("unwinnable", move, chance, sentence)
    sentence = plural(
        "With {count} unknown card, the chances are {percent}.",
        "With {count} unknown cards, the chances are {percent}.",
        len(hidden),
        percent=percent(odds.likely_share()),
    )
    return Guess("unknown", move, chance, sentence)


def gentler_preset(searcher: Searcher, start: Position) -> str | None:
    """Return the key in PRESETS of the first under which an unwinnable deal can be won."""
    if not is_as_dealt(start):
        return None
    for preset, rules in PRESETS.items():
        if rules.game == start.rules.game and searcher.can_win(Position(start.deal, rules)):
            return preset
    return None


def gentler_rules(searcher: Searcher, position: Position) -> Gentler | None:
    """Return the least change, up to Relaxed's rules, under which a game begun can be won."""
    rules, variant = position.rules, variant_of(position.rules)
    own = rules.redeals
    counts = [own] if own is None or not variant.draw else range(own, max(own, _USUAL_REDEALS) + 1)
    goals: list[Goal] = [rules.goal, "pyramid"] if variant.has_options else [rules.goal]
    for redeals, goal in product(counts, dict.fromkeys(goals)):
        other = replace(rules, redeals=redeals, goal=goal)
        if other != rules and searcher.can_win(under(position, other)):
            return Gentler(other, (redeals or 0) - (own or 0), goal != rules.goal)
    return None


def _is_won_without(searcher: Searcher, position: Position, hidden: Collection[Card]) -> bool:
    """Whatever they are, they then lie in the same places at each move of that win."""
    line = short_line(searcher, position)
    return line is not None and not any(
        card in hidden for move in line.moves for card in move.cards
    )
