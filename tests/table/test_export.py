"""Export and import, and what earlier releases stored."""

import json
import tracemalloc
from itertools import count

import pytest

from harness.seat import Seat
from pyramid_solitaire import Rules
from pyramid_solitaire._engine.attempt import MOST
from pyramid_solitaire._store import json_stream
from pyramid_solitaire._table.importing import Import
from tests.support import (
    DATA,
    NO_PAIRS,
    SAMPLE,
    SAMPLE_WIN,
    news,
    return_to,
    stored_by_release_1,
    win,
)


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
    assert news(elsewhere.take_in(exported)) == {"added": 2}
    assert news(elsewhere.take_in(exported)) == {"known": 2}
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


def test_a_long_history_goes_out_and_in_whole(exported, elsewhere, sample_size):
    whole, games = json.loads(exported), sample_size(203, 1203)
    whole["games"] = [whole["games"][1] | {"uid": f"{n:032x}"} for n in range(games)]
    assert elsewhere.take_in(json.dumps(whole).encode()).json()["added"] == games
    assert json.loads(elsewhere.export()) == whole


def test_a_win_made_elsewhere_reaches_the_game_on_the_table(seat, elsewhere):
    game_id = seat.open(SAMPLE, moves=SAMPLE_WIN[:5])["game_id"]
    elsewhere.take_in(seat.export())
    elsewhere.write("resume", id=elsewhere.read("games")["games"][0]["id"])
    elsewhere.play(SAMPLE_WIN[5:])
    assert seat.take_in(elsewhere.export()).json()["continued"] == 1
    view = seat.read("view")
    assert (view["game_id"], view["board"]["status"]) == (game_id, "won")


def test_the_copy_that_was_played_last_stands_whatever_the_clocks_say(seat, elsewhere):
    seat.open(SAMPLE, moves=SAMPLE_WIN[:5])
    earlier = seat.export()
    elsewhere.host.clock_error_ms = -3_600_000
    elsewhere.take_in(earlier)
    elsewhere.write("resume", id=elsewhere.read("games")["games"][0]["id"])
    elsewhere.play(SAMPLE_WIN[5:9])
    assert seat.take_in(elsewhere.export()).json()["continued"] == 1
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
    elsewhere.write("new")
    elsewhere.take_in(seat.export())
    view = elsewhere.write("back")
    assert (view["board"]["made"], return_to(view)) == (4, 35)


def test_a_backup_from_release_1_replaces_no_other_line(tmp_path):
    stored_by_release_1(tmp_path)
    longer = (DATA / "format-1.export").read_bytes().replace(b'"draw draw"', b'"5d+8d draw draw"')
    with Seat(tmp_path) as seat:
        before = seat.read("view")
        assert news(seat.take_in(longer)) == {"known": 1, "branched": 1}
        assert seat.read("view") == before


def test_a_later_export_of_release_1_carries_its_moves_too(seat):
    sample = (DATA / "format-1.export").read_bytes()
    seat.take_in(sample)
    later = sample.replace(b'"draw draw", "made": 1', b'"draw draw draw", "made": 3')
    assert [seat.take_in(file).json()["continued"] for file in (later, sample)] == [1, 0]
    assert seat.read("games")["games"][0]["best"]["moves"] == 3


def test_another_deal_under_a_known_uid_replaces_nothing(seat, exported):
    whole = json.loads(exported)
    whole["games"][1]["cards"] = "".join(NO_PAIRS.cards)
    assert seat.take_in(json.dumps(whole).encode()).json()["known"] == 2
    assert seat.export() == exported


def test_the_longest_time_that_a_file_may_hold_jams_nothing(exported, elsewhere, tmp_path):
    whole = json.loads(exported)
    game = whole["games"][1]
    game |= dict.fromkeys(("started_at", "sequence"), MOST)
    game["bookmark"] |= dict.fromkeys(("elapsed_ms", "shelved_ms", "played_at"), MOST)
    game["attempts"][0] |= dict.fromkeys(("time_ms", "played_at"), MOST)
    elsewhere.take_in(json.dumps(whole).encode())
    elsewhere.write("resume", id=elsewhere.read("games")["games"][-1]["id"])
    for name in ("redo", "restart", "redo", "new"):
        elsewhere.write(name, elapsed_ms=MOST + 5000)
    elsewhere.play(["draw"])
    with Seat(tmp_path / "third") as third:
        assert third.take_in(elsewhere.export()).json()["added"] == 3


def test_an_import_holds_little_of_the_file_at_once_and_lets_moves_through(
    exported, elsewhere, sample_size
):
    whole = json.loads(exported)
    whole["games"] = [
        whole["games"][1] | {"uid": f"{n:032x}"} for n in range(sample_size(500, 1500))
    ]
    content = json.dumps(whole).encode()
    elsewhere.play(["draw"])
    turns = []

    async def give_way():
        turns.append(None)

    async def import_all():
        importing = Import(content)
        for step in count():
            await importing.step(step, elsewhere.host, elsewhere.table.take_in)
            if importing.progress.is_done:
                break

    elsewhere.host.give_way = give_way
    tracemalloc.start()
    try:
        elsewhere.run(import_all())
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert (peak < len(content), len(turns) > 10) == (True, True)


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        (b"]}\n", b"", "cut short"),
        (b'"version": 3', b'"version": 4', "newer version"),
        (b'"draw draw"', b'"draw Kh"', "Game 2 in the file cannot be used. Move 2"),
        (b'"made": 1,', b'"made": 9,', "no move 9"),
        (b'"number": null', b'"number": 5', "not the cards of deal 5"),
        (b'"ending": "left"', b'"ending": "won"', "does not win"),
        (b'"ending": "left"', b'"ending": "stuck"', "does not end stuck"),
        (b'"deal_kind": "easy"', b'"deal_kind": "odd"', "deal_kind"),
        (b'"time_ms": 5000', b'"time_ms": -1', "Game 1 in the file cannot be used. 'game.attempts"),
        (b'"attempts"', b'"others"', "not a game that was begun"),
        (b'"objective": "win"', b'"objective": "lesson"', "not a game that was begun"),
        (b'"objective": "win"', b'"objective": "fly"', "'fly' is not an objective"),
        (b'"occasion": "free"', b'"occasion": "daily 2026-02-30 0/all"', "is not an occasion"),
        (b'"occasion": "free"', b'"occasion": "daily 2026-03-10 3/all"', "rules have no daily"),
        (b'"games"', b'"names"', "not a Pyramid export"),
        (b'"barred": ""', b'"barred": "fly"', "'fly' is not a move"),
        (b'"streaks": {}', b'"streaks": {"fly": 1}', "Stint 1 in the file cannot be used"),
        (b'"puzzles": []', b'"puzzles": 7', "its puzzles are not a list"),
    ],
)
def test_a_bad_file_changes_nothing(seat, exported, old, new, cause):
    first_uid = json.loads(exported)["games"][0]["uid"].encode()
    bad = exported.replace(first_uid, b"0" * 32).replace(old, new)
    response = seat.take_in(bad)
    assert (response.status_code, cause in response.json()["error"]) == (400, True)
    assert seat.export() == exported
