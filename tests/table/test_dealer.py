"""New Game gives a fair deal that is new to the player, and searches only when it has to."""

import asyncio
import json

import pytest

from harness.seat import Seat
from pyramid_solitaire import Rules, is_fair
from pyramid_solitaire._coach.dealing import listed_deals
from pyramid_solitaire._coach.fair_lists import FAIR_LISTS
from pyramid_solitaire._engine.grades import GRADES
from pyramid_solitaire._engine.rules import PRESETS
from pyramid_solitaire._table import door

OWN_RULES = "4/pyramid/overlap"


@pytest.fixture
def asked(seat, monkeypatch):
    """Each question that has been put to the host: its urgency, and its answer to come."""
    questions, consult = [], seat.host.consult

    def noted(question):
        questions.append((question.urgency, consult(question)))
        return questions[-1][1]

    monkeypatch.setattr(seat.host, "consult", noted)
    return questions


def let_the_search_end(seat, asked):
    async def wait():
        while not (await asked[-1][1]).found:
            await asyncio.sleep(0)

    seat.run(wait())
    return asked[-1][1].result().found


def test_a_first_visit_and_any_change_of_grade_or_game_need_no_search(seat, asked):
    assert seat.read("view")["number"] in listed_deals(Rules.CLASSIC, "easy")
    for rules in PRESETS.values():
        for kind in GRADES:
            view = seat.write("new", kind=kind, rules=str(rules))
            assert (view["kind"], view["number"] in listed_deals(rules, kind)) == (kind, True)
            seat.write("pulse")
    assert asked == []


def test_no_listed_deal_comes_twice_even_after_a_restart(tmp_path, monkeypatch):
    few = listed_deals(Rules(game="giza"), "hard")[:5]
    monkeypatch.setitem(FAIR_LISTS, ("giza", "hard"), " ".join(map(str, few)))
    dealt = []
    for _ in range(3):
        with Seat(tmp_path) as seat:
            for _ in range(2):
                view = seat.write("new", kind="hard", rules="giza")
                seat.play(view["board"]["legal_moves"][:1])
                dealt.append(view["number"])
    assert (sorted(dealt[:5]), dealt[5] in few) == (few, False)


def test_under_own_rules_the_next_deal_is_found_ahead_and_kept_through_a_change(seat, asked):
    seat.set_options(OWN_RULES)
    seat.write("pulse")
    found = let_the_search_end(seat, asked)
    seat.write("new", kind="any")
    seat.write("pulse")
    assert seat.write("new", kind="easy")["number"] == found
    assert {urgency for urgency, _ in asked} == {"background"}
    seat.write("pulse")
    hurried = seat.write("new")["number"]
    assert (hurried != found, is_fair(hurried, Rules.parse(OWN_RULES))) == (True, True)


def test_the_last_of_a_list_are_kept_for_when_there_is_no_time_to_search(seat, asked, monkeypatch):
    few = listed_deals(Rules.RELAXED, "easy")[:10]
    monkeypatch.setitem(FAIR_LISTS, (str(Rules.RELAXED), "easy"), " ".join(map(str, few)))
    assert seat.write("new", rules=str(Rules.RELAXED))["number"] in few
    seat.write("pulse")
    found = let_the_search_end(seat, asked)
    assert [seat.write("new")["number"] in few for _ in range(2)] == [False, True]
    assert found not in few


def test_a_search_that_is_called_off_changes_nothing_and_is_not_begun_again(seat, asked):
    seat.set_options(OWN_RULES)
    before = seat.read("view")

    async def call_off():
        body = json.dumps({"revision": before["revision"]}).encode()
        finding = asyncio.ensure_future(door.answer(seat.table, "new/find", body))
        while len(asked) < 3:
            await asyncio.sleep(0)
        finding.cancel()

    seat.run(call_off())
    assert (seat.read("view"), len(asked)) == (before, 3)
    assert seat.write("new/find")
    assert asked[3][1].result().number == asked[1][1].result().number
    steps = len(asked)
    assert (seat.write("new")["number"], len(asked)) == (asked[-1][1].result().found, steps)
