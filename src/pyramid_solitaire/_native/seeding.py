"""Random generators that a strategy draws on. Each is seeded afresh for each game."""

import random
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Any

# It is behind `random.choice` and the rest.
SHARED: random.Random = random.seed.__self__  # type: ignore[attr-defined]


def is_generator(value: object) -> bool:
    numpy = sys.modules.get("numpy.random")
    kinds = (random.Random, numpy.Generator, numpy.RandomState) if numpy else (random.Random,)
    return type(value) in kinds


class Seeder:
    """Seeds the shared generators, and a strategy's `own`, whose first seeds still count."""

    def __init__(self, own: Iterable[Any] = ()) -> None:
        self._own = [(generator, generator.random()) for generator in own]

    def seed(self, game: str) -> None:
        random.seed(game)
        if numpy := sys.modules.get("numpy"):
            numpy.random.seed(_number(game))
        for generator, first in self._own:
            seed = _number(f"{first} {game}")
            if hasattr(generator, "seed"):
                generator.seed(seed)
            else:
                generator.bit_generator.state = type(generator.bit_generator)(seed).state


def _number(text: str) -> int:
    return random.Random(f"seed {text}").getrandbits(32)


@contextmanager
def shared_states_kept() -> Iterator[None]:
    numpy = sys.modules.get("numpy")
    state, numpy_state = random.getstate(), numpy and numpy.random.get_state()
    try:
        yield
    finally:
        random.setstate(state)
        if numpy:
            numpy.random.set_state(numpy_state)
