"""Talks to the server as the page does, without a browser."""

from collections.abc import Iterable
from functools import partial
from itertools import count
from typing import Any

import httpx

from pyramid_solitaire import Deal, Position, Rules
from pyramid_solitaire._engine.messages import ENGLISH_FORMATS, message, plural
from pyramid_solitaire._reader.links import write_link


def in_english(sent: dict[str, Any]) -> Any:
    """Fill in a message as the page would. It is an `object_hook`, so other objects pass."""
    if "plural" in sent:
        params = dict(sent["params"])
        return str(plural(sent["template"], sent["plural"], params.pop("count"), **params))
    if "template" in sent:
        return str(message(sent["template"], **sent.get("params", {})))
    is_formatted = sent.keys() == {"format", "value"}
    return ENGLISH_FORMATS[sent["format"]](sent["value"]) if is_formatted else sent


def _read_in_english(response: httpx.Response) -> None:
    vars(response)["json"] = partial(response.json, object_hook=in_english)


class Client(httpx.Client):
    def __init__(self, url: str, transport: httpx.BaseTransport | None = None) -> None:
        origin = url.rstrip("/")
        # Plain HTTP on loopback: no proxy, and no certificates to load.
        super().__init__(
            base_url=origin,
            headers={"Origin": origin},
            trust_env=False,
            verify=False,
            timeout=90,
            transport=transport,
            event_hooks={"response": [_read_in_english]},
        )

    def read(self, path: str, **query: Any) -> Any:
        return self.get(f"/_api/{path}", params=query).raise_for_status().json()

    def revision(self) -> int:
        return int(self.read("view")["revision"])

    def with_revision(self, body: dict[str, Any]) -> dict[str, Any]:
        return body if "revision" in body else body | {"revision": self.revision()}

    def attempt(self, path: str, **body: Any) -> httpx.Response:
        return self.post(f"/_api/{path}", json=self.with_revision(body))

    def milliseconds_for(self, path: str, **body: Any) -> float:
        return self.attempt(path, **body).raise_for_status().elapsed.total_seconds() * 1000

    def write(self, path: str, **body: Any) -> Any:
        response = self.attempt(path, **body)
        assert response.is_success, response.text
        return response.json()

    def open(self, deal: Deal, rules: Rules = Rules.CLASSIC, moves: Iterable[str] = ()) -> Any:
        """Make these moves from the start of a deal: as a replay, if it has been begun."""
        view = self.write("open", query=write_link(Position(deal, rules)))
        if view["line_length"]:
            self.write("replay", id=view["game_id"])
        return self.play(moves)

    def play(self, moves: Iterable[str]) -> Any:
        revision = self.revision()
        for move in moves:
            revision = self.write("move", move=move, revision=revision)["revision"]
        return self.read("view")

    def export(self) -> bytes:
        return self.post("/_api/export", json={}).raise_for_status().content

    def take_in(self, export: bytes) -> httpx.Response:
        """Import it step by step, as the page does, and return the last answer."""
        answer = self.start_import(export)
        for step in count():
            if not answer.is_success or answer.json()["is_done"]:
                break
            answer = self.post("/_api/import/step", json={"id": answer.json()["id"], "step": step})
        return answer

    def start_import(self, export: bytes) -> httpx.Response:
        return self.post(
            "/_api/import",
            content=export,
            headers={"Content-Type": "application/json"},
            timeout=None,
        )

    def set_options(
        self,
        rules: str | None = None,
        restart: bool = False,
        *,
        cloth: str | None = None,
        language: str | None = None,
        **switches: bool,
    ) -> httpx.Response:
        edited = {"switches": switches, "rules": rules, "restart": restart, "cloth": cloth}
        edited["language"] = language
        return self.attempt("options", game_id=self.read("view")["game_id"], **edited)
