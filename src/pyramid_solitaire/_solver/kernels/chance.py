"""Random numbers that are the same on every machine: Park and Miller's minimal standard."""

SEED = 1


def next_chance(chance: int) -> int:
    return (chance * 48271) % 2147483647
