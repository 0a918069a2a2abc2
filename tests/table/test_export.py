"""Export and import, and what earlier releases stored."""

import json
import sqlite3
import tracemalloc
from contextlib import closing

import pytest

from harness.seat import Seat
from pyramid_solitaire import Rules
from pyramid_solitaire._store import json_stream, schema
from pyramid_solitaire._store.records import MOST
from pyramid_solitaire._table import door
from tests.support import DATA, NO_PAIRS, SAMPLE, SAMPLE_WIN, stored_by_release_1, win


@pytest.fixture
def exported(seat):
    win(seat, 5000)
    seat.open(SAMPLE, Rules.RELAXED, ["draw", "draw"])
    seat.write("undo")
    seat.set_options("3/all", fair_hints=True)
    return seat.export()


@pytest.fixture
def elsewhere(tmp_path):
    with Seat(tmp_path / "elsewhere") as other:
        yield other


def test_an_export_restores_everything_elsewhere_and_only_once(exported, elsewhere):
    assert elsewhere.take_in(exported).json() == {"added": 2, "updated": 0, "known": 0}
    assert elsewhere.take_in(exported).json() == {"added": 0, "updated": 0, "known": 2}
    assert elsewhere.export() == exported


def test_the_files_options_do_not_replace_a_players_own(exported, elsewhere):
    elsewhere.play(["draw"])
    elsewhere.take_in(exported)
    assert elsewhere.read("view")["settings"]["fair_hints"] is False


@pytest.mark.parametrize("chunk", [1, 7, 1 << 16])
def test_an_export_saved_again_by_another_program_is_the_same(
    exported, elsewhere, monkeypatch, chunk
):
    monkeypatch.setattr(json_stream, "_CHUNK_BYTES", chunk)
    changed = json.loads(exported) | {"note": "♣ 🂡", "size": 1.25e10}
    text = json.dumps(changed, indent=2, sort_keys=True, ensure_ascii=False).replace("\n", "\r\n")
    assert elsewhere.take_in(text.encode("utf-8-sig")).json()["added"] == 2
    assert elsewhere.export() == exported


def test_a_long_history_goes_out_and_in_whole(exported, elsewhere):
    whole = json.loads(exported)
    whole["games"] = [whole["games"][1] | {"uid": f"{n:032x}"} for n in range(1203)]
    assert elsewhere.take_in(json.dumps(whole).encode()).json()["added"] == 1203
    assert json.loads(elsewhere.export()) == whole


def test_a_win_made_elsewhere_reaches_the_game_on_the_table(seat, elsewhere):
    game_id = seat.open(SAMPLE, moves=SAMPLE_WIN[:5])["game_id"]
    elsewhere.take_in(seat.export())
    elsewhere.write("resume", id=elsewhere.read("games")["games"][0]["id"])
    elsewhere.play(SAMPLE_WIN[5:])
    assert seat.take_in(elsewhere.export()).json()["updated"] == 1
    view = seat.read("view")
    assert (view["game_id"], view["board"]["status"]) == (game_id, "won")


def test_the_copy_that_was_played_last_stands_whatever_the_clocks_say(seat, elsewhere):
    seat.open(SAMPLE, moves=SAMPLE_WIN[:5])
    earlier = seat.export()
    elsewhere.host.clock_error_ms = -3_600_000
    elsewhere.take_in(earlier)
    elsewhere.write("resume", id=elsewhere.read("games")["games"][0]["id"])
    elsewhere.play(SAMPLE_WIN[5:9])
    assert seat.take_in(elsewhere.export()).json()["updated"] == 1
    assert seat.take_in(earlier).json()["known"] == 1
    assert seat.read("view")["board"]["made"] == 9


def test_looking_back_and_forth_outranks_no_move_made_elsewhere(seat, elsewhere):
    seat.open(SAMPLE, moves=SAMPLE_WIN[:3])
    elsewhere.take_in(seat.export())
    elsewhere.write("resume", id=elsewhere.read("games")["games"][0]["id"])
    elsewhere.play(SAMPLE_WIN[3:35])
    for name in ("undo", "redo"):
        seat.write(name)
    elsewhere.take_in(seat.export())
    seat.take_in(elsewhere.export())
    assert [each.read("view")["board"]["made"] for each in (seat, elsewhere)] == [35, 35]


def test_moves_further_along_the_same_line_are_kept_to_return_to(seat, elsewhere):
    seat.open(SAMPLE, moves=SAMPLE_WIN[:3])
    elsewhere.take_in(seat.export())
    elsewhere.write("resume", id=elsewhere.read("games")["games"][0]["id"])
    elsewhere.play(SAMPLE_WIN[3:35])
    seat.host.clock_error_ms = 3_600_000
    seat.play(SAMPLE_WIN[3:4])
    elsewhere.take_in(seat.export())
    view = elsewhere.read("view")
    assert (view["board"]["made"], view["return_to"]) == (4, 35)


def test_a_backup_from_release_1_replaces_no_other_line(tmp_path):
    stored_by_release_1(tmp_path)
    longer = (DATA / "format-1.export").read_bytes().replace(b'"draw draw"', b'"5d+8d draw draw"')
    with Seat(tmp_path) as seat:
        assert seat.take_in(longer).json()["known"] == 2


def test_a_later_export_of_release_1_carries_its_moves_too(seat):
    sample = (DATA / "format-1.export").read_bytes()
    seat.take_in(sample)
    later = sample.replace(b'"draw draw", "made": 1', b'"draw draw draw", "made": 3')
    assert [seat.take_in(file).json()["updated"] for file in (later, sample)] == [1, 0]
    assert seat.read("games")["games"][0]["moves"] == 3


def test_another_deal_under_a_known_uid_replaces_nothing(seat, exported):
    whole = json.loads(exported)
    whole["games"][1] |= {"cards": "".join(NO_PAIRS.cards), "played_at": MOST}
    assert seat.take_in(json.dumps(whole).encode()).json()["known"] == 2
    assert seat.export() == exported


def test_the_longest_time_that_a_file_may_hold_jams_nothing(exported, elsewhere, tmp_path):
    whole = json.loads(exported)
    whole["games"][1] |= dict.fromkeys(("elapsed_ms", "shelved_ms", "played_at", "sequence"), MOST)
    elsewhere.take_in(json.dumps(whole).encode())
    elsewhere.write("resume", id=elsewhere.read("games")["games"][0]["id"])
    for name in ("redo", "restart", "redo", "new"):
        elsewhere.write(name, elapsed_ms=MOST + 5000)
    elsewhere.play(["draw"])
    with Seat(tmp_path / "third") as third:
        assert third.take_in(elsewhere.export()).json()["added"] == 3


def test_an_import_holds_little_of_the_file_at_once_and_lets_moves_through(exported, elsewhere):
    whole = json.loads(exported)
    whole["games"] = [whole["games"][1] | {"uid": f"{n:032x}"} for n in range(4000)]
    content = json.dumps(whole).encode()
    elsewhere.play(["draw"])
    turns = []

    async def give_way():
        turns.append(None)

    elsewhere.host.give_way = give_way
    tracemalloc.start()
    try:
        elsewhere.run(door.answer(elsewhere.table, "import", content))
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert (peak < len(content), len(turns) > 10) == (True, True)


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        (b"]}", b"", "cut short"),
        (b'"version": 2', b'"version": 3', "newer version"),
        (b'"draw draw"', b'"draw Kh"', "Game 2 in the file cannot be used. Move 2"),
        (b'"made": 1,', b'"made": 9,', "no move 9"),
        (b'"number": null', b'"number": 5', "not the cards of deal 5"),
        (b'"win_line": "5d+8d ', b'"win_line": "", "ignored": "', "does not win"),
        (b'"deal_kind": "easy"', b'"deal_kind": "odd"', "deal_kind"),
        (b'"win_ms": 5000', b'"win_ms": null', "go together"),
        (
            b'"elapsed_ms": 5000',
            b'"elapsed_ms": -1',
            "Game 1 in the file cannot be used. 'game.elapsed_ms'",
        ),
        (b'"games"', b'"names"', "not a Pyramid export"),
        (b'"barred": ""', b'"barred": "fly"', "'fly' is not a move"),
        (
            b'"daily": null',
            b'"daily": "2026-03-10"',
            "Game 2 in the file cannot be used. Its rules have no daily",
        ),
    ],
)
def test_a_bad_file_changes_nothing(seat, exported, old, new, cause):
    first_uid = json.loads(exported)["games"][0]["uid"].encode()
    bad = exported.replace(first_uid, b"0" * 32).replace(old, new)
    response = seat.take_in(bad)
    assert (response.status_code, cause in response.text) == (400, True)
    assert seat.export() == exported


@pytest.mark.parametrize("with_log", [False, True])
def test_what_release_1_stored_still_opens(tmp_path, monkeypatch, with_log):
    """The two samples are never regenerated. A later format adds samples of its own."""
    stored_by_release_1(tmp_path, with_log=with_log)
    later_step = "CREATE TABLE added_later (anything)"
    monkeypatch.setattr(schema, "MIGRATIONS", (*schema.MIGRATIONS, later_step))
    with Seat(tmp_path) as seat, Seat(tmp_path / "empty") as newcomer:
        view = seat.read("view")
        assert (view["rules"], view["board"]["made"], view["line_length"]) == ("3/all", 1, 2)
        totals = seat.read("statistics")
        assert [(each["played"], each["won"]) for each in totals] == [(1, 1), (1, 0)]
        export = (DATA / "format-1.export").read_bytes()
        assert seat.take_in(export).json() == {"added": 0, "updated": 0, "known": 2}
        assert newcomer.take_in(export).json()["added"] == 2
        assert newcomer.read("view")["settings"] == view["settings"]
        assert newcomer.export() == seat.export()
        with seat.table.database.reading() as connection:
            assert connection.execute("SELECT * FROM added_later").fetchall() == []


def test_a_stuck_game_of_release_1_is_a_loss(tmp_path):
    with closing(sqlite3.connect(stored_by_release_1(tmp_path))) as connection, connection:
        stuck = ("".join(NO_PAIRS.cards), " ".join(["draw"] * 23))
        connection.execute(
            "UPDATE games SET rules = '0/all', cards = ?, line = ?, made = 23 WHERE id = 3", stuck
        )
    with Seat(tmp_path) as seat:
        assert seat.read("statistics")[0]["recent"] == ["clean", "not_won"]


def test_format_2_opens(tmp_path, elsewhere):
    with closing(sqlite3.connect(tmp_path / "pyramid.sqlite3")) as connection:
        connection.executescript((DATA / "format-2.sql").read_text())
    elsewhere.take_in((DATA / "format-2.export").read_bytes())
    with Seat(tmp_path) as seat:
        assert (seat.export(), seat.read("statistics")) == (
            elsewhere.export(),
            elsewhere.read("statistics"),
        )
        assert seat.read("calendar", rules="0/all", month="2026-03") == {"2026-03-10": False}
        assert seat.set_options("1/all").json()["return_to"] == 26
