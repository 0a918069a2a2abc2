"""The options that change what is legal."""

from dataclasses import dataclass
from typing import Any, ClassVar, cast

from .errors import RulesError, quoted
from .family import FAMILY, GameName, Goal, Variant

REDEAL_CHOICES = {"0": 0, "1": 1, "2": 2, "3": 3, "4": 4, "unlimited": None}

# Stands for whatever the game has.
_ITS_OWN: Any = ...
_NO_OPTIONS = "Goal, overlap and open sides are options of Pyramid alone, not of {title}."


@dataclass(frozen=True, kw_only=True, slots=True)
class Rules:
    """A rule set. What is left out is the game's own; ``redeals=None`` means unlimited."""

    redeals: int | None = _ITS_OWN
    goal: Goal = _ITS_OWN
    overlap: bool = _ITS_OWN
    open_sides: bool = False
    game: GameName = "pyramid"

    CLASSIC: ClassVar["Rules"]
    THREE_PASSES: ClassVar["Rules"]
    RELAXED: ClassVar["Rules"]

    def __post_init__(self) -> None:
        variant = _variant_named(self.game)
        for name in ("redeals", "goal", "overlap"):
            if getattr(self, name) is _ITS_OWN:
                object.__setattr__(self, name, getattr(variant, name))
        if self.redeals is not None and not (type(self.redeals) is int and 0 <= self.redeals <= 4):
            raise RulesError(
                f"Redeals must be 0 to 4, or None for unlimited, not {quoted(self.redeals)}."
            )
        if self.goal not in ("all", "pyramid"):
            raise RulesError(f"The goal must be all or pyramid, not {quoted(self.goal)}.")
        if not (isinstance(self.overlap, bool) and isinstance(self.open_sides, bool)):
            raise RulesError("Overlap and open sides must each be True or False.")
        is_own = (self.goal, self.overlap, self.open_sides) == (
            variant.goal,
            variant.overlap,
            False,
        )
        if not (is_own or variant.has_options):
            raise RulesError(_NO_OPTIONS.format(title=variant.title))
        if self.redeals != 0 and not variant.draw:
            raise RulesError(f"{variant.title} has no stock, so it has no redeals.")

    @classmethod
    def parse(cls, name: str) -> "Rules":
        """Read what `str` writes: ``redeals/goal[/overlap][/open-sides]`` or ``game[/redeals]``."""
        if not isinstance(name, str):
            raise RulesError(f"A rule set's name is text, such as 2/pyramid, not {quoted(name)}.")
        first, slash, rest = name.partition("/")
        if first in FAMILY:
            return changed(cls(game=first), redeals=rest if slash else None)
        goal, *switches = rest.split("/")
        for switch in switches:
            if switch not in ("overlap", "open-sides"):
                raise RulesError(f"{quoted(switch)} is not a rule option.")
        return changed(cls(), first, goal, "overlap" in switches, "open-sides" in switches)

    def __str__(self) -> str:
        # Stored games and the daily deal's seed depend on this exact spelling.
        if self.game != "pyramid":
            return f"{self.game}/{redeals_name(self)}" if variant_of(self).draw else self.game
        return "/".join([redeals_name(self), self.goal, *switches_of(self)])


def variant_of(rules: Rules) -> Variant:
    return FAMILY[rules.game]


def rules_of_game(name: str) -> Rules:
    return Rules(game=cast(GameName, name))


def redeals_name(rules: Rules) -> str:
    return "unlimited" if rules.redeals is None else str(rules.redeals)


def switches_of(rules: Rules) -> list[str]:
    switches = {"overlap": rules.overlap, "open-sides": rules.open_sides}
    return [name for name, is_on in switches.items() if is_on]


def changed(
    rules: Rules,
    redeals: str | None = None,
    goal: str | None = None,
    overlap: bool | None = None,
    open_sides: bool | None = None,
) -> Rules:
    """With each option that is given."""
    if redeals is not None and redeals not in REDEAL_CHOICES:
        raise RulesError(f"Redeals must be 0, 1, 2, 3, 4 or unlimited, not {quoted(redeals)}.")
    if (goal, overlap, open_sides) != (None, None, None) and not variant_of(rules).has_options:
        raise RulesError(_NO_OPTIONS.format(title=variant_of(rules).title))
    return Rules(
        redeals=rules.redeals if redeals is None else REDEAL_CHOICES[redeals],
        goal=rules.goal if goal is None else cast(Goal, goal),
        overlap=rules.overlap if overlap is None else overlap,
        open_sides=rules.open_sides if open_sides is None else open_sides,
        game=rules.game,
    )


def _variant_named(name: object) -> Variant:
    if not (isinstance(name, str) and name in FAMILY):
        raise RulesError(f"The game must be one of {', '.join(FAMILY)}, not {quoted(name)}.")
    return FAMILY[name]


Rules.CLASSIC = Rules()
Rules.THREE_PASSES = Rules(redeals=2)
Rules.RELAXED = Rules(redeals=2, goal="pyramid")

PYRAMID_PRESETS = {
    "Classic": Rules.CLASSIC,
    "Three passes": Rules.THREE_PASSES,
    "Relaxed": Rules.RELAXED,
}
# The rule sets that have a name of their own, and a daily deal.
PRESETS = PYRAMID_PRESETS | {
    variant.title: Rules(game=name) for name, variant in FAMILY.items() if name != "pyramid"
}


def rules_title(rules: Rules) -> str:
    """The rule set as a player would name it."""
    for title, preset in PRESETS.items():
        if rules == preset:
            return title
    names = {None: "Unlimited redeals", 0: "No redeals", 1: "1 redeal"}
    redeals, variant = names.get(rules.redeals, f"{rules.redeals} redeals"), variant_of(rules)
    if not variant.has_options:
        return f"{variant.title}, {redeals.lower()}"
    parts = {
        redeals: True,
        "pyramid only": rules.goal == "pyramid",
        "overlap": rules.overlap,
        "open sides": rules.open_sides,
    }
    return ", ".join(part for part, applies in parts.items() if applies)
