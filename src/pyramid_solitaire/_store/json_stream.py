"""Reads a large JSON object a little at a time, so that it holds up nothing and fills no memory."""

import codecs
import json
import re
from collections.abc import Generator, Iterator
from typing import TypeVar

Result = TypeVar("Result")

# Work that yields often, for its caller to do something else meanwhile, and returns its result.
Paced = Generator[None, None, Result]

_CHUNK_BYTES = 1 << 15
_LONGEST_VALUE = 50_000_000
_DEEPEST = 20
_SPACE = re.compile(r"[ \t\r\n]*")


def members(content: bytes | bytearray, spread: str) -> Iterator[tuple[str, object] | None]:
    """Yield each key and value, and None for each pause within a large one.

    The array under the key `spread` comes as one pair for each item. Raises ValueError where the
    text stops being such an object.
    """
    text, arrays = _Text(content), 0
    for _ in text.items("{", "}"):
        key = yield from text.key()
        if key != spread:
            yield key, (yield from text.value())
            continue
        arrays += 1
        for _ in text.items("[", "]"):
            yield key, (yield from text.value())
    if text.peek() or arrays != 1:
        raise ValueError(f"It is not one object with one array of {spread}.")


class _Text:
    def __init__(self, content: bytes | bytearray) -> None:
        self._unread = memoryview(content)
        self._decoder = codecs.getincrementaldecoder("utf-8-sig")()
        self._parse = json.JSONDecoder().raw_decode
        self._text, self._at = "", 0
        # How many bytes were unread when the value in hand began.
        self._value_began = 0

    def peek(self) -> str:
        """Return the next character that is not a space, or nothing at the end."""
        while True:
            space = _SPACE.match(self._text, self._at)
            self._at = space.end() if space else self._at
            if self._at < len(self._text) or not self._read_more():
                return self._text[self._at : self._at + 1]

    def items(self, opening: str, closing: str) -> Iterator[None]:
        """Stop before each item between two brackets."""
        self._take(opening)
        if self.peek() != closing:
            yield
            while self.peek() != closing:
                self._take(",")
                yield
        self._take(closing)

    def key(self, depth: int = 0) -> Paced[str]:
        if self.peek() != '"':
            raise ValueError("A key is not text.")
        key = yield from self.value(depth)
        self._take(":")
        return str(key)

    def value(self, depth: int = 0) -> Paced[object]:
        """Read a value at one go if it is small, and otherwise by its parts."""
        opening = self.peek()
        if depth == 0:
            self._value_began = len(self._unread)
        while depth <= _DEEPEST and self._value_began - len(self._unread) <= _LONGEST_VALUE:
            is_large = len(self._text) - self._at >= _CHUNK_BYTES
            try:
                value, end = self._parse(self._text, self._at)
            except RecursionError:
                break
            except ValueError:
                if is_large and opening in ("{", "["):
                    return (yield from self._by_parts(opening, depth + 1))
                if not self._read_more():
                    raise
                yield
                continue
            # A number that touches the end of the text may go on.
            if end < len(self._text) - 2 or not self._read_more():
                self._at = end
                return value
        raise ValueError("A value is too long, or nested too deeply.")

    def _by_parts(self, opening: str, depth: int) -> Paced[object]:
        if opening == "[":
            items = []
            for _ in self.items("[", "]"):
                items.append((yield from self.value(depth)))
                yield
            return items
        fields = {}
        for _ in self.items("{", "}"):
            key = yield from self.key(depth)
            fields[key] = yield from self.value(depth)
            yield
        return fields

    def _take(self, mark: str) -> None:
        if self.peek() != mark:
            raise ValueError(f"Expected {mark}")
        self._at += 1

    def _read_more(self) -> bool:
        size = max(_CHUNK_BYTES, len(self._text) - self._at)
        chunk, self._unread = self._unread[:size], self._unread[size:]
        if chunk:
            decoded = self._decoder.decode(bytes(chunk), final=not self._unread)
            self._text, self._at = self._text[self._at :] + decoded, 0
        return bool(chunk)
