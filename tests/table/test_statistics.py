import json
from datetime import date

import pytest

from pyramid_solitaire._coach.daily import daily_deal
from pyramid_solitaire._engine.rules import PRESETS
from tests.support import SAMPLE, run, win


def test_totals_and_streaks(seat, tmp_path):
    win(seat, 90_000)
    win(seat, 50_000, lambda: seat.write("hint"))
    seat.open(SAMPLE, moves=["draw"])
    seat.open(SAMPLE)
    win(seat, 70_000)
    seat.open(SAMPLE, moves=["draw"])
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
    }
    assert json.loads(run("stats", "--json", "--data-dir", tmp_path).stdout)["rule_sets"] == [
        classic
    ]
    assert "Played 5, won 3 (60%)" in run("stats", "--data-dir", tmp_path).stdout


def test_looking_at_an_old_loss_changes_no_streak(seat):
    win(seat)
    lost = seat.open(SAMPLE, moves=["draw"])["game_id"]
    win(seat)
    seat.open(SAMPLE, moves=["draw"])
    before = seat.read("statistics")
    seat.write("resume", id=lost)
    assert seat.read("statistics") == before


def test_a_win_can_be_reviewed_whatever_was_tried_after_it(seat):
    win(seat)
    seat.write("restart")
    game_id = seat.play(["draw"])["game_id"]
    assert seat.write("resume", id=game_id, at_its_win=True)["board"]["status"] == "won"


def test_stats_creates_nothing(tmp_path):
    assert "No games played" in run("stats", "--data-dir", tmp_path / "none").stdout
    assert not (tmp_path / "none").exists()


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
    assert seat.read("calendar", rules="0/all", month="2026-03") == {"2026-03-10": False}
    assert seat.set_options("2/all").json()["daily"] is None
    while moves := seat.write("hint")["moves"]:
        seat.play(moves[:1])
    assert [(each["rules"], each["recent"]) for each in seat.read("statistics")] == [
        ("2/all", ["helped"])
    ]
    for rules in ("0/all", "2/all"):
        assert seat.read("calendar", rules=rules, month="2026-03") == {}


def test_a_change_of_rules_is_help_only_after_the_first_move(seat):
    seat.set_options("1/all")
    assert not seat.table.desk.record.helped
    seat.play(["draw"])
    seat.set_options("2/all")
    assert seat.table.desk.record.helped


def test_a_begun_daily_is_taken_up_where_it_was_left(seat):
    first = seat.write("daily", day="2026-03-10", rules="2/pyramid")
    seat.play(["draw"])
    seat.write("new")
    again = seat.write("daily", day="2026-03-10", rules="2/pyramid")
    assert (again["game_id"], again["board"]["made"]) == (first["game_id"], 1)


def test_daily_deals_never_change(searcher):
    days = (date(2026, 3, 10), date(2040, 2, 29))
    numbers = [
        daily_deal(searcher, day, rules).number for day in days for rules in PRESETS.values()
    ]
    assert numbers == [237026696, 929231034, 306247216, 786300528, 202001504, 145376154]
