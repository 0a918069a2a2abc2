import json

import pytest

from pyramid_solitaire import solve
from tests.support import (
    SAMPLE,
    SAMPLE_WIN,
    begin,
    day_on_show,
    last_game,
    lose,
    run,
    win,
)


def test_a_try_says_whether_its_rules_differ_from_the_best(seat):
    seat.open(SAMPLE, moves=SAMPLE_WIN[:9])
    seat.write("restart")
    seat.set_options("1/all")
    seat.play(["draw"])
    game = last_game(seat)
    shown = {each["title"]: each["has_other_rules"] for each in game["tries"]}
    assert shown == {"Classic": True, "1 redeal": False}
    assert (game["best"]["title"], game["best"]["has_other_rules"]) == ("1 redeal", False)


def test_totals_and_streaks(seat, tmp_path):
    win(seat, 90_000)
    win(seat, 50_000, lambda: seat.write("hint"))
    begin(seat)
    seat.write("new")
    win(seat, 70_000)
    begin(seat)
    (classic,) = seat.read("statistics")
    assert classic == {
        "rules": "0/all",
        "title": "Classic",
        "played": 5,
        "won": 3,
        "win_rate": "60%",
        "streak": 1,
        "best_streak": 2,
        "clean": {"won": 2, "best_time_ms": 70_000, "fewest_moves": 37},
        "helped": {"won": 1, "best_time_ms": 50_000, "fewest_moves": 37},
        "recent": ["clean", "helped", "not_won", "clean"],
        "best_score": 1290,
        "grades": [],
    }
    del classic["win_rate"]
    assert json.loads(run("stats", "--json", "--data-dir", tmp_path).stdout)["rule_sets"] == [
        classic
    ]
    assert "Played 5, won 3 (60%)" in run("stats", "--data-dir", tmp_path).stdout


def test_looking_at_an_old_loss_changes_no_streak(seat):
    win(seat)
    begin(seat)
    lost = seat.read("view")["game_id"]
    win(seat)
    begin(seat)
    before = seat.read("statistics")
    seat.write("resume", id=lost)
    assert seat.read("statistics") == before


def days_won(seat):
    return {name: day["is_won"] for name, day in day_on_show(seat)["month"]["days"].items()}


def streak(seat):
    return seat.read("statistics")[0]["streak"]


def test_a_loss_stays_a_loss_whatever_is_looked_at(seat):
    win(seat)
    first = seat.read("view")["game_id"]
    win(seat)
    lose(seat)
    for name, body in (("new", {}), ("review", {"id": first}), ("resume", {"id": first})):
        seat.write(name, **body)
        assert streak(seat) == 0


def test_a_game_in_play_ends_no_streak_until_a_fresh_deal_is_begun(seat):
    win(seat)
    first = seat.read("view")["game_id"]
    win(seat)
    begin(seat)
    seat.write("replay", id=first)
    seat.play(["draw"])
    seat.write("back")
    seat.write("new")
    assert streak(seat) == 2
    seat.play(["draw"])
    assert streak(seat) == 0


def test_setting_the_clock_back_reorders_nothing(seat):
    lose(seat)
    win(seat)
    seat.host.clock_error_ms = -3_600_000
    win(seat)
    win(seat)
    assert streak(seat) == 3


def test_the_command_rounds_and_tells_time_as_the_page_does(seat, tmp_path):
    win(seat, 3_737_000)
    for _ in range(7):
        begin(seat)
    printed = run("stats", "--data-dir", tmp_path).stdout
    assert ("won 1 (13%)" in printed, " 1:02:17 " in printed) == (True, True)
    assert seat.read("statistics")[0]["win_rate"] == "13%"


def test_past_games_come_ten_to_a_page(seat):
    for played in range(1, 12):
        begin(seat, moves=["draw"] * played)
        assert seat.read("games")["older"] == (10 if played > 10 else None)
    last = seat.read("games", skip=10)
    assert ([game["best"]["moves"] for game in last["games"]], last["newer"], last["older"]) == (
        [1],
        0,
        None,
    )


def test_a_daily_won_through_replay_marks_its_day_and_is_the_one_that_opens(seat):
    first = seat.write("daily", day="2026-03-10", rules="0/all")["game_id"]
    seat.play(["draw"])
    won = seat.write("replay", id=first)["game_id"]
    seat.play(map(str, solve(seat.table.state.record.game.position).moves))
    seat.write("replay", id=first)
    seat.play(["draw"])
    assert days_won(seat) == {"2026-03-10": True}
    assert seat.write("daily", day="2026-03-10", rules="0/all")["game_id"] == won


def test_a_daily_is_the_daily_again_once_its_rules_are_back(seat):
    seat.write("daily", day="2026-03-10", rules="0/all")
    assert [seat.set_options(rules).json()["daily"] for rules in ("2/all", "0/all")] == [
        None,
        "2026-03-10",
    ]


def test_stats_creates_nothing(tmp_path, monkeypatch):
    for name in ("XDG_DATA_HOME", "HOME"):
        monkeypatch.setenv(name, str(tmp_path / "none"))
    assert "No games played" in run("stats").stdout
    as_json = run("stats", "--json", "--data-dir", tmp_path / "none")
    assert (as_json.returncode, json.loads(as_json.stdout)) == (0, {"rule_sets": []})
    empty = run("stats", "--data-dir", tmp_path / "none")
    assert (empty.returncode, empty.stdout) == (0, "No games played yet.\n")
    assert f"no saved games in {tmp_path / 'none'}" in empty.stderr
    assert not (tmp_path / "none").exists()
    (tmp_path / "none").mkdir()
    empty = run("stats", "--data-dir", tmp_path / "none")
    assert (empty.returncode, empty.stdout) == (0, "No games played yet.\n")


@pytest.mark.parametrize("help_taken", ["undo", "restart", "hint", "review"])
def test_help_before_the_win_marks_it_and_help_after_changes_nothing(seat, help_taken):
    def take_help():
        made = seat.read("view")["board"]["made"]
        seat.write(help_taken)
        seat.write("seek", made=made)

    win(seat, between=take_help)
    win(seat)
    take_help()
    assert seat.read("statistics")[0]["recent"] == ["helped", "clean"]


def test_a_daily_whose_rules_changed_counts_under_the_last_as_helped_and_not_as_the_daily(seat):
    seat.write("daily", day="2026-03-10", rules="0/all")
    seat.play(["draw"])
    assert days_won(seat) == {"2026-03-10": False}
    assert seat.set_options("2/all").json()["daily"] is None
    while moves := seat.write("hint")["moves"]:
        seat.play(moves[:1])
    assert [(each["rules"], each["recent"]) for each in seat.read("statistics")] == [
        ("2/all", ["helped"])
    ]
    assert days_won(seat) == {}


def test_a_change_of_rules_is_help_only_after_the_first_move(seat):
    seat.set_options("1/all")
    assert not seat.table.state.record.helped
    seat.play(["draw"])
    seat.set_options("2/all")
    assert seat.table.state.record.helped


def test_a_begun_daily_is_taken_up_where_it_was_left(seat):
    first = seat.write("daily", day="2026-03-10", rules="2/pyramid")
    seat.play(["draw"])
    seat.write("new")
    again = seat.write("daily", day="2026-03-10", rules="2/pyramid")
    assert (again["game_id"], again["board"]["made"]) == (first["game_id"], 1)
