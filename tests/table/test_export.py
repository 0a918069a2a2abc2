"""Export and import, and what earlier releases stored."""

import json

import pytest

from harness.seat import Seat
from pyramid_solitaire import Rules
from pyramid_solitaire._store import json_stream, schema
from tests.support import DATA, SAMPLE, SAMPLE_WIN, stored_by_release_1, win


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


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        (b"]}", b"", "cut short"),
        (b'"version": 1', b'"version": 2', "newer version"),
        (b'"draw draw"', b'"draw Kh"', "Game 2 in the file cannot be used. Move 2"),
        (b'"made": 1,', b'"made": 9,', "no move 9"),
        (b'"number": null', b'"number": 5', "not the cards of deal 5"),
        (b'"win_line": "5d+8d ', b'"win_line": "", "ignored": "', "does not win"),
        (b'"deal_kind": "easy"', b'"deal_kind": "odd"', "deal_kind"),
        (b'"win_ms": 5000', b'"win_ms": null', "go together"),
        (b'"elapsed_ms": 5000', b'"elapsed_ms": -1', "games.0.elapsed_ms"),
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
