"""What each request does. Importing a module here enters its requests in `REQUESTS`."""

from . import (
    advice,
    challenges,
    deals,
    history,
    play,
    practice,
    result,
    review,
    runs,
    solving,
    today,
    unasked,
)
from .register import REQUESTS

__all__ = [
    "REQUESTS",
    "advice",
    "challenges",
    "deals",
    "history",
    "play",
    "practice",
    "result",
    "review",
    "runs",
    "solving",
    "today",
    "unasked",
]
