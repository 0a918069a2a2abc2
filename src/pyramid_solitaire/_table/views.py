"""What the page is told. Hidden stock cards never appear in it."""

from collections import Counter
from dataclasses import dataclass, replace
from typing import Literal

from .._coach.lesson import Lesson, lesson_at
from .._engine.cards import KING
from .._engine.family import GameName
from .._engine.game import Game
from .._engine.grades import DealKind
from .._engine.position import Status, packed, why_no_redeal
from .._engine.rules import PRESETS, Rules, rules_title, variant_of
from .._engine.score import emptied_rows
from .._store.records import Desk, Record, Settings
from .actions import clock_runs, is_lesson, is_practice, keeps_its_rules
from .challenge_words import Challenged, challenged

# After this many actions the game is clearly meant, and no other is offered.
_ACTIONS_BEFORE_SETTLED = 5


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
    # Why the stock cannot be turned, if it cannot.
    no_turn: str | None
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
    rules_title: str
    # The preset's title, or the game's, or one that says that the rules are the player's own.
    short_title: str
    # The rules that New Game will deal under, by name, if they are not this game's.
    next_rules_title: str | None
    # "any" promises nothing; "regrade" asks the page to find the grade under the present rules.
    kind: DealKind | Literal["regrade"]
    daily: str | None
    board: Board
    line_length: int
    # After Restart: the move to offer a return to.
    return_to: int | None
    is_won: bool
    elapsed_ms: int
    clock_runs: bool
    can_go_back: bool
    # Whether this is a new player's first deal, hardly begun.
    welcomes: bool
    lesson: Lesson | None
    puzzle_from: int | None
    challenge: Challenged | None
    keeps_its_rules: bool
    settings: Settings


def board_of(game: Game, made: int) -> Board:
    """The table after the first `made` moves of the game's line."""
    position, moves = game.position_after(made), game.line[:made]
    stock, variant = position.stock, variant_of(game.rules)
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
        no_turn=None if stock else why_no_redeal(position),
        status=position.status,
        made=made,
        last_move=str(moves[-1]) if moves else None,
        score=position.score,
        bonuses=[RowBonus(row, points) for row, points in rows.items() if row not in rows_before],
    )


def view_of(desk: Desk) -> View:
    record, game = desk.record, desk.record.game
    rules = game.rules
    return_to = min(record.restarted_from, len(game.line))
    is_settled = desk.revision - desk.switched_at > _ACTIONS_BEFORE_SETTLED
    assert record.id is not None, "Only what is stored is shown."
    return View(
        revision=desk.revision,
        game_id=record.id,
        number=game.deal.number,
        rules=rules,
        rules_title=rules_title(rules),
        short_title=_short_title(rules),
        next_rules_title=None if desk.settings.rules == rules else rules_title(desk.settings.rules),
        kind=_kind(desk),
        daily=record.present_daily,
        board=_board_in_play(record),
        line_length=len(game.line),
        return_to=return_to if return_to > game.made and not is_practice(record) else None,
        is_won=record.is_won,
        elapsed_ms=record.elapsed_ms,
        clock_runs=clock_runs(record),
        can_go_back=bool(desk.trail) and (is_practice(record) or not is_settled),
        welcomes=record.id == 1 and desk.revision <= _ACTIONS_BEFORE_SETTLED,
        lesson=lesson_at(game.position) if is_lesson(record) else None,
        puzzle_from=record.puzzle_from,
        challenge=challenged(record.challenge, game) if record.challenge else None,
        keeps_its_rules=keeps_its_rules(record),
        settings=desk.settings,
    )


def _short_title(rules: Rules) -> str:
    if rules in PRESETS.values():
        return rules_title(rules)
    return "Own rules" if variant_of(rules).has_options else variant_of(rules).title


def _board_in_play(record: Record) -> Board:
    board = board_of(record.game, record.game.made)
    if record.challenge is None or record.status == "playing":
        return board
    return replace(board, status=record.status, legal_moves=[], no_turn="The challenge is over.")


def _kind(desk: Desk) -> DealKind | Literal["regrade"]:
    record = desk.record
    # A grade that the player did not choose would tell of the unseen cards.
    if desk.settings.keeps_secrets and (record.daily or not record.present_grade):
        return "any"
    return record.present_grade or ("regrade" if record.grade else "any")
