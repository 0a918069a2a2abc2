"""Limits on a search."""

import copy
import math
import sys
import time
from collections.abc import Callable

DEFAULT_SECONDS = 60.0
DEFAULT_MEGABYTES = 700


class OutOfBudgetError(Exception):
    """The search was cancelled, or ran out of time or memory."""


class Budget:
    def __init__(
        self,
        *,
        seconds: float = math.inf,
        megabytes: float = DEFAULT_MEGABYTES,
        is_cancelled: Callable[[], bool] | None = None,
    ) -> None:
        self.megabytes = megabytes
        self._deadline = time.monotonic() + min(seconds, sys.float_info.max)
        self._is_cancelled = is_cancelled

    def within(self, megabytes: float) -> "Budget":
        """The same, with no more memory than this."""
        smaller = copy.copy(self)
        smaller.megabytes = min(self.megabytes, megabytes)
        return smaller

    def is_spent(self) -> bool:
        is_cancelled = self._is_cancelled is not None and self._is_cancelled()
        return is_cancelled or time.monotonic() >= self._deadline

    def check(self) -> None:
        """Raise if the search should stop."""
        if self.is_spent():
            raise OutOfBudgetError
