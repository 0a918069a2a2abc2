"""What the page is told. Hidden stock cards never appear in it."""

from collections import Counter
from dataclasses import dataclass, replace
from datetime import date
from typing import Literal

from .._coach.advice import Grading
from .._engine.cards import KING
from .._engine.family import GameName
from .._engine.game import Game
from .._engine.grades import KIND_TITLES, DealKind
from .._engine.messages import Message, message, sentences
from .._engine.position import Status, packed, why_no_redeal
from .._engine.rules import PRESETS, Rules, rules_title, variant_of
from .._engine.score import emptied_rows
from .._modes.words import NOTHING, Offer
from .._store.records import Record, TableState
from .._store.settings import Settings
from .actions import clock_runs
from .guidance import NO_MOVES, Abilities, abilities_in, message_for, offers_for, rules_note
from .help import Help, help_for

# Translators: In place of Easy, Medium or Hard, for a deal that cannot be won.
_UNWINNABLE = message("Unwinnable")
_OWN_RULES = message("Own rules")


@dataclass(frozen=True)
class Placed:
    card: str
    covered_by: tuple[str, ...]


@dataclass(frozen=True)
class Pile:
    name: str
    count: int
    # Those that show, top card first.
    face_up: tuple[str, ...]
    # All those that a player may look through, likewise.
    cards: tuple[str, ...] = ()


@dataclass(frozen=True)
class RowBonus:
    # From 0 at the apex.
    row: int
    points: int


@dataclass(frozen=True)
class Board:
    pyramid: list[Placed | None]
    game: GameName
    # None if the game has none.
    stock: Pile | None
    piles: list[Pile]
    discard: Pile
    # From Aces to Kings: how many are not yet discarded.
    ranks_left: list[int]
    redeals_left: int | None
    legal_moves: list[str]
    # What to say to a player who tries to turn the stock, if it cannot be turned.
    no_turn: Message | None
    status: Status
    made: int
    last_move: str | None
    score: int
    # For the rows that the last move emptied.
    bonuses: list[RowBonus]


@dataclass(frozen=True)
class View:
    revision: int
    game_id: int
    number: int | None
    rules: Rules
    rules_title: Message
    # The rules that New Game will deal under, by name, if they are not this game's.
    next_rules_title: Message | None
    # "any" promises nothing; "regrade" means that it was graded under other rules.
    kind: DealKind | Literal["regrade"]
    # The day whose streak it counts towards.
    daily: date | None
    board: Board
    # A run has one score, which each board adds to.
    score_before: int
    line_length: int
    elapsed_ms: int
    clock_runs: bool
    settings: Settings
    # The page never asks which mode a game is in. It shows these, whatever they are.
    can: Abilities
    headline: Message
    deal_name: Message
    aim: Message
    message: Message
    offers: list[Offer]
    move_to_show: str | None
    # Where the card that ends the game leads. None: it ends with no card.
    next_game: Offer | None
    help: Help
    # For Options.
    rules_note: Message | None
    # Whether the move that brought this game won the one before it.
    follows_a_win: bool = False


def board_of(game: Game, made: int) -> Board:
    """Return the table after the first `made` moves of the game's line."""
    position, moves = game.position_after(made), game.line[:made]
    stock, status, variant = position.stock, position.status, variant_of(game.rules)
    discarded = Counter(card.value for card in position.discard)
    last_removed = next((move.cards for move in reversed(moves) if move.cards), ())
    rows, rows_before = (
        emptied_rows(packed(game.position_after(n)).left) for n in (made, max(made - 1, 0))
    )
    return Board(
        pyramid=[
            Placed(card, position.covering(card)) if card else None for card in position.pyramid
        ],
        game=game.rules.game,
        stock=Pile("stock", len(stock), stock[: variant.is_stock_open]) if variant.draw else None,
        piles=[
            Pile(name, len(pile), pile[: variant.fanned], pile)
            for name, pile in zip(variant.pile_names, position.piles, strict=True)
        ],
        discard=Pile("discard", discarded.total(), last_removed),
        ranks_left=[4 - discarded[value] for value in range(1, KING + 1)],
        redeals_left=position.redeals_left,
        legal_moves=[str(move) for move in position.legal_moves()],
        no_turn=None if stock else _no_turn(why_no_redeal(position), status),
        status=status,
        made=made,
        last_move=str(moves[-1]) if moves else None,
        score=position.score,
        bonuses=[RowBonus(row, points) for row, points in rows.items() if row not in rows_before],
    )


def view_of(state: TableState) -> View:
    record, game = state.record, state.record.game
    rules, objective, occasion = game.rules, record.objective, record.present_occasion
    kind, is_playing = _kind(state), record.status == "playing"
    grade = None if kind == "any" or kind == "regrade" else kind
    can = abilities_in(state, is_graded=grade is not None, needs_regrading=kind == "regrade")
    assert record.id is not None, "Only what is stored is shown."
    return View(
        revision=state.revision,
        game_id=record.id,
        number=game.deal.number,
        rules=rules,
        rules_title=rules_title(rules),
        next_rules_title=None
        if state.settings.rules == rules
        else rules_title(state.settings.rules),
        kind=kind,
        daily=occasion.day if objective.is_rated else None,
        board=_board_in_play(record),
        score_before=occasion.score_before,
        line_length=len(game.line),
        # An ending keeps the time that it first had, however long the way back to it took.
        elapsed_ms=record.elapsed_ms if is_playing else record.attempt_on_show().time_ms,
        clock_runs=clock_runs(record),
        settings=state.settings,
        can=can,
        headline=headline_of(record, grade),
        deal_name=occasion.deal_name(game.deal.number) if objective.ledger else NOTHING,
        aim=occasion.aim(objective, game, record.decided_by),
        message=message_for(state),
        offers=offers_for(state, can),
        move_to_show=objective.move_to_show(game) if is_playing else None,
        next_game=record.next_game,
        help=help_for(objective, rules),
        rules_note=rules_note(record),
    )


def headline_of(record: Record, grade: Grading | None) -> Message:
    headline = record.present_occasion.headline(record.objective, _short_title(record.game.rules))
    if grade is None:
        return headline
    title = _UNWINNABLE if grade == "unwinnable" else KIND_TITLES[grade]
    # Translators: As in "Classic · Easy".
    return message("{game} · {grade}", game=headline, grade=title)


def _no_turn(reason: Message | None, status: Status) -> Message | None:
    return sentences(NO_MOVES, reason) if reason and status == "stuck" else reason


def _short_title(rules: Rules) -> Message:
    if rules in PRESETS.values():
        return rules_title(rules)
    return _OWN_RULES if variant_of(rules).has_options else variant_of(rules).title


def _board_in_play(record: Record) -> Board:
    board = board_of(record.game, record.game.made)
    if refusal := record.why_no_move():
        no_turn = _no_turn(refusal, record.status)
        return replace(board, status=record.status, legal_moves=[], no_turn=no_turn)
    return board


def _kind(state: TableState) -> DealKind | Literal["regrade"]:
    record = state.record
    if announced := record.present_occasion.announced_grade:
        return announced
    # A grade that the player did not choose would tell of the unseen cards.
    if state.settings.keeps_secrets and (record.occasion.day or not record.present_grade):
        return "any"
    return record.present_grade or ("regrade" if record.grade else "any")
