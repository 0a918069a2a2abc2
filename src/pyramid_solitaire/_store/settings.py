"""The player's options."""

import re
from dataclasses import dataclass
from typing import Annotated, Literal

from .. import _shapes as shapes
from .._engine.grades import DealKind
from .._engine.rules import Rules

# The look of the table.
Cloth = Literal["nile", "dusk", "sand"]
# A tag such as "de", or nothing to follow the browser. One that this version lacks does that too.
Language = Annotated[str, re.compile("[A-Za-z0-9-]{0,35}")]


@dataclass(frozen=True, kw_only=True)
class Switches:
    reverse_layering: bool = False
    show_timer: bool = True
    show_score: bool = True
    show_ranks: bool = False
    warn_when_lost: bool = False
    fair_hints: bool = False
    sounds: bool = False
    large_print: bool = False
    one_tap: bool = False
    other_hand: bool = False
    # Whether Nile goes dark with the system. Another cloth was chosen on purpose, and stays.
    dark_table: bool = True


@dataclass(frozen=True, kw_only=True)
class Settings(Switches):
    rules: Rules = Rules.CLASSIC
    deal_kind: DealKind = "easy"
    cloth: Cloth = "nile"
    language: Language = ""

    @property
    def keeps_secrets(self) -> bool:
        """Whether nothing that the table says unasked may depend on an unseen card."""
        return self.fair_hints and not self.warn_when_lost

    @classmethod
    def from_json(cls, stored: object) -> "Settings":
        """Missing names take their defaults and unknown ones are ignored, so the set can grow."""
        return shapes.read(cls, stored, "settings", allow_extra=True)
