"""Reads a large JSON object a value at a time, so that it is never all in memory as objects."""

import codecs
import json
import re
from collections.abc import Iterator

_CHUNK_BYTES = 1 << 16
_LONGEST_VALUE = 12_000_000
_SPACE = re.compile(r"[ \t\r\n]*")


def members(content: bytes | bytearray, spread: str) -> Iterator[tuple[str, object]]:
    """Each key and value. The array under the key `spread` comes as one pair for each item.

    Raises ValueError where the text stops being such an object.
    """
    text, arrays = _Text(content), 0
    for _ in text.items("{", "}"):
        key = text.value()
        if not isinstance(key, str):
            raise ValueError("A key is not text.")
        text.take(":")
        if key != spread:
            yield key, text.value()
            continue
        arrays += 1
        for _ in text.items("[", "]"):
            yield key, text.value()
    if text.peek() or arrays != 1:
        raise ValueError(f"It is not one object with one array of {spread}.")


class _Text:
    def __init__(self, content: bytes | bytearray) -> None:
        self._unread = memoryview(content)
        self._decoder = codecs.getincrementaldecoder("utf-8-sig")()
        self._parse = json.JSONDecoder().raw_decode
        self._text, self._at = "", 0

    def peek(self) -> str:
        """The next character that is not a space. Empty at the end."""
        while True:
            space = _SPACE.match(self._text, self._at)
            self._at = space.end() if space else self._at
            if self._at < len(self._text) or not self._read_more():
                return self._text[self._at : self._at + 1]

    def take(self, mark: str) -> None:
        if self.peek() != mark:
            raise ValueError(f"Expected {mark}")
        self._at += 1

    def items(self, opening: str, closing: str) -> Iterator[None]:
        """Stops before each item between two brackets."""
        self.take(opening)
        if self.peek() != closing:
            yield
            while self.peek() != closing:
                self.take(",")
                yield
        self.take(closing)

    def value(self) -> object:
        self.peek()
        while True:
            try:
                value, end = self._parse(self._text, self._at)
            except RecursionError:
                raise ValueError("It is nested too deeply.") from None
            except ValueError:
                if len(self._text) > _LONGEST_VALUE or not self._read_more():
                    raise
                continue
            # A number that touches the end of the text may go on.
            if end < len(self._text) - 2 or not self._read_more():
                self._at = end
                return value

    def _read_more(self) -> bool:
        size = max(_CHUNK_BYTES, len(self._text) - self._at)
        chunk, self._unread = self._unread[:size], self._unread[size:]
        if chunk:
            decoded = self._decoder.decode(bytes(chunk), final=not self._unread)
            self._text, self._at = self._text[self._at :] + decoded, 0
        return bool(chunk)
