"""What each request does to the game, and what is stored."""

import json

import pytest

from harness.seat import Seat
from pyramid_solitaire import Rules
from tests.support import SAMPLE, SAMPLE_WIN, WON_GAMES


def test_hidden_stock_cards_are_never_sent(seat):
    sent = json.dumps(seat.open(SAMPLE))
    assert [card for card in SAMPLE.cards[28:] if card in sent] == ["3s"]


def test_history_time_and_options_are_all_stored(seat, tmp_path):
    seat.open(SAMPLE, moves=SAMPLE_WIN[:5])
    seat.write("undo", elapsed_ms=4000)
    seat.write("pulse", elapsed_ms=6000)
    seat.set_options("3/all/overlap", reverse_layering=True)
    with Seat(tmp_path) as later:
        view = later.read("view")
    assert view == seat.read("view")
    assert (view["board"]["made"], view["line_length"], view["elapsed_ms"]) == (4, 5, 6000)


def test_restart_clears_the_clock_and_redo_brings_it_back(seat):
    seat.open(SAMPLE, moves=["draw"])
    restarted = seat.write("restart", elapsed_ms=9000)
    assert (restarted["elapsed_ms"], restarted["clock_runs"]) == (0, False)
    assert seat.write("redo")["elapsed_ms"] == 9000


def test_a_stale_write_gets_the_current_view(seat):
    stale = seat.open(SAMPLE)["revision"]
    current = seat.play(["draw"])
    response = seat.attempt("move", move="draw", revision=stale)
    assert (response.status_code, response.json()["view"]) == (409, current)


def test_a_links_rules_hold_for_that_game_only(seat):
    seat.open(SAMPLE, Rules.RELAXED)
    assert seat.set_options(show_timer=False).json()["rules"] == "2/pyramid"
    assert seat.write("new")["rules"] == "0/all"


def test_new_rules_drop_only_the_redo_moves_that_they_forbid(seat):
    seat.open(SAMPLE, Rules(redeals=1), ["draw"] * 24 + ["redeal", "draw"])
    seat.write("seek", made=10)
    view = seat.set_options("0/all").json()
    assert (view["board"]["made"], view["line_length"]) == (10, 24)


def test_refused_rules_change_no_option(seat):
    before = seat.open(SAMPLE, Rules(redeals=1), ["draw"] * 24 + ["redeal"])
    assert seat.set_options("0/all", show_timer=False).json()["code"] == "needs_restart"
    assert seat.read("view") == before


def test_a_won_game_keeps_its_rules_and_result(seat):
    rules, deal, moves = WON_GAMES[6]
    seat.open(deal, rules, moves)
    view = seat.set_options("0/all/overlap").json()
    assert (view["rules"], view["board"]["status"]) == ("2/pyramid", "won")
    assert seat.write("new")["rules"] == "0/all/overlap"


@pytest.mark.parametrize("path", ["undo", "redo", "back"])
def test_nothing_to_take_back_is_a_refusal(seat, path):
    assert seat.attempt(path).status_code in (400, 422)
