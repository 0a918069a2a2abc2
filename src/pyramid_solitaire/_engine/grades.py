"""The kinds of deal that a player can ask for. The coach finds them, and the store keeps them."""

from typing import Literal, get_args

from .messages import Message, message

Grade = Literal["easy", "medium", "hard"]
DealKind = Literal[Grade, "any"]

GRADES: tuple[Grade, ...] = get_args(Grade)

KIND_TITLES: dict[DealKind, Message] = {
    # Translators: How hard a deal is.
    "easy": message("Easy"),
    # Translators: How hard a deal is.
    "medium": message("Medium"),
    # Translators: How hard a deal is.
    "hard": message("Hard"),
    "any": message("Any shuffle"),
}
