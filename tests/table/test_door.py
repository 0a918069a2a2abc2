"""Whatever is sent, the door answers or refuses, and a refusal changes nothing."""

import asyncio
import json
from datetime import date
from functools import partial
from types import NoneType, UnionType
from typing import Annotated, Literal, Union, get_args, get_origin

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from pyramid_solitaire import Position, Rules
from pyramid_solitaire._engine.rules import PRESETS
from pyramid_solitaire._shapes import fields_of
from pyramid_solitaire._table import door
from pyramid_solitaire._table.host import Question
from pyramid_solitaire._table.requests import REQUESTS
from pyramid_solitaire._table.requests.register import File
from pyramid_solitaire._table.table import StaleError
from tests.support import EVERY_RULE_SET, FAMILY_RULE_SETS, SAMPLE, SAMPLE_LOSS
from tools.write_protocol import PROTOCOL_FILE, protocol

OWN_RULES = Rules(redeals=4, goal="pyramid", overlap=True)
ANY_JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(st.characters()),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.text(), inner, max_size=2),
    max_leaves=3,
)
PLAIN = {
    bool: st.booleans(),
    int: st.integers(0, 9) | st.integers(0, 250 * 10**12),
    str: st.sampled_from(["draw", "7", "deal=7", "2026-03", str(SAMPLE), "\ud800"]) | st.text(),
    date: st.dates().map(str),
    NoneType: st.none(),
    File: ANY_JSON,
}


def fitting(hint):
    origin, parts = get_origin(hint), get_args(hint)
    if origin is Annotated:
        return fitting(parts[0])
    if origin is dict:
        return st.dictionaries(st.sampled_from(["sounds", "rules"]), fitting(parts[1]))
    if origin is list:
        return st.lists(fitting(parts[0]), max_size=3)
    if origin is Literal:
        return st.sampled_from(parts)
    if origin in (Union, UnionType):
        return st.one_of(*map(fitting, parts))
    if hint in PLAIN:
        return PLAIN[hint]
    return st.fixed_dictionaries({name: fitting(h) for name, (h, _) in fields_of(hint).items()})


@pytest.mark.parametrize("name", REQUESTS)
def test_no_body_causes_an_error_and_a_refused_one_changes_nothing(
    seat, sample_size, monkeypatch, name
):
    # Under rules with no list of deals, a new game may take a second to find.
    rule_sets = sample_size([*PRESETS.values(), OWN_RULES], EVERY_RULE_SET + FAMILY_RULE_SETS)
    monkeypatch.setitem(PLAIN, Rules, st.sampled_from(rule_sets).map(str))
    seat.open(SAMPLE, moves=SAMPLE_LOSS)

    @settings(
        max_examples=sample_size(10, 30),
        derandomize=True,
        deadline=None,
        database=None,
        suppress_health_check=list(HealthCheck),
    )
    @given(fitting(REQUESTS[name].takes), st.data())
    def send(body, data):
        before = seat.read("view")
        if isinstance(body, dict) and body:
            # With the right revision, a request gets past the first check and into the game.
            body |= {"revision": before["revision"]} if "revision" in body else {}
            body |= data.draw(st.dictionaries(st.sampled_from(list(body)), ANY_JSON, max_size=1))
        response = seat.post(f"/_api/{name}", content=json.dumps(body))
        assert response.is_success or response.json()["error"]
        if REQUESTS[name].changes_nothing or not response.is_success:
            assert seat.read("view") == before

    send()


@pytest.mark.parametrize(
    ("name", "body", "cause"),
    [
        ("fly", {}, "no request called 'fly'"),
        ("move", {}, "'body.move' is missing"),
        ("move", {"move": "draw", "colour": 1}, "'body.colour' is not expected"),
        ("seek", {"made": True}, "'body.made' must be a whole number"),
        ("seek", {"made": -1}, "'body.made' must be from 0 to"),
        ("new", {"kind": "odd"}, "must be one of easy, medium, hard, any"),
        ("daily", {"day": "2026-02-30", "rules": "0/all"}, "must be a date"),
        ("daily", {"day": "2026-02-03", "rules": "1/all"}, "only for Classic"),
        ("options", {"switches": {"show_timer": 1}}, "'body.switches' must be true"),
        ("options", {"switches": {"cloth": True}}, "'body.switches.cloth' is not expected"),
        ("options", {"rules": "9/all"}, "Redeals must be"),
    ],
)
def test_a_refusal_names_its_cause(seat, name, body, cause):
    assert cause in seat.attempt(name, **body).json()["error"]


def test_the_pages_types_are_those_of_the_door():
    assert PROTOCOL_FILE.read_text(encoding="utf-8") == protocol(), "Run tools.write_protocol."


def search_for_ever(begun, stopped, searcher):
    try:
        begun()
        while True:
            searcher.can_win(Position(SAMPLE))
    finally:
        stopped()


def test_a_move_goes_ahead_of_any_number_of_questions_and_stops_them(seat):
    revision = seat.read("view")["revision"]

    async def scene():
        begun, stopped = asyncio.Event(), asyncio.Event()
        signals = (partial(seat.loop.call_soon_threadsafe, each.set) for each in (begun, stopped))
        work = partial(search_for_ever, *signals)
        questions = [
            asyncio.ensure_future(seat.table.consult(revision, Question(work, urgency, 60)))
            for urgency in ("advice", "background") * 25
        ]
        await asyncio.wait_for(begun.wait(), 30)
        body = json.dumps({"revision": revision, "kind": "hard"}).encode()
        assert (await door.answer(seat.table, "new", body)).refused is None
        outcomes = await asyncio.gather(*questions, return_exceptions=True)
        assert {type(outcome) for outcome in outcomes} == {StaleError}
        await asyncio.wait_for(stopped.wait(), 30)

    seat.run(scene())
