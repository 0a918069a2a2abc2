"""What the table says and offers about the game in play, and what the player can do in it."""

from dataclasses import dataclass

from .._engine.messages import Message, message, sentences
from .._engine.rules import Rules, rules_title, variant_of
from .._modes.words import NOTHING, Offer
from .._store.records import Record, TableState
from .._store.settings import Settings
from .actions import keeps_its_rules

# After this many moves the game is clearly meant, and no other is offered.
_MOVES_BEFORE_SETTLED = 5

NO_MOVES = message("No moves left.")
_NO_MOVES_BY_REDEALING = sentences(NO_MOVES, message("Redealing would bring no pair."))
_HOW_TO_PAIR = message("Pair cards that total 13.")
_WHICH_PYRAMID = message("Which Pyramid do you know?")
# Translators: The three answers to "Which Pyramid do you know?" Each has a second line.
_PYRAMIDS_KNOWN = (
    Offer(
        message("The original"),
        "welcome",
        {"rules": str(Rules.CLASSIC)},
        note=message("One pass, all 52 cards"),
    ),
    Offer(
        message("Microsoft’s"),
        "welcome",
        {"rules": str(Rules.RELAXED)},
        afterwards=message("Here those rules are called Relaxed. Pair cards that total 13."),
        note=message("Three passes, pyramid only"),
    ),
    Offer(message("None yet"), "lesson", note=message("Learn in a minute")),
)
_SHOW_GRADE = Offer(message("Show grade"), "grade")
_GO_BACK = Offer(message("Back to previous game"), "back")


@dataclass(frozen=True)
class Abilities:
    """What can be done, or asked of the coach, as the game stands."""

    undo: bool
    redo: bool
    draw: bool
    # Whether a draw turns several cards, so that there are some to fan out.
    fan: bool
    hint: bool
    review: bool
    # Whether the deal has a grade to find, which is not on show.
    grade: bool
    # Whether new rules have made its grade stale, so that the page should ask for it unprompted.
    regrade: bool
    change_rules: bool
    give_up: bool
    # Whether the redeals left are a figure worth showing.
    count_redeals: bool
    # Whether the coach may have something to say unasked. It depends on no unseen card.
    remark: bool


def abilities_in(state: TableState, *, is_graded: bool, needs_regrading: bool) -> Abilities:
    record = state.record
    game, objective, is_won = record.game, record.objective, record.status == "won"
    return Abilities(
        undo=game.made > objective.moves_given,
        redo=game.can_redo,
        draw=not is_won,
        fan=variant_of(game.rules).draw > 1,
        hint=not (is_won or record.is_given_up_here),
        review=objective.why_no_review is None,
        grade=objective.is_rated and not is_graded,
        regrade=needs_regrading,
        change_rules=not keeps_its_rules(record),
        give_up=record.occasion.run is not None and not record.is_decided,
        count_redeals=bool(game.rules.redeals),
        remark=objective.is_answered(game)
        or warns_when_lost(state)
        or might_finish(record)
        or is_unplayed_daily(record),
    )


def warns_when_lost(state: TableState) -> bool:
    record = state.record
    return state.settings.warn_when_lost and record.objective.is_watched and record.status != "won"


def might_finish(record: Record) -> bool:
    """Return whether only the piles are left, so that the coach may offer to clear them."""
    is_watched = record.objective.is_watched and record.status == "playing"
    return is_watched and not any(record.game.position.pyramid)


def is_unplayed_daily(record: Record) -> bool:
    """Return whether the game is at the start of a daily deal that counts towards the streak."""
    is_daily = record.objective.is_rated and record.present_occasion.day is not None
    return is_daily and not record.game.made


def message_for(state: TableState) -> Message:
    record, rules = state.record, state.record.game.rules
    if (own_words := record.objective.guidance(record.game)) is not None:
        return own_words
    if record.is_given_up_here:
        return record.why_no_move() or NOTHING
    if record.status != "playing":
        return why_stuck(record) or message("You won!")
    if _is_welcoming(state):
        return sentences(_HOW_TO_PAIR, _WHICH_PYRAMID)
    if record.game.made:
        return NOTHING
    if greeting := record.present_occasion.greeting():
        return greeting
    if rules != state.settings.rules:
        these, own = rules_title(rules), rules_title(state.settings.rules)
        return message("Rules for this game: {these}. For new games: {own}.", these=these, own=own)
    if record.replay and record.objective.is_rated:
        return message("A replay. It counts as a game, but losing it breaks no streak.")
    if variant_of(rules).overlap:
        return message("Pair cards that total 13, even a card and its last cover.")
    return sentences(_HOW_TO_PAIR, message("Kings go alone."))


def _is_welcoming(state: TableState) -> bool:
    """Return whether a newcomer has yet to choose a game, by a word or by playing on."""
    is_undecided = state.settings.rules == Settings.rules and state.record.status == "playing"
    return state.is_first_game and is_undecided and state.moves_here <= _MOVES_BEFORE_SETTLED


def why_stuck(record: Record) -> Message | None:
    """Say that no moves are left, unless some are or the objective has its own words for that."""
    has_own_words = record.is_given_up_here or record.objective.guidance(record.game) is not None
    if record.status != "stuck" or has_own_words:
        return None
    can_redeal = record.game.legal_moves() and record.game.position.redeals_left != 0
    return _NO_MOVES_BY_REDEALING if can_redeal else NO_MOVES


def offers_for(state: TableState, can: Abilities) -> list[Offer]:
    record, game, own_rules = state.record, state.record.game, state.settings.rules
    is_history = record.objective.ledger is not None
    is_settled = is_history and state.moves_here > _MOVES_BEFORE_SETTLED
    return_to = min(record.restarted_from, len(game.line))
    offers = [*_PYRAMIDS_KNOWN] if _is_welcoming(state) else []
    if is_history and return_to > game.made:
        label = message("Return to move {number}", number=return_to)
        offers.append(Offer(label, "seek", {"made": return_to}))
    elif not (state.moves_here or game.can_redo) and (best := record.better_attempt()):
        chosen: dict[str, str | int] = {"id": record.id or 0, "line_id": best.line_id}
        offers.append(Offer(message("Open your best try"), "resume", chosen))
    elif can.grade and not (can.regrade or game.made):
        offers.append(_SHOW_GRADE)
    if (
        record.status == "playing"
        and record.occasion.run
        and record.is_decided
        and record.next_game
    ):
        offers.append(record.next_game)
    if can_go_back := bool(state.trail) and not is_settled:
        offers.append(_GO_BACK)
    return offers + record.objective.offers(game, own_rules, can_go_back=can_go_back)


def rules_note(record: Record) -> Message | None:
    """Return what Options says of this game's rules."""
    if keeps_its_rules(record):
        return record.objective.why_rules_stay(record.game.rules)
    return record.present_occasion.rules_note()
