"""An import, in steps so short that play goes on through it.

The page asks for each step. So each is stored before the next begins, and the page knows how much
has come in if they stop. The whole file is checked before any of it is taken.
"""

import time
import uuid
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from .._store.archive import Archive
from .._store.merging import Item, News
from .._store.saved import SavedGame
from .host import Host

# The longest that a move should wait for the work between two commits.
_SLICE_SECONDS = 0.001
# The longest that the page should go without word of progress.
_STEP_SECONDS = 0.25
# A move has to wait for a commit, so each is kept to about the size of a move's own.
_BATCH_CHARACTERS = 12_000
_ITEM_CHARACTERS = 500


@dataclass(frozen=True)
class Imported:
    """How far an import has come, and what it has brought so far."""

    id: str
    is_done: bool
    games_checked: int
    # The four counts of games add up to `games_checked` in the end.
    added: int
    continued: int
    branched: int
    known: int
    puzzles: int


class Import:
    def __init__(self, content: bytes | bytearray) -> None:
        self.id = uuid.uuid4().hex
        self._games_checked = 0
        self._batches = self._work(Archive(content))
        self._news = Counter[News]()
        self._is_done = False
        self._last_step: tuple[int, Sequence[Item]] = (-1, ())

    @property
    def progress(self) -> Imported:
        news = self._news
        games = (news["added"], news["continued"], news["branched"], news["known"])
        return Imported(self.id, self._is_done, self._games_checked, *games, news["puzzles"])

    async def step(
        self, number: int, host: Host, take_in: Callable[[Sequence[Item]], Counter[News]]
    ) -> None:
        """Do a little more. A host that could not keep a step asks for the same one again."""
        if number == self._last_step[0]:
            if self._last_step[1]:
                take_in(self._last_step[1])
            return
        batch = await self._next_batch(host)
        if batch:
            await host.give_way()
            self._news += take_in(batch)
        self._last_step = number, batch

    async def _next_batch(self, host: Host) -> Sequence[Item]:
        started = sliced = time.monotonic()
        for batch in self._batches:
            if batch:
                return batch
            if time.monotonic() > sliced + _SLICE_SECONDS:
                await host.give_way()
                sliced = time.monotonic()
                if sliced > started + _STEP_SECONDS:
                    return ()
        self._is_done = True
        return ()

    def _work(self, archive: Archive) -> Iterator[Sequence[Item] | None]:
        """Yield each batch, and None for each pause. The file is let go when this ends."""
        for _ in archive.check():
            self._games_checked = archive.games_checked
            yield None
        batch, size = list[Item](), 0
        for item in archive.items():
            if item is not None:
                batch.append(item)
                size += _ITEM_CHARACTERS + _characters_in(item)
            if size < _BATCH_CHARACTERS:
                yield None
            else:
                yield batch
                batch, size = [], 0
        yield batch


def _characters_in(item: Item) -> int:
    return sum(len(each.line) for each in item.attempts) if isinstance(item, SavedGame) else 0
