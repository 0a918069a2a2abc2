"""The least that a host in Pyodide has to supply. `door.mjs` runs this."""

import asyncio
import json
import pickle
import sqlite3
import time

from pyodide.ffi import to_js

from pyramid_solitaire._solver.runtime import Runtime
from pyramid_solitaire._store.database import Database, StoreError
from pyramid_solitaire._table import door
from pyramid_solitaire._table.table import Table


class Instance:
    def __init__(self, exports):
        self.run, self.size, self.grow, self.js = exports.run, exports.size, exports.grow, exports

    def read(self, address, size):
        return self.js.read(address, size).to_bytes()

    def write(self, address, data):
        self.js.write(address, to_js(data))


class Host:
    def __init__(self, path, instantiate):
        self.path, self.runtime = path, Runtime(lambda: Instance(instantiate()))
        database = Database(self)
        database.migrate()
        self.table = Table(database, self)

    def connect(self, *, writing):
        return sqlite3.connect(self.path)

    def error(self, trouble, cause):
        return StoreError(f"{trouble}: {cause}")

    def now(self):
        return time.time_ns() // 1_000_000

    def consult(self, question):
        """Both ways as a pickle, as if to another worker."""
        future = asyncio.get_running_loop().create_future()
        try:
            answer = pickle.loads(pickle.dumps(question)).answer(self.runtime, future.done)
            future.set_result(pickle.loads(pickle.dumps(answer)))
        except ValueError as error:
            future.set_exception(pickle.loads(pickle.dumps(error)))
        return future

    async def give_way(self):
        await asyncio.sleep(0)

    async def answer(self, name, body):
        reply = await door.answer(self.table, name, body.encode())
        return json.dumps([reply.json, reply.refused])
