"""The whole game through its door under Pyodide, beside the same game here."""

import json
import subprocess
from functools import partial
from pathlib import Path

import pytest

from harness.seat import DoorClient
from pyramid_solitaire._table.door import Reply
from tests.support import ROOT, SAMPLE, SAMPLE_LOSS, rewind_in


@pytest.fixture
def in_pyodide():
    command = [ROOT / "scripts/node", "node", Path(__file__).with_name("door.mjs")]
    with subprocess.Popen(
        command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
    ) as node:

        def knock(table, name, body):
            print(json.dumps([table, name, body.decode()]), file=node.stdin, flush=True)
            return Reply(*json.loads(node.stdout.readline()))

        yield lambda table: DoorClient(partial(knock, table))


def lose_review_and_win(client):
    """Returns all that the coach said."""
    revision = client.open(SAMPLE, moves=SAMPLE_LOSS)["revision"]
    said = [client.write("review"), client.read("review/comment", revision=revision, made=4)]
    said.append(client.read("review/answer", revision=revision))
    client.write("seek", made=rewind_in(client.write("hint")))
    said.append(client.write("hint", fair=True))
    while (hint := client.write("hint"))["moves"]:
        said.append(hint)
        revision = client.play(hint["moves"][:1])["revision"]
    said.append(client.read("result/fewest", revision=revision))
    said.append(client.write("daily", day="2026-03-10", rules="0/all")["number"])
    return [*said, client.read("statistics")]


def test_playing_hints_review_export_and_import(in_pyodide, seat):
    first, second = in_pyodide(1), in_pyodide(2)
    assert first.read("view")["kind"] == "easy"
    said = lose_review_and_win(first)
    assert said == lose_review_and_win(seat)
    assert (said[1]["cards"], said[-1][0]["won"]) == (["2d", "Jh"], 1)

    assert "not a Pyramid export" in second.take_in(b"{}").json()["error"]
    for here, there in ((first, second), (seat, second), (first, seat)):
        assert there.take_in(here.export()).json()["added"] == 1
    assert second.read("statistics") == seat.read("statistics")
