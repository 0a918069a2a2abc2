"""Output for consoles and pipes that cannot write every character, as on Windows."""

import codecs
import io
import sys

from .._engine.cards import SUIT_SYMBOLS, SUITS

_LETTERS = dict(zip(SUIT_SYMBOLS, SUITS, strict=True))


def spell_out_what_cannot_be_written() -> None:
    codecs.register_error("pyramid", _spelt_out)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="pyramid")


def complain(text: str) -> None:
    """Write an error. It may quote a path, whose control codes a terminal would obey."""
    shown = "".join(c if c.isprintable() or c == "\n" else ascii(c)[1:-1] for c in text)
    print(f"pyramid: {shown}", file=sys.stderr)


def can_write(text: str) -> bool:
    encoding = sys.stdout.encoding or "ascii"
    return text.encode(encoding, "replace").decode(encoding) == text


def _spelt_out(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    return "".join(
        _LETTERS.get(char, "?") for char in error.object[error.start : error.end]
    ), error.end
