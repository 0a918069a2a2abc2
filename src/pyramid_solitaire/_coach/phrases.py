"""Moves as the coach names them."""

from collections.abc import Sequence
from itertools import groupby

from .._engine.moves import Move
from .._engine.position import Position


def in_words(position: Position, move: Move) -> str:
    names = [position.deal.name_of(card) for card in move.cards]
    if move.kind == "pair":
        return f"pairing {names[0]} with {names[1]}"
    if move.kind == "king":
        return f"removing {names[0]}"
    if move.kind == "draw":
        top = position.stock[0]
        return f"drawing {position.deal.name_of(top)}" if top in position.available else "drawing"
    return "redealing"


def line_in_words(steps: Sequence[tuple[Position, Move]]) -> str:
    """Name some moves in turn, each with the position before it. A run of draws is one step."""
    phrases = []
    for _, run in groupby(steps, lambda step: step[1]):
        first, *more = run
        times = "twice" if len(more) == 1 else f"{len(more) + 1} times"
        phrases.append(f"drawing {times}" if more else in_words(*first))
    return ", then ".join(phrases)


def as_sentence(move: Move, effect: str) -> str:
    """Say what a move does, where it is plain which move is meant."""
    return f"{'Drawing' if move.kind == 'draw' else 'That'} {effect}."


def with_effect(position: Position, move: Move, effect: str) -> str:
    """Name a move and say what it does, to end a sentence."""
    return f"{'drawing' if move.kind == 'draw' else in_words(position, move)} {effect}"
