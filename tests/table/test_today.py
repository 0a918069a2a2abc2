"""A day's deals, and the month that they add to."""

import hashlib
import json
from datetime import date, timedelta

import pytest

from harness.seat import Seat
from pyramid_solitaire import Rules, is_fair
from pyramid_solitaire._coach.dealing import listed_deals
from pyramid_solitaire._coach.fixed_deals import board_number, daily_grades, daily_number
from pyramid_solitaire._coach.fixed_lists import FIXED_LISTS
from pyramid_solitaire._coach.grading import grade_of
from pyramid_solitaire._engine.deals import Deal
from pyramid_solitaire._engine.grades import GRADES
from pyramid_solitaire._engine.rules import PRESETS
from tests.support import DATA, day_on_show, meet, run, win_on_table

DAY = "2027-03-07"
OLD_DAY, OLD_DEAL = "2026-03-10", 237026696


def win_daily(seat, day=DAY, **choice):
    seat.write("daily", day=day, **choice)
    win_on_table(seat)
    return seat.write("result", today=day)


def titles(seat, day=DAY):
    return [each["offer"]["label"] for each in day_on_show(seat, day)["deals"]]


def test_the_deals_of_dates_and_of_runs_never_change():
    """A list may be added for a new preset. These stay as they are."""
    numbers = [FIXED_LISTS[key].split() for key in [*FIXED_LISTS][:14]]
    assert hashlib.sha256(json.dumps(numbers).encode()).hexdigest()[:16] == "c48bf43d3e08b89c"
    day = date(2027, 3, 7)
    assert [daily_number(day, Rules.CLASSIC, grade) for grade in GRADES] == [
        400705615,
        410241769,
        420046154,
    ]
    assert [board_number(7, board) for board in (1, 3, 6)] == [510000021, 520001575, 530000913]


def test_no_deal_comes_twice_in_two_years_or_is_one_that_new_game_or_a_run_gives():
    days = [date(2027, 3, 7) + timedelta(days) for days in range(732)]
    games = [(rules, grade) for rules in PRESETS.values() for grade in daily_grades(rules)]
    numbers = [daily_number(day, *game) for day in days for game in games]
    numbers += [board_number(7, board) for board in range(1, 257)]
    numbers += [number for game in games for number in listed_deals(*game)]
    assert (len(games), len(numbers)) == (11, len(set(numbers)))


@pytest.mark.parametrize("key", FIXED_LISTS, ids=" ".join)
def test_the_listed_deals_are_fair_and_have_their_grade(key, searcher, sample_size):
    (_, name, grade), numbers = key, [*map(int, FIXED_LISTS[key].split())]
    rules = Rules.parse(name)
    for number in numbers[-1 :: -len(numbers) // sample_size(1, 6)]:
        assert (grade_of(searcher, Deal.numbered(number), rules), is_fair(number, rules)) == (
            grade,
            True,
        )


def test_the_command_prints_the_deal_that_the_table_deals(seat):
    for flags, choice in (
        (["--grade", "easy"], {"grade": "easy"}),
        (["--grade", "Hard", "--rules", "relaxed"], {"grade": "hard", "rules": "2/pyramid"}),
        (["--game", "giza"], {"rules": "giza"}),
    ):
        number = seat.write("daily", day=DAY, **choice)["number"]
        assert json.loads(run("deal", "--daily", DAY, *flags, "--json").stdout) == {"deal": number}
    printed = run("deal", "--daily", DAY, "--game", "giza").stdout
    assert printed == f"Deal {number}\n" + run("deal", str(number), "--game", "giza").stdout


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ([DAY], "Choose one with --grade"),
        (["2027-02-30", "--grade", "easy"], "must be a date"),
        ([DAY, "--grade", "easy", "--redeals", "1"], "only for Classic"),
        ([DAY, "--grade", "easy", "--game", "giza"], "one deal a day, which is Medium"),
        ([DAY, "--grade", "easy", "--count", "2"], "no --count"),
    ],
)
def test_the_command_names_what_is_wrong(flags, cause):
    refused = run("deal", "--daily", *flags)
    assert (refused.stdout, cause in refused.stderr) == ("", True)


def test_a_day_shows_the_players_game_the_challenge_and_whatever_else_was_begun(seat):
    assert titles(seat) == ["Easy", "Medium", "Hard", "Challenge"]
    win_daily(seat, grade="medium")
    seat.write("new", rules="giza")
    assert titles(seat) == ["Medium", "Challenge", "Classic"]
    other = day_on_show(seat, DAY)["deals"][-1]["offer"]
    assert seat.write(other["does"], **other["body"])["headline"] == "Classic daily · Medium"


def test_each_card_tells_what_it_added_and_leads_to_the_next_that_is_not_won(seat):
    cards = [win_daily(seat, grade=grade) for grade in ("hard", "easy", "medium")]
    meet(seat, "challenge/daily", day=DAY)
    cards.append(seat.write("result", today=DAY))
    assert [(card["addition"]["text"], card["next_game"]["label"]) for card in cards] == [
        ("+3 points for March", "Next: Challenge"),
        ("+1 point for March", "Next: Medium"),
        ("+2 points for March", "Next: Challenge"),
        ("+3 points for March", "Day complete!"),
    ]
    seat.write("replay", id=seat.write("daily", day=DAY)["game_id"])
    win_on_table(seat)
    assert seat.write("result", today=DAY)["addition"] is None
    assert day_on_show(seat, DAY)["month"]["points"] == 9


def test_easy_on_half_the_days_earns_bronze_and_every_day_a_mark(seat):
    def win_days(days):
        return [win_daily(seat, f"2027-02-{day:02}", rules="2/pyramid")["addition"] for day in days]

    assert [each["is_new_medal"] for each in win_days(range(1, 29, 2))] == [False] * 13 + [True]
    made_up = [each["month"] for each in win_days(range(28, 0, -2))]
    assert [month["is_every_day_won"] for month in made_up] == [False] * 13 + [True]
    seat.write("daily", day=DAY)
    seat.play(["draw"])
    (month,) = seat.read("medals")["months"]
    assert [month[key] for key in ("first", "medal", "points", "next_at")] == [
        "2027-02-01",
        "bronze",
        28,
        45,
    ]


def test_a_deal_won_on_two_devices_counts_once_in_either_order(tmp_path):
    with Seat(tmp_path / "one") as one, Seat(tmp_path / "other") as other:
        for seat, grade in ((one, "easy"), (other, "medium")):
            win_daily(seat, grade=grade)
            win_daily(seat, grade="hard")
            meet(seat, "challenge/daily", day=DAY)
        exports = one.export(), other.export()
        one.take_in(exports[1])
        other.take_in(exports[0])
        assert one.read("medals") == other.read("medals")
        assert one.read("medals")["months"][0]["points"] == 9


def test_a_daily_of_the_last_release_keeps_its_game_its_mark_and_its_streak(seat):
    assert seat.write("open", query=f"deal={OLD_DEAL}&daily={OLD_DAY}")["number"] == OLD_DEAL
    seat.take_in((DATA / "format-2.export").read_bytes())
    *new, old = day_on_show(seat, OLD_DAY)["deals"]
    assert [each["game_id"] for each in new[:3]] == [None] * 3
    view = seat.write(old["offer"]["does"], **old["offer"]["body"])
    assert (view["number"], view["daily"], view["board"]["made"]) == (OLD_DEAL, OLD_DAY, 1)
    seat.write("restart")
    win_on_table(seat)
    seat.write("new")
    again = seat.write("open", query=f"deal={OLD_DEAL}&daily={OLD_DAY}")
    assert again["game_id"] == view["game_id"]
    found = day_on_show(seat, OLD_DAY)
    assert (found["streak"], found["month"]["days"][OLD_DAY]["is_won"]) == (1, True)
