"""The shapes in which a mode says things to the page."""

from dataclasses import dataclass, field

from .._engine.messages import Message, verbatim

NOTHING = verbatim("")


@dataclass(frozen=True)
class Offer:
    """A button that the page shows beside the message, or on the card that ends a game."""

    label: Message
    # A request that answers with a view, or the name of one of the page's own actions.
    does: str
    body: dict[str, str | int] = field(default_factory=dict)
    is_primary: bool = False
    # What to say once the request is done.
    afterwards: Message | None = None
    # A second line, under the label.
    note: Message | None = None


@dataclass(frozen=True)
class Wording:
    """What the coach says of a game with this objective."""

    lost: Message
    # For a game that was lost before the player's first move.
    hopeless: Message
    rewound: Message
    # When a losing move is tried again, and when the new move is a good one.
    retry: Message
    kept: Message
    # The review's button for the best line, and what is said while that is on show.
    watch: Message
    watching: Message


@dataclass(frozen=True)
class Conclusion:
    """What the card that ends a game says of how it ended."""

    title: Message
    detail: Message
    # Whether to offer a fresh start at the same deal.
    is_worth_retrying: bool = False
    # None unless the objective gives stars.
    stars: int | None = None
    # Of a loss: the one sentence that its card leads with, in place of the figures.
    verdict: Message | None = None
    # Of a loss: after how many of its moves it could last be won. None: it never could.
    rewind_to: int | None = None
