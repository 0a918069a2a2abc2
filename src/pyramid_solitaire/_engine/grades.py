"""The kinds of deal that a player can ask for. The coach finds them, and the store keeps them."""

from typing import Literal, get_args

Grade = Literal["easy", "medium", "hard"]
DealKind = Literal[Grade, "any"]

GRADES: tuple[Grade, ...] = get_args(Grade)

KIND_TITLES: dict[DealKind, str] = {
    "easy": "Easy",
    "medium": "Medium",
    "hard": "Hard",
    "any": "Any shuffle",
}
