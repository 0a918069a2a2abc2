"""What Help says of the game in play: the rules in force, and whose tips apply."""

from dataclasses import dataclass
from functools import lru_cache

from .._engine.messages import Message, message
from .._engine.rules import Rules, rules_title, variant_of
from .._modes import Objective

_GOALS = {
    "all": message("You win when all 52 cards are gone."),
    "pyramid": message("You win when the pyramid is gone. Cards may stay in the piles."),
}
_HOW_TO_DRAW = {
    False: message("No pair? Press Draw for the next card."),
    True: message("No pair? Press Draw for the next cards."),
}
_REDEALS = {
    0: message("You get one pass through the stock."),
    1: message("When the stock is empty you may redeal once."),
    2: message("When the stock is empty you may redeal twice."),
    3: message("When the stock is empty you may redeal three times."),
    4: message("When the stock is empty you may redeal four times."),
    None: message("When the stock is empty you may redeal as often as you like."),
}


@dataclass(frozen=True)
class Help:
    title: Message
    rules: list[Message]
    # The preset whose tips apply. None: there are no tips.
    tips_for: Rules | None
    tips_title: Message | None


# Every view carries it, and a move does not change it.
@lru_cache(maxsize=8)
def help_for(objective: Objective, rules: Rules) -> Help:
    variant, brief = variant_of(rules), objective.brief()
    in_force = [brief or _GOALS[rules.goal]]
    if variant.draw:
        in_force += [_HOW_TO_DRAW[variant.draw > 1], _REDEALS[rules.redeals]]
    else:
        in_force.append(message("The top card of each pile can be used too."))
    if rules.overlap:
        in_force.append(message("A card may pair with the last card that covers it."))
    if rules.open_sides:
        in_force.append(message("The ends of a row are free once either cover is gone."))
    # The tips were measured on Pyramid itself, played for a win.
    if brief or not variant.has_options:
        return Help(objective.help_title(rules), in_force, None, None)
    preset = _nearest_preset(rules)
    tips_title = message("Five tips for {rules}", rules=rules_title(preset))
    return Help(objective.help_title(rules), in_force, preset, tips_title)


def _nearest_preset(rules: Rules) -> Rules:
    if rules.goal == "pyramid":
        return Rules.RELAXED
    return Rules.CLASSIC if rules.redeals == 0 else Rules.THREE_PASSES
