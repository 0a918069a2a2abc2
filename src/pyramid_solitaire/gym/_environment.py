"""One game at a time, by Gymnasium's protocol."""

from typing import Any, Literal, SupportsIndex

import gymnasium
import numpy as np

from .._engine.deals import MAX_DEAL_NUMBER, as_deal
from .._engine.errors import PyramidError, quoted
from .._engine.moves import Move
from .._engine.player_view import PlayerView
from .._engine.position import Position
from .._engine.rules import Rules, as_rules
from .._engine.score import MOST_POINTS
from ._encoding import HIGHEST, Numbers, action_count, legal_actions, mask_of, observation_of

# Illegal actions count too, so that an agent that ignores the mask still comes to an end.
MOST_STEPS = 1_000


class PyramidEnv(gymnasium.Env[Numbers, SupportsIndex]):
    """A game under `rules`. The reward is the share of a perfect score gained, or 1 for a win."""

    metadata = {"render_modes": ["ansi", "human"], "render_fps": 2}  # noqa: RUF012

    def __init__(
        self,
        rules: Rules | str = Rules.CLASSIC,
        reward: Literal["score", "win"] = "score",
        render_mode: str | None = None,
    ) -> None:
        if reward not in ("score", "win"):
            raise PyramidError(f"The reward is score or win, not {quoted(reward)}.")
        self.rules, self.render_mode = as_rules(rules), render_mode
        self.observation_space = gymnasium.spaces.Box(0, HIGHEST, dtype=np.int8)
        self.action_space = gymnasium.spaces.Discrete(action_count(self.rules))
        self._rewards_score = reward == "score"
        self._position: Position | None = None
        self._steps = 0

    @property
    def view(self) -> PlayerView:
        """What the player can see."""
        self._begun()
        return self._view

    def legal_actions(self) -> dict[int, Move]:
        """Return each legal action with the move that it makes."""
        self._begun()
        return dict(self._legal)

    def action_masks(self) -> Numbers:
        """Return 1 for each legal action and 0 for every other."""
        return mask_of(self.legal_actions(), self.rules)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Numbers, dict[str, Any]]:
        """Deal at random, or deal ``options["deal"]``, which is a Deal or a number."""
        super().reset(seed=seed)
        if unknown := sorted({*(options or ())} - {"deal"}):
            raise PyramidError(f"The only option of reset is deal, not {quoted(unknown[0])}.")
        deal = (options or {}).get("deal")
        self._show(self._random_start() if deal is None else Position(as_deal(deal), self.rules))
        self._steps = 0
        return observation_of(self._view), self._info()

    def step(self, action: SupportsIndex) -> tuple[Numbers, float, bool, bool, dict[str, Any]]:
        """Make the action's move. An illegal action changes nothing."""
        before = after = self._begun()
        if move := self._legal.get(int(action)):
            self._show(after := before.play(move))
        self._steps += 1
        is_truncated = not self._is_over and self._steps >= MOST_STEPS
        reward = self._worth(after) - self._worth(before) if move and move.cards else 0.0
        return observation_of(self._view), reward, self._is_over, is_truncated, self._info()

    def render(self) -> Any:
        if self.render_mode == "human":
            print(self.view, end="\n\n")
        return str(self.view) if self.render_mode == "ansi" else None

    def _begun(self) -> Position:
        if self._position is None:
            raise gymnasium.error.ResetNeeded("Call reset first.")
        return self._position

    def _random_start(self) -> Position:
        # A rare deal of Giza has no move at all, and an episode needs a step.
        while True:
            number = int(self.np_random.integers(1, MAX_DEAL_NUMBER, endpoint=True))
            if (start := Position(as_deal(number), self.rules)).status == "playing":
                return start

    def _show(self, position: Position) -> None:
        self._position, self._view = position, PlayerView(position)
        self._is_over = position.status != "playing"
        self._legal = {} if self._is_over else legal_actions(self._view)
        if self.render_mode == "human":
            self.render()

    def _worth(self, position: Position) -> float:
        return position.score / MOST_POINTS if self._rewards_score else float(position.is_won)

    def _info(self) -> dict[str, Any]:
        position = self._begun()
        return {"action_mask": self.action_masks(), "score": position.score, "won": position.is_won}
