"""The coach's findings as the page shows them: words, cards to mark, and buttons to offer."""

from dataclasses import dataclass, field, replace

from .._coach.advice import Hint
from .._coach.decisions import cost_in_words
from .._coach.phrases import as_an_order, as_half_an_order, named
from .._coach.puzzles import JudgedMove
from .._engine.cards import KING
from .._engine.game import Game
from .._engine.messages import Message, message, plural, sentences
from .._engine.moves import Move
from .._engine.position import Position
from .._modes.practice import NEXT_PUZZLE, SHOW_THE_ANSWER
from .._modes.words import Offer
from .._store.records import Record
from .guidance import why_stuck

# Translators: A button that opens the review of a game.
_REVIEW = Offer(message("Review"), "review")
_TRY_AGAIN = message("Try again")


@dataclass(frozen=True)
class Remark:
    # None leaves the message as it is.
    text: Message | None
    # The cards of the move that is advised, or whether that is to turn the stock.
    hinted: list[str] = field(default_factory=list)
    hints_stock: bool = False
    # Other cards that the text speaks of.
    blocking: list[str] = field(default_factory=list)
    offers: list[Offer] = field(default_factory=list)


CAN_FINISH = Remark(
    message("The rest can be cleared."),
    # Translators: A button that plays the remaining moves.
    offers=[Offer(message("Finish"), "finish", is_primary=True)],
)


def on_hint(record: Record, hint: Hint) -> list[Remark]:
    """Return the remark for the first press of Hint, and for the second if that differs."""
    if not hint.moves:
        return [Remark(None) if record.status == "won" else on_lost_game(record, hint)]
    position, move, reason = record.game.position, Move.parse(hint.moves[0]), hint.reason
    others = [card for card in reason.cards if card not in move.cards] if reason else []
    whole = _showing(position, move, reason.text if reason else hint.note)
    whole = replace(whole, blocking=[*others])
    if len(move.cards) < 2 or hint.is_whole_at_once:
        return [whole]
    first = next((card for card in move.cards if card in position.pyramid), move.cards[0])
    order = as_half_an_order(position.deal.name_of(first), KING - first.value)
    more = message("Press Hint again to see the pair.")
    return [Remark(sentences(order, more, hint.note), [first]), whole]


def on_answer_shown(position: Position, hint: Hint) -> Remark | None:
    """Give away the move that keeps the win, if there is one."""
    if not hint.moves:
        return None
    others = len(hint.moves) - 1
    also = plural("{count} other move wins too.", "{count} other moves win too.", others)
    return _showing(position, Move.parse(hint.moves[0]), hint.note or (also if others else None))


def on_lost_game(record: Record, hint: Hint) -> Remark:
    """Say that the game is lost, and offer the way back or else the way on."""
    objective, stuck = record.objective, why_stuck(record)
    offers = [] if objective.why_no_review else [_REVIEW]
    if hint.rewind_to is not None:
        offers.append(rewind(record, hint.rewind_to, is_sure=hint.is_sure))
        return Remark(sentences(stuck, objective.wording.lost), offers=offers)
    verdict = objective.wording.hopeless
    if hint.gentler:
        verdict = message(
            "This deal cannot be won under these rules, but it can under {rules}.",
            rules=hint.gentler,
        )
    if record.next_game:
        offers.append(record.next_game)
    return Remark(sentences(stuck, verdict), offers=offers)


def on_retry_begun(record: Record) -> Remark:
    offer = Offer(SHOW_THE_ANSWER.label, "show-answer")
    return Remark(record.objective.wording.retry, offers=[offer])


def on_retry_lost(record: Record, retry_from: int) -> Remark:
    place: dict[str, str | int] = {"id": record.id or 0, "made": retry_from}
    again = Offer(_TRY_AGAIN, "try-again", place, is_primary=True)
    return Remark(message("That move loses too."), offers=[again])


def on_puzzle_answer(game: Game, start: int, answer: JudgedMove | None) -> Remark:
    """Judge the puzzle that follows `start` moves. With no `answer`, the choice was put off."""
    if answer is None:
        text = message("That is safe, but the real choice is still to come.")
        return Remark(text, offers=[SHOW_THE_ANSWER, NEXT_PUZZLE])
    weighed, is_latest = answer.weighed, game.made == answer.made + 1
    if not weighed.is_error:
        # Translators: The player has answered a puzzle correctly.
        text = sentences(message("Right!"), answer.objection.text if answer.objection else None)
        return Remark(text if is_latest else None, offers=[replace(NEXT_PUZZLE, is_primary=True)])
    reason, again = weighed.reason, Offer(_TRY_AGAIN, "seek", {"made": start}, is_primary=True)
    return Remark(
        sentences(message("Not the best."), reason.text if reason else cost_in_words(weighed)),
        blocking=[*reason.cards] if reason and is_latest else [],
        offers=[again, NEXT_PUZZLE],
    )


def _showing(position: Position, move: Move, why: Message | None) -> Remark:
    order = as_an_order(named(position, move))
    return Remark(sentences(order, why), [*move.cards], hints_stock=not move.cards)


def rewind(record: Record, made: int, *, is_sure: bool = True) -> Offer:
    """Return the offer to take back all but the first `made` moves."""
    went_back = plural(
        "Went back {count} move.", "Went back {count} moves.", record.game.made - made
    )
    outlook = (
        record.objective.wording.rewound if is_sure else message("There is a chance from here.")
    )
    return Offer(
        # Translators: A button that takes back moves, as far as the last position that can be won.
        message("Rewind"),
        # The coach then judges the next move, unless that would tell of unseen cards.
        "try-again" if is_sure else "seek",
        {"made": made},
        is_primary=True,
        afterwards=sentences(went_back, outlook),
    )
