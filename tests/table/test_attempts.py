"""What was achieved stays as it was, however the game is played on; and each record is true."""

import json

import pytest

from pyramid_solitaire import Deal, Game, Rules, solve
from tests.support import (
    BLUNDER,
    SAMPLE,
    SAMPLE_WIN,
    anywhere,
    begin,
    can_go_back,
    last_game,
    lose,
    meet,
    offered,
    parts_of,
    play_first_moves,
    win,
)


def best_try(seat):
    return anywhere(last_game(seat))["best"]


def card(seat, today="2026-12-30"):
    return seat.write("result", today=today)


def figures(attempt):
    return attempt["score"], attempt["moves"], attempt["time_ms"]


def streaks(seat):
    (totals,) = seat.read("statistics")
    return totals["streak"], totals["best_streak"]


def shortest_win(view):
    start = Game(view["number"], Rules.parse(view["rules"])).position
    return [*map(str, solve(start, shortest=True).moves)]


def studied(seat):
    while seat.write("progress/study"):
        pass
    return seat.read("progress")


def test_starting_a_challenge_over_keeps_the_run_that_earned_its_stars(seat):
    meet(seat, "challenge/daily", day="2026-12-27")
    starred, board = best_try(seat), seat.read("view")["board"]
    seat.write("restart")
    while (now := seat.read("view")["board"])["status"] == "playing":
        seat.play(now["legal_moves"][-1:])
    ending = card(seat)
    assert ending["conclusion"]["title"] == "Challenge missed"
    assert ending["conclusion"]["detail"].endswith(". You keep your 3 stars from before.")
    assert ("★★★" in ending["to_share"][1], ending["shares_the_best"]) == (True, True)
    assert (best_try(seat), len(last_game(seat)["tries"])) == (starred, 2)
    assert seat.write("challenge/daily", day="2026-12-27")["board"] == board
    assert seat.read("challenge/totals") == {"played": 1, "met": 1, "stars": 3}


def test_a_retry_that_only_equals_a_challenge_does_not_take_its_place(seat):
    meet(seat, "challenge/daily", day="2026-12-27")
    first = best_try(seat)
    seat.write("restart")
    assert play_first_moves(seat)["score"] == first["score"]
    assert best_try(seat) == first


def test_undo_and_redo_leave_a_clean_challenge_clean(seat):
    seat.play(shortest_win(seat.write("challenge/daily", day="2026-03-10")))
    before = card(seat)
    for name in ("undo", "redo", "new", "back"):
        seat.write(name)
    assert (card(seat), "With help" in before["to_share"][1]) == (before, False)


def test_a_retry_lowers_no_best_score_and_each_row_is_one_line(seat):
    first = seat.open(SAMPLE, moves=SAMPLE_WIN[:33])
    seat.write("pulse", elapsed_ms=41_000)
    begin(seat)
    seat.write("resume", id=first["game_id"])
    seat.write("restart")
    seat.play(["draw"])
    score, game = first["board"]["score"], seat.read("games")["games"][1]
    (totals,) = seat.read("statistics")
    assert (totals["played"], totals["best_score"]) == (2, score)
    assert figures(game["best"]) == (score, 33, 41_000)
    assert [*map(figures, game["tries"])] == [(0, 1, 0), (score, 33, 41_000)]


def test_an_earlier_try_can_be_reviewed_and_taken_up_with_its_time(seat):
    first = seat.open(SAMPLE, moves=SAMPLE_WIN[:9])
    seat.write("restart", elapsed_ms=20_000)
    seat.play(["draw"])
    named = {"id": first["game_id"], "line_id": last_game(seat)["tries"][1]["line_id"]}
    assert seat.write("review", **named)["view"]["board"] == first["board"]
    view = seat.write("resume", **named)
    assert (view["board"], view["elapsed_ms"]) == (first["board"], 20_000)
    assert [each["moves"] for each in last_game(seat)["tries"]] == [1, 9]
    assert "has no try" in seat.attempt("resume", id=first["game_id"], line_id="x").text


def test_a_score_under_other_rules_stays_their_best(seat):
    seat.open(Deal.numbered(7), moves=["draw"])
    score = seat.open(SAMPLE, moves=SAMPLE_WIN[:9])["board"]["score"]
    seat.set_options("1/all")
    assert [each["best_score"] for each in seat.read("statistics")] == [score, score]


def test_a_win_that_is_come_back_to_has_the_time_that_it_had(seat):
    win(seat, 50_000)
    win(seat, 60_000)
    before = card(seat), seat.read("statistics")
    seat.write("undo")
    assert seat.write("redo", elapsed_ms=90_000)["elapsed_ms"] == 60_000
    assert (card(seat), seat.read("statistics")) == before


def test_a_game_that_is_won_again_sets_no_record(seat):
    win(seat, 50_000)
    before = seat.read("statistics")
    seat.write("restart")
    seat.play(shortest_win(seat.read("view") | {"number": SAMPLE}))
    assert (card(seat)["records"], seat.read("statistics")) == ([], before)
    assert [each["moves"] for each in last_game(seat)["tries"]] == [36, 37]


def test_no_attempt_is_ever_changed_or_removed(seat):
    def rows():
        with seat.table.database.reading() as connection:
            return {tuple(row) for row in connection.execute("SELECT * FROM attempts")}

    win(seat)
    seen = rows()
    for name in ("undo", "hint", "redo", "restart", "new", "back", "redo", "review", "new"):
        seat.write(name, **({} if name in ("hint", "review") else {"elapsed_ms": 9000}))
        assert rows() >= seen
        seen = rows()


@pytest.mark.parametrize("way_back", ["undo", "restart"])
def test_a_blunder_that_is_taken_back_still_becomes_a_puzzle(seat, way_back):
    seat.open(BLUNDER.deal, moves=map(str, BLUNDER.moves))
    seat.write(way_back)
    assert studied(seat)["puzzles_waiting"] == 0
    while moves := seat.write("hint")["moves"]:
        seat.play(moves[:1])
    seat.write("new")
    progress = studied(seat)
    assert (progress["puzzles_waiting"] >= 1, bool(progress["weakness"])) == (True, True)
    assert len(progress["accuracies"]) == 1
    lines = [each["line"] for each in json.loads(seat.export())["puzzles"]]
    assert " ".join(map(str, BLUNDER.moves[:-1])) in lines


@pytest.mark.parametrize("ending", ["left", "stuck", "won"])
def test_a_replay_breaks_no_streak(seat, ending):
    win(seat)
    old = seat.read("view")["game_id"]
    resuited = begin(seat, moves=SAMPLE_WIN[:3])
    seat.write("replay", id=old)
    seat.play({"left": SAMPLE_WIN[:2], "stuck": ["draw"] * 24, "won": SAMPLE_WIN}[ending])
    if ending == "stuck":
        play_first_moves(seat)
    assert streaks(seat) == (1, 1)
    seat.write("back")
    seat.play(map(resuited, SAMPLE_WIN[3:]))
    begin(seat)
    assert streaks(seat) == ((3, 3) if ending == "won" else (2, 2))


def test_undo_in_a_stuck_game_takes_no_best_streak_from_the_replays_since(seat):
    win(seat)
    won = seat.read("view")["game_id"]
    lose(seat)
    stuck = seat.read("view")["game_id"]
    for _ in range(3):
        seat.write("replay", id=won)
        seat.play(SAMPLE_WIN)
    seat.write("resume", id=stuck)
    seat.write("undo")
    assert streaks(seat) == (1, 3)


def test_an_old_loss_under_new_rules_splits_no_streak_there(seat):
    win(seat)
    lost = seat.open(Deal.numbered(7), Rules.RELAXED, ["draw"])["game_id"]
    win(seat)
    seat.write("resume", id=lost)
    seat.set_options("0/all")
    assert streaks(seat) == (2, 2)


def test_a_lost_game_that_is_retried_and_won_is_one_win(seat):
    win(seat)
    resuited = begin(seat, moves=["draw"] * 24)
    play_first_moves(seat)
    assert streaks(seat) == (0, 1)
    seat.write("restart")
    seat.play(map(resuited, SAMPLE_WIN))
    assert (seat.read("statistics")[0]["recent"], streaks(seat)) == (["clean", "helped"], (2, 2))


@pytest.mark.parametrize(
    ("name", "body"),
    [
        ("open", {"query": "deal=7"}),
        ("numbered", {"text": "7"}),
        ("typed", {"parts": parts_of(Deal.numbered(7)), "rules": "0/all"}),
    ],
)
def test_a_deal_that_is_begun_opens_as_it_was_left(seat, name, body):
    begun = seat.open(Deal.numbered(7), moves=["draw"])
    for _ in range(2):
        view = seat.write(name, **body)
        assert (view["game_id"], view["board"]) == (begun["game_id"], begun["board"])
        seat.write("new")
    assert seat.open(Deal.numbered(7), Rules.RELAXED)["board"]["made"] == 0
    assert seat.read("statistics")[0]["played"] == 1


def test_the_link_to_a_deal_that_is_won_replays_it(seat):
    win(seat)
    assert seat.open(SAMPLE)["message"].startswith("A replay.")
    seat.play(["draw"])
    begin(seat)
    assert streaks(seat) == (1, 1)


def test_only_moves_take_the_way_back_away(seat):
    begun = seat.open(SAMPLE, moves=["draw"])["game_id"]
    seat.write("new")
    for press in range(8):
        assert can_go_back(seat.set_options(sounds=press % 2 == 0).json())
    assert [can_go_back(seat.play(["draw"])) for _ in range(6)] == [True] * 5 + [False]
    seat.write("back")
    seat.write("lesson")
    assert can_go_back(seat.play(["draw"] * 9))
    assert can_go_back(seat.write("new"))
    assert seat.write("back")["game_id"] == begun


def test_a_deal_that_is_untouched_waits_behind_the_guided_deal_and_no_longer(seat):
    begun, linked = seat.open(SAMPLE, moves=["draw"]), seat.open(Deal.numbered(7))
    for name in ("lesson", "lesson"):
        seat.write(name)
    assert seat.write("back")["game_id"] == linked["game_id"]
    for name in ("lesson", "new"):
        seat.write(name)
    assert seat.write("back")["game_id"] == begun["game_id"]


def test_a_game_resumed_at_a_worse_try_offers_its_best(seat):
    first = seat.open(SAMPLE, moves=SAMPLE_WIN[:9])
    seat.write("restart")
    assert "Open your best try" not in offered(seat.play(["draw"]))
    seat.write("new")
    offer, *_ = seat.write("resume", id=first["game_id"])["offers"]
    assert seat.write(offer["does"], **offer["body"])["board"] == first["board"]
    assert [each["is_on_table"] for each in last_game(seat)["tries"]] == [False, True]


def test_a_change_of_rules_is_no_second_try(seat):
    seat.open(SAMPLE, moves=["draw"] * 3)
    seat.set_options("2/all")
    assert last_game(seat)["tries"] == []


def test_options_change_only_what_was_edited(seat):
    seat.write("new", rules="2/pyramid")
    linked = seat.open(Deal.numbered(11))["game_id"]
    seat.write("options", cloth="sand", game_id=linked)
    seat.write("typed", parts=parts_of(SAMPLE), rules="giza")
    assert seat.write("new")["rules"] == "2/pyramid"
    daily = seat.write("daily", day="2026-03-10")
    view = seat.write("options", rules="0/all", game_id=linked)
    assert (view["headline"], view["settings"]["rules"]) == (daily["headline"], "0/all")
    assert view["settings"]["cloth"] == "sand"


def test_a_poor_game_is_not_called_a_best(seat):
    seat.open(Deal.numbered(7), moves=["4c+9c"])
    begin(seat, moves=["draw"] * 24)
    assert play_first_moves(seat)["score"] > 5
    assert card(seat)["records"] == []


def test_the_card_of_a_daily_says_which_streak_it_shows_or_why_none(seat):
    for day in ("2026-03-10", "2026-03-11"):
        seat.play(shortest_win(seat.write("daily", day=day, rules="0/all")))
    today, early, late = (card(seat, f"2026-03-{day}") for day in (11, 10, 20))
    assert today["streak"] == {"name": "Daily streak", "figure": "2 days", "note": None}
    assert early["streak"]["note"] == "It counts towards your daily streak from 11 Mar."
    assert (early["streak"]["figure"], late["streak"]["figure"]) == (None, None)
    assert "Best streak: 2 wins" in late["records"]


def test_a_challenge_that_is_stuck_says_so(seat):
    seat.write("challenge/daily", day="2026-12-23")
    assert play_first_moves(seat)["made"] == 33
    assert card(seat)["conclusion"]["detail"].startswith("Stuck after 33 moves. ")
    assert seat.read("view")["aim"] == "Stuck after 33 moves"


def test_a_star_for_points_is_told_as_soon_as_it_is_earned(seat):
    view = seat.write("challenge/daily", day="2026-03-11")
    while view["board"]["score"] < 500:
        view = seat.play(seat.write("hint")["moves"])
    assert view["aim"] == "★ earned\n★★ at 1,150 points"
    summary = seat.write("review")["summary"]
    assert summary == "Met, for 1 star so far, and another is in reach."
    seat.write("restart")
    seat.play(["draw"])
    lose(seat)
    assert seat.read("challenge/totals")["stars"] == 1
