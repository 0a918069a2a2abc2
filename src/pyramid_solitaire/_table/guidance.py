"""What the table says and offers about the game in play, and what the player can do in it."""

from dataclasses import dataclass

from .._engine.rules import rules_title, variant_of
from .._modes.practice import offer_of_relaxed
from .._modes.words import Offer
from .._store.records import Record, TableState
from .actions import keeps_its_rules

# After this many moves the game is clearly meant, and no other is offered.
_MOVES_BEFORE_SETTLED = 5


@dataclass(frozen=True)
class Abilities:
    """What can be done, or asked of the coach, as the game stands."""

    undo: bool
    redo: bool
    hint: bool
    review: bool
    # Whether the deal has a grade to find, which is not on show.
    grade: bool
    change_rules: bool
    # Whether an answer has been given, for the coach to judge.
    judge: bool
    # Whether the coach may speak unasked.
    watch: bool


def abilities_in(record: Record, *, is_graded: bool) -> Abilities:
    game, objective = record.game, record.objective
    return Abilities(
        undo=game.made > objective.moves_given,
        redo=game.can_redo,
        hint=record.status != "won",
        review=objective.can_be_reviewed,
        grade=objective.is_rated and not is_graded,
        change_rules=not keeps_its_rules(record),
        judge=objective.is_answered(game),
        watch=objective.is_watched,
    )


def message_for(state: TableState) -> str | None:
    """Return what to say. None: the game is stuck, and the page says why."""
    record, rules = state.record, state.record.game.rules
    if (own_words := record.objective.message(record.game)) is not None:
        return own_words
    if record.status != "playing":
        return "You won!" if record.status == "won" else None
    if record.game.made:
        return ""
    if greeting := record.present_occasion.greeting():
        return greeting
    if rules != state.settings.rules:
        these, own = rules_title(rules), rules_title(state.settings.rules)
        return f"Rules for this game: {these}. For new games: {own}."
    if record.replay and record.objective.is_rated:
        return "A replay. It counts as a game, but losing it breaks no streak."
    if variant_of(rules).overlap:
        return "Pair cards that total 13, even a card and its last cover."
    return "Pair cards that total 13. Kings go alone."


def offers_for(state: TableState, can: Abilities) -> list[Offer]:
    record, game, own_rules = state.record, state.record.game, state.settings.rules
    is_history = record.objective.ledger is not None
    is_settled = is_history and state.moves_here > _MOVES_BEFORE_SETTLED
    return_to = min(record.restarted_from, len(game.line))
    offers = []
    if state.is_first_game and not is_settled and record.status == "playing":
        offers += [Offer("Learn in a minute", "lesson"), *offer_of_relaxed(own_rules)]
    if is_history and return_to > game.made:
        offers.append(Offer(f"Return to move {return_to}", "seek", {"made": return_to}))
    elif not (state.moves_here or game.can_redo) and (best := record.better_attempt()):
        chosen: dict[str, str | int] = {"id": record.id or 0, "line_id": best.line_id}
        offers.append(Offer("Open your best try", "resume", chosen))
    elif can.grade and not game.made:
        offers.append(Offer("Show grade", "grade"))
    if can_go_back := bool(state.trail) and not is_settled:
        offers.append(Offer("Back to previous game", "back"))
    return offers + record.objective.offers(game, own_rules, can_go_back=can_go_back)


def rules_note(record: Record) -> str | None:
    """Return what Options says of this game's rules."""
    title = rules_title(record.game.rules)
    if record.is_won:
        return f"This game is won, and keeps its rules ({title})."
    if keeps_its_rules(record):
        return f"This {record.objective.wording.noun} keeps its rules ({title})."
    return record.present_occasion.rules_note(title)
