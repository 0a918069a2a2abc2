"""Runs of boards."""

import json
import random

import pytest

from harness.seat import Seat
from pyramid_solitaire import Game, Rules, solve
from tests.support import SAMPLE, news, offered, win, win_on_table


def give_up(seat, boards=1):
    return [seat.write("run/give-up") for _ in range(boards)][-1]


def card(seat):
    return seat.write("result", today="2027-03-07")


def scores(seat):
    return {
        name: [run["score"] for run in runs] for name, runs in seat.read("runs").items() if runs
    }


def points_for_winning(view):
    game = Game(view["number"], Rules.RELAXED)
    return Game(view["number"], Rules.RELAXED, solve(game.position).moves).score


def test_each_board_cleared_deals_the_next_and_harder_under_one_score(seat):
    views = [seat.write("run/new")]
    views += [win_on_table(seat) for _ in range(6)]
    assert [view["kind"] for view in views] == [*["easy"] * 2, *["medium"] * 3, *["hard"] * 2]
    assert views[-1]["score_before"] == sum(map(points_for_winning, views[:-1]))
    assert (views[-1]["follows_a_win"], views[-1]["can"]["undo"], offered(views[-1])) == (
        True,
        False,
        [],
    )


def test_the_third_board_given_up_ends_it_and_its_points_count(seat):
    seat.write("open", query="run=7")
    banked = win_on_table(seat)["score_before"]
    assert [give_up(seat)["aim"] for _ in range(2)] == ["2 lives left", "1 life left"]
    while not (board := seat.read("view")["board"])["score"]:
        seat.play(board["legal_moves"][:1])
    view = give_up(seat)
    assert (view["aim"], view["board"]["legal_moves"], view["clock_runs"]) == (
        "Run over",
        [],
        False,
    )
    total = banked + board["score"]
    assert (card(seat)["records"], scores(seat)) == (["Your best run"], {"best_clean": [total]})
    assert card(seat)["to_share"] == [f"Pyramid run: {total:,} points. 1 board cleared."]
    for name, body in (("run/give-up", {}), ("move", {"move": "draw"})):
        assert "error" in seat.attempt(name, **body).json()
    assert (view["can"]["hint"], offered(seat.write("undo"))) == (False, ["New run"])


def test_a_stuck_board_costs_nothing_until_it_is_given_up(seat):
    seat.write("open", query="run=7")
    while (board := seat.read("view")["board"])["status"] == "playing":
        seat.play(board["legal_moves"][-1:])
    assert (card(seat)["next_game"]["label"], card(seat)["way_back"]["label"]) == (
        "Give up board",
        "Rewind",
    )
    seat.write("restart")
    assert win_on_table(seat)["aim"] == "3 lives left"
    give_up(seat, 3)
    assert (card(seat)["records"], [*scores(seat)]) == (
        ["Your best run with help"],
        ["best_helped"],
    )


def test_a_board_that_is_decided_stays_so_whatever_is_played_in_it_later(seat):
    first = seat.write("run/new")["game_id"]
    give_up(seat)
    win_on_table(seat)
    before = seat.read("runs")
    seat.write("resume", id=first)
    assert card(seat)["next_game"]["label"] == "Go on with the run"
    seat.write("replay", id=first)
    assert win_on_table(seat)["headline"] == "Relaxed"
    assert seat.read("runs") == before


def test_a_look_at_a_copy_of_a_board_is_help(seat):
    board = seat.write("run/new")["game_id"]
    seat.play(["draw"])
    seat.write("replay", id=board)
    seat.write("back")
    seat.play(["draw"])
    give_up(seat)
    win_on_table(seat)
    give_up(seat, 2)
    assert [*scores(seat)] == ["best_helped"]


def test_a_board_given_up_elsewhere_is_news_and_other_tabs_hear_of_it(seat, tmp_path):
    seat.write("run/new")
    before = seat.play(["draw"])
    with Seat(tmp_path / "elsewhere") as other:
        other.take_in(seat.export())
        other.write("run/go-on", place=other.read("runs")["unfinished"][0]["place"])
        give_up(other)
        assert news(seat.take_in(other.export())) == {"continued": 1}
    assert seat.read("view")["revision"] > before["revision"]
    assert seat.write("run/go-on")["headline"] == "Board 2 · Easy"


def test_help_after_a_board_is_given_up_and_a_win_there_change_nothing(seat):
    view = seat.write("run/new")
    seat.play(["draw"])
    give_up(seat, 3)
    before = seat.read("runs")
    seat.write("resume", id=view["game_id"])
    seat.write("undo")
    assert win_on_table(seat)["game_id"] == view["game_id"]
    assert (seat.read("runs"), card(seat)["conclusion"]["title"]) == (before, "Run over")


def test_a_run_is_left_and_resumed_and_touches_no_other_figure(seat, tmp_path):
    win(seat)
    totals = seat.read("statistics")
    seat.write("run/new")
    give_up(seat)
    left = seat.play(["draw"] * 2)
    assert seat.read("statistics") == totals
    seat.open(SAMPLE, moves=["draw"])
    with Seat(tmp_path / "elsewhere") as other:
        other.take_in(seat.export())
        for each in (seat, other):
            (run,) = each.read("runs")["unfinished"]
            view = each.write("run/go-on", place=run["place"])
            assert (view["board"], view["aim"]) == (left["board"], "2 lives left")


def test_new_runs_push_no_good_one_off_the_list(seat):
    seat.write("run/new")
    score = win_on_table(seat)["score_before"]
    for _ in range(4):
        seat.write("run/new")
        seat.play(["draw"])
    assert scores(seat) == {"unfinished": [0, score]}


def test_its_link_gives_a_friend_the_same_boards_and_its_player_their_place(seat, tmp_path):
    def boards(player, first):
        return [first["number"], give_up(player)["number"], win_on_table(player)["number"]]

    own = boards(seat, seat.write("run/new"))
    link = seat.read("link")
    with Seat(tmp_path / "friend") as friend:
        assert boards(friend, friend.write("open", query=link)) == own
    seat.write("new")
    assert seat.write("open", query=link)["headline"] == "Board 3 · Medium"
    give_up(seat, 2)
    seat.write("open", query=link)
    seat.play(["draw"])
    assert seat.read("runs")["unfinished"][0]["helped"]
    assert "must be a number" in seat.attempt("open", query="run=x").json()["error"]


@pytest.mark.parametrize("seed", range(3))
def test_a_run_that_went_two_ways_is_the_same_after_imports_in_any_order(tmp_path, seed):
    chance = random.Random(seed)

    def play_on(seat):
        for _ in range(chance.randrange(2, 7)):
            if seat.read("view")["can"]["give_up"]:
                if chance.random() < 0.2:
                    seat.write("hint")
                chance.choice([give_up, give_up, win_on_table])(seat)

    def finished(seat):
        runs = seat.read("runs")
        return {
            (name, run["score"]) for name in ("best_clean", "best_helped") for run in runs[name]
        }

    with Seat(tmp_path / "one") as one, Seat(tmp_path / "other") as other:
        one.write("run/new")
        win_on_table(one)
        other.take_in(one.export())
        other.write("run/go-on", place=one.read("runs")["unfinished"][0]["place"])
        while one.read("view")["can"]["give_up"]:
            play_on(one)
        play_on(other)
        exports, bests = [one.export(), other.export()], finished(one) | finished(other)
        one.take_in(exports[1])
        other.take_in(exports[0])
        with Seat(tmp_path / "third") as third:
            for export in reversed(exports):
                third.take_in(export)
            assert one.read("runs") == other.read("runs") == third.read("runs")
        assert finished(one) == bests != set()


@pytest.mark.parametrize(
    "spoilt", [{"occasion": "free"}, {"objective": "win"}, {"occasion": "run x"}]
)
def test_an_import_refuses_what_is_only_partly_a_board(seat, tmp_path, spoilt):
    seat.write("run/new")
    give_up(seat)
    export = json.loads(seat.export())
    export["games"][0] |= spoilt
    with Seat(tmp_path / "elsewhere") as other:
        assert "error" in other.take_in(json.dumps(export).encode()).json()
        assert other.read("games")["games"] == []
