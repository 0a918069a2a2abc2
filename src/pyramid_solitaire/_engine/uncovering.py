"""Which places of a pyramid can be played. Games meet the same few shapes, so they are kept."""

from functools import lru_cache

from .layout import COVERS, is_uncovered, places_in

_SHAPES_KEPT = 8192


@lru_cache(_SHAPES_KEPT)
def free_places(pyramid: int, open_sides: bool) -> tuple[int, ...]:
    """Return the uncovered places among those of `pyramid`, which is the set still held."""
    return tuple(place for place in places_in(pyramid) if is_uncovered(place, pyramid, open_sides))


@lru_cache(_SHAPES_KEPT)
def overlapping_places(pyramid: int, open_sides: bool) -> tuple[tuple[int, int], ...]:
    """Return each covered place with each free cover whose going would uncover it."""
    free = free_places(pyramid, open_sides)
    return tuple(
        (place, cover)
        for place in places_in(pyramid)
        for cover in places_in(COVERS[place])
        if place not in free
        and cover in free
        and is_uncovered(place, pyramid ^ (1 << cover), open_sides)
    )
