"""The options that change what is legal."""

from dataclasses import dataclass
from typing import ClassVar, Literal, cast

from .errors import RulesError, quoted

Goal = Literal["all", "pyramid"]

REDEAL_CHOICES = {"0": 0, "1": 1, "2": 2, "3": 3, "4": 4, "unlimited": None}


@dataclass(frozen=True, kw_only=True, slots=True)
class Rules:
    """A rule set. The defaults are Classic; ``redeals=None`` means unlimited."""

    redeals: int | None = 0
    goal: Goal = "all"
    overlap: bool = False
    open_sides: bool = False

    CLASSIC: ClassVar["Rules"]
    THREE_PASSES: ClassVar["Rules"]
    RELAXED: ClassVar["Rules"]

    def __post_init__(self) -> None:
        if self.redeals is not None and not (type(self.redeals) is int and 0 <= self.redeals <= 4):
            raise RulesError(
                f"Redeals must be 0 to 4, or None for unlimited, not {quoted(self.redeals)}."
            )
        if self.goal not in ("all", "pyramid"):
            raise RulesError(f"The goal must be all or pyramid, not {quoted(self.goal)}.")
        if not (isinstance(self.overlap, bool) and isinstance(self.open_sides, bool)):
            raise RulesError("Overlap and open sides must each be True or False.")

    @classmethod
    def parse(cls, name: str) -> "Rules":
        """Read what `str` writes: ``redeals/goal[/overlap][/open-sides]``."""
        if not isinstance(name, str):
            raise RulesError(f"A rule set's name is text, such as 2/pyramid, not {quoted(name)}.")
        redeals, goal, *switches = name.split("/") if "/" in name else (name, "")
        for switch in switches:
            if switch not in ("overlap", "open-sides"):
                raise RulesError(f"{quoted(switch)} is not a rule option.")
        return rules_from_text(redeals, goal, "overlap" in switches, "open-sides" in switches)

    def __str__(self) -> str:
        # Stored games and the daily deal's seed depend on this exact spelling.
        switches = {"overlap": self.overlap, "open-sides": self.open_sides}
        return "/".join(
            [redeals_name(self), self.goal, *(name for name, on in switches.items() if on)]
        )


Rules.CLASSIC = Rules()
Rules.THREE_PASSES = Rules(redeals=2)
Rules.RELAXED = Rules(redeals=2, goal="pyramid")

PRESETS = {"Classic": Rules.CLASSIC, "Three passes": Rules.THREE_PASSES, "Relaxed": Rules.RELAXED}


def redeals_name(rules: Rules) -> str:
    return "unlimited" if rules.redeals is None else str(rules.redeals)


def rules_from_text(redeals: str, goal: str, overlap: bool, open_sides: bool) -> Rules:
    if redeals not in REDEAL_CHOICES:
        raise RulesError(f"Redeals must be 0, 1, 2, 3, 4 or unlimited, not {quoted(redeals)}.")
    return Rules(
        redeals=REDEAL_CHOICES[redeals],
        goal=cast(Goal, goal),
        overlap=overlap,
        open_sides=open_sides,
    )


def rules_title(rules: Rules) -> str:
    """The rule set as a player would name it."""
    for title, preset in PRESETS.items():
        if rules == preset:
            return title
    redeals = {None: "Unlimited redeals", 0: "No redeals", 1: "1 redeal"}
    parts = {
        redeals.get(rules.redeals, f"{rules.redeals} redeals"): True,
        "pyramid only": rules.goal == "pyramid",
        "overlap": rules.overlap,
        "open sides": rules.open_sides,
    }
    return ", ".join(part for part, applies in parts.items() if applies)
