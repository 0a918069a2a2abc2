"""The options that change what is legal."""

import re
from dataclasses import dataclass
from functools import cache
from typing import Any, ClassVar, cast

from .errors import RulesError, quoted
from .family import FAMILY, GameName, Goal, Variant
from .messages import Message, listed, message, plural

REDEAL_CHOICES = {"0": 0, "1": 1, "2": 2, "3": 3, "4": 4, "unlimited": None}

# Stands for whatever the game has.
_ITS_OWN: Any = ...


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
            # Translators: "all" and "pyramid" are typed as they stand.
            raise RulesError(
                message("The goal must be all or pyramid, not {text}.", text=quoted(self.goal))
            )
        if not (isinstance(self.overlap, bool) and isinstance(self.open_sides, bool)):
            raise RulesError("Overlap and open sides must each be True or False.")
        is_own = (self.goal, self.overlap, self.open_sides) == (
            variant.goal,
            variant.overlap,
            False,
        )
        if not (is_own or variant.has_options):
            raise _has_no_options(variant)
        if self.redeals != 0 and not variant.draw:
            raise RulesError(
                message("{game} has no stock, so it has no redeals.", game=variant.title)
            )

    @classmethod
    def parse(cls, name: str) -> "Rules":
        """Read a preset's name, such as ``relaxed``, or what `str` writes.

        That is ``redeals/goal[/overlap][/open-sides]`` or ``game[/redeals]``.
        """
        if not isinstance(name, str):
            raise RulesError(f"A rule set's name is text, such as 2/pyramid, not {quoted(name)}.")
        first, slash, rest = name.partition("/")
        if first in FAMILY:
            return changed(cls(game=first), redeals=rest if slash else None)
        if not slash:
            return _preset_named(name)
        goal, *switches = rest.split("/")
        for switch in switches:
            if switch not in ("overlap", "open-sides"):
                raise RulesError(message("{text} is not a rule option.", text=quoted(switch)))
        return changed(cls(), first, goal, "overlap" in switches, "open-sides" in switches)

    def __str__(self) -> str:
        # Stored games and the lists of deals depend on this exact spelling.
        if self.game != "pyramid":
            return f"{self.game}/{redeals_name(self)}" if variant_of(self).draw else self.game
        return "/".join([redeals_name(self), self.goal, *switches_of(self)])


def variant_of(rules: Rules) -> Variant:
    return FAMILY[rules.game]


def as_rules(rules: Rules | str) -> Rules:
    return rules if isinstance(rules, Rules) else Rules.parse(rules)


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
    """Return the rules with each option that is given."""
    if redeals is not None and redeals not in REDEAL_CHOICES:
        raise RulesError(
            # Translators: "unlimited" is typed as it stands.
            message("Redeals must be 0, 1, 2, 3, 4 or unlimited, not {text}.", text=quoted(redeals))
        )
    if (goal, overlap, open_sides) != (None, None, None) and not variant_of(rules).has_options:
        raise _has_no_options(variant_of(rules))
    return Rules(
        redeals=rules.redeals if redeals is None else REDEAL_CHOICES[redeals],
        goal=rules.goal if goal is None else cast(Goal, goal),
        overlap=rules.overlap if overlap is None else overlap,
        open_sides=rules.open_sides if open_sides is None else open_sides,
        game=rules.game,
    )


def _preset_named(name: str) -> Rules:
    key = re.sub(r"[ -]", "_", re.sub("['’]", "", name.strip().lower()))
    if key not in PRESETS:
        names = listed(preset.replace("_", "-") for preset in PRESETS)
        raise RulesError(
            message(
                "{text} is no rule set. Write one like 2/pyramid, or a preset: {names}.",
                text=quoted(name),
                names=names,
            )
        )
    return PRESETS[key]


def _variant_named(name: object) -> Variant:
    if not (isinstance(name, str) and name in FAMILY):
        raise RulesError(
            message(
                "The game must be one of {names}, not {text}.",
                names=listed(FAMILY),
                text=quoted(name),
            )
        )
    return FAMILY[name]


def _has_no_options(variant: Variant) -> RulesError:
    return RulesError(
        message(
            "Goal, overlap and open sides are options of Pyramid alone, not of {game}.",
            game=variant.title,
        )
    )


Rules.CLASSIC = Rules()
Rules.THREE_PASSES = Rules(redeals=2)
Rules.RELAXED = Rules(redeals=2, goal="pyramid")

PYRAMID_PRESETS = {
    "classic": Rules.CLASSIC,
    "three_passes": Rules.THREE_PASSES,
    "relaxed": Rules.RELAXED,
}
# The rule sets that have a name of their own, and a daily deal.
PRESETS = PYRAMID_PRESETS | {
    name.replace("-", "_"): Rules(game=name) for name in FAMILY if name != "pyramid"
}

_PRESET_TITLES = {
    # Translators: The name of a rule set.
    Rules.CLASSIC: message("Classic"),
    # Translators: The name of a rule set, which goes through the stock three times.
    Rules.THREE_PASSES: message("Three passes"),
    # Translators: The name of a rule set.
    Rules.RELAXED: message("Relaxed"),
}
_PRESET_SUMMARIES = {
    Rules.CLASSIC: message("All 52 cards, in one pass."),
    Rules.THREE_PASSES: message("All 52 cards, two redeals."),
    Rules.RELAXED: message("Microsoft’s: three passes, pyramid only."),
}


def preset_summary(rules: Rules) -> Message:
    """Describe a preset in one line, for choosing it."""
    return _PRESET_SUMMARIES.get(rules, variant_of(rules).summary)


@cache
def rules_title(rules: Rules) -> Message:
    """Name the rule set as a player would."""
    variant = variant_of(rules)
    if rules in PRESETS.values():
        return _PRESET_TITLES.get(rules, variant.title)
    if not variant.has_options:
        return _game_with_redeals(variant.title, rules.redeals)
    options = [
        # Translators: One of a list of rule options: only the pyramid has to be cleared.
        (message("pyramid only"), rules.goal == "pyramid"),
        # Translators: One of a list of rule options: a card may pair with the one that covers it.
        (message("overlap"), rules.overlap),
        # Translators: One of a list of rule options: cards at the pyramid's edges are freed sooner.
        (message("open sides"), rules.open_sides),
    ]
    return listed([_redeals_title(rules.redeals), *(name for name, is_on in options if is_on)])


def _redeals_title(redeals: int | None) -> Message:
    if redeals is None:
        return message("Unlimited redeals")
    if redeals == 0:
        return message("No redeals")
    return plural("{count} redeal", "{count} redeals", redeals)


def _game_with_redeals(game: Message, redeals: int | None) -> Message:
    if redeals is None:
        return message("{game}, unlimited redeals", game=game)
    if redeals == 0:
        return message("{game}, no redeals", game=game)
    return plural("{game}, {count} redeal", "{game}, {count} redeals", redeals, game=game)
