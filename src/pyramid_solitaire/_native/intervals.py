"""How far a figure from a sample can be trusted."""

import math

_Z_95 = 1.959964


def wilson_interval(successes: int, trials: int) -> tuple[float, float]:
    """Return the 95% interval of a share."""
    if not trials:
        return 0.0, 1.0
    centre = successes + _Z_95**2 / 2
    spread = _Z_95 * math.sqrt(successes * (trials - successes) / trials + _Z_95**2 / 4)
    weight = trials + _Z_95**2
    low, high = (centre - spread) / weight, (centre + spread) / weight
    return low if successes else 0.0, high if successes < trials else 1.0


def paired_interval(gains: int, losses: int, trials: int) -> tuple[float, float]:
    """Return Bonett and Price's 95% interval for a difference between paired shares."""
    gained, lost = (gains + 1) / (trials + 2), (losses + 1) / (trials + 2)
    spread = _Z_95 * math.sqrt((gained + lost - (gained - lost) ** 2) / (trials + 2))
    return max(gained - lost - spread, -1.0), min(gained - lost + spread, 1.0)


def sign_test(gains: int, losses: int) -> float:
    """Return the chance that tossed coins would split so unevenly: McNemar's exact test."""
    tosses = gains + losses
    scale = math.lgamma(tosses + 1) - (tosses * math.log(2))
    tail = math.fsum(
        math.exp(scale - math.lgamma(heads + 1) - math.lgamma(tosses - heads + 1))
        for heads in range(min(gains, losses) + 1)
    )
    return min(2 * tail, 1.0)
