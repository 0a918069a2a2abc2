"""Restart, rule changes and a look at the past lose nothing, even once the program has stopped."""

import json

from harness.seat import Seat
from pyramid_solitaire import Game, Rules, solve
from tests.support import SAMPLE, SAMPLE_LOSS, SAMPLE_WIN, return_to, win, winnable_numbers

SECOND_PASS = ["draw"] * 24 + ["redeal", "draw"]


def test_moves_that_new_rules_forbid_come_back_with_the_old_rules(seat, tmp_path):
    before = seat.open(SAMPLE, Rules(redeals=1), SECOND_PASS)
    assert return_to(seat.set_options("0/all", restart=True).json()) == 24
    with Seat(tmp_path) as later:
        assert return_to(later.set_options("1/all").json()) == 26
        view = later.write("seek", made=26)
    assert (view["board"], return_to(view)) == (before["board"], None)


def test_a_new_move_replaces_what_could_have_come_back(seat):
    seat.open(SAMPLE, Rules(redeals=1), SECOND_PASS)
    seat.set_options("0/all", restart=True)
    seat.play(["5d+8d"])
    view = seat.set_options("1/all").json()
    assert (view["line_length"], return_to(view)) == (1, None)


def test_the_way_back_from_a_restart_outlasts_other_games_and_the_program(seat, tmp_path):
    seat.open(SAMPLE, moves=SAMPLE_WIN[:5])
    for name in ("restart", "redo", "restart", "new", "back"):
        seat.write(name)
    with Seat(tmp_path) as later:
        assert return_to(later.read("view")) == 5


def test_the_game_that_is_left_keeps_its_time(seat):
    seat.open(SAMPLE, moves=["draw"])
    seat.write("new", elapsed_ms=7000)
    assert seat.write("back")["elapsed_ms"] == 7000


def test_a_tab_whose_clock_is_behind_takes_no_time_off(seat):
    seat.open(SAMPLE, moves=["draw"])
    seat.write("pulse", elapsed_ms=7000)
    assert seat.write("move", move="draw", elapsed_ms=2000)["elapsed_ms"] == 7000


def test_untouched_deals_do_not_pile_up(seat):
    for _ in range(60):
        seat.write("new", kind="any")
    with seat.table.database.reading() as connection:
        assert connection.execute("SELECT count(*) FROM games").fetchone()[0] == 1


def test_reviewing_a_win_leaves_what_was_tried_after_it(seat):
    win(seat)
    seat.write("restart")
    before, export = seat.play(["draw"] * 5), seat.export()
    review = seat.write("review", id=before["game_id"])
    step = seat.write("review/step", id=before["game_id"], made=37)
    assert (review["summary"], step["caption"]) == ("Won in 37 moves.", "Won")
    assert (seat.read("view"), seat.export()) == (before, export)


def test_reviewing_a_loss_changes_nothing(seat):
    lost = seat.open(SAMPLE, moves=SAMPLE_LOSS)["game_id"]
    before, export = seat.write("new"), seat.export()
    assert seat.write("review", id=lost)["losing_move"] == 5
    assert (seat.read("view"), seat.export()) == (before, export)


def test_learning_that_a_past_game_can_still_be_won_is_help(seat):
    unfinished = seat.open(SAMPLE, moves=SAMPLE_WIN[:4])["game_id"]
    before = seat.write("new")
    seat.write("review", id=unfinished)
    assert (seat.read("view"), json.loads(seat.export())["games"][0]["bookmark"]["helped"]) == (
        before,
        True,
    )


def test_lowering_the_goal_wins_a_game_that_has_gone_past_it(seat):
    for number in winnable_numbers(Rules(), 20):
        line = solve(Game(number, Rules(goal="pyramid")).position).moves
        if (game := Game(number, moves=line)).position.stock:
            break
    seat.open(game.deal, moves=[*map(str, line), "draw"])
    view = seat.set_options("0/pyramid").json()
    assert (view["board"]["status"], view["board"]["made"]) == ("won", len(line))


def test_choosing_a_links_rules_makes_them_the_players_own(seat):
    assert seat.open(SAMPLE, Rules.RELAXED)["next_rules_title"] == "Classic"
    assert seat.set_options("2/pyramid").json()["next_rules_title"] is None
    assert seat.write("new")["rules"] == "2/pyramid"
