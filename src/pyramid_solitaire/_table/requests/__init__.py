"""What each request does. Importing a module here enters its requests in `REQUESTS`."""

from . import advice, deals, history, play, practice, result, review
from .register import REQUESTS

__all__ = ["REQUESTS", "advice", "deals", "history", "play", "practice", "result", "review"]
