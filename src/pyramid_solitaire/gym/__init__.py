"""Pyramid for Gymnasium: ``gymnasium.make("pyramid_solitaire.gym:Pyramid-v0", rules="relaxed")``.

It needs the `gym` extra. The names in `__all__` are its public API.
"""

import gymnasium

from ._encoding import as_strategy
from ._environment import PyramidEnv

__all__ = ["PyramidEnv", "as_strategy"]

# With no wrapper, which would hide `action_masks`. The environment keeps order and time itself.
gymnasium.register(
    "Pyramid-v0", f"{__name__}:PyramidEnv", order_enforce=False, disable_env_checker=True
)
