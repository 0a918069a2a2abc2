"""The exact chance of winning without a look into the stock, by expectation over what turns up."""

from collections import Counter
from collections.abc import Callable, Iterator
from fractions import Fraction

from pyramid_solitaire import Deal, Move, Position
from pyramid_solitaire._coach.hints import moves_by_appeal
from pyramid_solitaire._coach.odds import FOR_WEIGHING
from pyramid_solitaire._engine.position import is_harmless, laid_out, packed
from pyramid_solitaire._solver.searcher import Searcher

Player = Callable[[Position], Move | None]


class BlindPlay:
    """For the positions that follow from one on its first pass, where a draw turns one card."""

    def __init__(self, searcher: Searcher) -> None:
        self._searcher = searcher
        self._chances: dict[tuple[object, ...], Fraction] = {}
        self._bounds: dict[tuple[object, ...], list[Fraction]] = {}

    def with_hindsight(self, position: Position) -> dict[Move, Fraction]:
        """Return the share of the orders that each move leaves winnable. Nobody wins more."""
        key, moves = _known(position), moves_by_appeal(position)
        if key not in self._bounds:
            hidden = position.unseen
            odds = self._searcher.odds_over(position, hidden, FOR_WEIGHING, moves, is_exact=True)
            self._bounds[key] = [Fraction(odds.wins(move), odds.orders) for move in moves]
        return dict(zip(moves, self._bounds[key], strict=True))

    def chance(self, position: Position, player: Player | None = None) -> Fraction:
        """Return the chance of winning by the best moves, or by `player`'s until all is known."""
        key = player, _known(position)
        if key not in self._chances:
            self._chances[key] = self._worked_out(position, player)
        return self._chances[key]

    def _worked_out(self, position: Position, player: Player | None) -> Fraction:
        if position.is_won or len({card.value for card in position.unseen}) <= 1:
            return Fraction(self._searcher.can_win(position))
        first, *others = moves_by_appeal(position)
        if not others or is_harmless(position, first):
            return self._after(position, first, player)
        bounds, best = self.with_hindsight(position), Fraction(0)
        if player and any(bounds.values()):
            return self._after(position, player(position) or first, player)
        for move in sorted(bounds, key=bounds.__getitem__, reverse=True):
            if bounds[move] > best:
                best = max(best, self._after(position, move, None))
        return best

    def _after(self, position: Position, move: Move, player: Player | None) -> Fraction:
        outcomes = _outcomes(position, move)
        return sum((share * self.chance(after, player) for share, after in outcomes), Fraction(0))


def _outcomes(position: Position, move: Move) -> Iterator[tuple[Fraction, Position]]:
    """Yield what can come of a move, with its chance: one position for each rank turned up."""
    after, unseen, now = position.play(move), position.unseen, packed(position)
    if len(after.unseen) == len(unseen):
        yield Fraction(1), after
        return
    for value, copies in Counter(card.value for card in unseen).items():
        order = sorted(unseen, key=lambda card: card.value != value)
        moved = dict(zip(unseen, order, strict=True))
        deal = Deal(moved.get(card, card) for card in now.cards)
        twin = laid_out(deal, position.rules, now.left, now.top)
        yield Fraction(copies, len(unseen)), twin.play(move)


def _known(position: Position) -> tuple[object, ...]:
    """Suits make no difference, so positions that differ only in them share their figures."""
    face_up = position.stock[: len(position.stock) - len(position.unseen)]
    parts = (position.waste, face_up, sorted(position.unseen))
    return position.pyramid, *(tuple(card.value for card in part) for part in parts)
