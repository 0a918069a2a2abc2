"""The one desk that every tab shares. A change is committed before anyone can see it.

All of it runs on one event loop, so only an `await` lets another request in. A change has none.
"""

from asyncio import Future, Lock
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import Any

from .._engine.errors import PyramidError
from .._store.database import Database
from .._store.games import load_desk, load_record, save_desk, save_record
from .._store.records import MOST, Desk, Record, Settings
from . import actions
from .dealer import Dealer
from .host import Answer, Host, Question

MOVED_ON = "The game has moved on in another window."


class StaleError(PyramidError):
    """The request was made against a view that is out of date."""

    def __init__(self) -> None:
        super().__init__(MOVED_ON)


class Table:
    def __init__(self, database: Database, host: Host) -> None:
        self.database, self.host, self.dealer = database, host, Dealer(host)
        self._desk = load_desk(database)
        self._laying = Lock()
        self._questions: set[Future[Any]] = set()

    @property
    def desk(self) -> Desk:
        """Replaced by each change, never altered."""
        assert self._desk is not None, "The table has yet to be laid."
        return self._desk

    @property
    def is_laid(self) -> bool:
        return self._desk is not None

    async def lay(self) -> None:
        """Deal a new player's first game."""
        async with self._laying:
            if self._desk is None:
                first = Desk(record=await self.dealer.deal(Settings.deal_kind, Settings.rules))
                save_desk(self.database, first)
                self._desk = first

    def at(self, revision: int) -> Desk:
        if revision != self.desk.revision:
            raise StaleError
        return self.desk

    @contextmanager
    def changing(self, revision: int, elapsed_ms: int) -> Iterator[Desk]:
        """A draft, committed when the block ends. If either fails, nothing has changed."""
        draft, was = self._draft(revision, elapsed_ms), self.desk.record.game
        record = draft.record
        yield draft
        if draft.record is not record:
            self._publish(draft, left=record)
            return
        if (record.game.made, record.game.rules) != (was.made, was.rules):
            actions.note_play(record, self.host.now(), has_new_moves=record.game.line != was.line)
        self._publish(draft)

    def take_up(self, database: Database) -> None:
        """For a host whose database another table has changed."""
        before, desk = self._desk, load_desk(database)
        self.database, self._desk = database, desk
        if not (before and desk and before.revision == desk.revision):
            self._drop_questions()

    def reload_game(self) -> None:
        """After the stored copy of the game in play has been changed."""
        assert self.desk.record.id is not None
        self._publish(replace(self.desk, record=self.stored(self.desk.record.id)))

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
        if revision == self.desk.revision:
            draft = self._draft(revision, elapsed_ms)
            if draft.record.elapsed_ms != self.desk.record.elapsed_ms:
                save_record(self.database, draft.record)
                self._desk = draft

    def note_help(self, game_id: int | None = None) -> None:
        """Remember that the player was advised in a game, by default the one in play."""
        is_in_play = game_id in (None, self.desk.record.id)
        was = self.desk.record if game_id is None else self.stored(game_id)
        record = replace(was)
        actions.mark_helped(record)
        if record.helped != was.helped:
            save_record(self.database, record)
            if is_in_play:
                self._desk = replace(self.desk, record=record)

    def stored(self, game_id: int) -> Record:
        record = load_record(self.database, game_id)
        if record is None:
            raise PyramidError(f"There is no saved game {game_id}.")
        return record

    def _publish(self, draft: Desk, left: Record | None = None) -> None:
        draft.revision += 1
        if left:
            draft.switched_at = draft.revision
        save_desk(self.database, draft, left=left)
        self._desk = draft
        self._drop_questions()

    def _drop_questions(self) -> None:
        for question in self._questions:
            if not question.done():
                question.set_exception(StaleError())

    def _draft(self, revision: int, elapsed_ms: int) -> Desk:
        desk = self.at(revision)
        record = replace(desk.record, game=desk.record.game.copy())
        # The page keeps the clock, since only it knows when it is hidden. Taking the larger
        # reading stops two open tabs from counting the same seconds twice.
        if actions.clock_runs(record):
            record.elapsed_ms = min(max(record.elapsed_ms, elapsed_ms), MOST)
        return replace(desk, record=record)
