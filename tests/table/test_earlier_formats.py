"""What each release stored opens whole. Their samples are never edited or made again."""

import json
import sqlite3
from contextlib import closing

import pytest

from harness.seat import Seat
from pyramid_solitaire._engine.attempt import MOST
from pyramid_solitaire._store import schema
from pyramid_solitaire._store.errors import StoreError
from tests.support import (
    DATA,
    NO_PAIRS,
    SAMPLE_WIN,
    begin,
    day_on_show,
    last_game,
    news,
    return_to,
    stored_by_release_1,
    stored_by_release_2,
    win,
)

EXPORT_2 = (DATA / "format-2.export").read_bytes()
# As the second release itself counted its sample.
TOTALS_2 = {
    "rules": "0/all",
    "title": "Classic",
    "played": 5,
    "won": 1,
    "win_rate": "20%",
    "streak": 0,
    "best_streak": 1,
    "clean": {"won": 1, "best_time_ms": 5000, "fewest_moves": 37},
    "helped": {"won": 0, "best_time_ms": None, "fewest_moves": None},
    "recent": ["clean", "not_won", "not_won", "not_won"],
    "best_score": 1290,
    "grades": [{"grade": "hard", "played": 2, "won": 0, "win_rate": "0%"}],
}


def changed(path, script):
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(script)
    return path.parent


@pytest.fixture(params=["database", "export"])
def upgraded(request, tmp_path):
    """Returns a seat that has format 2's sample, with some fields of some games changed."""
    seats = []

    def open_with(changes=None):
        if request.param == "database":
            updates = (
                f"UPDATE games SET {name} = {value!r} WHERE uid LIKE '{uid}%'"
                for uid, fields in (changes or {}).items()
                for name, value in fields.items()
            )
            seats.append(Seat(changed(stored_by_release_2(tmp_path), ";".join(updates))))
            return seats[0]
        whole = json.loads(EXPORT_2)
        for game in whole["games"]:
            game |= (changes or {}).get(game["uid"][:4], {})
        seats.append(Seat(tmp_path))
        assert news(seats[0].take_in(json.dumps(whole).encode())) == {"added": 6, "puzzles": 1}
        return seats[0]

    yield open_with
    seats[0].__exit__()


@pytest.mark.parametrize("with_log", [False, True])
def test_what_release_1_stored_still_opens(tmp_path, monkeypatch, with_log):
    def later_step(connection):
        connection.execute("CREATE TABLE added_later (anything)")

    stored_by_release_1(tmp_path, with_log=with_log)
    monkeypatch.setattr(schema, "MIGRATIONS", (*schema.MIGRATIONS, later_step))
    with Seat(tmp_path) as seat, Seat(tmp_path / "empty") as newcomer:
        view = seat.read("view")
        assert (view["rules"], view["board"]["made"], view["line_length"]) == ("3/all", 1, 2)
        totals = seat.read("statistics")
        assert [(each["played"], each["won"]) for each in totals] == [(1, 1), (1, 0)]
        export = (DATA / "format-1.export").read_bytes()
        assert news(seat.take_in(export)) == {"known": 2}
        assert news(newcomer.take_in(export)) == {"added": 2}
        assert newcomer.read("view")["settings"] == view["settings"]
        assert newcomer.read("statistics") == totals
        assert news(newcomer.take_in(seat.export())) == {"known": 2}
        with seat.table.database.reading() as connection:
            assert connection.execute("SELECT * FROM added_later").fetchall() == []


def test_a_stuck_game_of_release_1_is_a_loss(tmp_path):
    cards, line = "".join(NO_PAIRS.cards), " ".join(["draw"] * 23)
    stuck = f"UPDATE games SET rules = '0/all', cards = '{cards}', line = '{line}', made = 23"
    with Seat(changed(stored_by_release_1(tmp_path), f"{stuck} WHERE id = 3")) as seat:
        assert seat.read("statistics")[0]["recent"] == ["clean", "not_won"]


def test_format_2_opens_with_its_totals(upgraded):
    seat = upgraded()
    assert seat.read("statistics") == [TOTALS_2]
    assert seat.read("challenge/totals") == {"played": 1, "met": 1, "stars": 1}
    (day,) = day_on_show(seat)["month"]["days"].values()
    assert day == {"is_won": False, "stars": 1}
    assert seat.read("progress")["puzzles_waiting"] == 1
    assert seat.read("view")["settings"]["cloth"] == "dusk"
    assert news(seat.take_in(EXPORT_2)) == news(seat.take_in(seat.export())) == {"known": 6}
    seat.write("resume", id=seat.read("games")["games"][1]["id"])
    assert return_to(seat.set_options("1/all").json()) == 26
    assert seat.write("challenge/daily", day="2026-03-10")["message"] == "Challenge met!"


def test_the_game_in_play_at_the_upgrade_goes_on_with_the_streak(tmp_path):
    wins_alone = "DELETE FROM games WHERE id IN (3, 4, 5); UPDATE desk SET trail = '[2]'"
    with Seat(changed(stored_by_release_2(tmp_path), wins_alone)) as seat:
        seat.play(SAMPLE_WIN)
        win(seat)
        assert seat.read("statistics")[0]["streak"] == 3


@pytest.mark.parametrize("source", ["database", "export"])
def test_an_old_loss_from_another_device_lowers_no_best_streak(tmp_path, source):
    whole = json.loads(EXPORT_2)
    won, lost = whole["games"][:2]

    def file_of(game, *times):
        games = [game | {"uid": f"{at:032x}", "sequence": at} for at in times]
        return json.dumps(whole | {"games": games}).encode()

    if source == "database":
        as_wins = """UPDATE games SET (number, cards, line, made, won_at, win_line, win_ms, daily,
            replay) = (SELECT number, cards, line, made, won_at, win_line, win_ms, NULL, 0
            FROM games WHERE id = 2), sequence = id * 10 WHERE id < 6;
            DELETE FROM games WHERE id > 5; UPDATE desk SET game_id = 5"""
        changed(stored_by_release_2(tmp_path), as_wins)
    with Seat(tmp_path) as seat:
        if source == "export":
            news(seat.take_in(file_of(won, 20, 30, 40, 50)))
        news(seat.take_in(file_of(lost, 35)))
        (totals,) = seat.read("statistics")
        assert (totals["played"], totals["best_streak"]) == (5, 4)


def test_stars_whose_moves_were_written_over_are_kept(upgraded):
    seat = upgraded({"d690": {"stars": 3}})
    assert seat.read("challenge/totals")["stars"] == 3
    game = last_game(seat)
    assert (game["best"]["stars"], game["best"]["moves"]) == (3, 0)
    assert [(each["stars"], each["moves"]) for each in game["tries"]] == [(1, 52)]
    assert seat.write("challenge/daily", day="2026-03-10")["board"]["made"] == 52
    assert news(seat.take_in(seat.export())) == {"known": 6}


def test_a_win_and_what_was_tried_after_it_are_two_tries(upgraded):
    seat = upgraded({"f030": {"line": "draw draw", "made": 2, "elapsed_ms": 900}})
    game = seat.read("games")["games"][-1]
    tries = {(each["moves"], each["score"], each["time_ms"]) for each in game["tries"]}
    assert (tries, seat.read("statistics")) == ({(37, 1290, 5000), (2, 0, 900)}, [TOTALS_2])


def test_a_made_up_sequence_puts_no_later_game_out_of_order(upgraded):
    seat = upgraded({"b0d6": {"sequence": MOST, "played_at": MOST}})
    for draws in range(1, 7):
        begin(seat, moves=["draw"] * draws)
    moves = [game["best"]["moves"] for game in seat.read("games")["games"]]
    assert moves[:6] == [6, 5, 4, 3, 2, 1]


def test_a_made_up_count_of_showings_spoils_no_export(seat):
    seat.take_in(EXPORT_2.replace(b'"times_shown": 1', b'"times_shown": %d' % (2**53 - 1)))
    seat.write("puzzle/open", id=1)
    assert news(seat.take_in(seat.export())) == {"known": 6}


def test_the_puzzle_level_is_as_it_was(tmp_path):
    tried = ";".join(
        f"""INSERT INTO puzzles SELECT NULL, cards, rules, '{"draw " * (9 - n)}draw', 0,
        {result == "-"}, {result == "+"}, 1 FROM puzzles LIMIT 1"""
        for n, result in enumerate("--++")
    )
    with Seat(changed(stored_by_release_2(tmp_path), tried)) as seat:
        assert seat.read("progress")["puzzle_level"] == 2


def test_a_puzzle_on_the_table_is_still_one(tmp_path):
    as_puzzle = "UPDATE games SET started_at = NULL, sequence = NULL, made = 3, puzzle_from = 3"
    with Seat(changed(stored_by_release_2(tmp_path), f"{as_puzzle} WHERE id = 6")) as seat:
        view = seat.read("view")
        assert (view["headline"], view["can"]["undo"]) == ("Classic · Puzzle", False)


def test_an_upgrade_that_fails_leaves_the_file_as_it_was(tmp_path):
    path = stored_by_release_2(tmp_path)
    changed(path, "UPDATE games SET rules = 'fly' WHERE id = 5")
    before = path.read_bytes()
    with pytest.raises(StoreError, match="damaged"):
        Seat(tmp_path)
    assert path.read_bytes() == before


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        (b'"win_line": "5d+8d ', b'"win_line": "", "ignored": "', "does not win"),
        (b'"win_ms": 5000', b'"win_ms": null', "go together"),
        (b'"made": 37', b'"made": 38', "no move 38"),
        (b'"daily_rules": "0/all"', b'"daily_rules": "3/all"', "Its rules have no daily"),
        (b"37/2026-03-10", b"37/2026-02-30", "is not an occasion"),
        (b'"sequence": 1798195272008', b'"sequence": 9007199254740992', "must be from 0 to"),
    ],
)
def test_a_bad_file_of_format_2_is_refused(seat, old, new, cause):
    assert cause in seat.take_in(EXPORT_2.replace(old, new)).json()["error"]
    assert seat.read("statistics") == []


def test_format_3_opens(tmp_path):
    script = (DATA / "format-3.sql").read_text()
    with Seat(changed(tmp_path / "pyramid.sqlite3", script)) as seat, Seat(tmp_path / "b") as other:
        assert news(other.take_in((DATA / "format-3.export").read_bytes()))["added"] == 14
        for each in (seat, other):
            assert [run["cleared"] for run in each.read("runs")["best_clean"]] == [1]
            assert each.read("view")["settings"]["language"] == "ja"
            assert day_on_show(each, "2026-12-31")["month"]["points"] == 3
        assert (other.export(), other.read("statistics")) == (
            seat.export(),
            seat.read("statistics"),
        )
