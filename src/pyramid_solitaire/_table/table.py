"""The one table that every tab shares. A change is committed before anyone can see it.

All of it runs on one event loop, so only an `await` lets another request in. A change has none.
"""

from asyncio import Future, Lock
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from typing import Any

from .._engine.attempt import MOST
from .._engine.errors import PyramidError
from .._engine.messages import Message, message
from .._engine.position import Position
from .._modes import Objective
from .._store.database import Database
from .._store.games import last_game_of_deal, load_record, load_state, save_bookmark, save_state
from .._store.merging import Item, News, merge
from .._store.records import Record, TableState
from .._store.saved import with_hints
from .._store.settings import Settings
from . import actions, recording
from .dealer import Dealer
from .host import Answer, Host, Question
from .importing import Import

_MOVED_ON = message("The game has moved on in another window.")


class StaleError(PyramidError):
    """The request was made against a view that is out of date."""

    def __init__(self, reason: Message = _MOVED_ON) -> None:
        super().__init__(reason)


class Table:
    def __init__(self, database: Database, host: Host) -> None:
        self.database, self.host, self.dealer = database, host, Dealer(host, self._has_met)
        self._state = load_state(database)
        self._dealing_first = Lock()
        # The latest import, which the page takes a step at a time.
        self.importing: Import | None = None
        self._questions: set[Future[Any]] = set()

    @property
    def state(self) -> TableState:
        """Replaced by each change, never altered."""
        assert self._state is not None, "The table has no game yet."
        return self._state

    @property
    def has_game(self) -> bool:
        return self._state is not None

    async def deal_first_game(self) -> None:
        """Put a game on a new player's table."""
        async with self._dealing_first:
            if self._state is None:
                first = TableState(
                    record=await self.dealer.deal(Settings.deal_kind, Settings.rules)
                )
                save_state(self.database, first)
                self._state = first

    def at(self, revision: int) -> TableState:
        if revision != self.state.revision:
            raise StaleError
        return self.state

    @contextmanager
    def changing(self, revision: int, elapsed_ms: int) -> Iterator[TableState]:
        """Yield a draft, committed when the block ends. If either fails, nothing has changed."""
        draft = self._draft(revision, elapsed_ms)
        before = replace(draft.record, game=self.state.record.game)
        yield draft
        left = None
        if draft.record.uid == before.uid:
            recording.note_play(draft, before, self.host.now())
        else:
            left = recording.put_aside(before)
            draft.moves_here, draft.is_first_game = 0, False
        draft.revision += 1
        save_state(self.database, draft, left=left)
        self._state = draft
        self._drop_questions()

    def take_up(self, database: Database) -> None:
        """Go on from a database that another table has changed."""
        before, state = self._state, load_state(database)
        self.database, self._state = database, state
        if not (before and state and before.revision == state.revision):
            self._drop_questions()

    def take_in(self, items: Sequence[Item]) -> Counter[News]:
        """Commit some items of an export, and return what they brought."""
        revision = self.state.revision
        self._state, news = merge(self.database, self.state, items)
        if self.state.revision != revision:
            self._drop_questions()
        return news

    async def consult(self, revision: int, question: Question[Answer]) -> Answer:
        """Ask about the game at `revision`. The search stops as soon as the game moves on."""
        self.at(revision)
        asked = self.host.consult(question)
        self._questions.add(asked)
        try:
            answer = await asked
        finally:
            self._questions.discard(asked)
        self.at(revision)
        return answer

    def keep_time(self, revision: int, elapsed_ms: int) -> None:
        """Save the page's clock, if its view is current."""
        if revision == self.state.revision:
            draft = self._draft(revision, elapsed_ms)
            if draft.record.elapsed_ms != self.state.record.elapsed_ms:
                save_bookmark(self.database, draft.record)
                self._state = draft

    def note_help(self, game_id: int | None = None, *, hint_id: str = "") -> None:
        """Remember that the player was advised in a game, by default the one in play."""
        was = self.state.record if game_id is None else self.stored(game_id)
        record = replace(was, helped=True, hinted=with_hints(was.hinted, hint_id))
        if record != was:
            save_bookmark(self.database, record)
            if was is self.state.record:
                self._state = replace(self.state, record=record)

    def stored(self, game_id: int) -> Record:
        if game_id == self.state.record.id:
            return self.state.record
        record = load_record(self.database, game_id)
        if record is None:
            raise PyramidError(message("There is no saved game {id}.", id=str(game_id)))
        return record

    def _has_met(self, start: Position) -> bool:
        if self._state and self._state.record.game.position_after(0) == start:
            return True
        return last_game_of_deal(self.database, start, Objective()) is not None

    def _drop_questions(self) -> None:
        for question in self._questions:
            if not question.done():
                question.set_exception(StaleError())

    def _draft(self, revision: int, elapsed_ms: int) -> TableState:
        state = self.at(revision)
        record = replace(state.record, game=state.record.game.copy())
        # The page keeps the clock, since only it knows when it is hidden. Taking the larger
        # reading stops two open tabs from counting the same seconds twice.
        if actions.clock_runs(record):
            record.elapsed_ms = min(max(record.elapsed_ms, elapsed_ms), MOST)
        return replace(state, record=record)
