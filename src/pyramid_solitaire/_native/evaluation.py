"""What a strategy's games came to, and how two strategies compare."""

from dataclasses import dataclass, field

from .._engine.deals import Deal, as_deal
from .._engine.errors import PyramidError
from .intervals import paired_interval, sign_test, wilson_interval


@dataclass(frozen=True, kw_only=True)
class Comparison:
    """Two strategies on the same deals. Only a deal that one alone won tells them apart."""

    played: int
    only_first: int
    only_second: int

    @property
    def difference(self) -> float:
        """The first's win rate less the second's."""
        return (self.only_first - self.only_second) / self.played

    @property
    def interval(self) -> tuple[float, float]:
        """The 95% interval of the difference."""
        return paired_interval(self.only_first, self.only_second, self.played)

    @property
    def p_value(self) -> float:
        """The chance that two equally good strategies would differ by as much."""
        return sign_test(self.only_first, self.only_second)

    def __str__(self) -> str:
        low, high = self.interval
        return (
            f"Only the first won {self.only_first:,}, and only the second {self.only_second:,}.\n"
            f"Difference {self.difference:+.1%} (95% interval {low:+.1%} to {high:+.1%})."
        )


@dataclass(frozen=True, kw_only=True)
class Evaluation:
    """How a strategy fared. `deals` are as they were given, and `wins` has one answer for each."""

    played: int
    won: int
    # How many of the deals a player who knew every card could win.
    winnable: int
    mean_score: float
    deals: tuple[Deal | int, ...] = field(repr=False)
    wins: tuple[bool, ...] = field(repr=False)

    @property
    def win_rate(self) -> float:
        return self.won / self.played

    @property
    def interval(self) -> tuple[float, float]:
        """The 95% interval of the win rate."""
        return wilson_interval(self.won, self.played)

    @property
    def share_of_winnable(self) -> float | None:
        """The share of the winnable deals that were won, or None if no deal was winnable."""
        return self.won / self.winnable if self.winnable else None

    @property
    def lost(self) -> tuple[Deal | int, ...]:
        """The deals that were not won, as they were given."""
        return tuple(deal for deal, won in zip(self.deals, self.wins, strict=True) if not won)

    def compare(self, other: "Evaluation") -> Comparison:
        """Compare deal by deal with another result on the same deals."""
        if not isinstance(other, Evaluation):
            raise TypeError("compare takes another result of evaluate.")
        if self.played != other.played or not all(map(_is_same, self.deals, other.deals)):
            raise PyramidError("Results can be compared only on the same deals, in the same order.")
        pairs = list(zip(self.wins, other.wins, strict=True))
        return Comparison(
            played=self.played,
            only_first=pairs.count((True, False)),
            only_second=pairs.count((False, True)),
        )

    def __str__(self) -> str:
        low, high = self.interval
        share = self.share_of_winnable
        of_winnable = "" if share is None else f", {share:.1%} of the {self.winnable:,} winnable"
        return (
            f"Won {self.won:,} of {self.played:,}{of_winnable}. Mean score {self.mean_score:.0f}.\n"
            f"Win rate {self.win_rate:.1%} (95% interval {low:.1%} to {high:.1%})."
        )


def _is_same(one: Deal | int, other: Deal | int) -> bool:
    return one == other or as_deal(one) == as_deal(other)
