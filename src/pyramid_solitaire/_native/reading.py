"""The public face of the reader, and the one place where bytes become text."""

from .._engine.deals import Deal
from .._engine.errors import DealError
from .._engine.position import Position
from .._engine.rules import Rules
from .._reader.deals import deals_in, position_in
from .._reader.layouts import check_size

# Only by its byte order mark is UTF-16 told from a file of suit symbols.
_ENCODINGS = ["utf_8", "utf_16", "utf_32", "cp1252"]


def read_deals(text: str | bytes) -> list[Deal]:
    """Return every deal in `text`: as a layout, or one a line. Raises DealError."""
    return deals_in(as_text(text))


def read_position(text: str | bytes, rules: Rules | None = None) -> Position:
    """Return a deal, or a game in the middle. `rules.redeals` counts those left.

    With no `rules`, those of the text or link hold, or else Classic. Raises DealError.
    """
    if not isinstance(rules, Rules | None):
        raise TypeError("The rules are a Rules, such as Rules.RELAXED.")
    return position_in(as_text(text), rules)


def as_text(given: str | bytes) -> str:
    if isinstance(given, str):
        return given
    if not isinstance(given, bytes):
        raise TypeError("It takes the text itself, such as Path(name).read_bytes().")
    check_size(len(given))
    from charset_normalizer import from_bytes  # It takes 20 ms, which a deal's number is spared.

    found = from_bytes(given, cp_isolation=_ENCODINGS, threshold=1.0).best()
    if found is None:
        raise DealError("That is not text. Save it as UTF-8.")
    return str(found)
