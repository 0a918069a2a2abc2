"""What the breaks in a list of cards draw: a pyramid, another layout, or nothing at all."""

import re
from itertools import accumulate, pairwise

from .._engine.layout import PYRAMID_SIZE, ROWS, STOCK_SIZE
from .._engine.messages import Message, message, plural, sentences
from .spelling import ITEM

# Marks that the reader adds: after a line, for an empty one, and for a row's label.
LINE, PARAGRAPH, ROW = "\n", "\f", "\v"

UPSIDE_DOWN = message("The pyramid is upside down: start with its apex, and end with the row of 7.")
# Translators: The labels in quotes are typed as they stand.
STOCK_FIRST = message(
    'The stock seems to come first: put it last, or label both "Stock:" and "Pyramid:".'
)

_ROWS = list(range(1, ROWS + 1))
_TRIPEAKS = [3, 6, 9, 10]
_OUR_ROWS = message("A pyramid has rows of 1 to 7.")
_TOO_MANY_ROWS = sentences(message("Eight rows or more are another game's layout."), _OUR_ROWS)
_TRIPEAKS_ROWS = sentences(
    message("Rows of 3, 6, 9 and 10, as in TriPeaks, are another game's layout."), _OUR_ROWS
)
# The widest step from one row to the next that a layout is likely to have.
_STEEPEST = 4


def lengths_of(text: str, marks: str) -> list[int]:
    """Return how many places there are between one of these marks and the next."""
    groups = re.split(f"[{re.escape(marks)}]", text)
    return [length for group in groups if (length := len(ITEM.findall(group)))]


def ends_in_threes(text: str) -> bool:
    return any(lengths_of(text, LINE + marks)[-8:] == [3] * 8 for marks in ("", ",]|/;"))


def misshape(text: str) -> Message | None:
    """Say what is wrong, if anything, with the shape of a pyramid, which its stock may follow."""
    lines, paragraphs = lengths_of(text, LINE), lengths_of(text, PARAGRAPH)
    if ROW in text or _draws_rows(lines):
        return _wrong_row(lengths_of(text, LINE + ROW), paragraphs)
    # On one line, or with a card on each, any mark or run of marks may part the rows.
    between = ITEM.split(text)[1:-1]
    marks = sorted({*"".join(between)})
    groups = [lengths_of(text, mark + line) for mark in marks for line in ("", LINE)]
    groups += [_lengths_at(run, between) for run in sorted({*between}) if len(run) > 1]
    if any(not _wrong_row(lengths, []) for lengths in groups):
        return None
    breaks, full = {*accumulate(lines)}, lines[:-1]
    is_wrapped = len(full) > 1 and max(lines) - min(full) <= 1
    is_stock_first = STOCK_SIZE in breaks and PYRAMID_SIZE not in breaks and not is_wrapped
    if [STOCK_SIZE, PYRAMID_SIZE] in groups or (is_stock_first and sum(lines) > PYRAMID_SIZE):
        return STOCK_FIRST
    if lines == [2] * STOCK_SIZE + [1] * (PYRAMID_SIZE - STOCK_SIZE):
        return message(
            "The pyramid and the stock seem to be two columns. Put the stock below the pyramid."
        )
    return next((_wrong_row(lengths, []) for lengths in groups if _draws_rows(lengths)), None)


def _lengths_at(run: str, between: list[str]) -> list[int]:
    breaks = [place for place, each in enumerate(between, 1) if each == run]
    return [end - start for start, end in pairwise([0, *breaks, len(between) + 1])]


def _draws_rows(lengths: list[int]) -> bool:
    """Return whether they rise or fall too evenly to be where a plain run happened to break."""
    steps = [after - before for before, after in pairwise(lengths)]
    first, six = lengths[0], lengths[: ROWS - 1]
    return (
        any(
            a == b == c and 0 < abs(a) <= _STEEPEST
            for a, b, c in zip(steps, steps[1:], steps[2:], strict=False)
        )
        or (first <= _STEEPEST and steps[:2] == [first, first])
        or _is_tripeaks(lengths)
        or sorted(lengths[:ROWS]) == _ROWS
        or (sorted(six) in (six, six[::-1]) and len({*six}) > 4 and max(six) <= ROWS + 1)
        or sum(map(int.__eq__, lengths, _ROWS)) >= 4
    )


def _is_tripeaks(lengths: list[int]) -> bool:
    fours = (lengths[at : at + 4] for at in range(len(lengths)))
    return any(_TRIPEAKS in (four, four[::-1]) for four in fours)


def _wrong_row(lengths: list[int], paragraphs: list[int]) -> Message | None:
    if lengths[:ROWS] == _ROWS:
        # An eighth row cannot be told from a stock in lines of eight, or one set apart.
        breaks, rest = {*accumulate(paragraphs)}, lengths[ROWS:]
        is_stock = PYRAMID_SIZE in breaks or (rest == [8] * 3 and PYRAMID_SIZE + 8 not in breaks)
        return _TOO_MANY_ROWS if rest[:1] == [8] and not is_stock else None
    if _is_tripeaks(lengths):
        return _TRIPEAKS_ROWS
    if lengths[-ROWS:] == _ROWS and sum(lengths[:-ROWS]) > ROWS:
        return STOCK_FIRST
    if _ROWS[::-1] in (lengths[:ROWS], lengths[-ROWS:]):
        return UPSIDE_DOWN
    for row, length in zip(_ROWS, [*lengths, 0], strict=False):
        if length == row:
            continue
        if not length or (length > STOCK_SIZE and len(lengths) == row > 1):
            too_few = plural(
                "Only {count} row is another game's layout.",
                "Only {count} rows are another game's layout.",
                row - 1,
            )
            return sentences(too_few, _OUR_ROWS)
        return sentences(
            plural(
                "Row {count} should have {count} card, not {found}.",
                "Row {count} should have {count} cards, not {found}.",
                row,
                found=length,
            ),
            message("Write -- for an emptied place.") if length < row else None,
        )
    return None
