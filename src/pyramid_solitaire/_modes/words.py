"""The shapes in which a mode says things to the page."""

from dataclasses import dataclass, field


@dataclass(frozen=True)
class Offer:
    """A button that the page shows beside the message, or on the card that ends a game."""

    label: str
    # A request that answers with a view, or the name of one of the page's own buttons.
    does: str
    body: dict[str, str | int] = field(default_factory=dict)
    is_primary: bool = False


@dataclass(frozen=True)
class Wording:
    """What the page says of a game with this objective."""

    noun: str
    lost: str
    # For a game that was lost before the player's first move.
    hopeless: str
    rewound: str
    retry: str
    kept: str
    watch: str
    watching: str


@dataclass(frozen=True)
class Conclusion:
    """What the card that ends a game says of how it ended."""

    title: str
    sentences: list[str]
    is_worth_retrying: bool
    # None unless the objective gives stars.
    stars: int | None = None
